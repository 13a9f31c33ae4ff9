"""What follows from a creature's sheet."""

import math

from battlemat_core.geometry import HAIR
from battlemat_core.model.creature import Sheet, Weapon
from battlemat_core.model.ruleset import Formula, Ruleset
from battlemat_core.refusal import Refusal


def attribute(rules: Ruleset, sheet: Sheet, key: str) -> int:
    return sheet.attributes.get(key, rules.ordinary.attribute)


def skill(sheet: Sheet, key: str) -> int:
    """A speciality (`melee.swords`) that is not rated has its skill's rating."""
    return sheet.skills.get(key, sheet.skills.get(key.partition(".")[0], 0))


def size_bonus(rules: Ruleset, sheet: Sheet) -> int:
    return rules.size_row(sheet.size).bonus


def max_health(rules: Ruleset, sheet: Sheet) -> int:
    return max(1, _derive(rules, sheet, rules.formulas.health))


def speed(rules: Ruleset, sheet: Sheet) -> float:
    return max(0, _derive(rules, sheet, rules.formulas.speed)) if sheet.speed is None else sheet.speed


def initiative_dice(rules: Ruleset, sheet: Sheet) -> int:
    return max(0, _derive(rules, sheet, rules.formulas.initiative))


def _derive(rules: Ruleset, sheet: Sheet, formula: Formula) -> int:
    terms = {"base": 1, "size": sheet.size, "size_bonus": size_bonus(rules, sheet)}

    def value(term: str) -> int:
        if term in terms:
            return terms[term]
        return attribute(rules, sheet, term) if term in rules.attributes else skill(sheet, term)

    return math.floor(sum(weight * value(term) for term, weight in formula.items()) + HAIR)


def weapons(rules: Ruleset, sheet: Sheet) -> dict[str, Weapon]:
    """All that it can attack with, by name: what it carries, then what everyone has."""
    carried = {weapon.name: weapon for weapon in sheet.weapons}
    innate = {key: arms.as_weapon(key) for key, arms in rules.weapons.items() if arms.innate}
    return carried | {key: weapon for key, weapon in innate.items() if key not in carried}


def check_sheet(rules: Ruleset, sheet: Sheet) -> None:
    """Refuse what the rules would silently ignore, such as a misspelt skill."""
    for key in sheet.attributes:
        if key not in rules.attributes:
            raise Refusal("bad_request", "attribute", key=key, known=", ".join(rules.attributes))
    for key in sheet.skills:
        if key.partition(".")[0] not in rules.skills:
            raise Refusal("bad_request", "skill", key=key, known=", ".join(rules.skills))
    names = [weapon.name for weapon in sheet.weapons]
    for weapon in sheet.weapons:
        if weapon.attack not in rules.attacks:
            raise Refusal("bad_request", "attack", key=weapon.attack, known=", ".join(rules.attacks))
        if rules.attacks[weapon.attack].ranged and weapon.range is None:
            raise Refusal("bad_request", "no_range", weapon=weapon.name)
        if names.count(weapon.name) > 1:
            raise Refusal("bad_request", "weapon_twice", weapon=weapon.name)
