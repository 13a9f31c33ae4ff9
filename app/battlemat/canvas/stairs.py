"""Stairs: their steps, unless the map's picture has its own, and a badge that says up or down."""

from msgspec.structs import replace
from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QPolygonF

from battlemat import theme
from battlemat.canvas.ink import SECRET
from battlemat.canvas.pictures import Pictures
from battlemat.canvas.scenery.props import paint_prop
from battlemat.canvas.units import UNIT, polygon, to_scene
from battlemat_core.model.objects import MapObject
from battlemat_core.model.surfaces import Look

ARROW = ((0, -0.68), (0.6, 0), (0.24, 0), (0.24, 0.62), (-0.24, 0.62), (-0.24, 0), (-0.6, 0))


def paint_stairs(
    painter: QPainter, stairs: MapObject, look: Look, pictures: Pictures, over_picture: bool = False
) -> None:
    """In scene units."""
    if over_picture:
        centre, radius = to_scene(stairs.at), 0.34 * UNIT
    else:
        scale = painter.deviceTransform().m11() * UNIT
        painter.save()
        painter.scale(UNIT, UNIT)
        paint_prop(painter, replace(stairs, kind="prop", prop="steps"), look, scale, pictures)
        painter.restore()
        # In a corner, so that it shows beside whoever stands there.
        corner = max(stairs.corners(), key=lambda point: point[0] - point[1])
        centre, radius = to_scene(corner), 0.24 * UNIT
    if stairs.hidden:
        painter.setPen(QPen(QColor(SECRET), 3, Qt.PenStyle.DashLine))
        painter.setBrush(theme.translucent(SECRET, 0.12))
        painter.drawPolygon(polygon(stairs.corners()))
    painter.setPen(QPen(QColor("white"), 2))
    painter.setBrush(QColor(SECRET if stairs.hidden else theme.GROUND))
    painter.drawEllipse(centre, radius, radius)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor("white"))
    way = -radius if stairs.descends else radius
    painter.drawPolygon(QPolygonF([centre + QPointF(x * radius, y * way) for x, y in ARROW]))
