"""The part of a sheet where its portrait is moved, zoomed, or made to stand free."""

from PIL import Image
from PySide6.QtCore import QPointF, QRectF, QSignalBlocker, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QImage,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPainterPath,
    QPaintEvent,
    QPen,
    QWheelEvent,
)
from PySide6.QtWidgets import QCheckBox, QSlider, QWidget

from battlemat import theme
from battlemat.canvas.pictures import Artwork
from battlemat.gm.creatures.sheet_holders import Holder
from battlemat.widgets.plain import STRETCH, button, column, label, row, when
from battlemat_core.importers.portraits import face_crop, within
from battlemat_core.model.creature import Crop, Sheet

PAD = 128  # pixels
KEY_STEP = 0.1  # of the crop's side
ARROWS = {Qt.Key.Key_Left: (-1, 0), Qt.Key.Key_Right: (1, 0), Qt.Key.Key_Up: (0, -1), Qt.Key.Key_Down: (0, 1)}
CLOSEST = 10  # per cent of the picture's shorter side


class CropPad(QWidget):
    """The whole picture, with a circle round the part that is shown."""

    moved = Signal()  # once, as a drag ends

    def __init__(self) -> None:
        super().__init__()
        self.setFixedSize(PAD, PAD)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.SizeAllCursor)
        self.setAccessibleName(self.tr("The part of the portrait that is shown"))
        self.setToolTip(self.tr("Drag the circle to the face."))
        self.crop = Crop((0.5, 0.5))
        self._image, self._size = QImage(), (1, 1)
        self._grip: QPointF | None = None  # from the pointer to the circle's middle

    def show_picture(self, whole: Image.Image) -> None:
        self._image, self._size = Artwork(whole).at_least(2 * PAD), whole.size

    def set_crop(self, crop: Crop) -> None:
        self.crop = within(crop, self._size)
        self.update()

    def _picture(self) -> QRectF:
        width, height = (PAD * side / max(self._size) for side in self._size)
        return QRectF((PAD - width) / 2, (PAD - height) / 2, width, height)

    def _circle(self) -> tuple[QPointF, float]:
        box, (x, y) = self._picture(), self.crop.middle
        radius = self.crop.side * min(box.width(), box.height()) / 2
        return box.topLeft() + QPointF(x * box.width(), y * box.height()), radius

    def _move_to(self, at: QPointF) -> None:
        box = self._picture()
        middle = (at.x() - box.left()) / box.width(), (at.y() - box.top()) / box.height()
        self.set_crop(Crop(middle, self.crop.side))

    def paintEvent(self, event: QPaintEvent) -> None:
        (middle, radius), outside = self._circle(), QPainterPath()
        outside.addRect(self._picture())
        outside.addEllipse(middle, radius, radius)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform, max(self._size) > PAD)
            painter.drawImage(self._picture(), self._image)
            if self.isEnabled():
                painter.fillPath(outside, theme.translucent(theme.GROUND, 0.6))
                painter.setPen(QPen(QColor(theme.ACCENT if self.hasFocus() else theme.TEXT), 1.5))
                painter.drawEllipse(middle, radius - 1, radius - 1)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            middle, radius = self._circle()
            away = middle - event.position()
            self._grip = away if QPointF.dotProduct(away, away) <= radius**2 else QPointF()
            self.mouseMoveEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._grip is not None:
            self._move_to(event.position() + self._grip)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if self._grip is not None:
            self._grip = None
            self.moved.emit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if way := ARROWS.get(Qt.Key(event.key())):
            middle, radius = self._circle()
            self._move_to(middle + QPointF(*way) * 2 * radius * KEY_STEP)
            self.moved.emit()
        else:
            super().keyPressEvent(event)


class _Zoom(QSlider):
    def wheelEvent(self, event: QWheelEvent) -> None:
        """The wheel scrolls the sheet, and changes nothing on the way."""
        event.ignore()


class ArtBox(QWidget):
    def __init__(self, holder: Holder) -> None:
        super().__init__()
        self._holder = holder
        self._picture: str | None = None
        self._estimate = self._shown = Crop((0.5, 0.5))
        self.pad, self.zoom = CropPad(), _Zoom(Qt.Orientation.Horizontal)
        self.pad.moved.connect(self._keep)
        self.zoom.setAccessibleName(self.tr("Zoom"))
        self.zoom.setRange(0, 100 - CLOSEST)
        self.zoom.setSingleStep(5)
        self.zoom.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.zoom.valueChanged.connect(self._zoom_to)
        self.zoom.sliderReleased.connect(self._keep)
        self.stands_free = QCheckBox(self.tr("Stands free"))
        self.stands_free.setToolTip(self.tr("Drawn whole and without a disc, as art from above is"))
        self.stands_free.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        when(self.stands_free.clicked, lambda: self._edit(stands_free=self.stands_free.isChecked()))
        self.reset = button(self.tr("Find the face"), lambda: self._edit(crop=None))
        controls = column(self.stands_free, label(self.tr("Zoom"), "muted"), self.zoom, self.reset, STRETCH)
        self.setLayout(column(label(self.tr("Portrait").upper(), "heading"), row(self.pad, controls, gap=10)))

    def tab_stops(self) -> list[QWidget]:
        return [self.pad, self.stands_free, self.zoom, self.reset]

    def _zoom_to(self, value: int) -> None:
        self.pad.set_crop(Crop(self.pad.crop.middle, 1 - value / 100))
        if not self.zoom.isSliderDown():
            self._keep()

    def _keep(self) -> None:
        if self.pad.crop != self._shown:
            self._edit(crop=self.pad.crop)

    def _edit(self, **changes: object) -> None:
        self._holder.edit(**changes)
        if sheet := self._holder.sheet:
            self._show(sheet)

    def present(self, sheet: Sheet) -> None:
        if sheet.portrait != self._picture:
            whole = (
                self._holder.stage.battle_scene.pictures.original(sheet.portrait) if sheet.portrait else None
            )
            self._picture = sheet.portrait if whole else None
            if whole:
                self._estimate = face_crop(whole)
                self.pad.show_picture(whole)
        self.setVisible(self._picture is not None)
        if self._picture:
            self._show(sheet)

    def _show(self, sheet: Sheet) -> None:
        self.pad.set_crop(sheet.crop or self._estimate)
        self._shown = self.pad.crop
        with QSignalBlocker(self.zoom):
            self.zoom.setValue(round(100 - 100 * self._shown.side))
        self.stands_free.setChecked(sheet.stands_free)
        for each in (self.pad, self.zoom):
            each.setEnabled(not sheet.stands_free)
        self.reset.setEnabled(sheet.crop is not None and not sheet.stands_free)
