"""What stands between an attacker and its target."""

import math
from collections.abc import Iterable
from typing import Literal, NamedTuple

from battlemat_core.geometry import Point, offset, shifted, towards
from battlemat_core.rules.walls import Walls

# Across the target, in its widths, as the attacker sees it.
AIMING_POINTS = (0, -0.45, -0.22, 0.22, 0.45)


class Cover(NamedTuple):
    kind: Literal["", "wall", "window", "low", "total"] = ""
    lines: tuple[tuple[Point, Point, bool], ...] = ()  # each line of fire, and whether it is clear


def cover_between(walls: Walls, attacker: Point, target: Point, width: int) -> Cover:
    if not walls or math.dist(attacker, target) == 0:
        return Cover()
    dx, dy = offset(attacker, towards(attacker, target, width))
    points = [shifted(target, (dy * share, -dx * share)) for share in AIMING_POINTS]
    # A base may overlap a wall that its creature stands beside; the part beyond is not there to be hit.
    points = [target, *(point for point in points[1:] if not walls.part(target, point))]
    lines = tuple((attacker, point, not walls.hide(attacker, point)) for point in points)
    if not all(clear for *_, clear in lines):
        return Cover("wall" if any(clear for *_, clear in lines) else "total", lines)
    # What stops feet alone hides nothing, but still shields.
    crossed = [
        segment
        for _, point, _ in lines
        for segment in walls.between(attacker, point)
        if walls.stop_feet[segment]
    ]
    kinds = {walls.walls[walls.wall_of(segment)].kind for segment in crossed}
    return Cover("window" if "window" in kinds else "low", lines[:1]) if kinds else Cover()


def least_cover(walls: Walls, stances: Iterable[Point], target: Point, width: int) -> Cover:
    """A wide attacker strikes from whichever of its positions serves best."""
    covers = (cover_between(walls, stance, target, width) for stance in stances)
    return min(covers, key=lambda cover: bool(cover.kind) + (cover.kind == "total"))
