"""Area templates. Those inside become the selection, so anything can be done to all of them at once."""

import math
from contextlib import suppress
from dataclasses import dataclass
from functools import partial

import shapely
from PySide6.QtCore import QRect, Signal

from battlemat import theme
from battlemat.canvas.marks import Marks
from battlemat.stage.stage import Stage
from battlemat.stage.tool import Gesture, Pointer, Tool
from battlemat.tools.draw import rounded
from battlemat_core.boards import Board
from battlemat_core.commands import Together
from battlemat_core.commands.drawings import Draw
from battlemat_core.geometry import Point, shifted, towards
from battlemat_core.model.areas import Area, AreaShape
from battlemat_core.model.drawing import MAX_POINTS, Ink
from battlemat_core.refusal import Refusal


@dataclass
class Template:
    shape: AreaShape = "circle"
    size: float | None = None  # a radius, a side or a length; else the drag gives it
    shown: bool = False  # to the players


def snapped(board: Board, at: Point) -> Point:
    """To the middle of a cell or to a corner, whichever is nearer."""
    return min((board.snap(at, 1), board.snap(at, 2)), key=partial(math.dist, at))


def show_aim(stage: Stage, area: Area | None, *ids: str | None) -> None:
    """To the whole table, unless that would give one of these creatures away. None ends it."""
    with suppress(Refusal):
        if area and not any(stage.knowledge.figures[id].unseen for id in ids if id):
            stage.seat.point([area.start], area)
        else:
            stage.seat.point([])


def keep_bubble_off(stage: Stage, area: Area) -> None:
    middle = stage.to_view(area.start)
    radius = (stage.to_view(area.end) - middle).manhattanLength()
    stage.bubble.keep_off(QRect(middle, middle).adjusted(-radius, -radius, radius, radius))


def mark_area(marks: Marks, stage: Stage, area: Area, colour: str = theme.BAD) -> list[str]:
    ground, caught = stage.seat.area(area)
    marks.shape(ground, colour)
    for disc in (stage.battle_scene.discs[id] for id in caught if id in stage.battle_scene.discs):
        marks.ring(disc.centre, disc.radius + 0.08, theme.ACCENT)
    return caught


class _Spread(Gesture):
    def __init__(self, tool: "AreaTool", start: Point) -> None:
        self._tool, self._start = tool, start

    def drag(self, pointer: Pointer) -> None:
        self._tool.spread(self._start, pointer)

    def clear(self) -> None:
        self._tool.cancel()

    def release(self, pointer: Pointer) -> None:
        self._tool.lay(self._start, pointer)

    def click(self, pointer: Pointer) -> None:
        if self._tool.is_placed_whole:
            self.release(pointer)


class AreaTool(Tool):
    laid = Signal(object)  # with the pointer
    aims_area = True

    def __init__(self, stage: Stage, template: Template) -> None:
        super().__init__(stage)
        self._stage, self._template = stage, template
        self._marks = Marks(stage.battle_scene)
        self._area: Area | None = None
        self._is_laid = self._is_shown = False

    @property
    def is_placed_whole(self) -> bool:
        """A circle or a square of a typed size follows the pointer, and a click puts it down."""
        return self._template.size is not None and self._template.shape in ("circle", "square")

    def hover(self, pointer: Pointer | None) -> None:
        if pointer and self.is_placed_whole and not self._stage.bubble.has_offers and not self._is_laid:
            self.spread(pointer.at, pointer)

    def hint(self) -> str:
        if self.is_placed_whole:
            return self.tr(
                "Click where its middle goes. Whoever is inside is selected. Shift turns snapping off."
            )
        return self.tr("Drag from where it spreads. Whoever is inside is selected. Shift turns snapping off.")

    def press(self, pointer: Pointer) -> Gesture:
        self.cancel()
        stage, board = self._stage, self._stage.knowledge.board
        id = stage.battle_scene.figure_at(pointer.at)
        start = (stage.knowledge.figures[id].at if id else None) or snapped(board, pointer.at)
        return _Spread(self, pointer.at if pointer.shift else start)

    def spread(self, start: Point, pointer: Pointer) -> list[str]:
        stage, board = self._stage, self._stage.knowledge.board
        shape, length = self._template.shape, math.dist(start, pointer.at)
        length = max(0.5, length if pointer.shift or not board.measures else round(2 * length) / 2)
        if size := self._template.size:
            length = size / 2 if shape == "square" else size
        if self.is_placed_whole:
            start = pointer.at if pointer.shift else snapped(board, pointer.at)
        end = (
            shifted(start, (length, 0))
            if self.is_placed_whole or start == pointer.at
            else towards(start, pointer.at, length)
        )
        self._area, length = Area(shape, start, end), length * (2 if shape == "square" else 1)
        if self._template.shown:
            self._is_shown = True
            stage.seat.point([start], self._area)
        self._marks.clear()
        caught = mark_area(self._marks, stage, self._area)
        inside = self.tr("%n inside", None, len(caught))
        self._marks.pill(
            self._area.end, f"{stage.wording.terms.metres(length)} · {inside}" if board.measures else inside
        )
        return caught

    def lay(self, start: Point, pointer: Pointer) -> None:
        self._stage.selection.set(self.spread(start, pointer))
        self._is_laid = True
        self.laid.emit(pointer)

    def keep(self) -> None:
        """As a drawing, which the players see too."""
        if self._area:
            parts = shapely.get_parts(self._stage.seat.area(self._area)[0])
            outlines = (
                rounded(part.exterior.coords)[:MAX_POINTS]
                for part in parts
                if isinstance(part, shapely.Polygon)
            )
            self._stage.commands.attempt(
                Together(tuple(Draw(Ink("line", each, "#c8402f", 0.05, True)) for each in outlines))
            )
            self.cancel()

    def cancel(self) -> bool:
        had, self._area = self._area is not None, None
        self._marks.clear()
        if self._is_shown and self._stage.seat.has_battle:
            self._stage.seat.point([])
        self._is_laid = self._is_shown = False
        return had
