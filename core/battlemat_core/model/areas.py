"""The shapes of templates, blasts and actions."""

from typing import Literal

from battlemat_core.geometry import Point
from battlemat_core.model.values import Record

AreaShape = Literal["circle", "cone", "line", "square"]


class Area(Record, frozen=True):
    shape: AreaShape
    start: Point  # where it spreads from: of a circle or a square, the middle
    end: Point  # how far it gets, and for a cone or a line which way
    height: float | None = None  # of its start; by default, that of the ground there
