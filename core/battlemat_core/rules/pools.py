"""Counting up a pool of dice."""

from collections.abc import Collection, Iterable

from msgspec.structs import replace

from battlemat_core.dice import MAX_POOL
from battlemat_core.model.creature import Sheet, Weapon
from battlemat_core.model.rolls import Pool, Term
from battlemat_core.model.ruleset import Technique
from battlemat_core.refusal import Refusal
from battlemat_core.rules import sheets
from battlemat_core.rules.battlefield import Battlefield


def base_terms(
    field: Battlefield, id: str, technique: Technique, weapon: Weapon | None, flat: int | None
) -> list[Term]:
    """Attribute and skill, unless the sheet gives a flat number of dice instead."""
    if flat is not None:
        return [Term("flat", flat)]
    speciality = technique.speciality or (weapon.type if weapon else None)
    return _rated(
        field, id, technique.attribute, f"{technique.skill}.{speciality}" if speciality else technique.skill
    )


def _rated(field: Battlefield, id: str, attribute: str | None, skill: str | None) -> list[Term]:
    sheet = field.sheet(id)
    terms = (
        [Term("attribute", sheets.attribute(field.rules, sheet, attribute), attribute)] if attribute else []
    )
    return terms + ([Term("skill", sheets.skill(sheet, skill), skill)] if skill else [])


def penalty_term(field: Battlefield, tokens: int) -> Term:
    return Term("penalties", tokens * field.rules.penalties.dice, count=tokens)


def pool_of(base: list[Term], modifiers: Iterable[Term], off: Collection[str] = ()) -> Pool:
    return Pool((*base, *(replace(term, off=term.name in off) for term in modifiers if term.dice)))


def free_pool(
    field: Battlefield, id: str | None, attribute: str | None, skill: str | None, dice: int
) -> Pool:
    if id is None:
        return Pool((Term("flat", dice),))
    field.require(id)
    named = Sheet(1, {attribute: 0} if attribute else {}, {skill: 0} if skill else {})
    sheets.check_sheet(field.rules, named)
    modifiers = (penalty_term(field, field.tokens[id].penalties), Term("gm", dice))
    return pool_of(_rated(field, id, attribute, skill), modifiers)


def check_pool(pool: Pool) -> Pool:
    if pool.dice > MAX_POOL:
        raise Refusal("bad_request", "pool", limit=MAX_POOL)
    return pool
