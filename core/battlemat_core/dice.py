"""A pool of like dice: rolling it, and the exact chances of each number of successes."""

from functools import lru_cache
from random import Random
from typing import Annotated

import numpy as np
from msgspec import Meta, Struct
from numpy.typing import NDArray

MAX_POOL = 200
# A die that adds another has no last outcome; chains less likely than this are left out.
NEGLIGIBLE = 1e-16

Chances = NDArray[np.float64]


class Roll(Struct, frozen=True, omit_defaults=True):
    dice: int
    successes: int
    faces: tuple[int, ...] | None = None  # None for real dice, of which only the successes are told
    good: tuple[int, ...] = ()  # the faces that counted, kept because the ruleset may change
    adds: bool = False  # one die was rolled, `dice` was added to it, and `successes` is the total

    @property
    def is_rolled(self) -> bool:
        return self.adds or self.dice > 0


class Die(Struct, frozen=True, forbid_unknown_fields=True):
    faces: Annotated[tuple[Annotated[int, Meta(ge=-20, le=20)], ...], Meta(min_length=2, max_length=20)]
    again: Annotated[tuple[Annotated[int, Meta(ge=1, le=20)], ...], Meta(max_length=10)] = ()
    adds: bool = False  # one die is rolled, and what would be a number of dice is added to it

    def roll(self, dice: int, random: Random, edge: int = 0) -> Roll:
        """With an `edge` of 1 or -1, a die that adds is rolled twice, for the higher or the lower face."""
        if self.adds:
            rolled = sorted(
                (random.randint(1, len(self.faces)) for _ in range(1 + abs(edge))), reverse=edge > 0
            )
            return Roll(dice, max(0, self.faces[rolled[0] - 1] + dice), tuple(rolled), (rolled[0],), True)
        faces, left, sides = list[int](), dice, range(1, len(self.faces) + 1)
        while left:
            faces += (rolled := random.choices(sides, k=left))
            left = sum(map(rolled.count, set(self.again)))
        faces.sort(reverse=True)
        good = [face for face in sides if self.faces[face - 1] > 0 and face in faces]
        return Roll(dice, max(0, sum([self.faces[face - 1] for face in faces])), tuple(faces), tuple(good))

    def can_roll(self, dice: int, successes: int) -> bool:
        if self.adds:
            return any(max(0, face + dice) == successes for face in self.faces)
        endless = dice > 0 and any(self.faces[face - 1] for face in self.again)
        return endless or successes <= dice * max(0, *self.faces)

    def natural(self, roll: Roll) -> int:
        """The face that a die that adds has shown. It is 0 for a pool."""
        if not roll.adds:
            return 0
        faces = (
            face for face, worth in enumerate(self.faces, 1) if max(0, worth + roll.dice) == roll.successes
        )
        return roll.good[0] if roll.good else next(faces, 0)

    def naturals(self, edge: int) -> list[float]:
        """The chance of each face, from 1 up."""
        sides = len(self.faces)
        return [(1 + edge * (2 * face - 1 - sides) / sides) / sides for face in range(1, sides + 1)]

    def chances(self, dice: int) -> Chances:
        """The chance of 0, 1, 2... successes."""
        if self.adds:
            return np.bincount([max(0, face + dice) for face in self.faces]) / len(self.faces)
        chances, below = _pool_chances(self, dice), -dice * self.lowest
        return np.append(chances[: below + 1].sum(), chances[below + 1 :]) if below else chances

    @property
    def lowest(self) -> int:
        """What one die can take away at most. A face that adds another die is never negative."""
        return min(0, *self.faces)


@lru_cache(maxsize=512)
def _pool_chances(die: Die, dice: int) -> Chances:
    """From the lowest total up, which may be below 0."""
    if dice == 0:
        return np.ones(1)
    if dice == 1:
        return _die_chances(die)
    chances = np.convolve(_pool_chances(die, dice // 2), _pool_chances(die, dice - dice // 2))
    if die.again:
        chances = chances[: np.flatnonzero(chances > NEGLIGIBLE)[-1] + 1]
    return chances.astype(np.float64)


def _die_chances(die: Die) -> Chances:
    stops, goes_on = np.zeros((2, max(0, *die.faces) - die.lowest + 1))
    for face, successes in enumerate(die.faces, 1):
        if face in die.again:
            goes_on[successes] += 1 / len(die.faces)
        else:
            stops[successes - die.lowest] += 1 / len(die.faces)
    total, chain = stops, stops
    while (chain := np.convolve(chain, goes_on)).sum() > NEGLIGIBLE:
        total = np.pad(total, (0, len(chain) - len(total))) + chain
    return np.asarray(total, dtype=np.float64)
