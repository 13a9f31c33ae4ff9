"""Names beside the tokens: one size at any zoom, and placed so that they hide no token and no other name."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter
from PySide6.QtWidgets import QGraphicsItem, QGraphicsRectItem, QStyleOptionGraphicsItem, QWidget

from battlemat import theme
from battlemat.canvas.discs import Disc
from battlemat.canvas.units import Layer

LONGEST = 13  # in letter heights
TILE = 96  # pixels; what is taken is filed by squares of this size


class Wish(NamedTuple):
    id: str
    disc: Disc
    texts: tuple[str, ...]  # the name, and ever shorter ways to put it


class Placed(NamedTuple):
    text: str
    box: QRectF  # in pixels, from the token's centre


@lru_cache(maxsize=8192)
def _measured(text: str, letters: int) -> tuple[str, float]:
    metrics = QFontMetricsF(theme.font(letters, 600))
    text = metrics.elidedText(" ".join(text.split()), Qt.TextElideMode.ElideMiddle, LONGEST * letters)
    return text, round(max(metrics.horizontalAdvance(text) + 0.7 * letters, 2.2 * letters))


def _tiles(box: QRectF) -> list[tuple[int, int]]:
    xs = range(int(box.left() // TILE), int(box.right() // TILE) + 1)
    return [(x, y) for x in xs for y in range(int(box.top() // TILE), int(box.bottom() // TILE) + 1)]


def _places(wish: Wish, zoom: float, letters: int) -> Iterator[Placed]:
    radius, height = wish.disc.radius * zoom, round(1.6 * letters)
    edge = round(max(radius * 0.72, radius - height * 0.35))
    for full in wish.texts:
        text, width = _measured(full, letters)
        below = QRectF(-width // 2, edge, width, height)
        above = below.translated(0, -2 * edge - height)
        aside = max(0, round(width / 2 - radius * 0.9))
        # In a close rank there is room only on the token's own lower half.
        tucked = below.translated(0, round(radius * 0.47) - edge)
        for box in (below, below.translated(-aside, 0), below.translated(aside, 0), tucked, above):
            yield Placed(text, box)
    yield Placed(text, QRectF(round(radius), -height // 2, width, height))
    yield Placed(text, QRectF(-round(radius) - width, -height // 2, width, height))


def place_labels(
    wishes: Sequence[Wish], discs: Sequence[Disc], zoom: float, letters: int
) -> dict[str, Placed]:
    """The first wishes get the best places. One that fits nowhere gets none until there is room."""
    taken: dict[tuple[int, int], list[QRectF]] = defaultdict(list)

    def take(box: QRectF) -> None:
        for tile in _tiles(box):
            taken[tile].append(box)

    for disc in discs:
        heart = min(disc.radius * zoom * 0.45, TILE)
        take(QRectF(-heart, -heart, 2 * heart, 2 * heart).translated(QPointF(*disc.centre) * zoom))
    placed = {}
    for wish in wishes:
        for place in _places(wish, zoom, letters):
            box = place.box.translated(QPointF(*wish.disc.centre) * zoom)
            if not any(box.intersects(other) for tile in _tiles(box) for other in taken[tile]):
                take(box.adjusted(-1, -1, 1, 1))
                placed[wish.id] = place
                break
    return placed


class LabelItem(QGraphicsRectItem):
    def __init__(self) -> None:
        super().__init__()
        self.setPen(Qt.PenStyle.NoPen)
        self.setFlag(QGraphicsItem.GraphicsItemFlag.ItemIgnoresTransformations)
        self.setCacheMode(QGraphicsItem.CacheMode.DeviceCoordinateCache)
        self.setZValue(Layer.LABELS)
        self._shown = ("", 0, 0.0, False)

    def set_label(self, place: Placed, letters: int, vigour: float, faint: bool) -> None:
        self.setRect(place.box)
        if (shown := (place.text, letters, vigour, faint)) != self._shown:
            self._shown = shown
            self.update()

    def paint(
        self, painter: QPainter, option: QStyleOptionGraphicsItem, widget: QWidget | None = None
    ) -> None:
        (text, letters, vigour, faint), box = self._shown, self.rect()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(theme.translucent(theme.GROUND, 0.9))
        painter.drawRoundedRect(box, letters * 0.35, letters * 0.35)
        thick = max(2, round(letters / 6))
        bar = QRectF(box.left() + 2 * thick, box.bottom() - thick - 1, box.width() - 4 * thick, thick)
        painter.fillRect(bar, QColor(theme.RAISED))
        bar.setWidth(bar.width() * vigour)
        painter.fillRect(bar, QColor(theme.health_colour(vigour)))
        painter.setPen(QColor(theme.MUTED if faint else theme.TEXT))
        painter.setFont(theme.font(letters, 600))
        painter.drawText(box.adjusted(0, 0, 0, -thick - 1), Qt.AlignmentFlag.AlignCenter, text)
