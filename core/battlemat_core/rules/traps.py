"""Where a trap stops a move."""

import math
from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise

import shapely
from shapely.geometry.base import BaseGeometry

from battlemat_core.geometry import Point, towards
from battlemat_core.rules.battlefield import Battlefield
from battlemat_core.rules.clearances import core_of
from battlemat_core.rules.ground import footprint_of
from battlemat_core.rules.objects import sort_objects
from battlemat_core.rules.terrain_costs import hull

STRIDE = 0.1  # metres, off a grid


def _places(field: Battlefield, points: Sequence[Point]) -> Iterator[tuple[int, Point]]:
    for leg, (a, b) in enumerate(pairwise(points)):
        strides = 0 if field.board.grid else math.ceil(math.dist(a, b) / STRIDE)
        yield from ((leg, towards(a, b, step * STRIDE)) for step in range(1, strides))
        yield leg, b


def _feet(field: Battlefield, at: Point, width: int) -> BaseGeometry:
    if grid := field.board.grid:
        return hull(core_of(grid, grid.spot(at, width), width))
    return shapely.Point(at).buffer((width - 1) / 2) if width > 1 else shapely.Point(at)


def first_trap(
    field: Battlefield,
    points: Sequence[Point],
    width: int,
    has_room: Callable[[Point], bool],
    passengers: Sequence[Point] = (),
) -> tuple[str, tuple[Point, ...]] | None:
    """The trap that a route leads into, and the route as far as the first place in it that has room."""
    traps = {id: footprint_of(each) for id, each in sorted(sort_objects(field.level.objects).traps.items())}
    if not traps or len(set(points)) < 2:
        return None
    way, last = shapely.LineString(points), _feet(field, points[0], width)
    # One that was laid under a hero's feet waits until the hero comes back.
    heroes = shapely.MultiPoint(passengers) if passengers else last
    traps = {
        id: each for id, each in traps.items() if each.dwithin(way, width) and not each.intersects(heroes)
    }
    sprung = None
    for leg, at in _places(field, points) if traps else ():
        feet = _feet(field, at, width)
        # A wire between two cells is crossed without being stood on.
        step = shapely.union(last, feet).convex_hull
        sprung = sprung or next(
            (
                id
                for id, each in traps.items()
                if each.intersects(feet) or (each.intersects(step) and not each.touches(step))
            ),
            None,
        )
        if sprung and has_room(at):
            return sprung, (*points[: leg + 1], at)
        last = feet
    return None
