"""How near each step on a grid comes to an obstacle, worked out for a block of spots at once."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from battlemat_core.boards import Grid, Spot
from battlemat_core.geometry import HAIR, Point
from battlemat_core.rules.gaps import NARROWEST, Lines

SIDE = 6  # cells


class Block(NamedTuple):
    first: Spot

    @classmethod
    def of(cls, grid: Grid, spot: Spot) -> "Block":
        """Its spots are whole cells apart, so all have the same footprint and the same steps."""
        x, y = (each - each // grid.fineness % SIDE * grid.fineness for each in spot)
        return cls((x, y))

    def spots(self, grid: Grid) -> list[Spot]:
        (x, y), steps = self.first, range(0, SIDE * grid.fineness, grid.fineness)
        return [(x + dx, y + dy) for dx in steps for dy in steps]

    def box(self, grid: Grid, width: int) -> BaseGeometry:
        """All that can matter to its steps lies within."""
        (x, y), last, reach = self.first, (SIDE - 1) * grid.fineness, width / 2 + 1 + NARROWEST * width
        xs, ys = zip(
            *(grid.centre((x + dx, y + dy), width) for dx in (0, last) for dy in (0, last)), strict=True
        )
        box: BaseGeometry = shapely.box(min(xs) - reach, min(ys) - reach, max(xs) + reach, max(ys) + reach)
        return box


class Clearance(NamedTuple):
    """For each of a spot's steps."""

    is_closed: list[bool]
    may_be_narrow: list[bool]


def core_of(grid: Grid, spot: Spot, width: int) -> list[Point]:
    """The centres of a footprint's cells. A wall may clip a cell, but never come between two of these."""
    return [grid.middle(cell) for cell in grid.footprint(spot, width)]


def roomy(width: int) -> float:
    """An obstacle so far from a step's sweep makes no gap too narrow for the footprint's middle."""
    return NARROWEST * width / 2 - (width - 1) / 4


def _hulls(points: np.ndarray) -> Lines:
    if points.shape[1] > 2:
        return np.asarray(shapely.convex_hull(shapely.linestrings(points)))
    return np.asarray(shapely.linestrings(points) if points.shape[1] == 2 else shapely.points(points[:, 0]))


def clearances(grid: Grid, block: Block, width: int, lines: Lines) -> dict[Spot, Clearance]:
    """Of its spots but those that are astride one of the lines."""
    spots, tree = block.spots(grid), shapely.STRtree(lines)
    others: Sequence[Spot] = [other for other, _ in grid.neighbours(block.first, width)]
    centres, core = np.array([grid.centre(each, width) for each in spots]), core_of(grid, block.first, width)
    shifts = centres - centres[0]
    shapes = np.array([core + core_of(grid, other, width) for other in others])
    sweeps = _hulls((shapes + shifts[:, None, None]).reshape(-1, *shapes.shape[1:]))
    sweep, line = tree.query(sweeps, "dwithin", roomy(width))
    away = np.full(len(sweeps), np.inf)
    np.minimum.at(away, sweep, shapely.distance(sweeps[sweep], lines[line]))
    is_closed = away <= HAIR
    # A gap has an obstacle on each side of the way through it.
    tight = np.flatnonzero(~is_closed & (away < roomy(width)))
    ends = (
        np.array([grid.centre(other, width) for other in others])[tight % len(others)]
        + shifts[tight // len(others)]
    )
    ways = np.stack([centres[tight // len(others)], ends], axis=1)
    way, line = tree.query(_hulls(ways), "dwithin", NARROWEST * width)
    run, to = (
        (ways[:, 1] - ways[:, 0])[way, None],
        shapely.get_coordinates(lines[line]).reshape(-1, 2, 2) - ways[way, :1],
    )
    sides = run[..., 0] * to[..., 1] - run[..., 1] * to[..., 0]
    may_be_narrow = np.zeros(len(sweeps), np.bool_)
    may_be_narrow[
        tight[np.intersect1d(way[sides.min(axis=1) < 2 * HAIR], way[sides.max(axis=1) > -2 * HAIR])]
    ] = True
    astride = set(tree.query(_hulls(np.array(core) + shifts[:, None]), "dwithin", HAIR)[0].tolist())
    rows = zip(
        spots, *(each.reshape(len(spots), -1).tolist() for each in (is_closed, may_be_narrow)), strict=True
    )
    return {spot: Clearance(*rest) for index, (spot, *rest) in enumerate(rows) if index not in astride}
