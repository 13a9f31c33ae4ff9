"""Small map files of each kind."""

import io
import json
import math
from itertools import product

import numpy as np
from PIL import Image, ImageDraw


def file_of(image, format="PNG", **options):
    image.save(data := io.BytesIO(), format, **options)
    return data.getvalue()


def ground(size):
    random = np.random.default_rng(3)
    patches = Image.fromarray(random.integers(60, 190, (12, 15, 3), np.uint8)).resize(size)
    grain = random.normal(0, 6, (size[1], size[0], 1))
    return Image.fromarray((np.asarray(patches) + grain).clip(0, 255).astype(np.uint8))


def with_hexes(image, cell, board, ink=(0, 0, 0, 160)):
    """Also returns their middles."""
    lines, centres, order = (
        Image.new("L", (2 * image.width, 2 * image.height)),
        [],
        1 if board == "hex" else -1,
    )
    for column, row in product(range(-1, int(max(image.size) / cell * 1.2) + 2), repeat=2):
        x, y = 17 + (column + row % 2 / 2) * cell, 9 + row * cell * 3**0.5 / 2
        turns = (step * math.pi / 3 for step in range(4))
        corners = [(x + cell / 3**0.5 * math.sin(turn), y + cell / 3**0.5 * math.cos(turn)) for turn in turns]
        ImageDraw.Draw(lines).line([(2 * a, 2 * b)[::order] for a, b in corners], ink[3], 3)
        if all(0 < at < side for at, side in zip((x, y)[::order], image.size, strict=True)):
            centres.append((x, y)[::order])
    image.paste(ink[:3], mask=lines.reduce(2))
    return image, centres


def pdf(*colours, size=(144, 36), **options):
    first, *others = (Image.new("RGB", size, colour) for colour in colours)
    return file_of(first, "PDF", save_all=True, append_images=others, **options)


def scene(**changes):
    """Of version 9: 10 by 6 cells, whose corner is at 300, 200."""
    walls = [
        {"c": [300, 200, 1300, 200], "move": 20, "sight": 20},
        {"c": [400, 300, 500, 300], "door": 1, "ds": 1},
        {"c": [400, 400, 500, 400], "door": 1, "ds": 2},
        {"c": [400, 500, 500, 500], "door": 2},
        {"c": [400, 600, 500, 600], "move": 1, "sense": 0},
    ]
    lights = [{"x": 800, "y": 500, "bright": 10, "dim": 20, "tintColor": "#FF0000"}]
    return {
        "width": 1000, "height": 600, "padding": 0.25, "grid": 100, "gridDistance": 5, "img": "other.png",
        "walls": walls, "lights": lights,
    } | changes  # fmt: skip


def dungeon(bars=(4, 1)):
    """Four rooms in a ring, of which one is round, and a fifth behind bars. `bars` are two doors' types."""
    rooms = [(0, 0, 5, 5), (6, 0, 5, 5), (0, 6, 5, 5), (6, 6, 5, 5), (12, 7, 3, 3)]
    doors = [(-1, 2, 1, 0, 3), (5, 2, 1, 0, bars[0]), (2, 5, 0, 1, bars[1]), (8, 5, 0, -1, 5),
             (5, 8, 1, 0, 6), (11, 8, 1, 0, 4)]  # fmt: skip
    rects = [dict(zip("xywh", each, strict=True)) for each in rooms + [(x, y, 1, 1) for x, y, *_ in doors]]
    rects[1]["rotunda"] = True
    return {
        "title": "Tomb of the Traitor",
        "story": "The duke did it.",
        "rects": rects,
        "doors": [{"x": x, "y": y, "dir": {"x": dx, "y": dy}, "type": type} for x, y, dx, dy, type in doors],
        "notes": [{"text": "A key.", "ref": "1", "pos": {"x": 2.5, "y": 2.5}}],
        "columns": [{"x": x, "y": y} for x in (1, 2, 3, 4) for y in (2, 3)],
        "water": [{"x": x, "y": y} for x in (1, 2, 3) for y in (7, 8, 9) if (x, y) != (2, 8)],
    }


def as_file(document):
    return json.dumps(document).encode()
