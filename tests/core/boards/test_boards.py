import math
from itertools import combinations

import pytest
import shapely
from hypothesis import given
from hypothesis import strategies as st

from battlemat_core.boards import board_of

GRIDS = ["square", "hex", "hex-flat"]
points = st.tuples(st.floats(-50, 50), st.floats(-50, 50))


@pytest.mark.parametrize("kind", GRIDS)
@given(at=points, width=st.integers(1, 4))
def test_a_footprint_is_whole_and_centred(kind, at, width):
    grid = board_of(kind, 1.5).grid
    cells = grid.cells(at, width)
    assert len(set(cells)) == (width**2 if kind == "square" else [1, 3, 7, 12][width - 1])
    shape = shapely.union_all([shapely.Polygon(grid.corners(cell)).buffer(1e-9) for cell in cells])
    assert shape.geom_type == "Polygon"
    assert math.dist(shape.centroid.coords[0], grid.snap(at, width)) < 1e-6


@pytest.mark.parametrize("kind", ["hex", "hex-flat"])
@given(at=points)
def test_three_hexes_all_touch_on_any_row(kind, at):
    grid = board_of(kind, 1.5).grid
    assert [grid.steps_between(a, b) for a, b in combinations(grid.cells(at, 2), 2)] == [1, 1, 1]


@pytest.mark.parametrize("kind", GRIDS)
@given(at=points, width=st.integers(1, 4))
def test_snapping_takes_the_nearest_centre(kind, at, width):
    grid = board_of(kind, 1.5).grid
    snapped = grid.snap(at, width)
    others = [grid.centre(spot, width) for spot, _ in grid.neighbours(grid.spot(at, width), width)]
    assert all(math.dist(at, snapped) <= math.dist(at, other) + 1e-9 for other in others)
    assert grid.snap(snapped, width) == snapped


@pytest.mark.parametrize("width", [1, 2, 3, 4])
@pytest.mark.parametrize("at", [(0.5, 0.3), (0.5, -0.3)])
def test_in_one_step_no_cell_moves_more_than_one_hex(width, at):
    grid = board_of("hex", 1.5).grid
    start = grid.spot(at, width)

    def can_pair(old, new):
        return not old or any(
            grid.steps_between(old[0], cell) <= 1 and can_pair(old[1:], new - {cell}) for cell in new
        )

    steps = grid.neighbours(start, width)
    assert len(steps) == (6 if width % 2 else 9)
    assert all(can_pair(grid.footprint(start, width), set(grid.footprint(spot, width))) for spot, _ in steps)


def test_a_ruler_rounds_only_its_total():
    assert board_of("square", 1.5).length([(0.5, 0.5), (1.5, 1.5), (2.5, 0.5)]) == 3
    assert board_of("scale", 1.5).length([(0, 0), (3, 4), (3, 4.25)]) == 5.25
