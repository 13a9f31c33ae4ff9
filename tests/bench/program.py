"""Start, idling and memory, each in a process of its own. Run by `run.py`, this file is also that process."""

import os
import sys
import time

STARTS = 5
IDLE_SECONDS = 5


def _run(folder, *words):
    import subprocess
    import tempfile

    # An installed program has its bytecode, so both sides keep theirs, outside the source tree.
    env = {key: value for key, value in os.environ.items() if key != "PYTHONDONTWRITEBYTECODE"}
    env |= {"PYTHONPYCACHEPREFIX": str(folder / "bytecode"), "BATTLEMAT_HOME": tempfile.mkdtemp(dir=folder)}
    command = [sys.executable, __file__, *map(str, words)]
    done = subprocess.run(command, env=env, capture_output=True, text=True, timeout=180)
    assert done.returncode == 0, done.stderr
    return [float(each) for each in done.stdout.split()]


def starts(folder):
    """Milliseconds for an empty window, and for a first start of ours, which writes the sample."""
    rounds = [(*_run(folder, "empty"), *_run(folder, "start")) for _ in range(1 + STARTS)]
    return zip(*rounds[1:], strict=True)


def at_rest(folder, *campaign):
    """Milliseconds of CPU in a second, and megabytes: with the sample, or a campaign in both windows."""
    return _run(folder, "rest", *campaign)


def _leave(*figures):
    print(*figures, flush=True)
    os._exit(0)


def _after_first_paint(widget, then):
    from PySide6.QtCore import QEvent, QObject, QTimer

    class Watcher(QObject):
        def eventFilter(self, watched, event):
            if event.type() == QEvent.Type.Paint:
                widget.removeEventFilter(self)
                QTimer.singleShot(0, then)
            return False

    widget.installEventFilter(Watcher(widget))


def _empty_window():
    from PySide6.QtWidgets import QApplication, QMainWindow

    app, window = QApplication([]), QMainWindow()
    _after_first_paint(window, lambda: _leave(1000 * time.process_time()))
    window.showMaximized()
    app.exec()


def _battlemat(words, then):
    """The program's own entry point, with a look at its window as the event loop begins."""
    # In the order of a real start, where the program is the one to import Qt.
    from battlemat.cli import main  # noqa: I001
    from PySide6.QtWidgets import QApplication

    def watched_loop(app):
        (window,) = (each for each in app.topLevelWidgets() if hasattr(each, "desk"))
        _after_first_paint(window.stage.viewport(), lambda: then(window))
        return loop()

    loop, QApplication.exec = QApplication.exec, watched_loop
    sys.exit(main(words) or "it ended before its first frame")


def _started(window):
    spent, scene = 1000 * time.process_time(), window.stage.battle_scene
    assert scene.tokens and scene.scenery
    _leave(spent)


def _rest(window):
    from pathlib import Path

    from PySide6.QtCore import QEventLoop, QTimer

    def wait(seconds):
        start, loop = time.process_time(), QEventLoop()
        QTimer.singleShot(1000 * seconds, loop.quit)
        loop.exec()
        return 1000 * (time.process_time() - start) / seconds

    window.showNormal()
    window.resize(1920, 1080)
    if sys.argv[2:]:
        import scenes

        scenes.fill_screen(window)
        scenes.open_projector(window)
    wait(2)
    idle, pages = wait(IDLE_SECONDS), Path("/proc/self/statm")
    resident = int(pages.read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE") if pages.exists() else "nan"
    _leave(idle, float(resident) / 10**6)


if __name__ == "__main__":
    if sys.argv[1] == "empty":
        _empty_window()
    else:
        _battlemat(sys.argv[2:], _started if sys.argv[1] == "start" else _rest)
