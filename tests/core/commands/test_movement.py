import math

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from battlemat_core.boards import board_of
from battlemat_core.importers.shipped import new_campaign
from battlemat_core.rules.ground import Ground
from battlemat_core.rules.occupancy import Occupancy
from battlemat_core.rules.routes import Search
from battlemat_core.rules.terrain_costs import TerrainCosts
from battlemat_core.rules.token_index import Body
from battlemat_core.rules.walls import walls_of
from support.occupancy import crowded
from support.table import BOARDS

POSITIONS = new_campaign().ruleset.positions
points = st.tuples(st.floats(-4, 4), st.floats(-4, 4))


def ring(table, side="foe"):
    for index, (dx, dy) in enumerate((x, y) for x in (-1, 0, 1) for y in (-1, 0, 1) if x or y):
        table.add(f"ring{index}", (0.5 + dx, 0.5 + dy), side=side)


@pytest.mark.parametrize("kind", ["square", "hex"])
@settings(max_examples=25)
@given(blocks=st.lists(points, max_size=12), to=points, width=st.integers(1, 2))
def test_a_route_is_as_cheap_as_brute_force_finds(kind, blocks, to, width):
    grid = board_of(kind, 1.5).grid
    floor = Occupancy(grid, POSITIONS, [Body(str(i), grid.snap(at, 1), 5, 1) for i, at in enumerate(blocks)])
    taken = {grid.cells(at, 1)[0] for at in blocks}
    start = grid.spot((-6, 0), width)
    costs, changed = {start: 0}, [start]
    while changed:
        spot = changed.pop(0)
        for other, step in grid.neighbours(spot, width):
            if costs[spot] + step < costs.get(other, 19) and not taken & set(grid.footprint(other, width)):
                costs[other] = costs[spot] + step
                changed.append(other)
    found = Search(
        grid,
        floor,
        Body("me", grid.centre(start, width), 5, width),
        TerrainCosts(walls_of({}), Ground(), 2, width),
        18,
    ).route(to)
    assert (found and found[1]) == costs.get(grid.spot(to, width))
    assert not found or not any(taken & set(grid.cells(at, width)) for at in found[0][1:])


@settings(max_examples=40)
@given(others=st.lists(st.tuples(st.floats(-1.5, 1.5), st.floats(-1.5, 1.5)), min_size=1, max_size=6))
def test_no_free_place_on_the_tape_is_nearer_than_the_nearest(others):
    floor = Occupancy(
        board_of("scale", 1.5), POSITIONS, [Body(str(i), at, 5, 1) for i, at in enumerate(others)]
    )
    found = floor.nearest_free(Body("me", (0.0, 0.0), 5, 1))
    assert all(math.dist(found, other) > 1 - 1e-5 for other in others)
    samples = [(x / 10, y / 10) for x in range(-30, 31) for y in range(-30, 31)]
    free = [at for at in samples if all(math.dist(at, other) >= 1 for other in others)]
    assert math.hypot(*found) <= min(math.hypot(*at) for at in free) + 1e-5


def test_half_a_diagonal_carries_over_within_a_turn(table):
    table.board("square")
    table.add("ann", (0.5, 0.5))
    table.fight("ann")
    assert [table.do("move", id="ann", to=(n + 0.5, n + 0.5))["distance"] for n in (1, 2, 3, 4)] == [
        1,
        2,
        1,
        2,
    ]
    assert table.reason("move", id="ann", to=(5.5, 4.5)) == "too_far"


def test_haste_buys_a_move_at_a_time_and_only_when_needed(table):
    table.board("scale")
    table.add("ann", (0, 0))
    table.fight("ann")
    table.do("move", id="ann", to=(6, 0), haste=True)
    assert table["ann"].penalties == 0
    assert table.reason("move", id="ann", to=(18.1, 0), haste=True) == "too_far"
    table.do("move", id="ann", to=(18, 0), haste=True)
    assert table["ann"].penalties == 2
    assert table.reason("move", id="ann", to=(19, 0), haste=True) == "too_hasty"


def test_the_party_passes_through_itself_only_outside_a_fight(table):
    table.board("square")
    table.add("ann", (0.5, 0.5), side="party")
    ring(table, "party")
    assert table.do("move", id="ann", to=(2.5, 0.5))["distance"] == 2
    assert table.reason("move", id="ann", to=(1.5, 0.5)) == "occupied"
    table.do("start_fight", rolls={id: 4 * (id == "ann") for id in table.known.figures})
    assert table.reason("move", id="ann", to=(0.5, 0.5)) == "no_path"


def test_a_diagonal_passes_between_two_creatures(table):
    table.board("square")
    for id, at in {"ann": (0.5, 0.5), "bob": (1.5, 0.5), "cid": (0.5, 1.5)}.items():
        table.add(id, at)
    assert table.do("move", id="ann", to=(1.5, 1.5))["distance"] == 1


def test_a_route_is_looked_for_only_so_far(table):
    table.board("hex")
    table.add("ann", (0, 0))
    assert table.reason("move", id="ann", to=(101, 0)) == "no_path"
    assert table.do("move", id="ann", to=(100, 0))["distance"] == 100


def test_on_the_tape_a_base_must_get_past_everything(table):
    table.board("scale")
    table.add("ann", (0, 0))
    table.add("bob", (3, 0.999))
    assert table.reason("move", id="ann", to=(6, 0)) == "no_path"
    table.do("place", id="bob", to=(3, 1))
    assert table.do("move", id="ann", to=(6, 0))["distance"] == 6


def test_small_bases_crowd_only_where_all_of_them_overlap(table):
    table.board("scale")
    table.add("left", (-0.6, 0), size=4)
    table.add("right", (0.6, 0), size=4)
    table.add("between", (0, 0), size=4)
    assert table.reason("add", id="fourth", at=(0.3, 0.4), size=4) == "occupied"


@pytest.mark.parametrize("board", BOARDS)
def test_overruling_never_breaks_occupancy(table, board):
    table.board(board)
    table.add("ann", (0.2, 0.2))
    table.add("bob", (30.2, 0.2))
    table.fight("bob", "ann")
    assert table.reason("move", id="ann", to=(30.2, 0.2), overrule=True) == "occupied"
    table.do("move", id="ann", to=(25, 0), overrule=True)
    assert table["ann"].at[0] > 24
    assert table.game.file.last_step().events[0].overruled


@pytest.mark.parametrize("board", BOARDS)
def test_whoever_gets_up_under_someone_moves_aside(table, board):
    table.board(board)
    table.add("ann", (0.2, 0.2))
    at = table["ann"].at
    table.do("set_health", id="ann", health=0)
    table.add("bob", at)
    table.do("set_health", id="ann", health=1)
    assert table["bob"].at == at
    assert table.field.distance("ann", "bob") == pytest.approx(1)


def test_getting_up_reseats_in_every_battle(table):
    table.add("ann", (0, 0))
    table.do("set_health", id="ann", health=0)
    table.add("bob", (0, 0))
    first = table.game.current
    table.do("add_battle")
    table.do("bring", id="ann")
    table.do("set_health", id="ann", health=3)
    table.game.switch_to(first)
    assert table["ann"].health == 3
    assert crowded(table.known) == []


class TestMounts:
    @pytest.fixture(autouse=True)
    def riders(self, table):
        table.board("square")
        table.add("horse", (1, 1), size=7, speed=14, side="neutral")
        table.add("ann", (2.5, 0.5), side="party")

    def test_metres_ridden_count_against_both(self, table):
        table.do("mount", id="ann", on="horse")
        table.fight("ann", "horse")
        table.do("move", id="horse", to=(13, 1))
        table.do("dismount", id="ann")
        assert table.reason("move", id="ann", to=(13.5, 5.5)) == "too_far"
        table.do("end_turn")
        assert table.known.allowances[table.known.turn].metres == 2

    def test_a_ridden_mount_still_sheds_its_penalty_tokens(self, table):
        table.do("mount", id="ann", on="horse")
        table.guard("bob", (2.5, 1.5))
        table.fight("bob", "horse", "ann")
        table.do("attack", id="bob", target="horse", weapon="sword", rolls={"attack": 0})
        assert table["horse"].penalties == 1
        table.do("end_turn")
        assert (table.known.turn, table["horse"].penalties) == ("ann", 0)

    @pytest.mark.parametrize("fallen", ["ann", "horse"])
    def test_a_fall_unseats_the_rider(self, table, fallen):
        table.do("mount", id="ann", on="horse")
        table.do("set_health", id=fallen, health=0)
        assert table["ann"].rides is None

    def test_a_rider_outlasts_its_mount(self, table):
        table.do("mount", id="ann", on="horse")
        table.do("remove", id="horse")
        assert table["ann"].rides is None
        assert math.dist(table["ann"].at, (1, 1)) < 1

    def test_dismounting_needs_room_within_reach(self, table):
        table.do("mount", id="ann", on="horse")
        around = [(x + 0.5, y + 0.5) for x in range(-1, 3) for y in range(-1, 3) if {x, y} & {-1, 2}]
        for index, at in enumerate(around):
            table.add(f"guard{index}", at)
        assert table.reason("dismount", id="ann") == "occupied"
        table.do("remove", id="guard0")
        table.do("dismount", id="ann")
        assert table["ann"].at == around[0]

    def test_a_foe_or_a_distant_horse_will_not_do(self, table):
        table.add("warg", (4, 1), size=7)
        assert table.reason("mount", id="ann", on="warg") == "cannot_mount"
        table.do("place", id="horse", to=(-4, 1))
        assert table.reason("mount", id="ann", on="horse") == "cannot_mount"

    def test_walking_up_to_a_mount_is_paid_for(self, table):
        table.do("place", id="ann", to=(5.5, 0.5))
        table.fight("ann", "horse")
        table.do("mount", id="ann", on="horse", approach=True)
        assert (table["ann"].rides, table.known.allowances[table.known.turn].metres) == ("horse", 11)
