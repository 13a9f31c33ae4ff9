"""A handout's picture at the size that a screen or a page needs, with nothing of its file but the pixels."""

import io
from collections.abc import Callable
from contextlib import suppress

from PIL import Image
from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QImage

from battlemat import theme
from battlemat.widgets.job import Job
from battlemat_core.importers.pictures import read_picture
from battlemat_core.refusal import Refusal


def _flat(data: bytes, side: int) -> Image.Image:
    """A new image, so it has no tags. What is transparent lies on paper, where dark ink shows."""
    whole = read_picture(data).working
    whole.thumbnail((side, side))
    flat = Image.new("RGB", whole.size, theme.PAPER)
    flat.paste(whole, mask=whole)
    return flat


def as_image(data: bytes, side: int) -> QImage:
    flat = _flat(data, side)
    pixels = flat.tobytes("raw", "BGRX")
    image = QImage(pixels, *flat.size, QImage.Format.Format_ARGB32)
    return image.convertToFormat(QImage.Format.Format_RGB32)


def as_jpeg(data: bytes, side: int) -> bytes:
    _flat(data, side).save(out := io.BytesIO(), "JPEG", quality=88)
    return out.getvalue()


class HandoutPicture(QObject):
    """The one picture that is wanted, made on another thread. `made` stays None if it cannot be read."""

    arrived = Signal()

    def __init__(
        self, fetch: Callable[[str], bytes], make: Callable[[bytes], object], parent: QObject
    ) -> None:
        super().__init__(parent)
        self._fetch, self._make = fetch, make
        self.hash: str | None = None
        self.made: object = None
        self._job: Job | None = None

    @property
    def is_busy(self) -> bool:
        return self._job is not None

    def want(self, hash: str | None) -> None:
        if hash == self.hash:
            return
        if self._job:
            self._job.call_off()
        self.hash, self.made, self._job = hash, None, None
        if hash:
            with suppress(Refusal):
                data, make = self._fetch(hash), self._make
                self._job = Job(lambda progress: make(data))
                self._job.done.connect(self._arrive)
                self._job.start()

    def _arrive(self, result: object) -> None:
        self.made, self._job = None if isinstance(result, Refusal) else result, None
        self.arrived.emit()
