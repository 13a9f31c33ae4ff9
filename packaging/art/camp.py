"""What travellers bring, and what they meet on the road."""

from math import tau

import goods
import numpy as np
from scene import Scene, around, mix, ramp, rgb, shade
from solids import (
    DARK_OAK,
    IRON,
    MIDDLE,
    OAK,
    PINE,
    ROCK,
    ROPE,
    STEEL,
    ball,
    beam,
    boards,
    disc,
    fibres,
    leaf,
    mottled,
    plank,
    ring,
    rock,
    rod,
    slab,
)
from stores import box, staves, straw

CANVAS = (
    "d6c29a c4ad84",
    "e0d4b8 a85244",
    "8a8f66 7f855f",
    "c2b79e b8ac90",
    "a88660 9c7a56",
    "d8d0ba 66809a",
)


def cart(s: Scene, n: int) -> None:
    beam(s, (-0.15, -1.02), (-0.15, 1.02), 0.15, 0.25, "6b5138")
    boards(s, MIDDLE, (2.9, 1.5), 0.5, "a07e54", 7)
    for side in (-1, 1):
        at, u, v = s.window((-0.15, side * 0.92), (0.72, 0.08))
        tyre = mix(mix(IRON, "96958f", ramp(np.abs(u), 0.6, 0)), OAK, np.abs(v) > 0.042)
        tyre = mix(tyre, "38363a", np.hypot(np.arcsin(np.clip(u / 0.7, -1, 1)) % 0.3 * 0.6 - 0.09, v) < 0.016)
        s.put(
            at,
            (np.abs(u) < 0.7) & (np.abs(v) < 0.072),
            0.4 + 0.4 * np.sqrt(np.abs(0.5 - u**2)),
            mottled(s, at, tyre),
        )
        beam(s, (1.4, side * 0.58), (2.78, side * 0.44), 0.1, 0.3, "b08a5a")
        plank(s, (side * 1.42, -0.8), (side * 1.42, 0.8), 0.11, 0.66, "b88f5c")
        plank(s, (-1.5, side * 0.75), (1.5, side * 0.75), 0.11, 0.69, "b88f5c")
        for x in (-1.42, -0.5, 0.5, 1.42):
            slab(s, (x, side * 0.75), (0.14, 0.15), 0.75, "87643f")
    beam(s, (1.85, -0.6), (1.85, 0.6), 0.08, 0.26, "87643f")
    straw(s, [s.near((-0.95, 0.3), 0.3) for _ in range(40)], 0.51)
    if n:
        for x, y, z in ((-0.95, -0.36, 0.52), (-0.95, 0.33, 0.52), (-0.8, 0, 0.66)):
            goods.sack(s, (x, y), (0.4, 0.29), z, s.between(-0.3, 0.3))
        box(s, (0.1, -0.3), 0.7, 0.78)
        box(s, (0.92, -0.33), 0.6, 0.7)
        staves(s, (0.4, 0.38), (0.95, 0.58), 0.56, 0.2, IRON)
        goods.coil(s, (1.13, 0.35), 0.53)


def boat(s: Scene, _: int) -> None:
    def beam_at(x: float) -> float:
        return float(0.74 * (1 - (max(x + 0.3, 0) / 2.22) ** 2.4 - (min(x + 0.3, 0) / 2.7) ** 2))

    sheer = [(x, beam_at(x)) for x in np.linspace(-1.92, 1.92, 40).tolist()]
    at, u, v = s.window(MIDDLE, (2, 0.8))
    across = np.abs(v) / np.maximum(np.interp(u, *np.transpose(sheer)), 0.01)
    for i in range(5):
        tint = s.between(0.92, 1.06) + 0.07 * fibres(s, across * 0.5) - 0.4 * ramp(across * 5 - i, 0.85, 1)
        s.put(
            at,
            (np.floor(across * 5) == i) & (np.abs(u) < 1.92),
            0.1 + 0.16 * across**3,
            mottled(s, at, shade("96704a", tint)),
        )
    with s.one_part(False):
        s.put(at, (across < 1) & (np.abs(u) < 1.7) & (u % 0.42 < 0.05), 0.13 + 0.16 * across**3, "7a5838")
    for x, width in ((-1.7, 0.4), (-0.45, 0.3), (0.8, 0.28)):
        plank(s, (x, -beam_at(x) + 0.03), (x, beam_at(x) - 0.03), width, 0.3, PINE, True)
    plank(s, (-1.92, -0.48), (-1.92, 0.48), 0.1, 0.36, "b88f5c")
    for side in (-1, 1):
        rod(s, [(x, side * y) for x, y in sheer], 0.11, 0.34, "b88f5c")
        with s.one_part():
            rod(s, [(0.95, side * 0.3), (-0.9, side * 0.44)], 0.055, 0.34, "dcc08c")
            slab(s, (-1.08, side * 0.454), (0.55, 0.15), 0.37, "dcc08c", 0.03, 0.06, -side * 0.076)
    goods.coil(s, (1.3, 0), 0.17)
    ball(s, (1.91, 0), 0.075, 0.38, DARK_OAK, 0.1)


def bridge(s: Scene, _: int) -> None:
    slab(s, MIDDLE, (4.94, 2.7), 0.24, "453624")
    for x in np.linspace(-2.355, 2.355, 18).tolist():
        a, b = s.between(1.41, 1.49, 2).tolist()
        plank(
            s,
            (x, -a),
            (x + s.between(-0.015, 0.015), b),
            0.26,
            s.between(0.3, 0.31),
            s.pick("a8875e a07e55 ad8d66"),
            True,
        )
    s.wash("c0a880", 0.3 * ramp(np.abs(s.y) + 0.4 * s.rough, 0.9, 0) * (s.height > 0.28))
    for y in (-1.3, 1.3):
        beam(s, (-2.47, y), (2.47, y), 0.17, 0.55, "7f5c39")
        for x in np.linspace(-2.35, 2.35, 5).tolist():
            slab(s, (x, y), (0.24, 0.24), 0.7, "a98355", 0.05)


def signpost(s: Scene, _: int) -> None:
    for i in range(7):
        rock(s, around(MIDDLE, 0.15, i * tau / 7), (0.08, 0.07), 0, i, ROCK)
    for angle, z in ((-0.15, 0.5), (2.3, 0.42), (4.0, 0.34)):
        at, u, v = s.window(around(MIDDLE, 0.23, angle), (0.27, 0.1), angle)
        script = (np.abs(v) < 0.03) & (np.abs(u - 0.02) < 0.12) & (np.sin(u * 150 + 5 * s.grain[at]) > 0)
        colour = mix(shade("d2ae74", 1 + 0.07 * fibres(s, v)), "4a3626", script)
        s.put(at, (np.abs(v) < np.minimum(0.085, 0.27 - u)) & (u > -0.27), z, colour)
        s.pen[at] += script & (np.abs(v) < 0.006)
    slab(s, MIDDLE, (0.15, 0.15), 0.6, DARK_OAK, 0.05)


def fence(s: Scene, _: int) -> None:
    for x in (-1.4, 0):
        for y, z in ((0.075, 0.6), (-0.075, 0.55)):
            beam(s, (x, y), (x + 1.4, y * 0.8), 0.075, z, "a58257")
    for x in (-1.35, -0.45, 0.45, 1.35):
        disc(s, (x, 0), 0.14, 0.7, "5f452c")
        disc(s, (x, 0), 0.1, 0.71, "c9aa78")


def palisade(s: Scene, _: int) -> None:
    beam(s, (-1.45, 0.17), (1.45, 0.17), 0.13, 0.3, DARK_OAK)
    for x in np.linspace(-1.34, 1.34, 10).tolist():
        radius = s.between(0.15, 0.18)
        at, u, v = s.window((x, s.between(-0.08, -0.02)), radius)
        far = np.hypot(u, v) / radius
        colour = shade(mix("d0b07c", "6a4e33", ramp(far, 0.6, 0.75)), 1 + 0.08 * np.sin(np.arctan2(v, u) * 6))
        s.put(at, far < 1, 0.75 - 0.25 * far, mottled(s, at, colour))


def tent(s: Scene, n: int) -> None:
    for x, side in np.ndindex(3, 2):
        root, peg = (1.05 * x - 1.2, side * 2 - 1.0), (1.35 * x - 1.5, side * 3 - 1.5)
        rod(s, [root, peg], 0.022, 0.03, ROPE)
        ball(s, peg, 0.045, 0.05, DARK_OAK, 0)
    at, u, v = s.window(MIDDLE, (1.35, 1.15))
    sag = np.abs(np.sin((u + 1.2) * tau / 4.2 * 2))
    slopes = [1.08 - 0.06 * sag - np.abs(v), (1.3 - u) * 2, (1.3 + u) * 4]
    edge, face = np.min(slopes, axis=0), np.argmin(slopes, axis=0)
    folds = (0.012 * np.sin(u * 17 + 2.5 * s.rough[at]) + 0.02 * s.rough[at]) * np.abs(v)
    plain, stripe = CANVAS[n].split()
    canvas = mix(
        plain,
        stripe,
        np.where(face, v, u) % 0.52 < 0.26,
    )
    canvas = shade(
        canvas, (1.02 - 0.11 * np.sign(v) - 0.16 * np.abs(v) - 0.08 * (face > 0)) * (1 + 4 * folds)
    )
    for x, y in s.between((-0.9, -0.8), (0.5, 0.8), ((0, 0, 1, 2, 0, 0)[n], 2)).tolist():
        canvas = mix(canvas, "96764e", np.maximum(np.abs(u - x), np.abs(v - y) * 1.3) < 0.13)
    canvas = mix(canvas, "6a5a40", 0.35 * ramp(edge + 0.3 * s.rough[at], 0.3, -0.1))
    door = (u - 0.8) * 0.75 - np.abs(v)
    for part in ((face == 0) & (v < 0), (face == 0) & (v >= 0), face > 0):
        s.put(at, part & (edge > 0), 0.1 + 0.7 * edge + folds, mottled(s, at, canvas, 0.7))
    s.put(at, (door > 0) & (edge > 0), 0.105 + 0.7 * edge + folds, "2e2620")
    s.pen[at] += (face == 0) & (edge > 0) & (np.abs(u % 0.52 - 0.26) < 0.005)
    for side in (-1, 1):
        rod(s, [(0.82, 0), (1.27, side * 0.37)], 0.04, 0.86, rgb(plain), tip=2.6)
    rod(s, [(-1.1, 0), (-1.8, 0)], 0.022, 0.7, ROPE)
    ball(s, (-1.8, 0), 0.045, 0.7, DARK_OAK, 0)
    beam(s, (-1.15, 0), (0.88, 0), 0.06, 0.89, "8a6a45")


def campfire(s: Scene, _: int) -> None:
    with s.one_part():
        disc(s, MIDDLE, 0.5, 0.01, "4a413b")
    goods.embers(s, MIDDLE, 0.38, 0.02)
    for angle in (np.arange(12) * tau / 12).tolist():
        rock(s, around(MIDDLE, 0.52, angle), (0.115, 0.145), 0, angle, ("938e86", "77716a"))
    for angle in (np.arange(6) * tau / 6).tolist():
        beam(s, MIDDLE, around(MIDDLE, 0.42, angle + s.between(0, 0.4)), 0.1, 0.05, "5a3f2c", 0.2)
    goods.flames(s, MIDDLE, 0.3, 0.75)


def bedroll(s: Scene, n: int) -> None:
    tone = ("5a6e4a", "964e40", "566a86")[n]
    slab(s, MIDDLE, (1.86, 0.76), 0.03, "9c8058", 0.03, 0.1)
    at, u, v = s.window((0.22, 0), (0.72, 0.4))
    edge = (
        np.minimum(np.minimum(0.68 - np.abs(u), 0.35 - np.abs(v)), (u + v + 0.66) * 0.7) + 0.015 * s.rough[at]
    )
    colour = mix(tone, "dccca0", 0.8 * (np.abs(np.abs(u - 0.45) - 0.05) < 0.018))
    top = 0.05 + 0.06 * ramp(edge, -0.05, 0.15) + 0.04 * np.abs(s.noise(0.35, 2, 0.6)[at])
    s.put(at, edge > 0, top, mottled(s, at, colour))
    s.put(at, (u + v > -0.66) & (u < -0.31) & (v < 0.02), 0.15 + 0.01 * s.rough[at], mottled(s, at, "d9ccaa"))
    rod(s, [(-0.72, -0.19), (-0.72, 0.19)], 0.27, 0.02, "cdbd98")
    for y in (-0.14, 0.14):
        slab(s, (-0.72, y), (0.27, 0.035), 0.16, DARK_OAK, 0.01)


def weapon_rack(s: Scene, _: int) -> None:
    with s.one_part():
        boards(s, MIDDLE, (1.62, 0.57), 0.28, "54402e", 3, tau / 4)
    for y in (-0.79, 0.79):
        plank(s, (-0.28, y), (0.28, y), 0.1, 0.3, DARK_OAK, True)
    for x in (-0.26, 0):
        plank(s, (x, -0.84), (x, 0.84), 0.08, 0.36, "8f653c", True)
    for y in (-0.62, -0.4):
        goods.sword(s, (-0.12, y), 0, 0.4, 0.42)
    for y in (-0.2, -0.05, 0.14):
        rod(s, [(-0.28, y), (0.2 if y > 0 else 0.1, y)], 0.036, 0.4, PINE)
        if y < 0:
            leaf(s, (0.05, y), 0, (0.25, 0.085), 0.44, STEEL)
    at, u, v = s.window((0.13, 0.14), 0.16)
    s.put(at, (np.abs(u) < 0.025 + 4.5 * v**2) & (np.hypot(u, v) < 0.135), 0.45 - 0.1 * np.abs(v), STEEL, 0.4)
    at, u, v = s.window((0.02, 0.54), 0.24)
    s.put(at, np.hypot(u, v) < 0.23, 0.5 - u**2 - v**2, mottled(s, at, mix("a8453a", "e2d6b4", u * v > 0)))
    ring(s, (0.02, 0.54), 0.225, 0.034, 0.46, IRON, 0.4)
    ball(s, (0.02, 0.54), 0.06, 0.5, STEEL)
