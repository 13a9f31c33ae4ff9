"""How far the walls, drawings and painted ground go that players know. Nothing under the fog has a say."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import pairwise

import numpy as np
from PySide6.QtCore import QRectF

from battlemat.canvas.ink import ink_path
from battlemat.canvas.units import to_scene, to_world
from battlemat_core import masks
from battlemat_core.geometry import Point
from battlemat_core.knowledge.battle import Knowledge
from battlemat_core.model.drawing import Ink

STEP = 0.25  # metres between the points of a line that are looked at
BESIDE = 0.13  # metres; sight ends at a wall, so what is known is the ground beside it


@lru_cache(maxsize=4096)
def _lines_of_ink(ink: Ink) -> list[list[Point]]:
    return [list(map(to_world, each.toList())) for each in ink_path(ink).toSubpathPolygons()]


def _lines(known: Knowledge) -> Iterator[Sequence[Point]]:
    yield from (wall.points for wall in known.walls.values())
    yield from ((*ring, ring[0]) for patch in known.ground.values() for ring in patch.rings)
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
        self._built: object = None
        self._segments = np.empty((0, 4))
        self._tiles: masks.Tiles | None = None
        self._bounds = QRectF()

    def of(self, known: Knowledge, tiles: masks.Tiles) -> QRectF:
        if (built := (known.walls, known.ground, known.drawings)) != self._built:
            pairs = [(*a, *b) for line in _lines(known) for a, b in pairwise(line)]
            self._built, self._segments, self._tiles = built, np.array(pairs).reshape(-1, 4), None
        if tiles is not self._tiles:
            self._tiles, self._bounds = tiles, QRectF()
            edges = masks.bounds_of(tiles)
            found = list(_known_points(self._segments, tiles, edges)) if edges else []
            if len(points := np.concatenate([np.empty((0, 2)), *found])):
                corners = (points.min(axis=0) - STEP, points.max(axis=0) + STEP)
                self._bounds = QRectF(*(to_scene((x, y)) for x, y in np.round(corners, 3).tolist()))
        return QRectF(self._bounds)
