"""A creature's round emblem: its token on the map, and its mark in every list."""

import math
from functools import cache, lru_cache

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QIcon, QPainter, QPainterPath, QPen, QPixmap, QPolygonF

from battlemat import theme


def initials(name: str) -> str:
    return "".join(word[0] for word in name.split() if not word.isdigit())[:2].upper() or "?"


@lru_cache(maxsize=512)
def symbol(icon: str | None, name: str) -> QPainterPath:
    return (theme.glyph(icon) if icon else None) or theme.outline(initials(name), theme.font(100, 700))


@cache
def rim(side: str) -> QPainterPath:
    """A foe's is spiked, so that sides can be told apart without colour."""
    path = QPainterPath()
    path.addEllipse(QPointF(), 100, 100)
    if side == "foe":
        path = QPainterPath()
        turns = [(step * math.tau / 32, 111 if step % 2 else 94) for step in range(33)]
        path.addPolygon(QPolygonF([QPointF(math.cos(turn), math.sin(turn)) * far for turn, far in turns]))
    return path


def paint_symbol(painter: QPainter, box: QRectF, shape: QPainterPath, colour: str) -> None:
    painter.save()
    painter.translate(box.center())
    painter.scale(box.width(), box.height())
    painter.fillPath(shape, QColor(colour))
    painter.restore()


def paint_emblem(
    painter: QPainter, centre: QPointF, radius: float, side: str, shape: QPainterPath, band: float = 0.14
) -> None:
    """`band` is the share of the radius that the side's rim takes."""
    painter.save()
    painter.translate(centre)
    painter.scale(radius / 100, radius / 100)
    colour, inner = QColor(theme.SIDES[side]), 100 * (1 - band)
    painter.fillPath(rim(side), colour)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(theme.PANEL))
    inner = {"neutral": (inner + 100) / 2, "foe": inner - 2}.get(side, inner)
    painter.drawEllipse(QPointF(), inner, inner)
    if side == "ally":
        painter.setPen(QPen(colour, band * 40))
        painter.drawEllipse(QPointF(), inner - band * 60, inner - band * 60)
    paint_symbol(painter, QRectF(-50, -50, 100, 100), shape, theme.TEXT)
    painter.restore()


def emblem_icon(side: str, shape: QPainterPath, pixels: int = 64) -> QIcon:
    pixmap = QPixmap(pixels, pixels)
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        paint_emblem(painter, QPointF(pixels / 2, pixels / 2), pixels * 0.45, side, shape)
    return QIcon(pixmap)
