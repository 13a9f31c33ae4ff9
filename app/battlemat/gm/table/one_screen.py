"""One picture for everybody: the GM's window is put away, and the GM plays from the players' view."""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QPoint, QSettings, Qt, Signal
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QApplication, QDialog

from battlemat.gm.table.handouts import Handouts
from battlemat.gm.table.projection import Projection
from battlemat.settings import note, recall
from battlemat.stage.stage import Stage
from battlemat.widgets.bubble import Offer
from battlemat.widgets.plain import button
from battlemat_core.commands.fight import EndFight, StartFight
from battlemat_core.commands.handouts import ShowHandout
from battlemat_core.game import Game

SETTING = "one_screen"

if TYPE_CHECKING:
    from battlemat.projector.window import ProjectorWindow


class OneScreen(QObject):
    seats_wanted = Signal()

    def __init__(
        self, game: Game, stage: Stage, projection: Projection, handouts: Handouts, settings: QSettings
    ) -> None:
        super().__init__(stage)
        self._handouts = handouts
        self._game, self._stage, self._projection, self._settings = game, stage, projection, settings

    @property
    def was_left_on(self) -> bool:
        """If so, start in one-screen mode again, or a mirrored projector would show the GM's window."""
        return recall(self._settings, SETTING, bool, False)

    def ask_to_enter(self) -> None:
        """It shows this battle as it is now, which the table may not be meant to see yet."""
        table = self._game.screens.state
        if self._game.file.last_shown.battle in (None, self._game.current) and not (
            table.blank or table.frozen
        ):
            self.enter()
            return
        offers = [Offer(self.tr("Not yet"), lambda: None), Offer(self.tr("Show it"), self.enter)]
        self._stage.say(self.tr("One screen shows the players this battle, as it is now."), offers)

    def enter(self) -> None:
        if self._projection.window:
            self._projection.window.close()
        note(self._settings, SETTING, True)
        self._game.screens.show(self._game.current)
        self._game.screens.set(blank=False, frozen=False)
        self.resume()

    def resume(self) -> None:
        """Enter one-screen mode on the battle that the players last saw."""
        window = self._projection.open("host")
        window.view.set_locked(False)
        self._game.screens.hold_level(False)
        window.view.buttons.addWidget(menu := button(self.tr("GM…"), partial(self._offer, window)))
        menu.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        put_away = button(self.tr("Put away"), partial(self._put_away, window), "primary")
        put_away.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        window.view.buttons.insertWidget(0, put_away)
        put_away.setVisible(window.view.handout.handout is not None)
        window.stage.changed.connect(lambda: put_away.setVisible(window.view.handout.handout is not None))
        window.close_wanted.connect(partial(self._warn, window))
        keys = {
            "N": window.stage.commands.end_turn,
            "F": partial(window.stage.commands.attempt, StartFight(wait=True)),
            "Ctrl+Z": partial(self._undo, window),
            "F4": partial(self._warn, window),
            "Shift+F7": window.stage.fit,
            "Ctrl+P": self.seats_wanted.emit,
            "Shift+K": partial(self._ask_for_handout, window),
            "Ctrl+Shift+K": partial(self._put_away, window),
            "PgUp": partial(self._step_level, window, 1),
            "PgDown": partial(self._step_level, window, -1),
            "F8": partial(self._projection.toggle_table, "blank"),
            "Ctrl+Q": partial(self._leave, window, True),
        }
        for key, run in keys.items():
            QShortcut(QKeySequence(key), window).activated.connect(run)
        for each in (*self._stage.window().findChildren(QDialog), self._stage.window()):
            each.hide()

    def _near(self, window: "ProjectorWindow") -> QPoint:
        return QPoint(window.stage.width(), -12)

    def _offer(self, window: "ProjectorWindow") -> None:
        stage, known = window.stage, window.stage.battle_scene.knowledge
        fight = Offer(self.tr("Start fight"), partial(stage.commands.attempt, StartFight(wait=True)))
        if known and known.fight:
            fight = Offer(self.tr("End fight"), partial(stage.commands.attempt, EndFight()))
        offers = [
            Offer(self.tr("Undo"), partial(self._undo, window)),
            fight,
            *(
                [Offer(self.tr("Level…"), partial(self._offer_levels, window))]
                if known and len(known.levels) > 1
                else []
            ),
            *([Offer(self.tr("Phones"), self.seats_wanted.emit)] if self._projection.has_phones else []),
            Offer(self.tr("Handout…"), partial(self._ask_for_handout, window)),
            Offer(self.tr("My own window…"), partial(self._warn, window)),
            Offer(self.tr("Quit"), partial(self._leave, window, True)),
        ]
        stage.say(self.tr("Drag anyone in sight. Click a target to attack it."), offers, self._near(window))

    def _offer_levels(self, window: "ProjectorWindow") -> None:
        """Only those that the players know."""
        stage, known = window.stage, window.stage.battle_scene.knowledge
        offers = [
            Offer(stage.wording.places.level(level), partial(self._game.screens.show_level, id))
            for id, level in reversed((known.levels if known else {}).items())
        ]
        stage.say(self.tr("Which level?"), offers, self._near(window))

    def _step_level(self, window: "ProjectorWindow", by: int) -> None:
        if (known := window.stage.battle_scene.knowledge) and (level := known.level_beyond(by)):
            self._game.screens.show_level(level)

    def _ask_for_handout(self, window: "ProjectorWindow") -> None:
        """By its number, since the players would see a list."""

        def show(typed: str) -> None:
            ids = {str(number): id for number, id in enumerate(self._handouts.in_order(), 1)}
            if id := ids.get(typed.strip()):
                self._handouts.show(id, window.stage)
            else:
                window.stage.say(self.tr("No handout has that number."), near=self._near(window))

        question = self.tr("Which handout? Type its number in your list.")
        window.stage.bubble.ask(question, self._near(window), "", show)

    def _put_away(self, window: "ProjectorWindow") -> None:
        if window.view.handout.handout:
            window.stage.commands.attempt(ShowHandout())

    def _undo(self, window: "ProjectorWindow") -> None:
        """Only what was done at this screen: undoing anything else could bring a secret back."""
        with window.stage.commands.explaining():
            step = self._game.file.last_step()
            if step and step.actor != "gm" and step.battle == self._game.screens.shown:
                self._game.undo()
            else:
                window.stage.say(self.tr("Nothing that was done at this screen is left to undo."))

    def _warn(self, window: "ProjectorWindow") -> None:
        words = self.tr("Your window shows every secret. Have the players look away, or cover the projector.")
        offers = [
            Offer(self.tr("Stay here"), lambda: None),
            Offer(self.tr("Show my window"), partial(self._leave, window, False)),
        ]
        window.stage.say(words, offers)

    def _leave(self, window: "ProjectorWindow", to_quit: bool) -> None:
        window.guards_secrets = False
        if to_quit:
            self._stage.window().close()
            QApplication.quit()
            return
        note(self._settings, SETTING, False)
        self._projection.monitors.show_gm(even_to_players=True)
        window.close()
