"""Flying, and raising the ground."""

import shapely

from battlemat_core.commands import placement
from battlemat_core.commands.draft import Do, Draft
from battlemat_core.commands.movement import pay_for
from battlemat_core.commands.walls import laid_over
from battlemat_core.model.events.levels import GroundRaised, HeightSet
from battlemat_core.model.surfaces import Region
from battlemat_core.model.terrain import RaisedGround
from battlemat_core.model.values import Height, Id
from battlemat_core.refusal import Refusal
from battlemat_core.rules.ground import ground_of
from battlemat_core.rules.objects import off_props
from battlemat_core.rules.occupancy import Occupancy, body_of
from battlemat_core.rules.walk import Walk


class SetHeight(Do, frozen=True, tag="set_height"):
    """At the ground's height or less, it lands. In its turn a flyer pays the difference in metres."""

    id: Id
    height: Height
    haste: bool = False
    overrule: bool = False

    def apply(self, draft: Draft) -> None:
        draft.require(self.id)
        feet, at, field = draft.carrier(self.id), draft.position(self.id), draft.around(self.id)
        ground, before = field.ground_height(at), draft.tokens[feet].height
        height = max(ground, self.height)
        if (height, height > ground) == (before, draft.tokens[feet].aloft):
            return
        body = body_of(draft, feet)._replace(height=height, aloft=height > ground)
        blocker = Occupancy.of(field, field.unknown_to(draft.actor)).blocker(body)
        if blocker and not draft.is_down(feet):
            raise Refusal("occupied", name=draft.name(blocker.id), id=blocker.id)
        is_barred = (
            shapely.intersects_xy(ground_of(field.level).impassable, *at) or off_props(field.level, at) != at
        )
        if draft.actor == "players" and height == ground and is_barred and draft.board.measures:
            raise Refusal("occupied", "landing")
        if draft.actor == "players" or (
            draft.sheet(feet).flies and draft.is_rationed and draft.may_move_now(self.id)
        ):
            walk = Walk(draft, self.id, draft.actor)
            pay_for(draft, walk, walk.on_the_spot(abs(height - before), self.haste, self.overrule))
        draft.put(self.id, at, height=height, aloft=height > ground)
        for id in draft.pair(self.id):
            placement.break_holds(draft, id)
        # A player may have come down on someone who is hidden.
        if not Occupancy.of(draft.around(feet)).fits(body):
            placement.relocate(draft, {feet})
        draft.tell(HeightSet(draft.mention(self.id), height, height > ground))


def follow_ground(draft: Draft) -> None:
    """Everyone on the level rises or sinks with it."""
    moved = set()
    for id, token in list(draft.tokens.items()):
        if draft.is_here(id):
            draft.edit(id, at=token.at)
            moved |= {id} if draft.tokens[id].height != token.height else set()
    placement.relocate(draft, moved)


class RaiseGround(Do, frozen=True, tag="raise_ground"):
    """At 0 it is level again."""

    regions: tuple[Region, ...]
    height: Height

    def apply(self, draft: Draft) -> None:
        shape = shapely.union_all([region.shape() for region in self.regions], grid_size=1e-4)
        raised = RaisedGround(self.height, ()) if self.height else None
        draft.edit_level(heights=laid_over(draft.level.heights, shape, raised, draft.new_id))
        follow_ground(draft)
        draft.tell(GroundRaised())
