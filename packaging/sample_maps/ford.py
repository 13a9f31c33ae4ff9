"""A summer meadow where a road crosses a river."""

from math import tau

import numpy as np
from light import light
from props import around, beam, blob, boulders, crown, rock
from scene import Battlefield, Scene, X, Y, blur, ramp, rgb

ROCK, MASONRY = ("9c9b92", "858f62"), ("aeaba0", "979d7a")
GREENS = ("587a4a", "62814b", "527753", "69834c")
TREES = [
    (1.2, 1.3, 2.5), (4.9, 0.6, 2.0), (0.5, 5.2, 1.8), (4.1, 4.0, 1.6), (10.2, 0.3, 1.7), (21.8, -0.2, 1.6),
    (31.4, 0.7, 2.0), (32.0, 6.6, 1.6), (0.8, 18.6, 2.4), (4.6, 19.5, 1.9), (0.1, 14.9, 1.4),
    (10.6, 20.2, 1.5), (30.6, 18.6, 2.5), (26.6, 19.5, 1.9), (31.8, 14.9, 1.5),
]  # fmt: skip
ROCKS = (10.6, 5.2, 0.7), (22, 16.6, 0.65), (28.6, 14.2, 0.45), (16.2, 5, 0.36), (4, 14, 0.4)
BUSHES = [
    (23, 6, 1.0), (21.9, 5.4, 0.75), (24.1, 6.8, 0.75), (22.3, 7.0, 0.7), (23.1, 4.8, 0.6),
    (21.2, 6.4, 0.45), (7.5, 1.3, 0.8), (6.3, 3.4, 0.55), (1.9, 7.3, 0.6), (12.2, 1.4, 0.55),
    (3.6, 16.8, 0.7), (7.3, 19.3, 0.7), (23.9, 19.2, 0.8), (28.2, 16.8, 0.6), (30.3, 7.8, 0.6),
    (19.7, 19.5, 0.65), (24, 0.6, 0.6),
]  # fmt: skip


def meadow(s: Scene) -> None:
    s.wash("6a8953", ramp(s.noise(4, 5), -0.2, 0.9))
    s.wash("a5a868", 0.7 * ramp(s.noise(3, 5), 0, 1))
    s.relief += 0.16 * s.noise(2.5, 2) + 0.012 * s.rough
    s.wash("537545", 0.42 * s.tufts(ramp(s.rough, -1.5, 1), 26000, 0.2))
    s.wash("b9c280", 0.36 * s.tufts(ramp(s.rough, 1.5, -1), 26000, 0.18))


def road(s: Scene) -> Battlefield:
    """Paint the road and return the distance from its middle."""
    off = np.abs(Y - 11 - 0.55 * np.sin((X - 16) / 4.2) * ramp(np.abs(X - 16), 2, 9))
    ragged: Battlefield = off + 0.14 * s.rough + 0.05 * s.grain
    streaks = s.noise(0.12, 2, 14)
    s.wash("a3a06b", 0.6 * ramp(ragged, 2, 1.1))
    dirt = ramp(ragged, 1.36, 1.16)
    s.wash("b8a07a", dirt)
    s.wash("cbb791", dirt * ramp(streaks + s.rough + s.grain * 0.5, -0.5, 2))
    ruts = ramp(np.abs(off - 0.62 + 0.05 * streaks), 0.19, 0.02) * ramp(s.noise(2), -2, 0.5)
    s.wash("957d5d", 0.6 * ruts)
    s.wash("859457", 0.6 * s.tufts(ramp(off, 0.25, 0) * ramp(s.noise(2), 0, 0.7), 30000, 0.13))
    s.relief += dirt * (0.003 * s.grain - 0.03) - 0.03 * ruts
    return ragged


def river(s: Scene) -> Battlefield:
    """Paint the river and return the distance from its edge, negative in the water."""
    off = X - 16 + 0.8 * np.sin((Y - 11) / 3.1) * ramp(np.abs(Y - 11), 0, 4)
    shore: Battlefield = np.abs(off) - 1.75 + 0.17 * s.noise(1.8, 4)
    sand = ramp(shore + 0.35 * s.noise(2.2) + 0.1 * s.rough + 0.04 * s.grain, 0.7, 0.52)
    s.wash("c0b28b", sand)
    s.wash("8f8868", 0.8 * ramp(shore, 0.26, 0))
    s.relief += sand * (0.003 * s.grain - 0.06)
    pebbles = ramp(np.abs(shore), 0.9, 0.1) * ramp(s.noise(1.2), -0.5, 0.7)
    for x, y in s.scatter(pebbles, 36000):
        blob(s, (x, y), 0.04 + 0.1 * s.between() ** 3, 0, rgb("aaa596") * s.between(0.7, 1.15))
    # The water is washed over the pebbles so that they show through the shallows.
    water = ramp(shore, 0.02, -0.05)
    s.wash("6fa5a0", water * (0.4 + 0.5 * ramp(shore, 0, -0.8)))
    s.wash("54869a", 0.95 * ramp(shore + 0.15 * s.rough, -0.25, -1.5))
    s.height *= ramp(shore, -0.7, 0)
    waves = s.noise(0.5, 3, 0.3)
    s.relief += water * (blur(s.relief, 2) - s.relief + 0.016 * waves)
    ripples = ramp(np.abs(s.noise(0.24, 2, 2.6)), 0.14, 0) * ramp(waves, -0.1, 0.9)
    foam = ramp(np.abs(shore + 0.08 + 0.05 * s.rough), 0.04, 0) * ramp(waves, -0.5, 0.6)
    s.wash("d5e8e4", water * (0.3 * ripples + 0.45 * foam))
    return shore


def bridge(s: Scene) -> None:
    for x in np.linspace(13.45, 18.55, 18):
        ends = s.between(0, 0.09, 2)
        beam(s, (x, 9.6 + ends[0]), (x + s.between(-0.02, 0.02), 12.4 - ends[1]), 0.275, 0.3, "a4845e")
    beam(s, (13.33, 11), (18.67, 11), 2.5, 0.26, "54432f", 0)
    for y in (9.78, 12.22):
        beam(s, (13.35, y), (18.65, y), 0.15, 0.52, "87643f", 0.7)
        for x in np.linspace(13.45, 18.55, 5):
            beam(s, (x - 0.12, y), (x + 0.12, y), 0.25, 0.68, "9a7850", 0.3)


def cart(s: Scene) -> None:
    def spot(u: float, v: float) -> tuple[float, float]:
        return 7 + 0.97 * u + 0.24 * v, 8.3 - 0.24 * u + 0.97 * v

    for v in np.linspace(-0.5, 0.5, 6):
        beam(s, spot(-1.15, v), spot(1.15, v), 0.21, 0.5, "94744f")
    beam(s, spot(-0.1, -0.98), spot(-0.1, 0.98), 0.14, 0.35, "6b5138", 1)
    for side in (-1, 1):
        beam(s, spot(-1.25, side * 0.62), spot(1.25, side * 0.62), 0.11, 0.7, "a98355")
        beam(s, spot(side * 1.15, -0.66), spot(side * 1.15, 0.66), 0.11, 0.68, "a98355")
        beam(s, spot(-0.68, side * 0.82), spot(0.48, side * 0.82), 0.14, 0.6, "5e554e", 0.8)
        beam(s, spot(1.1, side * 0.48), spot(2.6, side * 0.36), 0.09, 0.25, "a07c52", 1)
    for u, v, z in ((-0.72, -0.27, 0.46), (-0.7, 0.28, 0.46), (-0.42, 0.02, 0.58)):
        rock(s, spot(u, v), (0.38, 0.26), z, s.between(-0.5, 0), ("cdb98e", "c4af84"), 4)
        blob(s, spot(u + 0.39, v), 0.1, z + 0.18, rgb("b8a378"))
    for v in (-0.43, -0.27, -0.11):
        beam(s, spot(0.1, v), spot(0.95, v), 0.15, 0.76, "c09a62")
    beam(s, spot(0.2, 0.28), spot(0.95, 0.28), 0.5, 0.58, "9c6240", 0.9)
    for u in (0.34, 0.81):
        beam(s, spot(u - 0.03, 0.28), spot(u + 0.03, 0.28), 0.53, 0.59, "57544f", 0.9)


def tower(s: Scene) -> None:
    radius = np.hypot(X - 27, Y - 4)
    s.wash("968e70", 0.85 * ramp(radius + 0.6 * s.rough, 3, 1.7))
    for ring in (0.0, 0.55, 1.1, 1.62):
        for angle in np.arange(0, tau - 0.2, 0.56 / (ring + 0.01)):
            if s.between() < 0.9:
                rock(s, around(27, 4, ring, angle), (0.3, 0.3), -0.27, angle, MASONRY, 4)
    # The wall leaves a doorway that faces the road.
    for ring, count in ((2.05, 19), (2.45, 22)):
        for angle in np.linspace(2.25, 1.55 + tau, count):
            z = 0.3 + 0.34 * np.sin(angle * 2) + s.between(0, 0.2)
            rock(s, around(27, 4, ring, angle), (0.23, 0.35), z, angle, MASONRY, 4)
    for x, y in s.scatter(ramp(np.abs(radius - 2.5), 1.7, 0) * ramp(s.noise(1.5), -0.6, 0.6), 6500):
        size = 0.06 + 0.17 * s.between() ** 2
        rock(s, (x, y), (size * 1.3, size), 0, s.between(0, tau), MASONRY, 5)


def paint() -> Scene:
    s = Scene(7, "869d5e")
    meadow(s)
    verge, shore = road(s), river(s)
    grass = ramp(verge, 1.2, 1.5) * ramp(shore, 0.6, 1)
    tall = s.tufts(grass * ramp(s.noise(1.5), 0.1, 1), 24000, 0.22)
    s.wash("a9bb6e", 0.6 * tall)
    s.height += 0.022 * blur(tall, 0.03)
    for tone in ("ece8d2", "e6c957", "a999d2", "d0735c"):
        for x, y in s.scatter(grass * ramp(s.noise(1.7), 0.8, 1.1), 9000):
            blob(s, (x, y), s.between(0.03, 0.055), 0.03, rgb(tone), 1)
    for x, y in s.scatter(ramp(verge, 1.6, 1) * ramp(shore, 0.5, 1), 2200):
        blob(s, (x, y), s.between(0.025, 0.07), 0, rgb("b3a993") * s.between(0.8, 1.1))
    reeds = ramp(np.abs(shore), 0.4, 0.1) * ramp(np.sin(Y * 1.1 + X * 0.9), 0.45, 0.9)
    for x, y in s.scatter(reeds * ramp(np.abs(Y - 11), 2, 3), 14000):
        for tone in ("88a559", "b1bd72", "73954f") * 3:
            tip = around(x, y, s.between(0.15, 0.45), s.rng.normal(-0.9, 0.7))
            beam(s, (x, y), tip, 0.028, s.between(0.04, 0.1), tone)
    for x, y, radius in ROCKS:
        boulders(s, x, y, radius, ROCK)
    beam(s, (7.6, 16.5), (11, 17.5), 0.56, 0.1, "91795b", 1)
    for along in s.rng.normal(0, 0.35, 120):
        blob(s, (8.4 + along, 16.62 + 0.3 * along + s.between(-0.1, 0.1)), 0.045, 0.38, rgb("7f9150"))
    beam(s, (9.2, 17), (10.2, 16.2), 0.17, 0.12, "91795b", 1)
    beam(s, (8.6, 16.8), (9, 17.7), 0.13, 0.12, "91795b", 1)
    for build in (bridge, cart, tower):
        build(s)
    for plants, z in ((BUSHES, 0.25), (TREES, 1.3)):
        for i, (x, y, radius) in enumerate(plants):
            crown(s, x, y, radius, z, GREENS[i % len(GREENS)])
    light(s, 0.9, "909eb3")
    return s
