"""Paint, and rooms: floors with their walls."""

from collections.abc import Callable, Iterable, Mapping, Sequence

import shapely
from msgspec.structs import replace
from shapely.geometry.base import BaseGeometry

from battlemat_core.building.curves import points_of
from battlemat_core.building.stretches import ALONG, Lines, Points, Test, course, kept, rings_of, sides
from battlemat_core.geometry import Point, between
from battlemat_core.model.level import Level
from battlemat_core.model.surfaces import MAX_STROKES, Region, Stroke, Surface
from battlemat_core.model.terrain import Material, Wall
from battlemat_core.refusal import Refusal
from battlemat_core.rules.ground import shape_of_stroke

NewId = Callable[[], str]
BIT = 0.06  # metres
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


def _courses(walls: Mapping[str, Wall], rings: Sequence[Points]) -> dict[str, Points]:
    """Of the walls that come near the rings."""
    outline = shapely.MultiLineString(rings)
    shapely.prepare(outline)
    left, top, right, bottom = outline.bounds
    left, top, right, bottom = left - ALONG, top - ALONG, right + ALONG, bottom + ALONG

    def is_near(points: Points) -> bool:
        xs, ys = zip(*points, strict=True)
        if min(xs) > right or max(xs) < left or min(ys) > bottom or max(ys) < top:
            return False
        return bool(outline.dwithin(shapely.LineString(points), ALONG))

    return {
        id: wall.points if wall.kind in ("wall", "low") else course(wall.points, rings)
        for id, wall in walls.items()
        if is_near(wall.points)
    }


def _cut_out(
    walls: Mapping[str, Wall], rings: Sequence[Points], cuts: Lines, goes: Test, new_id: NewId
) -> dict[str, Wall]:
    """Only the walls along the rings are touched."""
    rest, lines = dict(walls), Lines(rings)
    for id, chain in _courses(walls, rings).items():
        left = kept(chain, cuts, lambda a, b: not (lines.carry(a, b) and goes(a, b)))
        if left != [chain]:
            wall = rest.pop(id)
            # Half a door is no door.
            piece = wall if wall.kind in ("wall", "low") else Wall(chain, material=wall.material)
            rest |= {new_id(): replace(piece, points=points) for points in left}
    return rest


def _walled(
    walls: Mapping[str, Wall],
    chains: Iterable[Points],
    rings: Sequence[Points],
    material: Material,
    new_id: NewId,
) -> dict[str, Wall]:
    """Along chains that are parts of the rings. Where a wall stands already, it serves."""
    lines = Lines(_courses(walls, rings).values())
    pieces = (each for chain in chains for each in kept(chain, lines, lambda a, b: not lines.carry(a, b)))
    return {**walls, **{new_id(): Wall(points, material=material) for points in pieces}}


def _rebuilt(
    walls: Mapping[str, Wall], rings: Sequence[Points], material: Material, new_id: NewId
) -> dict[str, Wall]:
    """What stands along the rings, in another material."""
    result, lines = dict(walls), Lines(rings)
    for id, chain in _courses(walls, rings).items():
        if walls[id].material == material or not (along := kept(chain, lines, lines.carry)):
            continue
        if not (beyond := kept(chain, lines, lambda a, b: not lines.carry(a, b))):
            result[id] = replace(walls[id], material=material)
        elif walls[id].kind == "wall":
            wall = result.pop(id)
            result |= {new_id(): replace(wall, points=each) for each in beyond}
            result |= {new_id(): replace(wall, points=each, material=material) for each in along}
    return result


def without_walls_along(walls: Mapping[str, Wall], line: Points, new_id: NewId) -> dict[str, Wall]:
    return _cut_out(walls, [line], Lines([line]), lambda a, b: True, new_id)


def _indoors(room: BaseGeometry, others: Sequence[BaseGeometry]) -> Test:
    """Whether a stretch has their floor on both sides, and the room's on at least one."""
    own, theirs = Lines(rings_of([room])), Lines(rings_of(others))

    def test(a: Point, b: Point) -> bool:
        beside = list(sides(a, b, 1.5 * ALONG if own.carry(a, b) and theirs.carry(a, b) else 1e-5))
        ours = [bool(shapely.intersects_xy(room, *each)) for each in beside]
        return any(ours) and all(
            is_ours or any(shapely.intersects_xy(other, *each) for other in others)
            for is_ours, each in zip(ours, beside, strict=True)
        )

    return test


def _outer_edges(room: BaseGeometry, others: Sequence[BaseGeometry]) -> list[Points]:
    borders, indoors = Lines(rings_of(others)), _indoors(room, others)
    return [each for ring in rings_of([room]) for each in kept(ring, borders, lambda a, b: not indoors(a, b))]


def _is_within(room: BaseGeometry, other: BaseGeometry) -> bool:
    return bool((room - other).area < SLIVER)


def _overlap(room: BaseGeometry, other: BaseGeometry) -> bool:
    return (room & other).area >= SLIVER and not _is_within(room, other) and not _is_within(other, room)


def with_room(
    level: Level,
    points: tuple[Point, ...],
    surface: Surface,
    new_id: NewId,
    material: Material | None = None,
    join: bool = False,
) -> Level:
    """It joins those that it overlaps, and with `join` those that it touches, but none round it or in it."""
    shape = Region(points).shape()
    if shape.area < SLIVER:
        raise Refusal("bad_request", "tiny_room")
    near = {id: each for id, each in floors(level.surfaces).items() if each.dwithin(shape, ALONG)}
    around = [each for each in near.values() if _is_within(shape, each)]
    inner = [id for id, each in near.items() if _is_within(each, shape) and not _is_within(shape, each)]
    others = [
        each
        for id, each in near.items()
        if id not in inner and each not in around and (join or _overlap(shape, each))
        if all(_is_within(each, hall) for hall in around if not join or (each & shape).area >= SLIVER)
    ]
    walls, rings = level.walls, rings_of([shape])
    if others:
        borders = rings_of(others)
        walls = _cut_out(walls, borders, Lines(rings + borders), _indoors(shape, others), new_id)
    material = material or MATERIALS.get(surface, "stone")
    walls = _walled(walls, _outer_edges(shape, others), rings, material, new_id)
    # The same outline again is a change of floor and of material.
    if any(each.equals(shape) for each in near.values()):
        walls = _rebuilt(walls, rings, material, new_id)
    strokes = {
        id: each for id, each in level.surfaces.items() if id not in near or not near[id].equals(shape)
    }
    level = painted(replace(level, surfaces=strokes), surface, Region(points), new_id(), is_room=True)
    top = max(each.layer for each in level.surfaces.values())
    raised = {id: replace(strokes[id], layer=top + 1 + index) for index, id in enumerate(inner)}
    return replace(level, walls=walls, surfaces=level.surfaces | raised)


def wall_between_rooms(strokes: Mapping[str, Stroke], at: Point, slack: float = 0.5) -> Points | None:
    """The line that two rooms share near a point."""
    point = shapely.Point(at)
    near = [each for each in floors(strokes).values() if each.boundary.dwithin(point, slack)]
    lines = []
    for index, room in enumerate(near):
        for other in (each for each in near[:index] if (room & each).area < SLIVER):
            theirs = Lines(rings_of([other]))
            lines += [each for ring in rings_of([room]) for each in kept(ring, theirs, theirs.carry)]
    nearest = min(map(shapely.LineString, lines), key=point.distance, default=None)
    return points_of(nearest) if nearest and nearest.dwithin(point, slack) else None


def with_rooms_joined(level: Level, at: Point, new_id: NewId) -> Level:
    if (line := wall_between_rooms(level.surfaces, at)) is None:
        raise Refusal("not_now", "no_rooms_meet")
    return replace(level, walls=without_walls_along(level.walls, line, new_id))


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


def material_of(room: BaseGeometry, walls: Mapping[str, Wall]) -> Material | None:
    """That of the longest stretch of its walls."""
    band, near = room.boundary.buffer(ALONG), [walls[id] for id in _courses(walls, rings_of([room]))]
    longest = max(near, key=lambda wall: (shapely.LineString(wall.points) & band).length, default=None)
    return longest.material if longest else None


def without_room(level: Level, id: str, new_id: NewId) -> Level:
    """The rooms that it was joined to are closed again."""
    rooms = floors(level.surfaces)
    shape = rooms.pop(id)
    near = [each for each in rooms.values() if each.dwithin(shape, ALONG)]
    rings, borders = rings_of([shape]), rings_of(near)
    own, theirs, cuts = Lines(rings), Lines(borders), Lines(rings + borders)
    material = material_of(shape, level.walls) or "stone"
    walls = _cut_out(
        level.walls, rings + borders, cuts, lambda a, b: own.carry(a, b) and not theirs.carry(a, b), new_id
    )
    # The doors across it go with it, and so do the bits that closed small gaps beside it.
    for key in _courses(walls, rings):
        wall, line = walls[key], shapely.LineString(walls[key].points)
        is_across = wall.is_door and all(shape.boundary.dwithin(end, ALONG) for end in line.boundary.geoms)
        if (is_across or line.length < BIT) and not any(each.boundary.dwithin(line, ALONG) for each in near):
            del walls[key]

    def was_under(a: Point, b: Point) -> bool:
        return own.carry(a, b) or bool(shapely.intersects_xy(shape, *between(a, b, 0.5)))

    for room in near:
        edges = _outer_edges(room, [each for each in near if _overlap(room, each)])
        opened = [each for edge in edges for each in kept(edge, own, was_under)]
        walls = _walled(walls, opened, rings_of([room]), material_of(room, walls) or material, new_id)
    return replace(
        level, walls=walls, surfaces={key: each for key, each in level.surfaces.items() if key != id}
    )
