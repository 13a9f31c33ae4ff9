"""An area that has stayed, such as a cloud, with its name."""

import zlib

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QPainter, QPainterPath, QPen
from PySide6.QtWidgets import QGraphicsRectItem, QStyleOptionGraphicsItem, QWidget

from battlemat import theme
from battlemat.canvas.units import UNIT, Layer, polygon
from battlemat_core.knowledge.battle import KnownArea

COLOURS = ("#4f9d45", "#9552c9", "#d0702a", "#2f8fb5")
LETTERS = 0.36 * UNIT


class LastingAreaItem(QGraphicsRectItem):
    def __init__(self, area: KnownArea, caption: str) -> None:
        self.area, self.caption = area, caption
        self._colour = COLOURS[zlib.crc32(area.action.encode()) % len(COLOURS)]
        self._ground, self._words = QPainterPath(), QPainterPath()
        for outline in area.outlines:
            self._ground.addPolygon(polygon(outline))
        self._words.addText(0, 0, theme.font(LETTERS, 700), " ".join(caption.split()))
        box, words = self._ground.boundingRect(), self._words.boundingRect()
        # Above its edge, where no token inside it covers the name.
        self._words.translate(box.center().x() - words.center().x(), box.top() - 0.4 * LETTERS)
        super().__init__(QRectF(box | self._words.boundingRect()).adjusted(-6, -6, 6, 6))
        self.setZValue(Layer.DRAWINGS + 1)

    def paint(
        self, painter: QPainter, option: QStyleOptionGraphicsItem, widget: QWidget | None = None
    ) -> None:
        painter.fillPath(self._ground, theme.translucent(self._colour, 0.33))
        painter.strokePath(self._ground, QPen(QBrush(QColor(self._colour)), 4, Qt.PenStyle.DashLine))
        painter.strokePath(self._words, QPen(QBrush(QColor("white")), 5, j=Qt.PenJoinStyle.RoundJoin))
        painter.fillPath(self._words, QColor(self._colour).darker(150))
