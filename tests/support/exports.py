"""Exports read back as other programs see them."""

import io
import subprocess

import numpy as np
from PIL import Image

SECRET = (255, 0, 255)


def poppler(tool, *words):
    done = subprocess.run([tool, *map(str, words)], capture_output=True, check=True)
    assert not done.stderr, "the PDF is not well formed"
    return done.stdout


def page_of(pdf, number, dpi=254):
    data = poppler("pdftoppm", "-r", dpi, "-f", number, "-l", number, pdf)
    return np.asarray(Image.open(io.BytesIO(data)).convert("RGB"))


def read(path):
    with Image.open(path) as picture:
        return np.asarray(picture.convert("RGB"))


def images_in(pdf):
    poppler("pdfimages", "-png", pdf, pdf.with_name(f"{pdf.stem}-image"))
    return [read(path) for path in sorted(pdf.parent.glob(f"{pdf.stem}-image-*"))]


def where(pixels, colour):
    return (abs(pixels.astype(np.int16) - colour) < 60).all(axis=2)


def shows_secret(pixels):
    """However dimly."""
    red, green, blue = pixels.astype(np.int16).transpose(2, 0, 1)
    return bool(((red > green + 80) & (blue > green + 80)).any())


def half_fogged(table):
    """A green room that the party knows, and beside it one in the secret colour."""
    image = Image.new("RGB", (600, 300), SECRET)
    image.paste((0, 200, 0), (0, 0, 300, 300))
    image.save(data := io.BytesIO(), "PNG")
    hash = table.game.file.keep_picture(data.getvalue())
    background = {"picture": hash, "pixels": image.size, "corner": (0, 0), "metres": (12, 6)}
    table.do("set_map", background=background, board="square", fog="hand")
    table.do("reveal", region={"points": [(0, 0), (5.5, 0), (5.5, 6), (0, 6)]})
    table.add("ann", (1.5, 1.5), side="party")


def mark(table, left, top, right, bottom, colour="#ff0000"):
    """A frame whose outer edges are these."""
    points = [(left + 0.1, top + 0.1), (right - 0.1, bottom - 0.1)]
    table.do("draw", ink={"shape": "rectangle", "points": points, "colour": colour, "weight": 0.2})
