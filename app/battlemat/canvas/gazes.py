"""What is seen or lit from a point, as shapes to paint. A soft edge lies wholly inside its shape."""

import math
from collections.abc import Iterable, Sequence
from functools import cached_property, lru_cache
from itertools import compress

import numpy as np
import shapely
from PySide6.QtCore import QLineF, QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QConicalGradient, QPainter, QPainterPath, QPolygonF
from shapely.geometry.base import BaseGeometry

from battlemat.canvas.units import UNIT, polygon, to_scene, to_world
from battlemat_core.masks import Ring
from battlemat_core.rules.gaze import Gaze

SHORTEST = 1.0  # metres; a shorter edge of a shadow stays hard
SIGHT_SPREAD = 0.08  # how much a soft edge of sight widens with each metre
OVERLAP = 1.2  # a wedge goes on into the core, or a seam would show


class Wedge:
    """Beside the edge of a shadow. Its brush is clear on that edge, and solid on its other side."""

    def __init__(self, near: complex, far: complex, along: complex, inverted: bool) -> None:
        self._inner, self._inverted = far + along, inverted
        self.corners = tuple((each.real, each.imag) for each in (near, far, far + OVERLAP * along))

    @cached_property
    def shape(self) -> QPolygonF:
        return polygon(self.corners)

    @cached_property
    def edge(self) -> QLineF:
        return QLineF(*map(to_scene, self.corners[:2]))

    @cached_property
    def brush(self) -> QBrush:
        apex, shades = self.edge.p1(), [QColor(0, 0, 0, 0), QColor("black")][:: -1 if self._inverted else 1]
        turn = self.edge.angleTo(QLineF(apex, to_scene((self._inner.real, self._inner.imag)))) / 360
        # The gradient begins opposite the edge, so that its own seam is far from the wedge.
        fade = QConicalGradient(apex, (self.edge.angle() + 180) % 360)
        fade.setStops(sorted(zip((0.5, (0.5 + turn) % 1), shades, strict=True), key=lambda stop: stop[0]))
        return QBrush(fade)


class Softened:
    def __init__(self, corners: Ring, wedges: list[Wedge]) -> None:
        self.corners, self.wedges = corners, wedges

    @cached_property
    def core(self) -> QPolygonF:
        return polygon(self.corners.tolist())

    @cached_property
    def wedge_shapes(self) -> np.ndarray:
        return np.asarray(shapely.polygons(np.reshape([each.corners for each in self.wedges], (-1, 3, 2))))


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
            wedges.append(Wedge(eye + near, eye + far, along, inverted))
    return Softened((core + eye).view(np.float64).reshape(-1, 2), wedges)


@lru_cache(maxsize=256)
def clear_part(gaze: Gaze, is_soft: bool) -> BaseGeometry:
    """Without its soft edges, and whatever its range."""
    shape = shapely.Polygon(softened(gaze, SIGHT_SPREAD).corners) if is_soft else gaze.polygon
    return shape if shape.is_valid else shapely.make_valid(shape, method="structure", keep_collapsed=False)


def clear_together(painter: QPainter, gazes: Sequence[Gaze], shown: QRectF, is_soft: bool) -> None:
    """A party sees mostly the same ground, and clearing it once for each is slow."""
    box = shapely.box(*to_world(shown.topLeft()), *to_world(shown.bottomRight())).buffer(
        0.5, join_style="mitre"
    )
    clear = shapely.union_all(shapely.intersection([clear_part(each, is_soft) for each in gazes], box))
    painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_Source)
    painter.fillPath(_path_of(clear), QColor(0, 0, 0, 0))
    painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_DestinationOut)
    if not is_soft:
        return
    shapely.prepare(fogged := (box - clear).buffer(2 / UNIT / painter.worldTransform().m11(), quad_segs=1))
    painter.save()
    painter.setClipPath(_path_of(fogged), Qt.ClipOperation.IntersectClip)
    for soft in (softened(each, SIGHT_SPREAD) for each in gazes):
        for wedge in compress(soft.wedges, shapely.intersects(fogged, soft.wedge_shapes).tolist()):
            painter.setBrush(wedge.brush)
            painter.drawPolygon(wedge.shape)
    painter.restore()


def _path_of(shape: BaseGeometry) -> QPainterPath:
    path = QPainterPath()
    for ring in shapely.get_rings(shapely.get_parts(shape)):
        path.addPolygon(polygon(shapely.get_coordinates(ring).tolist()))
    return path


def paint_sight(painter: QPainter, gaze: Gaze, shown: QRectF, is_soft: bool) -> None:
    """In black, whatever its range."""
    painter.setPen(Qt.PenStyle.NoPen)
    soft = softened(gaze, SIGHT_SPREAD) if is_soft else None
    painter.setBrush(QColor("black"))
    painter.drawPolygon(soft.core if soft else outline_of(gaze))
    for wedge in soft.wedges if soft else ():
        if wedge.shape.boundingRect().intersects(shown):
            painter.setBrush(wedge.brush)
            painter.drawPolygon(wedge.shape)


def soft_edges(gaze: Gaze) -> set[tuple[tuple[float, float], ...]]:
    return {wedge.corners for wedge in softened(gaze, SIGHT_SPREAD).wedges}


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
