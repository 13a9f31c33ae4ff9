"""Closing the small gaps between walls that were meant to meet.

A loose end is moved onto what it missed. A corner that other walls depend on stays where it is, and a short
piece of wall fills the gap.
"""

from collections.abc import Callable, Collection, Mapping
from typing import NamedTuple

import numpy as np
import shapely
from msgspec.structs import replace
from numpy.typing import NDArray

from battlemat_core.geometry import Point
from battlemat_core.model.terrain import MAX_SEGMENTS, Wall, WallKind
from battlemat_core.refusal import Refusal
from battlemat_core.rules.walls import Indices, Layout

GAP = 0.05  # metres
TOUCH = 1e-9
MOST_PAIRS = 50 * MAX_SEGMENTS
# From what stops least to what stops most. A low wall across a gap between two walls leaves it open to sight.
FILLINGS: tuple[WallKind, ...] = ("low", "window", "wall")
STRENGTHS = {"low": 0, "window": 1, "wall": 2, "door": 2, "secret": 2}


class Gap(NamedTuple):
    corner: Point
    across: Point  # on the wall that the corner misses
    filling: WallKind
    is_loose_end: bool


def with_gaps_closed(
    walls: Mapping[str, Wall], changed: Collection[str], new_id: Callable[[], str]
) -> dict[str, Wall]:
    """Only the gaps beside the `changed` walls, whose ends are the first to give way."""
    gaps = _Neighbours(walls, changed).gaps()
    moved: dict[Point, Point] = {}
    fixed: set[Point] = set()
    for corner, across, _, is_loose_end in gaps:
        across = moved.get(across, across)
        if is_loose_end and corner not in moved and corner not in fixed:
            moved[corner] = across
            fixed.add(across)
    closed = {
        id: replace(wall, points=tuple(moved.get(point, point) for point in wall.points))
        if wall.points[0] in moved or wall.points[-1] in moved
        else wall
        for id, wall in walls.items()
    }
    fillings: dict[tuple[Point, Point], WallKind] = {}
    for corner, across, filling, _ in gaps:
        start, end = moved.get(corner, corner), moved.get(across, across)
        if start != end:
            fillings.setdefault((min(start, end), max(start, end)), filling)
    return closed | {new_id(): Wall(points, kind) for points, kind in fillings.items()}


class _Neighbours:
    """Every pair of a corner and a segment that are less than `GAP` apart. Points are complex numbers."""

    def __init__(self, walls: Mapping[str, Wall], changed: Collection[str]) -> None:
        layout = Layout(walls)
        self._is_changed = np.array([id in changed for id in walls], np.bool_)[layout.owners]
        self._strengths = np.array([STRENGTHS[wall.kind] for wall in walls.values()], np.intp)[layout.owners]
        self._corners, numbers = np.unique(layout.segments.view(np.complex128), return_inverse=True)
        self._ends = numbers.reshape(-1, 2)
        # The neighbours of neighbours too, since they decide whether a neighbour's end may move.
        around = np.flatnonzero(self._is_changed)
        for _ in range(0 if self._is_changed.all() else 2):
            around = np.unique(layout.tree.query(layout.lines[around], "dwithin", GAP)[1])
        self._corner, self._segment = self._pairs(layout, np.unique(self._ends[around]))

        at, (start, end) = self._corners[self._corner], self._corners[self._ends[self._segment]].T
        foot = start + (end - start) * ((at - start) / (end - start)).real.clip(0, 1)
        nearer_end = np.where(abs(at - start) <= abs(at - end), start, end)
        self._distance, self._is_at_side = abs(at - foot), abs(at - nearer_end) >= GAP
        self._across = np.where(self._is_at_side, foot, nearer_end)

    def _pairs(self, layout: Layout, corners: Indices) -> Indices:
        points = np.asarray(shapely.points(self._corners[corners].real, self._corners[corners].imag))
        batches, count = [np.empty((2, 0), np.intp)], 0
        for first in range(0, len(corners), 64):
            corner, segment = layout.tree.query(points[first : first + 64], "dwithin", GAP - TOUCH)
            batches.append(np.array([corners[first + corner], segment]))
            if (count := count + len(corner)) > MOST_PAIRS:
                raise Refusal("bad_request", "crossings", limit=MAX_SEGMENTS)
        return np.hstack(batches)

    def gaps(self) -> list[Gap]:
        touches = self._distance <= TOUCH
        is_changed = self._corners_of(touches & self._is_changed[self._segment])
        is_loose = self._loose_ends(touches)
        gaps: list[Gap] = []
        for strength in np.unique(self._strengths)[::-1]:
            counts = self._strengths[self._segment] >= strength
            has_gap = self._corners_of(counts & touches) & self._corners_of(counts & ~touches)
            pairs = self._nearest_of_each_wall(np.flatnonzero(counts & has_gap[self._corner]))
            pairs = pairs[~touches[pairs]]
            pairs = pairs[is_changed[self._corner[pairs]] | self._is_changed[self._segment[pairs]]]
            pairs = pairs[np.argsort(~is_changed[self._corner[pairs]], kind="stable")]
            corners = self._corner[pairs]
            rows = zip(
                self._corners[corners].tolist(),
                self._across[pairs].tolist(),
                is_loose[corners].tolist(),
                strict=True,
            )
            filling = FILLINGS[strength]
            gaps += (Gap((at.real, at.imag), (to.real, to.imag), filling, loose) for at, to, loose in rows)
        return gaps

    def _corners_of(self, pairs: NDArray[np.bool_]) -> NDArray[np.bool_]:
        return np.bincount(self._corner[pairs], minlength=len(self._corners)) > 0

    def _loose_ends(self, touches: NDArray[np.bool_]) -> NDArray[np.bool_]:
        """Corners on one segment only, which has nothing against its side and is too long to vanish."""
        start, end = self._corners[self._ends].T
        may_turn = abs(end - start) > 4 * GAP
        may_turn[self._segment[self._is_at_side]] = False
        is_alone = np.bincount(self._corner[touches], minlength=len(self._corners)) == 1
        loose: NDArray[np.bool_] = is_alone & self._corners_of(touches & may_turn[self._segment])
        return loose

    def _nearest_of_each_wall(self, pairs: Indices) -> Indices:
        """Near a corner, segments that join up are one wall. So a finely drawn curve has no gaps in it."""
        keys = self._corner[pairs, None] * len(self._corners) + self._ends[self._segment[pairs]]
        nodes, numbers = np.unique(keys, return_inverse=True)
        links, group = numbers.reshape(-1, 2), np.arange(len(nodes))
        while ((joined := group[links])[:, 0] != joined[:, 1]).any():
            np.minimum.at(group, joined.max(axis=1), joined.min(axis=1))
            while (group != group[group]).any():
                group = group[group]
        by_distance = np.argsort(self._distance[pairs], kind="stable")
        _, firsts = np.unique(joined[by_distance, 0], return_index=True)
        nearest: Indices = pairs[by_distance[firsts]]
        return nearest
