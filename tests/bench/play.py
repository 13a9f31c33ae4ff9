"""Real input to the GM's window, timed until every open window has repainted."""

import math
from functools import partial

import scenes
from PySide6.QtCore import QEventLoop, QPoint, QPointF, Qt, QTimer
from PySide6.QtGui import QWheelEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication
from timing import MIDDLE, SETTLED, Paints, cpu, flush, frame, mouse, rest, until

from battlemat.canvas.view import Camera

LEFT = Qt.MouseButton.LeftButton


class Play:
    """Each method returns milliseconds of CPU time, and fails if what it timed did not happen."""

    def __init__(self, window, with_projector=True):
        self.window, self.stage, self.game = window, window.stage, window.desk.game
        self.stages = [window.stage, *([scenes.open_projector(window).stage] if with_projector else [])]
        self.paints = [Paints(each.viewport()) for each in self.stages]

    def look(self, centre, zoom=40):
        for each in self.stages:
            each.look(Camera(centre, zoom))
        self.settle()

    def _is_still(self):
        shown = (each.battle_scene for each in self.stages)
        return all(not each.is_gliding and each.scenery.is_sharp for each in shown)

    def settle(self):
        rest(SETTLED)
        until(self._is_still)

    def at(self, id):
        return self.stage.knowledge.figures[id].at

    def press(self, id):
        mouse(self.stage, QTest.mousePress, self.stage.to_view(self.at(id)), LEFT)

    def drag_to(self, at):
        return frame(partial(mouse, self.stage, QTest.mouseMove, self.stage.to_view(at)), self.paints[0])

    def release(self, at, is_refused=False):
        """Until the new sight, the panels and the first frame of the glide are on every screen."""
        before, release = (
            self.game.campaign,
            partial(mouse, self.stage, QTest.mouseRelease, self.stage.to_view(at), LEFT),
        )
        paints = self.paints[: 1 if is_refused else None]
        spent = frame(
            lambda: (release(), until(lambda: not any(each.region.isEmpty() for each in paints))), *paints
        )
        assert (self.game.campaign is before) == is_refused, self.stage.bubble.text
        return spent

    def glide(self):
        """All its frames together."""
        return cpu(partial(until, self._is_still))

    def door(self, id):
        (ax, ay), (bx, by) = (door := self.stage.knowledge.walls[id]).points[0], door.points[-1]
        click = partial(
            mouse, self.stage, QTest.mouseClick, self.stage.to_view(((ax + bx) / 2, (ay + by) / 2)), LEFT
        )
        spent = frame(click, self.paints[0])
        assert self.stage.knowledge.walls[id].open != door.open
        self.glide()
        return spent

    def notch(self, angle):
        """Its first frame, and that with all that follows until the view is sharp again."""
        at, zoom = QPointF(self.stage.viewport().mapTo(self.window, MIDDLE)), self.stage.camera.zoom
        wheel = QWheelEvent(
            at, self.window.mapToGlobal(at), QPoint(), QPoint(0, angle), Qt.MouseButton.NoButton,
            Qt.KeyboardModifier.NoModifier, Qt.ScrollPhase.NoScrollPhase, False,
        )  # fmt: skip
        turn = frame(
            partial(QApplication.sendEvent, self.window.windowHandle(), wheel), self.paints[0], whole=True
        )
        assert self.stage.camera.zoom != zoom
        QTimer.singleShot(round(1000 * SETTLED), (loop := QEventLoop()).quit)
        return turn, turn + cpu(lambda: (loop.exec(), flush()))

    def pan(self, steps=31):
        """Once round a circle, some 20 pixels at a step."""
        turns = [step * math.tau / steps for step in range(1, steps + 1)]
        way = [
            MIDDLE + QPoint(round(100 * math.sin(turn)), round(100 - 100 * math.cos(turn))) for turn in turns
        ]
        mouse(self.stage, QTest.mousePress, MIDDLE, Qt.MouseButton.MiddleButton)
        times = [frame(partial(mouse, self.stage, QTest.mouseMove, at), self.paints[0]) for at in way]
        mouse(self.stage, QTest.mouseRelease, way[-1], Qt.MouseButton.MiddleButton)
        return times
