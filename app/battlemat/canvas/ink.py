"""Drawings."""

import math
from collections.abc import Sequence
from functools import lru_cache
from typing import cast

from PySide6.QtCore import QLineF, QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QPainter, QPainterPath, QPainterPathStroker, QPen, QTransform
from PySide6.QtWidgets import QGraphicsItem, QStyleOptionGraphicsItem, QWidget

from battlemat import theme
from battlemat.canvas.pen_paths import pen_paths
from battlemat.canvas.units import UNIT, polygon, to_scene
from battlemat_core.geometry import Point
from battlemat_core.model.drawing import Ink

SECRET = "#9b6cf0"


def ink_path(ink: Ink) -> QPainterPath:
    return ink_paths([ink])[0]


def ink_paths(inks: Sequence[Ink]) -> list[QPainterPath]:
    pens = pen_paths([ink for ink in inks if ink.shape == "pen"])
    paths = (next(pens) if ink.shape == "pen" else _unturned(ink) for ink in inks)
    return [_turned(path, ink) if ink.turn else path for path, ink in zip(paths, inks, strict=True)]


def _turned(path: QPainterPath, ink: Ink) -> QPainterPath:
    first = to_scene(ink.points[0])
    return (
        QTransform()
        .translate(first.x(), first.y())
        .rotate(ink.turn)
        .translate(-first.x(), -first.y())
        .map(path)
    )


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
    return path


@lru_cache(maxsize=256)
def _style(colour: str, weight: float, is_text: bool, filled: bool) -> tuple[QPen, QBrush | None]:
    line, width = QColor(colour), weight * UNIT
    brush = QBrush(theme.translucent(colour, 0.25)) if filled else None
    if is_text:
        # A halo keeps words readable on any picture.
        brush, halo = QBrush(line), theme.GROUND if line.lightness() > 170 else theme.PAPER
        line, width = theme.translucent(halo, 0.85), width * 0.18
    return QPen(QBrush(line), width, c=Qt.PenCapStyle.RoundCap, j=Qt.PenJoinStyle.RoundJoin), brush


class Drawn:
    """Ink that is ready to paint."""

    __slots__ = ("_brush", "edges", "ink", "path", "pen")

    def __init__(self, ink: Ink, path: QPainterPath) -> None:
        self.ink, self.path = ink, path
        self.pen, self._brush = _style(ink.colour, ink.weight, ink.shape == "text", ink.filled)
        box, half = path.controlPointRect(), self.pen.widthF() / 2
        if ink.secret and not path.isEmpty():
            # Its frame shows the box, so that is worth fitting closely.
            box, half = QPainterPathStroker(self.pen).createStroke(path).controlPointRect(), 0
        left, top, right, bottom = cast(tuple[float, float, float, float], box.getCoords())
        self.edges = left - half, top - half, right + half, bottom + half

    def box(self) -> QRectF:
        left, top, right, bottom = self.edges
        return QRectF(left, top, right - left, bottom - top)

    def paint(self, painter: QPainter) -> None:
        if self.ink.secret:
            # A dashed violet frame says that the players do not see it.
            painter.setPen(QPen(QColor(SECRET), 2, Qt.PenStyle.DashLine))
            painter.setBrush(theme.translucent(SECRET, 0.1))
            painter.drawRect(self.box().adjusted(1, 1, -1, -1))
        if self.ink.shape == "text":
            painter.strokePath(self.path, self.pen)
        if self._brush is not None:
            painter.fillPath(self.path, self._brush)
        if self.ink.shape != "text":
            painter.strokePath(self.path, self.pen)

    def is_touched(self, at: Point, slack: float, inside_too: bool = False) -> bool:
        """On its line. The inside of a filled shape counts only if asked: it may be a whole room."""
        point, margin = to_scene(at), slack * UNIT
        if not self.box().adjusted(-margin, -margin, margin, margin).contains(point):
            return False
        if self.ink.shape == "text" or (inside_too and self.ink.filled and self.path.contains(point)):
            return True
        if len(self.ink.points) == 1:
            return math.dist(at, self.ink.points[0]) <= slack + self.ink.weight / 2
        stroker = QPainterPathStroker(self.pen)
        stroker.setWidth(self.pen.widthF() + 2 * margin)
        return stroker.createStroke(self.path).contains(point)


def drawn(inks: Sequence[Ink]) -> list[Drawn]:
    return list(map(Drawn, inks, ink_paths(inks)))


class InkItem(QGraphicsItem):
    """A drawing that a tool shows before it is on the map."""

    def __init__(self, ink: Ink) -> None:
        super().__init__()
        self.ink = ink
        (self._drawn,) = drawn([ink])
        self._box = self._drawn.box()

    def boundingRect(self) -> QRectF:
        return self._box

    def paint(
        self, painter: QPainter, option: QStyleOptionGraphicsItem, widget: QWidget | None = None
    ) -> None:
        self._drawn.paint(painter)
