"""What every board answers, and what a marked one answers besides."""

import math
from abc import ABC, abstractmethod
from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise

from battlemat_core.geometry import HAIR, Point, offset, shifted

# One position of a grid.
Cell = tuple[int, int]
# Where a footprint of some width can stand, in a grid's own whole numbers.
Spot = tuple[int, int]
KEPT = 16_384


class Board(ABC):
    measures = True  # whether metres are exact enough to show and to enforce
    grid: "Grid | None" = None

    @property
    def uses_tape(self) -> bool:
        return self.measures and self.grid is None

    @abstractmethod
    def snap(self, point: Point, width: int) -> Point:
        """The nearest centre that a creature this wide can have."""

    @abstractmethod
    def span(self, a: Point, a_width: int, b: Point, b_width: int) -> float:
        """The distance between two footprints, before rounding."""

    @abstractmethod
    def rounded(self, metres: float) -> float:
        """A total as the rules count it."""

    def distance(self, a: Point, a_width: int, b: Point, b_width: int) -> float:
        return self.rounded(self.span(a, a_width, b, b_width))

    def whole_steps(self, by: Point) -> Point:
        """The nearest offset that takes every cell onto a cell, and so keeps a formation of any widths."""
        origin = self.snap((0, 0), 1)
        return offset(origin, self.snap(shifted(origin, by), 1))

    def length(self, points: Sequence[Point]) -> float:
        """What a ruler laid through these points reads."""
        return self.rounded(sum(self.span(a, 1, b, 1) for a, b in pairwise(points)))


class Grid(Board):
    # The lines repeat every `period` metres, so that a painter can tile them.
    period: Point
    pitch: Point  # from one column of cells to the next, and from one row to the next
    side: float  # of a cell
    fineness = 1  # spots to a cell, along each axis

    def __init__(self) -> None:
        self.grid = self
        # Creatures stand on few places, and each rule asks about them again.
        self.cells = lru_cache(KEPT)(self._cells)
        self._spans = lru_cache(KEPT)(self._span)

    @abstractmethod
    def spot(self, point: Point, width: int) -> Spot:
        """The spot whose centre is nearest."""

    @abstractmethod
    def centre(self, spot: Spot, width: int) -> Point: ...

    @abstractmethod
    def footprint(self, spot: Spot, width: int) -> Sequence[Cell]: ...

    @abstractmethod
    def neighbours(self, spot: Spot, width: int) -> Sequence[tuple[Spot, float]]:
        """The spots one step away, each with the step's cost."""

    @abstractmethod
    def steps_between(self, a: Cell, b: Cell) -> float: ...

    def least_cost(self, a: Spot, b: Spot) -> float:
        """No route between them is cheaper."""
        return self.steps_between(a, b) / self.fineness

    @abstractmethod
    def corners(self, cell: Cell) -> Sequence[Point]: ...

    @abstractmethod
    def lines(self) -> Sequence[tuple[Point, Point]]:
        """The edges of the cells in one period."""

    def middle(self, cell: Cell) -> Point:
        return self.centre((cell[0] * self.fineness, cell[1] * self.fineness), 1)

    def _cells(self, at: Point, width: int) -> Sequence[Cell]:
        return self.footprint(self.spot(at, width), width)

    def snap(self, point: Point, width: int) -> Point:
        return self.centre(self.spot(point, width), width)

    def span(self, a: Point, a_width: int, b: Point, b_width: int) -> float:
        return self._spans(a, a_width, b, b_width)

    def _span(self, a: Point, a_width: int, b: Point, b_width: int) -> float:
        theirs = self.cells(b, b_width)
        return min(self.steps_between(ours, other) for ours in self.cells(a, a_width) for other in theirs)

    def rounded(self, metres: float) -> float:
        return math.floor(metres + HAIR)
