"""The attack panel, real dice, crowds and the turn order, by mouse and keyboard."""

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QApplication

from battlemat.canvas.labels import LabelItem
from battlemat.canvas.view import Camera
from battlemat_core.model.events.attacks import Attacked
from support.hands import RIGHT, pixels


@pytest.fixture
def duel(table, gm):
    table.board("square")
    table.guard("ann", (0.5, 0.5), side="party", name="Ann")
    table.guard("bob", (1.5, 0.5), name="Bob")
    table.fight("ann", "bob")
    return table


def last_exchange(table):
    return next(event.exchange for event in table.game.file.last_step().events if isinstance(event, Attacked))


def test_an_ordinary_attack_is_a_click_and_enter(gm, duel):
    gm.click("bob")
    assert gm.window.side.attack.note.text() == "In haste it would be 4 dice, 25% to hit."
    gm.keys("Return")
    assert (last_exchange(duel).weapon, last_exchange(duel).defence) == ("sword", "block")


def test_a_second_attack_shows_its_odds_in_haste_and_asks_before_the_token(gm, duel):
    duel.do("attack", id="ann", target="bob", weapon="sword", defence="none", rolls={"attack": 0})
    gm.click("bob")
    assert gm.window.side.attack.attack_pool.total.text() == "4 dice"
    gm.keys("Return")
    assert (duel["ann"].penalties, gm.stage.bubble.text) == (0, "Ann has no action left.")
    gm.keys("Return")
    assert (duel["ann"].penalties, last_exchange(duel).attack_roll.dice) == (1, 4)


def test_a_modifier_is_switched_off_dice_are_added_and_the_log_opens_into_the_sum(gm, duel):
    duel.do("set_condition", id="ann", condition="prone")
    gm.click("bob")
    panel = gm.window.side.attack
    assert panel.attack_pool.total.text() == "4 dice"
    gm.press_button("Prone", panel)
    gm.click(panel.attack_pool.more)
    gm.click(panel.roll)
    log = gm.window.side.log
    gm.click(log.viewport().mapTo(gm.window, QPoint(50, 12)))
    assert "Sword: Agility 3, Melee (swords) 3, Prone −2 (switched off), GM +1 = 7 dice" in log.toPlainText()


def test_the_gm_allows_an_attack_out_of_turn_and_range(gm, duel):
    duel.do("give_turn", id="ann")
    duel.add("cid", (9.5, 6.5))
    gm.keys("A")
    gm.drag("cid", "bob")
    panel = gm.window.side.attack
    assert [each[:12] for each in panel.note.text().splitlines()] == ["It is not ci", "Out of range"]
    gm.click(panel.leave)
    gm.keys("Return")
    assert duel.game.file.last_step().events[0].overruled


def test_a_heros_defence_is_asked_in_both_windows(gm, projector, duel):
    players = projector()
    gm.keys("N")
    gm.click("ann")
    gm.keys("Return")
    assert list(players.buttons(players.window.view.prompt)) == ["Dodge 4", "Block 5", "None"]
    assert duel["ann"].penalties == 0
    gm.keys("1", "Return")
    assert last_exchange(duel).defence == "dodge"
    assert not players.window.view.prompt.isVisible()


def test_real_dice_take_a_digit_and_enter_or_one_click(gm, projector, duel):
    players = projector()
    gm.keys("Shift+D")
    gm.click(gm.window.side.tray.own["party"])
    gm.keys("Ctrl+L")
    gm.click("bob")
    gm.keys("Return", "Return")
    assert players.window.view.prompt.title == "Ann: roll 6 dice"
    gm.keys("5", "Return")
    assert (last_exchange(duel).attack_roll.successes, last_exchange(duel).attack_roll.faces) == (5, None)
    duel.do("set_health", id="bob", health=9)
    gm.keys("N")
    gm.click("ann")
    gm.keys("Return")
    players.press_button("Dodge 4")
    players.press_button("3")
    assert (last_exchange(duel).defence, last_exchange(duel).defence_roll.successes) == ("dodge", 3)


def test_initiative_is_asked_the_same_way(gm, table):
    table.add("ann", side="party")
    table.do("set_own_dice", sides=["party"])
    gm.keys("F")
    assert gm.window.desk.prompt.title == "ann: roll 4 dice"
    gm.keys("9", "Backspace", "3", "Return")
    assert (table["ann"].initiative, table.known.turn) == (3, "ann")


@pytest.mark.parametrize("secret", [False, True])
def test_the_tray_rolls_openly_or_in_secret(gm, projector, duel, secret):
    players = projector()
    gm.click("ann")
    gm.keys("Shift+D")
    tray = gm.window.side.tray
    gm.pick(tray.attribute, "Agility")
    gm.pick(tray.skill, "Acrobatics (dodge)")
    if secret:
        gm.click(tray.secret)
    gm.press_button("Roll 5 dice")
    assert "Ann rolls Agility + Acrobatics (dodge)" in tray.result.toPlainText()
    assert players.window.view.banner.isVisible() != secret


def test_the_dice_leave_the_projector_when_the_turn_moves_on(gm, projector, table, qtbot, monkeypatch):
    monkeypatch.setattr("battlemat.projector.banner.LEAST_MS", 0)
    table.guard("ann", (1, 1), side="party")
    table.guard("orc", (2, 1))
    table.fight("ann", "orc")
    banner = projector().window.view.banner
    table.do("attack", id="ann", target="orc", weapon="sword", rolls={"attack": 0})
    assert banner.isVisible()
    gm.keys("N")
    qtbot.waitUntil(banner.isHidden, timeout=3000)


def test_a_fight_in_words_is_played_from_the_order_and_shown_as_cards(gm, projector, table):
    players, side = projector(), gm.window.side
    gm.click(side.bestiary.no_token)
    for species in ("Ranger", "Wolf"):
        gm.double_click(gm.row(side.bestiary.list, species))
    ranger, wolf = sorted(table.known.figures, key=lambda id: table[id].name)
    table.fight(ranger, wolf)
    before = pixels(players.window.view.cards)
    gm.click(gm.row(side.order.list, "Wolf 1"))
    gm.pick(side.attack.weapon, "Bow")
    gm.pick(side.attack.band, "Far")
    gm.keys("Return")
    assert (last_exchange(table).attack_roll.dice, gm.stage.battle_scene.discs) == (3 + 4 - 1 - 4, {})
    assert players.window.view.cards.isVisible()
    assert pixels(players.window.view.cards) != before


def test_a_hold_is_drawn_and_let_go(gm, duel):
    duel.do("attack", id="ann", target="bob", weapon="wrestle", defence="none", rolls={"attack": 1})
    assert len(gm.stage.battle_scene.holds) == 1
    gm.click("bob", RIGHT)
    gm.choose("Ann lets go")
    assert gm.stage.battle_scene.holds == []


def test_a_crowd_is_placed_marched_and_set_on_a_target(gm, table):
    table.board("hex")
    table.add("ogre", (-2, 4), size=10, side="ally", armour=50)
    gm.keys("Ctrl+F")
    gm.type("14 goblins")
    gm.keys("Return")
    ids = list(gm.stage.selection.creatures)
    table.do("start_fight", rolls={ids[0]: 3, "ogre": 0})
    assert [gm.window.side.order.list.item(row).text() for row in range(2)] == ["Goblin ×14", "ogre"]
    x, y = table[ids[0]].at
    before = [table[id].at for id in ids]
    gm.drag(ids[0], (x - 2, y))
    assert [table[id].at for id in ids] == [pytest.approx((x - 2, y)) for x, y in before]
    gm.click("ogre")
    gm.keys("Return")
    assert sum(isinstance(event, Attacked) for event in table.game.file.last_step().events) == 14


def test_twenty_fighters_fit_beside_an_attack(gm, table):
    for index in range(20):
        table.guard(f"fighter {index}", side="party" if index % 2 else "foe")
    table.do("start_fight")
    order = gm.window.side.order.list
    gm.click(
        gm.row(
            order,
            next(id for id, each in table.known.figures.items() if each.side != table[table.known.turn].side),
        )
    )
    QApplication.processEvents()
    assert gm.window.height() <= 740
    assert all(order.viewport().rect().contains(order.visualItemRect(order.item(row))) for row in range(20))
    roll = gm.window.side.attack.roll
    assert roll.visibleRegion().boundingRect() == roll.rect()


def test_the_order_is_dragged_typed_and_delayed(gm, duel):
    duel.add("cid")
    order = gm.window.side.order.list
    gm.click(gm.row(order, "cid"), RIGHT)
    gm.keys("Esc", "I")
    gm.type("20")
    gm.keys("Return")
    assert duel.known.fight.order == ("cid", "ann", "bob")
    gm.drag(gm.row(order, "cid"), gm.row(order, "Bob"))
    gm.keys("Shift+N")
    assert (duel.known.fight.order, duel.known.turn) == (("bob", "ann", "cid"), "bob")


def test_a_selection_takes_damage_tokens_and_conditions_as_one_step_each(gm, duel):
    before = pixels(gm.stage)
    gm.keys("Ctrl+A", "D")
    gm.type("4")
    gm.keys("Return", "X", "S")
    gm.click(gm.window.side.sheet.conditions["poisoned"])
    states = [(each.health, each.penalties, each.conditions) for each in duel.known.figures.values()]
    assert states == [(5, 1, {"poisoned": 5})] * 2
    gm.keys("Esc", "Ctrl+Z", "Ctrl+Z", "Ctrl+Z", "Esc")
    assert pixels(gm.stage) == before


def test_two_creatures_share_a_position_by_the_gms_leave(gm, duel):
    gm.drag("ann", "bob")
    gm.press_button("Let them share")
    assert duel["ann"].at == duel["bob"].at
    assert "share a position" in gm.window.side.log.toPlainText()


def test_an_ambush_is_sprung_from_the_tokens_menu(gm, duel):
    duel.add("lurker", (5.5, 5.5), hidden=True)
    gm.click("lurker", RIGHT)
    gm.choose("Spring ambush")
    assert duel.players.knowledge.fight.order == ("ann", "lurker", "bob")


@pytest.mark.parametrize("board", ["square", "hex"])
@pytest.mark.parametrize("zoom", [36, 44, 70])
def test_in_a_close_melee_everyone_keeps_a_label(gm, table, board, zoom):
    table.board(board)
    table.add("Anastasia", (5.5, 4.5), side="party")
    table.do("summon", species="wolf", name="Giant cave spider", at=(5.5, 3.5), count=4)
    table.do("summon", species="skeleton", name="Skeleton", at=(5.5, 5.5), count=9)
    gm.stage.look(Camera((6, 4), zoom))
    labels = [each for each in gm.stage.battle_scene.items() if isinstance(each, LabelItem)]
    assert sum(each.isVisible() for each in labels) == 14


@pytest.mark.parametrize("count", [12, 24, 30, 60])
def test_the_rows_of_the_order_stay_put_while_an_attack_is_lined_up(gm, table, count):
    def places():
        QApplication.processEvents()
        order = gm.window.side.order.list
        return [order.rectForIndex(order.model().index(row, 0)).topLeft() for row in range(4)]

    table.board("square")
    ids = ["ann", *(f"orc{number}" for number in range(1, count))]
    for index, id in enumerate(ids):
        table.guard(id, (0.5 + index % 8, 0.5 + index // 8), side="foe" if index else "party")
    table.do("start_fight", rolls={id: int(id == "ann") for id in ids})
    before = [each.y() for each in places()]
    gm.click("orc1")
    assert gm.window.side.attack.isVisible()
    assert [each.y() for each in places()] == before


@pytest.mark.parametrize(("id", "side"), [("ann", "heroes"), ("bob", "foes")])
def test_the_hint_says_when_one_side_is_down(gm, duel, id, side):
    hint = gm.window.status.hint
    duel.do("set_health", id=id, health=0)
    assert hint.text() == f"All the {side} are down. Shift+F ends the fight."
    gm.keys("Shift+F")
    assert duel.known.fight is None and "are down" not in hint.text()


def test_a_hidden_foe_keeps_the_fight_undecided(gm, duel):
    duel.guard("spy", (8.5, 0.5), hidden=True)
    duel.do("set_health", id="bob", health=0)
    assert "are down" not in gm.window.status.hint.text()
    duel.do("set_health", id="spy", health=0)
    assert "are down" in gm.window.status.hint.text()
