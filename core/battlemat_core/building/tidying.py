"""Telling a box, an ellipse or a straight line from a pen's rough stroke."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import shapely
from numpy.typing import NDArray

from battlemat_core.building.curves import points_of
from battlemat_core.geometry import Point, heading, to_millimetres, turned
from battlemat_core.model.drawing import Shape

SAMPLES = 96
UPRIGHT = 7  # degrees; a smaller tilt was not meant
ALIKE = 1.15  # sides that differ by less were meant to be equal
# As shares of a shape's size: how far a stroke may stray from it on the whole, and at the worst.
USUAL, WORST = 0.03, 0.15
Points = NDArray[np.float64]


class Tidy(NamedTuple):
    """As an `Ink` has them."""

    shape: Shape
    points: tuple[Point, Point]
    turn: float = 0


class _Fit(NamedTuple):
    shape: Shape
    low: Points  # the corners of its box, with the map turned so that this is upright
    high: Points
    turn: float

    def outline(self) -> shapely.LinearRing:
        if self.shape == "rectangle":
            return shapely.box(*self.low, *self.high).exterior
        turns = np.linspace(0, math.tau, SAMPLES, endpoint=False)
        unit = np.column_stack([np.cos(turns), np.sin(turns)])
        return shapely.LinearRing((self.low + self.high + unit * (self.high - self.low)) / 2)

    def tidy(self) -> Tidy:
        middle, size = (self.low + self.high) / 2, self.high - self.low
        turn = (self.turn + 45) % 90 - 45
        if round((self.turn - turn) / 90) % 2:
            size = size[::-1]
        if self.shape == "ellipse" and size.max() < ALIKE * size.min():
            size, turn = np.full(2, size.mean()), 0
        turn = round(turn, 1) if abs(turn) > UPRIGHT else 0
        centre = np.array(turned(tuple(middle), self.turn))
        first = centre - turned(tuple(size / 2), turn)
        (x0, y0), (x1, y1) = first.tolist(), (first + size).tolist()
        return Tidy(self.shape, (to_millimetres((x0, y0)), to_millimetres((x1, y1))), turn)


def _evenly(line: shapely.LineString) -> Points:
    shares = np.linspace(0, 1, SAMPLES)
    return shapely.get_coordinates(shapely.line_interpolate_point(line, shares, normalized=True))


def _upright(points: Points, turn: float) -> Points:
    cos, sin = math.cos(math.radians(turn)), math.sin(math.radians(turn))
    return np.asarray(points @ np.array([[cos, -sin], [sin, cos]]))


def _box(points: Points) -> _Fit:
    turn = heading(*points_of(shapely.oriented_envelope(shapely.MultiPoint(points)))[:2])
    upright = _upright(points, turn)
    sides = np.concatenate([upright.min(axis=0), upright.max(axis=0)])
    across = np.tile(upright, 2)
    nearest = np.abs(across - sides).argmin(axis=1)
    for side in np.unique(nearest):
        sides[side] = np.median(across[nearest == side, side])
    return _Fit("rectangle", sides[:2], sides[2:], turn)


def _ellipse(points: Points) -> _Fit:
    rim = _evenly(shapely.LineString(points_of(shapely.MultiPoint(points).convex_hull)))
    x, y = np.linalg.eigh(np.cov(rim.T))[1][:, 1]
    turn = heading((0, 0), (x, y))
    upright = _upright(points, turn)
    middle, half = (upright.max(axis=0) + upright.min(axis=0)) / 2, np.ptp(upright, axis=0) / 2
    half *= np.median(np.hypot(*((upright - middle) / half).T))
    return _Fit("ellipse", middle - half, middle + half, turn)


def _misfit(fit: _Fit, points: Points) -> float:
    """Infinite if the stroke leaves the outline, misses a part of it, or does not go round it once."""
    outline, stroke = fit.outline(), _upright(points, fit.turn)
    size, line = math.sqrt(abs(np.prod(fit.high - fit.low))), shapely.LineString(stroke)
    if not size or line.length > 1.3 * outline.length:
        return math.inf
    if shapely.hausdorff_distance(line, outline, densify=0.1) > WORST * size:
        return math.inf
    return float(shapely.distance(shapely.points(stroke), outline).mean() / size)


def tidied(stroke: Sequence[Point]) -> Tidy | None:
    if len(set(stroke)) < 2:
        return None
    points = _evenly(shapely.LineString(stroke))
    line, chord = shapely.LineString(points), shapely.LineString((stroke[0], stroke[-1]))
    coarse = shapely.LineString(points[::5])
    if coarse.length < 1.1 * chord.length and line.hausdorff_distance(chord) < 0.05 * chord.length:
        return Tidy("line", (to_millimetres(stroke[0]), to_millimetres(stroke[-1])))
    if line.convex_hull.area < line.length**2 / 200:
        return None
    misfit, fit = min(
        ((_misfit(fit, points), fit) for fit in (_box(points), _ellipse(points))), key=lambda each: each[0]
    )
    return fit.tidy() if misfit < USUAL else None
