"""What stands in a town."""

from itertools import pairwise
from math import dist, tau

import goods
import numpy as np
from scene import Field, Point, Scene, around, mix, ramp, rgb, shade
from solids import (
    DARK_OAK,
    GOLD,
    IRON,
    MASONRY,
    MIDDLE,
    OAK,
    PINE,
    ROPE,
    ball,
    beam,
    boards,
    course,
    disc,
    leaf,
    mottled,
    ring,
    rod,
    slab,
)
from stores import water


def well(s: Scene, _: int) -> None:
    water(s, (1.1, 1.1), 0.3, True, ("1f3a4a", "4a7c92"))
    course(s, 0.5, 0.12, 0.42, "6f6d68", 13)
    course(s, 0.68, 0.29, 0.6, MASONRY[0], 11)
    s.wash(MASONRY[1], 0.7 * ramp(s.rough + 0.3 * s.grain, 0.3, 0.7) * (s.height > 0.5))
    beam(s, (0, -0.72), (0, 0.72), 0.13, 0.76, OAK)
    for y in (-0.68, 0.68):
        slab(s, (0, y), (0.2, 0.17), 0.88, DARK_OAK, 0.04)
    for y in np.linspace(-0.14, 0.14, 7).tolist():
        rod(s, [(-0.07, y), (0.07, y + 0.015)], 0.045, 0.83, ROPE)
    rod(s, [(0, 0.75), (0, 0.81), (0.22, 0.81)], 0.036, 0.8, IRON, 0.4)
    rod(s, [(0.06, -0.1), (0.5, -0.36)], 0.026, 0.78, ROPE)
    disc(s, (0.55, -0.4), 0.13, 0.72, "54909f")
    ring(s, (0.55, -0.4), 0.135, 0.045, 0.77, PINE)


def fountain(s: Scene, _: int) -> None:
    water(s, (2.5, 2.5), 0.3, True, ("5a97a4", "b8dcda"))
    with s.one_part(False):
        for _ in range(14):
            disc(s, s.near(MIDDLE, 1.1), 0.024, 0.302, "c4c078", 0.002)
    course(s, 1.42, 0.14, 0.2, "96938b", 20)
    course(s, 1.27, 0.24, 0.42, "c2bfb4", 14)
    water(s, (0.9, 0.9), 0.52, True, ("78b8c0", "d8f0ec"))
    course(s, 0.47, 0.12, 0.57, "cfccc2", 8)
    for angle in (np.arange(8) * tau / 8 + tau / 16).tolist():
        with s.one_part(False):
            for out in s.between(0.54, 0.95, 14).tolist():
                ball(s, around(MIDDLE, out, angle + s.between(-0.3, 0.3)), 0.012, 0.31, "eef8f8")
        at, u, v = s.window(around(MIDDLE, 0.6, angle), 0.4, angle)
        foam = ramp(np.hypot(u * 0.7, v) + 0.07 * s.grain[at], 0.2, 0) * (s.height[at] < 0.4)
        s.colour[at], s.glow[at] = mix(s.colour[at], "f2fafa", foam), np.maximum(s.glow[at], foam)
        leaf(s, MIDDLE, angle + tau / 16, (0.27, 0.15), 0.68, "d6d3c8")
    ball(s, MIDDLE, 0.085, 0.72, GOLD, 0.7)


def stall(s: Scene, n: int) -> None:
    boards(s, (0.55, 0), (2.8, 0.86), 0.5, OAK, 3, tau / 4)
    for i, y in enumerate((-1.02, -0.34, 0.34, 1.02)):
        if n == 0:
            slab(s, (0.62, y), (0.62, 0.6), 0.54, PINE)
            slab(s, (0.62, y), (0.54, 0.52), 0.542, "5a4028", 0.002)
            size = (0.055, 0.085, 0.06, 0.05)[i]
            for j in range(int(0.065 / size**2)):
                tone = rgb(("c9402f", "86ad58", "e8902c", "7a4a8a")[i]) * s.between(0.88, 1.1)
                ball(s, around((0.62, y), size * 0.92 * j**0.5, j * 2.4), size, 0.58 - 0.001 * j, tone, 0.3)
        for j in range(3 * (n == 1)):
            beam(
                s,
                (0.25, y + 0.21 * (j - 1)),
                (s.between(0.8, 0.93), y + 0.21 * (j - 1)),
                0.18,
                0.52,
                goods.CLOTHS.split()[(i * 3 + j) % 5],
            )
        for j, k in np.ndindex(2 * (n == 2), 2):
            spot = 0.45 + 0.33 * j, y + 0.32 * k - 0.16
            if i % 2:
                goods.loaf(s, spot, 0.52, s.between(-0.5, 0.5))
            else:
                ball(s, spot, 0.135, 0.52, s.pick("b86f42 c99560 5f8494"), 0.3)
                disc(s, spot, 0.06, 0.635, "3d2c22")
                ring(s, spot, 0.065, 0.03, 0.64, "dcb488")
    at, u, v = s.window(MIDDLE, (1, 1.5))
    for i in range(11):
        across = (v - (i - 5) * 0.268) / 0.134
        front = 0.2 + 0.11 * np.sqrt(np.abs(1 - across**2))
        sag = np.abs(np.sin((v + 1.48) * tau / 1.974)) * np.abs(u + 0.45)
        top = 0.95 - 0.3 * np.abs(u + 0.45) - 0.12 * sag + 0.006 * np.cos(across * 1.5) + 0.02 * s.rough[at]
        colour = shade(
            "e9dcbe" if i % 2 else ("aa5044", "4f6c90", "628452")[n],
            np.where(u < -0.45, 0.88, 1.04) - 0.2 * sag - 0.14 * (u > 0.18),
        )
        s.put(
            at,
            (np.abs(across) <= 1) & (u > 0.12 * sag - 0.98) & (u < front),
            top,
            mottled(s, at, colour, 0.6),
        )
    beam(s, (-0.45, -1.48), (-0.45, 1.48), 0.05, 0.97, DARK_OAK)


def lamp_post(s: Scene, _: int) -> None:
    at, u, v = s.window(MIDDLE, 0.25)
    far = np.hypot(u, v) * np.cos(np.arctan2(v, u) % (tau / 6) - tau / 12)
    s.put(at, far < 0.19, 0.5, mix("fff3c0", "f5a636", ramp(far, 0.08, 0.2)), glow=1)
    corners = [around(MIDDLE, 0.22, i * tau / 6) for i in range(7)]
    rod(s, corners, 0.036, 0.52, "46464a", 0.3)
    for corner in corners:
        rod(s, [MIDDLE, corner], 0.022, 0.52, "46464a")
    ball(s, MIDDLE, 0.065, 0.53, IRON)


def _slopes(s: Scene, half: Point, hip: float) -> tuple[Field, Field, Field]:
    """Metres up from the eaves, whether that is on an end, and how much sun each face gets."""
    sides, ends = half[1] - np.abs(s.y), (half[0] - np.abs(s.x)) * hip
    is_end = ends < sides
    sun = np.where(is_end, 0.93 - 0.13 * np.sign(s.x), 0.95 - 0.22 * np.sign(s.y))
    up = np.minimum(sides, ends)
    return up, is_end, sun * (0.86 + 0.24 * up / half[1])


def _thatch(s: Scene, half: Point) -> None:
    at, ridge = (slice(None), slice(None)), half[0] - half[1] / 1.35
    up, is_end, sun = _slopes(s, half, 1.35)
    stalks = np.where(is_end, s.noise(0.022, 2, 14), s.noise(0.3, 2, 0.07))
    edge = up + 0.035 * stalks + 0.04 * s.rough
    layer = edge / 0.42 % 1
    colour = mix("b39a66", "7f8450", 0.45 * ramp(s.noise(1.1, 5), 0.3, 0.9))
    colour = shade(colour, sun * (1.05 + 0.14 * stalks - 0.24 * ramp(layer, 0.6, 1)))
    for face in (is_end, ~is_end):
        s.put(at, face & (edge > 0), 0.3 + 0.5 * edge - 0.07 * layer + 0.003 * stalks, colour)
    s.pen += (edge > 0.2) & (layer < 0.03) & (s.rough > 0)
    cap = (np.abs(s.y) < 0.26 + 0.12 * np.abs(np.sin(s.x * 6))) & (np.abs(s.x) < ridge + 0.2)
    s.put(at, cap, 1.62 - 0.45 * np.abs(s.y), shade("a38856", 1 + 0.14 * stalks - 0.16 * np.sign(s.y)))
    for side in (-1, 1):
        xs = np.arange(-ridge, ridge + 0.1, 0.22).tolist()
        rod(s, [(x, side * 0.16 * (-1) ** i) for i, x in enumerate(xs)], 0.026, 1.63, DARK_OAK)


def _tiles(s: Scene, half: Point, is_slate: bool) -> None:
    hip, wide = (2, 0.32) if is_slate else (1.25, 0.25)
    up, is_end, sun = _slopes(s, half, hip)
    run = np.where(is_end, up / hip, up) / 0.3
    row = np.floor(run)
    along = np.where(is_end, s.y, s.x) / wide + 0.5 * row * is_slate
    own = s.between(0.88, 1.1, (16, 64))[row.astype(int) % 16, np.floor(along).astype(int) % 64]
    arch = 1 - (2 * (along % 1) - 1) ** 2
    tint = sun * own * (0.72 + 0.28 * ramp(arch, 0, 0.35)) * (1.06 - 0.3 * ramp(run % 1, 0.6, 1))
    colour = mix(
        "7a828e" if is_slate else "ae6a4c", "7a7f5c", 0.55 * ramp(s.noise(1, 5) + 0.3 * s.grain, 0.4, 1)
    )
    top = 0.3 + 0.45 * up - 0.03 * (run % 1) + (0.005 if is_slate else 0.025) * arch
    for face in (is_end, ~is_end):
        s.put((slice(None), slice(None)), face & (up > 0), top, shade(colour, tint))
    s.pen += (up > 0.1) & (run % 1 < 0.04)
    ridge = half[0] - half[1] / hip
    lines = [((x * half[0] * 0.97, y * half[1] * 0.97), (x * ridge, 0.0)) for x in (-1, 1) for y in (-1, 1)]
    for a, b in [*lines, ((-ridge, 0.0), (ridge, 0.0))]:
        spots = np.linspace(a, b, round(dist(a, b) / 0.33) + 1).tolist()
        with s.one_part():
            for (x, y), (to_x, to_y) in pairwise(spots):
                tone = rgb("9aa1aa" if is_slate else "c68a66") * s.between(0.88, 1.05)
                rod(s, [(x, y), (to_x, to_y)], 0.19, 0.36 + 0.45 * (half[1] - abs(to_y)), tone)


def roof(s: Scene, n: int, half: Point = (3.44, 2.44)) -> None:
    if n == 0:
        _thatch(s, half)
        return
    _tiles(s, half, n == 2)
    x, y = (0.35 * half[0], -0.8) if n == 2 else (-0.2 * half[0], 0.9)
    s.colour *= (1 - 0.35 * ramp(np.hypot(s.x - x - 0.3, s.y - y - 0.25), 0.65, 0.35))[..., None]
    slab(s, (x, y), (0.8, 0.8), 1.5, "2a2624")
    for angle in (np.arange(4) * tau / 4).tolist():
        for along, long in ((-0.23, 0.39), (0.09, 0.24)):
            spot = around(around((x, y), 0.32, angle), along, angle + tau / 4)
            slab(s, spot, (0.21, long), 1.65, rgb(MASONRY[0]) * s.between(0.85, 1), 0.035, angle=angle)
    s.wash("2a2624", 0.6 * ramp(np.hypot(s.x - x, s.y - y) + 0.1 * s.rough, 0.42, 0.15))


def small_roof(s: Scene, n: int) -> None:
    roof(s, n, (2.24, 1.94))
