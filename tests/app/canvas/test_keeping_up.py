"""A window that keeps its pixels, items and text between steps shows what a new one would."""

import numpy as np
import pytest
from PySide6.QtCore import QPointF
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QApplication

from battlemat.canvas import offscreen, terrain
from battlemat.canvas.crowd import Crowd
from battlemat.canvas.labels import LabelItem
from battlemat.canvas.pictures import Pictures
from battlemat.canvas.view import Camera, MapView
from battlemat.gm.fight.order_panel import OrderPanel
from battlemat.gm.history.log_panel import LogPanel
from battlemat.stage.stage import Stage
from battlemat_core.seat import Seat
from support import melee


def anew(stage):
    view = MapView(stage.battle_scene.pictures, stage.wording)
    view.letters = stage.letters
    view.resize(stage.size())
    view.battle_scene.present(stage.battle_scene.knowledge)
    view.show()
    view.look(stage.camera)
    return view


def items(scene):
    labels = (item for item in scene.items() if isinstance(item, LabelItem) and item.isVisible())
    return (
        scene.discs,
        {id: (item.look, item.zValue()) for id, item in scene.tokens.items()},
        sorted((label.corner, label.plate, label.health) for label in labels),
        len(scene.holds),
    )


def on_screen(view):
    """What the window holds, with nothing painted again for the asking."""
    for _ in range(3):
        QApplication.processEvents()
    window, port = view.window(), view.viewport()
    image = window.screen().grabWindow(window.winId()).toImage()
    image = image.copy(port.rect().translated(port.mapTo(window, port.rect().topLeft())))
    image = image.convertToFormat(QImage.Format.Format_RGB32)
    return np.frombuffer(image.constBits(), np.uint8).reshape(image.height(), -1, 4).astype(int)


def strays(stage):
    """Pixels unlike a new view's. That view lies over this one, so it is opened second."""
    stage.window().raise_()
    ours = on_screen(stage)
    assert len(np.unique(ours[..., 0])) > 5
    view = anew(stage)
    count = int((abs(ours - on_screen(view)).max(axis=2) > 24).sum())
    view.close()
    return count


@pytest.mark.parametrize(("board", "zoom"), [("hex", 45), ("scale", 18)])
def test_tokens_and_labels_keep_up(gm, table, board, zoom):
    melee.token_index(table, board, "sight")
    gm.stage.look(Camera((10, 5), zoom))
    for do in melee.steps(table, 120):
        view = anew(gm.stage)
        assert items(gm.stage.battle_scene) == items(view.battle_scene), do
        view.close()


def test_the_log_and_the_order_keep_up(gm, table, monkeypatch):
    monkeypatch.setattr("battlemat.gm.history.log_panel.STEPS_AT_A_TIME", 12)
    melee.token_index(table, "hex", "none")
    table.do("start_fight")
    side = gm.window.side
    side.tabs.setCurrentWidget(side.log)
    log, order = LogPanel(gm.stage), OrderPanel(gm.stage, lambda ids, shift: None, gm.window.acts)
    log.show()

    def rows(panel):
        figures = (figure for entry in panel.list.rows.entries for figure in entry.figures)
        return [(each.name, each.health, each.hidden, each.penalties) for each in figures]

    for do in melee.steps(table, 80):
        log.tell(log._told)
        order._fill()
        assert side.log.toHtml() == log.toHtml(), do
        assert rows(side.order) == rows(order), do
    log.close()


@pytest.mark.parametrize("fog", ["hand", "sight"])
@pytest.mark.parametrize("zoom", [11, 60])
@pytest.mark.parametrize("viewer", ["gm", "players"])
def test_ground_and_fog_keep_up_with_steps_and_pans(table, wording, qtbot, monkeypatch, fog, zoom, viewer):
    # Qt may round a cached token to either pixel, so they are left out.
    monkeypatch.setattr(Crowd, "present", lambda *arguments: None)
    monkeypatch.setattr(terrain, "SWING_MS", 20)
    melee.token_index(table, "square", fog)
    table.do("reveal", region={"points": [(6, 5)], "radius": 5})
    stage = Stage(Seat(table.game, viewer, table.game.current), Pictures(table.game.file.picture), wording)
    qtbot.addWidget(stage)
    stage.resize(900, 600)
    stage.show()
    stage.look(Camera((10, 5), zoom))
    for number, do in enumerate(melee.steps(table, 60)):
        if number % 3 == 0:
            stage.pan(QPointF(53, -37) * (1 if number % 24 < 12 else -1), by_key=True)
        qtbot.waitUntil(lambda: not stage.battle_scene.terrain.is_swinging)
        assert strays(stage) < 30, do


def test_many_tokens_are_sharp_and_labelled_afresh_once_the_wheel_stops(gm, table, qtbot, monkeypatch):
    melee.token_index(table, "square", "none")
    table.do("summon", species="goblin", name="Goblin", at=(5, 5), count=20)
    gm.stage.selection.set()
    # However slow the machine is, the wheel counts as turning until the last notch.
    monkeypatch.setattr("battlemat.canvas.view.SETTLE_MS", 600_000)
    for _ in range(2):
        gm.stage.zoom_by(0.83)
    assert strays(gm.stage) > 1000
    monkeypatch.setattr("battlemat.canvas.view.SETTLE_MS", 0)
    gm.stage.zoom_by(0.95)
    qtbot.waitUntil(lambda: gm.stage.is_sharp)
    assert strays(gm.stage) < 30


def test_those_far_out_of_view_come_back_as_the_view_or_they_move(gm, table, monkeypatch):
    monkeypatch.setattr(offscreen, "FEW", 1)
    table.do("set_board", board="square")
    for id, x in (("near", 5.5), ("far", 200.5), ("further", 400.5)):
        table.add(id, at=(x, 4.5))

    def shown():
        return {id for id, token in gm.stage.battle_scene.tokens.items() if token.isVisible()}

    gm.stage.look(Camera((6, 4), 40))
    assert shown() == {"near"}
    table.do("place", id="further", to=(7.5, 4.5))
    assert shown() == {"near", "further"}
    table.do("remove", id="near")
    gm.stage.look(Camera((200, 4), 40))
    assert "far" in shown()
    gm.stage.fit()
    assert shown() == {"far", "further"}


def test_no_piece_of_a_label_stays_when_a_torch_is_carried_through_a_melee(table, wording, qtbot):
    table.board("square")
    table.do("set_light", light="dim")
    table.add("ann", (0.5, 0.5), side="party")
    table.do("carry_light", id="ann", bright=0.5, dim=1)
    table.add("bob", (2.5, 6.5), side="party", name="Bartholomew the Bold")
    table.do("summon", species="bandit", name="Highwayman of the north", at=(6.5, 4.5), count=5)
    stage = Stage(Seat(table.game, "players", table.game.current), Pictures(table.game.file.picture), wording)
    qtbot.addWidget(stage)
    stage.resize(700, 400)
    stage.show()
    stage.look(Camera((6, 4), 32))
    for to in ((5.5, 6.5), (8.5, 5.5), (3.5, 7.5), (6.5, 2.5), (4.5, 4.5)):
        table.do("place", id="ann", to=to, nearest=True)
        qtbot.waitUntil(lambda: not stage.battle_scene.is_gliding)
        assert strays(stage) < 30, to
