"""How far the walls, drawings and painted ground go that players know. Nothing under the fog has a say."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import pairwise

import numpy as np
from PySide6.QtCore import QRectF

from battlemat.canvas.ink import ink_path
from battlemat.canvas.units import to_scene, to_world
from battlemat_core import masks
from battlemat_core.building.curves import points_of
from battlemat_core.geometry import Point
from battlemat_core.knowledge.battle import Knowledge
from battlemat_core.model.drawing import Ink
from battlemat_core.model.tables import differing
from battlemat_core.rules.ground import outline_of

STEP = 0.25  # metres between the points of a line that are looked at
BESIDE = 0.13  # metres; sight ends at a wall, so what is known is the ground beside it


@lru_cache(maxsize=4096)
def _lines_of_ink(ink: Ink) -> list[list[Point]]:
    return [list(map(to_world, each.toList())) for each in ink_path(ink).toSubpathPolygons()]


def _lines(known: Knowledge) -> Iterator[Sequence[Point]]:
    yield from (wall.points for wall in known.walls.values())
    yield from ((*ring, ring[0]) for patch in known.ground.values() for ring in patch.rings)
    yield from ((*ring, ring[0]) for each in known.heights.values() for ring in each.rings)
    yield from (
        (*each.region.points, each.region.points[0])
        for each in known.surfaces.values()
        if not each.region.radius
    )
    yield from (each.region.points for each in known.surfaces.values() if each.region.radius)
    yield from (points_of(outline_of(each)) for each in known.objects.values())
    yield from (line for each in known.drawings.values() for line in _lines_of_ink(each.ink))


def _crossings(segments: masks.Ring, low: float, high: float) -> masks.Ring:
    """Where flat segments cross whole steps of x. These points do not depend on where a segment ends."""
    x0, y0, x1, y1 = segments[abs(segments[:, 3] - segments[:, 1]) <= abs(segments[:, 2] - segments[:, 0])].T
    first = np.ceil(np.maximum(np.minimum(x0, x1), low) / STEP)
    last = np.floor(np.minimum(np.maximum(x0, x1), high) / STEP)
    counts = (np.maximum(last - first + 1, 0) * (x0 != x1)).astype(int)
    each = np.repeat(np.arange(len(counts)), counts)
    x = (first[each] + np.arange(len(each)) - np.repeat(np.cumsum(counts) - counts, counts)) * STEP
    return np.column_stack([x, y0[each] + (x - x0[each]) * (y1 - y0)[each] / (x1 - x0)[each]])


def _known_points(segments: masks.Ring, tiles: masks.Tiles, edges: masks.Bounds) -> Iterator[masks.Ring]:
    for along, across in ((0, 1), (1, 0)):
        turned = segments[:, [along, across, along + 2, across + 2]]
        points = _crossings(turned, edges[along], edges[along + 2])[:, [along, across]]
        if len(points):
            aside = BESIDE * np.eye(2)[across]
            yield points[masks.has_each(tiles, points + aside) | masks.has_each(tiles, points - aside)]


class KnownExtent:
    """It is asked at every step, and works again only on what has changed."""

    def __init__(self) -> None:
        self._known: Knowledge | None = None
        self._segments = self._boxes = np.empty((0, 4))
        self._tiles: masks.Tiles = {}
        self._bounds = QRectF()

    def of(self, known: Knowledge, tiles: masks.Tiles) -> QRectF:
        if not (self._known and _is_built_alike(self._known, known)):
            pairs = [(*a, *b) for line in _lines(known) for a, b in pairwise(line)]
            self._segments, self._tiles, self._bounds = np.array(pairs).reshape(-1, 4), {}, QRectF()
            ends = self._segments.reshape(-1, 2, 2)
            self._boxes = np.hstack([ends.min(axis=1) - STEP, ends.max(axis=1) + STEP])
        changed = differing(self._tiles, tiles)
        if not all(masks.includes(tiles.get(key), self._tiles.get(key)) for key in changed):
            changed, self._bounds = list(tiles), QRectF()
        if changed:
            self._bounds |= self._bounds_on({key: tiles[key] for key in changed})
        self._known, self._tiles = known, tiles
        return QRectF(self._bounds)

    def _bounds_on(self, tiles: masks.Tiles) -> QRectF:
        corners = np.array(list(map(masks.place_of, tiles))) * masks.TILE
        low, high = corners.min(axis=0), corners.max(axis=0) + masks.TILE
        near = self._segments[
            (self._boxes[:, :2] <= high).all(axis=1) & (self._boxes[:, 2:] >= low).all(axis=1)
        ]
        found = _known_points(near, tiles, (*low, *high)) if len(near) else ()
        if not len(points := np.concatenate([np.empty((0, 2)), *found])):
            return QRectF()
        ends = (points.min(axis=0) - STEP, points.max(axis=0) + STEP)
        return QRectF(*(to_scene((x, y)) for x, y in np.round(ends, 3).tolist()))


def _is_built_alike(old: Knowledge, new: Knowledge) -> bool:
    """A door's swing moves no line."""
    walls = ((old.walls.get(id), new.walls.get(id)) for id in differing(old.walls, new.walls))
    is_same = all(ours and theirs and ours.points == theirs.points for ours, theirs in walls)
    is_same = is_same and old.heights == new.heights
    return is_same and (old.ground, old.drawings, old.surfaces, old.objects) == (
        new.ground,
        new.drawings,
        new.surfaces,
        new.objects,
    )
