"""The campaign's pictures, decoded once for all windows."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import NamedTuple, cast

import numpy as np
from PIL import Image, ImageStat
from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import QColor, QImage, QPainter

from battlemat.widgets.job import Job
from battlemat_core.importers.pictures import read_picture
from battlemat_core.knowledge.figures import Figure
from battlemat_core.model.creature import Crop, Sheet
from battlemat_core.model.drawing import Background
from battlemat_core.refusal import Refusal

PORTRAIT = 384  # pixels
SHADOW = 20
MOST_PORTRAITS = 300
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


class Portrait(NamedTuple):
    """All that a creature's picture depends on."""

    portrait: str
    crop: Crop | None = None
    stands_free: bool = False


def portrait_of(of: Portrait | Sheet | Figure) -> Portrait | None:
    return Portrait(of.portrait, None if of.stands_free else of.crop, of.stands_free) if of.portrait else None


def square_of(whole: Image.Image, crop: Crop | None, stands_free: bool, pixels: int) -> Image.Image:
    from battlemat_core.importers.portraits import cropped, encircled  # not at the start, which it would slow

    return encircled(whole, pixels) if stands_free else cropped(whole, crop, pixels)


class Pictures(QObject):
    arrived = Signal()

    def __init__(self, fetch: Callable[[str], bytes]) -> None:
        super().__init__()
        self.fetch = fetch
        self._kept: dict[str, Artwork | None] = {}
        self._portraits: dict[Portrait, Artwork] = {}
        self._shadows: dict[Portrait, QImage] = {}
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

    @property
    def is_decoding(self) -> bool:
        return bool(self._jobs)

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

    def portrait(self, of: Portrait | Sheet | Figure | None, pixels: float = PORTRAIT) -> QImage | None:
        """Square: its crop, or all of a figure that stands free."""
        if of is None or (key := portrait_of(of)) is None:
            return None
        if key not in self._portraits:
            if (whole := self.original(key.portrait)) is None:
                return None
            if len(self._portraits) >= MOST_PORTRAITS:
                del self._portraits[next(iter(self._portraits))]
            self._portraits[key] = Artwork(square_of(whole, key.crop, key.stands_free, PORTRAIT))
        return self._portraits[key].at_least(pixels)

    def original(self, hash: str) -> Image.Image | None:
        with suppress(Refusal):
            return read_picture(self.fetch(hash)).working
        return None

    def shadow(self, portrait: Portrait) -> QImage | None:
        """Of a figure that stands free: so few pixels that it is soft when it is stretched."""
        if portrait not in self._shadows and (figure := self.portrait(portrait, 48)):
            smooth = Qt.TransformationMode.SmoothTransformation
            shadow = figure.scaledToWidth(SHADOW, smooth).convertToFormat(
                QImage.Format.Format_ARGB32_Premultiplied
            )
            with QPainter(shadow) as painter:
                painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceIn)
                painter.fillRect(shadow.rect(), QColor(0, 0, 0, 150))
            self._shadows[portrait] = shadow
        return self._shadows.get(portrait)
