"""A creature's temper, which is how the program plays it: on its sheet, and in its menu."""

from functools import partial

from msgspec.structs import replace
from PySide6.QtCore import QObject
from PySide6.QtWidgets import QMenu

from battlemat.gm.creatures.selection import SelectionCommands
from battlemat.widgets.plain import menu_item, tooltip
from battlemat_core.commands.sheets import EditCreature
from battlemat_core.model.creature import Temper


class Tempers(QObject):
    def title(self) -> str:
        return self.tr("Temper")

    def names(self) -> dict[Temper, str]:
        return {"bold": self.tr("Bold"), "cautious": self.tr("Cautious"), "flees": self.tr("Flees when hurt")}

    def _meanings(self) -> dict[Temper, str]:
        return {
            "bold": self.tr("Bold: presses on."),
            "cautious": self.tr(
                "Cautious: hastens less, keeps further back, heals sooner and gives first aid."
            ),
            "flees": self.tr("Flees when hurt: runs at half health."),
        }

    def tooltip(self) -> str:
        return tooltip("\n".join([self.tr("How the program plays it."), *self._meanings().values()]))

    def add_to(self, parent: QMenu, selection: SelectionCommands) -> None:
        menu, theirs = (
            parent.addMenu(self.title()),
            {each.sheet.temper for each in selection.figures if each.sheet},
        )
        menu.setToolTipsVisible(True)
        for temper, name in self.names().items():
            menu_item(menu, name, partial(self._set, selection, temper), theirs == {temper}).setToolTip(
                tooltip(self._meanings()[temper])
            )

    @staticmethod
    def _set(selection: SelectionCommands, temper: Temper) -> None:
        selection.do(
            EditCreature(each.id, sheet=replace(each.sheet, temper=temper))
            for each in selection.figures
            if each.sheet and each.sheet.temper != temper
        )
