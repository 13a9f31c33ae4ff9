"""What is seen or lit from a point, as shapes to paint. A soft edge lies wholly inside its shape."""

import math
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from PySide6.QtCore import QLineF, QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QConicalGradient, QPainter, QPolygonF

from battlemat.canvas.units import UNIT, polygon, to_scene
from battlemat_core.rules.gaze import Gaze

SHORTEST = 1.0  # metres; a shorter edge of a shadow stays hard
SIGHT_SPREAD = 0.08  # how much a soft edge of sight widens with each metre
OVERLAP = 1.2  # a wedge goes on into the core, or a seam would show


class Wedge(NamedTuple):
    """Beside the edge of a shadow. Its brush is clear on that edge, and solid on its other side."""

    edge: QLineF
    shape: QPolygonF
    brush: QBrush


class Softened(NamedTuple):
    core: QPolygonF
    wedges: list[Wedge]


@lru_cache(maxsize=2048)
def outline_of(gaze: Gaze) -> QPolygonF:
    return polygon(gaze.outline.tolist())


@lru_cache(maxsize=4096)
def box_of(gaze: Gaze) -> QRectF:
    if not len(corners := gaze.outline):
        return QRectF()
    reach = gaze.range or math.inf
    left, top = np.maximum(corners.min(axis=0), np.subtract(gaze.at, reach)).tolist()
    right, bottom = np.minimum(corners.max(axis=0), np.add(gaze.at, reach)).tolist()
    return QRectF(to_scene((left, top)), to_scene((right, bottom)))


def box_round(gazes: Iterable[Gaze]) -> QRectF:
    box = QRectF()
    for gaze in gazes:
        box = box.united(box_of(gaze))
    return box


@lru_cache(maxsize=256)
def softened(gaze: Gaze, spread: float, inverted: bool = False) -> Softened:
    """For a gaze that can all be seen from its `at`. `inverted` swaps each wedge's clear and solid."""
    eye = complex(*gaze.at)
    corners = gaze.outline.view(np.complex128).ravel() - eye
    core, wedges = corners.copy(), []
    shades = [QColor(0, 0, 0, 0), QColor("black")][:: -1 if inverted else 1]
    for step in (1, -1):
        nears, nexts = np.roll(corners, step), np.roll(corners, -step)
        lengths = abs(corners) - abs(nears)
        is_shadow = (lengths > SHORTEST) & (abs((nears * corners.conj()).imag) < 1e-3 * lengths)
        for index in np.flatnonzero(is_shadow).tolist():
            near, far = complex(nears[index]), complex(corners[index])
            along = complex(nexts[index]) - far
            aside = abs((along * far.conjugate()).imag) / abs(far)
            if aside < 0.01:
                continue
            along *= min(0.45, spread * float(lengths[index]) / aside)
            core[index] += along
            apex, outer, inner, beyond = (
                to_scene(((eye + each).real, (eye + each).imag))
                for each in (near, far, far + along, far + OVERLAP * along)
            )
            edge = QLineF(apex, outer)
            turn = edge.angleTo(QLineF(apex, inner)) / 360
            # The gradient begins opposite the edge, so that its own seam is far from the wedge.
            fade = QConicalGradient(apex, (edge.angle() + 180) % 360)
            fade.setStops(sorted(zip((0.5, (0.5 + turn) % 1), shades, strict=True), key=lambda stop: stop[0]))
            wedges.append(Wedge(edge, QPolygonF([apex, outer, beyond]), QBrush(fade)))
    return Softened(polygon((each.real, each.imag) for each in (core + eye).tolist()), wedges)


def paint_sight(painter: QPainter, gaze: Gaze, shown: QRectF, is_soft: bool) -> None:
    """In black, whatever its range."""
    painter.setPen(Qt.PenStyle.NoPen)
    core, wedges = softened(gaze, SIGHT_SPREAD) if is_soft else (outline_of(gaze), [])
    painter.setBrush(QColor("black"))
    painter.drawPolygon(core)
    for wedge in wedges:
        if wedge.shape.boundingRect().intersects(shown):
            painter.setBrush(wedge.brush)
            painter.drawPolygon(wedge.shape)


def soft_edges(gaze: Gaze) -> set[tuple[tuple[float, float], ...]]:
    return {
        tuple((corner.x() / UNIT, corner.y() / UNIT) for corner in wedge.shape.toList())
        for wedge in softened(gaze, SIGHT_SPREAD).wedges
    }


def fill(painter: QPainter, gaze: Gaze, brush: QBrush) -> None:
    """Out to the square round its range, beyond which the brush would repeat."""
    painter.setBrush(brush)
    painter.drawPolygon(_cut_to_range(gaze))


@lru_cache(maxsize=1024)
def _cut_to_range(gaze: Gaze) -> QPolygonF:
    if not len(gaze.outline) or abs(gaze.outline - gaze.at).max() <= (gaze.range or math.inf) * 1.001:
        return outline_of(gaze)
    return outline_of(gaze).intersected(QPolygonF(box_of(gaze)))


def merged(parts: Iterable[QRectF]) -> list[QRectF]:
    """Those that overlap become one, since each piece of a ragged region is painted by itself."""
    boxes: list[QRectF] = []
    for part in (each for each in parts if not each.isEmpty()):
        for other in [each for each in boxes if each.intersects(part)]:
            boxes.remove(other)
            part = part.united(other)
        boxes.append(part)
    return boxes
