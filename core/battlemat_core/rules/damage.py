"""What a hit does, as the ruleset's formulas have it."""

from typing import NamedTuple

from battlemat_core.formulas.tree import Call, Formula, Names, Number, has_dice
from battlemat_core.model.creature import Sheet, Weapon
from battlemat_core.model.ruleset import Ruleset
from battlemat_core.model.values import MAX_HEALTH
from battlemat_core.rules.sheets import formula_for


class Damage(NamedTuple):
    """The ratings of both fighters are filled in, so only the margin and the dice are left open."""

    formula: Formula
    weapon: Formula
    armour: Formula
    critical: Formula

    def names(self, margin: Formula) -> Names:
        return {"weapon": self.weapon, "armour": self.armour, "margin": margin, "critical": self.critical}

    def names_after(self, margin: int, critical: bool) -> Names:
        return {**self.names(Number(margin)), "critical": Number(int(critical))}

    @property
    def is_rolled(self) -> bool:
        return has_dice(self.formula, self.names_after(0, False))


def damage_of(rules: Ruleset, attacker: Sheet, weapon: Weapon, target: Sheet) -> Damage:
    return Damage(
        formula_for(rules, attacker, rules.hits.damage, beside=("weapon", "armour", "margin", "critical")),
        formula_for(rules, attacker, weapon.damage),
        formula_for(rules, target, target.armour),
        _yes_or_no(formula_for(rules, attacker, rules.hits.critical, beside=("margin",))),
    )


def _yes_or_no(formula: Formula) -> Formula:
    if isinstance(formula, Number):
        return Number(int(formula.value > 0))
    is_comparison = isinstance(formula, Call) and formula.operator[0] in "<=>"
    return formula if is_comparison else Call(">", (formula, Number(0)))


def within_limits(amount: int) -> int:
    return max(0, min(MAX_HEALTH, amount))
