"""What stands between an attacker and its target."""

import math
from collections.abc import Sequence
from typing import Literal, NamedTuple

import shapely

from battlemat_core.boards import Board
from battlemat_core.geometry import Point, offset, shifted, towards
from battlemat_core.model.terrain import Wall
from battlemat_core.rules.walls import MOST_KEPT, Walls

# Across the target, in its widths, as the attacker sees it.
AIMING_POINTS = (0, -0.45, -0.22, 0.22, 0.45)


class Cover(NamedTuple):
    kind: Literal["", "wall", "window", "low", "total"] = ""
    lines: tuple[tuple[Point, Point, bool], ...] = ()  # each line of fire, and whether it is clear


def cover_between(walls: Walls, attacker: Point, target: Point, width: int) -> Cover:
    cover = cover_without_slits(walls, attacker, target, width)
    if cover.kind != "total":
        return cover
    # The lines may all miss a slit through which the target is in plain sight.
    point = walls.glimpse(attacker, target, width)
    if point is None or walls.hide(attacker, point):
        return cover
    return Cover("wall", (*cover.lines, (attacker, point, True)))


def cover_without_slits(walls: Walls, attacker: Point, target: Point, width: int) -> Cover:
    """By the aiming points alone, which is quick. It may be total where an attack is still possible."""
    if not walls or attacker == target:
        return Cover()
    known: dict[object, Cover] = walls.answers.setdefault(Cover, {})
    if (cover := known.get(key := (attacker, target, width))) is None:
        if len(known) >= MOST_KEPT:
            known.clear()
        cover = known[key] = _along_lines(walls, attacker, target, width)
    return cover


def _along_lines(walls: Walls, attacker: Point, target: Point, width: int) -> Cover:
    dx, dy = offset(attacker, towards(attacker, target, width))
    points = [shifted(target, (dy * share, -dx * share)) for share in AIMING_POINTS]
    # A base may overlap a wall that its creature stands beside; the part beyond is not there to be hit.
    points = [target, *(point for point in points[1:] if not walls.part(target, point))]
    lines = tuple((attacker, point, not walls.hide(attacker, point)) for point in points)
    if not any(clear for *_, clear in lines):
        return Cover("total", lines)
    if not all(clear for *_, clear in lines):
        return Cover("wall", lines)
    # What stops feet alone hides nothing, but still shields.
    crossed = [
        segment
        for _, point, _ in lines
        for segment in walls.between(attacker, point)
        if walls.stop_feet[segment]
    ]
    shields = {walls.walls[walls.wall_of(segment)] for segment in crossed}
    kinds = {wall.kind for wall in shields if not _is_stood_on(wall, attacker)}
    return Cover("window" if "window" in kinds else "low", lines[:1]) if kinds else Cover()


def _is_stood_on(wall: Wall, at: Point) -> bool:
    """A cart is no cover from those who are on it."""
    return wall.is_object and wall.is_closed and bool(shapely.contains_xy(shapely.Polygon(wall.points), *at))


def stances(board: Board, walls: Walls, at: Point, width: int) -> list[Point]:
    """The points from which a creature looks and strikes: its middle, and each of its positions."""
    if width == 1 or not walls:
        return [at]
    if grid := board.grid:
        around = [grid.middle(cell) for cell in grid.cells(at, width)]
    else:
        out, turns = (width - 1) / 2, (step * math.pi / 4 for step in range(8))
        around = [(at[0] + out * math.cos(turn), at[1] + out * math.sin(turn)) for turn in turns]
    return [at, *(each for each in around if not walls.part(at, each))]


def least_cover(walls: Walls, points: Sequence[Point], target: Point, width: int) -> Cover:
    """A wide attacker strikes from whichever of its positions serves best."""
    if len(points) == 1:
        return cover_between(walls, points[0], target, width)
    covers = (cover_between(walls, point, target, width) for point in points)
    return min(covers, key=lambda cover: bool(cover.kind) + (cover.kind == "total"))
