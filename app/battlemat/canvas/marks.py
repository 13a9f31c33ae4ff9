"""What a tool draws while it works: reach, routes, ghosts and readings. They stay in one window."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import TypeVar

import shapely
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QFontMetricsF, QPainter, QPainterPath, QPen
from PySide6.QtWidgets import (
    QGraphicsItem,
    QGraphicsRectItem,
    QStyleOptionGraphicsItem,
    QWidget,
)
from shapely.geometry.base import BaseGeometry

from battlemat import theme
from battlemat.canvas.scene import BattleScene
from battlemat.canvas.token import Look, TokenItem
from battlemat.canvas.units import UNIT, Layer, polygon, to_scene
from battlemat_core.boards import Cell, Grid
from battlemat_core.geometry import Point

Item = TypeVar("Item", bound=QGraphicsItem)


class Pill(QGraphicsRectItem):
    def __init__(self, text: str, colour: str, letters: int) -> None:
        self.text, self._colour, self._font = text, colour, theme.font(letters * 1.15, 700)
        width, height = QFontMetricsF(self._font).horizontalAdvance(text) + 1.7 * letters, 2.1 * letters
        super().__init__(-width / 2, -height - 0.4 * letters, width, height)
        self.setFlag(QGraphicsItem.GraphicsItemFlag.ItemIgnoresTransformations)

    def paint(
        self, painter: QPainter, option: QStyleOptionGraphicsItem, widget: QWidget | None = None
    ) -> None:
        box = self.rect()
        painter.setPen(QPen(theme.translucent(theme.GROUND, 0.4), 1))
        painter.setBrush(QColor(self._colour))
        painter.drawRoundedRect(box, box.height() / 2, box.height() / 2)
        painter.setPen(QColor(theme.GROUND))
        painter.setFont(self._font)
        painter.drawText(box, Qt.AlignmentFlag.AlignCenter, self.text)


class Trace(QGraphicsRectItem):
    """Qt's own path item would stroke the whole path once more, only to learn its bounds."""

    def __init__(self, path: QPainterPath, pen: QPen | None, fill: QColor | None) -> None:
        edge = pen.widthF() / 2 if pen else 0
        super().__init__(path.controlPointRect().adjusted(-edge, -edge, edge, edge))
        self._path, self._pen, self._fill = path, pen, fill

    def paint(
        self, painter: QPainter, option: QStyleOptionGraphicsItem, widget: QWidget | None = None
    ) -> None:
        if self._fill is not None:
            painter.fillPath(self._path, self._fill)
        if self._pen is not None:
            painter.strokePath(self._path, self._pen)


class Marks:
    def __init__(self, scene: BattleScene) -> None:
        self._scene = scene
        self._items: list[QGraphicsItem] = []

    def clear(self) -> None:
        while self._items:
            self._scene.removeItem(self._items.pop())

    def add(self, item: Item, layer: float) -> Item:
        item.setZValue(layer)
        self._scene.addItem(item)
        self._items.append(item)
        return item

    def _pen(self, colour: QColor, pixels: float) -> QPen:
        """Of one width on the screen at any zoom, in proportion to this window's labels."""
        view = next(iter(self._scene.views()), None)
        width = pixels * self._scene.letters / 12 / (view.transform().m11() if view else 1)
        return QPen(QBrush(colour), width, c=Qt.PenCapStyle.RoundCap, j=Qt.PenJoinStyle.RoundJoin)

    def _path(
        self, path: QPainterPath, layer: float, pen: QPen | None, fill: QColor | None = None
    ) -> QGraphicsItem:
        return self.add(Trace(path, pen, fill), layer)

    def line(
        self,
        points: Sequence[Point],
        colour: str,
        stops: Iterable[Point] = (),
        layer: float = Layer.ROUTE,
        pixels: float = 3.2,
    ) -> None:
        path = QPainterPath()
        path.addPolygon(polygon(points))
        dot = self._pen(QColor(), 2.2).widthF()
        for stop in stops:
            path.addEllipse(to_scene(stop), dot, dot)
        self._path(path, layer, self._pen(theme.translucent(theme.GROUND, 0.55), pixels + 2.3))
        self._path(path, layer, self._pen(QColor(colour), pixels))

    def _lit(self, area: QPainterPath, edge: QPainterPath) -> None:
        """Highlight an area: white on a picture, and the party's colour on paper, where white is lost."""
        known = self._scene.knowledge
        on_picture = known is not None and bool(
            known.background or (known.is_painted and known.look == "painted")
        )
        tint = "#ffffff" if on_picture else theme.SIDES["party"]
        for item in (
            self._path(area, Layer.REACH, None, theme.translucent(tint, 0.2)),
            self._path(edge, Layer.REACH, self._pen(theme.translucent(theme.GROUND, 0.25 * on_picture), 3.5)),
            self._path(edge, Layer.REACH, self._pen(theme.translucent(tint, 0.85), 1.6)),
        ):
            # Every step of a drag repaints a part of it, and Qt would work out the whole outline each time.
            item.setCacheMode(QGraphicsItem.CacheMode.DeviceCoordinateCache)

    def cells(self, grid: Grid, cells: Iterable[Cell]) -> None:
        area, edge = QPainterPath(), QPainterPath()
        sides: Counter[tuple[Point, Point]] = Counter()
        for cell in cells:
            corners = grid.corners(cell)
            area.addPolygon(polygon(corners))
            area.closeSubpath()
            sides.update(
                (min(a, b), max(a, b)) for a, b in zip(corners, (*corners[1:], corners[0]), strict=True)
            )
        for side in (side for side, count in sides.items() if count == 1):
            edge.addPolygon(polygon(side))
        self._lit(area, edge)

    def circle(self, centre: Point, radius: float) -> None:
        path = QPainterPath()
        path.addEllipse(to_scene(centre), radius * UNIT, radius * UNIT)
        self._lit(path, path)

    def shape(self, shape: BaseGeometry, colour: str) -> None:
        path = QPainterPath()
        for ring in shapely.get_rings(shapely.get_parts(shapely.get_parts(shape))):
            path.addPolygon(polygon(shapely.get_coordinates(ring).tolist()))
        self._path(path, Layer.ROUTE, self._pen(QColor(colour), 1.6), theme.translucent(colour, 0.3))

    def ring(self, centre: Point, radius: float, colour: str) -> None:
        path = QPainterPath()
        path.addEllipse(to_scene(centre), radius * UNIT, radius * UNIT)
        self._path(path, Layer.TOKENS + 0.99, self._pen(QColor(colour), 2.5))

    def beacon(self, at: Point, size: float, colour: str) -> None:
        path = QPainterPath()
        for radius in (0.25, 1.2, 2.3):
            path.addEllipse(to_scene(at), radius * size * UNIT, radius * size * UNIT)
        self._path(path, Layer.MARKS, self._pen(theme.translucent(theme.GROUND, 0.7), 6.5))
        self._path(path, Layer.MARKS, self._pen(QColor(colour), 3.5))

    def box(self, rect: QRectF) -> None:
        path = QPainterPath()
        path.addRect(rect)
        colour = theme.SIDES["party"]
        self._path(path, Layer.MARKS, self._pen(QColor(colour), 1.3), theme.translucent(colour, 0.08))

    def ghost(self, look: Look, at: Point) -> None:
        item = self.add(
            TokenItem(look._replace(active=False, selected=False, penalties=0), self._scene.pictures),
            Layer.MARKS,
        )
        item.setCacheMode(QGraphicsItem.CacheMode.NoCache)
        item.setOpacity(0.72)
        item.setPos(to_scene(at))

    def pill(self, at: Point, text: str, colour: str = theme.ACCENT, size: float = 1) -> None:
        """A reading, just above a point."""
        self.add(Pill(text, colour, round(size * self._scene.letters)), Layer.PILLS).setPos(to_scene(at))

    def pill_beside(self, at: Point, radius: float, text: str, colour: str) -> None:
        """A reading about a token: above it, unless it would hide less on another side."""
        letters, view = self._scene.letters, self._scene.views()[0]
        pill, away = Pill(text, colour, letters), (radius + 0.12) * UNIT * view.transform().m11()
        box = pill.rect().translated(-pill.rect().center())
        across, up = away + box.width() / 2, away + box.height() / 2 + 0.4 * letters
        further, aside = up + 1.5 * letters, box.width() / 2
        ways = (0, -up), (-aside, -up), (aside, -up), (across, 0), (-across, 0), (0, -further), (0, further)
        taken = self._scene.boxes_round(at, across + aside)
        shown = QRectF(view.viewport().rect()).translated(-view.viewportTransform().map(to_scene(at)))

        def hidden(place: QRectF) -> tuple[bool, float]:
            parts = (place & each for each in taken)
            return not shown.contains(place), sum(part.width() * part.height() for part in parts)

        pill.setRect(min((box.translated(*way) for way in ways), key=hidden))
        self.add(pill, Layer.PILLS).setPos(to_scene(at))
