"""What the GM puts over the whole picture for a moment: the calibration pattern, or the phones' code."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from battlemat import theme

BAR_MM = 200


class Overlay(QWidget):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.density: float | None = None  # pixels to a millimetre, while the pattern is up
        self.code: QImage | None = None
        self.hide()

    def refresh(self) -> None:
        self.setGeometry(self.parentWidget().rect())
        self.setVisible(self.density is not None or self.code is not None)
        self.raise_()
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        box = QRectF(self.rect())
        with QPainter(self) as painter:
            painter.fillRect(box, QColor(theme.GROUND))
            painter.setFont(theme.font(min(box.width(), box.height()) / 30, 600))
            if self.density:
                self._paint_pattern(painter, box, self.density)
                words = self.tr("The bar should be 20 cm long, and the squares square.")
            elif self.code:
                side = 0.62 * min(box.width(), box.height())
                painter.drawImage(
                    QRectF(
                        box.center() - QPointF(side / 2, side / 2), box.center() + QPointF(side / 2, side / 2)
                    ),
                    self.code,
                )
                words = self.tr("Scan this with your phone, on the same Wi-Fi.")
            else:
                return
            painter.setPen(QColor(theme.TEXT))
            painter.drawText(
                box.adjusted(0, box.height() * 0.82, 0, 0),
                Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap,
                words,
            )

    def _paint_pattern(self, painter: QPainter, box: QRectF, density: float) -> None:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(QPen(QColor(theme.RAISED), 1))
        middle, step = box.center(), max(8, BAR_MM / 4 * density)
        for index in range(
            -int(max(box.width(), box.height()) / step), int(max(box.width(), box.height()) / step) + 1
        ):
            painter.drawLine(
                QPointF(middle.x() + index * step, 0), QPointF(middle.x() + index * step, box.height())
            )
            painter.drawLine(
                QPointF(0, middle.y() + index * step), QPointF(box.width(), middle.y() + index * step)
            )
        painter.setPen(QPen(QColor(theme.ACCENT), 6))
        painter.drawRect(box)
        for centimetre in range(BAR_MM // 10):
            piece = QRectF(
                middle.x() + (10 * centimetre - BAR_MM / 2) * density, middle.y() - 12, 10 * density, 24
            )
            painter.fillRect(piece, QColor(theme.ACCENT if centimetre % 2 else theme.TEXT))
