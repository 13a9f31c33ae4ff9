"""Names for the things of the game."""

import re
from collections.abc import Sequence

from battlemat.wording.phrases import Phrases
from battlemat_core.knowledge.battle import Knowledge
from battlemat_core.knowledge.figures import Figure
from battlemat_core.model.aim import NO_DEFENCE
from battlemat_core.model.rolls import Term
from battlemat_core.model.ruleset import Ruleset
from battlemat_core.model.terrain import FogKind, WallKind
from battlemat_core.model.values import MAX_HEIGHT, MAX_NAME, Flight, Words, in_language
from battlemat_core.refusal import Refusal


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
            "square": self.tr("A square is {length}"),
            "scale": self.tr("Map to scale"),
        }.get(kind, self.tr("A hex is {length}")).format(length=self.metres(1, 3))

    def wall_kinds(self) -> dict[WallKind, str]:
        return {
            "wall": self.tr("Wall"),
            "door": self.tr("Door"),
            "secret": self.tr("Secret door"),
            "window": self.tr("Window"),
            "low": self.tr("Low wall"),
        }

    def fog_kinds(self) -> dict[FogKind, str]:
        return {"none": self.tr("No fog"), "hand": self.tr("Fog by hand"), "sight": self.tr("Fog by sight")}

    def side(self, side: str) -> str:
        return {
            "party": self.tr("Party"),
            "ally": self.tr("Ally"),
            "neutral": self.tr("Neutral"),
            "foe": self.tr("Foe"),
        }[side]

    def metres(self, metres: float, places: int = 1) -> str:
        return f"{self.length(metres, places)} {self.unit}"

    def read_number(self, typed: str) -> float | None:
        """As people type it: "7.5", "7,5" or "−2". In English "1,500" is ambiguous, and gives None."""
        typed = typed.strip().replace("−", "-")
        after_comma = r"\d+" if self.decimal_mark == "," else r"\d\d?"
        is_number = re.fullmatch(rf"[-+]?(\d{{1,9}}|\d{{0,9}}(\.\d+|,{after_comma}))", typed)
        return float(typed.replace(",", ".")) if is_number else None

    def read_whole(self, typed: str, field: str, low: int, high: int) -> int:
        number = self.read_number(typed)
        if number is None or not number.is_integer() or not low <= number <= high:
            raise Refusal("bad_request", "typed_number", field=field, typed=typed, low=low, high=high)
        return int(number)

    def read_text(self, typed: str, field: str, most: int = MAX_NAME) -> str:
        """What is too long is refused, never cut short."""
        if len(text := typed.strip()) > most:
            words = self.tr("“{field}” holds {most} characters at most, and this has {count}.")
            raise Refusal("bad_request", problem=words.format(field=field, most=most, count=len(text)))
        return text

    def read_metres(self, typed: str) -> float | None:
        """A length in the ruleset's unit, which may be typed too, as a number of positions."""
        name = self.language.unit().name
        units = (each.lower() for each in ([name] if isinstance(name, str) else name.values()))
        typed = typed.strip().lower()
        number = self.read_number(min((typed.removesuffix(unit) for unit in units), key=len))
        return None if number is None or number < 0 else number / self.language.unit().length

    def read_height(self, typed: str) -> float:
        """Nothing typed is 0."""
        height = self.read_metres(typed) if typed.strip() else 0
        if height is None or height > MAX_HEIGHT:
            field, high = self.tr("Height"), self.length(MAX_HEIGHT)
            raise Refusal("bad_request", "typed_length", field=field, typed=typed, low="0", high=high)
        return height

    def lift(self, lift: Flight, height: float) -> str:
        words = {
            "up": self.tr("Fly up to {height}"),
            "down": self.tr("Fly down to {height}"),
            "land": self.tr("Land"),
        }
        return words[lift].format(height=self.metres(height))

    def within(self, metres: float | None) -> str:
        return self.tr("up to {length}").format(length=self.metres(metres)) if metres else ""

    def with_haste(self, cost: str) -> str:
        return self.tr("{cost}, with haste").format(cost=cost)

    def cost(self, metres: float, left: float | None) -> str:
        if left is None:
            return self.metres(metres)
        return self.tr("{metres} of {left}").format(metres=self.length(metres), left=self.metres(left))

    def dice(self, count: int) -> str:
        """A pool, or where the die adds, that die and its bonus."""
        if not ((rules := self.language.rules()) and rules.die.adds):
            return self.tr("%n dice", None, count)
        return self.tr("d{sides}").format(sides=len(rules.die.faces)) + (self.signed(count) if count else "")

    def edge(self, edge: int) -> str:
        return {1: self.tr("Better of two"), 0: self.tr("One die"), -1: self.tr("Worse of two")}[edge]

    def health(self, rules: Ruleset) -> str:
        return self.tr("Hit points") if rules.hits.against_armour else self.tr("Health")

    def armour(self, rules: Ruleset) -> str:
        return self.tr("Armour class") if rules.hits.against_armour else self.tr("Armour")

    def action(self, rules: Ruleset, key: str) -> str:
        return self.name(rules.actions[key].name) if key in rules.actions else key

    def resource(self, rules: Ruleset, key: str) -> str:
        return self.name(rules.resources[key].name) if key in rules.resources else key

    def damage_type(self, rules: Ruleset, key: str) -> str:
        return self.name(rules.damage_types[key].name) if key in rules.damage_types else key

    def penalties(self, count: int) -> str:
        return self.tr("%n penalties", None, count)

    def signed(self, value: int) -> str:
        return f"{value:+d}".replace("-", "−") if value else "0"

    def chance(self, chance: float, is_exact: bool = True) -> str:
        """Never 0% for what can happen, nor 100% for what can fail."""
        if not is_exact:
            return f"≈{chance:.0%}"
        if 0 < chance < 0.005:
            return "<1%"
        return ">99%" if 0.995 <= chance < 1 - 1e-12 else f"{chance:.0%}"

    def pair(self, figure: Figure, knowledge: Knowledge) -> str:
        if figure.rides is None:
            return figure.name
        return self.tr("{rider} on {mount}").format(
            rider=figure.name, mount=knowledge.figures[figure.rides].name
        )

    def row(self, figures: Sequence[Figure]) -> str:
        """A group by the name of its members, and how many of them stand."""
        if len(figures) == 1:
            return figures[0].name
        standing = sum(not figure.down for figure in figures)
        if not standing:
            return self.tr("{name} (all down)").format(name=figures[0].stem)
        if len({figure.stem for figure in figures}) == 1:
            return f"{figures[0].stem} ×{standing}"
        return self.tr("{name} and others ×{count}").format(name=figures[0].stem, count=standing)

    def condition(self, rules: Ruleset, key: str, rounds: int | None = None) -> str:
        name = self.name(rules.conditions[key].name) if key in rules.conditions else key
        return self.tr("{condition} (%n rounds)", None, rounds).format(condition=name) if rounds else name

    def weapon(self, rules: Ruleset, key: str) -> str:
        return self.name(rules.weapons[key].name) if key in rules.weapons else key

    def defence(self, rules: Ruleset, key: str) -> str:
        if key == NO_DEFENCE:
            return self.tr("No defence")
        return self.name(rules.defences[key].name) if key in rules.defences else key

    def speciality(self, rules: Ruleset, key: str) -> str:
        return self.name(rules.specialities[key].name) if key in rules.specialities else key

    def speciality_key(self, rules: Ruleset, typed: str) -> str:
        """The ruleset's key for a speciality typed by its name, or else the name as it is."""
        typed = typed.strip().lower()
        return next(
            (key for key in rules.specialities if self.speciality(rules, key).lower() == typed), typed
        )

    def skill(self, rules: Ruleset, key: str, short: bool = False) -> str:
        """`short` is for a list in which a speciality follows its skill."""
        skill, _, speciality = key.partition(".")
        name = self.name(rules.skills[skill].name) if skill in rules.skills else skill
        if not speciality:
            return name
        return (
            self.speciality(rules, speciality) if short else f"{name} ({self.speciality(rules, speciality)})"
        )

    def effects(self, rules: Ruleset, key: str) -> str:
        condition = rules.conditions[key]
        dice = {
            self.tr("attack {dice}"): condition.attack,
            self.tr("defence {dice}"): condition.defence,
            self.tr("attackers {dice}"): condition.attacked,
        }
        parts = [text.format(dice=self.signed(count)) for text, count in dice.items() if count]
        for text, edge in (
            (self.tr("attack {dice}"), condition.edge),
            (self.tr("attackers {dice}"), condition.attacked_edge),
        ):
            parts += [text.format(dice=f"({self.edge(edge).lower()})")] if edge else []
        parts += [self.tr("takes no turns")] if condition.out else []
        if condition.roll:
            parts.append(
                self.tr("a roll each turn ends it")
                if condition.roll == "ends"
                else self.tr("a roll keeps it when hurt")
            )
        if condition.speed != 1:
            parts.append(self.tr("speed ×{factor}").format(factor=self.number(condition.speed, 2)))
        for words, amount in (
            (self.tr("{amount} damage a turn"), condition.damage),
            (self.tr("heals {amount} a turn"), condition.heal),
        ):
            parts += [words.format(amount=amount)] if amount else []
        return "\n".join(filter(None, (self.condition(rules, key, condition.rounds), ", ".join(parts))))

    def question(self, kind: str, weapon: str, other: str | None) -> str:
        """What a roll or a defence is asked for."""
        return {
            "initiative": self.tr("Initiative"),
            "attack": self.tr("{weapon}, against {other}") if other else self.tr("Attack"),
            "damage": self.tr("{weapon} hits {other}") if other else self.tr("A hit"),
            "defence": self.tr("{other} attacks: {weapon}")
            if other
            else self.tr("An attack from out of sight"),
        }[kind].format(weapon=weapon, other=other)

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
            case "flat":
                return self.tr("Bonus") if rules.die.adds else self.tr("Dice")
            case "condition":
                return self.condition(rules, term.key)
            case "exposed":
                return self.tr("Target: {condition}").format(condition=self.condition(rules, term.key))
            case "size":
                return self.tr("Size")
            case "penalties":
                return self.penalties(term.count)
            case "armour":
                return self.armour(rules)
            case "weapon":
                return self.tr("Weapon")
            case "wounds":
                return self.tr("Wounds")
            case "range":
                return self.tr("Range")
            case "cover":
                return {"window": self.tr("Cover: window"), "low": self.tr("Cover: low wall")}.get(
                    term.key, self.tr("Cover: wall")
                )
            case "save":
                attribute = self.term(rules, Term("attribute", 0, term.key))
                return self.tr("Save: {attribute}").format(attribute=attribute)
            case "light":
                return self.tr("Dim light") if term.key == "dim" else self.tr("Darkness")
            case "gm":
                return self.tr("GM")

    def modifier(self, rules: Ruleset, term: Term | None) -> str:
        return f"{self.term(rules, term)} {self.signed(term.dice)}" if term else ""

    def allowance(self, knowledge: Knowledge, selected: Sequence[str] = ()) -> str:
        """What is left of the turn. In a group's turn, for the member that is selected."""
        if len(knowledge.allowances) > 1 and not (len(selected) == 1 and selected[0] in knowledge.allowances):
            able = [id for id in knowledge.allowances if not knowledge.figures[id].down]
            ready = sum(bool(knowledge.allowances[id].actions) for id in able)
            return self.tr("{count} of {all} still to act").format(count=ready, all=len(able))
        id = next((id for id in (*selected, knowledge.turn) if id in knowledge.allowances), None)
        if id is None:
            return ""
        name, left = knowledge.figures[id].name, knowledge.allowances[id]
        if left.metres is None:
            return self.tr("{name}: %n actions left", None, left.actions).format(name=name)
        text = self.tr("{name}: {metres} and %n actions left", None, left.actions)
        return text.format(name=name, metres=self.metres(left.metres))
