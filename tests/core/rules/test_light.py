"""Where light falls, what it shows, and what it costs an attack."""

import math
from itertools import pairwise
from random import Random

import pytest
import shapely

from battlemat_core import masks
from battlemat_core.rules import light

ROOM = [[-2, -6], [30, -6], [30, 7], [-2, 7], [-2, -6]]


@pytest.fixture
def night(table):
    table.board("square")
    table.do("set_fog", fog="sight")
    table.do("set_light", light="dark")
    table.do("add_wall", points=ROOM)
    return table


def seen(table):
    return sorted(table.players.knowledge.figures)


@pytest.mark.parametrize("seed", range(4))
def test_light_and_what_is_seen_by_it_match_brute_force(table, seed):
    random = Random(seed)

    def point():
        return random.uniform(0, 20), random.uniform(0, 20)

    table.board("scale")
    table.do("set_fog", fog="sight")
    table.do("set_light", light="dark")
    for number in range(12):
        (x, y), kind = point(), random.choice(["wall", "door", "door", "window"])
        end = x + random.uniform(-7, 7), y + random.uniform(-7, 7)
        table.do("add_wall", id=f"w{number}", points=[(x, y), end], kind=kind)
    lamps = [(point(), bright := random.uniform(0, 3), bright + random.uniform(0, 4)) for _ in range(5)]
    for at, bright, dim in lamps:
        table.do("add_light", at=at, bright=bright, dim=dim)
    table.add("ann", point(), side="party")
    table.add("bob", point(), side="party", dark_sight=4)
    table.do("carry_light", id="ann", bright=2, dim=3.5)
    grades, sights = set(), set()
    for _ in range(5):
        doors = [id for id, wall in table.known.walls.items() if wall.is_door and not wall.open]
        for id in random.sample(doors, min(1, len(doors))):
            table.do("set_door", id=id, open=True)
        table.do("place", id=random.choice(["ann", "bob"]), to=point(), nearest=True)
        field, fog = table.field, table.players.knowledge.fog
        walls = shapely.MultiLineString(
            [leg for wall in field.level.walls.values() if wall.stops_sight for leg in pairwise(wall.points)]
        )

        def reaches(start, at, radius=math.inf, walls=walls):
            return math.dist(start, at) <= radius and not walls.intersects(shapely.LineString([start, at]))

        ann, bob = table["ann"].at, table["bob"].at
        for at in (point() for _ in range(120)):
            sources = [*lamps, (ann, 2, 3.5)]
            is_bright, is_dim = (any(reaches(each[0], at, each[ring]) for each in sources) for ring in (1, 2))
            grade = "bright" if is_bright else "dim" if is_dim else "dark"
            assert field.sight.light_at("ground", at, for_players=True) == grade
            is_seen = any(
                reaches(eye, at) and (grade != "dark" or math.dist(eye, at) <= near)
                for eye, near in ((ann, 1.5), (bob, 4))
            )
            assert fog.shows([at])[0] == is_seen
            middle = tuple((math.floor(each * 8) + 0.5) / 8 for each in at)
            assert masks.has(fog.tiles, at) or not fog.shows([middle])[0]
            grades.add(grade)
            sights.add(is_seen)
    assert (len(grades), len(sights)) == (3, 2)


def test_only_what_was_lit_is_remembered_also_along_a_walk(night):
    night.do("add_light", at=(25, 0), bright=1, dim=2)
    night.add("ann", (0.5, 0.5), side="party")
    night.do("carry_light", id="ann", bright=2, dim=3)
    night.do("move", id="ann", to=(14.5, 0.5))
    tiles = night.players.knowledge.fog.tiles
    points = [(7, 2.9), (7, 4), (20, 0), (25, 1.5), (28, 0)]
    assert [masks.has(tiles, at) for at in points] == [True, False, False, True, False]


def test_a_light_that_is_lit_later_is_remembered_by_one_who_stands_still(night):
    night.add("ann", (0.5, 0.5), side="party")
    night.do("add_prop", id="fire", prop="campfire", at=(20, 0))
    night.do("remove_objects", ids=["fire"])
    fog = night.players.knowledge.fog
    assert (masks.has(fog.tiles, (22, 0)), fog.shows([(22, 0)])[0]) == (True, False)


def test_a_hero_makes_out_its_neighbours_and_feels_its_way(night):
    night.add("ann", (0.5, 0.5), side="party")
    night.add("near", (1.5, 1.5))
    night.add("ogre", (-1, -1), size=10)
    night.add("far", (2.5, 0.5))
    assert seen(night) == ["ann", "near", "ogre"]
    assert night.refusal("move", "players", id="ann", to=(0.5, 4.5)).case == "fog"
    night.do("move", "players", id="ann", to=(0.5, 1.5))


@pytest.mark.parametrize(
    "secret", [{"do": "set_hidden", "hidden": True}, {"do": "set_condition", "condition": "invisible"}]
)
def test_a_secret_creatures_light_does_not_shine_for_players(night, secret):
    night.guard("ann", (0.5, 0.5), side="party")
    night.guard("orc", (8.5, 0.5))
    night.add("spy", (9.5, 0.5))
    before = night.players.knowledge
    night.do(**secret, id="spy")
    night.do("carry_light", id="spy")
    assert night.players.knowledge == before
    assert [night.assess(*pair, "bow").attack.dice for pair in (("ann", "orc"), ("orc", "spy"))] == [
        3,
        6 - 3 * ("condition" in secret),
    ]


def test_a_light_behind_a_wall_changes_nothing_that_players_know(night):
    night.add("ann", (0.5, 0.5), side="party")
    before = night.players.knowledge
    night.do("add_light", at=(3, 8), bright=5, dim=9)
    assert night.players.knowledge == before
    assert len(night.known.lighting.lamps) == 1


def test_a_door_or_a_step_works_out_only_the_lights_that_it_affects(night, monkeypatch):
    for x in range(40, 400, 20):
        night.do("add_light", at=(x, 0), bright=2, dim=4)
    night.do("add_wall", id="door", kind="door", points=[(42, -1), (42, 1)])
    night.add("ann", (0.5, 0.5), side="party")
    assert len(night.known.lighting.lamps) == 18
    worked_out, glow_of = [], light.glow_of
    monkeypatch.setattr(
        light, "glow_of", lambda walls, source: worked_out.append(source.at) or glow_of(walls, source)
    )
    night.do("move", id="ann", to=(1.5, 0.5))
    night.do("set_door", id="door", open=True)
    assert (len(night.known.lighting.lamps), worked_out) == (18, [(40, 0)])


def test_a_player_lights_a_torch_but_no_beacon(night):
    night.add("ann", (0.5, 0.5), side="party")
    night.add("orc", (7.5, 0.5))
    assert night.reason("carry_light", "players", id="ann", bright=50, dim=99) == "not_allowed"
    night.do("carry_light", "players", id="ann")
    assert seen(night) == ["ann", "orc"]
    assert night.reason("carry_light", "players", id="orc") == "not_allowed"
    night.do("carry_light", "players", id="ann", bright=0, dim=0)
    assert seen(night) == ["ann"]


def test_a_torch_does_not_light_what_flies_high_above_it(night):
    night.add("ann", (0.5, 0.5), side="party")
    night.add("bat", (3.5, 0.5))
    night.do("carry_light", id="ann")
    night.do("set_height", id="bat", height=6)
    assert seen(night) == ["ann", "bat"]
    night.do("set_height", id="bat", height=9)
    assert seen(night) == ["ann"]


class TestInvisible:
    def test_a_hero_is_a_ghost_that_still_sees(self, night):
        night.add("ann", (0.5, 0.5), side="party", dark_sight=9)
        night.add("orc", (5.5, 0.5))
        night.do("set_condition", id="ann", condition="invisible")
        assert (seen(night), night.players.knowledge.figures["ann"].invisible) == (["ann", "orc"], True)

    def test_anyone_else_is_secret_and_keeps_its_turn(self, table):
        table.board("square")
        table.add("ann", (0.5, 0.5), side="party")
        table.guard("orc", (2.5, 0.5))
        table.fight("orc", "ann")
        table.do("set_condition", id="orc", condition="invisible")
        known = table.players.knowledge
        assert (seen(table), known.fight.order, known.turn, table.known.turn) == (
            ["ann"],
            ("ann",),
            None,
            "orc",
        )
        table.do("end_turn")
        table.do("move", "players", id="ann", to=(2.5, 0.5))
        assert table["ann"].at == (1.5, 0.5)
        assert "orc" not in repr(table.players.log(2))
        table.do("set_condition", id="orc", condition="invisible", on=False)
        assert seen(table) == ["ann", "orc"]
