"""Walls, ground that is hard to cross, and the settings of the fog."""

from typing import Annotated, Literal

from msgspec import Meta

from battlemat_core.geometry import Point, WorldPoint
from battlemat_core.model.values import Record

MAX_SEGMENTS = 100_000

WallKind = Literal["wall", "door", "secret", "window", "low"]
GroundKind = Literal["difficult", "impassable"]
FogKind = Literal["none", "hand", "sight"]
Chain = Annotated[tuple[WorldPoint, ...], Meta(min_length=2, max_length=MAX_SEGMENTS + 1)]


class Wall(Record, frozen=True):
    points: Chain
    kind: WallKind = "wall"
    open: bool = False
    locked: bool = False

    @property
    def is_door(self) -> bool:
        return self.kind in ("door", "secret")

    @property
    def stops_feet(self) -> bool:
        return not (self.is_door and self.open)

    @property
    def stops_sight(self) -> bool:
        return self.stops_feet and self.kind not in ("window", "low")


class Patch(Record, frozen=True):
    """Patches never overlap: painting one cuts it out of the others."""

    kind: GroundKind
    rings: tuple[tuple[Point, ...], ...]  # its outline, then its holes
