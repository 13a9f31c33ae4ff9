"""The menu about what the players see and may do."""

from functools import partial
from typing import get_args

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QMenu

from battlemat.gm.actions import Entry, Listing, Row, Submenu
from battlemat.gm.desk import Desk
from battlemat.gm.fight.dice_tray import toggle_own_dice
from battlemat.widgets.plain import menu_item
from battlemat_core.commands.battles import SetMiniatures
from battlemat_core.model.creature import Side


class TableMenu(QObject):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._desk, self._stage = desk, desk.stage

    def entries(self) -> list[Entry]:
        desk, table, stage = self._desk, self._desk.projection, self._stage

        def switch(name: str, text: str, key: str) -> Row:
            return Row(
                name,
                text,
                partial(table.toggle_table, name),
                key,
                "",
                lambda: table.is_on or table.has_phones or getattr(desk.game.screens.state, name),
                lambda: getattr(desk.game.screens.state, name),
            )

        def is_on() -> bool:
            return table.is_on

        return [
            Row("projector", self.tr("Projector"), table.toggle, "F5", "projector", checked=is_on),
            Row("phones", self.tr("Phones…"), desk.open_phones, "Ctrl+P", "cellphone"),
            Row("one_screen", self.tr("One screen for everybody"), desk.one_screen.ask_to_enter, "F4"),
            Row(
                "show",
                self.tr("Show this battle"),
                table.show_current,
                "F6",
                "eye",
                lambda: not table.shows_current,
            ),
            Row("handouts", self.tr("Handouts"), desk.handouts.toggle_panel, "Shift+K"),
            Row(
                "put_away",
                self.tr("Put the handout away"),
                desk.handouts.put_away,
                "Ctrl+Shift+K",
                enabled=lambda: desk.handouts.is_up,
            ),
            None,
            switch("blank", self.tr("Blank the table's screens"), "F8"),
            switch("frozen", self.tr("Freeze what they show"), "F9"),
            switch("locked", self.tr("Lock the table: players only look"), "Ctrl+K"),
            None,
            Submenu(
                self.tr("The projector's view"),
                [
                    Row(
                        "send_view",
                        self.tr("Send my view to the projector"),
                        table.send_view,
                        "F7",
                        enabled=lambda: table.can_steer,
                    ),
                    Row(
                        "fit_projector",
                        self.tr("Fit the battle on the projector"),
                        table.fit,
                        "Shift+F7",
                        enabled=lambda: table.can_steer,
                    ),
                    Row(
                        "follow",
                        self.tr("Follow whoever has the turn"),
                        table.toggle_following,
                        "",
                        "",
                        is_on,
                        lambda: table.window and table.window.view.follows_turn,
                    ),
                    Row(
                        "lock_view",
                        self.tr("Lock the projector's view"),
                        table.toggle_view_lock,
                        "Ctrl+F7",
                        "",
                        is_on,
                        lambda: table.window and table.window.view.is_locked,
                    ),
                    None,
                    Row(
                        "full_screen",
                        self.tr("Projector in full screen or a window"),
                        table.monitors.toggle_full_screen,
                        "F11 Ctrl+Shift+F",
                        enabled=is_on,
                    ),
                    Row(
                        "next_display",
                        self.tr("Projector to the next display"),
                        table.monitors.next_display,
                        "Shift+F11 Ctrl+Shift+D",  # macOS keeps F11 for itself, with Shift too
                        enabled=is_on,
                    ),
                ],
            ),
            Row("calibrate", self.tr("True scale, turn and corners…"), desk.calibrate, enabled=is_on),
            Submenu(
                self.tr("Real miniatures"),
                [
                    Row(
                        "hero_miniatures",
                        self.tr("For the heroes, with tokens for the others"),
                        lambda: stage.commands.attempt(
                            SetMiniatures(not stage.knowledge.hero_miniatures, True)
                        ),
                        checked=lambda: stage.knowledge.hero_miniatures,
                    ),
                    Row(
                        "miniatures",
                        self.tr("For everyone"),
                        lambda: stage.commands.attempt(SetMiniatures(not stage.knowledge.miniatures)),
                        checked=lambda: stage.knowledge.miniatures,
                    ),
                ],
            ),
            None,
            Listing(self.tr("Who rolls real dice"), self._list_own_dice),
        ]

    def _list_own_dice(self, menu: QMenu) -> None:
        stage = self._stage
        for side in get_args(Side):
            rolls = side in stage.knowledge.own_dice
            menu_item(menu, stage.wording.terms.side(side), partial(toggle_own_dice, stage, side), rolls)
