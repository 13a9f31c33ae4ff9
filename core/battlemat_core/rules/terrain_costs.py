"""How walls and ground treat one footprint on the move."""

import copy
import math
from collections.abc import Callable, Sequence
from functools import cache, lru_cache
from itertools import pairwise
from typing import Any, TypeVar

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from battlemat_core.boards import Board, Grid, Spot
from battlemat_core.geometry import HAIR, Point, between
from battlemat_core.model.terrain import Wall
from battlemat_core.rules.clearances import Block, Clearance, clearances, core_of, roomy
from battlemat_core.rules.gaps import NARROWEST, Lines, is_too_narrow
from battlemat_core.rules.ground import OPEN, Ground
from battlemat_core.rules.walls import MOST_KEPT, Layout, Walls

# Of its width, how close to an obstacle the middle of a round base may come. It is less than half of the
# narrowest gap, since no hand can drag a base dead through the middle of one.
CLEARANCE = 0.2
JAMB = 0.05  # metres from an open door, within which a wall's end is the door's jamb
SQUARE = 2  # metres; open ground is told from the rest in squares of this size
T = TypeVar("T")


@lru_cache(maxsize=8)
def _edges_of(ground: BaseGeometry) -> Layout:
    rings = (shapely.get_coordinates(ring).tolist() for ring in shapely.get_rings(shapely.get_parts(ground)))
    return Layout({str(number): Wall(ring) for number, ring in enumerate(rings)})


@lru_cache(maxsize=8)
def _widened(ground: BaseGeometry, metres: float) -> BaseGeometry:
    return ground.buffer(metres)


def hull(points: Sequence[Point]) -> BaseGeometry:
    return shapely.MultiPoint(points).convex_hull


Steps = Sequence[tuple[Spot, float]]


class TerrainCosts:
    def __init__(self, walls: Walls, ground: Ground, factor: float, width: int) -> None:
        self._walls, self._factor, self._width, self._ground = walls, factor, width, ground
        self._is_known: Callable[[Point], bool] | None = None
        self._difficult, self._impassable = ground
        self._edges = _edges_of(self._impassable)
        self.is_open = ground.is_open and not walls
        self._is_rough, self._has_impassable = not self._difficult.is_empty, not self._impassable.is_empty
        self.answers: dict[object, Any] = {}  # that others have worked out from it
        self._factors: dict[Spot, float] = {}
        self._steps: dict[tuple[Grid, Spot], Steps] = {}
        self._clear_squares: dict[tuple[float, float], bool] = {}
        # A door changes only the steps beside it, so the others are kept with the layout.
        self._blocks_by_doors: dict[object, dict[Spot, Clearance] | None] = _kept_in(
            walls.layout.answers, Block, self._key, dict
        )
        self._blocks: dict[tuple[Grid, Block], dict[Spot, Clearance] | None] = {}

    @property
    def _key(self) -> tuple[Ground, float, int]:
        return self._ground, self._factor, self._width

    def on_known_ground(self, is_known: Callable[[Point], bool]) -> "TerrainCosts":
        """It keeps players on ground that they have seen, where a route can give nothing away."""
        theirs = copy.copy(self)
        theirs._is_known, theirs.is_open = cache(is_known), False
        return theirs

    def is_known(self, at: Point) -> bool:
        return self._is_known is None or self._is_known(at)

    def factor(self, grid: Grid, spot: Spot) -> float:
        """For the cost of a step onto a spot."""
        if not self._is_rough:
            return 1.0
        if spot not in self._factors:
            is_hard = shapely.intersects_xy(self._difficult, core_of(grid, spot, self._width)).any()
            self._factors[spot] = self._factor if is_hard else 1.0
        return self._factors[spot]

    def steps(self, grid: Grid, spot: Spot) -> Steps:
        if (steps := self._steps.get((grid, spot))) is None:
            if len(self._steps) >= MOST_KEPT:
                self._steps.clear()
                self._blocks.clear()
                self._blocks_by_doors.clear()
            steps = self._steps[grid, spot] = self._steps_from(grid, spot)
        if is_known := self._is_known:
            return [step for step in steps if is_known(grid.centre(step[0], self._width))]
        return steps

    def is_clear_round(self, at: Point) -> bool:
        """Whether no obstacle is near enough to matter to any step from there. It may err towards no."""
        block = at[0] // SQUARE, at[1] // SQUARE
        if block not in self._clear_squares:
            reach = self._width / 2 + 1
            left, top = block[0] * SQUARE - reach, block[1] * SQUARE - reach
            box = shapely.box(left, top, left + SQUARE + 2 * reach, top + SQUARE + 2 * reach)
            near = self._walls.layout.tree.query(box, "intersects")
            self._clear_squares[block] = not (
                self._walls.stop_feet[near].any() or self._impassable.intersects(box)
            )
        return self._clear_squares[block]

    def slides_from(self, board: Board, start: Point, ends: Sequence[Point]) -> list[Point]:
        """Those of some near points that a round base can slide to."""
        if self.is_open or self.is_clear_round(start):
            return list(ends)
        ways = np.asarray(shapely.linestrings([(start, end) for end in ends]))
        way, wall = self._walls.layout.tree.query(ways, "dwithin", NARROWEST * self._width / 2)
        is_close = shapely.dwithin(self._impassable, ways, NARROWEST * self._width / 2)
        is_close[way[self._walls.stop_feet[wall]]] = True
        return [
            end
            for end, may_touch in zip(ends, is_close.tolist(), strict=True)
            if not (may_touch and (self._walls.part(start, end) or self.blocks(board, start, end)))
        ]

    def _steps_from(self, grid: Grid, spot: Spot) -> Steps:
        steps, at = grid.neighbours(spot, self._width), grid.centre(spot, self._width)
        if self._is_rough:
            steps = [(other, cost * self.factor(grid, other)) for other, cost in steps]
        if self.is_open or (found := self._clearances_in(grid, Block.of(grid, spot))) is None:
            return steps
        if spot not in found or (
            self._has_impassable
            and shapely.intersects_xy(self._impassable, core_of(grid, spot, self._width)).any()
        ):
            return self._from_astride(grid, spot, steps)
        is_closed, may_be_narrow = found[spot]
        for index in [index for index, each in enumerate(may_be_narrow) if each]:
            is_closed[index] = self._is_too_narrow(grid, at, grid.centre(steps[index][0], self._width))
            may_be_narrow[index] = False
        return [step for step, closed in zip(steps, is_closed, strict=True) if not closed]

    def _clearances_in(self, grid: Grid, block: Block) -> dict[Spot, Clearance] | None:
        """None where there is no obstacle."""
        if (grid, block) not in self._blocks:
            box, layout = block.box(grid, self._width), self._walls.layout
            near, edges = layout.tree.query(box), self._edges.tree.query(box)
            near = near[self._walls.stop_feet[near]]
            if (key := (grid, block, near.tobytes())) not in self._blocks_by_doors:
                lines = np.concatenate([layout.lines[near], self._edges.lines[edges]])
                self._blocks_by_doors[key] = (
                    clearances(grid, block, self._width, lines) if len(lines) else None
                )
            self._blocks[grid, block] = self._blocks_by_doors[key]
        return self._blocks[grid, block]

    def _from_astride(self, grid: Grid, spot: Spot, steps: Steps) -> Steps:
        at, reach = grid.centre(spot, self._width), self._width / 2 + 1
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
            return away >= roomy(self._width) or not self._is_too_narrow(grid, at, to)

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
        if self.is_open or start == end:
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
        if not (self._is_rough and length):
            return length
        hard = _widened(self._difficult, self._width / 2 - 1e-4)
        legs = (shapely.LineString(leg) for leg in pairwise(points) if leg[0] != leg[1])
        return length + (self._factor - 1) * sum(leg.intersection(hard).length for leg in legs)


def _kept_in(
    answers: dict[object, Any], kind: object, key: tuple[Ground, float, int], make: Callable[[], T]
) -> T:
    """Only what was made for the latest ground, which goes by identity: shapes are slow to compare."""
    ground, *numbers = key
    found: tuple[Ground, T] | None = answers.get(slot := (kind, ground is OPEN, *numbers))
    if found is None or found[0] is not ground:
        found = answers[slot] = ground, make()
    return found[1]


def terrain_of(walls: Walls, ground: Ground, factor: float, width: int) -> TerrainCosts:
    """Its steps are kept from one move to the next."""
    key = ground, factor, width
    return _kept_in(walls.answers, TerrainCosts, key, lambda: TerrainCosts(walls, *key))
