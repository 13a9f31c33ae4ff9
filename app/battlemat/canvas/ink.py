"""Drawings."""

import math

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QPainter, QPainterPath, QPainterPathStroker, QPen, QTransform
from PySide6.QtWidgets import QGraphicsPathItem, QStyleOptionGraphicsItem, QWidget

from battlemat import theme
from battlemat.canvas.units import UNIT, polygon, to_scene
from battlemat_core.geometry import Point
from battlemat_core.model.drawing import Ink

# A pen's corner is rounded over this many widths of the line at most, so that a drawn box stays a box.
ROUNDING = 5
SECRET = "#9b6cf0"


def ink_path(ink: Ink) -> QPainterPath:
    path, first = _unturned(ink), to_scene(ink.points[0])
    turn = QTransform().translate(first.x(), first.y()).rotate(ink.turn).translate(-first.x(), -first.y())
    return turn.map(path) if ink.turn else path


def _unturned(ink: Ink) -> QPainterPath:
    points, path = [to_scene(point) for point in ink.points], QPainterPath()
    first, last, weight = points[0], points[-1], ink.weight * UNIT
    match ink.shape:
        case "text":
            path.setFillRule(Qt.FillRule.WindingFill)
            for index, line in enumerate(ink.text.splitlines()):
                path.addText(0, 36 + 120 * index, theme.font(100, 600), " ".join(line.split()))
            return QTransform().translate(first.x(), first.y()).scale(weight / 100, weight / 100).map(path)
        case "rectangle":
            path.addRect(QRectF(first, last).normalized())
        case "ellipse":
            path.addEllipse(QRectF(first, last).normalized())
        case "line":
            path.addPolygon(polygon(ink.points))
        case "arrow":
            path.addPolygon(polygon((ink.points[0], ink.points[-1])))
            back = QLineF(last, first)
            for turn in (-27, 27):
                barb = QLineF.fromPolar(min(back.length() / 2, 3 * weight + 12), back.angle() + turn)
                path.moveTo(last + barb.p2())
                path.lineTo(last)
        case "pen":
            path.moveTo(first)
            for before, corner, after in zip(points, points[1:], points[2:], strict=False):
                path.lineTo(_short_of(corner, before, ROUNDING * weight))
                path.quadTo(corner, _short_of(corner, after, ROUNDING * weight))
            # A single touch of the pen is a dot, and Qt draws nothing for a line of no length.
            path.lineTo(last if len(points) > 1 else last + QPointF(0.01, 0))
    return path


def _short_of(corner: QPointF, other: QPointF, most: float) -> QPointF:
    line = QLineF(corner, other)
    return line.pointAt(min(0.5, most / line.length())) if line.length() else corner


class InkItem(QGraphicsPathItem):
    def __init__(self, ink: Ink) -> None:
        super().__init__(ink_path(ink))
        self.ink = ink
        colour = QColor(ink.colour)
        width = ink.weight * UNIT
        if ink.shape == "text":
            # A halo keeps words readable on any picture.
            self.setBrush(colour)
            halo = theme.GROUND if colour.lightness() > 170 else theme.PAPER
            colour, width = theme.translucent(halo, 0.85), width * 0.18
        elif ink.filled:
            self.setBrush(theme.translucent(ink.colour, 0.25))
        self.setPen(QPen(QBrush(colour), width, c=Qt.PenCapStyle.RoundCap, j=Qt.PenJoinStyle.RoundJoin))

    def paint(
        self, painter: QPainter, option: QStyleOptionGraphicsItem, widget: QWidget | None = None
    ) -> None:
        if self.ink.secret:
            # A dashed violet frame says that the players do not see it.
            painter.setPen(QPen(QColor(SECRET), 2, Qt.PenStyle.DashLine))
            painter.setBrush(theme.translucent(SECRET, 0.1))
            painter.drawRect(self.boundingRect().adjusted(1, 1, -1, -1))
        if self.ink.shape == "text":
            painter.strokePath(self.path(), self.pen())
        painter.fillPath(self.path(), self.brush())
        if self.ink.shape != "text":
            painter.strokePath(self.path(), self.pen())

    def is_touched(self, at: Point, slack: float, inside_too: bool = False) -> bool:
        """On its line. The inside of a filled shape counts only if asked: it may be a whole room."""
        point, margin = to_scene(at), slack * UNIT
        if not self.boundingRect().adjusted(-margin, -margin, margin, margin).contains(point):
            return False
        if self.ink.shape == "text" or (inside_too and self.ink.filled and self.path().contains(point)):
            return True
        if len(self.ink.points) == 1:
            return math.dist(at, self.ink.points[0]) <= slack + self.ink.weight / 2
        stroker = QPainterPathStroker(self.pen())
        stroker.setWidth(self.pen().widthF() + 2 * margin)
        return stroker.createStroke(self.path()).contains(point)
