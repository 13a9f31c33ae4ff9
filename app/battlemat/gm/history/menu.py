"""The menu about the timeline."""

import sys
from functools import partial

from PySide6.QtCore import QObject

from battlemat.gm.actions import Entry, Listing, Row, Submenu
from battlemat.gm.desk import Desk
from battlemat_core.timeline import Stride

STRIDES = ("round_back", "turn_back", "action_back", "action_on", "turn_on", "round_on")


class HistoryMenu(QObject):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._desk, self._past = desk, desk.looking_back

    def _stride(self, by: Stride, forward: bool, text: str, keys: str, icon: str) -> Row:
        name, past = f"{by}_{'on' if forward else 'back'}", self._past
        return Row(name, text, partial(past.stride, by, forward), keys, icon, lambda: past.timeline)

    def entries(self) -> list[Entry]:
        past = self._past
        return [
            Row(
                "timeline",
                self.tr("Timeline"),
                past.toggle,
                "F3" if sys.platform == "darwin" else "Ctrl+H F3",  # ⌘H hides the program
                "history",
                checked=lambda: past.timeline,
            ),
            Row("name_moment", self.tr("Name this moment…"), past.ask_name, "M"),
            Row(
                "begin_play",
                self.tr("Play begins here"),
                past.toggle_play_mark,
                "Shift+M",
                checked=lambda: past.has_mark("play"),
            ),
            Row(
                "strike_out",
                self.tr("Strike this moment out for the players"),
                past.toggle_struck,
                "Shift+S",
                enabled=lambda: past.can_strike,
                checked=lambda: past.has_mark("struck"),
            ),
            None,
            Submenu(
                self.tr("Step"),
                [
                    self._stride("action", False, self.tr("An action back"), "Left Up", "chevron-left"),
                    self._stride("action", True, self.tr("An action on"), "Right Down", "chevron-right"),
                    self._stride("turn", False, self.tr("A turn back"), "Shift+Left", "chevron-double-left"),
                    self._stride("turn", True, self.tr("A turn on"), "Shift+Right", "chevron-double-right"),
                    self._stride("round", False, self.tr("A round back"), "PgUp", "page-first"),
                    self._stride("round", True, self.tr("A round on"), "PgDown", "page-last"),
                ],
            ),
            Row(
                "replay",
                self.tr("For the players too"),
                past.toggle_on_table,
                "Ctrl+Shift+H",
                "",
                lambda: past.can_show,
                lambda: past.on_table,
            ),
            Row(
                "go_back",
                self.tr("Take the game to this moment"),
                past.go_back,
                enabled=lambda: past.can_go_back,
            ),
            Listing(self.tr("Go to a lost battle"), self._desk.history.list_lost_battles),
        ]
