"""The solids that everything is built from. `z` is the height that a solid starts from."""

from itertools import pairwise
from math import atan2, cos, hypot, sin, tau

import numpy as np
from scene import Colour, Field, Point, Scene, mix, ramp, rgb, shade

Tones = tuple[str, str]  # A stone, and the moss or dust on it.
MIDDLE = 0.0, 0.0
ROCK, MASONRY = ("a3a298", "8a9464"), ("b4b1a6", "a3a58a")
OAK, PINE, DARK_OAK, BARK = "a4784a", "c09a62", "6e4d31", "85694b"
IRON, STEEL, GOLD, ROPE, SNOW = "55565a", "b4bcc4", "e0b040", "c4ab7c", "e2e9f0"


def mottled(s: Scene, at: tuple[slice, slice], colour: Colour, amount: float = 1) -> Field:
    return shade(colour, 1 + amount * (0.07 * s.rough[at] + 0.04 * s.grain[at]))


def blob(
    s: Scene, spot: Point, radius: float, z: float, colour: Colour, slim: float = 0.7,
    angle: float | None = None, rise: float = 0.3, gloss: float = 0,
) -> None:  # fmt: skip
    """A leaf, a petal, a pebble or a fruit."""
    at, u, v = s.window(spot, radius, s.between(0, tau) if angle is None else angle)
    dome = 1 - (u / radius) ** 2 - (v / radius / slim) ** 2
    s.put(at, dome > 0, z + rise * radius * np.sqrt(np.abs(dome)), colour, gloss)


def ball(s: Scene, spot: Point, radius: float, z: float, colour: Colour, gloss: float = 0.4) -> None:
    blob(s, spot, radius, z, colour, 1, 0, 0.8, gloss)


def leaf(s: Scene, root: Point, angle: float, size: Point, z: float, colour: Colour, lift: float = 0) -> None:
    """A pointed leaf or blade, folded along its rib."""
    long, wide = size
    middle = root[0] + cos(angle) * long / 2, root[1] + sin(angle) * long / 2
    at, u, v = s.window(middle, (long / 2, wide / 2), angle)
    arch = 1 - (2 * u / long) ** 2
    top = z + 0.06 * long * arch + lift * (u / long + 0.5) - 0.35 * np.abs(v)
    s.put(at, np.abs(v) < wide / 2 * arch, top, colour)


def rock(s: Scene, spot: Point, size: Point, z: float, angle: float, tones: Tones, sides: int = 7) -> None:
    """A stone cut by random planes. Four sides make a dressed block."""
    at, u, v = s.window(spot, (1.3 * size[0], 1.3 * size[1]), angle)
    u, v = u / size[0], v / size[1]
    wobble = 0.015 if sides == 4 else 0.035
    turns = ((np.arange(sides) + s.between(-wobble, wobble, sides) * sides) * tau / sides).tolist()
    edge = np.min([s.between(0.88, 1) - u * cos(t) - v * sin(t) for t in turns], axis=0)
    edge = np.minimum(edge, (1.27 if sides == 4 else 1.1) - np.hypot(u, v))
    edge += 0.05 * s.rough[at] + 0.012 * s.grain[at]
    tilt = 0.1 if sides == 4 else 0.6
    facets = [0.62 + tilt * s.between(0.3, 1) * (u * cos(t + 1) + v * sin(t + 1)) for t in turns]
    top = np.min([edge * 2.4, *facets], axis=0)
    colour = shade(tones[0], s.between(0.88, 1.1) + 0.07 * s.rough[at] + 0.05 * s.grain[at])
    colour = mix(colour, tones[1], 0.85 * ramp(s.rough[at] + 0.25 * s.grain[at] + top, 0.65, 0.95))
    s.put(at, edge > 0, z + (top + 0.5) * min(size) + 0.018 * s.rough[at] + 0.0015 * s.grain[at], colour)
    if min(size) > 0.3 and sides != 4:
        face = np.argmin([edge * 2.4, *facets], axis=0)
        ridge = (face != np.roll(face, 1, 0)) | (face != np.roll(face, 1, 1))
        s.pen[at] += ridge & (edge > 0) & (s.rough[at] > -0.1) & (s.height[at] < z + (top + 0.6) * min(size))


def fibres(s: Scene, across: Field) -> Field:
    """The grain of wood, as a value of -1 to 1 that changes only `across` it."""
    return np.interp(across, np.linspace(0, 1, 75), s.between(-1, 1, 75), period=1).astype(np.float32)


def plank(s: Scene, a: Point, b: Point, width: float, z: float, tone: Colour, nails: bool = False) -> None:
    dx, dy = b[0] - a[0], b[1] - a[1]
    half = hypot(dx, dy) / 2
    at, u, v = s.window((a[0] + dx / 2, a[1] + dy / 2), (half, width / 2), atan2(dy, dx))
    knot = np.hypot((u - s.between(-2, 2) * half) / 2.2, v - s.between(-0.3, 0.3) * width)
    grain = fibres(s, v + 0.009 * s.rough[at] + 0.03 * ramp(knot, 0.1, 0))
    edge = np.minimum(half - np.abs(u), width / 2 - np.abs(v))
    tint = s.between(0.9, 1.08) + 0.075 * grain + 0.05 * s.rough[at] - 0.25 * ramp(knot, 0.022, 0.008)
    colour = shade(tone, tint * (0.82 + 0.18 * ramp(edge, 0, 0.018)))
    if nails:
        far = np.hypot(np.abs(u) - half + 0.06, np.abs(v) - (0.25 * width if width > 0.15 else 0))
        colour = mix(colour, "3f3833", ramp(far, 0.014, 0.008))
    s.put(at, edge > 0, z + 0.008 * ramp(edge, -0.01, 0.02) + 0.0006 * grain, colour)


def boards(s: Scene, spot: Point, size: Point, z: float, tone: str, count: int, angle: float = 0) -> None:
    """Planks side by side, running along `angle`."""
    slab(s, spot, (size[0] - 0.02, size[1] - 0.02), z - 0.04, rgb(tone) * 0.4, angle=angle)
    c, n, half = cos(angle), sin(angle), size[0] / 2
    for i in range(count):
        v = ((i + 0.5) / count - 0.5) * size[1]
        x, y = spot[0] - n * v, spot[1] + c * v
        ends = (x - c * half, y - n * half), (x + c * half, y + n * half)
        plank(s, *ends, size[1] / count - 0.007, z, tone, nails=True)


def beam(s: Scene, a: Point, b: Point, width: float, z: float, tone: Colour, torn: float = 0) -> None:
    """A pole or a log."""
    dx, dy = b[0] - a[0], b[1] - a[1]
    half = hypot(dx, dy) / 2
    at, u, v = s.window((a[0] + dx / 2, a[1] + dy / 2), (half + width / 2, width * 0.6), atan2(dy, dx))
    grain = fibres(s, 0.7 * v + 0.012 * s.rough[at] + 0.003 * s.grain[at])
    dome = 1 - (2 * v / width + 0.06 * s.rough[at]) ** 2
    colour = shade(tone, s.between(0.9, 1.08) + 0.11 * grain + 0.06 * s.rough[at])
    top = z + width / 2 * np.sqrt(np.abs(dome)) + 0.015 * width * grain
    s.put(at, (dome > 0) & (np.abs(u) < half + width * (0.06 * dome + torn * grain)), top, colour)


def rod(
    s: Scene, points: list[Point], width: float, z: float, colour: Colour, gloss: float = 0, tip: float = 1
) -> None:
    """A rope, a bar or a limb with round ends, which narrows to `tip` times its width."""
    widths = np.linspace(width, width * tip, len(points)).tolist()
    with s.one_part():
        for (a, b), (first, last) in zip(pairwise(points), pairwise(widths), strict=True):
            dx, dy = b[0] - a[0], b[1] - a[1]
            half = max(hypot(dx, dy) / 2, 1e-4)
            at, u, v = s.window((a[0] + dx / 2, a[1] + dy / 2), (half + width, width), atan2(dy, dx))
            along = np.clip(u, -half, half)
            dome = ((first + last + (last - first) * along / half) / 4) ** 2 - (u - along) ** 2 - v**2
            s.put(at, dome > 0, z + np.sqrt(np.abs(dome)), mottled(s, at, colour), gloss)


def slab(
    s: Scene, spot: Point, size: Point, z: float, colour: Colour, bevel: float = 0.02,
    corner: float = 0.02, angle: float = 0, gloss: float = 0,
) -> None:  # fmt: skip
    """A box with its top at `z`, and a rounded edge."""
    at, u, v = s.window(spot, (size[0] / 2, size[1] / 2), angle)
    du, dv = np.abs(u) - size[0] / 2 + corner, np.abs(v) - size[1] / 2 + corner
    edge = corner - np.hypot(np.maximum(du, 0), np.maximum(dv, 0)) - np.minimum(np.maximum(du, dv), 0)
    top = z - 0.6 * bevel * np.clip(1 - edge / bevel, 0, 1) ** 2 + 0.0005 * s.grain[at]
    s.put(at, edge > 0, top, mottled(s, at, colour), gloss)


def disc(s: Scene, spot: Point, radius: float, z: float, colour: Colour, bevel: float = 0.02) -> None:
    slab(s, spot, (2 * radius, 2 * radius), z, colour, bevel, radius)


def ring(
    s: Scene, spot: Point, radius: float, width: float, z: float, colour: Colour, gloss: float = 0
) -> None:
    at, u, v = s.window(spot, radius + width)
    dome = (width / 2) ** 2 - (np.hypot(u, v) - radius) ** 2
    s.put(at, dome > 0, z + 0.7 * np.sqrt(np.abs(dome)), mottled(s, at, colour), gloss)


def course(s: Scene, radius: float, width: float, z: float, colour: str, count: int) -> None:
    """A circle of blocks or staves round the middle."""
    at, u, v = s.window(MIDDLE, radius + width)
    far, turn = np.hypot(u, v), np.arctan2(v, u)
    for i in range(count):
        off = np.abs((turn - i * tau / count) % tau - tau / 2)
        edge = np.minimum(width / 2 - np.abs(far - radius), (tau / count / 2 - off) * far)
        edge += 0.03 * width * s.rough[at]
        top = z + 0.12 * width * ramp(edge, -0.1 * width, 0.22 * width) + 0.001 * s.grain[at]
        tint = s.between(0.88, 1.08) * (0.65 + 0.35 * ramp(edge, 0, 0.07 * width))
        s.put(at, edge > -0.002, top, mottled(s, at, shade(colour, tint), 1.3))
