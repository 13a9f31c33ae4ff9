"""What age does to floors and walls."""

from math import tau

import numpy as np
from rocks import chips, weather
from scene import Scene, around, mix, ramp
from solids import MIDDLE, course, disc, rock

OLD_STONE = "9d9a90", "8d9668"


def moss(s: Scene, n: int) -> None:
    patch = 0.6 - np.hypot(s.x, s.y) + 0.3 * s.rough + 0.14 * s.grain
    within = ramp(np.hypot(s.x, s.y), 1, 0.8)
    s.stain("2c2c20", 0.35 * ramp(patch, -0.45, 0.1) * within)
    green = mix(("445a30", "4f5a30", "3c5238")[n], "7f9048", ramp(s.grain + patch, -0.4, 1.3))
    s.stain(green, 0.8 * ramp(patch, -0.02, 0.25) * within)
    s.pen += (np.abs(patch - 0.2) < 0.012) & (s.grain > 0.2)


def cracks(s: Scene, n: int) -> None:
    far = np.hypot(s.x, s.y)
    s.stain("2a241c", 0.36 * ramp(far + 0.35 * s.rough + 0.06 * s.grain, 0.85, 0.15) * ramp(far, 1, 0.8))
    for i in range(3 + n):
        angle, line = i * 2.4 + n, [s.near(MIDDLE, 0.1)]
        for _ in range(8):
            line.append(around(line[-1], s.between(0.06, 0.13), angle + s.between(-0.9, 0.9)))
        split = np.maximum(s.strokes([line], 0.014), s.strokes([line[:5]], 0.03))
        s.stain("221e1a", 0.85 * split)
        s.pen += split
    chips(s, 9, 0.1, 0.6, 0.06, OLD_STONE)


def paving(s: Scene, _: int) -> None:
    with s.one_part(False):
        disc(s, MIDDLE, 1.97, 0.01, "55523f")
    disc(s, MIDDLE, 0.3, 0.06, "938e80", 0.04)
    for radius, count in ((0.53, 7), (0.95, 11), (1.37, 17), (1.78, 21)):
        course(s, radius, 0.38, 0.02, s.pick("8e8a7c 969081"), count)
    s.wash("6a7048", 0.75 * ramp(s.noise(0.9, 4) + 0.25 * s.grain, 0, 0.6))
    weather(s, 40)


def masonry(s: Scene, _: int) -> None:
    """The foot of a thick wall, which runs from left to right."""
    s.stain("45443a", 0.8 * ramp(np.abs(s.y) + 0.1 * s.rough, 0.52, 0.4) * ramp(np.abs(s.x), 0.62, 0.5))
    for y, z in ((-0.36, 0), (0.36, 0), (0, 0.1)):
        for x in (-0.42, 0, 0.42):
            size = s.between(0.19, 0.23), s.between(0.15, 0.21)
            rock(s, s.near((x, y), 0.04), size, z + s.between(0, 0.08), s.between(-0.2, 0.2), OLD_STONE, 4)
    for x in s.between(-0.55, 0.55, 5).tolist():
        rock(s, (x, 0.53 * np.sign(s.between(-1, 1))), (0.07, 0.055), 0, s.between(0, tau), OLD_STONE, 5)
    weather(s, 5)
