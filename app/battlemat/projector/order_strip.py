"""The round and the turn order, to be read from across the table."""

from PySide6.QtCore import QPoint, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QFontMetricsF, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from battlemat import theme
from battlemat.canvas.pictures import Pictures
from battlemat.widgets.lineup import chip_of
from battlemat.wording import Wording
from battlemat_core.knowledge.battle import Knowledge

SMALLEST = 0.72  # of the full size, to fit more names


class OrderStrip(QWidget):
    tapped = Signal(str, QPoint)

    def __init__(self, pictures: Pictures, wording: Wording) -> None:
        super().__init__()
        self._pictures, self._wording = pictures, wording
        self._known: Knowledge | None = None
        self._looks_back = False
        self._boxes: list[tuple[QRectF, str]] = []
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setAccessibleName(self.tr("Turn order"))

    def present(self, knowledge: Knowledge | None, looks_back: bool) -> None:
        if not (knowledge and knowledge.has_lineup_of(self._known) and looks_back == self._looks_back):
            self.update()
        self._known, self._looks_back = knowledge, looks_back

    def tap(self, position: QPointF) -> None:
        for box, id in self._boxes:
            if self._known and id in self._known.figures and box.left() <= position.x() <= box.right():
                self.tapped.emit(id, QPoint(round(box.left()), -12))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.tap(event.position())

    def paintEvent(self, event: QPaintEvent) -> None:
        known, terms = self._known, self._wording.terms
        self._boxes = []
        if known is None or not (known.fight or self._looks_back or len(known.levels) > 1):
            return
        letters = self.height() * 0.36
        parts = [self.tr("Replay")] if self._looks_back else []
        font = theme.font(letters, 700)
        parts += [terms.round(known.fight.round)] if known.fight else []
        if level := self._wording.places.level_shown(known):
            parts.append(QFontMetricsF(font).elidedText(level, Qt.TextElideMode.ElideRight, self.width() / 4))
        title = " · ".join(parts)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setFont(font)
            painter.setPen(QColor(theme.ACCENT if self._looks_back else theme.MUTED))
            painter.drawText(self.rect(), Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextSingleLine, title)
            self._paint_order(painter, known, QFontMetricsF(font).horizontalAdvance(title) + letters, letters)

    def _paint_order(self, painter: QPainter, known: Knowledge, x: float, letters: float) -> None:
        chips = [chip_of(row, known, self._wording) for row in known.lineup()]
        needed = sum(chip.width(letters) + 0.3 * letters for chip in chips[:100])
        share = (self.width() - x - letters) / (needed * 1.03 + 1)
        if share < SMALLEST:
            # Not everyone fits, so the line starts with whoever acts now, and leaves out the fallen.
            now = next((index for index, chip in enumerate(chips) if chip.active), 0)
            chips = [chip for chip in chips[now:] + chips[:now] if chip.active or not chip.down]
        letters *= max(SMALLEST, min(1, share))
        for index, chip in enumerate(chips):
            box = QRectF(x, (self.height() - 1.9 * letters) / 2, chip.width(letters), 1.9 * letters)
            if share < SMALLEST and box.right() > self.width() - 2.5 * letters:
                painter.drawText(box, Qt.AlignmentFlag.AlignVCenter, f"+{len(chips) - index}")
                return
            chip.paint(painter, box, letters, self._pictures.portrait(chip.face, 2 * letters))
            self._boxes.append((box, chip.face.id))
            x = box.right() + 0.3 * letters
