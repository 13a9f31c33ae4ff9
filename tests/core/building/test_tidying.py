import math
from random import Random

import pytest
import shapely

from battlemat_core.building.curves import box, circle, ellipse
from battlemat_core.building.tidying import tidied
from battlemat_core.geometry import offset, shifted, turned


def drawn(points, seed, turn=0, closed=True):
    """With a slow wobble and a tremor. A loop ends a little short of its start, or past it."""
    random, line = Random(seed), shapely.LineString((*points, *points[:1] * closed))
    start, span = (random.random(), random.uniform(0.97, 1.05)) if closed else (0, 0.999)
    phase, stroke = random.uniform(0, 6), []
    for step in range(121):
        x, y = line.interpolate((start + span * step / 120) % 1, normalized=True).coords[0]
        wobble = 0.09 * math.sin(step / 7 + phase), 0.09 * math.cos(step / 5 + phase)
        stroke.append(turned(shifted((random.gauss(x, 0.015), random.gauss(y, 0.015)), wobble), turn))
    return stroke


@pytest.mark.parametrize("seed", range(5))
def test_rough_boxes_ellipses_and_lines_are_recognised(seed):
    for shape, outline in (("rectangle", box), ("ellipse", ellipse)):
        for turn in (0, 30, -25):
            tidy = tidied(drawn(outline((1, 2), (7, 5)), seed, turn))
            assert (tidy.shape, tidy.turn) == (shape, pytest.approx(turn, abs=4) if turn else 0)
            assert offset(*tidy.points) == pytest.approx((6, 3), abs=0.3)
            assert tidy.points[0] == pytest.approx(turned((1, 2), turn), abs=0.3)
    tidy = tidied(drawn(circle((0, 0), 2), seed))
    wide, high = offset(*tidy.points)
    assert (tidy.shape, wide) == ("ellipse", pytest.approx(high, abs=0.002))
    assert tidied(drawn(box((0, 0), (4, 4)), seed)).shape == "rectangle"
    assert tidied(drawn(((0, 0), (6, 2)), seed, closed=False)).shape == "line"


@pytest.mark.parametrize("seed", range(3))
def test_anything_else_stays_as_drawn(seed):
    loops = (
        ((0, 0), (6, 0), (3, 5)),
        ((0, 0), (6, 0), (6, 3), (3, 3), (3, 6), (0, 6)),
        ((0, 0), (6, 4), (6, 0), (0, 4)),
        circle((0, 0), 2) * 2,
    )
    strokes = (
        circle((0, 0), 3)[:22],
        box((0, 0), (5, 4)),
        ((0, 0), (2, 1), (4, 0), (6, 1)),
        ((0, 0), (6, 0), (3, 0)),
    )
    assert [tidied(drawn(each, seed)) for each in loops] == [None] * 4
    assert [tidied(drawn(each, seed, closed=False)) for each in strokes] == [None] * 4
    assert tidied([(1, 1), (1, 1)]) is None
