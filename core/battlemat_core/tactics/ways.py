"""Finding a way across a level: through doors, round creatures, and clear of harmful areas."""

import heapq
import math
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from itertools import pairwise, takewhile
from operator import is_
from typing import NamedTuple

import numpy as np

from battlemat_core.boards import Board
from battlemat_core.geometry import Point, between, distance_to_leg, shifted
from battlemat_core.masks import Bounds
from battlemat_core.model.level import Level
from battlemat_core.model.ruleset import Ruleset
from battlemat_core.recent import Recent
from battlemat_core.rules.ground import OPEN, ground_of
from battlemat_core.rules.heights import relief_of
from battlemat_core.rules.objects import obstacles_of
from battlemat_core.rules.terrain_costs import terrain_of
from battlemat_core.tactics.mesh import mesh_of

GREED = 1.3  # above 1 a search is much shorter, and its way may be a little longer
MOST_PLACES = 6000  # that one search looks at, on a grid
KEPT = 8
MOST_FOR_COVER = 4  # metres that anyone walks for it
MARGIN = 4  # metres round all obstacles, beyond which there is nothing to find


class Way(NamedTuple):
    points: list[Point]
    costs: list[float]  # from the start to each
    free: int  # the last point that can be got to now
    door: str | None = None  # if that is what comes next

    @property
    def is_free(self) -> bool:
        return self.free == len(self.points) - 1


class Ways:
    """For a creature of one width, on foot or at one height."""

    def __init__(
        self, rules: Ruleset, level: Level, board: Board, width: int, aloft: float, carts: frozenset[str]
    ) -> None:
        walls = obstacles_of(level, rules.distances.climb).above(aloft).without(carts)
        ground, factor = OPEN if aloft else ground_of(level), rules.distances.difficult
        self.doors = {
            id: each
            for id, each in level.walls.items()
            if each.kind == "door" and not (each.open or each.locked)
        }
        self.mesh = mesh_of(board, terrain_of(walls, ground, factor, width), width)
        self._through_doors = mesh_of(
            board, terrain_of(walls.without(self.doors), ground, factor, width), width
        )
        self._relief, self._aloft, self._width = relief_of(level.heights), aloft, width
        self.most = MOST_PLACES * (1 if board.grid else 3)
        corners: list[Sequence[float]] = []
        if walls:
            ends = walls.layout.segments.reshape(-1, 2)
            corners += [np.min(ends, axis=0).tolist(), np.max(ends, axis=0).tolist()]
        if not ground.impassable.is_empty:
            corners += [ground.impassable.bounds[:2], ground.impassable.bounds[2:]]
        self._corners = corners
        self.dead_ends: dict[object, list[set[Point]]] = {}  # by goal, ground that has no way to it
        self.nooks = lru_cache(MOST_PLACES)(self._nooks)
        self.joined: dict[tuple[Point, Point], bool] = {}  # whether there is a way, where that has been asked
        self.frame = level.frame
        if picture := level.background:
            self.frame = (*picture.corner, *shifted(picture.corner, picture.metres))

    def height_at(self, at: Point) -> float:
        return max(self._aloft, self._relief.at(at)) if self._relief else self._aloft

    def bounds(self, *points: Point, margin: float = MARGIN) -> Bounds:
        """Those who are on the map's picture stay on it."""
        frame = self.frame
        if frame and all(frame[0] <= x <= frame[2] and frame[1] <= y <= frame[3] for x, y in points):
            return frame
        xs, ys = zip(*points, *self._corners, strict=True)
        margin += self._width
        return min(xs) - margin, min(ys) - margin, max(xs) + margin, max(ys) + margin

    def search(
        self, start: Point, tolls: dict[Point, float], bounds: Bounds,
        before: dict[Point, tuple[Point, float]], mark: Point | None = None, near: float = 0,
    ) -> Iterator[tuple[Point, float]]:  # fmt: skip
        """Places with their cost and tolls: the cheapest first, or those that lead `near` the mark.

        `before` gets the place that each is come to from, and the cost of that step.
        """
        left, top, right, bottom = bounds
        queue, best, steps = [(0.0, 0.0, start)], {start: 0.0}, self._through_doors.steps
        push, pop, dist, done = heapq.heappush, heapq.heappop, math.dist, set[Point]()
        while queue and len(done) < self.most:
            _, cost, at = pop(queue)
            if at in done or not (left <= at[0] <= right and top <= at[1] <= bottom):
                continue
            done.add(at)
            yield at, cost
            for to, step in steps(at):
                total = cost + step + tolls[to] if to in tolls else cost + step
                if to not in best or (total < best[to] and to not in done):
                    best[to], before[to] = total, (at, step)
                    push(queue, (total + GREED * (dist(to, mark) - near) if mark else total, total, to))

    def way(
        self, end: Point, before: dict[Point, tuple[Point, float]], is_taken: Callable[[Point], bool]
    ) -> Way:
        points, steps = [end], []
        while points[-1] in before:
            at, step = before[points[-1]]
            points.append(at)
            steps.append(step)
        points.reverse()
        costs = [0.0]
        for step in reversed(steps):
            costs.append(costs[-1] + step)
        for index, (at, to) in enumerate(pairwise(points)):
            if self.doors and all(to != other for other, _ in self.mesh.steps(at)):
                return Way(points, costs, index, self._door_near(between(at, to, 0.5)))
            if is_taken(to):
                return Way(points, costs, index)
        return Way(points, costs, len(points) - 1)

    def _nooks(self, start: Point, metres: float) -> list[Point]:
        """The places beside an obstacle within such a walk, the nearest first."""
        places = self.search(start, {}, self.bounds(start, margin=metres), {})
        near = takewhile(lambda each: each[1] <= min(metres, MOST_FOR_COVER), places)
        return [at for at, _ in near if self.mesh.is_beside_an_obstacle(at)]

    def _door_near(self, at: Point) -> str:
        return min(
            self.doors,
            key=lambda id: min(distance_to_leg(at, *leg) for leg in pairwise(self.doors[id].points)),
        )


_recent = Recent[tuple[tuple[object, ...], dict[object, Ways]]](KEPT)


def ways_of(
    rules: Ruleset, level: Level, board: Board, width: int, aloft: float, carts: frozenset[str]
) -> Ways:
    """A level is made anew by every command, but its tables seldom are."""
    key = (
        rules,
        board,
        level.walls,
        level.objects,
        level.heights,
        level.ground,
        level.surfaces,
        level.base,
        level.frame,
        level.background,
    )
    found = next((each for each in _recent if all(map(is_, key, each[0]))), None) or (key, {})
    ways = _recent.keep(found)[1]
    return ways.get(own := (width, aloft, carts)) or ways.setdefault(own, Ways(rules, level, board, *own))
