"""Tokens as small pictures, painted by the item that paints them on the GM's map."""

from typing import NamedTuple

from msgspec.structs import replace
from PySide6.QtCore import QBuffer, QObject, Qt
from PySide6.QtGui import QImage, QImageWriter, QPainter
from PySide6.QtWidgets import QStyleOptionGraphicsItem

from battlemat.canvas.discs import Disc
from battlemat.canvas.pictures import Pictures, portrait_of
from battlemat.canvas.scene import BattleScene
from battlemat.canvas.token import Look, TokenItem, extent_of
from battlemat.canvas.units import UNIT
from battlemat.phones.ground import name_of
from battlemat.wording import Wording
from battlemat_core.knowledge.battle import Knowledge

PIXELS_A_METRE = 128
LARGEST = 384  # pixels
FACE_RADIUS = 0.45
SPARE = 200  # sprites kept beyond those in use, since the same looks come round every turn


class Sprite(NamedTuple):
    name: str
    span: float  # its side, in metres
    data: bytes


class Sprites(QObject):
    def __init__(self, pictures: Pictures, wording: Wording, parent: QObject) -> None:
        super().__init__(parent)
        self._pictures = pictures
        self._scene = BattleScene(pictures, wording, self)
        self._kept: dict[Look, Sprite] = {}
        self.faces: dict[str, Sprite] = {}
        self.tokens: dict[str, tuple[Disc, Sprite]] = {}

    def present(self, known: Knowledge | None) -> None:
        if len(self._kept) > len(self.faces) + len(self.tokens) + SPARE:
            self._kept.clear()
        self._scene.present(
            known
            and replace(
                known, drawings={}, walls={}, ground={}, fog=None, surfaces={}, objects={}, heights={}
            )
        )
        self.faces = {
            id: self._sprite(
                Look(each.name, each.side, each.icon, FACE_RADIUS, each.down, portrait=portrait_of(each))
            )
            for id, each in (known.figures.items() if known else ())
        }
        placed = self._scene.tokens if known and not known.miniatures else {}
        self.tokens = {id: (self._scene.discs[id], self._sprite(item.look)) for id, item in placed.items()}

    def files(self) -> dict[str, bytes]:
        """Only of those in sight now."""
        shown = (*self.faces.values(), *(sprite for _, sprite in self.tokens.values()))
        return {sprite.name: sprite.data for sprite in shown}

    def _sprite(self, look: Look) -> Sprite:
        if look not in self._kept:
            item = TokenItem(look, self._pictures)
            span = 2 * extent_of(look) / UNIT
            side = min(LARGEST, round(span * PIXELS_A_METRE))
            image = QImage(side, side, QImage.Format.Format_ARGB32_Premultiplied)
            image.fill(Qt.GlobalColor.transparent)
            with QPainter(image) as painter:
                painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
                painter.translate(side / 2, side / 2)
                painter.scale(side / span / UNIT, side / span / UNIT)
                item.paint(painter, QStyleOptionGraphicsItem())
            encoded = QBuffer()
            writer = QImageWriter(encoded, b"png")
            writer.setQuality(80)  # for a PNG, little compression and so little time
            writer.write(image)
            data = bytes(encoded.data().data())
            self._kept[look] = Sprite(name_of(data, "png"), round(span, 3), data)
        return self._kept[look]
