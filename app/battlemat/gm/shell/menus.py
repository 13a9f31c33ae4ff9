"""Everything the GM can do, as one table: text, key, icon, work, and when it applies.

Edit and View are here, and the other menus in files of their own.
"""

from functools import partial

from PySide6.QtCore import QObject

from battlemat.gm.actions import Entry, Listing, Row
from battlemat.gm.creatures.menu import CreaturesMenu
from battlemat.gm.desk import Desk
from battlemat.gm.fight.menu import FightMenu
from battlemat.gm.files.menu import FileMenu
from battlemat.gm.history.menu import HistoryMenu
from battlemat.gm.map.menus import MapMenus
from battlemat.gm.shell import language_menu
from battlemat.gm.shell.language_menu import LanguageMenu
from battlemat.gm.table.menu import TableMenu
from battlemat.stage.key_pointer import KeyPointer

LONGEST_STEP_NAME = 60


class Menus(QObject):
    def __init__(self, desk: Desk, languages: LanguageMenu, key_pointer: KeyPointer) -> None:
        super().__init__(desk)
        self._desk, self._stage = desk, desk.stage
        self._languages, self._key_pointer = languages, key_pointer

    def table(self) -> dict[str, list[Entry]]:
        desk, maps = self._desk, MapMenus(self._desk, self._key_pointer)
        return {
            self.tr("&File"): FileMenu(desk).entries(),
            self.tr("&Edit"): self._edit(),
            self.tr("&Battle"): maps.battle(),
            self.tr("F&ight"): FightMenu(desk).entries(),
            self.tr("&Creatures"): CreaturesMenu(desk).entries(),
            self.tr("T&ools"): maps.tools(),
            self.tr("&View"): self._view(),
            self.tr("&Table"): TableMenu(desk).entries(),
            self.tr("&History"): HistoryMenu(desk).entries(),
        }

    def _travel(self, name: str, plain: str, named: str, keys: str) -> Row:
        step = partial(self._desk.history.step_name, name == "redo")

        def text() -> str:
            return named.format(step=what[:LONGEST_STEP_NAME]) if (what := step()) else plain

        return Row(
            name,
            text,
            partial(self._desk.history.travel, name == "redo"),
            keys,
            name,
            lambda: step() is not None,
        )

    def _edit(self) -> list[Entry]:
        stage, selection, clipboard = self._stage, self._desk.selection, self._desk.clipboard

        def anything() -> object:
            return stage.selection.creatures or stage.selection.things

        return [
            self._travel("undo", self.tr("Undo"), self.tr("Undo: {step}"), "Ctrl+Z"),
            self._travel("redo", self.tr("Redo"), self.tr("Redo: {step}"), "Ctrl+Shift+Z Ctrl+Y"),
            None,
            Row("cut", self.tr("Cut"), clipboard.cut, "Ctrl+X", enabled=anything),
            Row("copy", self.tr("Copy"), clipboard.copy, "Ctrl+C", enabled=anything),
            Row("paste", self.tr("Paste"), clipboard.paste, "Ctrl+V"),
            Row("duplicate", self.tr("Duplicate"), clipboard.duplicate, "Ctrl+D", enabled=anything),
            Row("delete", self.tr("Remove"), selection.delete, "Del Backspace", enabled=anything),
            Row(
                "keep",
                self.tr("Keep in the library"),
                lambda: self._desk.keeper.keep(self._desk.keeper.selected),
                enabled=lambda: (
                    stage.selection.creatures
                    or any(each.picture for each in stage.selection.objects.values())
                ),
            ),
            None,
            Row("select_all", self.tr("Select everyone"), selection.select_all, "Ctrl+A"),
            None,
            *self._desk.objects.edit_entries(),
        ]

    def _view(self) -> list[Entry]:
        stage, tab, view = self._stage, self._desk.tab_wanted.emit, self._desk.players_view
        return [
            Row("zoom_in", self.tr("Zoom in"), partial(stage.zoom_by, 1.3), "Ctrl++ Ctrl+="),
            Row("zoom_out", self.tr("Zoom out"), partial(stage.zoom_by, 1 / 1.3), "Ctrl+-"),
            Row("fit", self.tr("Fit the battle"), stage.fit, "Ctrl+0", "fit-to-screen-outline"),
            Row(
                "as_players",
                self.tr("See as the players do"),
                view.toggle,
                "Shift+V",
                "account-eye",
                checked=lambda: view.stage,
            ),
            Row(
                "wall_lines",
                self.tr("Walls over the picture"),
                self._desk.toggle_wall_lines,
                checked=lambda: stage.battle_scene.shows_wall_lines,
            ),
            None,
            Row("log", self.tr("Log"), partial(tab, "log"), "Ctrl+L"),
            Row("sheet", self.tr("Sheet"), partial(tab, "sheet"), "S"),
            Row("bestiary", self.tr("Search the bestiary"), partial(tab, "bestiary"), "Ctrl+F"),
            Row("tray", self.tr("Dice tray"), partial(tab, "tray"), "Shift+D"),
            None,
            Listing(language_menu.TITLE, self._languages.fill),
        ]
