"""What feet and eyes get through."""

import math
from itertools import combinations
from random import Random

import pytest

from battlemat_core import masks
from battlemat_core.commands.movement import Move
from battlemat_core.model.areas import Area
from battlemat_core.rules import occupancy
from battlemat_core.seat import Seat
from support.table import BOARDS, command


def box(left, top, right, bottom):
    return [(left, top), (right, top), (right, bottom), (left, bottom), (left, top)]


def two_rooms(table, board, gap, size=5, by="wall"):
    """The gap is on the line from the creature to the place that is returned."""
    table.board(board)
    table.add("ann", (-3, 0.4), size=size)
    x, y = table["ann"].at
    table.do("add_wall", points=box(-7, -5, 7, 5))
    table.do("add_wall", points=[(0.2, -5), (0.2, y - gap / 2)])
    if by == "wall":
        table.do("add_wall", points=[(0.2, y + gap / 2), (0.2, 5)])
    else:
        table.do("paint_ground", kind="impassable", regions=[{"points": box(0.1, y + gap / 2, 0.3, 6)}])
    return x + (4 * math.sqrt(3) if board == "hex-flat" else 7), y


@pytest.mark.parametrize("by", ["wall", "ground"])
@pytest.mark.parametrize("board", BOARDS[1:])
@pytest.mark.parametrize(("size", "gap"), [(5, 0.01), (5, 0.55), (10, 1.15)])
def test_nobody_passes_a_gap_under_six_tenths_of_their_width(table, board, size, gap, by):
    to = two_rooms(table, board, gap, size, by)
    assert table.reason("move", id="ann", to=to) == "no_path"


@pytest.mark.parametrize("by", ["wall", "ground"])
@pytest.mark.parametrize(("size", "gap"), [(5, 0.6), (5, 0.9), (10, 1.2), (16, 2.4)])
def test_to_scale_a_wider_gap_is_passed_without_a_perfect_aim(table, size, gap, by):
    x, y = two_rooms(table, "scale", gap, size, by)
    table.do("move", id="ann", to=(x, y + 0.1))


def test_a_door_as_wide_as_the_side_of_a_hex_lets_a_human_through(table):
    table.do("move", id="ann", to=two_rooms(table, "hex", 1 / math.sqrt(3)))


def test_a_crowd_does_not_seep_through_a_crack_and_finds_room_in_a_narrow_corridor(table):
    table.board("scale")
    table.do("add_wall", points=[(0, 0.46), (0, 0.9), (9, 0.9), (9, 0), (0, 0), (0, 0.44)])
    table.do("summon", species="bandit", name="Bandit", at=(0.5, 0.45), count=5)
    assert all(0 < each.at[0] < 9 for each in table.known.figures.values())


@pytest.mark.parametrize("walled", [False, True])
@pytest.mark.parametrize("board", ["sketch", "scale"])
def test_a_crowd_without_a_grid_is_placed_in_one_search(table, monkeypatch, board, walled):
    table.board(board)
    if walled:
        table.do("add_wall", points=box(-3, -3, 40, 5))
    tried, fits = [], occupancy.Occupancy.fits
    monkeypatch.setattr(occupancy.Occupancy, "fits", lambda floor, body: tried.append(1) or fits(floor, body))
    table.do("summon", species="goblin", name="Goblin", at=(0, 0), count=200)
    places = [each.at for each in table.known.figures.values()]
    assert len(places) == 200 and len(tried) < 1000
    assert min(math.dist(*pair) for pair in combinations(places, 2)) > 0.999
    assert not walled or all(-3 < each.at[1] < 5 for each in table.known.figures.values())


@pytest.mark.parametrize("seed", range(6))
def test_whoever_a_hero_can_shoot_is_seen(table, seed):
    random = Random(seed)
    table.board(BOARDS[seed % 5])
    for x in (3, 6):
        slit = random.uniform(-2, 2)
        for points in ([(x, -20), (x, slit)], [(x, slit + random.uniform(0.1, 1.5)), (x, 20)]):
            table.do("add_wall", points=points)
    table.do("set_fog", fog="sight")
    table.guard("ann", (0, 0), side="party", size=(5, 10)[seed % 2])
    for _ in range(25):
        table.add("foe", (random.uniform(4, 12), random.uniform(-6, 6)), size=random.choice((5, 10, 16)))
        can_shoot = table.assess("ann", "foe", "bow").obstacle is None
        assert can_shoot == ("foe" in table.players.knowledge.figures)
        table.do("remove", id="foe")


def test_a_base_that_pokes_through_a_wall_is_not_seen_through_it(table):
    table.do("add_wall", points=[(3, -9), (3, 9)])
    table.do("set_fog", fog="sight")
    table.add("ann", (0, 0), side="party")
    table.add("ogre", (3.3, 0), size=10)
    assert list(table.players.knowledge.figures) == ["ann"]


@pytest.mark.parametrize("door", [[(3.4, -0.3), (3.4, 0.3)], [(2, -0.7), (2, 0.7)]])
def test_a_secret_door_set_into_a_pillar_leaves_it_lit(table, door):
    table.do("add_wall", points=box(2, -0.7, 3.4, 0.7))
    table.do("add_wall", points=door, kind="secret", inset=True)
    table.do("set_fog", fog="sight")
    table.add("ann", (0, 0), side="party")
    assert table.players.knowledge.fog.knows((3.2, 0))


def test_a_pillar_is_seen_but_not_who_is_in_it_nor_a_sealed_room(table):
    for points in (box(-9, -9, 9, 9), box(2, -0.7, 3.4, 0.7), box(-6, -1, -3, 2), box(10, 0, 11, 1)):
        table.do("add_wall", points=points)
    table.do("add_wall", points=box(0, 3, 1, 4))
    table.do("add_wall", points=[(0, 3), (1, 3)], kind="door")
    table.do("add_wall", points=[(3.4, -0.7), (3.4, 0.7)], kind="secret")
    table.do("set_fog", fog="sight")
    table.add("ghost", (2.7, 0))
    table.add("ann", (0, 0), side="party")
    known = table.players.knowledge
    places = [(3.2, 0), (-4.5, 0.5), (10.5, 0.5), (0.5, 3.5)]
    assert ([known.fog.knows(at) for at in places], list(known.figures)) == (
        [True, False, False, False],
        ["ann"],
    )


@pytest.mark.parametrize("overrule", [False, True])
@pytest.mark.parametrize("board", ["square", "scale"])
def test_a_door_passed_on_the_way_is_remembered_as_it_was_seen(table, board, overrule):
    table.board(board)
    for id, y in (("through", 0), ("beside", 1.5)):
        table.do("add_wall", points=[(8, y), (8, y + 1)], kind="door", id=id)
    table.do("set_fog", fog="sight", range=2)
    table.add("ann", (0.5, 0.5), side="party")
    for id in ("through", "beside"):
        table.do("set_door", id=id, open=True)
    assert not any(each.open for each in table.players.knowledge.walls.values())
    table.do("move", id="ann", to=(15.5, 0.5), overrule=overrule)
    assert all(each.open for each in table.players.knowledge.walls.values())


def test_all_that_an_overrule_waives_is_listed(table, game):
    table.board("scale")
    table.guard("ann", (0, 0), side="party")
    table.guard("bob", (3, 0), side="party")
    table.fight("ann", "bob")

    def waived(command):
        return [each.reason for each in Seat(game, "gm").waived_by(command)]

    assert waived(Move("ann", (10, 0), overrule=True)) == ["no_path", "too_far"]
    attack = command("attack", id="bob", target="ann", weapon="sword", overrule=True)
    assert waived(attack) == ["not_your_turn", "out_of_range"]


def test_the_outline_of_a_players_blast_shows_no_wall_under_the_fog(table):
    table.do("add_wall", points=[(1, -9), (1, 9)])
    table.do("set_fog", fog="hand")
    assert table.players.area(Area("circle", (0, 0), (2, 0)))[0].bounds[2] == pytest.approx(2, abs=0.01)


@pytest.mark.parametrize("x", [9.932, 9.96, 9.99, 10.03])
def test_a_shut_door_in_plain_view_is_on_ground_that_is_remembered(table, x):
    table.do("add_wall", points=[(x, -9), (x, 9)], kind="door", id="door")
    table.do("set_fog", fog="sight")
    table.add("ann", (8, 0), side="party")
    known = table.players.knowledge
    assert any(masks.has(known.fog.tiles, at) for at in known.walls["door"].sides())
