"""Generated places can be crossed and are tidily furnished.

With PLACE_SEEDS set, so many seeds of each kind are tried, in every size and on each board.
"""

import math
import os
from itertools import product
from random import Random
from typing import get_args

import pytest
import shapely

from battlemat_core import commands
from battlemat_core.commands.creatures import Summon
from battlemat_core.commands.generating import Generate
from battlemat_core.commands.movement import Move
from battlemat_core.commands.walls import SetDoor
from battlemat_core.importers.shipped import new_campaign
from battlemat_core.model.props import PROPS
from battlemat_core.places import PlaceKind, PlaceSize, make_place
from battlemat_core.refusal import Refusal
from battlemat_core.rules.ground import footprint_of, in_order, shape_of_stroke

KINDS, SIZES = get_args(PlaceKind), get_args(PlaceSize)
SEEDS = range(int(os.environ.get("PLACE_SEEDS", "3")))
IS_THOROUGH = "PLACE_SEEDS" in os.environ
BOARDS = ("square", "hex", "hex-flat")


def size_for(kind, seed):
    """Layouts go round with the seed too, so sizes must not keep step with them."""
    return SIZES[(seed + seed // 3 + KINDS.index(kind)) % 3]


class Play:
    def __init__(self):
        self.campaign = new_campaign()
        self.battle = next(iter(self.campaign.battles))
        self.random = Random(1)

    def do(self, command):
        self.campaign, self.battle, _, reply, _ = commands.apply(
            self.campaign, self.battle, command, "gm", self.random
        )
        return reply

    @property
    def now(self):
        return self.campaign.battles[self.battle]


@pytest.mark.parametrize(("kind", "seed"), list(product(KINDS, SEEDS)))
def test_a_human_can_walk_from_the_party_to_the_foes(kind, seed):
    boards = BOARDS if IS_THOROUGH else [BOARDS[(seed + KINDS.index(kind)) % 3]]
    for board in boards:
        play = Play()
        reply = play.do(Generate(kind, seed, board, size_for(kind, seed) if IS_THOROUGH else "small"))
        assert math.dist(reply["party"], reply["foes"]) >= 8
        (level,) = play.now.levels.values()
        play.do(
            commands.Together(tuple(SetDoor(id, True) for id, each in level.walls.items() if each.is_door))
        )
        play.do(Summon("bandit", "Bandit", at=reply["party"]))
        ((id, token),) = play.now.tokens.items()
        assert token.at == pytest.approx(reply["party"]), board
        play.do(Move(id, reply["foes"]))
        assert play.now.tokens[id].at == pytest.approx(reply["foes"]), board


@pytest.mark.parametrize("kind", KINDS)
def test_one_seed_gives_one_place_and_the_next_gives_another(kind):
    first, other = (make_place(kind, seed, "small") for seed in (-7, -6))
    make_place.cache_clear()
    assert make_place(kind, -7, "small") == first
    assert other.level.surfaces != first.level.surfaces


@pytest.mark.parametrize(("kind", "seed"), list(product(KINDS, SEEDS)))
def test_furniture_is_clear_of_walls_water_and_other_furniture(kind, seed):
    level = make_place(kind, seed, size_for(kind, seed)).level
    assert {each.kind for each in level.objects.values()} == {"prop"}
    assert sum(each.hindrance in ("low", "solid") for each in level.objects.values()) >= 5
    furniture = [
        each
        for each in level.objects.values()
        if not PROPS[each.prop].is_wild and each.prop not in ("rug", "bridge", "boat", "masonry")
    ]
    shapes = [footprint_of(each).buffer(-0.04) for each in furniture]
    water = shapely.Polygon()
    for stroke in in_order(level.surfaces):
        shape = shape_of_stroke(stroke)
        water = water | shape if stroke.surface in ("shallows", "deep", "chasm") else water - shape
    obstacles = [water, *(shapely.LineString(each.points) for each in level.walls.values())]
    for number, (thing, shape) in enumerate(zip(furniture, shapes, strict=True)):
        assert not shapely.intersects(shape, [*obstacles, *shapes[:number]]).any(), thing


@pytest.mark.parametrize("kind", ["tavern", "camp", "cave", "dungeon", "ruin", "street"])
def test_a_place_where_people_have_been_is_bright_but_has_lights_for_the_night(kind):
    level = make_place(kind, 1, "small").level
    assert level.light == "bright"
    assert any(each.light for each in level.objects.values())


def test_a_place_does_not_replace_a_battle_with_creatures():
    play = Play()
    play.do(Summon("bandit", "Bandit"))
    with pytest.raises(Refusal):
        play.do(Generate("road", instead=True))


@pytest.mark.parametrize("seed", range(5))
def test_even_a_small_tavern_has_a_bar_a_hearth_beds_and_tables(seed):
    props = {each.prop for each in make_place("tavern", seed, "small").level.objects.values()}
    assert props >= {"counter", "keg", "hearth", "bed"}
    assert props & {"table", "round_table"}
