"""A creature's round emblem: its token on the map, and its mark in every list."""

import math
from functools import cache, lru_cache

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import (
    QBrush,
    QColor,
    QIcon,
    QImage,
    QPainter,
    QPainterPath,
    QPen,
    QPixmap,
    QPolygonF,
    QTransform,
)

from battlemat import theme

BEHIND_FIGURES = "#c9c4b6"  # their dark outlines would be lost on a dark disc


def initials(name: str) -> str:
    letters = [word[0] for word in name.split() if not word.isdigit()]
    return "".join(letters[:1] + letters[1:][-1:]).upper() or "?"


def monogram(name: str) -> str:
    """Such as G3 for Goblin raider 3, and the initials of a name without a number."""
    *words, last = name.split() or [""]
    return initials(name)[0] + last if words and last.isdecimal() else initials(name)


@lru_cache(maxsize=2048)
def symbol(icon: str | None, name: str, letters: str = "") -> QPainterPath:
    """The icon, or else these letters, or else the name's monogram."""
    if icon and (glyph := theme.glyph(icon)):
        return glyph
    letters = letters or monogram(name)
    shrink = QTransform.fromScale(0.75, 0.75) if len(letters) == 1 else QTransform()
    return shrink.map(theme.outline(letters[:6], theme.font(100, 700)))


@lru_cache(maxsize=256)
def circle(radius: float) -> QPainterPath:
    path = QPainterPath()
    path.addEllipse(QRectF(-radius, -radius, 2 * radius, 2 * radius))
    return path


@cache
def rim(side: str, band: float) -> QPainterPath:
    """A foe's is spiked, so that sides can be told apart without colour."""
    path = QPainterPath()
    path.addEllipse(QPointF(), 100, 100)
    if side == "foe":
        path = QPainterPath()
        steps = 2 * round(2.3 / band)
        turns = [
            (step * math.tau / steps, 100 + band * (75 if step % 2 else -40)) for step in range(steps + 1)
        ]
        path.addPolygon(QPolygonF([QPointF(math.cos(turn), math.sin(turn)) * far for turn, far in turns]))
    return path


def paint_symbol(painter: QPainter, box: QRectF, shape: QPainterPath, colour: str) -> None:
    painter.save()
    painter.translate(box.center())
    painter.scale(box.width(), box.height())
    painter.fillPath(shape, QColor(colour))
    painter.restore()


def paint_emblem(
    painter: QPainter,
    centre: QPointF,
    radius: float,
    side: str,
    shape: QPainterPath,
    band: float = 0.14,
    portrait: QImage | None = None,
) -> None:
    """`band` is the share of the radius that the side's rim takes."""
    painter.save()
    painter.translate(centre)
    painter.scale(radius / 100, radius / 100)
    paint_disc(painter, side, band, bool(portrait and portrait.hasAlphaChannel()))
    paint_face(painter, side, band, shape, portrait)
    painter.restore()


def _inner(side: str, band: float) -> float:
    inner = 100 * (1 - band)
    return (inner + 100) / 2 if side == "neutral" else inner - 2 if side == "foe" else inner


def paint_disc(painter: QPainter, side: str, band: float, is_pale: bool) -> None:
    """An emblem without its face, with a radius of 100."""
    painter.fillPath(rim(side, round(band, 2)), QColor(theme.SIDES[side]))
    painter.fillPath(circle(_inner(side, band)), QColor(BEHIND_FIGURES if is_pale else theme.PANEL))


def paint_face(
    painter: QPainter, side: str, band: float, shape: QPainterPath, portrait: QImage | None
) -> None:
    inner = _inner(side, band)
    if portrait:
        brush, scale = QBrush(portrait), 2 * inner / portrait.width()
        brush.setTransform(QTransform(scale, 0, 0, scale, -inner, -inner))
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        painter.fillPath(circle(inner), brush)
    if side == "ally":
        painter.fillPath(_ring(inner - band * 80, inner - band * 40), QColor(theme.SIDES[side]))
    if not portrait:
        painter.scale(100, 100)
        painter.fillPath(shape, QColor(theme.TEXT))
        painter.scale(0.01, 0.01)


@lru_cache(maxsize=64)
def _ring(inner: float, outer: float) -> QPainterPath:
    ring = QPainterPath(circle(outer))
    ring.addPath(circle(inner))
    return ring


@cache
def _base_ring(side: str, band: float) -> QPainterPath:
    """Spiked for a foe, double for an ally and thin for a neutral, as their rims are."""
    ring = QPainterPath(rim(side, round(1.7 * band, 2)))
    for inset in {"ally": (0.55, 1.3, 1.85), "neutral": (0.5,), "foe": (1.3,)}.get(side, (1,)):
        ring.addEllipse(QPointF(), 100 * (1 - band * inset), 100 * (1 - band * inset))
    return ring


def paint_base(painter: QPainter, radius: float, side: str, band: float) -> None:
    """The ring under a figure that stands free. The ground shows through it."""
    painter.save()
    painter.scale(radius / 100, radius / 100)
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.setPen(QPen(theme.translucent(theme.GROUND, 0.55), band * 55))
    painter.drawPath(ring := _base_ring(side, max(0.02, round(band, 2))))
    painter.fillPath(ring, QColor(theme.SIDES[side]))
    painter.restore()


def emblem_icon(side: str, shape: QPainterPath, portrait: QImage | None = None) -> QIcon:
    pixels = 128
    pixmap = QPixmap(pixels, pixels)
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        paint_emblem(painter, QPointF(pixels / 2, pixels / 2), pixels * 0.45, side, shape, portrait=portrait)
    return QIcon(pixmap)
