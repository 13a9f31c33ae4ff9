"""Letters that shrink, so that a result is never cut."""

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QFont, QFontMetricsF

from battlemat import theme

WRAPPED = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap
SMALLEST = 6  # pixels


def fitting_font(text: str, room: QSizeF, letters: float) -> QFont:
    """The largest, up to `letters`, in which all of the text fits, on several lines if need be."""
    box = QRectF(QPointF(), room)
    for size in range(round(letters), SMALLEST, -1):
        metrics = QFontMetricsF(font := theme.font(size, 700))
        needed = metrics.boundingRect(box, WRAPPED, text)
        if needed.width() <= room.width() and needed.height() <= max(room.height(), metrics.height() + 1):
            return font
    return theme.font(SMALLEST, 700)
