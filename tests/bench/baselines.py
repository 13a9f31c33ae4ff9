"""The plain way to do each thing, as Qt's and shapely's manuals would have it."""

import numpy as np
import shapely
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPainterPath, QPen, QPixmap, QPolygonF, QTransform
from PySide6.QtWidgets import QFrame, QGraphicsItem, QGraphicsScene, QGraphicsView
from scenes import CAMERA, GRID, IN_VIEW, METRES, PIXELS, SCREEN, clearing, places

from battlemat import theme
from battlemat.widgets.emblem import rim

UNIT = PIXELS / METRES
HEXES = 200  # to a side


def _polygon(points):
    return QPolygonF([QPointF(x * UNIT, y * UNIT) for x, y in points])


class PlainToken(QGraphicsItem):
    """What ours shows: a shadow, a spiked rim, a disc, an icon, and a plate with a name and a health bar."""

    BOUNDS, PLATE = QRectF(-21, -21, 42, 54), QRectF(-16, 13, 32, 19)

    def __init__(self, name):
        super().__init__()
        self._name, self._font = name, theme.font(12, 600)
        self._rim = QTransform.fromScale(0.18, 0.18).map(rim("foe", 0.15))
        self._icon = QTransform.fromScale(18, 18).map(theme.glyph("sword"))

    def boundingRect(self):
        return self.BOUNDS

    def paint(self, painter, option, widget=None):
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(0, 0, 0, 77))
        painter.drawEllipse(QPointF(1, 1.5), 18.5, 18.5)
        painter.fillPath(self._rim, QColor(theme.BAD))
        painter.setBrush(QColor(theme.PANEL))
        painter.drawEllipse(QPointF(), 15, 15)
        painter.fillPath(self._icon, QColor(theme.TEXT))
        painter.drawRoundedRect(self.PLATE, 4, 4)
        painter.fillRect(QRectF(-12, 29, 24, 2), QColor(theme.GOOD))
        painter.setPen(QColor(theme.TEXT))
        painter.setFont(self._font)
        painter.drawText(self.PLATE, Qt.AlignmentFlag.AlignCenter, self._name)


class PlainMap(QGraphicsView):
    """An item for each hex, and Python's `paint()` for each token."""

    def __init__(self, picture):
        super().__init__()
        self.setScene(scene := QGraphicsScene(self))
        scene.addPixmap(QPixmap.fromImage(QImage.fromData(picture))).setTransformationMode(
            Qt.TransformationMode.SmoothTransformation
        )
        pen = QPen(QColor(0, 0, 0, 77), 0)
        for row in range(HEXES):
            for column in range(HEXES):
                scene.addPolygon(_polygon(GRID.corners((column - row // 2, row))), pen)
        fog = QPainterPath()
        fog.addRect(0, 0, PIXELS, PIXELS)
        fog.addPolygon(_polygon(clearing()))
        scene.addPath(fog, QPen(Qt.PenStyle.NoPen), QColor(13, 16, 21, 122))
        for number, (x, y) in enumerate(places(IN_VIEW)):
            scene.addItem(token := PlainToken(f"G{number}"))
            token.setPos(x * UNIT, y * UNIT)
        self.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.resize(SCREEN)
        self.show()
        self.look(CAMERA)

    def look(self, camera):
        self.resetTransform()
        self.scale(camera.zoom / UNIT, camera.zoom / UNIT)
        self.centerOn(QPointF(*camera.centre) * UNIT)

    def pan(self, pixels):
        for bar, by in ((self.horizontalScrollBar(), pixels.x()), (self.verticalScrollBar(), pixels.y())):
            bar.setValue(bar.value() - by)


def union_of_shadows(segments, at, frame):
    """What is seen from a point within a frame: all that no wall's shadow covers."""
    a, b = segments[:, :2] - at, segments[:, 2:] - at

    def far(rays):
        return rays / np.hypot(*rays.T)[:, None] * frame.length

    # The point between the two far ones keeps the shadow of a near wall from falling short.
    shadows = shapely.polygons(np.stack([a, b, far(b), far(far(a) + far(b)), far(a)], axis=1) + at)
    return frame - shapely.union_all(shadows)
