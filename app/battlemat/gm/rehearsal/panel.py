"""The rehearsal's panel, over a corner of the GM's map. Fights are played only while it is on show."""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QHideEvent, QMouseEvent, QShowEvent
from PySide6.QtWidgets import QFrame, QLabel, QProgressBar, QScrollArea, QToolButton

from battlemat import theme
from battlemat.gm.rehearsal.bars import Bars
from battlemat.gm.rehearsal.heat import Heat
from battlemat.gm.rehearsal.rehearsal import Rehearsal
from battlemat.gm.rehearsal.words import RehearsalWords, margin, percent
from battlemat.widgets.plain import STRETCH, Elided, button, column, frame, label, row, rule, styled, when
from battlemat_core.rehearsal.setting import fighters_of
from battlemat_core.rehearsal.tally import Tally
from battlemat_core.rules.battlefield import Battlefield

if TYPE_CHECKING:
    from battlemat.gm.desk import Desk

WIDTH, GAP, PADDING = 296, 10, 12  # pixels


def _small(text: str = "", role: str = "muted") -> QLabel:
    made = label(text, role, wrap=True)
    made.setFont(theme.font(11))
    return made


def _say(where: QLabel, text: str) -> None:
    where.setText(text)
    where.setVisible(bool(text))


class RehearsalPanel(QFrame):
    def __init__(self, desk: "Desk") -> None:
        super().__init__(desk.stage)
        self._desk, self._stage, self.is_open = desk, desk.stage, False
        self.rehearsal, self.heat = Rehearsal(desk.game, self), Heat(desk.stage)
        self._offset, self._grip = QPoint(-GAP, GAP), QPoint()  # from the map's top right corner
        self._words = RehearsalWords(self)
        styled(self, "float").setAttribute(Qt.WidgetAttribute.WA_NoMousePropagation)
        self.setAccessibleName(self.tr("Rehearsal"))
        self._build()
        self.hide()
        self.rehearsal.changed.connect(self._present)
        self._stage.changed.connect(self._follow)
        self._stage.moved.connect(self._place)
        desk.players_view.changed.connect(self._show_if_due)
        desk.looking_back.changed.connect(self._show_if_due)

    def _build(self) -> None:
        rehearsal, close = self.rehearsal, styled(QToolButton(), "flat")
        close.setIcon(theme.icon("close", theme.MUTED))
        close.setAccessibleName(self.tr("Close the rehearsal"))
        close.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        when(close.clicked, self.toggle)
        self._stop, self._resume = (
            button(self.tr("Stop"), rehearsal.stop),
            button(self.tr("Go on"), rehearsal.start),
        )
        self.chance, self._margin, self.verdict = label(), label(role="muted"), Elided(shrinks=True)
        self.chance.setFont(theme.font(32, 700))
        self.verdict.setFont(theme.font(14, 700))
        self.numbers, self._progress = label(role="muted"), QProgressBar()
        self._progress.setTextVisible(False)
        self._progress.setFixedHeight(3)
        self._progress.setAccessibleName(self.tr("Progress of the rehearsal"))
        self.trouble, self.notes, self.omissions = label(wrap=True), _small(), _small()
        self.bars = Bars(self.tr("Chance to go down"))
        self._easier = button(self.tr("Make it easier"), partial(rehearsal.propose, False))
        self._harder = button(self.tr("Make it harder"), partial(rehearsal.propose, True))
        self.proposal, self.odds = label(wrap=True), label(role="strong", wrap=True)
        self._apply = button(self.tr("Apply"), self._take_proposal, "primary")
        answers = row(self._apply, button(self.tr("Leave it"), rehearsal.dismiss), STRETCH)
        self._offer = frame(column(self.proposal, self.odds, answers, margin=(10, 8)), "float")
        self._results = frame(
            column(
                row(self.chance, self._margin, STRETCH, gap=10),
                column(self.verdict, self.numbers, 3, self._progress, gap=2),
                4,
                label(self.tr("Chance to go down").upper(), "heading"),
                self.bars,
                row(self._easier, self._harder),
                self._offer,
                self.notes,
                rule(),
                _small(self.tr("Both sides were played by the program."), ""),
                self.omissions,
            )
        )
        self._body = frame(column(self.trouble, self._results, STRETCH, gap=0, margin=(PADDING, 0)), "panel")
        self._scroll = QScrollArea()
        self._scroll.setWidgetResizable(True)
        self._scroll.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._scroll.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._scroll.setAccessibleName(self.accessibleName())
        self._scroll.setWidget(self._body)
        title = label(self.tr("Rehearsal").upper(), "heading")
        self._head = frame(row(PADDING, title, STRETCH, self._stop, self._resume, close, 4, gap=2))
        self._head.setFixedHeight(30)
        title.setCursor(Qt.CursorShape.SizeAllCursor)
        self.setLayout(column(self._head, self._scroll, gap=0, margin=(0, 6)))

    def toggle(self) -> None:
        self.is_open = not self.isVisible()
        if self.is_open:
            self._desk.players_view.close()
            self._take_the_emptier_side()
        self._show_if_due()

    def _take_the_emptier_side(self) -> None:
        stage = self._stage
        xs = [stage.to_view(disc.centre).x() for disc in stage.battle_scene.discs.values()]
        left, right = (sum(start <= x <= start + WIDTH for x in xs) for start in (0, stage.width() - WIDTH))
        self._offset = QPoint(GAP + WIDTH - stage.width() if left < right else -GAP, GAP)

    def _show_if_due(self) -> None:
        self.setVisible(
            self.is_open and not (self._desk.players_view.stage or self._desk.looking_back.timeline)
        )

    def showEvent(self, event: QShowEvent) -> None:
        if not event.spontaneous():
            self.raise_()
            self._desk.prompt.raise_()
            self._stage.bubble.raise_()
            self.rehearsal.start()

    def hideEvent(self, event: QHideEvent) -> None:
        """Also when the window closes, or is put away for one screen."""
        if not event.spontaneous():
            self.rehearsal.stop()
            self.heat.show(None)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._grip = event.position().toPoint()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        """It can be dragged off whatever it covers."""
        if event.buttons() & Qt.MouseButton.LeftButton:
            corner = self.mapToParent(event.position().toPoint() - self._grip)
            self._offset = corner + QPoint(WIDTH - self._stage.width(), 0)
            self._place()

    def _follow(self) -> None:
        if self.isVisible():
            self.rehearsal.follow_soon()
            self._present()

    def _take_proposal(self) -> None:
        with self._stage.commands.explaining():
            self.rehearsal.apply()

    def _present(self) -> None:
        if not self.isVisible():
            return
        rehearsal, words, trial = self.rehearsal, self._words, self.rehearsal.trial
        trouble = words.failure(rehearsal.failure) if rehearsal.failure is not None else ""
        if rehearsal.refusal:
            trouble = self._stage.wording.refusals.message(rehearsal.refusal)
        _say(self.trouble, trouble)
        self._stop.setVisible(rehearsal.playing is not None)
        self._resume.setVisible(bool(rehearsal.is_stopped and trial and (trouble or not trial.is_done)))
        self._results.setVisible(not trouble)
        is_here = trial and not trouble and self._stage.knowledge.battle in trial.setting.battles
        self.heat.show(trial.tally if trial and is_here else None)
        if trial and not trouble:
            self._present_odds(trial.tally)
            self._present_falls(trial.tally, Battlefield(trial.setting, next(iter(trial.setting.battles))))
            self._present_proposal(trial.tally)
            self._progress.setValue(round(100 * (rehearsal.playing or trial).progress))
            self._progress.update()  # whole, since its own repaint can leave a gap
            self.omissions.setText(words.omissions(rehearsal.omissions))
        self._place()

    def _present_odds(self, tally: Tally) -> None:
        has_odds = bool(tally.fights) and tally.unfinished < 1
        waiting = self.tr("Stopped") if self.rehearsal.is_stopped else self.tr("Playing the first fights…")
        verdict, colour = self._words.verdict(tally) if tally.fights else (waiting, theme.MUTED)
        self.chance.setText(percent(tally.wins) if has_odds else "—" if tally.fights else "…")
        self._margin.setText(margin(tally) + "\n" + self.tr("the party's chance to win") if has_odds else "")
        self.verdict.setText(verdict)
        self.numbers.setText(self._words.numbers(tally))
        for each in (self.chance, self.verdict):
            if each.styleSheet() != (style := f"color: {colour}"):
                each.setStyleSheet(style)
        for way in (self._easier, self._harder):
            way.setEnabled(has_odds)

    def _present_falls(self, tally: Tally, field: Battlefield) -> None:
        ids = sorted(
            fighters_of(field, "party"), key=lambda id: (field.creatures[id].side != "party", field.name(id))
        )
        self.bars.present([(field.name(id), tally.down(id) if tally.fights else None) for id in ids])
        notes = self._words.unfinished(tally)
        if self.heat.spots:
            notes.append(self.tr("Red on your map is where heroes go down."))
        if any(each.at and each.level != self._stage.knowledge.level for each in tally.falls):
            notes.append(self.tr("Some heroes go down on other levels."))
        _say(self.notes, " ".join(notes))

    def _present_proposal(self, now: Tally) -> None:
        search, words = self.rehearsal.search, self._words
        found = search.found if search and not search.trying else None
        self._offer.setVisible(self.rehearsal.wants_harder is not None)
        self._apply.setEnabled(found is not None)
        odds = ""
        if found:
            text, then = words.change(found.counts), found.trial.tally
            odds = self.tr("To win: {old} → {new}").format(
                old=percent(now.wins), new=f"{percent(then.wins)} {margin(then)}"
            )
        elif search and not search.trying:
            text = words.no_proposal(search)
        else:
            text = self.tr("Looking for a change that moves the odds…")
        self.proposal.setText(text)
        _say(self.odds, odds)

    def _place(self) -> None:
        if self.isVisible():
            wanted = self._body.heightForWidth(WIDTH - 2) + self._head.height() + 20
            height, right = min(wanted, self._stage.height() - 2 * GAP), self._stage.width() - WIDTH
            x = max(GAP, right + min(self._offset.x(), -GAP))
            self.setGeometry(
                x, max(GAP, min(self._offset.y(), self._stage.height() - height - GAP)), WIDTH, height
            )
