"""Playing with no mouse, and on a layout with no Latin letters."""

import sys

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from support.hands import PLAIN, SHIFT

CONTROL = Qt.KeyboardModifier.ControlModifier
X11_CODES = {"т": 57, "я": 52, "а": 41, "з": 33}  # the keys N, Z, F and P


def russian(gm, letter, modifiers=PLAIN):
    """As X11 sends it under the layout `ru`, when no shortcut knows the letter."""
    gm.window.activateWindow()
    QApplication.processEvents()
    text = "" if modifiers == CONTROL else letter
    event = QKeyEvent(QEvent.Type.KeyPress, ord(letter.upper()), modifiers, X11_CODES[letter], 0, 0, text)
    QApplication.sendEvent(gm.window.windowHandle(), event)


def drag(gm, *keys):
    QTest.keyPress(gm.window.windowHandle(), Qt.Key.Key_Space)
    gm.keys(*keys)
    QTest.keyRelease(gm.window.windowHandle(), Qt.Key.Key_Space)


@pytest.fixture
def duel(table):
    table.board("square")
    table.guard("ann", (2.5, 2.5), side="party")
    table.guard("orc", (5.5, 2.5))
    table.fight("ann", "orc")
    return table


@pytest.mark.skipif(sys.platform != "linux", reason="the key codes are X11's")
def test_shortcuts_work_on_a_russian_layout_and_typing_starts_no_tool(gm, duel):
    russian(gm, "т")
    assert duel.known.turn == "orc"
    russian(gm, "я", CONTROL)
    assert duel.known.turn == "ann"
    russian(gm, "а", CONTROL)
    for letter in "таз":
        russian(gm, letter)
    assert (gm.window.side.bestiary.search.text(), gm.window.desk.toolbox.in_hand) == ("таз", "select")
    gm.keys("Escape")
    russian(gm, "а", SHIFT)
    assert duel.known.fight is None


def test_a_turn_is_played_with_the_pointer_on_the_keyboard(gm, duel):
    gm.keys("K")
    drag(gm, "Right", "Right")
    assert duel["ann"].at == (4.5, 2.5)
    gm.keys("Right", "Space", "Return")
    assert duel["orc"].penalties == 1
    gm.keys("K", "Left")
    assert gm.window.desk.toolbox.select.hint() == gm.window.status.hint.text()
    assert gm.stage.camera.centre[0] < 6


def test_enter_adds_a_waypoint_and_escape_drops_the_drag(gm, duel):
    gm.keys("K")
    drag(gm, "Down", "Escape")
    assert duel["ann"].at == (2.5, 2.5)
    gm.keys("Up")
    drag(gm, "Down", "Down", "Return", "Right", "Right")
    assert (duel["ann"].at, duel.known.allowances["ann"].metres) == ((4.5, 4.5), 3)


def test_it_draws_and_builds_too(gm, table):
    table.board("square")
    gm.keys("K", "L")
    drag(gm, "Right", "Right", "Ctrl+Down")
    (ink,) = (each.ink for each in gm.stage.battle_scene.inks.values())
    assert [end - start for start, end in zip(*ink.points, strict=True)] == pytest.approx(
        [2, 0.125], abs=0.03
    )
    gm.keys("W", "Space", "Down", "Down", "Space", "Left", "Left", "Space", "Space")
    assert [len(wall.points) for wall in table.known.walls.values()] == [3]


@pytest.mark.parametrize("board", ["hex", "hex-flat"])
def test_the_pointer_walks_a_straight_line_of_hexes_and_the_map_follows(gm, table, board):
    table.board(board)
    gm.keys("K")
    pointer = gm.window.key_pointer
    start = pointer.at
    gm.keys(*["Down"] * 20, *["Right"] * 20)
    assert gm.stage.rect().contains(gm.stage.to_view(pointer.at))
    assert table.known.board.snap(pointer.at, 1) == pytest.approx(pointer.at)
    gm.keys(*["Left"] * 20, *["Up"] * 20)
    assert pointer.at == pytest.approx(start, abs=1.01)


def test_tab_reaches_a_second_offer(gm, duel):
    gm.drag("ann", (2.5, 11.5))
    gm.stage.setFocus()
    gm.keys("Tab", "Tab", "Return")
    assert (duel["ann"].at, duel["ann"].penalties) == ((2.5, 11.5), 0)


def test_tab_reaches_the_gms_answers_to_a_question(gm, duel):
    duel.do("declare", aims=[{"id": "orc", "target": "ann", "weapon": "bow"}], overrule=True)
    gm.keys("Tab", "Return")
    assert (duel.known.question, duel["ann"].penalties) == (None, 0)
    assert gm.stage.hasFocus()


def test_enter_presses_the_button_in_focus_and_rolls_nothing(gm, duel):
    duel.do("move", id="ann", to=(4.5, 2.5))
    gm.click("orc")
    gm.window.side.attack.real.setFocus()
    gm.keys("Return")
    assert duel.known.question.real and duel["orc"].penalties == 0


@pytest.mark.parametrize("selected", [[], ["ann"]])
def test_opening_the_sheet_leaves_the_shortcuts_working(gm, duel, selected):
    gm.stage.selection.set(selected)
    gm.keys("S", "N")
    assert (duel.known.turn, duel["ann"].name) == ("orc", "ann")


def test_escape_takes_back_what_was_typed_in_a_box(gm, duel):
    gm.stage.selection.set(["ann"])
    gm.keys("S", "Tab")
    gm.type("oops")
    assert gm.window.side.sheet.name.text() == "oops"
    gm.keys("Escape")
    assert (duel["ann"].name, gm.window.side.sheet.name.text()) == ("ann", "ann")


def test_tab_goes_from_the_map_to_a_tools_choices_and_from_the_order_to_an_attack(gm, duel):
    def after(widget):
        gm.window.activateWindow()
        widget.setFocus()
        gm.keys("Tab")
        return gm.window.focusWidget()

    toolbox, side = gm.window.desk.toolbox, gm.window.side
    gm.keys("P")
    assert toolbox.bar.isAncestorOf(after(gm.stage))
    gm.keys("Escape")
    gm.click("orc")
    assert side.attack.isAncestorOf(after(side.order.list))
