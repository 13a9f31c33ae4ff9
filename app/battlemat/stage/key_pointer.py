"""A pointer that the keyboard steers. It works the map as the mouse does, and so works every tool."""

import math

from PySide6.QtCore import QElapsedTimer, QEvent, QObject, QPoint, QPointF, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QApplication, QWidget

from battlemat import theme
from battlemat.stage.stage import MOUSE, Stage
from battlemat_core.geometry import Point, shifted

Key = Qt.Key
Button = Qt.MouseButton
Kind = QEvent.Type
Held = Qt.KeyboardModifier
ARROWS = {Key.Key_Left: (-1, 0), Key.Key_Right: (1, 0), Key.Key_Up: (0, -1), Key.Key_Down: (0, 1)}
FINE_STEP = 0.125  # of a position
MARGIN = 40  # pixels from the edge at which the map begins to slide


class KeyPointer(QWidget):
    changed = Signal()

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.setFixedSize(41, 41)
        self._stage = stage
        self.at: Point = (0, 0)
        self._is_down, self._since_click = False, QElapsedTimer()
        stage.moved.connect(self._place)
        self.hide()

    def hint(self) -> str:
        return self.tr("Arrows move the pointer, finely with Ctrl. Space clicks, and drags while it is held.")

    def toggle(self) -> None:
        if self.isVisible():
            self._stage.removeEventFilter(self)
            self._let_go()
            self._stage.tool.hover(None)
            self.hide()
        else:
            self._stage.installEventFilter(self)
            self.show()
            self._stage.setFocus()
            self._go(self._start())
        self.changed.emit()

    def _start(self) -> Point:
        stage, discs = self._stage, self._stage.battle_scene.discs
        on_map = (
            discs[id].centre for id in (*stage.selection.creatures, *stage.knowledge.acting) if id in discs
        )
        return next(on_map, stage.knowledge.board.snap(stage.camera.centre, 1))

    def _place(self) -> None:
        self.move(self._stage.to_view(self.at) - self.rect().center())

    def _go(self, to: Point, held: Held = Held.NoModifier) -> None:
        stage, self.at = self._stage, to
        self._since_click.invalidate()
        pixel = stage.to_view(to)
        inside = QPoint(
            max(MARGIN, min(stage.width() - MARGIN, pixel.x())),
            max(MARGIN, min(stage.height() - MARGIN, pixel.y())),
        )
        if inside != pixel:
            stage.pan(QPointF(inside - pixel), by_key=True)
        self._place()
        self._send(Kind.MouseMove, held)

    def _step(self, way: tuple[int, int], held: Held) -> None:
        grid, is_fine = self._stage.knowledge.board.grid, bool(held & Held.ControlModifier)
        across, down = (FINE_STEP, FINE_STEP) if is_fine else grid.pitch if grid else (1, 1)
        to = shifted(self.at, (way[0] * across, way[1] * down))
        if grid and not is_fine and math.dist(self._stage.knowledge.board.snap(self.at, 1), self.at) < 1e-6:
            # Between two hexes it leans one way going out and the other coming back, and so does not drift.
            line = round((to[0] / across) if way[0] else (to[1] / down))
            lean = 0.01 if line % 2 else -0.01
            to = self._stage.knowledge.board.snap(shifted(to, (lean, lean)), 1)
        self._go(to, held & Held.ShiftModifier)

    def _send(self, kind: Kind, held: Held, button: Button = Button.NoButton) -> None:
        viewport, at = self._stage.viewport(), QPointF(self._stage.to_view(self.at))
        down = Button.LeftButton if self._is_down else Button.NoButton
        QApplication.sendEvent(viewport, QMouseEvent(kind, at, viewport.mapToGlobal(at), button, down, held))

    def _press(self, held: Held) -> None:
        interval = QApplication.doubleClickInterval()
        is_double = self._since_click.isValid() and not self._since_click.hasExpired(interval)
        self._is_down = True
        if is_double:
            self._since_click.invalidate()
        else:
            self._since_click.start()
        self._send(Kind.MouseButtonDblClick if is_double else Kind.MouseButtonPress, held, Button.LeftButton)

    def _let_go(self) -> None:
        self._is_down = False
        self._stage.pointers.drop(MOUSE)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == Kind.FocusOut:
            self._let_go()
        elif event.type() == Kind.ContextMenu:
            self._stage.menu_wanted.emit(self._stage.pointer_at(QPointF(self._stage.to_view(self.at))))
            return True
        elif isinstance(event, QKeyEvent) and self._stage.hasFocus():
            return self._take_key(event)
        return False

    def _take_key(self, event: QKeyEvent) -> bool:
        key, held, kind = Key(event.key()), event.modifiers(), event.type()
        is_waypoint = self._is_down and key in (Key.Key_Return, Key.Key_Enter)
        if not (key in ARROWS or key == Key.Key_Space or is_waypoint):
            return False
        event.accept()
        if kind == Kind.KeyPress and key in ARROWS:
            self._step(ARROWS[key], held)
        elif event.isAutoRepeat():
            pass
        elif kind == Kind.KeyPress and is_waypoint:
            self._stage.pointers.waypoint(MOUSE)
        elif kind == Kind.KeyPress:
            self._press(held)
        elif kind == Kind.KeyRelease and key == Key.Key_Space and self._is_down:
            self._is_down = False
            self._send(Kind.MouseButtonRelease, held, Button.LeftButton)
        return True

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.translate(self.width() / 2, self.height() / 2)
            for colour, width in ((theme.GROUND, 6), (theme.ACCENT, 2.5)):
                painter.setPen(QPen(QColor(colour), width, c=Qt.PenCapStyle.RoundCap))
                for x, y in ARROWS.values():
                    painter.drawLine(7 * x, 7 * y, 16 * x, 16 * y)
