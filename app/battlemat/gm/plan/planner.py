"""One key shows the plan, and Enter plays it at a pace that the table can follow."""

from collections.abc import Callable

from PySide6.QtCore import QObject, QPoint, QTimer

from battlemat.canvas.marks import Marks
from battlemat.gm.plan.card import PlanCard
from battlemat.gm.plan.lines import lines_of
from battlemat.gm.plan.marks import mark_plans
from battlemat.gm.plan.pace import pause_after
from battlemat.stage.stage import Stage
from battlemat.tools.aiming import Aiming
from battlemat.widgets.bubble import CORNER
from battlemat_core.game import Game
from battlemat_core.model.events import Event
from battlemat_core.played_turn import PlayedTurn
from battlemat_core.refusal import Refusal


class Planner(QObject):
    def __init__(
        self,
        game: Game,
        stage: Stage,
        aiming: Aiming,
        take_select: Callable[[], None],
        is_watched: Callable[[], bool],
    ) -> None:
        super().__init__(stage)
        self._is_watched, self._creatures = is_watched, 0
        self._last_events: tuple[Event, ...] = ()
        self._game, self._stage, self._aiming, self._take_select = game, stage, aiming, take_select
        self._turn: PlayedTurn | None = None
        self._planned_for: object = None
        self._planned_turn: object = None
        self._in_view: list[QPoint] = []
        self.is_playing = self._is_sending = False
        self._marks, self.card = Marks(stage.battle_scene), PlanCard(stage)
        self._pause = QTimer(self)
        self._pause.setSingleShot(True)
        self._pause.timeout.connect(self._go_on)
        self.card.accepted.connect(self.play)
        self.card.dismissed.connect(self.stop)
        stage.changed.connect(self._follow)
        aiming.changed.connect(self._follow_aiming)

    @property
    def is_shown(self) -> bool:
        return self._turn is not None and not self.is_playing

    @property
    def takes_enter(self) -> bool:
        return self._turn is not None

    def toggle(self) -> None:
        if self.is_shown:
            self.stop()
        elif not self.is_playing:
            with self._stage.commands.explaining(CORNER):
                self._show(PlayedTurn(self._game))

    def _show(self, turn: PlayedTurn) -> None:
        stage, plans = self._stage, turn.plans()
        self._take_select()
        self._aiming.choose_attackers([])
        stage.bubble.dismiss()
        levels = [part.level for plan in plans for part in plan.parts[:1] if part.start]
        if levels and stage.knowledge.level not in levels:
            self._game.switch_level(levels[0])
        self._turn, self._planned_for, self._creatures = turn, self._moment(), len(plans)
        self._planned_turn = self._turn_at_hand()
        self._in_view = [stage.to_view(each) for each in mark_plans(self._marks, stage, plans)]
        self.card.tell(lines_of(plans, stage.knowledge, stage.wording), self._in_view)

    def _moment(self) -> object:
        return self._game.file, self._game.file.head, self._game.current, self._game.level

    def _turn_at_hand(self) -> object:
        known = self._stage.battle_scene.knowledge
        return known and known.fight and (self._game.file, known.battle, known.fight.round, known.turn)

    def play(self) -> None:
        """Once it is playing, this cuts a pause short."""
        if self.is_shown:
            self.is_playing = True
            self._marks.clear()
            self.card.tell_of_playing(self._in_view)
            self._go_on()
        elif self._pause.isActive():
            self._pause.stop()
            self._go_on()

    def stop(self) -> bool:
        """What has been played stays. Returns whether there was a card to close."""
        had, self._turn, self.is_playing = not self.card.isHidden(), None, False
        self._pause.stop()
        self._marks.clear()
        self.card.hide()
        return had

    def _go_on(self) -> None:
        if (turn := self._turn) is None:
            return
        self._is_sending, self._last_events = True, ()
        try:
            turn.go_on()
        except Refusal as refusal:
            self.stop()
            self._stage.commands.explain(refusal, CORNER)
            return
        finally:
            self._is_sending = False
        if turn.is_over:
            self.stop()
        elif not turn.waits:
            self._wait()

    def _wait(self) -> None:
        self._pause.start(pause_after(self._last_events, self._is_watched(), self._creatures))

    def _follow(self, events: tuple[Event, ...]) -> None:
        self._last_events = events
        if self._is_sending:
            return
        if self._turn is None:
            if not self.card.isHidden() and self._turn_at_hand() != self._planned_turn:
                self.card.hide()
        elif not self.is_playing:
            if self._moment() != self._planned_for:
                self.stop()
        elif self._turn.is_interrupted:
            self.stop()
            # Not in a bubble, which the answer to a question that is still open would close.
            if self._turn_at_hand() == self._planned_turn:
                self.card.tell_of_stopping(self._in_view)
        elif not (self._turn.waits or self._pause.isActive()):
            self._wait()

    def _follow_aiming(self) -> None:
        """Enter must mean one thing."""
        if self.is_shown and self._aiming.shots:
            self.stop()
