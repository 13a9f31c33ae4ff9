"""Which surface lies where on a tile, and how far each point is from a surface's edge."""

import math
from collections.abc import Collection, Sequence
from functools import lru_cache

import numpy as np
import shapely
from numpy.typing import NDArray
from PIL import Image
from PySide6.QtCore import QPointF
from PySide6.QtGui import QColor, QImage, QPainter, QPainterPath, QPolygonF, QTransform

from battlemat.canvas.scenery.coats import RANKS
from battlemat.canvas.scenery.tile import FULL, GUTTER, SIDE, Field, Tile, noise
from battlemat_core.model.surfaces import Stroke, Surface
from battlemat_core.rules.ground import shape_of_stroke

REACH = 1.5  # metres from an edge, beyond which nothing shows of it
SAMPLES = 8  # to a metre
WOBBLE = 0.075  # metres by which an edge strays from where it was drawn


def margin_at(scale: float) -> float:
    """Metres round a tile within which paint has a say in it."""
    return REACH + 4 / min(SAMPLES, scale / 2)


@lru_cache(maxsize=2048)
def path_of(stroke: Stroke) -> QPainterPath:
    """In metres."""
    path = QPainterPath()
    for ring in shapely.get_rings(shapely.get_parts(shape_of_stroke(stroke))):
        path.addPolygon(QPolygonF([QPointF(x, y) for x, y in shapely.get_coordinates(ring).tolist()]))
    return path


@lru_cache(maxsize=512)
def ragged_path_of(stroke: Stroke) -> QPainterPath:
    """Each point strays by an amount that depends only on where it is."""
    path, shape = QPainterPath(), shape_of_stroke(stroke)
    for ring in shapely.get_rings(shapely.get_parts(shape.segmentize(max(0.05, shape.length / 3000)))):
        points = shapely.get_coordinates(ring)
        for pace, reach in ((2.9, 0.11), (7.3, 0.07), (17, 0.05), (43, 0.035)):
            points = points + reach * np.sin(pace * points @ ((0.5, 0.9), (0.85, -0.45)) + pace)
        path.addPolygon(QPolygonF([QPointF(x, y) for x, y in points.tolist()]))
    return path


def bytes_of(image: QImage) -> NDArray[np.uint8]:
    """A copy of an image that has one byte to a pixel."""
    return np.frombuffer(image.constBits(), np.uint8).reshape(image.height(), -1)[:, : image.width()].copy()


def _distance_to(mask: NDArray[np.bool_], reach: int) -> Field:
    """In samples, up to `reach`, for all but a rim of that width."""
    size = len(mask) - 2 * reach
    squares = (np.arange(-reach, reach + 1, dtype=np.int16) ** 2)[:, None, None]
    far = np.where(mask, np.int16(0), np.int16(reach * reach))
    for _ in range(2):
        shifts = np.lib.stride_tricks.as_strided(
            far, (2 * reach + 1, size, far.shape[1]), (far.strides[0], *far.strides)
        )
        far = np.ascontiguousarray((shifts + squares).min(axis=0).T)
    distance: Field = np.maximum(np.sqrt(far, dtype=np.float32) - 0.5, 0)
    return distance


class Edges:
    def __init__(self, tile: Tile, base: Surface | None, strokes: Sequence[Stroke]) -> None:
        self._tile, self._fineness = tile, min(SAMPLES, tile.scale / 2)
        self._reach = math.ceil(REACH * self._fineness)
        self._side, rim = round(tile.metres * self._fineness), self._reach + 3
        image = QImage(self._side + 2 * rim, self._side + 2 * rim, QImage.Format.Format_Grayscale8)
        image.fill(QColor(*[RANKS[base]] * 3))
        corner = (rim - place * self._side for place in (tile.column, tile.row))
        with QPainter(image) as painter:
            painter.setTransform(QTransform(self._fineness, 0, 0, self._fineness, *corner))
            for stroke in strokes:
                painter.fillPath(path_of(stroke), QColor(*[RANKS[stroke.surface]] * 3))
        self._ranks = bytes_of(image)
        self.present = set(np.flatnonzero(np.bincount(self._ranks.ravel())).tolist())
        self._known: dict[tuple[int, ...], Field] = {}

    def distance(self, own: Collection[Surface]) -> Field | None:
        """Coarse, in metres, and positive inside. None if nothing lower is near, so that it covers all."""
        ranks = tuple(RANKS[each] for each in own)
        if min(self.present) >= min(ranks):
            return None
        if ranks not in self._known:
            is_own = (self._ranks >= min(ranks)) & (self._ranks <= max(ranks))
            field = _distance_to(self._ranks < min(ranks), self._reach) - _distance_to(is_own, self._reach)
            field = field[:-2] + 2 * field[1:-1] + field[2:]
            field = (field[:, :-2] + 2 * field[:, 1:-1] + field[:, 2:]) / (16 * self._fineness)
            samples = np.arange(len(field)) - 1.5
            xs, ys = ((samples + place * self._side) / self._fineness for place in self._tile[1:])
            self._known[ranks] = _freed(field, self._reach / self._fineness, noise(xs, ys, 1.1, 5, ranks[0]))
        return self._known[ranks]

    def for_each_pixel(self, field: Field) -> Field:
        gutter = GUTTER * self._side / SIDE
        box = (2 - gutter, 2 - gutter, 2 + self._side + gutter, 2 + self._side + gutter)
        return np.asarray(Image.fromarray(field).resize((FULL, FULL), Image.Resampling.BILINEAR, box))


def _freed(field: Field, reach: float, wobble: Field) -> Field:
    """With the wobble, and steeper at the end of its reach, so that no noise brings an edge back there."""
    beyond = np.maximum(np.abs(field) - 0.7 * reach, 0)
    freed: Field = field + np.float32(WOBBLE) * wobble + 3 * np.sign(field) * beyond
    return freed
