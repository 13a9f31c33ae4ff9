"""The fog, over the picture, the walls and the drawings. The GM sees through it; players do not."""

import math

import numpy as np
from PySide6.QtCore import QPoint, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QBrush, QColor, QImage, QPainter, QRadialGradient, QTransform
from PySide6.QtWidgets import QGraphicsRectItem, QStyleOptionGraphicsItem, QWidget

from battlemat import theme
from battlemat.canvas.units import UNIT, Layer, polygon, to_scene, to_world
from battlemat_core import masks
from battlemat_core.geometry import WORLD
from battlemat_core.model.tables import differing
from battlemat_core.rules.sight import Fog, Gaze

DARK = "#0d1015"
GM_OPACITY = 0.48
MEMORY = 0.42  # how much of the fog is lifted from ground seen before


class FogItem(QGraphicsRectItem):
    def __init__(self, colour: str = DARK) -> None:
        edge = 2 * WORLD * UNIT
        super().__init__(-edge, -edge, 2 * edge, 2 * edge)
        self.setZValue(Layer.FOG)
        self._fog: Fog | None = None
        self._colour, self._opacity = colour, 1.0
        self._veil: tuple[object, QImage] | None = None
        self._stale = QRectF()  # the part of the veil that the fog has changed in
        self.hide()

    def present(self, fog: Fog | None, for_gm: bool) -> None:
        old, self._fog, self._opacity = self._fog, fog, GM_OPACITY if for_gm else 1.0
        self.setVisible(fog is not None)
        if old is None or fog is None or old.by_sight != fog.by_sight:
            self._veil = None
            self.update()
        elif not (changed := _where_changed(old, fog)).isNull():
            self._stale |= changed
            self.update(changed)

    def paint(
        self, painter: QPainter, option: QStyleOptionGraphicsItem, widget: QWidget | None = None
    ) -> None:
        """One veil over the whole view serves until the view moves, and is patched as the fog changes."""
        if self._fog is None:
            return
        transform, size, ratio = key = (
            painter.worldTransform(),
            painter.viewport().size(),
            painter.device().devicePixelRatioF(),
        )
        # A little larger, since at 125% or 150% a window can end in part of a pixel.
        whole = QRect(QPoint(), size + QSize(2, 2))
        stale = transform.mapRect(self._stale).intersected(whole).toAlignedRect()
        if self._veil is None or self._veil[0] != key:
            self._veil, stale = (
                (key, QImage(whole.size() * ratio, QImage.Format.Format_ARGB32_Premultiplied)),
                whole,
            )
            self._veil[1].setDevicePixelRatio(ratio)
        if not stale.isEmpty():
            _weave(self._veil[1], stale, transform, self._fog, self._colour, self._opacity)
        self._stale = QRectF()
        painter.save()
        painter.setWorldTransform(QTransform())
        painter.drawImage(0, 0, self._veil[1])
        painter.restore()


def _where_changed(old: Fog, new: Fog) -> QRectF:
    changed, tile = QRectF(), masks.TILE * UNIT
    for gaze in set(old.gazes) ^ set(new.gazes):
        changed |= QRectF(to_scene(gaze.outline.min(axis=0)), to_scene(gaze.outline.max(axis=0))).adjusted(
            -UNIT, -UNIT, UNIT, UNIT
        )
    for column, row in map(masks.place_of, differing(old.tiles, new.tiles)):
        changed |= QRectF(column * tile, row * tile, tile, tile).adjusted(-UNIT, -UNIT, UNIT, UNIT)
    return changed


def _weave(veil: QImage, part: QRect, transform: QTransform, fog: Fog, colour: str, opacity: float) -> None:
    shown = transform.inverted()[0].mapRect(QRectF(part))
    with QPainter(veil) as painter:
        painter.setClipRect(part)
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_Source)
        painter.fillRect(part.adjusted(-1, -1, 1, 1), theme.translucent(colour, opacity))
        painter.setTransform(transform)
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        shades = (opacity, opacity * (1 - MEMORY) if fog.by_sight else 0)
        _paint_tiles(painter, fog.tiles, shown, transform.m11() * UNIT, colour, shades)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(Qt.PenStyle.NoPen)
        modes = QPainter.CompositionMode
        for gaze in fog.gazes:
            if (outline := polygon(gaze.outline.tolist())).boundingRect().intersects(shown):
                painter.setCompositionMode(
                    modes.CompositionMode_DestinationOut if gaze.range else modes.CompositionMode_Source
                )
                painter.setBrush(_light_of(gaze))
                painter.drawPolygon(outline)


def _light_of(gaze: Gaze) -> QBrush:
    if gaze.range is None:
        return QBrush(QColor(0, 0, 0, 0))
    light = QRadialGradient(to_scene(gaze.at), gaze.range * UNIT)
    light.setColorAt(max(0.5, 1 - 0.4 / gaze.range), QColor("black"))
    light.setColorAt(1, QColor(0, 0, 0, 0))
    return QBrush(light)


def _paint_tiles(
    painter: QPainter,
    tiles: masks.Tiles,
    shown: QRectF,
    zoom: float,
    colour: str,
    shades: tuple[float, float],
) -> None:
    """`shades` are the opacities where a bit is clear and where it is set."""
    (left, top), (right, bottom) = to_world(shown.topLeft()), to_world(shown.bottomRight())
    found = list(masks.within(tiles, (left - 1, top - 1, right + 1, bottom + 1)))
    if not found:
        return
    # From afar, several bits fall on one pixel and only some are looked at.
    skip = min(masks.SIDE, 2 ** max(0, math.floor(math.log2(masks.GRAIN / zoom))))
    side = masks.SIDE // skip
    columns, rows = [each[0] for each in found], [each[1] for each in found]
    first, across, down = (
        (min(columns), min(rows)),
        max(columns) - min(columns) + 1,
        max(rows) - min(rows) + 1,
    )
    bits = np.zeros((down * side, across * side), np.bool_)
    for column, row, tile in found:
        x, y = (column - first[0]) * side, (row - first[1]) * side
        bits[y : y + side, x : x + side] = masks.bits_of(tile)[::skip, ::skip]
    if zoom > 2 * masks.GRAIN:
        # Smoothing spreads an edge both ways, so it is first drawn back: nothing covered may shine through.
        fine = np.pad(bits.repeat(2, axis=0).repeat(2, axis=1), 1)
        fine = fine[:-2] & fine[1:-1] & fine[2:]
        bits = fine[:, :-2] & fine[:, 1:-1] & fine[:, 2:]
    else:
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform, False)
    covered, lifted = (np.uint32(_premultiplied(QColor(colour), shade)) for shade in shades)
    data = np.where(bits, lifted, covered).tobytes()
    image = QImage(data, bits.shape[1], bits.shape[0], QImage.Format.Format_ARGB32_Premultiplied)
    tile_side = masks.TILE * UNIT
    painter.drawImage(
        QRectF(first[0] * tile_side, first[1] * tile_side, across * tile_side, down * tile_side), image
    )


def _premultiplied(tint: QColor, opacity: float) -> int:
    return QColor(*(round(each * opacity) for each in (tint.red(), tint.green(), tint.blue(), 255))).rgba()
