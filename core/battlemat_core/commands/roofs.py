"""A flat roof on a room."""

import shapely
from msgspec.structs import replace
from shapely.geometry.base import BaseGeometry

from battlemat_core.building.moving_rooms import Transform
from battlemat_core.building.raising import EAVES, parted_at, roof_at, roofs_on
from battlemat_core.commands import insides, placement
from battlemat_core.commands.draft import Do, Draft, Reply
from battlemat_core.commands.heights import RaiseGround, follow_ground
from battlemat_core.commands.levels import LevelName
from battlemat_core.commands.walls import EditWall, laid_over, set_walls
from battlemat_core.geometry import WorldPoint
from battlemat_core.model.events.levels import GroundRaised
from battlemat_core.model.level import Level
from battlemat_core.model.values import Height
from battlemat_core.rules.heights import relief_of

HEADROOM = 2  # metres; under a lower roof there is no room to keep


class RoofRoom(Do, frozen=True, tag="roof_room"):
    """Its walls end at the roof, or nobody could see out from there. At 0 the roof is taken off."""

    at: WorldPoint
    height: Height
    inside: LevelName = ""  # the name of the level that is made if the room has a door or stairs

    def apply(self, draft: Draft) -> Reply:
        was = relief_of(draft.level.heights).at(self.at)
        if self.height >= HEADROOM > was:
            roof = roof_at(draft.level.walls, self.at, was)[0].shape()
            set_walls(draft, parted_at(draft.level.walls, roof, draft.new_id))
        level = draft.level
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
        elif self.height >= HEADROOM and insides.is_entered(level, roof):
            reply = {"level": (inside := insides.move_inside(draft, roof, self.inside))}
            RaiseGround((region,), self.height).apply(draft)
            insides.let_in(draft, roof, inside)
        else:
            RaiseGround((region,), self.height).apply(draft)
        for id in walls:
            if id in draft.level.walls:
                EditWall(id, height=self.height).apply(draft)
        if self.height < HEADROOM and insides.has_inside(draft, roof):
            insides.bring_out(draft, roof)
        return reply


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
