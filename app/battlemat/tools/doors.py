"""Setting doors and windows."""

import math
from dataclasses import dataclass

from battlemat.canvas.marks import Marks
from battlemat.canvas.terrain import COLOURS
from battlemat.canvas.units import Layer
from battlemat.stage.stage import Stage
from battlemat.stage.tool import Gesture, Pointer, Tool
from battlemat.tools.outlines import on_board_or_wall
from battlemat.tools.walls import wall_at
from battlemat_core.building.doors import NARROWEST, Cut, cut_at, gap_at
from battlemat_core.commands.surfaces import AddOpening
from battlemat_core.commands.walls import AddWall
from battlemat_core.geometry import Point, between, offset, to_millimetres
from battlemat_core.model.terrain import WallKind

LONGEST_CUT = 6  # metres
SLANT = 0.25


@dataclass
class DoorOptions:
    kind: WallKind = "door"
    width: float = 1


class _Press(Gesture):
    def __init__(self, tool: "DoorTool", pointer: Pointer) -> None:
        self._tool, self._start = tool, tool.point(pointer)

    def drag(self, pointer: Pointer) -> None:
        self._tool.show((self._start, self._tool.end(self._start, pointer)), with_length=True)

    def clear(self) -> None:
        self._tool.hover(None)

    def release(self, pointer: Pointer) -> None:
        self._tool.draw(self._start, pointer)

    def click(self, pointer: Pointer) -> None:
        self._tool.set_at(pointer)


class DoorTool(Tool):
    def __init__(self, stage: Stage, options: DoorOptions) -> None:
        super().__init__(stage)
        self._stage, self._options, self._marks = stage, options, Marks(stage.battle_scene)

    def hint(self) -> str:
        return self.tr("Click a wall, or a gap between walls. Or drag from side to side, anywhere.")

    def point(self, pointer: Pointer) -> Point:
        """It snaps only from nearby, since a picture's doors seldom end at the corners of cells."""
        snapped = on_board_or_wall(self._stage, pointer)
        is_near = math.dist(snapped, pointer.at) <= 1.5 * self._stage.slack
        return snapped if is_near else to_millimetres(pointer.at)

    def end(self, start: Point, pointer: Pointer) -> Point:
        """A door that is nearly level or upright is made so, unless it ends on a wall."""
        end = self.point(pointer)
        if pointer.shift or wall_at(self._stage, end):
            return end
        wide, high = map(abs, offset(start, end))
        return (
            (end[0], start[1]) if high < SLANT * wide else (start[0], end[1]) if wide < SLANT * high else end
        )

    def _cut(self, at: Point, width: float) -> Cut | None:
        known = self._stage.knowledge
        return cut_at(known.walls, at, width, known.board_kind == "square")

    def _gap(self, at: Point) -> tuple[Point, Point] | None:
        return gap_at(self._stage.knowledge.walls, at)

    def show(self, piece: tuple[Point, ...], with_length: bool = False) -> None:
        self._marks.clear()
        self._marks.line(piece, COLOURS[self._options.kind], (piece[0], piece[-1]), Layer.MARKS, 6)
        if with_length:
            (x0, y0), (x1, y1) = piece
            length = self._stage.wording.terms.metres(math.dist(*piece))
            self._marks.pill(((x0 + x1) / 2, min(y0, y1) - self._stage.slack), length)

    def hover(self, pointer: Pointer | None) -> None:
        self._marks.clear()
        if pointer and (gap := self._gap(pointer.at)):
            self.show(gap)
        elif pointer and (cut := self._cut(pointer.at, self._options.width)):
            self.show(cut.piece)

    def press(self, pointer: Pointer) -> Gesture:
        return _Press(self, pointer)

    def double_click(self, pointer: Pointer) -> bool:
        return True

    def set_at(self, pointer: Pointer) -> None:
        stage, kind, width = self._stage, self._options.kind, self._options.width
        if gap := self._gap(pointer.at):
            stage.commands.attempt(AddWall(gap, kind), pointer.pixel)
        elif (cut := self._cut(pointer.at, width)) is None:
            stage.say(self.tr("There is no wall here. Drag to draw one without a wall."), near=pointer.pixel)
        elif stage.knowledge.walls[cut.wall].kind != kind:
            stage.commands.attempt(AddOpening(pointer.at, kind, width), pointer.pixel)

    def draw(self, start: Point, pointer: Pointer) -> None:
        end, kind, do = self.end(start, pointer), self._options.kind, self._stage.commands.attempt
        middle, width = between(start, end, 0.5), math.dist(start, end)
        if width < NARROWEST:
            self.set_at(pointer)
            return
        cut = self._cut(middle, width) if width <= LONGEST_CUT else None
        # Along a round or rough wall, a straight piece would only cross it.
        if (
            cut
            and len(cut.piece) > 2
            and all(
                min(math.dist(each, cut.piece[0]), math.dist(each, cut.piece[-1])) < width / 4
                for each in (start, end)
            )
        ):
            do(AddOpening(middle, kind, width), pointer.pixel)
        else:
            do(AddWall((start, end), kind, inset=True, close_gaps=True), pointer.pixel)

    def cancel(self) -> bool:
        self._marks.clear()
        return False
