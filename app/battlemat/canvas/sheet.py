"""A clear image over part of what a painter paints, pixel for pixel."""

from collections.abc import Iterator
from contextlib import contextmanager

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QImage, QPainter

Mode = QPainter.CompositionMode


class Sheet:
    def __init__(self, painter: QPainter, part: QRectF) -> None:
        self._to_device, self._hints = painter.deviceTransform(), painter.renderHints()
        self.box = self._to_device.mapRect(part).toAlignedRect()
        self.image = QImage(self.box.size(), QImage.Format.Format_ARGB32_Premultiplied)
        self.image.fill(0)

    @contextmanager
    def painting(self, mode: Mode = Mode.CompositionMode_SourceOver) -> Iterator[QPainter]:
        """In the scene's coordinates."""
        with QPainter(self.image) as painter:
            painter.translate(-self.box.topLeft())
            painter.setTransform(self._to_device, True)
            painter.setRenderHints(self._hints)
            painter.setCompositionMode(mode)
            painter.setPen(Qt.PenStyle.NoPen)
            yield painter

    def combine(self, other: "Sheet", mode: Mode) -> None:
        with QPainter(self.image) as painter:
            painter.setCompositionMode(mode)
            painter.drawImage(other.box.topLeft() - self.box.topLeft(), other.image)

    def lay(self, painter: QPainter, mode: Mode) -> None:
        painter.save()
        painter.setWorldTransform(painter.deviceTransform().inverted()[0], True)
        painter.setRenderHints(painter.renderHints(), False)
        painter.setCompositionMode(mode)
        painter.drawImage(self.box.topLeft(), self.image)
        painter.restore()
