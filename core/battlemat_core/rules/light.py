"""Where light falls. Whatever stops sight stops it."""

import math
from collections.abc import Iterable, Sequence
from functools import cached_property, lru_cache
from typing import NamedTuple

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from battlemat_core import masks
from battlemat_core.geometry import HAIR, Point
from battlemat_core.model.light import BRIGHTNESSES, Brightness, Light
from battlemat_core.model.objects import MapObject
from battlemat_core.model.tables import differing
from battlemat_core.model.values import Record
from battlemat_core.recent import Recent
from battlemat_core.rules.gaze import Gaze, gaze_from, towards_each
from battlemat_core.rules.heights import Relief
from battlemat_core.rules.walls import Walls

KEPT = 6
MARGIN = 3  # metres beyond a light's square, within which a wall may change what of a pillar it shows


class Source(NamedTuple):
    at: Point
    height: float
    light: Light


class Glow(Record, frozen=True, cache_hash=True):
    light: Light
    ground: Gaze  # out to the light's reach
    objects: tuple[Gaze, ...] = ()  # the pillars and the like that it falls on


def shortened(radius: float, altitude: float) -> float:
    """What is left of it along the ground, so far above or below its middle."""
    return math.sqrt(max(0, radius**2 - altitude**2)) if altitude else radius


def glow_of(walls: Walls, source: Source) -> Glow:
    at, reach, walls = source.at, source.light.reach + HAIR, walls.above(source.height)
    objects = tuple(Gaze(at, each.tobytes(), reach) for each in walls.objects_seen(at, reach))
    return Glow(source.light, gaze_from(walls, at, reach), objects)


def up_to(height: float, glows: Sequence[Glow], walls: Walls) -> list[Glow]:
    """For one who stands so high, light passes over lower walls, as sight does."""
    if not height or walls.above(height) is walls:
        return list(glows)
    return [*glows, *(glow_of(walls, Source(each.ground.at, height, each.light)) for each in glows)]


@lru_cache(maxsize=1024)
def _lit_shape(ground: Gaze) -> BaseGeometry:
    """A little smaller, so that it does not touch what is seen on the far side of a wall."""
    disc = shapely.Point(ground.at).buffer((ground.range or 0) * 1.02 + 1e-3, quad_segs=6)
    return (shapely.make_valid(ground.polygon, method="structure") & disc).buffer(-1e-3, quad_segs=1)


def falls_in_sight(glow: Glow, gazes: Iterable[Gaze]) -> bool:
    return any(_meets(glow, each) for each in gazes)


@lru_cache(maxsize=8192)
def _meets(glow: Glow, gaze: Gaze) -> bool:
    is_near = math.dist(gaze.at, glow.ground.at) <= glow.light.reach + (gaze.range or math.inf)
    return is_near and gaze.polygon.intersects(_lit_shape(glow.ground))


def _box_round(points: Sequence[Point]) -> BaseGeometry:
    return shapely.box(*shapely.MultiPoint(points).bounds)


class Lamps:
    """The lights that stand on a level. Each is worked out when it is first wanted."""

    def __init__(
        self, shining: tuple[MapObject, ...], walls: Walls, relief: Relief, like: "Lamps | None"
    ) -> None:
        """Of `like`, all is kept that no change has come near."""
        self.shining, self.walls, self.relief = shining, walls, relief
        if like is not None and like.relief is relief and like.shining == shining:
            self._sources: list[Source] = like._sources
            self._tree: shapely.STRtree = like._tree
            self._glows: list[Glow | None] = list(like._glows)
        else:
            self._sources = sorted(
                (
                    Source(each.at, relief.at(each.at), each.light)
                    for each in shining
                    if each.light and each.light.reach
                ),
                key=lambda source: (source.at, repr(source.light)),
            )
            x, y, reach = np.reshape([(*each.at, each.light.reach) for each in self._sources], (-1, 3)).T
            self._tree = shapely.STRtree(np.asarray(shapely.box(x - reach, y - reach, x + reach, y + reach)))
            known = dict(zip(like._sources, like._glows, strict=True)) if like is not None else {}
            self._glows = [known.get(source) for source in self._sources]
        if like is not None and like.walls is not walls:
            ids, tables = differing(like.walls.walls, walls.walls), (like.walls.walls, walls.walls)
            changed = [_box_round(table[id].points) for id in ids for table in tables if id in table]
            for index in self._tree.query(np.array(changed, np.object_), "dwithin", MARGIN)[1].tolist():
                self._glows[index] = None

    def _glow(self, index: int) -> Glow:
        if (glow := self._glows[index]) is None:
            self._glows[index] = glow = glow_of(self.walls, self._sources[index])
        return glow

    @cached_property
    def all(self) -> tuple[Glow, ...]:
        return tuple(glow or self._glow(index) for index, glow in enumerate(self._glows))

    def near(self, shapes: Sequence[BaseGeometry]) -> list[Glow]:
        """Those that could reach any of these."""
        found = (
            self._tree.query(np.array(shapes, np.object_), "intersects")[1]
            if self._sources
            else np.empty(0, np.intp)
        )
        return [self._glow(index) for index in np.unique(found).tolist()]


_recent = Recent[tuple[object, Lamps]](KEPT)


def lamps_of(place: object, shining: tuple[MapObject, ...], walls: Walls, relief: Relief) -> Lamps:
    """`place` only helps to find the lamps that are most like these."""
    for entry in _recent:
        if entry[1].shining is shining and entry[1].walls is walls and entry[1].relief is relief:
            return _recent.keep(entry)[1]
    like = next((each for key, each in _recent if key == place), None)
    return _recent.keep((place, Lamps(shining, walls, relief, like)))[1]


def reaches(
    gaze: Gaze, radius: float, centres: masks.Ring, widths: masks.Ring, altitude: float
) -> masks.Bits:
    """Whether any of each creature's positions is within a gaze, and within a radius of its middle."""
    if radius <= 0 or radius < altitude:
        return np.zeros(len(centres), np.bool_)
    cut = Gaze(gaze.at, gaze.corners, shortened(radius, altitude) + HAIR)
    is_reached = cut.holds(centres)
    return (
        is_reached | cut.holds(towards_each(centres, widths, gaze.at)) if (widths > 1).any() else is_reached
    )


def brightness(
    own: Brightness, glows: Iterable[Glow], at: Point, width: int = 1, altitude: float = 0
) -> Brightness:
    """The best of a level's `own` light and of each that reaches there."""
    best, there = (
        BRIGHTNESSES.index(own),
        (np.array([at], np.float64), np.array([width], np.float64), altitude),
    )
    for glow in glows:
        for grade, radius in ((2, glow.light.bright), (1, glow.light.dim)):
            if best < grade and reaches(glow.ground, radius, *there)[0]:
                best = grade
    return BRIGHTNESSES[best]


def with_dark_sight(light: Brightness) -> Brightness:
    return BRIGHTNESSES[min(2, BRIGHTNESSES.index(light) + 1)]
