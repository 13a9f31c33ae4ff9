"""Putting props, pins and traps on the map, changing them and taking them away."""

from collections.abc import Mapping
from typing import Annotated

import shapely
from msgspec import Meta
from msgspec.structs import replace

from battlemat_core.commands import lasting_areas
from battlemat_core.commands.draft import Do, Draft, Reply
from battlemat_core.commands.drawings import Erase
from battlemat_core.commands.frames import widen_frame
from battlemat_core.geometry import Point, WorldPoint
from battlemat_core.model.events.places import ObjectAdded, ObjectChanged, ObjectRemoved
from battlemat_core.model.light import FIRELIGHT, Colour, Light, Radius
from battlemat_core.model.objects import LARGEST, MAX_OBJECTS, Degrees, MapObject, Side, new_prop, new_trap
from battlemat_core.model.props import PROPS, Hindrance
from battlemat_core.model.surfaces import Region
from battlemat_core.model.values import Health, Id, Notes
from battlemat_core.refusal import Refusal

ObjectIds = Annotated[tuple[Id, ...], Meta(max_length=2 * MAX_OBJECTS)]
Variant = Annotated[int, Meta(ge=0, le=1000)]


def object_of(draft: Draft, id: str) -> MapObject:
    if id not in draft.level.objects:
        raise Refusal("unknown", "object", id=id)
    return draft.level.objects[id]


def set_objects(draft: Draft, changed: Mapping[str, MapObject]) -> None:
    draft.edit_level(objects={**draft.level.objects, **changed})


def add_object(draft: Draft, id: str | None, thing: MapObject) -> Reply:
    level = draft.level
    if id and any(id in table for table in (level.objects, level.walls, level.drawings, draft.battle.areas)):
        raise Refusal("bad_request", "id_in_use", id=id)
    if len(level.objects) >= MAX_OBJECTS:
        raise Refusal("bad_request", "objects", limit=MAX_OBJECTS)
    id = id or draft.new_id()
    set_objects(draft, {id: thing})
    if (
        thing.is_scenery
        and not thing.hidden
        and level.frame
        and not shapely.intersects_xy(shapely.box(*level.frame), *thing.at)
    ):
        widen_frame(draft, shapely.Polygon(thing.corners()))
    draft.tell(ObjectAdded(thing.prop or thing.kind))
    return {"id": id}


def _lit(thing: MapObject, light: Light | None) -> MapObject:
    """A light that is put out stays a light, so that it can be lit again."""
    if light is None or not (thing.is_scenery or thing.kind == "light"):
        return thing
    return replace(thing, light=light if light.reach or thing.kind == "light" else None)


class AddProp(Do, frozen=True, tag="add_prop"):
    """One of the program's props, or a picture that the campaign's file keeps."""

    at: WorldPoint
    prop: Id | None = None
    picture: Id | None = None
    id: Id | None = None
    size: tuple[Side, Side] | None = None
    turn: Degrees = 0
    hidden: bool = False
    variant: Variant | None = None
    hindrance: Hindrance | None = None
    health: Health | None = None
    carries: bool | None = None
    light: Light | None = None  # with both radii 0, none

    def apply(self, draft: Draft) -> Reply:
        if self.picture and not self.prop:
            thing = MapObject("picture", self.at, self.size or (1, 1), self.turn % 360, picture=self.picture)
        elif self.prop in PROPS and not self.picture:
            thing = new_prop(self.prop, self.at, self.size, self.turn, self.variant)
        else:
            raise Refusal("unknown", "prop", key=self.prop or "", known=", ".join(PROPS))
        carries = thing.carries if self.carries is None else self.carries
        hindrance = self.hindrance or thing.hindrance
        thing = replace(thing, hidden=self.hidden, hindrance=hindrance, health=self.health, carries=carries)
        return add_object(draft, self.id, _lit(thing, self.light))


class AddLight(Do, frozen=True, tag="add_light"):
    at: WorldPoint
    bright: Radius
    dim: Radius
    colour: Colour = FIRELIGHT
    is_baked: bool = False
    hidden: bool = False  # it does not shine until it is revealed
    id: Id | None = None

    def apply(self, draft: Draft) -> Reply:
        light = Light(self.bright, max(self.bright, self.dim), self.colour, self.is_baked)
        return add_object(
            draft, self.id, MapObject("light", self.at, (0.6, 0.6), hidden=self.hidden, light=light)
        )


def ends_of_stairs(
    draft: Draft, at: Point, level: str, descends: bool, to: Point | None = None
) -> tuple[MapObject, MapObject]:
    """The end on the level at hand, and that on the other. They go under one id."""
    return (
        MapObject("stairs", at, leads_to=level, descends=descends),
        MapObject("stairs", to or at, leads_to=draft.level_id, descends=not descends),
    )


class AddStairs(Do, frozen=True, tag="add_stairs"):
    """From the level at hand to another, and back."""

    at: WorldPoint
    level: Id
    to: WorldPoint | None = None  # by default, straight above or below
    id: Id | None = None

    def apply(self, draft: Draft) -> Reply:
        there = draft.battle.levels.get(self.level)
        if there is None:
            raise Refusal("unknown", "level", id=self.level)
        if draft.level_id == self.level:
            raise Refusal("bad_request", "same_level")
        id, descends = self.id or draft.new_id(), there.number < draft.level.number
        near, far = ends_of_stairs(draft, self.at, self.level, descends, self.to)
        with draft.visiting(self.level):
            add_object(draft, id, far)
        draft.events.pop()
        return add_object(draft, id, near)


class AddPin(Do, frozen=True, tag="add_pin"):
    at: WorldPoint
    text: Notes
    id: Id | None = None

    def apply(self, draft: Draft) -> Reply:
        return add_object(draft, self.id, MapObject("pin", self.at, hidden=True, text=self.text))


class AddTrap(Do, frozen=True, tag="add_trap"):
    region: Region
    text: Notes = ""
    id: Id | None = None

    def apply(self, draft: Draft) -> Reply:
        outline = max(shapely.get_parts(self.region.shape()), key=lambda part: part.area, default=None)
        if outline is None or outline.area < 1e-3:
            raise Refusal("bad_request", "tiny_room")
        trap = new_trap(tuple(outline.exterior.coords[:-1]), self.text)
        if max(trap.size) > LARGEST:
            raise Refusal("bad_request", "huge_object", length=LARGEST)
        return add_object(draft, self.id, trap)


def command_for(thing: MapObject) -> AddProp | AddPin | AddTrap | AddLight | AddStairs:
    """That which makes its like."""
    if thing.kind == "light" and (light := thing.light):
        return AddLight(thing.at, light.bright, light.dim, light.colour, light.is_baked, thing.hidden)
    if thing.kind == "stairs":
        return AddStairs(thing.at, thing.leads_to or "")
    if thing.kind == "pin":
        return AddPin(thing.at, thing.text)
    if thing.kind == "trap":
        return AddTrap(Region(thing.footprint()), thing.text)
    return AddProp(
        thing.at, thing.prop or None, thing.picture, None, thing.size, thing.turn, thing.hidden,
        thing.variant, thing.hindrance, thing.health, thing.carries, thing.light or Light(0, 0),
    )  # fmt: skip


class EditObject(Do, frozen=True, tag="edit_object"):
    """What is left out stays, and so does what means nothing for its kind."""

    id: Id
    hidden: bool | None = None
    text: Notes | None = None
    variant: Variant | None = None
    hindrance: Hindrance | None = None
    carries: bool | None = None
    sprung: bool | None = None
    light: Light | None = None
    on_top: bool | None = None  # of the other objects, or else under them

    def apply(self, draft: Draft) -> None:
        thing = object_of(draft, self.id)
        fields = {
            "pin": ("text",),
            "trap": ("hidden", "text", "sprung"),
            "light": ("hidden",),
            "stairs": ("hidden",),
        }.get(thing.kind, ("hidden", "variant", "hindrance", "carries"))
        thing = replace(thing, **{key: value for key in fields if (value := getattr(self, key)) is not None})
        thing = replace(
            thing, variant=thing.variant % PROPS[thing.prop].variants if thing.prop in PROPS else 0
        )
        if self.on_top is not None:
            layers = [0, *(each.layer for each in draft.level.objects.values() if not each.hidden)]
            thing = replace(thing, layer=max(layers) + 1 if self.on_top else min(layers) - 1)
        set_objects(draft, {self.id: _lit(thing, self.light)})
        draft.tell(ObjectChanged(thing.prop or thing.kind))


class RemoveObjects(Do, frozen=True, tag="remove_objects"):
    """Drawings and lasting areas too."""

    ids: ObjectIds

    def apply(self, draft: Draft) -> None:
        drawings = tuple(id for id in self.ids if id in draft.level.drawings)
        areas = {id for id in self.ids if id in draft.battle.areas}
        gone = {
            id: object_of(draft, id) for id in self.ids if id not in draft.level.drawings and id not in areas
        }
        if gone:
            draft.edit_level(objects={id: each for id, each in draft.level.objects.items() if id not in gone})
        for id, thing in gone.items():
            if thing.leads_to:
                with draft.visiting(thing.leads_to):
                    draft.edit_level(
                        objects={key: each for key, each in draft.level.objects.items() if key != id}
                    )
            draft.tell(ObjectRemoved(thing.prop or thing.kind))
        if drawings:
            Erase(drawings).apply(draft)
        for id in sorted(areas):
            if id in draft.battle.areas:
                lasting_areas.end(draft, id)
