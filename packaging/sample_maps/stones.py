"""A ring of standing stones on a snowy moor."""

from math import tau

import numpy as np
from light import light
from PIL import Image, ImageDraw
from props import SNOW, around, beam, blob, boulders, fir, mix, rock
from scene import HEIGHT, SCALE, WIDTH, Battlefield, Scene, X, Y, blur, ramp, rgb

GRANITE, DRESSED = ("98999b", SNOW), ("989ba0", "b9c1c6")
FIRE = 6.0, 15.5
FIRS = [
    (0.6, 0.9, 2.0), (0.2, 7.6, 1.6), (1.2, 10.4, 1.3), (11.6, 0.4, 1.6), (14.2, 0.2, 1.1), (27.2, 0.6, 1.6),
    (30.6, 1.5, 2.1), (31.3, 5.1, 1.5), (31.2, 14.8, 1.6), (30, 18.4, 2.1), (26.5, 19.2, 1.5),
    (13.6, 19.7, 1.4), (0, 13.4, 1.3), (23.8, 19.9, 1.0),
]  # fmt: skip
BOULDERS = [
    (10.6, 7.2, 0.6), (2, 4.8, 0.55), (28.8, 9.6, 0.95), (20.6, 18.2, 0.75), (23.2, 1.2, 0.7),
    (9.9, 19.3, 0.55), (27.3, 15.4, 0.45), (4.6, 10, 0.5),
]  # fmt: skip


def moor(s: Scene, clear: Battlefield) -> None:
    """Drifts, and the plants that show where the wind has thinned them."""
    s.wash("aebdd0", 0.7 * ramp(s.noise(4, 4, 1.5), -0.4, 1))
    hill = ramp(np.hypot(X - 19, Y - 9.5) + 0.6 * s.noise(3, 2), 10, 5.5)
    s.relief += 0.7 * hill + 0.2 * s.noise(2.2, 3, 1.8) + 0.0012 * s.grain
    s.relief -= 0.05 * np.abs(s.noise(0.7, 3, 3.5))
    thin = s.noise(2.4, 5, 1.4) + 0.2 * s.rough - 0.12 - 0.3 * hill - 1.5 * (1 - clear)
    bare = ramp(thin + 0.18 * s.grain, 0.25, 0.65)
    s.wash("9b9277", 0.85 * bare)
    s.relief -= 0.04 * ramp(thin, 0.2, 0.6)
    for tone in ("877655", "bfab7c"):
        blades = s.tufts(ramp(thin, 0, 0.8), 16000, 0.24)
        s.wash(tone, 0.85 * blades)
        s.height += 0.015 * blur(blades, 0.03)
    for x, y in s.scatter(ramp(thin, 0.3, 0.7) * ramp(s.noise(1.5), 0, 0.5), 3600):
        for far in s.between(0, 0.3, 45):
            colour = rgb("93768a" if s.between() < 0.7 else "73765f") * s.between(0.85, 1.2)
            blob(s, around(x, y, far, s.between(0, tau)), 0.04, 0.1 - far * 0.3, colour)


def tarn(s: Scene, shore: Battlefield) -> None:
    ice = ramp(shore, 0.03, -0.04)
    s.wash("a6bcc9", ice)
    s.wash("7094ad", 0.9 * ice * ramp(shore + 0.25 * s.rough, 0, -1.7))
    s.relief += ice * (blur(s.relief, 6) - s.relief) * 0.95 - 0.14 * ramp(shore, 0.35, -0.05)
    image = Image.new("L", (WIDTH, HEIGHT))
    draw = ImageDraw.Draw(image)
    cracks = [((6.6, 4.2), angle, 4) for angle in (0.3, 1.4, 2.6, 3.3, 4.3, 5.5)]
    while cracks:
        start, angle, width = cracks.pop()
        for _ in range(width * 3):
            end = around(*start, s.between(0.12, 0.45), angle + s.between(-0.5, 0.5))
            draw.line([value * SCALE for value in (*start, *end)], 60 * width, width - 1)
            start = end
            if width > 2 and s.between() < 0.2:
                cracks.append((end, angle + s.rng.choice((-1, 1)), width - 1))
    lines = np.asarray(image, dtype=np.float32) / 255
    s.wash("476f8c", 0.5 * ice * np.roll(lines, (3, 3), (0, 1)))
    s.wash("e4eff4", 0.9 * ice * lines)
    s.wash(SNOW, 0.55 * ice * ramp(s.noise(0.5, 4, 4) + 0.4 * shore, -0.4, 0.8))


def path_y(x: Battlefield) -> Battlefield:
    return np.asarray(19.9 - 0.3 * x - 3.9 * ramp(x, 7, 19) + 0.2 * np.sin(x * 0.8))


def path(s: Scene, trodden: Battlefield) -> None:
    s.wash("9fa3ab", 0.6 * trodden)
    s.wash("8b8275", 0.55 * trodden * ramp(s.rough + 0.4 * s.grain, -0.2, 1))
    s.relief += trodden * (0.018 * s.rough - 0.07)
    steps = np.arange(0, 17.4, 0.12)
    for x, y in zip(steps, path_y(steps), strict=True):
        at, u, v = s.window(x, y + s.between(-0.45, 0.45), 0.2, s.between(-0.9, -0.2))
        boot = ramp(np.hypot(u, v * 2.1), 0.17, 0.1)
        s.relief[at] -= 0.018 * boot
        s.colour[at] *= 1 - 0.09 * boot[..., None]


def camp(s: Scene) -> None:
    s.wash("6f6155", 0.9 * ramp(np.hypot(X - FIRE[0], Y - FIRE[1]) + 0.25 * s.rough, 1.25, 0.5))
    for angle in np.arange(11) * tau / 11:
        rock(s, around(*FIRE, 0.6, angle), (0.14, 0.18), 0, angle, ("77726c", "5c5650"))
        beam(s, FIRE, around(*FIRE, 0.42, angle + s.between(0, 0.4)), 0.09, 0.03, "47332a", 1)
    beam(s, (7.1, 14), (8, 15.3), 0.36, 0.08, "80674b", 1)
    for i in range(4):
        beam(s, (3.7 + 0.04 * i, 16.2 + 0.15 * i), (4.5, 16.4 + 0.17 * i), 0.15, 0.08, "8d7050", 1)
    x, y, turn = 4.6, 13.1, 1.25
    at, u, v = s.window(x, y, 2, turn)
    sag = np.cos(u * 1.3)
    edge = np.minimum(1.2 - np.abs(u), 0.98 - 0.08 * sag - np.abs(v))
    folds = 0.02 * np.sin(u * 11 + 0.8 * s.rough[at]) * np.abs(v)
    canvas = rgb("b9a07c") * (1 + 0.04 * s.rough[at] - 0.16 * (np.abs(u % 0.8 - 0.4) < 0.015))[..., None]
    canvas = mix(canvas, rgb(SNOW), ramp(np.abs(v) + 0.25 * s.rough[at], 0.78, 0.9))
    s.put(at, edge > 0, 1.05 - np.abs(v) - 0.05 * sag + folds, canvas)
    beam(s, around(x, y, -1.35, turn), around(x, y, 1.35, turn), 0.07, 1.05, "73583c", 1)
    for corner in (0.68, -0.68, 2.46, -2.46):
        peg = around(x, y, 2.05, turn + corner)
        beam(s, around(x, y, 1.45, turn + corner), peg, 0.025, 0.06, "7a6850")
        blob(s, peg, 0.05, 0.1, rgb("5e4a36"), 1)


def flames(s: Scene) -> None:
    """Painted after the sunlight, since no shadow falls on a fire."""
    at, u, v = s.window(*FIRE, 4)
    far = np.hypot(u, v)
    s.colour[at] *= 1 + np.array((0.36, 0.05, -0.3)) * (ramp(far, 4, 0) ** 2)[..., None]
    tongues = far * (1 + 0.2 * np.sin(7 * np.arctan2(v, u) + 9 * far)) + 0.06 * s.grain[at]
    for tone, reach in (("e2622a", 0.44), ("fba63c", 0.31), ("ffeaa6", 0.18)):
        s.colour[at] = mix(s.colour[at], rgb(tone), ramp(tongues, reach, reach - 0.14))


def paint() -> Scene:
    s = Scene(11, "c9d1d9")
    shore = np.hypot((X - 6) / 1.4, Y - 4.5) - 2.3 + 0.25 * s.noise(2.2, 4) + 0.4 * np.sin(X * 0.9 + Y * 0.7)
    away = np.minimum(np.abs(Y - path_y(X)) + 0.5 * np.maximum(X - 16, 0), np.hypot(X - 5.8, Y - 15.6) - 1.5)
    away = np.minimum(away, np.hypot(X - 19, Y - 9.5) - 1.5 + 0.4 * s.noise(1.2))
    away += 0.15 * s.rough
    moor(s, ramp(np.minimum(shore, away - 0.4), -0.1, 0.7))
    tarn(s, shore)
    path(s, ramp(away, 0.75, 0.35))
    # Slabs, since a round stone seen from above could be taken for a token.
    for angle in np.arange(9) * tau / 9 + 0.02:
        spot, size = around(19, 9.5, 5, angle), (s.between(0.36, 0.44), s.between(0.72, 0.88))
        boulders(s, *spot, 0.4, GRANITE)
        rock(s, spot, size, s.between(1.5, 2.1), angle, DRESSED, 4)
    rock(s, (19, 9.5), (1.5, 1.05), -0.98, -0.25, GRANITE, 4)
    rock(s, (19, 9.5), (1.15, 0.68), -0.2, -0.25, DRESSED, 4)
    for x, y, radius in BOULDERS:
        boulders(s, x, y, radius, GRANITE)
    camp(s)
    for x, y, radius in FIRS:
        fir(s, x, y, radius)
    light(s, 1.45, "97a6c4")
    flames(s)
    return s
