"""What a creature's picture shows: a view from above, a ready-made round token, or a face somewhere."""

import io
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageFilter, ImageOps

from battlemat_core.importers.pictures import read_picture
from battlemat_core.model.creature import Crop

KEPT_SIDE = 1024  # pixels: enough for a face cut from a whole figure
KEPT_BYTES = 400_000
STUDIED_SIDE = 96
PLAIN = 8  # of 255; so little, since a face may be nearly the colour of the paper behind it
HEAD_AND_CHEST = 0.45  # of a standing figure's height

Mask = NDArray[np.bool_]


class Art(NamedTuple):
    data: bytes  # as the campaign keeps it
    stands_free: bool


def read_art(data: bytes) -> tuple[Art, Image.Image]:
    image = read_picture(data).working
    if max(image.size) > KEPT_SIDE or len(data) > KEPT_BYTES:
        image.thumbnail((KEPT_SIDE, KEPT_SIDE))
        image.save(smaller := io.BytesIO(), "WEBP", quality=90, method=2)
        data = smaller.getvalue()
    return Art(data, is_cut_out(image)), image


def _small(image: Image.Image) -> Image.Image:
    scale = STUDIED_SIDE / max(image.size)
    width, height = (max(4, round(side * scale)) for side in image.size)
    return image.resize((width, height), Image.Resampling.BOX)


def _solid(small: Image.Image) -> Mask:
    return np.asarray(small.getchannel("A")) > 160


def _bounds(mask: Mask) -> tuple[int, int, int, int]:
    rows, columns = np.flatnonzero(mask.any(1)), np.flatnonzero(mask.any(0))
    return int(columns[0]), int(rows[0]), int(columns[-1]) + 1, int(rows[-1]) + 1


def _is_round(solid: Mask) -> bool:
    if not solid.any():
        return False
    left, top, right, bottom = _bounds(solid)
    y, x = np.indices(solid.shape) + 0.5
    disc = np.hypot(x - (left + right) / 2, y - (top + bottom) / 2) <= (right - left + bottom - top) / 4
    return bool((disc & solid).sum() > 0.92 * (disc | solid).sum())


def is_cut_out(image: Image.Image) -> bool:
    """On a clear background. A round token is not, nor a bust that the picture's lower edge cuts off."""
    solid = _solid(_small(image))
    return bool(0 < solid.mean() < 0.85 and solid[-1].mean() < 0.7 and not _is_round(solid))


def face_crop(image: Image.Image) -> Crop:
    """An estimate, which errs towards too much of the picture and towards its top."""
    small = _small(image)
    (width, height), solid = small.size, _solid(small)
    shorter = min(width, height)
    if _is_round(solid):
        left, top, right, bottom = _bounds(solid)
        across = min(right - left, bottom - top) - 1
        return _crop((left + right) / 2, (top + bottom) / 2, across, small.size)
    subject, is_apart = _subject(small, solid)
    if not (is_apart and subject.any()):
        x, y = _likeliest(small, subject, 0, max(1, height * 2 // 3 if width >= height else height * 2 // 5))
        return _crop(x, min(y + 0.05 * shorter, 0.1 * height + shorter / 2), shorter, small.size)
    left, top, right, bottom = _bounds(subject)
    tall = bottom - top
    side = min(shorter, HEAD_AND_CHEST * tall) if tall > 1.6 * (right - left) else shorter
    x, y = _likeliest(small, subject, top, top + max(1, round(0.8 * side)))
    # Wide enough for a head that is lower than a raised weapon.
    side = min(shorter, max(side, 1.8 * (y - top)))
    return _crop(x, top + 0.42 * side, side, small.size)


def _crop(x: float, y: float, side: float, size: tuple[int, int]) -> Crop:
    return within(Crop((x / size[0], y / size[1]), side / min(size)), size)


def _subject(small: Image.Image, solid: Mask) -> tuple[Mask, bool]:
    """What differs from the picture's sides, and whether those are plain enough to trust that."""
    if solid.mean() < 0.95:
        return solid, True
    colours = np.asarray(small.convert("RGB"), float)
    differs = np.minimum(*(np.abs(colours - colours[:, [edge]]).max(2) for edge in (1, -2))) > PLAIN
    return differs, bool(differs[: max(1, len(differs) // 40)].mean() < 0.05)


def _likeliest(small: Image.Image, subject: Mask, top: int, bottom: int) -> tuple[float, float]:
    """Between these rows, where skin and detail are thickest. The middle and the top count for more."""
    light, blue, red = np.moveaxis(np.asarray(small.convert("RGB").convert("YCbCr"), float), 2, 0)
    skin = (light > 40) & (blue > 85) & (blue < 127) & (red > 135) & (red < 173)
    detail = np.minimum(1, np.hypot(*np.gradient(light)) / 30)
    score = Image.fromarray((subject * (40 + 140 * skin + 70 * detail)).astype(np.uint8))
    thick = np.asarray(score.filter(ImageFilter.GaussianBlur(min(small.size) / 14)), float)[top:bottom]
    thick *= np.outer(np.linspace(1, 0.6, len(thick)), 1 - 0.5 * np.linspace(-1, 1, small.width) ** 2)
    rows, columns = np.nonzero(thick >= 0.92 * thick.max())
    return float(columns.mean()) + 0.5, top + float(rows.mean()) + 0.5


def within(crop: Crop, size: tuple[int, int]) -> Crop:
    """Moved so that all of it is in a picture of this size."""
    side = min(1, max(0.02, crop.side))
    halves = (side * min(size) / 2 / each for each in size)
    x, y = (min(1 - half, max(half, at)) for at, half in zip(crop.middle, halves, strict=True))
    return Crop((x, y), side)


def box_of(crop: Crop, size: tuple[int, int]) -> tuple[float, float, float, float]:
    """Its left, top, right and bottom, in pixels."""
    crop, (width, height) = within(crop, size), size
    x, y, half = crop.middle[0] * width, crop.middle[1] * height, crop.side * min(size) / 2
    return max(0, x - half), max(0, y - half), min(width, x + half), min(height, y + half)


def _resampling(image: Image.Image) -> Image.Resampling:
    """Small pictures of few colours are pixel art, whose squares stay sharp."""
    is_pixel_art = max(image.size) <= 128 and image.getcolors(256) is not None
    return Image.Resampling.NEAREST if is_pixel_art else Image.Resampling.BICUBIC


def cropped(image: Image.Image, crop: Crop | None, pixels: int) -> Image.Image:
    return image.resize((pixels, pixels), _resampling(image), box_of(crop or face_crop(image), image.size))


def encircled(image: Image.Image, pixels: int) -> Image.Image:
    """A square with the whole figure inside its circle, so that it takes the same room however it turns."""
    resampling = _resampling(image)
    figure = image.crop(image.getchannel("A").point(lambda alpha: alpha > 24).getbbox())
    small = _small(figure)
    rows, columns = np.nonzero(np.asarray(small.getchannel("A")) > 24)
    reach = np.hypot(columns + 0.5 - small.width / 2, rows + 0.5 - small.height / 2).max(initial=0) + 1
    scale = pixels * min(1, STUDIED_SIDE / 2 / reach) / max(figure.size)
    width, height = (max(1, round(side * scale)) for side in figure.size)
    return ImageOps.expand(
        figure.resize((width, height), resampling),
        (
            (pixels - width) // 2,
            (pixels - height) // 2,
            (pixels - width + 1) // 2,
            (pixels - height + 1) // 2,
        ),
    )
