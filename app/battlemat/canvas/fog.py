"""The fog, over the picture, the walls and the drawings. The GM sees through it; players do not."""

import math
from collections import defaultdict
from functools import lru_cache
from itertools import chain, pairwise

import numpy as np
from PySide6.QtCore import QRectF, QSizeF, Qt
from PySide6.QtGui import QBrush, QColor, QImage, QPainter, QPolygonF, QRadialGradient
from PySide6.QtWidgets import QGraphicsRectItem, QStyleOptionGraphicsItem, QWidget

from battlemat import theme
from battlemat.canvas.backdrop import Backdrop
from battlemat.canvas.units import UNIT, Layer, polygon, to_scene, to_world
from battlemat_core import masks
from battlemat_core.geometry import WORLD, Point
from battlemat_core.model.tables import differing
from battlemat_core.rules.gaze import Gaze
from battlemat_core.rules.sight import Fog

DARK = "#0d1015"
GM_OPACITY = 0.48
BLUR = UNIT / 2  # how far a change may show beyond itself
MEMORY = 0.42  # how much of the fog is lifted from ground seen before


class FogItem(QGraphicsRectItem):
    def __init__(self, colour: str = DARK) -> None:
        edge = 2 * WORLD * UNIT
        super().__init__(-edge, -edge, 2 * edge, 2 * edge)
        self.setZValue(Layer.FOG)
        self._fog: Fog | None = None
        self._colour, self._opacity = colour, 1.0
        self.veil = Backdrop(QColor(colour))
        self.hide()

    def present(self, fog: Fog | None, for_gm: bool) -> None:
        old, was_for_gm = self._fog, self._opacity < 1
        self._fog, self._opacity = fog, GM_OPACITY if for_gm else 1.0
        self.setVisible(fog is not None)
        is_dark = old != fog and any(each and each.darkness for each in (old, fog))
        if is_dark or old is None or fog is None or (old.by_sight, was_for_gm) != (fog.by_sight, for_gm):
            self.veil = Backdrop(theme.translucent(self._colour, self._opacity))
            self.update()
        elif not (changed := _where_changed(old, fog)).isNull():
            self.update(self.veil.forget_part(changed))

    def paint(
        self, painter: QPainter, option: QStyleOptionGraphicsItem, widget: QWidget | None = None
    ) -> None:
        self.veil.show(painter, self._weave, exactly=self._opacity == 1)

    def _weave(self, painter: QPainter, shown: QRectF) -> None:
        fog, colour, opacity, modes = self._fog, self._colour, self._opacity, QPainter.CompositionMode
        assert fog
        painter.setCompositionMode(modes.CompositionMode_Source)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
        painter.fillRect(shown, theme.translucent(colour, opacity))
        shades = (opacity, opacity * (1 - MEMORY) if fog.by_sight else 0)
        _paint_tiles(painter, fog.tiles, shown, painter.worldTransform().m11() * UNIT, colour, shades)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(Qt.PenStyle.NoPen)
        if fog.darkness:
            seen = _mask(painter, fog.in_line, shown)
            with QPainter(seen) as inner:
                inner.setCompositionMode(modes.CompositionMode_DestinationIn)
                inner.drawImage(0, 0, _mask(painter, (*fog.darkness.near, *fog.darkness.glows), shown))
            corner = painter.deviceTransform().mapRect(shown).toAlignedRect().topLeft()
            painter.setWorldTransform(painter.deviceTransform().inverted()[0], True)
            painter.setCompositionMode(modes.CompositionMode_DestinationOut)
            painter.drawImage(corner, seen)
            return
        for gaze in fog.in_line:
            if (outline := _outline_of(gaze)).boundingRect().intersects(shown):
                painter.setCompositionMode(
                    modes.CompositionMode_DestinationOut if gaze.range else modes.CompositionMode_Source
                )
                painter.setBrush(_light_of(gaze))
                painter.drawPolygon(outline)


def _mask(like: QPainter, gazes: tuple[Gaze, ...], shown: QRectF) -> QImage:
    box = like.deviceTransform().mapRect(shown).toAlignedRect()
    mask = QImage(box.size(), QImage.Format.Format_ARGB32_Premultiplied)
    mask.fill(0)
    with QPainter(mask) as painter:
        painter.translate(-box.topLeft())
        painter.setTransform(like.deviceTransform(), True)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(Qt.PenStyle.NoPen)
        for gaze in gazes:
            painter.setBrush(_light_of(gaze) if gaze.range else QColor("black"))
            painter.drawPolygon(_outline_of(gaze))
    return mask


@lru_cache(maxsize=1024)
def _outline_of(gaze: Gaze) -> QPolygonF:
    return polygon(gaze.outline.tolist())


def _where_changed(old: Fog, new: Fog) -> QRectF:
    """The area to repaint. For a creature that has not moved, only the changed edges of its sight count."""
    changed = QRectF()
    edges: dict[object, set[tuple[Point, Point]]] = defaultdict(set)
    for gaze in set(old.in_line) ^ set(new.in_line):
        corners = [(x, y) for x, y in gaze.outline.tolist()]
        edges[gaze.at, gaze.range] ^= set(pairwise((*corners, corners[0])))
    boxes = [polygon(chain.from_iterable(each)).boundingRect() for each in edges.values() if each]
    for key in differing(old.tiles, new.tiles):
        if bounds := masks.bounds_of_change(key, old.tiles.get(key), new.tiles.get(key)):
            boxes.append(QRectF(to_scene(bounds[:2]), to_scene(bounds[2:])))
    for box in boxes:
        changed |= box.adjusted(-BLUR, -BLUR, BLUR, BLUR)
    return changed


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
    # A strip at the view's edge is much narrower than the tiles that it crosses.
    cell, corner = masks.TILE / side, np.array(first) * masks.TILE
    x0, y0 = np.maximum(0, np.floor((np.array((left, top)) - 1 - corner) / cell)).astype(int).tolist()
    x1, y1 = np.ceil((np.array((right, bottom)) + 1 - corner) / cell).astype(int).tolist()
    bits = bits[y0:y1, x0:x1]
    box = QRectF(
        to_scene((corner[0] + x0 * cell, corner[1] + y0 * cell)), QSizeF(*bits.shape[::-1]) * cell * UNIT
    )
    if not bits.size:
        return
    if zoom > 2 * masks.GRAIN:
        # Smoothing spreads an edge both ways, so it is first drawn back: nothing covered may shine through.
        fine = np.zeros((2 * len(bits) + 2, 2 * bits.shape[1] + 2), np.bool_)
        fine[1:-1:2, 1:-1:2] = fine[1:-1:2, 2::2] = bits
        fine[2::2] = fine[1:-1:2]
        fine = fine[:-2] & fine[1:-1] & fine[2:]
        bits = fine[:, :-2] & fine[:, 1:-1] & fine[:, 2:]
    else:
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform, False)
    covered, lifted = (np.uint32(_premultiplied(QColor(colour), shade)) for shade in shades)
    data = bits * (lifted ^ covered) ^ covered  # as `np.where`, in half the time
    image = QImage(data.data, bits.shape[1], bits.shape[0], QImage.Format.Format_ARGB32_Premultiplied)
    painter.drawImage(box, image)


def _premultiplied(tint: QColor, opacity: float) -> int:
    return QColor(*(round(each * opacity) for each in (tint.red(), tint.green(), tint.blue(), 255))).rgba()
