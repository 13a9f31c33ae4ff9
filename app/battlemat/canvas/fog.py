"""The fog, over the picture, the walls and the drawings. The GM sees through it; players do not."""

import math
from collections import defaultdict
from functools import lru_cache, reduce
from itertools import chain, pairwise
from typing import Any

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageFilter
from PySide6.QtCore import QRectF, QSizeF, Qt
from PySide6.QtGui import QBrush, QColor, QImage, QPainter, QRadialGradient
from PySide6.QtWidgets import QGraphicsRectItem, QStyleOptionGraphicsItem, QWidget

from battlemat import theme
from battlemat.canvas.backdrop import Backdrop
from battlemat.canvas.fog_changes import LIT_FADE, changes, hard_extent, soft_extent
from battlemat.canvas.gazes import (
    box_of,
    box_round,
    clear_together,
    fill,
    merged,
    outline_of,
    paint_sight,
    soft_edges,
)
from battlemat.canvas.pools import plain_pool
from battlemat.canvas.sheet import Mode, Sheet, Stack
from battlemat.canvas.units import UNIT, Layer, polygon, to_scene, to_world
from battlemat_core import masks
from battlemat_core.geometry import WORLD, Point
from battlemat_core.model.tables import differing
from battlemat_core.rules.gaze import Gaze
from battlemat_core.rules.sight import Fog

DARK = "#0d1015"
GM_OPACITY = 0.48
GM_OPACITY_AT_NIGHT = 0.36
BLUR = UNIT / 2  # how far a change may show beyond itself
FADE = 1  # metres over which remembered ground fades towards its edge
MUCH = 400_000  # pixels, which take longer to clear than a shape takes to join to the others
MOST_PARTS = 4  # that are repainted one by one
MEMORY = 0.42  # how much of the fog is lifted from ground seen before
MEMORY_AT_NIGHT = 0.7  # which is dark already

Shares = NDArray[np.integer[Any]]


class FogItem(QGraphicsRectItem):
    def __init__(self, colour: str = DARK) -> None:
        edge = 2 * WORLD * UNIT
        super().__init__(-edge, -edge, 2 * edge, 2 * edge)
        self.setZValue(Layer.FOG)
        self._fog: Fog | None = None
        self._colour, self._opacity = colour, 1.0
        self.veil = Backdrop(QColor(colour))
        self._glows = Stack(_paint_lifted)
        self.hide()

    def present(self, fog: Fog | None, for_gm: bool) -> list[QRectF] | None:
        """Where the fog has changed, or None if it is all new."""
        old, was = self._fog, self._opacity
        self._fog = fog
        self._opacity = 1.0 if not for_gm else GM_OPACITY_AT_NIGHT if fog and fog.darkness else GM_OPACITY
        self.setVisible(fog is not None)
        if old is None or fog is None or (_kind(old), was) != (_kind(fog), self._opacity):
            self.veil = Backdrop(theme.translucent(self._colour, self._opacity))
            self.update()
            return None
        for part in (changed := _where_changed(old, fog, not for_gm)):
            # The item's own `update` would make one box of them all.
            self.scene().update(self.veil.forget_part(part))
        return changed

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
        memory = MEMORY_AT_NIGHT if fog.darkness and opacity == 1 else MEMORY
        shades = (opacity, opacity * (1 - memory) if fog.by_sight else 0)
        zoom = painter.worldTransform().m11() * UNIT
        _paint_tiles(painter, fog.tiles, shown, zoom, colour, shades, fog.by_sight, _fades(fog, opacity == 1))
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(Qt.PenStyle.NoPen)
        if not fog.darkness:
            _paint_in_line(painter, fog, shown, opacity == 1, clears=True)
            return
        lit = [each for each in _lifting(fog) if box_of(each).intersects(shown)]
        if (part := shown & box_round(lit) & box_round(fog.in_line)).isEmpty():
            return
        seen, lifted = Sheet(painter, part), Sheet(painter, part)
        with seen.painting() as inner:
            _paint_in_line(inner, fog, part, opacity == 1, clears=False)
        self._glows.onto(lifted, [(each, box_of(each)) for each in fog.darkness.glows])
        with lifted.painting() as inner:
            inner.setRenderHints(inner.renderHints(), False)
            for gaze in fog.darkness.near:
                _paint_lifted(inner, gaze)
        seen.combine(lifted, modes.CompositionMode_DestinationIn)
        seen.lay(painter, modes.CompositionMode_DestinationOut)


def _fades(fog: Fog, for_players: bool) -> bool:
    """By day, unknown ground behind a crag would be a hard black shape on a bright field."""
    return for_players and fog.by_sight and not fog.darkness


def _paint_lifted(painter: QPainter, gaze: Gaze) -> None:
    fill(painter, gaze, plain_pool(gaze, QColor("black").rgba(), LIT_FADE))


def _kind(fog: Fog) -> tuple[bool, bool]:
    return fog.by_sight, fog.darkness is None


def _lifting(fog: Fog) -> tuple[Gaze, ...]:
    return (*fog.darkness.near, *fog.darkness.glows) if fog.darkness else ()


def _paint_in_line(painter: QPainter, fog: Fog, shown: QRectF, is_soft: bool, clears: bool) -> None:
    """It either `clears` what is in the line of sight, or paints it black."""
    if clears:
        painter.setCompositionMode(Mode.CompositionMode_DestinationOut)
    together = _slow_to_clear(painter, fog, shown, is_soft) if clears else []
    if together:
        clear_together(painter, together, shown, is_soft)
    for index, gaze in enumerate(fog.in_line):
        if gaze in together or not box_of(gaze).intersects(shown):
            continue
        if gaze.range:
            painter.setBrush(_fading(gaze.at, gaze.range))
            painter.drawPolygon(outline_of(gaze))
        elif clears and not (is_soft and index < len(fog.gazes)):
            # Much quicker than blending.
            painter.setCompositionMode(Mode.CompositionMode_Source)
            painter.setBrush(QColor(0, 0, 0, 0))
            painter.drawPolygon(outline_of(gaze))
            painter.setCompositionMode(Mode.CompositionMode_DestinationOut)
        else:
            paint_sight(painter, gaze, shown, is_soft and index < len(fog.gazes))


def _slow_to_clear(painter: QPainter, fog: Fog, shown: QRectF, is_soft: bool) -> list[Gaze]:
    """One by one: a party's wide views, their soft edges from close by, and any that reaches the horizon."""
    scale, boxes = (
        painter.worldTransform().m11(),
        {each: box_of(each) for each in fog.gazes if not each.range},
    )
    least = MUCH / (20 if is_soft and scale * UNIT > 2 * masks.GRAIN else 1) / scale**2
    wide = [each for each, box in boxes.items() if (box & shown).width() * (box & shown).height() > least]
    far = [each for each, box in boxes.items() if box.width() + box.height() > WORLD * UNIT]
    return list(dict.fromkeys((*far, *(wide if len(wide) > 2 else ()))))


def _changed_edges(old: Fog, new: Fog, is_soft: bool) -> list[QRectF]:
    """For a creature that has not moved, only the changed edges of its sight count."""
    edges: dict[object, set[tuple[Point, ...]]] = defaultdict(set)
    changed, boxes = set(old.in_line) ^ set(new.in_line), list[QRectF]()
    stayed = {each.at for each in old.gazes} & {each.at for each in new.gazes}
    for gaze in changed:
        if gaze.at not in stayed:
            boxes.append(box_of(gaze))
            continue
        corners = [(x, y) for x, y in gaze.outline.tolist()]
        edges[gaze.at, gaze.range] ^= set(pairwise((*corners, corners[0])))
        if is_soft and (gaze in old.gazes or gaze in new.gazes):
            edges[gaze.at, gaze.range] ^= soft_edges(gaze)
    return boxes + [polygon(chain.from_iterable(each)).boundingRect() for each in edges.values() if each]


def _where_changed(old: Fog, new: Fog, is_soft: bool) -> list[QRectF]:
    """The areas to repaint."""
    if new.darkness:
        lit = box_round((*_lifting(old), *_lifting(new)))
        boxes = [box & lit for box in changes(old.gazes, new.gazes, soft_extent if is_soft else hard_extent)]
        boxes += map(box_of, set(old.objects) ^ set(new.objects))
        boxes += changes(_lifting(old), _lifting(new), hard_extent)
    else:
        boxes = _changed_edges(old, new, is_soft)
    largest = max(boxes, key=lambda box: box.width() * box.height(), default=QRectF())
    (left, top), (right, bottom) = (
        np.divide(to_world(each), masks.TILE).tolist() for each in (largest.topLeft(), largest.bottomRight())
    )
    for key in differing(old.tiles, new.tiles):
        column, row = masks.place_of(key)
        if left <= column <= right - 1 and top <= row <= bottom - 1:
            continue
        if bounds := masks.bounds_of_change(key, old.tiles.get(key), new.tiles.get(key)):
            boxes.append(QRectF(to_scene(bounds[:2]), to_scene(bounds[2:])))
    rim = BLUR + _fades(new, is_soft) * FADE * UNIT
    boxes = merged([box.adjusted(-rim, -rim, rim, rim) for box in boxes if not box.isNull()])
    return (
        boxes
        if new.darkness and len(boxes) <= MOST_PARTS
        else merged([reduce(QRectF.united, boxes, QRectF())])
    )


def _fading(at: Point, range: float) -> QBrush:
    fade = QRadialGradient(to_scene(at), range * UNIT)
    fade.setColorAt(max(0.5, 1 - 0.4 / range), QColor("black"))
    fade.setColorAt(1, QColor(0, 0, 0, 0))
    return QBrush(fade)


def _nearness(bits: masks.Bits) -> Shares:
    """How much of the ground close round each bit is set, from 0 to 256."""
    near = np.pad(bits, 2).astype(np.uint16)
    for _ in range(2):
        near = near[:-2] + 2 * near[1:-1] + near[2:]
        near = near[:, :-2] + 2 * near[:, 1:-1] + near[:, 2:]
    return near


def _doubled(values: Shares) -> Shares:
    """Smoothly, to twice the fineness."""
    values = np.pad(values, 1)
    rows = np.empty((2 * len(values) - 4, values.shape[1]), np.uint16)
    rows[::2], rows[1::2] = 3 * values[1:-1] + values[:-2], 3 * values[1:-1] + values[2:]
    fine = np.empty((len(rows), 2 * rows.shape[1] - 4), np.uint16)
    fine[:, ::2], fine[:, 1::2] = 3 * rows[:, 1:-1] + rows[:, :-2], 3 * rows[:, 1:-1] + rows[:, 2:]
    return fine >> 4


def _rounded(bits: masks.Bits, fades: bool) -> Shares:
    """From 0 to 255, at twice the fineness. It begins inside an edge, where the steps no longer show."""
    share: Shares = (np.maximum(_doubled(_nearness(bits)), 171) - 171) * 3
    if fades:
        blur = ImageFilter.BoxBlur(FADE * masks.GRAIN / 2)
        wide = Image.fromarray(np.pad(bits, 1) * np.uint8(255)).filter(blur).filter(blur)
        # Not to nothing, or a remembered wall would be lost.
        inside = (np.maximum(np.asarray(wide, np.uint16)[1:-1, 1:-1], 105) - 105) * 3 // 2 + 31
        share = share * _doubled(inside) >> 8
    return share


@lru_cache(maxsize=16)
def _ramp(colour: str, shades: tuple[float, float]) -> NDArray[np.uint32]:
    return np.array(
        [_premultiplied(QColor(colour), each) for each in np.linspace(*shades, 256).tolist()], np.uint32
    )


def _paint_tiles(
    painter: QPainter,
    tiles: masks.Tiles,
    shown: QRectF,
    zoom: float,
    colour: str,
    shades: tuple[float, float],
    is_rounded: bool,
    fades: bool,
) -> None:
    """`shades` are the opacities where a bit is clear and where it is set."""
    (left, top), (right, bottom) = to_world(shown.topLeft()), to_world(shown.bottomRight())
    rim = 1 + fades * FADE
    found = list(masks.within(tiles, (left - rim, top - rim, right + rim, bottom + rim)))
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
    # With a clear border, so that an edge is smoothed alike whichever tiles are at hand.
    first, across, down = (first[0] - fades, first[1] - fades), across + 2 * fades, down + 2 * fades
    bits = np.zeros((down * side, across * side), np.bool_)
    for column, row, tile in found:
        x, y = (column - first[0]) * side, (row - first[1]) * side
        bits[y : y + side, x : x + side] = masks.bits_of(tile)[::skip, ::skip]
    # A strip at the view's edge is much narrower than the tiles that it crosses.
    cell, corner = masks.TILE / side, np.array(first) * masks.TILE
    x0, y0 = np.maximum(0, np.floor((np.array((left, top)) - rim - corner) / cell)).astype(int).tolist()
    x1, y1 = np.ceil((np.array((right, bottom)) + rim - corner) / cell).astype(int).tolist()
    bits = bits[y0:y1, x0:x1]
    box = QRectF(
        to_scene((corner[0] + x0 * cell, corner[1] + y0 * cell)), QSizeF(*bits.shape[::-1]) * cell * UNIT
    )
    if not bits.size:
        return
    rounded = _rounded(bits, fades) if is_rounded and zoom > 2 * masks.GRAIN else None
    if zoom > 2 * masks.GRAIN:
        # Smoothing spreads an edge both ways, so it is first drawn back: nothing covered may shine through.
        fine = np.zeros((2 * len(bits) + 2, 2 * bits.shape[1] + 2), np.bool_)
        fine[1:-1:2, 1:-1:2] = fine[1:-1:2, 2::2] = bits
        fine[2::2] = fine[1:-1:2]
        fine = fine[:-2] & fine[1:-1] & fine[2:]
        bits = fine[:, :-2] & fine[:, 1:-1] & fine[:, 2:]
    else:
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform, False)
    if rounded is None:
        covered, lifted = (np.uint32(_premultiplied(QColor(colour), shade)) for shade in shades)
        data = bits * (lifted ^ covered) ^ covered  # as `np.where`, in half the time
    else:
        data = _ramp(colour, shades).take(rounded * bits)
    image = QImage(data.data, bits.shape[1], bits.shape[0], QImage.Format.Format_ARGB32_Premultiplied)
    painter.drawImage(box, image)


def _premultiplied(tint: QColor, opacity: float) -> int:
    return QColor(*(round(each * opacity) for each in (tint.red(), tint.green(), tint.blue(), 255))).rgba()
