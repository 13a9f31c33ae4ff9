"""What stands in a tavern or a house."""

from math import tau

import goods
import numpy as np
from scene import Scene, around, mix, ramp, rgb, shade
from solids import (
    DARK_OAK,
    GOLD,
    IRON,
    MASONRY,
    MIDDLE,
    OAK,
    PINE,
    ball,
    beam,
    boards,
    disc,
    fibres,
    mottled,
    plank,
    ring,
    rod,
    slab,
)

TABLE = "cfa468"  # Paler than the floor, to stand out from it.


def round_top(
    s: Scene, radius: float, z: float, tone: str, count: int, spot: tuple[float, float] = MIDDLE
) -> None:
    """Boards cut to a circle."""
    at, u, v = s.window(spot, radius)
    edge, width = radius - np.hypot(u, v), 2 * radius / count
    for i in range(count):
        joint = width / 2 - np.abs(v + radius - (i + 0.5) * width)
        tint = s.between(0.92, 1.07) + 0.07 * fibres(s, v + 0.009 * s.rough[at])
        colour = mottled(s, at, shade(tone, tint * (0.5 + 0.5 * ramp(joint, 0.002, 0.013))), 0.6)
        s.put(at, (edge > 0) & (joint >= 0), z + 0.015 * ramp(edge, -0.02, 0.03), colour)


def table(s: Scene, n: int) -> None:
    tone, z = (TABLE, TABLE, "80573a")[n], 0.8
    boards(s, MIDDLE, (1.76, 0.97), z, tone, 4)
    for x in (-0.925, 0.925):
        plank(s, (x, -0.49), (x, 0.49), 0.125, z + 0.004, rgb(tone) * 0.88, True)
    if n == 1:
        for x, y in ((-0.58, -0.25), (0.5, -0.26), (-0.42, 0.26), (0.6, 0.25)):
            goods.plate(s, (x, y), z)
            goods.mug(s, (x + 0.27 * (1 if y < 0 else -1), y * 1.1), z)
        goods.loaf(s, (0.08, 0.02), z + 0.01, 0.5)
        goods.bottle(s, (-0.18, 0), z, 0.075)
    if n == 2:
        goods.open_book(s, (-0.05, 0.14), z, 0.12)
        goods.book(s, (-0.65, -0.14), z, 0.3)
        goods.book(s, (-0.62, -0.1), z + 0.05, -0.2)
        goods.page(s, (0.52, 0.1), (0.3, 0.4), z + 0.015, -0.25)
        goods.bottle(s, (0.66, -0.27), z, 0.045)
        rod(s, [(0.6, 0.2), (0.8, -0.05)], 0.012, z + 0.04, "f4f0e6", tip=3.5)
        goods.candle(s, (0.2, -0.26), z)


def round_table(s: Scene, n: int) -> None:
    round_top(s, 0.63, 0.8, TABLE, 5)
    ring(s, MIDDLE, 0.615, 0.05, 0.81, "8f653c")
    if n == 1:
        for angle in (0.4, 2.5, 4.6):
            goods.plate(s, around(MIDDLE, 0.37, angle), 0.82)
            goods.mug(s, around(MIDDLE, 0.42, angle + 0.85), 0.82)
        goods.candle(s, MIDDLE, 0.82)
    if n == 2:
        for angle in (0.2, 2.2, 4.1):
            for i in range(3):
                spot, turn = around(MIDDLE, 0.38, angle + 0.17 * i), angle + 0.35 * i - 0.2
                slab(s, spot, (0.16, 0.11), 0.825 + 0.008 * i, "f0e8d4", 0.004, 0.012, turn)
                with s.one_part(False):
                    disc(s, spot, 0.02, 0.828 + 0.008 * i, s.pick("b03a30 302c2c"), 0.002)
        goods.coins(s, MIDDLE, 0.15, 0.82, 11)
        goods.mug(s, (-0.03, 0.43), 0.82)
        goods.lying_bottle(s, (0.12, -0.42), 0.6, 0.83)


def bench(s: Scene, _: int) -> None:
    for x in (-0.68, 0.68):
        plank(s, (x, -0.195), (x, 0.195), 0.11, 0.3, DARK_OAK)
    boards(s, MIDDLE, (1.88, 0.33), 0.45, "bd9159", 2)


def chair(s: Scene, _: int) -> None:
    boards(s, (0.03, 0), (0.45, 0.45), 0.45, "bd9159", 3)
    slab(s, (0.05, 0), (0.32, 0.34), 0.5, "a3473a", 0.07, 0.07)
    rod(
        s,
        [(-0.235 + 0.8 * y * y, y) for y in np.linspace(-0.22, 0.22, 9).tolist()],
        0.075,
        0.7,
        "80573a",
        0.15,
    )
    for y in (-0.225, 0.225):
        ball(s, (-0.19, y), 0.045, 0.74, OAK, 0.2)


def stool(s: Scene, _: int) -> None:
    for angle in (0.5, 2.6, 4.7):
        rod(s, [MIDDLE, around(MIDDLE, 0.205, angle)], 0.06, 0.1, DARK_OAK)
    round_top(s, 0.19, 0.45, TABLE, 2)


def counter(s: Scene, _: int) -> None:
    rod(s, [(-1.9, 0.37), (1.9, 0.37)], 0.035, 0.9, GOLD, 0.6)
    boards(s, (0, -0.04), (3.96, 0.69), 1.1, "80533a", 3)
    plank(s, (-1.99, 0.28), (1.99, 0.28), 0.1, 1.125, "b8894f")
    for x in (-1.94, 1.94):
        plank(s, (x, -0.39), (x, 0.23), 0.1, 1.12, "b8894f")
    for spot in ((-1.1, 0.07), (-0.2, 0.1), (0.02, 0.02), (1.2, 0.08), (-1.65, -0.22), (-1.45, -0.24)):
        goods.mug(s, spot, 1.11)
    for spot in ((1.7, -0.22), (1.55, -0.25), (1.66, -0.06)):
        goods.bottle(s, spot, 1.11, 0.07)
    goods.lying_bottle(s, (1.0, -0.25), 0.2, 1.12)
    goods.plate(s, (0.6, -0.02), 1.11, 0.17)
    goods.coins(s, (-0.85, 0.08), 0.09, 1.11, 4)
    slab(s, (-0.55, -0.2), (0.3, 0.2), 1.13, "e2dcc8", angle=0.25)


def shelf(s: Scene, n: int) -> None:
    boards(s, MIDDLE, (1.96, 0.47), 1, "6a4a30", 2)
    plank(s, (-0.99, -0.21), (0.99, -0.21), 0.07, 1.16, OAK)
    for x in (-0.96, -0.32, 0.32, 0.96):
        plank(s, (x, -0.24), (x, 0.245), 0.06, 1.15, OAK)
    for bay in (-0.64, 0, 0.64):
        x = bay - 0.28
        while n and x < bay + 0.2:
            wide, long = s.between(0.05, 0.085), s.between(0.26, 0.37)
            slab(
                s,
                (x + wide / 2, long / 2 - 0.17),
                (wide - 0.004, long),
                s.between(1.1, 1.14),
                s.pick(goods.CLOTHS),
                0.025,
                0.008,
            )
            with s.one_part(False):
                for y in (-0.11, long - 0.23):
                    slab(s, (x + wide / 2, y), (wide - 0.016, 0.016), 1.142, GOLD, 0.002, 0.002)
            x += wide
        for i in range(4 * (not n and bay != 0)):
            goods.lying_bottle(
                s, (bay + 0.14 * (i - 1.5), -0.16), tau / 4 + s.between(-0.08, 0.08), 1.03, 0.33
            )
        for i, j in np.ndindex(3 * (not n and bay == 0), 2):
            spot = s.near((bay + 0.185 * (i - 1), 0.19 * j - 0.07), 0.02)
            if (i + j) % 2:
                goods.bottle(s, spot, 1.02, s.between(0.065, 0.085))
            else:
                ball(s, spot, 0.085, 1.06, "c08a5c", 0.2)
                disc(s, spot, 0.052, 1.14, "e6dbc0")


def hearth(s: Scene, _: int) -> None:
    slab(s, MIDDLE, (0.96, 1.94), 0.04, "3d3632")
    for y in (-0.495, -0.165, 0.165, 0.495):
        slab(s, (0.39, y), (0.2, 0.32), 0.08, rgb("8f887c") * s.between(0.9, 1.1))
    for y in (-0.8, -0.4, 0, 0.4, 0.8):
        slab(
            s,
            (-0.35, y),
            (0.28, 0.385),
            s.between(0.5, 0.53),
            rgb(MASONRY[0]) * s.between(0.82, 1),
            0.04,
            0.04,
        )
    for x, y in np.ndindex(2, 2):
        slab(
            s,
            (x * 0.35 - 0.03, y * 1.66 - 0.83),
            (0.335, 0.32),
            0.48 - 0.1 * x,
            rgb(MASONRY[0]) * s.between(0.82, 1),
            0.04,
            0.04,
        )
    s.wash("2e2926", 0.55 * ramp(np.hypot(s.x + 0.1, s.y / 2) + 0.1 * s.rough, 0.4, 0.1))
    goods.embers(s, (0.04, -0.2), 0.25, 0.05)
    goods.embers(s, (0.04, 0.2), 0.25, 0.05)
    for a, b in (((-0.1, -0.56), (0.14, 0.56)), ((0.19, -0.54), (-0.1, 0.56))):
        beam(s, a, b, 0.12, 0.09, "54392a", 0.2)
    for y, radius in ((-0.23, 0.2), (0.23, 0.2), (0, 0.28)):
        goods.flames(s, (0.04, y), radius, 0.6 if y else 0.1)


def bed(s: Scene, n: int) -> None:
    slab(s, MIDDLE, (1.94, 0.95), 0.35, DARK_OAK)
    slab(s, MIDDLE, (1.82, 0.84), 0.44, "e2d9c2", 0.06, 0.06)
    slab(s, (-0.69, 0), (0.36, 0.62), 0.55, "f4eedd", 0.14, 0.1, 0.06)
    at, u, v = s.window((0.27, 0), (0.64, 0.47))
    edge = np.minimum(0.63 - np.abs(u), 0.45 - np.abs(v) + 0.012 * np.sin(u * 14))
    top = 0.44 + 0.07 * ramp(edge, -0.1, 0.14) + 0.035 * np.abs(s.noise(0.45, 2, 0.45)[at])
    checks = 0.5 * (np.sin(u * 24) > 0.3) + 0.5 * (np.sin(v * 24) > 0.3)
    colour = (
        mix("4a6584", "a4b2b8", 0.6 * checks)
        if n
        else mix("9a483e", "d0a860", np.abs(np.abs(u - 0.35) - 0.06) < 0.02)
    )
    s.put(at, edge > 0, top, mottled(s, at, colour))
    slab(s, (-0.33, 0), (0.18, 0.9), 0.555, "efe7d2", 0.05, 0.04, 0.02)
    for x, z in ((-0.94, 0.65), (0.94, 0.55)):
        plank(s, (x, -0.46), (x, 0.46), 0.075, z, "8f653c")
        for y in (-0.44, 0.44):
            ball(s, (x, y), 0.056, z + 0.02, OAK, 0.2)


def _pelt(s: Scene) -> None:
    at, u, v = s.window(MIDDLE, (1.5, 1))
    v = np.abs(v)
    body = np.maximum(
        1 - ((u + 0.15) / 1.1) ** 4 - (v / 0.56) ** 2, 1 - ((u - 1.05) / 0.3) ** 2 - (v / 0.25) ** 2
    )
    for x, lean in ((0.55, 0.55), (-0.85, -0.55)):
        body = np.maximum(body, 1 - ((u - x - lean * (v - 0.45)) / 0.27) ** 2 - ((v - 0.45) / 0.48) ** 4)
        for y, claw in np.ndindex(2, 4):
            root = x + lean * 0.4 + 0.07 * (claw - 1.5), 0.86 * (2 * y - 1)
            rod(s, [root, (root[0] + 0.07 * lean, root[1] * 1.13)], 0.035, 0.001, "e6dcc0", tip=0.3)
    fur = s.noise(0.02, 2, 5)[at]
    colour = shade(mix("6f5038", "3f2e24", ramp(v + 0.1 * s.rough[at], 0.55, 0)), 1 + 0.15 * fur)
    s.put(at, body + 0.14 * fur > 0, 0.03 + 0.04 * np.clip(body, 0, 1) + 0.002 * fur, colour)
    rod(s, [(1.22, 0), (1.38, 0)], 0.22, 0.02, "a07c54", tip=0.75)
    ball(s, (1.43, 0), 0.045, 0.1, "241e1a")
    for side in (-1, 1):
        ball(s, (0.93, side * 0.22), 0.075, 0.06, "3f2e24", 0)
        ball(s, (1.17, side * 0.115), 0.024, 0.11, "1c1814")


def rug(s: Scene, n: int) -> None:
    if n == 2:
        _pelt(s)
        return
    field, dark, pale = (("8c4238", "364258", "c4a470"), ("44606c", "74403a", "bfb28c"))[n]
    at, u, v = s.window(MIDDLE, (1.5, 1))
    u, v = np.abs(u), np.abs(v)
    edge = np.minimum(1.39 - u, 0.98 - v) + 0.005 * s.rough[at]
    with s.one_part(False):
        s.put(at, (u < 1.48 + 0.015 * s.grain[at]) & (v < 0.96) & (np.sin(v * 150) > -0.4), 0.005, "e2d6b4")
    middle = np.hypot(u / 1.3, v) * (1.45 + 0.09 * np.cos(8 * np.arctan2(v, u))) if n else u / 1.05 + v / 0.62
    dots = np.abs(u % 0.2 - 0.1) + np.abs(v % 0.2 - 0.1)
    border = np.abs(np.where(1.39 - u < 0.98 - v, v, u) % 0.2 - 0.1) + np.abs(edge - 0.18)
    colour = mix(field, pale, 0.55 * (dots < 0.025))
    for tone, where in (
        (pale, middle < 0.9), (dark, middle < 0.84), (pale, (middle < 0.8) & (np.abs(dots - 0.05) < 0.01)),
        (pale, middle < 0.52), (field, middle < 0.46), (pale, middle < 0.22), (dark, middle < 0.12),
        (pale, edge < 0.31), (dark, edge < 0.28), (pale, border < 0.07), (field, border < 0.04),
        (pale, edge < 0.08), (field, edge < 0.055),
    ):  # fmt: skip
        colour = mix(colour, tone, where)
    colour = mix(colour, "a08c70", 0.3 * ramp(s.noise(0.6, 4)[at] + 0.5 * s.noise(0.02, 1, 5)[at], -0.2, 1.2))
    weave = 1 + 0.035 * np.sin(u * 230) * np.sin(v * 230)
    s.put(at, edge > 0, 0.03 + 0.012 * s.rough[at], mottled(s, at, shade(colour, weave), 1.2))
    s.pen[at] += (
        (np.abs(edge - 0.3) < 0.005) | (np.abs(middle - 0.87) < 0.009) | (np.abs(middle - 0.48) < 0.009)
    )
    s.pen[at] += (np.abs(border - 0.05) < 0.005) | (
        (np.abs(u - 1.43) < 0.04) & (v < 0.96) & (np.sin(v * 70) > 0.9)
    )


def steps(s: Scene, n: int) -> None:
    """They rise towards the front."""
    for i in range(7):
        x, z, tint = (i - 3) * 0.283, 0.05 + 0.09 * i, 0.72 + 0.055 * i
        if n:
            slab(s, (x, 0), (0.29, 0.9), z, rgb(MASONRY[0]) * tint, 0.03)
        else:
            plank(s, (x, -0.44), (x, 0.44), 0.29, z, rgb(PINE) * tint, True)
        s.colour *= 1 - 0.35 * (ramp(s.x, x + 0.02, x + 0.15) * (s.x < x + 0.14) * (i < 6))[..., None]
    for y in (-0.445, 0.445):
        for x in (-0.745, -0.248, 0.248, 0.745) if n else ():
            slab(s, (x, y), (0.49, 0.1), 0.66, rgb("9a968c") * s.between(0.9, 1.1))
        if not n:
            plank(s, (-0.99, y), (0.99, y), 0.075, 0.66, DARK_OAK)
            for x in (-0.94, 0.94):
                ball(s, (x, y), 0.054, 0.68, OAK, 0.2)


def ladder(s: Scene, _: int) -> None:
    for x in (-0.62, -0.31, 0, 0.31, 0.62):
        plank(s, (x, -0.27), (x, 0.27), 0.075, 0.2 + 0.1 * x, PINE, True)
    for y in (-0.22, 0.22):
        plank(s, (-0.79, y), (0.79, y), 0.085, 0.32, OAK)


def trapdoor(s: Scene, _: int) -> None:
    boards(s, MIDDLE, (0.8, 0.8), 0.05, "96703f", 4)
    for angle in (np.arange(4) * tau / 4).tolist():
        ends = [around(around(MIDDLE, 0.445, angle), side, angle + tau / 4) for side in (-0.49, 0.49)]
        plank(s, ends[0], ends[1], 0.09, 0.05 + 0.002 * angle, "5f432c", True)
    for y in (-0.24, 0.24):
        slab(s, (-0.12, y), (0.68, 0.07), 0.08, IRON, 0.01, 0.03)
        with s.one_part(False):
            for x in (-0.32, -0.1, 0.14):
                ball(s, (x, y), 0.016, 0.08, "a09e98")
    disc(s, (0.2, 0), 0.04, 0.075, IRON)
    ring(s, (0.26, 0), 0.075, 0.028, 0.08, "84868a", 0.5)


def splinters(s: Scene, _: int) -> None:
    for i in range(30):
        spot, angle, long = (
            s.near(MIDDLE, 0.36 if i > 21 else 0.56),
            s.between(0, tau),
            0.38 if i > 21 else 0.08,
        )
        at, u, v = s.window((spot[0] * 1.3, spot[1]), (long + 0.1, 0.09), angle)
        grain = fibres(s, v)
        end = long * s.between(0.6, 1) + 0.05 * grain + v * s.between(-1, 1) - np.abs(u)
        colour = shade(mix(s.pick(f"{OAK} {PINE} 8f653c"), "e6cc98", ramp(end, 0.07, 0.02)), 1 + 0.08 * grain)
        s.put(at, (end > 0) & (np.abs(v) < long * s.between(0.1, 0.2)), 0.02 + 0.02 * max(i - 21, 0), colour)
