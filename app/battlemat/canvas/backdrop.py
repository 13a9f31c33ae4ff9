"""A layer as wide as the view, kept as pixels, of which a pan paints only what comes into view."""

import math
from collections.abc import Callable, Iterator

import numpy as np
from PySide6.QtCore import QPoint, QPointF, QRect, QRectF, QSize
from PySide6.QtGui import QColor, QImage, QPainter, QRegion, QTransform

BLOCK = 64  # pixels; it is painted in whole squares of this size, so not at every step of a pan

Paint = Callable[[QPainter, QRectF], None]  # must fill this part of the scene


class Backdrop:
    """The image wraps round at its edges, so nothing in it ever has to move.

    Its own coordinates are device pixels, from where the view's corner was when the scale last changed.
    """

    def __init__(self, veil: QColor | None = None) -> None:
        """`veil` is the main colour of a see-through layer, whose plain blocks are filled, not blended."""
        self._veil = veil
        self._image = QImage()
        self._key: object = None
        self._from_scene = QTransform()
        self._painted = QRegion()
        self._plain = QRegion()  # the blocks that hold nothing but the veil's colour
        self.exposed: QRegion | None = None  # the part of the view that Qt is repainting, if that is known

    def forget(self) -> None:
        self._key = None

    def forget_part(self, part: QRectF) -> QRectF:
        """Returns the part of the scene to repaint, which is wider by a few pixels."""
        pixels = self._from_scene.mapRect(part).adjusted(-3, -3, 3, 3)
        if not (shown := pixels & QRectF(self._painted.boundingRect())).isEmpty():
            self._painted -= QRegion(_whole_blocks(shown.toAlignedRect()))
        return self._from_scene.inverted()[0].mapRect(pixels)

    def show(self, painter: QPainter, paint: Paint, exactly: bool) -> None:
        """At 125% or 150% a pan ends between pixels. To follow that `exactly` is to paint all afresh."""
        # Not the device's own: a widget may be rendered at another, and stretched layers would not line up.
        ratio = round(painter.deviceTransform().m11() / painter.worldTransform().m11(), 6)
        to_device = QTransform.fromScale(ratio, ratio)
        device = painter.worldTransform() * to_device
        # A little larger, since at 125% or 150% a window can end in part of a pixel.
        view = QRect(QPoint(), painter.viewport().size() * ratio + QSize(2, 2) * (ratio % 1 > 0))
        key = device.m11(), device.m22(), ratio, view.size(), painter.renderHints()
        shift = QPointF(self._from_scene.dx() - device.dx(), self._from_scene.dy() - device.dy())
        if key != self._key or (exactly and (shift - QPointF(shift.toPoint())).manhattanLength() > 1e-3):
            self._key, self._from_scene, shift = key, device, QPointF()
            self._start_afresh(view.size(), ratio)
        by = shift.toPoint()
        self._catch_up(_whole_blocks(view.translated(by)), paint, painter.renderHints())
        wanted = QRegion(view) if self.exposed is None or ratio % 1 else to_device.map(self.exposed) & view
        wanted.translate(by)
        painter.save()
        painter.setWorldTransform(to_device.inverted()[0])
        painter.setRenderHints(painter.renderHints(), False)
        for part, place in self._pieces(wanted - self._plain):
            painter.drawImage(part.translated(-by), self._image, place)
        if self._veil is not None:
            for part in (wanted & self._plain).translated(-by):  # type: ignore[attr-defined]
                painter.fillRect(part, self._veil)
        painter.restore()

    def _start_afresh(self, view: QSize, ratio: float) -> None:
        size = _whole_blocks(QRect(QPoint(), view)).size() + QSize(BLOCK, BLOCK)
        if size != self._image.size():
            formats = QImage.Format
            self._image = QImage(
                size, formats.Format_RGB32 if self._veil is None else formats.Format_ARGB32_Premultiplied
            )
        self._image.setDevicePixelRatio(ratio)
        self._painted = QRegion()

    def _catch_up(self, blocks: QRect, paint: Paint, hints: QPainter.RenderHint) -> None:
        missing = QRegion(blocks) - self._painted
        if missing.isEmpty():
            return
        self._plain = (self._plain & blocks) - missing
        # Where the fog has just changed, few blocks are of one colour, so they are not worth looking for.
        is_patch = self._painted.boundingRect() == blocks
        logical = QTransform.fromScale(*[1 / self._image.devicePixelRatio()] * 2)
        for part, place in self._pieces(missing):
            by = place.topLeft() - part.topLeft()
            with QPainter(self._image) as painter:
                painter.setTransform(logical)
                painter.setClipRect(place)
                painter.setTransform(self._from_scene * QTransform.fromTranslate(by.x(), by.y()) * logical)
                painter.setRenderHints(hints)
                paint(painter, self._from_scene.inverted()[0].mapRect(QRectF(part.adjusted(-2, -2, 2, 2))))
            if self._veil is not None and not is_patch:
                self._plain += self._blocks_of(self._veil, place).translated(-by)
        self._painted = QRegion(blocks)

    def _pieces(self, region: QRegion) -> Iterator[tuple[QRect, QRect]]:
        """Rectangles that do not cross the image's edge, each with its place in the image."""
        width, height = self._image.width(), self._image.height()
        for rect in region:  # type: ignore[attr-defined]
            for x in range(rect.left() // width * width, rect.right() + 1, width):
                for y in range(rect.top() // height * height, rect.bottom() + 1, height):
                    part = rect & QRect(x, y, width, height)
                    yield part, part.translated(-x, -y)

    def _blocks_of(self, colour: QColor, place: QRect) -> QRegion:
        swatch = QImage(1, 1, self._image.format())
        with QPainter(swatch) as painter:
            painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_Source)
            painter.fillRect(swatch.rect(), colour)
        pixels = np.frombuffer(self._image.constBits(), np.uint32).reshape(self._image.height(), -1)
        pixels = pixels[place.top() : place.bottom() + 1, place.left() : place.right() + 1]
        is_same = pixels == np.frombuffer(swatch.constBits(), np.uint32)[0]
        rows = is_same.reshape(-1, BLOCK, place.width()).all(axis=1)
        steps = np.diff(rows.reshape(len(rows), -1, BLOCK).all(axis=2), prepend=False, append=False)
        blocks = QRegion()
        for (row, first), (_, end) in np.argwhere(steps).reshape(-1, 2, 2).tolist():
            blocks += QRect(first * BLOCK, row * BLOCK, (end - first) * BLOCK, BLOCK)
        return blocks.translated(place.topLeft())


def _whole_blocks(rect: QRect) -> QRect:
    left, top = (edge // BLOCK * BLOCK for edge in (rect.left(), rect.top()))
    right, bottom = (math.ceil((edge + 1) / BLOCK) * BLOCK for edge in (rect.right(), rect.bottom()))
    return QRect(left, top, right - left, bottom - top)
