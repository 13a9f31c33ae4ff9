"""Sheets of tokens to cut out, each as wide as the positions that it stands on."""

from collections.abc import Collection
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from battlemat import theme
from battlemat.canvas.pictures import Pictures
from battlemat.widgets.emblem import paint_emblem, symbol
from battlemat.widgets.names import shortened
from battlemat.widgets.short_names import ShortNames
from battlemat_core.knowledge.figures import Figure

MM = 10  # a page is laid out in tenths of a millimetre
GAP, NAME_HEIGHT, NAME_WIDTH = 3 * MM, 5 * MM, 24 * MM
CUTTING_LINE = "#808080"


class Cutout(NamedTuple):
    figure: Figure
    box: QRectF  # the circle to cut along
    letters: str  # for want of a picture
    tag: str  # which tells it from others with the same picture

    def paint(self, painter: QPainter, pictures: Pictures) -> None:
        figure, box = self.figure, self.box
        radius = box.width() / 2
        # A foe's spikes stand out from the emblem, and must stay within the cut.
        inner = radius * (0.9 if figure.side == "foe" else 0.98)
        shape, portrait = symbol(figure.icon, figure.name, self.letters), pictures.portrait(figure)
        paint_emblem(painter, box.center(), inner, figure.side, shape, portrait=portrait)
        painter.setPen(QPen(QColor(CUTTING_LINE), 1.5))
        painter.drawEllipse(box)
        if self.tag:
            # Namesakes must be told apart once the names are cut away.
            tag = QRectF(-0.45 * radius, 0.42 * radius, 0.9 * radius, 0.38 * radius).translated(box.center())
            painter.setBrush(QColor("white"))
            painter.drawRoundedRect(tag, radius / 8, radius / 8)
            painter.setBrush(Qt.BrushStyle.NoBrush)
            _write(painter, tag, self.tag, 0.3 * radius, 700)
        across = max(box.width(), NAME_WIDTH)
        line = QRectF(box.center().x() - across / 2, box.bottom(), across, NAME_HEIGHT)
        _write(painter, line, figure.name, 2.6 * MM, 400)


def _write(painter: QPainter, box: QRectF, text: str, letters: float, weight: int) -> None:
    font = theme.font(letters, weight)
    text = shortened(text, font, box.width())
    painter.setFont(font)
    painter.setPen(QColor("black"))
    painter.drawText(box, Qt.AlignmentFlag.AlignCenter, text)


def lay_out(figures: Collection[Figure], position: float, room: QSizeF) -> list[list[Cutout]]:
    """In rows, the widest first. One that is larger than a page is left out, since none is ever shrunk."""
    sheets: list[list[Cutout]] = [[]]
    x = y = row = 0.0
    short = ShortNames(figures)
    for figure in sorted(figures, key=lambda f: (-f.width, f.side != "party", f.stem, f.number or 0)):
        side = figure.width * position
        across, down = max(side, NAME_WIDTH), side + NAME_HEIGHT
        if across > room.width() or down > room.height():
            continue
        if x + across > room.width():
            x, y, row = 0, y + row + GAP, 0
        if y + down > room.height():
            x = y = row = 0
            sheets.append([])
        box = QRectF(QPointF(x + (across - side) / 2, y), QSizeF(side, side))
        sheets[-1].append(Cutout(figure, box, short.face(figure), short.tag(figure)))
        x, row = x + across + GAP, max(row, down)
    return sheets if sheets[0] else []
