import json
import math
import tracemalloc
from itertools import pairwise
from pathlib import Path

import numpy as np
import pytest
import shapely
from hypothesis import given
from hypothesis import strategies as st

from battlemat_core.geometry import HAIR, between
from battlemat_core.sweep import Occluders

ANSWERS = Path(__file__).parents[3] / "shared" / "sight"
UNLIMITED = 30_000
ROOM = [(0, 0, 10, 0), (10, 0, 10, 10), (10, 10, 0, 10), (0, 10, 0, 0)]

seeds = st.integers(0, 2**32).map(np.random.default_rng)
halves = st.integers(-6, 6).map(lambda n: n / 2)
wholes = st.integers(-2, 2).map(float)
lattices = st.one_of(*(st.lists(st.tuples(n, n, n, n), min_size=1, max_size=14) for n in (wholes, halves)))


def look(walls, at, limit=UNLIMITED, blocking=None):
    flags = np.ones(len(walls), bool) if blocking is None else np.array(blocking, bool)
    return Occluders(np.array(walls, float).reshape(-1, 4)).view(at, flags, limit)


def unshadowed(walls, eye, square):
    """The plain way: the square, less a shadow for each wall."""
    shadows = []
    for a, b in np.reshape(walls, (-1, 2, 2)) - eye:
        if abs(a[0] * b[1] - a[1] * b[0]) > 1e-12:
            u, v = a / math.hypot(*a), b / math.hypot(*b)
            middle = (u + v) / math.hypot(*(u + v))
            shadows.append(shapely.Polygon(np.array([a, b, v * 1e4, middle * 1e4, u * 1e4]) + eye))
    return shapely.difference(square, shapely.union_all(shadows, grid_size=1e-10), grid_size=1e-10)


def assert_matches(view, walls, at, limit, eye=None):
    square = shapely.box(at[0] - limit, at[1] - limit, at[0] + limit, at[1] + limit)
    expected, seen = unshadowed(walls, eye or at, square), shapely.Polygon(view.outline)
    assert seen.is_valid
    assert view.area == pytest.approx(seen.area)
    assert shapely.symmetric_difference(seen, expected, grid_size=1e-10).area < 1e-6 * limit**2
    at_limit = expected.difference(square.buffer(-1e-3)).area
    assert at_limit < 1e-5 if view.enclosed else seen.distance(square.boundary) < HAIR


def is_on_a_wall(walls, at):
    lines = [shapely.LineString([wall[:2], wall[2:]]) for wall in walls if wall[:2] != wall[2:]]
    return any(line.distance(shapely.Point(at)) <= HAIR for line in lines)


def eye_of(walls, at):
    turns = (1 + 2.4 * n for n in range(16))
    nudged = ((at[0] + 20 * HAIR * math.cos(turn), at[1] + 20 * HAIR * math.sin(turn)) for turn in turns)
    return next(eye for eye in (at, *nudged) if not is_on_a_wall(walls, eye))


@pytest.mark.skipif(not ANSWERS.is_dir(), reason="the reference answers are not here")
@pytest.mark.parametrize("name", ["walls-1k", "walls-10k", "walls-pillars-4k"])
def test_areas_match_the_reference_answers(name):
    case = json.loads((ANSWERS / f"{name}.json").read_text())
    occluders, blocking = Occluders(np.array(case["segments"])), np.ones(len(case["segments"]), bool)
    views = [occluders.view(tuple(at), blocking, UNLIMITED) for at in case["viewpoints"]]
    assert [view.area for view in views] == pytest.approx(case["areas"], rel=1e-6)
    assert all(view.enclosed for view in views)


@given(lattices, st.tuples(halves, halves), st.sampled_from([1, 2.5, 8]), st.sampled_from([1, 0.1, 32]))
def test_crossing_touching_doubled_and_empty_walls_cast_their_shadows(walls, at, limit, scale):
    walls = [*walls, walls[0], walls[-1][2:] + walls[-1][:2], walls[0][:2] * 2]
    walls = [tuple(n * scale for n in wall) for wall in walls]
    at, limit = (at[0] * scale, at[1] * scale), limit * scale
    assert_matches(look(walls, at, limit), walls, at, limit, eye_of(walls, at))


@given(seeds, st.sampled_from([20, 150, 600]))
def test_scattered_walls_cast_their_shadows_near_and_far(random, size):
    starts = random.uniform(-size, size, (40, 2))
    walls = np.hstack([starts, starts + random.normal(0, size / 3, (40, 2))])
    at, limit = tuple(random.uniform(-size, size, 2) / 2), size * random.uniform(0.2, 2)
    assert_matches(look(walls, at, limit), walls, at, limit)


@given(lattices, st.tuples(halves, halves), seeds)
def test_only_flagged_walls_block(walls, at, random):
    walls = walls + walls[:3]
    occluders, blocking = Occluders(np.array(walls)), np.ones(len(walls), bool)
    for _ in range(2):
        blocking[:] = random.random(len(walls)) < 0.6
        shut = [wall for wall, flag in zip(walls, blocking, strict=True) if flag]
        assert_matches(occluders.view(at, blocking, 8), shut, at, 8, eye_of(shut, at))


@given(lattices, st.sampled_from([0, 0.25, 1 / 3, 0.5, 1]))
def test_a_viewer_on_a_wall_sees_as_if_just_beside_it(walls, share):
    at = between(walls[0][:2], walls[0][2:], share)
    assert_matches(look(walls, at, 8), walls, at, 8, eye_of(walls, at))


@pytest.mark.parametrize("angle", [0, 1, 1 + math.pi, math.pi / 4, math.pi / 2, 2.2])
def test_a_viewer_on_a_wall_of_any_direction_sees_one_side(angle):
    x, y = 50 * math.cos(angle), 50 * math.sin(angle)
    assert look([(-x, -y, x, y)], (0, 0), 10).area == pytest.approx(200, abs=0.01)


@given(seeds)
def test_nothing_leaks_where_walls_end_on_each_other(random):
    """A pinwheel far from the origin: each wall ends, to within rounding, on the next one."""
    centre = random.uniform(-9000, 9000, 2)
    turns = random.uniform(0, 7) + np.arange(5) * math.tau / 5 + random.uniform(-0.3, 0.3, 5)
    corners = centre + random.uniform(1, 200) * np.column_stack([np.cos(turns), np.sin(turns)])
    walls = [(*(a + (a - b) * random.random()), *b) for a, b in pairwise([*corners, corners[0]])]
    view = look(np.array(walls) + random.uniform(-0.3, 0.3, (5, 4)) * HAIR, tuple(centre))
    assert view.enclosed
    assert view.area == pytest.approx(shapely.Polygon(corners).area, rel=1e-5)


@pytest.mark.parametrize("distance", [32, 96, 288])
def test_a_wall_just_where_the_search_widens_is_found(distance):
    for y in np.arange(-200, 200, 8.0):
        walls = [(-16, y, 16, y), (-16, y + distance, 16, y + distance)]
        walls += [(x, y, x, y + distance) for x in (-16, 16)]
        assert look(walls, (0, y)).area == pytest.approx(32 * distance)


def test_an_open_door_drawn_over_a_wall_opens_nothing():
    walls = [*ROOM, (4, 0, 6, 0), ROOM[0]]
    assert look(walls, (5, 5), blocking=[1, 1, 1, 1, 0, 0]).enclosed
    assert look(walls, (5, 5), blocking=[0, 1, 1, 1, 0, 1]).enclosed
    assert not look(walls, (5, 5), blocking=[0, 1, 1, 1, 1, 0]).enclosed


@pytest.mark.parametrize("limit", [0, 3, UNLIMITED])
def test_without_walls_the_whole_square_is_seen(limit):
    view = look([], (7, -2), limit)
    assert view.area == pytest.approx(4 * limit**2)
    assert not view.enclosed


def test_many_long_walls_one_behind_another_take_little_memory():
    y = np.linspace(1, 30, 20_000)
    walls = np.column_stack([np.full_like(y, -30), y, np.full_like(y, 30), y])
    tracemalloc.start()
    try:
        view = look(walls, (0, 0), 30)
        assert tracemalloc.get_traced_memory()[1] < 100e6
    finally:
        tracemalloc.stop()
    assert view.area == pytest.approx(60 * 31)
