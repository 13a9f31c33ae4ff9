"""A clear image over part of what a painter paints, pixel for pixel."""

from collections import OrderedDict, defaultdict
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import Generic, TypeVar

from PySide6.QtCore import QMarginsF, QPoint, QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QTransform

SIDE = 256  # pixels
KEPT = 64  # squares, which is more than a screen of 1920×1080

Mode = QPainter.CompositionMode
T = TypeVar("T")


class Sheet:
    def __init__(self, painter: QPainter, part: QRectF, colour: str = "transparent") -> None:
        self.to_device, self._hints = painter.deviceTransform(), painter.renderHints()
        self.box = self.to_device.mapRect(part).toAlignedRect()
        self.image = QImage(self.box.size(), QImage.Format.Format_ARGB32_Premultiplied)
        self.image.fill(QColor(colour))

    @contextmanager
    def painting(self, mode: Mode = Mode.CompositionMode_SourceOver) -> Iterator[QPainter]:
        """In the scene's coordinates."""
        with QPainter(self.image) as painter:
            painter.translate(-self.box.topLeft())
            painter.setTransform(self.to_device, True)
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


class Stack(Generic[T]):
    """Many things that lie over each other and seldom change, kept as squares of pixels."""

    def __init__(self, paint: Callable[[QPainter, T], None]) -> None:
        self._paint = paint
        self._key: object = None
        self._squares = OrderedDict[tuple[int, int], tuple[list[T], QImage]]()

    @staticmethod
    def around(painter: QPainter, part: QRectF) -> QRectF:
        """What lies beyond this is on none of the squares of that part."""
        return part.marginsAdded(QMarginsF() + (SIDE + 2) / painter.deviceTransform().m11())

    def onto(self, sheet: Sheet, things: Sequence[tuple[T, QRectF]]) -> None:
        """Each thing comes with its box. The sheet must still be clear."""
        device = sheet.to_device
        shift = QPoint(round(device.dx()), round(device.dy()))
        key = device.m11(), device.m22(), round(device.dx() - shift.x(), 3), round(device.dy() - shift.y(), 3)
        if key != self._key:
            self._key = key
            self._squares.clear()
        to_squares, wanted = QTransform(key[0], 0, 0, key[1], key[2], key[3]), sheet.box.translated(-shift)
        on_square = defaultdict[tuple[int, int], list[T]](list)
        columns = range(wanted.left() // SIDE, wanted.right() // SIDE + 1)
        rows = range(wanted.top() // SIDE, wanted.bottom() // SIDE + 1)
        for thing, box in things:
            left, top, right, bottom = (int(edge // SIDE) for edge in _edges(to_squares.mapRect(box)))
            for column in range(max(left, columns.start), min(right + 1, columns.stop)):
                for row in range(max(top, rows.start), min(bottom + 1, rows.stop)):
                    on_square[column, row].append(thing)
        with QPainter(sheet.image) as painter:
            painter.setCompositionMode(Mode.CompositionMode_Source)
            for place, theirs in on_square.items():
                corner = QPoint(*place) * SIDE
                kept = self._squares.pop(place, None)
                if kept is None or kept[0] != theirs:
                    moved = to_squares * QTransform.fromTranslate(-corner.x(), -corner.y())
                    kept = theirs, self._square(theirs, moved)
                self._squares[place] = kept
                painter.drawImage(corner - wanted.topLeft(), kept[1])
                if len(self._squares) > KEPT:
                    self._squares.popitem(last=False)

    def _square(self, things: list[T], transform: QTransform) -> QImage:
        image = QImage(SIDE, SIDE, QImage.Format.Format_ARGB32_Premultiplied)
        image.fill(0)
        # Not antialiased, so that no pixel on the far side of a wall gets a share.
        with QPainter(image) as painter:
            painter.setTransform(transform)
            painter.setPen(Qt.PenStyle.NoPen)
            for thing in things:
                self._paint(painter, thing)
        return image


def _edges(box: QRectF) -> tuple[float, float, float, float]:
    return box.left(), box.top(), box.right(), box.bottom()
