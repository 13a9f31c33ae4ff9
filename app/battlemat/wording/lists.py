"""What there is to say of a list of creatures."""

from functools import partial

from battlemat.wording.phrases import Phrases
from battlemat.wording.terms import Terms
from battlemat_core.formulas.reading import reworded
from battlemat_core.importers.lists.columns import OTHER, SKIP, vocabulary
from battlemat_core.importers.lists.entries import Plan, Problem
from battlemat_core.importers.rulesets import SHIPPED, shipped_ruleset
from battlemat_core.model.creature import Sheet
from battlemat_core.model.ruleset import Ruleset

LONGEST_VALUE = 60


class ListWords(Phrases):
    def fields(self, rules: Ruleset) -> dict[str, str]:
        """All that a column may hold. These are also the headings of a bestiary that goes out."""
        terms = Terms(self.language)
        skills = [each.partition(":")[2] for each in vocabulary(rules).values() if each.startswith("skills:")]
        attributes = {key: terms.name(each.name) for key, each in rules.attributes.items()}
        return {
            OTHER: self.tr("To the notes"),
            SKIP: self.tr("Leave out"),
            "name": self.tr("Name"),
            "side": self.tr("Side"),
            "size": self.tr("Size"),
            "max_health": terms.health(rules),
            "armour": terms.armour(rules),
            "speed": self.tr("Speed, {unit}").format(unit=self.unit),
            "initiative": self.tr("Initiative"),
            "dark_sight": self.tr("Dark sight, {unit}").format(unit=self.unit),
            **{f"attributes:{key}": name for key, name in attributes.items()},
            **{f"skills:{key}": terms.skill(rules, key) for key in skills},
            **{f"saves:{key}": self.tr("{name} save").format(name=name) for key, name in attributes.items()},
            "weapons": self.tr("Weapons"),
            "notes": self.tr("Notes"),
            "whole": "Battlemat",
        }

    def counts(self, plan: Plan) -> str:
        return self.tr("New: {new}. Updated: {updated}.").format(new=plan.new, updated=plan.updated)

    def scores(self) -> str:
        return self.tr("Attributes are scores, and become bonuses: 16 is +3")

    def problem(self, problem: Problem) -> str:
        texts = {
            "cell": self.tr("Row {row} ({name}), column “{heading}”: “{value}” cannot be read."),
            "weapon": self.tr(
                "Row {row} ({name}), column “{heading}”: “{value}” is not in the armoury, "
                "and goes to the notes."
            ),
            "akin": self.tr("Row {row} ({name}): “{value}” is taken for the armoury's “{weapon}”."),
            "twice": self.tr("Row {row} is left out: {name} is in the list twice."),
            "nameless": self.tr("Row {row} is left out: “{value}” has no name, or too long a one."),
            "stray": self.tr("Row {row} is left out: “{value}” stands apart from the table."),
            "overlong": self.tr(
                "Row {row} ({value}) has more cells than there are headings. Check its values."
            ),
            "sheet": self.tr("The sheet “{value}” is left out."),
            "monster": self.tr("Monster {row} ({name}) cannot be read, and is left out."),
            "armour_class": self.tr(
                "“{heading}” goes to the notes: it is an armour class, and in these rules "
                "armour takes from damage."
            ),
            "low_armour": self.tr(
                "“{heading}” goes to the notes: its numbers are too low for an armour class."
            ),
            "scores": self.tr(
                "“{heading}” goes to the notes: these look like d20 scores, and these rules count dice."
            ),
        }
        value, name = (
            each[:LONGEST_VALUE] + "…" * (len(each) > LONGEST_VALUE) for each in (problem.value, problem.name)
        )
        heading = problem.heading or str((problem.column or 0) + 1)
        weapon = Terms(self.language).name(problem.taken_for)
        return texts[problem.kind].format(
            row=problem.row, name=name, heading=heading, value=value, weapon=weapon
        )

    def name_of(self, rules: Ruleset, key: str) -> str:
        """Of an attribute, a skill or a weapon, which may be of other rules than these."""
        terms = Terms(self.language)
        for each in (rules, *map(shipped_ruleset, SHIPPED)):
            if key in each.attributes:
                return terms.name(each.attributes[key].name)
            if key.partition(".")[0] in each.skills:
                return terms.skill(each, key)
            if key in each.weapons:
                return terms.weapon(each, key)
        return key.replace("_", " ")

    def set_aside(self, rules: Ruleset, old: Sheet, new: Sheet) -> str:
        """For the notes: the numbers that a sheet lost as it came from other rules."""
        name = partial(self.name_of, rules)
        worded = {key: name(key).lower() for key in old.attributes}
        parts = [f"{name(key)} {each}" for key, each in (old.attributes | old.skills).items()]
        parts += [
            self.tr("{name} save").format(name=name(key)) + f" {each}" for key, each in old.saves.items()
        ]
        if old.initiative is not None:
            parts.append(self.tr("Initiative") + f" {old.initiative}")
        if old.armour not in (0, new.armour):
            parts.append(self.tr("Armour") + f" {reworded(str(old.armour), worded)}")
        parts += [
            f"{name(each.name)} {each.bonus:+d} ({reworded(str(each.damage), worded)})"
            for each in old.weapons
            if each not in new.weapons
        ]
        for each in old.actions:
            if each not in new.actions:
                amount = each.damage or each.heal or each.temporary
                parts.append(each.name + (f" ({reworded(str(amount), worded)})" if amount else ""))
        return self.tr("Under other rules: {numbers}").format(numbers="; ".join(parts)) if parts else ""
