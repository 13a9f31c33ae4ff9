"""What the fog lets the players see. Ground seen before is stored; what is seen now is derived."""

import math
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache, reduce
from itertools import compress
from typing import NamedTuple

import numpy as np
import shapely

from battlemat_core import masks
from battlemat_core.geometry import HAIR, Point
from battlemat_core.model.level import Level
from battlemat_core.model.tables import differing
from battlemat_core.model.values import Record
from battlemat_core.rules.gaze import Gaze, gaze_from
from battlemat_core.rules.heights import Relief, relief_of
from battlemat_core.rules.light import Glow, reaches
from battlemat_core.rules.walls import BASE, UNLIMITED, Walls

# Further off than this, ground is seen but not remembered: open country would be remembered for miles.
MEMORY_RANGE = 100
TOGETHER = 300  # metres
# Given some gazes, the lights that fall in them.
Shining = Callable[[Sequence[Gaze]], Iterable[Glow]]


class Eye(NamedTuple):
    at: Point
    height: float = 0
    near: float = 0  # how far it sees where nothing else shines


class Darkness(Record, frozen=True):
    """On a dark level, only what is within one of these is seen."""

    near: tuple[Gaze, ...]  # what heroes make out, see in the dark, or light themselves
    glows: tuple[Gaze, ...]  # of the other lights that fall in their sight

    def lifts(self, centres: masks.Ring, widths: masks.Ring, altitude: float = 0) -> masks.Bits:
        is_lit = np.zeros(len(centres), np.bool_)
        for gaze in (*self.near, *self.glows):
            if is_lit.all():
                break
            is_lit |= reaches(gaze, gaze.range or 0, centres, widths, altitude)
        return is_lit


class Fog(Record, frozen=True):
    by_sight: bool
    tiles: dict[str, bytes]  # revealed by hand, or seen before
    gazes: tuple[Gaze, ...] = ()
    # The pillars, statues and raised ground that stop those gazes, and are seen themselves.
    objects: tuple[Gaze, ...] = ()
    darkness: Darkness | None = None

    @property
    def in_line(self) -> tuple[Gaze, ...]:
        """All that is seen, unless there is darkness."""
        return (*self.gazes, *self.objects)

    def shows(self, points: Sequence[Point] | masks.Ring) -> masks.Bits:
        """Whether a creature on the ground would be seen at each point."""
        array = np.array(points, dtype=np.float64).reshape(-1, 2)
        if not self.by_sight:
            return masks.has_each(self.tiles, array)
        seen = self.has_in_line(array)
        if self.darkness and seen.any():
            seen[seen] = self.darkness.lifts(array[seen], np.ones(seen.sum()))
        return seen

    def has_in_line(self, points: masks.Ring) -> masks.Bits:
        seen = np.zeros(len(points), np.bool_)
        for gaze in self.gazes:
            seen |= gaze.holds(points)
        return seen

    def knows(self, point: Point) -> bool:
        """Whether the players know the ground there."""
        return masks.has(self.tiles, point) or (self.by_sight and bool(self.shows([point])[0]))


@lru_cache(maxsize=256)
def _tops_seen(walls: Walls, relief: Relief, eye: Eye, range: float | None) -> list[masks.Ring]:
    """Of the raised ground above the eye. A hole is part of its outline, by the even-odd rule."""
    outlines = []
    for height, shape in relief.shapes.items():
        if height > eye.height:
            seen = shape & walls.above(height).view(eye.at, range or UNLIMITED).shape
            seen = seen & shapely.Point(eye.at).buffer(range) if range else seen
            for part in (each for each in shapely.get_parts(shapely.get_parts(seen)) if each.area > 1e-4):
                rings = [shapely.get_coordinates(ring) for ring in shapely.get_rings(part)]
                outlines.append(np.concatenate([each for ring in rings for each in (ring, rings[0][:1])]))
    return outlines


def sight_from(eyes: Iterable[Eye], walls: Walls, level: Level, shining: Shining, height: float = 0) -> Fog:
    """For looking at something of this height."""
    range, relief = level.sight_range, relief_of(level.heights)
    gazes, objects, near = list[Gaze](), dict[bytes, Gaze](), list[Gaze]()
    for eye in sorted(set(eyes)):
        theirs = walls.above(max(eye.height, height))
        gazes.append(gaze := gaze_from(theirs, eye.at, range))
        tops = _tops_seen(walls, relief, eye, range) if relief and not height else []
        outlines = [] if height else [*theirs.objects_seen(eye.at, range), *tops]
        objects |= {
            each.tobytes(): Gaze((float(each[0, 0]), float(each[0, 1])), each.tobytes(), None)
            for each in outlines
        }
        if level.light == "dark" and (reach := min(eye.near, range or math.inf)):
            close = (each.tobytes() for each in outlines if _comes_within(each, eye.at, reach))
            near += [Gaze(eye.at, corners, reach + HAIR) for corners in (gaze.corners, *close)]
    if level.light != "dark":
        return Fog(True, level.explored, tuple(gazes), tuple(objects.values()))
    glows = (part for glow in shining((*gazes, *objects.values())) for part in (glow.ground, *glow.objects))
    return Fog(
        True, level.explored, tuple(gazes), tuple(objects.values()), Darkness(tuple(near), tuple(glows))
    )


def _comes_within(outline: masks.Ring, at: Point, reach: float) -> bool:
    return bool((outline.min(axis=0) - reach <= at).all() and (outline.max(axis=0) + reach >= at).all())


def seen_among(
    fog: Fog, walls: Sequence[Walls], centres: masks.Ring, widths: masks.Ring, altitude: float = 0
) -> masks.Bits:
    """One is seen if its middle is, or, by sight, any part of it that no wall cuts off from its middle.

    `walls` are those that count for each gaze.
    """
    if not fog.by_sight:
        return fog.shows(centres)
    seen = np.zeros(len(centres), np.bool_)
    if not (fog.gazes and len(centres)):
        return seen
    # Most of a crowd is nowhere near what is seen.
    corners, half = np.concatenate([gaze.outline for gaze in fog.gazes]), widths[:, None] / 2
    is_near = (centres + half >= corners.min(axis=0)) & (centres - half <= corners.max(axis=0))
    near = np.flatnonzero(is_near.all(axis=1))
    if fog.darkness:
        near = near[fog.darkness.lifts(centres[near], widths[near], altitude)]
    seen[near] = fog.has_in_line(centres[near])
    for gaze, theirs in zip(fog.gazes, walls, strict=True):
        near = near[~seen[near]]
        radii, away = widths[near] * BASE, np.hypot(*(centres[near] - gaze.at).T)
        is_touched = shapely.distance(gaze.polygon, np.asarray(shapely.points(centres[near]))) <= radii
        for index in near[is_touched & (away - radii <= (gaze.range or math.inf))].tolist():
            x, y = centres[index].tolist()
            seen[index] = theirs.glimpse(gaze.at, (x, y), float(widths[index]), gaze.range) is not None
    return seen


def newly_remembered(tiles: dict[str, bytes], seen: Fog, old: Fog | None) -> dict[str, bytes]:
    """`old` is what was seen when the tiles were last added to."""
    if seen.darkness is None:
        return remembered(tiles, set(seen.in_line) - set(old.in_line if old and not old.darkness else ()))
    near, glows = set(seen.darkness.near), set(seen.darkness.glows)
    if not (old and old.darkness):
        return _remembered_where_lit(remembered(tiles, near), set(seen.in_line), glows)
    tiles = remembered(tiles, near - set(old.darkness.near))
    tiles = _remembered_where_lit(tiles, set(seen.in_line) - set(old.in_line), glows)
    return _remembered_where_lit(tiles, set(seen.in_line) & set(old.in_line), glows - set(old.darkness.glows))


def _remembered_where_lit(tiles: dict[str, bytes], gazes: set[Gaze], glows: set[Gaze]) -> dict[str, bytes]:
    if not (gazes and glows):
        return tiles
    layers = [list(map(_to_remember, each)) for each in (gazes, glows)]
    boxes = [np.array([bounds for _, bounds, _ in layer]) for layer in layers]
    left, top = np.max([each[:, :2].min(axis=0) for each in boxes], axis=0).tolist()
    right, bottom = np.min([each[:, 2:].max(axis=0) for each in boxes], axis=0).tolist()
    if left >= right or top >= bottom:
        return tiles
    if max(right - left, bottom - top) > 4 * MEMORY_RANGE:
        # Heroes who are far apart would need a stencil of all that lies between them.
        return reduce(lambda tiles, gaze: _remembered_where_lit(tiles, {gaze}, glows), gazes, tiles)
    seen, lit = (masks.Stencil((left, top, right, bottom)) for _ in layers)
    for gaze, _, circle in layers[0]:
        seen.fill([gaze.outline], circle)
    # Only the lights matter that come near ground which is not remembered yet.
    if_lit, is_wanted = seen.onto(tiles), np.zeros(len(glows), np.bool_)
    for key in differing(tiles, if_lit):
        if new := masks.bounds_of_change(key, tiles.get(key), if_lit[key]):
            is_wanted |= ((boxes[1][:, :2] <= new[2:]) & (boxes[1][:, 2:] >= new[:2])).all(axis=1)
    for gaze, _, circle in compress(layers[1], is_wanted.tolist()):
        lit.fill([gaze.outline], circle)
    seen.keep_within(lit)
    return seen.onto(tiles)


def remembered(tiles: dict[str, bytes], gazes: Iterable[Gaze]) -> dict[str, bytes]:
    # A party mostly looks at the same ground, so one stencil serves all who are near each other.
    parties = defaultdict[tuple[float, float], list[tuple[Gaze, masks.Bounds, tuple[Point, float] | None]]](
        list
    )
    for gaze in gazes:
        parties[gaze.at[0] // TOGETHER, gaze.at[1] // TOGETHER].append(_to_remember(gaze))
    for party in parties.values():
        lefts, tops, rights, bottoms = zip(*(bounds for _, bounds, _ in party), strict=True)
        stencil = masks.Stencil((min(lefts), min(tops), max(rights), max(bottoms)))
        for gaze, _, circle in party:
            stencil.fill([gaze.outline], circle)
        tiles = stencil.onto(tiles)
    return tiles


@lru_cache(maxsize=512)
def _to_remember(gaze: Gaze) -> tuple[Gaze, masks.Bounds, tuple[Point, float] | None]:
    """With its bounds, and the circle to cut it to if it goes beyond that."""
    reach, corners = min(gaze.range or MEMORY_RANGE, MEMORY_RANGE), gaze.outline - gaze.at
    left, top = np.maximum(corners.min(axis=0), -reach) + gaze.at
    right, bottom = np.minimum(corners.max(axis=0), reach) + gaze.at
    return gaze, (left, top, right, bottom), (gaze.at, reach) if np.hypot(*corners.T).max() > reach else None
