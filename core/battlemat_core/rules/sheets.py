"""What follows from a creature's sheet."""

import math
from collections.abc import Collection, Mapping

from msgspec.structs import replace

from battlemat_core.dice import MAX_POOL
from battlemat_core.formulas.reading import checked, read
from battlemat_core.formulas.tree import Formula, with_ratings
from battlemat_core.geometry import HAIR
from battlemat_core.model.actions import Action, ActionRules
from battlemat_core.model.creature import Sheet, Weapon
from battlemat_core.model.ruleset import Ruleset, Weights
from battlemat_core.recent import cached_for_records
from battlemat_core.refusal import Refusal

ACTION_RESULTS = ("successes", "margin", "armour")  # what the formulas of an action may name beside ratings


def attribute(rules: Ruleset, sheet: Sheet, key: str) -> int:
    return sheet.attributes.get(key, rules.ordinary.attribute)


def skill(sheet: Sheet, key: str) -> int:
    """A speciality (`melee.swords`) that is not rated has its skill's rating."""
    return sheet.skills.get(key, sheet.skills.get(key.partition(".")[0], 0))


def skills_of(rules: Ruleset, sheet: Sheet) -> list[str]:
    """Every skill, each followed by the specialities that this creature has rated or may need."""
    keys = {
        *sheet.skills,
        *(f"{each.skill}.{each.speciality}" for each in rules.defences.values() if each.speciality),
    }
    for weapon in weapons(rules, sheet).values():
        attack = rules.attacks[weapon.attack]
        if attack.skill and (speciality := attack.speciality or weapon.type):
            keys.add(f"{attack.skill}.{speciality}")
    return [
        key
        for skill in rules.skills
        for key in (skill, *sorted(k for k in keys if k.startswith(f"{skill}.")))
    ]


@cached_for_records
def size_bonus(rules: Ruleset, sheet: Sheet) -> int:
    return rules.size_row(sheet.size).bonus


@cached_for_records
def width(rules: Ruleset, sheet: Sheet) -> int:
    return rules.size_row(sheet.size).width


@cached_for_records
def max_health(rules: Ruleset, sheet: Sheet) -> int:
    return sheet.max_health or max(1, _derive(rules, sheet, rules.formulas.health))


@cached_for_records
def speed(rules: Ruleset, sheet: Sheet) -> float:
    return max(0, _derive(rules, sheet, rules.formulas.speed)) if sheet.speed is None else sheet.speed


def initiative_dice(rules: Ruleset, sheet: Sheet) -> int:
    dice = _derive(rules, sheet, rules.formulas.initiative) if sheet.initiative is None else sheet.initiative
    return max(-MAX_POOL if rules.die.adds else 0, min(MAX_POOL, dice))


def with_same_wounds(health: int, old_most: int, new_most: int) -> int:
    """Health once its maximum has changed. A change on paper neither drops a creature nor gets it up."""
    return max(1, health + new_most - old_most) if health else 0


def _derive(rules: Ruleset, sheet: Sheet, formula: Weights) -> int:
    terms = {"base": 1, "size": sheet.size, "size_bonus": size_bonus(rules, sheet)}

    def value(term: str) -> int:
        if term in terms:
            return terms[term]
        return attribute(rules, sheet, term) if term in rules.attributes else skill(sheet, term)

    return math.floor(sum(weight * value(term) for term, weight in formula.items()) + HAIR)


def rating_names(rules: Ruleset) -> list[str]:
    """What a formula may read from a sheet."""
    return [*rules.attributes, *rules.skills]


def formula_for(rules: Ruleset, sheet: Sheet, amount: int | str, beside: Collection[str] = ()) -> Formula:
    """With this sheet's ratings for all names but those `beside`. An unknown one is 0 unless rated."""

    def rating(name: str) -> int | None:
        if name in beside:
            return None
        key = next((key for key in rating_names(rules) if key.lower() == name), name)
        if key in rules.attributes:
            return attribute(rules, sheet, key)
        return sheet.attributes.get(key, skill(sheet, key))

    return with_ratings(read(amount), rating)


@cached_for_records
def weapons(rules: Ruleset, sheet: Sheet) -> Mapping[str, Weapon]:
    """All that it can attack with, by name: what it carries, then what everyone has."""
    carried = {weapon.name: weapon for weapon in sheet.weapons if weapon.attack in rules.attacks}
    innate = {key: arms.as_weapon(key) for key, arms in rules.weapons.items() if arms.innate}
    return carried | {key: weapon for key, weapon in innate.items() if key not in carried}


@cached_for_records
def actions(rules: Ruleset, sheet: Sheet) -> Mapping[str, Action]:
    """All that it can do beside attacking, by name: its own, then what everyone has."""
    own = {action.name: action for action in sheet.actions}
    return own | {
        key: each.as_action(key) for key, each in rules.actions.items() if each.innate and key not in own
    }


def spent_by(sheet: Sheet) -> set[str]:
    """The resources that its weapons and actions spend."""
    return {key for each in sheet.weapons for key in each.spends} | {
        key for each in sheet.actions for key in each.spends
    }


def with_supplies(rules: Ruleset, sheet: Sheet) -> Sheet:
    """With the usual amount of each resource that its weapons and actions spend and that it has none of."""
    usual = {
        key: rules.resources[key].full if key in rules.resources else 1 for key in sorted(spent_by(sheet))
    }
    return replace(
        sheet,
        resources=sheet.resources | {key: full for key, full in usual.items() if key not in sheet.resources},
    )


def unknown_to(rules: Ruleset, sheet: Sheet) -> list[str]:
    """The attributes, skills and weapons of a sheet that these rules have no use for."""
    return [
        *(key for key in sheet.attributes if key not in rules.attributes),
        *(key for key in sheet.skills if key.partition(".")[0] not in rules.skills),
        *(weapon.name for weapon in sheet.weapons if weapon.attack not in rules.attacks),
    ]


def check_sheet(rules: Ruleset, sheet: Sheet, since: Sheet | None = None) -> None:
    """Refuse what the rules would silently ignore, such as a misspelt skill.

    What the sheet had `since` before is let be: other rules gave it, and they may come back.
    """
    since = since or Sheet(sheet.size)
    for key in sorted(sheet.attributes.keys() - since.attributes.keys()):
        if key not in rules.attributes:
            raise Refusal("bad_request", "attribute", key=key, known=", ".join(rules.attributes))
    for key in sorted(sheet.skills.keys() - since.skills.keys()):
        if key.partition(".")[0] not in rules.skills or key.endswith("."):
            raise Refusal("bad_request", "skill", key=key, known=", ".join(rules.skills))
    for key, rating in (sheet.attributes | sheet.skills | {"initiative": sheet.initiative or 0}).items():
        was = (since.attributes | since.skills | {"initiative": since.initiative}).get(key)
        if rating < 0 and not rules.die.adds and rating != was:
            raise Refusal("bad_request", "negative", key=key)
    for key in sheet.resists.keys() - since.resists.keys():
        check_damage_type(rules, key)
    for key in sorted(spent_by(sheet) - spent_by(since) - sheet.resources.keys() - rules.resources.keys()):
        raise Refusal("bad_request", "no_resource", key=key)
    for action in sheet.actions:
        if sum(each.name == action.name for each in sheet.actions) > 1:
            raise Refusal("bad_request", "action_twice", action=action.name)
        for amount in (action.needs, action.damage, action.heal, action.temporary):
            read(amount)
        if action not in since.actions:
            check_action(rules, action)
    for amount in (sheet.armour, *(weapon.damage for weapon in sheet.weapons)):
        read(amount)
        if amount not in (since.armour, *(weapon.damage for weapon in since.weapons)):
            checked(amount, rating_names(rules))
    names = [weapon.name for weapon in sheet.weapons]
    for weapon in sheet.weapons:
        if names.count(weapon.name) > 1:
            raise Refusal("bad_request", "weapon_twice", weapon=weapon.name)
        if weapon in since.weapons:
            continue
        if weapon.attack not in rules.attacks:
            raise Refusal("bad_request", "attack", key=weapon.attack, known=", ".join(rules.attacks))
        if rules.attacks[weapon.attack].ranged and weapon.range is None:
            raise Refusal("bad_request", "no_range", weapon=weapon.name)
        if weapon.inflicts and all(weapon.inflicts != old.inflicts for old in since.weapons):
            check_condition(rules, weapon.inflicts)
        if weapon.damage_type and all(weapon.damage_type != old.damage_type for old in since.weapons):
            check_damage_type(rules, weapon.damage_type)


def check_action(rules: Ruleset, action: ActionRules) -> None:
    attributes, skills = (action.attribute, action.against), (action.skill, action.against_skill)
    check_sheet(rules, Sheet(1, {key: 0 for key in attributes if key}, {key: 0 for key in skills if key}))
    for key in filter(None, (action.inflicts, action.cures, action.keeps)):
        check_condition(rules, key)
    if action.damage_type:
        check_damage_type(rules, action.damage_type)
    checked(action.needs, rating_names(rules))
    for amount in (action.damage, action.heal, action.temporary):
        checked(amount, [*ACTION_RESULTS, *rating_names(rules)])


def check_damage_type(rules: Ruleset, key: str) -> None:
    if key not in rules.damage_types:
        raise Refusal("bad_request", "damage_type", key=key, known=", ".join(rules.damage_types) or "—")


def check_condition(rules: Ruleset, key: str) -> None:
    if key not in rules.conditions:
        raise Refusal("bad_request", "condition", key=key, known=", ".join(rules.conditions))
