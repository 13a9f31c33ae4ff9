"""Flying, raised ground and walls with a height."""

import pytest

from support.occupancy import crowded
from support.table import BOARDS

MEASURED = [board for board in BOARDS if board != "sketch"]


def box(left, top, right, bottom):
    return {"points": [[left, top], [right, top], [right, bottom], [left, bottom]]}


def fence(table, **fields):
    table.do("add_wall", points=[[-3, -4], [14, -4], [14, 4], [-3, 4], [-3, -4]])
    table.do("add_wall", points=[[4.2, -4], [4.2, 4]], **fields)


@pytest.mark.parametrize("board", MEASURED)
def test_a_flyer_passes_over_creatures_water_and_what_is_no_higher(table, board):
    table.board(board)
    fence(table, height=3)
    table.do("paint_surface", surface="deep", regions=[box(6, -4, 8, 4)])
    table.add("wyvern", (0, 0))
    table.add("dwarf", (10, 0))
    table.do("set_height", id="wyvern", height=2.5)
    assert table.reason("move", id="wyvern", to=(10, 0)) == "no_path"
    table.do("set_height", id="wyvern", height=3)
    table.do("move", id="wyvern", to=(10, 0))
    assert (table.field.distance("wyvern", "dwarf"), crowded(table.known)) == (3, [])
    assert table.reason("set_height", id="wyvern", height=1.9) == "occupied"
    table.do("set_height", id="wyvern", height=2)


def test_a_wall_hides_nothing_if_either_is_at_its_top(table):
    table.board("square")
    fence(table, height=3)
    table.do("set_fog", fog="sight")
    table.guard("ann", (0.5, 0.5), side="party")
    table.guard("orc", (8.5, 0.5))

    def sees_and_reaches():
        covers = [table.assess(*pair, "bow").cover.kind for pair in (("ann", "orc"), ("orc", "ann"))]
        return "orc" in table.players.knowledge.figures, *covers

    assert sees_and_reaches() == (False, "total", "total")
    for id in ("ann", "orc"):
        table.do("set_height", id=id, height=3)
        assert sees_and_reaches() == (True, "", "")
        table.do("set_height", id=id, height=0)


def test_a_roof_and_its_archer_are_seen_from_below_but_not_what_is_behind(table):
    table.board("square")
    table.do("set_fog", fog="sight")
    table.do("raise_ground", regions=[box(5, -3, 9, 3)], height=4)
    table.add("archer", (7.5, 0.5))
    table.add("behind", (10.5, 0.5))
    table.add("ann", (0.5, 0.5), side="party")
    known = table.players.knowledge
    assert (sorted(known.figures), known.fog.knows((8, 1)), known.fog.knows((10, 1))) == (
        ["ann", "archer"],
        True,
        False,
    )


def test_a_parapet_stands_on_the_roof(table):
    table.board("square")
    table.do("raise_ground", regions=[box(5, -3, 9, 3)], height=4)
    table.do("add_wall", points=[(5, -3), (5, 3)], kind="low")
    table.guard("archer", (5.5, 0.5))
    table.guard("ann", (0.5, 0.5))
    assert table.assess("ann", "archer", "bow").cover.kind == "low"


@pytest.mark.parametrize("board", MEASURED)
@pytest.mark.parametrize("way_up", ["ladder", "steps", "terraces"])
def test_nobody_walks_up_a_cliff_or_down_it_but_by_a_way_up(table, board, way_up):
    table.board(board)
    table.do("add_wall", points=[[-3, -4], [14, -4], [14, 4], [-3, 4], [-3, -4]])
    table.do("raise_ground", regions=[box(6.2, -4, 14, 4)], height=3)
    table.add("ann", (0, 0))
    table.add("orc", (12, 2))
    assert [table.reason("move", id=id, to=to) for id, to in (("ann", (9, 0)), ("orc", (0, 2)))] == [
        "no_path"
    ] * 2
    if way_up == "terraces":
        table.do("raise_ground", regions=[box(2.2, -4, 4.2, 4)], height=1)
        table.do("raise_ground", regions=[box(4.2, -4, 6.2, 4)], height=2)
    else:
        table.do("add_prop", prop=way_up, at=(5.6, 0))
    table.do("move", id="ann", to=(9, 0))
    assert (table["ann"].height, table["ann"].aloft) == (3, False)


def test_a_player_flies_only_what_has_wings_and_pays_in_metres(table):
    table.board("square")
    table.add("ann", (0.5, 0.5), side="party")
    table.add("owl", (2.5, 0.5), side="party", flies=True, speed=6)
    assert table.refusal("set_height", "players", id="ann", height=2).case == "flying"
    table.fight("owl", "ann")
    table.do("set_height", "players", id="owl", height=4)
    assert table.known.allowances["owl"].metres == 2
    assert table.reason("set_height", "players", id="owl", height=7) == "too_far"


def test_one_who_is_downed_falls_and_so_does_its_rider(table):
    table.board("square")
    table.add("griffin", (1, 1), size=7, side="party", flies=True)
    table.add("ann", (2.5, 0.5), side="party")
    table.do("mount", id="ann", on="griffin")
    table.do("set_height", "players", id="ann", height=5)
    assert [table[id].height for id in ("ann", "griffin")] == [5, 5]
    table.do("set_health", id="griffin", health=0)
    assert [(table[id].height, table[id].aloft) for id in ("ann", "griffin")] == [(0, False)] * 2


def test_raising_the_ground_under_a_flyer_parts_it_from_who_is_below(table):
    table.board("square")
    table.add("bat", (0.5, 0.5))
    table.do("set_height", id="bat", height=3)
    table.add("ann", (0.5, 0.5))
    table.do("raise_ground", regions=[box(-3, -3, 3, 3)], height=2)
    assert (table["ann"].height, crowded(table.known)) == (2, [])


def test_a_blast_reaches_as_far_up_as_outwards(table):
    table.board("square")
    table.add("ann", (0.5, 0.5), weapons=[{"name": "bomb", "attack": "lob", "range": 10, "blast": 3}])
    for id, at, height in (("low", (6.5, 0.5), 2), ("high", (7.5, 0.5), 6)):
        table.add(id, at)
        table.do("set_height", id=id, height=height)
    table.do("attack", id="ann", weapon="bomb", at=(6.5, 1.5))
    assert [event.whom.id for event in table.game.file.last_step().events if hasattr(event, "whom")] == [
        "low"
    ]


def test_a_ladder_leads_up_a_secret_door_as_it_does_up_a_wall(table):
    table.board("square")
    table.do("add_wall", points=[[-3, -4], [14, -4], [14, 4], [-3, 4], [-3, -4]])
    table.do("raise_ground", regions=[box(6, -4, 14, 4)], height=3)
    table.do("add_wall", points=[(6, -4), (6, 4)], kind="secret", height=3)
    table.do("add_prop", prop="ladder", at=(5.6, 0.5))
    table.add("ann", (0.5, 0.5))
    table.do("move", id="ann", to=(8.5, 0.5))
    assert table["ann"].height == 3


@pytest.mark.parametrize("by_torch", [True, False])
def test_light_from_below_shows_an_archer_on_a_roof_and_counts_in_the_attack(table, by_torch):
    table.board("square")
    table.do("raise_ground", regions=[{"points": [(5, -3), (11, -3), (11, 3), (5, 3)]}], height=6)
    table.guard("ann", (0.5, 0.5), side="party")
    table.guard("orc", (6.5, 0.5))
    by_day = table.assess("ann", "orc", "bow").attack.dice
    table.do("set_light", light="dark")
    table.do("set_fog", fog="sight")
    assert "orc" not in table.players.knowledge.figures
    table.do("carry_light", id="ann") if by_torch else table.do("add_light", at=(1, 2), bright=4, dim=8)
    assert "orc" in table.players.knowledge.figures
    assert table.assess("ann", "orc", "bow").attack.dice == by_day - 1
