"""The shipped textures and sprites, read when first wanted and kept at each scale that is asked for."""

import math
from functools import lru_cache
from pathlib import Path

from PIL import Image, ImageFilter
from PySide6.QtGui import QImage

from battlemat import theme
from battlemat_core.importers.shipped import ASSETS

ART = Path(str(ASSETS / "art"))
FINEST = 128  # pixels to a metre, in the files
SMALL = 16  # likewise, in a prop's small file
SHADOW = 28  # pixels across a shadow, which is blurred anyway
SHADOW_RIM = 6
SHADE = (14, 24, 34)


def to_qt(image: Image.Image) -> QImage:
    formats = QImage.Format
    format = formats.Format_ARGB32_Premultiplied if image.mode == "RGBA" else formats.Format_RGB32
    return QImage(image.convert("RGBA").tobytes("raw", "BGRa"), *image.size, format).copy()


def _shrunk(image: Image.Image, size: tuple[int, int]) -> Image.Image:
    return image if image.size == size else image.resize(size, Image.Resampling.BOX)


def _size_at(image: Image.Image, scale: float) -> tuple[int, int]:
    return max(1, round(image.width * scale / FINEST)), max(1, round(image.height * scale / FINEST))


@lru_cache(maxsize=48)
def texture(name: str, scale: float) -> QImage:
    """A seamless tile, with `scale` pixels to a metre."""
    with Image.open(ART / "ground" / f"{name}.jpg") as image:
        size = _size_at(image, scale)
        image.draft("RGB", size)
        return to_qt(_shrunk(image.convert("RGB"), size))


@lru_cache(maxsize=24)
def hatching(name: str, scale: float) -> QImage:
    with Image.open(ART / "ground" / f"{name}-ink.png") as image:
        lines = _shrunk(image.convert("L"), _size_at(image, scale))
    inked = Image.new("RGBA", lines.size, theme.INK)
    inked.putalpha(lines)
    return to_qt(inked)


@lru_cache(maxsize=96)
def _whole(path: str) -> Image.Image:
    with Image.open(ART / f"{path}.webp") as image:
        return image.convert("RGBA")


@lru_cache(maxsize=512)
def _sprite(path: str, halvings: int) -> QImage:
    image = _whole(path)
    return to_qt(_shrunk(image, _size_at(image, FINEST / 2**halvings)))


def prop(name: str, scale: float) -> QImage:
    """From afar, a small file serves, which is read many times more quickly."""
    return (
        sprite(f"props/{name}-small", scale * FINEST / SMALL)
        if scale <= SMALL
        else sprite(f"props/{name}", scale)
    )


def sprite(path: str, scale: float) -> QImage:
    """With at least `scale` pixels to a metre, if the file has so many."""
    return _sprite(path, max(0, min(6, math.floor(math.log2(FINEST / scale)))))


def shadow_of(image: Image.Image) -> QImage:
    """It is `SHADOW_RIM` pixels larger on each side than the thing itself."""
    longest = max(image.size)
    size = max(2, round(image.width * SHADOW / longest)), max(2, round(image.height * SHADOW / longest))
    alpha = Image.new("L", (size[0] + 2 * SHADOW_RIM, size[1] + 2 * SHADOW_RIM))
    alpha.paste(image.getchannel("A").resize(size, Image.Resampling.BOX), (SHADOW_RIM, SHADOW_RIM))
    return shade(alpha, 1.3)


def shade(alpha: Image.Image, blur: float) -> QImage:
    shadow = Image.new("RGBA", alpha.size, SHADE)
    shadow.putalpha(alpha.filter(ImageFilter.GaussianBlur(blur)))
    return to_qt(shadow)


@lru_cache(maxsize=256)
def shadow(path: str) -> QImage:
    return shadow_of(_whole(path))
