"""Setting up the display that the players' view is on. It shows a test pattern meanwhile."""

from functools import partial
from typing import Any

from msgspec.structs import replace
from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QPen, QPolygonF
from PySide6.QtWidgets import QDialog, QFormLayout, QWidget

from battlemat import theme
from battlemat.gm.table.projection import Projection
from battlemat.projector.display import (
    LEAST_DENSITY,
    MOST_DENSITY,
    SQUARE,
    can_be_corners,
    diagonal_pixels,
    name_of,
)
from battlemat.projector.overlay import BAR_MM
from battlemat.projector.window import ProjectorWindow
from battlemat.stage.stage import Stage
from battlemat.widgets.numbers import NumberBox, when_edited
from battlemat.widgets.plain import STRETCH, Choice, button, column, label, row, styled, when
from battlemat_core.geometry import INCH, Point
from battlemat_core.refusal import Refusal

NUDGES = {Qt.Key.Key_Left: (-1, 0), Qt.Key.Key_Right: (1, 0), Qt.Key.Key_Up: (0, -1), Qt.Key.Key_Down: (0, 1)}


class Corners(QWidget):
    """The screen in small, with the picture's four corners to drag, or to nudge with the arrow keys."""

    moved = Signal(tuple)

    def __init__(self) -> None:
        super().__init__()
        self.corners: tuple[Point, ...] = SQUARE
        self._held = 0
        self.setFixedSize(258, 153)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setAccessibleName(
            self.tr("Corners of the picture. Space takes the next, and the arrows move it.")
        )

    @property
    def _screen(self) -> QRectF:
        return QRectF(self.rect()).adjusted(9, 9, -9, -9)

    def place_of(self, corner: Point) -> QPointF:
        return self._screen.topLeft() + QPointF(
            corner[0] * self._screen.width(), corner[1] * self._screen.height()
        )

    def _put(self, x: float, y: float) -> None:
        corners = (
            *self.corners[: self._held],
            (max(0, min(1, x)), max(0, min(1, y))),
            *self.corners[self._held + 1 :],
        )
        if can_be_corners(corners):
            self.moved.emit(corners)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._held = min(
            range(4),
            key=lambda index: (self.place_of(self.corners[index]) - event.position()).manhattanLength(),
        )
        self.update()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        at = event.position() - self._screen.topLeft()
        self._put(at.x() / self._screen.width(), at.y() / self._screen.height())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if nudge := NUDGES.get(Qt.Key(event.key())):
            self._put(
                *(share + step / 1000 for share, step in zip(self.corners[self._held], nudge, strict=True))
            )
        elif event.key() == Qt.Key.Key_Space:
            self._held = (self._held + 1) % 4
            self.update()
        else:
            event.ignore()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.fillRect(self._screen, QColor(theme.GROUND))
            painter.setPen(QPen(QColor(theme.MUTED), 1.5))
            painter.setBrush(QColor(theme.CONTROL))
            painter.drawPolygon(QPolygonF([self.place_of(corner) for corner in self.corners]))
            for index, corner in enumerate(self.corners):
                painter.setBrush(QColor(theme.ACCENT if index == self._held else theme.TEXT))
                painter.drawEllipse(self.place_of(corner), 7, 7)


class CalibrationDialog(QDialog):
    def __init__(self, stage: Stage, projection: Projection, window: ProjectorWindow) -> None:
        super().__init__(stage.window())
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(self.tr("Display: {name}").format(name=name_of(window.screen())))
        self._stage, self._displays, self._window, terms = (
            stage,
            projection.displays,
            window,
            stage.wording.terms,
        )
        self.turn = Choice(self.tr("Turn the picture"), lambda turns: self._change(quarter_turns=turns))
        self.turn.widen()
        self.corners = Corners()
        self.corners.moved.connect(lambda corners: self._change(corners=corners))
        self.diagonal = NumberBox(self.tr("The screen's diagonal, inches"), terms, 5, 500, places=1)
        self.bar = NumberBox(self.tr("Or the bar as a real ruler reads it, cm"), terms, 1, 200, places=2)
        self.scale = Choice(
            self.tr("A metre, or a cell, is"), lambda mm: self._change(position_mm=mm or None)
        )
        self.length = NumberBox(self.tr("Or any length, mm"), terms, 2, 200, places=1)
        for box in (self.diagonal, self.bar, self.length):
            box.setFixedWidth(64)
            when_edited(box, partial(self._typed, box))
        self.note = label(wrap=True)
        # A dialog that grew later could push its buttons off a small screen.
        self.note.setMinimumHeight(2 * self.note.fontMetrics().lineSpacing())
        steps = (
            self.tr("1. Straighten the picture"),
            self.tr("2. Measure it"),
            self.tr("3. Choose the scale"),
        )
        forms = [
            self._form(self.turn),
            self._form(self.diagonal, self.bar),
            self._form(self.scale, self.length),
        ]
        headings = [label(text.upper(), "heading") for text in steps]
        bottom = row(
            button(self.tr("Square the corners"), partial(self._change, corners=SQUARE)),
            STRETCH,
            button(self.tr("Done"), self.accept, "primary"),
        )
        self.setLayout(
            column(
                headings[0], forms[0], row(self.corners), headings[1], forms[1], headings[2], forms[2],
                self.note, bottom, gap=6, margin=(14, 12),
            )
        )  # fmt: skip
        when(self.finished, partial(window.show_pattern, False))
        window.closed.connect(self.reject)
        self._change()

    def _form(self, *fields: QWidget) -> QFormLayout:
        form = QFormLayout()
        for field in fields:
            form.addRow(field.accessibleName(), field)
        return form

    def _typed(self, box: NumberBox) -> None:
        screen, display = self._window.screen(), self._window.display
        try:
            value = box.number()
        except Refusal as refusal:
            styled(self.note, "warning").setText(self._stage.wording.refusals.message(refusal))
            return
        if box is self.length:
            self._change(position_mm=value)
        elif box is self.diagonal:
            self._measure(value and diagonal_pixels(screen) / value)
        elif value:
            self._measure(display.density(screen) * screen.devicePixelRatio() * INCH * BAR_MM / (10 * value))

    def _measure(self, density: float | None) -> None:
        self._change(pixels_an_inch=density and max(LEAST_DENSITY, min(MOST_DENSITY, density)))

    def _change(self, **changes: Any) -> None:
        window, screen = self._window, self._window.screen()
        self._displays[screen] = display = replace(window.display, **changes)
        window.calibrate()
        window.show_pattern(True)
        turns = (
            self.tr("Not at all"),
            self.tr("A quarter, clockwise"),
            self.tr("Upside down"),
            self.tr("A quarter, anticlockwise"),
        )
        self.turn.offer(dict(enumerate(turns)), display.quarter_turns)
        self.corners.corners = display.corners
        self.corners.update()
        inches = diagonal_pixels(screen) / (display.density(screen) * screen.devicePixelRatio() * INCH)
        self.diagonal.present(inches if display.pixels_an_inch else None, inches)
        self.bar.present(None, BAR_MM / 10)
        slanted = self.tr("With the corners moved, only the bar gives the true size.")
        styled(self.note, "muted").setText("" if display.corners == SQUARE else slanted)
        scales = {0.0: self.tr("Whatever fits"), INCH: self.tr("1 inch"), 10.0: self.tr("1 cm")}
        self.scale.offer(
            {display.position_mm or 0.0: self.tr("As typed")} | scales, display.position_mm or 0.0
        )
        self.length.present(display.position_mm)
