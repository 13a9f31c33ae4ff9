"""The plain way to do each thing, as Qt's and shapely's manuals would have it."""

import numpy as np
import shapely
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPainterPath, QPen, QPixmap, QPolygonF
from PySide6.QtWidgets import QFrame, QGraphicsItem, QGraphicsScene, QGraphicsView
from scenes import CAMERA, GRID, IN_VIEW, METRES, PIXELS, SCREEN, clearing, places

UNIT = PIXELS / METRES
HEXES = 200  # to a side
# The hexes' pen, in the scene's units. Qt strokes a line of one pixel or less by a far quicker way, so
# this width decides most of the baseline's time, and `run.py` reports a frame with hairlines as well.
LINE, HAIRLINE = 1.5, 0


def _polygon(points):
    return QPolygonF([QPointF(x * UNIT, y * UNIT) for x, y in points])


class PlainToken(QGraphicsItem):
    """A disc with a rim, a name and a health bar: less than ours shows."""

    BOUNDS = QRectF(-20, -20, 40, 44)

    def __init__(self, name):
        super().__init__()
        self._name = name

    def boundingRect(self):
        return self.BOUNDS

    def paint(self, painter, option, widget=None):
        painter.setPen(QPen(QColor("#e2604f"), 3))
        painter.setBrush(QColor("#1d222a"))
        painter.drawEllipse(QPointF(), 17, 17)
        painter.setPen(QColor("white"))
        painter.drawText(self.BOUNDS, Qt.AlignmentFlag.AlignCenter, self._name)
        painter.fillRect(QRectF(-16, 20, 32, 3), QColor("#6cc08b"))


class PlainMap(QGraphicsView):
    """An item for each hex, and Python's `paint()` for each token."""

    def __init__(self, picture, line=LINE):
        super().__init__()
        self.setScene(scene := QGraphicsScene(self))
        scene.addPixmap(QPixmap.fromImage(QImage.fromData(picture))).setTransformationMode(
            Qt.TransformationMode.SmoothTransformation
        )
        pen = QPen(QColor(0, 0, 0, 77), line)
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
        self.setDragMode(QGraphicsView.DragMode.ScrollHandDrag)
        self.resize(SCREEN)
        self.show()
        self.look(CAMERA)

    def look(self, camera):
        self.resetTransform()
        self.scale(camera.zoom / UNIT, camera.zoom / UNIT)
        self.centerOn(QPointF(*camera.centre) * UNIT)


def union_of_shadows(segments, at, frame):
    """What is seen from a point within a frame: all that no wall's shadow covers."""
    a, b = segments[:, :2] - at, segments[:, 2:] - at

    def far(rays):
        return rays / np.hypot(*rays.T)[:, None] * frame.length

    # The point between the two far ones keeps the shadow of a near wall from falling short.
    shadows = shapely.polygons(np.stack([a, b, far(b), far(far(a) + far(b)), far(a)], axis=1) + at)
    return frame - shapely.union_all(shadows)
