"""The way from one place to another: the cheapest route on a grid, or along the tape."""

import heapq
import math
from collections.abc import Iterator, Sequence
from itertools import pairwise

from battlemat_core.boards import Grid, Spot
from battlemat_core.geometry import HAIR, Point, along, between, towards
from battlemat_core.rules.occupancy import Occupancy
from battlemat_core.rules.terrain_costs import TerrainCosts
from battlemat_core.rules.token_index import Body

STRIDE = 0.05  # metres between the checks of a base that is brushing past others


class Search:
    """Dijkstra's search from one spot, carried only as far as it has been asked.

    A drag keeps one for all its pointer moves, and the command's own finds the same route.
    """

    def __init__(
        self, grid: Grid, occupancy: Occupancy, body: Body, terrain: TerrainCosts, limit: float
    ) -> None:
        self._terrain = terrain
        self._before: dict[Spot, list[Spot]] = {}  # the spots from which the cheapest ways arrive
        self._grid, self._occupancy, self._body, self._limit = grid, occupancy, body, limit
        self._start = grid.spot(body.at, body.width)
        self._queue = [(0.0, self._start)]
        self._queued = {self._start: 0.0}
        self._costs: dict[Spot, float] = {}
        self._settled: list[tuple[Spot, float]] = []

    def _settle_next(self) -> bool:
        grid, body, queued = self._grid, self._body, self._queued
        while self._queue:
            cost, spot = heapq.heappop(self._queue)
            if cost > queued[spot] or (spot != self._start and self._occupancy.blocker_on(grid, spot, body)):
                continue
            self._costs[spot] = cost
            self._settled.append((spot, cost))
            for other, step in self._terrain.steps(grid, spot):
                best = queued.get(other, self._limit + 1)
                if cost + step < best - HAIR:
                    queued[other], self._before[other] = cost + step, [spot]
                    heapq.heappush(self._queue, (cost + step, other))
                elif cost + step < best + HAIR and other in self._before:
                    self._before[other].append(spot)
            return True
        return False

    def outwards(self) -> Iterator[tuple[Spot, float]]:
        """Every spot that can be reached, with its cost, the cheapest first."""
        index = 0
        while index < len(self._settled) or self._settle_next():
            yield self._settled[index]
            index += 1

    def route(self, to: Point) -> tuple[list[Point], float] | None:
        grid, width, costs = self._grid, self._body.width, self._costs
        spot = grid.spot(to, width)
        while spot not in costs:
            if not self._settle_next():
                return None
        total, points = costs[spot], [grid.centre(spot, width)]
        while spot != self._start:
            # Of the equally cheap ways back, keep to the straight line: it is the one people expect.
            spot = min(
                self._before[spot],
                key=lambda other: round(along(self._body.at, to, grid.centre(other, width))[1], 6),
            )
            points.append(grid.centre(spot, width))
        return points[::-1], total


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
