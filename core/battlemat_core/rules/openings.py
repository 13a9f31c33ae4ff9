"""The stretches between walls where a door or a window could stand."""

import math
from collections.abc import Mapping
from itertools import product

import shapely

from battlemat_core.geometry import Point, along, between
from battlemat_core.model.terrain import Wall
from battlemat_core.rules.walls import walls_of

WIDEST = 12  # metres
MOST_CORNERS = 60


def opening_at(walls: Mapping[str, Wall], at: Point, slack: float) -> tuple[Point, Point] | None:
    """The shortest clear line that passes this point, from a wall's end to a corner of any wall."""
    index = walls_of(walls)
    near = index.near(shapely.Point(at), WIDEST)
    ends = {walls[id].points[end] for id in set(map(index.wall_of, near)) for end in (0, -1)}
    corners = {(x, y) for x, y in index.layout.segments[near].reshape(-1, 2).tolist()}

    def nearest(points: set[Point]) -> list[Point]:
        return sorted(points, key=lambda point: math.dist(point, at))[:MOST_CORNERS]

    def passes(start: Point, end: Point) -> bool:
        ahead, aside = along(start, end, at)
        return aside <= slack and 0 < ahead < math.dist(start, end) <= WIDEST

    def is_clear(start: Point, end: Point) -> bool:
        return len(index.between(between(start, end, 0.01), between(start, end, 0.99))) == 0

    lines = (line for line in product(nearest(ends), nearest(corners)) if passes(*line) and is_clear(*line))
    return min(lines, key=lambda line: math.dist(*line), default=None)
