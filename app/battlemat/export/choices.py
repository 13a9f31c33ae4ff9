"""What can be chosen for an export, in the dialog and on the command line alike."""

from collections.abc import Callable
from typing import Literal, NamedTuple

from battlemat_core.geometry import INCH

Kind = Literal["picture", "print", "report", "recap"]
Progress = Callable[[int, int], object]  # done and total, which is 0 if unknown; it may raise, to cancel

PICTURE_FORMATS = {".png": "PNG", ".jpg": "JPEG", ".jpeg": "JPEG", ".pdf": "PDF"}
REPORT_SUFFIXES = (".html", ".htm")
TEXT_SUFFIXES = (".txt",)
STANDARD_OUTPUT = "-"
PAPERS = {"a4": (210.0, 297.0), "letter": (215.9, 279.4)}  # mm
RESOLUTIONS = (1, 2000)
SCALES = (1, 200)
OVERLAPS = (0, 40)
ALL_LEVELS = "all"


def unwatched(done: int, total: int) -> None:
    pass


class Framing(NamedTuple):
    area: tuple[float, float, float, float] | None = None  # left, top, right, bottom; else the whole battle
    resolution: float | None = None  # pixels to a position; else what suits a screen
    grid: bool = True
    tokens: bool = True
    caption: bool = True
    ink: bool = False  # whatever the look of the battle


class Paper(NamedTuple):
    size: str = "a4"
    scale: float = INCH  # mm to a position
    overlap: float = 10  # mm
    cutouts: bool = True
