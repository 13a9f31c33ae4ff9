"""Turning a picture file into pixels."""

import io
import math
from collections.abc import Callable
from typing import NamedTuple

from PIL import ExifTags, Image, ImageOps, UnidentifiedImageError, WebPImagePlugin

from battlemat_core.refusal import Refusal

# Pillow reads many more, some by running other programs.
# Unless its WebP reader is imported, it imports them all to find that one.
FORMATS = ("PNG", "JPEG", WebPImagePlugin.WebPImageFile.format)
MAX_MEGAPIXELS = 250
MAX_MEGABYTES = 500
# The working copy's longer side: 256 MB at most, and sharp on a 4K screen at twice the whole map.
WORKING_SIDE = 8192

# Ours is the limit that counts, and it is checked before any pixel is decoded.
Image.MAX_IMAGE_PIXELS = None


class Picture(NamedTuple):
    pixels: tuple[int, int]  # of the original, the right way up
    working: Image.Image  # RGBA


class _Watched(io.BytesIO):
    """Pillow decodes as it reads, so how far it has read is how far it has got."""

    def __init__(self, data: bytes, progress: Callable[[float], object]) -> None:
        super().__init__(data)
        self._length, self._progress = max(1, len(data)), progress

    def read(self, size: int | None = -1) -> bytes:
        self._progress(self.tell() / self._length)
        return super().read(size)


def read_picture(data: bytes, progress: Callable[[float], object] = lambda done: None) -> Picture:
    """`progress` may raise to call the work off."""
    try:
        image = Image.open(_Watched(data, progress), formats=FORMATS)
        width, height = image.size
        if width * height > MAX_MEGAPIXELS * 10**6:
            raise Refusal("bad_file", "huge_picture", limit=MAX_MEGAPIXELS)
        if image.getexif().get(ExifTags.Base.Orientation) in (5, 6, 7, 8):
            width, height = height, width
        shrink = math.ceil(max(width, height) / WORKING_SIDE)
        image.draft(None, (math.ceil(image.width / shrink), math.ceil(image.height / shrink)))
        ImageOps.exif_transpose(image, in_place=True)
        # Converting 16-bit grey clips it to white unless it is scaled first.
        working = image.point(lambda grey: grey / 256) if image.mode.startswith("I") else image
        if working.mode not in ("RGB", "RGBA") or "transparency" in working.info:
            working = working.convert("RGBA")
        if max(working.size) > WORKING_SIDE:
            size = (math.ceil(width / shrink), math.ceil(height / shrink))
            working = working.resize(size, Image.Resampling.BOX)
        if working.mode == "RGB":
            working.putalpha(255)  # in place, where converting would copy
        return Picture((width, height), working)
    except UnidentifiedImageError:
        raise Refusal("bad_file", "not_a_picture") from None
    except (OSError, ValueError, SyntaxError, EOFError) as error:
        raise Refusal("bad_file", "damaged_picture") from error
