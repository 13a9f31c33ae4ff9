"""Sparse pen patterns that stand for each ground on paper."""

from math import sin

import numpy as np
from ground import cracks
from scene import Field, Point, Scene, around


def _spread(s: Scene, count: int) -> list[Point]:
    """Points that are neither in rows nor in heaps."""
    step = s.size[0] / count
    return [
        ((i + j % 2 / 2 + s.between(-0.3, 0.3)) * step % 8 - 4, (j + s.between(0.2, 0.8)) * step - 4)
        for i, j in np.ndindex(count, count)
    ]


def _tufts(s: Scene, count: int, blades: int, length: float) -> list[list[Point]]:
    return [
        [(x + 0.06 * lean, y), around((x + 0.06 * lean, y), length * s.between(0.7, 1.1), lean * 0.6 - 1.5)]
        for x, y in _spread(s, count)
        for lean in np.linspace(-1, 1, blades).tolist()
    ]


def _dots(s: Scene, count: int) -> list[list[Point]]:
    return [[spot, around(spot, s.between(0.015, 0.03), s.between(0, 6))] for spot in _spread(s, count)]


def _loops(s: Scene, count: int, radius: float, lobes: float = 0, turn: float = 6.4) -> list[list[Point]]:
    lines = []
    for spot in _spread(s, count):
        size, start = radius * s.between(0.6, 1.2), s.between(0, 6)
        turns = np.linspace(0, turn, 40).tolist()
        lines.append([around(spot, size * (1 + 0.35 * abs(sin(t * lobes + 1))), start + t) for t in turns])
    return lines


def _waves(s: Scene, count: int, crests: int) -> list[list[Point]]:
    steps = np.linspace(0, crests, 12 * crests).tolist()
    return [[(x + 0.2 * t, y + 0.05 * abs(sin(t * np.pi))) for t in steps] for x, y in _spread(s, count)]


def _hatching(s: Scene, count: int, strokes: int, spin: float) -> list[list[Point]]:
    lines = []
    for spot in _spread(s, count):
        angle = s.between(-spin, spin) - 0.8
        for i in range(strokes):
            middle = around(spot, 0.09 * (i - strokes / 2), angle + 1.57)
            lines.append([around(middle, side * s.between(0.13, 0.2), angle) for side in (-1, 1)])
    return lines


def pattern(s: Scene, name: str) -> Field:
    """`s` is the painted tile: a laid floor keeps its own joints."""
    lines = {
        "grass": lambda: _tufts(s, 6, 3, 0.15),
        "undergrowth": lambda: _tufts(s, 10, 5, 0.22) + _loops(s, 10, 0.13, 3, 4.2),
        "earth": lambda: _dots(s, 10) + _loops(s, 4, 0.035),
        "road": lambda: _dots(s, 5) + _loops(s, 2, 0.03),
        "sand": lambda: _dots(s, 22),
        "snow": lambda: _loops(s, 2, 0.3, 0, 1.2),
        "ice": lambda: _hatching(s, 4, 2, 0) + cracks(s, 6, 5, 0.18),
        "cave": lambda: cracks(s, 14, 4, 0.15) + _loops(s, 4, 0.04, 1) + _dots(s, 6),
        "rock": lambda: _hatching(s, 10, 3, 1.5),
        "chasm": lambda: _hatching(s, 16, 5, 0),
        "shallows": lambda: _waves(s, 6, 2),
        "deep": lambda: _waves(s, 10, 3),
    }
    return s.strokes(lines[name](), 0.02) if name in lines else np.minimum(s.pen, 1)
