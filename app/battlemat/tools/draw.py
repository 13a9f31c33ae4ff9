"""The pen, the shapes and text."""

import math
from dataclasses import dataclass

import numpy as np
import shapely
from msgspec.structs import replace
from PySide6.QtCore import QEvent, QObject, QPoint, QSize, Qt, QTimer
from PySide6.QtGui import QKeyEvent, QTextCursor
from PySide6.QtWidgets import QPlainTextEdit

from battlemat import theme
from battlemat.canvas.ink import InkItem
from battlemat.canvas.marks import Marks
from battlemat.canvas.units import Layer
from battlemat.stage.stage import Stage
from battlemat.stage.tool import Gesture, Pointer, Tool
from battlemat_core.commands.drawings import Draw, Erase
from battlemat_core.geometry import Point, offset, shifted
from battlemat_core.model.drawing import MAX_POINTS, MAX_TEXT, Ink, Shape
from battlemat_core.refusal import Refusal

STROKES = (0.05, 0.1, 0.22)  # metres
LETTERS = (0.4, 0.6, 1.0)
REST_MS = 500  # after which a sketch's pen tidies its stroke
TREMBLE = 5  # pixels that a resting hand may move
ENDINGS = (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Escape)


@dataclass
class PenOptions:
    """What the next drawing will look like."""

    colour: str = "#2b2622"
    size: int = 1
    filled: bool = False
    secret: bool = False


def rounded(points: "np.typing.ArrayLike") -> tuple[Point, ...]:
    """To the millimetre, which keeps a stroke small in the file."""
    return tuple((x, y) for x, y in np.round(np.asarray(points), 3).tolist())


def smoothed(points: list[Point], pixel: float) -> tuple[Point, ...]:
    """A hand's stroke without the mouse's stair steps, and without the points that add nothing."""
    if len(points) < 3:
        return rounded(points)
    line = np.array(shapely.segmentize(shapely.LineString(points), 4 * pixel).coords)
    for _ in range(6):
        line[1:-1] = (line[:-2] + 2 * line[1:-1] + line[2:]) / 4
    return rounded(shapely.LineString(line).simplify(0.25 * pixel, preserve_topology=False).coords)[
        :MAX_POINTS
    ]


class _Stroke(Gesture):
    def __init__(self, stage: Stage, ink: Ink, pixel: QPoint) -> None:
        self._stage, self._ink = stage, ink
        self._points = list(ink.points)
        self._marks = Marks(stage.battle_scene)
        self._tidy: Ink | None = None
        self._rests_at, self._rest = pixel, QTimer()
        self._rest.setSingleShot(True)
        self._rest.timeout.connect(self._tidy_up)

    def _tidy_up(self) -> None:
        from battlemat_core.building.tidying import tidied

        if tidy := tidied(self._ink.points):
            filled = self._ink.filled and tidy.shape != "line"
            self._tidy = replace(
                self._ink, shape=tidy.shape, points=tidy.points, turn=tidy.turn, filled=filled
            )
            self._show()

    def _show(self) -> None:
        self._marks.clear()
        self._marks.add(InkItem(self._tidy or self._ink), Layer.REACH)

    def _extend(self, pointer: Pointer) -> None:
        if self._ink.shape == "pen":
            self._points.append(pointer.at)
            points = smoothed(self._points, 1 / self._stage.camera.zoom)
        else:
            end = self._regular(pointer.at) if pointer.shift else pointer.at
            points = rounded((self._points[0], end))
        self._ink = replace(self._ink, points=points)

    def _regular(self, end: Point) -> Point:
        """With Shift: a square, a circle, or a line at a multiple of 45 degrees."""
        dx, dy = offset(self._points[0], end)
        if self._ink.shape in ("rectangle", "ellipse"):
            side = max(abs(dx), abs(dy))
            return shifted(self._points[0], (math.copysign(side, dx), math.copysign(side, dy)))
        turn = round(math.atan2(dy, dx) / (math.pi / 4)) * math.pi / 4
        return shifted(
            self._points[0], (math.hypot(dx, dy) * math.cos(turn), math.hypot(dx, dy) * math.sin(turn))
        )

    def drag(self, pointer: Pointer) -> None:
        self._extend(pointer)
        may_tidy = self._ink.shape == "pen" and self._stage.knowledge.board_kind == "sketch"
        if may_tidy and (pointer.pixel - self._rests_at).manhattanLength() > TREMBLE:
            self._rests_at, self._tidy = pointer.pixel, None
            self._rest.start(REST_MS)
        self._show()

    def clear(self) -> None:
        self._rest.stop()
        self._marks.clear()

    def release(self, pointer: Pointer) -> None:
        self._extend(pointer)
        if len(set(self._ink.points)) > 1:
            self._stage.commands.attempt(Draw(self._tidy or self._ink), pointer.pixel)

    def click(self, pointer: Pointer) -> None:
        if self._ink.shape == "pen":
            self._stage.commands.attempt(Draw(self._ink), pointer.pixel)


class DrawTool(Tool):
    def __init__(self, stage: Stage, pen: PenOptions, shape: Shape) -> None:
        super().__init__(stage)
        self._stage, self._pen, self._shape = stage, pen, shape

    def hint(self) -> str:
        if self._shape == "pen" and self._stage.knowledge.board_kind == "sketch":
            return self.tr("Drag to draw. Rest before letting go, and a box, a circle or a line is tidied.")
        if self._shape == "pen":
            return self.tr("Drag to draw. The Select tool moves what is drawn.")
        if self._shape in ("line", "arrow"):
            return self.tr("Drag from end to end. Shift keeps it straight or diagonal.")
        return self.tr("Drag from corner to corner. Shift makes a square or a circle.")

    def press(self, pointer: Pointer) -> Gesture:
        pen = self._pen
        filled = pen.filled and self._shape not in ("line", "arrow")
        return _Stroke(
            self._stage,
            Ink(self._shape, rounded([pointer.at]), pen.colour, STROKES[pen.size], filled, secret=pen.secret),
            pointer.pixel,
        )


class TextTool(Tool):
    cursor = Qt.CursorShape.IBeamCursor

    def __init__(self, stage: Stage, pen: PenOptions) -> None:
        super().__init__(stage)
        self._stage, self._pen = stage, pen
        self._writing: tuple[Ink, str | None, str] | None = (
            None  # the ink, the drawing it replaces, the battle
        )
        self._entry = QPlainTextEdit(stage)
        self._entry.setAccessibleName(self.tr("Text on the map"))
        self._entry.setLineWrapMode(QPlainTextEdit.LineWrapMode.NoWrap)
        self._entry.setTabChangesFocus(True)
        self._entry.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._entry.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._entry.textChanged.connect(self._fit)
        self._entry.hide()
        self._entry.installEventFilter(self)

    def hint(self) -> str:
        return self.tr(
            "Click where the text goes, or on a text to change it. Enter ends it; Shift+Enter adds a line."
        )

    def press(self, pointer: Pointer) -> None:
        stage, pen = self._stage, self._pen
        self._finish()
        id = stage.battle_scene.drawing_at(pointer.at, stage.slack)
        if id and stage.battle_scene.inks[id].ink.shape == "text":
            self.edit(id)
        else:
            self._write(
                Ink("text", rounded([pointer.at]), pen.colour, LETTERS[pen.size], secret=pen.secret), None
            )

    def edit(self, id: str) -> None:
        self._write(self._stage.battle_scene.inks[id].ink, id)

    def _write(self, ink: Ink, id: str | None) -> None:
        stage, entry = self._stage, self._entry
        if self._writing is None:
            self._writing = ink, id, stage.knowledge.battle
            entry.setFont(theme.font(max(13, min(48, ink.weight * stage.camera.zoom)), 600))
            entry.setPlainText(ink.text)
            entry.moveCursor(QTextCursor.MoveOperation.End)
            self._fit()
        entry.show()
        entry.setFocus()

    def _fit(self) -> None:
        """The box grows with the words, as far as the map has room."""
        if self._writing is None:
            return
        stage, entry = self._stage, self._entry
        words, line = entry.fontMetrics().size(0, entry.toPlainText()), entry.fontMetrics().height()
        height = (line + 1) * entry.blockCount() + 20
        entry.resize(QSize(max(260, words.width() + 80), height).boundedTo(stage.size()))
        corner, room = stage.to_view(self._writing[0].points[0]), stage.size() - entry.size()
        corner -= QPoint(8, line // 2 + 10)
        entry.move(max(0, min(corner.x(), room.width())), max(0, min(corner.y(), room.height())))

    def _finish(self, keep: bool = True) -> None:
        if self._writing is None:
            return
        (ink, id, battle), stage, entry = self._writing, self._stage, self._entry
        keep, text = keep and battle == stage.seat.battle, ""
        try:
            if keep:
                text = stage.wording.terms.read_text(entry.toPlainText(), entry.accessibleName(), MAX_TEXT)
        except Refusal as refusal:
            # The box stays, for the words to be shortened.
            stage.commands.explain(refusal, entry.geometry().bottomLeft())
            return
        self._writing = None
        if entry.hasFocus():
            stage.setFocus()
        entry.hide()
        if text:
            stage.commands.attempt(Draw(replace(ink, text=text), id))
        elif keep and id:
            stage.commands.attempt(Erase((id,)))

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Leaving the box keeps the words; only Esc drops them."""
        if event.type() == QEvent.Type.FocusOut:
            self._finish()
        elif event.type() == QEvent.Type.KeyPress and isinstance(event, QKeyEvent) and event.key() in ENDINGS:
            is_escape = event.key() == Qt.Key.Key_Escape
            if event.modifiers() & Qt.KeyboardModifier.ShiftModifier and not is_escape:
                self._entry.insertPlainText("\n")
            else:
                self._finish(keep=not is_escape)
            return True
        return False

    def cancel(self) -> bool:
        had = self._writing is not None
        self._finish()
        return had
