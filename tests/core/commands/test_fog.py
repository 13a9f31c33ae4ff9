import numpy as np
import pytest
import shapely
from hypothesis import given
from hypothesis import strategies as st

from battlemat_core import masks


@pytest.fixture
def rooms(table):
    """Three rooms in a row, 4 m each, with doors at y 1 to 2 and a closet under the middle one."""
    table.board("square")
    table.do("add_wall", points=[(0, 0), (12, 0), (12, 4), (0, 4), (0, 0)])
    for x, id in ((4, "west"), (8, "east")):
        table.do("add_wall", points=[(x, 0), (x, 4)])
        table.do("add_wall", points=[(x, 1), (x, 2)], kind="door", id=id, inset=True)
    table.guard("ann", (3.5, 1.5), side="party")
    table.do("set_fog", fog="sight")
    return table


def seen(table):
    return sorted(each.name for each in table.players.knowledge.figures.values())


@given(st.lists(st.tuples(*[st.integers(-1200, 1200).map(lambda cm: cm / 100)] * 2), min_size=3, max_size=8))
def test_a_bit_is_set_just_when_its_centre_is_inside(corners):
    shape = shapely.make_valid(shapely.Polygon(corners), method="structure", keep_collapsed=False)
    stencil = masks.Stencil((-12, -12, 12, 12))
    stencil.fill_shape(shape)
    tiles = stencil.onto({})
    centres = (np.random.default_rng(1).integers(-100, 100, (150, 2)) + 0.5) / masks.GRAIN
    for x, y in centres.tolist():
        if not shapely.dwithin(shape.boundary, shapely.Point(x, y), 1e-6):
            assert masks.has(tiles, (x, y)) == shapely.contains_xy(shape, x, y)
    assert stencil.onto(tiles, False) == {}


def test_players_see_what_the_party_sees_and_remember_the_ground_without_its_creatures(rooms):
    rooms.add("bob", (6.5, 1.5))
    assert (seen(rooms), rooms.players.knowledge.fog.knows((4.1, 1.5))) == (["ann"], False)
    rooms.do("set_door", "players", id="west", open=True)
    assert seen(rooms) == ["ann", "bob"]
    rooms.do("set_door", "players", id="west", open=False)
    assert (seen(rooms), rooms.players.knowledge.fog.knows((6.5, 1.5))) == (["ann"], True)


def test_sight_has_an_optional_range(rooms):
    rooms.add("bob", (0.5, 1.5))
    rooms.do("set_fog", fog="sight", range=2)
    assert seen(rooms) == ["ann"]
    rooms.do("set_fog", fog="sight", range=3)
    assert seen(rooms) == ["ann", "bob"]


def test_sight_is_revealed_along_a_walk_and_not_by_the_gms_hand_or_a_plan(rooms, game):
    for id in ("west", "east"):
        rooms.do("set_door", id=id, open=True)
    corner, before = (4.3, 3.7), game.campaign
    rooms.players.walk("ann").plan((9.5, 1.5))
    assert game.campaign is before
    rooms.do("place", id="ann", to=(11.5, 0.5))
    assert not rooms.known.fog.knows(corner)
    game.undo()
    rooms.do("move", id="ann", to=(11.5, 0.5))
    assert rooms.known.fog.knows(corner)


def test_players_plan_no_route_over_ground_they_have_not_seen(rooms):
    rooms.do("set_door", id="west", open=True)
    assert {rooms.refusal("move", "players", id="ann", to=to).case for to in ((4.5, 3.5), (30.5, 3.5))} == {
        "fog"
    }


def test_those_under_fog_stay_out_of_a_fight_and_leave_no_gap_in_the_numbers(rooms):
    for at in ((9.5, 1.5), (10.5, 1.5), (6.5, 1.5)):
        rooms.do("summon", species="goblin", name="Goblin", at=at)
    rooms.do("start_fight")
    assert rooms.known.fight.order == ("ann",)
    rooms.do("set_door", id="west", open=True)
    assert (seen(rooms), len(rooms.known.fight.order)) == (["Goblin 1", "ann"], 2)
    assert len({each.name for each in rooms.known.figures.values()}) == 4


def test_a_player_opens_only_a_near_unlocked_door_that_is_no_secret(rooms):
    assert rooms.reason("set_door", "players", id="east", open=True) == "out_of_range"
    plain = rooms.players.knowledge
    rooms.do("edit_wall", id="west", locked=True)
    assert rooms.players.knowledge == plain
    assert rooms.reason("set_door", "players", id="west", open=True) == "locked"
    rooms.do("edit_wall", id="west", kind="wall")
    walled = rooms.players.knowledge
    rooms.do("edit_wall", id="west", kind="secret")
    assert rooms.players.knowledge == walled
    assert rooms.reason("set_door", "players", id="west", open=True) == "unknown"


def test_a_click_reveals_one_room_by_hand_and_undo_covers_it(rooms, game):
    rooms.add("bob", (6.5, 3.5))
    rooms.add("cid", (8.5, 1.5))
    rooms.do("set_door", id="east", open=True)
    rooms.do("set_fog", fog="hand")
    before = game.campaign
    rooms.do("reveal", room=(5, 2))
    fog = rooms.known.fog
    assert seen(rooms) == ["ann", "bob"]
    assert [fog.knows(at) for at in ((4.01, 0.01), (7.99, 3.99), (8.01, 1.5), (6, 4.01))] == [
        True,
        True,
        False,
        False,
    ]
    assert rooms.reason("reveal", room=(20, 20)) == "not_now"
    game.undo()
    assert game.campaign == before


def test_a_step_stores_only_the_tiles_that_it_changed(table, game):
    table.do("set_fog", fog="hand")
    table.do("reveal", region={"points": [(0, 0), (900, 0), (900, 900), (0, 900)]})
    size = game.file.path.stat().st_size
    table.do("reveal", region={"points": [(50, 50)], "radius": 1}, cover=True)
    assert game.file.path.stat().st_size - size <= 8192


def test_everything_on_the_map_follows_a_realignment(rooms):
    rooms.do("paint_ground", kind="difficult", regions=[{"points": [(1, 1), (2, 1), (2, 2), (1, 2)]}])
    rooms.do("draw", ink={"shape": "line", "points": [(1, 1), (2, 2)], "colour": "#000000", "weight": 0.1})
    rooms.do("set_fog", fog="hand")
    rooms.do("reveal", room=(5, 2))
    rooms.do("stretch", scale=(3, 2), shift=(1, 0.5))
    known = rooms.known
    assert (known.figures["ann"].at, known.walls["west"].points) == ((11.5, 3.5), ((13, 2.5), (13, 4.5)))
    assert [known.fog.knows(at) for at in ((13.1, 0.6), (24.9, 8.4), (12.9, 3), (25.1, 3))] == [
        True,
        True,
        False,
        False,
    ]
    assert {each.ink.points for each in known.drawings.values()} == {((4, 2.5), (7, 4.5))}
    assert [shapely.Polygon(patch.rings[0]).area for patch in known.ground.values()] == [6]


def test_a_door_worked_out_of_sight_is_remembered_as_it_was(rooms):
    rooms.do("set_door", id="west", open=True)
    rooms.do("set_door", id="east", open=True)
    rooms.do("move", id="ann", to=(9.5, 1.5))
    rooms.do("move", id="ann", to=(0.5, 3.5))
    known = rooms.players.knowledge
    rooms.do("set_door", id="east", open=False)
    assert rooms.players.knowledge == known
    rooms.do("move", "players", id="ann", to=(9.5, 1.5))
    assert (rooms["ann"].at, rooms.players.knowledge.walls["east"].open) == ((7.5, 1.5), False)


def test_a_goblin_that_the_party_has_shut_a_door_on_keeps_its_number(rooms):
    for at in ((9.5, 1.5), (6.5, 1.5)):
        near = rooms.do("summon", species="goblin", name="Goblin", at=at)["id"]
    for is_open in (True, False):
        rooms.do("set_door", id="west", open=is_open)
    assert rooms[near].name == "Goblin 1"
