"""What objects do in play: they stand in the way, carry creatures and catch them."""

import math
from collections.abc import Collection, Iterator, Mapping, Sequence
from functools import lru_cache, partial
from itertools import pairwise
from operator import is_
from typing import NamedTuple

import shapely
from msgspec.structs import replace

from battlemat_core.geometry import Point, between, heading, to_millimetres, towards
from battlemat_core.model.level import Level
from battlemat_core.model.objects import MapObject
from battlemat_core.model.props import CLIMBED, PROPS
from battlemat_core.model.terrain import Wall
from battlemat_core.recent import Recent
from battlemat_core.rules.ground import footprint_of
from battlemat_core.rules.heights import Relief, opened_by, relief_of
from battlemat_core.rules.walls import LOW, Walls, walls_of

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
    shining: tuple[MapObject, ...]
    stairs: dict[str, MapObject]
    ways_up: tuple[MapObject, ...]  # steps and ladders


_sorted = Recent[Sorted](KEPT)
_joined = Recent[tuple[tuple[object, ...], dict[str, Wall]]](KEPT)


def outline_key(id: str) -> str:
    """Longer than any id, so that no wall has it."""
    return f"{id:<100} object"


@lru_cache(maxsize=32_768)
def _outline(thing: MapObject) -> Wall:
    points = [(round(x, 6), round(y, 6)) for x, y in thing.footprint()]
    # A pillar holds up a ceiling, and nobody knows how tall a picture is.
    tall = PROPS[thing.prop].tall if thing.prop in PROPS and thing.prop != "pillar" else None
    top = tall and max(tall, LOW / 2 if thing.does == "low" else 2 * LOW)
    return Wall(
        (*points, points[0]), "low" if thing.does == "low" else "wall", is_object=True, height=top or None
    )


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
                if not each.hidden and each.kind not in ("pin", "light")
            },
            tuple(each for each in objects.values() if each.light and not (each.hidden or each.is_broken)),
            {id: each for id, each in objects.items() if each.kind == "stairs"},
            tuple(
                each
                for each in objects.values()
                if each.prop in CLIMBED and not (each.hidden or each.is_broken)
            ),
        )
    )


def _on_raised_ground(walls: dict[str, Wall], props: Collection[str], relief: Relief) -> dict[str, Wall]:
    """A prop or a low wall stands on the ground, and a parapet on the higher side of its edge."""

    def raised(wall: Wall) -> Wall:
        ground = max(map(relief.at, wall.sides()[:: max(1, len(wall.sides()) // 8) | 1]), default=0)
        return replace(wall, height=ground + (wall.height or LOW)) if ground else wall

    stands = (
        id for id, wall in walls.items() if (wall.kind == "low" if wall.height is None else id in props)
    )
    return walls | {id: raised(walls[id]) for id in stands}


def _climbed_over(walls: dict[str, Wall], ways_up: tuple[MapObject, ...], relief: Relief) -> dict[str, Wall]:
    """Steps or a ladder lead over a parapet too, and up a wall that ends at its roof."""
    ways, pieces = opened_by(ways_up), dict[str, Wall]()
    for id, wall in walls.items() if ways_up else ():
        if wall.kind == "secret" and not wall.open and wall.last_seen_open is None:
            wall = wall.as_players_know_it
        if wall.height is None or wall.is_object or wall.kind not in ("wall", "low"):
            continue
        line = shapely.LineString(wall.points)
        if (crossed := line & ways).is_empty:
            continue
        top = max(relief.at_each(shapely.get_coordinates(crossed.buffer(0.5))), default=0)
        if top and wall.height <= top + LOW:
            parts = [
                replace(wall, points=tuple((x, y) for x, y in part.coords), is_slope=is_way)
                for lines, is_way in ((line - ways, False), (crossed, True))
                for part in shapely.get_parts(lines)
                if part.length
            ]
            pieces |= {outline_key(f"{id} {n}") + "s" if n else id: each for n, each in enumerate(parts)}
    return walls | pieces


def obstacles_of(level: Level, climb: float) -> Walls:
    """The level's walls, the outlines of its props, and the edges of its raised ground."""
    objects, relief = sort_objects(level.objects), relief_of(level.heights)
    if not (objects.outlines or relief):
        return walls_of(level.walls)
    key = level.walls, objects.outlines, relief.edges(climb, objects.ways_up) if relief else None
    found = next((each for each in _joined if all(map(is_, each[0], key))), None)
    if found is None:
        walls = level.walls | objects.outlines
        if key[2] is not None:
            edges = {outline_key(f"edge {number}") + "s": each for number, each in enumerate(key[2])}
            walls = _on_raised_ground(walls, objects.outlines, relief)
            walls = _climbed_over(walls, objects.ways_up, relief) | edges
        found = key, walls
    return walls_of(_joined.keep(found)[1])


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
