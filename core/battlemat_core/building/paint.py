"""The regions that a brush, a floor or a river takes."""

import math
from collections.abc import Iterator, Mapping, Sequence

import shapely
from shapely.geometry.base import BaseGeometry

from battlemat_core.building.curves import points_of
from battlemat_core.geometry import Point, to_millimetres
from battlemat_core.model.drawing import MAX_POINTS
from battlemat_core.model.surfaces import Region, Stroke, Surface
from battlemat_core.rules.ground import in_order, shape_of_stroke

BUILT: tuple[Surface, ...] = ("stone", "planks")  # laid by whole cells
MARGIN = 1  # metres of shallows on each side of a river


def brushed(points: Sequence[Point], radius: float) -> tuple[Region, ...]:
    """Without the points that make no difference to a brush so wide."""
    line = shapely.LineString((points[0], *points)).simplify(0.02 + radius / 20, preserve_topology=False)
    kept = tuple(map(to_millimetres, points_of(line)))
    return tuple(
        Region(kept[start : start + MAX_POINTS], radius) for start in range(0, len(kept) - 1, MAX_POINTS - 1)
    )


def regions_of(shape: BaseGeometry) -> Iterator[Region]:
    """A region has no holes, so a shape is cut through each of its own."""
    for part in shapely.get_parts(shape):
        if not isinstance(part, shapely.Polygon) or part.area < 1e-3:
            continue
        if not part.interiors:
            yield Region(points_of(part.exterior.simplify(1e-3))[:-1])
            continue
        left, top, right, bottom = part.bounds
        cut = shapely.Polygon(part.interiors[0]).point_on_surface().x
        for start, end in ((left, cut), (cut, right)):
            yield from regions_of(part & shapely.box(start, top, end, bottom))


def block_at(at: Point, width: float) -> tuple[int, int, int, int]:
    """The bounds of the whole cells under a square brush."""
    side = max(1, round(width))
    left, top = (math.floor(each - side / 2 + 0.5) for each in at)
    return left, top, left + side, top + side


def margins_of(river: Region, strokes: Mapping[str, Stroke]) -> tuple[Region, ...]:
    """They leave deep water as it is, or a river would have a ford where it meets a lake."""
    margins = Region(river.points, river.radius + MARGIN)
    shape = margins.shape()
    deep: BaseGeometry = shapely.Polygon()
    for stroke in in_order(strokes):
        if stroke.surface == "deep":
            deep |= shape_of_stroke(stroke)
        elif not deep.is_empty:
            deep -= shape_of_stroke(stroke)
    return tuple(regions_of(shape - deep)) if shape.intersects(deep) else (margins,)
