"""Run by test_table.py, with a laptop, a 4K television at some scaling, and a projector."""

import pytest
from PySide6.QtCore import QPointF
from PySide6.QtWidgets import QApplication, QDialog

from support.hands import Hands, pixels


@pytest.fixture
def players(gm, table):
    table.board("square")
    table.add("ann", (0.5, 0.5), side="party")
    table.add("bob", (60.5, 0.5))
    table.fight("ann", "bob")
    gm.click(gm.window.top.projector)
    return Hands(gm.window.desk.projection.window)


def set_one_inch(gm):
    gm.window.acts["calibrate"].trigger()
    QApplication.processEvents()
    dialog = Hands(QApplication.activeWindow(), gm.stage)
    assert dialog.window.screen().name() == "laptop"
    dialog.click(dialog.window.diagonal)
    dialog.type("55\n")
    dialog.pick(dialog.window.scale, "1 inch")
    dialog.press_button("Done")


def cell_in_device_pixels(players):
    return players.stage.camera.zoom * players.window.devicePixelRatioF()


def test_one_inch_cells_on_a_55_inch_television_hold_still(gm, players, table):
    assert (players.window.screen().name(), players.window.isFullScreen()) == ("television", True)
    set_one_inch(gm)
    assert cell_in_device_pixels(players) == pytest.approx(80.1, abs=0.05)
    origin = players.stage.mapTo(players.window, players.stage.to_view((30, 0)))
    gm.keys("N", "N", "Left", "Ctrl+-", "Shift+F", "F8", "F8")
    players.drag((30.5, 2.5), (33.5, 4.5))
    assert players.stage.mapTo(players.window, players.stage.to_view((30, 0))) == origin


def test_dialogs_stay_with_the_gm_and_the_view_comes_back_with_its_calibration(gm, players, qapp):
    set_one_inch(gm)
    television, screen = players.window.screen(), pixels(players.window)
    for key in ("Ctrl+R", "Ctrl+Shift+P"):
        gm.keys(key)
    assert {each.screen().name() for each in gm.window.findChildren(QDialog) if each.isVisible()} == {
        "laptop"
    }
    qapp.screenRemoved.emit(television)
    assert not players.window.isVisible()
    qapp.screenAdded.emit(television)
    assert (players.window.isVisible(), pixels(players.window)) == (True, screen)


def test_on_another_display_it_fills_the_screen_and_picks_hit_in_every_corner(gm, players, table):
    set_one_inch(gm)
    gm.keys("Shift+F11")
    window, stage = players.window, players.stage
    assert (window.screen().name(), window.geometry()) == ("projector", window.screen().geometry())
    assert stage.fixed_zoom is None
    table.do("end_fight")
    gm.keys("F7")
    for x, y in (
        (40, 40),
        (stage.width() - 40, 40),
        (40, stage.height() - 40),
        (stage.width() - 40, stage.height() - 40),
    ):
        table.do("place", id="ann", to=stage.to_world(QPointF(x, y)))
        players.click("ann")
        assert stage.bubble.text == "ann: health 9 of 9"
