"""What is found in tombs, temples and lairs."""

from itertools import pairwise
from math import tau

import goods
import numpy as np
from rocks import weather
from scene import Point, Scene, around, ramp, rgb, shade
from solids import (
    DARK_OAK,
    GOLD,
    IRON,
    MASONRY,
    MIDDLE,
    ball,
    blob,
    boards,
    course,
    disc,
    mottled,
    ring,
    rock,
    rod,
    slab,
)
from stores import straw

STONE, MARBLE, BASALT, BONE = "a9a69c", "d2cfc4", "77767a", "e6dcc2"


def _bone(s: Scene, spot: Point, angle: float, long: float) -> None:
    ends = [around(spot, side * long / 2, angle) for side in (-1, 1)]
    with s.one_part():
        rod(s, ends, 0.042, 0.02, BONE)
        for end, side in np.ndindex(2, 2):
            ball(s, around(ends[end], 0.02, angle + tau / 4 + side * tau / 2), 0.029, 0.025, BONE, 0)


def _ribs(s: Scene, x: float, count: int, step: float, wide: float) -> None:
    with s.one_part():
        for i, side in np.ndindex(count, 2):
            reach = wide * np.sin(0.9 + 1.6 * i / count) * (2 * side - 1)
            rod(
                s,
                [
                    (x - i * step - 0.08 * t**3, reach * np.sin(t * 1.5))
                    for t in np.linspace(0, 1, 6).tolist()
                ],
                0.03,
                0.03,
                BONE,
                tip=0.7,
            )
        for i in range(int(count * step / 0.045) + 5):
            blob(s, (x + 0.08 - i * 0.045, 0), 0.036, 0.05, BONE, 0.7, tau / 4, 0.6)


def bones(s: Scene, n: int) -> None:
    if n == 0:
        _ribs(s, 0.36, 5, 0.062, 0.17)
        goods.skull(s, (0.61, 0.02), 2.9, 0.03)
        for side in (-1, 1):
            blob(s, (-0.1, side * 0.07), 0.08, 0.03, BONE, 0.7, side * 0.8)
            _bone(s, (0.27, side * 0.27), -side * 0.45, 0.25)
            _bone(s, (0.02, side * 0.33 + 0.02), 0.2 - side * 0.2, 0.21)
            _bone(s, (-0.3, side * 0.13), -side * 0.25, 0.28)
            _bone(s, (-0.59, side * 0.18 + 0.02), -0.2, 0.24)
    elif n == 1:
        for x, y in s.between((-0.55, -0.27), (0.55, 0.27), (11, 2)).tolist():
            _bone(s, (x, y), s.between(0, tau), s.between(0.18, 0.34))
        goods.sword(s, (-0.35, 0.28), -0.3, 0.04)
        goods.skull(s, (0.25, -0.15), 1.9, 0.07, 0.12)
        goods.skull(s, (-0.3, -0.03), 0.8, 0.07)
    else:
        _ribs(s, 0.15, 6, 0.1, 0.32)
        for side in (-1, 1):
            rod(
                s,
                [(0.37, side * 0.08), (0.33, side * 0.24), (0.42, side * 0.35), (0.56, side * 0.38)],
                0.075,
                0.03,
                "b5a584",
                tip=0.2,
            )
        goods.skull(s, (0.47, 0), 0, 0.04, 0.16)
        _bone(s, (-0.58, 0.27), 0.6, 0.26)


def web(s: Scene, _: int) -> None:
    angles = [(i + s.between(-0.25, 0.25)) * tau / 12 for i in range(12)]
    threads = [[MIDDLE, around(MIDDLE, 0.98, angle)] for angle in angles]
    for radius in np.linspace(0.1, 0.88, 8).tolist():
        for a, b in pairwise([*angles, angles[0] + tau]):
            if s.between() < 0.88:
                threads.append(
                    [
                        around(MIDDLE, radius * (1 - 0.5 * t * (1 - t)), a + (b - a) * t)
                        for t in np.linspace(0, 1, 7).tolist()
                    ]
                )
    silk = s.strokes(threads, 0.012, 0.7)
    s.stain("dfe2e2", 0.28 * ramp(np.hypot(s.x, s.y) + 0.25 * s.rough, 0.85, 0))
    s.stain("f2f4f2", 0.95 * silk)
    s.pen += silk
    for i, side in np.ndindex(4, 2):
        angle = (0.5 + 0.65 * i) * (2 * side - 1)
        knee = around((0.25, -0.2), 0.1, angle)
        rod(
            s,
            [(0.25, -0.2), knee, around(knee, 0.08, angle + (i - 1.5) * 0.4 * (2 * side - 1))],
            0.015,
            0.02,
            "3a302e",
        )
    ball(s, (0.19, -0.2), 0.055, 0.03, "4a3835")
    ball(s, (0.27, -0.2), 0.034, 0.03, "3a302e")


def pillar(s: Scene, n: int) -> None:
    if n:
        course(s, 0.41, 0.16, 0.15, BASALT, 8)
    else:
        slab(s, MIDDLE, (0.94, 0.94), 0.15, BASALT, 0.05, 0.04)
        for x, y in np.ndindex(2, 2):
            ball(s, (0.7 * x - 0.35, 0.7 * y - 0.35), 0.055, 0.15, STONE, 0)
    ring(s, MIDDLE, 0.385, 0.09, 0.2, STONE)
    at, u, v = s.window(MIDDLE, 0.4)
    edge = 0.345 + 0.012 * np.abs(np.sin(np.arctan2(v, u) * 10)) - np.hypot(u, v)
    broken = n * (0.05 * ramp(0.25 * s.rough[at] + u * 2 + v, 0.1, 0.16) + 0.02 * s.rough[at])
    s.put(at, edge > 0, 0.5 + 0.04 * ramp(edge, -0.02, 0.05) + broken, mottled(s, at, "c6c3b8", 1.3))
    if not n:
        ring(s, MIDDLE, 0.26, 0.05, 0.54, MARBLE)
        for i in range(8):
            blob(s, around(MIDDLE, 0.125, i * tau / 8), 0.085, 0.54, MARBLE, 0.48, i * tau / 8)
        ball(s, MIDDLE, 0.045, 0.55, MARBLE, 0)
    weather(s, 3 + 3 * n)


def fallen_pillar(s: Scene, _: int) -> None:
    slab(s, (-1.16, 0), (0.24, 0.78), 0.5, STONE, 0.04)
    for x, y, half, angle in ((-0.58, 0, 0.48, 0), (0.28, 0.02, 0.33, 0.06), (0.95, -0.02, 0.26, -0.17)):
        at, u, v = s.window((x, y), (half + 0.1, 0.33), angle)
        flutes = np.abs(np.sin(np.arcsin(np.clip(v / 0.32, -1, 1)) * 7))
        inside = (np.abs(v) < 0.32) & (np.abs(u) < half + 0.04 * s.rough[at] + 0.015 * s.grain[at])
        top = 0.15 + 0.8 * np.sqrt(np.abs(0.103 - v**2)) - 0.014 * flutes
        s.put(at, inside, top, mottled(s, at, shade("cbc8bd", 1.04 - 0.18 * flutes)))
        s.pen[at] += inside & (flutes < 0.12) & (np.abs(v) < 0.27)
    weather(s, 7)
    for x, y in ((-0.05, 0.34), (0.66, -0.31), (0.7, 0.33), (1.2, 0.3), (-0.12, -0.34)):
        rock(s, (x, y), (0.07, 0.05), 0, s.between(0, tau), MASONRY, 5)


def _knight(s: Scene, z: float) -> None:
    """Lying on a tomb, with the head to the left."""
    slab(s, (-0.7, 0), (0.28, 0.44), z + 0.04, STONE, 0.05, 0.06)
    for side in (-1, 1):
        rod(s, [(0.05, side * 0.1), (0.74, side * 0.085)], 0.19, z, MARBLE, tip=0.6)
        blob(s, (0.8, side * 0.095), 0.08, z + 0.04, MARBLE, 0.7, side * 0.5, 0.8)
        rod(
            s,
            [(-0.43, side * 0.22), (-0.14, side * 0.25), (-0.25, side * 0.04)],
            0.14,
            z + 0.07,
            MARBLE,
            tip=0.65,
        )
    slab(s, (-0.2, 0), (0.68, 0.4), z + 0.1, MARBLE, 0.14, 0.12)
    ball(s, (-0.66, 0), 0.125, z + 0.06, MARBLE, 0.1)
    rod(s, [(-0.66, -0.07), (-0.66, 0.07)], 0.022, z + 0.16, BASALT)
    rod(s, [(-0.32, 0), (0.62, 0)], 0.065, z + 0.14, "e4e2da", tip=0.5)
    rod(s, [(-0.13, -0.11), (-0.13, 0.11)], 0.045, z + 0.16, "e4e2da")


def statue(s: Scene, _: int) -> None:
    """A winged guardian with a sword held forward."""
    slab(s, MIDDLE, (1.16, 1.16), 0.12, "7d7b7a", 0.05, 0.04)
    disc(s, MIDDLE, 0.51, 0.2, "5c5c63", 0.04)
    for side in (-1, 1):
        for i in range(7):
            root, angle = (-0.1, side * (0.08 + 0.03 * i)), side * (2.95 - 0.2 * i)
            blob(
                s,
                around(root, 0.18, angle),
                0.2,
                0.34 + 0.014 * i,
                rgb(MARBLE) * (0.88 + 0.02 * i),
                0.26,
                angle,
                0.2,
            )
        rod(s, [(0, side * 0.22), (0.17, side * 0.2), (0.27, side * 0.03)], 0.12, 0.44, MARBLE, tip=0.7)
        ball(s, (-0.01, side * 0.21), 0.095, 0.5, MARBLE, 0.15)
    blob(s, (-0.02, 0), 0.25, 0.44, MARBLE, 0.6, tau / 4, 0.5)
    rod(s, [(0.24, 0), (0.56, 0)], 0.07, 0.5, "e4e2da", tip=0.3)
    rod(s, [(0.33, -0.09), (0.33, 0.09)], 0.04, 0.53, "e4e2da")
    ball(s, (0.02, 0), 0.11, 0.6, "e0ddd3", 0.2)
    rod(s, [(-0.1, 0), (0.12, 0)], 0.035, 0.69, MARBLE)
    weather(s, 3)


def altar(s: Scene, n: int) -> None:
    slab(s, MIDDLE, (0.98, 1.97), 0.2, BASALT, 0.04)
    slab(s, (-0.04, 0), (0.78, 1.76), 0.5, "aeaca6", 0.05)
    weather(s, 7 + 14 * n)
    if n:
        ring(s, (-0.04, 0), 0.24, 0.05, 0.5, BASALT)
        split = s.strokes([[(-0.45, 0.3), (-0.15, 0.42), (0.05, 0.33), (0.36, 0.55)]], 0.035)
        s.wash("35322e", split)
        s.pen += split
        s.wash("66744a", 0.8 * ramp(s.rough + 0.3 * s.grain, 0, 0.6))
        goods.skull(s, (0, -0.55), 0.6, 0.51)
        return
    with s.one_part():
        slab(s, (0, 0), (0.92, 0.72), 0.51, GOLD, 0.005)
        slab(s, (0, 0), (0.92, 0.64), 0.515, "8f2f35", 0.005)
    with s.one_part():
        disc(s, (-0.03, 0), 0.17, 0.53, "5a1c20")
    ring(s, (-0.03, 0), 0.18, 0.06, 0.56, GOLD, 0.7)
    goods.sword(s, (0.28, -0.08), 1.5, 0.52, 0.28)
    for x, y in ((-0.24, -0.68), (-0.24, 0.68), (0.14, -0.62), (0.14, 0.62)):
        goods.candle(s, (x, y), 0.5)


def sarcophagus(s: Scene, n: int) -> None:
    slab(s, MIDDLE, (2.17, 0.97), 0.4, BASALT, 0.05, 0.06)
    if n == 2:
        slab(s, MIDDLE, (2, 0.8), 0.5, "96917f", 0.12, 0.05)
        goods.sword(s, (-0.55, 0), 0, 0.51, 1.2)
        s.wash("5c6a42", 0.75 * ramp(s.rough + 0.3 * s.grain, 0.1, 0.7))
    elif n == 3:
        slab(s, MIDDLE, (1.92, 0.72), 0.405, "26221f", 0.002)
        for y in (-0.15, 0.05, 0.2):
            rod(s, [(-0.1, y), (0.3, y - 0.06)], 0.04, 0.41, BONE)
        for x, long, angle in ((-0.58, 0.85, 0.08), (0.68, 0.6, -0.25)):
            slab(s, (x, 0), (long, 0.76), 0.54, "8d8a84", 0.05, 0.03, angle)
        ring(s, (-0.58, 0), 0.2, 0.05, 0.54, STONE)
    elif n:
        slab(s, MIDDLE, (1.92, 0.72), 0.405, "26221f", 0.002)
        goods.skull(s, (-0.72, 0.06), 0.1, 0.41, 0.125)
        for y in (-0.1, 0.02, 0.2):
            rod(s, [(-0.45, y), (-0.2, y + 0.04)], 0.04, 0.41, BONE)
        slab(s, (0.3, -0.01), (1.5, 0.76), 0.55, "b9b6ac", 0.05, 0.05, -0.13)
        for size in ((1.05, 0.09), (0.09, 0.48)):
            slab(s, (0.3, -0.01) if size[0] > 1 else (0.05, 0.023), size, 0.58, MARBLE, angle=-0.13)
    else:
        slab(s, MIDDLE, (2, 0.8), 0.48, "8f8d8a", 0.04, 0.05)
        _knight(s, 0.48)
    weather(s, 7)


def throne(s: Scene, _: int) -> None:
    slab(s, MIDDLE, (0.97, 0.97), 0.1, BASALT, 0.04, 0.06)
    slab(s, (0.03, 0), (0.72, 0.7), 0.3, DARK_OAK)
    slab(s, (0.07, 0), (0.58, 0.54), 0.38, "a82f38", 0.12, 0.08)
    slab(s, (-0.23, 0), (0.16, 0.54), 0.52, "8f2830", 0.08, 0.06)
    slab(s, (-0.36, 0), (0.14, 0.82), 0.6, GOLD, 0.05, 0.05, gloss=0.4)
    for side in (-1, 1):
        rod(s, [(-0.3, side * 0.34), (0.32, side * 0.34)], 0.11, 0.42, "c99a38", 0.5)
        ball(s, (0.34, side * 0.34), 0.078, 0.44, GOLD, 0.7)
    for y in (-0.38, -0.19, 0, 0.19, 0.38):
        ball(s, (-0.37, y), 0.085 - 0.25 * abs(y) * (0.45 - abs(y)) * 3, 0.6, GOLD if y else "3f7fc0", 0.8)
    with s.one_part(False):
        for x, y in np.ndindex(2, 2):
            ball(s, (0.2 * x - 0.02, 0.2 * y - 0.1), 0.017, 0.378, GOLD)


def brazier(s: Scene, _: int) -> None:
    for angle in (np.arange(4) * tau / 4 + tau / 8).tolist():
        rod(s, [MIDDLE, around(MIDDLE, 0.42, angle)], 0.07, 0.1, IRON, 0.3)
    disc(s, MIDDLE, 0.33, 0.3, "2e2826")
    goods.embers(s, MIDDLE, 0.28, 0.31)
    ring(s, MIDDLE, 0.325, 0.08, 0.35, "77603c", 0.5)
    with s.one_part(False):
        for i in range(12):
            ball(s, around(MIDDLE, 0.325, i * tau / 12), 0.02, 0.375, GOLD)
    goods.flames(s, MIDDLE, 0.22, 0.45)


def torch(s: Scene, _: int) -> None:
    slab(s, (-0.265, 0), (0.07, 0.3), 0.2, "3f3f44")
    rod(s, [(-0.26, 0), (0.03, 0)], 0.08, 0.22, DARK_OAK)
    ring(s, (0.07, 0), 0.11, 0.04, 0.28, "3f3f44")
    disc(s, (0.07, 0), 0.1, 0.27, "2e2826")
    goods.flames(s, (0.07, 0), 0.16, 0.3)


def candles(s: Scene, _: int) -> None:
    disc(s, MIDDLE, 0.25, 0.02, "3a3430")
    ring(s, MIDDLE, 0.24, 0.03, 0.04, "8a7038", 0.5)
    for i in range(3):
        spot = around(MIDDLE, 0.13, i * tau / 3)
        disc(s, spot, 0.07, 0.12, "efe6cc")
        goods.flames(s, spot, 0.05, 0.1)


def cage(s: Scene, _: int) -> None:
    with s.one_part():
        boards(s, MIDDLE, (1.5, 1.5), 0.05, "70573c", 6)
    straw(s, [s.near((-0.15, 0.12), 0.45) for _ in range(260)], 0.06)
    _bone(s, (0.3, -0.35), 0.6, 0.3)
    for place in np.linspace(-0.55, 0.55, 7).tolist():
        rod(s, [(-0.73, place), (0.73, place)], 0.04, 0.2, "7f8288", 0.5)
    for place in (-0.73, 0, 0.73):
        slab(s, (place, 0), (0.075, 1.5), 0.25, IRON)
    for y in (-0.73, 0.73):
        slab(s, (0, y), (1.5, 0.075), 0.255, IRON)
        for x in (-0.73, 0, 0.73):
            ball(s, (x, y), 0.06, 0.25, "7f8288")
    slab(s, (0.74, 0.28), (0.11, 0.14), 0.29, GOLD, gloss=0.4)
    s.wash("8a5634", 0.5 * ramp(s.rough + 0.4 * s.grain, 0.3, 0.8) * (s.height > 0.19))


def treasure(s: Scene, _: int) -> None:
    at, u, v = s.window(MIDDLE, 0.7)
    far = np.hypot(u / 0.5, v / 0.42) + 0.2 * s.rough[at]
    s.put(at, far < 1, 0.01 + 0.16 * (1 - far), "b5832a")
    for i in range(520):
        out = abs(s.rng.normal(0.6, 0.3)) % 1.22
        x, y = around(MIDDLE, out, s.between(0, tau))
        with s.one_part(i % 14 == 0):
            z = 0.025 + 0.17 * max(1 - out, 0) + s.between(0, 0.025)
            blob(
                s,
                (x * 0.5, y * 0.42),
                0.031,
                z,
                s.pick("f6d25a e6b63c ffe488 d9a530"),
                s.between(0.7, 1),
                gloss=0.4,
            )
    goods.sword(s, (-0.3, 0.22), -0.35, 0.2, 0.7)
    ring(s, (-0.1, -0.16), 0.1, 0.04, 0.22, "ffdf70", 0.7)
    for i in range(6):
        ball(s, around((-0.1, -0.16), 0.115, i * tau / 6), 0.025, 0.24, "f0ead8")
    for tone in ("d02f48", "2f78d8", "2fae68", "a048d0") * 2:
        slab(s, s.near(MIDDLE, 0.4), (0.08, 0.06), 0.22, tone, 0.03, 0.015, s.between(0, tau), 0.9)
