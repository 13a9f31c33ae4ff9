"""Setting a door or a window into a wall."""

import math
from collections.abc import Mapping
from itertools import pairwise
from typing import NamedTuple

import shapely
from msgspec.structs import replace
from shapely.ops import substring

from battlemat_core.building.curves import points_of
from battlemat_core.building.rooms import NewId
from battlemat_core.geometry import Point, between, heading
from battlemat_core.model.terrain import Wall, WallKind
from battlemat_core.rules.openings import opening_at
from battlemat_core.rules.walls import walls_of

REACH = 0.6  # metres from the click to the wall
NARROWEST = 0.3
WIDEST_GAP = 4
IN_LINE = 35  # degrees


class Cut(NamedTuple):
    wall: str
    piece: tuple[Point, ...]
    rest: list[tuple[Point, ...]]


def _start_on_leg(a: Point, b: Point, middle: float, width: float, by_cells: bool) -> float:
    """From `a`. On a wall that follows the lines of squares, an opening takes whole cells."""
    start = middle - width / 2
    for axis in (0, 1) if by_cells else ():
        if abs(a[1 - axis] - b[1 - axis]) < 1e-6:
            way = math.copysign(1, b[axis] - a[axis])
            start = (round(a[axis] + way * start) - a[axis]) * way
    return max(0, min(math.dist(a, b) - width, start))


def cut_at(walls: Mapping[str, Wall], at: Point, width: float = 1, by_cells: bool = False) -> Cut | None:
    """The piece of the nearest wall that an opening would take, or the opening that is there."""
    index, point = walls_of(walls), shapely.Point(at)
    near = index.near(point, REACH).tolist()
    if not near:
        return None
    id = index.wall_of(min(near, key=lambda segment: point.distance(index.layout.lines[segment])))
    chain = walls[id].points
    line = shapely.LineString(chain)
    if walls[id].kind not in ("wall", "low") or line.length <= width + NARROWEST / 10:
        return Cut(id, chain, []) if line.length >= NARROWEST else None
    leg = min(range(len(chain) - 1), key=lambda leg: shapely.LineString(chain[leg : leg + 2]).distance(point))
    a, b = chain[leg : leg + 2]
    if math.dist(a, b) >= width - 1e-6:
        length = math.dist(a, b)
        start = _start_on_leg(a, b, shapely.LineString((a, b)).project(point), width, by_cells)
        ends = points_of(
            shapely.LineString([between(a, b, each / length) for each in (start, start + width)])
        )
        parts = [(*chain[: leg + 1], ends[0]), ends, (ends[1], *chain[leg + 1 :])]
    else:
        if walls[id].is_closed:
            # The ring is begun anew on its far side, so that the piece does not lie across its two ends.
            far = max(range(len(chain) - 1), key=lambda each: math.dist(chain[each], at))
            line = shapely.LineString((*chain[far:-1], *chain[: far + 1]))
        start = max(0, min(line.length - width, line.project(point) - width / 2))
        parts = [
            points_of(substring(line, *span)) for span in pairwise((0, start, start + width, line.length))
        ]
    before, piece, after = (_without_repeats(each) for each in parts)
    rest = [(*after, *before[1:])] if walls[id].is_closed else [before, after]
    return Cut(id, piece, [each for each in rest if len(each) > 1])


def gap_at(walls: Mapping[str, Wall], at: Point) -> tuple[Point, Point] | None:
    """A doorway that is nearer than any wall. A line across a room, from a jamb to a corner, is none."""
    index, point = walls_of(walls), shapely.Point(at)
    gap = opening_at(walls, at, REACH / 2) if index else None
    if gap is None or not NARROWEST <= math.dist(*gap) <= WIDEST_GAP:
        return None
    if len(index.near(point, shapely.LineString(gap).distance(point) + 1e-6)):
        return None
    for end in gap:
        legs = index.layout.segments[index.near(shapely.Point(end), 1e-3)].reshape(-1, 2, 2).tolist()
        bends = (abs((heading(*leg) - heading(*gap) + 90) % 180 - 90) for leg in legs)
        if len(legs) == 1 or min(bends) < IN_LINE:
            return gap
    return None


def with_its_openings(walls: Mapping[str, Wall], id: str) -> set[str]:
    """A wall, the openings in it, and the wall beyond those: what was one chain before they were cut."""
    found, waiting = {id}, [id]
    while waiting:
        wall = walls[waiting.pop()]
        for key, other in walls.items():
            if key in found or {wall.kind, other.kind} <= {"wall", "low"}:
                continue
            if any(math.dist(wall.points[a], other.points[b]) < 1e-3 for a in (0, -1) for b in (0, -1)):
                found.add(key)
                waiting.append(key)
    return found


def _without_repeats(points: tuple[Point, ...]) -> tuple[Point, ...]:
    return (points[0], *(b for a, b in pairwise(points) if math.dist(a, b) > 1e-5))


def with_opening(
    walls: Mapping[str, Wall], cut: Cut, kind: WallKind, id: str, new_id: NewId
) -> dict[str, Wall]:
    """A secret door keeps the wall's curve, since players must take it for wall."""
    old = walls[cut.wall]
    points = cut.piece if kind in ("secret", "wall", "low") else (cut.piece[0], cut.piece[-1])
    rest = {new_id(): replace(old, points=each) for each in cut.rest}
    kept = {key: wall for key, wall in walls.items() if key != cut.wall}
    return kept | rest | {id: Wall(points, kind, material=old.material, height=old.height)}
