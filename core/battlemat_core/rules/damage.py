"""What a hit does, as the ruleset's formulas have it."""

from typing import NamedTuple

from msgspec.structs import replace

from battlemat_core.formulas.tree import Call, Dice, Formula, Name, Names, Number, has_dice, names_in
from battlemat_core.model.creature import Sheet
from battlemat_core.model.ruleset import Ruleset
from battlemat_core.model.values import MAX_HEALTH
from battlemat_core.recent import cached_for_records
from battlemat_core.rules.sheets import formula_for, weapons

RESULTS = ("weapon", "armour", "margin", "natural", "critical")


class Protection(NamedTuple):
    armour: Formula
    resists: tuple[tuple[str, str], ...]


class Damage(NamedTuple):
    """The ratings of both fighters are filled in, so only the attack's results and the dice are left open."""

    rolled: Formula  # before the target's resistance
    share: str | None  # of it that the target takes, if not all
    weapon: Formula
    critical_weapon: Formula
    armour: Formula
    critical: Formula

    @property
    def formula(self) -> Formula:
        return share_of(self.rolled, self.share)

    def names(self, margin: Formula, natural: int) -> Names:
        """While it is not known whether the hit is critical."""
        weapon, critical = self.weapon, Name("critical")
        if self.critical_weapon != weapon:
            plain = Call("*", (Call("-", (Number(1), critical)), weapon))
            weapon = Call("+", (plain, Call("*", (critical, self.critical_weapon))))
        return {
            **self.names_after(0, natural, False),
            "weapon": weapon,
            "margin": margin,
            "critical": self.critical,
        }

    def names_after(self, margin: int, natural: int, critical: bool) -> Names:
        weapon = self.critical_weapon if critical else self.weapon
        values = (weapon, self.armour, Number(margin), Number(natural), Number(int(critical)))
        return dict(zip(RESULTS, values, strict=True))

    @property
    def parts(self) -> tuple[Formula, Formula] | None:
        """What the attacker deals and what armour takes off, if the formula is the one less the other."""
        if isinstance(self.rolled, Call) and self.rolled.operator == "-":
            dealt, taken = self.rolled.operands
            if "armour" not in names_in(dealt) and set(names_in(taken)) == {"armour"}:
                return dealt, taken
        return None

    def has_dice(self, part: Formula) -> bool:
        return has_dice(part, self.names_after(0, 0, False))


def damage_of(rules: Ruleset, attacker: Sheet, weapon: str, target: Sheet) -> Damage:
    return _damage_of(rules, attacker, weapon, _protection(rules, target))


@cached_for_records
def _protection(rules: Ruleset, target: Sheet) -> Protection:
    return Protection(formula_for(rules, target, target.armour), tuple(target.resists.items()))


@cached_for_records
def _damage_of(rules: Ruleset, attacker: Sheet, name: str, target: Protection) -> Damage:
    weapon = weapons(rules, attacker)[name]
    own = formula_for(rules, attacker, weapon.damage)
    return Damage(
        formula_for(rules, attacker, rules.hits.damage, RESULTS),
        dict(target.resists).get(weapon.damage_type or ""),
        own,
        _with_dice_times(own, rules.hits.critical_dice),
        target.armour,
        _yes_or_no(formula_for(rules, attacker, rules.hits.critical, ("margin", "natural"))),
    )


def _with_dice_times(formula: Formula, times: int) -> Formula:
    if times == 1:
        return formula
    if isinstance(formula, Dice) and abs(formula.keep) == formula.count:
        count = formula.count * times
        return replace(formula, count=count, keep=count, text=f"{count}{formula.text.lstrip('0123456789')}")
    if isinstance(formula, Dice) or (isinstance(formula, Call) and formula.operator == "pool"):
        return Call("()", (Call("+", (formula, _with_dice_times(formula, times - 1))),))
    if isinstance(formula, Call):
        return Call(formula.operator, tuple(_with_dice_times(each, times) for each in formula.operands))
    return formula


def _yes_or_no(formula: Formula) -> Formula:
    if isinstance(formula, Number):
        return Number(int(formula.value > 0))
    is_comparison = isinstance(formula, Call) and formula.operator[0] in "<=>"
    return formula if is_comparison else Call(">", (formula, Number(0)))


def _scaled(formula: Formula, operator: str, by: int) -> Formula:
    return Call(operator, (Call("()", (formula,)) if isinstance(formula, Call) else formula, Number(by)))


def share_of(formula: Formula, share: str | None) -> Formula:
    """`share` is half, none or double."""
    if share is None:
        return formula
    return (
        _scaled(formula, "/", 2) if share == "half" else _scaled(formula, "*", 2 if share == "double" else 0)
    )


def within_limits(amount: int) -> int:
    return max(0, min(MAX_HEALTH, amount))
