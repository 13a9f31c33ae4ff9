"""In a round nobody loses or gains a turn, whatever is edited."""

from collections import Counter
from contextlib import suppress
from random import Random

import pytest

from battlemat_core.commands.fight import EndTurn
from battlemat_core.refusal import Refusal
from battlemat_core.seat import Seat


def start(table, ids="abcd", **fields):
    for id in ids:
        table.guard(id, (2 * ids.index(id), 0), attributes={"wits": 9}, **fields)
    table.fight(*ids)


def turns(table, count):
    had = []
    for _ in range(count):
        had.append(f"{table.known.turn}{table.known.fight.round}")
        table.do("end_turn")
    return " ".join(had)


@pytest.mark.parametrize(
    ("id", "successes", "expected"),
    [
        ("b", -1, "b1 c1 d1 a2 c2 d2 b2"),
        ("b", 9, "b1 c1 d1 b2 a2"),
        ("a", -1, "b1 c1 d1 b2 c2 d2 a2"),
        ("d", 9, "b1 d1 c1 d2 a2"),
    ],
)
def test_a_typed_initiative_changes_the_order_and_nobodys_number_of_turns(table, id, successes, expected):
    start(table)
    table.do("end_turn")
    table.do("set_initiative", id=id, successes=successes)
    assert turns(table, len(expected.split())) == expected


@pytest.mark.parametrize("seed", range(12))
def test_random_edits_leave_everyone_one_turn_a_round(table, seed):
    random, ids, ended = Random(seed), "abcdef", Counter()
    start(table, ids)
    while (round := table.known.fight.round) < 3:
        id, other = random.sample(ids, 2)
        edits = random.choice(
            [
                [("set_initiative", {"id": id, "successes": random.randint(-2, 8)})],
                [("reorder", {"id": id, "after": random.choice([other, None])})],
                [("group", {"ids": [id, other]})],
                [("ungroup", {"ids": [id]})],
                [("delay", {})],
                [("set_bystander", {"id": id, "bystander": each}) for each in (True, False)]
                * (id not in table.known.acting),
                [],
            ]
        )
        for do, fields in edits:
            with suppress(Refusal):
                table.do(do, **fields)
        if random.random() < 0.3:
            known = table.known
            if known.fight.round == round:
                had = set(table.field.battle.fight.had_turn) & set(known.finished)
                ended.update((id, round) for id in known.acting if id not in had)
                table.do("end_turn")
    assert ended == {(id, round): 1 for id in ids for round in (1, 2)}


def test_the_turn_follows_the_leader_until_someone_has_acted(table):
    start(table)
    table.do("set_initiative", id="c", successes=21)
    assert table.known.turn == "c"
    table.do("reorder", id="d")
    assert table.known.turn == "d"
    table.do("move", id="d", to=(9, 3))
    table.do("set_initiative", id="b", successes=30)
    assert turns(table, 5) == "d1 b1 c1 a1 b2"


def test_a_latecomer_whose_place_has_gone_by_waits_for_the_next_round(table):
    start(table, "ab")
    table.do("end_turn")
    for id, successes in (("early", 9), ("late", -1)):
        table.add(id, hidden=True)
        table.do("set_initiative", id=id, successes=successes)
    assert turns(table, 4) == "b1 late1 early2 a2"


def test_the_gm_gives_the_turn_and_the_one_who_had_it_carries_on(table):
    start(table)
    table.do("attack", id="a", target="b", weapon="bow", defence="none", rolls={"attack": 0})
    table.do("give_turn", id="c")
    assert turns(table, 1) == "c1"
    assert table.reason("attack", id="a", target="b", weapon="bow") == "no_action_left"
    assert turns(table, 4) == "a1 b1 d1 a2"


def test_ambushers_act_next_wherever_an_edit_has_put_the_turn(table):
    start(table, "abc")
    table.add("lurker", hidden=True)
    table.do("end_turn")
    table.do("set_initiative", id="b", successes=-1)
    table.do("ambush", ids=["lurker"])
    assert turns(table, 4) == "b1 lurker1 c1 a2"


def test_a_groups_turn_ends_when_each_player_has_ended_theirs(table, game):
    start(table, "abc", side="party")
    table.do("group", ids=["a", "b"])
    first, second = (Seat(game, "players", game.current, id) for id in "ab")
    first.submit(EndTurn())
    assert (table.known.acting, first.may_end_turn, second.may_end_turn) == (("a", "b"), False, True)
    assert table.reason("move", id="a", to=(0, 3)) == "not_your_turn"
    table.do("move", "players", id="b", to=(2, 3))
    second.submit(EndTurn())
    assert table.known.turn == "c"


def test_a_roll_from_the_tray_waits_for_real_dice(table):
    table.add("ann", side="party")
    table.add("bob")
    table.do("set_own_dice", sides=["party"])
    table.do("roll", id="ann", attribute="wits", secret=True, wait=True)
    assert (table.known.question.kind, table.players.knowledge.question) == ("roll", None)
    assert table.reason("answer", "players", id="ann", successes=1) == "not_allowed"
    table.do("roll", id="ann", attribute="agility", dice=1, wait=True)
    assert table.players.knowledge.question.dice == {"": 3}
    assert table.reason("answer", "players", id="ann", successes=4) == "bad_roll"
    table.do("answer", "players", id="ann", successes=3)
    assert table.players.log(1)[0].events[0].roll.successes == 3
    table.do("cancel_attack")
    assert "successes" in table.do("roll", id="bob", dice=2, wait=True)
    assert table.known.question is None


@pytest.mark.parametrize(
    ("do", "fields"),
    [("remove", {"id": "b"}), ("ungroup", {"ids": ["b"]}), ("set_health", {"id": "b", "health": 0})],
)
def test_a_groups_turn_passes_when_the_last_who_had_not_finished_leaves_it(table, do, fields):
    start(table, "abc")
    table.do("group", ids=["a", "b"])
    table.do("end_turn", id="a")
    table.do(do, **fields)
    assert table.known.turn == ("b" if do == "ungroup" else "c")


@pytest.mark.parametrize(("typed", "expected"), [((50, -1), "b1 x1 a2"), ((-1, 50), "b1 x2 a2")])
def test_a_latecomer_goes_by_its_last_initiative(table, typed, expected):
    start(table, "ab")
    table.do("end_turn")
    table.add("x", hidden=True)
    for successes in typed:
        table.do("set_initiative", id="x", successes=successes)
    assert turns(table, 3) == expected


def test_a_leader_who_steps_out_before_anyone_has_acted_keeps_its_turn(table):
    start(table, "abc")
    table.do("set_bystander", id="a", bystander=True)
    table.do("set_initiative", id="a", successes=-1)
    assert turns(table, 4) == "b1 c1 a1 b2"


def test_no_edit_puts_anyone_before_ambushers(table):
    start(table, "abc")
    table.add("x", hidden=True)
    table.do("ambush", ids=["x"])
    table.do("reorder", id="c", after="a")
    assert turns(table, 4) == "a1 x1 c1 b1"


@pytest.mark.parametrize(("typed", "left"), [({"b": 50, "a": 60}, {"aiming": 1}), ({"b": 50}, {})])
def test_a_condition_counts_the_first_turn_unless_its_bearer_is_the_one_who_opens(table, typed, left):
    start(table, "ab")
    table.do("set_condition", id="a", condition="aiming")
    for id, successes in typed.items():
        table.do("set_initiative", id=id, successes=successes)
    turns(table, 2)
    assert table["a"].conditions == left
