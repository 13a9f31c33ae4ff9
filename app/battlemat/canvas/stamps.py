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
MOST_PIXELS = 3 * 10**6  # kept for sharing


class Stamps:
    """Pictures of tokens. Those that look alike share one, and the others share their base if they can."""

    def __init__(self, pictures: Pictures) -> None:
        self._pictures = pictures
        self._whole: dict[tuple[Look, float], tuple[QPixmap, float]] = {}
        self._bases: dict[Hashable, QPixmap] = {}
        self._pixels = 0

    def of(self, look: Look, pixels_a_metre: float) -> tuple[QPixmap, float]:
        """The picture, and by how much it must be stretched."""
        # Zooms that differ by less than a pixel to the metre have the same pictures.
        key = look, round(pixels_a_metre, 0 if pixels_a_metre > 20 else 2)
        if (found := self._whole.get(key)) is None:
            if self._pixels > MOST_PIXELS:
                self._whole, self._bases, self._pixels = {}, {}, 0
            found = self._whole[key] = self._make(*key)
            self._pixels += max(1000, found[0].width() ** 2)
        return found

    def _make(self, look: Look, pixels_a_metre: float) -> tuple[QPixmap, float]:
        reach = reach_of(look)
        scale = min(pixels_a_metre / UNIT, LARGEST / 2 / reach)
        half = math.ceil(reach * scale)
        token = TokenPainter(look, self._pictures, scale)
        if (key := (token.base, half, scale)) not in self._bases:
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
        return stamp, pixels_a_metre / UNIT / scale


class StampedToken(QGraphicsPixmapItem):
    """Until it is stamped again, Qt stretches its last picture to any zoom."""

    def __init__(self, look: Look) -> None:
        super().__init__()
        self.setShapeMode(QGraphicsPixmapItem.ShapeMode.BoundingRectShape)
        self.look, self._alike = look, look.nameless()
        self.pixels_a_metre = 0.0  # of its picture; 0 while that is out of date

    def set_look(self, look: Look) -> None:
        if look != self.look:
            self.look, self._alike, self.pixels_a_metre = look, look.nameless(), 0

    def stamp(self, stamps: Stamps, pixels_a_metre: float) -> None:
        self.pixels_a_metre = pixels_a_metre
        picture, stretch = stamps.of(self._alike, pixels_a_metre)
        half = picture.width() / 2
        self.setPixmap(picture)
        self.setOffset(-half, -half)
        self.setScale(stretch * UNIT / pixels_a_metre)
