"""A sketch of 5,000 pen strokes, all in view: opening it, and working on it with the mouse and the keyboard.

Run it with the project's Python. It prints CPU time until the map has painted, the median and the worst.
"""

import gc
import math
import os
import tempfile
from contextlib import closing
from functools import partial
from pathlib import Path
from random import Random

from history import tell, window_on
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QWheelEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication
from timing import Paints, cpu, frame, rest

from battlemat import main
from battlemat.tools.draw import smoothed
from battlemat.wording import Wording
from battlemat_core.commands import Together
from battlemat_core.commands.drawings import Draw
from battlemat_core.game import Game
from battlemat_core.importers.shipped import new_campaign
from battlemat_core.model.drawing import Ink
from battlemat_core.storage.file import CampaignFile

STROKES, ROUNDS = 5000, 5
LEFT, MIDDLE, PLAIN = Qt.MouseButton.LeftButton, Qt.MouseButton.MiddleButton, Qt.KeyboardModifier.NoModifier


def stroke(random):
    """A wavering line of 3 m, as the pen leaves it at 40 pixels to a metre."""
    points, heading = [(random.uniform(0, 100), random.uniform(0, 60))], random.uniform(0, math.tau)
    for _ in range(30):
        heading += random.gauss(0, 0.35)
        points.append((points[-1][0] + 0.1 * math.cos(heading), points[-1][1] + 0.1 * math.sin(heading)))
    return Ink("pen", smoothed(points, 1 / 40), random.choice(("#22201c", "#b03a2e", "#2e6fb0")), 0.08)


def write_sketch(path):
    random = Random(1)
    with closing(Game(CampaignFile.create(path, new_campaign()))) as game:
        for _ in range(STROKES // 500):
            game.submit(Together(tuple(Draw(stroke(random)) for _ in range(500))))


def measure(sketch, empty):
    times = {}
    for _ in range(ROUNDS):
        with window_on(empty) as window:
            opening = partial(window.desk.files.open_path, sketch)
            times.setdefault("opening", []).append(
                frame(opening, Paints(window.stage.viewport()), whole=True)
            )
            assert len(window.stage.knowledge.drawings) == STROKES
    with window_on(sketch) as window:
        stage, handle, paints = window.stage, window.windowHandle(), Paints(window.stage.viewport())
        middle = stage.viewport().mapTo(window, stage.viewport().rect().center())

        def timed(title, send, *what):
            times.setdefault(title, []).append(frame(partial(send, handle, *what), paints))

        def drag(title, button, start):
            QTest.mousePress(handle, button, PLAIN, start)
            for step in range(1, 6):
                timed(f"{title}, a step", QTest.mouseMove, end := start + QPoint(20, 9) * step)
            if button == LEFT:
                timed(f"{title}, the release", QTest.mouseRelease, button, PLAIN, end)
            else:
                QTest.mouseRelease(handle, button, PLAIN, end)

        for round in range(ROUNDS):
            for title, key in (("a stroke", Qt.Key.Key_P), ("the eraser", Qt.Key.Key_E)):
                QTest.keyClick(handle, key)
                before = stage.knowledge.drawings
                drag(title, LEFT, middle + QPoint(0, 40 * round))
                assert stage.knowledge.drawings != before
                timed("undo", QTest.keyClick, Qt.Key.Key_Z, Qt.KeyboardModifier.ControlModifier)
                assert stage.knowledge.drawings == before
        drag("a pan", MIDDLE, middle)
        for angle in (120, -119) * 3:
            wheel = QWheelEvent(
                QPointF(middle), QPointF(window.mapToGlobal(middle)), QPoint(), QPoint(0, angle),
                Qt.MouseButton.NoButton, PLAIN, Qt.ScrollPhase.NoScrollPhase, False,
            )  # fmt: skip
            timed("a zoom notch", QApplication.sendEvent, wheel)
            times.setdefault("its sharpening", []).append(cpu(partial(rest, 0.2)))
    for title, each in times.items():
        tell(title, each)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as name:
        os.environ["BATTLEMAT_HOME"] = name
        app = main.start_qt(Wording("en"), with_display=False)
        gc.freeze()  # as the program does once it is imported
        write_sketch(sketch := Path(name) / "sketch.battlemat")
        CampaignFile.create(empty := Path(name) / "empty.battlemat", new_campaign()).close()
        measure(sketch, empty)
