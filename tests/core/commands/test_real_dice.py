"""Attacks and initiative that wait for the table."""

import pytest

from battlemat_core.model.events.attacks import Rolled


def aim(id, target, weapon="sword", **fields):
    return {"id": id, "target": target, "weapon": weapon, **fields}


@pytest.fixture
def duel(table):
    table.guard("ann", side="party")
    table.guard("bob")
    return table


def test_between_foes_a_declared_attack_is_rolled_at_once(duel):
    duel.guard("cid")
    duel.do("declare", aims=[aim("cid", "bob")])
    assert (duel.known.question, duel["bob"].penalties) == (None, 1)


def test_a_heros_defence_and_token_wait_for_an_answer(duel):
    duel.do("declare", aims=[aim("bob", "ann")])
    question = duel.players.knowledge.question
    assert (question.id, question.dice, question.real) == ("ann", {"dodge": 4, "block": 5, "none": 0}, False)
    assert (duel["ann"].penalties, duel["ann"].health) == (0, 9)
    assert duel.reason("answer", "players", id="ann", successes=5) == "not_allowed"
    duel.do("answer", "players", id="ann", defence="none")
    assert (duel.known.question, duel["ann"].penalties) == (None, 0)


def test_real_dice_are_asked_for_the_defence_first_and_each_only_from_its_owner(duel):
    duel.do("set_own_dice", sides=["party", "foe"])
    duel.do("declare", aims=[aim("ann", "bob")])
    assert (duel.known.question.id, duel.players.knowledge.question) == ("bob", None)
    assert duel.reason("answer", "players", id="bob", successes=0) == "not_allowed"
    assert duel.reason("answer", "players", id="ann", successes=6) in ("not_now", "not_allowed")
    duel.do("answer", id="bob", defence="dodge", successes=1)
    assert duel.reason("answer", "players", id="ann", successes=7) == "bad_roll"
    duel.do("answer", "players", id="ann", successes=4)
    assert duel["bob"].health == 9 - (3 + 3 - 1)


@pytest.mark.parametrize(
    "change",
    [
        {"do": "set_health", "id": "ann", "health": 3},
        {"do": "remove", "id": "bob"},
        {"do": "set_condition", "id": "bob", "condition": "prone"},
        {"do": "start_fight"},
    ],
)
def test_changing_either_fighter_cancels_a_waiting_attack(duel, change):
    duel.do("declare", aims=[aim("bob", "ann")])
    duel.add("passer-by")
    assert duel.known.question
    duel.do(**change)
    assert duel.known.question is None


def test_a_player_cannot_walk_out_of_an_attack(duel):
    duel.do("place", id="ann", to=(0, 0))
    duel.do("declare", aims=[aim("bob", "ann")])
    assert duel.reason("move", "players", id="ann", to=(5, 5)) == "not_now"


def test_a_hidden_attacker_is_not_named_in_the_question(duel):
    duel.do("set_hidden", id="bob", hidden=True)
    duel.do("declare", aims=[aim("bob", "ann", "bow")])
    question = duel.players.knowledge.question
    assert (question.id, question.other, question.weapon) == ("ann", None, None)


def test_a_volley_asks_while_the_hero_has_dice_and_stops_when_the_target_falls(table):
    table.add("ann", side="party")
    archers = [f"archer{index}" for index in range(8)]
    for id in archers:
        table.guard(id, skills={"shooting": 20})
    table.do("group", ids=archers)
    table.do("start_fight", rolls={"ann": 0, "archer0": 1})
    table.do("declare", aims=[aim(id, "ann", "bow") for id in archers])
    table.do("answer", id="ann")
    assert (table.known.question, table["ann"].down) == (None, True)
    assert sum(left.actions for left in table.known.allowances.values()) >= 6


def test_the_fight_waits_for_real_initiative_and_then_starts_from_the_top(duel):
    duel.guard("cid", side="party")
    duel.do("set_own_dice", sides=["party"])
    duel.do("start_fight", wait=True, rolls={"bob": 2})
    assert (duel.known.turn, duel.known.question.dice) == (None, {"": 4})
    assert duel.reason("answer", "players", id="ann", successes=5) == "bad_roll"
    duel.do("answer", "players", id="ann", successes=1)
    duel.do("answer", id="cid", successes=17)
    assert (duel.known.fight.order, duel.known.turn) == (("cid", "bob", "ann"), "cid")


def test_the_tray_logs_its_rolls_and_keeps_a_secret_one_from_players(duel):
    duel.do("set_penalties", id="bob", penalties=1)
    assert duel.do("roll", id="bob", attribute="agility", skill="melee.axes", dice=1)["dice"] == 3 + 3 - 2 + 1
    assert duel.do("roll", dice=200, secret=True)["dice"] == 200
    rolls = [event for step in duel.players.log(9) for event in step.events if isinstance(event, Rolled)]
    assert [(event.roll.dice, event.pool.dice) for event in rolls] == [(5, 0)]
    assert duel.reason("roll", id="bob", attribute="agility", dice=200) == "bad_request"


def test_heroes_who_roll_during_an_opening_ambush_all_act_in_the_first_round(table):
    table.do("set_own_dice", sides=["party"])
    for id in ("ann", "bob"):
        table.guard(id, side="party")
    for id in ("lurker", "prowler"):
        table.guard(id, hidden=True)
    table.do("ambush", ids=["lurker", "prowler"])
    acted = [table.known.turn]
    table.do("answer", id="ann", successes=50)
    table.do("end_turn")
    assert table.refusal("end_turn").facts == {"name": "bob"}
    table.do("answer", id="bob", successes=60)
    while table.known.fight.round == 1:
        acted.append(table.known.turn)
        table.do("end_turn")
    assert (sorted(acted[:2]), acted[2:]) == (["lurker", "prowler"], ["bob", "ann"])


def test_a_hero_who_is_down_is_not_asked_for_initiative(table):
    table.add("ann", (0, 0), side="party")
    table.add("orc", (3, 0))
    table.do("set_own_dice", sides=["party"])
    table.do("set_health", id="ann", health=0)
    table.do("start_fight", wait=True)
    assert (table.known.question, table.known.turn) == (None, "orc")
