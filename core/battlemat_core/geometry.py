"""Points and circles, in metres: x to the right, y down."""

import math
from typing import Annotated

from msgspec import Meta

WORLD = 10_000
INCH = 25.4  # millimetres
# Lengths closer than this are equal, so that bases which were put edge to edge do not overlap.
HAIR = 1e-6

Point = tuple[float, float]
Coordinate = Annotated[float, Meta(ge=-WORLD, le=WORLD)]
WorldPoint = tuple[Coordinate, Coordinate]


def is_in_world(point: Point) -> bool:
    return abs(point[0]) <= WORLD and abs(point[1]) <= WORLD


def shifted(point: Point, by: Point) -> Point:
    return point[0] + by[0], point[1] + by[1]


def offset(start: Point, end: Point) -> Point:
    return end[0] - start[0], end[1] - start[1]


def between(start: Point, end: Point, share: float) -> Point:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def towards(start: Point, end: Point, metres: float) -> Point:
    """The point `metres` from `start` in the direction of `end`, or to the right if they coincide."""
    length = math.dist(start, end)
    return between(start, end, metres / length) if length > HAIR else (start[0] + metres, start[1])


def along(start: Point, end: Point, point: Point) -> tuple[float, float]:
    """How far `point` lies along the line from `start` to `end`, and how far to its side."""
    dx, dy = offset(start, towards(start, end, 1))
    px, py = offset(start, point)
    return px * dx + py * dy, abs(px * dy - py * dx)


def distance_to_leg(point: Point, start: Point, end: Point) -> float:
    dx, dy, px, py = end[0] - start[0], end[1] - start[1], point[0] - start[0], point[1] - start[1]
    share = max(0.0, min(1.0, (px * dx + py * dy) / (dx * dx + dy * dy))) if dx or dy else 0.0
    return math.hypot(px - share * dx, py - share * dy)


def legs_meet(a: Point, b: Point, c: Point, d: Point) -> bool:
    """Whether the line from `a` to `b` comes within a hair of that from `c` to `d`."""
    (ax, ay), (bx, by), (cx, cy), (dx, dy) = a, b, c, d
    x, y = bx - ax, by - ay
    slack = HAIR * (abs(x) + abs(y))
    of_c, of_d = x * (cy - ay) - y * (cx - ax), x * (dy - ay) - y * (dx - ax)
    if (of_c > slack and of_d > slack) or (of_c < -slack and of_d < -slack):
        return False
    x, y = dx - cx, dy - cy
    slack = HAIR * (abs(x) + abs(y))
    of_a, of_b = x * (ay - cy) - y * (ax - cx), x * (by - cy) - y * (bx - cx)
    if (of_a > slack and of_b > slack) or (of_a < -slack and of_b < -slack):
        return False
    if of_a * of_b < 0 and of_c * of_d < 0 and min(abs(of_a), abs(of_b)) > slack:
        return True
    ends = (a, c, d), (b, c, d), (c, a, b), (d, a, b)
    return any(distance_to_leg(*each) <= HAIR for each in ends)


def circle_crossings(a: Point, a_radius: float, b: Point, b_radius: float) -> tuple[Point, ...]:
    apart = math.dist(a, b)
    if apart < HAIR or not abs(a_radius - b_radius) <= apart <= a_radius + b_radius:
        return ()
    to_chord = (a_radius**2 - b_radius**2 + apart**2) / (2 * apart)
    half_chord = math.sqrt(max(0.0, a_radius**2 - to_chord**2)) / apart
    x, y = between(a, b, to_chord / apart)
    dx, dy = offset(a, b)
    return (x + dy * half_chord, y - dx * half_chord), (x - dy * half_chord, y + dx * half_chord)


def turned(vector: Point, degrees: float) -> Point:
    """Clockwise, as the map is seen."""
    if not degrees:
        return vector
    cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
    return vector[0] * cos - vector[1] * sin, vector[0] * sin + vector[1] * cos


def heading(start: Point, end: Point) -> float:
    """The turn, in degrees, of something at `start` that faces `end`."""
    return math.degrees(math.atan2(end[1] - start[1], end[0] - start[0]))


def to_millimetres(point: Point) -> Point:
    return round(point[0], 3), round(point[1], 3)
