"""Waiting for work on a campaign's file, while the windows go on painting and the phones are answered."""

import sqlite3
from collections.abc import Callable
from typing import TypeVar

from PySide6.QtCore import QEventLoop, QTimer

T = TypeVar("T")
AT_ONCE = 0.03  # seconds; work that is done by then lets no event in
SERIALIZED = 3  # the `threadsafety` of a SQLite whose connections can be shared
POLL_MS = 5


def keeping_windows_alive(work: Callable[[], T]) -> T:
    """Clicks and keys wait their turn, so that nothing else is opened or closed meanwhile."""
    from concurrent.futures import ThreadPoolExecutor, wait

    if sqlite3.threadsafety != SERIALIZED:
        return work()
    with ThreadPoolExecutor(1, "files") as worker:
        result = worker.submit(work)
        if not wait([result], AT_ONCE).done:
            loop, poll = QEventLoop(), QTimer()
            poll.timeout.connect(lambda: loop.quit() if result.done() else None)
            poll.start(POLL_MS)
            loop.exec(QEventLoop.ProcessEventsFlag.ExcludeUserInputEvents)
            poll.stop()
            poll.timeout.disconnect()
        return result.result()
