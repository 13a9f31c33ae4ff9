"""One place has one floor, so what is under a level's roofs is kept on a level of its own."""

import math
from collections.abc import Collection

import shapely
from msgspec.structs import replace
from shapely.geometry.base import BaseGeometry

from battlemat_core.building.moving_rooms import objects_in
from battlemat_core.building.raising import EAVES, porch_of
from battlemat_core.commands import placement
from battlemat_core.commands.draft import Draft
from battlemat_core.commands.heights import follow_ground
from battlemat_core.commands.levels import AddLevel, RemoveLevel
from battlemat_core.commands.objects import RemoveObjects, ends_of_stairs, set_objects
from battlemat_core.commands.walls import laid_over
from battlemat_core.geometry import Point
from battlemat_core.model.level import Level
from battlemat_core.model.objects import MapObject
from battlemat_core.model.props import CLIMBED
from battlemat_core.model.terrain import Wall
from battlemat_core.rules.ground import shape_of_stroke
from battlemat_core.rules.heights import relief_of
from battlemat_core.rules.objects import off_props, sort_objects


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


def is_entered(level: Level, roof: BaseGeometry) -> bool:
    """A picture would go on showing the inside."""
    return not level.background and bool(_doors(level, roof) or _stairs(level, roof))


def _inside(draft: Draft) -> str | None:
    return next((id for id, each in draft.battle.levels.items() if each.inside_of == draft.level_id), None)


def has_inside(draft: Draft, roof: BaseGeometry) -> bool:
    inside = _inside(draft)
    return bool(
        inside
        and any(
            each.leads_to == draft.level_id for each in _stairs(draft.battle.levels[inside], roof).values()
        )
    )


def _renumber(draft: Draft, above: int, by: int) -> None:
    levels = draft.battle.levels
    draft.edit_battle(
        levels={
            id: replace(each, number=each.number + by * (each.number > above)) for id, each in levels.items()
        }
    )


def _add_inside(draft: Draft, name: str) -> str:
    here, number = draft.level_id, draft.level.number
    with draft.visiting(here):
        AddLevel(name=name).apply(draft)
        _renumber(draft, number, 1)
        draft.edit_level(number=number + 1, inside_of=here)
        return draft.level_id


def _move_contents(draft: Draft, roof: BaseGeometry, to: str, but: Collection[str] = ()) -> list[str]:
    """The inner walls, objects, drawings and creatures, from the level at hand. Returns the creatures."""
    here, level, band = draft.level_id, draft.level, roof.boundary.buffer(EAVES)
    walls = {
        id: each
        for id, each in level.walls.items()
        if roof.covers(line := shapely.LineString(each.points)) and not band.covers(line) and id not in but
    }
    things = {
        id: level.objects[id] for id in objects_in(level, roof) if level.objects[id].prop not in CLIMBED
    }
    drawings = {
        id: each
        for id, each in level.drawings.items()
        if all(shapely.intersects_xy(roof, *at) for at in each.ink.points)
    }
    draft.edit_level(
        walls={id: each for id, each in level.walls.items() if id not in walls},
        objects={id: each for id, each in level.objects.items() if id not in things},
        drawings={id: each for id, each in level.drawings.items() if id not in drawings},
    )
    with draft.visiting(to):
        there = draft.level
        draft.edit_level(
            walls=there.walls | walls, objects=there.objects | things, drawings=there.drawings | drawings
        )
    for id, stairs in things.items():
        if stairs.leads_to:
            with draft.visiting(stairs.leads_to):
                set_objects(draft, {id: replace(draft.level.objects[id], leads_to=to)})
    ids = [
        id
        for id, token in draft.tokens.items()
        if token.at and token.level == here and not token.aloft and shapely.intersects_xy(roof, *token.at)
    ]
    for id in ids:
        draft.edit(id, level=to)
    return ids


def move_inside(draft: Draft, roof: BaseGeometry, name: str) -> str:
    """Its floor and its outer walls are then on both levels."""
    inside, whole = _inside(draft) or _add_inside(draft, name), roof.buffer(EAVES)
    doors = _doors(draft.level, roof)
    _move_contents(draft, roof, inside, doors)
    level = draft.level
    walls = {
        id: Wall(each.points, material=each.material) if id in doors else replace(each, height=None)
        for id, each in level.walls.items()
        if whole.covers(shapely.LineString(each.points))
    }
    paint = {id: each for id, each in level.surfaces.items() if whole.covers(shape_of_stroke(each))}
    with draft.visiting(inside):
        draft.edit_level(walls=draft.level.walls | walls, surfaces=draft.level.surfaces | paint)
    return inside


def _has_only_walls_of(draft: Draft, other: str) -> bool:
    level = draft.level
    tables = level.surfaces, level.objects, level.drawings, level.ground, level.heights
    if (
        any(tables)
        or level.background
        or any(token.level == draft.level_id for token in draft.tokens.values())
    ):
        return False
    theirs = shapely.MultiLineString([each.points for each in draft.battle.levels[other].walls.values()])
    band = theirs.buffer(EAVES)
    return all(band.covers(shapely.LineString(each.points)) for each in level.walls.values())


def bring_out(draft: Draft, roof: BaseGeometry) -> None:
    """Once the roof is off. The inside goes with its last room, unless anything else is on it."""
    here, inside, whole = draft.level_id, _inside(draft) or "", roof.buffer(EAVES)
    levels = draft.battle.levels
    ways = (
        id
        for id, each in _stairs(draft.level, roof).items()
        if each.leads_to == inside
        or (each.descends and levels[each.leads_to or here].number > levels[here].number)
    )
    RemoveObjects(tuple(ways)).apply(draft)
    paint = {id: each for id, each in levels[inside].surfaces.items() if whole.covers(shape_of_stroke(each))}
    draft.edit_level(surfaces=paint | draft.level.surfaces)
    with draft.visiting(inside):
        ids = _move_contents(draft, roof, here)
        draft.edit_level(surfaces={id: each for id, each in draft.level.surfaces.items() if id not in paint})
        if _has_only_walls_of(draft, here):
            number = draft.level.number
            RemoveLevel().apply(draft)
            _renumber(draft, number, -1)
    placement.relocate(draft, ids)


def _join(draft: Draft, at: Point, other: str, descends: bool) -> None:
    id, (near, far) = draft.new_id(), ends_of_stairs(draft, at, other, descends)
    set_objects(draft, {id: near})
    with draft.visiting(other):
        set_objects(draft, {id: far})


def let_in(draft: Draft, roof: BaseGeometry, inside: str) -> None:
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
