"""The turn order as a line of names, for the projector and for captions."""

from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QImage, QPainter

from battlemat import theme
from battlemat.widgets.emblem import paint_emblem, symbol
from battlemat.widgets.names import shortened
from battlemat.wording import Wording
from battlemat_core.knowledge.battle import Knowledge
from battlemat_core.knowledge.figures import Figure

LONGEST_NAME = 12  # in letter heights


class Chip(NamedTuple):
    """One creature, or one group."""

    name: str
    face: Figure
    down: bool
    active: bool

    def _text(self, letters: float) -> str:
        return shortened(self.name, theme.font(letters, 700), LONGEST_NAME * letters)

    def width(self, letters: float) -> float:
        return QFontMetricsF(theme.font(letters, 700)).horizontalAdvance(self._text(letters)) + 2.6 * letters

    def paint(
        self,
        painter: QPainter,
        box: QRectF,
        letters: float,
        portrait: QImage | None,
        colour: str = theme.TEXT,
    ) -> None:
        painter.save()
        if self.active:
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(theme.ACCENT))
            painter.drawRoundedRect(box, letters * 0.35, letters * 0.35)
        elif self.down or self.face.hidden:
            painter.setOpacity(0.45)
        centre, shape = (
            QPointF(box.left() + 1.05 * letters, box.center().y()),
            symbol(self.face.icon, self.face.name),
        )
        paint_emblem(painter, centre, 0.7 * letters, self.face.side, shape, portrait=portrait)
        font = theme.font(letters, 700 if self.active else 400)
        font.setStrikeOut(self.down)
        painter.setFont(font)
        painter.setPen(QColor(theme.GROUND if self.active else colour))
        painter.drawText(
            box.adjusted(2.1 * letters, 0, 0, 0), Qt.AlignmentFlag.AlignVCenter, self._text(letters)
        )
        painter.restore()


def chip_of(row: list[Figure], knowledge: Knowledge, wording: Wording) -> Chip:
    active = any(figure.id in knowledge.acting for figure in row)
    name = wording.terms.row(row) + wording.places.elsewhere(row[0], knowledge)
    return Chip(name, row[0], all(figure.down for figure in row), active)
