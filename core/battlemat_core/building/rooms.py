"""Paint, and rooms: floors with their walls."""

from collections.abc import Callable, Iterable, Iterator, Mapping

import shapely
from msgspec.structs import replace
from shapely.geometry.base import BaseGeometry

from battlemat_core.building.curves import points_of
from battlemat_core.geometry import Point
from battlemat_core.model.level import Level
from battlemat_core.model.surfaces import MAX_STROKES, Region, Stroke, Surface
from battlemat_core.model.terrain import Material, Wall
from battlemat_core.refusal import Refusal
from battlemat_core.rules.ground import shape_of_stroke

NewId = Callable[[], str]
ALONG = 0.02  # metres; a wall this close to another, for longer than it takes to cross it, runs along it
SLIVER = 0.05  # square metres
MATERIALS: dict[Surface, Material] = {"planks": "timber", "cave": "rock"}


def painted(level: Level, surface: Surface | None, region: Region, id: str, is_room: bool = False) -> Level:
    """Strokes that the new one wholly hides are dropped."""
    layer = max((each.layer for each in level.surfaces.values()), default=0) + 1
    stroke = Stroke(surface, region, layer, is_room)
    shape = shape_of_stroke(stroke)
    if shape.is_empty:
        return level
    shapely.prepare(shape)
    strokes = {
        key: each
        for key, each in level.surfaces.items()
        if each.is_room or not shape.covers(shape_of_stroke(each))
    }
    if surface or any(shape.intersects(shape_of_stroke(each)) for each in strokes.values()):
        strokes[id] = stroke
    if len(strokes) > MAX_STROKES:
        raise Refusal("bad_request", "strokes", limit=MAX_STROKES)
    return replace(level, surfaces=strokes)


def floors(strokes: Mapping[str, Stroke]) -> dict[str, BaseGeometry]:
    """Of the rooms, the topmost last."""
    rooms = sorted((each.layer, id) for id, each in strokes.items() if each.is_room)
    return {id: shape_of_stroke(strokes[id]) for _, id in rooms}


def _pieces(lines: BaseGeometry) -> Iterator[tuple[Point, ...]]:
    parts = [each for each in shapely.get_parts(shapely.get_parts(lines)) if each.length]
    for part in shapely.get_parts(shapely.line_merge(shapely.MultiLineString(parts))):
        if part.length > 1e-3:
            yield points_of(part)


def _shared(line: BaseGeometry, others: Iterable[BaseGeometry]) -> BaseGeometry:
    """A thin band round the stretches of `line` that run along the others."""
    band = shapely.union_all([each.buffer(ALONG, cap_style="flat", join_style="mitre") for each in others])
    stretches = [shapely.LineString(each) for each in _pieces(line & band)]
    long = [each for each in stretches if each.length > 8 * ALONG]
    return shapely.union_all([each.buffer(1e-4, cap_style="flat", join_style="mitre") for each in long])


def _cut_out(walls: Mapping[str, Wall], area: BaseGeometry, new_id: NewId) -> dict[str, Wall]:
    rest = dict(walls)
    shapely.prepare(area)
    for id, wall in walls.items():
        line = shapely.LineString(wall.points)
        if area.intersects(line) and (line & area).length > 1e-3:
            del rest[id]
            left = line - area
            # Half a door is no door.
            piece = wall if wall.kind in ("wall", "low") else Wall(wall.points, material=wall.material)
            rest |= {new_id(): replace(piece, points=points) for points in _pieces(left)}
    return rest


def _walled(
    walls: Mapping[str, Wall], outline: BaseGeometry, material: Material, new_id: NewId
) -> dict[str, Wall]:
    """Where a wall stands already, it serves."""
    lines = (shapely.LineString(each.points) for each in walls.values())
    shared = _shared(outline, (each for each in lines if each.dwithin(outline, ALONG)))
    rest = outline if shared.is_empty else outline - shared
    return {**walls, **{new_id(): Wall(points, material=material) for points in _pieces(rest)}}


def _inside(shape: BaseGeometry) -> BaseGeometry:
    return shape.buffer(-1e-5, join_style="mitre")


def with_room(
    level: Level,
    points: tuple[Point, ...],
    surface: Surface,
    new_id: NewId,
    material: Material | None = None,
    join: bool = False,
) -> Level:
    """It joins those that it overlaps, and with `join` those that it touches, but not one round it."""
    shape = Region(points).shape()
    if shape.area < SLIVER:
        raise Refusal("bad_request", "tiny_room")
    rooms = [each for each in floors(level.surfaces).values() if each.dwithin(shape, ALONG)]
    around = [each for each in rooms if not join and (shape - each).area < SLIVER]
    others = [
        each
        for each in rooms
        if each not in around and (join or ((each & shape).area >= SLIVER and (each - shape).area >= SLIVER))
    ]
    walls, outline = level.walls, shape.boundary
    if others:
        both = _inside(shapely.union_all([shape, *others]))
        borders = shapely.union_all([each.boundary for each in others])
        gone = (borders & shape.buffer(1e-5, join_style="mitre")) & both
        walls = _cut_out(walls, gone.buffer(1e-3, cap_style="flat", join_style="mitre"), new_id)
        outline = outline - both
    walls = _walled(walls, outline, material or MATERIALS.get(surface, "stone"), new_id)
    return replace(painted(level, surface, Region(points), new_id(), is_room=True), walls=walls)


def wall_between_rooms(strokes: Mapping[str, Stroke], at: Point, slack: float = 0.5) -> BaseGeometry | None:
    """The line that two rooms share near a point."""
    point = shapely.Point(at)
    near = [each for each in floors(strokes).values() if each.boundary.dwithin(point, slack)]
    lines = [
        line
        for index, room in enumerate(near)
        for other in near[:index]
        if (room & other).area < SLIVER
        and not (line := room.boundary & _shared(room.boundary, [other.boundary])).is_empty
        and line.dwithin(point, slack)
    ]
    return min(lines, key=point.distance, default=None)


def with_rooms_joined(level: Level, at: Point, new_id: NewId) -> Level:
    if (line := wall_between_rooms(level.surfaces, at)) is None:
        raise Refusal("not_now", "no_rooms_meet")
    band = shapely.union_all(
        [
            shapely.LineString(each).buffer(ALONG, cap_style="flat", join_style="mitre")
            for each in _pieces(line)
        ]
    )
    lines = [shapely.LineString(each.points) for each in level.walls.values()]
    gone = shapely.union_all([_shared(each, [line]) for each in lines if each.intersects(band)])
    return replace(level, walls=_cut_out(level.walls, gone, new_id))


def room_at(strokes: Mapping[str, Stroke], at: Point) -> str | None:
    return next(
        (id for id, each in reversed(floors(strokes).items()) if shapely.intersects_xy(each, *at)), None
    )


def inside_room_near(strokes: Mapping[str, Stroke], at: Point, slack: float = 0.5) -> Point | None:
    """A point just inside the room whose wall is nearest."""
    point = shapely.Point(at)
    room = min(floors(strokes).values(), key=lambda each: each.boundary.distance(point), default=None)
    if room is None or not room.boundary.dwithin(point, slack) or (inner := room.buffer(-ALONG)).is_empty:
        return None
    return points_of(shapely.shortest_line(inner, point))[0]


def without_room(level: Level, id: str, new_id: NewId) -> Level:
    """The rooms that it was joined to are closed again."""
    rooms = floors(level.surfaces)
    shape = rooms.pop(id)
    near = [each for each in rooms.values() if each.dwithin(shape, ALONG)]
    own = shape.boundary - _shared(shape.boundary, [each.boundary for each in near])
    lines = [
        line for each in level.walls.values() if (line := shapely.LineString(each.points)).dwithin(own, 0.1)
    ]
    material = next(
        (
            each.material
            for each in level.walls.values()
            if each.material and shapely.LineString(each.points) in lines
        ),
        None,
    )
    # A door in a round wall cuts across its curve.
    doors = [
        line.buffer(1e-3, cap_style="flat")
        for line in lines
        if own.buffer(0.3).covers(line) and line.length < 3
    ]
    walls = _cut_out(
        level.walls, shapely.union_all([*doors, *(_shared(each, [own]) for each in lines)]), new_id
    )
    joined = [each for each in near if (shape - each).area >= SLIVER]
    if joined:
        reopened = shapely.union_all(joined).boundary & shape.buffer(1e-5, join_style="mitre")
        walls = _walled(walls, reopened, material or "stone", new_id)
    return replace(
        level, walls=walls, surfaces={key: each for key, each in level.surfaces.items() if key != id}
    )
