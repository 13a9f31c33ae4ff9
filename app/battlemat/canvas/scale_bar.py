"""A bar of a round number of metres."""

import math

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from battlemat import theme
from battlemat.wording import Wording


def round_length(most: float, wording: Wording) -> tuple[float, int]:
    """The longest 1, 2 or 5 times a power of ten of the unit that fits, and its number of parts."""
    unit = wording.terms.language.unit().length
    power = 10.0 ** math.floor(math.log10(most * unit * 1.000001)) / unit
    return next((n * power, parts) for n, parts in ((5, 5), (2, 2), (1, 5)) if n * power <= most * 1.00001)


def paint_scale_bar(
    painter: QPainter, box: QRectF, zoom: float, letters: float, wording: Wording, colour: str = theme.TEXT
) -> None:
    """The bar ends at the right of the box, with its length written before it."""
    metres, parts = round_length((box.width() - 4.5 * letters) / zoom, wording)
    length, thick = metres * zoom, letters * 0.45
    left, top = box.right() - length, box.center().y() - thick / 2
    for part in range(parts):
        piece = QRectF(left + part * length / parts, top, length / parts, thick)
        painter.fillRect(piece, QColor(theme.DIM if part % 2 else colour))
    painter.setPen(QColor(colour))
    painter.setFont(theme.font(letters, 600))
    words = QRectF(box.left(), box.top(), left - box.left() - letters * 0.6, box.height())
    painter.drawText(
        words, Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter, wording.terms.metres(metres, 3)
    )


class ScaleBar(QWidget):
    def __init__(self, wording: Wording, parent: QWidget) -> None:
        super().__init__(parent)
        self._wording = wording
        self._zoom, self._letters = 1.0, 12
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.setAccessibleName(self.tr("Scale bar"))

    def set_zoom(self, zoom: float, letters: int) -> None:
        self._zoom, self._letters = zoom, letters
        length = round_length(max(16 * letters, zoom) / zoom, self._wording)[0] * zoom
        self.resize(math.ceil(length + 5.5 * letters) + 1, round(2.3 * letters))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(theme.translucent(theme.GROUND, 0.88))
            painter.drawRoundedRect(self.rect(), 6, 6)
            box = QRectF(self.rect()).adjusted(0, 0, -self._letters, 0)
            paint_scale_bar(painter, box, self._zoom, self._letters, self._wording)
