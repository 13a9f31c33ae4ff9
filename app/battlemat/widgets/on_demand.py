"""Panels that are built when first wanted. All of them at once would be a sixth of the start."""

from collections.abc import Callable
from functools import cached_property
from typing import Generic, TypeVar

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from battlemat.widgets.plain import column

Panel = TypeVar("Panel", bound=QWidget)


class OnDemand(QWidget, Generic[Panel]):
    """Holds a panel's place in a layout."""

    def __init__(self, build: Callable[[], Panel]) -> None:
        super().__init__()
        self._build = build

    @cached_property
    def panel(self) -> Panel:
        self.setLayout(column(panel := self._build()))
        return panel

    def setVisible(self, visible: bool) -> None:
        if visible:
            self.panel.show()
        super().setVisible(visible)


def tab_after(before: QWidget, panel: QWidget) -> None:
    """Qt puts what is built last at the end of the window's Tab order."""
    each: QWidget
    for each in panel.findChildren(QWidget):
        if each.focusPolicy() & Qt.FocusPolicy.TabFocus and each.window() is before.window():
            QWidget.setTabOrder(before, each)
            before = each
