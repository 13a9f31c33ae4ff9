"""The handout that is up, large, over the dimmed map."""

import math
from bisect import bisect_left
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import (
    QColor,
    QFont,
    QImage,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QRadialGradient,
    QTextLayout,
    QTextOption,
    QWheelEvent,
)
from PySide6.QtWidgets import QWidget

from battlemat import theme
from battlemat.canvas.handout_picture import HandoutPicture, as_image
from battlemat.stage.stage import Stage
from battlemat_core.model.handouts import Handout

SIDE = 3840  # pixels
LEADING = 1.35
LINE_IN_LETTERS = 46
# How many letters' heights make the screen's. A text that needs smaller ones gets pages.
LARGEST, CAPTION, SMALLEST = 16, 22, 38
SHEET = 0.78  # a letter's width, to its height
CAPTION_SHARE = 0.3  # of the height; a longer text goes beside the picture


class Block(NamedTuple):
    """A text, wrapped."""

    layout: QTextLayout
    letters: int
    lines: int  # on a page
    width: float

    @property
    def pages(self) -> int:
        return math.ceil(self.layout.lineCount() / self.lines)

    @property
    def size(self) -> QSizeF:
        """With its margins."""
        lines = min(self.lines, self.layout.lineCount())
        return QSizeF(self.width + 2 * self.letters, (lines * LEADING + 1.2) * self.letters)


def _serif(letters: int) -> QFont:
    font = QFont(["Georgia", "Noto Serif", "Liberation Serif", "DejaVu Serif", theme.FAMILY])
    font.setPixelSize(letters)
    return font


def _wrapped(text: str, room: QSizeF, letters: int) -> Block:
    layout = QTextLayout("\N{LINE SEPARATOR}".join(text.strip().splitlines()), _serif(letters))
    option = QTextOption(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignAbsolute)
    option.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
    option.setTabStopDistance(2 * letters)
    layout.setTextOption(option)
    layout.setCacheEnabled(True)
    layout.beginLayout()
    width = 0.0
    while (line := layout.createLine()).isValid():
        line.setLineWidth(max(letters, min(room.width() - 2 * letters, LINE_IN_LETTERS * letters)))
        width = max(width, line.naturalTextWidth())
    layout.endLayout()
    return Block(layout, letters, max(1, int((room.height() / letters - 1.2) / LEADING)), width)


def _fitted(text: str, room: QSizeF, largest: float, smallest: float) -> Block:
    sizes = range(max(12, round(largest)), max(12, round(smallest)) - 1, -1)
    first = bisect_left(sizes, True, key=lambda letters: _wrapped(text, room, letters).pages == 1)
    return _wrapped(text, room, sizes[min(first, len(sizes) - 1)])


class HandoutSheet(QWidget):
    """It takes the map's clicks. A question or a bubble raises itself above it."""

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self._stage = stage
        self.picture = HandoutPicture(stage.battle_scene.pictures.fetch, partial(as_image, side=SIDE), self)
        self.picture.arrived.connect(self._arrange)
        self.handout: Handout | None = None
        self.block: Block | None = None
        self.page = 0
        self._image: QImage | None = None
        self._image_box = self._text_box = self._paper = QRectF()
        self.setAttribute(Qt.WidgetAttribute.WA_NoMousePropagation)
        self.setCursor(Qt.CursorShape.ArrowCursor)
        self.hide()
        stage.changed.connect(self._follow)
        stage.moved.connect(self._follow)
        self._follow()

    def _follow(self) -> None:
        known = self._stage.battle_scene.knowledge
        handout = known.handout if known else None
        if handout == self.handout and (handout is None or self.size() == self._stage.size()):
            return
        self.handout, self.page = handout, 0
        self.picture.want(handout.picture if handout else None)
        self.setAccessibleName((handout.text or self.tr("A picture")) if handout else "")
        self.setGeometry(self._stage.rect())
        self._arrange()
        self.setVisible(handout is not None)

    def _arrange(self) -> None:
        self.block, self._image, self._text_box = None, None, QRectF()
        self.update()
        if self.handout is None or self.picture.is_busy:
            return
        high, text, image = min(self.width(), self.height()), self.handout.text.strip(), self.picture.made
        gap = high / 22
        room = QRectF(self.rect()).adjusted(gap, gap, -gap, -gap)
        if not isinstance(image, QImage):
            text = text or self.tr("This picture cannot be read.")
            sheet = QSizeF(SHEET, 1).scaled(room.size(), Qt.AspectRatioMode.KeepAspectRatio)
            self.block = _fitted(text, sheet - QSizeF(gap, 2 * gap), high / LARGEST, high / CAPTION / 1.3)
            if self.block.pages > 1:
                # A long text takes a wider sheet before it takes smaller letters.
                self.block = _fitted(text, room.size(), high / CAPTION, high / SMALLEST)
            self._text_box = _centred(self.block.size, room)
            self._paper = _centred(sheet, room) | self._text_box
            return
        words, is_beside = QSizeF(0, 0), False
        if text:
            fit = partial(_fitted, text, largest=high / CAPTION, smallest=high / SMALLEST)
            self.block = fit(QSizeF(room.width(), room.height() * CAPTION_SHARE))
            if self.block.pages > 1:
                is_beside = room.width() > room.height()
                shares = (0.5, 1) if is_beside else (1, 0.5)
                self.block = fit(QSizeF(room.width() * shares[0], room.height() * shares[1]))
            words = self.block.size + QSizeF(gap / 2, gap / 2)
        taken = QSizeF(words.width(), 0) if is_beside else QSizeF(0, words.height())
        size = QSizeF(image.size()).scaled(room.size() - taken, Qt.AspectRatioMode.KeepAspectRatio)
        both = _centred(size + taken, room)
        self._image_box = QRectF(both.topLeft(), size)
        self._image = image.scaled(
            (size * self.devicePixelRatioF()).toSize(), mode=Qt.TransformationMode.SmoothTransformation
        )
        if self.block:
            self._text_box = _centred(self.block.size, both)
            self._text_box.moveRight(both.right()) if is_beside else self._text_box.moveBottom(both.bottom())
            self._paper = self._text_box

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), theme.translucent(theme.GROUND, 0.8))
            painter.setRenderHints(
                QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform
            )
            if self._image:
                painter.drawImage(self._image_box, self._image)
            if self.block:
                self._paint_text(painter, self.block, self._text_box)

    def _paint_text(self, painter: QPainter, block: Block, box: QRectF) -> None:
        letters, first = block.letters, self.page * block.lines
        paper = self._paper
        shading = QRadialGradient(paper.center(), math.hypot(paper.width(), paper.height()) / 2)
        shading.setStops([(0.55, QColor(theme.PAPER)), (1, QColor("#d9c7a0"))])
        painter.fillRect(paper.translated(letters / 5, letters / 4), theme.translucent("#000000", 0.45))
        painter.fillRect(paper, shading)
        painter.setPen(QColor(theme.INK))
        for index in range(first, min(first + block.lines, block.layout.lineCount())):
            corner = QPointF(letters, (0.65 + (index - first) * LEADING) * letters)
            block.layout.lineAt(index).draw(painter, box.topLeft() + corner)
        if block.pages > 1:
            words = self.tr("Page {page} of {pages}. Tap or click to turn it.")
            painter.setPen(QColor(theme.ACCENT))
            painter.setFont(theme.font(letters, 700))
            painter.drawText(
                QRectF(self.rect()).adjusted(0, 0, 0, -letters / 4),
                Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignBottom,
                words.format(page=self.page + 1, pages=block.pages),
            )

    def tap(self) -> None:
        self._stage.bubble.dismiss()
        self.page = (self.page + 1) % self.block.pages if self.block else 0
        self.update()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.tap()

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.accept()


def _centred(size: QSizeF, room: QRectF) -> QRectF:
    box = QRectF(QPointF(), size)
    box.moveCenter(room.center())
    return box
