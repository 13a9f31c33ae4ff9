"""The tops of walls, as strips 8 m long whose ends meet, and the door and window that are set in them."""

from itertools import pairwise
from math import tau

import numpy as np
from scene import Scene, rgb, shade
from solids import (
    GOLD,
    IRON,
    MIDDLE,
    OAK,
    ball,
    beam,
    disc,
    plank,
    ring,
    rock,
    slab,
)

LENGTH = 8


def _spans(s: Scene, count: int, spread: float) -> list[tuple[float, float]]:
    """The middles and lengths of pieces that fill the strip."""
    ends = np.cumsum([0, *s.between(1 - spread, 1 + spread, count)])
    return [((a + b) / 2, b - a) for a, b in pairwise((ends * LENGTH / ends[-1] + s.between()).tolist())]


def _start(s: Scene, core: float, tone: str) -> None:
    """Put the dark that shows between the pieces."""
    s.height[:] = np.where(np.abs(s.y) < core / 2, 0.001, -0.02)
    s.colour[:] = rgb(tone)


def stone(s: Scene) -> None:
    _start(s, 0.38, "45423e")
    for x, long in _spans(s, 15, 0.3):
        cut = s.between(-0.04, 0.04)
        for a, b in [(-0.215, 0.215)] if s.between() < 0.6 else [(-0.215, cut), (cut, 0.215)]:
            at, u, v = s.window((x, (a + b) / 2), (long / 2, (b - a) / 2), s.between(-0.02, 0.02))
            du, dv = long / 2 - np.abs(u), (b - a) / 2 - np.abs(v)
            edge = np.minimum(np.minimum(du, dv), (du + dv) * 0.7 - s.between(0.01, 0.035))
            edge += 0.009 * s.rough[at] + 0.005 * s.grain[at] - 0.009
            tint = s.between(0.82, 1.1) + 0.13 * s.rough[at] + 0.06 * s.grain[at]
            colour = np.where((s.rough + 0.3 * s.grain > 0.6)[at][..., None], rgb("8a9070"), rgb("a09c91"))
            top = 0.04 + 0.9 * np.minimum(edge, 0.04) + 0.002 * s.grain[at]
            s.put(at, edge > 0, top, colour * tint[..., None])


def timber(s: Scene) -> None:
    _start(s, 0.26, "2c2016")
    for y in (-0.074, 0.074):
        for x, long in _spans(s, 3, 0.2):
            plank(s, (x - long / 2 + 0.005, y), (x + long / 2 - 0.005, y), 0.142, 0.05, "5f432e", True)
    for x in (-3, -1, 1, 3):
        slab(s, (x, 0), (0.09, 0.31), 0.08, "4a4746")
        for y in (-0.08, 0.08):
            ball(s, (x, y), 0.018, 0.08, "85837e")


def crags(s: Scene) -> None:
    _start(s, 0.4, "26242a")
    for count, out, size, z in ((30, 0.2, 0.12, 0), (30, -0.2, 0.12, 0), (24, 0, 0.19, 0.04)):
        for x, _ in _spans(s, count, 0.5):
            half = size * s.between(0.75, 1.1)
            spot = x, out + s.between(-1, 1) * (0.02 if out else 0.1)
            at, u, v = s.window(spot, 2 * half, s.between(-0.4, 0.4))
            turns = (np.arange(6) + s.between(-0.35, 0.35, 6)) * tau / 6
            faces = [half * s.between(0.8, 1) - u * np.cos(t) / 1.45 - v * np.sin(t) for t in turns]
            edge, face = np.min(faces, axis=0) + 0.008 * s.grain[at], np.argmin(faces, axis=0)
            # Each face has a tone of its own, since no sun can tell them apart on a strip that turns.
            tint = s.between(0.75, 1.15, 6)[face] + 2 * edge + 0.07 * s.grain[at] + 0.1 * s.rough[at]
            s.put(at, edge > 0, z + 0.02 + 0.7 * edge, shade("66625e", tint))


def low_stone(s: Scene) -> None:
    _start(s, 0.22, "454437")
    for count, y, z in ((36, -0.09, 0), (36, 0.09, 0), (24, 0, 0.06)):
        for x, long in _spans(s, count, 0.4):
            size = min(long * 0.6, 0.15), s.between(0.075, 0.092)
            rock(s, (x, y), size, z, s.between(-0.3, 0.3) + z * s.between(0, tau), ("a8a69a", "82925a"), 6)


def low_timber(s: Scene) -> None:
    _start(s, 0, "5a4430")
    for i in range(6):
        x, side = i * LENGTH / 6, (-1) ** i
        for y, z in ((0.036, 0.06), (-0.036, 0.02)):
            beam(s, (x, side * y), (x + LENGTH / 6, side * y * 0.7), 0.066, z, "a58257")
        disc(s, (x, 0), 0.088, 0.16, "7a5c3c")
        disc(s, (x, 0), 0.062, 0.17, "bd9d6c")
        ring(s, (x, 0), 0.03, 0.008, 0.17, "937449")


def door(s: Scene) -> None:
    slab(s, MIDDLE, (0.99, 0.29), 0.05, "2c2016")
    for y in (-0.095, 0, 0.095):
        plank(s, (-0.495, y), (0.495, y), 0.088, 0.1, s.pick("94704a 886440 9e7a52"))
    for x in (-0.33, 0.13):
        slab(s, (x, 0), (0.075, 0.3), 0.125, "3f3f44", 0.01, 0.01)
        for y in (-0.09, 0, 0.09):
            ball(s, (x, y), 0.017, 0.125, "a9a9a4")
    disc(s, (0.34, 0), 0.03, 0.125, IRON)
    ring(s, (0.34, 0), 0.062, 0.03, 0.14, GOLD, 0.6)


def window(s: Scene) -> None:
    slab(s, MIDDLE, (0.96, 0.18), 0.04, "b4dcec")
    s.wash("f0fafd", 0.7 * (np.sin((s.x + s.y) * 20) > 0.75) * s.alpha)
    for y in (-0.082, 0.082):
        plank(s, (-0.5, y), (0.5, y), 0.05, 0.05, OAK)
    for x, width in ((-0.465, 0.07), (0, 0.035), (0.465, 0.07)):
        plank(s, (x, -0.108), (x, 0.108), width, 0.06, OAK)


# Each with its height in pixels.
STRIPS = {
    "stone": (stone, 56),
    "timber": (timber, 40),
    "rock": (crags, 88),
    "low_stone": (low_stone, 48),
    "low_timber": (low_timber, 24),
}
FITTINGS = {"door": (door, 40), "window": (window, 28)}
