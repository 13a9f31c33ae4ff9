"""One square of the map at one scale, and noise that runs on from square to square."""

from functools import cache
from random import Random
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from PySide6.QtCore import QRectF
from PySide6.QtGui import QImage, QTransform

from battlemat.canvas.units import UNIT

SIDE = 256  # pixels
GUTTER = 2  # pixels of the neighbours on each side, so that smoothing leaves no seam
FULL = SIDE + 2 * GUTTER
Field = NDArray[np.float32]


class Tile(NamedTuple):
    scale: float  # pixels to a metre; a power of two
    column: int
    row: int

    @property
    def metres(self) -> float:
        return SIDE / self.scale

    def bounds(self, margin: float = 0) -> tuple[float, float, float, float]:
        left, top = self.column * self.metres - margin, self.row * self.metres - margin
        return left, top, left + self.metres + 2 * margin, top + self.metres + 2 * margin

    def rect(self, gutter: bool = False) -> QRectF:
        """In the scene."""
        left, top, right, _ = self.bounds(gutter * GUTTER / self.scale)
        return QRectF(left * UNIT, top * UNIT, (right - left) * UNIT, (right - left) * UNIT)

    def from_metres(self) -> QTransform:
        """To the pixels of its image."""
        return QTransform(self.scale, 0, 0, self.scale, GUTTER - self.column * SIDE, GUTTER - self.row * SIDE)

    def noise(self, shortest: float, longest: float, seed: int) -> Field:
        """For each pixel."""
        pixels = np.arange(FULL) + 0.5 - GUTTER
        xs, ys = ((pixels + place * SIDE) / self.scale for place in (self.column, self.row))
        return noise(xs, ys, shortest, longest, seed)


def blank() -> QImage:
    image = QImage(FULL, FULL, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(0)
    return image


@cache
def _waves(shortest: float, longest: float, seed: int) -> NDArray[np.float64]:
    """Rows of the turns to a metre in x and y, the phase and the strength."""
    random, count = Random(seed), 20
    lengths = np.geomspace(shortest, longest, count)
    ways = np.exp(1j * (np.arange(count) * 2.4 + [random.random() for _ in lengths])) / lengths
    strengths = lengths**0.5 / np.sqrt(lengths.sum() / 2)
    return np.array([ways.real, ways.imag, [random.random() for _ in lengths], strengths])


def noise(
    xs: NDArray[np.float64], ys: NDArray[np.float64], shortest: float, longest: float, seed: int
) -> Field:
    """A sum of waves of these lengths, which never repeats. Its deviation is 1."""
    per_x, per_y, phase, strength = _waves(shortest, longest, seed)
    # Waves finer than the samples would show as false patterns.
    strength = (strength * (np.hypot(per_x, per_y) * (xs[1] - xs[0]) < 0.4)).astype(np.float32)
    across, down = (
        (turns % 1 * np.pi * 2).astype(np.float32)
        for turns in (np.outer(xs, per_x) + phase, np.outer(ys, per_y))
    )
    rows = np.hstack([np.cos(down) * strength, np.sin(down) * strength])
    field: Field = rows @ np.hstack([np.sin(across), np.cos(across)]).T
    return field
