"""The common formulas of damage, as a few things that a table does or does not do."""

from itertools import product
from typing import NamedTuple


class DamageChoices(NamedTuple):
    with_margin: bool = False
    rolled: bool = False
    with_armour: bool = False
    rolled_armour: bool = False
    doubled: bool = False

    @property
    def formula(self) -> str:
        hit = "weapon" + " * (1 + critical)" * self.doubled + " + margin" * self.with_margin
        armour = " - pool(armour)" if self.rolled_armour else " - armour"
        return (f"pool({hit})" if self.rolled else hit) + armour * self.with_armour

    @classmethod
    def of(cls, formula: int | str) -> "DamageChoices | None":
        """None for a formula of the GM's own."""
        wanted = "".join(str(formula).split())
        every = map(cls._make, product((False, True), repeat=len(cls._fields)))
        return next((each for each in every if each.formula.replace(" ", "") == wanted), None)
