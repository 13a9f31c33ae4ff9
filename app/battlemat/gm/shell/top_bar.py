"""The bar over the map: which battle, which board, undo, and what the table sees."""

from itertools import product
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QFrame, QMenu, QSizePolicy

from battlemat import theme
from battlemat.gm.actions import Actions, refill_on_show
from battlemat.gm.desk import Desk
from battlemat.widgets.plain import STRETCH, action_button, button, caption, frame, row, styled

BOARDS = ("sketch", "square", "hex", "hex-flat", "scale")
LONGEST_NAME = 150  # pixels


class State(NamedTuple):
    width: int
    battle: str
    board: str
    projector: bool
    phones: int | None  # None while they are switched off
    seat_wanted: bool
    shows_another: bool
    holds: list[str]


class TopBar(QFrame):
    def __init__(self, desk: Desk, actions: Actions) -> None:
        super().__init__()
        styled(self, "panel")
        stage, projection = desk.stage, desk.projection
        self._stage, self._actions, self._battles, self._projection = stage, actions, desk.battles, projection
        self.battles = button("", lambda: None, "chooser")
        self.battles.setAccessibleName(self.tr("Battle"))
        self.battles.setMenu(refill_on_show(QMenu(self), self._fill_battles))
        self.boards = {kind: action_button(actions[kind], with_text=True) for kind in BOARDS}
        self.board = button("", lambda: None, "chooser")  # in their place, where there is no room
        self.board.setAccessibleName(self.tr("Board"))
        self.board.setMenu(menu := QMenu(self))
        menu.addActions([actions[kind] for kind in BOARDS])
        self.show_this = button(actions["show"].text(), actions["show"].trigger, "primary")
        self.projector, self.phones, self.snapshot = (
            button("", actions[name].trigger) for name in ("projector", "phones", "snapshot")
        )
        for name in ("projector", "phones", "snapshot"):
            getattr(self, name).setToolTip(actions[name].toolTip())
        # Each button shows only while the players' screens are in that state, and a click ends it.
        words = {"blank": self.tr("Blank"), "frozen": self.tr("Frozen"), "locked": self.tr("Locked")}
        self.holds = {name: button(text, actions[name].trigger, "alarm") for name, text in words.items()}
        self._desk = desk
        self.snapshot.setIcon(actions["snapshot"].icon())
        self.undo, self.redo = action_button(actions["undo"]), action_button(actions["redo"])
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self._boards = frame(row(*self.boards.values(), gap=2))
        self._row = row(
            self.battles, 12, self._boards, self.board, 8,
            self.undo, self.redo,
            action_button(actions["timeline"]), STRETCH,
            *self.holds.values(), self.show_this, self.projector, self.phones, self.snapshot,
            margin=(10, 7),
        )  # fmt: skip
        self.setLayout(self._row)
        self._fitted: State | None = None
        stage.changed.connect(self._follow)
        projection.changed.connect(self._follow)
        self._follow()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._follow()

    def _fill_battles(self, menu: QMenu) -> None:
        self._battles.picker.join(menu)
        menu.addSeparator()
        menu.addActions(
            [
                self._actions[name]
                for name in ("new_battle", "rename_battle", "duplicate_battle", "delete_battle")
            ]
        )

    def _follow(self) -> None:
        known, terms, phones = self._stage.knowledge, self._stage.wording.terms, self._desk.phones
        table, is_on = self._desk.game.screens.state, self._projection.is_on
        state = State(
            self.width(),
            terms.battle(known.name, known.number),
            terms.board(known.board_kind),
            is_on,
            phones.count if phones.url else None,
            any(each.wish for each in phones.entries()),
            (is_on or bool(phones.url)) and not self._projection.shows_current,
            [hold for hold in self.holds if getattr(table, hold)],
        )
        if state != self._fitted:
            self._fitted = state
            self._present(state)

    def _present(self, state: State) -> None:
        self._name(state.battle, LONGEST_NAME)
        self.board.setText(f"  {state.board}     ")
        self.show_this.setVisible(state.shows_another)
        for hold, each in self.holds.items():
            each.setVisible(hold in state.holds)
        styled(self.phones, "primary" if state.seat_wanted else "")
        self.phones.setIcon(theme.icon("cellphone", theme.MUTED if state.phones is None else theme.GOOD))
        self.projector.setIcon(theme.icon("projector", theme.GOOD if state.projector else theme.MUTED))
        phones = self.tr("Phones") if state.phones is None else self.tr("%n phones", None, state.phones)
        texts = {
            self.snapshot: self._actions["snapshot"].text(),
            self.projector: self.tr("Projector on") if state.projector else self.tr("Projector off"),
            self.phones: self.tr("Seat wanted") if state.seat_wanted else phones,
        }
        # Until it fits: one button after another keeps only its icon, and then the boards fold into a list.
        for is_folded, bare in product((False, True), range(len(texts) + 1)):
            self._boards.setVisible(not is_folded)
            self.board.setVisible(is_folded)
            for place, (each, text) in enumerate(texts.items()):
                each.setAccessibleName(text)
                each.setText("" if place < bare else f" {text}")
            if self._row.sizeHint().width() <= state.width:
                return
        self._name(state.battle, max(20, LONGEST_NAME + min(0, state.width - self._row.sizeHint().width())))

    def _name(self, battle: str, room: int) -> None:
        name = self.battles.fontMetrics().elidedText(battle, Qt.TextElideMode.ElideRight, room)
        self.battles.setText(f"  {caption(name)}")
        self.battles.setFixedWidth(room + 40)
