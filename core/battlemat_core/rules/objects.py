"""What objects do in play: they stand in the way, carry creatures and catch them."""

import math
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache, partial
from itertools import pairwise
from typing import NamedTuple

import shapely

from battlemat_core.geometry import Point, between, heading, to_millimetres, towards
from battlemat_core.model.level import Level
from battlemat_core.model.objects import MapObject
from battlemat_core.model.terrain import Wall
from battlemat_core.recent import Recent
from battlemat_core.rules.ground import footprint_of
from battlemat_core.rules.walls import Walls, walls_of

KEPT = 6
PULL = 0.2  # metres by which a cart is drawn along at a time


class Sorted(NamedTuple):
    """A level's objects, by what they do."""

    objects: Mapping[str, MapObject]
    outlines: dict[str, Wall]  # of those that stop feet
    vehicles: dict[str, MapObject]
    traps: dict[str, MapObject]  # that have not been sprung
    hitched: dict[str, MapObject]
    known: dict[str, MapObject]  # to the players


_sorted = Recent[Sorted](KEPT)
_joined = Recent[tuple[Mapping[str, Wall], Mapping[str, Wall], dict[str, Wall]]](KEPT)


def outline_key(id: str) -> str:
    """Longer than any id, so that no wall has it."""
    return f"{id:<100} object"


@lru_cache(maxsize=32_768)
def _outline(thing: MapObject) -> Wall:
    points = [(round(x, 6), round(y, 6)) for x, y in thing.footprint()]
    return Wall((*points, points[0]), "low" if thing.does == "low" else "wall", is_object=True)


def sort_objects(objects: Mapping[str, MapObject]) -> Sorted:
    if found := next((each for each in _sorted if each.objects is objects), None):
        return _sorted.keep(found)
    outlines = {
        outline_key(id): _outline(each) for id, each in objects.items() if each.does in ("low", "solid")
    }
    return _sorted.keep(
        Sorted(
            objects,
            # The very same table if it can be, since walls are indexed by their table.
            next((each.outlines for each in _sorted if each.outlines == outlines), outlines),
            {id: each for id, each in objects.items() if each.is_vehicle},
            {id: each for id, each in objects.items() if each.kind == "trap" and not each.sprung},
            {id: each for id, each in objects.items() if each.hitched},
            {
                id: each.as_players_know_it
                for id, each in objects.items()
                if not each.hidden and each.kind != "pin"
            },
        )
    )


def obstacles_of(level: Level) -> Walls:
    """The level's walls, and the outlines of its props."""
    if not (outlines := sort_objects(level.objects).outlines):
        return walls_of(level.walls)
    found = next((each for each in _joined if each[0] is level.walls and each[1] is outlines), None)
    return walls_of(_joined.keep(found or (level.walls, outlines, level.walls | outlines))[2])


def is_on(thing: MapObject, at: Point) -> bool:
    return bool(shapely.intersects_xy(footprint_of(thing), *at))


def off_props(level: Level, at: Point) -> Point:
    """The point itself, or if it is on a table or the like, one just beside that."""
    if not sort_objects(level.objects).outlines:
        return at
    point = shapely.Point(at)
    props = [
        footprint_of(each)
        for each in level.objects.values()
        if each.does in ("low", "solid") and not each.carries and math.dist(each.at, at) < max(each.size) + 3
    ]
    taken = shapely.union_all(props)
    if not taken.intersects(point):
        return at
    rim = shapely.segmentize(taken.buffer(0.4, quad_segs=2).boundary, 0.3)
    beside = sorted(((x, y) for x, y in shapely.get_coordinates(rim).tolist()), key=partial(math.dist, at))
    return next((each for each in beside if not walls_of(level.walls).part(at, each)), at)


def _along(path: Sequence[Point], stride: float) -> Iterator[Point]:
    for a, b in pairwise(path):
        steps = max(1, math.ceil(math.dist(a, b) / stride))
        yield from (between(a, b, (step + 1) / steps) for step in range(steps))


def pulled(cart: MapObject, path: Sequence[Point], width: int) -> tuple[Point, float]:
    """Where a cart ends up, and how it is turned, behind a creature that goes this way."""
    at, turn, length = cart.at, cart.turn, cart.size[0] / 2 + width / 2 + 0.4
    for horse in _along(path, PULL):
        # It is never pushed, so a horse can turn round without sweeping the cart across the map.
        if math.dist(horse, at) > length:
            at = towards(horse, at, length)
            turn = heading(at, horse)
    return to_millimetres(at), round(turn % 360, 2)
