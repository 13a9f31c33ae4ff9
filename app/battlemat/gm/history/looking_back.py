"""The GM's map turned back to an earlier moment, which changes nothing until the game is taken there."""

from functools import partial

from PySide6.QtCore import QObject, Qt, Signal

from battlemat.gm.exports.snapshots import Snapshots
from battlemat.stage.pointers import Pan
from battlemat.stage.stage import Stage
from battlemat.stage.tool import Gesture, Pointer, Tool
from battlemat.widgets.bubble import CORNER, Offer
from battlemat_core.game import Game
from battlemat_core.seat import HistorySeat
from battlemat_core.storage.journal import Mark, MarkKind
from battlemat_core.timeline import Stride, Timeline

MOST_NAMES = 8


class _Looking(Tool):
    cursor = Qt.CursorShape.OpenHandCursor

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self._stage = stage

    def press(self, pointer: Pointer) -> Gesture:
        return Pan(self._stage, pointer)


class LookingBack(QObject):
    changed = Signal()
    moment_wanted = Signal(int)  # to play on from

    def __init__(self, game: Game, stage: Stage, snapshots: Snapshots) -> None:
        super().__init__(stage)
        self._game, self._ours, self._snapshots = game, stage, snapshots
        self.timeline: Timeline | None = None
        self.stage: Stage | None = None  # laid over the GM's own
        self.index, self.on_table = 0, False
        self.through: int | None = None  # a step of the line looked at, unless that is the one in play
        self._file, self._head = game.file, game.file.head
        self._marks: list[Mark] = []
        game.subscribe(lambda battle, events: self._follow_game())
        stage.moved.connect(self._follow_view)

    def toggle(self) -> None:
        if self.timeline:
            self.close()
        else:
            self._ours.withdraw_questions()
            self._ours.pointers.drop_all()
            self._ours.tool.cancel()
            self.follow_line(None)

    def close(self) -> None:
        if stage := self.stage:
            self.timeline = self.stage = self._snapshots.moment = None
            self.on_table, self._snapshots.view = False, self._ours
            stage.hide()
            stage.deleteLater()
            self._ours.setFocus()
            if self._game.screens.state.past:
                self._game.screens.show_past(None)
            self.changed.emit()

    def follow_line(self, through: int | None, step: int | None = None) -> None:
        game = self._game
        with self._ours.commands.explaining(CORNER):
            self.timeline = timeline = Timeline(game, game.current, through)
            self.through, self._file, self._head = through, game.file, game.file.head
            self._marks = game.file.journal.marks(timeline.battle)
            step = through if step is None else step
            self.look_at(timeline.present or 0 if step is None else timeline.index_of(step))

    def _follow_game(self) -> None:
        """Phones may play on meanwhile."""
        game, timeline = self._game, self.timeline
        if timeline is None:
            return
        if game.file is not self._file or game.current != timeline.battle:
            self.close()
        elif game.file.head != self._head or game.file.journal.marks(timeline.battle) != self._marks:
            self.follow_line(self.through, timeline.moments[self.index].step)
        elif self.on_table and game.screens.state.past is None:
            self.on_table = False
            self.changed.emit()

    def _follow_view(self) -> None:
        if self.stage:
            self.stage.setGeometry(self._ours.rect())
            if self.stage.camera != self._ours.camera:
                self.stage.look(self._ours.camera)

    def _lead_view(self) -> None:
        if self.stage and self.stage.camera != self._ours.camera:
            self._ours.look(self.stage.camera)

    def _lay_stage(self, seat: HistorySeat) -> Stage:
        from battlemat.gm.levels.switcher import LevelSwitcher

        ours = self._ours
        self.stage = self._snapshots.view = stage = Stage(
            seat, ours.battle_scene.pictures, ours.wording, ours
        )
        stage.use(_Looking(stage))
        LevelSwitcher(stage).chosen.connect(self.look_at_level)
        stage.escaped.connect(self.close)
        stage.setGeometry(ours.rect())
        stage.show()
        stage.look(ours.camera)
        stage.moved.connect(self._lead_view)
        stage.setFocus()
        return stage

    def look_at(self, index: int) -> None:
        if (timeline := self.timeline) is None:
            return
        with (self.stage or self._ours).commands.explaining(CORNER):
            past, is_next = timeline.campaign_for("gm", index), self.stage and index == self.index + 1
            if self.stage and index != self.index:
                self.stage.bubble.dismiss()
            self.index, self._snapshots.moment = index, (timeline, index)
            seat = (self.stage or self._lay_stage(HistorySeat(self._game, timeline.battle, past))).seat
            assert isinstance(seat, HistorySeat)
            seat.turn_to(past, timeline.events("gm", index) if is_next else ())
            if self.on_table:
                told = timeline.events("players", index) if is_next else ()
                self._game.screens.show_past(timeline.campaign_for("players", index), told)
        if self.stage:
            self.changed.emit()
        else:
            self.timeline = None

    def look_at_level(self, level: str) -> None:
        """It stays in view from moment to moment, unless it is the one in play."""
        if self.stage and self.timeline:
            in_play = self.timeline.knowledge("gm", self.index).level
            self.stage.seat.level = None if level == in_play else level
            self.look_at(self.index)

    def stride(self, by: Stride, forward: bool) -> None:
        if self.timeline:
            self.look_at(self.timeline.stride(self.index, by, forward))

    @property
    def can_show(self) -> bool:
        return self.timeline is not None and self._game.screens.shown == self.timeline.battle

    def toggle_on_table(self) -> None:
        if self.on_table:
            self.on_table = False
            self._game.screens.show_past(None)
            self.look_at(self.index)
        else:
            from battlemat.gm.history.play_start_dialog import ask_where_play_began

            ask_where_play_began(self._game, self._ours, self._ours.window(), self._put_on_table)
            self.changed.emit()

    def _put_on_table(self) -> None:
        if self.timeline:
            self.on_table = self.can_show
            self.look_at(self.index)

    def has_mark(self, kind: MarkKind) -> bool:
        return bool(self.timeline and self.timeline.marks_at(self.index, kind))

    def toggle_play_mark(self) -> None:
        """At the moment looked at, or else at this one."""
        stage = self.stage or self._ours
        with stage.commands.explaining(CORNER):
            if timeline := self.timeline:
                if marks := timeline.marks_at(self.index, "play"):
                    self._game.mark(timeline.battle, instead_of=marks)
                else:
                    timeline.begin_play(self.index)
                return
            timeline = Timeline(self._game, self._game.current)
            timeline.begin_play(timeline.present or 0)
            words = self.tr("Players get all from here, until the fight ends or the campaign is closed.")
            stage.say(words, near=CORNER)

    @property
    def can_strike(self) -> bool:
        return self.timeline is not None and (self.has_mark("struck") or self.timeline.is_public(self.index))

    def toggle_struck(self) -> None:
        if (timeline := self.timeline) and self.stage:
            struck, mark = (
                timeline.marks_at(self.index, "struck"),
                Mark("struck", timeline.moments[self.index].step),
            )
            with self.stage.commands.explaining(CORNER):
                self._game.mark(timeline.battle, [] if struck else [mark], struck)
                if not struck:
                    self._offer_to_strike_on(timeline, self.stage)

    def _offer_to_strike_on(self, timeline: Timeline, stage: Stage) -> None:
        names, later = timeline.still_showing(self.index)

        def strike() -> None:
            with stage.commands.explaining(CORNER):
                self._game.mark(
                    timeline.battle, [Mark("struck", timeline.moments[each].step) for each in later]
                )

        if later:
            words = self.tr("Later moments still show: {names}.").format(names=", ".join(names[:MOST_NAMES]))
            stage.say(words, [Offer(self.tr("Strike those out too"), strike)], CORNER)

    def ask_name(self) -> None:
        """Of the moment looked at, or else of this one."""
        stage = self.stage or self._ours
        with stage.commands.explaining(CORNER):
            timeline = self.timeline or Timeline(self._game, self._game.current)
            step = timeline.moments[self.index if self.timeline else timeline.present or 0].step
            name = partial(self._name, stage, step)
            stage.commands.ask(self.tr("Name this moment"), CORNER, name, timeline.names.get(step, ""))

    def _name(self, stage: Stage, step: int, typed: str) -> None:
        name = stage.wording.terms.read_text(typed, self.tr("Name"))
        with stage.commands.explaining(CORNER):
            self._game.name_moment(step, name)
            if self.timeline:
                self.follow_line(self.through, step)

    @property
    def can_go_back(self) -> bool:
        return self.timeline is not None and self.index != self.timeline.present

    def go_back(self) -> None:
        if not (self.timeline and self.stage):
            return
        if elsewhere := self.timeline.steps_elsewhere(self.index):
            words = self.tr(
                "The whole campaign goes with it, which undoes or redoes %n actions in other battles.",
                None,
                elsewhere,
            )
            self.stage.say(words, [Offer(self.tr("Go all the same"), self._go_back)], by_click=True)
        else:
            self._go_back()

    def _go_back(self) -> None:
        if self.timeline:
            step = self.timeline.moments[self.index].step
            self.close()
            self.moment_wanted.emit(step)
