"""The pages of a PDF, as pictures."""

import io
import threading
from collections.abc import Iterator
from contextlib import closing, contextmanager
from typing import Any

from PIL import Image

from battlemat_core.refusal import Refusal

MAX_PAGES = 1000
LONGEST_PAGE = 5  # metres
POINTS = 72 / 0.0254  # in a metre
DPI = 300
SHORTEST, LONGEST = 2000, 7200  # pixels along a page's longer side
FEW_COLOURS = 20_000  # line art has no more, and JPEG would blur it
_PDFIUM = threading.Lock()  # it is not thread-safe, even between documents


def is_pdf(data: bytes) -> bool:
    return data[:1024].lstrip(b"\xef\xbb\xbf \t\r\n").startswith(b"%PDF-")


@contextmanager
def _opened(data: bytes) -> Iterator[Any]:
    import pypdfium2

    with _PDFIUM:
        try:
            with closing(pypdfium2.PdfDocument(data)) as document:
                if len(document) > MAX_PAGES:
                    raise Refusal("bad_file", "long_pdf", limit=MAX_PAGES)
                yield document
        except pypdfium2.PdfiumError as error:
            is_locked = error.err_code in (pypdfium2.raw.FPDF_ERR_PASSWORD, pypdfium2.raw.FPDF_ERR_SECURITY)
            raise Refusal("bad_file", "locked_pdf" if is_locked else "broken_map") from None


def count_pages(data: bytes) -> int:
    with _opened(data) as document:
        return len(document)


def draw_page(data: bytes, number: int, side: int | None = None) -> Image.Image:
    """The first is 1. `side` is the longer one's pixels."""
    with _opened(data) as document:
        if not 1 <= number <= len(document):
            raise Refusal("bad_file", "no_page", page=number, pages=len(document))
        with closing(document[number - 1]) as page:
            shorter, longer = sorted(page.get_size())
            if not longer <= LONGEST_PAGE * POINTS:
                raise Refusal("bad_file", "huge_page", limit=LONGEST_PAGE)
            if not shorter >= 1:
                raise Refusal("bad_file", "broken_map")
            side = side or min(LONGEST, max(SHORTEST, longer / 72 * DPI))
            with closing(page.render(scale=side / longer)) as bitmap:
                image: Image.Image = bitmap.to_pil().convert("RGB")
                return image


def page_file(data: bytes, number: int) -> bytes:
    """As a PNG or JPEG file."""
    image, file = draw_page(data, number), io.BytesIO()
    if image.getcolors(FEW_COLOURS):
        image.save(file, "PNG", compress_level=3)
    else:
        image.save(file, "JPEG", quality=92, subsampling=0)
    return file.getvalue()
