"""Counting up a pool of dice."""

from collections.abc import Collection, Iterable

from msgspec.structs import replace

from battlemat_core.dice import MAX_POOL
from battlemat_core.formulas.reading import checked
from battlemat_core.formulas.tree import Formula
from battlemat_core.model.creature import Creature, Sheet, Weapon
from battlemat_core.model.rolls import Pool, Term
from battlemat_core.model.ruleset import Ruleset, Technique
from battlemat_core.refusal import Refusal
from battlemat_core.rules import sheets
from battlemat_core.rules.battlefield import Battlefield


def base_terms(
    rules: Ruleset, sheet: Sheet, technique: Technique, weapon: Weapon | None, flat: int | None
) -> list[Term]:
    """Attribute and skill, unless the sheet gives a flat number of dice instead."""
    if flat is not None:
        return [Term("flat", flat)]
    speciality = technique.speciality or (weapon.type if weapon else None)
    skill = f"{technique.skill}.{speciality}" if speciality and technique.skill else technique.skill
    return _rated(rules, sheet, technique.attribute, skill)


def _rated(rules: Ruleset, sheet: Sheet, attribute: str | None, skill: str | None) -> list[Term]:
    terms = [Term("attribute", sheets.attribute(rules, sheet, attribute), attribute)] if attribute else []
    return terms + ([Term("skill", sheets.skill(sheet, skill), skill)] if skill else [])


def penalty_term(rules: Ruleset, tokens: int) -> Term:
    return Term("penalties", tokens * rules.penalties.dice, count=tokens)


def wound_dice(rules: Ruleset, creature: Creature) -> int:
    """The worst of the rows that its health has come down to."""
    if not rules.wounds:
        return 0
    share = creature.health / sheets.max_health(rules, creature.sheet)
    return min((row.dice for row in rules.wounds if share <= row.at), default=0)


def wound_term(field: Battlefield, id: str) -> Term:
    return Term("wounds", wound_dice(field.rules, field.creatures[id]))


def initiative_pool(field: Battlefield, id: str) -> Pool:
    base = Term("flat", sheets.initiative_dice(field.rules, field.sheet(id)))
    return pool_of(field.rules, [base], [wound_term(field, id)])


def pool_of(rules: Ruleset, base: list[Term], modifiers: Iterable[Term], off: Collection[str] = ()) -> Pool:
    terms = (*base, *(replace(term, off=term.name in off) for term in modifiers if term.dice))
    return Pool(terms, "bonus" if rules.die.adds else "dice")


def free_pool(
    field: Battlefield, id: str | None, attribute: str | None, skill: str | None, dice: int
) -> Pool:
    if id is None:
        return pool_of(field.rules, [Term("flat", dice)], ())
    field.require(id)
    modifiers = (
        penalty_term(field.rules, field.tokens[id].penalties),
        wound_term(field, id),
        Term("gm", dice),
    )
    return pool_of(field.rules, _rated(field.rules, field.sheet(id), attribute, skill), modifiers)


def free_formula(field: Battlefield, id: str | None, text: str) -> Formula:
    """Its names are the creature's ratings."""
    if id is None:
        return checked(text, ())
    field.require(id)
    checked(text, sheets.rating_names(field.rules))
    return sheets.formula_for(field.rules, field.sheet(id), text)


def check_pool(pool: Pool) -> Pool:
    if pool.dice > MAX_POOL:
        raise Refusal("bad_request", "pool", limit=MAX_POOL)
    return pool


def saving_pool(field: Battlefield, id: str, attribute: str | None, skill: str | None) -> Pool:
    """To resist an action or a condition. A save on the sheet stands in for its attribute."""
    pool, save = free_pool(field, id, attribute, skill, 0), field.sheet(id).saves.get(attribute or "")
    if save is None:
        return pool
    others = (term for term in pool.terms if term.source != "attribute")
    return replace(pool, terms=(Term("save", save, attribute or ""), *others))
