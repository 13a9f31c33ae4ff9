"""Objects that are not part of the scenery's tiles: pins, traps, lights, hidden props and health."""

import math
from collections.abc import Mapping

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QFontMetricsF, QPainter, QPainterPath, QPen
from PySide6.QtWidgets import QGraphicsRectItem, QGraphicsScene, QStyleOptionGraphicsItem, QWidget

from battlemat import theme
from battlemat.canvas.ink import SECRET
from battlemat.canvas.pictures import Pictures
from battlemat.canvas.scenery.props import paint_prop, reach_of
from battlemat.canvas.stairs import paint_stairs
from battlemat.canvas.trap import paint_open_trap
from battlemat.canvas.units import UNIT, Layer, polygon, to_scene
from battlemat.widgets.emblem import paint_symbol, symbol
from battlemat_core.geometry import Point
from battlemat_core.model.objects import MapObject
from battlemat_core.model.surfaces import Look
from battlemat_core.model.tables import differing

PIN = 0.3  # metres; the radius of its head
LETTERS = 0.26 * UNIT
WORDS = 3.6 * UNIT  # the longest caption
LEGIBLE, MOST_GROWTH = 11, 2.4  # from afar a caption grows to keep so many pixels, and then is left out


def _paint_bulb(painter: QPainter, thing: MapObject) -> None:
    at, radius, light = to_scene(thing.at), PIN * UNIT, thing.light
    colour = light.colour if light and thing.shines else theme.MUTED
    painter.setPen(QPen(QColor(colour), 2.5))
    painter.setBrush(QColor(theme.GROUND))
    painter.drawEllipse(at, radius, radius)
    box = QRectF(-0.6 * radius, -0.6 * radius, 1.2 * radius, 1.2 * radius).translated(at)
    shape = symbol("lightbulb" if thing.shines else "lightbulb-off-outline", "")
    paint_symbol(painter, box, shape, theme.TEXT if thing.shines else colour)


def paint_object(painter: QPainter, thing: MapObject, look: Look, pictures: Pictures) -> None:
    """In scene units."""
    if thing.kind == "pin":
        at, radius = to_scene(thing.at), PIN * UNIT
        painter.setPen(QPen(QColor("white"), 2.5))
        painter.setBrush(QColor(SECRET))
        painter.drawEllipse(at, radius, radius)
        for row, length in ((-0.36, 0.45), (0, 0.45), (0.36, 0.1)):
            painter.drawLine(at + QPointF(-0.45, row) * radius, at + QPointF(length, row) * radius)
    elif thing.kind == "light":
        _paint_bulb(painter, thing)
    elif thing.kind == "trap" and not thing.hidden:
        paint_open_trap(painter, thing)
    elif thing.kind == "stairs":
        paint_stairs(painter, thing, look, pictures)
    elif thing.kind == "trap":
        colour = theme.MUTED if thing.sprung else theme.BAD
        painter.setPen(QPen(QColor(SECRET), 3, Qt.PenStyle.DashLine))
        for brush in (
            QBrush(theme.translucent(colour, 0.25)),
            QBrush(QColor(colour), Qt.BrushStyle.DiagCrossPattern),
        ):
            painter.setBrush(brush)
            painter.drawPolygon(polygon(thing.footprint()))
    elif thing.is_scenery:
        scale = painter.deviceTransform().m11() * UNIT
        painter.save()
        painter.scale(UNIT, UNIT)
        paint_prop(painter, thing, look, scale, pictures)
        painter.restore()


class ObjectItem(QGraphicsRectItem):
    """An object by itself, as a tool shows it before it is put down."""

    def __init__(self, thing: MapObject, look: Look, pictures: Pictures) -> None:
        self.thing, self._look, self._pictures = thing, look, pictures
        reach = (
            max(reach_of(thing) * UNIT, MOST_GROWTH * WORDS / 2 * bool(thing.text or thing.health))
            + 3 * LETTERS
        )
        super().__init__(QRectF(-reach, -reach, 2 * reach, 2 * reach).translated(to_scene(thing.at)))

    def paint(
        self, painter: QPainter, option: QStyleOptionGraphicsItem, widget: QWidget | None = None
    ) -> None:
        paint_object(painter, self.thing, self._look, self._pictures)


class MarkerItem(ObjectItem):
    over_picture = False

    def paint(
        self, painter: QPainter, option: QStyleOptionGraphicsItem, widget: QWidget | None = None
    ) -> None:
        thing = self.thing
        if thing.kind == "stairs":
            paint_stairs(painter, thing, self._look, self._pictures, self.over_picture)
        elif not thing.is_scenery:
            super().paint(painter, option, widget)
        elif thing.hidden:
            painter.setOpacity(0.55)
            super().paint(painter, option, widget)
            painter.setOpacity(1)
            painter.setPen(QPen(QColor(SECRET), 3, Qt.PenStyle.DashLine))
            painter.setBrush(theme.translucent(SECRET, 0.12))
            painter.drawPolygon(polygon(thing.corners()))
        words = (
            f"♥ {thing.health}"
            if thing.health
            else " ".join(thing.text.strip().partition("\n")[0][:80].split())
        )
        growth = max(1, LEGIBLE / (LETTERS * (painter.worldTransform().m11() or 1)))
        if words and growth <= MOST_GROWTH:
            below = QPointF(0, PIN * UNIT + 0.8 * LETTERS * growth if thing.kind == "pin" else 0)
            painter.save()
            painter.translate(to_scene(thing.at) + below)
            painter.scale(growth, growth)
            paint_caption(painter, QPointF(), words)
            painter.restore()


def paint_caption(painter: QPainter, middle: QPointF, words: str) -> None:
    font, path = theme.font(LETTERS, 600), QPainterPath()
    path.addText(0, 0, font, QFontMetricsF(font).elidedText(words, Qt.TextElideMode.ElideRight, WORDS))
    path.translate(middle.x() - path.boundingRect().center().x(), middle.y() + 0.36 * LETTERS)
    painter.strokePath(
        path, QPen(QBrush(theme.translucent(theme.GROUND, 0.9)), 4.5, j=Qt.PenJoinStyle.RoundJoin)
    )
    painter.fillPath(path, QColor("white"))


class Markers:
    def __init__(self, scene: QGraphicsScene, pictures: Pictures) -> None:
        self._scene, self._pictures = scene, pictures
        self._objects: Mapping[str, MapObject] = {}
        self._look: Look = "painted"
        self._over_picture = False
        self.items: dict[str, MarkerItem] = {}

    def pin_at(self, at: Point, slack: float) -> str | None:
        pins = (id for id, item in self.items.items() if item.thing.kind == "pin")
        return next((id for id in pins if math.dist(self.items[id].thing.at, at) <= PIN + slack), None)

    def present(self, objects: Mapping[str, MapObject], look: Look, for_gm: bool, over_picture: bool) -> None:
        is_alike = (look, over_picture) == (self._look, self._over_picture)
        for id in differing(self._objects, objects) if is_alike else {*self.items, *objects}:
            if id in self.items:
                self._scene.removeItem(self.items.pop(id))
            if (thing := objects.get(id)) and (thing.hidden or thing.health or not thing.is_scenery):
                self.items[id] = item = MarkerItem(thing, look, self._pictures)
                item.over_picture = over_picture
                item.setZValue(Layer.FOG + 0.9 + 0.05 * thing.is_point if for_gm else Layer.GROUND + 0.5)
                self._scene.addItem(item)
        self._objects, self._look, self._over_picture = objects, look, over_picture
