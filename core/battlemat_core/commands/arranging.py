"""Moving, turning and resizing objects, drawings and lasting areas alike."""

import math
from typing import Annotated

from msgspec import Meta
from msgspec.structs import replace

from battlemat_core.commands import carts
from battlemat_core.commands.draft import Do, Draft
from battlemat_core.commands.drawings import in_world
from battlemat_core.commands.objects import ObjectIds, object_of, set_objects
from battlemat_core.geometry import WORLD, Point, WorldPoint, offset, shifted, turned
from battlemat_core.model.drawing import Ink
from battlemat_core.model.events.places import ObjectChanged
from battlemat_core.model.events.preparation import DrawingsMoved
from battlemat_core.model.objects import LARGEST, SMALLEST, Degrees, MapObject
from battlemat_core.model.values import Id

Factor = Annotated[float, Meta(ge=1e-4, le=1e4)]


class Arrange(Do, frozen=True, tag="arrange"):
    """Scale about a point, then turn about it, then move. The first factor acts along `axis`."""

    ids: ObjectIds
    by: WorldPoint = (0, 0)
    about: WorldPoint = (0, 0)
    turn: Degrees = 0
    scale: tuple[Factor, Factor] = (1, 1)
    axis: Degrees = 0

    def _scaled(self, vector: Point) -> Point:
        x, y = turned(vector, -self.axis)
        return turned((x * self.scale[0], y * self.scale[1]), self.axis)

    def point(self, at: Point) -> Point:
        x, y = shifted(shifted(self.about, turned(self._scaled(offset(self.about, at)), self.turn)), self.by)
        return round(x, 6), round(y, 6)

    def _factors(self, turn: float) -> Point:
        """For the two sides of something that is turned so."""
        across, down = (math.hypot(*self._scaled(turned(side, turn))) for side in ((1, 0), (0, 1)))
        return across, down

    def object(self, thing: MapObject) -> MapObject:
        if thing.kind in ("pin", "light"):
            return replace(thing, at=self.point(thing.at))
        sides = (side * factor for side, factor in zip(thing.size, self._factors(thing.turn), strict=True))
        width, height = (round(max(SMALLEST, min(LARGEST, side)), 6) for side in sides)
        return replace(
            thing,
            at=self.point(thing.at),
            size=(width, height),
            turn=round((thing.turn + self.turn) % 360, 6),
        )

    def ink(self, ink: Ink) -> Ink:
        first = ink.points[0]
        if ink.shape in ("pen", "line", "arrow"):
            points = (shifted(first, turned(offset(first, each), ink.turn)) for each in ink.points)
            return replace(ink, points=tuple(map(self.point, points)), turn=0)
        (x, y), (across, down) = self.point(first), self._factors(ink.turn)
        spans = (offset(first, each) for each in ink.points)
        return replace(
            ink,
            points=tuple((round(x + dx * across, 6), round(y + dy * down, 6)) for dx, dy in spans),
            turn=(ink.turn + self.turn) % 360,
            weight=max(1e-3, min(WORLD, ink.weight * down)) if ink.shape == "text" else ink.weight,
        )

    def apply(self, draft: Draft) -> None:
        moved, areas = {}, draft.battle.areas
        for id in dict.fromkeys(self.ids):
            if drawing := draft.level.drawings.get(id):
                draft.level.drawings[id] = replace(drawing, ink=(ink := self.ink(drawing.ink)))
                for point in ink.points:
                    in_world(point)
                draft.tell(DrawingsMoved())
            elif id in areas:
                outlines = tuple(
                    tuple(in_world(self.point(at)) for at in each) for each in areas[id].outlines
                )
                draft.edit_battle(areas=draft.battle.areas | {id: replace(areas[id], outlines=outlines)})
                draft.tell(ObjectChanged("area"))
            else:
                moved[id] = thing = carts.unhitched_if_far(draft, self.object(object_of(draft, id)))
                in_world(thing.at)
                draft.tell(ObjectChanged(thing.prop or thing.kind))
        loads = [(draft.level.objects[id], each) for id, each in moved.items() if each.is_vehicle]
        if moved:
            set_objects(draft, moved)
        carts.carry(draft, loads)


class MoveObject(Do, frozen=True, tag="move_object"):
    id: Id
    to: WorldPoint

    def apply(self, draft: Draft) -> None:
        Arrange((self.id,), offset(object_of(draft, self.id).at, self.to)).apply(draft)
