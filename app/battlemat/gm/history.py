"""Undo and redo."""

from contextlib import suppress

from PySide6.QtCore import QObject

from battlemat.tools.stage import CORNER, Stage
from battlemat_core.game import Game
from battlemat_core.model.events import Step
from battlemat_core.refusal import Refusal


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

    def is_about(self, kind: str, redo: bool) -> bool:
        with suppress(Refusal):
            return bool((step := self._step(redo)) and any(event.kind == kind for event in step.events))
        return False

    def travel(self, redo: bool) -> None:
        """A step in another battle is shown first, so that nothing changes out of the GM's sight."""
        with self._stage.explaining(CORNER):
            game, step = self._game, self._step(redo)
            if step and step.battle != game.current and step.battle in game.campaign.battles:
                game.switch_to(step.battle)
                words = (
                    self.tr("Press again to redo: {step}") if redo else self.tr("Press again to undo: {step}")
                )
                self._stage.say(words.format(step=self.step_name(redo)), near=CORNER)
            else:
                (game.redo if redo else game.undo)()
