"""The sums behind dice and damage, kept with each result so that it can be opened later."""

from typing import Literal

from msgspec.structs import replace

from battlemat_core.dice import Roll
from battlemat_core.formulas.rolling import Sum
from battlemat_core.model.values import Record

Source = Literal[
    "attribute",
    "skill",
    "flat",
    "size",
    "penalties",
    "wounds",
    "range",
    "cover",
    "condition",
    "exposed",
    "gm",
]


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
        return self.source in ("attribute", "skill", "flat")


class Pool(Record, frozen=True):
    terms: tuple[Term, ...] = ()

    @property
    def dice(self) -> int:
        return max(0, sum(term.dice for term in self.terms if not term.off))

    def as_the_rules_give(self) -> "Pool":
        """Without the GM's own dice, and with nothing switched off."""
        return Pool(tuple(replace(term, off=False) for term in self.terms if term.source != "gm"))

    def without_ratings(self) -> "Pool":
        """Only the names of what was rolled."""
        return Pool(tuple(Term(term.source, 0, term.key) for term in self.terms if term.is_base))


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
        return Exchange(
            self.kind, self.weapon, self.defence, self.attack_roll, self.defence_roll, self.result,
            self.damage, self.dropped, self.critical,
        )  # fmt: skip
