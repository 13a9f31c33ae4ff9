"""A flat roof on a room. One place has one floor, so what was under the roof becomes a level of its own."""

import math

import shapely
from msgspec.structs import replace
from shapely.geometry.base import BaseGeometry

from battlemat_core.building.moving_rooms import Transform, objects_in
from battlemat_core.building.raising import EAVES, porch_of, roof_at, roofs_on
from battlemat_core.commands import placement
from battlemat_core.commands.draft import Do, Draft, Reply
from battlemat_core.commands.heights import RaiseGround, follow_ground
from battlemat_core.commands.levels import AddLevel, LevelName
from battlemat_core.commands.objects import set_objects
from battlemat_core.commands.walls import EditWall, laid_over, set_walls
from battlemat_core.geometry import Point, WorldPoint
from battlemat_core.model.events.levels import GroundRaised
from battlemat_core.model.level import Level
from battlemat_core.model.objects import MapObject
from battlemat_core.model.props import CLIMBED
from battlemat_core.model.terrain import Wall
from battlemat_core.model.values import Height
from battlemat_core.rules.ground import shape_of_stroke
from battlemat_core.rules.heights import relief_of
from battlemat_core.rules.objects import off_props, sort_objects

HEADROOM = 2  # metres; under a lower roof there is no room to keep


class RoofRoom(Do, frozen=True, tag="roof_room"):
    """Its walls end at the roof, or nobody could see out from there. At 0 the roof is taken off."""

    at: WorldPoint
    height: Height
    inside: LevelName = ""  # the name of the level that is made if the room has a door or stairs

    def apply(self, draft: Draft) -> Reply:
        level, was = draft.level, relief_of(draft.level.heights).at(self.at)
        region, walls = roof_at(level.walls, self.at, was)
        roof = region.shape()
        reply: Reply = {}
        if was >= HEADROOM and self.height >= HEADROOM:
            roofs = roofs_on(level.heights, roof)
            draft.edit_level(
                heights=level.heights | {id: replace(level.heights[id], height=self.height) for id in roofs}
            )
            follow_ground(draft)
            draft.tell(GroundRaised())
        elif self.height >= HEADROOM and _is_entered(level, roof):
            reply = {"level": (inside := _move_inside(draft, roof, self.inside))}
            RaiseGround((region,), self.height).apply(draft)
            _let_in(draft, roof, inside)
        else:
            RaiseGround((region,), self.height).apply(draft)
        for id in walls:
            if id in draft.level.walls:
                EditWall(id, height=self.height).apply(draft)
        return reply


def _doors(level: Level, roof: BaseGeometry) -> dict[str, Wall]:
    """A porch behind a secret door would show on the roof."""
    band = roof.boundary.buffer(EAVES)
    return {
        id: each
        for id, each in level.walls.items()
        if each.kind == "door" and all(shapely.intersects_xy(band, *at) for at in each.points)
    }


def _stairs(level: Level, roof: BaseGeometry) -> dict[str, MapObject]:
    stairs = sort_objects(level.objects).stairs
    return {id: each for id, each in stairs.items() if shapely.intersects_xy(roof, *each.at)}


def _is_entered(level: Level, roof: BaseGeometry) -> bool:
    """A picture would go on showing the inside."""
    return not level.background and bool(_doors(level, roof) or _stairs(level, roof))


def _move_inside(draft: Draft, roof: BaseGeometry, name: str) -> str:
    """To a new level just above this one."""
    here, level, whole = draft.level_id, draft.level, roof.buffer(EAVES)
    with draft.visiting(here):
        AddLevel(name=name).apply(draft)
        inside = draft.level_id
    walls = {id: each for id, each in level.walls.items() if whole.covers(shapely.LineString(each.points))}
    band = roof.boundary.buffer(EAVES)
    inner = {
        id for id, each in walls.items() if not all(shapely.intersects_xy(band, *at) for at in each.points)
    }
    for id in _doors(level, roof):
        walls[id] = Wall(level.walls[id].points, material=level.walls[id].material)
    things = {
        id: level.objects[id] for id in objects_in(level, roof) if level.objects[id].prop not in CLIMBED
    }
    paint = {id: each for id, each in level.surfaces.items() if whole.covers(shape_of_stroke(each))}
    drawings = {
        id: each
        for id, each in level.drawings.items()
        if all(shapely.intersects_xy(roof, *at) for at in each.ink.points)
    }
    levels = {
        key: replace(
            each,
            number=each.number + (each.number > level.number),
            objects={
                id: replace(thing, leads_to=inside) if id in things and thing.leads_to == here else thing
                for id, thing in each.objects.items()
            },
        )
        for key, each in draft.battle.levels.items()
    }
    levels[inside] = replace(
        levels[inside],
        number=level.number + 1,
        surfaces=paint,
        walls=walls,
        objects=things,
        drawings=drawings,
    )
    levels[here] = replace(
        level,
        walls={id: each for id, each in level.walls.items() if id not in inner},
        objects={id: each for id, each in level.objects.items() if id not in things},
        drawings={id: each for id, each in level.drawings.items() if id not in drawings},
    )
    draft.edit_battle(levels=levels)
    for id, token in list(draft.tokens.items()):
        if token.at and token.level == here and not token.aloft and shapely.intersects_xy(roof, *token.at):
            draft.edit(id, level=inside)
    return inside


def _join(draft: Draft, at: Point, other: str, descends: bool) -> None:
    id, here = draft.new_id(), draft.level_id
    set_objects(draft, {id: MapObject("stairs", at, leads_to=other, descends=descends)})
    with draft.visiting(other):
        set_objects(draft, {id: MapObject("stairs", at, leads_to=here, descends=not descends)})


def _let_in(draft: Draft, roof: BaseGeometry, inside: str) -> None:
    """Steps behind each door lead in, and a hatch leads from the top floor onto the roof."""
    for door in _doors(draft.level, roof).values():
        porch, at = porch_of(draft.board, door, roof)
        draft.edit_level(heights=laid_over(draft.level.heights, porch, None, draft.new_id))
        _join(draft, at, inside, descends=False)
    levels, top = draft.battle.levels, inside
    while above := [
        each.leads_to
        for each in _stairs(levels[top], roof).values()
        if each.leads_to and levels[each.leads_to].number > levels[top].number
    ]:
        top = above[0]
    taken = [each.at for level in (levels[top], draft.level) for each in _stairs(level, roof).values()]
    taken += [
        token.at for token in draft.tokens.values() if token.at and token.level == top and not token.hidden
    ]
    floor = relief_of(draft.level.heights).plateau_at
    ring = shapely.segmentize(roof.buffer(-1).boundary, 0.5)
    places = [draft.board.snap((x, y), 1) for x, y in shapely.get_coordinates(ring).tolist()]
    if free := [at for at in places if not floor(at).is_empty and off_props(levels[top], at) == at]:
        hatch = max(free, key=lambda at: min((math.dist(at, each) for each in taken), default=0))
        _join(draft, hatch, top, descends=True)
    follow_ground(draft)


def move_roof(draft: Draft, before: Level, room: BaseGeometry, to: Transform | None) -> None:
    """After its room has been moved or stretched, or with no `to` removed. Those on it go along."""
    roofs = {id: before.heights[id] for id in roofs_on(before.heights, room)}
    if not roofs:
        return
    relief = relief_of(roofs)
    on_it = {
        id: token.at
        for id, token in draft.tokens.items()
        if token.at and draft.is_here(id) and not token.aloft and relief.at(token.at)
    }
    heights = {id: each for id, each in draft.level.heights.items() if id not in roofs}
    draft.edit_level(heights=heights)
    if to:
        for each in roofs.values():
            outline, *holes = (list(map(to, ring)) for ring in each.rings)
            shape = shapely.make_valid(shapely.Polygon(outline, holes))
            draft.edit_level(heights=laid_over(draft.level.heights, shape, each, draft.new_id))
        old = room.buffer(EAVES)
        new = shapely.Polygon(map(to, shapely.get_coordinates(room.boundary).tolist())).buffer(EAVES)
        walls = (each for each in before.walls.values() if each.kind == "wall")
        top = next((each.height for each in walls if old.covers(shapely.LineString(each.points))), None)
        ended = {
            id: replace(each, height=top)
            for id, each in draft.level.walls.items()
            if each.kind != "low" and each.height is None and new.covers(shapely.LineString(each.points))
        }
        set_walls(draft, draft.level.walls | ended)
        for id, at in on_it.items():
            draft.edit(id, at=to(at))
        placement.relocate(draft, on_it)
    follow_ground(draft)
