"""Marking out ground with a brush, a box, a polygon or a click in a room: for the fog and for terrain."""

import math
from abc import abstractmethod
from dataclasses import dataclass
from functools import partial
from typing import Literal

import shapely

from battlemat import theme
from battlemat.canvas.terrain import GROUND_COLOURS
from battlemat.canvas.units import Layer
from battlemat.stage.stage import Stage
from battlemat.stage.tool import Gesture, Pointer
from battlemat.tools.draw import rounded
from battlemat.tools.ruler import MarkingTool
from battlemat.tools.walls import snapped
from battlemat.widgets.bubble import CORNER, Offer
from battlemat_core.commands.fog import Reveal, SetFog
from battlemat_core.commands.heights import RaiseGround
from battlemat_core.commands.roofs import RoofRoom
from battlemat_core.commands.walls import PaintGround
from battlemat_core.geometry import Point
from battlemat_core.model.drawing import MAX_POINTS
from battlemat_core.model.surfaces import Region
from battlemat_core.model.terrain import GroundKind

RADII = (0.4, 1.0, 2.5)  # metres
ELLIPSE = 48  # corners
MOST_CELLS = 4000  # a larger region is painted as it is, not cell by cell


@dataclass
class Brush:
    shape: Literal["brush", "box", "ellipse", "polygon", "room"] = "brush"
    size: int = 1
    cover: bool = False
    ground: GroundKind | Literal["clear", "raised"] = "difficult"
    height: float | None = 3  # of raised ground; none while what is typed is no height


class _Sweep(Gesture):
    def __init__(self, tool: "RegionTool", brush: Brush, pointer: Pointer) -> None:
        self._tool, self._brush, self._points = tool, brush, [pointer.at]
        self._start = tool.corner(pointer)

    def _region(self, pointer: Pointer) -> Region:
        (x0, y0), (x1, y1) = self._start, self._tool.corner(pointer)
        if self._brush.shape == "ellipse":
            turns = (math.tau * step / ELLIPSE for step in range(ELLIPSE))
            shares = (((1 + math.cos(turn)) / 2, (1 + math.sin(turn)) / 2) for turn in turns)
            return Region(rounded([(x0 + (x1 - x0) * x, y0 + (y1 - y0) * y) for x, y in shares]))
        if self._brush.shape == "box":
            return Region(((x0, y0), (x1, y0), (x1, y1), (x0, y1)))
        self._points.append(pointer.at)
        line = shapely.LineString(self._points).simplify(0.03)
        return Region(rounded(line.coords)[:MAX_POINTS], RADII[self._brush.size])

    def drag(self, pointer: Pointer) -> None:
        self._tool.preview(self._region(pointer))

    def clear(self) -> None:
        self._tool.cancel()

    def release(self, pointer: Pointer) -> None:
        self._tool.apply(self._region(pointer), pointer)

    click = release


class RegionTool(MarkingTool):
    def __init__(self, stage: Stage, brush: Brush) -> None:
        super().__init__(stage)
        self._brush = brush

    @abstractmethod
    def apply(self, region: Region, pointer: Pointer) -> None: ...

    @abstractmethod
    def preview(self, region: Region) -> None: ...

    def corner(self, pointer: Pointer) -> Point:
        return pointer.at

    def hint(self) -> str:
        return {
            "brush": self.tr("Drag to paint."),
            "box": self.tr("Drag from corner to corner."),
            "ellipse": self.tr("Drag from corner to corner."),
            "polygon": self.tr("Click each corner, and double-click to close the shape."),
            "room": self.tr("Click inside a room that walls and doors enclose."),
        }[self._brush.shape]

    def press(self, pointer: Pointer) -> Gesture | None:
        if self._brush.shape != "polygon":
            return _Sweep(self, self._brush, pointer)
        super().press(pointer)
        return None

    def _show(self, points: list[Point]) -> None:
        self.preview(Region(tuple(points)))
        self._marks.line(points, theme.ACCENT, points, Layer.MARKS)

    def hover(self, pointer: Pointer | None) -> None:
        if self._open:
            super().hover(pointer)
        elif pointer and self._brush.shape == "brush":
            self.preview(Region((pointer.at,), RADII[self._brush.size]))
        else:
            self._marks.clear()

    def double_click(self, pointer: Pointer) -> bool:
        points = tuple(self._points)
        if had := self.cancel():
            self.apply(Region(points), pointer)
        return had


class FogTool(RegionTool):
    def preview(self, region: Region) -> None:
        self._marks.clear()
        self._marks.shape(region.shape(), theme.GROUND if self._brush.cover else theme.TEXT)

    def press(self, pointer: Pointer) -> Gesture | None:
        stage = self._stage
        if stage.knowledge.fog is None:
            offers = [
                Offer(
                    self.tr("Cover it, to reveal by hand"),
                    partial(stage.commands.attempt, SetFog("hand", stage.knowledge.sight_range)),
                ),
                Offer(
                    self.tr("By the party's sight"),
                    partial(stage.commands.attempt, SetFog("sight", stage.knowledge.sight_range)),
                ),
            ]
            stage.say(self.tr("This battle has no fog yet."), offers, pointer.pixel)
        elif self._brush.shape == "room":
            stage.commands.attempt(Reveal(room=pointer.at, cover=self._brush.cover), pointer.pixel)
        else:
            return super().press(pointer)
        return None

    def apply(self, region: Region, pointer: Pointer) -> None:
        self._stage.commands.attempt(Reveal(region, cover=self._brush.cover), pointer.pixel)


class GroundTool(RegionTool):
    def hint(self) -> str:
        if self._brush.ground != "raised":
            return super().hint()
        return f"{super().hint()} " + self.tr("A height of 0 levels the ground.")

    def corner(self, pointer: Pointer) -> Point:
        """Raised ground keeps its shape, and meets walls and the grid as a wall does."""
        return snapped(self._stage, pointer) if self._brush.ground == "raised" else pointer.at

    def _point(self, pointer: Pointer) -> Point:
        return self.corner(pointer) if self._brush.ground == "raised" else super()._point(pointer)

    def press(self, pointer: Pointer) -> Gesture | None:
        stage = self._stage
        if self._brush.ground == "raised" and self._brush.height is None:
            stage.say(self.tr("First type a height in the bar."), near=pointer.pixel)
        elif self._brush.shape == "room":
            self._roof(pointer)
        else:
            return super().press(pointer)
        return None

    def _roof(self, pointer: Pointer) -> None:
        roof = RoofRoom(pointer.at, self._brush.height or 0, self.tr("Inside"))
        if "level" in (self._stage.commands.attempt(roof, pointer.pixel) or ()):
            words = self.tr(
                "What was in the room is now the level “Inside”. Steps behind the door lead there, "
                "and a hatch leads onto the roof."
            )
            self._stage.say(words, near=CORNER, by_click=True)

    def _regions(self, region: Region) -> tuple[Region, ...]:
        """On a grid, the whole cells whose middles it covers or that the pointer went through."""
        grid, shape = self._stage.knowledge.board.grid, region.shape()
        if grid is None or shape.is_empty or shape.area > MOST_CELLS or self._brush.ground == "raised":
            return (region,)
        line = (
            shapely.segmentize(shapely.LineString((region.points[0], *region.points)), 0.3)
            if len(set(region.points)) > 1
            else shapely.Point(region.points[0])
        )
        path = {grid.cells((x, y), 1)[0] for x, y in shapely.get_coordinates(line).tolist()}
        cells, edge, seen = set(path) if region.radius else set(), list(path), set(path)
        while edge:
            cell = edge.pop()
            is_inside = bool(shapely.intersects_xy(shape, *grid.middle(cell)))
            if is_inside:
                cells.add(cell)
            for spot, _ in (
                grid.neighbours(grid.spot(grid.middle(cell), 1), 1) if is_inside or cell in path else ()
            ):
                if (other := grid.footprint(spot, 1)[0]) not in seen:
                    seen.add(other)
                    edge.append(other)
        return tuple(Region(tuple(grid.corners(cell))) for cell in sorted(cells))

    def preview(self, region: Region) -> None:
        self._marks.clear()
        shapes = [each.shape() for each in self._regions(region)]
        self._marks.shape(
            shapely.GeometryCollection(shapes), GROUND_COLOURS.get(self._brush.ground, theme.TEXT)
        )

    def apply(self, region: Region, pointer: Pointer) -> None:
        ground, height, do = self._brush.ground, self._brush.height, self._stage.commands.attempt
        if ground != "raised":
            do(PaintGround(ground, self._regions(region)), pointer.pixel)
        elif height is not None and region.shape().area:
            do(RaiseGround((region,), height), pointer.pixel)
