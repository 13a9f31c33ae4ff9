"""Dusk and night. They are painted into the ground, so a repaint of it costs what it does by day."""

from collections.abc import Sequence
from functools import reduce
from typing import NamedTuple

import numpy as np
from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QImage, QPainter

from battlemat.canvas import pools
from battlemat.canvas.gazes import box_of, box_round, fill, merged, paint_sight
from battlemat.canvas.sheet import Mode, Sheet, Stack
from battlemat_core.knowledge.battle import Knowledge
from battlemat_core.knowledge.lighting import Lighting
from battlemat_core.rules.gaze import Gaze
from battlemat_core.rules.light import Glow
from battlemat_core.rules.sight import Fog


class Tints(NamedTuple):
    """What the ground's colours are multiplied by."""

    unlit: str
    dark_sight: str
    made_out: str | None = None


DUSK = Tints("#b7a0b4", "#e6dde2")
NIGHT = Tints("#5d6a9c", "#b4b4b4")  # with no fog by sight, all of it must still be playable
NIGHT_BY_SIGHT = Tints("#434c68", "#868992", "#565b6c")
NIGHT_FOR_GM = Tints("#7d89b8", "#c0c0c0")
NIGHT_ON_PAPER = Tints("#9aa3c4", "#d2d2d2")


def _tints(known: Knowledge) -> Tints | None:
    if known.lighting.own != "dark":
        return DUSK if known.lighting.own == "dim" else None
    if not (known.background or (known.is_painted and known.look == "painted")):
        return NIGHT_ON_PAPER
    return NIGHT_FOR_GM if known.viewer == "gm" else NIGHT_BY_SIGHT if known.fog_kind == "sight" else NIGHT


def _box(glow: Glow) -> QRectF:
    return box_round((glow.ground, *glow.objects))


class LightLayer:
    def __init__(self) -> None:
        self._tints: Tints | None = None
        self._lighting = Lighting()
        self._sight: Fog | None = None  # outside which no light shows
        self._boxes: list[QRectF] = []  # of the lamps
        self._pools, self._halos = Stack(_paint_pool), Stack(_paint_halo)

    def present(self, known: Knowledge | None, sight_changed: list[QRectF] | None) -> list[QRectF] | None:
        """The parts of the ground to paint again, or None for all of it, as with `sight_changed`."""
        old, tints, sight = self._lighting, self._tints, self._sight
        self._lighting, self._tints = (known.lighting, _tints(known)) if known else (Lighting(), None)
        is_limited = known and self._tints and known.viewer != "gm" and known.fog_kind == "sight"
        self._sight, new = known.fog if known and is_limited else None, self._lighting
        glows = set(old.carried) ^ set(new.carried)
        if old.lamps != new.lamps:
            boxes = dict(zip(old.lamps, self._boxes, strict=True))
            self._boxes = [boxes.get(each) or _box(each) for each in new.lamps]
            glows |= boxes.keys() ^ set(new.lamps)
        if tints != self._tints or (sight is None) != (self._sight is None):
            return None
        parts = [*map(_box, glows), *map(box_of, set(old.dark_sight) ^ set(new.dark_sight))]
        if self._sight and sight:
            if sight_changed is None:
                return None
            parts += map(box_of, set(_near(sight)) ^ set(_near(self._sight)))
            lit = reduce(QRectF.united, (*self._boxes, *map(_box, new.carried)), QRectF())
            parts += (part & lit for part in sight_changed)
        return merged(parts)

    def paint(self, painter: QPainter, shown: QRectF) -> None:
        """Over the ground, which the painter's image already holds."""
        if not (tints := self._tints):
            return
        lighting = self._lighting
        around = Stack.around(painter, shown)
        lamps = [each for each in zip(lighting.lamps, self._boxes, strict=True) if each[1].intersects(around)]
        carried = [each for each in lighting.carried if _box(each).intersects(shown)]
        lit, halos = Sheet(painter, shown), Sheet(painter, shown)
        flames = [(glow, box_of(halo[0])) for glow, _ in lamps if (halo := pools.halo(glow))]
        self._pools.onto(lit, lamps)
        self._halos.onto(halos, flames)
        for sheet, paint in ((lit, _paint_pool), (halos, _paint_halo)):
            with sheet.painting() as inner:
                inner.setRenderHints(inner.renderHints(), False)
                for glow in carried:
                    paint(inner, glow)
        if self._sight:
            seen = _seen(painter, self._sight, shown)
            lit.combine(seen, Mode.CompositionMode_DestinationIn)
            halos.combine(seen, Mode.CompositionMode_DestinationIn)
        dark_sight = [each for each in lighting.dark_sight if box_of(each).intersects(shown)]
        if dark_sight and lighting.own == "dark":
            _drain_colour(painter, dark_sight, lit, shown)
        tint = Sheet(painter, shown, tints.unlit)
        # The rest of what heroes make out is their own light or dark sight.
        own = {(each.at, each.range) for each in (*dark_sight, *(glow.ground for glow in carried))}
        near = [each for each in _near(self._sight) if (each.at, each.range) not in own]
        with tint.painting() as inner:
            inner.setRenderHints(inner.renderHints(), False)
            for gazes, colour in ((near, tints.made_out), (dark_sight, tints.dark_sight)):
                for gaze in gazes:
                    if colour and box_of(gaze).intersects(shown):
                        fill(inner, gaze, pools.plain_pool(gaze, QColor(colour).rgba(), 0.9))
        tint.combine(lit, Mode.CompositionMode_SourceOver)
        tint.lay(painter, Mode.CompositionMode_Multiply)
        halos.lay(painter, Mode.CompositionMode_SourceOver)


def _near(fog: Fog | None) -> tuple[Gaze, ...]:
    return fog.darkness.near if fog and fog.darkness else ()


def _seen(painter: QPainter, fog: Fog, part: QRectF) -> Sheet:
    sheet = Sheet(painter, part)
    with sheet.painting() as inner:
        inner.setRenderHints(inner.renderHints(), False)
        for gazes, is_soft in ((fog.gazes, True), (fog.objects, False)):
            for gaze in gazes:
                if gaze.range:
                    fill(inner, gaze, pools.plain_pool(gaze, QColor("black").rgba(), 0.4))
                elif box_of(gaze).intersects(part):
                    paint_sight(inner, gaze, part, is_soft)
    return sheet


def _drain_colour(painter: QPainter, gazes: Sequence[Gaze], lit: Sheet, shown: QRectF) -> None:
    """Where only dark sight shows the ground."""
    sheet, ground = Sheet(painter, shown & box_round(gazes)), painter.device()
    assert isinstance(ground, QImage)
    with sheet.painting() as inner:
        inner.setRenderHints(inner.renderHints(), False)
        for gaze in gazes:
            fill(inner, gaze, pools.plain_pool(gaze, QColor("black").rgba(), 0.9))
    sheet.combine(lit, Mode.CompositionMode_DestinationOut)
    under = ground.copy(sheet.box)
    # Green is most of a colour's brightness, and Qt's own conversion is several times slower.
    green = np.ascontiguousarray(np.frombuffer(under.constBits(), np.uint8)[1::4])
    grey = QImage(green.data, under.width(), under.height(), under.width(), QImage.Format.Format_Grayscale8)
    with QPainter(sheet.image) as inner:
        inner.setCompositionMode(Mode.CompositionMode_SourceIn)
        inner.drawImage(0, 0, grey)
    sheet.lay(painter, Mode.CompositionMode_SourceOver)


def _paint_pool(painter: QPainter, glow: Glow) -> None:
    painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
    fill(painter, glow.ground, pools.pool(glow))
    for each in glow.objects:
        fill(painter, each, pools.unshaded_pool(glow))


def _paint_halo(painter: QPainter, glow: Glow) -> None:
    if halo := pools.halo(glow):
        fill(painter, *halo)
