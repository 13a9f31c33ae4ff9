"""Metres to scene coordinates and back, and what lies on top of what."""

from collections.abc import Iterable
from enum import IntEnum

from PySide6.QtCore import QPointF
from PySide6.QtGui import QPolygonF

from battlemat_core.geometry import Point

# Scene units to a metre. Qt flattens curves and strokes paths to a fixed tolerance, too coarse for 1.
UNIT = 64


class Layer(IntEnum):
    DRAWINGS = 1
    REACH = 2
    ROUTE = 3
    TOKENS = 4
    LABELS = 5
    MARKS = 6
    PILLS = 7


def to_scene(point: Point) -> QPointF:
    return QPointF(point[0] * UNIT, point[1] * UNIT)


def to_world(point: QPointF) -> Point:
    return point.x() / UNIT, point.y() / UNIT


def polygon(points: Iterable[Point]) -> QPolygonF:
    return QPolygonF([to_scene(point) for point in points])
