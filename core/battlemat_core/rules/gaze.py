"""The ground that is seen, or lit, from a point."""

import math
from functools import lru_cache

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from battlemat_core import masks
from battlemat_core.geometry import Point
from battlemat_core.model.values import Record
from battlemat_core.rules.walls import UNLIMITED, Walls


class Gaze(Record, frozen=True, cache_hash=True):
    """A polygon, cut to a circle round `at` if it has a range."""

    at: Point
    corners: bytes  # float64 pairs, kept as bytes so that two gazes compare as values
    range: float | None

    @property
    def outline(self) -> masks.Ring:
        return np.frombuffer(self.corners).reshape(-1, 2)

    @property
    def polygon(self) -> BaseGeometry:
        return _polygon(self.corners)

    def holds(self, points: masks.Ring) -> masks.Bits:
        inside = np.asarray(shapely.contains_xy(self.polygon, points))
        inside &= np.hypot(*(points - self.at).T) <= (self.range or math.inf)
        return inside


@lru_cache(maxsize=512)
def _polygon(corners: bytes) -> BaseGeometry:
    polygon = shapely.Polygon(np.frombuffer(corners).reshape(-1, 2))
    shapely.prepare(polygon)
    return polygon


def gaze_from(walls: Walls, at: Point, range: float | None) -> Gaze:
    return Gaze(at, np.ascontiguousarray(walls.view(at, range or UNLIMITED).outline).tobytes(), range)


def towards_each(centres: masks.Ring, widths: masks.Ring, point: Point) -> masks.Ring:
    """Of each creature, the middle of whichever of its positions is nearest to a point, or about so."""
    ways = point - centres
    lengths = np.maximum(np.hypot(*ways.T), 1e-9)
    nearest: masks.Ring = (
        centres + ways * (np.minimum((widths - 1) * math.sqrt(0.5), lengths) / lengths)[:, None]
    )
    return nearest
