"""Building and removing rooms."""

import math
from dataclasses import dataclass
from typing import Literal

from battlemat import theme
from battlemat.canvas.paint_preview import PaintedShape, brush_of
from battlemat.canvas.units import Layer
from battlemat.stage.stage import Stage
from battlemat.stage.tool import Gesture, Pointer
from battlemat.tools.outlines import OutlineTool, on_board_or_wall, to_halves
from battlemat.tools.paint import PREVIEW
from battlemat.tools.room_changes import RoomDrag, remove_room
from battlemat_core.building import curves
from battlemat_core.building.rooms import room_at
from battlemat_core.commands.surfaces import AddRoom
from battlemat_core.geometry import Point, to_millimetres
from battlemat_core.model.surfaces import Region, Surface
from battlemat_core.model.terrain import Material


@dataclass
class RoomOptions:
    shape: Literal["box", "circle", "polygon", "cave", "move", "remove"] = "box"
    floor: Surface = "stone"
    material: Material | None = None
    join: bool = False


class _Loop(Gesture):
    def __init__(self, tool: "RoomTool", pointer: Pointer) -> None:
        self._tool, self._points = tool, [to_millimetres(pointer.at)]

    def drag(self, pointer: Pointer) -> None:
        self._points.append(to_millimetres(pointer.at))
        self._tool.show_loop(self._points)

    def clear(self) -> None:
        self._tool.cancel()

    def release(self, pointer: Pointer) -> None:
        self._tool.build(self._points, pointer)


class RoomTool(OutlineTool):
    def __init__(self, stage: Stage, options: RoomOptions) -> None:
        super().__init__(stage)
        self._options = options

    def hint(self) -> str:
        how = {
            "box": self.tr(
                "Drag from corner to corner. Rooms that overlap become one. Shift turns snapping off."
            ),
            "circle": self.tr("Drag from the middle outwards. Shift turns snapping off."),
            "polygon": self.tr(
                "Click each corner, and double-click to close the room. Shift turns snapping off."
            ),
            "cave": self.tr("Draw a loop round the cave, or drag from corner to corner."),
            "move": self.tr("Drag a room to move it, or its side or corner to resize it."),
            "remove": self.tr("Click a room to remove it, with its walls."),
        }[self._options.shape]
        floor = self._stage.wording.places.surfaces()[self._options.floor]
        return how if self._options.shape in ("move", "remove") else f"{floor}. {how}"

    @property
    def takes_two_points(self) -> bool:
        return self._options.shape != "polygon"

    def _point(self, pointer: Pointer) -> Point:
        if self._options.shape != "circle" or pointer.shift:
            return on_board_or_wall(self._stage, pointer)
        if not self._points:
            return to_halves(pointer.at)
        x, y = self._points[0]
        return x + round(2 * math.dist((x, y), pointer.at)) / 2, y

    def _outline(self, points: list[Point]) -> tuple[Point, ...]:
        match self._options.shape:
            case "box":
                return curves.box(points[0], points[-1])
            case "circle":
                return curves.circle(points[0], math.dist(points[0], points[-1]))
            case "cave":
                return curves.roughened(curves.loop_or_box(points))
        return tuple(points[:-1] if len(points) > 1 and points[0] == points[-1] else points)

    def _show(self, points: list[Point]) -> None:
        stage, outline = self._stage, self._outline(points)
        self._marks.clear()
        floor = brush_of(self._options.floor, stage.knowledge, stage.camera.zoom)
        self._marks.add(PaintedShape(Region(outline).shape(), floor), PREVIEW).setOpacity(0.85)
        stops = {"cave": [], "circle": points[:1]}.get(self._options.shape, points)
        self._marks.line((*outline, outline[0]), theme.ACCENT, stops, Layer.MARKS)
        if len(points) > 1:
            self.show_size(outline)

    def show_loop(self, points: list[Point]) -> None:
        self._show(points)
        self._marks.line(points, theme.TEXT, layer=Layer.MARKS, pixels=1)

    def hover(self, pointer: Pointer | None) -> None:
        if self._open:
            super().hover(pointer)
            return
        self._marks.clear()
        if pointer is None or self._options.shape == "cave":
            return
        strokes = self._stage.knowledge.surfaces
        if self._options.shape == "move":
            if grip := RoomDrag.under(self._stage, pointer):
                grip.show_grip(self._marks)
        elif self._options.shape != "remove":
            self._marks.line([], theme.ACCENT, [self._point(pointer)], Layer.MARKS)
        elif id := room_at(strokes, pointer.at):
            self._marks.shape(strokes[id].region.shape(), theme.BAD)

    def press(self, pointer: Pointer) -> Gesture | None:
        if self._options.shape == "cave":
            return _Loop(self, pointer)
        if self._options.shape == "move":
            self._marks.clear()
            return RoomDrag.under(self._stage, pointer)
        if self._options.shape != "remove":
            return super().press(pointer)
        self._marks.clear()
        remove_room(self._stage, pointer.at, pointer.pixel)
        return None

    def double_click(self, pointer: Pointer) -> bool:
        return self._options.shape in ("move", "remove") or super().double_click(pointer)

    def build(self, points: list[Point], pointer: Pointer) -> None:
        options = self._options
        material = options.material or ("rock" if options.shape == "cave" else None)
        if len(outline := self._outline(points)) > 2:
            self._stage.commands.attempt(
                AddRoom(outline, options.floor, material, options.join), pointer.pixel
            )
