"""What an action does to each of its targets."""

import math
from collections.abc import Mapping

from battlemat_core.commands import placement
from battlemat_core.commands.conditions import hurt, set_condition
from battlemat_core.commands.dice import ask_for, roll_pool, rolls_at_the_table
from battlemat_core.commands.draft import Draft
from battlemat_core.commands.health import heal, healing_told
from battlemat_core.dice import Roll
from battlemat_core.formulas.rolling import Roller, Sum
from battlemat_core.formulas.tree import Formula, Names, Number, has_dice, names_in
from battlemat_core.geometry import towards
from battlemat_core.model.actions import Effect
from battlemat_core.model.battle import WantedRoll
from battlemat_core.model.events.actions import Affected
from battlemat_core.model.rolls import Pool
from battlemat_core.rules import sheets
from battlemat_core.rules.actions import amounts_of, as_taken, margin_of, resisting_pool
from battlemat_core.rules.damage import within_limits
from battlemat_core.rules.occupancy import Occupancy, body_of


def formulas_of(draft: Draft, effect: Effect) -> dict[str, Formula]:
    return amounts_of(draft, effect.usage.id, effect.action)


def is_rolled_once(draft: Draft, effect: Effect) -> bool:
    """Whether its first amount has dice and is the same for every target, so that the table can roll it."""
    first = next(iter(formulas_of(draft, effect).values()), None)
    own = {"successes"} if effect.action.targets_roll else {"successes", "margin"}
    return (
        first is not None
        and own.issuperset(names_in(first))
        and has_dice(first, dict.fromkeys(own, Number(0)))
    )


def rolled_amount(draft: Draft, effect: Effect) -> tuple[Formula, Names]:
    """Its first amount, where that `is_rolled_once`."""
    margin = effect.successes - needs_of(draft, effect)
    return next(iter(formulas_of(draft, effect).values())), {
        "successes": Number(effect.successes),
        "margin": Number(margin),
    }


def needs_of(draft: Draft, effect: Effect) -> int:
    formula = sheets.formula_for(draft.rules, draft.sheet(effect.usage.id), effect.action.needs)
    return Roller(draft.rules.die, f"{effect.seed} needs", {}).roll(formula)[0]


def reach(draft: Draft, effect: Effect, asks: bool, rolls: Mapping[str, Roll] | None = None) -> None:
    """Each target rolls or is asked to, unless its roll is among `rolls`, and is then affected."""
    for id in filter(draft.tokens.__contains__, effect.targets):
        if not effect.action.targets_roll:
            affect(draft, effect, id)
            continue
        pool, roll = resisting_pool(draft, id, effect.action), (rolls or {}).get(id)
        if roll is None and asks and rolls_at_the_table(draft, id, pool):
            ask_for(draft, WantedRoll(id, pool, purpose="resist", effect=effect))
        else:
            affect(draft, effect, id, roll or roll_pool(draft, id, pool), pool)


def affect(draft: Draft, effect: Effect, id: str, roll: Roll | None = None, pool: Pool | None = None) -> None:
    action, user, needs = effect.action, effect.usage.id, needs_of(draft, effect)
    margin, resisted = margin_of(action, effect.successes, roll.successes if roll else None, needs)
    if roll and action.user_rolls:
        needs = effect.successes - needs + 1
    else:
        resisted = resisted and not draft.is_down(id)
    armour = sheets.formula_for(draft.rules, draft.sheet(id), draft.sheet(id).armour)
    names = {"successes": Number(effect.successes), "margin": Number(margin), "armour": armour}
    amounts, sums = _amounts(draft, effect, id, names, resisted)
    if "heal" in amounts:
        amounts["heal"] = healing_told(draft, id, amounts["heal"], amounts.get("damage", 0))
    creature, damage = draft.creatures[id], amounts.get("damage")
    dropped = (damage or 0) >= creature.health + creature.temporary and creature.health > 0
    # Named before the push, which may take it out of sight.
    who, pushed = draft.mention(id), 0 if resisted else _push(draft, effect, id)
    if amounts or roll or pushed:
        draft.tell(
            Affected(
                who, action.name, draft.mention(user), roll, resisted, damage, dropped, amounts.get("heal"),
                amounts.get("temporary"), pushed, effect.is_lasting, pool, needs if roll else None, sums,
                effect.amount,
            )
        )  # fmt: skip
    hurt(draft, id, damage or 0)
    if "heal" in amounts:
        heal(draft, id, amounts["heal"])
    if amounts.get("temporary", 0) > draft.creatures[id].temporary and not draft.is_down(id):
        draft.edit_creature(id, temporary=amounts["temporary"])
    for key, on in () if resisted else ((action.cures, False), (action.inflicts, True)):
        if key and key in draft.rules.conditions and not (on and draft.is_down(id)):
            set_condition(draft, id, key, on)


def _amounts(
    draft: Draft, effect: Effect, id: str, names: Names, resisted: bool
) -> tuple[dict[str, int], tuple[Sum, ...]]:
    amounts, sums = {}, []
    for index, (key, formula) in enumerate(formulas_of(draft, effect).items()):
        if index == 0 and effect.amount is not None:
            formula = Number(effect.amount)
        if (taken := as_taken(effect.action, key, formula, draft.sheet(id), resisted)) is None:
            continue
        total, pieces = Roller(draft.rules.die, f"{effect.seed} {key}", names).roll(taken)
        amounts[key] = within_limits(total)
        sums.append(pieces)
    return amounts, tuple(sums)


def _push(draft: Draft, effect: Effect, id: str) -> float:
    """Straight away from the user or the area's middle, until a wall or a creature stops it."""
    start = draft.tokens[id].at
    origin = effect.area.start if effect.area else draft.tokens[effect.usage.id].at
    if not (effect.action.push and start and origin) or start == origin or draft.battle.miniatures:
        return 0
    pair, width = draft.pair(id), draft.width(id)
    occupancy, at = Occupancy.of(draft.around(id), pair), start
    walls = draft.around(id).walls.above(draft.tokens[id].height * draft.tokens[id].aloft)
    for step in range(1, math.floor(4 * effect.action.push) + 1):
        # On a diagonal a position is longer than 1, so the rules' own distance says where to stop.
        on = draft.board.snap(towards(origin, start, math.dist(origin, start) + step / 2), width)
        if on == at:
            continue
        is_beyond = draft.board.distance(start, 1, on, 1) > effect.action.push + 0.01
        if is_beyond or walls.part(at, on) or not occupancy.fits(body_of(draft, pair[0], on)):
            break
        at = on
    if at == start:
        return 0
    draft.put(id, at)
    for each in pair:
        placement.break_holds(draft, each)
    return draft.board.distance(start, 1, at, 1)
