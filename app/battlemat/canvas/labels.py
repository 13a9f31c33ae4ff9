"""A token's label: its name or its tag over a bar of health, of one size at any zoom."""

import math
from functools import lru_cache
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QImage, QPainter, QPainterPath, QTransform
from PySide6.QtWidgets import QGraphicsItem, QGraphicsRectItem, QStyleOptionGraphicsItem, QWidget

from battlemat import theme
from battlemat.canvas.units import Layer
from battlemat.widgets.names import shortened

NARROWEST, LONGEST = 1.4, 13  # in letter heights
BEHIND = theme.translucent(theme.GROUND, 0.9)
SMALL = 0.84  # of the usual letters, for a name that would not fit otherwise


class Plate(NamedTuple):
    text: str  # with none, it is only the bar
    letters: int
    width: int
    height: int


@lru_cache(maxsize=64)
def _font(letters: int) -> QFont:
    return theme.font(letters, 600)


def _bar_height(letters: int) -> int:
    return max(2, round(letters / 6))


@lru_cache(maxsize=32768)
def plate_of(text: str, letters: int) -> Plate:
    if not text:
        return Plate("", letters, round(NARROWEST * letters), _bar_height(letters) + 4)
    metrics = QFontMetricsF(_font(letters))
    if (width := metrics.horizontalAdvance(text)) > LONGEST * letters or "\n" in text:
        text = shortened(text, _font(letters), LONGEST * letters)
        width = metrics.horizontalAdvance(text)
    return Plate(text, letters, round(max(width + 0.5 * letters, NARROWEST * letters)), round(1.5 * letters))


class LabelItem(QGraphicsRectItem):
    def __init__(self) -> None:
        super().__init__()
        self.setPen(Qt.PenStyle.NoPen)
        self.setFlag(QGraphicsItem.GraphicsItemFlag.ItemIgnoresTransformations)
        self.setCacheMode(QGraphicsItem.CacheMode.DeviceCoordinateCache)
        self.setZValue(Layer.LABELS)
        self.hide()
        self.plate: Plate | None = None
        self.corner = (0, 0)  # in pixels, from the token's centre
        self.health = (
            0.0,
            False,
        )  # the share that is left, and whether its token is out of the players' sight

    def put(self, plate: Plate | None, left: int = 0, top: int = 0) -> None:
        if plate != self.plate:
            self.plate = plate
            self.setVisible(plate is not None)
            if plate:
                self.setRect(0, 0, plate.width, plate.height)
                self.update()
        if (left, top) != self.corner:
            # Moved by its rectangle, it would be painted afresh.
            self.corner = left, top
            self.setTransform(QTransform.fromTranslate(left, top))

    def scale_by(self, factor: float) -> None:
        """For a picture, in which it follows the scene's transformations."""
        self.setTransform(QTransform.fromScale(factor, factor).translate(*self.corner))

    def set_health(self, vigour: float, faint: bool) -> None:
        if (vigour, faint) != self.health:
            self.health = vigour, faint
            self.update()

    def paint(
        self, painter: QPainter, option: QStyleOptionGraphicsItem, widget: QWidget | None = None
    ) -> None:
        assert self.plate
        if self.cacheMode() == QGraphicsItem.CacheMode.NoCache:
            _paint_plate(painter, self.plate, *self.health)
            return
        # On whole pixels, since Qt uses what it has cached wherever the label goes.
        at = painter.worldTransform().map(QPointF())
        picture = _picture(self.plate, *self.health, painter.device().devicePixelRatioF())
        painter.drawImage(QPointF(at.toPoint()) - at, picture)


@lru_cache(maxsize=1500)
def _picture(plate: Plate, vigour: float, faint: bool, ratio: float) -> QImage:
    """Kept, since a crowd's labels go to and fro between tags and names as the view zooms."""
    picture = QImage(
        math.ceil(plate.width * ratio),
        math.ceil(plate.height * ratio),
        QImage.Format.Format_ARGB32_Premultiplied,
    )
    picture.setDevicePixelRatio(ratio)
    picture.fill(0)
    with QPainter(picture) as painter:
        _paint_plate(painter, plate, vigour, faint)
    return picture


@lru_cache(maxsize=512)
def _outline(width: int, height: int, corner: float) -> QPainterPath:
    path = QPainterPath()
    path.addRoundedRect(QRectF(0, 0, width, height), corner, corner)
    return path


def _paint_plate(painter: QPainter, plate: Plate, vigour: float, faint: bool) -> None:
    text, letters, width, height = plate
    thick = _bar_height(letters)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.fillPath(_outline(width, height, min(letters * 0.35, height / 2)), BEHIND)
    bar = QRectF(thick + 1, height - thick - (1 if text else 2), width - 2 * thick - 2, thick)
    painter.fillRect(bar, QColor(theme.RAISED))
    bar.setWidth(bar.width() * vigour)
    painter.fillRect(bar, QColor(theme.health_colour(vigour)))
    if text:
        painter.setPen(QColor(theme.MUTED if faint else theme.TEXT))
        painter.setFont(_font(letters))
        painter.drawText(QRectF(0, 0, width, height - thick - 1), Qt.AlignmentFlag.AlignCenter, text)
