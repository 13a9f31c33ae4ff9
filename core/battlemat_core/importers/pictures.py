"""Turning a picture file into pixels."""

import io
import math
import struct
import warnings
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import NamedTuple

from PIL import ExifTags, Image, JpegImagePlugin, PngImagePlugin, UnidentifiedImageError, WebPImagePlugin

from battlemat_core.refusal import Refusal

# Pillow reads many more, some by running other programs.
# Unless its WebP reader is imported, it imports them all to find that one.
FORMATS = ("PNG", "TOLERANT JPEG", WebPImagePlugin.WebPImageFile.format, "GIF")
SUFFIXES = (".png", ".jpg", ".jpeg", ".webp", ".gif", ".avif")
PATTERNS = " ".join(f"*{suffix}" for suffix in SUFFIXES)
MAX_MEGAPIXELS = 250
MAX_MEGABYTES = 500
# The working copy's longer side: 256 MB at most, and sharp on a 4K screen at twice the whole map.
WORKING_SIDE = 8192
USUAL_PROFILE = "sRGB IEC61966-2.1"  # needs no converting, which takes seconds on a large map
# By the EXIF orientation.
TURNS = {
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_270,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_90,
}
QUARTER_TURNS = [TURNS[orientation] for orientation in (5, 6, 7, 8)]

# Pillow checks this before it takes any memory, which a GIF does as it is opened.
Image.MAX_IMAGE_PIXELS = MAX_MEGAPIXELS * 10**6
warnings.simplefilter("error", Image.DecompressionBombWarning)
# Editors leave megabytes of their history in a PNG, and Pillow stops at one.
PngImagePlugin.MAX_TEXT_CHUNK = PngImagePlugin.MAX_TEXT_MEMORY = MAX_MEGABYTES * 10**6


class _Jpeg(JpegImagePlugin.JpegImageFile):
    """Pillow refuses a whole JPEG over a mistyped resolution tag, which we have no use for."""

    def getexif(self) -> Image.Exif:
        exif = super().getexif()
        if ExifTags.Base.XResolution in exif:
            del exif[ExifTags.Base.XResolution]
        return exif


Image.register_open("TOLERANT JPEG", _Jpeg, lambda start: start.startswith(b"\xff\xd8\xff"))


class Picture(NamedTuple):
    pixels: tuple[int, int]  # of the original, the right way up
    working: Image.Image  # RGBA

    def turned(self, quarters: int) -> "Picture":
        """Clockwise."""
        pixels = (self.pixels[1], self.pixels[0]) if quarters % 2 else self.pixels
        return Picture(pixels, self.working.rotate(-90 * quarters, expand=True)) if quarters else self


class _Watched(io.BytesIO):
    """Pillow decodes as it reads, so how far it has read is how far it has got."""

    def __init__(self, data: bytes, progress: Callable[[float], object]) -> None:
        super().__init__(data)
        self._length, self._progress = max(1, len(data)), progress

    def read(self, size: int | None = -1) -> bytes:
        self._progress(self.tell() / self._length)
        return super().read(size)


@contextmanager
def _opened(data: bytes, progress: Callable[[float], object]) -> Iterator[Image.Image]:
    formats: tuple[str, ...] = FORMATS
    if data[4:8] == b"ftyp":
        from PIL import AvifImagePlugin

        formats = (AvifImagePlugin.AvifImageFile.format,)
    try:
        yield Image.open(_Watched(data, progress), formats=formats)
    except UnidentifiedImageError:
        raise Refusal("bad_file", "not_a_picture") from None
    except (Image.DecompressionBombError, Image.DecompressionBombWarning):
        raise Refusal("bad_file", "huge_picture", limit=MAX_MEGAPIXELS) from None
    except (OSError, ValueError, SyntaxError, EOFError, RuntimeError, ZeroDivisionError) as error:
        raise Refusal("bad_file", "damaged_picture") from error


def picture_size(data: bytes) -> tuple[int, int]:
    """As it is stored, without decoding it."""
    with _opened(data, lambda done: None) as image:
        return image.size


def read_picture(data: bytes, progress: Callable[[float], object] = lambda done: None) -> Picture:
    """`progress` may raise to call the work off."""
    with _opened(data, progress) as image:
        width, height = image.size
        if width * height > MAX_MEGAPIXELS * 10**6:
            raise Refusal("bad_file", "huge_picture", limit=MAX_MEGAPIXELS)
        shrink = math.ceil(max(width, height) / WORKING_SIDE)
        size = math.ceil(width / shrink), math.ceil(height / shrink)
        image.draft(None, size)
        image.load()
        turn, profile = _turn(image), image.info.get("icc_profile")
        # Converting 16-bit grey clips it to white unless it is scaled first.
        working = image.point(lambda grey: grey / 256) if image.mode.startswith("I") else image
        is_grey = Image.getmodebase(image.mode) == "L"
        if working.mode not in ("RGB", "RGBA", "CMYK") or "transparency" in working.info:
            working = working.convert("RGBA")
        if max(working.size) > WORKING_SIDE:
            working = working.resize(size, Image.Resampling.BOX)
        if profile:
            working = _in_srgb(working, profile, is_grey)
        if working.mode == "CMYK":
            working = working.convert("RGB")
        if working.mode == "RGB":
            working.putalpha(255)  # in place, where converting would copy
        if turn is not None:
            working = working.transpose(turn)
        return Picture((height, width) if turn in QUARTER_TURNS else (width, height), working)


def _turn(image: Image.Image) -> Image.Transpose | None:
    """Pillow's `exif_transpose` also writes the tags back, and fails on any that is mistyped."""
    try:
        return TURNS.get(image.getexif().get(ExifTags.Base.Orientation, 1))
    except (SyntaxError, ValueError, TypeError, struct.error):
        return None


def _in_srgb(image: Image.Image, profile: bytes, is_grey: bool) -> Image.Image:
    """A profile that is broken, or is for another kind of picture, is ignored."""
    from PIL import ImageCms

    with suppress(OSError, ValueError, ImageCms.PyCMSError):
        source, screen = ImageCms.ImageCmsProfile(io.BytesIO(profile)), ImageCms.createProfile("sRGB")
        if is_grey:
            greys = Image.frombytes("L", (256, 1), bytes(range(256)))
            shown = ImageCms.buildTransform(source, screen, "L", "RGB").apply(greys).getchannel("G")
            return image.point([*shown.tobytes() * 3, *range(256)])
        if image.mode == "CMYK":
            return ImageCms.buildTransform(source, screen, "CMYK", "RGB").apply(image)
        if source.profile.profile_description != USUAL_PROFILE:
            ImageCms.buildTransform(source, screen, image.mode, image.mode).apply_in_place(image)
    return image
