"""The bar over the map: which battle, which board, undo, and what the table sees."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QMenu, QSizePolicy

from battlemat import theme
from battlemat.gm.actions import Actions, refill_on_show
from battlemat.gm.desk import Desk
from battlemat.widgets.plain import STRETCH, action_button, button, caption, row, styled

BOARDS = ("sketch", "square", "hex", "hex-flat", "scale")
LONGEST_NAME = 150  # pixels


class TopBar(QFrame):
    def __init__(self, desk: Desk, actions: Actions) -> None:
        super().__init__()
        styled(self, "panel")
        stage, projection = desk.stage, desk.projection
        self._stage, self._actions, self._battles, self._projection = stage, actions, desk.battles, projection
        self.battles = button("", lambda: None, "chooser")
        self.battles.setAccessibleName(self.tr("Battle"))
        self.battles.setFixedWidth(LONGEST_NAME + 40)
        self.battles.setMenu(refill_on_show(QMenu(self), self._fill_battles))
        self.boards = {kind: action_button(actions[kind], with_text=True) for kind in BOARDS}
        self.show_this = button(actions["show"].text(), actions["show"].trigger, "primary")
        self.projector = button("", actions["projector"].trigger)
        self.projector.setToolTip(actions["projector"].toolTip())
        self.phones = button("", actions["phones"].trigger)
        # Each is there only while it holds, and a click lifts it.
        words = {"blank": self.tr("Blank"), "frozen": self.tr("Frozen"), "locked": self.tr("Locked")}
        self.holds = {name: button(text, actions[name].trigger, "alarm") for name, text in words.items()}
        self._desk = desk
        self.snapshot = button(" " + actions["snapshot"].text(), actions["snapshot"].trigger)
        self.snapshot.setIcon(actions["snapshot"].icon())
        self.snapshot.setToolTip(actions["snapshot"].toolTip())
        self.undo, self.redo = action_button(actions["undo"]), action_button(actions["redo"])
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.setLayout(
            row(
                self.battles, 12, row(*self.boards.values(), gap=2), 10, self.undo, self.redo,
                action_button(actions["timeline"]), STRETCH,
                *self.holds.values(), self.show_this, self.projector, self.phones, self.snapshot,
                margin=(10, 7),
            )
        )  # fmt: skip
        stage.changed.connect(self._follow)
        projection.changed.connect(self._follow)
        self._follow()

    def _fill_battles(self, menu: QMenu) -> None:
        self._battles.list_battles(menu)
        menu.addSeparator()
        menu.addActions(
            [
                self._actions[name]
                for name in ("new_battle", "rename_battle", "duplicate_battle", "delete_battle")
            ]
        )

    def _follow(self) -> None:
        known, on = self._stage.knowledge, self._projection.is_on
        name = self._stage.wording.terms.battle(known.name, known.number)
        self.battles.setText(
            "  "
            + caption(self.battles.fontMetrics().elidedText(name, Qt.TextElideMode.ElideRight, LONGEST_NAME))
        )
        phones = self._desk.phones
        self.show_this.setVisible((on or bool(phones.url)) and not self._projection.shows_current)
        for hold, each in self.holds.items():
            each.setVisible(bool(getattr(self._desk.game.table, hold)))
        self.phones.setText(self.tr("%n phones", None, phones.count) if phones.url else self.tr("Phones"))
        if is_asked := any(each.wish for each in phones.entries()):
            self.phones.setText(self.tr("Seat wanted"))
        styled(self.phones, "primary" if is_asked else "")
        self.phones.setIcon(theme.icon("cellphone", theme.GOOD if phones.url else theme.MUTED))
        self.projector.setText(self.tr("Projector on") if on else self.tr("Projector off"))
        self.projector.setIcon(theme.icon("projector", theme.GOOD if on else theme.MUTED))
