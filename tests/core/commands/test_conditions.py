"""A condition without a length belongs to the creature, as its wounds do."""

import pytest

from battlemat_core.knowledge.tally import tally_of


@pytest.fixture
def entangled(table):
    table.add("ann", side="party")
    table.do("set_condition", id="ann", condition="entangled")
    table.do("set_condition", id="ann", condition="poisoned")
    return table


@pytest.mark.parametrize("leaves", [[], [("remove", {"id": "ann"})], [("delete_battle", {})]])
def test_it_follows_a_hero_to_another_battle(entangled, leaves):
    for do, fields in [*leaves, ("add_battle", {}), ("bring", {"id": "ann"})]:
        entangled.do(do, **fields)
    assert entangled["ann"].conditions == {"entangled": None}


def test_it_comes_and_goes_in_a_battle_that_was_prepared_before(entangled, game):
    first = game.current
    entangled.do("add_battle")
    entangled.do("bring", id="ann")
    entangled.do("set_condition", id="ann", condition="entangled", on=False)
    entangled.do("set_condition", id="ann", condition="prone")
    game.switch_to(first)
    assert entangled["ann"].conditions == {"poisoned": 5, "prone": None}


def test_players_hear_of_damage_by_hand_but_only_of_a_heros_health(table):
    for id, side in (("ann", "party"), ("orc", "foe")):
        table.add(id, side=side)
        table.do("change_health", id=id, by=-3)
    told = [event for step in table.players.log(9) for event in step.events]
    assert {id: score.taken for id, score in tally_of(told).scores.items()} == {"ann": 3, "orc": 3}
    assert [event.who.id for event in told if hasattr(event, "health")] == ["ann"]
