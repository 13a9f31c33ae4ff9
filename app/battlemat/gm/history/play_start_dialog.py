"""Asks where play began, when the players' report or replay would leave out rounds that were fought."""

from collections.abc import Callable

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QDialog, QSlider, QWidget

from battlemat.export.choices import Framing
from battlemat.gm.exports.preview import Preview
from battlemat.gm.history.moments import Moments
from battlemat.stage.stage import Stage
from battlemat.widgets.plain import STRETCH, Elided, button, column, label, row, size_dialog
from battlemat_core.game import Game
from battlemat_core.timeline import LeftOut, Timeline

MOST_NAMES = 8


class PlayStartDialog(QDialog):
    LEAVE_OUT = 2

    def __init__(self, timeline: Timeline, left_out: LeftOut, stage: Stage, parent: QWidget) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(self.tr("Where did play begin?"))
        self._timeline, self._stage = timeline, stage
        self.suggested = timeline.index_of(left_out.marks[0].step)
        stretch = timeline.record.stretch_of(left_out.marks[0])
        # Any earlier, and the stretch would end before this fighting.
        first = timeline.record.earliest_start(self.suggested, left_out.marks[0].sitting)
        self.preview, self.moment = Preview(), Elided(role="strong")
        self.hidden = label(role="warning", wrap=True)
        self.slider = QSlider(Qt.Orientation.Horizontal)
        self.slider.setAccessibleName(self.tr("Moment"))
        self.slider.setRange(first, max(self.suggested, stretch[-1] - 1))
        self.slider.setValue(self.suggested)
        self._settle = QTimer(self)
        self._settle.setSingleShot(True)
        self._settle.timeout.connect(self._paint)
        self.slider.valueChanged.connect(self._follow)
        advice = self.tr(
            "Choose the moment at which play began. They get it as you see it here,"
            " and all that followed until the fight ended."
        )
        told = label(f"{stage.wording.report.left_out(left_out.rounds, True)} {advice}", wrap=True)
        mark = button(self.tr("Play began here"), self.accept, "primary")
        mark.setDefault(True)
        words = self.tr("Leave that out") if 0 in left_out.rounds else self.tr("Leave those rounds out")
        leave = button(words, lambda: self.done(self.LEAVE_OUT))
        buttons = row(STRETCH, button(self.tr("Cancel"), self.reject), leave, mark)
        self.setLayout(
            whole := column(
                told, self.preview, self.moment, self.slider, self.hidden, buttons, gap=8, margin=(14, 12)
            )
        )
        whole.setStretchFactor(self.preview, 1)
        size_dialog(self, 760, 620)
        self.slider.setFocus()
        self._follow()
        self._paint()

    @property
    def index(self) -> int:
        return self.slider.value()

    def _follow(self) -> None:
        self.moment.setText(
            Moments(self._timeline, self._stage.knowledge.rules, self._stage.wording).words(self.index)
        )
        self._settle.start(60)

    def _paint(self) -> None:
        stage = self._stage
        self._settle.stop()
        with stage.commands.explaining():
            known = self._timeline.knowledge_if_play_began(self.index)
            self.preview.show_battle([known], stage.battle_scene.pictures, stage.wording, Framing())
            names = self._timeline.hidden_in_stretch(self.index)
            words = self.tr("They would also see those whom you hid later: {names}.")
            self.hidden.setText(words.format(names=", ".join(names[:MOST_NAMES])) if names else "")


def ask_where_play_began(game: Game, stage: Stage, parent: QWidget, then: Callable[[], object]) -> None:
    """Once for each stretch that is left out. `then` runs unless the GM calls it off."""
    timeline = Timeline(game, game.current)
    if (left_out := timeline.left_out()).marks:
        dialog = PlayStartDialog(timeline, left_out, stage, parent)

        def answered(result: int) -> None:
            if result == PlayStartDialog.LEAVE_OUT:
                then()
            elif result == QDialog.DialogCode.Accepted:
                with stage.commands.explaining():
                    Timeline(game, timeline.battle).begin_play(dialog.index)
                    # A mark set later than the fighting began is the GM's answer for those rounds too.
                    is_more = left_out.marks[1:] and dialog.index <= dialog.suggested
                    if is_more:
                        ask_where_play_began(game, stage, parent, then)
                    else:
                        then()

        dialog.finished.connect(answered)
        dialog.open()
    else:
        then()
