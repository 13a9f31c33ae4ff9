"""A token on the map."""

import math
from collections.abc import Hashable
from functools import lru_cache
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPainterPath, QPen, QPolygonF, QTransform
from PySide6.QtWidgets import QGraphicsRectItem, QStyleOptionGraphicsItem, QWidget

from battlemat import theme
from battlemat.canvas.pictures import Pictures, Portrait
from battlemat.canvas.units import UNIT, polygon
from battlemat.widgets.emblem import circle, paint_base, paint_disc, paint_face, paint_symbol, symbol
from battlemat_core.boards import Board
from battlemat_core.geometry import Point, offset
from battlemat_core.knowledge.figures import Figure
from battlemat_core.model.light import FIRELIGHT

MOST_BADGES = 3
BADGE_INSET = 4  # or a neighbour in a close rank would cover it
HEIGHT_BADGE = 22  # scene units from its top to its bottom
ALOFT, ON_HIGH_GROUND = "#bfe9ff", "#e3cf9f"
FLYERS_SHADOW = QPointF(11, 13)


class Look(NamedTuple):
    """All that a token's picture depends on, so that it is repainted only when this changes."""

    name: str
    side: str
    icon: str | None
    radius: float
    down: bool = False
    hidden: bool = False
    penalties: int = 0
    penalty_dice: int = 0
    active: bool = False
    selected: bool = False
    footprint: tuple[tuple[Point, ...], ...] = ()  # its cells, from its centre
    portrait: Portrait | None = None
    conditions: tuple[tuple[str | None, str], ...] = ()  # the icon and the name of each
    ghost: bool = False  # an invisible hero
    flame: bool = False  # it carries a light
    height: str = ""  # with its unit
    aloft: bool = False
    turn: float = 0  # of art that stands free
    letters: str = ""  # for want of a picture; by default its name's monogram
    is_ring: bool = False  # a real miniature stands in it

    def nameless(self) -> "Look":
        """The same picture, without what does not show in it."""
        has_icon = self.icon is not None and theme.glyph(self.icon) is not None
        return self._replace(name="", letters="") if has_icon or self.down else self

    @property
    def stands_free(self) -> bool:
        return self.portrait is not None and self.portrait.stands_free and not self.down


def footprint_of(figure: Figure, board: Board, centre: Point) -> tuple[tuple[Point, ...], ...]:
    """Only a standing creature on several cells needs them shown."""
    grid = board.grid
    if grid is None or figure.width == 1 or figure.down or figure.rides or figure.at is None:
        return ()
    cells = grid.cells(figure.at, figure.width)
    return tuple(tuple(offset(centre, corner) for corner in grid.corners(cell)) for cell in cells)


@lru_cache(maxsize=256)
def _height_mark(height: str, aloft: bool) -> QPainterPath:
    """The figures, after an arrowhead for a flyer or a step for one on raised ground."""
    sign = (
        ((0, 0), (36, -72), (72, 0), (36, -20))
        if aloft
        else ((0, 0), (0, -32), (30, -32), (30, -70), (64, -70), (64, 0))
    )
    path = QPainterPath()
    path.addPolygon(QPolygonF([QPointF(*each) for each in sign]))
    path.closeSubpath()
    path.addText(86, 0, theme.font(100, 700), height)
    path.setFillRule(Qt.FillRule.WindingFill)
    return QTransform.fromScale(0.18, 0.18).map(path.translated(-path.boundingRect().center().x(), 36))


def extent_of(look: Look) -> float:
    """From its centre, in scene units, with room for any ring and badge."""
    corners = (abs(c) for cell in look.footprint for corner in cell for c in corner)
    badge = _height_mark(look.height, look.aloft).boundingRect().width() / 2 + 8 if look.height else 0
    return max(badge, max(look.radius * 1.15 + 0.22, max(corners, default=0)) * UNIT)


def _figure_reach(radius: float) -> float:
    """A figure stands a little over its base, in scene units."""
    return 1.15 * radius + 3


def reach_of(look: Look) -> float:
    """Empty margins cost as much to blend as the token does, so a bare one ends with its spikes or shadow."""
    marks = look.hidden or look.penalties or look.conditions or look.flame or look.height
    if (
        marks
        or (look.is_ring and look.down)
        or look.active
        or look.selected
        or look.footprint
        or look.stands_free
    ):
        return extent_of(look)
    return max(look.radius * UNIT * 1.12, look.radius * UNIT + 3.5)


class TokenItem(QGraphicsRectItem):
    """Painted afresh every time, as suits a picture or a preview."""

    def __init__(self, look: Look, pictures: Pictures) -> None:
        super().__init__()
        self._pictures = pictures
        self.setPen(Qt.PenStyle.NoPen)
        self.set_look(look)

    def set_look(self, look: Look) -> None:
        self.look, reach = look, reach_of(look)
        self.setRect(-reach, -reach, 2 * reach, 2 * reach)
        self.update()

    def paint(
        self, painter: QPainter, option: QStyleOptionGraphicsItem, widget: QWidget | None = None
    ) -> None:
        token = TokenPainter(self.look, self._pictures, painter.deviceTransform().m11())
        token.paint_base(painter)
        token.paint_face(painter)


class TokenPainter:
    """A token's base, and then its face with the badges. `scale` is pixels to a scene unit."""

    def __init__(self, look: Look, pictures: Pictures, scale: float) -> None:
        self.look, self._pictures = look, pictures
        self._radius = radius = look.radius * UNIT
        pixels = 2 * (_figure_reach(radius) if look.stands_free else radius) * scale
        self._portrait = None if look.down else pictures.portrait(look.portrait, pixels)
        self._is_figure = self._portrait is not None and look.stands_free and not look.is_ring
        self._is_pale = self._portrait is not None and self._portrait.hasAlphaChannel()
        self._opacity = 0.4 if look.ghost else 0.55 if look.down or look.hidden else 1
        self._band = min(0.15, 5.5 / radius)

    @property
    def base(self) -> Hashable:
        """All that `paint_base` depends on."""
        look = self.look
        rings = look.active, look.selected, look.footprint, look.aloft, look.is_ring, look.down
        return look.side, look.radius, rings, self._opacity, self._is_figure, self._is_pale

    def paint_base(self, painter: QPainter) -> None:
        look, radius = self.look, self._radius
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(theme.translucent(theme.SIDES[look.side], 0.3))
        painter.save()
        if look.aloft:
            # Filled, its cells would tint whoever is under it.
            painter.setPen(QPen(theme.translucent(theme.SIDES[look.side], 0.7), 2, Qt.PenStyle.DotLine))
            painter.setBrush(Qt.BrushStyle.NoBrush)
        for cell in look.footprint:
            painter.drawPolygon(polygon(cell))
        painter.restore()
        if look.is_ring:
            self._paint_rings(painter, radius)
            self._paint_miniatures_ring(painter, radius)
            return
        if self._opacity == 1 and (look.aloft or not self._is_figure):
            shadow = circle(radius + 1).translated(FLYERS_SHADOW if look.aloft else QPointF(1.5, 2.5))
            painter.fillPath(shadow, theme.translucent("#000000", 0.3))
        self._paint_rings(painter, radius)
        painter.save()
        painter.setOpacity(painter.opacity() * self._opacity)
        if self._is_figure:
            paint_base(painter, radius, look.side, min(0.11, 3.5 / radius))
        else:
            painter.scale(radius / 100, radius / 100)
            paint_disc(painter, look.side, self._band, self._is_pale)
        painter.restore()

    def paint_face(self, painter: QPainter) -> None:
        look, radius = self.look, self._radius
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.save()
        if self._opacity < 1:
            painter.setOpacity(painter.opacity() * self._opacity)
        if self._portrait and self._is_figure:
            self._paint_figure(painter, radius, self._portrait)
        elif not look.is_ring:
            painter.scale(radius / 100, radius / 100)
            shape = symbol("skull" if look.down else look.icon, look.name, look.letters)
            paint_face(painter, look.side, self._band, shape, self._portrait)
        painter.restore()
        if look.ghost:
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.setPen(QPen(QColor(theme.SIDES[look.side]), 2.5, Qt.PenStyle.DashLine))
            painter.drawPath(circle(radius))
        if look.height:
            self._paint_height(painter, radius)
        marks = [(FIRELIGHT, symbol("fire", ""))] if look.flame else []
        marks += [(theme.TEXT, symbol("eye-off", ""))] if look.hidden else []
        marks += [(theme.CONDITION, symbol(*condition)) for condition in look.conditions]
        if (more := len(marks) - MOST_BADGES + 1) > 1:
            marks[MOST_BADGES - 1 :] = [(theme.CONDITION, theme.outline(f"+{more}", theme.font(100, 700)))]
        for index, (colour, mark) in enumerate(marks):
            self._badge(
                painter, radius, 0.65 - index * min(22 / radius / math.tau, 0.32 / len(marks)), colour, mark
            )
        if look.penalties and not look.down:
            self._paint_penalties(painter, radius)

    def _paint_miniatures_ring(self, painter: QPainter, radius: float) -> None:
        """Dark, coloured and white, so that it shows on any ground. A fallen one is grey and crossed out."""
        look = self.look
        outer, inner = (theme.DIM, theme.GROUND) if look.down else (theme.SIDES[look.side], "white")
        for colour, inset, width in ((theme.GROUND, 4, 12), (outer, 2.5, 6), (inner, 7, 3)):
            painter.strokePath(circle(max(1, radius - inset)), QPen(QColor(colour), width))
        if look.down:
            # Its arms reach beyond the ring, where the figure does not cover them.
            cross, arm = QPainterPath(), radius + 3
            for y in (-arm, arm):
                cross.moveTo(-arm, y)
                cross.lineTo(arm, -y)
            for colour, width in ((theme.GROUND, 11), (theme.BAD, 6)):
                pen = QPen(QColor(colour), width, Qt.PenStyle.SolidLine, Qt.PenCapStyle.RoundCap)
                painter.strokePath(cross, pen)

    def _paint_figure(self, painter: QPainter, radius: float, figure: QImage) -> None:
        look, reach = self.look, _figure_reach(radius)
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        shadow = look.portrait and self._pictures.shadow(look.portrait)
        for image, at in ((shadow, QPointF(1.5, 2.5)), (figure, QPointF())):
            if image:
                painter.save()
                painter.translate(at)
                painter.rotate(look.turn)
                painter.drawImage(QRectF(-reach, -reach, 2 * reach, 2 * reach), image)
                painter.restore()

    def _paint_height(self, painter: QPainter, radius: float) -> None:
        look = self.look
        mark = _height_mark(look.height, look.aloft).translated(0, -radius - 1)
        width, corner = mark.boundingRect().width() + 11, HEIGHT_BADGE / 2 if look.aloft else 2
        painter.setPen(QPen(QColor(theme.GROUND), 1.5))
        painter.setBrush(QColor(ALOFT if look.aloft else ON_HIGH_GROUND))
        box = QRectF(-width / 2, -radius - 1 - HEIGHT_BADGE / 2, width, HEIGHT_BADGE)
        painter.drawRoundedRect(box, corner, corner)
        painter.fillPath(mark, QColor(theme.GROUND))

    def _paint_rings(self, painter: QPainter, radius: float) -> None:
        look = self.look
        radius *= 1.06 if look.side == "foe" else 1
        painter.setBrush(Qt.BrushStyle.NoBrush)
        for shown, colour, width in ((look.active, theme.ACCENT, 5), (look.selected, "#ffffff", 3)):
            if shown:
                ring = radius + 1 + width / 2
                radius = ring + width / 2
                for pen in (
                    QPen(theme.translucent(theme.GROUND, 0.8), width + 2.5),
                    QPen(QColor(colour), width),
                ):
                    painter.setPen(pen)
                    painter.drawPath(circle(ring))

    def _badge(self, painter: QPainter, radius: float, turn: float, colour: str, shape: QPainterPath) -> None:
        centre = QPointF(math.cos(turn * math.tau), math.sin(turn * math.tau)) * (radius - BADGE_INSET)
        painter.setPen(QPen(QColor(theme.GROUND), 1.5))
        painter.setBrush(QColor(colour))
        painter.drawPath(circle(10.5).translated(centre))
        paint_symbol(painter, QRectF(-7, -7, 14, 14).translated(centre), shape, theme.GROUND)

    def _paint_penalties(self, painter: QPainter, radius: float) -> None:
        count, dice = self.look.penalties, self.look.penalty_dice
        costs, apart = [dice] * count if count <= MOST_BADGES else [dice * count], 20 / radius / math.tau
        # At its side, since names lie over its top and bottom.
        first = -0.04 - max(1, len(costs) - 1) * apart / 2
        for index, cost in enumerate(costs):
            digits = theme.outline(f"−{-cost}", theme.font(100, 700))
            self._badge(painter, radius, first + index * apart, theme.ACCENT, digits)
