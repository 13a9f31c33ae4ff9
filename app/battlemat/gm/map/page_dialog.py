"""Choosing pages of a PDF by their pictures."""

from functools import partial

from PIL import Image
from PySide6.QtCore import QSize, Signal
from PySide6.QtGui import QColor, QHideEvent, QIcon, QImage, QPixmap, QShowEvent
from PySide6.QtWidgets import QDialog, QListWidget, QListWidgetItem, QWidget

from battlemat.widgets.job import Job
from battlemat.widgets.plain import STRETCH, button, column, label, row, size_dialog, when
from battlemat_core.importers.pdf import draw_page
from battlemat_core.model.level import MAX_LEVELS

SIDE = 180  # pixels of a page's picture


class PageDialog(QDialog):
    chosen = Signal(list, bool)  # the pages' numbers, and whether they are floors

    def __init__(self, parent: QWidget, data: bytes, count: int) -> None:
        super().__init__(parent)
        self.setWindowTitle(self.tr("Pages of the PDF"))
        self._data, self._undrawn = data, set(range(count))
        self.job: Job | None = None
        self.pages = pages = QListWidget()
        pages.setAccessibleName(self.windowTitle())
        pages.setViewMode(QListWidget.ViewMode.IconMode)
        pages.setMovement(QListWidget.Movement.Static)
        pages.setResizeMode(QListWidget.ResizeMode.Adjust)
        pages.setSelectionMode(QListWidget.SelectionMode.ExtendedSelection)
        pages.setIconSize(QSize(SIDE, SIDE))
        pages.setSpacing(4)
        blank = QPixmap(SIDE, SIDE)
        blank.fill(QColor(128, 128, 128, 40))
        for index in range(count):
            QListWidgetItem(QIcon(blank), str(index + 1), pages).setSizeHint(QSize(SIDE + 16, SIDE + 36))
        self._take = button("", partial(self._choose, False), "primary")
        self._floors = button(self.tr("Make them the floors of one building"), partial(self._choose, True))
        hint = label(self.tr("Double-click a page, or choose several with Ctrl or Shift."), "muted")
        buttons = row(button(self.tr("Choose all"), pages.selectAll), STRETCH, self._floors, self._take)
        self.setLayout(column(hint, pages, buttons, gap=10, margin=(14, 12)))
        pages.itemSelectionChanged.connect(self._follow)
        when(pages.itemActivated, partial(self._choose, False))
        pages.setCurrentRow(0)
        size_dialog(self, 880, 600)

    def _follow(self) -> None:
        count = len(self.pages.selectedItems())
        self._take.setText(self.tr("Make each a new battle") if count > 1 else self.tr("Bring it in"))
        self._take.setEnabled(count > 0)
        self._floors.setEnabled(1 < count <= MAX_LEVELS)

    def _choose(self, as_floors: bool) -> None:
        numbers = sorted(index.row() + 1 for index in self.pages.selectedIndexes())
        if numbers and self.isVisible():
            self.accept()
            self.chosen.emit(numbers, as_floors)

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self._draw_next()

    def hideEvent(self, event: QHideEvent) -> None:
        if self.job:
            self.job.call_off()
        self.job = None

    def _draw_next(self) -> None:
        """Those in view come first."""
        if self.job or not self._undrawn:
            return
        pages, data = self.pages, self._data
        index = min(
            self._undrawn, key=lambda each: (pages.visualItemRect(pages.item(each)).bottom() < 0, each)
        )
        self.job = Job(lambda progress: draw_page(data, index + 1, SIDE))
        self.job.done.connect(partial(self._drawn, index))
        self.job.start()

    def _drawn(self, index: int, page: object) -> None:
        if isinstance(page, Image.Image):
            image = QImage(page.tobytes(), *page.size, 3 * page.width, QImage.Format.Format_RGB888).copy()
            self.pages.item(index).setIcon(QIcon(QPixmap.fromImage(image)))
        self._undrawn.discard(index)
        self.job = None
        self._draw_next()
