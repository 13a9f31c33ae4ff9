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


def rows(folder):
    """Each start is a first one, which writes the sample. The very first only fills the cache of bytecode."""
    import statistics

    import scenes

    def row(title, figures, goal):
        median, worst = (round(each(figures), 2) for each in (statistics.median, max))
        return {"wait": title, "median": median, "worst": worst, "goal": goal, "where": ""}

    starts = [_run(folder, "start")[0] for _ in range(1 + STARTS)]
    yield row("From a new process to the sample's first frame", starts[1:], 1000)
    field = scenes.write_field(folder / "field.battlemat", scenes.picture(), scenes.IN_VIEW)
    for title, campaign, goal in (("the sample", (), 250), ("500 tokens in both windows", (field,), None)):
        idle, memory = _run(folder, "rest", *campaign)
        yield row(f"An idle second with {title}", [idle], None)
        yield row(f"Megabytes of memory with {title}", [memory], goal)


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
    _battlemat(sys.argv[2:], _started if sys.argv[1] == "start" else _rest)
