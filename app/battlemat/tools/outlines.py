"""Marking out a shape: two points by a drag or two clicks, or any number by a click on each."""

import math
from abc import abstractmethod

import shapely

from battlemat.stage.stage import Stage
from battlemat.stage.tool import Gesture, Pointer
from battlemat.tools.ruler import MarkingTool
from battlemat_core.geometry import Point, to_millimetres
from battlemat_core.rules.walls import walls_of

FINE = 40  # pixels to a metre, from which a board with no grid has half metres to snap to


def on_board(stage: Stage, at: Point) -> Point:
    """The nearest corner of a cell, or with no grid a whole or half metre."""
    if grid := stage.knowledge.board.grid:
        return grid.snap(at, 2)
    return to_halves(at) if stage.camera.zoom >= FINE else (float(round(at[0])), float(round(at[1])))


def to_halves(at: Point) -> Point:
    return round(2 * at[0]) / 2, round(2 * at[1]) / 2


def on_board_or_wall(stage: Stage, pointer: Pointer) -> Point:
    """A wall that is off the grid draws the point to itself. Shift does not snap."""
    if pointer.shift:
        return to_millimetres(pointer.at)
    index, corner = walls_of(stage.knowledge.walls), on_board(stage, pointer.at)
    near = index.near(shapely.Point(pointer.at), 2 * stage.slack) if index else ()
    if not len(near) or math.dist(corner, pointer.at) < stage.slack / 2:
        return corner
    ends = [(x, y) for x, y in index.layout.segments[near].reshape(-1, 2).tolist()]
    end = min(ends, key=lambda each: math.dist(each, pointer.at))
    if math.dist(end, pointer.at) <= 2 * stage.slack:
        return end
    way = shapely.shortest_line(shapely.union_all(index.layout.lines[near]), shapely.Point(corner))
    x, y = shapely.get_coordinates(way)[0].tolist()
    return round(x, 6), round(y, 6)


class _Drag(Gesture):
    def __init__(self, tool: "OutlineTool") -> None:
        self._tool = tool

    def drag(self, pointer: Pointer) -> None:
        self._tool.hover(pointer)

    def release(self, pointer: Pointer) -> None:
        self._tool.mark(pointer)


class OutlineTool(MarkingTool):
    @property
    @abstractmethod
    def takes_two_points(self) -> bool: ...

    @abstractmethod
    def build(self, points: list[Point], pointer: Pointer) -> None:
        """The last point is the first if the outline was closed by a click there."""

    def press(self, pointer: Pointer) -> Gesture | None:
        return _Drag(self) if super().press(pointer) else None

    def mark(self, pointer: Pointer) -> None:
        if not self._open:
            return
        points = self._points
        if len(points) > 2 and math.dist(pointer.at, points[0]) <= 2 * self._stage.slack:
            points.append(points[0])
        else:
            super().mark(pointer)
        if len(points) > 1 and (self.takes_two_points or points[0] == points[-1]):
            self.finish(pointer)

    def finish(self, pointer: Pointer) -> None:
        points = self._points
        self.cancel()
        if len(points) > 1:
            self.build(points, pointer)

    def double_click(self, pointer: Pointer) -> bool:
        if self._open:
            self.finish(pointer)
            return True
        # The first of its clicks has ended a shape, and the second must not begin another.
        return not self.takes_two_points

    def show_size(self, outline: tuple[Point, ...]) -> None:
        left, top, right, bottom = shapely.MultiPoint(outline).bounds
        terms = self._stage.wording.terms
        size = f"{terms.length(right - left, 1)} × {terms.metres(bottom - top)}"
        self._marks.pill(((left + right) / 2, top), size)
