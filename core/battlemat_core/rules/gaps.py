"""Gaps between obstacles that are too narrow to pass."""

import numpy as np
import shapely
from numpy.typing import NDArray

from battlemat_core.boards import Board
from battlemat_core.geometry import HAIR, Point
from battlemat_core.rules.walls import Walls

NARROWEST = 0.6  # of a creature's width
Lines = NDArray[np.object_]  # of shapely segments


def narrowest_gap(width: int) -> float:
    return NARROWEST * width - 10 * HAIR


def is_too_narrow(board: Board, lines: Lines, start: Point, end: Point, width: int) -> bool:
    """Whether a straight way leads between two of these lines where they are too close together."""
    way, gap = shapely.LineString([start, end]), narrowest_gap(width)
    away = shapely.distance(lines, way)
    if not (away < gap / 2).any():
        return False
    # Two segments are closest at an end of one of them.
    lines = lines[away < gap]
    ends = np.asarray(shapely.points(np.unique(shapely.get_coordinates(lines), axis=0)))
    ends = ends[shapely.dwithin(ends, way, gap)]
    end_of_pair, line_of_pair = shapely.STRtree(lines).query(ends, "dwithin", gap)
    across = np.asarray(shapely.shortest_line(ends[end_of_pair], lines[line_of_pair]))
    # One who was put down in a gap may leave it.
    passed = across[shapely.dwithin(across, way, HAIR) & ~shapely.dwithin(across, shapely.Point(start), HAIR)]
    widths = shapely.length(passed)
    if (grid := board.grid) and width == 1:
        # The side of a hex is 0.58 m, and a door or a corridor of one hex must let a human through.
        widths = widths[np.abs(widths - grid.side) > 1e-3]
    return bool((widths > HAIR).any())


def keeps_apart(board: Board, walls: Walls, start: Point, end: Point, width: int) -> bool:
    """Whether a wall, or too narrow a gap in one, lies between two places."""
    if not walls or start == end:
        return False
    lines = walls.solid_near(shapely.LineString([start, end]), narrowest_gap(width))
    return bool(len(lines)) and (
        walls.part(start, end) or (board.measures and is_too_narrow(board, lines, start, end, width))
    )
