"""Metres to scene coordinates and back, and what lies on top of what."""

from collections.abc import Iterable
from enum import IntEnum

from PySide6.QtCore import QPointF
from PySide6.QtGui import QPolygonF

from battlemat_core.geometry import Point

# Scene units to a metre. Qt flattens curves and strokes paths to a fixed tolerance, too coarse for 1.
UNIT = 64


class Layer(IntEnum):
    GROUND = 0
    DRAWINGS = 1
    WALLS = 3
    REACH = 4
    FOG = 5
    ROUTE = 6
    TOKENS = 7
    LABELS = 8
    MARKS = 9
    PILLS = 10


def to_scene(point: Point) -> QPointF:
    return QPointF(point[0] * UNIT, point[1] * UNIT)


def to_world(point: QPointF) -> Point:
    return point.x() / UNIT, point.y() / UNIT


def polygon(points: Iterable[Point]) -> QPolygonF:
    return QPolygonF([to_scene(point) for point in points])
