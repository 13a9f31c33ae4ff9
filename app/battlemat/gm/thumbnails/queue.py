"""Thumbnails are made one at a time while the window goes on, and only for what is in view."""

from collections.abc import Callable, Generator
from contextlib import suppress
from typing import Any

from PIL import Image
from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QImage, QPixmap

from battlemat.widgets.job import Job
from battlemat_core.refusal import Refusal
from battlemat_core.storage.thumbnails import ThumbnailCache

IN_MEMORY = 400
# It runs on the main thread, and yields work for another, whose result or refusal comes back to it.
Steps = Generator[Callable[[], object], Any, Image.Image | None]
Recipe = Callable[[], Steps]


class Thumbnails(QObject):
    arrived = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._made: dict[str, QPixmap] = {}
        self._wanted: dict[str, Recipe] = {}
        self._at_hand: tuple[str, Steps] | None = None
        self._cache = ThumbnailCache()

    @property
    def is_busy(self) -> bool:
        return self._at_hand is not None

    def get(self, key: str, recipe: Recipe) -> QPixmap | None:
        """None until it arrives, and null if there can be none. The key stands for all that it shows."""
        if key in self._made:
            self._made[key] = self._made.pop(key)
            return self._made[key]
        if not (self._at_hand and self._at_hand[0] == key):
            self._wanted[key] = recipe
            self._begin()
        return None

    def forget_wishes(self) -> None:
        """What is still in view will ask again as it is painted."""
        self._wanted.clear()

    def forget_failures(self) -> None:
        """A drive may have come back."""
        self._made = {key: each for key, each in self._made.items() if not each.isNull()}

    def _steps(self, key: str, recipe: Recipe) -> Steps:
        cache = self._cache
        image: Image.Image | None = yield lambda: cache.get(key)
        with suppress(Refusal):
            if image is None and (image := (yield from recipe())):
                yield lambda: cache.put(key, image)
        return image

    def _begin(self) -> None:
        if self._wanted and not self._at_hand:
            key = next(iter(self._wanted))
            self._at_hand = key, self._steps(key, self._wanted.pop(key))
            self._go_on(None)

    def _go_on(self, result: object) -> None:
        assert self._at_hand
        (key, steps), self._at_hand = self._at_hand, None
        try:
            work = steps.throw(result) if isinstance(result, Refusal) else steps.send(result)
        except StopIteration as end:
            self._made[key] = _for_qt(end.value) if end.value else QPixmap()
            if len(self._made) > IN_MEMORY:
                del self._made[next(iter(self._made))]
            self.arrived.emit()
            self._begin()
        else:
            self._at_hand, job = (key, steps), Job(lambda progress: work())
            job.done.connect(self._go_on)
            job.start()


def _for_qt(image: Image.Image) -> QPixmap:
    data = image.tobytes()
    return QPixmap.fromImage(QImage(data, *image.size, QImage.Format.Format_RGBA8888).copy())
