"""The ruler, and the two marks that give a picture its scale."""

import math
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from battlemat import theme
from battlemat.canvas.marks import Marks
from battlemat.canvas.units import Layer
from battlemat.stage.stage import Stage
from battlemat.stage.tool import Gesture, Pointer, Tool
from battlemat_core.commands.map import ScaleBackground
from battlemat_core.geometry import Point


@dataclass
class RulerOptions:
    shown: bool = False  # to the players


def mark_ruler(marks: Marks, stage: Stage, points: Sequence[Point]) -> None:
    board, terms = stage.knowledge.board, stage.wording.terms
    marks.line(points, theme.ACCENT, points, Layer.MARKS)
    for count in range(2, len(points) + 1):
        colour = theme.ACCENT if count == len(points) else theme.TEXT
        marks.pill(points[count - 1], terms.metres(board.length(points[:count])), colour)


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
        self._marks = Marks(stage.battle_scene)
        self._points: list[Point] = []
        self._battle: str | None = None  # in which the points were marked
        self._open = False  # whether the line still follows the pointer

    def _point(self, pointer: Pointer) -> Point:
        return pointer.at

    def _show(self, points: list[Point]) -> None:
        self._marks.clear()
        self._marks.line(points, theme.ACCENT, points, Layer.MARKS)

    def press(self, pointer: Pointer) -> Gesture | None:
        if not self._open:
            self._points, self._open, self._battle = [], True, self._stage.seat.battle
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
    def __init__(self, stage: Stage, tape: RulerOptions) -> None:
        super().__init__(stage)
        self._tape = tape

    def hint(self) -> str:
        return self.tr(
            "Drag to measure, with Space for a waypoint; or click each waypoint and double-click to end."
        )

    def _point(self, pointer: Pointer) -> Point:
        stage, board = self._stage, self._stage.knowledge.board
        id = None if board.grid or pointer.shift else stage.battle_scene.figure_at(pointer.at)
        if id and self._tape.shown and stage.knowledge.figures[id].unseen:
            id = None
        return (stage.knowledge.figures[id].at if id else None) or board.snap(pointer.at, 1)

    def _show(self, points: list[Point]) -> None:
        self._marks.clear()
        mark_ruler(self._marks, self._stage, points)
        stage = self._stage
        start = stage.battle_scene.figure_at(points[0], stage.slack)
        if self._tape.shown and not (start and stage.knowledge.figures[start].unseen):
            stage.seat.point(points if len(points) > 1 else ())

    def cancel(self) -> bool:
        if self._tape.shown and self._points:
            self._stage.seat.point(())
        return super().cancel()

    def double_click(self, pointer: Pointer) -> bool:
        self.finish(pointer)
        return True


class ScaleTool(MarkingTool):
    def __init__(self, stage: Stage, is_alone: Callable[[], bool]) -> None:
        """`is_alone` says whether only the picture is to move."""
        super().__init__(stage)
        self._is_alone = is_alone

    def hint(self) -> str:
        return self.tr(
            "Mark two points whose distance you know: corners of printed squares, or middles of hexes."
        )

    def mark(self, pointer: Pointer) -> None:
        super().mark(pointer)
        if len(self._points) == 2:
            self.finish(pointer)

    def finish(self, pointer: Pointer) -> None:
        if self._open and len(self._points) == 2:
            self._open, terms = False, self._stage.wording.terms
            now = terms.length(math.dist(*self._points), 2)
            question = self.tr(
                "How far apart are they, in {unit}? Or type cells across and down, such as 12x8."
            )
            self._ask(question.format(unit=terms.unit), now, now)

    def _ask(self, question: str, typed: str, unchanged: str) -> None:
        near = self._stage.to_view(self._points[1])
        self._stage.bubble.ask(question, near, typed, partial(self._scale, unchanged))

    def cancel(self) -> bool:
        if len(self._points) == 2:
            self._stage.bubble.withdraw_question()
        return super().cancel()

    def _scale(self, unchanged: str, typed: str) -> None:
        terms, (start, end) = self._stage.wording.terms, self._points
        metres, cells = (
            terms.read_metres(typed),
            [terms.read_number(part) for part in re.split("[x×*х]", typed.lower())],
        )
        if not metres and not (len(cells) == 2 and all(cells)):
            self._ask(self.tr("Type a number, such as 7.5, or cells, such as 12x8."), typed, unchanged)
            return
        self.cancel()
        counted = None if metres else (cells[0] or 0, cells[1] or 0)
        command = ScaleBackground(start, end, metres, counted, self._is_alone())
        if typed != unchanged and self._stage.commands.attempt(command) is not None:
            self._stage.fit()
