"""The reminder, in a corner of the GM's map, that a handout is up."""

from collections.abc import Callable

from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QFrame

from battlemat.stage.stage import Stage
from battlemat.widgets.plain import button, label, row, styled


class HandoutNotice(QFrame):
    def __init__(self, stage: Stage, put_away: Callable[[], object]) -> None:
        super().__init__(stage)
        styled(self, "float")
        self.setAttribute(Qt.WidgetAttribute.WA_NoMousePropagation)
        self.setCursor(Qt.CursorShape.ArrowCursor)
        self._stage, self.text = stage, label()
        self.setLayout(
            row(self.text, button(self.tr("Put away"), put_away, "primary"), gap=10, margin=(10, 6))
        )
        stage.moved.connect(self._place)

    def present(self, is_up: bool, is_seen: bool) -> None:
        self.text.setText(
            self.tr("The players see a handout")
            if is_seen
            else self.tr("A handout is up, but not on their screens")
        )
        if is_up and self.isHidden():
            self.raise_()
        self.setVisible(is_up)
        self._place()

    def _place(self) -> None:
        self.adjustSize()
        self.move(self._stage.rect().bottomRight() - self.rect().bottomRight() - QPoint(10, 10))
