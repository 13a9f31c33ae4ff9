"""A room with a roof, which is manned from outside and entered by its door."""

import math

import pytest

from battlemat_core.building.rooms import floors
from battlemat_core.rules.heights import relief_of
from battlemat_core.seat import Seat

ROUND = [
    (10 + 3.5 * math.cos(step * math.pi / 16), 10 + 3.5 * math.sin(step * math.pi / 16)) for step in range(32)
]
SQUARE = [(7, 7), (13, 7), (13, 13), (7, 13)]


def build(table, board="square", points=SQUARE):
    table.board(board)
    table.do("add_room", points=points)
    table.do("add_opening", id="door", at=(min(x for x, _ in points), 10.4))
    table.do("add_prop", id="barrel", prop="barrel", at=(10.5, 8.5))
    table.do("add_level", id="loft")
    table.do("add_room", points=points)
    table.do("add_stairs", id="up", at=(11.5, 11.5), level="ground")
    table.game.switch_level("ground")
    table.guard("ann", (2.5, 10.5), side="party")
    table.guard("orc", (10.5, 10.5))
    return table.do("roof_room", at=(10, 10), height=6, inside="Hall")["level"]


@pytest.mark.parametrize("points", [SQUARE, ROUND])
@pytest.mark.parametrize("board", ["square", "hex", "scale"])
def test_the_way_to_the_roof_is_through_the_door_and_every_floor(table, board, points):
    inside = build(table, board, points)
    assert (table["orc"].level, table.game.level) == (inside, "ground")
    assert "barrel" not in table.players.knowledge.objects and "up" not in table.players.knowledge.objects
    assert table.reason("move", id="ann", to=(10, 10)) == "no_path"
    table.do("set_door", id="door", open=True)
    table.do("remove", id="orc")  # to scale, a route goes straight
    table.do("move", id="ann", to=(10, 10), level="ground")
    assert (table["ann"].level, table["ann"].height) == ("ground", 6)
    assert {each.name for each in table.players.knowledge.levels.values()} >= {"Hall"}


def test_another_height_keeps_the_porch_and_makes_no_second_inside(table):
    build(table)
    assert table.do("roof_room", at=(10, 10), height=4) == {}
    ground = relief_of(table.known.heights).at
    assert (ground((10, 10)), ground((7.5, 10.5)), len(table.known.levels)) == (4, 0, 3)
    assert {each.height for each in table.known.walls.values()} == {4}


@pytest.mark.parametrize("request_", [{"do": "roof_room", "height": 0}, {"do": "remove_room"}])
def test_without_its_roof_a_room_has_its_inside_back(table, request_):
    build(table)
    assert table.refusal("move_room", at=(10, 10), by=(3, 0)).case == "roofed"
    table.do(**request_, at=(10, 10))
    known = table.known
    assert (set(known.objects), table["orc"].level, known.heights) == ({"barrel", "up"}, "ground", {})
    assert {id: each.number for id, each in known.levels.items()} == {"ground": 0, "loft": 1}
    table.do("move", id="orc", to=(10, 10), level="loft")


def test_what_was_built_on_the_inside_outlasts_the_roof(table):
    inside = build(table)
    table.game.switch_level(inside)
    table.do("paint_surface", surface="sand", regions=[{"points": [(8, 8), (10, 8), (10, 10)]}])
    table.do("add_wall", points=[(20, 20), (25, 20)])
    table.game.switch_level("ground")
    table.do("roof_room", at=(10, 10), height=0)
    assert "sand" in {each.surface for each in table.known.surfaces.values()}
    table.game.switch_level(inside)
    assert ((20, 20), (25, 20)) in {each.points for each in table.known.walls.values()}


def test_the_roofed_rooms_of_a_tavern_share_a_level_and_keep_their_walls(table):
    table.do("generate", place="tavern", seed=1)
    rooms = [each.representative_point().coords[0] for each in floors(table.known.surfaces).values()]
    things, seat = set(table.known.objects), Seat(table.game, "gm")
    areas = [seat.room_around(at).area for at in rooms]
    (inside,) = {table.do("roof_room", at=at, height=3)["level"] for at in rooms}
    table.game.switch_level(inside)
    assert [seat.room_around(at).area for at in rooms] == pytest.approx(areas, abs=0.5)
    table.game.switch_level("ground")
    for at in rooms:
        table.do("roof_room", at=at, height=0)
    assert (set(table.known.objects), list(table.known.levels)) == (things, ["ground"])


def test_a_roof_and_those_on_it_go_with_the_room(table):
    table.board("square")
    table.do("add_room", points=SQUARE)
    table.do("roof_room", at=(10, 10), height=6)
    table.guard("archer", (12.5, 7.5))
    table.do("move_room", at=(10, 10), by=(20, 0))
    ground = relief_of(table.known.heights).at
    assert (ground((10, 10)), ground((30, 10))) == (0, 6)
    assert (table["archer"].at, table["archer"].height) == ((32.5, 7.5), 6)
    assert {each.height for each in table.known.walls.values()} == {6}
    table.do("resize_room", at=(30, 10), box=[(27, 7), (39, 13)])
    assert relief_of(table.known.heights).at((38, 10)) == 6
    table.do("remove_room", at=(30, 10))
    assert (table.known.heights, table["archer"].height) == ({}, 0)


def test_night_and_its_fog_reach_the_floors_above_but_no_cellar(table):
    for id, below in (("loft", False), ("shrine", False), ("cellar", True)):
        table.do("add_level", id=id, below=below)
    table.game.switch_level("shrine")
    table.do("set_light", light="dim", upstairs=True)
    table.game.switch_level("ground")
    table.do("set_light", light="dark", upstairs=True)
    table.do("set_fog", fog="sight", upstairs=True)
    levels = table.game.campaign.battles[table.game.current].levels
    assert {id: (each.light, each.fog) for id, each in levels.items()} == {
        "ground": ("dark", "sight"),
        "loft": ("dark", "sight"),
        "shrine": ("dim", "sight"),
        "cellar": ("bright", "none"),
    }
