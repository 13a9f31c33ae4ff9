"""Finding a printed grid, and owning up when there is none."""

import io
from functools import cache
from importlib.resources import files
from itertools import product
from pathlib import Path
from random import Random

import numpy as np
import pytest
from PIL import Image, ImageDraw

from battlemat_core.importers.grid import find_grid
from battlemat_core.importers.maps import read_map
from battlemat_core.importers.scale import cells_in_name
from battlemat_core.importers.uvtt import read_uvtt

MAPS = Path(__file__).parents[4] / "shared" / "maps"
real = pytest.mark.skipif(not MAPS.is_dir(), reason="the real maps are not in the repository")


@cache
def painted(name):
    """A painted map with no grid: one of the shipped grounds, strewn with props."""
    folder, random = files("battlemat_assets") / "art", Random(1)

    def read(path):
        return Image.open(io.BytesIO((folder / path).read_bytes())).convert("RGBA")

    image = read(f"ground/{name}.jpg").resize((2560, 2560)).crop((0, 0, 2560, 1600))
    for prop in ("tree-0", "bush-1", "boulder-0", "flowers-0", "log-1", "stones-2", "cart-1"):
        sprite = read(f"props/{prop}.webp").reduce(2)
        for _ in range(5):
            turned = sprite.rotate(random.randrange(360), Image.Resampling.BILINEAR, expand=True)
            image.alpha_composite(turned, (random.randrange(2300), random.randrange(1400)))
    return image


def art():
    return painted("grass").crop((500, 300, 1900, 1300))


def ruled(image, cell, offset=(11.3, 7.8), width=1.5, opacity=0.35, ink="black", dashes=0, box=None):
    def along(length, spacing, start):
        away = np.abs(
            (np.arange(length, dtype=np.float32) + 0.5 - start + spacing / 2) % spacing - spacing / 2
        )
        cover = np.clip(width / 2 + 0.5 - away, 0, 1) * 255 * opacity
        return cover.astype(np.uint8), (away / spacing * dashes + 0.25) % 1 < 0.5

    (x, x_dash), (y, y_dash) = map(along, image.size, cell, offset)
    mask = Image.fromarray(np.maximum(x * y_dash[:, None], y[:, None] * x_dash))
    result = image.copy()
    result.paste(ink, box, mask.crop(box))
    return result


def jpeg(image, quality=60):
    file = io.BytesIO()
    image.convert("RGB").save(file, "JPEG", quality=quality)
    return Image.open(file).convert("RGBA")


def assert_finds(image, cell, offset=(11.3, 7.8), hint=None):
    grid = find_grid(image, hint)
    assert grid is not None
    assert grid.cell == pytest.approx(cell, rel=0.005)
    for length, size, start, true_size, true_start in zip(image.size, *grid[:2], cell, offset, strict=True):
        assert 0 <= start < size
        for line in (start, start + length // size * size):
            assert abs((line - true_start + true_size / 2) % true_size - true_size / 2) < 1


@pytest.mark.parametrize(
    ("cell", "style"),
    [
        (20.4, {}),
        (64, {"opacity": 0.12}),
        (51.7, {"ink": "white"}),
        (100.25, {"dashes": 5}),
        (83.1, {"width": 6, "opacity": 1}),
        (45.5, {"box": (400, 300, 1000, 800)}),
    ],
)
def test_a_grid_over_art(cell, style):
    assert_finds(jpeg(ruled(art(), (cell, cell), **style)), (cell, cell))


def test_large_cells():
    assert_finds(ruled(painted("snow"), (397.3, 397.3), width=3), (397.3, 397.3))


def test_sixty_fractional_cells_after_a_border():
    paper = Image.new("RGBA", (4400, 1000), "ivory")
    paper.paste(art().resize((4170, 834)), (115, 83))
    assert_finds(ruled(paper, (69.5, 69.5), (115, 83), box=(114, 82, 4286, 918)), (69.5, 69.5), (115, 83))


def test_a_scan_has_each_axis_on_its_own():
    assert_finds(jpeg(ruled(art(), (70, 72))), (70, 72))


@pytest.mark.parametrize("degrees", [-0.5, 0.5, 1.2])
def test_a_crooked_scan_keeps_its_scale(degrees):
    scan = ruled(art(), (70, 70)).rotate(degrees, Image.Resampling.BICUBIC, fillcolor="white")
    assert find_grid(scan).cell == pytest.approx((70, 70), rel=0.001)


def test_a_grid_on_nothing():
    assert_finds(ruled(Image.new("RGBA", (600, 500)), (50, 50), opacity=1), (50, 50))


def test_a_bolder_fifth_line_is_not_the_cell():
    assert_finds(ruled(ruled(art(), (30, 30), width=1), (150, 150), opacity=0.9), (30, 30))


def test_only_a_hint_decides_between_bold_and_faint_lines_by_turns():
    image = ruled(ruled(art(), (50, 50), width=1, opacity=0.25), (100, 100), opacity=0.9)
    assert find_grid(image) is None
    assert_finds(image, (50, 50), hint=(28, 20))
    assert_finds(image, (100, 100), hint=(14, 10))


def test_tiles_of_half_a_cell_are_not_the_cell():
    tiled = ruled(art(), (45, 45), opacity=0.9, box=(300, 300, 1000, 700))
    assert_finds(ruled(tiled, (90, 90)), (90, 90))


@pytest.mark.parametrize("hint", [(20, 14), (40, 28), (10, 7), (33, 5), (0, 0)])
def test_a_hint_does_not_overrule_the_pixels(hint):
    assert_finds(ruled(art(), (70, 70)), (70, 70), hint=hint)


@pytest.mark.parametrize("name", ["grass", "snow"])
def test_art_has_no_grid_whatever_the_hint(name):
    assert find_grid(painted(name), (32, 20)) is None


def test_noise_blocks_planks_and_blanks_are_no_grid():
    noise = Image.fromarray(np.random.default_rng(1).integers(0, 256, (700, 900), np.uint8)).convert("RGBA")
    blanks = [Image.new("RGBA", size, "white") for size in ((1, 1), (49, 49), (500, 500), (3000, 50))]
    for image in (noise, jpeg(art(), 8), ruled(art(), (40, 5000)), ruled(art(), (40, 130)), *blanks):
        assert find_grid(image) is None


@pytest.mark.parametrize("radius", [23, 41, 75])
def test_hexes_are_no_square_grid(radius):
    image = art()
    for column, row in product(range(40), range(32)):
        centre = ((column + row % 2 / 2) * radius * 3**0.5, row * radius * 1.5)
        ImageDraw.Draw(image).regular_polygon((*centre, radius), 6, 30, outline="black")
    assert find_grid(image) is None


def test_brickwork_is_no_grid():
    image = art()
    for column, row in product(range(18), range(25)):
        x, y = column * 80 + row % 2 * 40, row * 40
        ImageDraw.Draw(image).rectangle((x, y, x + 80, y + 40), outline="black")
    assert find_grid(image) is None


@real
@pytest.mark.parametrize(
    ("name", "cell", "scale"),
    [
        ("campsite-square-256.png", 256, 0.37),
        ("tower-square-128.png", 128, 0.543),
        ("dd02-headmaster.dd2vtt", 128, 0.77),
        ("dd03-tomb-webp.dd2vtt", 128, 0.31),
        ("dd03-sample-cropped-window-object.dd2vtt", None, 0.81),
    ],
)
def test_real_maps_resized_cropped_and_compressed(name, cell, scale):
    data = (MAPS / name).read_bytes()
    image = Image.open(io.BytesIO(data if name.endswith(".png") else read_uvtt(data).picture))
    width, height = (round(side * scale) for side in image.size)
    worn = jpeg(image.resize((width, height)).crop((13, 29, width, height)), 70)
    if cell is None:
        assert find_grid(worn) is None
    else:
        assert_finds(worn, (cell * width / image.width, cell * height / image.height), (-13, -29))


@pytest.mark.parametrize(
    ("name", "cells"),
    [
        ("Crypt 30x20.png", (30, 20)),
        ("crypt_[30×20]", (30, 20)),
        ("Склеп 30Х20.jpg", (30, 20)),
        ("inn2_22 x 17_140ppi.webp", (22, 17)),
        ("cave 4200x2800 (30x20).png", (30, 20)),
        ("cave 1920x1080.png", None),
        ("cave 800x600.png", None),
        ("cave 70x70px.png", None),
        ("cave 8.5x11.png", None),
        ("cave 0x20.png", None),
        ("cave.png", None),
    ],
)
def test_a_size_in_the_name(name, cells):
    assert cells_in_name(name) == cells


@pytest.mark.parametrize(
    ("name", "lines", "cell", "scaled_by"),
    [
        ("hall 11x14", 25, 75, "name_over_grid"),
        ("hall 14x11", 25, 75, "name_over_grid"),
        ("hall_75ppi", 25, 75, "name_over_grid"),
        ("hall [PPI 75]", 25, 75, "name_over_grid"),
        ("hall 825x1050px 75px", 25, 75, "name_over_grid"),
        ("hall 11x14", 50, 75, "name_over_grid"),
        ("hall 11x14", 150, 75, "name_over_grid"),
        ("hall 11x14", 75, 75, "grid"),
        ("hall 11x14", 58, 58, "grid_over_name"),
        ("hall 30x5", 75, 75, "grid"),
        ("hall", 25, 25, "fine_grid"),
        ("hall 75ppi", None, 75, "name"),
        ("hall 72dpi", None, 35, ""),
    ],
)
def test_the_name_and_the_lines_give_the_scale_together(name, lines, cell, scaled_by):
    image = Image.new("RGBA", (825, 1050), "tan")
    (ruled(image, (lines, lines), (0, 0)) if lines else image).save(file := io.BytesIO(), "PNG")
    read = read_map(file.getvalue(), name)
    assert read.scaled_by == scaled_by
    assert read.command.background.metres == pytest.approx((825 / cell, 1050 / cell), rel=0.002)
    assert read.command.background.corner == pytest.approx((0, 0), abs=0.02)


def test_named_cells_over_floor_tiles_start_inside_the_border():
    image = ruled(Image.new("RGBA", (885, 1110), "tan"), (25, 25), (30, 30), box=(29, 29, 856, 1081))
    image.save(file := io.BytesIO(), "PNG")
    picture = read_map(file.getvalue(), "hall 11x14").command.background
    assert (*picture.corner, *picture.metres) == pytest.approx((-0.4, -0.4, 11.8, 14.8), abs=0.02)
