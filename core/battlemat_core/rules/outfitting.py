"""What a sheet is given as it is made, changed, or taken to other rules."""

from msgspec.structs import replace

from battlemat_core.formulas.chances import spread_of
from battlemat_core.model.creature import Sheet, Weapon
from battlemat_core.model.ruleset import Ruleset
from battlemat_core.model.values import MAX_RATING
from battlemat_core.refusal import Refusal
from battlemat_core.rules.sheets import check_sheet, formula_for, spent_by, with_supplies

PLAIN_ARMOUR_CLASS = 10


def unarmoured(rules: Ruleset) -> int | str:
    """An armour class is never 0 unasked: it is that of the first armour listed, or else half the die."""
    if not rules.hits.against_armour:
        return 0
    return next((each.armour for each in rules.armours.values()), len(rules.die.faces) // 2)


def usual_armour_class(rules: Ruleset) -> int:
    """That of an ordinary creature without armour."""
    return round(spread_of(formula_for(rules, Sheet(rules.ordinary.size), unarmoured(rules)), rules.die).mean)


def taken_to(rules: Ruleset, sheet: Sheet, had_armour_class: bool) -> Sheet:
    """Armour that takes from damage means nothing as an armour class, and the other way round."""
    is_alike = had_armour_class == rules.hits.against_armour
    return sheet if is_alike else replace(sheet, armour=unarmoured(rules))


def counts_otherwise(rules: Ruleset, had_armour_class: bool) -> bool:
    """Whether bonuses would be taken for dice here, or dice for bonuses. Armour class implies bonuses."""
    return had_armour_class not in (rules.hits.against_armour, rules.die.adds)


def without_ratings(rules: Ruleset, sheet: Sheet) -> Sheet:
    """For rules that count otherwise. It keeps the weapons and actions that work under them."""
    bare = replace(
        sheet, attributes={}, skills={}, saves={}, initiative=None, attack_dice=None, defence_dice=None,
        weapons=(), actions=(),
    )  # fmt: skip

    def works(tried: Sheet) -> bool:
        try:
            check_sheet(rules, tried, since=bare)
        except Refusal:
            return False
        return True

    def fitted(weapon: Weapon) -> Weapon:
        own = rules.weapons.get(weapon.name)
        kind = weapon.damage_type if weapon.damage_type in rules.damage_types else None
        return own.as_weapon(weapon.name) if own else replace(weapon, bonus=0, damage_type=kind)

    weapons = [each for each in map(fitted, sheet.weapons) if works(replace(bare, weapons=(each,)))]
    actions = [
        each
        for each in sheet.actions
        if not (each.user_rolls or each.targets_roll) and works(replace(bare, actions=(each,)))
    ]
    return with_new_supplies(rules, replace(bare, weapons=tuple(weapons), actions=tuple(actions)), sheet)


def converted(rules: Ruleset, sheet: Sheet, had_armour_class: bool) -> Sheet:
    """For a campaign that changes its own rules. Changing back gives the same number again."""
    if had_armour_class == rules.hits.against_armour or isinstance(sheet.armour, str):
        return sheet
    armour = sheet.armour + (-PLAIN_ARMOUR_CLASS if had_armour_class else PLAIN_ARMOUR_CLASS)
    return replace(sheet, armour=max(0, min(MAX_RATING, armour)))


def with_new_supplies(rules: Ruleset, sheet: Sheet, since: Sheet) -> Sheet:
    return with_supplies(rules, sheet) if spent_by(sheet) - spent_by(since) else sheet


def without_resource(sheet: Sheet, key: str) -> Sheet:
    """It is no longer counted, so the weapons and actions that spent it go on working."""

    def others(amounts: dict[str, int]) -> dict[str, int]:
        return {each: count for each, count in amounts.items() if each != key}

    return replace(
        sheet,
        resources=others(sheet.resources),
        weapons=tuple(replace(each, spends=others(each.spends)) for each in sheet.weapons),
        actions=tuple(replace(each, spends=others(each.spends)) for each in sheet.actions),
    )
