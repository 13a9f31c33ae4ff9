"""Walls, ground that is hard to cross, and the settings of the fog."""

import math
from functools import lru_cache
from itertools import pairwise
from typing import Annotated, Literal

from msgspec import Meta

from battlemat_core.geometry import Point, WorldPoint, between, offset, shifted, towards
from battlemat_core.model.values import Height, Record

MAX_SEGMENTS = 100_000

WallKind = Literal["wall", "door", "secret", "window", "low"]
Material = Literal["stone", "timber", "rock"]
GroundKind = Literal["difficult", "impassable"]
FogKind = Literal["none", "hand", "sight"]
Chain = Annotated[tuple[WorldPoint, ...], Meta(min_length=2, max_length=MAX_SEGMENTS + 1)]


class Wall(Record, frozen=True, cache_hash=True):
    points: Chain
    kind: WallKind = "wall"
    open: bool = False
    locked: bool = False
    last_seen_open: bool | None = None  # of a door that was worked out of the party's sight
    is_object: bool = False  # a closed chain round a statue or the like, whose inside players see
    material: Material | None = None  # with none, it is a line on paper or a picture, and stone on paint
    health: int | None = None  # of a door that can be broken; at 0 it stands open for good
    height: Height | None = None  # of its top; with none it is endless, or if low 1 m above its ground
    is_slope: bool = False  # the edge of raised ground where that can be walked up

    @property
    def is_closed(self) -> bool:
        return len(self.points) > 3 and self.points[0] == self.points[-1]

    @property
    def is_door(self) -> bool:
        return self.kind in ("door", "secret")

    @property
    def as_players_know_it(self) -> "Wall":
        """A shut secret door is a wall, and nobody can tell a lock by looking."""
        if self.kind != "secret" and not self.locked and self.last_seen_open is None and not self.health:
            return self
        is_open = self.open if self.last_seen_open is None else self.last_seen_open
        if self.kind != "door" and not is_open:
            return Wall(self.points, material=self.material, height=self.height)
        health = 0 if self.health == 0 and self.last_seen_open is None else None
        return Wall(self.points, "door", is_open, material=self.material, health=health, height=self.height)

    def sides(self) -> tuple[Point, ...]:
        """Points just off both faces. If any is in sight, so is the wall."""
        return _sides_of(self.points)

    @property
    def stops_feet(self) -> bool:
        return not (self.is_slope or (self.is_door and self.open))

    @property
    def stops_sight(self) -> bool:
        return (self.is_slope or self.stops_feet) and self.kind not in ("window", "low")


@lru_cache(maxsize=16_384)
def _sides_of(points: tuple[Point, ...]) -> tuple[Point, ...]:
    sides = []
    for a, b in pairwise(points):
        dx, dy = offset(a, towards(a, b, 0.15))
        count = min(50, max(3, math.ceil(math.dist(a, b) * 2)))
        along = (between(a, b, (step + 0.5) / count) for step in range(count))
        sides += [shifted(at, (turn * dy, -turn * dx)) for at in along for turn in (1, -1)]
    return tuple(sides)


class Patch(Record, frozen=True):
    """Patches never overlap: painting one cuts it out of the others."""

    kind: GroundKind
    rings: tuple[tuple[Point, ...], ...]  # its outline, then its holes


class RaisedGround(Record, frozen=True, cache_hash=True):
    """A roof, a cliff or a dais. No two overlap."""

    height: float
    rings: tuple[tuple[Point, ...], ...]  # its outline, then its holes
