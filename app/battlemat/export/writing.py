"""Exports as files: written whole or not at all, and never over a campaign."""

import io
from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from PIL import Image
from PySide6.QtCore import QBuffer, QMarginsF
from PySide6.QtGui import QPageLayout, QPageSize, QPainter, QPdfWriter

from battlemat.export.choices import PICTURE_FORMATS, REPORT_SUFFIXES, Progress, unwatched
from battlemat.export.cutouts import MM
from battlemat.export.printout import Printout
from battlemat.export.snapshot import Picture
from battlemat_core.geometry import INCH
from battlemat_core.refusal import Refusal
from battlemat_core.storage.database import APPLICATION_ID
from battlemat_core.storage.places import cannot_write, written_whole

SETTINGS: dict[str, dict[str, Any]] = {
    "PNG": {"compress_level": 4},
    "JPEG": {"quality": 92, "subsampling": 0},
    # A PDF's page is 200 inches at most, which this keeps the longest picture within.
    "PDF": {"quality": 92, "subsampling": 0, "resolution": 160, "title": None},
}
# Qt 6.8.0 leaves a PDF's first dictionary open. The fix has the same length, so no offset moves.
UNCLOSED = b"/Trapped /False\n2\nendobj", b"/Trapped /False>>\nendobj"


def check_name(out: Path, suffixes: Collection[str], campaign: Path) -> None:
    try:
        if out.is_file():
            # First, since closing another handle on the open campaign would drop SQLite's locks.
            if campaign.exists() and out.samefile(campaign):
                raise Refusal("bad_file", "over_campaign", path=str(out))
            with out.open("rb") as file:
                if file.read(72)[68:] == APPLICATION_ID:
                    raise Refusal("bad_file", "over_other", path=str(out))
    except OSError as error:
        raise cannot_write(out, error) from error
    if out.suffix.lower() not in suffixes:
        raise Refusal("bad_file", "export_format", path=str(out), known=", ".join(suffixes))


class _Watched(io.BufferedRandom):
    """Pillow tells nothing of its progress, but it writes as it goes, which gives a chance to cancel."""

    progress: Progress

    def write(self, data: Any, /) -> int:
        self.progress(0, 0)
        return super().write(data)

    def fileno(self) -> int:
        """Given one, Pillow would write past this class, and take a short write for a whole one."""
        raise io.UnsupportedOperation


@contextmanager
def _exported(out: Path, suffixes: Collection[str], campaign: Path) -> Iterator[Path]:
    check_name(out, suffixes, campaign)
    with written_whole(out) as partial:
        yield partial


def write_picture(picture: Picture, out: Path, campaign: Path, progress: Progress = unwatched) -> None:
    with _exported(out, PICTURE_FORMATS, campaign) as partial:
        whole = Image.new("RGB", (picture.size.width(), picture.size.height()))
        for corner, piece in picture.pieces(progress):
            size = piece.width(), piece.height()
            whole.paste(
                Image.frombytes("RGB", size, piece.constBits(), "raw", "BGRX"), (corner.x(), corner.y())
            )
        format = PICTURE_FORMATS[out.suffix.lower()]
        with _Watched(io.FileIO(partial, "r+")) as file:
            file.progress = progress
            whole.save(file, format, **SETTINGS[format])


def _layout_of(printout: Printout) -> QPageLayout:
    page = printout.tiling.page * (1 / MM)
    ways, is_wide = QPageLayout.Orientation, page.width() > page.height()
    size = QPageSize(page.transposed() if is_wide else page, QPageSize.Unit.Millimeter)
    return QPageLayout(size, ways.Landscape if is_wide else ways.Portrait, QMarginsF())


def write_pages(
    printouts: Sequence[Printout], out: Path, campaign: Path, progress: Progress = unwatched
) -> None:
    # Qt would say nothing of a full disk, so it writes to a buffer that is emptied after each page.
    buffer, pages = QBuffer(), [(each, page) for each in printouts for page in range(each.count)]
    buffer.open(QBuffer.OpenModeFlag.WriteOnly)
    pdf = QPdfWriter(buffer)
    pdf.setCreator("Battlemat")
    pdf.setResolution(round(INCH * MM))
    pdf.setPageLayout(_layout_of(printouts[0]))
    with _exported(out, (".pdf",), campaign) as partial, partial.open("wb") as file:

        def empty_buffer() -> None:
            file.write(bytes(buffer.data().left(buffer.pos()).data()).replace(*UNCLOSED))
            buffer.seek(0)

        with QPainter(pdf) as painter:
            for index, (printout, page) in enumerate(pages):
                progress(index, len(pages))
                if index:
                    pdf.setPageLayout(_layout_of(printout))
                    pdf.newPage()
                printout.paint(painter, page)
                empty_buffer()
        empty_buffer()


def write_bytes(data: bytes, out: Path, suffixes: Collection[str], campaign: Path) -> None:
    with _exported(out, suffixes, campaign) as partial:
        partial.write_bytes(data)


def write_report(html: Callable[[], str], out: Path, campaign: Path) -> None:
    with _exported(out, REPORT_SUFFIXES, campaign) as partial:
        partial.write_bytes(html().encode())
