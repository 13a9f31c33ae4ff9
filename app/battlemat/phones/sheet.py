"""A creature's sheet, with only what the rules have."""

from battlemat.phones.view import Data
from battlemat.wording import Wording
from battlemat_core.formulas.chances import spread_of
from battlemat_core.knowledge.figures import Figure
from battlemat_core.model.creature import Sheet, Weapon
from battlemat_core.model.ruleset import Ruleset
from battlemat_core.rules import sheets


def health_of(figure: Figure) -> str:
    return f"{figure.health}/{figure.max_health}" + (f" +{figure.temporary}" if figure.temporary else "")


def sheet_data(rules: Ruleset, me: Figure, words: Wording) -> Data:
    terms, sheet, titles = words.terms, me.sheet, words.phone.sheet()
    assert sheet
    rating = terms.signed if rules.die.adds else str
    supplies = [(titles["temporary"], str(me.temporary))] if me.temporary else []
    supplies += [
        (terms.resource(rules, key), f"{left}/{sheet.resources[key]}")
        for key, left in (me.resources or {}).items()
    ]
    supplies += [(titles["dark_sight"], terms.metres(sheet.dark_sight))] if sheet.dark_sight else []
    supplies += [(titles["flies"], "✓")] if sheet.flies else []
    lists = {
        "attributes": [
            (terms.name(each.name), rating(sheets.attribute(rules, sheet, key)))
            for key, each in rules.attributes.items()
        ],
        "saves": [
            (terms.name(each.name), rating(sheet.saves[key]))
            for key, each in rules.attributes.items()
            if key in sheet.saves
        ],
        "skills": [
            (terms.skill(rules, key), rating(sheet.skills[key]))
            for key in sheets.skills_of(rules, sheet)
            if sheet.skills.get(key)
        ],
        "weapons": [
            (terms.weapon(rules, key), _weapon(rules, each, words))
            for key, each in sheets.weapons(rules, sheet).items()
        ],
    }
    return {
        "tiles": [
            (terms.health(rules), f"{me.health}/{me.max_health}"),
            (terms.armour(rules), _armour(rules, sheet, words)),
            (titles["speed"], terms.metres(sheets.speed(rules, sheet))),
            (
                titles["initiative"],
                (terms.signed if rules.die.adds else terms.dice)(sheets.initiative_dice(rules, sheet)),
            ),
        ],
        "supplies": supplies,
        "lists": [
            {"title": titles[key], "rows": rows, "wide": key == "weapons"}
            for key, rows in lists.items()
            if rows
        ],
    }


def _armour(rules: Ruleset, sheet: Sheet, words: Wording) -> str:
    """Worked out, unless it is rolled."""
    values = list(spread_of(sheets.formula_for(rules, sheet, sheet.armour), rules.die).as_dict())
    return str(values[0]) if len(values) == 1 else words.formulas.shown(rules, sheet.armour)


def _weapon(rules: Ruleset, weapon: Weapon, words: Wording) -> str:
    terms = words.terms
    text = words.phone.weapon(
        words.formulas.shown(rules, weapon.damage), terms.metres(weapon.range) if weapon.range else None
    )
    return f"{words.phone.bonus(terms.signed(weapon.bonus))}, {text}" if weapon.bonus else text
