"""Painted ground."""

from typing import Annotated, Literal

import shapely
from msgspec import Meta
from shapely.geometry.base import BaseGeometry

from battlemat_core.geometry import WorldPoint
from battlemat_core.model.drawing import MAX_POINTS
from battlemat_core.model.terrain import GroundKind
from battlemat_core.model.values import Record

MAX_STROKES = 5_000

Surface = Literal[
    "grass", "earth", "road", "sand", "snow", "ice", "stone", "cobbles", "planks", "cave",
    "undergrowth", "shallows", "deep", "chasm", "rock",
]  # fmt: skip
HARD_GOING: dict[Surface | None, GroundKind] = {
    "undergrowth": "difficult",
    "shallows": "difficult",
    "deep": "impassable",
    "chasm": "impassable",
    "rock": "impassable",
}
Look = Literal["painted", "ink"]


class Region(Record, frozen=True):
    """A polygon, or with a radius the stroke of a round brush."""

    points: Annotated[tuple[WorldPoint, ...], Meta(min_length=1, max_length=MAX_POINTS)]
    radius: Annotated[float, Meta(ge=0, le=100)] = 0

    def shape(self) -> BaseGeometry:
        if self.radius:
            return shapely.LineString((self.points[0], *self.points)).buffer(self.radius, quad_segs=8)
        if len(self.points) < 3:
            return shapely.Polygon()
        return shapely.make_valid(shapely.Polygon(self.points), method="structure", keep_collapsed=False)


class Stroke(Record, frozen=True, cache_hash=True):
    """One application of paint. It hides what lies under it; with no surface it takes that away."""

    surface: Surface | None
    region: Region
    layer: int  # higher lies on top
    is_room: bool = False  # a floor, whose outline was given walls
