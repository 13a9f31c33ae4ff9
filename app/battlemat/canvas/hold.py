"""A wrestling hold: a band round both tokens, with the holder's hand on it."""

import shapely
from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen
from PySide6.QtWidgets import QGraphicsPathItem, QStyleOptionGraphicsItem, QWidget

from battlemat import theme
from battlemat.canvas.discs import Disc
from battlemat.canvas.units import Layer, polygon, to_scene
from battlemat.widgets.emblem import paint_symbol, symbol
from battlemat_core.geometry import between, offset, shifted, towards


class HoldItem(QGraphicsPathItem):
    def __init__(self, holder: Disc, held: Disc, side: str) -> None:
        both = shapely.union_all(
            [shapely.Point(disc.centre).buffer(disc.radius + 0.07) for disc in (holder, held)]
        )
        path = QPainterPath()
        path.addPolygon(polygon((x, y) for x, y in shapely.get_coordinates(both.convex_hull)))
        super().__init__(path)
        self._colour = QColor(theme.SIDES[side])
        # On the band's upper side, since names lie under and between the tokens.
        middle, (dx, dy) = between(holder.centre, held.centre, 0.5), offset(holder.centre, held.centre)
        out = (holder.radius + held.radius) / 2 + 0.07
        sides = [towards(middle, shifted(middle, (turn * dy, -turn * dx)), out) for turn in (1, -1)]
        self._grip = to_scene(min(sides, key=lambda point: point[1]))
        self.setPen(QPen(QColor(theme.GROUND), 6.5))
        self.setZValue(Layer.LABELS + 0.5)

    def boundingRect(self) -> QRectF:
        return self.path().boundingRect().adjusted(-13, -13, 13, 13)

    def paint(
        self, painter: QPainter, option: QStyleOptionGraphicsItem, widget: QWidget | None = None
    ) -> None:
        painter.strokePath(self.path(), self.pen())
        painter.strokePath(self.path(), QPen(self._colour, 3.5))
        painter.setPen(QPen(QColor(theme.GROUND), 1.5))
        painter.setBrush(self._colour)
        painter.drawEllipse(self._grip, 11, 11)
        paint_symbol(
            painter,
            QRectF(-7, -7, 14, 14).translated(self._grip),
            symbol("hand-back-right", ""),
            theme.GROUND,
        )
