"""The ruler, and the two marks that give a picture its scale."""

import math
from collections.abc import Callable

from PySide6.QtCore import Signal

from battlemat import theme
from battlemat.canvas.marks import Marks
from battlemat.canvas.units import Layer
from battlemat.tools.stage import Stage
from battlemat.tools.tool import Gesture, Pointer, Tool
from battlemat_core.commands.map import ScaleBackground
from battlemat_core.geometry import Point


class _Stroke(Gesture):
    def __init__(self, tool: "MarkingTool") -> None:
        self._tool = tool

    def drag(self, pointer: Pointer) -> None:
        self._tool.hover(pointer)

    def waypoint(self, pointer: Pointer) -> None:
        self._tool.mark(pointer)

    def release(self, pointer: Pointer) -> None:
        self._tool.mark(pointer)
        self._tool.finish(pointer)


class MarkingTool(Tool):
    """Points marked by clicks, or by one drag."""

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self._stage = stage
        self._marks = Marks(stage.map)
        self._points: list[Point] = []
        self._open = False  # whether the line still follows the pointer

    def _point(self, pointer: Pointer) -> Point:
        return pointer.at

    def _show(self, points: list[Point]) -> None:
        self._marks.clear()
        self._marks.line(points, theme.ACCENT, points, Layer.MARKS)

    def press(self, pointer: Pointer) -> Gesture | None:
        if not self._open:
            self._points, self._open = [], True
        self.mark(pointer)
        return _Stroke(self) if self._open else None

    def mark(self, pointer: Pointer) -> None:
        if self._open and (point := self._point(pointer)) not in self._points[-1:]:
            self._points.append(point)
        self._show(self._points)

    def hover(self, pointer: Pointer | None) -> None:
        if pointer and self._open:
            point = self._point(pointer)
            self._show(self._points if point == self._points[-1] else [*self._points, point])

    def finish(self, pointer: Pointer) -> None:
        self._open = False

    def cancel(self) -> bool:
        had = bool(self._points)
        self._points, self._open = [], False
        self._marks.clear()
        return had


class RulerTool(MarkingTool):
    def hint(self) -> str:
        return self.tr(
            "Drag to measure, with Space for a waypoint; or click each waypoint and double-click to end."
        )

    def _point(self, pointer: Pointer) -> Point:
        stage, board = self._stage, self._stage.knowledge.board
        id = None if board.grid or pointer.shift else stage.map.figure_at(pointer.at)
        return (stage.knowledge.figures[id].at if id else None) or board.snap(pointer.at, 1)

    def _show(self, points: list[Point]) -> None:
        super()._show(points)
        board, terms = self._stage.knowledge.board, self._stage.wording.terms
        for count in range(2, len(points) + 1):
            colour = theme.ACCENT if count == len(points) else theme.TEXT
            self._marks.pill(points[count - 1], terms.metres(board.length(points[:count])), colour)

    def double_click(self, pointer: Pointer) -> bool:
        self.finish(pointer)
        return True


class ScaleTool(MarkingTool):
    done = Signal()

    def hint(self) -> str:
        return self.tr(
            "Mark two points of the picture whose distance you know. Esc keeps the scale as it is."
        )

    def mark(self, pointer: Pointer) -> None:
        super().mark(pointer)
        if len(self._points) == 2:
            self.finish(pointer)

    def finish(self, pointer: Pointer) -> None:
        if self._open and len(self._points) == 2:
            self._open = False
            now = self._stage.wording.terms.length(math.dist(*self._points), 2)
            self._ask(
                self.tr("How far apart are they, in {unit}?").format(unit=self._stage.wording.terms.unit),
                now,
                self._scaler(now),
            )

    def _ask(self, question: str, answer: str, answered: Callable[[str], None]) -> None:
        near = self._stage.to_view(self._points[1])
        self._stage.bubble.ask(question, near, answer, answered)

    def _scaler(self, unchanged: str) -> Callable[[str], None]:
        def scale(typed: str) -> None:
            metres = self._stage.wording.terms.read_metres(typed)
            if not metres:
                self._ask(self.tr("Type a number, such as 12 or 7.5."), typed, scale)
                return
            start, end = self._points
            if typed == unchanged or self._stage.attempt(ScaleBackground(start, end, metres)) is not None:
                self._stage.fit()
                self.done.emit()

        return scale
