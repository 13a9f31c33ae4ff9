"""The icon in the formats of Windows and macOS."""

from pathlib import Path

from PIL import Image
from PySide6.QtGui import QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

SIZES = (1024, 512, 256, 128, 64, 48, 32, 24, 16)


def _drawn(svg: Path, size: int) -> Image.Image:
    image = QImage(size, size, QImage.Format.Format_RGBA8888)
    image.fill(0)
    with QPainter(image) as painter:
        QSvgRenderer(str(svg)).render(painter)
    return Image.frombytes("RGBA", (size, size), bytes(image.constBits()))


def write_icon(svg: Path, out: Path) -> Path:
    """An .ico or an .icns. Each size is drawn afresh, which is sharper than scaling one down."""
    largest, *others = (_drawn(svg, size) for size in SIZES)
    largest.save(out, append_images=others)
    return out
