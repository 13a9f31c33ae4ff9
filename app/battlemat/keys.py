"""Shortcuts on a layout without Latin letters, where Qt knows the N key only as Т."""

import sys

from PySide6.QtCore import QEvent, QObject
from PySide6.QtGui import QKeyEvent, QWindow
from PySide6.QtWidgets import QApplication

ROWS = ("QWERTYUIOP", "ASDFGHJKL", "ZXCVBNM")
LAST_LATIN, FIRST_SPECIAL = 0x24F, 0x1000000  # among Qt's key codes


def _rows_from(*starts: int) -> dict[int, str]:
    return {
        start + at: letter for start, row in zip(starts, ROWS, strict=True) for at, letter in enumerate(row)
    }


# A key's letter by its place: Linux and Windows number keys by scan code, and macOS by virtual key.
PLACES = {
    "win32": _rows_from(16, 30, 44),
    "darwin": {
        code: key for code, key in enumerate("ASDFHGZXCV BQWERYT             OU IP LJ K    NM") if key != " "
    },
}.get(sys.platform, _rows_from(24, 38, 52))


class LatinKeys(QObject):
    """A press reaches a window only if no shortcut took it, so under `ru,us` nothing fires twice."""

    def __init__(self, app: QApplication) -> None:
        super().__init__(app)
        app.focusWindowChanged.connect(self._watch)

    def _watch(self, window: QWindow | None) -> None:
        if window:
            window.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() != QEvent.Type.KeyPress or not isinstance(event, QKeyEvent):
            return False
        letter = PLACES.get(event.nativeVirtualKey() if sys.platform == "darwin" else event.nativeScanCode())
        if not (letter and LAST_LATIN < event.key() < FIRST_SPECIAL):
            return False
        if (target := QApplication.activePopupWidget()) is not None:
            target = target.focusWidget() or target
        if (target := target or QApplication.focusWidget() or QApplication.activeWindow()) is None:
            return False
        # The text stays as it was typed, so a box that takes letters gets the Russian one.
        twin = QKeyEvent(event.type(), ord(letter), event.modifiers(), event.text(), event.isAutoRepeat())
        QApplication.sendEvent(target, twin)
        return True
