"""Painting the ground with a surface."""

from dataclasses import dataclass
from typing import Literal

import shapely
from PySide6.QtGui import QBrush
from shapely.geometry.base import BaseGeometry

from battlemat import theme
from battlemat.canvas.marks import Marks
from battlemat.canvas.paint_preview import PaintedShape, PaintedStroke, brush_of
from battlemat.canvas.units import Layer
from battlemat.stage.stage import Stage
from battlemat.stage.tool import Gesture, Pointer
from battlemat.tools.outlines import OutlineTool, on_board_or_wall
from battlemat_core.building import curves, paint
from battlemat_core.commands import Together
from battlemat_core.commands.surfaces import PaintSurface
from battlemat_core.geometry import Point, to_millimetres
from battlemat_core.model.drawing import MAX_POINTS
from battlemat_core.model.surfaces import Region, Surface

PREVIEW = Layer.GROUND - 0.1


@dataclass
class PaintOptions:
    surface: Surface | Literal["clear"] = "grass"
    shape: Literal["brush", "box", "ellipse", "polygon", "path"] = "brush"
    width: float = 2


def _brush(stage: Stage, surface: Surface | Literal["clear"]) -> QBrush:
    return brush_of(None if surface == "clear" else surface, stage.knowledge, stage.camera.zoom)


class _Stroke(Gesture):
    def __init__(self, stage: Stage, options: PaintOptions, pointer: Pointer, by_cells: bool) -> None:
        self._stage, self._surface, self._width = stage, options.surface, options.width
        self._by_cells, self._points = by_cells, [pointer.at]
        self._blocks: set[tuple[int, int, int, int]] = set()
        self._marks = Marks(stage.battle_scene)
        self._preview: PaintedStroke | None = None
        self.drag(pointer)

    def _step(self, to: Point) -> list[BaseGeometry]:
        line = shapely.LineString((self._points[-1], to))
        self._points.append(to)
        if not self._by_cells:
            return [line.buffer(self._width / 2, quad_segs=8)]
        along = curves.points_of(line.segmentize(0.2)) if line.length else (to,)
        blocks = {paint.block_at(at, self._width) for at in along} - self._blocks
        self._blocks |= blocks
        return [shapely.box(*each) for each in blocks]

    def _regions(self) -> tuple[Region, ...]:
        if self._by_cells:
            return tuple(paint.regions_of(shapely.union_all([shapely.box(*each) for each in self._blocks])))
        return paint.brushed(self._points, self._width / 2)

    def drag(self, pointer: Pointer) -> None:
        stage, added = self._stage, self._step(pointer.at)
        if self._preview is None or self._preview.camera != stage.camera:
            self._marks.clear()
            self._preview = self._marks.add(PaintedStroke(stage, _brush(stage, self._surface)), PREVIEW)
            added = [each.shape() for each in self._regions()]
        self._preview.add(added)

    def clear(self) -> None:
        self._marks.clear()

    def release(self, pointer: Pointer) -> None:
        self._step(pointer.at)
        self._stage.commands.attempt(PaintSurface(self._surface, self._regions()), pointer.pixel)

    click = release


class PaintTool(OutlineTool):
    def __init__(self, stage: Stage, options: PaintOptions) -> None:
        super().__init__(stage)
        self._options = options

    def hint(self) -> str:
        how = {
            "brush": self.tr("Drag to paint."),
            "polygon": self.tr("Click each corner, and double-click to close the shape."),
            "path": self.tr("Click along the road or the river, and double-click to end it."),
        }.get(self._options.shape, self.tr("Drag from corner to corner."))
        surface, snapping = self._options.surface, self.tr("Shift turns snapping off.")
        name = (
            self.tr("Take paint away")
            if surface == "clear"
            else self._stage.wording.places.surfaces()[surface]
        )
        how = f"{name}. {how}"
        return f"{how} {snapping}" if self._options.surface in paint.BUILT else how

    @property
    def takes_two_points(self) -> bool:
        return self._options.shape in ("box", "ellipse")

    def _snaps(self, pointer: Pointer) -> bool:
        return self._options.surface in paint.BUILT and not pointer.shift

    def _by_cells(self, pointer: Pointer) -> bool:
        return self._snaps(pointer) and self._stage.knowledge.board_kind != "hex"

    def _point(self, pointer: Pointer) -> Point:
        return on_board_or_wall(self._stage, pointer) if self._snaps(pointer) else to_millimetres(pointer.at)

    def _region(self, points: list[Point]) -> Region:
        match self._options.shape:
            case "box":
                return Region(curves.box(points[0], points[-1]))
            case "ellipse":
                return Region(curves.ellipse(points[0], points[-1]))
            case "path":
                return Region(curves.curve_through(points)[:MAX_POINTS], self._options.width / 2)
        return Region(tuple(points))

    def _coats(self, region: Region) -> list[PaintSurface]:
        coats = [PaintSurface(self._options.surface, (region,))]
        if (self._options.surface, self._options.shape) == ("deep", "path"):
            coats.insert(
                0, PaintSurface("shallows", paint.margins_of(region, self._stage.knowledge.surfaces))
            )
        return coats

    def _show(self, points: list[Point]) -> None:
        self._marks.clear()
        region = self._region(points)
        for coat in self._coats(region):
            for each in coat.regions:
                self._marks.add(PaintedShape(each.shape(), _brush(self._stage, coat.surface)), PREVIEW)
        line = region.points + region.points[:1] * self.takes_two_points
        self._marks.line(line, theme.ACCENT, points, Layer.MARKS, 1.5)
        if self.takes_two_points and len(points) > 1:
            self.show_size(region.points)

    def hover(self, pointer: Pointer | None) -> None:
        if self._open:
            super().hover(pointer)
            return
        self._marks.clear()
        options = self._options
        if pointer is None:
            return
        if options.shape == "brush" and self._by_cells(pointer):
            self._marks.shape(shapely.box(*paint.block_at(pointer.at, options.width)), theme.TEXT)
        elif options.shape in ("brush", "path"):
            self._marks.shape(Region((self._point(pointer),), options.width / 2).shape(), theme.TEXT)
        else:
            self._marks.line([], theme.ACCENT, [self._point(pointer)], Layer.MARKS)

    def press(self, pointer: Pointer) -> Gesture | None:
        if self._options.shape != "brush":
            return super().press(pointer)
        self._marks.clear()
        return _Stroke(self._stage, self._options, pointer, self._by_cells(pointer))

    def double_click(self, pointer: Pointer) -> bool:
        return self._options.shape != "brush" and super().double_click(pointer)

    def build(self, points: list[Point], pointer: Pointer) -> None:
        if not (region := self._region(points)).shape().is_empty:
            self._stage.commands.attempt(Together(tuple(self._coats(region))), pointer.pixel)
