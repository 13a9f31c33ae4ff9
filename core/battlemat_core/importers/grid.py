"""Finding the square grid that is printed on a picture.

Each axis is boiled down to a profile: how much of each column looks like a thin line. Spacings at which
a profile repeats are fitted as combs, and a grid is two combs of nearly one spacing that leave no doubt.
"""

import math
from collections.abc import Iterator
from itertools import product
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from battlemat_core.boards import BoardKind
from battlemat_core.geometry import Point

Floats = NDArray[np.float64]
Strips = NDArray[np.float32]

SMALLEST_CELL, LARGEST_CELL = 16, 440
MOST_STRETCH = 1.08  # a scan's cells are not quite square, and a hex grid's spacings differ by more
REACHES = (2, 4, 8)  # how far to each side of a line the ground is looked for, in pixels
STRIPS = 384
BANDS = 24
MOST_SKEW = math.tan(math.radians(3))
FAINT = 6  # grey levels; more contrast adds little, so that a long faint line beats a short bold one
FEWEST_LINES = 4
LEAST_SHARE = 0.2  # of the picture's side; less is a flight of stairs or the courses of a wall
# In standard deviations of a profile's noise.
LIT = 2.5
SURE = 16.0  # of evidence summed along a run of lines


class PrintedGrid(NamedTuple):
    cell: Point  # in pixels; of hexes, from one to the next, as each axis is scaled
    offset: Point  # where a line lies, or the middle of a hex; pixel i spans i to i + 1
    board: BoardKind = "square"


class Comb(NamedTuple):
    """Evenly spaced lines along one axis. The shares are of these lines' mean strength."""

    spacing: float
    offset: float
    evidence: float
    strength: float
    rival: float  # the share of the strongest line that recurs between these
    fifths: float  # the share of the weakest line at a fifth of a cell
    evenness: float  # well under 1 if every second, third or fourth line stands out


class Candidate(NamedTuple):
    x: Comb
    y: Comb
    # Bold and faint lines by turns are a grid over tiles, or one with some lines stressed: that is not plain.
    plain: bool


def find_grid(image: Image.Image, cells_hint: Point | None = None) -> PrintedGrid | None:
    """None where the pixels leave doubt. The hint only chooses between grids that they do show."""
    if min(image.size) < SMALLEST_CELL * (FEWEST_LINES - 1):
        return None
    found = list(_grids(grey_of(image)))
    hinted = [grid for grid in found if cells_hint and _fits(grid, image.size, cells_hint)]
    found = hinted or [grid for grid in found if grid.plain]
    if not found:
        return None
    best = max(found, key=_weight)
    if any(_weight(other) > 0.7 * _weight(best) and not _alike(other.x, best.x, 1.02) for other in found):
        return None
    return PrintedGrid((best.x.spacing, best.y.spacing), (best.x.offset, best.y.offset))


def _fits(grid: Candidate, pixels: tuple[int, int], cells: Point) -> bool:
    """Loosely, as a name does not count the picture's border."""
    sides = zip((grid.x, grid.y), cells, pixels, strict=True)
    return all(math.isclose(comb.spacing * count, side, rel_tol=0.12) for comb, count, side in sides)


def _weight(grid: Candidate) -> float:
    return math.sqrt(grid.x.strength * grid.y.strength)


def _alike(one: Comb, other: Comb, ratio: float) -> bool:
    return 1 / ratio < one.spacing / other.spacing < ratio


def grey_of(image: Image.Image) -> Image.Image:
    grey, alpha = image.convert("L"), image.getchannel("A")
    if alpha.getextrema() == (255, 255):
        return grey
    return Image.composite(grey, Image.new("L", image.size, 128), alpha)


def _grids(grey: Image.Image) -> Iterator[Candidate]:
    # Averaging along a line keeps it and washes out the art, and nothing is lost across it.
    columns = np.asarray(grey.reduce((1, _strip(grey.height))), np.float32)
    rows = np.ascontiguousarray(np.asarray(grey.reduce((_strip(grey.width), 1)), np.float32).T)
    columns, rows = _straightened(columns, rows)
    for reach in REACHES:
        ridges = ridges_of(columns, reach), ridges_of(rows, reach)
        for sign in (1, -1):
            across, down = (_combs(sign * ridge.mean(axis=0, dtype=np.float64), reach) for ridge in ridges)
            for x, y in product(across, down):
                if not _is_possible(x, y):
                    continue
                if _is_staggered(ridges[0], x, y, grey.height) or _is_staggered(ridges[1], y, x, grey.width):
                    continue
                divided = _is_divided(ridges[0], x, sign) and _is_divided(ridges[1], y, sign)
                even = max(x.evenness, y.evenness) > 0.75 and min(x.evenness, y.evenness) > 0.5
                yield Candidate(x, y, even and not divided and max(x.rival, y.rival) < 0.75)


def _straightened(columns: Strips, rows: Strips) -> tuple[Strips, Strips]:
    """A scan's lines lean a little, and smear. Both axes must lean alike, or it is only the art that does."""
    width, height = columns.shape[1], rows.shape[1]
    across, down = _lean(columns, height), _lean(rows, width)
    if across * down >= 0 or abs(across / height + down / width) > 4 / min(width, height):
        return columns, rows
    return _sheared(columns, across), _sheared(rows, down)


def _lean(strips: Strips, length: int) -> int:
    """By how many pixels the lines drift from end to end."""
    parts = np.array_split(ridges_of(strips, REACHES[1]), min(BANDS, len(strips)))
    bands = np.array([part.mean(axis=0) for part in parts])
    most = int(length * MOST_SKEW)
    sharpness = {drift: _sheared(bands, drift).sum(axis=0).var() for drift in range(-most, most + 1, 2)}
    best = max(sharpness, key=sharpness.__getitem__)
    return best if sharpness[best] > 1.2 * bands.sum(axis=0).var() else 0


def _sheared(strips: Strips, drift: int) -> Strips:
    margin, width = abs(drift), strips.shape[1]
    padded = np.pad(strips, ((0, 0), (margin, margin)), mode="edge")
    starts = (margin + round(drift * ((row + 0.5) / len(strips) - 0.5)) for row in range(len(strips)))
    return np.array([strip[start : start + width] for strip, start in zip(padded, starts, strict=True)])


def _is_possible(x: Comb, y: Comb) -> bool:
    multiple = max(x.rival, y.rival) > 0.85 or min(x.fifths, y.fifths) > 0.15  # a fifth line is often bolder
    fraction = min(x.evenness, y.evenness) < 0.25
    return _alike(x, y, MOST_STRETCH) and not multiple and not fraction


def ridges_of(strips: Strips, reach: int) -> Strips:
    """Towards 1 where darker than both sides, towards -1 where lighter, and 0 on a mere edge."""
    padded = np.pad(strips, ((0, 0), (reach, reach)), mode="edge")
    left, right = padded[:, : -2 * reach], padded[:, 2 * reach :]
    depth = np.clip(strips, np.minimum(left, right), np.maximum(left, right)) - strips
    depth /= np.abs(depth) + FAINT
    return depth


def _combs(profile: Floats, reach: int) -> list[Comb]:
    profile = np.convolve(profile, (0.25, 0.5, 0.25), "same")
    # Blank margins would make the noise seem smaller than it is.
    varied = profile[profile != 0]
    blank = len(varied) < len(profile) / 4
    noise = 0.0 if blank else 1.48 * float(np.median(np.abs(varied)))
    profile = np.maximum(profile, 0) / min(max(noise, 0.004), 0.08)
    fitted = (_fit(profile, spacing, reach) for spacing in _spacings(profile, reach))
    return [comb for comb in fitted if comb and comb.evidence >= SURE]


def _spacings(profile: Floats, reach: int) -> list[float]:
    """The few spacings at all of whose multiples the profile is most like itself."""
    size = len(profile)
    least, most = max(SMALLEST_CELL, 5 * reach), min(LARGEST_CELL, size / (FEWEST_LINES - 1))
    if least >= most:
        return []
    tamed = np.log1p(profile**2 / LIT**2)  # or a few long walls would outvote the grid
    likeness = np.fft.irfft(np.abs(np.fft.rfft(tamed - tamed.mean(), 2 * size)) ** 2)[:size]
    # From one to the next, the farthest line moves by a pixel or two.
    spacings = np.geomspace(least, most, math.ceil(math.log(most / least) * size / 1.5) + 1)
    scores = np.zeros_like(spacings)
    for multiple in range(1, size // least):
        lags = spacings[: np.searchsorted(spacings, (size - 1) / multiple)] * multiple
        scores[: len(lags)] += likeness[(lags + 0.5).astype(np.intp)]
    scores *= np.sqrt(spacings)  # which puts a spacing ahead of both its half and its double
    best: list[float] = []
    floor = max(scores.max() / 4, 0)
    while len(best) < 6 and scores.max() > floor:
        best.append(float(spacings[scores.argmax()]))
        scores[np.abs(spacings / best[-1] - 1) < 0.015] = 0
    return best


def _sample(profile: Floats, places: Floats) -> Floats:
    return np.asarray(np.interp(places, np.arange(len(profile)) + 0.5, profile, left=0, right=0))


def _fit(profile: Floats, spacing: float, reach: int) -> Comb | None:
    numbers = np.arange(-1, len(profile) / spacing + 1)
    phases = np.arange(0, spacing, 0.5)
    folded = np.sqrt(_sample(profile, numbers[:, None] * spacing + phases)).sum(axis=0)
    offset = float(phases[folded.argmax()])
    window = np.arange(-reach - 0.5, reach + 0.75, 0.25)
    for slack in (2.0, 1.0, 0.5, 0.5):
        places = offset + numbers * spacing
        around = _sample(profile, places[:, None] + window)
        heights = around.max(axis=1)
        lit = heights > LIT
        if lit.sum() < FEWEST_LINES:
            return None
        tops = np.maximum(around[lit] - 0.4 * heights[lit, None], 0)
        misses = tops @ window / tops.sum(axis=1)
        # A wall beside a line drags its centre, so the lines that miss most count least.
        trust = np.minimum(heights[lit], np.median(heights[lit])) / (1 + (misses / slack) ** 2)
        slope, shift = np.polyfit(numbers[lit], misses, 1, w=trust)
        spacing, offset = spacing + float(slope), offset + float(shift)

    places = offset + numbers * spacing
    places = places[(places > reach) & (places < len(profile) - reach)]
    run, evidence = _best_run(np.minimum(_sample(profile, places), 3 * LIT) - LIT)
    lines = places[run]
    heights = _sample(profile, lines)
    if (heights > LIT).sum() < FEWEST_LINES or len(lines) < LEAST_SHARE * len(places):
        return None
    strength = _typical(heights)
    cells = lines[:-1, None]
    margin = min(reach + 2, spacing / 4)
    rival = _typical(_sample(profile, cells + np.arange(margin, spacing - margin, 0.5))).max()
    fifths = _typical(_sample(profile, cells + np.arange(1, 5) * spacing / 5)).min()
    return Comb(
        spacing,
        offset % spacing % spacing,  # twice, as a hair under zero wraps to the spacing itself
        evidence,
        float(strength),
        float(rival / strength),
        float(fifths / strength),
        _evenness(heights),
    )


def _typical(heights: Floats) -> Floats:
    """A mean over lines that a few walls among them hardly move."""
    return np.asarray(np.sqrt(heights).mean(axis=0) ** 2)


def _best_run(gains: Floats) -> tuple[slice, float]:
    """The stretch with the largest sum: a grid may cover only a part of the picture."""
    sums = np.concatenate(([0], np.cumsum(gains)))
    end = int((sums - np.minimum.accumulate(sums)).argmax())
    start = int(sums[: end + 1].argmin())
    return slice(start, end), float(sums[end] - sums[start])


def _evenness(heights: Floats) -> float:
    """How the other lines compare with every second, third or fourth, where those are always bolder."""
    evenness = 1.0
    for step in (2, 3, 4):
        groups = heights[: len(heights) // step * step].reshape(-1, step)
        if len(groups) < 3:
            break
        bold = int(_typical(groups).argmax())
        others = np.delete(groups, bold, axis=1)
        if (groups[:, bold] > others.max(axis=1)).mean() > 0.8:
            evenness = min(evenness, float(_typical(others.ravel()) / _typical(groups[:, bold])))
    return evenness


def _is_staggered(ridges: Strips, comb: Comb, crossing: Comb, length: int) -> bool:
    """Whether the lines are there only in every other cell, by turns, as the joints of brickwork are."""
    lines = ridges[:, np.arange(comb.offset, ridges.shape[1], comb.spacing).astype(np.intp)]
    along = (np.arange(len(lines)) + 0.5) * _strip(length)
    course = (along - crossing.offset) // crossing.spacing
    chequer = (course[:, None] + np.arange(lines.shape[1])) % 2 * 2 - 1
    return bool(abs((lines * chequer).sum()) > 0.5 * abs(lines.sum()))


def _is_divided(ridges: Strips, comb: Comb, sign: int) -> bool:
    """Whether fainter lines halve the cells wherever there are any. Floor tiles stop where the floor does."""
    lines = np.arange(comb.offset, ridges.shape[1] - comb.spacing, comb.spacing)

    def by_band(places: Floats) -> Floats:
        strips = sign * ridges[:, places.astype(np.intp)].mean(axis=1)
        return np.array([band.mean() for band in np.array_split(strips, 10)])

    bold, faint = by_band(lines), by_band(lines + comb.spacing / 2)
    return bool((faint > 0.15 * bold)[bold > bold.max() / 3].all())


def _strip(length: int) -> int:
    return max(4, length // STRIPS)
