"""The size of a picture's cells, from the lines printed on it and from its file's name."""

import math
import re
from typing import Literal

from battlemat_core.geometry import Point
from battlemat_core.importers.grid import PrintedGrid, find_grid
from battlemat_core.importers.hex_grid import find_hexes
from battlemat_core.importers.pictures import Picture

ScaledBy = Literal[
    "file",
    "scene",
    "grid",
    "hexes",
    "name",
    "name_over_grid",  # the lines are a multiple or a fraction of the name's cells
    "grid_over_name",  # the two have nothing in common
    "fine_grid",  # lines so close that they may be floor tiles
    "old_picture",
    "walls",
    "",  # a guess
]

CELLS_IN_NAME = re.compile(r"(?<!\d)(?<!\d[.,])(\d{1,3})\s*[x×х]\s*(\d{1,3})(?!\d|[.,]\d|\s*px)", re.I)
CELL_SIZE_IN_NAME = re.compile(
    r"(?<!\d)(?<!\d[.,x×х])(\d{2,3})[ _-]?(?:[pd]pi|pp[gcs]|px)(?![a-z])"
    r"|(?<![a-z])[pd]pi[ _-]?(\d{2,3})(?![\dx×х])",
    re.I,
)
MOST_CELLS = 250
SMALLEST_NAMED_CELL = 8  # pixels; with less, the name gives the picture's size in pixels
SMALLEST_USUAL_CELL = 40  # maps are published at 50 px and more
BORDER = 0.12  # the share of a picture that its name may leave uncounted


def cells_in_name(name: str) -> tuple[int, int] | None:
    sizes = ((int(across), int(down)) for across, down in CELLS_IN_NAME.findall(name))
    return next((size for size in sizes if min(size) >= 2 and max(size) <= MOST_CELLS), None)


def scale_of(picture: Picture, name: str) -> tuple[PrintedGrid, ScaledBy] | None:
    """In the pixels of the original."""
    pixels = picture.pixels
    cells, fits = _named_cells(name, pixels)
    grid = _printed_grid(picture, cells)
    if grid and grid.board != "square":
        return grid, "hexes"
    if cells is None:
        return grid and (grid, "fine_grid" if min(grid.cell) < SMALLEST_USUAL_CELL else "grid")
    named = PrintedGrid((pixels[0] / cells[0], pixels[1] / cells[1]), (0, 0))
    if grid is None:
        return (named, "name") if fits else None
    ratios = [ours / theirs for ours, theirs in zip(named.cell, grid.cell, strict=True)]
    if all(math.isclose(ratio, 1, rel_tol=BORDER) for ratio in ratios):
        return grid, "grid"
    if (times := _simple_ratio(ratios)) is None:
        return grid, "grid_over_name"
    cell = grid.cell[0] * times, grid.cell[1] * times
    # Of the printed lines, the cells start at the one that leaves an even border.
    left, top = (
        line + round(((side - count * size) / 2 - line) / step) * step
        for side, count, size, step, line in zip(pixels, cells, cell, grid.cell, grid.offset, strict=True)
    )
    return PrintedGrid(cell, (left % cell[0], top % cell[1])), "name_over_grid"


def _named_cells(name: str, pixels: tuple[int, int]) -> tuple[Point | None, bool]:
    """The cells across and down, and whether they fit the picture well enough to go by the name alone."""
    loose: list[Point] = []
    if (cells := cells_in_name(name)) and max(pixels) / max(cells) >= SMALLEST_NAMED_CELL:
        for across, down in (cells, cells[::-1]):
            misfit = abs(pixels[0] / across / (pixels[1] / down) - 1)
            if misfit < 0.03:
                return (across, down), True
            if misfit < BORDER:
                loose.append((across, down))
    for before, after in CELL_SIZE_IN_NAME.findall(name):
        size = int(before or after)
        if SMALLEST_NAMED_CELL <= size <= min(pixels) / 2:
            counts = pixels[0] / size, pixels[1] / size
            if all(abs(count - round(count)) < 0.05 for count in counts):
                return counts, True
            loose.append(counts)
    return loose[0] if loose else None, False


def _simple_ratio(ratios: list[float]) -> float | None:
    """The whole number or half, or the inverse of one, that both of these are."""
    is_inverse = ratios[0] < 1
    ratios = [1 / ratio if is_inverse else ratio for ratio in ratios]
    least = min(ratios)
    # A border makes the named cells seem larger than they are, and never smaller.
    whole = math.ceil(least * 0.98) if is_inverse else math.floor(least * 1.02)
    for times, tolerance in ((round(2 * least) / 2, 0.02), (whole, BORDER)):
        if all(math.isclose(ratio, times, rel_tol=tolerance) for ratio in ratios):
            return 1 / times if is_inverse else times
    return None


def _printed_grid(picture: Picture, cells: Point | None) -> PrintedGrid | None:
    grid = find_grid(picture.working, cells) or find_hexes(picture.working)
    if grid is None:
        return None
    x, y = (whole / part for whole, part in zip(picture.pixels, picture.working.size, strict=True))
    return PrintedGrid(
        (grid.cell[0] * x, grid.cell[1] * y), (grid.offset[0] * x, grid.offset[1] * y), grid.board
    )
