"""Things with snow on them."""

import numpy as np
import plants
import rocks
from scene import Scene, ramp, shade
from solids import SNOW


def _snow_on(s: Scene, steepest: float) -> None:
    """It lies where the slope is gentle, and drifts round the foot."""
    s.wash(shade("ffffff", s.colour.mean(axis=2)), 0.7 * (s.colour[..., 1] > s.colour[..., 0]))
    s.wash("b4bfd0", 0.22 * s.alpha)
    slope = np.hypot(*np.gradient(s.blur(s.height, 0.025))) * s.scale
    cover = ramp(slope + 0.45 * s.noise(0.3, 3), steepest + 0.2, steepest - 0.2) * (s.height > 0)
    s.wash("dde5ef", cover)
    s.relief += 0.02 * s.blur(cover, 0.02)
    s.glow = np.maximum(s.glow, 0.15 + 0.15 * cover)
    s.stain(SNOW, 0.6 * ramp(s.blur(s.height > 0, 0.05) + 0.1 * s.rough, 0.15, 0.4))


def snowy_boulder(s: Scene, n: int) -> None:
    rocks.boulder(s, n)
    _snow_on(s, 0.6)


def snowy_crag(s: Scene, n: int) -> None:
    rocks.crag(s, n)
    _snow_on(s, 0.6)


def snowy_log(s: Scene, n: int) -> None:
    plants.log(s, n)
    _snow_on(s, 0.5)


def snowy_stones(s: Scene, n: int) -> None:
    rocks.stones(s, n)
    _snow_on(s, 0.4)


def snowy_stump(s: Scene, n: int) -> None:
    plants.stump(s, n)
    _snow_on(s, 0.5)
