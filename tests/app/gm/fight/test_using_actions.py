"""Actions from the GM's window and from the projector, counted in inputs."""

import pytest
from PySide6.QtWidgets import QApplication

from battlemat_core.importers import rulesets
from support.hands import RIGHT, Hands

POTION = {"name": "potion", "heal": 4, "spends": {"potions": 1}}
BALL = {"name": "ball", "target": "circle", "range": 10, "size": 1.5, "damage": 3, "lasts": 2}


@pytest.fixture
def fight(table):
    table.board("square")
    table.guard("ann", (2.5, 2.5), name="Ann", side="party", actions=[POTION, BALL], resources={"potions": 1})
    table.guard("bob", (2.5, 3.5), name="Bob", side="party")
    table.guard("orc", (7.5, 2.5), name="Orc")
    for id in ("ann", "bob"):
        table.do("set_health", id=id, health=2)
    table.fight("ann", "bob", "orc")
    return table


def dialog():
    QApplication.processEvents()
    return QApplication.activeModalWidget()


def test_a_potion_takes_two_inputs(gm, fight):
    gm.click("ann", RIGHT)
    gm.choose("Healing potion")
    assert (fight["ann"].health, fight["ann"].resources) == (6, {"potions": 0})


def test_a_heal_with_real_dice_takes_four(gm, fight):
    fight.do("set_own_dice", sides=["party"])
    gm.click("bob", RIGHT)
    gm.choose("Ann: First aid · 2 dice · 75%")
    gm.keys("2", "Return")
    assert fight["bob"].health == 4


def test_an_area_is_aimed_where_the_players_see_it_and_stays_on_both_maps(gm, fight, projector):
    players = projector()
    gm.click("ann", RIGHT)
    gm.choose("ball…")
    before = len(players.stage.scene().items())
    gm.hover((7.1, 2.1))
    assert (gm.readings(), len(players.stage.scene().items()) > before) == (["1 inside"], True)
    gm.click((7.1, 2.1))
    assert (fight["orc"].health, gm.stage.tool) == (6, gm.window.desk.toolbox.select)
    assert fight.field.battle.areas.copy().popitem()[1].effect.area.start == (7, 2)
    for hands in (gm, players):
        assert [item.caption for item in hands.stage.battle_scene.areas.values()] == ["ball (2 rounds)"]


def test_a_hidden_creatures_aim_is_not_shown_and_escape_calls_it_off(gm, fight, projector):
    fight.do("end_fight")
    fight.guard("spy", (5.5, 5.5), hidden=True, actions=[BALL])
    players = projector()
    before = len(players.stage.scene().items())
    gm.click("spy", RIGHT)
    gm.choose("ball…")
    gm.hover((3, 3))
    assert (gm.readings(), len(players.stage.scene().items())) == (["2 inside"], before)
    gm.keys("Esc")
    assert (gm.readings(), gm.stage.tool) == ([], gm.window.desk.toolbox.select)


def test_players_use_actions_at_the_projector(fight, projector):
    players = projector()
    players.click("ann")
    players.press_button("ball…")
    players.click((7.5, 2.5))
    assert (players.stage.bubble.text, fight["orc"].health) == ("Inside: Orc", 9)
    players.press_button("ball")
    assert fight["orc"].health == 6
    players.click("ann")
    players.press_button("Healing potion")
    players.press_button("Hasten for a penalty token")
    assert fight["ann"].health == 6


def test_a_total_is_tapped_in_where_there_is_no_keyboard(fight, projector):
    fight.do("set_own_dice", sides=["party"])
    fight.guard("mage", (5.5, 5.5), side="party", max_health=99, actions=[{"name": "balm", "heal": "8d6"}])
    fight.do("answer", id="mage")
    fight.do("set_health", id="mage", health=1)
    fight.do("use", id="mage", action="balm", wait=True, overrule=True)
    players = projector()
    for text in ("3", "9", "←", "1", "OK"):
        players.press_button(text)
    assert fight["mage"].health == 32


def test_the_last_attack_is_amended(gm, fight):
    fight.do("place", id="orc", to=(3.5, 2.5))
    fight.do("attack", id="ann", target="orc", weapon="sword", rolls={"attack": 0, "defence": 1})
    fight.do("end_turn")
    gm.keys("Shift+Z")
    Hands(dialog(), gm.stage).type("3\n")
    assert (fight["orc"].health, fight.known.turn, dialog()) == (5, "bob", None)


def test_initiative_is_typed_down_the_list(gm, fight):
    fight.do("end_fight")
    gm.keys("Ctrl+Shift+I")
    Hands(dialog(), gm.stage).type("7\n21\n9\n")
    assert (fight.known.fight.order, fight.known.turn, dialog()) == (("bob", "orc", "ann"), "bob", None)


def test_a_template_of_a_typed_size_is_put_on_a_corner_with_a_click(gm, fight):
    gm.keys("Q")
    gm.click(gm.window.desk.toolbox.bar.size_box)
    gm.type("1\n")
    gm.click((3.1, 2.9))
    assert gm.stage.selection.creatures == ["ann", "bob"]


def test_a_d20_attack_shows_a_bonus_against_armour_class_and_no_penalty_tokens(gm, table):
    table.do("set_rules", rules=rulesets.as_table(rulesets.shipped_ruleset("d20")))
    table.add(
        "ann",
        (2.5, 2.5),
        side="party",
        weapons=[{"name": "axe", "attack": "melee", "bonus": 5, "damage": "d8"}],
    )
    table.add("orc", (3.5, 2.5), armour=15)
    table.do("start_fight", initiatives={"ann": 30, "orc": 1})
    gm.click("orc")
    panel = gm.window.side.attack
    assert [each.text() for each in (panel.attack_pool.total, panel.defence_pool.total, panel.hit)] == [
        "d20+5",
        "15",
        "55%",
    ]
    gm.pick(panel.edge, "Better of two")
    assert (panel.hit.text(), gm.window.acts["penalty_more"].isVisible()) == ("80%", False)


def test_a_click_beside_an_area_that_waits_for_a_yes_only_moves_it(gm, fight):
    gm.click("orc", RIGHT)
    gm.choose("Ann: ball")
    gm.click((9.5, 8.5))
    assert (gm.stage.bubble.text, fight.known.areas) == ("Inside: —", {})


@pytest.mark.parametrize(("target", "aims"), [("orc", 1), ("spy", 0)])
def test_players_see_a_blast_being_aimed_unless_its_target_is_hidden(gm, fight, target, aims):
    fight.do(
        "edit",
        id="ann",
        sheet={"size": 5, "weapons": [{"name": "bomb", "attack": "lob", "range": 9, "blast": 1}]},
    )
    fight.guard("spy", (5.5, 6.5), hidden=True)
    seen = []
    fight.players.watch_pointing(lambda pointing: seen.append(pointing.area))
    gm.click(target)
    gm.pick(gm.window.side.attack.weapon, "bomb")
    gm.keys("Esc")
    assert (sum(area is not None for area in seen), seen[-1]) == (aims, None)


def test_the_logs_link_amends_the_last_attack(gm, fight):
    def click_on(text):
        found = log.document().find(text)
        found.setPosition(found.selectionStart() + 2)
        gm.click(gm.in_window(log.viewport(), log.cursorRect(found).center()))

    fight.do("place", id="orc", to=(3.5, 2.5))
    fight.do("attack", id="ann", target="orc", weapon="sword", rolls={"attack": 0, "defence": 1})
    gm.window.desk.tab_wanted.emit("log")
    log = gm.window.side.log
    QApplication.processEvents()
    click_on("Ann")
    click_on("Amend…")
    Hands(dialog(), gm.stage).type("3\n")
    assert (fight["orc"].health, dialog()) == (5, None)
