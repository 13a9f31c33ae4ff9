"""How walls and ground treat one footprint on the move."""

import math
from collections.abc import Callable, Sequence
from functools import lru_cache
from itertools import pairwise

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from battlemat_core.boards import Board, Grid, Spot
from battlemat_core.geometry import HAIR, Point, between
from battlemat_core.model.terrain import Wall
from battlemat_core.rules.gaps import NARROWEST, Lines, is_too_narrow
from battlemat_core.rules.ground import Ground
from battlemat_core.rules.walls import Layout, Walls

# Of its width, how close to an obstacle the middle of a round base may come. It is less than half of the
# narrowest gap, since no hand can drag a base dead through the middle of one.
CLEARANCE = 0.2
JAMB = 0.05  # metres from an open door, within which a wall's end is the door's jamb


@lru_cache(maxsize=8)
def _edges_of(ground: BaseGeometry) -> Layout:
    rings = (shapely.get_coordinates(ring).tolist() for ring in shapely.get_rings(shapely.get_parts(ground)))
    return Layout({str(number): Wall(ring) for number, ring in enumerate(rings)})


@lru_cache(maxsize=8)
def _widened(ground: BaseGeometry, metres: float) -> BaseGeometry:
    return ground.buffer(metres)


def core_of(grid: Grid, spot: Spot, width: int) -> list[Point]:
    """The centres of a footprint's cells. A wall may clip a cell, but never come between two of these."""
    return [grid.middle(cell) for cell in grid.footprint(spot, width)]


def hull(points: Sequence[Point]) -> BaseGeometry:
    return shapely.MultiPoint(points).convex_hull


class TerrainCosts:
    """`is_known` keeps players on ground that they have seen, where a route can give nothing away."""

    def __init__(
        self,
        walls: Walls,
        ground: Ground,
        factor: float,
        width: int,
        is_known: Callable[[Point], bool] | None = None,
    ) -> None:
        self._walls, self._factor, self._width, self._is_known = walls, factor, width, is_known
        self._difficult, self._impassable = ground
        self._edges = _edges_of(self._impassable)
        self._is_open = ground.is_open and not (walls or is_known)
        self._factors: dict[Spot, float] = {}

    def is_known(self, at: Point) -> bool:
        return self._is_known is None or self._is_known(at)

    def factor(self, grid: Grid, spot: Spot) -> float:
        """For the cost of a step onto a spot."""
        if self._difficult.is_empty:
            return 1.0
        if spot not in self._factors:
            is_hard = shapely.intersects_xy(self._difficult, core_of(grid, spot, self._width)).any()
            self._factors[spot] = self._factor if is_hard else 1.0
        return self._factors[spot]

    def steps(self, grid: Grid, spot: Spot) -> Sequence[tuple[Spot, float]]:
        steps = grid.neighbours(spot, self._width)
        if self._is_open:
            return steps
        at, reach = grid.centre(spot, self._width), self._width / 2 + 1
        steps = [
            (other, cost * self.factor(grid, other))
            for other, cost in steps
            if self.is_known(grid.centre(other, self._width))
        ]
        around = shapely.box(at[0] - reach, at[1] - reach, at[0] + reach, at[1] + reach)
        near = self._walls.layout.tree.query(around)
        obstacles = list(self._walls.layout.lines[near[self._walls.stop_feet[near]]])
        if self._impassable.intersects(around):
            obstacles.append(self._impassable)
        if not obstacles or not steps:
            return steps
        core = core_of(grid, spot, self._width)
        sweeps = shapely.convex_hull(
            shapely.multipoints([core + core_of(grid, other, self._width) for other, _ in steps])
        )
        # One that was put down astride a wall may walk off it, as long as its middle does not cross.
        astride = shapely.dwithin(obstacles, hull(core), HAIR)
        away = shapely.distance(np.array(obstacles)[~astride, None], sweeps).min(axis=0, initial=math.inf)

        def is_open(to: Point, away: float) -> bool:
            if away <= HAIR or (astride.any() and self._walls.part(at, to)):
                return False
            # The middle of a wide footprint is far from its outline.
            is_roomy = away + (self._width - 1) / 4 >= NARROWEST * self._width / 2
            return is_roomy or not self._is_too_narrow(grid, at, to)

        return [
            step
            for step, metres in zip(steps, away.tolist(), strict=True)
            if is_open(grid.centre(step[0], self._width), metres)
        ]

    def _is_too_narrow(self, board: Board, start: Point, end: Point) -> bool:
        way, reach = shapely.LineString([start, end]), NARROWEST * self._width
        lines: Lines = self._walls.solid_near(way, reach)
        if len(self._edges.lines) and not shapely.intersects_xy(self._impassable, *start):
            lines = np.concatenate([lines, self._edges.lines[self._edges.tree.query(way, "dwithin", reach)]])
        return is_too_narrow(board, lines, start, end, self._width)

    def blocks(self, board: Board, start: Point, end: Point) -> bool:
        """Whether a round base could not slide straight from one point to the other."""
        if self._is_open or start == end:
            return False
        walls, line, radius = self._walls, shapely.LineString([start, end]), CLEARANCE * self._width - HAIR
        strides = math.ceil(line.length * 4) if self._is_known else 0
        if not all(self.is_known(between(start, end, (index + 1) / strides)) for index in range(strides)):
            return True
        ground = self._impassable
        if not ground.is_empty and not ground.intersects(shapely.Point(start)):
            clearance = min(radius, ground.distance(shapely.Point(start)) - HAIR)
            if ground.distance(line) < clearance:
                return True
        near = walls.near(line, radius)
        solid, doors = (walls.layout.lines[near[walls.stop_feet[near] == state]] for state in (True, False))
        brushed = shapely.dwithin(solid, shapely.Point(start), radius) | shapely.dwithin(
            solid, shapely.union_all(doors), JAMB
        )
        return not brushed.all() or walls.part(start, end) or self._is_too_narrow(board, start, end)

    def cost(self, points: Sequence[Point]) -> float:
        """Of a slide along the tape."""
        length = sum(math.dist(a, b) for a, b in pairwise(points))
        if self._difficult.is_empty or not length:
            return length
        hard = _widened(self._difficult, self._width / 2 - 1e-4)
        legs = (shapely.LineString(leg) for leg in pairwise(points) if leg[0] != leg[1])
        return length + (self._factor - 1) * sum(leg.intersection(hard).length for leg in legs)
