"""A page of the manual as Qt's rich text: its spacing, tables, links, anchors and pictures."""

import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import product
from typing import Any

from PIL import Image
from PySide6.QtCore import QObject, Qt, QUrl
from PySide6.QtGui import (
    QColor,
    QImage,
    QTextBlock,
    QTextBlockFormat,
    QTextCharFormat,
    QTextCursor,
    QTextDocument,
    QTextFormat,
    QTextFrameFormat,
    QTextTable,
)

from battlemat import theme
from battlemat.gm.help.pages import FOLDER, linked

LETTERS, MARGIN = 14, 22  # pixels
HEADINGS = {1: 26, 2: 19, 3: 16}


def _read_picture(name: str) -> QImage:
    """Through Pillow, since Qt may lack its WebP plugin."""
    with suppress(OSError), Image.open(FOLDER / name) as picture:
        data, (width, height) = picture.convert("RGBA").tobytes(), picture.size
        return QImage(data, width, height, QImage.Format.Format_RGBA8888).copy()
    return QImage()


class Page(QTextDocument):
    def __init__(self, name: str, parent: QObject, html: str = "") -> None:
        """Without `html`, it is read from the file of that name."""
        super().__init__(parent)
        self.name = name
        self.headings: dict[str, int] = {}  # the position of each, by its anchor
        self._pictures: dict[int, str] = {}  # the file at each position
        self._fitted: tuple[int, float] | None = None
        self.setUndoRedoEnabled(False)
        self.setDefaultFont(theme.font(LETTERS))
        self.setHtml(html) if html else self.setMarkdown((FOLDER / name).read_text(encoding="utf-8"))
        self.setDocumentMargin(MARGIN)
        self.setIndentWidth(26)
        for block in list(self._blocks()):
            self._style_block(block)
            self._style_letters(block)
        for each in self.rootFrame().childFrames():
            if isinstance(each, QTextTable):
                self._style_table(each, has_header=not html)

    def _blocks(self) -> Iterator[QTextBlock]:
        block = self.begin()
        while block.isValid():
            yield block
            block = block.next()

    def _span(self, start: int, length: int) -> QTextCursor:
        cursor = QTextCursor(self)
        cursor.setPosition(start)
        cursor.setPosition(start + length, QTextCursor.MoveMode.KeepAnchor)
        return cursor

    def _style_block(self, block: QTextBlock) -> None:
        cursor, shape = QTextCursor(block), block.blockFormat()
        is_code = shape.hasProperty(QTextFormat.Property.BlockCodeLanguage)
        gap = 0 if is_code or cursor.currentTable() else 3 if block.textList() else 9
        shape.setTopMargin(22 if shape.headingLevel() > 1 else gap)
        shape.setBottomMargin(gap)
        shape.setNonBreakableLines(False)
        shape.setLineHeight(3, QTextBlockFormat.LineHeightTypes.LineDistanceHeight.value)
        if is_code:
            shape.setBackground(QColor(theme.GROUND))
        cursor.setBlockFormat(shape)
        if shape.headingLevel():
            anchor = re.sub(r"[^\w -]", "", block.text().lower()).replace(" ", "-")
            self.headings.setdefault(anchor, block.position())

    def _style_letters(self, block: QTextBlock) -> None:
        level = block.blockFormat().headingLevel()
        spans: list[Any] = block.textFormats()  # PySide's stubs lack their fields
        for span in spans:
            start, letters = block.position() + span.start, QTextCharFormat(span.format)
            if letters.isImageFormat():
                if picture := linked(self.name, letters.toImageFormat().name()):
                    self._pictures[start] = picture
                continue
            if level or letters.fontFixedPitch():
                letters.clearProperty(QTextFormat.Property.FontSizeAdjustment)
                letters.clearProperty(QTextFormat.Property.FontPointSize)
                letters.setProperty(QTextFormat.Property.FontPixelSize, HEADINGS.get(level, LETTERS - 1))
            elif not letters.isAnchor():
                continue
            if letters.isAnchor():
                letters.setForeground(QColor(theme.ACCENT))
                if self.target(QUrl(letters.anchorHref())) is None:
                    letters = QTextCharFormat()
            self._span(start, span.length).setCharFormat(letters)

    def _style_table(self, table: QTextTable, has_header: bool) -> None:
        shape = table.format()
        shape.setBorder(0)
        shape.setBorderCollapse(True)
        shape.setCellSpacing(0)
        shape.setCellPadding(5)
        shape.setTopMargin(6)
        shape.setBottomMargin(8)
        table.setFormat(shape)
        for line, place in product(range(table.rows()), range(table.columns())):
            cell = table.cellAt(line, place)
            fill = cell.format().toTableCellFormat()
            fill.setBottomBorder(1)
            fill.setBottomBorderBrush(QColor(theme.RAISED))
            fill.setBottomBorderStyle(QTextFrameFormat.BorderStyle.BorderStyle_Solid)
            if has_header and not line:
                fill.setBackground(QColor(theme.CONTROL))
            cell.setFormat(fill)

    def target(self, link: QUrl) -> str | None:
        """The page that a link opens. One that leads out of the manual opens nothing."""
        if not link.isRelative() or link.host():
            return None
        if not link.path():
            return self.name
        return linked(self.name, link.path()) if link.path().endswith(".md") else None

    def fit_pictures(self, width: int, ratio: float) -> None:
        """To a view so wide. They are reduced here, since Qt would only drop pixels."""
        if self._fitted == (width, ratio):
            return
        self._fitted = width, ratio
        for position, name in self._pictures.items():
            if (picture := _read_picture(name)).isNull():
                continue
            wide = min(picture.width(), max(100, width - 2 * MARGIN - 4))
            picture = picture.scaledToWidth(round(wide * ratio), Qt.TransformationMode.SmoothTransformation)
            cursor = self._span(position, 1)
            shape = cursor.charFormat().toImageFormat()
            self.addResource(QTextDocument.ResourceType.ImageResource, QUrl(shape.name()), picture)
            shape.setWidth(wide)
            shape.setHeight(picture.height() / ratio)
            cursor.setCharFormat(shape)
        if self._pictures:
            # Or Qt, caught halfway through the page, leaves some paragraphs without a height.
            self.markContentsDirty(0, self.characterCount())

    def places_of(self, words: str) -> list[QTextCursor]:
        """Whatever the case, and with ё for е."""
        pattern = re.sub("[её]", "[её]", r"\s+".join(map(re.escape, words.lower().split())))
        found = re.finditer(pattern, self.toPlainText(), re.IGNORECASE) if pattern else ()
        return [self._span(each.start(), len(each[0])) for each in found]
