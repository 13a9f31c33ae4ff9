"""Where a prop is put so that it plays well, and where a brush may strew one."""

import math
from collections.abc import Mapping, Sequence
from random import Random

import shapely
from msgspec.structs import replace
from shapely.geometry.base import BaseGeometry

from battlemat_core.boards import Board
from battlemat_core.building.scatter import scattered
from battlemat_core.geometry import Point, is_in_world, to_millimetres
from battlemat_core.model.objects import SMALLEST, MapObject
from battlemat_core.model.props import PROPS
from battlemat_core.model.surfaces import HARD_GOING, Stroke, Surface
from battlemat_core.model.terrain import Wall
from battlemat_core.rules.ground import footprint_of, in_order, shape_of_stroke
from battlemat_core.rules.walls import walls_of

PICTURE_SIDE, LONGEST_PICTURE = 1.5, 6  # metres
THIN = 0.3  # metres; such a thing, a fence say, stands between cells
MOST_HEXES = 20  # across a box that follows their edges
WADERS = ("reeds", "boulder", "stones", "boat")
KEPT_CLEAR = ("road", "cobbles", "stone", "planks", "ice")  # of plants and rocks


def size_of_picture(pixels: tuple[int, int]) -> Point:
    """About as large as a table, whatever its shape."""
    scale = min(PICTURE_SIDE / math.sqrt(pixels[0] * pixels[1]), LONGEST_PICTURE / max(pixels))
    return to_millimetres((max(SMALLEST, pixels[0] * scale), max(SMALLEST, pixels[1] * scale)))


def has_squares(board: Board) -> bool:
    return board.grid is not None and board.grid.pitch == (1, 1)


def snapped(board: Board, thing: MapObject) -> MapObject:
    """What hinders takes as few cells as it can. Other furniture goes by half cells."""
    hinders = thing.hindrance != "none" or thing.kind == "trap"
    is_wild = thing.prop in PROPS and PROPS[thing.prop].is_wild
    if not board.grid or thing.is_point or (is_wild and not hinders):
        return replace(thing, at=to_millimetres(thing.at))
    if not has_squares(board):
        return replace(thing, at=board.snap(thing.at, 1) if hinders else to_millimetres(thing.at))

    def place(axis: int) -> float:
        if not hinders:
            return round(thing.at[axis] * 2) / 2
        ends = [point[axis] for point in thing.footprint()]
        span = max(ends) - min(ends)
        half = 0 if span < THIN else max(1, round(span)) % 2 / 2
        return round(thing.at[axis] - half) + half

    return replace(thing, at=(place(0), place(1)))


def cells_between(board: Board, start: Point, end: Point) -> tuple[Point, ...]:
    """The outline of a dragged box: on a grid, of the whole cells in it."""
    (left, right), (top, bottom) = (sorted(axis) for axis in zip(start, end, strict=True))
    if has_squares(board):
        left, top, right, bottom = map(math.floor, (left, top, right + 1, bottom + 1))
    elif (grid := board.grid) and max(right - left, bottom - top) <= MOST_HEXES:
        across, down = (math.ceil(3 * length) + 1 for length in (right - left, bottom - top))
        points = (
            (left + (right - left) * x / across, top + (bottom - top) * y / down)
            for x in range(across + 1)
            for y in range(down + 1)
        )
        cells = {cell for point in points for cell in grid.cells(point, 1)}
        # Grown a little first, or rounding would leave cracks between them.
        grown = [shapely.Polygon(grid.corners(cell)).buffer(0.01, join_style="mitre") for cell in cells]
        whole = shapely.union_all(grown).buffer(-0.02, join_style="mitre").simplify(0.005)
        largest = max(shapely.get_parts(whole), key=lambda part: part.area)
        return tuple(map(to_millimetres, largest.exterior.coords[:-1]))
    elif start == end:
        left, top, right, bottom = left - 0.5, top - 0.5, right + 0.5, bottom + 0.5
    right, bottom = max(right, left + SMALLEST), max(bottom, top + SMALLEST)
    return tuple(map(to_millimetres, ((left, top), (right, top), (right, bottom), (left, bottom))))


def _belongs(prop: str, surface: Surface | None, is_room: bool) -> bool:
    places = PROPS[prop].places.split()
    if HARD_GOING.get(surface) == "impassable":
        return (prop, surface) == ("boat", "deep")
    if surface == "shallows":
        return prop in WADERS
    if PROPS[prop].is_wild and "forest" in places:
        return surface not in KEPT_CLEAR and (not is_room or (surface == "cave" and "cave" in places))
    return True


class Strewing:
    """One stroke of the brush. Ground that it has passed over gets no more."""

    def __init__(
        self,
        props: Sequence[str],
        density: float,
        random: Random,
        base: Surface | None,
        surfaces: Mapping[str, Stroke],
        walls: Mapping[str, Wall],
        objects: Mapping[str, MapObject],
    ) -> None:
        self._props, self._density, self._random, self._base = props, density, random, base
        self._strokes, self._walls = in_order(surfaces), walls_of(walls)
        self._paint = shapely.STRtree([shape_of_stroke(each) for each in self._strokes])
        self._standing = list(objects.values())
        self._covered: BaseGeometry = shapely.Polygon()
        self.made: list[MapObject] = []

    def _suits(self, thing: MapObject) -> bool:
        for point in (thing.at, *thing.footprint()):
            found = self._paint.query(shapely.Point(point), "intersects")
            top = self._strokes[found.max()] if len(found) else None
            surface, is_room = (top.surface or self._base, top.is_room) if top else (self._base, False)
            if not (is_in_world(point) and _belongs(thing.prop, surface, is_room)):
                return False
        return not len(self._walls.near(footprint_of(thing), 0.1))

    def sweep(self, start: Point, end: Point, radius: float) -> list[MapObject]:
        """What this piece of the stroke adds."""
        swept = shapely.LineString([start, end]).buffer(radius, quad_segs=6)
        fresh, self._covered = swept - self._covered, self._covered | swept
        reach = math.dist(start, end) + radius + 4
        near = [each for each in self._standing if math.dist(each.at, end) < reach + max(each.size)]
        made = list(filter(self._suits, scattered(self._props, fresh, self._random, near, self._density)))
        self._standing += made
        self.made += made
        return made
