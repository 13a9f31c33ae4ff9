"""The battle's moments as a list, which takes the side panel's place while the GM looks back."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox, QFrame, QListView, QSlider

from battlemat.gm.actions import Actions
from battlemat.gm.desk import Desk
from battlemat.gm.history.log_panel import LogView, lines_of
from battlemat.gm.history.menu import STRIDES
from battlemat.gm.history.moments import Moments
from battlemat.widgets.plain import (
    STRETCH,
    Choice,
    Elided,
    action_button,
    button,
    column,
    label,
    row,
    styled,
    when,
)
from battlemat_core.model.events import Step
from battlemat_core.timeline import Timeline

MARKS = ("begin_play", "strike_out")


class TimelinePanel(QFrame):
    def __init__(self, desk: Desk, actions: Actions) -> None:
        super().__init__()
        styled(self, "panel")
        self._stage, self._past, self._actions = desk.stage, desk.looking_back, actions
        self._moments: Moments | None = None
        self.title, self.note = Elided(role="strong"), label(role="muted", wrap=True)
        self.line = Choice(self.tr("Line of play"), lambda step: self._past.follow_line(step or None))
        self.named = Choice(self.tr("Named moments"), self._jump)
        self.list = QListView()
        self.list.setAccessibleName(self.tr("Moments"))
        self.list.setUniformItemSizes(True)
        self.list.setEditTriggers(QListView.EditTrigger.NoEditTriggers)
        self.list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.list.pressed.connect(lambda index: self._past.look_at(index.row()))
        self.slider = QSlider(Qt.Orientation.Horizontal)
        self.slider.setAccessibleName(self.tr("Moment"))
        self.slider.actionTriggered.connect(lambda: self._past.look_at(self.slider.sliderPosition()))
        self.story = LogView(desk.stage)
        self.story.setAccessibleName(self.tr("What happened"))
        self.story.setFixedHeight(76)
        self.on_table = QCheckBox(actions["replay"].text())
        when(self.on_table.clicked, actions["replay"].trigger)
        # The arrow keys step through the moments, and stay with the map.
        for each in (self.list, self.slider, self.on_table):
            each.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.go = button(actions["go_back"].text(), actions["go_back"].trigger)
        self.begin, self.strike = (button("", actions[name].trigger) for name in MARKS)
        for mark, name in zip((self.begin, self.strike), MARKS, strict=True):
            mark.setToolTip(actions[name].toolTip())
        strides = row(STRETCH, *(action_button(actions[name], icon=22) for name in STRIDES), STRETCH)
        tools = row(
            self.on_table,
            STRETCH,
            button(self.tr("Name…"), actions["name_moment"].trigger),
            button(self.tr("Export…"), actions["export"].trigger),
        )
        # On the left, since End turn comes back on the right.
        top = row(button(self.tr("Back to now"), self._past.close, "primary"), self.title, gap=10)
        stepping = column(self.story, self.slider, strides, row(self.begin, self.strike), tools, self.go)
        self.setLayout(column(top, self.line, self.named, self.list, self.note, stepping, margin=(12, 10)))
        self._past.changed.connect(self._follow)
        desk.projection.changed.connect(self._follow)
        self._follow()

    def _jump(self, step: int) -> None:
        if (timeline := self._past.timeline) and step >= 0:
            is_here = any(each.step == step for each in timeline.moments)
            self._past.follow_line(self._past.through if is_here else step, step)

    def _list(self, timeline: Timeline) -> None:
        rules, wording = self._stage.knowledge.rules, self._stage.wording
        self.list.setModel(moments := Moments(timeline, rules, wording))
        self._moments = moments
        self.slider.setRange(0, len(timeline.moments) - 1)
        lines = {0: self.tr("The line in play")}
        for first, round, length in timeline.lines_set_aside():
            words = self.tr("Set aside, %n actions: {first}", None, length)
            words = f"{wording.terms.round(round)} · {words}" if round else words
            lines[first.id] = " ".join(words.format(first=wording.log.step(rules, first)).split())
        if (through := self._past.through) and through not in lines:
            lines[through] = self.tr("A line that was set aside")
        self.line.offer(lines, through or 0)
        self.line.setVisible(len(lines) > 1)
        self.named.setVisible(bool(timeline.names))

    def _follow(self) -> None:
        past, timeline, terms = self._past, self._past.timeline, self._stage.wording.terms
        if timeline is None or past.stage is None:
            return
        if self._moments is None or self._moments.timeline is not timeline:
            self._list(timeline)
        known, moment = past.stage.knowledge, timeline.moments[past.index]
        acting = [known.figures[id] for id in known.acting]
        clock = [terms.round(known.fight.round)] if known.fight else [self.tr("Outside a fight")]
        self.title.setText(" · ".join([*clock, *([terms.row(acting)] if acting else [])]))
        self.named.offer({-1: self.tr("Go to a named moment…")} | timeline.names, moment.step)
        self.list.setCurrentIndex(self.list.model().index(past.index, 0))
        self.list.scrollTo(self.list.currentIndex())
        self.slider.setValue(past.index)
        with past.stage.commands.explaining():
            self.story.tell(
                lines_of(Step(moment.step, timeline.battle, "gm", timeline.events("gm", past.index)))
            )
        self.on_table.setEnabled(past.can_show)
        self.on_table.setChecked(past.on_table)
        self.go.setEnabled(past.can_go_back)
        self.begin.setText(
            self.tr("Remove the mark") if past.has_mark("play") else self.tr("Play begins here")
        )
        self.strike.setText(self.tr("Give it back") if past.has_mark("struck") else self.tr("Strike out"))
        self.strike.setEnabled(past.can_strike)
        self.note.setText(self.tr("Players do not get this moment, but the nearest one that is theirs."))
        self.note.setVisible(not timeline.is_public(past.index))
