"""The fog, over the picture, the walls and the drawings. The GM sees through it; players do not."""

import math

import numpy as np
from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QBrush, QColor, QImage, QPainter, QRadialGradient, QTransform
from PySide6.QtWidgets import QGraphicsRectItem, QStyleOptionGraphicsItem, QWidget

from battlemat import theme
from battlemat.canvas.units import UNIT, Layer, polygon, to_scene, to_world
from battlemat_core import masks
from battlemat_core.geometry import WORLD
from battlemat_core.rules.sight import Fog, Gaze

DARK = "#0d1015"
GM_OPACITY = 0.58
MEMORY = 0.42  # how much of the fog is lifted from ground seen before


class FogItem(QGraphicsRectItem):
    def __init__(self) -> None:
        edge = 2 * WORLD * UNIT
        super().__init__(-edge, -edge, 2 * edge, 2 * edge)
        self.setZValue(Layer.FOG)
        self._fog: Fog | None = None
        self._opacity = 1.0
        self._veil: tuple[object, QImage] | None = None
        self.hide()

    def present(self, fog: Fog | None, for_gm: bool) -> None:
        if fog != self._fog:
            self._fog, self._opacity, self._veil = fog, GM_OPACITY if for_gm else 1.0, None
            self.setVisible(fog is not None)
            self.update()

    def paint(
        self, painter: QPainter, option: QStyleOptionGraphicsItem, widget: QWidget | None = None
    ) -> None:
        """One veil the size of the whole view serves until the view or the fog changes."""
        if self._fog is None:
            return
        key = (painter.worldTransform(), painter.viewport().size(), painter.device().devicePixelRatioF())
        if self._veil is None or self._veil[0] != key:
            # A little larger, since at 125% or 150% a window can end in part of a pixel.
            veil = QImage((key[1] + QSize(2, 2)) * key[2], QImage.Format.Format_ARGB32_Premultiplied)
            veil.setDevicePixelRatio(key[2])
            veil.fill(theme.translucent(DARK, self._opacity))
            _lift(veil, key[0], self._fog)
            self._veil = key, veil
        painter.save()
        painter.setWorldTransform(QTransform())
        painter.drawImage(0, 0, self._veil[1])
        painter.restore()


def _lift(veil: QImage, transform: QTransform, fog: Fog) -> None:
    shown = transform.inverted()[0].mapRect(QRectF(QPointF(), veil.deviceIndependentSize()))
    with QPainter(veil) as painter:
        painter.setTransform(transform)
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_DestinationOut)
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        painter.setOpacity(MEMORY if fog.by_sight else 1)
        _paint_tiles(painter, fog.tiles, shown, transform.m11() * UNIT)
        painter.setOpacity(1)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(Qt.PenStyle.NoPen)
        for gaze in fog.gazes:
            painter.setBrush(_light_of(gaze))
            painter.drawPolygon(polygon(gaze.outline.tolist()))


def _light_of(gaze: Gaze) -> QBrush:
    if gaze.range is None:
        return QBrush(QColor("black"))
    light = QRadialGradient(to_scene(gaze.at), gaze.range * UNIT)
    light.setColorAt(max(0.5, 1 - 0.4 / gaze.range), QColor("black"))
    light.setColorAt(1, QColor(0, 0, 0, 0))
    return QBrush(light)


def _paint_tiles(painter: QPainter, tiles: masks.Tiles, shown: QRectF, zoom: float) -> None:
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
    data = (bits.astype(np.uint32) * 0xFF000000).tobytes()
    image = QImage(data, bits.shape[1], bits.shape[0], QImage.Format.Format_ARGB32_Premultiplied)
    tile_side = masks.TILE * UNIT
    painter.drawImage(
        QRectF(first[0] * tile_side, first[1] * tile_side, across * tile_side, down * tile_side), image
    )
