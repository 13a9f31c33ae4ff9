"""Names beside the tokens: one size at any zoom, and placed so that they hide no token and no other name."""

import heapq
from collections import defaultdict
from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter
from PySide6.QtWidgets import QGraphicsItem, QGraphicsRectItem, QStyleOptionGraphicsItem, QWidget

from battlemat import theme
from battlemat.canvas.discs import Disc
from battlemat.canvas.units import Layer
from battlemat.widgets.names import shortened

NARROWEST, LONGEST = 2.2, 13  # in letter heights
TILE = 96  # pixels; what is taken is filed by squares of this size

Tile = tuple[int, int]
Rank = tuple[bool, float, float, str] | tuple[()]


class LabelRequest(NamedTuple):
    disc: Disc
    texts: tuple[str, ...] = ()  # the name, and ever shorter ways to put it; none if it wants no label
    rank: Rank = ()  # the lowest chooses first
    has_height: bool = False  # which is written on its top


class Placed(NamedTuple):
    text: str
    box: QRectF  # in pixels, from the token's centre


@lru_cache(maxsize=8192)
def _measured(text: str, letters: int) -> tuple[str, float]:
    font = theme.font(letters, 600)
    text = shortened(text, font, LONGEST * letters)
    return text, round(max(QFontMetricsF(font).horizontalAdvance(text) + 0.7 * letters, NARROWEST * letters))


def _tiles(box: QRectF) -> list[Tile]:
    xs = range(int(box.left() // TILE), int(box.right() // TILE) + 1)
    return [(x, y) for x in xs for y in range(int(box.top() // TILE), int(box.bottom() // TILE) + 1)]


@lru_cache(maxsize=4096)
def _boxes(width: float, radius: float, letters: int) -> tuple[QRectF, ...]:
    """Under or over a token, the best first, and last the two at its sides."""
    height = round(1.6 * letters)
    edge = round(max(radius * 0.72, radius - height * 0.35))
    below = QRectF(-width // 2, edge, width, height)
    above = below.translated(0, -2 * edge - height)
    aside = max(0, round(width / 2 - radius * 0.9))
    # In a close rank there is room only on its lower half, down to the next row of squares, or of hexes.
    tops = (max(0, int(min(radius * 0.47, radius * row - height))) for row in (1.75, 1.45))
    tucked = (below.translated(0, top - edge) for top in dict.fromkeys(tops))
    sides = (QRectF(x, -height // 2, width, height) for x in (round(radius), -round(radius) - width))
    return below, below.translated(-aside, 0), below.translated(aside, 0), *tucked, above, *sides


def _places(wish: LabelRequest, zoom: float, letters: int) -> Iterator[Placed]:
    for full in wish.texts:
        text, width = _measured(full, letters)
        boxes = _boxes(width, wish.disc.radius * zoom, letters)
        for box in boxes if full == wish.texts[-1] else boxes[:-2]:
            if not (wish.has_height and box is boxes[-3]):
                yield Placed(text, box)


class LabelPlan:
    """Each label takes the best place that those before it have left, or has none until there is room.

    After a change, a label is placed again only if it tried a tile whose contents have changed.
    """

    def __init__(self, zoom: float, letters: int) -> None:
        self.zoom, self.letters = zoom, letters
        self.placed: dict[str, Placed] = {}
        self._wishes: dict[str, LabelRequest] = {}
        # Reserved boxes, by token id and rank. Each token's middle is reserved before any label is placed.
        self._boxes: dict[tuple[str, Rank], QRectF] = {}
        self._taken: dict[Tile, dict[tuple[str, Rank], QRectF]] = defaultdict(dict)
        self._labels_by_tile: dict[Tile, set[str]] = defaultdict(set)
        self._queue: list[tuple[Rank, str]] = []
        self._queued: set[str] = set()

    def follow(self, wishes: Mapping[str, LabelRequest | None]) -> set[str]:
        """None is for a token that has gone. Returns all who chose again."""
        changed = {id: wish for id, wish in wishes.items() if wish != self._wishes.get(id)}
        olds = {id: self._wishes.pop(id) for id in changed if id in self._wishes}
        self._wishes |= {id: wish for id, wish in changed.items() if wish}
        for id, wish in changed.items():
            self.placed.pop(id, None)
            if id in olds:
                self._take(id, olds[id].rank, None)
            self._take(id, (), self._heart(wish) if wish else None)
            self._ask(id, ())
        while self._queue:
            self._choose(heapq.heappop(self._queue)[1])
        chosen, self._queued = self._queued, set()
        return chosen

    def _heart(self, wish: LabelRequest) -> QRectF:
        """What no other's label may cover: a token's middle, and under it the place for its shortest name."""
        radius, (x, y) = wish.disc.radius * self.zoom, wish.disc.centre
        side = down = up = min(radius * 0.45, TILE)
        if wish.texts and NARROWEST * self.letters / 2 <= radius <= TILE:
            side, down = max(side, NARROWEST * self.letters / 2), radius
        if wish.has_height and radius <= TILE:
            up = radius + 0.15 * self.zoom
        return QRectF(x * self.zoom - side, y * self.zoom - up, 2 * side, up + down)

    def _ask(self, id: str, after: Rank) -> None:
        if (wish := self._wishes.get(id)) and wish.rank > after and id not in self._queued:
            self._queued.add(id)
            heapq.heappush(self._queue, (wish.rank, id))

    def _take(self, id: str, rank: Rank, box: QRectF | None) -> None:
        key, tiles = (id, rank), []
        if (old := self._boxes.pop(key, None)) is not None:
            if box is not None and old == box:
                self._boxes[key] = old
                return
            for tile in (tiles := _tiles(old)):
                del self._taken[tile][key]
        if box is not None:
            self._boxes[key] = box
            for tile in _tiles(box):
                self._taken[tile][key] = box
                tiles.append(tile)
        if len(self._queued) < len(self._wishes):
            for other in set().union(*(self._labels_by_tile.get(tile, ()) for tile in tiles)) - self._queued:
                self._ask(other, rank)

    def _choose(self, id: str) -> None:
        wish = self._wishes[id]
        centre = QPointF(*wish.disc.centre) * self.zoom
        for place in _places(wish, self.zoom, self.letters):
            box = place.box.translated(centre)
            if self._is_free(id, box, wish.rank):
                self.placed[id] = place
                self._take(id, wish.rank, box.adjusted(-1, -1, 1, 1))
                return
        self.placed.pop(id, None)
        self._take(id, wish.rank, None)

    def _is_free(self, id: str, box: QRectF, rank: Rank) -> bool:
        meets = box.intersects
        for tile in _tiles(box):
            self._labels_by_tile[tile].add(id)
            for key, other in self._taken[tile].items():
                if meets(other) and key[1] < rank and key[0] != id:
                    return False
        return True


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
