"""A scene's scenery. A window is given a coarse tile at once, and the sharp one when there is time."""

import math
import time
from collections import OrderedDict
from collections.abc import Iterator
from weakref import WeakKeyDictionary

from PySide6.QtCore import QMarginsF, QObject, QRectF, Qt, QTimer, Signal
from PySide6.QtGui import QImage, QPainter

from battlemat.canvas.pictures import Pictures
from battlemat.canvas.scenery.content import Built, Content, Scenery, painted
from battlemat.canvas.scenery.edges import margin_at
from battlemat.canvas.scenery.tile import SIDE, Tile
from battlemat.canvas.units import UNIT, to_scene

FINEST = 512  # pixels to a metre
STRETCH = 1.15  # a tile may be enlarged so much
COARSE = 4  # times less fine
SLICE = 0.012  # seconds of painting between two looks at the user's input
KEPT = 200  # tiles of a quarter of a megabyte, or as many as two windows show
MOST_CHANGES = 60


class _Tiles:
    def __init__(self) -> None:
        self.images, self.room = OrderedDict[Content, QImage](), KEPT

    def find(self, content: Content) -> QImage | None:
        if (image := self.images.get(content)) is not None:
            self.images.move_to_end(content)
        return image

    def keep(self, content: Content, image: QImage) -> QImage:
        self.images[content] = image
        while len(self.images) > self.room:
            self.images.popitem(last=False)
        return image


_tiles = WeakKeyDictionary[Pictures, _Tiles]()


def _covering(rect: QRectF, scale: float) -> Iterator[Tile]:
    side = SIDE / scale * UNIT
    for row in range(math.floor(rect.top() / side), math.ceil(rect.bottom() / side)):
        for column in range(math.floor(rect.left() / side), math.ceil(rect.right() / side)):
            yield Tile(scale, column, row)


class SceneryLayer(QObject):
    outdated = Signal(QRectF)  # a null one stands for everything

    def __init__(self, pictures: Pictures, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._pictures, self._tiles = pictures, _tiles.setdefault(pictures, _Tiles())
        self._scenery: Scenery | None = None
        self._scale = 1.0
        self._sharp: set[Tile] = set()  # as the window last got them
        self._wanted: dict[Tile, None] = {}
        self._shown = QRectF()
        self._timer = QTimer(self)
        self._timer.timeout.connect(self._sharpen)

    def __bool__(self) -> bool:
        return bool(self._scenery)

    @property
    def is_sharp(self) -> bool:
        return not self._wanted

    def present(self, built: Built | None, goes_on: bool = False) -> None:
        """It `goes_on` if this is the same place as before, changed."""
        old = self._scenery
        new = Scenery(built, old) if built else None
        if old is not None and new is not None and new.is_like(old):
            return
        self._scenery = new
        if not (
            goes_on and old and new and (old.look, old.base, old.has_sun) == (new.look, new.base, new.has_sun)
        ):
            self._sharp.clear()
            self._wanted.clear()
            self.outdated.emit(QRectF())
            return
        changes, margin = list(new.changes_since(old)), (margin_at(self._scale) + 8 / self._scale) * UNIT
        if len(changes) > MOST_CHANGES:
            self.outdated.emit(QRectF())
        for bounds in changes if len(changes) <= MOST_CHANGES else ():
            box = QRectF(to_scene(bounds[:2]), to_scene(bounds[2:]))
            self.outdated.emit(box.adjusted(-margin, -margin, margin, margin))

    def watch(self, shown: QRectF) -> None:
        self._shown = shown

    def _image(self, content: Content) -> QImage:
        image = self._tiles.find(content)
        return self._tiles.keep(content, painted(content, self._pictures)) if image is None else image

    def _stand_ins(self, scenery: Scenery, tile: Tile) -> list[Content]:
        """Finer or coarser tiles that are at hand, or else a rough one."""
        has = self._tiles.images.__contains__
        finer = list(_covering(tile.rect(), tile.scale * 2))
        if all(has(scenery.content(each)) for each in finer):
            return list(map(scenery.content, finer))
        coarser = [
            scenery.content(Tile(tile.scale / times, tile.column // times, tile.row // times))
            for times in (2, COARSE)
        ]
        return [next(filter(has, coarser), coarser[1]._replace(is_rough=True))]

    def paint(self, painter: QPainter, rect: QRectF, wait: bool, in_passing: bool = False) -> None:
        """Unless it is to `wait`, only what an edit has changed is painted sharp there and then."""
        if not (scenery := self._scenery):
            return
        zoom = painter.deviceTransform().m11() * UNIT
        scale = min(FINEST, 2.0 ** math.ceil(math.log2(zoom / STRETCH)))
        if scale != self._scale:
            self._scale, self._sharp, self._wanted = scale, set(), {}
        tiles = list(_covering(rect, scale))
        if not wait:
            self._tiles.room = max(self._tiles.room, 2 * len(tiles))
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform, not in_passing)
        for tile in tiles:
            content = scenery.content(tile)
            if wait or content in self._tiles.images or (tile in self._sharp and not in_passing):
                self._sharp.add(tile)
                self._draw(painter, content, tile.rect())
                continue
            self._wanted[tile] = None
            for other in self._stand_ins(scenery, tile):
                self._draw(painter, other, tile.rect() & other.tile.rect())
        painter.restore()
        if in_passing:
            self._timer.stop()
        elif self._wanted:
            self._timer.start()

    def _draw(self, painter: QPainter, content: Content, part: QRectF) -> None:
        painter.save()
        painter.setClipRect(part, Qt.ClipOperation.IntersectClip)
        painter.drawImage(content.tile.rect(gutter=True), self._image(content))
        painter.restore()

    def _sharpen(self) -> None:
        """From the middle of the view outwards."""
        end, middle = time.monotonic() + SLICE, self._shown.center()
        for tile in sorted(self._wanted, key=lambda tile: (tile.rect().center() - middle).manhattanLength()):
            del self._wanted[tile]
            # A window paints a little beyond its edges, and would ask for those tiles again and again.
            if self._scenery and tile.rect().intersects(
                self._shown.marginsAdded(QMarginsF() + tile.metres * UNIT)
            ):
                self._image(self._scenery.content(tile))
            self.outdated.emit(tile.rect())
            if time.monotonic() > end:
                break
        if not self._wanted:
            self._timer.stop()
