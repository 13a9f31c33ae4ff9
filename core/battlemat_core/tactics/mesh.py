"""The places of a level and the steps between them, for a creature of one width, with nobody in the way."""

import math
from collections.abc import Sequence
from functools import lru_cache

import shapely

from battlemat_core.boards import Board, Grid
from battlemat_core.geometry import Point, is_in_world
from battlemat_core.rules.terrain_costs import TerrainCosts
from battlemat_core.rules.walls import MOST_KEPT

PITCH = 0.5  # metres between the places that are tried where there is no grid
# A step between two of them cuts so far into a circle that both lie outside.
BULGE = 0.07

Steps = Sequence[tuple[Point, float]]


class Mesh:
    """Each step is one that `TerrainCosts` allows, at its price."""

    def __init__(self, board: Board, terrain: TerrainCosts, width: int) -> None:
        self._board, self.terrain, self._width = board, terrain, width
        self.steps = lru_cache(MOST_KEPT)(self._steps)

    def _steps(self, at: Point) -> Steps:
        if grid := self._board.grid:
            steps = self.terrain.steps(grid, grid.spot(at, self._width))
            found = [(grid.centre(spot, self._width), cost) for spot, cost in steps]
        else:
            near = [to for to in _lattice_near(at, 1.5 * PITCH) if to != at]
            found = [
                (to, self.terrain.cost((at, to))) for to in self.terrain.slides_from(self._board, at, near)
            ]
        return [step for step in found if is_in_world(step[0])]

    def is_beside_an_obstacle(self, at: Point) -> bool:
        grid = self._board.grid
        return len(self.steps(at)) < (
            len(grid.neighbours(grid.spot(at, self._width), self._width)) if grid else 8
        )


def mesh_of(board: Board, terrain: TerrainCosts, width: int) -> Mesh:
    mesh: Mesh = terrain.answers.get(board) or terrain.answers.setdefault(board, Mesh(board, terrain, width))
    return mesh


def _lattice_near(at: Point, metres: float) -> list[Point]:
    xs, ys = (range(math.ceil((c - metres) / PITCH), math.floor((c + metres) / PITCH) + 1) for c in at)
    return [point for x in xs for y in ys if math.dist(at, point := (x * PITCH, y * PITCH)) < metres]


def _places_near(grid: Grid, at: Point, metres: float, width: int) -> list[Point]:
    queue = [grid.spot(at, width)]
    found = set(queue)
    for spot in queue:
        fresh = (other for other, _ in grid.neighbours(spot, width) if other not in found)
        queue += (near := [each for each in fresh if math.dist(at, grid.centre(each, width)) <= metres])
        found.update(near)
    return [grid.centre(spot, width) for spot in queue]


@lru_cache(MOST_KEPT)
def taken_by(board: Board, at: Point, theirs: int, width: int) -> frozenset[Point]:
    """The places that a creature leaves no room on for one of this width. The small are not stacked."""
    if (grid := board.grid) is None:
        return frozenset(_lattice_near(at, (theirs + width) / 2 + BULGE))
    cells = set(grid.cells(at, theirs))
    if width == 1:
        return frozenset(map(grid.middle, cells))
    near = _places_near(grid, at, theirs + width, width)
    return frozenset(each for each in near if not cells.isdisjoint(grid.cells(each, width)))


@lru_cache(256)
def places_on(board: Board, outlines: tuple[tuple[Point, ...], ...], width: int) -> frozenset[Point]:
    """Where a creature would be in an area, or all but."""
    ground = shapely.MultiPolygon([shapely.Polygon(each) for each in outlines]).buffer(
        (width - 1) * 0.71 + 0.05
    )
    if ground.is_empty:
        return frozenset()
    left, top, right, bottom = ground.bounds
    middle, metres = (
        ((left + right) / 2, (top + bottom) / 2),
        min(40, math.hypot(right - left, bottom - top) / 2 + 1),
    )
    near = _places_near(board.grid, middle, metres, width) if board.grid else _lattice_near(middle, metres)
    return frozenset(
        each for each, is_in in zip(near, shapely.intersects_xy(ground, near), strict=True) if is_in
    )
