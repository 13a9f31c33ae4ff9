"""Where a picture goes in a battle that has a picture or walls already."""

import math
from collections.abc import Collection

import shapely
from msgspec.structs import replace

from battlemat_core.geometry import HAIR, Point
from battlemat_core.importers.scale import MOST_CELLS, ScaledBy
from battlemat_core.importers.uvtt import OVERSHOOT
from battlemat_core.masks import Bounds
from battlemat_core.model.drawing import Background
from battlemat_core.model.terrain import Wall

SAME_SHAPE = 0.01


def placed(
    new: Background,
    scaled_by: ScaledBy,
    old: Background | None,
    walls: Collection[Wall],
    kept_place: Bounds | None = None,
) -> tuple[Background, ScaledBy]:
    if old:
        # A file of the old one's shape is turned as that was. One that is turned already is left so.
        for quarters in (old.quarters, 0):
            turned = replace(new, pixels=(new.pixels[1], new.pixels[0])) if quarters % 2 else new
            if _is_shaped_like(turned, old.pixels) or _is_shaped_like(turned, old.metres):
                return replace(
                    old, picture=new.picture, pixels=turned.pixels, quarters=quarters
                ), "old_picture"
    elif kept_place and walls:
        left, top, right, bottom = kept_place
        if _is_shaped_like(new, size := (right - left, bottom - top)):
            return replace(new, corner=(left, top), metres=size), "walls"
    if not old and walls and (frame := _frame(new, walls, has_scale=bool(scaled_by))):
        return replace(new, corner=frame[0], metres=frame[1]), "walls"
    return new, scaled_by


def _is_shaped_like(picture: Background, size: Point) -> bool:
    width, height = picture.pixels
    return min(size) > 0 and math.isclose(width * size[1], height * size[0], rel_tol=SAME_SHAPE)


def _frame(picture: Background, walls: Collection[Wall], has_scale: bool) -> tuple[Point, Point] | None:
    """The corner and the size of the picture that these walls were most likely drawn on.

    An imported map starts at the origin, is a whole number of cells, and has its walls about the middle.
    """
    points = shapely.linestrings([point for wall in walls for point in wall.points])
    left, top, right, bottom = shapely.bounds(points).tolist()
    centred, extent = (left + right, top + bottom), (right - left, bottom - top)
    if _is_shaped_like(picture, centred) and max(abs(left), abs(top)) <= OVERSHOOT + HAIR:
        return (0, 0), centred
    if has_scale:
        return None
    shape = picture.pixels[1] / picture.pixels[0]
    sizes = [
        (across, down)
        for across in range(1, MOST_CELLS + 1)
        if abs((down := round(across * shape)) / shape - across) * picture.pixels[0] / across <= 2
        and max(right - across, bottom - down, -left, -top) <= OVERSHOOT + HAIR
        and max(extent[0] / across, extent[1] / down) >= 1 / 3
    ]
    if sizes:
        return (0, 0), min(sizes, key=lambda size: math.dist(size, centred))
    return ((left, top), extent) if _is_shaped_like(picture, extent) else None
