"""Pictures with odd metadata open, and in their own colours."""

import io
import struct

import pytest
from PIL import Image, PngImagePlugin

from battlemat_core.importers.pictures import read_picture

ORIENTATION, RESOLUTION, UNIT, MAKE = 0x112, 0x11A, 0x128, 0x10F
BYTE, TEXT, SHORT, FLOAT = 1, 2, 3, 11
WHITE = (0.9642, 1.0, 0.8249)


def reread(image, format, **options):
    image.save(data := io.BytesIO(), format, **options)
    return read_picture(data.getvalue())


def exif(tags):
    entries = (struct.pack("<HHI4s", tag, kind, 1, value) for tag, (kind, value) in sorted(tags.items()))
    return b"Exif\0\0II*\0\x08\0\0\0" + struct.pack("<H", len(tags)) + b"".join(entries) + bytes(4)


@pytest.mark.parametrize("format", ["JPEG", "PNG", "WEBP"])
@pytest.mark.parametrize("tag", [RESOLUTION, UNIT, MAKE])
@pytest.mark.parametrize("kind", [BYTE, TEXT, FLOAT])
def test_a_mistyped_exif_tag_does_not_stop_a_photo_being_turned(format, tag, kind):
    tags = {ORIENTATION: (SHORT, b"\6"), UNIT: (SHORT, b"\2"), tag: (kind, b"7")}
    picture = reread(Image.new("RGB", (4, 2)), format, exif=exif(tags))
    assert picture.pixels == picture.working.size == (2, 4)


@pytest.mark.parametrize("format", ["JPEG", "PNG", "WEBP"])
def test_unreadable_exif_is_ignored(format):
    assert reread(Image.new("RGB", (4, 2)), format, exif=b"Exif\0\0rubbish!").pixels == (4, 2)


def test_megabytes_of_metadata():
    notes = PngImagePlugin.PngInfo()
    notes.add_itxt("XML:com.adobe.xmp", "history " * 300_000, zip=True)
    assert reread(Image.new("RGB", (4, 2)), "PNG", pnginfo=notes).pixels == (4, 2)


def xyz(*values):
    return b"XYZ \0\0\0\0" + struct.pack(">3i", *(round(value * 65536) for value in values))


def gamma(power):
    return b"curv\0\0\0\0" + struct.pack(">IH2x", 1, round(power * 256))


def profile(space, tags, device=b"mntr", through=b"XYZ "):
    tags = tags | {b"wtpt": xyz(*WHITE)}
    start, table, body = 132 + 12 * len(tags), b"", b""
    for name, data in tags.items():
        table += struct.pack(">4sII", name, start + len(body), len(data))
        body += data
    header = struct.pack(
        ">I4xI4s4s4s12x4s28x", start + len(body), 0x02100000, device, space, through, b"acsp"
    )
    return (header + xyz(*WHITE)[8:]).ljust(128, b"\0") + struct.pack(">I", len(tags)) + table + body


ADOBE_RGB = profile(
    b"RGB ",
    {
        b"rXYZ": xyz(0.60974, 0.31111, 0.01947),
        b"gXYZ": xyz(0.20528, 0.62567, 0.06087),
        b"bXYZ": xyz(0.14919, 0.06322, 0.74457),
        **dict.fromkeys((b"rTRC", b"gTRC", b"bTRC"), gamma(2.2)),
    },
)
LINEAR_GREY = profile(b"GRAY", {b"kTRC": gamma(1)})
# A press on which any one ink prints a middle grey.
LOOKUP = bytes([255, 128, 128, *[128] * 42, 0, 128, 128])
RAMP = bytes(range(256))
PRESS = profile(
    b"CMYK",
    {
        b"A2B0": b"mft1\0\0\0\0\4\3\2\0"
        + struct.pack(">9i", *[65536, 0, 0, 0] * 2, 65536)
        + RAMP * 4
        + LOOKUP
        + RAMP * 3
    },
    b"prtr",
    b"Lab ",
)


@pytest.mark.parametrize(
    ("mode", "colour", "format", "icc", "shown"),
    [
        ("RGB", (200, 60, 60), "JPEG", ADOBE_RGB, (231, 57, 57, 255)),
        ("RGBA", (200, 60, 60, 90), "PNG", ADOBE_RGB, (231, 57, 57, 90)),
        ("P", (200, 60, 60), "PNG", ADOBE_RGB, (231, 57, 57, 255)),
        ("L", 128, "JPEG", LINEAR_GREY, (188, 188, 188, 255)),
        ("LA", (128, 90), "PNG", LINEAR_GREY, (188, 188, 188, 90)),
        ("CMYK", (255, 0, 0, 0), "JPEG", PRESS, (119, 119, 119, 255)),
        ("RGB", (200, 60, 60), "PNG", ADOBE_RGB[:150], (200, 60, 60, 255)),
        ("RGB", (200, 60, 60), "PNG", b"rubbish", (200, 60, 60, 255)),
        ("RGB", (200, 60, 60), "PNG", LINEAR_GREY, (200, 60, 60, 255)),
        ("RGB", (200, 60, 60), "PNG", PRESS, (200, 60, 60, 255)),
        ("CMYK", (255, 0, 0, 0), "JPEG", ADOBE_RGB, (0, 255, 255, 255)),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_colour_profile_is_followed_if_it_is_sound(mode, colour, format, icc, shown):
    picture = reread(Image.new(mode, (8, 8), colour), format, icc_profile=icc)
    assert picture.working.getpixel((4, 4)) == pytest.approx(shown, abs=3)
