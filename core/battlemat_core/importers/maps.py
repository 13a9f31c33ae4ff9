"""Any map file, told by its content: a picture, or a Universal VTT map."""

from collections.abc import Callable
from typing import NamedTuple

from battlemat_core.commands.map import SetMap
from battlemat_core.importers.grid import PrintedGrid, cells_in_name, find_grid
from battlemat_core.importers.pictures import Picture, read_picture
from battlemat_core.importers.uvtt import read_uvtt
from battlemat_core.model.drawing import Background, picture_hash
from battlemat_core.model.terrain import Wall
from battlemat_core.model.values import MAX_NAME
from battlemat_core.refusal import Refusal

# A picture's longer side while its scale is unknown: about the size of a bought battle map.
USUAL_METRES = 30


class ReadMap(NamedTuple):
    command: SetMap
    data: bytes | None  # the picture's file, for the campaign to keep
    picture: Picture | None
    scaled_by: str  # "file", "grid" (found in the picture), "name", or "" if the size is a guess
    left_out: dict[str, int]


def read_map(
    data: bytes, name: str, cell: float = 1, progress: Callable[[float], object] = lambda done: None
) -> ReadMap:
    """`cell` is how many positions a printed cell is."""
    title = " ".join(name.replace("_", " ").split())[:MAX_NAME] or None
    try:
        picture = read_picture(data, progress)
    except Refusal as refusal:
        if refusal.case != "not_a_picture":
            raise
        return _from_vtt(data, title, cell, progress)
    hint, (across, down) = cells_in_name(name), picture.pixels
    grid, scaled_by = printed_grid(picture, hint), "grid"
    if grid is None:
        fits_name = hint is not None and abs(across / hint[0] / (down / hint[1]) - 1) < 0.03
        side = max(across, down) / USUAL_METRES * cell
        grid = PrintedGrid((across / hint[0], down / hint[1]) if hint and fits_name else (side, side), (0, 0))
        scaled_by = "name" if fits_name else ""
    background = on_grid(picture_hash(data), picture.pixels, grid, cell)
    return ReadMap(
        SetMap(background, name=title, board="square" if scaled_by else None), data, picture, scaled_by, {}
    )


def printed_grid(picture: Picture, hint: tuple[int, int] | None = None) -> PrintedGrid | None:
    """In the pixels of the original."""
    grid = find_grid(picture.working, hint)
    if grid is None:
        return None
    x, y = (whole / part for whole, part in zip(picture.pixels, picture.working.size, strict=True))
    return PrintedGrid((grid.cell[0] * x, grid.cell[1] * y), (grid.offset[0] * x, grid.offset[1] * y))


def on_grid(hash: str, pixels: tuple[int, int], grid: PrintedGrid, cell: float) -> Background:
    """The printed line that is nearest to the picture's corner runs through the origin."""
    shares = (line / size for line, size in zip(grid.offset, grid.cell, strict=True))
    left, top = ((round(share) - share) * cell for share in shares)
    return Background(
        hash, pixels, (left, top), (pixels[0] / grid.cell[0] * cell, pixels[1] / grid.cell[1] * cell), cell
    )


def _from_vtt(data: bytes, title: str | None, cell: float, progress: Callable[[float], object]) -> ReadMap:
    vtt = read_uvtt(data)
    walls = tuple(
        Wall(
            tuple((x * cell, y * cell) for x, y in each.points),
            "door" if each.kind == "door" else "wall",
            each.open,
        )
        for each in vtt.outlines
    )
    picture = background = None
    if vtt.picture is not None:
        try:
            picture = read_picture(vtt.picture, progress)
        except Refusal as refusal:
            raise (
                Refusal("bad_file", "damaged_map", problem="image")
                if refusal.case == "not_a_picture"
                else refusal
            ) from None
        metres = (vtt.cells[0] * cell, vtt.cells[1] * cell)
        background = Background(picture_hash(vtt.picture), picture.pixels, (0.0, 0.0), metres, cell)
    command = SetMap(background, walls, title, "square", "sight" if walls else None, new_battle=True)
    return ReadMap(command, vtt.picture, picture, "file", vtt.left_out)
