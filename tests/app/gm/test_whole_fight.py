"""The main job, with the mouse, in both windows."""

import math

import pytest
from PIL import Image

from support.hands import pixels
from support.table import BOARDS


def summon(gm, species, at):
    before = set(gm.stage.knowledge.figures)
    gm.drag(gm.row(gm.window.side.bestiary.list, species), at)
    (id,) = gm.stage.knowledge.figures.keys() - before
    return id


@pytest.mark.parametrize("board", BOARDS)
def test_a_fight_from_an_empty_battle_to_a_snapshot(gm, qtbot, projector, table, home, board):
    window = gm.window
    assert window.welcome.isVisible()
    gm.click(window.top.boards[board])
    hero, bandit = summon(gm, "Hero", (2.2, 3.2)), summon(gm, "Bandit", (7.2, 3.2))
    assert (table[hero].name, table[bandit].name, window.welcome.isVisible()) == ("Hero 1", "Bandit 1", False)
    players = projector()
    gm.click(window.side.order.advance)
    if table.known.turn != hero:
        gm.click(window.side.order.advance)

    players.drag(bandit, (7.2, 6.2))
    assert players.stage.bubble.text == "Bandit 1 is not yours to play."
    players.click(players.stage.bubble)
    beside = table.known.board.snap((table[bandit].at[0] - 1.1, table[bandit].at[1] + 0.01), 1)
    players.hold(hero, beside)
    assert len(players.readings()) == (board != "sketch")
    assert gm.readings() == []
    players.release(beside)
    assert math.dist(table[hero].at, beside) < 0.05

    gm.hover(bandit)
    assert gm.readings() == ["62% to hit"]  # 6 dice against 4: 638 in 1,024
    gm.click(bandit)
    panel = window.side.attack
    assert (panel.attack_pool.total.text(), panel.defence_pool.total.text()) == ("6 dice", "4 dice")
    gm.click(panel.roll)
    exchange = table.game.file.last_step().events[0].exchange
    assert table[bandit].health == 9 - exchange.damage
    assert players.window.view.banner.isVisible()
    assert players.window.view.banner.accessibleName() in window.side.log.toPlainText()

    players.click(players.window.view.end_turn)
    assert table.known.turn != hero or table[bandit].down

    gm.click(window.top.snapshot)
    qtbot.waitUntil(lambda: gm.stage.bubble.text.startswith("Saved as"))
    (path,) = home.rglob("*.png")
    with Image.open(path) as picture:
        colours = {colour for _, colour in picture.convert("RGB").getcolors(10**6)}
    assert {(0x4C, 0x9B, 0xE8), (0xE2, 0x60, 0x4F), (0xF2, 0xB4, 0x41)} <= colours


def test_six_creatures_are_in_a_running_order_within_ten_gestures(gm, table):
    for index, species in enumerate(("Hero", "Ranger", "Goblin", "Goblin", "Wolf", "Ogre")):
        summon(gm, species, (2.0 * index, 3.0))
    gm.click(gm.window.side.order.advance)
    assert len(table.known.fight.order) == 6
    assert table.known.turn is not None
    assert gm.gestures <= 10


def test_the_board_changes_in_mid_fight(gm, projector, table):
    table.add("ann", (1.2, 1.3))
    table.add("bob", (2.3, 1.3))
    table.fight("bob", "ann")
    players = projector()
    before = pixels(players.window)
    gm.click(gm.window.top.boards["square"])
    assert (table["ann"].at, table["bob"].at, table.known.turn) == ((1.5, 1.5), (2.5, 1.5), "bob")
    assert pixels(players.window) != before
    gm.click(gm.window.top.undo)
    assert gm.window.top.boards["sketch"].isChecked()
    assert table["ann"].at == (1.2, 1.3)
