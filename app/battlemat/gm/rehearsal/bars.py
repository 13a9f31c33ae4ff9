"""Each hero's and ally's chance to go down."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from battlemat import theme
from battlemat.gm.rehearsal.words import percent

ROW, FIGURES, THICKNESS = 19, 40, 7  # pixels


class Bars(QWidget):
    def __init__(self, name: str) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.rows: Sequence[tuple[str, float | None]] = ()

    def present(self, rows: Sequence[tuple[str, float | None]]) -> None:
        self.rows = rows
        self.setFixedHeight(ROW * len(rows))
        self.setAccessibleDescription(
            ", ".join(f"{name} {percent(share)}" for name, share in rows if share is not None)
        )
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        left, middle = self.width() * 0.42, Qt.AlignmentFlag.AlignVCenter
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for index, (name, share) in enumerate(self.rows):
                line = QRectF(0, index * ROW, self.width(), ROW)
                painter.setPen(QColor(theme.TEXT))
                painter.drawText(
                    line,
                    middle,
                    self.fontMetrics().elidedText(name, Qt.TextElideMode.ElideMiddle, int(left) - 6),
                )
                painter.drawText(
                    line, middle | Qt.AlignmentFlag.AlignRight, "" if share is None else percent(share)
                )
                painter.setPen(Qt.PenStyle.NoPen)
                for part, colour in ((1, theme.RAISED), (share, theme.BAD)):
                    if part:
                        length = max(THICKNESS, part * (self.width() - left - FIGURES))
                        painter.setBrush(QColor(colour))
                        bar = QRectF(left, line.center().y() - THICKNESS / 2, length, THICKNESS)
                        painter.drawRoundedRect(bar, THICKNESS / 2, THICKNESS / 2)
