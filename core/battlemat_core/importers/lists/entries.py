"""What a list says of its creatures, and the commands that bring them in or update them by name."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

from msgspec.structs import replace

from battlemat_core.commands.creatures import Bring, Create
from battlemat_core.commands.sheets import EditCreature, SaveSpecies
from battlemat_core.importers.lists.words import folded, spellings
from battlemat_core.model.campaign import Campaign
from battlemat_core.model.creature import Sheet, Side, Species, Weapon
from battlemat_core.model.ruleset import Ruleset
from battlemat_core.model.values import MAX_NOTES, Words
from battlemat_core.rules.outfitting import unarmoured, with_new_supplies

Trouble = Literal[
    "cell", "weapon", "akin", "twice", "nameless", "stray", "overlong", "monster",
    "armour_class", "low_armour", "scores", "sheet",
]  # fmt: skip


class Problem(NamedTuple):
    kind: Trouble
    row: int = 0  # as the file counts them, from 1; 0 for a whole column
    column: int | None = None
    heading: str = ""
    value: str = ""
    name: str = ""
    taken_for: Words = ""


@dataclass
class Entry:
    """Only what the list gives. The rest stays as it was."""

    name: str
    side: Side | None = None
    fields: dict[str, Any] = field(default_factory=dict)  # of the sheet
    ratings: dict[str, dict[str, int]] = field(default_factory=dict)  # attributes, skills and saves
    weapons: list[Weapon] | None = None
    attack: Weapon | None = None  # from columns of its own
    notes: str | None = None
    remarks: list[tuple[str, str]] = field(default_factory=list)  # headings and values, for the notes
    whole: Species | None = None  # in place of all but the portrait, before the rest is applied
    key: str | None = None  # under which it left a bestiary

    def applied(self, rules: Ruleset, old: Species | None, side: Side) -> Species:
        old = old or Species(self.name, side, Sheet(rules.ordinary.size, armour=unarmoured(rules)))
        name, sheet = old.name, old.sheet
        if self.whole:
            name = self.whole.name if isinstance(self.whole.name, dict) else name
            name = name if self.name in spellings(name) or not self.key else self.name
            sheet = replace(
                self.whole.sheet, portrait=sheet.portrait, crop=sheet.crop, stands_free=sheet.stands_free
            )
        ratings = {table: getattr(sheet, table) | each for table, each in self.ratings.items()}
        new = replace(sheet, **self.fields, **ratings)
        if self.weapons is not None:
            # One that the GM has altered on the sheet stays so.
            own = {each.name: each for each in sheet.weapons}
            new = replace(new, weapons=tuple(own.get(each.name, each) for each in self.weapons))
        if self.attack:
            rest = [each for each in new.weapons if each.name != self.attack.name]
            new = replace(new, weapons=(self.attack, *rest[:49]))
        return Species(
            name, self.side or old.side, with_new_supplies(rules, new, sheet), self._notes(old.notes)
        )

    def _notes(self, old: str) -> str:
        lines = [f"{heading}: {value}" if heading else value for heading, value in self.remarks]
        if self.notes is not None:
            old = self.notes
        elif lines:
            starts = tuple(f"{heading}: " for heading, _ in self.remarks if heading)
            old = "\n".join(
                each for each in old.split("\n") if not (each.startswith(starts) or each in lines)
            )
        return "\n".join(filter(None, [old, *lines]))[:MAX_NOTES]


class Reading(NamedTuple):
    entries: list[Entry]
    problems: list[Problem]
    as_scores: bool = False  # bare attributes were taken for d20 scores


class Plan(NamedTuple):
    commands: list[SaveSpecies | Create | Bring | EditCreature]
    new: int
    updated: int


def keys_by_name(bestiary: Mapping[str, Species]) -> dict[str, str]:
    return {folded(name): key for key, each in bestiary.items() for name in spellings(each.name)}


def into_bestiary(campaign: Campaign, entries: list[Entry]) -> Plan:
    bestiary = campaign.bestiary
    heroes = keys_by_name({key: each for key, each in bestiary.items() if each.side == "party"})
    others = keys_by_name({key: each for key, each in bestiary.items() if each.side != "party"})
    saved: dict[str, Species] = {}
    for entry in entries:
        # A monster may share its name with a stock hero, such as the Mage.
        key = others.get(name := folded(entry.name))
        if entry.side == "party":
            key = heroes.get(name, key)
        if entry.key in bestiary and entry.name in spellings(bestiary[entry.key].name):
            key = entry.key
        if key is None or key in saved:
            key = stem = entry.key or re.sub(r"\W+", "_", folded(entry.name)).strip("_")[:90] or "entry"
            number = 1
            while key in bestiary or key in saved:
                key = f"{stem[:90]}_{(number := number + 1)}"
        saved[key] = entry.applied(campaign.ruleset, bestiary.get(key), "foe")
    updated = sum(bestiary.get(key, each) != each for key, each in saved.items())
    return Plan([SaveSpecies(*each) for each in saved.items()], len(saved.keys() - bestiary.keys()), updated)


def into_party(campaign: Campaign, battle: str, entries: list[Entry]) -> Plan:
    """A hero who is elsewhere in the campaign is brought into this battle."""
    here = campaign.battles[battle].tokens
    known = {
        (folded(each.name), each.side): each
        for each in sorted(campaign.creatures.values(), key=lambda each: each.id in here)
    }
    commands: list[SaveSpecies | Create | Bring | EditCreature] = []
    updated = 0
    for entry in entries:
        name = folded(entry.name)
        if hero := known.pop((name, "party"), None) or known.pop((name, entry.side or "party"), None):
            old = Species(hero.name, hero.side, hero.sheet, hero.notes)
            made = entry.applied(campaign.ruleset, old, "party")
            updated += made != old or hero.id not in here
            commands += [] if hero.id in here else [Bring(hero.id)]
            commands.append(EditCreature(hero.id, side=made.side, sheet=made.sheet, notes=made.notes))
        else:
            made = entry.applied(campaign.ruleset, None, "party")
            commands.append(Create(entry.name, made.side, made.sheet, notes=made.notes, as_is=True))
    new = sum(isinstance(each, Create) for each in commands)
    return Plan(commands, new, updated)
