"""The Edit and Battle menus' work: undo, the selection, and the list of battles."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QObject, QPoint
from PySide6.QtWidgets import QMenu

from battlemat.tools.stage import Stage
from battlemat.widgets.plain import caption
from battlemat_core.commands import Part, Together
from battlemat_core.commands.battles import AddBattle, RenameBattle
from battlemat_core.commands.creatures import Remove, SetHidden
from battlemat_core.commands.map import Erase
from battlemat_core.game import Game
from battlemat_core.model.events import Step
from battlemat_core.model.values import MAX_NAME
from battlemat_core.refusal import Refusal

CORNER = QPoint(0, -12)  # under the buttons at the top left of the map


class Editing(QObject):
    def __init__(self, game: Game, stage: Stage) -> None:
        super().__init__(stage)
        self._game, self._stage = game, stage

    def _guarded(self, act: Callable[[], object]) -> None:
        try:
            act()
        except Refusal as refusal:
            self._stage.explain(refusal, CORNER)

    def step_name(self, redo: bool) -> str | None:
        """What Undo or Redo would do, or None if nothing."""
        try:
            step = self._step(redo)
        except Refusal:
            return None
        return self._stage.wording.log.step(self._game.campaign.ruleset, step) if step else None

    def _step(self, redo: bool) -> Step | None:
        return self._game.file.next_step() if redo else self._game.file.last_step()

    def travel(self, redo: bool) -> None:
        self._guarded(partial(self._travel, redo))

    def _travel(self, redo: bool) -> None:
        """A step in another battle is shown first, so that nothing changes out of the GM's sight."""
        game, step = self._game, self._step(redo)
        if step and step.battle != game.current and step.battle in game.campaign.battles:
            game.switch_to(step.battle)
            words = self.tr("Press again to redo: {step}") if redo else self.tr("Press again to undo: {step}")
            self._stage.say(words.format(step=self.step_name(redo)), near=CORNER)
        else:
            (game.redo if redo else game.undo)()

    def _together(self, commands: Sequence[Part]) -> None:
        if commands:
            self._stage.attempt(Together(tuple(commands)))

    def delete(self) -> None:
        drawings = tuple(self._stage.selected_drawings)
        erase: list[Part] = [Erase(drawings)] if drawings else []
        self._together([*(Remove(id) for id in self._stage.selected), *erase])

    def set_hidden(self, hidden: bool | None = None) -> None:
        """By default it hides the selection, unless all of it is hidden already."""
        figures, selected = self._stage.knowledge.figures, self._stage.selected
        hidden = not all(figures[id].hidden for id in selected) if hidden is None else hidden
        self._together([SetHidden(id, hidden) for id in selected])

    def select_all(self) -> None:
        self._stage.select(self._stage.knowledge.figures)

    def new_battle(self) -> None:
        self._stage.attempt(AddBattle())

    def rename_battle(self) -> None:
        stage, known = self._stage, self._stage.knowledge

        def answered(typed: str) -> None:
            if typed.strip():
                stage.attempt(RenameBattle(typed.strip()[:MAX_NAME]), CORNER)

        name = stage.wording.terms.battle(known.name, known.number)
        stage.bubble.ask(self.tr("Name of the battle:"), CORNER, name, answered)

    def list_battles(self, menu: QMenu) -> None:
        for battle in self._game.campaign.battles_in_order():
            name = self._stage.wording.terms.battle(battle.name, battle.number)
            if battle.id == self._game.shown:
                name = self.tr("{battle} (on the projector)").format(battle=name)
            action = menu.addAction(caption(name))
            action.setCheckable(True)
            action.setChecked(battle.id == self._game.current)
            action.triggered.connect(
                lambda _=False, id=battle.id: self._guarded(partial(self._game.switch_to, id))
            )
