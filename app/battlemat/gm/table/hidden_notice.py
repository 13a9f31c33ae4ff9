"""What stands in for the GM's window while that has no display of its own."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QCloseEvent
from PySide6.QtWidgets import QWidget

from battlemat.widgets.plain import STRETCH, button, column, label, row


class HiddenNotice(QWidget):
    show_wanted = Signal()
    quit_wanted = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.setWindowTitle("Battlemat")
        self.setWindowFlag(Qt.WindowType.WindowStaysOnTopHint)  # as the players' view is
        words = self.tr(
            "The GM's window is hidden, because the players may be looking at this display and that window "
            "shows every secret. It comes back when the GM's own display does."
        )
        buttons = row(
            STRETCH,
            button(self.tr("Quit"), self.close),
            button(self.tr("Show my window here"), self.show_wanted.emit),
        )
        self.setLayout(column(label(words, wrap=True), buttons, gap=14, margin=(18, 16)))
        self.setFixedSize(440, self.heightForWidth(440))
        # No button has the focus, so a key that was meant for the GM's window presses none.
        self.setFocus()

    def closeEvent(self, event: QCloseEvent) -> None:
        self.quit_wanted.emit()
