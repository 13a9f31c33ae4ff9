"""A condition without a length belongs to the creature, as its wounds do."""

import pytest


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
