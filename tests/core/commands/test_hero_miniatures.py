"""Real miniatures for the heroes, among tokens for the others."""

import pytest


@pytest.fixture
def mixed(table):
    table.board("square")
    table.guard("ann", (0.5, 0.5), side="party")
    table.guard("orc", (5.5, 0.5))
    table.guard("dog", (9.5, 0.5), side="ally")
    table.do("set_miniatures", on=True, heroes_only=True)
    return table


def test_tokens_count_until_a_tape_is_read_for_a_hero(mixed):
    assert mixed.assess("ann", "orc").obstacle.reason == "out_of_range"
    assert mixed.assess("ann", "orc", distance=1).obstacle is None
    assert mixed.assess("orc", "ann", "bow", distance=15).band == 1
    assert mixed.assess("orc", "dog", distance=1).obstacle.reason == "out_of_range"


def test_a_hero_who_is_not_on_the_map_goes_by_the_tape(mixed):
    mixed.do("lift", id="ann")
    assert mixed.assess("orc", "ann").obstacle is None
    assert (
        len([each for each in mixed.players.abilities("ann").attacks_on("orc") if each.aim.weapon == "bow"])
        == 4
    )


def test_the_two_kinds_of_table_give_way_to_each_other(mixed):
    mixed.do("set_miniatures", on=True)
    assert (mixed.known.miniatures, mixed.known.hero_miniatures) == (True, False)
    mixed.game.undo()
    assert [mixed.known.is_a_miniature(id) for id in ("ann", "orc", "dog")] == [True, False, False]
