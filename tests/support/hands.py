"""A mouse and a keyboard. Events go to the window, and Qt finds the widget under them as it does for real."""

import time
from itertools import pairwise

from PySide6.QtCore import QMimeData, QPoint, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QImage, QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QWidget

LEFT, RIGHT = Qt.MouseButton.LeftButton, Qt.MouseButton.RightButton
PLAIN, SHIFT = Qt.KeyboardModifier.NoModifier, Qt.KeyboardModifier.ShiftModifier


def pixels(widget):
    QApplication.processEvents()
    return widget.grab().toImage().convertToFormat(QImage.Format.Format_RGB32)


class Hands:
    def __init__(self, window, stage=None):
        self.window, self.stage = window, stage or window.stage
        self.gestures = 0

    def spot(self, what):
        """Where in the window a widget, a creature's token or a point of the map is."""
        QApplication.processEvents()
        if isinstance(what, QPoint):
            return what
        if isinstance(what, str):
            what = self.stage.battle_scene.discs[what].centre
        if isinstance(what, tuple):
            assert self.stage.rect().contains(self.stage.to_view(what)), f"{what} is off the screen"
            return self.in_window(self.stage.viewport(), self.stage.to_view(what))
        assert what.isVisible()
        return self.in_window(what, what.rect().center())

    def in_window(self, widget, point):
        """On a slanted or turned projector, that is where the light falls."""
        if isinstance(view := getattr(self.window, "view", None), QWidget):
            return self.window.display.warp(self.window.size()).map(widget.mapTo(view, point))
        return widget.mapTo(self.window, point)

    def row(self, view, text):
        QApplication.processEvents()
        (item,) = view.findItems(text, Qt.MatchFlag.MatchExactly)
        view.scrollToItem(item)
        return view.viewport().mapTo(self.window, view.visualItemRect(item).center())

    def _send(self, send, what, button=LEFT, modifiers=PLAIN):
        send(self.window.windowHandle(), button, modifiers, self.spot(what))
        QApplication.processEvents()

    def hover(self, what):
        QTest.mouseMove(self.window.windowHandle(), self.spot(what))
        QApplication.processEvents()

    def hold(self, *path, button=LEFT):
        self.gestures += 1
        spots = [self.spot(each) for each in path]
        self._send(QTest.mousePress, spots[0], button)
        for before, spot in pairwise(spots):
            self.hover((before + spot) / 2)
            self.hover(spot)

    def release(self, what, button=LEFT):
        self._send(QTest.mouseRelease, what, button)

    def drag(self, *path):
        last = self.spot(path[-1])
        self.hold(*path)
        self.release(last)

    def click(self, what, button=LEFT, modifiers=PLAIN):
        self.gestures += 1
        self._send(QTest.mouseClick, what, button, modifiers)

    def double_click(self, what):
        self.gestures += 1
        self._send(QTest.mouseDClick, what)

    def click_twice(self, what, then=None, gap=150):
        """So many milliseconds apart by the events' clock, and at one place unless `then` is given."""
        handle, at = self.window.windowHandle(), self.spot(what)
        for send, delay in ((QTest.mousePress, -1), (QTest.mouseRelease, 1)):
            send(handle, LEFT, PLAIN, at, delay)
            QApplication.processEvents()
        at = at if then is None else self.spot(then)
        for send, delay in ((QTest.mousePress, gap), (QTest.mouseRelease, -1)):
            send(handle, LEFT, PLAIN, at, delay)
            QApplication.processEvents()

    def buttons(self, within=None):
        found = (within or getattr(self.window, "view", self.window)).findChildren(QAbstractButton)
        return {each.text() or each.accessibleName(): each for each in found if each.isVisible()}

    def press_button(self, text, within=None):
        QApplication.processEvents()
        self.click(self.buttons(within)[text])

    def _tap(self, key, modifiers=PLAIN):
        if (
            not (QApplication.activeModalWidget() or QApplication.activePopupWidget())
            and self.window.isVisible()
        ):
            self.window.activateWindow()
        QApplication.processEvents()
        assert QApplication.focusWindow(), "no window has the keyboard"
        QTest.keyClick(QApplication.focusWindow(), key, modifiers)
        QApplication.processEvents()

    def keys(self, *names):
        for name in names:
            combination = QKeySequence(name)[0]
            self._tap(combination.key(), combination.keyboardModifiers())

    def type(self, text):
        for letter in text:
            self._tap({"\t": Qt.Key.Key_Tab, "\n": Qt.Key.Key_Return}.get(letter, letter))

    def choose(self, text):
        """An item of the menu that has just opened."""
        menu = QApplication.activePopupWidget()
        (action,) = (each for each in menu.actions() if each.text() == text)
        QTest.mouseClick(menu, LEFT, PLAIN, menu.actionGeometry(action).center())
        QApplication.processEvents()

    def pick(self, choice, text):
        """An item of a drop-down."""
        choice.showPopup()
        view = choice.view()
        view.setCurrentIndex(choice.model().index(choice.findText(text), 0))
        QTest.keyClick(view, Qt.Key.Key_Return)
        QApplication.processEvents()

    def drop(self, path, on):
        data = QMimeData()
        data.setUrls([QUrl.fromLocalFile(path)])
        at, copy = self.spot(on), Qt.DropAction.CopyAction
        QApplication.sendEvent(self.window.windowHandle(), QDragEnterEvent(at, copy, data, LEFT, PLAIN))
        QApplication.sendEvent(self.window.windowHandle(), QDropEvent(QPointF(at), copy, data, LEFT, PLAIN))
        self.wait_for_files()

    def wait_for_files(self):
        desk = self.window.desk
        while desk.map_import.jobs.job or desk.toolbox.align.jobs.job:
            QApplication.processEvents()
            time.sleep(0.005)

    def readings(self):
        return sorted(item.text for item in self.stage.battle_scene.items() if hasattr(item, "text"))


class Fingers(Hands):
    """The same, on a touch screen."""

    device = None

    def __init__(self, window):
        super().__init__(window)
        Fingers.device = Fingers.device or QTest.createTouchDevice()
        self._down = {}
        self.is_hasty = False  # whether a tap follows the last as in a double click

    def touch(self, finger, what, lift=False):
        """Put a finger down, slide it, or lift it, while the others rest where they are."""
        at, handle = self.spot(what), self.window.windowHandle()
        sequence = QTest.touchEvent(handle, self.device, False)
        for other, spot in self._down.items():
            if other != finger:
                sequence.move(other, spot, handle)
        (sequence.release if lift else sequence.move if finger in self._down else sequence.press)(
            finger, at, handle
        )
        # QTest gives a touch the real time, so it is the measure of a double click that is changed.
        usual = QApplication.doubleClickInterval()
        QApplication.setDoubleClickInterval(60_000 if self.is_hasty else 0)
        sequence.commit()
        QApplication.setDoubleClickInterval(usual)
        self._down = {
            key: spot for key, spot in (self._down | {finger: at}).items() if not lift or key != finger
        }
        QApplication.processEvents()

    def click(self, what):
        at = self.spot(what)
        self.touch(0, at)
        self.touch(0, at, lift=True)

    def click_twice(self, what, then=None):
        self.click(at := self.spot(what))
        self.is_hasty = True
        self.click(at if then is None else then)
        self.is_hasty = False

    def drag(self, *path):
        for what in path:
            self.touch(0, what)
        self.touch(0, path[-1], lift=True)
