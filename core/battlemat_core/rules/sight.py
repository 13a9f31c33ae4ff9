"""What the fog lets the players see. Ground seen before is stored; what is seen now is derived."""

import math
from collections.abc import Iterable, Sequence
from functools import lru_cache

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from battlemat_core import masks
from battlemat_core.geometry import Point
from battlemat_core.model.level import Level
from battlemat_core.model.values import Record
from battlemat_core.rules.walls import BASE, UNLIMITED, Walls

# Further off than this, ground is seen but not remembered: open country would be remembered for miles.
MEMORY_RANGE = 100


class Gaze(Record, frozen=True):
    """What one creature sees: a polygon, cut to a circle if sight has a range."""

    at: Point
    corners: bytes  # float64 pairs, kept as bytes so that two gazes compare as values
    range: float | None

    @property
    def outline(self) -> masks.Ring:
        return np.frombuffer(self.corners).reshape(-1, 2)

    def holds(self, points: masks.Ring) -> masks.Bits:
        inside = np.asarray(shapely.contains_xy(_polygon(self.corners), points))
        inside &= np.hypot(*(points - self.at).T) <= (self.range or math.inf)
        return inside


@lru_cache(maxsize=64)
def _polygon(corners: bytes) -> BaseGeometry:
    polygon = shapely.Polygon(np.frombuffer(corners).reshape(-1, 2))
    shapely.prepare(polygon)
    return polygon


def gaze_from(walls: Walls, at: Point, range: float | None) -> Gaze:
    return Gaze(at, np.ascontiguousarray(walls.view(at, range or UNLIMITED).outline).tobytes(), range)


class Fog(Record, frozen=True):
    by_sight: bool
    tiles: dict[str, bytes]  # revealed by hand, or seen before
    gazes: tuple[Gaze, ...] = ()
    objects: tuple[Gaze, ...] = ()  # the pillars and statues that stop those gazes; nobody inside is seen

    @property
    def lit(self) -> tuple[Gaze, ...]:
        return (*self.gazes, *self.objects)

    def shows(self, points: Sequence[Point] | masks.Ring) -> masks.Bits:
        """Whether a creature would be seen at each point."""
        array, seen = np.array(points, dtype=np.float64).reshape(-1, 2), np.zeros(len(points), np.bool_)
        if not self.by_sight:
            return masks.has_each(self.tiles, array)
        for gaze in self.gazes:
            seen |= gaze.holds(array)
        return seen

    def knows(self, point: Point) -> bool:
        """Whether the players know the ground there."""
        return masks.has(self.tiles, point) or (self.by_sight and bool(self.shows([point])[0]))


def sight_from(eyes: Iterable[Point], walls: Walls, level: Level) -> Fog:
    points, range = sorted(set(eyes)), level.sight_range
    outlines = {each.tobytes(): each[0] for at in points for each in walls.objects_seen(at, range)}
    objects = tuple(Gaze((float(x), float(y)), corners, None) for corners, (x, y) in outlines.items())
    return Fog(True, level.explored, tuple(gaze_from(walls, at, range) for at in points), objects)


def fog_of(level: Level, walls: Walls, eyes: Iterable[Point]) -> Fog | None:
    if level.fog == "sight":
        return sight_from(eyes, walls, level)
    return Fog(False, level.revealed) if level.fog == "hand" else None


def seen_among(fog: Fog, walls: Walls, centres: masks.Ring, widths: masks.Ring) -> masks.Bits:
    """One is seen if its middle is, or, by sight, any part of it that no wall cuts off from its middle."""
    if not fog.by_sight:
        return fog.shows(centres)
    seen = np.zeros(len(centres), np.bool_)
    if not (fog.gazes and len(centres)):
        return seen
    # Most of a crowd is nowhere near what is seen.
    corners, half = np.concatenate([gaze.outline for gaze in fog.gazes]), widths[:, None] / 2
    is_near = (centres + half >= corners.min(axis=0)) & (centres - half <= corners.max(axis=0))
    near = np.flatnonzero(is_near.all(axis=1))
    seen[near] = fog.shows(centres[near])
    for gaze in fog.gazes:
        near = near[~seen[near]]
        radii, away = widths[near] * BASE, np.hypot(*(centres[near] - gaze.at).T)
        is_touched = (
            shapely.distance(_polygon(gaze.corners), np.asarray(shapely.points(centres[near]))) <= radii
        )
        for index in near[is_touched & (away - radii <= (gaze.range or math.inf))].tolist():
            x, y = centres[index].tolist()
            seen[index] = walls.glimpse(gaze.at, (x, y), float(widths[index]), gaze.range) is not None
    return seen


def remembered(tiles: dict[str, bytes], gazes: Iterable[Gaze]) -> dict[str, bytes]:
    stencil = None
    # A party mostly looks at the same ground, so one stencil serves for as long as the next gaze fits on it.
    for gaze, bounds, circle in sorted(map(_to_remember, gazes), key=lambda each: -_girth(each[1])):
        if stencil is None or not stencil.covers(bounds):
            tiles = stencil.onto(tiles) if stencil else tiles
            stencil = masks.Stencil(bounds)
        stencil.fill([gaze.outline], circle)
    return stencil.onto(tiles) if stencil else tiles


def _to_remember(gaze: Gaze) -> tuple[Gaze, masks.Bounds, tuple[Point, float] | None]:
    """With its bounds, and the circle to cut it to if it goes beyond that."""
    reach, corners = min(gaze.range or MEMORY_RANGE, MEMORY_RANGE), gaze.outline - gaze.at
    left, top = np.maximum(corners.min(axis=0), -reach) + gaze.at
    right, bottom = np.minimum(corners.max(axis=0), reach) + gaze.at
    return gaze, (left, top, right, bottom), (gaze.at, reach) if np.hypot(*corners.T).max() > reach else None


def _girth(bounds: masks.Bounds) -> float:
    return bounds[2] - bounds[0] + bounds[3] - bounds[1]
