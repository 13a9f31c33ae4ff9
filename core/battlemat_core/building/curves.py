"""Round and rough outlines, as chains of points."""

import math
from collections.abc import Sequence
from random import Random

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from battlemat_core.geometry import Point, between, to_millimetres

STONE = 0.6  # metres along a round wall from one corner to the next
MOST_CORNERS = 240


def points_of(line: BaseGeometry) -> tuple[Point, ...]:
    return tuple((round(x, 6), round(y, 6)) for x, y in shapely.get_coordinates(line).tolist())


def box(start: Point, end: Point) -> tuple[Point, ...]:
    return start, (end[0], start[1]), end, (start[0], end[1])


def circle(centre: Point, radius: float) -> tuple[Point, ...]:
    count = 4 * min(MOST_CORNERS // 4, max(3, round(math.tau * radius / STONE / 4)))
    turns = (math.tau * step / count for step in range(count))
    x, y = centre
    return tuple(to_millimetres((x + radius * math.cos(turn), y + radius * math.sin(turn))) for turn in turns)


def ellipse(start: Point, end: Point) -> tuple[Point, ...]:
    """The one that fills a box."""
    (x, y), wide, high = between(start, end, 0.5), abs(end[0] - start[0]) / 2, abs(end[1] - start[1]) / 2
    count = min(MOST_CORNERS, max(24, round(math.tau * max(wide, high) / 0.3)))
    turns = (math.tau * step / count for step in range(count))
    return tuple(to_millimetres((x + wide * math.cos(turn), y + high * math.sin(turn))) for turn in turns)


def loop_or_box(points: Sequence[Point]) -> tuple[Point, ...]:
    """What a drag encloses. One that goes more or less straight is the diagonal of a box."""
    line = shapely.LineString((points[0], *points)).simplify(0.15, preserve_topology=False)
    if line.length <= 1.35 * math.dist(points[0], points[-1]) or len(line.coords) < 3:
        return box(points[0], points[-1])
    return points_of(line)


def curve_through(points: Sequence[Point], step: float = STONE) -> tuple[Point, ...]:
    """A Catmull-Rom spline. It is a loop if the last point is the first."""
    if len(points) < 3:
        return tuple(points)
    knots = np.array(points, np.float64)
    is_loop = points[0] == points[-1]
    before, after = (knots[-2], knots[1]) if is_loop else (2 * knots[0] - knots[1], 2 * knots[-1] - knots[-2])
    knots = np.vstack([before, knots, after])
    curve: list[Point] = []
    for a, b, c, d in zip(knots, knots[1:], knots[2:], knots[3:], strict=False):
        t = np.linspace(0, 1, min(40, max(1, round(math.dist(b, c) / step))), endpoint=False)[:, None]
        leg = b + t * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a))) / 2
        curve += [(b[0].item(), b[1].item()), *(to_millimetres((x, y)) for x, y in leg[1:].tolist())]
    return (*curve, points[-1])


def roughened(points: Sequence[Point]) -> tuple[Point, ...]:
    """A cave's outline that follows a polygon. The same polygon always gives the same cave."""
    if len(points) < 3:
        return tuple(points)
    shape = shapely.make_valid(shapely.Polygon(points), method="structure", keep_collapsed=False)
    rounded = shape.buffer(-0.5).buffer(0.9).buffer(-0.4)
    parts = shapely.get_parts(shape if rounded.is_empty else rounded)
    if shape.is_empty:
        return tuple(points)
    ring, random = max(parts, key=lambda part: part.area).exterior, Random(repr(points[0]))
    count = min(4 * MOST_CORNERS, max(8, round(ring.length / 0.8)))
    places = shapely.line_interpolate_point(ring, np.arange(count) / count, normalized=True)
    reach = min(0.24, ring.length / count / 3)
    return tuple(
        to_millimetres((x + random.uniform(-reach, reach), y + random.uniform(-reach, reach)))
        for x, y in shapely.get_coordinates(places).tolist()
    )
