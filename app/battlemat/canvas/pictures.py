"""The campaign's pictures, decoded once for all windows."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import cast

import numpy as np
from PIL import Image, ImageOps, ImageStat
from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QImage

from battlemat.widgets.job import Job
from battlemat_core.importers.pictures import read_picture
from battlemat_core.model.drawing import Background
from battlemat_core.refusal import Refusal

PORTRAIT = 384  # pixels
PROP = 2048
STRIP = 16  # rows
KEPT = 3  # the GM's battle, the projector's, and the one before
QUICK_PIXELS = 10**7  # a larger picture is decoded while the window goes on


def _for_qt(image: Image.Image, bands: str, format: QImage.Format) -> QImage:
    """In strips, since a whole copy of a large picture leaves a hole in memory that is not given back."""
    made = QImage(*image.size, format)
    bits, across = memoryview(made.bits()), made.bytesPerLine()
    for top in range(0, image.height, STRIP):
        bottom = min(top + STRIP, image.height)
        bits[top * across : bottom * across] = image.crop((0, top, image.width, bottom)).tobytes("raw", bands)
    return made


class Artwork:
    """Qt samples four pixels however far it shrinks, so without smaller copies a small view sparkles."""

    def __init__(self, image: Image.Image) -> None:
        self._levels = [whole := _for_qt(image, "BGRa", QImage.Format.Format_ARGB32_Premultiplied)]
        if np.frombuffer(whole.constBits(), np.uint32).min() >> 24 == 255:
            whole.reinterpretAsFormat(QImage.Format.Format_RGB32)
        while True:
            # It looks at Qt's bytes and does not copy them. To Pillow they are just four bands.
            image = Image.frombuffer("RGBX", image.size, cast(bytes, self._levels[-1].constBits()))
            if max(image.size) < 48:
                break
            image = image.reduce(2)
            self._levels.append(_for_qt(image, "RGBX", whole.format()))
        *colour, alpha = ImageStat.Stat(image).mean
        self.is_dark = alpha > 128 and sum(colour) / 3 * 255 / alpha < 70

    def at_least(self, pixels_across: float) -> QImage:
        return next((each for each in self._levels[::-1] if each.width() >= pixels_across), self._levels[0])


def _artwork(data: bytes, quarters: int) -> Artwork:
    image = read_picture(data).working
    return Artwork(image.rotate(-90 * quarters, expand=True) if quarters else image)


class Pictures(QObject):
    arrived = Signal()

    def __init__(self, fetch: Callable[[str], bytes]) -> None:
        super().__init__()
        self.fetch = fetch
        self._kept: dict[str, Artwork | None] = {}
        self._portraits: dict[str, Artwork] = {}
        self._props: dict[str, Artwork | None] = {}
        self._jobs: dict[str, Job] = {}

    def keep(self, hash: str, artwork: object) -> None:
        """A picture that failed to decode is cached as None, so the battle is drawn on bare paper."""
        others = [(key, each) for key, each in self._kept.items() if key != hash]
        self._kept = dict([*others, (hash, artwork if isinstance(artwork, Artwork) else None)][-KEPT:])

    def get(self, background: Background, wait: bool) -> Artwork | None:
        quarters = background.quarters
        hash = f"{background.picture} {quarters}" if quarters else background.picture
        try:
            if hash in self._kept:
                self.keep(hash, self._kept[hash])
            elif wait or background.pixels[0] * background.pixels[1] <= QUICK_PIXELS:
                self.keep(hash, _artwork(self.fetch(background.picture), quarters))
            elif hash not in self._jobs:
                data = self.fetch(background.picture)
                self._jobs[hash] = job = Job(lambda progress: _artwork(data, quarters))
                job.done.connect(partial(self._arrive, hash))
                job.start()
        except Refusal:
            self.keep(hash, None)
        return self._kept.get(hash)

    def _arrive(self, hash: str, artwork: object) -> None:
        del self._jobs[hash]
        self.keep(hash, artwork)
        self.arrived.emit()

    def prop(self, hash: str | None, pixels: float) -> QImage | None:
        """A picture of the GM's that lies on the map, at least so many pixels wide if it has them."""
        if hash and hash not in self._props:
            self._props[hash] = None
            with suppress(Refusal):
                whole = read_picture(self.fetch(hash)).working
                whole.thumbnail((PROP, PROP))
                self._props[hash] = Artwork(whole)
        artwork = self._props.get(hash or "")
        return artwork.at_least(pixels) if artwork else None

    def portrait(self, hash: str | None, pixels: float = PORTRAIT) -> QImage | None:
        """Square, and cut nearer the top than the bottom, where faces are."""
        if hash and hash not in self._portraits:
            with suppress(Refusal):
                whole = read_picture(self.fetch(hash)).working
                self._portraits[hash] = Artwork(
                    ImageOps.fit(whole, (PORTRAIT, PORTRAIT), centering=(0.5, 0.2))
                )
        return self._portraits[hash].at_least(pixels) if hash in self._portraits else None
