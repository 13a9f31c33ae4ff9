"""A picture that fits itself to its widget."""

from collections.abc import Sequence

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from battlemat import theme
from battlemat.canvas.pictures import Pictures
from battlemat.export.choices import Framing
from battlemat.export.snapshot import Stack, image_of
from battlemat.wording import Wording
from battlemat_core.knowledge.battle import Knowledge

PREVIEW_PIXELS = 1400


class Preview(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.image = QImage()
        self.setMinimumSize(320, 240)
        self.setAccessibleName(self.tr("Preview"))

    def present(self, image: QImage) -> None:
        self.image = image
        self.update()

    def show_battle(
        self, levels: Sequence[Knowledge], pictures: Pictures, wording: Wording, framing: Framing
    ) -> None:
        """As a snapshot would, but no larger than a preview needs."""
        whole = Stack(levels, pictures, wording, framing)
        zoom = whole.zoom * min(1, PREVIEW_PIXELS / max(whole.size.width(), whole.size.height()))
        self.present(image_of(Stack(levels, pictures, wording, framing._replace(resolution=zoom))))

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), QColor(theme.CONTROL))
            if not self.image.isNull():
                ratio, room = self.devicePixelRatioF(), self.rect().adjusted(8, 8, -8, -8)
                small = self.image.scaled(
                    room.size() * ratio,
                    Qt.AspectRatioMode.KeepAspectRatio,
                    Qt.TransformationMode.SmoothTransformation,
                )
                box = QRect(room.topLeft(), small.size() * (1 / ratio))
                box.moveCenter(room.center())
                painter.drawImage(box, small)
