"""Painting surfaces, building rooms, and how a place looks."""

from typing import Annotated, Literal

import shapely
from msgspec import Meta
from shapely.geometry.base import BaseGeometry

from battlemat_core.building import doors, moving_rooms, rooms
from battlemat_core.commands.arranging import Arrange, MoveObject
from battlemat_core.commands.draft import Do, Draft, Reply
from battlemat_core.commands.drawings import in_world
from battlemat_core.commands.frames import widen_frame
from battlemat_core.commands.gaps import with_gaps_closed
from battlemat_core.commands.insides import has_inside
from battlemat_core.commands.roofs import RoofRoom, move_roof
from battlemat_core.commands.walls import check_crossings, set_walls
from battlemat_core.geometry import WorldPoint
from battlemat_core.model.drawing import MAX_POINTS
from battlemat_core.model.events.places import PlaceChanged, RoomAdded, RoomChanged
from battlemat_core.model.events.preparation import GroundPainted, WallAdded
from battlemat_core.model.level import Level
from battlemat_core.model.surfaces import MAX_STROKES, Look, Region, Surface
from battlemat_core.model.terrain import Material, Wall, WallKind
from battlemat_core.model.values import Id
from battlemat_core.refusal import Refusal


def _take(draft: Draft, level: Level) -> None:
    draft.edit_level(surfaces=level.surfaces)
    if level.walls != draft.level.walls:
        new = level.walls.keys() - draft.level.walls.keys()
        set_walls(draft, with_gaps_closed(level.walls, new, draft.new_id) if new else level.walls)


class PaintSurface(Do, frozen=True, tag="paint_surface"):
    surface: Surface | Literal["clear"]
    regions: Annotated[tuple[Region, ...], Meta(max_length=MAX_STROKES)]

    def apply(self, draft: Draft) -> None:
        surface = None if self.surface == "clear" else self.surface
        for region in self.regions:
            _take(draft, rooms.painted(draft.level, surface, region, draft.new_id()))
            # A river that only runs out of the frame leaves it as it is.
            if surface and (frame := draft.level.frame) and shapely.box(*frame).disjoint(region.shape()):
                widen_frame(draft, region.shape())
        draft.tell(GroundPainted())


class SetPlace(Do, frozen=True, tag="set_place"):
    """What is left out stays."""

    look: Look | None = None
    base: Surface | Literal["clear"] | None = None
    frame: tuple[WorldPoint, WorldPoint] | Literal["none"] | None = None  # two opposite corners

    def apply(self, draft: Draft) -> None:
        if self.look:
            draft.edit_level(look=self.look)
        if self.base:
            if self.base != "clear" and draft.level.background:
                raise Refusal("not_now", "has_picture")
            draft.edit_level(base=None if self.base == "clear" else self.base)
        if self.frame == "none":
            draft.edit_level(frame=None)
        elif self.frame:
            left, top, right, bottom = shapely.MultiPoint(self.frame).bounds
            if min(right - left, bottom - top) < 1:
                raise Refusal("bad_request", "tiny_room")
            draft.edit_level(frame=(left, top, right, bottom))
        draft.tell(PlaceChanged())


class AddRoom(Do, frozen=True, tag="add_room"):
    points: Annotated[tuple[WorldPoint, ...], Meta(min_length=3, max_length=MAX_POINTS // 5)]
    surface: Surface = "stone"
    material: Material | None = None  # by default, one that suits the floor
    join: bool = False  # with the rooms that it only touches, too

    def apply(self, draft: Draft) -> None:
        if len(self.points) > 100 and not shapely.LinearRing(self.points).is_simple:
            # A tangle is refused before it is worked out.
            walls = draft.level.walls
            set_walls(draft, {"": Wall(self.points)})
            check_crossings(draft)
            set_walls(draft, walls)
        _take(
            draft,
            rooms.with_room(draft.level, self.points, self.surface, draft.new_id, self.material, self.join),
        )
        widen_frame(draft, Region(self.points).shape())
        draft.tell(RoomAdded())


class JoinRooms(Do, frozen=True, tag="join_rooms"):
    at: WorldPoint  # on the wall between them

    def apply(self, draft: Draft) -> None:
        _take(draft, rooms.with_rooms_joined(draft.level, self.at, draft.new_id))
        draft.tell(RoomChanged())


def _room(draft: Draft, at: WorldPoint) -> tuple[str, BaseGeometry]:
    if (id := rooms.room_at(draft.level.surfaces, at)) is None:
        raise Refusal("not_now", "no_room_built")
    return id, draft.level.surfaces[id].region.shape()


def _movable_room(draft: Draft, at: WorldPoint) -> tuple[str, BaseGeometry]:
    id, shape = _room(draft, at)
    if has_inside(draft, shape):
        raise Refusal("not_now", "roofed")
    return id, shape


class RemoveRoom(Do, frozen=True, tag="remove_room"):
    at: WorldPoint

    def apply(self, draft: Draft) -> None:
        id, shape = _room(draft, self.at)
        if has_inside(draft, shape):
            RoofRoom(self.at, 0).apply(draft)
        before = draft.level
        _take(draft, rooms.without_room(before, id, draft.new_id))
        move_roof(draft, before, shape, None)
        draft.tell(RoomChanged())


class MoveRoom(Do, frozen=True, tag="move_room"):
    """With its doors and all the objects in it. Creatures stay, but for those on its roof."""

    at: WorldPoint
    by: WorldPoint

    def apply(self, draft: Draft) -> None:
        id, shape = _movable_room(draft, self.at)
        points = tuple(
            map(in_world, map(moving_rooms.moving(self.by), draft.level.surfaces[id].region.points))
        )
        things, told = moving_rooms.objects_in(draft.level, shape), len(draft.events)
        before = draft.level
        _take(draft, moving_rooms.with_room_moved(before, id, self.by, draft.new_id))
        Arrange(tuple(things), self.by).apply(draft)
        move_roof(draft, before, shape, moving_rooms.moving(self.by))
        del draft.events[told:]
        widen_frame(draft, Region(points).shape())
        draft.tell(RoomChanged())


class ResizeRoom(Do, frozen=True, tag="resize_room"):
    """Objects stay where they are, but for those that would be left outside."""

    at: WorldPoint
    box: tuple[WorldPoint, WorldPoint]  # two opposite corners

    def apply(self, draft: Draft) -> None:
        id, shape = _movable_room(draft, self.at)
        box = left, top, right, bottom = shapely.MultiPoint(self.box).bounds
        if min(right - left, bottom - top) < 0.5:
            raise Refusal("bad_request", "tiny_room")
        to, told = moving_rooms.stretching(shape.bounds, box), len(draft.events)
        room = Region(tuple(map(to, draft.level.surfaces[id].region.points))).shape()
        outside = moving_rooms.objects_in(draft.level, shape - room.buffer(-0.01))
        before, on_squares = draft.level, draft.battle.board == "square"
        _take(draft, moving_rooms.with_room_resized(draft.level, id, box, on_squares, draft.new_id))
        for key in outside:
            MoveObject(key, to(draft.level.objects[key].at)).apply(draft)
        move_roof(draft, before, shape, to)
        del draft.events[told:]
        widen_frame(draft, room)
        draft.tell(RoomChanged())


class AddOpening(Do, frozen=True, tag="add_opening"):
    """A door or a window in the wall nearest to a point."""

    at: WorldPoint
    kind: WallKind = "door"
    width: Annotated[float, Meta(ge=doors.NARROWEST, le=20)] = 1
    id: Id | None = None

    def apply(self, draft: Draft) -> Reply:
        walls, id = draft.level.walls, self.id or draft.new_id()
        if id in walls:
            raise Refusal("bad_request", "id_in_use", id=id)
        if (cut := doors.cut_at(walls, self.at, self.width, draft.battle.board == "square")) is None:
            raise Refusal("not_now", "no_wall_there")
        set_walls(draft, doors.with_opening(walls, cut, self.kind, id, draft.new_id))
        draft.tell(WallAdded())
        return {"id": id}
