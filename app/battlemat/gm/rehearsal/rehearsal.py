"""Keeps a rehearsal in step with the battle at hand, and decides which fights are played next."""

from PySide6.QtCore import QCoreApplication, QObject, QTimer, Signal

from battlemat.gm.rehearsal.workers import Workers
from battlemat_core.game import Game
from battlemat_core.refusal import Refusal
from battlemat_core.rehearsal.balancing import Search, change_of
from battlemat_core.rehearsal.setting import Omission, omissions_of, setting_of
from battlemat_core.rehearsal.trial import Trial

SETTLING = 300  # ms without a change, before it starts again


class Rehearsal(QObject):
    changed = Signal()

    def __init__(self, game: Game, parent: QObject) -> None:
        super().__init__(parent)
        self._game = game
        self.trial: Trial | None = None
        self.search: Search | None = None
        self.wants_harder: bool | None = None
        self.omissions: list[Omission] = []
        self.refusal: Refusal | None = None
        self.failure: str | None = None
        self.is_stopped = True
        self._workers = Workers(self)
        self._workers.played.connect(self._go_on)
        self._workers.failed.connect(self._fail)
        self._settling = QTimer(self)
        self._settling.setSingleShot(True)
        self._settling.setInterval(SETTLING)
        self._settling.timeout.connect(self._follow)
        if app := QCoreApplication.instance():
            app.aboutToQuit.connect(self.stop)

    @property
    def playing(self) -> Trial | None:
        return self._workers.trial

    def start(self) -> None:
        self.is_stopped, self.failure = False, None
        self._follow()

    def stop(self) -> None:
        self.is_stopped = True
        self._settling.stop()
        self._workers.end()
        if not (self.search and self.search.found):
            self.search = self.wants_harder = None
        elif self.search.trying:
            self.search.trying = None
        self.changed.emit()

    def follow_soon(self) -> None:
        self._settling.start()

    def _follow(self) -> None:
        campaign, battle = self._game.campaign, self._game.current
        try:
            setting, self.refusal = setting_of(campaign, battle), None
            self.omissions = omissions_of(campaign, battle)
        except Refusal as refusal:
            setting, self.refusal = None, refusal
        if setting != (self.trial and self.trial.setting):
            self.trial = Trial(setting) if setting else None
            self.search = self.wants_harder = None
            if self.failure is not None:
                self.is_stopped, self.failure = False, None
        self._go_on()

    def propose(self, harder: bool) -> None:
        self.start()
        self.search, self.wants_harder = None, harder
        self._go_on()

    def dismiss(self) -> None:
        self.search = self.wants_harder = None
        self._go_on()

    def apply(self) -> None:
        """Nothing is done if the battle has changed since the proposal was made."""
        self._follow()
        if self.search and (found := self.search.found):
            change = change_of(self._game.campaign, self._game.current, found.by)
            self._game.submit(change.command, level=change.level)
            self.start()

    def _fail(self, failure: str) -> None:
        self.failure = failure
        self.stop()

    def _go_on(self) -> None:
        if not self.is_stopped:
            self._workers.play(self._next())
        self.changed.emit()

    def _next(self) -> Trial | None:
        if not (trial := self.trial):
            return None
        if self.wants_harder is not None and trial.is_rough:
            self.search = search = self.search or Search(trial.setting, trial.tally, self.wants_harder)
            search.go_on()
            if search.trying:
                return search.trying.trial
            if search.found and not search.found.trial.is_done:
                return search.found.trial
        return None if trial.is_done else trial
