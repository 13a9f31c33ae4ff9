"""Solids that stand on the ground. `z` is the height that a solid starts from."""

from math import atan2, cos, hypot, sin, tau

import numpy as np
from scene import Battlefield, Scene, ramp, rgb

Point = tuple[float, float]
Tones = tuple[str, str]  # A stone, and the moss or snow on it.
SNOW = "d3dbe2"


def around(x: float, y: float, radius: float, angle: float) -> Point:
    return x + radius * cos(angle), y + radius * sin(angle)


def mix(first: Battlefield, second: Battlefield, amount: Battlefield) -> Battlefield:
    return first + (second - first) * amount[..., None]


def blob(s: Scene, spot: Point, radius: float, z: float, colour: Battlefield, slim: float = 0.7) -> None:
    """A leaf, a petal, a pebble or a sack."""
    at, u, v = s.window(*spot, radius, s.between(0, tau))
    dome = 1 - (u / radius) ** 2 - (v / radius / slim) ** 2
    s.put(at, dome > 0, z + 0.3 * radius * np.sqrt(np.abs(dome)), colour)


def rock(s: Scene, spot: Point, size: Point, z: float, angle: float, tones: Tones, sides: int = 7) -> None:
    """A stone cut by random planes. Four sides make a dressed block."""
    at, u, v = s.window(*spot, 1.6 * max(size), angle)
    u, v = u / size[0], v / size[1]
    turns = (np.arange(sides) + s.between(-0.035, 0.035, sides) * sides) * tau / sides
    edge = np.min([s.between(0.85, 1) - u * cos(t) - v * sin(t) for t in turns], axis=0)
    edge = np.minimum(edge, 1.22 - np.hypot(u, v)) + 0.05 * s.rough[at]
    tilt = 0.1 if sides == 4 else 0.6
    facets = [0.62 + tilt * s.between(0.3, 1) * (u * cos(t + 1) + v * sin(t + 1)) for t in turns]
    top = np.min([edge * 2.4, *facets], axis=0)
    colour = rgb(tones[0]) * (s.between(0.88, 1.1) + 0.07 * s.rough[at] + 0.05 * s.grain[at])[..., None]
    colour = mix(colour, rgb(tones[1]), ramp(s.rough[at] + 0.2 * s.grain[at] + top, 0.6, 0.9))
    s.put(at, edge > 0, z + (top + 0.5) * min(size) + 0.018 * s.rough[at], colour)


def boulders(s: Scene, x: float, y: float, radius: float, tones: Tones) -> None:
    rock(s, (x, y), (radius, radius * 0.78), 0, s.between(0, tau), tones)
    for size in s.between(0.12, 0.48, 5) * radius:
        spot = around(x, y, radius * s.between(0.9, 1.7), s.between(0, tau))
        rock(s, spot, (size, size * 0.8), 0, s.between(0, tau), tones)


def beam(s: Scene, a: Point, b: Point, width: float, z: float, tone: str, bulge: float = 0.12) -> None:
    """A plank, rounded by `bulge`; at 1 it is a log with torn ends."""
    dx, dy = b[0] - a[0], b[1] - a[1]
    half = hypot(dx, dy) / 2
    at, u, v = s.window(a[0] + dx / 2, a[1] + dy / 2, half + width, atan2(dy, dx))
    fibres = np.interp(v + 0.012 * s.rough[at], np.linspace(-0.5, 0.5, 55), s.between(-1, 1, 55))
    dome = 1 - (2 * v / width + 0.08 * bulge * s.rough[at]) ** 2
    colour = rgb(tone) * (s.between(0.88, 1.1) + 0.1 * fibres + 0.06 * s.rough[at])[..., None]
    top = z + bulge * (width / 2 * np.sqrt(np.abs(dome)) + 0.01 * fibres)
    torn = 0.15 * width * (fibres + dome) if bulge == 1 else 0
    s.put(at, (dome > 0) & (np.abs(u) < half + torn), top, colour)


def crown(s: Scene, x: float, y: float, radius: float, z: float, tone: str) -> None:
    """A tree or a bush: leaves on clumps on a dome."""
    clump = 0.24 + 0.15 * radius
    blob(s, (x, y), radius * 0.7, z * 0.7, rgb(tone) * 0.65, 1)
    count = int(1.8 * (radius / clump) ** 2) + 1
    for i in range(count):
        out = (i / count) ** 0.5
        centre = around(x, y, out * (radius - clump * 0.6) * s.between(0.85, 1.12), i * 2.4 + x)
        base = z + radius * 0.42 * (1 - out**2) + s.between(0, 0.2)
        sunward = (x - centre[0] + y - centre[1]) / radius
        colour = rgb(tone) * s.between(0.94, 1.1) + rgb("18160a") * (sunward * 0.8 + 0.3 - out * 0.4)
        blob(s, centre, clump * 0.75, base - 0.12, colour * 0.9, 1)
        for far in s.rng.random(int(330 * clump**2)) ** 0.5:
            spot = around(*centre, far * clump, s.between(0, tau))
            lift = 1 - far**2
            leaf = colour * s.between(0.94, 1.06) + rgb("121006") * (lift + 3 * (sum(centre) - sum(spot)))
            blob(s, spot, s.between(0.07, 0.12), base + 0.3 * clump * lift, leaf, 0.6)


def fir(s: Scene, x: float, y: float, radius: float) -> None:
    """Tiers of feathered boughs, each with snow along its spine."""
    for tier in np.linspace(1, 0.2, 6):
        count, start = int(6 + 11 * tier), s.between(0, tau)
        for i in range(count):
            angle, length = (
                start + tau * (i + s.between(-0.3, 0.3)) / count,
                radius * tier * s.between(0.82, 1.1),
            )
            at, u, v = s.window(*around(x, y, length / 2, angle), length * 0.6, angle)
            along, across = u / length + 0.5, np.abs(v)
            needles = np.sin((u - across * 1.2) * 58)
            width = (0.09 + 0.16 * length) * np.sqrt(np.clip(np.minimum(along * 2, 2.2 - 2.2 * along), 0, 1))
            load = 1 - across / (width + 0.01) + 0.55 * s.rough[at] + 0.2 * s.grain[at] - 0.3 * along * tier
            green = rgb("54736a") * (s.between(0.85, 1.15) + 0.12 * needles)[..., None]
            top = radius * (1.3 - 0.55 * tier) - 0.3 * length * along - 0.4 * across
            s.put(
                at, across < width * (1 + 0.22 * needles), top, mix(green, rgb(SNOW), ramp(load, 0.42, 0.62))
            )
