"""A timeline's moments as the rows of a list."""

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QSize, QStringListModel, Qt
from PySide6.QtGui import QColor

from battlemat import theme
from battlemat.wording import Wording
from battlemat_core.model.events import Step
from battlemat_core.model.events.turns import TurnBegan, TurnEnded
from battlemat_core.model.ruleset import Ruleset
from battlemat_core.refusal import Refusal
from battlemat_core.timeline import Timeline

Index = QModelIndex | QPersistentModelIndex
Role = Qt.ItemDataRole


class Moments(QStringListModel):
    """Each is put into words only as it comes into view."""

    def __init__(self, timeline: Timeline, rules: Ruleset, wording: Wording) -> None:
        # Blank rows, so that Qt counts them itself: a list asks for the count once for every row.
        super().__init__([""] * len(timeline.moments))
        self.timeline, self._rules, self._wording = timeline, rules, wording

    def _opens_round(self, index: int) -> bool:
        moments = self.timeline.moments
        return bool(moments[index].round) and (not index or moments[index - 1].round != moments[index].round)

    def words(self, index: int) -> str:
        timeline, moment = self.timeline, self.timeline.moments[index]
        try:
            events = timeline.events("gm", index)
        except Refusal as refusal:
            return self._wording.refusals.message(refusal)
        turns = [each for each in events if isinstance(each, TurnBegan)]
        told = turns[-1:] if events and isinstance(events[0], TurnEnded) and turns else events
        text = self._wording.log.step(self._rules, Step(moment.step, timeline.battle, "gm", tuple(told)))
        parts = (
            self._wording.terms.round(moment.round) if self._opens_round(index) else "",
            self.tr("▶ Play begins") if timeline.marks_at(index, "play") else "",
            f"★ {timeline.names[moment.step]}" if moment.step in timeline.names else "",
            self.tr("The start") if moment.is_start else text,
        )
        return " ".join(" · ".join(filter(None, parts)).split())

    def data(self, index: Index, role: int = Role.DisplayRole) -> object:
        moment = self.timeline.moments[index.row()]
        if role == Role.DisplayRole:
            return self.words(index.row())
        if role == Role.ForegroundRole:
            is_named = moment.step in self.timeline.names
            return QColor(theme.ACCENT if is_named else theme.TEXT if moment.stands else theme.MUTED)
        if role == Role.FontRole:
            font = theme.font(13, 700 if self._opens_round(index.row()) else 400)
            font.setStrikeOut(index.row() in self.timeline.record.struck)
            return font
        if role == Role.DecorationRole:
            if index.row() == self.timeline.present:
                return theme.icon("play", theme.GOOD)
            is_public = self.timeline.is_public(index.row())
            return (
                theme.icon("eye-outline", theme.MUTED) if is_public else theme.icon("circle-small", theme.DIM)
            )
        return QSize(0, 24) if role == Role.SizeHintRole else None
