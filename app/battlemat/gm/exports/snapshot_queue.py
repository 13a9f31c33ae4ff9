"""Snapshots, one after another. Each is painted between events, and encoded on another thread."""

import time
from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor, wait
from typing import NamedTuple

from PySide6.QtCore import QEvent, QObject, Qt, QTimer
from PySide6.QtWidgets import QMessageBox

from battlemat.export.choices import Framing, unwatched
from battlemat.export.snapshot import Painted, Snapshot
from battlemat.gm.exports.encoding import Encoded, encoded
from battlemat.stage.stage import Stage
from battlemat_core.knowledge.battle import Knowledge
from battlemat_core.refusal import Refusal

SLICE = 0.012  # seconds of painting between two looks at the user's input
WAIT_MS = 15


class Order(NamedTuple):
    known: Knowledge  # as it was at the key press
    keep: Callable[[Encoded], object]  # on the other thread
    tell: Callable[[Encoded], object]  # on the windows' own, afterwards
    fail: Callable[[str], object]


class SnapshotQueue(QObject):
    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self._stage, self._is_closing = stage, False
        self._work = deque[Iterator[bool]]()
        self._timer = QTimer(self)
        self._timer.timeout.connect(self._advance)
        stage.window().installEventFilter(self)

    def add(self, order: Order) -> None:
        self._work.append(self._carry_out(order))
        self._timer.start(0)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """What was asked for is finished while the campaign, which has the pictures, is still open."""
        if event.type() == QEvent.Type.Close:
            self._is_closing = True
            while self._work:
                self._advance()
            self._is_closing = False
        return False

    def _advance(self) -> None:
        end, is_waiting = time.monotonic() + SLICE, False
        while self._work and not is_waiting and time.monotonic() < end:
            if (step := next(self._work[0], None)) is None:
                self._work.popleft()
            is_waiting = bool(step)
        if self._work:
            self._timer.start(WAIT_MS if is_waiting else 0)
        else:
            self._timer.stop()

    def _carry_out(self, order: Order) -> Iterator[bool]:
        """It yields between steps: True if it only waits for another thread."""
        pictures, wording = self._stage.battle_scene.pictures, self._stage.wording
        while (background := order.known.background) and not self._is_closing:
            if pictures.get(background, wait=False) or not pictures.is_decoding:
                break
            yield True
        try:
            snapshot = Snapshot(order.known, pictures, wording, Framing())
            painted = Painted(snapshot.size, [])
            yield False
            for piece in snapshot.pieces(unwatched):
                painted.parts.append(piece)
                yield False
            result = _in_a_thread(order, painted)
            while not wait([result], None if self._is_closing else 0).done:
                yield True
            order.tell(result.result())
        except Refusal as refusal:
            self._fail(order, wording.refusals.message(refusal))
        except MemoryError:
            self._fail(order, self.tr("There is not enough memory for the snapshot."))

    def _fail(self, order: Order, text: str) -> None:
        if self._is_closing:
            # Nobody would see a message in the window.
            box = QMessageBox(QMessageBox.Icon.Warning, "Battlemat", text, parent=self._stage)
            box.setTextFormat(Qt.TextFormat.PlainText)
            self._timer.stop()
            box.exec()
        else:
            order.fail(text)


def _in_a_thread(order: Order, painted: Painted) -> Future[Encoded]:
    keep = order.keep

    def work() -> Encoded:
        keep(result := encoded(painted))
        return result

    thread = ThreadPoolExecutor(1)
    future = thread.submit(work)
    thread.shutdown(wait=False)
    return future
