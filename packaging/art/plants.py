"""Trees and all else that grows."""

from math import cos, sin, tau

import numpy as np
from scene import Point, Scene, around, mix, ramp, rgb, shade
from solids import BARK, MIDDLE, SNOW, ball, beam, blob, leaf, mottled, rod

GREENS = "587a4a", "69834c", "527753", "62814b", "6f844a", "4c7048"


def _outline_clump(s: Scene, centre: Point, radius: float, facing: float) -> None:
    at, u, v = s.window(centre, radius * 1.1, facing)
    turn = np.arctan2(v, u)
    edge = radius * (0.86 + 0.17 * np.abs(np.sin(turn * 4.5 + facing))) - np.hypot(u, v)
    s.parts[at] = np.where(edge > 0, 1, s.parts[at])
    s.pen[at] = np.where(edge > 0, (edge < 0.011) & (np.abs(turn) < s.between(0.5, 1.4)), s.pen[at])


def crown(s: Scene, radius: float, z: float, tone: str) -> None:
    """Leaves on clumps on a dome."""
    clump, start = 0.17 + 0.19 * radius, s.between(0, tau)
    count = int(1.7 * (radius / clump) ** 2) + 3
    _outline_clump(s, MIDDLE, radius * 0.72, 0)
    with s.one_part(False):
        blob(s, MIDDLE, radius * 0.7, z * 0.7, rgb(tone) * 0.65, 1)
        for i in reversed(range(count)):
            out, angle = (i / count) ** 0.5, i * 2.4 + start
            centre = around(MIDDLE, out * (radius - clump * 0.8) * s.between(0.93, 1.07), angle)
            base = z + radius * 0.42 * (1 - out**2) + s.between(0, 0.13 * radius)
            colour = rgb(tone) * s.between(0.96, 1.12) + rgb("18160a") * (
                0.5 - sum(centre) / radius * 0.8 - out * 0.4
            )
            blob(s, centre, clump * 0.78, base - 0.12, colour * 0.9, 1)
            _outline_clump(s, centre, clump * 1.05, angle)
            for far in (s.rng.random(int(440 * clump**2 / min(radius, 1))) ** 0.5).tolist():
                spot, lift = around(centre, far * clump, s.between(0, tau)), 1 - far**2
                tint = colour * s.between(0.94, 1.06) + rgb("121006") * (lift + 3 * (sum(centre) - sum(spot)))
                blob(s, spot, s.between(0.06, 0.11) * min(radius, 1), base + 0.45 * clump * lift, tint, 0.6)


def tree(s: Scene, n: int) -> None:
    crown(s, 2, 1.3, GREENS[n])


def bush(s: Scene, n: int) -> None:
    crown(s, 0.75, 0.25, GREENS[n])
    with s.one_part(False):
        for _ in range(34 * (n > 2)):
            spot = s.near(MIDDLE, 0.55)
            ball(s, spot, 0.024, float(s.height[s.window(spot, 0.02)[0]].max()), ("c9453a", "f0ead8")[n - 3])


def fir(s: Scene, n: int, snow: float = -9) -> None:
    """Tiers of feathered boughs, each with snow or young needles along its spine."""
    tone = ("4c7358", "46705f", "577a50")[n] if snow else "54736a"
    for tier in np.linspace(1, 0.2, 6).tolist():
        count, start = int(6 + 12 * tier), s.between(0, tau)
        with s.one_part():
            for i in range(count):
                angle, length = (
                    start + tau * (i + s.between(-0.3, 0.3)) / count,
                    1.45 * tier * s.between(0.84, 1.05),
                )
                at, u, v = s.window(around(MIDDLE, length / 2, angle), (length * 0.55, 0.45), angle)
                along, across = u / length + 0.5, np.abs(v)
                needles = np.sin((u - across * 1.2) * 70 + 1.5 * s.grain[at])
                width = (0.08 + 0.15 * length) * np.clip(
                    np.minimum(along * 2, 2.4 - 2.4 * along), 0, 1
                ) ** 0.7
                load = (
                    1 - across / (width + 0.01) + 0.55 * s.rough[at] + 0.2 * s.grain[at] - 0.3 * along * tier
                )
                green = shade(tone, s.between(0.9, 1.12) + 0.13 * needles + 0.18 * (1 - tier))
                green += shade("24200a", ramp(along, 0.55, 1) - 0.3 * (cos(angle) + sin(angle)))
                top = 1.5 * (1.1 - 0.5 * tier) - 0.25 * length * along - 0.4 * across
                s.put(
                    at,
                    across < width * (1 + 0.2 * needles),
                    top,
                    mix(green, SNOW, ramp(load + snow, 0.36, 0.56)),
                )


def snowy_fir(s: Scene, n: int) -> None:
    fir(s, n, 0)


def _limb(s: Scene, root: Point, angle: float, length: float, width: float, z: float) -> None:
    points = [root]
    for _ in range(4):
        points.append(around(points[-1], length / 4, angle + s.between(-0.4, 0.4)))
    rod(s, points, width, z, "948470", tip=0.62)
    if width > 0.03:
        for turn in (-1, 1):
            _limb(
                s,
                points[-1 if turn > 0 else -2],
                angle + turn * s.between(0.25, 0.7),
                length * s.between(0.6, 0.8),
                width * 0.6,
                z + 0.01,
            )


def dead_tree(s: Scene, n: int) -> None:
    with s.one_part():
        for i in range(6 + n):
            _limb(
                s,
                MIDDLE,
                tau * (i + s.between(-0.1, 0.1)) / (6 + n),
                s.between(0.58, 0.68),
                0.21,
                0.5 + 0.015 * i,
            )
        blob(s, MIDDLE, 0.24, 0.58, "948470", 0.9, rise=0.6)
    s.colour *= (1 + 0.12 * s.grain)[..., None]
    s.wash("7f8c5a", 0.6 * ramp(s.rough, 0.4, 0.8))


def fern(s: Scene, n: int) -> None:
    lines: list[list[Point]] = []
    for i in range(11):
        angle, long, bend = i * 2.4 + n, 0.5 - 0.013 * i, s.between(-0.07, 0.07)
        colour, spot = rgb(("86b45c", "9dba64", "74ac66")[n]) * (0.88 + 0.028 * i), MIDDLE
        with s.one_part(False):
            for step in range(9):
                z, wide = 0.05 + 0.014 * i + 0.06 * sin(step / 3), long * 0.23 * sin(0.3 + step * 0.31)
                for side in (-1.25, 0, 1.25):
                    leaf(
                        s,
                        spot,
                        angle + side,
                        (wide, 0.032) if side else (0.08, 0.018),
                        z,
                        colour * (1 + 0.015 * step),
                    )
                tip = around(spot, long / 9.3, angle)
                lines += [[spot, tip]] * (i < 8)
                if i < 8 and step > 2:
                    lines.append(
                        [around(spot, wide * 0.8, angle - 1), spot, around(spot, wide * 0.8, angle + 1)]
                    )
                spot, angle = tip, angle + bend
    s.pen += s.strokes(lines, 0.008)


def flowers(s: Scene, n: int) -> None:
    petal, heart = (("f4f0dc", "e6c040"), ("eed055", "c98a2c"), ("b3a2e0", "f0e4a0"), ("dc6650", "4a3028"))[n]
    for centre in [s.near(MIDDLE, 0.62) for _ in range(9)]:
        for i in range(int(s.between(3, 8))):
            spot, size = s.near(centre, 0.28), s.between(0.017, 0.027)
            with s.one_part(False):
                leaf(s, spot, s.between(0, tau), (0.1, 0.035), 0.005, "6f9a50")
                for turn in range(5):
                    at, u, v = s.window(around(spot, size, turn * tau / 5 + i), size)
                    s.put(at, np.hypot(u, v) < size * 0.85, 0.03, petal, glow=0.8)
                blob(s, spot, size * 0.55, 0.032, heart, 1)
            at, u, v = s.window(spot, 0.08)
            s.pen[at] += (
                np.abs(np.hypot(u, v) - 0.03 - 0.025 * np.abs(np.sin(2.5 * np.arctan2(v, u)))) < 0.005
            ) & (i < 2)


def reeds(s: Scene, n: int) -> None:
    for root in [around((-0.05, 0.08), 0.11 * i**0.5, i * 2.4 + n) for i in range(10)]:
        for _ in range(11):
            angle, long = s.rng.normal(-0.9, 1.2), s.between(0.2, 0.42)
            with s.one_part(False):
                leaf(
                    s,
                    root,
                    angle,
                    (long, 0.036),
                    s.between(0.03, 0.1),
                    s.pick("98b562 c0cc7c 80a458 adc26c"),
                    0.06,
                )
        s.pen += s.strokes([[root, around(root, 0.2, lean - 1.3)] for lean in (-0.5, 0, 0.5)], 0.01)
        if s.between() < 0.2 * (n + 1):
            angle = s.rng.normal(-0.9, 0.6)
            rod(s, [around(root, far, angle) for far in (0.16, 0.26)], 0.045, 0.2, "74492c")


def mushrooms(s: Scene, n: int) -> None:
    cap, spots = (("c9402f", "f6eedc"), ("b07c44", "d9b880"), ("7a6fc4", "b8f0ec"))[n]
    for i, radius in enumerate((0.15, 0.11, 0.095, 0.08, 0.065, 0.055, 0.045)):
        spot, z = around(MIDDLE, 0.07 + 0.115 * i**0.5, i * 2.4 + n), radius
        at, u, v = s.window(spot, radius)
        far = np.hypot(u, v) / radius + 0.04 * s.rough[at]
        s.put(
            at,
            far < 1,
            z + 0.5 * radius * np.sqrt(np.abs(1 - far**2)),
            mix(cap, spots, 0.4 * ramp(far, 0.7, 1)),
            0.25,
        )
        for j in range(int(radius * 60) * (n != 1)):
            with s.one_part(radius > 0.1):
                blob(
                    s,
                    around(spot, radius * 0.26 * (j + 0.3) ** 0.5, j * 2.4),
                    0.017,
                    z + 0.5 * radius,
                    spots,
                    0.9,
                )


def _moss(s: Scene, amount: float) -> None:
    cover = ramp(s.noise(0.5, 4) + 0.4 * s.grain + amount, 0.5, 0.7)
    s.wash(shade("788f48", 1 + 0.15 * s.grain), 0.9 * cover)
    s.relief += 0.003 * cover * s.grain


def stump(s: Scene, n: int) -> None:
    at, u, v = s.window(MIDDLE, 0.4)
    turn = np.arctan2(v, u)
    far = np.hypot(u, v) * (1 + 0.04 * np.sin(turn * 3 + n) + 0.02 * np.sin(turn * 7))
    with s.one_part():
        for i in range(6):
            angle = i * tau / 6 + s.between(-0.3, 0.3)
            rod(
                s,
                [around(MIDDLE, out, angle + s.between(-0.15, 0.15)) for out in (0.2, 0.33, 0.43)],
                0.2,
                0.03,
                BARK,
                tip=0.2,
            )
        s.put(
            at,
            far < 0.31,
            0.3 - 2 * np.maximum(far - 0.26, 0),
            shade("70573c", 1 + 0.15 * np.sin(turn * 31 + 3 * s.grain[at])),
        )
    _moss(s, 0.1 + 0.3 * n)
    rings = np.sin(far * 125 + 2 * s.rough[at])
    split = (np.abs(np.sin(turn * 1.5 + n)) < 0.16 * far) & (far > 0.06)
    s.put(
        at,
        far < 0.25,
        0.32,
        mottled(s, at, shade(("d4b27a", "b89c70")[n], 0.95 + 0.07 * rings - 0.4 * split)),
    )
    s.pen[at] += (far < 0.24) & (split | (np.abs(far % 0.08 - 0.07) < 0.004))


def log(s: Scene, n: int) -> None:
    with s.one_part():
        for x, y, width in ((0.1, -0.38, 0.16), (-0.8, 0.39, 0.13), (0.6, 0.39, 0.1))[: 2 + n]:
            beam(s, (x, 0), (x + 0.6, y), width, 0.12, "91795b", 0.2)
        beam(s, (-1.45, 0), (1.45, 0), 0.56, 0.05, ("91795b", "7f6549")[n], 0.14 * (1 - n))
    furrows = ramp(np.abs(s.noise(0.07, 2, 8)), 0.16, 0) * (np.abs(s.y) < 0.26) * s.alpha
    s.wash("4a3a2a", 0.5 * furrows)
    s.relief -= 0.004 * furrows
    s.pen += (furrows > 0.9) & (s.rough > 0.2)
    _moss(s, 0.15 - 0.2 * n)
    at, u, v = s.window((1.45, 0), 0.3)
    far = np.hypot(u / 0.08, v / 0.265)
    s.put(at, (far < 1) & bool(n), 0.37, shade("d4b27a", 0.95 + 0.07 * np.sin(far * 24)))
