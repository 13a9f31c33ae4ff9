"""Formulas against icepool, against their own rolls, and against garbage."""

import operator
from collections import Counter
from random import Random

import icepool
import pytest

from battlemat_core.dice import Die
from battlemat_core.formulas.chances import spread_of
from battlemat_core.formulas.reading import checked, read
from battlemat_core.formulas.rolling import Roller, to_be_rolled
from battlemat_core.refusal import Refusal

DIE = Die((-1, 0, 0, 1, 1, 2))
SIGNS = {
    "+": operator.add, "-": operator.sub, "*": operator.mul, "/": lambda a, b: a // b if b else 0,
    ">=": operator.ge, ">": operator.gt, "<=": operator.le, "<": operator.lt, "=": operator.eq,
}  # fmt: skip


def pool(size):
    return (max(0, size) @ icepool.Die(DIE.faces)).map(lambda total: max(0, total))


def generated(random, depth):
    """A text, and icepool's die for it once `x` has a value."""
    kind = random.choice(
        ["number", "dice", "keep", "x", "K"] + ["sign", "sign", "call", "minus", "pool"] * depth
    )
    count, sides = random.randint(1, 4), random.randint(2, 6)
    if kind == "number":
        return str(sides), lambda x: icepool.Die([sides])
    if kind == "x":
        return "x", lambda x: icepool.Die([x])
    if kind == "K":
        return f"{count}К", lambda x: pool(count)
    if kind == "dice":
        return f"{count}{random.choice('dDкд')}{sides}", lambda x: count @ icepool.d(sides)
    if kind == "keep":
        kept, end = random.randint(1, count), random.choice(["highest", "lowest"])
        return f"{count}d{sides}k{end[0]}{kept}", lambda x: getattr(icepool.d(sides), end)(count, kept)
    (left, first), (right, second) = (generated(random, depth - 1) for _ in range(2))
    if kind == "minus":
        return f"-({left})", lambda x: -first(x)
    if kind == "pool":
        return f"pool(min({left}, 6))", lambda x: first(x).map(lambda size: pool(min(size, 6)))
    name = random.choice(list(SIGNS) if kind == "sign" else ["min", "max"])
    work = (SIGNS | {"min": min, "max": max})[name]
    text = f"({left}) {name} ({right} + x - x)" if kind == "sign" else f"{name}({left}, {right})"
    if name in ("+", "-", "*", "/"):
        text = f"({text})"
    elif kind == "sign":
        text = f"({text}) * 1"
    return text, lambda x: icepool.map(lambda a, b: int(work(a, b)), first(x), second(x))


@pytest.mark.parametrize("seed", range(6))
def test_chances_match_icepool(seed):
    random = Random(seed)
    for _ in range(25):
        text, die = generated(random, 2)
        expected, spread = icepool.d(3).map(die), spread_of(read(text), DIE, {"x": read("d3")})
        chances = {value: float(expected.probability(value)) for value in expected.outcomes()}
        assert spread.is_exact
        assert spread.as_dict() == pytest.approx({key: each for key, each in chances.items() if each}), text


@pytest.mark.parametrize("seed", range(8))
def test_rolls_match_the_chances(seed):
    random, names, rolls = Random(seed), {"x": read("d3")}, 4000
    formula = read(generated(random, 2)[0])
    rolled = Counter(Roller(DIE, random.random(), names).roll(formula)[0] for _ in range(rolls))
    chances = spread_of(formula, DIE, names).as_dict()
    assert rolled.keys() <= chances.keys()
    for value, chance in chances.items():
        assert abs(rolled[value] - rolls * chance) <= 4.5 * abs(rolls * chance * (1 - chance)) ** 0.5 + 2


@pytest.mark.parametrize(
    ("text", "mean"),
    [("2 + 3 * 4", 14), ("7 / 2", 3), ("-7 / 2", -4), ("10 − 2 − 3", 5), ("2 × 3 ≥ 6", 1),
     ("max(1; 5; 3)", 5), (" 2D6+1 ", 8), ("2d20kh", 13.825), ("pool(-3)", 0), ("0d6", 0)],
)  # fmt: skip
def test_formulas_as_people_type_them(text, mean):
    assert spread_of(read(text), DIE).mean == pytest.approx(mean)


@pytest.mark.parametrize(
    ("text", "mean"), [("200d1000", 100_100), ("100d100kh50", 3762.6), ("pool(d100) + 99d1000", 49574.8)]
)
def test_what_would_take_too_long_is_sampled(text, mean):
    spread = spread_of(read(text), DIE)
    assert not spread.is_exact
    assert spread.mean == pytest.approx(mean, rel=0.003)


@pytest.mark.parametrize(
    ("text", "case", "found"),
    [("2d6 +", "end", None), ("", "end", None), ("(1 + 2", "bracket", None), ("1 + 2)", "misplaced", ")"),
     ("2 d6", "misplaced", "d6"), ("1.5", "start", "1.5"), ("1 < 2 < 3", "misplaced", "<"),
     ("2d", "start", "2d"), ("d0", "sides", "d0"),
     ("201d6", "dice", None), ("150d6 + 51К", "dice", None), ("pool(100 * 3)", "dice", None),
     ("2d6kh3", "keep", "2d6kh3"), ("d6 / (1 - 1)", "zero", None), ("1+" * 100 + "1", "long", None),
     ("strenght", "name", "strenght"), ("__import__('os')", "misplaced", "("), ("100001", "large", "100001")],
)  # fmt: skip
def test_a_fault_is_named(text, case, found):
    with pytest.raises(Refusal) as caught:
        checked(text, ["strength"])
    assert (caught.value.case, caught.value.facts.get("found")) == (f"formula_{case}", found)


def test_garbage_is_refused_or_works():
    random, outcomes = Random(3), Counter()
    pieces = [
        *"()()+-*/<>=,. dkК019x²٣\0\n",
        "pool(",
        "min(",
        "kh",
        "d6",
        "99999",
        "99999*",
        "200",
        "-" * 90,
        "(" * 95,
    ]
    for _ in range(6000):
        text = "".join(random.choices(pieces, k=random.choice([1, 2, 3, 4, 6, 40])))
        try:
            formula = checked(text, ["x"])
        except Refusal:
            outcomes["refused"] += 1
            continue
        names = {"x": read("d2")}
        spread = spread_of(formula, DIE, names)
        assert spread.chances.sum() == pytest.approx(1)
        assert not spread.is_exact or Roller(DIE, random.random(), names).roll(formula)[0] in spread.values
        outcomes["worked"] += 1
    assert min(outcomes.values()) > 100


@pytest.mark.parametrize(
    "text", ["(" * 99 + "1" + ")" * 99, "-" * 199 + "1", "99999*" * 32 + "d6", "pool(" * 33 + "9" + ")" * 33]
)
def test_the_deepest_formulas_work(text):
    total, _ = Roller(DIE, 1, {}).roll(read(text))
    spread = spread_of(read(text), DIE)
    assert spread.values.min() <= total <= spread.values.max()


@pytest.mark.parametrize(
    ("text", "asked"),
    [("d8 + x", "d8"), ("x + d8 - 0", "d8"), ("d8 + 2", "d8+2"), ("x - d8", "0-d8"), ("d8 * x", "d8*0")],
)
def test_the_table_is_not_asked_to_add_nothing(text, asked):
    assert "".join(piece.text for piece in to_be_rolled(read(text), {"x": read(0)})) == asked
