"""A formula once it is read, and what its operators do."""

from collections.abc import Callable, Iterator, Mapping
from typing import Any

from msgspec import Struct

LARGEST = 10**9  # a product stops here, so that no result outgrows a 64-bit number


class Number(Struct, frozen=True):
    value: int
    name: str = ""  # of the rating that it stands for


class Name(Struct, frozen=True):
    key: str


class Dice(Struct, frozen=True):
    count: int
    sides: int
    keep: int  # so many of the highest; if negative, of the lowest
    text: str  # as it was typed


class Table(Struct, frozen=True):
    """Values with known chances, such as an attack's margins. It is never typed, nor rolled."""

    values: tuple[int, ...]
    chances: tuple[float, ...]


class Call(Struct, frozen=True):
    operator: str  # a key of `OPERATORS`, or `pool`, or `()` for brackets, or `minus` before one operand
    operands: tuple["Formula", ...]


Formula = Number | Name | Dice | Table | Call
# What each name stands for. A name has one value, however often it is used.
Names = Mapping[str, Formula]


def _least(a: Any, b: Any) -> Any:
    return (a + b - abs(a - b)) // 2


def _most(a: Any, b: Any) -> Any:
    return (a + b + abs(a - b)) // 2


# Each takes whole numbers and numpy's arrays alike, so that rolls and odds cannot differ.
OPERATORS: dict[str, Callable[[Any, Any], Any]] = {
    "+": lambda a, b: a + b,
    "-": lambda a, b: a - b,
    "*": lambda a, b: _limited(_limited(a) * _limited(b)),
    "/": lambda a, b: a // (b + (b == 0)) * (b != 0),
    ">=": lambda a, b: (a >= b) * 1,
    ">": lambda a, b: (a > b) * 1,
    "<=": lambda a, b: (a <= b) * 1,
    "<": lambda a, b: (a < b) * 1,
    "=": lambda a, b: (a == b) * 1,
    "min": _least,
    "max": _most,
}


def _limited(value: Any) -> Any:
    return _most(-LARGEST, _least(LARGEST, value))


def parts_of(formula: Formula) -> Iterator[Formula]:
    yield formula
    for operand in formula.operands if isinstance(formula, Call) else ():
        yield from parts_of(operand)


def names_in(formula: Formula) -> list[str]:
    """Each as often as it is used."""
    return [part.key for part in parts_of(formula) if isinstance(part, Name)]


def has_dice(formula: Formula, names: Names) -> bool:
    return any(
        isinstance(part, Dice | Table)
        or (isinstance(part, Call) and part.operator == "pool")
        or (isinstance(part, Name) and has_dice(names[part.key], names))
        for part in parts_of(formula)
    )


def with_ratings(formula: Formula, rating: Callable[[str], int | None]) -> Formula:
    """With a number in place of each name for which `rating` has one."""
    if isinstance(formula, Call):
        return Call(formula.operator, tuple(with_ratings(each, rating) for each in formula.operands))
    if isinstance(formula, Name) and (value := rating(formula.key)) is not None:
        return Number(value, formula.key)
    return formula
