"""Names for the things of the game."""

import re

from battlemat.wording.phrases import Phrases
from battlemat_core.knowledge.battle import Figure, Knowledge
from battlemat_core.model.events import Term
from battlemat_core.model.ruleset import Ruleset
from battlemat_core.model.values import Words, in_language
from battlemat_core.rules.attack import NO_DEFENCE


class Terms(Phrases):
    def name(self, words: Words) -> str:
        return in_language(words, self.language.code)

    def battle(self, name: str, number: int) -> str:
        return name or self.tr("Battle {number}").format(number=number)

    def round(self, number: int) -> str:
        return self.tr("Round {number}").format(number=number)

    def board(self, kind: str) -> str:
        return {
            "sketch": self.tr("Sketch"),
            "square": self.tr("Squares"),
            "hex": self.tr("Hexes"),
            "hex-flat": self.tr("Flat hexes"),
            "scale": self.tr("To scale"),
        }[kind]

    def scale(self, kind: str) -> str:
        return {
            "sketch": self.tr("A sketch, not to scale"),
            "square": self.tr("A square is 1 m"),
            "scale": self.tr("Map to scale"),
        }.get(kind, self.tr("A hex is 1 m"))

    def side(self, side: str) -> str:
        return {
            "party": self.tr("Party"),
            "ally": self.tr("Ally"),
            "neutral": self.tr("Neutral"),
            "foe": self.tr("Foe"),
        }[side]

    def metres(self, metres: float) -> str:
        return self.tr("{metres} m").format(metres=self.number(metres))

    def read_metres(self, typed: str) -> float | None:
        """A positive length as people type it: "7.5", "7,5" or "7.5 m". "1,500" could be either of two."""
        match = re.fullmatch(r"\s*(\d+|\d*\.\d+|\d*,\d\d?)\s*[mм]?\s*", typed, re.IGNORECASE)
        return (float(match[1].replace(",", ".")) or None) if match else None

    def cost(self, metres: float, left: float | None) -> str:
        if left is None:
            return self.metres(metres)
        return self.tr("{metres} of {left} m").format(metres=self.number(metres), left=self.number(left))

    def dice(self, count: int) -> str:
        return self.tr("%n dice", None, count)

    def signed(self, value: int) -> str:
        return f"{value:+d}".replace("-", "−") if value else "0"

    def chance(self, chance: float) -> str:
        """Never 0% for what can happen, nor 100% for what can fail."""
        if 0 < chance < 0.005:
            return "<1%"
        return ">99%" if 0.995 <= chance < 1 - 1e-12 else f"{chance:.0%}"

    def pair(self, figure: Figure, knowledge: Knowledge) -> str:
        if figure.rides is None:
            return figure.name
        return self.tr("{rider} on {mount}").format(
            rider=figure.name, mount=knowledge.figures[figure.rides].name
        )

    def weapon(self, rules: Ruleset, key: str) -> str:
        return self.name(rules.weapons[key].name) if key in rules.weapons else key

    def defence(self, rules: Ruleset, key: str) -> str:
        if key == NO_DEFENCE:
            return self.tr("No defence")
        return self.name(rules.defences[key].name) if key in rules.defences else key

    def skill(self, rules: Ruleset, key: str) -> str:
        skill, _, speciality = key.partition(".")
        name = self.name(rules.skills[skill].name) if skill in rules.skills else skill
        if speciality in rules.specialities:
            speciality = self.name(rules.specialities[speciality].name)
        return f"{name} ({speciality})" if speciality else name

    def band(self, band: int) -> str:
        names = (self.tr("Close"), self.tr("Near"), self.tr("Far"), self.tr("Distant"))
        return names[band] if band < len(names) else self.tr("Range step {number}").format(number=band + 1)

    def term(self, rules: Ruleset, term: Term) -> str:
        match term.source:
            case "attribute":
                return (
                    self.name(rules.attributes[term.key].name) if term.key in rules.attributes else term.key
                )
            case "skill":
                return self.skill(rules, term.key)
            case "size":
                return self.tr("Size")
            case "penalties":
                return self.tr("%n penalties", None, term.count)
            case "range":
                return self.tr("Range")
            case "gm":
                return self.tr("GM")

    def allowance(self, knowledge: Knowledge) -> str:
        """What is left of the turn, or nothing if the viewer may not know."""
        left = knowledge.allowance
        if left is None or knowledge.turn is None:
            return ""
        name = knowledge.figures[knowledge.turn].name
        if left.metres is None:
            return self.tr("{name}: %n actions left", None, left.actions).format(name=name)
        text = self.tr("{name}: {metres} and %n actions left", None, left.actions)
        return text.format(name=name, metres=self.metres(left.metres))
