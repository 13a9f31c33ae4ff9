"""Templates and blasts: the ground that they cover among walls, and who is on it."""

import math

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from battlemat_core.geometry import HAIR, Point, offset
from battlemat_core.model.actions import LastingArea
from battlemat_core.model.areas import Area
from battlemat_core.rules.battlefield import Battlefield
from battlemat_core.rules.clearances import core_of

EDGE = 1e-4  # a lasting area's outline is rounded to this


def outline_of(field: Battlefield, area: Area) -> BaseGeometry:
    """As if there were no walls."""
    (x, y), (dx, dy), rules = area.start, offset(area.start, area.end), field.rules.areas
    length, heading = math.hypot(dx, dy) + HAIR, math.atan2(dy, dx)
    if area.shape == "square":
        return shapely.box(x - length, y - length, x + length, y + length)
    if area.shape == "line":
        shape = shapely.LineString([area.start, area.end]).buffer(rules.line_width / 2, cap_style="flat")
    else:
        half = math.pi if area.shape == "circle" else math.radians(rules.cone_angle) / 2
        turns = heading + np.linspace(-half, half, 121)
        # The corners lie a little outside the circle, so that whoever is just at its edge is inside.
        arc = np.stack([np.cos(turns), np.sin(turns)], axis=1) * length / math.cos(half / 120) + (x, y)
        shape = shapely.Polygon(arc[:-1] if area.shape == "circle" else [area.start, *arc])
    return shape


def _reach(field: Battlefield, area: Area) -> float:
    """No part of it is further from its start."""
    to_corner = 1.42 if area.shape == "square" else 1.01
    return to_corner * math.dist(area.start, area.end) + field.rules.areas.line_width


def ground_under(field: Battlefield, area: Area) -> BaseGeometry:
    """Whatever stops sight stops an area."""
    shape, reach = outline_of(field, area), _reach(field, area)
    walls = field.walls.above(_height_of(field, area))
    return shape & walls.view(area.start, reach).shape if walls else shape


def outlines_of(field: Battlefield, area: Area) -> tuple[tuple[Point, ...], ...]:
    """Of its ground among the walls."""
    return tuple(
        tuple((round(x, 4), round(y, 4)) for x, y in part.exterior.coords)
        for part in shapely.get_parts(ground_under(field, area))
        if isinstance(part, shapely.Polygon) and not part.is_empty
    )


def _height_of(field: Battlefield, area: Area) -> float:
    return field.ground_height(area.start) if area.height is None else area.height


def is_level_with(field: Battlefield, area: Area, id: str) -> bool:
    """Whether a creature over its ground is low enough, or high enough. It reaches as far up as outwards."""
    token, length = field.tokens[id], math.dist(area.start, area.end)
    if not (token.at and field.is_here(id)):
        return False
    rise = abs(token.height - _height_of(field, area))
    away = 0 if area.shape == "square" else max(0, math.dist(token.at, area.start) - field.width(id) / 2)
    return rise <= field.rules.distances.climb or math.hypot(away, rise) <= length + HAIR


def caught_in(field: Battlefield, area: Area) -> list[str]:
    """Those with the middle of one of their positions inside. Who casts a cone or a line is not in it."""
    ground, reach, caught = ground_under(field, area), _reach(field, area), []
    for id, token in field.tokens.items():
        width = field.width(id)
        if token.at is None or (away := math.dist(token.at, area.start)) > reach + width:
            continue
        if (
            is_level_with(field, area, id)
            and stands_on(field, ground, id, token.at)
            and (area.shape in ("circle", "square") or away > width / 2)
        ):
            caught.append(id)
    return sorted(caught, key=lambda id: (not field.is_in_sight(id), field.name(id), id))


def stands_on(field: Battlefield, ground: BaseGeometry, id: str, at: Point) -> bool:
    grid, width = field.board.grid, field.width(id)
    core = shapely.MultiPoint(core_of(grid, grid.spot(at, width), width)) if grid else shapely.Point(at)
    return bool(shapely.dwithin(ground, core, EDGE if grid else (width - 1) / 2 + EDGE))


def ground_of(area: LastingArea) -> BaseGeometry:
    return shapely.MultiPolygon([shapely.Polygon(outline) for outline in area.outlines])


def is_seen(field: Battlefield, area: LastingArea) -> bool:
    """Whether players know of any of its ground."""
    if area.level not in field.levels_known_to("players"):
        return False
    fog, spot = field.on(area.level).fog, area.effect.area
    points = [
        *([spot.start] if spot else []),
        *(point for outline in area.outlines for point in outline[::4]),
    ]
    return fog is None or any(map(fog.knows, points))
