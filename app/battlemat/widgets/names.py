"""A name in less room than it needs."""

import re

from PySide6.QtCore import Qt
from PySide6.QtGui import QFont, QFontMetricsF

# A number, a group's count, or a note in brackets tells it from its namesakes. An arrow is for its level.
ENDING = re.compile(r"( ×?\d{1,5})?( \([^()]{1,12}\))?( [↑↓])?$")


def shortened(name: str, font: QFont, width: float) -> str:
    """Its last letters go first, and its number last: "Giant spi… 12"."""
    name, metrics = " ".join(name.split()), QFontMetricsF(font)
    found = ENDING.search(name)
    assert found
    for ending in (found[0], found[1] or "", ""):
        room = width - metrics.horizontalAdvance(ending)
        if metrics.horizontalAdvance(name) > width and room >= metrics.horizontalAdvance(f"{name[:3]}…"):
            return metrics.elidedText(name[: found.start()], Qt.TextElideMode.ElideRight, room) + ending
    return metrics.elidedText(name, Qt.TextElideMode.ElideRight, width)
