"""Repaint, pan, zoom, drag and crowd: the real window and the plain one, turn and turn about."""

import math
from functools import partial
from itertools import cycle
from statistics import mean

from baselines import PlainToken
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QWheelEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication
from scenes import CAMERA, CROWD, GRID, HERO, IN_VIEW, PIXELS, SCREEN
from timing import Paints, Result, cpu, flush, frame, rest, until

from battlemat.canvas.units import to_scene
from battlemat.canvas.view import SETTLE_MS
from battlemat_core.commands.fight import SetRationing
from battlemat_core.commands.movement import Move
from battlemat_core.geometry import shifted

ROUNDS = 31
MIDDLE = QPoint(SCREEN.width() // 2, SCREEN.height() // 2)
PLAIN = Qt.KeyboardModifier.NoModifier
SETTLED = 2 * SETTLE_MS / 1000


def _mouse(view, send, at, *button):
    window = view.window()
    send(window.windowHandle(), *(*button, PLAIN) if button else (), view.viewport().mapTo(window, at))


class Race:
    def __init__(self, window, plain):
        self.window, self.stage, self.plain = window, window.stage, plain
        self.ours, self.theirs = Paints(self.stage.viewport()), Paints(plain.viewport())
        self._check_scene()

    def _check_scene(self):
        stage, known = self.stage, self.stage.knowledge
        shown = stage.visible_rect()
        in_view = [
            id for id, disc in stage.battle_scene.discs.items() if shown.contains(to_scene(disc.centre))
        ]
        assert len(in_view) == IN_VIEW and all(stage.battle_scene.tokens[id].isVisible() for id in in_view)
        assert (
            stage.battle_scene.pictures.get(known.background, wait=False).at_least(PIXELS).width() == PIXELS
        )
        assert known.board_kind == "hex" and known.turn == HERO
        assert known.fog.knows(CAMERA.centre) and not known.fog.knows(stage.to_world(QPointF()))
        theirs = self.plain.items(self.plain.viewport().rect())
        assert sum(isinstance(each, PlainToken) for each in theirs) == IN_VIEW
        assert self.plain.viewport().size() == stage.viewport().size() == SCREEN

    def _plain_frame(self):
        return frame(self.plain.viewport().update, self.theirs, whole=True)

    def _look_back(self):
        for each in (self.stage, self.plain):
            each.look(CAMERA)
        rest(SETTLED)

    def repaint(self):
        theirs, ours = [], []
        for _ in range(ROUNDS):
            theirs.append(self._plain_frame())
            ours.append(frame(self.stage.viewport().update, self.ours, whole=True))
        return Result.of(theirs, ours)

    def pan(self):
        """With the mouse, once round a circle, some 20 pixels at a step."""
        turns = [step * math.tau / ROUNDS for step in range(1, ROUNDS + 1)]
        way = [
            MIDDLE + QPoint(round(100 * math.sin(turn)), round(100 - 100 * math.cos(turn))) for turn in turns
        ]
        times = []
        for view, paints, button in (
            (self.plain, self.theirs, Qt.MouseButton.LeftButton),
            (self.stage, self.ours, Qt.MouseButton.MiddleButton),
        ):
            origin, steps = view.mapFromScene(0, 0), []
            _mouse(view, QTest.mousePress, MIDDLE, button)
            for at in way:
                steps.append(frame(partial(_mouse, view, QTest.mouseMove, at), paints))
                assert view.mapFromScene(0, 0) == origin + at - MIDDLE
            _mouse(view, QTest.mouseRelease, way[-1], button)
            # The mean, since we paint the ground ahead on some steps, and a median would hide those.
            times.append(mean(steps))
        return Result(*times)

    def zoom(self):
        """Two notches out and nearly two in, so that all tokens stay in view and no scale comes twice."""
        theirs, ours, cameras = [], [], []
        at = QPointF(self.stage.viewport().mapTo(self.window, MIDDLE))
        for _, angle in zip(range(ROUNDS), cycle((-120, -120, 119, 118))):
            wheel = QWheelEvent(
                at, self.window.mapToGlobal(at), QPoint(), QPoint(0, angle), Qt.MouseButton.NoButton, PLAIN,
                Qt.ScrollPhase.NoScrollPhase, False,
            )  # fmt: skip
            turn = partial(QApplication.sendEvent, self.window.windowHandle(), wheel)
            ours.append(frame(turn, self.ours, whole=True))
            cameras.append(self.stage.camera)
        assert len({camera.zoom for camera in cameras}) == ROUNDS
        self.ours.forget()
        self.first_notch = ours[0]
        self.settling = cpu(partial(until, lambda: self.ours.is_whole))
        # Not in turn, this once: the wheel would count as stopped while the plain map paints.
        theirs = [frame(partial(self.plain.look, camera), self.theirs, whole=True) for camera in cameras]
        self._look_back()
        return Result.of(theirs, ours)

    def drag(self):
        """Every step is onto a hex that the drag has not been on, so each has a route to find and draw."""
        stage, start, button = (
            self.stage,
            self.stage.battle_scene.discs[HERO].centre,
            Qt.MouseButton.LeftButton,
        )
        assert self.window.desk.projection.window.stage.battle_scene.discs[HERO].centre == start
        taken = {GRID.spot(disc.centre, 1) for disc in stage.battle_scene.discs.values()}
        turns = ((step / 20, 1 + step / 40) for step in range(400))
        spiral = (
            GRID.spot(shifted(start, (far * math.cos(turn), far * math.sin(turn))), 1) for turn, far in turns
        )
        stops = [GRID.centre(spot, 1) for spot in dict.fromkeys(spiral) if spot not in taken][:ROUNDS]
        theirs, ours, routes = [], [], 0
        _mouse(stage, QTest.mousePress, stage.to_view(start), button)
        for stop in stops:
            theirs.append(self._plain_frame())
            ours.append(frame(partial(_mouse, stage, QTest.mouseMove, stage.to_view(stop)), self.ours))
            assert self.ours.region.contains(stage.to_view(stop))
            (reading,) = (item.text for item in stage.battle_scene.items() if hasattr(item, "text"))
            routes += reading[0].isdigit()
        assert routes > 0.8 * ROUNDS, "most steps should have a route, and so a cost"
        QTest.keyClick(stage, Qt.Key.Key_Escape)
        _mouse(stage, QTest.mouseRelease, stage.to_view(start), button)
        self.first_step = ours[0]
        return Result.of(theirs, ours)

    def crowd(self):
        """Until the first frame in which the token is on its way. The panels have repainted by then."""
        stage, game = self.stage, self.window.desk.game
        assert len(stage.knowledge.figures) == len(stage.battle_scene.discs) == CROWD
        game.submit(SetRationing(False))
        (x, y), theirs, ours = GRID.snap(CAMERA.centre, 1), [], []

        def move(to):
            token = stage.battle_scene.tokens[HERO]
            start = token.pos()
            stage.commands.attempt(Move(HERO, to))
            until(lambda: token.pos() != start and self.ours.region.contains(stage.mapFromScene(token.pos())))

        for step in range(ROUNDS):
            to = GRID.snap((x + 1.8 * math.cos(2.4 * step), y + 1.8 * math.sin(2.4 * step)), 1)
            theirs.append(self._plain_frame())
            ours.append(frame(partial(move, to), self.ours))
            assert stage.knowledge.figures[HERO].at == to
            until(lambda: not stage.battle_scene.is_gliding)
            flush()
        return Result.of(theirs, ours)
