"""The players' window. It lays the flat picture onto the display, and takes input back the other way."""

import sys

from PySide6.QtCore import QEvent, QObject, QPointF, QRect, QSettings, Qt, Signal
from PySide6.QtGui import (
    QCloseEvent,
    QEventPoint,
    QImage,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QResizeEvent,
    QScreen,
    QTouchEvent,
    QWheelEvent,
)
from PySide6.QtWidgets import QApplication, QLineEdit, QWidget
from shiboken6 import isValid

from battlemat.canvas.pictures import Pictures
from battlemat.projector.display import Display, Displays
from battlemat.projector.touch import Fingers
from battlemat.projector.view import TableView
from battlemat.settings import recall
from battlemat.wording import Wording
from battlemat_core.seat import Seat


def _full_screen_blacks_out_others() -> bool:
    """As it does on a Mac where "Displays have separate Spaces" is off."""
    return sys.platform == "darwin" and bool(
        recall(QSettings("apple.com", "spaces"), "spans-displays", bool | int, False)
    )


class ProjectorWindow(QWidget):
    closed = Signal()
    close_wanted = Signal()  # in place of closing, where that would uncover the GM's window

    def __init__(self, seat: Seat, pictures: Pictures, wording: Wording, displays: Displays) -> None:
        super().__init__()
        self.setWindowTitle(self.tr("Battlemat: the players' view"))
        self.guards_secrets = seat.actor == "host"
        # Unless the GM works here too, the keyboard stays with the GM while players click and drag.
        self.setAttribute(Qt.WidgetAttribute.WA_ShowWithoutActivating, not self.guards_secrets)
        self.setWindowFlag(Qt.WindowType.WindowDoesNotAcceptFocus, not self.guards_secrets)
        self.setAttribute(Qt.WidgetAttribute.WA_QuitOnClose, False)
        self.setAttribute(Qt.WidgetAttribute.WA_AcceptTouchEvents)
        self._displays, self.display = displays, Display()
        self.view = TableView(seat, pictures, wording, self)
        self.view.installEventFilter(self)
        self.stage = self.view.stage
        self._fingers = Fingers(self.view, self.stage)
        self._held: QWidget | None = None  # by the mouse, under a warp
        self.is_full = False

    def open_on(self, screen: QScreen, full: bool, on_top: bool = False) -> None:
        """`on_top` covers whatever the system moves onto that display."""
        self.is_full, is_frameless = full, full and _full_screen_blacks_out_others()
        self.hide()
        # A native window that has been on one display goes on naming that one, from Qt 6.12.
        self.destroy()
        self.setWindowState(Qt.WindowState.WindowNoState)
        self.setWindowFlag(Qt.WindowType.WindowStaysOnTopHint, on_top)
        self.setWindowFlag(Qt.WindowType.FramelessWindowHint, is_frameless)
        self.setScreen(screen)
        place = QRect(screen.geometry().topLeft(), screen.size() if full else screen.availableSize() * 0.6)
        place.moveCenter(screen.geometry().center())
        self.setGeometry(place)
        if full and not is_frameless:
            self.setWindowState(Qt.WindowState.WindowFullScreen)
        self.winId()
        self.windowHandle().screenChanged.connect(self.calibrate, Qt.ConnectionType.UniqueConnection)
        self.calibrate()
        self.show()

    def calibrate(self) -> None:
        """Take up the settings of the display that it is on."""
        self.display = self._displays[self.screen()]
        if self.display.is_warped != self.view.isWindow():
            # A warped picture is drawn flat, out of sight, and warped whole, which costs far less.
            self.view.setParent(None if self.display.is_warped else self)
            self.view.setAttribute(Qt.WidgetAttribute.WA_DontShowOnScreen, self.display.is_warped)
            self.view.setAttribute(Qt.WidgetAttribute.WA_QuitOnClose, False)
            self.view.move(0, 0)
            self.view.show()
        self.view.resize(self.display.picture_size(self.size()))
        self.view.set_true_scale(self.display.zoom(self.screen()))
        self.update()

    def show_pattern(self, shown: bool) -> None:
        self.view.overlay.density = self.display.density(self.screen()) if shown else None
        self.view.overlay.refresh()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.calibrate()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.UpdateRequest:
            self.update()
        return False

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self.display.is_warped:
            return
        flat = QImage(self.view.size() * self.devicePixelRatioF(), QImage.Format.Format_RGB32)
        flat.setDevicePixelRatio(self.devicePixelRatioF())
        flat.fill(Qt.GlobalColor.black)
        self.view.render(flat)
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), Qt.GlobalColor.black)
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            painter.setTransform(self.display.warp(self.size()))
            painter.drawImage(0, 0, flat)

    def _flat(self, position: QPointF) -> QPointF:
        return self.display.warp(self.size()).inverted()[0].map(position)

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.TouchCancel:
            self._fingers.cancel()
        elif isinstance(event, QTouchEvent):
            steps = {
                QEventPoint.State.Pressed: self._fingers.press,
                QEventPoint.State.Released: self._fingers.release,
            }
            for point in event.points():
                steps.get(point.state(), self._fingers.move)(point.id(), self._flat(point.position()))
        elif isinstance(event, QMouseEvent | QWheelEvent) and self.display.is_warped:
            self._pass_on(event)
        else:
            if event.type() == QEvent.Type.DevicePixelRatioChange:
                self.calibrate()
            return super().event(event)
        event.accept()
        return True

    def _pass_on(self, event: QMouseEvent | QWheelEvent) -> None:
        """As Qt would: to the widget under the pointer, and to that one until the button is let go."""
        position = self._flat(event.position())
        under = self._held if self._held and isValid(self._held) else self.view.childAt(position.toPoint())
        self._held = under if event.buttons() else None
        if under is None:
            return
        at, keys = under.mapFrom(self.view, position), event.modifiers()
        if isinstance(event, QWheelEvent):
            QApplication.sendEvent(
                under,
                QWheelEvent(
                    at,
                    at,
                    event.pixelDelta(),
                    event.angleDelta(),
                    event.buttons(),
                    keys,
                    event.phase(),
                    False,
                ),
            )
        else:
            QApplication.sendEvent(
                under, QMouseEvent(event.type(), at, at, event.button(), event.buttons(), keys)
            )

    def keyPressEvent(self, event: QKeyEvent) -> None:
        typing = self.view.focusWidget() if self.view.isWindow() else None
        if isinstance(typing, QLineEdit) and typing.isVisible():
            QApplication.sendEvent(typing, event)
        elif event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and self.stage.bubble.take_first():
            return
        elif not self.view.prompt.take_key(event):
            self.stage.keyPressEvent(event)

    def closeEvent(self, event: QCloseEvent) -> None:
        if self.guards_secrets:
            event.ignore()
            self.close_wanted.emit()
            return
        self.view.stop_following()
        self.view.setParent(self)
        self.closed.emit()
