"""The Help menu. Its windows are imported and built when first asked for."""

import sys
from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QMainWindow

from battlemat.gm.actions import Entry, Row

if TYPE_CHECKING:
    from battlemat.gm.help.action_search import ActionSearch
    from battlemat.gm.help.manual import Manual


class HelpMenu(QObject):
    def __init__(self, window: QMainWindow, language: str) -> None:
        super().__init__(window)
        self._window, self._language = window, language

    def entries(self) -> list[Entry]:
        find = "F12" if sys.platform == "darwin" else "Ctrl+Space F12"  # ⌘Space is the system's search
        return [
            Row("manual", self.tr("Manual"), lambda: self.manual.bring_up(), "F1"),
            Row("keys", self.tr("Keys"), lambda: self.manual.bring_up(at_keys=True), "Shift+F1"),
            Row("find_action", self.tr("Find an action…"), lambda: self.search.open(), find, "magnify"),
        ]

    @cached_property
    def manual(self) -> "Manual":
        from battlemat.gm.help.manual import Manual

        return Manual(self._window, self._language)

    @cached_property
    def search(self) -> "ActionSearch":
        from battlemat.gm.help.action_search import ActionSearch

        return ActionSearch(self._window)
