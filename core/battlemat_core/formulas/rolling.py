"""Rolling a formula, and keeping the sum so that the log can show it."""

from functools import reduce
from itertools import count
from random import Random
from typing import Literal

from msgspec import Struct

from battlemat_core.dice import MAX_POOL, Die
from battlemat_core.formulas.tree import OPERATORS, Call, Dice, Formula, Name, Names, Number, has_dice


class Piece(Struct, frozen=True, omit_defaults=True):
    """One piece of a sum as it is written out: `weapon 3`, `+`, `2d6`, or the faces that came up."""

    kind: Literal["text", "function", "name", "faces", "pool"]
    text: str = ""
    value: int | None = None
    faces: tuple[int, ...] = ()


Sum = tuple[Piece, ...]


class Roller:
    """Each name is rolled once, whichever of this roller's formulas uses it.

    Each group of dice has its own seed, so it falls as before when an amended roll changes another's size.
    """

    def __init__(self, die: Die, seed: object, names: Names) -> None:
        self._die, self._names = die, names
        self._randoms = (Random(f"{seed} {group}") for group in count())
        self._rolled: dict[str, tuple[int, Sum]] = {}

    def roll(self, formula: Formula) -> tuple[int, Sum]:
        match formula:
            case Number(value=value):
                return value, written(formula, {})
            case Name(key=key):
                return self._named(key)
            case Dice(sides=sides, keep=keep):
                random = next(self._randoms)
                faces = sorted((random.randint(1, sides) for _ in range(formula.count)), reverse=keep > 0)
                total = sum(faces[: abs(keep)])
                return total, (*written(formula, {}), Piece("faces", "", total, tuple(faces)))
        assert isinstance(formula, Call)
        values, sums = zip(*map(self.roll, formula.operands), strict=True)
        pieces = _joined(formula.operator, sums)
        if formula.operator == "pool":
            roll = self._die.roll(max(0, min(MAX_POOL, values[0])), next(self._randoms))
            return roll.successes, (*pieces, Piece("faces", "", roll.successes, roll.faces or ()))
        if len(values) == 1:
            return -values[0] if formula.operator == "minus" else values[0], pieces
        return reduce(OPERATORS[formula.operator], values), pieces

    def _named(self, key: str) -> tuple[int, Sum]:
        if key not in self._rolled:
            self._rolled[key] = self.roll(self._names[key])
        value, pieces = self._rolled[key]
        inner = () if isinstance(self._names[key], Number) else _joined("()", (pieces,))
        return value, (Piece("name", key, value), *inner)


def to_be_rolled(formula: Formula, names: Names) -> Sum:
    """What has no dice in it is worked out, so that `pool(weapon + margin)` reads "5 dice". No 0 is added."""

    def simple(part: Formula) -> Formula:
        if not has_dice(part, names):
            return Number(Roller(Die((0, 1)), 0, names).roll(part)[0])
        if isinstance(part, Name):
            return Call("()", (inner,)) if isinstance(inner := simple(names[part.key]), Call) else inner
        if not isinstance(part, Call):
            return part
        operands = tuple(map(simple, part.operands))
        if part.operator in ("+", "-") and operands[1] == Number(0):
            return operands[0]
        return (
            operands[1]
            if part.operator == "+" and operands[0] == Number(0)
            else Call(part.operator, operands)
        )

    whole = simple(formula)
    return written(whole.operands[0] if isinstance(whole, Call) and whole.operator == "()" else whole, {})


def written(formula: Formula, names: Names) -> Sum:
    """Before any dice are rolled, with what each name stands for."""
    match formula:
        case Number(value=value, name=name):
            return (Piece("name", name, value) if name else Piece("text", str(value)),)
        case Name(key=key):
            if isinstance(meaning := names[key], Number):
                return (Piece("name", key, meaning.value),)
            return Piece("name", key), *_joined("()", (written(meaning, names),))
        case Dice(text=text):
            return (Piece("text", text),)
        case Call(operator="pool", operands=(Number(value=size, name=""),)):
            return (Piece("pool", value=max(0, size)),)
    assert isinstance(formula, Call)
    return _joined(formula.operator, tuple(written(each, names) for each in formula.operands))


def _joined(operator: str, operands: tuple[Sum, ...]) -> Sum:
    if operator == "minus":
        return Piece("text", "-"), *operands[0]
    if operator != "()" and not operator.isalpha():
        return *operands[0], Piece("text", operator), *operands[1]
    listed = [piece for operand in operands for piece in (Piece("text", ","), *operand)][1:]
    return (
        Piece("text", "(") if operator == "()" else Piece("function", operator),
        *listed,
        Piece("text", ")"),
    )
