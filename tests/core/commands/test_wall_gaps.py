"""Walls that were meant to meet let neither sight nor feet through."""

import json
import math
from random import Random

import pytest

from battlemat_core.importers.maps import read_map
from battlemat_core.model.terrain import Wall
from battlemat_core.refusal import Refusal
from battlemat_core.rules.walls import Walls

ROOM = [(0, 0), (10, 0), (10, 5), (0, 5), (0, 0)]


def imported(walls, doors=(), cell=1):
    def line(points):
        return [{"x": x, "y": y} for x, y in points]

    document = {
        "resolution": {"map_size": {"x": 10, "y": 5}},
        "line_of_sight": [line(each) for each in walls],
        "portals": [{"bounds": line(each), "closed": True} for each in doors],
    }
    return read_map(json.dumps(document).encode(), "", cell).command.walls


def indexed(walls):
    return Walls({str(number): wall for number, wall in enumerate(walls)})


@pytest.mark.parametrize(
    ("walls", "doors"),
    [
        pytest.param([[(5, 0), (5, 2.995)], [(5, 3.005), (5, 5)]], [], id="end to end"),
        pytest.param([[(5, 0.04), (5, 4.96)]], [], id="end to side"),
        pytest.param([[(5, 0), (5, 2)], [(5, 3), (5, 5)]], [[(5, 2.03), (5, 2.97)]], id="door"),
        pytest.param([[(5.2, 0), (5, 3), (5.4, 0)], [(5, 5), (5, 3.03), (5.2, 5)]], [], id="two corners"),
    ],
)
def test_an_import_closes_a_crack(walls, doors):
    index = indexed(imported([ROOM, *walls], doors))
    for eye in ((2, 3), (4.9, 0.02), (4.99, 1), (4.9, 4.98), (2, 2.01)):
        assert index.view(eye).outline[:, 0].max() < 5.5
    assert index.part((4, 3.001), (6, 3.001))


def test_an_import_closes_the_slit_between_walls_that_overlap():
    assert indexed(imported([[(5, 0), (5, 3.2)], [(5.02, 2.8), (5.02, 5)]])).hide((5.01, 4), (5.01, 1))


def test_a_gap_of_five_centimetres_is_meant_and_is_measured_in_metres():
    walls = [ROOM, [(5, 0), (5, 2.98)], [(5, 3.02), (5, 5)]]
    assert indexed(imported(walls)).hide((4, 3), (6, 3))
    assert not indexed(imported(walls, cell=1.25)).hide((5, 3.75), (7, 3.75))


def test_a_fine_curve_is_left_as_it_is():
    curve = tuple((5 + math.cos(step / 100), 2 + math.sin(step / 100)) for step in range(300))
    assert imported([curve]) == (Wall(curve),)


def test_a_heap_of_walls_on_one_spot_is_refused():
    with pytest.raises(Refusal) as refused:
        imported([[(1 + step / 10**5, 1 + step % 2 / 100) for step in range(3000)]])
    assert refused.value.case == "crossings"


def test_a_script_keeps_its_points_unless_it_asks(table):
    table.do("add_wall", points=[(0, 0), (2, 0)], id="first")
    table.do("add_wall", points=[(2.01, 0), (4, 0)], id="plain")
    table.do("add_wall", points=[(1, 3), (1, 0.02)], id="joined", close_gaps=True)
    assert {id: wall.points for id, wall in table.known.walls.items()} == {
        "first": ((0, 0), (2, 0)),
        "plain": ((2.01, 0), (4, 0)),
        "joined": ((1, 3), (1, 0)),
    }


@pytest.mark.parametrize("seed", range(4))
def test_rooms_built_by_a_shaky_hand_are_shut_whatever_else_meets_at_their_corners(table, seed):
    random = Random(seed)

    def near(x, y):
        return x + random.uniform(-0.017, 0.017), y + random.uniform(-0.017, 0.017)

    pieces = [("low", near(x, y), near(x + 0.3, y + 0.3)) for x in range(3) for y in range(3)]
    for line in range(3):
        for step in range(2):
            pieces.append((random.choice(["wall", "door"]), near(step, line), near(step + 1, line)))
            pieces.append((random.choice(["wall", "secret"]), near(line, step), near(line, step + 1)))
    random.shuffle(pieces)
    for kind, *points in pieces:
        table.do("add_wall", points=points, kind=kind, close_gaps=True)
    views = [table.field.walls.view((x, y)) for x in (0.5, 1.5) for y in (0.5, 1.5)]
    assert [view.area for view in views] == pytest.approx([1] * 4, abs=0.1)
