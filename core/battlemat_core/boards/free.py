"""The boards without a grid, where a creature is a round base: the map to scale, and the sketch."""

import math

from battlemat_core.boards.board import Board
from battlemat_core.geometry import Point


class FreeBoard(Board):
    def __init__(self, measures: bool) -> None:
        self.measures = measures

    def snap(self, point: Point, width: int) -> Point:
        return point

    def span(self, a: Point, a_width: int, b: Point, b_width: int) -> float:
        # The gap between the bases plus one position, so that neighbours are 1 m apart as on a grid.
        return max(0.0, math.dist(a, b) - (a_width + b_width) / 2 + 1)

    def rounded(self, metres: float) -> float:
        return round(metres, 6)
