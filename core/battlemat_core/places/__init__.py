"""Generated places. One kind, seed and size always give one place, whatever the board."""

from typing import Literal, NamedTuple

from battlemat_core.geometry import Point
from battlemat_core.model.level import Level

PlaceKind = Literal["tavern", "road", "forest", "camp", "cave", "dungeon", "ruin", "street"]
PlaceSize = Literal["small", "medium", "large"]


class Place(NamedTuple):
    level: Level
    party: Point
    foes: Point


def make_place(kind: PlaceKind, seed: int, size: PlaceSize) -> Place:
    raise NotImplementedError
