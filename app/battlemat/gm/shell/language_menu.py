"""The choice of the program's language."""

from collections.abc import Iterable
from functools import partial

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtWidgets import QLineEdit, QMenu, QMessageBox

from battlemat import settings
from battlemat.gm.table.projection import Projection
from battlemat.stage.stage import Stage
from battlemat.widgets.plain import menu_item

# In every language at once, for whoever cannot read the one that is on.
TITLE = "Language · Язык"


class LanguageMenu(QObject):
    changed = Signal()  # the window is to be built again

    def __init__(self, stage: Stage, projection: Projection) -> None:
        super().__init__(stage)
        self._stage, self._projection = stage, projection

    def fill(self, menu: QMenu) -> None:
        names: dict[str | None, str] = {None: self.tr("As the system")}
        for code, name in (names | settings.LANGUAGES).items():
            menu_item(menu, name, partial(self._choose, code), code == settings.chosen_language())

    def _choose(self, code: str | None) -> None:
        settings.choose_language(code)
        if settings.language() == self._stage.wording.language:
            return
        window = self._stage.window()
        boxes: Iterable[QLineEdit] = window.findChildren(QLineEdit)
        has_draft = any(each.isModified() and each.window() is not window for each in boxes)
        if not (self._projection.is_on or self._projection.has_phones or has_draft):
            self.changed.emit()
            return
        # A bubble could lie hidden under the very dialog that it is about.
        words = self.tr(
            "Changing the language now closes all dialogs, and switches the projector and phones off."
        )
        box = QMessageBox(QMessageBox.Icon.NoIcon, TITLE, words, parent=window)
        box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        box.setDefaultButton(box.addButton(self.tr("At the next start"), QMessageBox.ButtonRole.RejectRole))
        box.addButton(self.tr("Now"), QMessageBox.ButtonRole.AcceptRole).clicked.connect(self.changed)
        box.open()
