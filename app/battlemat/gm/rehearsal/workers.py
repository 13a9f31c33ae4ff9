"""Other processes, which play a trial's fights in short batches."""

import os
import pickle
import secrets
import sys
import time
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor
from multiprocessing import get_context
from types import ModuleType

from PySide6.QtCore import QObject, QTimer, Signal

from battlemat_core.rehearsal import worker
from battlemat_core.rehearsal.fight import Outcome
from battlemat_core.rehearsal.trial import Trial

FIRST_BATCH, BATCH = 0.1, 0.25  # seconds
PATIENCE = 0.6  # seconds for a batch that is no longer wanted, since a new process starts with cold caches
POLL = 25  # ms
MOST_WORKERS = 4


class _Worker:
    def __init__(self) -> None:
        context = get_context("spawn")
        self._theirs, self._ours = context.Pipe(duplex=False)
        self._pool = ProcessPoolExecutor(1, context, initializer=worker.begin, initargs=(self._theirs,))
        self.trial: Trial | None = None
        self.batch: Future[list[Outcome]] | None = None
        self.since = 0.0

    def play(self, trial: Trial) -> None:
        pickled = None if trial is self.trial else pickle.dumps(trial.setting)
        self.trial, self.since = trial, time.monotonic()
        # A new process would import the program's main module, and Qt with it.
        main, sys.modules["__main__"] = sys.modules["__main__"], ModuleType("__main__")
        try:
            self.batch = self._pool.submit(
                worker.play, pickled, secrets.randbits(48), FIRST_BATCH if pickled else BATCH
            )
        finally:
            sys.modules["__main__"] = main

    def end(self) -> None:
        self._ours.close()
        self._pool.shutdown(wait=False)


class Workers(QObject):
    played = Signal()
    failed = Signal(str)  # with what was raised, or nothing if a process died

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._workers: list[_Worker] = []
        self.trial: Trial | None = None
        self._timer = QTimer(self)
        self._timer.setInterval(POLL)
        self._timer.timeout.connect(self._poll)

    def play(self, trial: Trial | None) -> None:
        """With None they rest, and stay ready for the next."""
        self.trial = trial
        if trial and not self._timer.isActive():
            self._timer.start()

    def end(self) -> None:
        self.trial = None
        self._timer.stop()
        while self._workers:
            self._workers.pop().end()

    def _poll(self) -> None:
        try:
            has_news = self._collect()
        except Exception as error:  # whatever a fight raised in the other process
            self._fail(error)
            return
        if has_news:
            self.played.emit()
        try:
            self._hand_out()
        except (BrokenExecutor, OSError) as error:
            self._fail(error)
        if not (self.trial or any(each.batch for each in self._workers)):
            self._timer.stop()

    def _fail(self, error: Exception) -> None:
        self.end()
        self.failed.emit("" if isinstance(error, BrokenExecutor) else f"{type(error).__name__}: {error}")

    def _collect(self) -> bool:
        has_news, share = False, 1 / max(1, len(self._workers))
        for each in list(self._workers):
            taken = time.monotonic() - each.since
            if each.batch and each.batch.done():
                outcomes, each.batch = each.batch.result(), None
                if self.trial and each.trial is self.trial:
                    self.trial.tally.add(outcomes)
                    self.trial.seconds += taken * share
                    has_news = True
                else:
                    each.trial = None
            elif each.batch and each.trial is not self.trial and taken > PATIENCE:
                self._workers.remove(each)
                each.end()
        return has_news

    def _hand_out(self) -> None:
        if not self.trial:
            return
        # One core is left for play. Starting one process at a time keeps each pause short.
        if len(self._workers) < max(1, min(MOST_WORKERS, (os.cpu_count() or 1) - 1)):
            self._workers.append(_Worker())
        for each in self._workers:
            if not each.batch:
                each.play(self.trial)
