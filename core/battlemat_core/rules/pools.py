"""Counting up a pool of dice."""

from collections.abc import Collection, Iterable

from msgspec.structs import replace

from battlemat_core.dice import MAX_POOL
from battlemat_core.formulas.reading import checked
from battlemat_core.formulas.tree import Formula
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


def wound_term(field: Battlefield, id: str) -> Term:
    """The worst of the rows that its health has come down to."""
    if not field.rules.wounds:
        return Term("wounds", 0)
    share = field.creatures[id].health / sheets.max_health(field.rules, field.sheet(id))
    return Term("wounds", min((row.dice for row in field.rules.wounds if share <= row.at), default=0))


def initiative_dice(field: Battlefield, id: str) -> int:
    dice = sheets.initiative_dice(field.rules, field.sheet(id)) + wound_term(field, id).dice
    return max(0, min(MAX_POOL, dice))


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
    modifiers = (penalty_term(field, field.tokens[id].penalties), wound_term(field, id), Term("gm", dice))
    return pool_of(_rated(field, id, attribute, skill), modifiers)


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
