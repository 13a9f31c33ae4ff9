"""Finding the hexes that are printed on a picture.

A picture of hexes is like itself when moved from one hex to another, and not when moved half-way. That gives
a few likely sizes. Each is fitted to the thin lines, and is believed if all sides of its hexes lie on them.
The work is done for pointed hexes; flat ones are those of the picture with x and y swapped.
"""

import math
from collections.abc import Iterator
from itertools import product
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from battlemat_core.boards.hexes import ROW
from battlemat_core.importers.grid import SMALLEST_CELL, Floats, PrintedGrid, Strips, grey_of, ridges_of

SIDE = 1200  # pixels; a larger picture is reduced
SMALLEST = 13  # from hex to hex, in the reduced picture
FEWEST = 3.5  # hexes along the shorter side
STRETCHES = np.linspace(0.96, 1.04, 21)
LIKELY = 3.0  # standard deviations of likeness
SURE = 5.0  # standard errors, for each half of each side
LEAST_SHARE = 0.08  # of the picture's hexes; less is a tiled floor
MOST_HEXES = 2500  # that are looked at
FOLD = 48  # bins from hex to hex

# With neighbours 1 apart: four corners of a hex, and so three sides. Its neighbours draw the others.
CORNERS = np.array([(math.sin(turn), -math.cos(turn)) for turn in np.radians((0, 60, 120, 180))]) / (2 * ROW)
ALONG = np.array((0.14, 0.22, 0.3, 0.38, 0.62, 0.7, 0.78, 0.86))[:, None]
SIDES = CORNERS[:-1, None] + np.diff(CORNERS, axis=0)[:, None] * ALONG
SPOKES = CORNERS[:-1, None] * ALONG  # lines here too would make triangles


class Fit(NamedTuple):
    strength: float
    cell: Floats
    centre: Floats


def find_hexes(image: Image.Image) -> PrintedGrid | None:
    """None where the pixels leave doubt."""
    shrink = math.ceil(max(image.size) / SIDE)
    if min(image.size) < max(SMALLEST_CELL, SMALLEST * shrink) * FEWEST + shrink:
        return None
    grey = np.asarray(grey_of(image).reduce(shrink), np.float32)
    lines = ridges_of(grey, 2) + ridges_of(grey.T, 2).T + (ridges_of(grey, 4) + ridges_of(grey.T, 4).T) / 2
    lines -= lines.mean()
    likeness = _likeness(lines)
    fits = [(fit, False) for fit in _fits(lines, likeness)]
    fits += [(fit, True) for fit in _fits(lines.T, likeness.T)]
    if not fits:
        return None
    best, is_flat = max(fits, key=lambda each: each[0].strength)
    centre = (best.centre + 0.5) % (best.cell * (1, 2 * ROW))
    (across, down), (x, y) = ((each[::-1] if is_flat else each) * shrink for each in (best.cell, centre))
    return PrintedGrid((float(across), float(down)), (float(x), float(y)), "hex-flat" if is_flat else "hex")


def _likeness(lines: Strips) -> Strips:
    """Of the picture to itself, for each move of up to half its size."""
    height, width = lines.shape
    shape = [math.ceil(side * 1.5 / 128) * 128 for side in lines.shape]
    power = np.abs(np.fft.rfft2(lines, shape)) ** 2
    whole = np.fft.irfft2(power, shape)
    # A move down and right, with its mirror image.
    part = whole[: height // 2, : width // 2] + whole[: height // 2, -np.arange(width // 2)]
    return np.asarray(part / (1.48 * np.median(np.abs(part[::3, ::3])) + 1e-3), np.float32)


def _at(values: Strips, x: Floats, y: Floats) -> Floats:
    """Between pixels, and 0 beyond them."""
    height, width = values.shape
    is_inside = (x >= 0) & (x < width - 1) & (y >= 0) & (y < height - 1)
    column, row = (np.where(is_inside, each, 0).astype(np.intp) for each in (x, y))
    right, low = x - column, y - row
    upper = values[row, column] * (1 - right) + values[row, column + 1] * right
    lower = values[row + 1, column] * (1 - right) + values[row + 1, column + 1] * right
    return np.asarray((upper * (1 - low) + lower * low) * is_inside)


def _scores(likeness: Strips, across: Floats, down: Floats, rows: int) -> Floats:
    """Moves onto a hex count for it, and those between count against, which cancels squares."""
    i, j = (each.ravel() for each in np.meshgrid(np.arange(1, 2 * rows + 1), np.arange(1, rows + 1)))
    values = _at(likeness, across[..., None] * i / 2, down[..., None] * j * ROW)
    values = np.sign(values) * np.sqrt(np.abs(values))  # or one strong echo would do
    return np.asarray(values @ (1 - (i + j) % 2 * 2) / math.sqrt(len(i)))


def _fits(lines: Strips, likeness: Strips) -> Iterator[Fit]:
    sizes = np.arange(SMALLEST, min(lines.shape) / FEWEST, 0.33)
    across, down = np.broadcast_arrays(sizes[:, None], sizes[:, None] * STRETCHES)
    scores = _scores(likeness, across, down, 3)
    for _ in range(4):
        best = np.unravel_index(scores.argmax(), scores.shape)
        if scores[best] < LIKELY:
            return
        cell = np.array((across[best], down[best]))
        scores[np.abs(sizes / cell[0] - 1) < 0.05] = 0
        for rows in (3, 6, 12, 24):
            if rows == 3 or rows * cell[0] < 2 * max(likeness.shape):
                near = np.meshgrid(*(size + np.linspace(-2, 2, 13) / rows for size in cell))
                finer = _scores(likeness, near[0], near[1], rows).argmax()
                cell = np.array([each.flat[finer] for each in near])
        if fit := _fitted(lines, cell):
            yield fit


def _first_centre(lines: Strips, cell: Floats) -> tuple[Floats, int]:
    """With all hexes laid on one another. The sign is -1 if their lines are light."""
    period, bins = cell * (1, 2 * ROW), np.array((1, 2)) * max(FOLD, round(cell[0]))
    x, y = (
        np.rint(np.arange(length) / size * count).astype(np.intp) % count
        for length, size, count in zip(lines.shape[::-1], period, bins, strict=True)
    )
    index = (y[:, None] * bins[0] + x).ravel()
    folded = np.bincount(index, lines.ravel(), bins.prod()) / np.maximum(
        1, np.bincount(index, None, bins.prod())
    )
    points = np.concatenate((SIDES, SIDES + np.array((0.5, ROW)))).reshape(-1, 2)
    total = np.zeros(bins[::-1])
    for column, row in np.rint(points / (1, 2 * ROW) * bins).astype(np.intp):
        total += np.roll(folded.reshape(total.shape), (-row, -column), (0, 1))
    best = np.unravel_index(np.abs(total).argmax(), total.shape)
    return np.array(best[::-1]) / bins * period, 1 if total[best] > 0 else -1


def _fitted(lines: Strips, cell: Floats) -> Fit | None:
    centre, sign = _first_centre(lines, cell)
    size, period = np.array(lines.shape[::-1]), cell * (1, 2 * ROW)
    centre += np.rint((size / 2 - centre) / period) * period
    columns, rows = (range(-count, count + 1) for count in (size / cell).astype(int))
    hexes = np.array([(q + r % 2 / 2, r * ROW) for q, r in product(columns, rows)])
    hexes = hexes[(np.abs(centre + hexes * cell - size / 2) < size / 2 - cell / 4).all(axis=1)]
    hexes = hexes[:: len(hexes) // MOST_HEXES + 1]

    def on(shape: Floats, cell: Floats, centre: Floats) -> Floats:
        points = centre + (hexes[:, None, None] + shape) * cell
        return sign * _at(lines, points[..., 0], points[..., 1])

    def are_lit(least: float) -> bool:
        halves = on(SIDES, cell, centre).reshape(len(hexes), 6, -1).mean(axis=2)
        means, errors = halves.mean(axis=0), halves.std(axis=0) / math.sqrt(len(hexes))
        return bool((means > least * errors).all() and means.min() > 0.3 * means.max())

    if not are_lit(SURE / 2):
        return None
    strength = on(SIDES, cell, centre).mean()
    for step in (1, 0.5, 0.5, 0.25, 0.25, 0.12):
        for move in np.concatenate((np.eye(4), -np.eye(4))) * step:
            tried = cell * (1 + 2 * move[:2] / size), centre + move[2:]
            if (better := on(SIDES, *tried).mean()) > strength:
                strength, (cell, centre) = better, tried
    inside = on(SIDES * 0.6, cell, centre).mean(axis=(1, 2))
    lit: NDArray[np.bool_] = on(SIDES, cell, centre).mean(axis=(1, 2)) > np.quantile(inside, 0.9) + 0.02
    if not are_lit(SURE) or lit.mean() < 0.1 + LEAST_SHARE or on(SPOKES, cell, centre).mean() > strength / 2:
        return None
    return Fit(float(strength), cell, centre)
