"""Walking, placing, riding and letting go."""

import math
from typing import Annotated

from msgspec import Meta, field
from msgspec.structs import replace

from battlemat_core.commands import placement, turns
from battlemat_core.commands.draft import Do, Draft, PartyWalk, Reply
from battlemat_core.commands.levels import require_level
from battlemat_core.commands.objects import object_of
from battlemat_core.geometry import WorldPoint, along, shifted
from battlemat_core.model.events.creatures import (
    Dismounted,
    Lifted,
    Met,
    Mounted,
    Moved,
    Placed,
    Released,
    Shared,
)
from battlemat_core.model.events.levels import TookStairs
from battlemat_core.model.events.places import TrapSprung
from battlemat_core.model.level import FIRST_LEVEL
from battlemat_core.model.values import Id, Ids
from battlemat_core.refusal import Refusal
from battlemat_core.rules import mounts
from battlemat_core.rules.occupancy import Occupancy, body_of
from battlemat_core.rules.stairs import stairs_to
from battlemat_core.rules.walk import Plan, Walk

MAX_WAYPOINTS = 50


def pay_for(draft: Draft, walk: Walk, plan: Plan) -> None:
    if plan.refusal:
        raise plan.refusal
    draft.waived += plan.waived
    turns.note_action(draft)
    for id in walk.pair if walk.is_rationed else ():
        draft.edit(id, metres=draft.tokens[id].metres + plan.route.cost)
    token = draft.tokens[walk.walker]
    draft.edit(
        walk.walker,
        hastes=token.hastes + plan.hastes,
        extra_moves=token.extra_moves + plan.hastes,
        penalties=token.penalties + plan.hastes * draft.rules.penalties.for_haste,
    )


def _take_stairs(draft: Draft, id: str, key: str, haste: bool, overrule: bool) -> float:
    """It comes out at their other end, or as near to that as there is room."""
    walk, before = Walk(draft, id, draft.actor), draft.mention(draft.pair(id)[-1])
    stairs = draft.around(id).level.objects[key]
    level = stairs.leads_to or walk.level
    pay_for(draft, walk, plan := walk.on_the_spot(draft.rules.distances.stairs, haste, overrule))
    draft.put(id, None, aloft=False)
    end = placement.free_place(draft.on(level), id, draft.battle.levels[level].objects[key].at, nearest=True)
    draft.put(id, end, level=level)
    for each in walk.pair:
        placement.break_holds(draft, each)
    draft.tell(TookStairs(before if before.in_sight else draft.mention(walk.walker), stairs.descends))
    return plan.metres


def _walk(draft: Draft, walk: Walk, plan: Plan, overrule: bool) -> Plan:
    """Take a plan as far as it really goes, and pay for that."""
    if plan.refusal:
        raise plan.refusal
    draft.waived += plan.waived
    is_walked = not any(each.reason == "no_path" for each in plan.waived)
    plan, met = walk.carry_out(plan)
    plan, trap = walk.as_far_as_a_trap(plan) if is_walked else (plan, None)
    points = plan.route.points
    if len(set(points)) > 1:
        pay_for(draft, walk, plan._replace(waived=()))
        draft.put(walk.walker, points[-1])
        for id in walk.pair if overrule else ():
            placement.break_holds(draft, id)
        if (
            draft.board.measures
            and is_walked
            and draft.is_played(walk.walker)
            and draft.is_in_sight(walk.walker)
        ):
            draft.party_walks.append(PartyWalk(walk.walker, walk.level, points))
        # A way that led through fog would tell where it came from.
        is_plain = draft.is_in_plain_view or draft.is_played(walk.walker)
        fog = None if is_plain else draft.sight.fog(walk.level, draft.tokens[walk.walker].height)
        in_view = fog is None or fog.shows(points).all()
        watched = bool(in_view) and (draft.battle.fight is not None or draft.actor != "gm")
        metres = plan.metres if draft.board.measures else None
        draft.tell(
            Moved(draft.mention(walk.walker), points, metres, plan.hastes, overrule, watched, walk.level)
        )
    if trap:
        with draft.visiting(walk.level):
            sprung = replace(draft.level.objects[trap], sprung=True)
            draft.edit_level(objects=draft.level.objects | {trap: sprung})
        draft.tell(TrapSprung(draft.mention(walk.walker), trap, sprung.text))
    elif met:
        draft.tell(Met(draft.mention(walk.walker), draft.mention(met)))
    return plan


class Move(Do, frozen=True, tag="move"):
    id: Id
    to: WorldPoint
    via: Annotated[tuple[WorldPoint, ...], Meta(max_length=MAX_WAYPOINTS)] = ()
    haste: bool = False
    overrule: bool = False
    level: Id | None = None  # of `to`; the route may take stairs
    climb: bool = False  # if it ends on stairs, take them

    def _flights(self, draft: Draft) -> tuple[str, ...]:
        if self.level is None or (self.overrule and self.level == draft.tokens[self.id].level):
            return ()
        require_level(draft, self.level)
        return stairs_to(draft, self.id, draft.actor, self.level, self.to)

    def apply(self, draft: Draft) -> Reply:
        draft.require(self.id)
        told, via = len(draft.events), self.via
        metres: float = 0
        for stairs in (*self._flights(draft), None):
            walk = Walk(draft, self.id, draft.actor)
            to = draft.around(self.id).level.objects[stairs].at if stairs else self.to
            plan = walk.plan(to, via, self.haste, self.overrule)
            metres += _walk(draft, walk, plan, self.overrule).metres
            if any(isinstance(event, TrapSprung) for event in draft.events[told:]):
                return {"distance": metres, "stopped": True}
            stairs = stairs or (walk.stairs_at(to) if self.climb else None)
            if stairs is None or draft.tokens[self.id].at != plan.route.points[-1]:
                break
            metres, via = metres + _take_stairs(draft, self.id, stairs, self.haste, self.overrule), ()
        return {"distance": metres}


class March(Do, frozen=True, tag="march"):
    """Several creatures walk by the same offset. One whose place is taken goes to the nearest free one."""

    ids: Ids
    by: WorldPoint
    haste: bool = False
    overrule: bool = False
    stairs: Id | None = None  # each walks to these instead, and takes them

    def apply(self, draft: Draft) -> None:
        draft.require(*self.ids)
        starts = {
            id: at
            for id in map(draft.carrier, self.ids)
            if (at := draft.tokens[id].at) and not draft.is_down(id)
        }
        if self.stairs:
            at = object_of(draft, self.stairs).at
            for id in sorted(filter(draft.is_here, starts), key=lambda id: (math.dist(starts[id], at), id)):
                overrule = self.overrule or Walk(draft, id, draft.actor).is_placed_by_hand
                Move(id, at, (), self.haste, overrule, climb=True).apply(draft)
            return
        # All step off the board and come back from the front rank on, so that none is in another's way.
        for id in starts:
            draft.put(id, None)
        for id in sorted(starts, key=lambda id: (-along((0, 0), self.by, starts[id])[0], id)):
            draft.put(id, starts[id])
            walk = Walk(draft, id, draft.actor)
            to = walk.nearest_free(shifted(starts[id], self.by))
            overrule = self.overrule or walk.is_placed_by_hand
            _walk(draft, walk, walk.plan(to, (), self.haste, overrule), overrule)


class Share(Do, frozen=True, tag="share"):
    """The GM's exception to one creature a position: carried, grappling, flying above."""

    id: Id
    other: Id = field(name="with")
    to: WorldPoint | None = None  # by default, right on the other

    def apply(self, draft: Draft) -> None:
        draft.require(self.id, self.other)
        guest, host = draft.carrier(self.id), draft.carrier(self.other)
        if guest == host:
            raise Refusal("bad_request", "self_share")
        key = draft.tokens[host].shares or draft.new_id()
        for id in (guest, host):
            draft.edit(id, shares=key)
        theirs, at = draft.tokens[host], self.to or draft.position(host)
        draft.put(guest, None, level=theirs.level, height=theirs.height, aloft=theirs.aloft)
        draft.put(guest, placement.free_place(draft.on(theirs.level), guest, at, nearest=False))
        draft.tell(Shared(draft.mention(self.id), draft.mention(self.other)))


class Lift(Do, frozen=True, tag="lift"):
    """Take a token off the map. The creature stays in the battle."""

    id: Id

    def apply(self, draft: Draft) -> None:
        draft.require(self.id)
        draft.put(self.id, None, level=FIRST_LEVEL, height=0, aloft=False)
        draft.tell(Lifted(draft.mention(self.id)))


class Place(Do, frozen=True, tag="place"):
    """Put a token at a point directly, without a route and without spending movement."""

    id: Id
    to: WorldPoint
    nearest: bool = False  # take the nearest free position rather than be refused
    level: Id | None = None  # by default its own, or from off the map the one at hand

    def apply(self, draft: Draft) -> None:
        draft.require(self.id)
        token, level = draft.tokens[self.id], self.level or draft.around(self.id).level_id
        require_level(draft, level)
        at = placement.free_place(draft.on(level), self.id, self.to, self.nearest)
        if (at, level) != (token.at, token.level):
            draft.put(self.id, at, level=level)
            for id in draft.pair(self.id):
                placement.break_holds(draft, id)
            draft.tell(Placed(draft.mention(self.id)))


class Mount(Do, frozen=True, tag="mount"):
    id: Id
    on: Id
    approach: bool = False  # walk up to the mount first
    haste: bool = False
    overrule: bool = False

    def apply(self, draft: Draft) -> None:
        draft.require(self.id, self.on)
        if draft.board.measures or draft.tokens[self.id].at is not None:
            draft.position(self.id), draft.position(self.on)
        hindrances = (*draft.unless_standing(self.id), *draft.unless_free(self.id))
        draft.insist((*hindrances, *mounts.unless_matched(draft, self.id, self.on)), self.overrule)
        if self.approach and not draft.are_apart(self.id, self.on):
            walk = Walk(draft, self.id, draft.actor)
            beside = walk.beside(self.on)
            if beside != walk.body.at:
                plan = walk.plan(beside, (), self.haste, self.overrule)
                if _walk(draft, walk, plan, self.overrule) != plan:
                    return
        draft.insist(mounts.unless_in_reach(draft, self.id, self.on), self.overrule)
        if self.overrule:
            placement.break_holds(draft, self.id)
        turns.note_action(draft)
        mount = draft.tokens[self.on]
        draft.edit(
            self.id, rides=self.on, at=mount.at, level=mount.level, height=mount.height, aloft=mount.aloft
        )
        draft.tell(Mounted(draft.mention(self.id), draft.mention(self.on), self.overrule))


class Dismount(Do, frozen=True, tag="dismount"):
    id: Id
    overrule: bool = False

    def apply(self, draft: Draft) -> None:
        draft.require(self.id)
        mount = draft.tokens[self.id].rides
        if mount is None:
            raise Refusal("not_now", "not_riding", name=draft.name(self.id))
        draft.insist(draft.unless_free(self.id), self.overrule)
        if self.overrule:
            placement.break_holds(draft, self.id)
        turns.note_action(draft)
        draft.tell(Dismounted(draft.mention(self.id), draft.mention(mount), self.overrule))
        placement.unseat(draft, self.id)
        if draft.board.measures and draft.tokens[self.id].at is not None and not draft.tokens[mount].aloft:
            self._keep_within_reach(draft, mount)

    def _keep_within_reach(self, draft: Draft, mount: str) -> None:
        reach = draft.rules.distances.mount_reach
        if draft.is_within(draft.distance(self.id, mount), reach):
            return
        nearest = draft.tokens[self.id].at
        # On squares a free corner is within reach, yet can be further off than a cell that is not.
        for at in Occupancy.of(draft.around(mount)).free_places(
            body_of(draft, self.id, draft.position(mount)), reach + 10
        ):
            draft.edit(self.id, at=at)
            if draft.is_within(draft.distance(self.id, mount), reach):
                return
        draft.edit(self.id, at=nearest)
        draft.insist([Refusal("occupied", "dismount", name=draft.name(self.id))], self.overrule)


class Release(Do, frozen=True, tag="release"):
    id: Id

    def apply(self, draft: Draft) -> None:
        draft.require(self.id)
        if not draft.tokens[self.id].holds:
            raise Refusal("not_now", "no_hold", name=draft.name(self.id))
        for held in draft.tokens[self.id].holds:
            draft.tell(Released(draft.mention(self.id), draft.mention(held)))
        draft.edit(self.id, holds=())
