"""Hexes are found on pictures as people have them, and nowhere else."""

import math
from itertools import product
from pathlib import Path

import numpy as np
import pytest
from PIL import Image, ImageDraw

from battlemat_core.importers.hex_grid import find_hexes
from battlemat_core.importers.maps import read_map
from support.map_files import file_of, ground, with_hexes

SHARED = Path(__file__).parents[4] / "shared" / "maps" / "hex"


@pytest.mark.parametrize(
    ("cell", "board", "ink", "margin", "scale"),
    [
        (70, "hex", (0, 0, 0, 40), 0, (1, 1)),
        (23.3, "hex-flat", (0, 0, 0, 110), 0, (1, 1)),
        (101.7, "hex-flat", (255, 255, 255, 50), 0, (0.63, 0.63)),
        (60, "hex", (0, 0, 0, 200), 150, (1.7, 1.74)),
    ],
)
def test_our_hexes_lie_on_the_printed_ones(table, cell, board, ink, margin, scale):
    printed, centres = with_hexes(ground((900, 700)), cell, board, ink)
    page = Image.new("RGB", (900 + 2 * margin, 700 + 2 * margin), "white")
    page.paste(printed, (margin, margin))
    size = round(page.width * scale[0]), round(page.height * scale[1])
    read = read_map(file_of(page.resize(size), "JPEG", quality=70), "cave")
    table.game.file.keep_picture(read.data)
    table.game.submit(read.command)
    known, picture = table.known, table.known.background
    assert (known.board_kind, read.scaled_by) == (board, "hexes")
    assert size[0] / picture.metres[0] == pytest.approx(cell * scale[0], rel=0.003)
    for centre in centres:
        at = tuple(picture.corner + np.add(centre, margin) / page.size * picture.metres)
        assert math.dist(at, known.board.snap(at, 1)) < 0.04


def test_squares_bricks_triangles_dots_and_noise_are_no_hexes():
    squares, bricks, triangles, dots = pictures = [ground((600, 500)) for _ in range(4)]
    for column, row in product(range(-1, 13), range(13)):
        x, y = (column + row % 2 / 2) * 50, row * 43.3
        ImageDraw.Draw(squares).rectangle((column * 50, y, column * 50 + 50, y + 43.3), outline="black")
        ImageDraw.Draw(bricks).rectangle((x, y, x + 50, y + 43.3), outline="black")
        ImageDraw.Draw(triangles).polygon([(x, y), (x + 50, y), (x + 25, y + 43.3)], outline="black")
        ImageDraw.Draw(dots).ellipse((x, y, x + 5, y + 5), "black")
    blanks = [Image.new("RGB", size, "white") for size in ((1, 1), (60, 60), (3000, 60))]
    for image in (*pictures, ground((600, 500)), *blanks):
        assert find_hexes(image.convert("RGBA")) is None


def test_a_small_floor_of_hexagonal_tiles_is_no_grid():
    image = ground((1000, 800))
    image.paste(with_hexes(ground((200, 160)), 20, "hex", (0, 0, 0, 255))[0], (300, 300))
    assert find_hexes(image.convert("RGBA")) is None


@pytest.mark.skipif(not SHARED.is_dir(), reason="other people's files")
def test_a_real_page_of_tiles_has_hexes_of_25_mm():
    read = read_map((SHARED / "rooms-1-a.pdf").read_bytes(), "rooms")
    assert read.command.board == "hex-flat"
    assert read.command.background.metres == pytest.approx((297 / 25, 210 / 25), rel=0.002)
