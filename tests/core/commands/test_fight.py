import pytest

from battlemat_core.model.events.attacks import Attacked
from support.table import SWORD


@pytest.fixture
def three(table):
    table.board("square")
    for index, id in enumerate(("ann", "bob", "cid")):
        table.guard(id, (index + 0.5, 0.5))
    table.fight("ann", "bob", "cid")
    return table


def test_removing_the_active_creature_starts_the_next_turn(three):
    three.do("end_turn")
    three.do("remove", id="ann")
    assert three.known.turn == "bob"
    three.do("remove", id="bob")
    assert (three.known.turn, three.known.fight.round) == ("cid", 1)


def test_a_creature_that_falls_keeps_its_turn_until_it_is_ended(three):
    three.do("set_health", id="ann", health=0)
    assert three.known.turn == "ann"
    assert three.reason("move", id="ann", to=(0.5, 3.5)) == "down"


def test_it_is_nobodys_turn_until_someone_can_act(three):
    for id in ("ann", "bob", "cid"):
        three.do("set_health", id=id, health=0)
    three.do("end_turn")
    assert three.known.fight.turn is None
    three.do("set_health", id="bob", health=1)
    assert three.known.turn == "bob"


def test_latecomers_slot_in_without_taking_the_turn(three):
    three.do("end_turn")
    for index in range(6):
        three.add(f"late{index}")
    rolls = [three[id].initiative for id in three.known.fight.order]
    assert (len(rolls), rolls, three.known.turn) == (9, sorted(rolls, reverse=True), "bob")


def test_a_hidden_creature_joins_the_order_when_revealed(three):
    three.add("lurker", hidden=True)
    assert "lurker" not in three.known.fight.order
    three.do("set_hidden", id="lurker", hidden=False)
    assert "lurker" in three.known.fight.order


def test_a_defence_costs_a_token_outside_a_fight_and_a_fight_clears_it(table):
    table.guard("ann")
    table.guard("bob")
    table.do("attack", id="ann", target="bob", weapon="sword", rolls={"attack": 0})
    assert table["bob"].penalties == 1
    table.fight("ann", "bob")
    assert table["bob"].penalties == 0


def test_an_empty_pool_is_not_worth_a_token(table):
    table.guard("ann")
    table.add("bob", attributes={"reaction": 0})
    assert table.do("attack", id="ann", target="bob", weapon="fists")["defence"] == "none"
    assert table["bob"].penalties == 0


def test_the_best_weapon_blocks_and_fists_do_not(table):
    table.guard("ann")
    axe = {"name": "axe", "attack": "melee", "type": "axes"}
    table.add("bob", skills={"melee.axes": 4, "melee.unarmed": 9}, weapons=[SWORD, axe])
    assert table.assess("ann", "bob").defences["block"].dice == 6


def test_reach_has_slack_on_the_tape_and_range_has_none(table):
    table.board("scale")
    table.guard("ann", (0, 0))
    table.guard("bob", (1.5, 0))
    assert table.assess("ann", "bob").refusal is None
    for metres, weapon in ((1.51, "sword"), (40.1, "bow")):
        table.do("place", id="bob", to=(metres, 0))
        assert table.assess("ann", "bob", weapon).refusal.reason == "out_of_range"


def test_a_sketch_guesses_the_band_and_refuses_no_distance(table):
    table.guard("ann", (0, 0))
    table.guard("bob", (500, 0))
    assert [table.assess("ann", "bob", weapon).attack.dice for weapon in ("bow", "sword")] == [0, 6]
    assert table.assess("ann", "bob", "bow", band=0).attack.dice == 6
    assert table.assess("ann", "bob").refusal is None


@pytest.mark.parametrize(
    "ending",
    [
        {"do": "release", "id": "ann"},
        {"do": "set_health", "id": "bob", "health": 0},
        {"do": "remove", "id": "bob"},
        {"do": "place", "id": "bob", "to": (8.5, 8.5)},
    ],
)
def test_a_hold_stops_both_until_it_ends(three, ending):
    three.do("attack", id="ann", target="bob", weapon="wrestle", defence="none", rolls={"attack": 1})
    assert three.reason("move", id="ann", to=(0.5, 1.5)) == "held"
    three.do(**ending)
    assert three.do("move", id="ann", to=(0.5, 1.5))["distance"] == 1


@pytest.mark.parametrize(
    "fields",
    [
        {"attributes": {"charm": 3}},
        {"skills": {"mele": 3}},
        {"weapons": [{"name": "wand", "attack": "magic"}]},
        {"weapons": [{"name": "bow", "attack": "shoot"}]},
        {"weapons": [SWORD, SWORD]},
    ],
)
def test_a_sheet_that_the_rules_would_misread_is_refused(table, fields):
    assert table.reason("add", id="ann", **fields) == "bad_request"


def test_a_weapon_is_offered_with_the_dice_that_haste_would_leave_it(table):
    table.guard("ann", side="party")
    table.guard("bob")
    table.fight("ann", "bob")
    table.do("attack", id="ann", target="bob", weapon="sword", rolls={"attack": 0})
    offered = {each.aim.weapon: each.dice for each in table.players.abilities("ann").attacks_on("bob")}
    table.do("attack", id="ann", target="bob", weapon="sword", haste=True)
    (attack,) = (each for each in table.game.file.last_step().events if isinstance(each, Attacked))
    assert offered["sword"] == attack.exchange.attack_pool.dice
