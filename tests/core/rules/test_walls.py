import heapq
import math

import pytest
import shapely
from hypothesis import given, settings
from hypothesis import strategies as st

from battlemat_core.boards import board_of
from battlemat_core.importers.shipped import new_campaign
from battlemat_core.model.areas import Area
from battlemat_core.model.events.attacks import Attacked
from battlemat_core.model.terrain import Wall
from battlemat_core.rules.areas import caught_in
from battlemat_core.rules.ground import Ground
from battlemat_core.rules.occupancy import Occupancy
from battlemat_core.rules.routes import Search
from battlemat_core.rules.terrain_costs import TerrainCosts
from battlemat_core.rules.token_index import Body
from battlemat_core.rules.walls import walls_of
from support.occupancy import crowded
from support.table import BOARDS

GRENADE = {"name": "grenade", "attack": "lob", "damage": 4, "range": 8, "blast": 2}
lattice = st.tuples(*[st.integers(-6, 6).map(lambda half: half / 2)] * 2)


def box(left, top, right, bottom):
    return [(left, top), (right, top), (right, bottom), (left, bottom), (left, top)]


@pytest.mark.parametrize("kind", ["square", "hex"])
@settings(max_examples=12)
@given(walls=st.lists(st.tuples(lattice, lattice), max_size=6), to=lattice, width=st.integers(1, 2))
def test_a_route_among_walls_and_mud_is_as_cheap_as_brute_force_finds(kind, walls, to, width):
    grid, mud = board_of(kind, 1.5).grid, shapely.box(-1.2, -2.2, 1.2, 2.2)
    lines = [shapely.LineString(wall) for wall in walls if wall[0] != wall[1]]

    def middles(*spots):
        return shapely.MultiPoint(
            [grid.middle(cell) for spot in spots for cell in grid.footprint(spot, width)]
        )

    start = grid.spot((-5.2, 0.2), width)
    costs, queue = {}, [(0, start)]
    while queue:
        cost, spot = heapq.heappop(queue)
        if spot not in costs and cost < 13:
            costs[spot] = cost
            for other, step in grid.neighbours(spot, width):
                if all(line.distance(middles(spot, other).convex_hull) > 1e-6 for line in lines):
                    heapq.heappush(queue, (cost + step * (2 if mud.intersects(middles(other)) else 1), other))
    index = walls_of({str(number): Wall(wall) for number, wall in enumerate(walls)})
    going = TerrainCosts(index, Ground(difficult=mud), 2, width)
    body = Body("me", grid.centre(start, width), 5, width)
    found = Search(grid, Occupancy(grid, new_campaign().ruleset.positions), body, going, 12).route(to)
    assert (found and found[1]) == costs.get(grid.spot(to, width))


@pytest.mark.parametrize(("board", "through"), [("square", (4.5, 1.5)), ("scale", (4.5, 1.6))])
def test_a_door_lets_a_human_through_and_not_an_ogre(table, board, through):
    table.board(board)
    table.do("add_wall", points=box(-3, -3, 3, 5))
    table.do("add_wall", points=[(3, 1), (3, 2)], kind="door", id="door", inset=True)
    table.add("ann", (1.5, 1.5))
    assert table.reason("move", id="ann", to=through) == "no_path"
    table.do("set_door", id="door", open=True)
    table.do("move", id="ann", to=through)
    table.do("remove", id="ann")
    table.add("ogre", (1, 1.5), size=10)
    assert table.reason("move", id="ogre", to=(6, 1.5)) == "no_path"


def test_a_base_that_leans_on_a_wall_can_leave_it_but_not_cross_it(table):
    table.board("scale")
    table.do("add_wall", points=[(0, -5), (0, 5)])
    table.add("ann", (0.1, 0))
    assert table.reason("move", id="ann", to=(-2, 0)) == "no_path"
    table.do("move", id="ann", to=(2, 0))
    assert table.reason("move", id="ann", to=(0.1, 0)) == "no_path"


@pytest.mark.parametrize(("board", "metres"), [("square", 7), ("scale", 8)])
def test_difficult_ground_costs_double_and_impassable_ground_stops(table, board, metres):
    table.board(board)
    table.add("ann", (0.5, 0.5))
    table.do("paint_ground", kind="difficult", regions=[{"points": box(2, -200, 4, 200)}])
    assert table.do("move", id="ann", to=(5.5, 0.5))["distance"] == pytest.approx(metres, abs=1e-3)
    table.do("paint_ground", kind="impassable", regions=[{"points": box(3, -3, 8, 3)}])
    table.do("paint_ground", kind="clear", regions=[{"points": box(4, -2, 7, 2)}])
    assert table.reason("move", id="ann", to=(0.5, 0.5)) == "no_path"
    assert table.do("move", id="ann", to=(6.5, 0.5))["distance"] == 1


@pytest.mark.parametrize("board", BOARDS[1:])
def test_a_change_of_board_puts_nobody_through_a_wall(table, board):
    table.do("add_wall", points=box(0.2, 0.2, 2.9, 2.1))
    for index, at in enumerate([(0.3, 0.3), (1.35, 0.3), (2.8, 2.0)]):
        table.add(str(index), at)
    table.board(board)
    assert all(0.2 < x < 2.9 and 0.2 < y < 2.1 for x, y in (each.at for each in table.known.figures.values()))
    assert crowded(table.known) == []


def test_a_change_is_refused_if_walls_leave_no_room(table):
    table.board("square")
    table.do("add_wall", points=box(0, 0, 1, 1))
    table.add("ann", (0.5, 0.5))
    table.do("set_health", id="ann", health=0)
    table.add("bob", (0.5, 0.5))
    assert table.reason("set_health", id="ann", health=1) == "occupied"


def test_nobody_mounts_or_dismounts_through_a_wall(table):
    table.board("square")
    table.do("add_wall", points=box(0, 0, 2, 2))
    table.add("horse", (1, 1), size=7)
    table.add("ann", (2.5, 0.5))
    assert table.reason("mount", id="ann", on="horse") == "cannot_mount"
    table.do("mount", id="ann", on="horse", overrule=True)
    assert table.reason("dismount", id="ann") == "occupied"


@pytest.mark.parametrize(
    ("wall", "cover"),
    [
        ([(5, 0.6), (5, 4)], "wall"),
        ([(5, 0), (5, 1)], "total"),
        ([(0, 0.3), (9, 0.3)], ""),
        ([(5, 1), (5, 4)], ""),
    ],
)
def test_cover_is_for_a_target_partly_behind_a_wall(table, wall, cover):
    table.board("square")
    table.guard("ann", (0.5, 0.5))
    table.guard("bob", (6.5, 0.5))
    table.do("add_wall", points=wall)
    attack = table.assess("ann", "bob", "bow")
    assert (attack.cover.kind, attack.attack.dice) == (cover, 4 if cover else 6)


@pytest.mark.parametrize(
    ("shape", "caught"), [("circle", "caster ahead aside behind"), ("cone", "ahead aside"), ("line", "ahead")]
)
def test_a_template_catches_those_inside_it_and_not_behind_a_wall(table, shape, caught):
    table.board("square")
    places = {
        "caster": (0, 0),
        "ahead": (4, 0),
        "aside": (3, 1),
        "behind": (-2, 0),
        "walled": (3, -1),
        "far": (5, 0),
    }
    for id, (x, y) in places.items():
        table.add(id, (x + 0.5, y + 0.5))
    table.do("add_wall", points=[(3, 0), (3, -3)])
    assert set(caught_in(table.field, Area(shape, (0.5, 0.5), (4.5, 0.5)))) == set(caught.split())


class TestGrenade:
    @pytest.fixture(autouse=True)
    def crowd(self, table):
        table.board("square")
        table.add("ann", (0.5, 0.5), skills={"shooting": 6}, weapons=[GRENADE])
        for id, at in {
            "near": (6.5, 0.5),
            "hero": (7.5, 1.5),
            "walled": (6.5, -1.5),
            "far": (9.5, 0.5),
        }.items():
            table.add(id, at, side="party" if id == "hero" else "foe")
        table.do("add_wall", points=[(5, -1), (9, -1)])
        table.fight("ann", "near", "hero", "walled", "far")

    def hurt(self, table):
        return {id: each.penalties for id, each in table.known.figures.items() if each.health < 9}

    def test_it_is_rolled_once_and_each_defends_against_it(self, table):
        table.do("attack", id="ann", at=(6.5, 0.5), weapon="grenade", rolls={"attack": 5})
        exchanges = [
            event.exchange for event in table.game.file.last_step().events if isinstance(event, Attacked)
        ]
        assert [each.attack_roll.successes for each in exchanges] == [5, 5]
        assert (self.hurt(table), table.known.allowances["ann"].actions) == ({"near": 1, "hero": 1}, 0)

    def test_it_is_one_undo_though_a_hero_is_asked(self, table, game):
        before = game.campaign
        table.do("declare", aims=[{"id": "ann", "target": "near", "weapon": "grenade"}])
        table.do("answer", "players", id="hero")
        after = game.campaign
        assert (table["hero"].penalties, table.known.question) == (1, None)
        game.undo()
        assert game.campaign == before
        game.redo()
        assert game.campaign == after

    def test_it_can_fall_on_empty_ground_but_not_through_a_wall(self, table):
        assert table.reason("attack", id="ann", at=(7.5, -1.2), weapon="grenade") == "no_line"
        assert table.do("attack", id="ann", at=(0.5, 6.5), weapon="grenade")["hit"] is False
        assert (self.hurt(table), table.known.allowances["ann"].actions) == ({}, 0)


def test_a_tangle_of_walls_is_refused(table):
    star = [(50 * math.cos(turn * 2.4), 50 * math.sin(turn * 2.4)) for turn in range(1500)]
    assert table.refusal("add_wall", points=star).case == "crossings"


@pytest.mark.parametrize(
    "points", [[(5, 1), (5, 2)], [(5, 1), (5, 1), (5, 2), (5, 2), (5, 1)], [(5.03, 1), (4.98, 2)]]
)
def test_a_door_set_into_a_wall_leaves_no_crack(table, points):
    table.do("add_wall", points=box(0, 0, 5, 4))
    table.do("add_wall", points=points, kind="secret", inset=True)
    assert table.field.walls.view((2, 2)).enclosed


def test_a_wide_creature_shoots_through_the_gap_that_it_is_shot_through(table):
    table.board("square")
    for points in ([(4, -9), (4, 3)], [(4, 4), (4, 9)]):
        table.do("add_wall", points=points)
    table.guard("dragon", (2, 2), size=16)
    table.guard("ann", (7.5, 3.5))
    assert [table.assess(*pair, "bow").refusal for pair in (("ann", "dragon"), ("dragon", "ann"))] == [
        None,
        None,
    ]


def test_a_door_does_not_shut_through_a_creature(table):
    table.board("square")
    table.do("add_wall", points=[(1, 0), (1, 2)], kind="door", id="gate")
    table.do("set_door", id="gate", open=True)
    table.add("ogre", (1, 1), size=10)
    assert table.reason("set_door", id="gate", open=False) == "occupied"


def test_a_crowd_is_not_placed_on_impassable_ground(table):
    table.board("square")
    table.do("paint_ground", kind="impassable", regions=[{"points": box(1, -9, 9, 9)}])
    table.do("summon", species="goblin", name="Goblin", at=(0.5, 0.5), count=9)
    assert max(each.at[0] for each in table.known.figures.values()) == 0.5
