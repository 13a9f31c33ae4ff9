"""Crowds, the order, conditions and the other things that the GM sets or overrules."""

import pytest

from support.occupancy import crowded
from support.table import BOARDS


@pytest.fixture
def three(table):
    for id in ("ann", "bob", "cid"):
        table.guard(id)
    table.fight("ann", "bob", "cid")
    return table


def goblins(table, count, **fields):
    table.do("summon", species="goblin", name="Goblin", count=count, **fields)
    return sorted(
        (each.id for each in table.known.figures.values() if each.number), key=lambda id: table[id].number
    )


@pytest.mark.parametrize("board", BOARDS)
def test_fourteen_goblins_are_one_step_one_row_and_one_turn(table, board):
    table.board(board)
    table.add("ann", (0.2, 0.2))
    ids = goblins(table, 14, at=(0.2, 0.2))
    assert len({table[id].at for id in [*ids, "ann"]}) == 15
    table.do("start_fight", rolls={ids[3]: 3, "ann": 0})
    assert [len(row) for row in table.players.knowledge.lineup()] == [14, 1]
    table.do("remove", id=table.known.turn)
    assert (table.known.acting, table.known.fight.round) == (tuple(ids[1:]), 1)
    table.do("end_turn")
    assert table.known.turn == "ann"


@pytest.mark.parametrize("board", BOARDS)
def test_a_formation_keeps_its_shape_and_is_rationed(table, board):
    table.board(board)
    ids = goblins(table, 7, at=(0, 0))
    table.do("start_fight")
    before = {id: table[id].at for id in ids}
    by = table.known.board.whole_steps((1, 0))
    table.do("march", ids=ids, by=by)
    assert [table[id].at for id in ids] == [pytest.approx((x + by[0], y + by[1])) for x, y in before.values()]
    assert board == "sketch" or table.reason("march", ids=ids, by=(9, 0)) == "too_far"


def test_a_formation_flows_round_whoever_is_in_its_way(table):
    table.board("square")
    table.add("ogre", (5, 1), size=10)
    for index in range(3):
        table.add(f"guard{index}", (0.5, index + 0.5))
    table.do("march", ids=["guard0", "guard1", "guard2"], by=(4, 0))
    assert (crowded(table.known), table["guard2"].at) == ([], (4.5, 2.5))


def test_reordering_and_regrouping_never_change_whose_turn_it_is(three):
    three.do("end_turn")
    three.do("reorder", id="bob")
    three.do("set_initiative", id="cid", successes=30)
    assert (three.known.fight.order, three.known.turn) == (("cid", "bob", "ann"), "bob")
    three.do("group", ids=["cid", "ann"])
    assert (three.known.fight.order, three.known.turn) == (("cid", "ann", "bob"), "bob")


def test_a_delayed_turn_goes_on_later_with_what_it_had_left(three):
    for _ in range(2):
        three.do("attack", id="ann", target="cid", weapon="sword", haste=True, rolls={"attack": 0})
    three.do("delay")
    assert three.known.turn == "bob"
    three.do("end_turn")
    assert (three.known.turn, three["ann"].penalties, three.known.allowances["ann"].actions) == ("ann", 1, 0)
    three.do("end_turn")
    assert three.reason("delay") == "not_now"


def test_a_bystander_stays_out_of_this_fight_and_the_next(three):
    three.do("set_bystander", id="ann", bystander=True)
    assert three.known.turn == "bob"
    three.do("end_fight")
    three.do("start_fight")
    assert sorted(three.known.fight.order) == ["bob", "cid"]


def test_hiding_a_fighter_by_mistake_costs_neither_its_roll_nor_its_turn(three):
    for id in ("ann", "bob"):
        three.do("set_hidden", id=id, hidden=True)
    assert three.known.fight.order == ("ann", "cid")
    for id in ("ann", "bob"):
        three.do("set_hidden", id=id, hidden=False)
    assert (three.known.fight.order, three.known.turn) == (("ann", "bob", "cid"), "ann")


def test_a_horse_with_a_hidden_rider_takes_its_own_turn(table):
    table.add("horse", (0, 0), size=7)
    table.add("imp", (1.5, 0), hidden=True)
    table.do("mount", id="imp", on="horse")
    table.do("start_fight")
    assert table.players.knowledge.turn == "horse"
    assert table.do("move", id="horse", to=(3, 0))["distance"] == 3


@pytest.mark.parametrize("in_a_fight", [True, False])
def test_an_ambush_reveals_acts_next_and_denies_one_defence(table, in_a_fight):
    table.guard("ann", side="party")
    table.guard("bob", side="party")
    table.guard("lurker", hidden=True)
    if in_a_fight:
        table.fight("ann", "bob")
    table.do("ambush", ids=["lurker"], deny_defence=True)
    if in_a_fight:
        table.do("end_turn")
    assert table.players.knowledge.turn == "lurker"
    strike = {"id": "lurker", "target": "ann", "weapon": "fists", "haste": True, "rolls": {"attack": 0}}
    assert [table.do("attack", **strike)["defence"] for _ in range(2)] == ["none", "block"]


def test_without_rationing_anyone_goes_any_distance_at_any_time(table):
    table.board("hex")
    table.guard("ann", (0, 0))
    table.guard("bob", (1, 0))
    table.fight("ann", "bob")
    table.do("set_rationing", on=False)
    for _ in range(4):
        table.do("attack", id="bob", target="ann", weapon="fists", rolls={"attack": 0})
    assert (table.do("move", id="bob", to=(40, 0))["distance"], table["bob"].penalties) == (39, 0)


def test_conditions_give_dice_that_can_be_switched_off(three):
    three.do("set_condition", id="ann", condition="aiming")
    three.do("set_condition", id="bob", condition="entangled")
    attack = three.assess("ann", "bob")
    assert (attack.attack.dice, attack.defence_pool.dice) == (6 + 2 + 1, 5 - 2)
    attack = three.assess("ann", "bob", attack_off=["exposed.entangled"], defence_off=["condition.entangled"])
    assert (attack.attack.dice, attack.defence_pool.dice) == (8, 5)


def test_a_condition_lasts_through_its_bearers_next_turn(three):
    three.do("set_condition", id="ann", condition="aiming")
    three.do("set_condition", id="bob", condition="stunned")
    three.do("set_condition", id="cid", condition="prone")
    seen = []
    for _ in range(4):
        three.do("end_turn")
        seen.append([id for id in ("ann", "bob", "cid") if three[id].conditions])
    assert seen == [["ann", "bob", "cid"], ["ann", "cid"], ["ann", "cid"], ["cid"]]


@pytest.mark.parametrize("board", BOARDS)
def test_leave_to_share_is_for_those_two_and_ends_when_they_part(table, board):
    table.board(board)
    table.add("cat", (0.2, 0.2), size=2)
    table.add("ann", (4.2, 0.2))
    table.add("bob", (8.2, 0.2))
    at = table["cat"].at
    table.do("share", id="ann", **{"with": "cat"})
    assert table.reason("place", id="bob", to=at) == "occupied"
    table.do("share", id="bob", **{"with": "ann"})
    assert table["bob"].at == at
    table.do("move", id="bob", to=(8.2, 0.2))
    assert table.reason("move", id="bob", to=at) == "occupied"


class TestSheets:
    def test_a_new_maximum_keeps_the_wounds(self, table):
        table.add("ann")
        table.do("change_health", id="ann", by=-3)
        table.do("edit", id="ann", sheet={"size": 5, "attributes": {"endurance": 4}})
        assert (table["ann"].health, table["ann"].max_health) == (10, 13)
        table.do("edit", id="ann", sheet={"size": 5, "max_health": 2})
        assert table["ann"].health == 1

    def test_growing_reseats_and_unseats(self, table):
        table.board("square")
        table.add("horse", (1, 1), size=7)
        table.add("ann", (2.5, 0.5))
        table.do("mount", id="ann", on="horse")
        table.do("edit", id="ann", sheet={"size": 16})
        assert (table["ann"].rides, crowded(table.known)) == (None, [])

    def test_a_strangers_flat_dice_take_modifiers(self, table):
        table.do("create", name="Thug", side="foe", sheet={"size": 5, "attack_dice": 7, "defence_dice": 4})
        (thug,) = table.known.figures
        table.guard("ann")
        table.do("set_penalties", id=thug, penalties=1)
        assert (
            table.assess(thug, "ann", "fists").attack.dice,
            table.assess("ann", thug).defence_pool.dice,
        ) == (5, 2)

    def test_notes_are_the_gms_even_on_a_hero(self, table):
        table.add("ann", side="party")
        table.do("edit", id="ann", notes="a doppelganger")
        assert (table["ann"].notes, table.players.knowledge.figures["ann"].notes) == ("a doppelganger", "")


class TestBattles:
    def test_a_copy_shares_the_party_and_not_the_foes(self, table):
        table.guard("ann", side="party")
        table.guard("bob")
        table.do("attack", id="ann", target="bob", weapon="wrestle", defence="none", rolls={"attack": 1})
        table.fight("bob", "ann")
        first = table.game.current
        table.do("duplicate_battle")
        assert table["ann"].holds == (table.known.turn,)
        for id in table.known.figures:
            table.do("set_health", id=id, health=1)
        table.game.switch_to(first)
        assert (table["ann"].health, table["bob"].health) == (1, 9)

    def test_deleting_the_only_battle_keeps_the_heroes_and_can_be_undone(self, table):
        table.add("ann", side="party")
        table.add("bob")
        before = table.game.campaign
        table.game.screens.show(table.game.current)
        table.do("delete_battle")
        assert (list(table.game.campaign.creatures), table.known.figures, table.game.screens.shown) == (
            ["ann"],
            {},
            None,
        )
        table.game.undo()
        assert table.game.campaign == before


def test_the_log_names_each_of_several_hidden_at_once(table):
    table.do("summon", species="wolf", name="Wolf", count=3)
    ids = {figure.name: id for id, figure in table.known.figures.items()}
    hide = [{"do": "set_hidden", "id": ids[name], "hidden": True} for name in ("Wolf 1", "Wolf 2")]
    table.do("together", commands=hide)
    told = {event.who.id: event.who.name for event in table.game.file.last_step().events}
    assert told == {each["id"]: table[each["id"]].name for each in hide}
