"""CPU time, and proof that a window painted within it."""

import time

from PySide6.QtCore import QEvent, QObject, QPoint, Qt
from PySide6.QtGui import QRegion
from PySide6.QtWidgets import QApplication

from battlemat.canvas.view import SETTLE_MS

PATIENCE = 60  # seconds
SETTLED = 2 * SETTLE_MS / 1000
MIDDLE = QPoint(960, 540)


class Paints(QObject):
    """What a widget has painted since `forget`."""

    def __init__(self, widget):
        super().__init__(widget)
        self.region = QRegion()
        widget.installEventFilter(self)

    def forget(self):
        self.region = QRegion()

    @property
    def is_whole(self):
        return (QRegion(self.parent().rect()) - self.region).isEmpty()

    def eventFilter(self, watched, event):
        if event.type() == QEvent.Type.Paint:
            self.region += event.region()
        return False


def flush():
    """A scene posts its changes to the view, which posts a request to paint, so one pass is not enough."""
    for _ in range(3):
        QApplication.processEvents()


def until(is_done):
    deadline = time.monotonic() + PATIENCE
    flush()
    while not is_done():
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.004)
        flush()


def rest(seconds):
    end = time.monotonic() + seconds
    until(lambda: time.monotonic() > end)


def cpu(work):
    start = time.process_time()
    work()
    return 1000 * (time.process_time() - start)


def frame(work, *paints, whole=False):
    """From the start of some work until every one of these widgets has painted, and Qt has nothing left."""
    flush()
    for each in paints:
        each.forget()
    spent = cpu(lambda: (work(), flush()))
    assert all(each.is_whole if whole else not each.region.isEmpty() for each in paints), (
        "nothing was painted"
    )
    return spent


def mouse(view, send, at, *button):
    """To the window, where Qt finds the widget under it as it does for real."""
    window = view.window()
    send(
        window.windowHandle(),
        *(*button, Qt.KeyboardModifier.NoModifier) if button else (),
        view.viewport().mapTo(window, at),
    )
