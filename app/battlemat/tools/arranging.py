"""Dragging what is selected: to move, resize or turn it."""

import math
from collections.abc import Callable

import shapely
from msgspec.structs import replace
from PySide6.QtCore import QCoreApplication, QPointF

from battlemat import theme
from battlemat.canvas.ink import InkItem
from battlemat.canvas.markers import ObjectItem
from battlemat.canvas.marks import Marks
from battlemat.canvas.scenery.content import stacking
from battlemat.canvas.units import Layer
from battlemat.stage.stage import Stage
from battlemat.stage.tool import Gesture, Pointer
from battlemat.tools.things import frame_round, turning
from battlemat_core.building.furnishing import has_squares, snapped
from battlemat_core.commands.arranging import Arrange
from battlemat_core.geometry import Point, heading, offset, shifted, to_millimetres, turned

MOST_GHOSTS = 60  # more are shown as one box
TURN_STEP = 15
LEAST_SIDE = 0.1  # metres


class Arranging(Gesture):
    """Whatever is selected stays where it is until the release, and its ghost follows the pointer."""

    def __init__(
        self,
        stage: Stage,
        pointer: Pointer,
        show_handles: Callable[[bool], object],
        clicked: Callable[[Pointer], object] = lambda pointer: None,
    ) -> None:
        self._stage, self._start, self._show_handles, self._clicked = stage, pointer.at, show_handles, clicked
        self._ids, self._known = tuple(stage.selection.things), stage.knowledge
        self._objects, self._inks = stage.selection.objects, stage.selection.inks
        self._frame = frame_round(stage, self._ids)
        self._marks, self._shown = Marks(stage.battle_scene), Arrange(())

    def _command(self, pointer: Pointer) -> Arrange:
        raise NotImplementedError

    def _reading(self, arrange: Arrange) -> str:
        return ""

    def drag(self, pointer: Pointer) -> None:
        if (arrange := self._command(pointer)) == self._shown:
            return
        self._shown, marks, known = arrange, self._marks, self._known
        self._show_handles(False)
        marks.clear()
        if len(self._ids) <= MOST_GHOSTS:
            for thing in sorted(map(arrange.object, self._objects.values()), key=stacking):
                ghost = ObjectItem(thing, known.look, self._stage.battle_scene.pictures)
                marks.add(ghost, Layer.ROUTE).setOpacity(0.85)
            for ink in self._inks.values():
                marks.add(InkItem(arrange.ink(ink)), Layer.ROUTE).setOpacity(0.85)
            for id in known.areas.keys() & self._ids:
                for outline in known.areas[id].outlines:
                    marks.shape(shapely.Polygon(list(map(arrange.point, outline))), theme.ACCENT)
        corners = list(map(arrange.point, self._frame.corners()))
        marks.line([*corners, corners[0]], theme.SIDES["party"], layer=Layer.MARKS, pixels=1.3)
        if reading := self._reading(arrange):
            marks.pill(self._stage.to_world(QPointF(pointer.pixel) - QPointF(0, 12)), reading)

    def carry_on(self) -> bool:
        was, now = self._known, self._stage.knowledge
        tables = (was.objects, now.objects), (was.drawings, now.drawings), (was.areas, now.areas)
        return all(old.get(id) == new.get(id) for old, new in tables for id in self._ids)

    def clear(self) -> None:
        self._marks.clear()
        self._show_handles(True)

    def click(self, pointer: Pointer) -> None:
        self._clicked(pointer)

    def release(self, pointer: Pointer) -> None:
        arrange = self._command(pointer)
        if (arrange.by, arrange.turn % 360, arrange.scale) != ((0, 0), 0, (1, 1)):
            self._stage.commands.attempt(arrange, pointer.pixel)
            now = self._stage.knowledge.objects
            if any(each.hitched and id in now and not now[id].hitched for id, each in self._objects.items()):
                words = QCoreApplication.translate(
                    "Arranging", "Unhitched: it is too far from whoever pulled it."
                )
                self._stage.say(words, near=pointer.pixel)


class Moving(Arranging):
    def _command(self, pointer: Pointer) -> Arrange:
        board, by = self._known.board, offset(self._start, pointer.at)
        if pointer.shift or not board.grid:
            pass
        elif len(self._ids) == 1 and (thing := self._objects.get(self._ids[0])):
            by = offset(thing.at, snapped(board, replace(thing, at=shifted(thing.at, by))).at)
        elif len(self._inks) < len(self._ids):
            by = board.whole_steps(by)
        elif has_squares(board):
            by = round(by[0] * 2) / 2, round(by[1] * 2) / 2
        return Arrange(self._ids, (round(by[0], 6), round(by[1], 6)) if board.grid else to_millimetres(by))


class Turning(Arranging):
    def _command(self, pointer: Pointer) -> Arrange:
        centre, _, turn = self._frame
        wanted = turn + heading(centre, pointer.at) - heading(centre, self._start)
        step = 1 if pointer.shift else TURN_STEP
        return turning(self._stage, self._ids, (round(wanted / step) * step - turn) % 360, not pointer.shift)

    def _reading(self, arrange: Arrange) -> str:
        return f"{round(self._frame.turn + arrange.turn) % 360}°"


class Resizing(Arranging):
    """By a side it stretches, and by a corner it keeps its shape. The opposite handle stays put."""

    def __init__(
        self, stage: Stage, pointer: Pointer, show_handles: Callable[[bool], object], handle: Point
    ) -> None:
        super().__init__(stage, pointer, show_handles)
        self._handle = handle
        self._is_trap = [each.kind for each in self._objects.values()] == ["trap"] and len(self._ids) == 1

    def _factor(self, axis: int, pointer: Pointer) -> float:
        side, way = self._frame.size[axis], 2 * self._handle[axis]
        if not way or side < 1e-3:
            return 1
        wanted = side + way * turned(offset(self._start, pointer.at), -self._frame.turn)[axis]
        if has_squares(self._known.board) and not pointer.shift:
            step = 1 if self._is_trap else 0.5
            wanted = max(step, round(wanted / step) * step) if abs(wanted - side) > step / 2 else side
        return max(1e-4, min(1e4, max(min(LEAST_SIDE, side), wanted) / side))

    def _command(self, pointer: Pointer) -> Arrange:
        factors = self._factor(0, pointer), self._factor(1, pointer)
        if all(self._handle) and not self._is_trap:
            longer = factors[self._frame.size[1] > self._frame.size[0]]
            factors = longer, longer
        about = self._frame.point((-self._handle[0], -self._handle[1]))
        return Arrange(self._ids, about=about, scale=factors, axis=self._frame.turn)

    def _reading(self, arrange: Arrange) -> str:
        if not self._known.board.measures:
            return ""
        terms, (a, b, c, _) = self._stage.wording.terms, map(arrange.point, self._frame.corners())
        return f"{terms.length(math.dist(a, b))} × {terms.metres(math.dist(b, c))}"
