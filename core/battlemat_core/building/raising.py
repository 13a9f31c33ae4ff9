"""Building upwards: a roof on a room, and steps or a ladder across the edge of raised ground."""

from collections.abc import Callable, Mapping

import shapely
from msgspec.structs import replace
from shapely.geometry.base import BaseGeometry

from battlemat_core.boards import Board
from battlemat_core.building.curves import points_of
from battlemat_core.geometry import Point, between, heading, to_millimetres
from battlemat_core.model.drawing import MAX_POINTS
from battlemat_core.model.objects import MapObject
from battlemat_core.model.props import CLIMBED
from battlemat_core.model.surfaces import Region
from battlemat_core.model.terrain import RaisedGround, Wall
from battlemat_core.refusal import Refusal
from battlemat_core.rules.heights import relief_of
from battlemat_core.rules.walls import CRACK, walls_of

EAVES = 2 * CRACK  # a roof ends within this of its walls
PORCH = 0.8  # metres from a door to the steps behind it
PULL = 0.8  # metres from an edge, within which steps or a ladder go onto it


def roof_at(walls: Mapping[str, Wall], at: Point, was: float) -> tuple[Region, list[str]]:
    """The room round a point, and those of its walls that are to end at its roof, which `was` so high."""
    if (room := walls_of(walls).room_around(at)) is None:
        raise Refusal("not_now", "no_room_there")
    roof = shapely.Polygon(shapely.get_exterior_ring(room)).buffer(CRACK, join_style="mitre").simplify(0.005)
    corners = [to_millimetres((x, y)) for x, y in shapely.get_coordinates(roof).tolist()]
    under = roof.buffer(0.1)
    return Region(tuple(corners[:-1][:MAX_POINTS])), [
        id
        for id, wall in walls.items()
        if wall.kind != "low" and wall.height in (None, was) and under.covers(shapely.LineString(wall.points))
    ]


def parted_at(walls: Mapping[str, Wall], roof: BaseGeometry, new_id: Callable[[], str]) -> dict[str, Wall]:
    """A wall that runs on past the roof is cut at its edge."""
    result = dict(walls)
    for id, wall in walls.items():
        line = shapely.LineString(wall.points)
        if wall.kind == "wall" and (line & roof).length > EAVES and not roof.covers(line):
            del result[id]
            for part in shapely.get_parts([line & roof, line - roof]):
                if part.length:
                    result[new_id()] = replace(wall, points=points_of(part))
    return result


def roofs_on(raised: Mapping[str, RaisedGround], room: BaseGeometry) -> list[str]:
    whole = room.buffer(EAVES, join_style="mitre")
    return [id for id, each in raised.items() if whole.covers(shapely.LineString(each.rings[0]))]


def porch_of(board: Board, door: Wall, roof: BaseGeometry) -> tuple[BaseGeometry, Point]:
    """The ground behind a door that the roof leaves open, and the position in it."""
    ends = door.points[0], door.points[-1]
    middle = shapely.Point(between(*ends, 0.5))
    deep = roof.buffer(-PORCH)
    x, y = (roof.centroid if deep.is_empty else shapely.shortest_line(deep, middle)).coords[0]
    at = board.snap((x, y), 1)
    cell = (
        shapely.Polygon(board.grid.corners(board.grid.cells(at, 1)[0]))
        if board.grid
        else shapely.Point(at).buffer(PORCH, quad_segs=3)
    )
    return shapely.union(cell, shapely.LineString(ends).buffer(EAVES, cap_style="flat")).convex_hull, at


def across_an_edge(board: Board, raised: Mapping[str, RaisedGround], thing: MapObject) -> MapObject | None:
    """Steps or a ladder that are near an edge, laid across it. On a grid they join two cells."""
    relief, point = relief_of(raised), shapely.Point(thing.at)
    if thing.prop not in CLIMBED or not relief:
        return None
    edge = min((each.boundary for each in relief.shapes.values()), key=point.distance)
    if point.distance(edge) > PULL:
        return None
    along = edge.project(point)
    (x0, y0), (x, y), (x1, y1) = (edge.interpolate(max(0, along + by)).coords[0] for by in (-0.01, 0, 0.01))
    scale = 0.5 / (shapely.LineString(((x0, y0), (x1, y1))).length or 1)
    ends = [(x + side * (y1 - y0) * scale, y - side * (x1 - x0) * scale) for side in (1, -1)]
    cells = [board.snap(each, 1) for each in ends]
    foot, top = sorted(cells if relief.at(cells[0]) != relief.at(cells[1]) else ends, key=relief.at)
    x, y = shapely.shortest_line(edge, shapely.LineString((foot, top))).coords[0]
    return replace(thing, at=to_millimetres((x, y)), turn=round(heading(foot, top)) % 360)
