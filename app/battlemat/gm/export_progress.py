"""A progress bar for an export, which must be painted on the window's own thread."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QDialog, QProgressBar, QWidget

from battlemat.export.choices import Progress
from battlemat.widgets.plain import button, column, label, row


class _CalledOff(Exception):
    pass


class ProgressDialog(QDialog):
    """It holds the GM's window, so that no campaign is closed under the export. The table plays on."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(self.tr("Export"))
        self.setWindowModality(Qt.WindowModality.WindowModal)
        self._bar = QProgressBar()
        self._bar.setTextVisible(False)
        self._bar.setFixedSize(260, 8)
        line = row(self._bar, button(self.tr("Cancel"), self.reject), gap=12)
        self.setLayout(column(label(self.tr("Exporting…")), line, margin=(14, 12)))

    def report(self, done: int, total: int) -> None:
        self._bar.setMaximum(total)
        self._bar.setValue(done)
        QApplication.processEvents()
        if not self.isVisible():
            raise _CalledOff


@contextmanager
def watched(parent: QWidget) -> Iterator[Progress]:
    """Cancel leaves the block."""
    dialog = ProgressDialog(parent)
    dialog.show()
    try:
        with suppress(_CalledOff):
            yield dialog.report
    finally:
        dialog.hide()
        dialog.deleteLater()
