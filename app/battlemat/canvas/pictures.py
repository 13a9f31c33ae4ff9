"""The campaign's pictures, decoded once for all windows."""

from collections.abc import Callable
from contextlib import suppress

from PIL import Image, ImageOps, ImageStat
from PySide6.QtCore import Qt
from PySide6.QtGui import QImage

from battlemat_core.importers.pictures import read_picture
from battlemat_core.refusal import Refusal

PORTRAIT = 384  # pixels
KEPT = 3  # the GM's battle, the projector's, and the one before


class Artwork:
    def __init__(self, image: Image.Image) -> None:
        raw = QImage(
            image.tobytes(), image.width, image.height, 4 * image.width, QImage.Format.Format_RGBA8888
        )
        self._levels = [raw.convertToFormat(QImage.Format.Format_ARGB32_Premultiplied)]
        *colour, alpha = ImageStat.Stat(image.resize((32, 32), Image.Resampling.NEAREST)).mean
        self.is_dark = sum(colour) / 3 < 70 and alpha > 128

    def at_least(self, pixels_across: float) -> QImage:
        """Qt samples four pixels however far it shrinks, so without a small copy a small view sparkles."""
        level = 0
        while (image := self._levels[level]).width() >= 2 * max(pixels_across, 16) and image.height() > 1:
            level += 1
            if level == len(self._levels):
                smooth = Qt.TransformationMode.SmoothTransformation
                self._levels.append(image.scaledToWidth(image.width() // 2, smooth))
        return image


class Pictures:
    def __init__(self, fetch: Callable[[str], bytes]) -> None:
        self._fetch = fetch
        self._kept: dict[str, Artwork | None] = {}
        self._portraits: dict[str, Artwork] = {}

    def keep(self, hash: str, image: Image.Image) -> None:
        """For a picture that has just been decoded anyway."""
        self._use(hash, Artwork(image))

    def get(self, hash: str) -> Artwork | None:
        """A picture that has rotted in the file leaves bare paper, and the battle playable."""
        try:
            artwork = (
                self._kept[hash] if hash in self._kept else Artwork(read_picture(self._fetch(hash)).working)
            )
        except Refusal:
            artwork = None
        return self._use(hash, artwork)

    def portrait(self, hash: str | None, pixels: float = PORTRAIT) -> QImage | None:
        """Square, and cut nearer the top than the bottom, where faces are."""
        if hash and hash not in self._portraits:
            with suppress(Refusal):
                whole = read_picture(self._fetch(hash)).working
                self._portraits[hash] = Artwork(
                    ImageOps.fit(whole, (PORTRAIT, PORTRAIT), centering=(0.5, 0.2))
                )
        return self._portraits[hash].at_least(pixels) if hash in self._portraits else None

    def _use(self, hash: str, artwork: Artwork | None) -> Artwork | None:
        others = [(key, each) for key, each in self._kept.items() if key != hash]
        self._kept = dict([*others, (hash, artwork)][-KEPT:])
        return artwork
