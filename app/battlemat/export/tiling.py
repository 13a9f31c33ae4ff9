"""How a map is divided among overlapping pages."""

import math
from string import ascii_uppercase
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSizeF

from battlemat.export.choices import PAPERS, Paper
from battlemat.export.cutouts import MM

MARGIN = 10 * MM  # printers leave about half of it blank, and the cut marks take the rest
FOOT = 15 * MM


class Tile(NamedTuple):
    label: str
    shown: QRectF  # the part of the map on this page
    own: QRectF  # what is left of that when every overlap is cut down the middle


def _letters(row: int) -> str:
    return (_letters(row // 26 - 1) if row >= 26 else "") + ascii_uppercase[row % 26]


class Tiling:
    def __init__(self, whole: QSizeF, page: QSizeF, overlap: float) -> None:
        self.whole, self.page, self._overlap = whole, page, overlap
        self.window = QRectF(QPointF(), page).adjusted(MARGIN, MARGIN, -MARGIN, -MARGIN - FOOT)
        self._step = self.window.size() - QSizeF(overlap, overlap)
        self.columns = max(1, math.ceil((whole.width() - overlap - 1) / self._step.width()))
        self.rows = max(1, math.ceil((whole.height() - overlap - 1) / self._step.height()))
        self.count = self.columns * self.rows

    def tile(self, index: int) -> Tile:
        row, column = divmod(index, self.columns)
        corner = QPointF(column * self._step.width(), row * self._step.height())
        shown = QRectF(corner, self.window.size()) & QRectF(QPointF(), self.whole)
        half = self._overlap / 2
        own = shown.adjusted(
            half * (column > 0), half * (row > 0),
            -half * (column < self.columns - 1), -half * (row < self.rows - 1),
        )  # fmt: skip
        return Tile(f"{_letters(row)}{column + 1}", shown, own)


def fewest_pages(whole: QSizeF, paper: Paper) -> Tiling:
    """Upright, unless the paper on its side takes fewer."""
    page = QSizeF(*PAPERS[paper.size]) * MM
    ways = (Tiling(whole, each, round(paper.overlap * MM)) for each in (page, page.transposed()))
    return min(ways, key=lambda tiling: tiling.count)


def fewest_pages_between(most: QRectF, least: QRectF, scale: float, paper: Paper) -> QRectF:
    """As much of the margin round `least` as takes no more pages."""
    shares = [step / 8 for step in range(9)]
    starts, ends = least.topLeft() - most.topLeft(), least.bottomRight() - most.bottomRight()
    ways = (
        most.adjusted(starts.x() * x, starts.y() * y, ends.x() * x, ends.y() * y)
        for x in shares
        for y in shares
    )
    return min(
        ways, key=lambda way: (fewest_pages(way.size() * scale, paper).count, -way.width() * way.height())
    )
