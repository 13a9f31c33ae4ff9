"""Light from the top left: shaded slopes, soft shadows within the picture, and dark crevices."""

import numpy as np
from scene import Field, Scene, ramp, rgb


def _shadows(s: Scene, length: float, reach: float) -> Field:
    total = np.zeros_like(s.height)
    for far in np.geomspace(1.5 / s.scale, reach, 12):
        shift = round(0.64 * far * s.scale), round(0.77 * far * s.scale)
        above = np.roll(s.height, shift, (0, 1)) - s.height - float(far / length)
        if not s.wraps:
            above[: shift[0]] = above[:, : shift[1]] = 0
        total = np.maximum(total, np.minimum(above * 25, 1))
    return s.blur(total, 0.008 + 0.015 * reach)


def light(s: Scene, slant: float = 1, reach: float = 0.5, sky: str = "909eb3") -> None:
    """At a `slant` of 1 the sun stands as on the map, and at 0 overhead. No shadow is longer than `reach`."""
    surface = s.height + s.relief
    down, right = ((np.roll(surface, -1, a) - np.roll(surface, 1, a)) * (s.scale / 2) for a in (0, 1))
    length = np.sqrt(right**2 + down**2 + 1)
    facing = (slant * (0.55 * right + 0.45 * down) + 0.7) / length / 0.7
    sun = np.clip(facing, 0, 1.4)
    if slant and s.height.any():
        sun *= 1 - 0.9 * _shadows(s, 0.9 * slant**2, reach * slant)
    hollow = 0.2 * ramp(s.blur(s.height, 0.06) - s.height, -0.01, 0.14)
    hollow += 0.2 * ramp(s.blur(s.height, 0.016) - s.height, 0, 0.04)
    if not s.wraps:
        hollow += 0.16 * ramp(s.blur(s.height, 0.28) - s.height, -0.03, 0.6)
        # A darker rim parts a thing from the floor, but would only blacken a blade or a rope.
        hollow += (
            0.4 * ramp(s.blur(s.height > 0, 0.013), 0.99, 0.55) * ramp(s.blur(s.height > 0, 0.04), 0.25, 0.5)
        )
    lit = (rgb(sky) + (1 - rgb(sky)) * sun[..., None]) * (1 - hollow[..., None])
    unlit = np.maximum(s.glow, s.height < 0) if not s.wraps else s.glow
    s.colour *= lit + (1 - lit) * unlit[..., None]
    if not s.wraps:
        # Uneven paint: no large face is of one flat colour.
        s.colour *= (1 + 0.045 * s.noise(0.16, 3) * (1 - unlit))[..., None]
    if s.gloss.any():
        shine = np.clip((0.3 * right + 0.25 * down + 0.92) / length, 0, 1) ** 36
        s.wash("fff8e6", s.gloss * shine * np.minimum(sun, 1))
