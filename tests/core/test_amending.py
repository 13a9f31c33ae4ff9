"""A mistyped roll is put right, and all else stays as it fell."""

import pytest

from battlemat_core.commands.attack import Amendment
from battlemat_core.importers import rulesets
from battlemat_core.model.events.attacks import Attacked
from battlemat_core.refusal import Refusal
from battlemat_core.seat import Seat
from support.table import SWORD

BLOW = {"id": "ann", "target": "orc", "weapon": "sword"}
GRENADE = {"name": "grenade", "attack": "lob", "damage": 1, "range": 8, "blast": 1.5}


@pytest.fixture
def fight(table):
    table.board("square")
    table.guard("ann", (0.5, 0.5), side="party", weapons=[SWORD, GRENADE], skills={"melee": 9, "shooting": 9})
    table.guard("orc", (1.5, 0.5))
    table.guard("bob", (5.5, 5.5), max_health=50)
    table.fight("ann", "orc", "bob")
    return table


def exchanges(table):
    steps = reversed(Seat(table.game, "gm").log(99))
    return [event.exchange for step in steps for event in step.events if isinstance(event, Attacked)]


def refusal(game, **rolls):
    before = game.campaign, game.file.head
    with pytest.raises(Refusal) as caught:
        game.amend(Amendment(**rolls))
    assert (game.campaign, game.file.head) == before
    return caught.value


def test_the_other_dice_stay_and_the_log_has_the_attack_once(fight, game):
    hits = {"damage": "pool(weapon + margin) - pool(armour + 8) + 10d1000"}
    fight.do(
        "set_rules", rules=rulesets.as_table(rulesets.from_table({"based_on": "standard", "hits": hits}))
    )
    fight.do("attack", **BLOW, rolls={"attack": 7})
    (old,) = exchanges(fight)
    game.amend(Amendment(attack=9))
    (new,) = exchanges(fight)
    faces = [[piece.faces for piece in each.damage_sum if piece.faces] for each in (old, new)]
    assert (new.defence_roll, new.attack_roll.successes, faces[1][1:]) == (old.defence_roll, 9, faces[0][1:])
    assert len(faces[1][0]) == len(faces[0][0]) + 2


def test_an_attack_that_waited_for_real_dice_and_the_moves_and_turns_after_it(fight, game):
    fight.do("declare", aims=[BLOW], real=True)
    fight.do("answer", id="orc", defence="dodge", successes=1)
    fight.do("answer", id="ann", successes=0)
    fight.do("move", id="ann", to=(0.5, 3.5), via=[(-1.5, 1.5)])
    fight.do("end_turn")
    fight.do("move", id="orc", to=(2.5, 0.5))
    before = fight.field.battle
    assert game.amend(Amendment(attack=3))["damage"] == 4
    assert (fight.field.battle, fight["orc"].health) == (before, 5)


def test_the_turn_of_one_who_is_now_down_is_skipped_but_its_move_is_in_the_way(fight, game):
    fight.do("attack", **BLOW, rolls={"attack": 0})
    fight.do("end_turn")
    fight.do("move", id="orc", to=(2.5, 0.5))
    assert refusal(game, attack=12, defence=0).facts == {"name": "orc"}
    game.undo()
    fight.do("end_turn")
    game.amend(Amendment(attack=12, defence=0))
    assert (fight["orc"].down, fight.known.turn) == (True, "bob")


def test_it_is_refused_with_nothing_to_amend_after_other_changes_or_for_an_impossible_roll(fight, game):
    assert refusal(game, attack=1).case == "nothing_to_amend"
    fight.do("attack", **BLOW)
    assert refusal(game, attack=40).reason == "bad_roll"
    fight.do("set_health", id="bob", health=3)
    assert refusal(game, attack=1).case == "amend_later"


def test_all_of_a_blast_share_the_new_roll_and_it_is_paid_for_once(fight, game):
    fight.do("place", id="orc", to=(5.5, 4.5))
    fight.do("attack", id="ann", target="bob", weapon="grenade", rolls={"attack": 0})
    old = exchanges(fight)
    game.amend(Amendment(attack=8))
    assert [(each.attack_roll.successes, each.defence_roll) for each in exchanges(fight)] == [
        (8, each.defence_roll) for each in old
    ]
    assert (len(old), fight.field.tokens["ann"].actions) == (2, 1)


def test_typed_damage_stays_until_it_is_amended(fight, game):
    fight.do("attack", **BLOW, rolls={"attack": 2, "defence": 0, "damage": 7})
    assert [game.amend(Amendment(**rolls))["damage"] for rolls in ({"attack": 3}, {"damage": 1})] == [7, 1]


def test_an_action(fight, game):
    fight.do("set_health", id="ann", health=3)
    fight.do("use", id="ann", action="first_aid", successes=0)
    assert game.amend(Amendment(attack=2)) == {"success": True}
    assert (fight["ann"].health, fight.field.tokens["ann"].actions) == (5, 1)


def test_one_targets_roll_against_an_area(fight, game):
    ball = {"name": "ball", "target": "circle", "size": 9, "against": "wits", "needs": 2, "damage": "d4"}
    fight.add("mage", (3.5, 3.5), actions=[ball])
    fight.do("use", id="mage", action="ball", overrule=True)
    healths = []
    for successes in (2, 0, 2):
        game.amend(Amendment(targets={"ann": successes}))
        healths.append([fight[id].health for id in ("ann", "orc", "bob")])
    assert healths[0] == healths[2] == [9, *healths[1][1:]] != healths[1]
    assert refusal(game, targets={"mage": 1}).case == "did_not_roll"


def test_a_burst_goes_on_if_its_target_did_not_fall_after_all(fight, game):
    fight.do("edit", id="ann", sheet={"size": 5, "weapons": [SWORD | {"strikes": 3}]})
    fight.do("attack", **BLOW, rolls={"attack": 2, "defence": 0, "damage": 90})
    game.amend(Amendment(damage=1))
    assert (len(exchanges(fight)), fight.field.tokens["ann"].actions) == (3, 1)


def test_the_gm_is_told_who_would_have_had_a_turn(fight, game):
    fight.do("attack", **BLOW, rolls={"attack": 2, "defence": 0, "damage": 90})
    fight.do("end_turn")
    fight.do("end_turn")
    assert refusal(game, damage=1).facts == {"name": "bob", "other": "orc"}


def test_the_rest_of_a_burst_is_asked_of_real_dice(fight, game):
    fight.do("edit", id="ann", sheet={"size": 5, "weapons": [SWORD | {"strikes": 3}]})
    fight.do("set_own_dice", sides=["party"])
    fight.do("attack", **BLOW, defence="none", rolls={"attack": 2, "damage": 90})
    game.amend(Amendment(damage=1))
    assert (fight.known.question.kind, fight.known.question.id) == ("attack", "ann")
