"""The dice of an attack and of each defence. They follow from sheets and circumstances, not from places."""

from collections.abc import Mapping
from typing import NamedTuple

from msgspec.structs import replace

from battlemat_core.dice import MAX_POOL
from battlemat_core.formulas.chances import spread_of
from battlemat_core.model.aim import NO_DEFENCE
from battlemat_core.model.creature import Sheet
from battlemat_core.model.rolls import Pool, Term
from battlemat_core.model.ruleset import Condition, Ruleset
from battlemat_core.recent import cached_for_records
from battlemat_core.rules import sheets
from battlemat_core.rules.battlefield import Battlefield
from battlemat_core.rules.pools import base_terms, check_pool, penalty_term, pool_of, wound_dice

NO_LIGHT = Term("light", 0)


class Form(NamedTuple):
    """What of a fighter's state counts in dice, beside its penalty tokens."""

    size_bonus: int = 0
    wounds: int = 0
    conditions: tuple[str, ...] = ()


class Line(NamedTuple):
    """What lies between an attacker and its target."""

    band: int = 0
    cover: str = ""
    light: Term = NO_LIGHT


class Ruling(NamedTuple):
    """The GM's own changes to a pool."""

    dice: int = 0
    off: tuple[str, ...] = ()
    edge: int | None = None


class Defences(NamedTuple):
    pools: Mapping[str, Pool]
    best: str


def form_of(field: Battlefield, id: str) -> Form:
    rules, creature = field.rules, field.creatures[id]
    return Form(
        sheets.size_bonus(rules, creature.sheet),
        wound_dice(rules, creature),
        tuple(field.tokens[id].conditions),
    )


def _conditions(rules: Ruleset, form: Form) -> dict[str, Condition]:
    return {key: each for key, each in rules.conditions.items() if key in form.conditions}


@cached_for_records
def attack_pool(
    rules: Ruleset,
    sheet: Sheet,
    weapon_name: str,
    form: Form,
    penalties: int,
    target: Form,
    line: Line,
    ruling: Ruling,
) -> Pool:
    weapon, own, exposed = (
        sheets.weapons(rules, sheet)[weapon_name],
        _conditions(rules, form),
        _conditions(rules, target),
    )
    base = base_terms(rules, sheet, rules.attacks[weapon.attack], weapon, sheet.attack_dice)
    modifiers = (
        Term("weapon", weapon.bonus),
        Term("size", form.size_bonus - target.size_bonus),
        penalty_term(rules, penalties),
        Term("wounds", form.wounds),
        Term("range", line.band * rules.hits.range_dice, count=line.band),
        Term("cover", rules.hits.cover_dice if line.cover else 0, line.cover),
        line.light,
        *(Term("condition", each.attack, key) for key, each in own.items()),
        *(Term("exposed", each.attacked, key) for key, each in exposed.items()),
        Term("gm", ruling.dice),
    )
    edges = {*(each.edge for each in own.values()), *(each.attacked_edge for each in exposed.values())}
    edge = sum(edges) * rules.die.adds if ruling.edge is None else ruling.edge
    return check_pool(replace(pool_of(rules, base, modifiers, ruling.off), edge=edge))


@cached_for_records
def defence_pools(
    rules: Ruleset, sheet: Sheet, attack: str, form: Form, penalties: int, is_helpless: bool, ruling: Ruling
) -> Defences:
    """All that one with this sheet may choose against that kind of attack."""

    def modifiers(defence: str) -> tuple[Term, ...]:
        conditions = (
            (key, each) for key, each in _conditions(rules, form).items() if each.defends in (None, defence)
        )
        return *(Term("condition", each.defence, key) for key, each in conditions), Term("gm", ruling.dice)

    if rules.hits.against_armour:
        # Rolled armour counts as its mean.
        armour = round(spread_of(sheets.formula_for(rules, sheet, sheet.armour), rules.die).mean)
        pool = pool_of(rules, [Term("armour", min(MAX_POOL, armour))], modifiers(NO_DEFENCE), ruling.off)
        return Defences({NO_DEFENCE: check_pool(replace(pool, kind="fixed"))}, NO_DEFENCE)
    worn, pools = (penalty_term(rules, penalties), Term("wounds", form.wounds)), {}
    for key in () if is_helpless else rules.attacks[attack].defences:
        kind = rules.defences[key]
        tools = [each for each in sheet.weapons if each.attack == kind.needs]
        bases = [
            base_terms(rules, sheet, kind, tool, sheet.defence_dice)
            for tool in (tools if kind.needs else [None])
        ]
        if bases:
            best = max(bases, key=lambda terms: sum(term.dice for term in terms))
            pools[key] = check_pool(pool_of(rules, best, (*worn, *modifiers(key)), ruling.off))
    pools[NO_DEFENCE] = Pool()
    return Defences(pools, best_defence(pools))


def best_defence(defences: Mapping[str, Pool]) -> str:
    best = max(defences, key=lambda key: (defences[key].is_rolled, defences[key].dice))
    return best if defences[best].is_rolled else NO_DEFENCE
