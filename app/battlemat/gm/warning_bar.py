"""The warning that stays above the map for as long as the campaign's file is in trouble."""

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QFrame

from battlemat import theme
from battlemat.widgets.plain import button, label, row


class WarningBar(QFrame):
    def __init__(self, way_out: QAction) -> None:
        super().__init__()
        self.setObjectName("warning")
        self.setStyleSheet(f"#warning {{ background: {theme.BAD} }} QLabel {{ color: {theme.GROUND} }}")
        self.text = label(wrap=True)
        self.text.setFont(theme.font(13, 700))
        self.setLayout(layout := row(self.text, button(way_out.text(), way_out.trigger), margin=(12, 6)))
        layout.setStretchFactor(self.text, 1)
        self.hide()

    def warn(self, text: str) -> None:
        self.text.setText(text)
        self.show()
