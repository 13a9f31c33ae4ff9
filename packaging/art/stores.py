"""Things that hold goods, and stocks of wood and hay."""

from math import tau

import goods
import numpy as np
from furniture import round_top
from scene import Point, Scene, around, mix, ramp, rgb, shade
from solids import (
    BARK,
    DARK_OAK,
    GOLD,
    IRON,
    MIDDLE,
    OAK,
    PINE,
    ball,
    beam,
    blob,
    boards,
    course,
    disc,
    fibres,
    leaf,
    mottled,
    plank,
    ring,
    rod,
    slab,
)


def barrel(s: Scene, n: int) -> None:
    course(s, 0.36, 0.06, 0.85, "8a6038", 16)
    with s.one_part():
        ring(s, MIDDLE, 0.345, 0.04, 0.92, IRON, 0.35)
    course(s, 0.3, 0.06, 1, "bd9159", 16)
    round_top(s, 0.28, 0.84 if n == 1 else 0.95, DARK_OAK if n else OAK, 1 if n == 1 else 4)
    if n == 2:
        goods.mug(s, (0.06, -0.05), 0.97)
    for i in range(19 * (n == 1)):
        spot = around(MIDDLE, 0.053 * i**0.5, i * 2.4)
        ball(s, spot, 0.058, 0.97 - 0.002 * i, s.pick("c2402f cf5a30 b8382f b5ae45"))
    if not n:
        disc(s, (0.12, 0.07), 0.04, 0.99, "d6b880")


def staves(s: Scene, spot: Point, size: Point, z: float, belly: float, bands: str, angle: float = 0) -> None:
    """A cask on its side, or with no `belly` the lid of a chest."""
    at, u, v = s.window(spot, (size[0] / 2, size[1] / 2), angle)
    along = np.abs(u) / size[0] * 2
    across = v / (size[1] / 2 * (1 - belly * np.minimum(along, 1) ** 2))
    top = z + size[1] * 0.4 * (1 - belly * along**2) * np.sqrt(np.abs(1 - 0.92 * across**2))
    turn = np.arcsin(np.clip(across, -1, 1)) * 2.4 + 0.5
    joint = np.abs(turn % 1 - 0.5)
    tint = (1 + 0.06 * np.sin(np.floor(turn) * 5) + 0.07 * fibres(s, across * 0.4)) * (
        1 - 0.45 * ramp(joint, 0.43, 0.5)
    )
    s.put(
        at,
        (along < 1) & (np.abs(across) < 1),
        top,
        mottled(s, at, shade("ab7645" if belly else "80492f", tint)),
    )
    s.pen[at] += (joint > 0.47) & (along < 1) & (np.abs(across) < 0.8)
    for place in (0.42, 0.9):
        off = np.abs(along - place) * size[0] / 2
        rivets = ramp(np.hypot(off, (turn % 1 - 0.5) * size[1] / 5), 0.016, 0.008)
        s.put(
            at, (off < 0.033) & (np.abs(across) < 1.025), top + 0.012, mix(bands, "cfc8b4", 0.7 * rivets), 0.3
        )


def pots(s: Scene, n: int) -> None:
    for spot, radius in (((-0.14, -0.12), 0.22), ((0.22, 0.02), 0.15), ((-0.04, 0.25), 0.13))[: 3 - n]:
        tone = s.pick("9a6644 86705a a5794f")
        ball(s, spot, radius, 0.05, tone, 0.15)
        disc(s, spot, radius * 0.45, 0.06 + 0.8 * radius, "2d221c")
        ring(s, spot, radius * 0.48, 0.04, 0.07 + 0.8 * radius, tone)
    for _ in range(9 * n):
        size = s.between(0.05, 0.12), s.between(0.03, 0.07)
        slab(
            s, s.near((0, 0.22), 0.18), size, s.between(0.02, 0.05), "9a6644", 0.01, 0.005, s.between(0, tau)
        )


def keg(s: Scene, _: int) -> None:
    for x in (-0.4, 0.26):
        plank(s, (x, -0.445), (x, 0.445), 0.13, 0.1, DARK_OAK)
    staves(s, (-0.07, 0), (1.12, 0.84), 0.4, 0.2, IRON)
    disc(s, (-0.07, 0), 0.045, 0.76, "d6b880")
    rod(s, [(0.48, 0), (0.61, 0)], 0.055, 0.3, GOLD, 0.6)
    rod(s, [(0.57, -0.06), (0.57, 0.06)], 0.032, 0.36, GOLD, 0.6)


def box(s: Scene, spot: Point, side: float, z: float, is_open: bool = False) -> None:
    boards(
        s,
        spot,
        (side - 0.03, side - 0.03),
        z - 0.12 * is_open,
        DARK_OAK if is_open else "b08a55",
        1 if is_open else 5,
    )
    x, y, half = *spot, side * 0.44
    if not is_open:
        plank(
            s,
            (x - half * 0.9, y + half * 0.9),
            (x + half * 0.9, y - half * 0.9),
            side * 0.13,
            z + 0.025,
            PINE,
        )
    for sign in (-half, half):
        plank(s, (x + sign, y - side / 2), (x + sign, y + side / 2), side * 0.12, z + 0.035, "cba56c")
        plank(s, (x - side / 2, y + sign), (x + side / 2, y + sign), side * 0.12, z + 0.045, "cba56c", True)


def straw(s: Scene, spots: list[Point], z: float) -> None:
    with s.one_part(False):
        for spot in spots:
            leaf(
                s,
                spot,
                s.between(0, tau),
                (s.between(0.1, 0.2), 0.016),
                z + s.between(0, 0.02),
                s.pick("d9bd6a c2a250 e6d088"),
            )


def crate(s: Scene, n: int) -> None:
    box(s, MIDDLE, 0.83, 0.8, bool(n))
    straw(s, [(x, y) for x, y in s.between(-0.27, 0.27, (500 * n, 2)).tolist()], 0.7)
    for i, j in np.ndindex(3 * n, 3):
        goods.bottle(s, s.near((0.21 * (i - 1), 0.21 * (j - 1)), 0.015), 0.69, 0.082)


def sacks(s: Scene, n: int) -> None:
    goods.sack(s, (-0.08, -0.22), (0.36, 0.22), 0.05, -0.1)
    goods.sack(s, (0.07, 0.21), (0.36, 0.22), 0.05, 3.1, "bda578")
    if n:
        ball(s, (0.2, 0.03), 0.27, 0.12, "c4af84", 0)
        at, u, v = s.window((0.2, 0.03), 0.2)
        s.put(
            at,
            np.hypot(u, v) < 0.2,
            0.42 - 0.4 * np.hypot(u, v) + 0.003 * s.grain[at],
            mottled(s, at, "d9b258", 1.5),
        )
        ring(s, (0.2, 0.03), 0.205, 0.07, 0.35, "d9c8a0")
    else:
        goods.sack(s, MIDDLE, (0.33, 0.21), 0.19, 0.75, "d9c8a0")


def chest(s: Scene, _: int) -> None:
    slab(s, (-0.015, 0), (0.55, 0.93), 0.3, IRON)
    staves(s, (-0.015, 0), (0.9, 0.51), 0.35, 0, "cfa544", tau / 4)
    slab(s, (0.2, 0), (0.18, 0.14), 0.56, GOLD, 0.02, 0.04, gloss=0.4)
    slab(s, (0.22, 0), (0.06, 0.026), 0.565, "2a2420", 0.002, 0.012)


def cauldron(s: Scene, _: int) -> None:
    for y in (-0.32, 0.32):
        ring(s, (0, y), 0.06, 0.028, 0.3, IRON, 0.4)
    blob(s, MIDDLE, 0.35, 0.3, "46464a", 1, rise=0.4, gloss=0.3)
    at, u, v = s.window(MIDDLE, 0.27)
    s.put(at, np.hypot(u, v) < 0.27, 0.45, mix("a8662c", "d09a48", ramp(s.noise(0.1)[at], -0.4, 0.8)))
    ring(s, MIDDLE, 0.28, 0.06, 0.48, "6a6b70", 0.5)
    for _ in range(13):
        blob(
            s,
            s.near(MIDDLE, 0.21),
            s.between(0.02, 0.04),
            0.45,
            s.pick("e07a2c 6f9a40 ecd9a0"),
            rise=0.6,
            gloss=0.5,
        )
    rod(s, [(0.08, -0.05), (0.34, -0.2)], 0.036, 0.54, PINE)


def firewood(s: Scene, _: int) -> None:
    for count, z in ((7, 0.05), (6, 0.17), (3, 0.29)):
        for i in range(count):
            x, (a, b) = (i - count / 2 + 0.5) * 0.165, s.between(0.27, 0.35, 2).tolist()
            ends = (x + s.between(-0.02, 0.02), -a), (x + s.between(-0.02, 0.02), b)
            beam(s, *ends, 0.16, z, s.pick(f"{BARK} 70553b {BARK} cfa970"))
            for end in ends:
                blob(s, end, 0.076, z + 0.075, "e0c088", 0.5, 0, 0.15)


def haystack(s: Scene, _: int) -> None:
    at, u, v = s.window(MIDDLE, 1)
    far, turn = np.hypot(u, v), np.arctan2(v, u)
    s.put(at, far < 0.88 + 0.04 * s.rough[at] + 0.02 * np.sin(turn * 23), 0.6 * (1 - far**2), "a88a44")
    with s.one_part(False):
        for _ in range(2600):
            out, angle = 0.8 * s.between() ** 0.55, s.between(0, tau)
            colour = rgb(s.pick("dcc06c cdae58 e8d48c c2a250")) * (1.08 - 0.2 * out)
            z = 0.63 * (1 - out**2) + 0.07 * (out * 3.7 % 1) + s.between(0, 0.02)
            leaf(
                s,
                around(MIDDLE, out, angle),
                angle + s.rng.normal(0, 0.25),
                (s.between(0.14, 0.26), 0.022),
                z,
                colour,
                -0.2 * out,
            )
    rays = [(s.between(0.12, 0.66), s.between(0, tau)) for _ in range(46)]
    s.pen += s.strokes(
        [[around(MIDDLE, out + step, angle) for step in (0, 0.17)] for out, angle in rays], 0.008
    )
    disc(s, MIDDLE, 0.055, 0.85, DARK_OAK)


def trough(s: Scene, _: int) -> None:
    water(s, (1.66, 0.54), 0.4)
    for side in (-1, 1):
        plank(s, (side * 0.79, -0.345), (side * 0.79, 0.345), 0.1, 0.48, "8a6a45")
        plank(s, (-0.89, side * 0.27), (0.89, side * 0.27), 0.1, 0.5, "9c7a50", True)
    straw(s, [s.near((-0.5, 0), 0.1) for _ in range(4)], 0.4)


def water(
    s: Scene, size: Point, z: float, is_round: bool = False, tones: tuple[str, str] = ("54909f", "a5d2d2")
) -> None:
    at, u, v = s.window(MIDDLE, (size[0] / 2, size[1] / 2))
    far = np.hypot(u, v)
    inside = far < size[0] / 2 if is_round else (np.abs(u) < size[0] / 2) & (np.abs(v) < size[1] / 2)
    ripples = ramp(np.sin(far * 34 + 3 * s.rough[at]), 0.5, 1) * ramp(s.noise(0.3, 2)[at], -0.5, 0.6)
    s.put(at, inside, z, mottled(s, at, mix(*tones, 0.6 * ripples), 0.6))
    s.pen[at] += inside & (np.abs(far % 0.22 - 0.11) < 0.005) & (s.rough[at] > 0.1)
