"""Surfaces, props, carts, traps and breakable things in play."""

import math
from random import Random

import msgspec
import pytest
import shapely

from battlemat_core.geometry import to_millimetres
from battlemat_core.model.events.places import ObjectDamaged, TrapSprung
from battlemat_core.model.surfaces import HARD_GOING, Region
from battlemat_core.rules.ground import ground_of
from battlemat_core.rules.objects import is_on
from support.occupancy import crowded
from support.table import BOARDS

MEASURED = [board for board in BOARDS if board != "sketch"]


def box(left, top, right, bottom):
    return {"points": [[left, top], [right, top], [right, bottom], [left, bottom]]}


def events(table):
    return table.game.file.last_step().events


def test_the_ground_is_as_hard_as_the_topmost_paint_says(table):
    random, strokes = Random(1), []
    table.do("set_place", base="undergrowth")
    for _ in range(40):
        surface = random.choice(["grass", "shallows", "deep", "planks", "clear"])
        points = [(random.uniform(0, 12), random.uniform(0, 12)) for _ in range(3)]
        region = Region(tuple(points), random.choice([0, 1, 3]))
        table.do("paint_surface", surface=surface, regions=[msgspec.to_builtins(region)])
        strokes.append((surface, region.shape()))
        if random.random() < 0.2:
            table.game.undo()
            strokes.pop()
        ground = ground_of(table.field.level)
        for at in (shapely.Point(random.uniform(-2, 14), random.uniform(-2, 14)) for _ in range(20)):
            top = next((name for name, shape in reversed(strokes) if shape.contains(at)), "undergrowth")
            kinds = [kind for kind in ground._fields if getattr(ground, kind).contains(at)]
            assert kinds == ([HARD_GOING[top]] if top in HARD_GOING else [])


def test_a_stroke_stores_only_itself_and_drops_what_it_hides(table):
    table.do("paint_surface", surface="road", regions=[{"points": [[0, 0], [3, 0]], "radius": 1}])
    table.do("paint_surface", surface="sand", regions=[{"points": [[0, 5], [3, 5]], "radius": 1}])
    table.do("paint_surface", surface="snow", regions=[box(-2, -2, 9, 2)])
    assert sorted(each.surface for each in table.known.surfaces.values()) == ["sand", "snow"]


@pytest.mark.parametrize("board", MEASURED)
def test_a_bridge_carries_over_deep_water_until_it_is_broken(table, board):
    table.board(board)
    table.do("add_wall", **{"points": [[-2, -4], [12, -4], [12, 4], [-2, 4], [-2, -4]]})
    table.add("ann", (0, 0), side="party")
    table.do("paint_surface", surface="deep", regions=[box(3, -5, 6, 5)])
    assert table.reason("move", id="ann", to=(9, 0)) == "no_path"
    table.do("add_prop", id="bridge", prop="bridge", at=(4.5, 0), health=5)
    table.do("move", id="ann", to=(9, 0))
    table.do("damage_object", id="bridge", damage=9)
    assert table.reason("move", id="ann", to=(0, 0)) == "no_path"


def test_a_hidden_prop_hinders_nobody_and_is_not_known(table):
    table.board("square")
    table.guard("ann", (0.5, 0.5), side="party")
    table.guard("orc", (6.5, 0.5))
    before = table.players.knowledge
    table.do("add_prop", id="rock", prop="crag", at=(3.5, 0.5), hidden=True)
    table.do("add_pin", at=(1, 1), text="gold")
    assert table.players.knowledge == before
    assert table.assess("ann", "orc", "bow").cover.kind == ""
    table.do("edit_object", id="rock", hidden=False)
    assert list(table.players.knowledge.objects) == ["rock"]
    assert table.assess("ann", "orc", "bow").cover.kind == "total"


def test_a_pin_cannot_be_shown(table):
    table.do("add_pin", id="pin", at=(1, 1), text="gold")
    table.do("edit_object", id="pin", hidden=False, text="silver")
    assert (table.known.objects["pin"].text, table.players.knowledge.objects) == ("silver", {})


def test_a_pillar_is_seen_and_hides_what_is_behind_it(table):
    table.board("square")
    table.do("set_fog", fog="sight")
    table.do("add_prop", prop="pillar", at=(3.5, 0.5), size=(2, 2))
    table.add("orc", (5.5, 0.5))
    table.add("ann", (0.5, 0.5), side="party")
    known = table.players.knowledge
    assert (list(known.figures), known.fog.knows((3.9, 0.5)), known.fog.knows((5, 0.5))) == (
        ["ann"],
        True,
        False,
    )


@pytest.mark.parametrize("board", BOARDS)
def test_a_crowd_dropped_on_a_table_stands_round_it(table, board):
    table.board(board)
    table.do("add_prop", id="table", prop="table", at=(3, 0.5))
    table.do("summon", species="bandit", name="Bandit", at=(3, 0.5), count=6)
    figures = table.known.figures.values()
    assert (len(figures), [each for each in figures if is_on(table.known.objects["table"], each.at)]) == (
        6,
        [],
    )


class TestArranging:
    def test_a_turn_and_a_stretch_act_on_props_traps_and_drawings_alike(self, table):
        table.do("add_prop", id="bed", prop="bed", at=(2, 0))
        table.do("add_trap", id="pit", region={"points": [[1, 1], [3, 1], [1, 2]]})
        ink = {"shape": "line", "points": [[1, 0], [3, 0]], "colour": "#000000", "weight": 0.1}
        line = table.do("draw", ink=ink)["id"]
        table.do("arrange", ids=["bed", "pit", line], turn=90, scale=(2, 1), by=(10, 0))
        known = table.known
        assert (known.objects["bed"].at, known.objects["bed"].size, known.objects["bed"].turn) == (
            (10, 4),
            (4, 1),
            90,
        )
        assert sorted(map(to_millimetres, known.objects["pit"].footprint())) == [(8, 2), (9, 2), (9, 6)]
        assert known.drawings[line].ink.points == ((10, 2), (10, 6))
        table.do("remove_objects", ids=["bed", "pit", line])
        assert table.known.is_empty

    def test_nothing_leaves_the_world(self, table):
        table.do("add_prop", id="bed", prop="bed", at=(2, 0))
        assert table.refusal("arrange", ids=["bed"], by=(9999, 0)).case == "off_world"

    def test_an_unknown_prop_or_picture_is_refused(self, table):
        assert table.refusal("add_prop", prop="dragon", at=(0, 0)).case == "prop"
        added = {"do": "add_prop", "picture": "f00", "at": (0, 0)}
        assert table.refusal("together", commands=[added]).case == "picture"

    def test_they_keep_their_places_on_a_picture_that_is_scaled(self, table):
        table.do("add_prop", id="bed", prop="bed", at=(2, 1))
        table.do("paint_surface", surface="deep", regions=[{"points": [[5, 5]], "radius": 1}])
        table.do("stretch", scale=(2, 2))
        (stroke,) = table.known.surfaces.values()
        assert (table.known.objects["bed"].size, stroke.region) == ((4, 2), Region(((10, 10),), 2))


@pytest.mark.parametrize("board", BOARDS)
class TestCarts:
    @pytest.fixture(autouse=True)
    def load(self, table, board):
        table.board(board)
        table.do("add_prop", id="cart", prop="cart", at=(0.5, 0))
        table.add("horse", (4, 0), size=7, side="party", speed=30)
        for id, seat in (("ann", (0.1, 0.3)), ("bob", (1.3, -0.3))):
            table.add(id, (seat[0], 4), side="party")
            table.do("move", "players", id=id, to=seat)

    def aboard(self, table):
        return [id for id, each in table.known.figures.items() if is_on(table.known.objects["cart"], each.at)]

    def test_it_takes_its_load_along_and_others_make_way(self, table):
        table.add("orc", (10.5, 7.2))
        table.do("move_object", id="cart", to=(10.3, 7.1))
        assert (self.aboard(table), crowded(table.known)) == (["ann", "bob"], [])

    def test_it_follows_its_horse_round_a_bend(self, table):
        table.do("hitch", id="cart", to="horse")
        table.do("move", "players", id="horse", via=[(12, 0)], to=(12, 14))
        cart = table.known.objects["cart"]
        assert math.dist(cart.at, table["horse"].at) == pytest.approx(2.9, abs=0.01)
        assert cart.turn == pytest.approx(90, abs=20)
        assert (self.aboard(table), crowded(table.known)) == (["ann", "bob"], [])
        table.do("move", "players", id="ann", to=(18, 11))
        assert self.aboard(table) == ["bob"]
        table.do("remove", id="horse")
        assert table.known.objects["cart"].hitched is None

    def test_a_trap_stops_the_mule_that_pulls_heroes(self, table):
        table.add("mule", (4, 3))
        table.do("hitch", id="cart", to="mule")
        table.do("add_trap", region=box(8.2, -9, 10.2, 19))
        assert table.do("move", id="mule", to=(16, 3))["stopped"]
        trap = next(id for id, each in table.known.objects.items() if each.kind == "trap")
        table.do("edit_object", id=trap, sprung=False)
        assert table.do("move", id="mule", to=(16, 3))["stopped"]

    def test_a_copy_of_the_battle_has_its_own_horse_in_the_shafts(self, table):
        table.add("mule", (4, 5))
        table.do("hitch", id="cart", to="mule")
        table.do("duplicate_battle")
        assert table[table.known.objects["cart"].hitched].name == table.game.campaign.creatures["mule"].name


def test_a_cart_shields_those_on_it_and_not_their_targets(table):
    table.board("square")
    table.do("add_prop", prop="cart", at=(0.5, 0))
    table.guard("ann", (0.5, 0.5))
    table.guard("orc", (6.5, 0.5))
    assert [table.assess(*pair, "bow").cover.kind for pair in (("ann", "orc"), ("orc", "ann"))] == ["", "low"]


class TestTraps:
    @pytest.mark.parametrize("board", BOARDS)
    def test_it_stops_a_hero_once_and_only_the_gm_hears_why(self, table, board):
        table.board(board)
        table.add("ann", (0.1, 0.1), side="party", speed=12)
        table.add("orc", (0.1, 3))
        table.do("add_trap", id="pit", region=box(3.2, -9, 5.7, 9), text="spikes")
        assert "stopped" not in table.do("move", id="orc", to=(8, 3))
        table.fight("ann", "orc")
        reply = table.do("move", "players", id="ann", to=(9, 0.1))
        assert reply["stopped"] and 3.19 < table["ann"].at[0] < 4.3
        assert board == "sketch" or table.known.allowances["ann"].metres == pytest.approx(
            12 - reply["distance"]
        )
        assert [event.text for event in events(table) if isinstance(event, TrapSprung)] == ["spikes"]
        told = table.players.knowledge, [step.events for step in table.players.log(9)]
        assert b"spikes" not in msgspec.json.encode(told) and not told[0].objects
        table.do("place", id="ann", to=(0.1, 0.1))
        assert "stopped" not in table.do("move", "players", id="ann", to=(7, 0.1))

    def test_a_wire_between_two_cells_catches_and_a_corner_does_not(self, table):
        table.board("square")
        table.add("ann", (0.5, 0.5), side="party")
        table.do("add_trap", region=box(1, 0, 2, 1))
        assert "stopped" not in table.do("move", id="ann", to=(1.5, 1.5))
        table.do("add_trap", region={"points": [[4, -5], [4, 5]], "radius": 0.05})
        assert table.do("move", id="ann", to=(8.5, 1.5))["stopped"]
        assert table["ann"].at == (4.5, 1.5)

    def test_a_move_cut_short_costs_no_haste(self, table):
        table.board("square")
        table.add("ann", (0.5, 0.5), side="party", speed=4)
        table.fight("ann")
        table.do("add_trap", region=box(2, -3, 3, 3))
        table.do("move", id="ann", to=(7.5, 0.5), haste=True)
        assert (table["ann"].at, table["ann"].penalties) == ((2.5, 0.5), 0)

    def test_each_of_a_marching_party_is_stopped_by_its_own(self, table):
        table.board("square")
        for id, y in (("ann", 0.5), ("bob", 4.5)):
            table.add(id, (0.5, y), side="party")
        table.do("add_trap", region=box(2, 0, 3, 1))
        table.do("march", ids=["ann", "bob"], by=(5, 0))
        assert [table[id].at[0] for id in ("ann", "bob")] == [2.5, 5.5]

    def test_one_that_is_shown_keeps_its_text(self, table):
        table.do("add_trap", id="pit", region=box(2, 0, 3, 1), text="spikes")
        table.do("edit_object", id="pit", hidden=False)
        assert table.players.knowledge.objects["pit"].text == ""


class TestBreaking:
    @pytest.fixture(autouse=True)
    def cell(self, table):
        table.board("square")
        table.do("add_room", points=box(1, 0, 5, 3)["points"])
        table.do("add_opening", id="door", at=(1, 1.5))
        table.do("edit_wall", id="door", locked=True)
        table.guard("ann", (0.5, 1.5), side="party")

    def test_a_door_is_hewn_open_for_good(self, table):
        assert table.refusal("damage_object", id="door", damage=1).case == "unbreakable"
        table.do("set_object_health", id="door", health=8)
        assert table.players.knowledge.walls["door"].health is None
        table.fight("ann")
        blow = {"id": "ann", "object": "door", "weapon": "sword", "rolls": {"attack": 2}}
        assert table.do("strike_object", **blow) == {"damage": 5, "health": 3}
        assert table.reason("strike_object", **blow) == "no_action_left"
        table.do("strike_object", **blow, haste=True)
        assert [(each.broken, each.who.id) for each in table.players.log(1)[0].events] == [(True, "ann")]
        assert table.refusal("set_door", "players", id="door", open=False).case == "broken"
        table.do("move", "players", id="ann", to=(2.5, 1.5))

    def test_a_blow_must_reach(self, table):
        table.do("add_prop", id="keg", prop="barrel", at=(3.5, 1.5), health=4)
        assert table.reason("strike_object", id="ann", object="keg", weapon="sword") == "out_of_range"
        assert table.reason("strike_object", id="ann", object="keg", weapon="bow") == "no_line"

    def test_a_broken_prop_leaves_difficult_ground(self, table):
        table.do("add_prop", id="keg", prop="barrel", at=(0.5, 2.5), health=4)
        assert table.reason("move", id="ann", to=(0.5, 2.5)) == "no_path"
        table.do("strike_object", id="ann", object="keg", weapon="sword", rolls={"attack": 3})
        assert table.do("move", id="ann", to=(0.5, 2.5))["distance"] == 2

    def test_players_hear_nothing_of_what_is_broken_out_of_sight(self, table):
        table.do("set_fog", fog="sight")
        table.do("add_prop", id="keg", prop="barrel", at=(3.5, 1.5), health=4)
        table.do("damage_object", id="keg", damage=2)
        assert [type(each) for each in events(table)] == [ObjectDamaged]
        assert table.players.log(1) == []


def test_the_frame_grows_with_what_is_built_beyond_it_but_not_under_fog(table):
    table.do("set_place", base="grass", frame=[(0, 0), (10, 10)])
    table.do("add_room", points=box(12, 2, 15, 5)["points"])
    assert table.known.frame == (0, 0, 15.5, 10)
    table.do("set_fog", fog="sight")
    table.do("add_room", points=box(22, 2, 25, 5)["points"])
    assert table.players.knowledge.frame == (0, 0, 15.5, 10)
