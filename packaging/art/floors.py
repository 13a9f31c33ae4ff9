"""Tiles of laid floors, and the dark of a chasm. They have one look each."""

from itertools import pairwise

import numpy as np
from ground import cracks
from scene import Point, Scene, ramp, rgb, shade
from solids import mottled, plank


def planks(s: Scene, _: bool) -> None:
    s.colour[:] = rgb("523d2b")
    for y in np.arange(-3.875, 4, 0.25).tolist():
        ends = s.between(0, 8) + np.array([0, 2.67, 5.33, 8]) + [0, *s.between(-0.5, 0.5, 2), 0]
        for a, b in pairwise(ends.tolist()):
            plank(s, (a + 0.005, y), (b - 0.005, y), 0.241, 0.001, s.pick("94714f 8f6c4b 977655"), True)
            s.pen += (np.abs((s.x - a + 4) % 8 - 4) < 0.008) & (np.abs(s.y - y) < 0.125)
    s.pen += np.abs((s.y + 0.125) % 0.25 - 0.125) < 0.006
    s.colour *= (1 + 0.045 * s.noise(0.03, 2, 14))[..., None]
    s.wash("b0936f", 0.3 * s.strokes(cracks(s, 120, 2, 0.14), 0.006, 0.3))


def _flag(s: Scene, spot: Point, size: Point, corner: float, colour: str, dome: float) -> None:
    at, u, v = s.window(spot, (size[0] / 2, size[1] / 2), s.between(-0.25, 0.25) * corner)
    du, dv = np.abs(u) - size[0] / 2 + corner, np.abs(v) - size[1] / 2 + corner
    edge = corner - np.hypot(np.maximum(du, 0), np.maximum(dv, 0)) - np.minimum(np.maximum(du, dv), 0)
    edge += 0.008 * s.rough[at] + 0.005 * s.grain[at] - 0.012
    top = 0.002 + 0.018 * ramp(edge, -dome / 2, dome)
    s.put(
        at,
        edge > 0,
        top,
        mottled(s, at, shade(colour, s.between(0.92, 1.07) + 0.05 * (u * s.between(-1, 1) + v))),
    )
    if size[1] > 0.3:
        s.pen[at] += np.abs(edge + 0.008) < 0.006
    elif s.between() < 0.1 + 0.25 * float(s.rough[at].mean()):
        s.pen[at] += np.abs(edge - 0.01) < 0.008


def stone(s: Scene, _: bool) -> None:
    s.colour[:] = rgb("57514a")
    count, unit = 24, 1 / 3
    taken = np.zeros((count, count), bool)
    sizes = [(3, 2), (2, 3), (2, 2), (3, 3), (2, 2)]
    # A few large flags are laid at random first, so that no joint runs far.
    for row, column in [*s.rng.integers(count, size=(14, 2)).tolist(), *np.ndindex(count, count)]:
        for wide, tall in [*s.rng.permutation(sizes).tolist(), (2, 1), (1, 2), (1, 1)]:
            cells = np.ix_((row + np.arange(tall)) % count, (column + np.arange(wide)) % count)
            if not taken[cells].any():
                taken[cells] = True
                spot = (column + wide / 2) * unit, (row + tall / 2) * unit
                tone = s.pick("928c81 8d8981 968f81 8a867f")
                _flag(s, spot, (wide * unit, tall * unit), 0.05, tone, 0.035)
                break
    split = s.strokes(cracks(s, 60, 6, 0.1), 0.012, 0.5)
    s.wash("4d4841", 0.6 * split)
    s.wash("6b7250", 0.6 * ramp(s.blur(s.height, 0.025), 0.018, 0.01) * ramp(s.rough, 0.1, 0.8))
    s.wash("575040", 0.38 * ramp(s.noise(0.8, 5) + 0.2 * s.grain, -0.3, 0.9))
    s.relief += 0.0016 * s.grain + 0.007 * s.rough - 0.003 * split + 0.004 * ramp(s.noise(0.5, 5), 0.3, 0.4)


def cobbles(s: Scene, _: bool) -> None:
    s.colour[:] = rgb("665d4f")
    s.wash("66734a", ramp(s.rough, 0.2, 0.8))
    for y in np.arange(-4, 4, 0.25).tolist():
        ends = np.cumsum([0, *s.between(0.65, 1.4, 26)])
        for a, b in pairwise((ends * 8 / ends[-1] + s.between(0, 8)).tolist()):
            spot = (
                (a + b) / 2,
                y + s.between(-0.012, 0.012) + 0.03 * float(np.sin(a * np.pi / 2 + y * np.pi / 4)),
            )
            _flag(s, spot, (b - a + 0.005, 0.255), 0.09, s.pick("9c978d 92918e a39a8a 8d8982 9f9484"), 0.08)
    s.relief += 0.0015 * s.grain


def chasm(s: Scene, _: bool) -> None:
    s.colour[:] = rgb("0b0c10")
    s.wash("161923", 0.7 * ramp(s.noise(0.9, 5), -0.4, 1.2))
