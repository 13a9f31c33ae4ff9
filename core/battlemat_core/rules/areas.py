"""Templates and blasts: the ground that they cover among walls, and who is on it."""

import math
from typing import Literal

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from battlemat_core.geometry import HAIR, Point, offset
from battlemat_core.model.values import Record
from battlemat_core.rules.battlefield import Battlefield
from battlemat_core.rules.terrain_costs import core_of

AreaShape = Literal["circle", "cone", "line"]


class Area(Record, frozen=True):
    shape: AreaShape
    start: Point  # where it spreads from
    end: Point


def outline_of(field: Battlefield, area: Area) -> BaseGeometry:
    """As if there were no walls."""
    (x, y), (dx, dy), rules = area.start, offset(area.start, area.end), field.rules.areas
    length, heading = math.hypot(dx, dy) + HAIR, math.atan2(dy, dx)
    if area.shape == "line":
        shape = shapely.LineString([area.start, area.end]).buffer(rules.line_width / 2, cap_style="flat")
    else:
        half = math.pi if area.shape == "circle" else math.radians(rules.cone_angle) / 2
        turns = heading + np.linspace(-half, half, 121)
        # The corners lie a little outside the circle, so that whoever is just at its edge is inside.
        arc = np.stack([np.cos(turns), np.sin(turns)], axis=1) * length / math.cos(half / 120) + (x, y)
        shape = shapely.Polygon(arc[:-1] if area.shape == "circle" else [area.start, *arc])
    return shape


def ground_under(field: Battlefield, area: Area) -> BaseGeometry:
    """Whatever stops sight stops an area."""
    shape, reach = (
        outline_of(field, area),
        1.01 * math.dist(area.start, area.end) + field.rules.areas.line_width,
    )
    return shape & field.walls.view(area.start, reach).shape if field.walls else shape


def caught_in(field: Battlefield, area: Area) -> list[str]:
    """Those with the middle of one of their positions inside. Who casts a cone or a line is not in it."""
    ground, grid, caught = ground_under(field, area), field.board.grid, []
    reach = math.dist(area.start, area.end) + field.rules.areas.line_width
    for id, token in field.tokens.items():
        width = field.width(id)
        if token.at is None or (away := math.dist(token.at, area.start)) > reach + width:
            continue
        core = (
            shapely.MultiPoint(core_of(grid, grid.spot(token.at, width), width))
            if grid
            else shapely.Point(token.at)
        )
        if shapely.dwithin(ground, core, HAIR if grid else (width - 1) / 2 + HAIR) and (
            area.shape == "circle" or away > width / 2
        ):
            caught.append(id)
    return sorted(caught, key=lambda id: (not field.is_in_sight(id), field.name(id), id))
