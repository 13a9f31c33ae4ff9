"""Drawings as they are painted, by one item for all of them."""

from random import Random

import numpy as np
from PySide6.QtCore import QLineF, QPointF, QRect
from PySide6.QtGui import QImage, QPainterPath
from PySide6.QtWidgets import QApplication

from battlemat.canvas.ink import ink_paths
from battlemat.canvas.pen_paths import ROUNDING
from battlemat.canvas.units import UNIT, to_scene
from battlemat_core.commands import Together
from battlemat_core.commands.drawings import Draw
from battlemat_core.model.drawing import Ink
from support.hands import pixels


def strokes(count):
    random = Random(1)
    for _ in range(count):
        x, y = random.uniform(-8, 18), random.uniform(-5, 12)
        points = [(x + random.uniform(0, 2), y + random.uniform(0, 2)) for _ in range(random.randint(2, 6))]
        yield Ink("pen", tuple(points), random.choice(["#b03a2e", "#2e6fb0"]), random.choice([0.02, 0.3]))


def test_pen_strokes_made_together_are_those_that_qt_makes_corner_by_corner():
    def short_of(corner, other, ink):
        line = QLineF(corner, other)
        return line.pointAt(min(0.5, ROUNDING * ink.weight * UNIT / line.length()))

    inks = list(strokes(250))
    for ink, made in zip(inks, ink_paths(inks), strict=True):
        points = [to_scene(each) for each in ink.points]
        path = QPainterPath(points[0])
        for before, corner, after in zip(points, points[1:], points[2:], strict=False):
            path.lineTo(short_of(corner, before, ink))
            path.quadTo(corner, short_of(corner, after, ink))
        path.lineTo(points[-1])
        assert made == path


def on_screen(gm):
    """What was last painted, where a grab would paint it all afresh."""
    for _ in range(3):
        QApplication.processEvents()
    view = gm.stage.viewport()
    whole = gm.window.screen().grabWindow(gm.window.winId()).toImage()
    part = whole.copy(QRect(view.mapTo(gm.window, view.rect().topLeft()), view.size()))
    return part.convertToFormat(QImage.Format.Format_RGB32)


def is_alike(one, other):
    """A hairline is smoothed a little differently once it has been cut by the view's edge."""
    ours, theirs = (np.frombuffer(each.constBits(), np.uint8).astype(int) for each in (one, other))
    return abs(ours - theirs).max() < 90


def test_a_pan_the_eraser_and_undo_repaint_all_that_they_change(gm, game):
    game.submit(Together(tuple(map(Draw, strokes(300)))))
    on_screen(gm)
    gm.stage.pan(QPointF(-90, 57))
    middle = gm.stage.viewport().rect().adjusted(0, 0, 0, -60)  # without the scale bar
    before = on_screen(gm).copy(middle)
    assert is_alike(before, pixels(gm.stage.viewport()).copy(middle))
    gm.keys("E")
    gm.drag((2, 3), (9, 5))
    rubbed = on_screen(gm).copy(middle)
    assert is_alike(rubbed, pixels(gm.stage.viewport()).copy(middle)) and not is_alike(rubbed, before)
    gm.keys("Ctrl+Z")
    gm.stage.bubble.hide()  # it tells of the undo
    assert is_alike(on_screen(gm).copy(middle), before)


def test_what_the_eraser_leaves_of_a_turned_line_stays_where_it_was(gm, game):
    game.submit(Draw(Ink("line", ((4, 1), (10, 1)), "#b03a2e", 0.1, turn=90)))
    gm.keys("E")
    gm.drag((3, 4), (5, 4))
    scene = gm.stage.battle_scene
    assert [bool(scene.drawing_at((4, y), 0.05)) for y in (2, 4, 6)] == [True, False, True]
