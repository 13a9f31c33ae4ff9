import os
from itertools import pairwise
from random import Random

import pytest
import shapely
from msgspec.structs import replace

from battlemat_core.building.curves import box, circle, roughened
from battlemat_core.building.rooms import floors
from battlemat_core.commands.gaps import GAP
from battlemat_core.rules.walls import walls_of

HALL = box((0, 0), (6, 4))


def build(table, *outlines, **fields):
    for points in outlines:
        table.do("add_room", points=points, **fields)


def lines(table):
    return [shapely.LineString(each.points) for each in table.known.walls.values()]


def length(table):
    return pytest.approx(sum(each.length for each in lines(table)), abs=1e-3)


def sees(table, a, b):
    return not walls_of(table.known.walls).hide(a, b)


def check(table):
    """No floor can be reached from outside, and no wall stands twice but a bit that fills a gap."""
    walls = shapely.union_all([each.buffer(1e-4) for each in lines(table)])
    open_air = max(shapely.get_parts(shapely.box(-99, -99, 99, 99) - walls), key=lambda each: each.area)
    rooms = shapely.union_all(list(floors(table.known.surfaces).values()))
    assert bool(rooms) == bool(walls)
    assert (open_air & rooms.buffer(-0.4)).area == 0
    index = walls_of(table.known.walls)
    for part in shapely.get_parts(rooms.buffer(-0.4)) if rooms else ():
        inside = part - walls.buffer(0.1)
        assert inside.is_empty or index.room_around(inside.point_on_surface().coords[0]) is not None
    legs = [shapely.LineString(leg) for each in table.known.walls.values() for leg in pairwise(each.points)]
    for a, b in shapely.STRtree(legs).query(legs, "dwithin", 1e-4).T if legs else ():
        assert a == b or (legs[a] & legs[b].buffer(1e-5, cap_style="flat")).length < GAP


@pytest.mark.parametrize(
    ("other", "join", "metres", "is_open"),
    [
        (box((6, 0), (9, 4)), False, 30, False),
        (box((6, 0), (9, 4)), True, 26, True),
        (box((6, 1), (9, 3)), False, 28, False),
        (box((6, 1), (9, 3)), True, 26, True),
        (box((6, -2), (9, 6)), False, 38, False),
        (box((4, 1), (9, 3)), False, 26, True),
        (box((4, 0), (9, 4)), False, 26, True),
        (box((6, 4), (9, 6)), True, 30, False),
        (box((4, 1), (5, 3)), False, 26, False),
        (box((4, 0), (6, 2)), False, 24, False),
        (box((-2, -2), (9, 6)), False, 58, False),
    ],
)
def test_two_boxes(table, other, join, metres, is_open):
    build(table, HALL, other, join=join)
    middle = shapely.Polygon(other).point_on_surface().coords[0] if metres != 58 else (8, 2)
    assert (length(table), sees(table, (1, 2.1), middle)) == (metres, is_open)
    check(table)
    table.do("remove_room", at=middle)
    assert length(table) == 20
    check(table)


def test_a_room_built_round_another_leaves_its_floor_on_top(table):
    build(table, box((1, 1), (2, 2)), surface="planks")
    build(table, HALL)
    table.do("remove_room", at=(1.5, 1.5))
    assert length(table) == 20


def test_a_door_in_a_shared_wall_stays_until_the_rooms_are_joined(table):
    build(table, HALL)
    table.do("add_opening", at=(6, 1), id="door")
    build(table, box((6, 0), (9, 2)), box((6, 2), (9, 4)))
    table.do("set_door", id="door", open=True)
    assert (length(table), sees(table, (5, 1), (7, 1))) == (33, True)
    table.do("remove_room", at=(1, 1))
    assert (length(table), "door" in table.known.walls) == (17, True)
    build(table, HALL)
    table.do("join_rooms", at=(6.1, 1.7))
    assert (length(table), "door" in table.known.walls, sees(table, (5, 3), (7, 3))) == (31, False, False)


def test_a_tower_keeps_its_door_under_a_new_floor_and_takes_it_away_with_it(table):
    build(table, circle((0, 0), 2))
    table.do("add_opening", at=(2, 0), id="door", width=1.5)
    walls = table.known.walls
    build(table, circle((0, 0), 2), surface="planks")
    assert table.known.walls == {id: replace(each, material="timber") for id, each in walls.items()}
    table.do("remove_room", at=(0, 0))
    assert (table.known.walls, table.known.surfaces) == ({}, {})


def test_a_polygon_that_crosses_itself_is_two_closed_rooms(table):
    build(table, [(0, 0), (6, 4), (6, 0), (0, 4)])
    check(table)
    assert not sees(table, (1, 2.2), (5, 2.2))
    assert table.reason("add_room", points=[(0, 0), (1, 1), (2, 2)]) == "bad_request"


def any_outline(random):
    x, y, wide, high = (random.randint(low, 6) for low in (0, 0, 1, 1))
    off = random.choice((0, 0, 0, 0.01, 0.3))
    corners = box((x + off, y), (x + wide, y + high + off))
    polygon = [(random.randint(0, 10), random.randint(0, 10)) for _ in range(4)]
    shapes = corners, circle((x, y), 1 + wide / 2), roughened(corners), (*polygon, (11, 11.5))
    return random.choices(shapes, (6, 2, 1, 1))[0]


@pytest.mark.parametrize("seed", range(int(os.environ.get("PLAY_EXAMPLES", 10))))
def test_rooms_stay_sealed_and_no_wall_is_doubled(table, seed):
    random = Random(seed)
    for _ in range(7):
        rooms, chance = list(floors(table.known.surfaces).values()), random.random()
        if rooms and chance < 0.2:
            table.do("remove_room", at=random.choice(rooms).point_on_surface().coords[0])
        elif rooms and chance < 0.35:
            wall = max(lines(table), key=lambda each: each.length)
            table.do("add_opening", at=wall.interpolate(random.random(), normalized=True).coords[0])
        else:
            build(table, any_outline(random), join=random.random() < 0.3)
        check(table)
