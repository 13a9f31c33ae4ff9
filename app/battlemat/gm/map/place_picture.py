"""A small picture of a generated place."""

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QColor, QPainter, QPixmap

from battlemat import theme
from battlemat.canvas.doors import paint_door, paint_window
from battlemat.canvas.pictures import Pictures
from battlemat.canvas.scenery.layer import SceneryLayer
from battlemat.canvas.units import UNIT, to_scene
from battlemat_core.model.level import Level


def picture_of(level: Level, size: QSize, pictures: Pictures) -> QPixmap:
    assert level.frame
    frame = QRectF(to_scene(level.frame[:2]), to_scene(level.frame[2:]))
    zoom = min(size.width() / (frame.width() + UNIT), size.height() / (frame.height() + UNIT))
    shown = QRectF(0, 0, size.width() / zoom, size.height() / zoom)
    shown.moveCenter(frame.center())
    picture, scenery = QPixmap(size), SceneryLayer(pictures)
    picture.fill(QColor(theme.PAPER))
    scenery.present(level)
    with QPainter(picture) as painter:
        painter.scale(zoom, zoom)
        painter.translate(-shown.topLeft())
        scenery.paint(painter, shown, wait=True)
        painter.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform)
        for wall in level.walls.values():
            if wall.kind == "door":
                paint_door(painter, wall, 0, level.look)
            elif wall.kind == "window":
                paint_window(painter, wall, level.look)
    return picture
