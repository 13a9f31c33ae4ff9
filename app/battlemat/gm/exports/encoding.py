"""A painted picture as a PNG, for a file or the clipboard."""

from concurrent.futures import ThreadPoolExecutor, wait
from typing import NamedTuple

from PySide6.QtCore import QBuffer
from PySide6.QtGui import QGuiApplication, QImage

from battlemat.export.choices import Progress
from battlemat.export.snapshot import Painted, Picture, image_of

QUALITY = 65  # zlib's level 3, the last of its quick ones


class Encoded(NamedTuple):
    image: QImage
    png: bytes

    def copy(self) -> None:
        """With the PNG ready, or Qt would make it on the windows' thread at every paste."""
        clipboard = QGuiApplication.clipboard()
        clipboard.setImage(self.image)
        # Added to Qt's own data, since a QMimeData made in Python crashes the program as it ends.
        if data := clipboard.mimeData():
            data.setData("image/png", self.png)


def encoded(picture: Painted) -> Encoded:
    """For another thread. Qt lets Python's other threads run while it encodes."""
    image, buffer = image_of(picture), QBuffer()
    if not image.save(buffer, "PNG", QUALITY):  # type: ignore[call-overload]
        raise MemoryError
    return Encoded(image, bytes(buffer.data().data()))


def copy_picture(picture: Picture, progress: Progress) -> None:
    painted = Painted(picture.size, list(picture.pieces(progress)))
    with ThreadPoolExecutor(1) as thread:
        result = thread.submit(encoded, painted)
        while not wait([result], 0.02).done:
            progress(0, 0)
    result.result().copy()
