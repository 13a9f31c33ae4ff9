"""Small things that lie on furniture, and the flames of fires."""

from math import tau

import numpy as np
from scene import Point, Scene, around, mix, ramp, rgb, shade
from solids import DARK_OAK, GOLD, ROPE, STEEL, ball, blob, disc, leaf, mottled, ring, rod, slab

CLOTHS = "9c4a40 4a6384 5a764e 6f5678 b08a48 7a4f34"
GLASS = "3f7048 7a3038 466a88 a87a34 5f8878 4a6a3c"


def mug(s: Scene, spot: Point, z: float) -> None:
    rod(s, [spot, around(spot, 0.115, s.between(0, tau))], 0.03, z + 0.05, "8d9196", 0.3)
    with s.one_part():
        disc(s, spot, 0.065, z + 0.11, s.pick("f0e2b8 b9772a"))
        ring(s, spot, 0.063, 0.024, z + 0.12, "8d9196", 0.5)


def plate(s: Scene, spot: Point, z: float, radius: float = 0.15) -> None:
    with s.one_part():
        disc(s, spot, radius, z + 0.02, "d6cfbd")
        ring(s, spot, radius - 0.02, 0.04, z + 0.02, "e6e0d0", 0.3)
    angle = s.between(0, tau)
    rod(s, [spot, around(spot, radius * 0.85, angle)], 0.025, z + 0.04, "f0e6cc")
    blob(s, around(spot, -0.02, angle), radius * 0.52, z + 0.03, "a3582a", 0.68, angle, 0.7, 0.4)
    with s.one_part(False):
        for _ in range(6):
            ball(s, s.near(around(spot, radius * 0.52, angle + 1.7), 0.035), 0.017, z + 0.03, "6f9a40")


def loaf(s: Scene, spot: Point, z: float, angle: float) -> None:
    at, u, v = s.window(spot, 0.15, angle)
    dome = 1 - (u / 0.15) ** 2 - (v / 0.08) ** 2
    cuts = ramp(np.sin((u + v * 0.5) * 85), 0.5, 0.9) * ramp(dome, 0.4, 0.6)
    s.put(at, dome > 0, z + 0.07 * np.sqrt(np.abs(dome)), mix("c4863c", "f0d8a0", cuts))


def bottle(s: Scene, spot: Point, z: float, radius: float = 0.06) -> None:
    ball(s, spot, radius, z + 0.08, s.pick(GLASS), 0.9)
    with s.one_part(False):
        disc(s, spot, radius * 0.36, z + 0.1 + radius, "d2b080", 0.01)


def lying_bottle(s: Scene, foot: Point, angle: float, z: float, long: float = 0.3) -> None:
    tone = s.pick(GLASS)
    with s.one_part():
        rod(s, [around(foot, 0.05, angle), around(foot, long * 0.55, angle)], 0.115, z, tone, 0.8)
        rod(s, [around(foot, long * 0.6, angle), around(foot, long, angle)], 0.045, z + 0.02, tone, 0.8)
        ball(s, around(foot, long + 0.01, angle), 0.024, z + 0.03, "d2b080", 0)
        slab(s, around(foot, long * 0.36, angle), (0.08, 0.085), z + 0.062, "e2d6b4", 0.02, 0.005, angle)


def candle(s: Scene, spot: Point, z: float) -> None:
    disc(s, spot, 0.078, z + 0.02, "6f5428")
    with s.one_part(False):
        disc(s, spot, 0.046, z + 0.09, "f6ecd0")
    flames(s, spot, 0.026, 0.3)


def book(s: Scene, spot: Point, z: float, angle: float) -> None:
    tone = s.pick(CLOTHS)
    with s.one_part():
        slab(s, spot, (0.22, 0.3), z + 0.05, tone, angle=angle)
        slab(s, spot, (0.15, 0.23), z + 0.052, GOLD, 0.001, 0.002, angle)
        slab(s, spot, (0.13, 0.21), z + 0.055, tone, 0.001, 0.002, angle)


def page(s: Scene, spot: Point, size: Point, z: float, angle: float) -> None:
    at, u, v = s.window(spot, (size[0] / 2, size[1] / 2), angle)
    edge = np.minimum(size[0] / 2 - np.abs(u), size[1] / 2 - np.abs(v))
    script = (edge > 0.028) * ramp(np.sin(v * 190), 0.2, 0.8) * ramp(s.grain[at], -0.6, -0.2)
    s.put(at, edge > 0, z + 0.012 * np.cos(u * 3 / size[0]), mix("eee1bd", "6a5844", 0.75 * script))


def open_book(s: Scene, spot: Point, z: float, angle: float) -> None:
    slab(s, spot, (0.46, 0.33), z + 0.02, "7a352c", angle=angle)
    for side in (-0.104, 0.104):
        page(s, around(spot, side, angle), (0.2, 0.29), z + 0.04, angle)


def coins(s: Scene, spot: Point, reach: float, z: float, count: int) -> None:
    with s.one_part(count < 12):
        for _ in range(count):
            blob(
                s,
                s.near(spot, reach),
                0.027,
                z + s.between(0, 0.02),
                s.pick("f2c94c d9a530"),
                0.95,
                gloss=0.4,
            )


def sword(s: Scene, hilt: Point, angle: float, z: float, long: float = 0.8) -> None:
    at, u, v = s.window(around(hilt, long / 2, angle), (long / 2, 0.04), angle)
    inside = (np.abs(v) < np.minimum(0.036, (long / 2 - u) * 0.3)) & (u > -long / 2)
    s.put(at, inside, z + 0.03 - 0.5 * np.abs(v), shade(STEEL, 1.05 + 0.13 * np.sign(-v)), 0.6)
    rod(s, [hilt, around(hilt, -0.15, angle)], 0.036, z + 0.02, DARK_OAK)
    rod(s, [around(hilt, side, angle + tau / 4) for side in (-0.09, 0.09)], 0.034, z + 0.04, GOLD, 0.5)
    ball(s, around(hilt, -0.17, angle), 0.03, z + 0.03, GOLD)


def sack(s: Scene, spot: Point, size: Point, z: float, angle: float, tone: str = "cdb98e") -> None:
    at, u, v = s.window(spot, size, angle)
    a, b = u / size[0], v / size[1]
    dome = 1 - np.abs(a) ** 3 - np.abs(b / (1 - 0.3 * ramp(a, 0.2, 1))) ** 2.6 + 0.08 * s.rough[at]
    folds = np.sin(np.arctan2(b, 1.1 - a) * 11 + 2 * s.rough[at]) * ramp(a, -0.1, 0.9)
    top = z + 0.6 * size[1] * np.sqrt(np.abs(dome)) + 0.008 * folds
    weave = s.between(0.92, 1.06) + 0.03 * np.sin(u * 260) * np.sin(v * 260) + 0.07 * folds
    s.put(at, dome > 0, top, mottled(s, at, shade(tone, weave)))
    neck = around(spot, size[0] * 0.95, angle)
    with s.one_part():
        for turn in (-0.6, 0.6, 0):
            leaf(s, around(neck, -0.03, angle), angle + turn, (0.14, 0.07), z + 0.1, rgb(tone) * 0.95)
        rod(s, [around(neck, side, angle + tau / 4) for side in (-0.04, 0.04)], 0.025, z + 0.13, "7a5c38")


def coil(s: Scene, spot: Point, z: float) -> None:
    for radius in (0.07, 0.11, 0.15):
        ring(s, spot, radius, 0.042, z + 0.02, ROPE)


def skull(s: Scene, spot: Point, angle: float, z: float, size: float = 0.11) -> None:
    at, u, v = s.window(spot, 1.5 * size, angle)
    u, v = u / size, np.abs(v) / size
    dome = np.maximum(1 - u**2 - (v / 0.88) ** 2, 0.5 * (1 - ((u - 0.75) / 0.6) ** 4 - (v / 0.55) ** 4))
    holes = (np.hypot(u - 0.32, v - 0.37) < 0.24) | ((u > 0.6) & (u < 0.88) & (v < (u - 0.55) * 0.4))
    holes |= (u > 1.08) & (np.cos(v * 26) > 0.6)
    s.put(
        at, dome > 0, z + 0.6 * size * np.sqrt(np.abs(dome)), mix(mottled(s, at, "eae0c6"), "3a3028", holes)
    )
    s.pen[at] += holes & (dome > 0)


def embers(s: Scene, spot: Point, radius: float, z: float) -> None:
    with s.one_part(False):
        for _ in range(int(900 * radius**2)):
            place = s.near(spot, radius)
            at, u, v = s.window(place, 0.04, s.between(0, tau))
            dome = 1 - (np.maximum(np.abs(u), np.abs(v) * 1.3) / s.between(0.018, 0.036)) ** 2
            hot = s.between() > 0.25 + 0.6 * np.hypot(place[0] - spot[0], place[1] - spot[1]) / radius
            s.put(
                at, dome > 0, z + 0.02 * dome, s.pick("e8581e f58a2a" if hot else "352b28 4f4540"), glow=hot
            )


def flames(s: Scene, spot: Point, radius: float, reach: float) -> None:
    """Tongues of fire, which warm the colours within `reach`."""
    at, u, v = s.window(spot, max(reach, 1.5 * radius))
    far, turn = np.hypot(u, v), np.arctan2(v, u)
    warmth = ramp(far, reach, 0) * min(1, 0.3 + 3 * radius)
    s.colour[at] = s.colour[at] * (1 + rgb("602800") * warmth[..., None]) + shade("281600", warmth)
    for tone, share, count in (
        ("e2521f", 1, 9),
        ("f98f2a", 0.78, 7),
        ("ffcb4f", 0.55, 6),
        ("fff3c0", 0.3, 5),
    ):
        swirl = turn + 0.55 * far / radius + 0.25 * s.rough[at] + s.between(0, tau)
        tips = 1 - np.abs(np.sin(swirl * count / 2))
        edge = radius * share * (0.68 + tips * (0.45 + 0.17 * np.sin(3 * swirl))) - far
        cover = ramp(edge, -0.05 * radius, 0.12 * radius)
        s.colour[at] = mix(s.colour[at], tone, cover)
        s.glow[at], s.alpha[at] = np.maximum(s.glow[at], cover), np.maximum(s.alpha[at], cover)
        if share in (1, 0.55) and radius > 0.1:
            s.parts[at] = np.where(edge > 0, 900000 + count, s.parts[at])
            s.pen[at] *= edge < 0
