"""The choice of the program's language."""

from functools import partial

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QMenu

from battlemat import settings
from battlemat.gm.projection import Projection
from battlemat.tools.stage import CORNER, Stage
from battlemat.widgets.bubble import Offer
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
        if self._projection.is_on or self._projection.has_phones:
            words = self.tr("Changing the language now switches the projector and the phones off.")
            offers = [
                Offer(self.tr("At the next start"), lambda: None),
                Offer(self.tr("Now"), self.changed.emit),
            ]
            self._stage.say(words, offers, CORNER)
        else:
            self.changed.emit()
