"""Moving the game along its history: undo, redo, and going to a moment."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QMenu

from battlemat.stage.stage import Stage
from battlemat.widgets.bubble import CORNER, Offer
from battlemat.widgets.plain import menu_item
from battlemat_core.game import Game
from battlemat_core.model.events import Event, Step
from battlemat_core.refusal import Refusal
from battlemat_core.timeline import Timeline


class History(QObject):
    def __init__(self, game: Game, stage: Stage) -> None:
        super().__init__(stage)
        self._game, self._stage = game, stage

    def _step(self, redo: bool) -> Step | None:
        return self._game.file.next_step() if redo else self._game.file.last_step()

    def step_name(self, redo: bool) -> str | None:
        """What Undo or Redo would do, or None if nothing."""
        try:
            step = self._step(redo)
        except Refusal:
            return None
        return self._stage.wording.log.step(self._game.campaign.ruleset, step) if step else None

    def is_about(self, kind: type[Event], redo: bool) -> bool:
        with suppress(Refusal):
            return bool((step := self._step(redo)) and any(isinstance(event, kind) for event in step.events))
        return False

    def travel(self, redo: bool) -> None:
        """A step in another battle is shown first, so that nothing changes out of the GM's sight."""
        with self._stage.commands.explaining(CORNER):
            game, step = self._game, self._step(redo)
            if step and step.battle != game.current and step.battle in game.campaign.battles:
                game.switch_to(step.battle)
                words = (
                    self.tr("Press again to redo: {step}") if redo else self.tr("Press again to undo: {step}")
                )
                self._stage.say(words.format(step=self.step_name(redo)), near=CORNER)
            else:
                name = self.step_name(redo)
                words = self.tr("Redone: {step}") if redo else self.tr("Undone: {step}")
                self._move(game.redo if redo else game.undo, words.format(step=name) if name else "")

    def _move(self, move: Callable[[], object], words: str = "") -> None:
        was_frozen = self._game.screens.state.frozen
        move()
        if self._game.screens.state.frozen and not was_frozen:
            words += "\n" + self.tr("The table is frozen, since the players never saw it like this.")
        if words:
            self._stage.say(words.strip(), near=CORNER)

    def go_to(self, step: int, battle: str | None = None) -> None:
        with self._stage.commands.explaining(CORNER):
            words = self.tr("The game is at that moment. The rest is still in the timeline.")
            self._move(partial(self._game.go_to, step, battle), words)

    def list_lost_battles(self, menu: QMenu) -> None:
        with self._stage.commands.explaining(CORNER):
            for battle, step in Timeline(self._game, self._game.current).lost_battles():
                name = self._stage.wording.terms.battle(battle.gms_name, battle.number)
                menu_item(menu, name, partial(self._offer_return, name, step, battle.id))
        if menu.isEmpty():
            menu.addAction(self.tr("No battle has been deleted or undone")).setEnabled(False)

    def _offer_return(self, name: str, step: int, battle: str) -> None:
        words = self.tr(
            "The whole campaign goes to the last moment of {battle}. What came later is set aside."
        )
        offer = Offer(self.tr("Go there"), partial(self.go_to, step, battle))
        self._stage.say(words.format(battle=name), [offer], CORNER, by_click=True)
