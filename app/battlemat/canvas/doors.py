"""Doors and windows, drawn as what they are. The painter works in scene units."""

import math
from collections.abc import Iterable
from functools import lru_cache

from msgspec.structs import replace
from PySide6.QtCore import QLineF, QMarginsF, QPoint, QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QImage, QPainter, QPen, QTransform

from battlemat import theme
from battlemat.canvas.scenery import art
from battlemat.canvas.units import UNIT, polygon, to_scene
from battlemat_core.geometry import Point, between, heading, offset, shifted, turned
from battlemat_core.model.surfaces import Look
from battlemat_core.model.terrain import Wall

LEAF, PANE = 0.32, 0.22  # metres thick
DOUBLE = 1.6  # metres; a wider door has two leaves
LONGEST_LEAF = 2
SWING = 82  # degrees
RIM = 0.25  # metres round a door's lines, within which all of it is drawn
LARGEST_STAMP = 300  # pixels
JAMB = 0.09


def leaves_of(door: Wall, openness: float) -> list[tuple[Point, float, float]]:
    """The hinge of each, the way that it points, and its length."""
    start, end = sorted((door.points[0], door.points[-1]))
    width, shut = math.dist(start, end), heading(start, end)
    if width <= DOUBLE:
        return [(start, shut - SWING * openness, width)]
    # A wide gate folds as it opens, or it would sweep the room.
    length = width / 2 + openness * min(0, LONGEST_LEAF - width / 2)
    return [(start, shut - SWING * openness, length), (end, shut + 180 + SWING * openness, length)]


def leaf_lines(door: Wall) -> list[tuple[Point, Point]]:
    return [
        (hinge, shifted(hinge, turned((length, 0), turn)))
        for hinge, turn, length in leaves_of(door, door.open)
    ]


def _bar(painter: QPainter, at: Point, turn: float, length: float, sprite: str, look: Look) -> None:
    thickness = (PANE if sprite == "window" else LEAF) * UNIT
    before, box = painter.worldTransform(), QRectF(0, -thickness / 2, length * UNIT, thickness)
    painter.translate(to_scene(at))
    painter.rotate(turn)
    if look == "painted":
        painter.fillRect(box.adjusted(-1, -2, 1, 2), theme.translucent("#0b0e12", 0.7))
        painter.drawImage(box, art.sprite(f"walls/{sprite}", abs(before.m11()) * UNIT * 1.5))
    else:
        painter.setPen(QPen(QColor(theme.INK), 2.4))
        painter.setBrush(QColor("white"))
        painter.drawRect(box.adjusted(1, 2, -1, -2))
        if sprite == "window":
            painter.drawLine(QLineF(0, 0, box.right(), 0))
    painter.setWorldTransform(before)


def paint_window(painter: QPainter, window: Wall, look: Look) -> None:
    for start, end in zip(window.points, window.points[1:], strict=False):
        _bar(painter, start, heading(start, end), math.dist(start, end), "window", look)


def paint_door(painter: QPainter, door: Wall, openness: float, look: Look) -> None:
    start, end = door.points[0], door.points[-1]
    if openness:
        # The threshold, which is where a click shuts it.
        line = QLineF(to_scene(start), to_scene(end))
        painter.setPen(
            QPen(QBrush(theme.translucent(theme.INK, 0.3 * openness)), 5, c=Qt.PenCapStyle.FlatCap)
        )
        painter.drawLine(line)
    for hinge, turn, length in leaves_of(door, openness):
        if door.health == 0:
            _bar(painter, hinge, turn + 25, length * 0.3, "door", look)
            _bar(
                painter,
                shifted(hinge, turned((length * 0.5, length * 0.1), turn + 30)),
                turn + 95,
                length * 0.4,
                "door",
                look,
            )
        else:
            _bar(painter, hinge, turn, length, "door", look)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(theme.INK))
    for jamb in (start, end):
        painter.drawEllipse(to_scene(jamb), JAMB * UNIT, JAMB * UNIT)
    if door.locked:
        middle, size = to_scene(between(start, end, 0.5)), 0.17 * UNIT
        painter.setBrush(QColor(theme.BAD))
        painter.drawEllipse(middle, size, size)
        painter.setBrush(QColor("white"))
        painter.drawEllipse(middle - to_scene((0, 0.04)), size / 3.2, size / 3.2)
        painter.drawRect(QRectF(middle.x() - size / 7, middle.y(), size / 3.5, size * 0.6))


@lru_cache(maxsize=256)
def _stamp(door: Wall, look: Look, scale: float) -> tuple[QImage, QPoint]:
    """Of a door that starts at the origin, and where the picture's corner then is, in pixels."""
    points = [*door.points, *(end for _, end in leaf_lines(door))]
    box = polygon(points).boundingRect().marginsAdded(QMarginsF() + RIM * UNIT)
    pixels = QTransform.fromScale(scale, scale).mapRect(box).toAlignedRect()
    image = QImage(pixels.size(), QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(0)
    with QPainter(image) as painter:
        painter.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform)
        painter.setTransform(QTransform(scale, 0, 0, scale, -pixels.left(), -pixels.top()))
        paint_door(painter, door, door.open, look)
    return image, pixels.topLeft()


@lru_cache(maxsize=4096)
def _at_the_origin(door: Wall) -> Wall:
    return replace(door, points=((0, 0), offset(door.points[0], door.points[-1])))


def stamp_doors(painter: QPainter, doors: Iterable[Wall], look: Look) -> None:
    """Doors at rest, in a window. Most are alike, and to copy one is far quicker than to paint it."""
    world, device = painter.worldTransform(), painter.deviceTransform()
    scale, to_pixels = device.m11(), world * QTransform.fromScale(*[device.m11() / world.m11()] * 2)
    for door in doors:
        if door.health == 0 or math.dist(door.points[0], door.points[-1]) * UNIT * scale > LARGEST_STAMP:
            painter.setWorldTransform(world)
            paint_door(painter, door, door.open, look)
            continue
        image, corner = _stamp(_at_the_origin(door), look, scale)
        painter.setWorldTransform(QTransform.fromScale(*[world.m11() / scale] * 2))
        painter.drawImage(to_pixels.map(to_scene(door.points[0])).toPoint() + corner, image)
    painter.setWorldTransform(world)
