"""Reading a map or a portrait, which a `Job` does on another thread."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from msgspec.structs import replace
from PySide6.QtCore import QBuffer
from PySide6.QtGui import QImage, QImageWriter

from battlemat.canvas.pictures import Artwork
from battlemat.widgets.job import Progress
from battlemat_core.importers.files import read_file
from battlemat_core.importers.pictures import MAX_MEGABYTES
from battlemat_core.refusal import Refusal

if TYPE_CHECKING:
    from battlemat_core.importers.map_files import MapFile
    from battlemat_core.importers.maps import ReadMap

Source = Callable[[], bytes]


class Arrival(NamedTuple):
    read: "ReadMap"
    artwork: Artwork | None

    def changed(self, **fields: object) -> "Arrival":
        return self._replace(read=self.read._replace(command=replace(self.read.command, **fields)))


class Pages(NamedTuple):
    """Of a PDF that has several."""

    path: Path
    data: bytes
    total: int


def content_of(path: Path) -> bytes:
    return read_file(path, MAX_MEGABYTES)


def read_arrival(
    source: Source, name: str, progress: Progress, picture: bytes | None = None, page: int | None = None
) -> Arrival:
    from battlemat_core.importers.maps import read_map  # not at the start, which it would slow

    read = read_map(source(), name, 1, lambda done: progress(0.8 * done), picture, page)
    progress(0.9)
    return Arrival(read._replace(picture=None), read.picture and Artwork(read.picture.working))


def read_map_file(file: "MapFile", progress: Progress, may_ask: bool = False) -> Arrival | Pages:
    from battlemat_core.importers.pdf import count_pages, is_pdf

    data = content_of(file.path)
    if may_ask and not file.page and is_pdf(data) and (count := count_pages(data)) > 1:
        return Pages(file.path, data, count)
    picture = content_of(file.picture) if file.picture else None
    return read_arrival(lambda: data, file.name, progress, picture, file.page)


def read_portrait(source: Source, as_map: Callable[[Progress], object], progress: Progress) -> object:
    """What is no picture is a map even if it lands on a token."""
    from battlemat_core.importers.portraits import read_art

    data = source()
    try:
        return read_art(data)[0]
    except Refusal as refusal:
        if refusal.case != "not_a_picture":
            raise
        return as_map(progress)


def as_png(image: QImage) -> bytes:
    QImageWriter(encoded := QBuffer(), b"png").write(image)
    return bytes(encoded.data().data())
