import math

import pytest
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QWheelEvent
from PySide6.QtWidgets import QApplication

from support.hands import PLAIN, RIGHT, SHIFT
from support.occupancy import crowded
from support.table import BOARDS


@pytest.fixture
def duel(table, gm):
    table.board("square")
    table.guard("ann", (0.5, 0.5), side="party")
    table.guard("bob", (4.5, 4.5))
    table.fight("ann", "bob")
    return table


@pytest.mark.parametrize("board", BOARDS)
def test_a_token_put_back_where_it_was_costs_nothing(gm, table, board):
    table.board(board)
    table.add("ann", (2.2, 2.2))
    table.fight("ann")
    head = table.game.file.head
    gm.drag("ann", (5.0, 5.0), "ann")
    assert (table.game.file.head, gm.stage.bubble.text) == (head, "")


def test_escape_drops_a_drag(gm, duel):
    items = len(gm.stage.battle_scene.items())
    gm.hold("ann", (3.5, 0.5))
    assert gm.readings() == ["3 of 7 m"]
    gm.keys("Esc")
    gm.release((3.5, 0.5))
    assert (duel["ann"].at, len(gm.stage.battle_scene.items())) == ((0.5, 0.5), items)


def test_too_far_offers_haste_and_the_gms_word(gm, duel):
    gm.drag("ann", (9.5, 0.5))
    assert (gm.stage.bubble.text, duel["ann"].at) == ("Too far: 9 of 7 m.", (0.5, 0.5))
    gm.press_button("Hasten for a penalty token")
    assert (duel["ann"].at, duel["ann"].penalties) == ((9.5, 0.5), 1)
    gm.drag("bob", (4.5, 6.5))
    assert gm.stage.bubble.text == "It is not bob's turn."
    gm.press_button("Do it anyway")
    assert duel["bob"].at == (4.5, 6.5)
    assert "allowed by the GM" in gm.window.side.log.toPlainText()


def test_players_are_offered_haste_but_not_the_gms_word(projector, duel):
    players = projector()
    players.drag("ann", (9.5, 0.5))
    assert list(players.buttons(players.stage.bubble)) == ["Hasten for a penalty token"]


def test_doing_it_anyway_on_a_taken_position_lands_beside_it(gm, duel):
    gm.drag("ann", "bob")
    assert gm.stage.bubble.text == "bob is already there."
    gm.press_button("Do it anyway, next to it")
    assert (duel.field.distance("ann", "bob"), crowded(duel.known)) == (1, [])


def test_on_a_sketch_a_token_slides_off_another(gm, table):
    table.add("ann", (0, 0))
    table.add("bob", (4, 4))
    gm.drag("ann", (3.8, 4.0))
    assert table["ann"].at == pytest.approx((3, 4), abs=0.05)


def test_a_big_creature_taken_by_a_corner_does_not_jump_and_needs_all_its_cells(gm, table):
    table.board("square")
    table.add("ogre", (1, 1), size=10)
    table.add("ann", (6.5, 1.5))
    gm.drag((0.5, 0.5), (3.5, 0.5))
    assert table["ogre"].at == (4, 1)
    gm.drag((3.5, 0.5), (5.5, 0.5))
    assert (table["ogre"].at, gm.stage.bubble.text) == ((4, 1), "ann is already there.")


@pytest.mark.parametrize("board", BOARDS)
def test_a_rider_dropped_on_a_horse_mounts_and_they_move_as_one(gm, table, board):
    table.board(board)
    table.add("ann", (0.2, 0.2), side="party")
    table.add("horse", (5, 3), size=7, side="neutral")
    gm.drag("ann", "horse")
    assert table["ann"].rides == "horse"
    gm.drag("ann", (9.0, 6.0))
    assert table["ann"].at == table["horse"].at
    assert table["horse"].at[0] > 8
    gm.click("ann", RIGHT)
    gm.choose("Dismount")
    assert table["ann"].rides is None


def test_the_tape_measures_a_move_through_waypoints(gm, table):
    table.board("scale")
    table.add("ann", (0, 0))
    table.add("bob", (1.5, 1))
    table.fight("ann", "bob")
    assert gm.stage.scale_bar.isVisible()
    gm.hold("ann", (3.0, 2.0))
    assert gm.readings() == ["bob is in the way"]
    gm.hover((3.0, 0.0))
    gm.keys("Space")
    gm.hover((3.0, 2.0))
    assert gm.readings() == ["5 of 6 m"]
    gm.release((3.0, 2.0))
    assert table.known.allowances[table.known.turn].metres == pytest.approx(1)


def test_a_players_drag_outlives_what_the_gm_does_meanwhile(projector, table):
    table.board("square")
    table.add("ann", (0.5, 0.5), side="party")
    players = projector()
    players.hold("ann", (2.5, 0.5))
    table.add("bob", (0.5, 3.5))
    players.release((2.5, 0.5))
    assert table["ann"].at == (2.5, 0.5)


@pytest.mark.parametrize(("board", "reading"), [("square", "6 m"), ("hex", "7 m"), ("scale", "6.5 m")])
def test_the_ruler_adds_up_its_waypoints(gm, table, board, reading):
    table.board(board)
    gm.click(gm.window.rail.buttons["ruler"])
    gm.click((0.1, 0.1))
    gm.click((4.1, 0.1))
    gm.hover((4.1, 2.6))
    assert gm.readings() == ["4 m", reading]
    gm.click(gm.window.top.boards["sketch"])
    assert (gm.window.rail.buttons["ruler"].isEnabled(), gm.readings()) == (False, [])


def test_the_wheel_zooms_at_the_pointer_and_the_right_button_pans(gm):
    stage, at = gm.stage, QPointF(200, 150)
    under = stage.to_world(at)
    wheel = QWheelEvent(
        at, at, QPoint(), QPoint(0, 240), Qt.MouseButton.NoButton, PLAIN, Qt.ScrollPhase.NoScrollPhase, False
    )
    QApplication.sendEvent(stage.viewport(), wheel)
    assert stage.camera.zoom == pytest.approx(57.6)
    assert math.dist(stage.to_world(at), under) < 0.03
    start = gm.spot(under)
    gm.hold(start, start + QPoint(100, 40), button=RIGHT)
    gm.release(start + QPoint(100, 40), RIGHT)
    assert math.dist(stage.to_world(at + QPointF(100, 40)), under) < 0.03


def test_a_selection_is_hidden_and_removed_as_one_step(gm, table):
    for index, id in enumerate(("a", "b", "c")):
        table.add(id, (2 * index, 2))
    gm.drag((-1.0, 0.5), (3.0, 3.5))
    gm.click("c", modifiers=SHIFT)
    gm.click("a", modifiers=SHIFT)
    gm.keys("H")
    assert list(table.players.knowledge.figures) == ["a"]
    gm.keys("Del")
    assert list(table.known.figures) == ["a"]
    gm.keys("Ctrl+Z")
    assert len(table.known.figures) == 3


def test_tokens_that_share_a_position_can_each_be_picked(gm, table):
    table.board("square")
    table.add("fallen", (0.5, 0.5))
    table.do("set_health", id="fallen", health=0)
    for id, size in (("ann", 5), ("cat", 2), ("rat", 1)):
        table.add(id, (0.5, 0.5), size=size)
    for id in table.known.figures:
        gm.click(id)
        assert gm.stage.selection.creatures == [id]
