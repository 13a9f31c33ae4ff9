"""The hex grids.

A cell is in axial coordinates. A spot is in thirds of them, which gives whole numbers both to the
centres of hexes (3q, 3r), where odd widths stand, and to their corners (3q + k, 3r + k) for k of 1 or
2, where even widths stand. The flat-topped grid is the pointed one with x and y swapped.
"""

import math
from collections.abc import Sequence
from functools import cache, lru_cache

from battlemat_core.boards.board import KEPT, Cell, Grid, Spot
from battlemat_core.geometry import Point

ROW = math.sqrt(3) / 2
AROUND = ((1, 0), (0, 1), (-1, 1), (-1, 0), (0, -1), (1, -1))
CORNERS = ((1, 1), (-1, 2), (-2, 1), (-1, -1), (1, -2), (2, -1))
# A footprint on a corner may also flip to the three corners next to it.
FLIPS = {0: (), 1: CORNERS[0::2], 2: CORNERS[1::2]}


class HexGrid(Grid):
    fineness = 3
    side = 1 / math.sqrt(3)

    def __init__(self, flat: bool) -> None:
        super().__init__()
        self._flat = flat
        self._spots = lru_cache(KEPT)(self._spot)
        self.period = self._turned((1.0, 2 * ROW))
        self.pitch = self._turned((1.0, ROW))

    def _turned(self, point: Point) -> Point:
        return (point[1], point[0]) if self._flat else point

    def spot(self, point: Point, width: int) -> Spot:
        return self._spots(point, width)

    def _spot(self, point: Point, width: int) -> Spot:
        x, y = self._turned(point)
        q, r = math.floor(x - y / ROW / 2), math.floor(y / ROW)
        near = [
            (3 * (q + dq) + kind, 3 * (r + dr) + kind)
            for kind in ((0,) if width % 2 else (1, 2))
            for dq in (-1, 0, 1)
            for dr in (-1, 0, 1)
        ]
        return min(near, key=lambda spot: math.dist(point, self.centre(spot, width)))

    def centre(self, spot: Spot, width: int) -> Point:
        return self._turned(((spot[0] + spot[1] / 2) / 3, spot[1] / 3 * ROW))

    def footprint(self, spot: Spot, width: int) -> Sequence[Cell]:
        q, r = spot[0] // 3, spot[1] // 3
        return [(q + dq, r + dr) for dq, dr in _shape(spot[0] % 3, width)]

    def neighbours(self, spot: Spot, width: int) -> Sequence[tuple[Spot, float]]:
        q, r = spot
        return [((q + 3 * dq, r + 3 * dr), 1.0) for dq, dr in AROUND] + [
            ((q + dq, r + dr), 1.0) for dq, dr in FLIPS[q % 3]
        ]

    def steps_between(self, a: Cell, b: Cell) -> float:
        dq, dr = a[0] - b[0], a[1] - b[1]
        return max(abs(dq), abs(dr), abs(dq + dr))

    def corners(self, cell: Cell) -> Sequence[Point]:
        return [self.centre((3 * cell[0] + dq, 3 * cell[1] + dr), 2) for dq, dr in CORNERS]

    def lines(self) -> Sequence[tuple[Point, Point]]:
        # Each hex draws three of its edges and its neighbours the rest.
        return [(c[i], c[i + 1]) for c in (self.corners((0, 0)), self.corners((0, 1))) for i in range(3)]


@cache
def _shape(kind: int, width: int) -> tuple[Cell, ...]:
    cells = {0: {(0, 0)}, 1: {(0, 0), (1, 0), (0, 1)}, 2: {(1, 1), (1, 0), (0, 1)}}[kind]
    for _ in range((width - 1) // 2):
        cells |= {(q + dq, r + dr) for q, r in cells for dq, dr in AROUND}
    return tuple(sorted(cells))
