"""Raised ground: how high it is at a point, and the walls that its edges are."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from functools import lru_cache

import numpy as np
import shapely
from numpy.typing import NDArray
from shapely.geometry.base import BaseGeometry

from battlemat_core.geometry import HAIR, Point
from battlemat_core.model.objects import MapObject
from battlemat_core.model.terrain import RaisedGround, Wall
from battlemat_core.recent import Recent
from battlemat_core.rules.ground import footprint_of

KEPT = 6
BESIDE = 0.01  # metres from an edge, where the height of each side is taken
WAY_UP = 1.3  # metres of edge, at least, that steps or a ladder open


def opened_by(ways_up: Iterable[MapObject]) -> BaseGeometry:
    return shapely.union_all(
        [footprint_of(each).buffer(max(0.1, (WAY_UP - min(each.size)) / 2)) for each in ways_up]
    )


class Relief:
    def __init__(self, raised: Mapping[str, RaisedGround]) -> None:
        self.raised = raised
        parts = defaultdict[float, list[BaseGeometry]](list)
        for each in raised.values():
            parts[each.height].append(shapely.make_valid(shapely.Polygon(each.rings[0], each.rings[1:])))
        # From the lowest up.
        self.shapes = {height: shapely.union_all(parts[height]) for height in sorted(parts)}
        shapely.prepare(list(self.shapes.values()))
        self.edges = lru_cache(4)(self._edges)

    def __bool__(self) -> bool:
        return bool(self.shapes)

    def at(self, point: Point) -> float:
        return next(
            (height for height, each in reversed(self.shapes.items()) if shapely.intersects_xy(each, *point)),
            0,
        )

    def plateau_at(self, point: Point) -> BaseGeometry:
        """The ground of one height round a point. It is empty where that is not raised."""
        parts = shapely.get_parts(self.shapes.get(self.at(point), shapely.Polygon()))
        return shapely.union_all(parts[shapely.intersects_xy(parts, *point)])

    def at_each(self, points: NDArray[np.float64]) -> NDArray[np.float64]:
        heights = np.zeros(len(points))
        for height, shape in self.shapes.items():
            heights[shapely.intersects_xy(shape, points)] = height
        return heights

    def _edges(self, climb: float, ways_up: tuple[MapObject, ...]) -> list[Wall]:
        """A step that can be walked hides nothing from those at its foot, though a hill of them does."""
        ways = opened_by(ways_up)
        lines = shapely.union_all([each.boundary for each in self.shapes.values()], grid_size=1e-4)
        walls = []
        for part, is_way in ((lines - ways, False), (lines & ways, True)) if ways_up else ((lines, False),):
            points, owners = shapely.get_coordinates(shapely.get_parts(part), return_index=True)
            is_leg = (owners[:-1] == owners[1:]) & (points[:-1] != points[1:]).any(axis=1)
            starts, ends = points[:-1][is_leg], points[1:][is_leg]
            aside = (ends - starts)[:, ::-1] * (1, -1) * BESIDE / np.hypot(*(ends - starts).T)[:, None]
            lows, highs = np.sort(
                [self.at_each((starts + ends) / 2 + side * aside) for side in (1, -1)], axis=0
            )
            for a, b, low, high in zip(*(each.tolist() for each in (starts, ends, lows, highs)), strict=True):
                is_step = high - low <= climb + HAIR
                if high > low and (top := high - climb * is_step) > HAIR:
                    walls.append(Wall((tuple(a), tuple(b)), height=top, is_slope=is_step or is_way))
        return walls


_recent = Recent[Relief](KEPT)
FLAT = Relief({})


def relief_of(raised: Mapping[str, RaisedGround]) -> Relief:
    if not raised:
        return FLAT
    return _recent.keep(next((each for each in _recent if each.raised is raised), None) or Relief(raised))
