"""Battle > Levels."""

from functools import partial

from PySide6.QtCore import QObject

from battlemat.gm.actions import Row, Submenu
from battlemat.gm.desk import Desk
from battlemat_core.commands.levels import AddLevel, RemoveLevel
from battlemat_core.model.level import FIRST_LEVEL


class LevelsMenu(QObject):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._desk = desk

    def entry(self) -> Submenu:
        stage, levels, do = self._desk.stage, self._desk.levels, self._desk.stage.commands.attempt

        def are_several() -> bool:
            return len(stage.knowledge.levels) > 1

        def step(name: str, text: str, by: int, key: str) -> Row:
            return Row(
                name, text, partial(levels.step, by), key, enabled=lambda: stage.knowledge.level_beyond(by)
            )

        rows = [
            step("level_up", self.tr("Go up a level"), 1, "PgUp"),
            step("level_down", self.tr("Go down a level"), -1, "PgDown"),
            None,
            Row("stairs_up", self.tr("Add stairs up…"), partial(levels.ask_for_stairs, 1)),
            Row("stairs_down", self.tr("Add stairs down…"), partial(levels.ask_for_stairs, -1)),
            Row("add_level_above", self.tr("Add a level above"), partial(do, AddLevel())),
            Row("add_level_below", self.tr("Add a level below"), partial(do, AddLevel(below=True))),
            None,
            Row("rename_level", self.tr("Rename this level…"), levels.rename, enabled=are_several),
            Row(
                "delete_level",
                self.tr("Delete this level"),
                partial(do, RemoveLevel()),
                enabled=lambda: stage.knowledge.level != FIRST_LEVEL,
            ),
            None,
            Row(
                "level_known",
                self.tr("Players know of it"),
                levels.toggle_known,
                enabled=are_several,
                checked=lambda: levels.is_known,
            ),
            Row(
                "show_level",
                self.tr("Show this level to the players"),
                levels.show_to_players,
                enabled=lambda: are_several() and levels.is_shown,
            ),
        ]
        return Submenu(self.tr("Levels"), rows)
