"""Creatures that come into a battle are not lost, under each other or with a prompt."""

import pytest
from PySide6.QtWidgets import QDialog

from battlemat.gm.creatures.bestiary_panel import BestiaryPanel
from battlemat_core.timeline import Timeline
from support.hands import Hands


@pytest.mark.parametrize("board", ["square", "hex-flat", "sketch"])
def test_heroes_who_are_down_get_places_of_their_own(gm, table, board):
    for id in "abcd":
        table.add(id, side="party")
    for id in "abc":
        table.do("change_health", id=id, by=-99)
    table.do("add_battle")
    table.board(board)
    gm.keys("Ctrl+B")
    assert len({table[id].at for id in "abcd"}) == 4


def typed(gm, qtbot, action, name, finish):
    gm.window.acts[action].trigger()
    (dialog,) = (each for each in gm.window.findChildren(QDialog) if each.isVisible())
    dialog.activateWindow()
    qtbot.waitUntil(dialog.isActiveWindow)
    hands = Hands(dialog, gm.stage)
    hands.keys(finish)
    assert dialog.problem.text()
    hands.type(name)
    assert not dialog.problem.text()
    hands.keys(finish)


def test_a_party_outlasts_the_question_of_where_it_comes_in(gm, table, qtbot):
    table.do("set_fog", fog="hand")
    typed(gm, qtbot, "new_party", "Ann", "Ctrl+Return")
    table.add("skeleton", (1, 1))
    qtbot.waitUntil(lambda: "not on the map yet: Ann" in gm.stage.bubble.text)
    gm.press_button("Choose a place")
    gm.click((8, 6))
    (ann,) = (each for each in table.known.figures.values() if each.name == "Ann")
    assert ann.at == pytest.approx((8, 6), abs=0.8)


def test_a_foe_that_waits_for_its_place_under_fog_is_a_secret(gm, table, qtbot):
    table.do("set_fog", fog="hand")
    typed(gm, qtbot, "stranger", "Lich", "Return")
    assert not table.players.knowledge.figures
    gm.click((8, 6))
    (lich,) = table.known.figures.values()
    assert lich.at and not lich.hidden and not table.players.knowledge.figures
    timeline = Timeline(table.game, table.game.current)
    assert "Lich" not in repr([timeline.events("players", at) for at in range(len(timeline.moments))])


def test_a_copy_of_one_member_joins_the_group_and_of_all_makes_another(gm, table):
    table.do("summon", species="goblin", name="Goblin", at=(3, 3), count=2)
    gm.stage.selection.set(list(table.known.figures)[:1])
    gm.keys("Ctrl+D")
    assert len({each.group for each in table.known.figures.values()}) == 1
    gm.keys("Ctrl+A", "Ctrl+D")
    assert len({each.group for each in table.known.figures.values()}) == 2


def test_the_hidden_tick_is_for_one_battle(gm, table):
    gm.keys("Ctrl+F")
    tick = gm.window.findChild(BestiaryPanel).hidden
    gm.click(tick)
    table.add("orc", (1, 1))
    assert tick.isChecked()
    table.do("add_battle")
    assert not tick.isChecked()


def test_undo_and_redo_say_what_they_did(gm, table):
    table.add("orc", (1, 1), name="Orc")
    for key, word in (("Ctrl+Z", "Undone: "), ("Ctrl+Y", "Redone: ")):
        gm.keys(key)
        assert gm.stage.bubble.text.startswith(word) and "Orc" in gm.stage.bubble.text
