"""What an empty battle says."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from battlemat import theme
from battlemat.stage.stage import Stage
from battlemat.widgets.plain import STRETCH, button, column, label


class Welcome(QWidget):
    def __init__(self, stage: Stage, choose_place: Callable[[], object]) -> None:
        super().__init__(stage)
        self._stage = stage
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.setStyleSheet("color: #6f6350")
        title = label(self.tr("An empty battle"))
        title.setFont(theme.font(26, 700))
        lines = [
            label(self.tr("Start from a ready place, such as a tavern, a forest or a dungeon.")),
            label(self.tr("Drag creatures here from the bestiary on the right.")),
            label(self.tr("Draw the place with the pen, or drop a picture or a Universal VTT map of it.")),
            label(self.tr("For exact moves, choose squares, hexes or a map to scale above.")),
        ]
        for line in lines:
            line.setFont(theme.font(16))
            line.setWordWrap(True)
        for line in (title, *lines):
            line.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.setLayout(column(STRETCH, title, 6, *lines, STRETCH, gap=8, margin=(20, 0)))
        # The map's child, since this widget and its children let the mouse through.
        self._button = button(self.tr("New place…"), choose_place, "primary")
        self._button.setParent(stage)
        self._button.hide()
        self._button.lower()
        self.lower()
        stage.viewport().lower()
        stage.changed.connect(self._follow)
        stage.moved.connect(self._follow)

    def _follow(self) -> None:
        known = self._stage.knowledge
        self.setGeometry(self._stage.rect())
        self.setVisible(known.is_empty)
        self._button.setVisible(known.is_empty)
        if known.is_empty:
            self._button.adjustSize()
            below = (self.height() + self.heightForWidth(self.width())) // 2 + 18
            self._button.move((self.width() - self._button.width()) // 2, below)
