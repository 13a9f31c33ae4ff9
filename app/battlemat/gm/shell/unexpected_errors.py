"""Errors that nobody foresaw. Each is logged and told once, and the game goes on."""

import logging
import sys
import threading
import traceback
from contextlib import suppress
from logging.handlers import RotatingFileHandler
from types import TracebackType

from PySide6.QtCore import QObject, Qt, Signal

from battlemat.stage.stage import Stage
from battlemat.widgets.bubble import CORNER, Offer
from battlemat_core.storage.places import data_folder

LOG_BYTES = 2**20


class UnexpectedErrors(QObject):
    _happened = Signal()

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self._stage, self.path = stage, data_folder() / "errors.log"
        self._seen: set[object] = set()
        # Queued, since it may come from another thread or from the middle of painting.
        self._happened.connect(self._tell, Qt.ConnectionType.QueuedConnection)

    def catch_all(self) -> None:
        sys.excepthook = self._note
        threading.excepthook = lambda hook: self._note(hook.exc_type, hook.exc_value, hook.exc_traceback)

    def _note(
        self, kind: type[BaseException], error: BaseException | None, trace: TracebackType | None
    ) -> None:
        place = kind, tuple((each.filename, each.lineno) for each in traceback.extract_tb(trace)[-1:])
        if place in self._seen:
            return
        self._seen.add(place)
        with suppress(OSError):
            log = RotatingFileHandler(self.path, maxBytes=LOG_BYTES, backupCount=1, encoding="utf-8")
            log.setFormatter(logging.Formatter("%(asctime)s"))
            log.emit(logging.makeLogRecord({"exc_info": (kind, error, trace)}))
            log.close()
        self._happened.emit()

    def _tell(self) -> None:
        words = self.tr(
            "Something went wrong inside Battlemat. The game is saved, and you can play on. The details are "
            "in {path}"
        )
        self._stage.say(
            words.format(path=self.path), [Offer(self.tr("OK"), lambda: None)], CORNER, by_click=True
        )
