"""Natural stone, above ground and below."""

from math import tau

import numpy as np
from ground import cracks
from scene import Scene, around, mix, ramp, shade
from solids import MASONRY, MIDDLE, ROCK, Tones, mottled, rock


def weather(s: Scene, count: int) -> None:
    """Cracks and lichen on all that is there."""
    split = s.strokes(cracks(s, count, 6, 0.1), 0.009, 0.6) * (s.height > 0)
    s.wash("4d4a45", 0.55 * split)
    s.relief += 0.005 * ramp(s.noise(0.3, 4), 0.25, 0.35) - 0.003 * split
    s.wash("d4d2b8", 0.4 * ramp(s.noise(0.05, 2) + 0.5 * s.rough, 0.95, 1.15))


def chips(s: Scene, count: int, near: float, far: float, largest: float, tones: Tones = ROCK) -> None:
    for _ in range(count):
        size, (x, y) = (
            largest * (0.3 + 0.7 * s.between() ** 2),
            around(MIDDLE, s.between(near, far), s.between(0, tau)),
        )
        rock(s, (x, y * s.size[1] / s.size[0]), (size * 1.25, size), 0, s.between(0, tau), tones, 6)


def boulder(s: Scene, n: int) -> None:
    rock(s, MIDDLE, (0.66, 0.54), 0, s.between(-0.4, 0.4), ROCK if n % 2 else (ROCK[0], "9a9c84"))
    rock(s, around(MIDDLE, 0.14, n * 1.9), (0.44, 0.34), 0.24, s.between(0, tau), ("adaca3", ROCK[1]), 6)
    weather(s, 5)
    chips(s, 5, 0.62, 0.68, 0.15)


def crag(s: Scene, n: int) -> None:
    for i in range(6):
        x, y = around(MIDDLE, 0.72, i * tau / 6 + n + s.between(-0.3, 0.3))
        rock(
            s,
            (x, y * 0.82),
            (s.between(0.48, 0.62), s.between(0.38, 0.48)),
            s.between(0, 0.2),
            s.between(0, tau),
            ROCK,
        )
    rock(s, s.near(MIDDLE, 0.15), (0.85, 0.66), 0.25, s.between(0, tau), ("aaa9a1", "969c78"), 6)
    rock(s, s.near(MIDDLE, 0.3), (0.45, 0.36), 0.72, s.between(0, tau), ("b0afa8", "a4a690"), 5)
    weather(s, 16)
    chips(s, 10, 1.05, 1.2, 0.15)


def stones(s: Scene, n: int) -> None:
    rock(s, s.near(MIDDLE, 0.2), (0.17, 0.13), 0, s.between(0, tau), ROCK)
    for i in range(5 + n):
        size = s.between(0.04, 0.1)
        rock(
            s,
            around(MIDDLE, s.between(0.3, 0.54), i * 2.4 + n),
            (size * 1.3, size),
            0,
            s.between(0, tau),
            ROCK,
        )


def standing_stone(s: Scene, n: int) -> None:
    rock(s, MIDDLE, (0.39, 0.72), 0, 0, ("8f9194", ROCK[1]), 8)
    rock(s, MIDDLE, (0.31, 0.62), 0.4, 0, ("a4a7ab", "a0a694"), 4)
    weather(s, 4)
    spiral = [around(MIDDLE, 0.011 * t, t + n) for t in np.arange(0, 14, 0.3).tolist()]
    marks = [[(-0.11, y), (0.11 * (n - 1), y + 0.08), (0.11, y)] for y in (-0.36, 0.27)]
    carved = s.strokes([spiral, *marks], 0.022)
    s.wash("4c5560", 0.7 * carved)
    s.pen += carved > 0


def stalagmite(s: Scene, n: int) -> None:
    s.stain("3a342e", 0.5 * ramp(np.hypot(s.x, s.y) + 0.15 * s.rough, 0.6, 0.35))
    chips(s, 7, 0.35, 0.52, 0.08, ("7d7468", "756d60"))
    others = [(around(MIDDLE, 0.36, i * 2.2 + 2 * n), s.between(0.16, 0.24)) for i in range(1 + n % 3)]
    for spot, radius in [(MIDDLE, 0.42), *others]:
        at, u, v = s.window(spot, radius * 1.5)
        # The tip leans, so that more of one side shows, as of a spike.
        u, v = u + 0.15 * radius, v + 0.4 * radius
        turns = (np.arange(6) + s.between(-0.25, 0.25, 6)) * tau / 6
        faces = [
            (u * np.cos(t) + v * np.sin(t)) / radius / (0.9 + 0.15 * np.cos(t) + 0.4 * np.sin(t))
            for t in turns
        ]
        far, face = np.max(faces, axis=0) + 0.05 * s.rough[at] + 0.008 * s.grain[at], np.argmax(faces, axis=0)
        top = 0.03 + radius * 1.05 * (1 - far)
        s.put(at, far < 1, top, mottled(s, at, mix("93846e", "d9c9aa", ramp(far, 1, -0.1)), 1.8))
        ridge = (face != np.roll(face, 1, 0)) | (face != np.roll(face, 1, 1))
        s.pen[at] += ridge & (far < 0.7) & (top >= s.height[at] - 0.001)


def crystals(s: Scene, n: int) -> None:
    dark, pale = (("7048b8", "e0c4ff"), ("2f86b8", "c4f4ff"), ("2f9468", "ccffd8"))[n]
    chips(s, 14, 0.1, 0.34, 0.15, ("77726f", "6a6670"))
    for i in range(14):
        angle, long = i * 2.4 + n, 0.56 - 0.027 * i
        wide = s.between(0.065, 0.1)
        at, u, v = s.window(around(MIDDLE, long / 2, angle), (long / 2, wide), angle)
        faces = [
            np.full_like(u, wide * 0.55),
            wide - v,
            wide + v,
            (long / 2 - u) * 0.75 - v * 0.9,
            (long / 2 - u) * 0.75 + v * 0.9,
        ]
        edge, face = np.min(faces, axis=0), np.argmin(faces, axis=0)
        glint = np.array((0.4, 0.05, 0.2, 0.55, 0.8))[face] + 0.25 * u / long + 0.08 * s.rough[at]
        ridge = (face != np.roll(face, 1, 0)) | (face != np.roll(face, 1, 1))
        inside, top = (edge > 0) & (u > -long / 2 + np.abs(v)), 0.2 + 0.025 * i + edge + 0.2 * u
        s.put(at, inside, top, mix(dark, pale, np.clip(glint + 0.4 * ridge, 0, 1)), 0.3, 0.55)
        s.pen[at] += inside & ridge & (face > 2) & (top >= s.height[at] - 0.001)


def rubble(s: Scene, n: int) -> None:
    s.stain(
        shade("857e70", 1 + 0.1 * s.grain),
        0.6 * ramp(np.hypot(s.x, s.y) + 0.2 * s.rough + 0.1 * s.grain, 0.72, 0.3),
    )
    with s.one_part(False):
        chips(s, 90, 0.05, 0.78, 0.05, MASONRY)
    chips(s, 18, 0.15, 0.7, 0.11, MASONRY)
    for i in range(5 + n % 2):
        size = s.between(0.11, 0.17)
        rock(
            s,
            around(MIDDLE, 0.2 * i**0.5, i * 2.4 + n),
            (size * 1.5, size),
            0.1 - 0.02 * i,
            s.between(0, tau),
            MASONRY,
            4,
        )
