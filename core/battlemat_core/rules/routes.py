"""The way from one place to another: the cheapest route on a grid, or along the tape."""

import heapq
import math
from collections import deque
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import chain, pairwise, repeat

from battlemat_core.boards import Grid, Spot
from battlemat_core.geometry import HAIR, Point, along, between, towards
from battlemat_core.model.ruleset import Positions
from battlemat_core.rules.ground import OPEN
from battlemat_core.rules.occupancy import Occupancy
from battlemat_core.rules.terrain_costs import TerrainCosts
from battlemat_core.rules.token_index import Body
from battlemat_core.rules.walls import Walls

STRIDE = 0.05  # metres between the checks of a base that is brushing past others
NO_WALLS = Walls({})
MOST_STRAIGHT = 12  # metres; a longer route is seldom asked for twice
PACE = 6  # spots that are settled for each one of that flood
HEAD_START = 40  # spots that are settled before a search asks whether its goal is cut off


class Search:
    """The cheapest ways from one spot, worked out only as far as they have been asked for.

    A drag keeps one for all its pointer moves, and the command's own finds the same route.
    """

    def __init__(
        self, grid: Grid, occupancy: Occupancy, body: Body, terrain: TerrainCosts, limit: float
    ) -> None:
        self._grid, self._occupancy, self._body, self._limit, self._terrain = (
            grid,
            occupancy,
            body,
            limit,
            terrain,
        )
        self._start = grid.spot(body.at, body.width)
        self._queued = {self._start: 0.0}  # the cheapest way known to each spot
        self._open = {self._start}  # those that have been neither settled nor found to be taken
        self._before: dict[Spot, list[Spot]] = {}  # the spots from which the cheapest ways arrive
        self._costs: dict[Spot, float] = {}
        self._cut_off: set[Spot] = set()

    def _is_taken(self, spot: Spot) -> bool:
        return spot != self._start and self._occupancy.blocker_on(self._grid, spot, self._body) is not None

    def _settle(self, goal: Spot | None) -> Iterator[tuple[Spot, float]]:
        """Dijkstra's search, or with a goal A*. That goes on until all the equally cheap ways are known."""
        grid, queued, before, costs, open = self._grid, self._queued, self._before, self._costs, self._open
        least, steps, most = grid.least_cost, self._terrain.steps, self._limit + 1
        queue = [(queued[spot] + (least(spot, goal) if goal else 0), spot) for spot in open]
        heapq.heapify(queue)
        push, pop, bound = heapq.heappush, heapq.heappop, (costs.get(goal, most) if goal else most) + HAIR
        while queue and queue[0][0] <= bound:
            if (spot := pop(queue)[1]) not in open:
                continue
            open.remove(spot)
            if self._is_taken(spot):
                continue
            cost = costs[spot] = queued[spot]
            if spot == goal:
                bound = cost + HAIR
            for other, step in steps(grid, spot):
                best, total = queued.get(other, most), cost + step
                if total < best - HAIR:
                    queued[other], before[other] = total, [spot]
                    open.add(other)
                    push(queue, (total + least(other, goal) if goal else total, other))
                elif total < best + HAIR and other in before:
                    before[other].append(spot)
            yield spot, cost

    def outwards(self) -> Iterator[tuple[Spot, float]]:
        """Every spot that can be reached, with its cost, the cheapest first."""
        afresh = Search(self._grid, self._occupancy, self._body, self._terrain, self._limit)
        return afresh._settle(None)

    def _flood_back(self, goal: Spot) -> Iterator[None]:
        """It ends, having noted the ground round the goal as cut off, unless it meets the search."""
        grid, steps = self._grid, self._terrain.steps
        # One that stands astride a wall can step off it, but nobody can step there.
        doorsteps = [spot for spot, _ in steps(grid, goal) if goal in dict(steps(grid, spot))]
        found, queue = {goal, *doorsteps}, deque(doorsteps)
        while queue:
            if (spot := queue.popleft()) in self._costs:
                yield from repeat(None)
            if not self._is_taken(spot):
                fresh = [other for other, _ in steps(grid, spot) if other not in found]
                found.update(fresh)
                queue.extend(fresh)
            yield None
        if any(each in self._queued and not self._is_taken(each) for each in found):
            yield from repeat(None)
        self._cut_off |= found if doorsteps else {goal}

    def route(self, to: Point) -> tuple[list[Point], float] | None:
        spot = self._grid.spot(to, self._body.width)
        if spot in self._cut_off:
            return None
        return self._straight(spot) or self._searched(spot)

    def _straight(self, goal: Spot) -> tuple[list[Point], float] | None:
        """Its route on an empty board, if nothing hinders that. A search would find the same."""
        grid, width, (x, y) = self._grid, self._body.width, self._start
        if grid.least_cost(self._start, goal) > min(MOST_STRAIGHT, self._limit):
            return None
        x, y = x - x % grid.fineness, y - y % grid.fineness
        points, total, last = [grid.centre(self._start, width)], 0.0, self._start
        for (dx, dy), cost in _open_route(
            grid, width, (last[0] - x, last[1] - y), (goal[0] - x, goal[1] - y)
        ):
            spot = x + dx, y + dy
            if not (
                self._terrain.is_open or (spot, cost) in self._terrain.steps(grid, last)
            ) or self._is_taken(spot):
                return None
            points.append(grid.centre(last := spot, width))
            total += cost
        return points, total

    def _searched(self, spot: Spot) -> tuple[list[Point], float] | None:
        grid, width, costs, to = (
            self._grid,
            self._body.width,
            self._costs,
            self._grid.centre(spot, self._body.width),
        )
        # A shut hut is soon flooded from inside, while the open ground round it has no end.
        flood = (None for _ in self._flood_back(spot) for _ in range(PACE))
        for _ in zip(self._settle(spot), chain(repeat(None, HEAD_START), flood), strict=False):
            pass
        if spot not in costs:
            return None
        total, points = costs[spot], [grid.centre(spot, width)]
        while spot != self._start:
            # Of the equally cheap ways back, keep to the straight line: it is the one people expect.
            spot, *others = ways = self._before[spot]
            if others:
                spot = min(
                    ways,
                    key=lambda each: (
                        round(along(self._body.at, to, grid.centre(each, width))[1], 6),
                        costs[each],
                        each,
                    ),
                )
            points.append(grid.centre(spot, width))
        return points[::-1], total


@lru_cache(maxsize=4096)
def _open_route(grid: Grid, width: int, start: Spot, goal: Spot) -> list[tuple[Spot, float]]:
    """Each step with its cost."""
    nobody, nothing = Occupancy(grid, Positions(1, 1, False)), TerrainCosts(NO_WALLS, OPEN, 1, width)
    found = Search(grid, nobody, Body("", grid.centre(start, width), 1, width), nothing, math.inf)._searched(
        goal
    )
    assert found
    spots = [grid.spot(point, width) for point in found[0]]
    return [(b, dict(grid.neighbours(a, width))[b]) for a, b in pairwise(spots)]


def strides(occupancy: Occupancy, body: Body, start: Point, end: Point) -> list[Point]:
    """The places on a straight line where a base could be stopped by another, in order."""
    length = math.dist(start, end)
    marks = set()
    for other in occupancy.near(between(start, end, 0.5), (length + body.width) / 2):
        abreast, aside = along(start, end, other.at)
        touching = (body.width + other.width) / 2
        if other.id != body.id and aside < touching - HAIR:
            half = math.sqrt(touching**2 - aside**2)
            first, last = (math.ceil((abreast + side * half) / STRIDE) for side in (-1, 1))
            marks |= {abreast - half, abreast, *(n * STRIDE for n in range(first, last))}
    return [*(towards(start, end, mark) for mark in sorted(marks) if 0 < mark < length), end]


def footsteps(occupancy: Occupancy, body: Body, route: Sequence[Point]) -> list[tuple[int, Point]]:
    """Each place on a route where room must be checked, with the number of the leg that it is on."""
    if not occupancy.board.uses_tape:
        return list(enumerate(route[1:]))
    return [(leg, at) for leg, (a, b) in enumerate(pairwise(route)) for at in strides(occupancy, body, a, b)]
