"""A built level without the rooms to which players know no way in."""

import math
from collections.abc import Iterator, Sequence
from itertools import pairwise

import shapely
from msgspec.structs import replace
from shapely.geometry.base import BaseGeometry

from battlemat_core.geometry import Point, along, between
from battlemat_core.model.level import Level
from battlemat_core.model.terrain import Wall
from battlemat_core.rules.ground import shape_of_stroke

ON_LINE = 0.002  # metres
SLACK = 0.3  # by which a floor may pass under its wall


def without_secret_rooms(level: Level, heroes: Sequence[Point]) -> tuple[Level, int]:
    """With how many are left out. A room with no door at all goes too, or its staying would tell of that.

    In a picture, or on other ground, the gap would have the shape of the room, so there it stays.
    """
    if level.background or level.base not in (None, "rock"):
        return level, 0
    floors = {
        id: shape_of_stroke(each) for id, each in level.surfaces.items() if each.surface not in (None, "rock")
    }
    if not (rooms := _closed_rooms(level, list(floors.values()), heroes)):
        return level, 0
    gone = shapely.union_all(rooms)
    around = gone.buffer(SLACK)
    kept = shapely.union_all([each for each in floors.values() if not around.covers(each)])

    def is_inside(points: Sequence[Point]) -> bool:
        return bool(gone.buffer(ON_LINE).covers(shapely.MultiPoint(points))) and not all(
            kept.dwithin(shapely.Point(each), ON_LINE) for each in points
        )

    return replace(
        level,
        surfaces={
            id: each for id, each in level.surfaces.items() if not around.covers(shape_of_stroke(each))
        },
        walls={
            f"{id} {index}": piece
            for id, wall in level.walls.items()
            for index, piece in enumerate(_rest_of(wall, gone, kept))
        },
        objects={id: each for id, each in level.objects.items() if not is_inside([each.at])},
        drawings={id: each for id, each in level.drawings.items() if not is_inside(each.ink.points)},
        ground={id: each for id, each in level.ground.items() if not is_inside(each.rings[0])},
        heights={id: each for id, each in level.heights.items() if not is_inside(each.rings[0])},
    ), len(rooms)


def _closed_rooms(level: Level, floors: list[BaseGeometry], heroes: Sequence[Point]) -> list[BaseGeometry]:
    walls = [each for each in level.walls.values() if each.kind in ("wall", "secret") and not each.is_object]
    if not (floors and walls):
        return []
    lines = shapely.union_all([shapely.LineString(each.points) for each in walls], grid_size=ON_LINE / 2)
    faces = list(shapely.get_parts(shapely.polygonize(shapely.get_parts(lines))))
    floor, index = shapely.union_all(floors), shapely.STRtree(floors)
    areas = [floor.intersection(each).area for each in faces]
    party = shapely.MultiPoint(heroes)
    # Without heroes to tell which side is the known one, it is the largest.
    largest = math.inf if floor.intersects(party) else max([*areas, floor.area - sum(areas)])
    stairs = shapely.MultiPoint([each.at for each in level.objects.values() if each.kind == "stairs"])
    secret_doors = shapely.MultiLineString([each.points for each in walls if each.kind == "secret"])
    rooms = []
    for face, area in zip(faces, areas, strict=True):
        if area >= largest or face.intersects(party):
            continue
        if face.intersects(stairs) and not face.dwithin(secret_doors, ON_LINE):
            continue
        under = [floors[each] for each in index.query(face.buffer(-SLACK), "intersects")]
        if under and shapely.covers(face.buffer(SLACK), under).all():
            rooms.append(face)
    return rooms


def _rest_of(wall: Wall, gone: BaseGeometry, kept: BaseGeometry) -> Iterator[Wall]:
    """What it shares with a floor that stays is kept."""
    if not gone.dwithin(shapely.LineString(wall.points), ON_LINE):
        yield wall
        return
    corners = {(x, y) for x, y in shapely.get_coordinates(gone).tolist()}
    for a, b in (leg for leg in pairwise(wall.points) if leg[0] != leg[1]):
        length = math.dist(a, b)
        cuts = sorted(
            ahead
            for ahead, aside in (along(a, b, each) for each in corners)
            if aside < ON_LINE < ahead < length - ON_LINE
        )
        for start, end in pairwise([a, *(between(a, b, each / length) for each in cuts), b]):
            middle = shapely.Point(between(start, end, 0.5))
            if kept.dwithin(middle, ON_LINE) or not gone.dwithin(middle, ON_LINE):
                yield replace(wall, points=(start, end))
