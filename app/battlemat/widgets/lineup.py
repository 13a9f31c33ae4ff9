"""The turn order as a line of names, for the projector and for captions."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter

from battlemat import theme
from battlemat.widgets.emblem import paint_emblem, symbol
from battlemat_core.knowledge.battle import Figure

LONGEST_NAME = 9  # in letter heights


def _name(figure: Figure, letters: float) -> str:
    metrics = QFontMetricsF(theme.font(letters, 700))
    return metrics.elidedText(
        " ".join(figure.name.split()), Qt.TextElideMode.ElideMiddle, LONGEST_NAME * letters
    )


def chip_width(figure: Figure, letters: float) -> float:
    return QFontMetricsF(theme.font(letters, 700)).horizontalAdvance(_name(figure, letters)) + 2.6 * letters


def paint_chip(painter: QPainter, box: QRectF, figure: Figure, letters: float, active: bool) -> None:
    painter.save()
    if active:
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(theme.ACCENT))
        painter.drawRoundedRect(box, letters * 0.35, letters * 0.35)
    elif figure.down or figure.hidden:
        painter.setOpacity(0.45)
    centre = QPointF(box.left() + 1.05 * letters, box.center().y())
    paint_emblem(painter, centre, 0.7 * letters, figure.side, symbol(figure.icon, figure.name))
    font = theme.font(letters, 700 if active else 400)
    font.setStrikeOut(figure.down)
    painter.setFont(font)
    painter.setPen(QColor(theme.GROUND if active else theme.TEXT))
    painter.drawText(
        box.adjusted(2.1 * letters, 0, 0, 0), Qt.AlignmentFlag.AlignVCenter, _name(figure, letters)
    )
    painter.restore()
