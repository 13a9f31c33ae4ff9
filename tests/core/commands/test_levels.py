"""Levels and stairs, and which level each viewer gets."""

import msgspec
import pytest

from battlemat_core.game import Game
from battlemat_core.seat import Seat
from battlemat_core.storage.file import CampaignFile
from support.occupancy import crowded
from support.table import BOARDS, command


@pytest.fixture
def house(table):
    table.board("square")
    table.guard("ann", (0.5, 0.5), side="party", speed=6)
    table.guard("bob", (0.5, 2.5), side="party", speed=6)
    table.do("add_level", id="loft", name="Witch's den")
    table.guard("orc", (6.5, 0.5))
    table.do("add_stairs", id="up", at=(3.5, 0.5), level="ground")
    table.game.switch_level("ground")
    table.game.screens.switch(True)
    return table


def test_a_level_is_secret_until_a_hero_has_been_on_it(house):
    house.game.switch_level("loft")
    house.game.screens.show_level("loft")
    seats = (
        house.players,
        Seat(house.game, "players"),
        Seat(house.game, "host"),
        Seat(house.game, "players", creature="ann"),
    )
    told = msgspec.json.encode([(seat.knowledge, seat.log(99), seat.table) for seat in seats])
    assert not [word for word in (b"loft", b"Witch", b'orc"') if word in told]
    assert house.reason("move", "players", id="ann", to=(3.5, 0.5), level="loft") == "not_allowed"
    house.do("move", "players", id="ann", to=(3.5, 0.5), climb=True)
    assert sorted(house.players.knowledge.figures) == ["ann", "bob", "orc"]
    house.do("move", "players", id="ann", to=(3.5, 0.5), climb=True)
    known = house.players.knowledge
    assert (known.levels["loft"].name, sorted(known.figures)) == ("Witch's den", ["ann", "bob"])


def test_the_projector_follows_the_turn_and_each_phone_its_hero(house):
    projector, phones = (
        Seat(house.game, "players"),
        [Seat(house.game, "players", creature=id) for id in ("ann", "bob")],
    )

    def levels():
        return [seat.knowledge.level for seat in (projector, *phones)]

    house.fight("ann", "bob")
    phones[0].submit(command("move", id="ann", to=(3.5, 0.5), climb=True))
    assert levels() == ["loft", "loft", "ground"]
    assert (house.game.level, house.known.allowances["ann"].metres) == ("ground", 2)
    house.do("give_turn", id="bob")
    assert levels() == ["ground", "loft", "ground"]
    house.do("set_hidden", id="orc", hidden=True)
    house.do("set_initiative", id="orc")
    house.do("give_turn", id="orc")
    assert levels()[0] == "ground"
    house.game.screens.hold_level(True)
    house.do("give_turn", id="ann")
    assert levels()[0] == "ground"


def test_stairs_cost_a_step_that_must_be_there_to_spend(house):
    house.do("edit", id="ann", sheet={"size": 5, "speed": 3})
    house.fight("ann", "bob")
    assert house.refusal("move", id="ann", to=(3.5, 0.5), climb=True).case == "haste"
    assert house.do("move", id="ann", to=(3.5, 0.5), climb=True, haste=True)["distance"] == 4


@pytest.mark.parametrize("board", BOARDS)
def test_a_party_goes_up_together(house, board):
    house.board(board)
    house.do("march", ids=["ann", "bob"], by=(0, 0), stairs="up")
    assert ([house[id].level for id in ("ann", "bob")], crowded(house.known)) == (["loft"] * 2, [])


def test_a_route_takes_two_flights_and_goes_round_a_wall_by_the_loft(house):
    house.do("add_wall", points=[(-2, -2), (5, -2), (5, 4), (-2, 4), (-2, -2)])
    house.do("add_stairs", at=(8.5, 0.5), level="loft", to=(8.5, 3.5))
    assert house.reason("move", id="ann", to=(9.5, 0.5)) == "no_path"
    assert house.do("move", id="ann", to=(9.5, 0.5), level="ground")["distance"] == 3 + 1 + 6 + 1 + 1
    assert house["ann"].place == ("ground", (9.5, 0.5))


def test_nothing_reaches_from_one_level_to_another(house):
    cloud = {"name": "cloud", "target": "circle", "range": 20, "size": 3, "damage": 4, "lasts": 3}
    house.add("mage", (8.5, 3.5), actions=[cloud])
    house.do("use", id="mage", action="cloud", at=(6.5, 0.5))
    house.do("move", id="orc", to=(1.5, 0.5))
    house.do("move", id="orc", to=(6.5, 0.5))
    assert house["orc"].health == house["orc"].max_health
    assert house.refusal("use", id="mage", action="cloud", target="orc").case == "level"
    assert house.refusal("attack", id="ann", target="orc", weapon="sword").case == "level"
    house.game.switch_level("loft")
    assert not house.known.areas


def test_a_finger_on_one_level_is_not_seen_on_another(house):
    pointed = []
    Seat(house.game, "players").watch_pointing(pointed.append)
    for level in ("loft", "ground"):
        house.game.switch_level(level)
        Seat(house.game, "gm").point([(1, 1)])
    assert [each.level for each in pointed] == ["ground"]


def test_the_level_at_hand_outlasts_a_restart_and_follows_undo(house):
    house.game.switch_level("loft")
    house.do("add_prop", prop="bed", at=(1, 1))
    file = CampaignFile(house.game.file.path, read_only=True)
    assert Game(file).level == "loft"
    file.close()
    house.game.switch_level("ground")
    house.game.undo()
    assert (house.game.level, list(house.known.objects)) == ("loft", ["up"])


def test_stairs_go_with_either_end_and_with_their_level(house):
    house.do("remove_objects", ids=["up"])
    assert [level.objects for level in house.field.battle.levels.values()] == [{}, {}]
    house.game.undo()
    assert house.refusal("remove_level").case == "first_level"
    house.game.switch_level("loft")
    house.do("remove_level")
    assert (house.known.objects, house["orc"].place, house.game.level) == ({}, None, "ground")
