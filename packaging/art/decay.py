"""What age does to floors and walls."""

from math import tau

import numpy as np
from rocks import chips, weather
from scene import Scene, around, mix, ramp
from solids import MIDDLE, course, disc, rock

OLD_STONE = "b6b3a8", "9aa274"


def moss(s: Scene, n: int) -> None:
    patch = 0.6 - np.hypot(s.x, s.y) + 0.3 * s.rough + 0.14 * s.grain
    within = ramp(np.hypot(s.x, s.y), 1, 0.8)
    s.stain("2c2c20", 0.35 * ramp(patch, -0.45, 0.1) * within)
    green = mix(("445a30", "4f5a30", "3c5238")[n], "6c7a48", ramp(s.grain + patch, -0.4, 1.3))
    s.stain(green, 0.7 * ramp(patch, -0.02, 0.25) * within)
    s.pen += (np.abs(patch - 0.2) < 0.012) & (s.grain > 0.2)


def cracks(s: Scene, n: int) -> None:
    far = np.hypot(s.x, s.y)
    s.stain("2a241c", 0.24 * ramp(far + 0.35 * s.rough + 0.06 * s.grain, 0.85, 0.15) * ramp(far, 1, 0.8))
    angle = 1.1 * n + 0.4
    line = [around(MIDDLE, -0.85, angle)]
    for _ in range(18):
        line.append(around(line[-1], s.between(0.06, 0.14), angle + s.between(-0.9, 0.9)))
    forks = [[line[i]] for i in (5, 12)]
    for fork, side in zip(forks, (-1, 1), strict=True):
        for _ in range(4):
            fork.append(around(fork[-1], 0.1, angle + side * s.between(0.2, 1.5)))
    split = np.maximum(s.strokes([line, *forks], 0.012), s.strokes([line[5:14]], 0.026))
    s.stain("221e1a", 0.75 * split)
    s.pen += split
    chips(s, 9, 0.1, 0.6, 0.06, OLD_STONE)


def paving(s: Scene, _: int) -> None:
    with s.one_part(False):
        disc(s, MIDDLE, 1.97, 0.01, "55523f")
    disc(s, MIDDLE, 0.3, 0.06, "88826f", 0.04)
    for radius, count in ((0.53, 7), (0.95, 11), (1.37, 17), (1.78, 21)):
        course(s, radius, 0.38, 0.02, s.pick("827c6a 8a8370"), count)
    s.wash("6a7048", 0.75 * ramp(s.noise(0.9, 4) + 0.25 * s.grain, 0, 0.6))
    weather(s, 40)


def masonry(s: Scene, _: int) -> None:
    """The foot of a thick wall, which runs from left to right."""
    s.stain("45443a", 0.95 * ramp(np.abs(s.y) + 0.1 * s.rough, 0.52, 0.4) * ramp(np.abs(s.x), 0.62, 0.5))
    for y, z in ((-0.36, 0), (0.36, 0), (0, 0.1)):
        for x in (-0.42, 0, 0.42):
            size = s.between(0.19, 0.23), s.between(0.15, 0.21)
            rock(s, s.near((x, y), 0.04), size, z + s.between(0, 0.08), s.between(-0.2, 0.2), OLD_STONE, 4)
    for x in s.between(-0.55, 0.55, 5).tolist():
        rock(s, (x, 0.53 * np.sign(s.between(-1, 1))), (0.07, 0.055), 0, s.between(0, tau), OLD_STONE, 5)
    weather(s, 5)
