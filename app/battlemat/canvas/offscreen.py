"""Where the tokens of a large crowd wait while they are far out of view."""

from collections.abc import Iterable, Mapping

from PySide6.QtCore import QRectF
from PySide6.QtGui import QTransform
from PySide6.QtWidgets import QGraphicsItem, QGraphicsScene

from battlemat.canvas.discs import Disc
from battlemat.canvas.units import UNIT

FEW = 1000  # tokens, which all stay in the scene proper


class OffscreenTokens:
    """Qt goes through every item for every frame, but passes over the children of a hidden one."""

    def __init__(self, scene: QGraphicsScene, *layers: Mapping[str, QGraphicsItem]) -> None:
        self._layers = layers
        self._holder = scene.addRect(QRectF())
        self._holder.hide()
        self.waiting: set[str] = set()
        self._near: QRectF | None = None  # in metres; none while everyone counts as near

    def watch(self, shown: QRectF, discs: Mapping[str, Disc], gliding: Iterable[str]) -> bool:
        """`shown` is in scene units, and takes in any label that could show. Returns whether it moved on."""
        shown = QTransform.fromScale(1 / UNIT, 1 / UNIT).mapRect(shown)
        near, spare = self._near, shown.height() / 4
        if len(discs) <= FEW:
            self._near = None
            self.call(list(self.waiting))
        elif near is None or not near.contains(shown) or near.width() > 3 * shown.width():
            self._near = shown.adjusted(-spare, -spare, spare, spare)
            self.sort(discs, discs)
            self.call(gliding)
        return self._near is not near

    def sort(self, ids: Iterable[str], discs: Mapping[str, Disc]) -> None:
        """Move these tokens under the hidden item, or out of it, by whether they are near the view."""
        if self._near is None:
            return
        left, top, right, bottom = (
            self._near.left(),
            self._near.top(),
            self._near.right(),
            self._near.bottom(),
        )
        for id in ids:
            if (disc := discs.get(id)) is None:
                self.waiting.discard(id)
                continue
            (x, y), reach = disc.centre, 2 * disc.radius + 1
            is_near = left - reach < x < right + reach and top - reach < y < bottom + reach
            if is_near == (id in self.waiting):
                self._put(id, None if is_near else self._holder)

    def call(self, ids: Iterable[str]) -> None:
        for id in self.waiting.intersection(ids):
            self._put(id, None)

    def _put(self, id: str, parent: QGraphicsItem | None) -> None:
        self.waiting ^= {id}
        for layer in self._layers:
            layer[id].setParentItem(parent)  # type: ignore[arg-type]
