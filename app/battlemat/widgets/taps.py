"""The second of two quick taps goes only to what the first one was aimed at.

It is told by the events' own times, so a slow answer to the first tap changes nothing.
"""

from enum import Enum, auto
from typing import NamedTuple

from PySide6.QtCore import QEvent, QObject, QPoint, QPointF, QRect, Qt, QTimer
from PySide6.QtGui import QInputDevice, QMouseEvent, QPointerEvent, QWindow
from PySide6.QtWidgets import QApplication, QPushButton, QWidget

MOUSE_REACH, FINGER_REACH = 16, 40  # pixels between two taps that were meant as one
MENU_CHECK_MS = 100
Places = dict[QWidget, QPoint]


class Tap(Enum):
    FIRST = auto()
    SECOND = auto()  # on the same control, which may take it for a double click
    STRAY = auto()  # on a control that has just appeared or moved, or that acts once


class _First(NamedTuple):
    time: int
    on_screen: QPoint
    target: QWidget
    places: Places


def repeats(button: QPushButton) -> None:
    """Let a push button take a double click as two clicks, as tool buttons and steppers do."""
    button.setProperty("repeats", True)


def _places(widget: QWidget, area: QRect, corner: QPoint) -> Places:
    """The corner of each visible control in an area. Only the corner, since a list may grow in place."""
    places = {widget: corner}
    for child in widget.children():
        is_inside = isinstance(child, QWidget) and child.isVisible() and not child.isWindow()
        if isinstance(child, QWidget) and is_inside and child.geometry().translated(corner).intersects(area):
            places |= _places(child, area, corner + child.pos())
    return places


class TapGuard(QObject):
    """Keeps stray clicks from the windows that it watches."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._firsts: list[_First] = []  # several, since several players may tap at once
        self._is_stray = False

    def watch(self, widget: QWidget) -> None:
        if window := widget.windowHandle():
            window.installEventFilter(self)

    def aim(self, window: QWindow, position: QPointF) -> tuple[QWidget, QPoint]:
        """The widget that fills a window, and a position on it."""
        widget = next(each for each in QApplication.topLevelWidgets() if each.windowHandle() is window)
        return widget, position.toPoint()

    def judge(self, window: QWindow, position: QPointF, press: QPointerEvent) -> Tap:
        is_finger = press.deviceType() == QInputDevice.DeviceType.TouchScreen
        reach, time = FINGER_REACH if is_finger else MOUSE_REACH, press.timestamp()
        (root, at), on_screen = self.aim(window, position), window.mapToGlobal(position.toPoint())
        target = root.childAt(at) or root
        places = _places(root, QRect(at, at).adjusted(-2 * reach, -2 * reach, 2 * reach, 2 * reach), QPoint())
        interval = QApplication.doubleClickInterval()
        self._firsts = [each for each in self._firsts if 0 <= time - each.time < interval]
        near = [each for each in self._firsts if (each.on_screen - on_screen).manhattanLength() <= reach]
        if not near:
            self._firsts.append(_First(time, on_screen, target, places))
            return Tap.FIRST
        first = near[-1]
        has_changed = any(places.get(each) != first.places.get(each) for each in (target, first.target))
        acts_once = isinstance(target, QPushButton) and not target.property("repeats")
        return Tap.STRAY if has_changed or (acts_once and target is first.target) else Tap.SECOND

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QMouseEvent) or event.button() != Qt.MouseButton.LeftButton:
            return False
        if event.type() == QEvent.Type.MouseButtonPress and isinstance(watched, QWindow):
            self._is_stray = self.judge(watched, event.position(), event) is Tap.STRAY
        is_stray = self._is_stray
        if event.type() == QEvent.Type.MouseButtonRelease:
            self._is_stray = False
        return is_stray


class DesktopGuard(TapGuard):
    """Watches every window, dialog and menu, but for those that take fingers and so have their own.

    A filter on the whole application would be simpler, and would call Python for every event there is.
    """

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._look = QTimer(self)
        self._look.setSingleShot(True)
        self._look.timeout.connect(self._watch_all)
        app = QApplication.instance()
        assert isinstance(app, QApplication)
        app.focusWindowChanged.connect(self._watch_all)

    def _watch_all(self) -> None:
        for widget in QApplication.topLevelWidgets():
            if widget.isVisible() and not widget.testAttribute(Qt.WidgetAttribute.WA_AcceptTouchEvents):
                self.watch(widget)
        # A submenu opens without a click, and no signal tells of it.
        if QApplication.activePopupWidget():
            self._look.start(MENU_CHECK_MS)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.MouseButtonPress, QEvent.Type.MouseButtonRelease):
            self._look.start(0)
        return super().eventFilter(watched, event)
