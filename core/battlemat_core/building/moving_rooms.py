"""Moving and resizing a room that is built."""

import math
from collections.abc import Callable, Mapping

import shapely
from msgspec.structs import replace
from shapely.geometry.base import BaseGeometry

from battlemat_core.building import doors, rooms
from battlemat_core.building.rooms import NewId
from battlemat_core.building.stretches import ALONG, course, rings_of
from battlemat_core.geometry import Point, between, shifted
from battlemat_core.model.level import Level
from battlemat_core.model.objects import MapObject
from battlemat_core.model.surfaces import Region, Stroke
from battlemat_core.model.terrain import Wall
from battlemat_core.rules.ground import shape_of_stroke

Box = tuple[float, float, float, float]
Transform = Callable[[Point], Point]


def moving(by: Point) -> Transform:
    def to(at: Point) -> Point:
        x, y = shifted(at, by)
        return round(x, 6), round(y, 6)

    return to


def stretching(old: Box, new: Box) -> Transform:
    def along(axis: int, value: float) -> float:
        share = (value - old[axis]) / (old[axis + 2] - old[axis])
        return round(new[axis] + share * (new[axis + 2] - new[axis]), 6)

    return lambda at: (along(0, at[0]), along(1, at[1]))


def objects_in(level: Level, shape: BaseGeometry) -> list[str]:
    return [id for id, each in level.objects.items() if shapely.intersects_xy(shape, *each.at)]


def furniture_at(
    strokes: Mapping[str, Stroke], objects: Mapping[str, MapObject], at: Point
) -> tuple[str, ...]:
    """The props and stairs in the room round a point, but not those in a room inside it."""
    if (room := rooms.room_at(strokes, at)) is None:
        return ()
    shape = shape_of_stroke(strokes[room])
    inside = (
        id
        for id, each in objects.items()
        if (each.is_scenery or each.kind == "stairs") and shapely.intersects_xy(shape, *each.at)
    )
    return tuple(id for id in inside if rooms.room_at(strokes, objects[id].at) == room)


def _openings(walls: Mapping[str, Wall], shape: BaseGeometry) -> dict[str, Wall]:
    return {
        id: wall
        for id, wall in walls.items()
        if wall.kind not in ("wall", "low")
        and all(shape.boundary.dwithin(shapely.Point(each), ALONG) for each in wall.points)
    }


def _built_again(level: Level, id: str, to: Transform, new_id: NewId) -> tuple[Level, BaseGeometry]:
    """Its floor and its plain walls."""
    stroke = level.surfaces[id]
    points = tuple(map(to, stroke.region.points))
    material = rooms.material_of(shape_of_stroke(stroke), level.walls)
    level = rooms.with_room(
        rooms.without_room(level, id, new_id), points, stroke.surface or "stone", new_id, material
    )
    return level, Region(points).shape()


def _has_wall_at(walls: Mapping[str, Wall], at: Point) -> bool:
    lines = (shapely.LineString(each.points) for each in walls.values() if each.kind == "wall")
    return any(line.dwithin(shapely.Point(at), ALONG) for line in lines)


def _with_opening(
    walls: dict[str, Wall], id: str, opening: Wall, room: BaseGeometry, new_id: NewId
) -> dict[str, Wall]:
    """Unless the wall has gone there. One that stayed in a neighbour's wall keeps its id."""
    line = course(opening.points, rings_of([room]))
    if not _has_wall_at(walls, between(line[0], line[1], 0.5)):
        return walls
    return rooms.without_walls_along(walls, line, new_id) | {new_id() if id in walls else id: opening}


def with_room_moved(level: Level, id: str, by: Point, new_id: NewId) -> Level:
    """With its doors and windows, and the walls, rooms and paint inside it."""
    stroke, to = level.surfaces[id], moving(by)
    shape = shape_of_stroke(stroke)
    whole, band, openings = shape.buffer(ALONG), shape.boundary.buffer(ALONG), _openings(level.walls, shape)
    paint = {
        key: each
        for key, each in sorted(level.surfaces.items(), key=lambda item: item[1].layer)
        if each.layer > stroke.layer and whole.covers(shape_of_stroke(each))
    }
    inner = {
        key: wall
        for key, wall in level.walls.items()
        if key not in openings
        and whole.covers(line := shapely.LineString(wall.points))
        and not band.covers(line)
    }
    rest = replace(
        level,
        surfaces={key: each for key, each in level.surfaces.items() if key not in paint},
        walls={key: each for key, each in level.walls.items() if key not in inner},
    )
    level, room = _built_again(rest, id, to, new_id)
    walls, top = level.walls, max(each.layer for each in level.surfaces.values())
    for key, each in openings.items():
        walls = _with_opening(walls, key, replace(each, points=tuple(map(to, each.points))), room, new_id)
    walls |= {key: replace(each, points=tuple(map(to, each.points))) for key, each in inner.items()}
    laid = {
        key: replace(
            each, region=replace(each.region, points=tuple(map(to, each.region.points))), layer=layer
        )
        for layer, (key, each) in enumerate(paint.items(), top + 1)
    }
    return replace(level, walls=walls, surfaces=level.surfaces | laid)


def with_room_resized(level: Level, id: str, box: Box, on_squares: bool, new_id: NewId) -> Level:
    """Its doors and windows keep their width, and their place too if the wall still passes there."""
    shape = shape_of_stroke(level.surfaces[id])
    to, openings = stretching(shape.bounds, box), _openings(level.walls, shape)
    level, room = _built_again(level, id, to, new_id)
    walls, staying = level.walls, _openings(openings, room)
    for key, each in staying.items():
        walls = _with_opening(walls, key, each, room, new_id)
    for key, each in openings.items():
        ends = each.points[0], each.points[-1]
        at = to(between(*ends, 0.5))
        if key not in staying and (cut := doors.cut_at(walls, at, math.dist(*ends), on_squares)):
            key = new_id() if key in walls else key
            walls = doors.with_opening(walls, cut, each.kind, key, new_id)
            walls[key] = replace(each, points=walls[key].points)
    return replace(level, walls=walls)
