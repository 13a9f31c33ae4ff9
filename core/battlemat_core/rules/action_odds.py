"""What an action may do to one target, with the chances."""

from collections import defaultdict
from functools import partial
from typing import NamedTuple

from battlemat_core.formulas.chances import spread_of
from battlemat_core.formulas.tree import Table
from battlemat_core.model.actions import Action
from battlemat_core.rules import sheets
from battlemat_core.rules.actions import amounts_of, as_taken, margin_of, resisting_pool, users_pool
from battlemat_core.rules.battlefield import Battlefield
from battlemat_core.rules.damage import within_limits


class ActionOdds(NamedTuple):
    chance: float  # that it takes full effect
    damage: dict[int, float]  # the chance of each amount
    heal: float  # the mean
    temporary: float


def _table(chances: dict[int, float]) -> Table:
    total = sum(chances.values())
    return Table(tuple(chances), tuple(each / total for each in chances.values()))


def action_odds(
    field: Battlefield, id: str, action: Action, target: str, hastens: bool = False
) -> ActionOdds:
    """Exact, unless an amount names both `successes` and `margin`, which are taken as independent."""
    rules, die, sheet = field.rules, field.rules.die, field.sheet(target)
    pool = users_pool(field, id, action, hastens)
    ours = dict(enumerate(pool.chances(die).tolist())) if pool else {0: 1.0}
    theirs: dict[int | None, float] = {None: 1.0}
    if action.targets_roll:
        theirs = dict(enumerate(resisting_pool(field, target, action).chances(die).tolist()))
    # By whether the target resists: the chances of each of the user's totals, and of each margin.
    totals, margins = (defaultdict[bool, dict[int, float]](partial(defaultdict, float)) for _ in range(2))
    for needs, likely in (
        spread_of(sheets.formula_for(rules, field.sheet(id), action.needs), die).as_dict().items()
    ):
        for successes, chance in ours.items():
            fails = pool is not None and not action.targets_roll and successes < needs
            for resisting, other in theirs.items() if chance and not fails else ():
                margin, resisted = margin_of(action, successes, resisting, needs)
                if share := likely * chance * other:
                    totals[resisted][successes] += share
                    margins[resisted][margin] += share
    amounts = defaultdict[str, dict[int, float]](partial(defaultdict, float))
    armour = sheets.formula_for(rules, sheet, sheet.armour)
    for resisted, successes_of in totals.items():
        names = {"successes": _table(successes_of), "margin": _table(margins[resisted]), "armour": armour}
        for key, formula in amounts_of(field, id, action).items():
            if taken := as_taken(action, key, formula, sheet, resisted):
                for amount, chance in spread_of(taken, die, names).as_dict().items():
                    amounts[key][within_limits(amount)] += chance * sum(successes_of.values())
    heal, temporary = (sum(n * chance for n, chance in amounts[key].items()) for key in ("heal", "temporary"))
    return ActionOdds(min(1.0, sum(totals[False].values())), dict(amounts["damage"]), heal, temporary)
