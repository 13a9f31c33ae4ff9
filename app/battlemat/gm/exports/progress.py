"""A progress bar for an export, which must be painted on the window's own thread."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QProgressDialog, QWidget

from battlemat.export.choices import Progress


class _CalledOff(Exception):
    pass


class ExportProgress(QProgressDialog):
    """Modal to the GM's window only: the campaign cannot be closed mid-export, but players can play on."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(self.tr("Export"))
        self.setLabelText(self.tr("Exporting…"))
        self.setCancelButtonText(self.tr("Cancel"))
        self.setWindowModality(Qt.WindowModality.WindowModal)
        self.setAutoReset(False)

    def report(self, done: int, total: int) -> None:
        self.setMaximum(total)
        self.setValue(done)
        QApplication.processEvents()
        if self.wasCanceled() or not self.isVisible():
            raise _CalledOff


@contextmanager
def watched(parent: QWidget) -> Iterator[Progress]:
    """Show a progress dialog. Its Cancel button ends the `with` block early, without an error."""
    dialog = ExportProgress(parent)
    dialog.show()
    try:
        with suppress(_CalledOff):
            yield dialog.report
    finally:
        dialog.hide()
        dialog.deleteLater()
