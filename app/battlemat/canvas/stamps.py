"""Tokens in a window: pictures that Qt copies to the screen without calling into Python."""

import math
from collections.abc import Hashable

from PySide6.QtCore import Qt
from PySide6.QtGui import QPainter, QPixmap
from PySide6.QtWidgets import QGraphicsPixmapItem

from battlemat.canvas.pictures import Pictures
from battlemat.canvas.token import Look, TokenPainter, reach_of
from battlemat.canvas.units import UNIT

LARGEST = 2048  # pixels; a larger token is stretched
MOST_PIXELS = 6 * 10**6  # kept for sharing


class Stamps:
    """Pictures of tokens at one zoom. Those that look alike share one, and the others share what they can."""

    def __init__(self, pictures: Pictures, zoom: float, ratio: float) -> None:
        self._pictures, self.zoom, self.ratio = pictures, zoom, ratio
        self._whole: dict[Look, tuple[QPixmap, float]] = {}
        self._bases: dict[Hashable, QPixmap] = {}
        self._pixels = 0

    def of(self, look: Look) -> tuple[QPixmap, float]:
        """The picture, and the scene units to each of its pixels."""
        if (found := self._whole.get(look)) is None:
            if self._pixels > MOST_PIXELS:
                self._whole, self._bases, self._pixels = {}, {}, 0
            found = self._whole[look] = self._make(look)
            self._pixels += found[0].width() ** 2
        return found

    def _make(self, look: Look) -> tuple[QPixmap, float]:
        reach = reach_of(look)
        scale = min(self.zoom * self.ratio / UNIT, LARGEST / 2 / reach)
        half = math.ceil(reach * scale)
        token = TokenPainter(look, self._pictures, scale)
        if (key := (token.base, half)) not in self._bases:
            self._bases[key] = base = QPixmap(2 * half, 2 * half)
            base.fill(Qt.GlobalColor.transparent)
            with QPainter(base) as painter:
                painter.translate(half, half)
                painter.scale(scale, scale)
                token.paint_base(painter)
        stamp = self._bases[key].copy()
        with QPainter(stamp) as painter:
            painter.translate(half, half)
            painter.scale(scale, scale)
            token.paint_face(painter)
        return stamp, 1 / scale


class StampedToken(QGraphicsPixmapItem):
    """Until it is stamped again, Qt stretches its last picture to any zoom."""

    def __init__(self, look: Look) -> None:
        super().__init__()
        self.setShapeMode(QGraphicsPixmapItem.ShapeMode.BoundingRectShape)
        self.look, self._alike = look, look.nameless()
        self.stamps: Stamps | None = None  # those that its picture is from; none while it is out of date

    def set_look(self, look: Look) -> None:
        if look != self.look:
            self.look, self._alike, self.stamps = look, look.nameless(), None

    def stamp(self, stamps: Stamps) -> None:
        self.stamps = stamps
        picture, scale = stamps.of(self._alike)
        half = picture.width() / 2
        self.setPixmap(picture)
        self.setOffset(-half, -half)
        self.setScale(scale)
