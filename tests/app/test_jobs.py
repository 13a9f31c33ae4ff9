"""Work on another thread."""

import threading

from PySide6.QtCore import Qt

from battlemat.widgets.job import Job


def test_a_job_that_is_called_off_and_dropped_is_destroyed_on_the_windows_thread(qtbot):
    go, threads = threading.Event(), []
    job = Job(lambda progress: go.wait())
    job.destroyed.connect(
        lambda: threads.append(threading.current_thread()), Qt.ConnectionType.DirectConnection
    )
    job.start()
    job.call_off()
    del job
    go.set()
    qtbot.waitUntil(lambda: bool(threads))
    assert threads == [threading.main_thread()]
