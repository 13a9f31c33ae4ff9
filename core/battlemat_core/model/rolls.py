"""The sums behind dice and damage, kept with each result so that it can be opened later."""

from functools import cached_property
from typing import Literal

import numpy as np
from msgspec.structs import replace

from battlemat_core.dice import Chances, Die, Roll
from battlemat_core.formulas.rolling import Sum
from battlemat_core.model.values import Record

Source = Literal[
    "attribute", "skill", "flat", "armour", "weapon", "size", "penalties", "wounds", "range", "cover",
    "condition", "exposed", "light", "save", "gm",
]  # fmt: skip


class Term(Record, frozen=True):
    """One line of a pool: so many dice, for this reason."""

    source: Source
    dice: int
    key: str = ""  # which attribute, skill, cover or condition; "exposed" is a condition of the target
    count: int = 0  # how many penalty tokens or steps of range
    off: bool = False  # the GM has switched it off

    @property
    def name(self) -> str:
        return f"{self.source}.{self.key}" if self.key else self.source

    @property
    def is_base(self) -> bool:
        return self.source in ("attribute", "skill", "flat", "armour", "save")


class Pool(Record, frozen=True, dict=True):
    terms: tuple[Term, ...] = ()
    # Its sum is so many dice, or a bonus to the one die that adds, or a number that is not rolled at all.
    kind: Literal["dice", "bonus", "fixed"] = "dice"
    edge: int = 0

    @cached_property
    def dice(self) -> int:
        total = sum(term.dice for term in self.terms if not term.off)
        return total if self.kind == "bonus" else max(0, total)

    @property
    def is_rolled(self) -> bool:
        return self.kind == "bonus" or (self.kind == "dice" and self.dice > 0)

    def chances(self, die: Die) -> Chances:
        """Of 0, 1, 2... successes, with no edge."""
        return die.chances(self.dice) if self.is_rolled else np.append(np.zeros(self.dice), 1.0)

    def plus(self, term: Term) -> "Pool":
        return replace(self, terms=(*self.terms, term)) if term.dice else self

    def as_the_rules_give(self) -> "Pool":
        """Without the GM's own dice, and with nothing switched off."""
        return replace(
            self, terms=tuple(replace(term, off=False) for term in self.terms if term.source != "gm")
        )

    def without_ratings(self) -> "Pool":
        """Only the names of what was rolled."""
        return replace(
            self, terms=tuple(Term(term.source, 0, term.key) for term in self.terms if term.is_base)
        )


class Exchange(Record, frozen=True):
    """One attack, as it was rolled."""

    kind: str
    weapon: str
    defence: str
    attack_roll: Roll
    defence_roll: Roll
    result: Literal["miss", "hit", "hold", "escape"]
    damage: int
    dropped: bool
    critical: bool = False
    # The sums behind the dice, which only the GM may know.
    attack_pool: Pool | None = None
    defence_pool: Pool | None = None
    damage_sum: Sum = ()  # empty where the damage was rolled at the table

    @property
    def margin(self) -> int:
        return self.attack_roll.successes - self.defence_roll.successes

    def without_sums(self) -> "Exchange":
        # A defence that is not rolled is the target's armour.
        defence = (
            self.defence_roll if self.defence_roll.is_rolled else replace(self.defence_roll, successes=0)
        )
        return Exchange(
            self.kind, self.weapon, self.defence, self.attack_roll, defence, self.result, self.damage,
            self.dropped, self.critical,
        )  # fmt: skip
