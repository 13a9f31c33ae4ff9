"""The eraser: a click takes a whole drawing or object away, and rubbing takes what it passes over."""

import shapely
from msgspec.structs import replace
from PySide6.QtCore import QRectF
from PySide6.QtGui import QTransform
from shapely.geometry.base import BaseGeometry

from battlemat import theme
from battlemat.canvas.ink import Drawn
from battlemat.canvas.marks import Marks
from battlemat.canvas.units import to_scene, to_world
from battlemat.stage.stage import Stage
from battlemat.stage.tool import Gesture, Pointer, Tool
from battlemat.tools.draw import rounded
from battlemat.tools.things import thing_at
from battlemat_core.commands import Part, Together
from battlemat_core.commands.drawings import Draw, Erase
from battlemat_core.commands.objects import RemoveObjects
from battlemat_core.model.drawing import MAX_POINTS, Ink
from battlemat_core.rules.ground import outline_of

RADIUS = 11  # pixels


def _lines(item: Drawn) -> shapely.MultiLineString:
    strokes = item.path.toSubpathPolygons(QTransform())
    return shapely.MultiLineString(
        [[to_world(p) for p in each.toList()] for each in strokes if each.size() > 1]
    )


class _Rub(Gesture):
    def __init__(self, stage: Stage, pointer: Pointer) -> None:
        self._stage, self._last = stage, pointer.at
        self._left: dict[str, BaseGeometry] = {}  # of each drawing that has been touched
        self._marks = Marks(stage.battle_scene)

    def _pieces(self, id: str) -> list[Ink]:
        ink = self._stage.battle_scene.inks[id].ink
        parts = shapely.get_parts(shapely.line_merge(self._left[id]))
        strokes = (rounded(part.coords)[:MAX_POINTS] for part in parts if part.length > ink.weight / 2)
        return [replace(ink, shape="line", points=points, filled=False, turn=0) for points in strokes]

    def drag(self, pointer: Pointer) -> None:
        stage = self._stage
        radius = RADIUS / stage.camera.zoom
        swept = shapely.LineString([self._last, pointer.at]).buffer(radius)
        self._last = pointer.at
        self._marks.clear()
        layer = stage.battle_scene.ink_layer
        for id in layer.within(QRectF(to_scene(swept.bounds[:2]), to_scene(swept.bounds[2:]))):
            item = layer.inks[id]
            box = item.box()
            if not swept.intersects(shapely.box(*to_world(box.topLeft()), *to_world(box.bottomRight()))):
                continue
            left = self._left[id] if id in self._left else _lines(item)
            rubbed = swept.buffer(item.ink.weight / 2)
            if item.ink.shape == "text":
                self._left[id] = shapely.MultiLineString()
            elif rubbed.intersects(left):
                self._left[id] = shapely.difference(left, rubbed)
            else:
                continue
            layer.stand_in(id, self._pieces(id))
        self._marks.ring(pointer.at, radius, theme.BAD)

    def carry_on(self) -> bool:
        return self._stage.battle_scene.shows_drawings_of(self._stage.knowledge)

    def clear(self) -> None:
        self._marks.clear()
        for id in self._left:
            self._stage.battle_scene.ink_layer.stand_in(id, None)

    def release(self, pointer: Pointer) -> None:
        if self._left:
            pieces: list[Part] = [Draw(piece) for id in self._left for piece in self._pieces(id)]
            self._stage.commands.attempt(Together((Erase(tuple(self._left)), *pieces)), pointer.pixel)

    def click(self, pointer: Pointer) -> None:
        if id := self._stage.battle_scene.drawing_at(pointer.at, RADIUS / self._stage.camera.zoom):
            self._stage.commands.attempt(Erase((id,)), pointer.pixel)


class _RubObjects(Gesture):
    """It takes only the kind that it began on, so that thinning a wood spares the pins and traps in it."""

    def __init__(self, stage: Stage, pointer: Pointer, first: str) -> None:
        self._stage, self._last, self._objects = stage, pointer.at, stage.knowledge.objects
        self._kind, self._marks = self._objects[first].kind, Marks(stage.battle_scene)
        self._ids: list[str] = []
        self._take(first)

    def _take(self, id: str) -> None:
        self._ids.append(id)
        self._marks.shape(outline_of(self._objects[id]), theme.BAD)

    def drag(self, pointer: Pointer) -> None:
        way, self._last = shapely.LineString([self._last, pointer.at]), pointer.at
        ids = [id for id, each in self._objects.items() if each.kind == self._kind and id not in self._ids]
        for id, is_touched in zip(
            ids, shapely.intersects([outline_of(self._objects[id]) for id in ids], way), strict=True
        ):
            if is_touched:
                self._take(id)

    def carry_on(self) -> bool:
        return self._stage.knowledge.objects == self._objects

    def clear(self) -> None:
        self._marks.clear()

    def release(self, pointer: Pointer) -> None:
        self._stage.commands.attempt(RemoveObjects(tuple(self._ids)), pointer.pixel)

    click = release


class EraserTool(Tool):
    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self._stage = stage

    def hint(self) -> str:
        return self.tr(
            "Rub out a part of a line, or click a drawing to erase all of it. "
            "Begin on a prop to rub out props."
        )

    def press(self, pointer: Pointer) -> Gesture:
        stage, id = self._stage, thing_at(self._stage, pointer.at)
        is_near_ink = stage.battle_scene.drawing_at(pointer.at, RADIUS / stage.camera.zoom)
        if id and id in stage.knowledge.objects and not is_near_ink:
            return _RubObjects(stage, pointer, id)
        return _Rub(stage, pointer)
