"""Paint as it is being laid on. A step adds to one image, so it costs the same however long the stroke."""

import math
from collections.abc import Sequence

import shapely
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QImage, QPainter, QPainterPath, QTransform
from PySide6.QtWidgets import QGraphicsRectItem, QStyleOptionGraphicsItem, QWidget
from shapely.geometry.base import BaseGeometry

from battlemat import theme
from battlemat.canvas.scenery import art
from battlemat.canvas.units import UNIT, polygon
from battlemat.canvas.view import MapView
from battlemat_core.knowledge.battle import Knowledge
from battlemat_core.model.surfaces import Surface


def brush_of(surface: Surface | None, known: Knowledge, zoom: float) -> QBrush:
    """In scene units. With no surface, it is what shows where paint is taken away."""
    if (surface := surface or known.base) is None:
        return QBrush(QColor(theme.PAPER))
    scale = min(art.FINEST, 2.0 ** math.ceil(math.log2(zoom)))
    if known.look == "ink":
        lines = art.hatching(surface, scale)
        texture = QImage(lines.size(), QImage.Format.Format_RGB32)
        texture.fill(QColor("#e6e3dc"))
        with QPainter(texture) as painter:
            painter.drawImage(0, 0, lines)
    else:
        texture = art.texture(surface, scale)
    brush = QBrush(texture)
    brush.setTransform(QTransform.fromScale(UNIT / scale, UNIT / scale))
    return brush


def _path_of(shape: BaseGeometry) -> QPainterPath:
    path = QPainterPath()
    for ring in shapely.get_rings(shapely.get_parts(shape)):
        path.addPolygon(polygon(shapely.get_coordinates(ring).tolist()))
    return path


class PaintedShape(QGraphicsRectItem):
    def __init__(self, shape: BaseGeometry, brush: QBrush) -> None:
        self._path, self._brush = _path_of(shape), brush
        super().__init__(self._path.controlPointRect())

    def paint(
        self, painter: QPainter, option: QStyleOptionGraphicsItem, widget: QWidget | None = None
    ) -> None:
        painter.fillPath(self._path, self._brush)


class PaintedStroke(QGraphicsRectItem):
    """It covers what the view showed when it was made."""

    def __init__(self, view: MapView, brush: QBrush) -> None:
        super().__init__(shown := view.visible_rect())
        self.camera, self._brush = view.camera, brush
        scale = view.camera.zoom / UNIT * view.devicePixelRatioF()
        self._image = QImage((shown.size() * scale).toSize(), QImage.Format.Format_ARGB32_Premultiplied)
        self._image.fill(Qt.GlobalColor.transparent)
        self._to_image = QTransform.fromScale(scale, scale).translate(-shown.left(), -shown.top())

    def add(self, shapes: Sequence[BaseGeometry]) -> None:
        changed = QRectF()
        with QPainter(self._image) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setTransform(self._to_image)
            for path in map(_path_of, shapes):
                painter.fillPath(path, self._brush)
                changed |= path.controlPointRect()
        if not changed.isEmpty():
            self.update(changed)

    def paint(
        self, painter: QPainter, option: QStyleOptionGraphicsItem, widget: QWidget | None = None
    ) -> None:
        painter.save()
        painter.setRenderHints(painter.renderHints(), False)
        painter.drawImage(self.rect(), self._image)
        painter.restore()
