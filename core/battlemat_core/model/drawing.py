"""What is drawn on a battle, and the picture under it."""

import hashlib
from typing import Annotated, Literal

from msgspec import Meta

from battlemat_core.geometry import WorldPoint
from battlemat_core.model.values import Id, Metres, Record

MAX_POINTS = 10_000
MAX_TEXT = 500

Shape = Literal["pen", "line", "arrow", "rectangle", "ellipse", "text"]


class Ink(Record, frozen=True):
    """A pen stroke or line runs through all its points, and text starts at its first.

    An arrow, rectangle or ellipse spans its first and last.
    """

    shape: Shape
    points: Annotated[tuple[WorldPoint, ...], Meta(min_length=1, max_length=MAX_POINTS)]
    colour: Annotated[str, Meta(pattern="^#[0-9a-f]{6}$")]
    weight: Annotated[float, Meta(gt=0, le=10_000)]  # a stroke's width or the letters' height, in metres
    filled: bool = False
    text: Annotated[str, Meta(max_length=MAX_TEXT)] = ""
    secret: bool = False  # for the GM alone
    turn: Annotated[float, Meta(ge=-360, le=360)] = 0  # degrees clockwise, about its first point


class Drawing(Record, frozen=True):
    ink: Ink
    layer: int  # higher lies on top


def picture_hash(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


Pixels = Annotated[int, Meta(ge=1)]


class Background(Record, frozen=True):
    picture: Id  # the hash under which the file keeps it
    pixels: tuple[Pixels, Pixels]
    corner: WorldPoint
    metres: tuple[Metres, Metres]
    cell: Metres = 1.0  # how many positions one of its printed cells is
    quarters: Annotated[int, Meta(ge=0, le=3)] = 0  # clockwise turns of the file; all else is as it is shown
