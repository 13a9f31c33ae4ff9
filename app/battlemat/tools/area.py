"""Area templates. Those inside become the selection, so anything can be done to all of them at once."""

import math
from dataclasses import dataclass

import shapely
from PySide6.QtCore import Signal

from battlemat import theme
from battlemat.canvas.marks import Marks
from battlemat.stage.stage import Stage
from battlemat.stage.tool import Gesture, Pointer, Tool
from battlemat.tools.draw import rounded
from battlemat_core.commands import Together
from battlemat_core.commands.drawings import Draw
from battlemat_core.geometry import Point, towards
from battlemat_core.model.areas import Area, AreaShape
from battlemat_core.model.drawing import MAX_POINTS, Ink


@dataclass
class Template:
    shape: AreaShape = "circle"


def mark_area(marks: Marks, stage: Stage, area: Area) -> list[str]:
    ground, caught = stage.seat.area(area)
    marks.shape(ground, theme.BAD)
    for disc in (stage.battle_scene.discs[id] for id in caught):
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


class AreaTool(Tool):
    laid = Signal(object)  # with the pointer

    def __init__(self, stage: Stage, template: Template) -> None:
        super().__init__(stage)
        self._stage, self._template = stage, template
        self._marks = Marks(stage.battle_scene)
        self._area: Area | None = None

    def hint(self) -> str:
        return self.tr("Drag from where it spreads. Whoever is inside is selected. Shift turns snapping off.")

    def press(self, pointer: Pointer) -> Gesture:
        self.cancel()
        stage, board = self._stage, self._stage.knowledge.board
        id = stage.battle_scene.figure_at(pointer.at)
        start = (stage.knowledge.figures[id].at if id else None) or board.snap(pointer.at, 1)
        return _Spread(self, pointer.at if pointer.shift else start)

    def spread(self, start: Point, pointer: Pointer) -> list[str]:
        stage, board = self._stage, self._stage.knowledge.board
        length = math.dist(start, pointer.at)
        length = max(0.5, length if pointer.shift or not board.measures else round(2 * length) / 2)
        self._area = Area(self._template.shape, start, towards(start, pointer.at, length))
        self._marks.clear()
        caught = mark_area(self._marks, stage, self._area)
        inside = self.tr("%n inside", None, len(caught))
        self._marks.pill(
            self._area.end, f"{stage.wording.terms.metres(length)} · {inside}" if board.measures else inside
        )
        return caught

    def lay(self, start: Point, pointer: Pointer) -> None:
        self._stage.selection.set(self.spread(start, pointer))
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
        return had
