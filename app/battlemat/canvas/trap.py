"""A trap that the players have been shown: sunken ground with spikes."""

from itertools import product

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen, QPolygonF

from battlemat import theme
from battlemat.canvas.units import UNIT, polygon
from battlemat_core.model.objects import MapObject

SPACING = 0.34 * UNIT
MOST_ACROSS = 24
SPIKE = QPolygonF([QPointF(-5, 6), QPointF(0, -8), QPointF(5, 6)])


def paint_open_trap(painter: QPainter, thing: MapObject) -> None:
    outline = QPainterPath()
    outline.addPolygon(polygon(thing.footprint()))
    outline.closeSubpath()
    box = outline.boundingRect()
    painter.save()
    painter.setClipPath(outline, Qt.ClipOperation.IntersectClip)
    painter.fillPath(outline, theme.translucent("#2a1c14", 0.72))
    for width in (22, 12):
        painter.strokePath(outline, QPen(theme.translucent("#000000", 0.3), width))
    painter.setPen(QPen(QColor(theme.INK), 1))
    painter.setBrush(QColor("#b9b6ad"))
    across, down = (max(1, min(MOST_ACROSS, round(side / SPACING))) for side in (box.width(), box.height()))
    for column, row in product(range(across), range(down)):
        x, y = (column + 0.4 + 0.2 * (row % 2)) / across, (row + 0.5) / down
        painter.drawPolygon(SPIKE.translated(box.topLeft() + QPointF(x * box.width(), y * box.height())))
    painter.restore()
    painter.strokePath(outline, QPen(QColor("#6b2f22"), 3))
