"""Where a cart ends up behind its horse, among walls."""

import math
from collections.abc import Iterator, Sequence

import shapely
from msgspec.structs import replace

from battlemat_core.geometry import Point, heading, shifted, to_millimetres, turned
from battlemat_core.model.objects import MapObject
from battlemat_core.rules.ground import footprint_of
from battlemat_core.rules.objects import pulled
from battlemat_core.rules.walls import Walls

SWINGS = sorted(range(-180, 180, 5), key=abs)  # degrees from the horse's track
WIDEST = 60  # degrees; a cart that has no room within this stays on the track and overlaps the walls
SCRAPE = 0.05  # metres of a cart's side that may lie in a wall
CLEAR = 0.3  # metres from its middle to any wall


def _behind(horse: Point, track: Sequence[Point], length: float) -> Point:
    """The point of the track that the horse passed this many metres ago."""
    line = shapely.LineString([horse, *reversed(track)])
    point = line.interpolate(length)
    return point.x, point.y


def towed(cart: MapObject, path: Sequence[Point], width: int, walls: Walls) -> MapObject:
    """It swings clear of walls where it can, and its middle is never beyond one from the horse."""
    (at, turn), horse = pulled(cart, path, width), path[-1]
    free, length = replace(cart, at=at, turn=turn), math.dist(horse, at)

    def is_in_reach(each: MapObject) -> bool:
        return not (walls.part(horse, each.at) or len(walls.solid_near(shapely.Point(each.at), CLEAR)))

    def fits(each: MapObject) -> bool:
        return is_in_reach(each) and not len(walls.solid_near(footprint_of(each).buffer(-SCRAPE), 0))

    if not walls or free == cart or fits(free):
        return free
    back = heading(horse, _behind(horse, [cart.at, *path], length))

    def swung(most: float, *shares: float) -> Iterator[MapObject]:
        for share in shares:
            for way in (back + swing for swing in SWINGS if abs(swing) <= most):
                there = to_millimetres(shifted(horse, turned((length * share, 0), way)))
                yield replace(cart, at=there, turn=round((way + 180) % 360, 2))

    return (
        next(filter(fits, swung(WIDEST, 1)), None)
        or next(filter(is_in_reach, swung(WIDEST, 1, 0.75, 0.5)), None)
        or next(filter(is_in_reach, swung(180, 1, 0.5)), None)
        or replace(free, at=horse)
    )
