"""The chance of each result of a formula: exact, or sampled where that would take too long."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache, partial, reduce
from math import comb
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from battlemat_core.dice import MAX_POOL, Chances, Die
from battlemat_core.formulas.tree import (
    OPERATORS,
    Dice,
    Formula,
    Name,
    Names,
    Number,
    Table,
    has_dice,
    names_in,
)

# Work is counted in pairs of values. This much takes a few frames.
MOST_WORK = 6_000_000
LEAST_WORK = 1500  # one call of numpy takes as long as so many pairs
SAMPLES = 10_000
Values = NDArray[np.int64]


class Spread(NamedTuple):
    values: Values
    chances: Chances
    is_exact: bool = True

    @property
    def mean(self) -> float:
        return float(self.values @ self.chances)

    def as_dict(self) -> dict[int, float]:
        return dict(zip(self.values.tolist(), self.chances.tolist(), strict=True))


def spread_of(formula: Formula, die: Die, names: Names | None = None) -> Spread:
    return _spread_of(formula, die, tuple((names or {}).items()))


@lru_cache(maxsize=256)
def _spread_of(formula: Formula, die: Die, names: tuple[tuple[str, Formula], ...]) -> Spread:
    try:
        return _Counter(die).with_names(formula, dict(names))
    except _TooMuchWork:
        values = _Sampler(die, dict(names)).sample(formula)
        return _gathered(values, np.full(SAMPLES, 1 / SAMPLES))._replace(is_exact=False)


def _gathered(values: Values, chances: Chances) -> Spread:
    """Each value once, in order, and none that cannot happen."""
    low = values.min()
    if values.max() - low < 4 * len(values) + LEAST_WORK:
        sums = np.bincount(values - low, chances)
        distinct = np.arange(len(sums)) + low
    else:
        distinct, places = np.unique(values, return_inverse=True)
        sums = np.bincount(places, chances)
    return Spread(distinct[sums > 0], np.asarray(sums[sums > 0], dtype=np.float64))


def _from(low: int, chances: Chances) -> Spread:
    return _gathered(np.arange(len(chances)) + low, chances)


def _span(spread: Spread) -> int:
    return int(spread.values.max() - spread.values.min()) + 1


class _TooMuchWork(Exception):
    pass


class _Counter:
    def __init__(self, die: Die) -> None:
        self._die, self._work = die, 0

    def _spend(self, work: int) -> None:
        self._work += max(work, LEAST_WORK)
        if self._work > MOST_WORK:
            raise _TooMuchWork

    def with_names(self, formula: Formula, names: Names) -> Spread:
        """A name that is rolled and used twice makes two parts depend, so its values are taken one by one."""
        uses = Counter(_uses(formula, names, set()))
        shared = [key for key, count in uses.items() if count > 1 and has_dice(names[key], names)]
        if not shared:
            return self._count(formula, names)
        key = min(shared, key=lambda key: len(_uses(names[key], names, set())))
        own = self._count(names[key], names)
        cases = [self.with_names(formula, {**names, key: Number(value)}) for value in own.values.tolist()]
        return self._mixed(own.chances, cases)

    def _mixed(self, weights: Chances, cases: Sequence[Spread]) -> Spread:
        self._spend(sum(len(each.values) for each in cases))
        chances = [weight * each.chances for weight, each in zip(weights, cases, strict=True)]
        return _gathered(np.concatenate([each.values for each in cases]), np.concatenate(chances))

    def _count(self, formula: Formula, names: Names) -> Spread:
        match formula:
            case Number(value=value):
                return Spread(np.array([value]), np.ones(1))
            case Name(key=key):
                return self._count(names[key], names)
            case Table(values=values, chances=chances):
                return Spread(np.array(values), np.array(chances))
            case Dice():
                return self._summed(formula) if abs(formula.keep) == formula.count else self._kept(formula)
        first, *others = (self._count(each, names) for each in formula.operands)
        if formula.operator == "pool":
            sizes = _gathered(first.values.clip(0, MAX_POOL), first.chances)
            return self._mixed(sizes.chances, [self._pool(size) for size in sizes.values.tolist()])
        if formula.operator == "minus":
            return Spread(-first.values[::-1], first.chances[::-1])
        return reduce(partial(self._combined, formula.operator), others, first)

    def _combined(self, operator: str, first: Spread, other: Spread) -> Spread:
        if operator == "+" and (pairs := _span(first) * _span(other)) < 16 * len(first.values) * len(
            other.values
        ):
            self._spend(pairs // 20 + _span(first) + _span(other))
            ours, theirs = (
                np.bincount(each.values - each.values.min(), each.chances) for each in (first, other)
            )
            return _from(
                first.values.min() + other.values.min(), np.convolve(ours, theirs).astype(np.float64)
            )
        self._spend(4 * len(first.values) * len(other.values))
        results = OPERATORS[operator](first.values[:, None], other.values[None, :])
        return _gathered(results.ravel(), np.outer(first.chances, other.chances).ravel())

    def _pool(self, size: int) -> Spread:
        chances = self._die.chances(size)
        self._spend(len(chances))
        return _from(0, chances)

    def _summed(self, dice: Dice) -> Spread:
        self._spend((dice.count * dice.sides) ** 2 // 20 + dice.count * LEAST_WORK // 4)
        one = np.full(dice.sides, 1 / dice.sides)
        return _from(dice.count, reduce(np.convolve, [one] * dice.count, np.ones(1)))

    def _kept(self, dice: Dice) -> Spread:
        """From the highest face down: of the dice that show no more than this face, how many show it?"""
        kept, sides = abs(dice.keep), dice.sides
        self._spend(sides * kept * (kept + 3) * (LEAST_WORK + kept * sides) // 4)
        # By how many dice have been kept, the chance of each sum of those.
        sums = np.zeros((kept + 1, kept * sides + 1))
        sums[0, 0] = 1
        for face in range(sides, 0, -1):
            before, sums = sums, np.vstack([np.zeros_like(sums[:-1]), sums[-1:]])
            for have in range(kept):
                left, wanted = dice.count - have, kept - have
                shares = [
                    comb(left, n) * (1 / face) ** n * (1 - 1 / face) ** (left - n) for n in range(left + 1)
                ]
                for taken, share in enumerate([*shares[:wanted], sum(shares[wanted:])]):
                    sums[have + taken, taken * face :] += share * before[have, : sums.shape[1] - taken * face]
        return _from(kept, sums[kept, kept:][:: 1 if dice.keep > 0 else -1])


def _uses(formula: Formula, names: Names, opened: set[str]) -> list[str]:
    """The names that it uses, and those that they use. Each name's own formula is looked into once."""
    uses = names_in(formula)
    for key in dict.fromkeys(uses):
        if key not in opened:
            opened.add(key)
            uses += _uses(names[key], names, opened)
    return uses


class _Sampler:
    def __init__(self, die: Die, names: Names) -> None:
        self._die, self._names = die, names
        self._random = np.random.default_rng(0)  # so that odds on the screen hold still
        self._sampled: dict[str, Values] = {}

    def sample(self, formula: Formula) -> Values:
        match formula:
            case Number(value=value):
                return np.full(SAMPLES, value)
            case Name(key=key):
                if key not in self._sampled:
                    self._sampled[key] = self.sample(self._names[key])
                return self._sampled[key]
            case Table(values=values, chances=chances):
                return self._drawn(np.array(values), np.array(chances), SAMPLES)
            case Dice(count=count, sides=sides, keep=keep):
                faces = self._random.integers(1, sides + 1, (SAMPLES, count), dtype=np.int16)
                if abs(keep) < count:
                    faces.sort(axis=1, kind="stable")
                    faces = faces[:, -keep:] if keep > 0 else faces[:, :-keep]
                return np.asarray(faces.sum(axis=1, dtype=np.int64))
        first, *others = map(self.sample, formula.operands)
        if formula.operator == "pool":
            return self._pools(first.clip(0, MAX_POOL))
        if others:
            return reduce(OPERATORS[formula.operator], others, first)
        return -first if formula.operator == "minus" else first

    def _pools(self, sizes: Values) -> Values:
        successes = np.zeros(SAMPLES, dtype=np.int64)
        for size, count in Counter(sizes.tolist()).items():
            chances = self._die.chances(size)
            successes[sizes == size] = self._drawn(np.arange(len(chances)), chances, count)
        return successes

    def _drawn(self, values: Values, chances: Chances, count: int) -> Values:
        return self._random.choice(values, count, p=chances / chances.sum())
