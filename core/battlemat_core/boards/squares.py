"""The square grid. A spot is the top-left cell of a footprint."""

import math
from collections.abc import Sequence

from battlemat_core.boards.board import Cell, Grid, Spot
from battlemat_core.geometry import Point


class SquareGrid(Grid):
    period = pitch = (1.0, 1.0)
    side = 1.0

    def __init__(self, diagonal: float) -> None:
        super().__init__()
        self._diagonal = diagonal
        self._steps = [
            (dx, dy, diagonal if dx and dy else 1.0) for dx in (-1, 0, 1) for dy in (-1, 0, 1) if dx or dy
        ]

    def spot(self, point: Point, width: int) -> Spot:
        return math.floor(point[0] - width / 2 + 0.5), math.floor(point[1] - width / 2 + 0.5)

    def centre(self, spot: Spot, width: int) -> Point:
        return spot[0] + width / 2, spot[1] + width / 2

    def footprint(self, spot: Spot, width: int) -> Sequence[Cell]:
        if width == 1:
            return (spot,)
        return [(spot[0] + dx, spot[1] + dy) for dx in range(width) for dy in range(width)]

    def neighbours(self, spot: Spot, width: int) -> Sequence[tuple[Spot, float]]:
        x, y = spot
        return [((x + dx, y + dy), cost) for dx, dy, cost in self._steps]

    def steps_between(self, a: Cell, b: Cell) -> float:
        x, y = abs(a[0] - b[0]), abs(a[1] - b[1])
        return x - y + y * self._diagonal if x > y else y - x + x * self._diagonal

    least_cost = steps_between

    def corners(self, cell: Cell) -> Sequence[Point]:
        x, y = cell
        return [(x, y), (x + 1, y), (x + 1, y + 1), (x, y + 1)]

    def lines(self) -> Sequence[tuple[Point, Point]]:
        return [((0, 0), (1, 0)), ((0, 0), (0, 1))]
