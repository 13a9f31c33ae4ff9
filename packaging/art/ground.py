"""Tiles of open ground and water. Each has a second look, which the map mixes with the first."""

from math import tau

import numpy as np
from scene import Field, Point, Scene, around, ramp, rgb
from solids import blob, leaf, rock, rod


def tufts(s: Scene, spots: list[Point], length: float, width: float = 0.015) -> Field:
    """A mask of blades in small fans, all leaning with the wind."""
    blades = [
        [
            (x + dx * 0.04, y),
            (x + dx * length * 0.4, y + dy * length * 0.6),
            (x + dx * length, y + dy * length),
        ]
        for x, y in spots
        for dx, dy in s.between((-0.6, -1), (1, -0.1), (5, 2)).tolist()
    ]
    return s.strokes(blades, width, 0.45)


def cracks(s: Scene, count: int, steps: int, stride: float) -> list[list[Point]]:
    lines = []
    for spot in s.scatter(count):
        angle, line = s.between(0, tau), [spot]
        for _ in range(steps):
            line.append(around(line[-1], stride * s.between(0.4, 1), angle + s.between(-0.8, 0.8)))
        lines.append(line)
    return lines


def _pebbles(s: Scene, tries: int, largest: float, tone: str) -> None:
    for spot in s.scatter(tries, ramp(s.noise(0.7, 2), -0.9, 0.7)):
        size = 0.016 + largest * s.between() ** 4
        colour = rgb(tone) * s.between(0.8, 1.12) + rgb("080400") * s.between(-1, 1)
        blob(s, spot, size, 0, colour, s.between(0.6, 0.9), rise=0.45)


def _base(s: Scene, tones: str) -> None:
    middle, dark, pale = tones.split()
    s.colour[:] = rgb(middle)
    s.wash(dark, 0.6 * ramp(s.noise(0.7, 4), -0.2, 1.1))
    s.wash(pale, 0.55 * ramp(s.noise(0.55, 4), -0.1, 1.1))
    s.colour *= (1 + 0.025 * s.grain)[..., None]


def grass(s: Scene, second: bool) -> None:
    _base(s, "97a462 839a59 a9ab6a" if second else "7b9558 6a8953 8ea260")
    s.wash("4f7545", 0.4 * ramp(s.noise(0.8, 5), 0.1, 0.8))
    s.relief += 0.017 * s.rough + 0.03 * s.noise(1.1, 2)
    s.wash("6f8749" if second else "527645", 0.3 * tufts(s, s.scatter(7000), 0.11, 0.011))
    s.wash("b9bc78" if second else "9bb468", 0.3 * tufts(s, s.scatter(7000), 0.11, 0.011))
    s.wash("537545", 0.34 * tufts(s, s.scatter(2200, ramp(s.rough, -1.5, 1)), 0.2))
    s.wash("c9c688" if second else "b0c07a", 0.36 * tufts(s, s.scatter(2200, ramp(s.rough, 1.5, -1)), 0.18))
    tall = tufts(s, s.scatter(2200, ramp(s.noise(0.55, 2), 0.15, 1)), 0.22)
    s.wash("bcc078" if second else "a3ba6a", 0.7 * tall)
    s.height += 0.026 * s.blur(tall, 0.007)


def undergrowth(s: Scene, second: bool) -> None:
    _base(s, "526638 3f5230 66683a" if second else "42603a 344f33 50693c")
    s.wash("7a9450", 0.6 * tufts(s, s.scatter(3500), 0.25))
    greens = "6f8a45 82944c 5d7c44 8f8f4a" if second else "557f48 668c4c 4a7449 759850"
    for line in cracks(s, 110, 6, 0.16):
        rod(s, line, 0.022, 0.07, "79583f")
    for spot in s.scatter(1150):
        colour, z, long = rgb(s.pick(greens)), s.between(0.02, 0.1), s.between(0.12, 0.22)
        is_grass = s.between() < (0.45 if second else 0.2)
        for angle in (np.arange(8) * 2.4 + s.between(0, tau)).tolist():
            size = (long * 2, 0.032) if is_grass else (long, long * 0.5)
            leaf(s, s.near(spot, 0.06), angle, size, z, colour * s.between(0.9, 1.1 + z), 0.03)
    for spot in s.scatter(45):
        for _ in range(4):
            blob(s, s.near(spot, 0.06), 0.018, 0.16, "b0493c" if second else "d9d9b8", 1)


def earth(s: Scene, second: bool) -> None:
    _base(s, "7c6a48 685a3d 8a7a4e" if second else "866c4e 725a41 98805d")
    s.relief += 0.014 * s.rough + 0.004 * s.grain + 0.006 * s.noise(0.12, 2)
    _pebbles(s, 900, 0.05, "97876f")
    for line in cracks(s, 70, 3, 0.12):
        rod(s, line, 0.018, 0, s.pick("5d4832 9b825e"), tip=0.6)
    for spot in s.scatter(5000 if second else 1100, ramp(s.rough, -0.8, 0.8)):
        colour = rgb(s.pick("9c7c48 8d653e a68d55 7b7a46 76593a")) * s.between(0.92, 1.08)
        leaf(s, spot, s.between(0, tau), (s.between(0.08, 0.14), 0.055), 0.012, colour)
    s.wash("7f8c50", 0.6 * tufts(s, s.scatter(110), 0.13))


def road(s: Scene, second: bool) -> None:
    _base(s, "b29973 a18865 bfa983" if second else "bea67f b09872 ccb892")
    s.relief += 0.007 * s.rough + 0.0022 * s.grain
    s.wash("8d7657", 0.3 * s.strokes(cracks(s, 90 if second else 30, 6, 0.09), 0.01, 0.4))
    _pebbles(s, 1700 if second else 800, 0.05, "b8ab93")


def sand(s: Scene, second: bool) -> None:
    _base(s, "d2b985 c6ab78 dcc694" if second else "dcc797 d2bb88 e5d4a8")
    phase = (s.x * 14 + s.y * 26) * (tau / s.size[0]) + 4 * s.noise(0.9, 2)
    s.relief += 0.0075 * (np.sin(phase) + 0.3 * np.sin(2 * phase)) * ramp(s.noise(0.8, 2), -0.9, 0.5)
    s.relief += 0.0008 * s.noise(0.02, 1) + 0.004 * s.rough
    _pebbles(s, 380 if second else 90, 0.03, "c4b391")


def snow(s: Scene, second: bool) -> None:
    _base(s, "ccd7e4 bccadd d9e1ea" if second else "dce3eb cbd6e5 e6ebf0")
    s.relief += 0.035 * s.noise(1, 3, 1.5) - 0.03 * np.abs(s.noise(0.5, 3, 3)) + 0.0011 * s.grain
    s.wash("ffffff", 0.7 * ramp(s.noise(0.018, 1), 0.9, 1.3))
    s.wash("9c8f70", 0.7 * tufts(s, s.scatter(22 * second), 0.13, 0.011))


def slush(s: Scene, second: bool) -> None:
    """Trodden snow, which is what a road across snow looks like."""
    _base(s, "b0b1b2 9d9891 c4c9d0" if second else "b8bdc5 a5a6a8 cdd4dd")
    s.wash("7d7062", 0.5 * ramp(s.noise(0.4, 4) + 0.3 * s.grain, 0.3, 0.9))
    steps = [[spot, around(spot, 0.15, s.between(0, tau))] for spot in s.scatter(650)]
    prints = s.blur(s.strokes(steps, 0.075, 0.4), 0.014)
    s.wash("858b98", 0.45 * prints)
    s.relief += 0.016 * s.rough + 0.003 * s.grain - 0.016 * prints


def ice(s: Scene, second: bool) -> None:
    _base(s, "b0cbd8 9dbdd0 c6dae3" if second else "97bbd0 82aac5 abc9d8")
    for size, strength in ((1.3, 0.75), (0.5, 0.3)):
        edge, tone, _ = s.cells(size, 0.07)
        s.colour *= (0.98 + 0.04 * tone)[..., None]
        lines = strength * ramp(edge, 0.011, 0.002) * ramp(s.noise(0.8, 2), -0.5, 0.4)
        s.wash("4f7b9c", 0.7 * s.blur(np.roll(lines, (4, 4), (0, 1)), 0.012))
        s.wash("eef6fa", lines)
    s.wash("e2ebf1", (0.5 if second else 0.25) * ramp(s.noise(0.25, 4, 4) + 0.2 * s.grain, 0, 1.1))
    s.wash("eef6fa", 0.5 * ramp(s.noise(0.03, 1), 1.1, 1.4))


def cave(s: Scene, second: bool) -> None:
    _base(s, "877a68 756a5b 978a74" if second else "858079 736e69 948d82")
    edge, tone, slope = s.cells(0.6 if second else 0.95, 0.11)
    broken = ramp(s.noise(0.7, 2), -0.5, 0.4)
    s.colour *= (0.96 + 0.08 * tone)[..., None]
    s.wash("453f3a", 0.55 * ramp(edge, 0.016, 0.002) * broken)
    ledges = s.noise(0.9, 5) * 2
    s.relief += 0.02 * (np.floor(ledges) + ramp(ledges % 1, 0.7, 1)) + 0.003 * s.grain + 0.008 * s.rough
    s.relief += (0.018 * ramp(edge, 0, 0.05) + 0.2 * slope * ramp(edge, 0, 0.1)) * broken
    _pebbles(s, 1500 if second else 600, 0.04, "8f877c")
    for spot in s.scatter(50):
        size = s.between(0.04, 0.09)
        rock(s, spot, (size * 1.3, size), -0.02, s.between(0, tau), ("8d867d", "877a68"), 5)


def bedrock(s: Scene, second: bool) -> None:
    _base(s, "56514d 494542 615b55" if second else "525154 46464a 5c5b5d")
    for size in (0.9, 0.33):
        edge, tone, slope = s.cells(size, 0.12 * size)
        s.relief += 0.8 * slope * ramp(edge, 0, 0.06 * size) + 0.25 * np.minimum(edge, 0.2 * size)
        s.colour *= ((0.94 + 0.12 * tone) * (1 - 0.6 * size * ramp(edge, 0.04, 0)))[..., None]
    s.relief += 0.004 * s.grain


def shore(s: Scene, second: bool) -> None:
    _base(s, "b5a983 a39978 c0b48e" if second else "c2b48d b3a680 ccbf99")
    s.relief += 0.006 * s.rough + 0.0025 * s.grain
    _pebbles(s, 6000 if second else 3200, 0.115, "aca799")


def _water(s: Scene, tones: str, size: float, sparkle: float) -> None:
    middle, dark, pale = tones.split()
    s.colour[:] = rgb(middle)
    waves = s.noise(size * 1.6, 3, 1.4)
    s.wash(dark, 0.6 * ramp(s.noise(0.7, 3), -0.4, 1.1))
    s.wash(pale, 0.45 * ramp(waves, -0.2, 1.1))
    s.relief += 0.012 * waves
    edge, _, _ = s.cells(size * 1.5, size * 0.45)
    s.wash(pale, 0.55 * ramp(edge, 0.04, 0) * ramp(s.rough, -0.7, 0.7))
    ripples = ramp(np.abs(s.noise(size, 2, 2.2)), 0.1, 0) * ramp(waves, 0, 0.9)
    s.wash("d5e8e4", sparkle * ripples)


def shallows(s: Scene, second: bool) -> None:
    _water(s, "659ca6 5d95a2 80b2b6" if second else "6aa1a6 6199a2 88b8b6", 0.24, 0.36)


def deep(s: Scene, second: bool) -> None:
    _water(s, "50859d 4a7e98 6095a8" if second else "54879c 4d8199 6498aa", 0.3, 0.3)
