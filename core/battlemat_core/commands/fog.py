"""The fog: its setting, revealing by hand, and what follows whenever the players' sight changes."""

import math
from itertools import pairwise, starmap

import shapely
from msgspec.structs import replace

from battlemat_core import masks
from battlemat_core.commands import numbering, turns
from battlemat_core.commands.draft import Do, Draft
from battlemat_core.geometry import Point, WorldPoint, between
from battlemat_core.model.campaign import Campaign
from battlemat_core.model.events.levels import LightCarried, TookStairs
from battlemat_core.model.events.preparation import DoorSet, FogLifted, FogSet, GroundCovered, GroundRevealed
from battlemat_core.model.surfaces import Region
from battlemat_core.model.terrain import FogKind
from battlemat_core.model.values import Metres
from battlemat_core.refusal import Refusal
from battlemat_core.rules.battlefield import Battlefield
from battlemat_core.rules.sight import Eye, Fog, newly_remembered
from battlemat_core.rules.token_index import is_invisible

GLANCES = 14  # along a long walk, as far as corners and darkness allow so few
MOST_GLANCES = 200
IN_A_PARTY = 5.0  # metres between glances, since it looks from several places at each end
VANISHINGS = (LightCarried, TookStairs)


class SetFog(Do, frozen=True, tag="set_fog"):
    fog: FogKind
    range: Metres | None = None  # of sight
    upstairs: bool = False  # from the first level, also on those above it that had the same fog

    def apply(self, draft: Draft) -> None:
        was = draft.level.fog
        for _ in draft.levels_above_the_first() if self.upstairs else ():
            if draft.level.fog == was:
                draft.edit_level(fog=self.fog, sight_range=self.range)
        draft.edit_level(fog=self.fog, sight_range=self.range)
        draft.tell(FogLifted() if self.fog == "none" else FogSet())


def _table(draft: Draft) -> str:
    """The level's tiles for this fog mode. Kept apart, or explored ground would show who is on it now."""
    if draft.level.fog == "none":
        raise Refusal("not_now", "no_fog")
    return "explored" if draft.level.fog == "sight" else "revealed"


class Reveal(Do, frozen=True, tag="reveal"):
    """A region, or the room around a point. By sight it marks ground as seen before."""

    region: Region | None = None
    room: WorldPoint | None = None
    cover: bool = False

    def apply(self, draft: Draft) -> None:
        table = _table(draft)
        shape = (
            draft.built_walls.room_around(self.room)
            if self.room
            else self.region.shape()
            if self.region
            else None
        )
        if shape is None:
            raise Refusal("not_now", "no_room_there")
        if shape.is_empty:
            return
        left, top, right, bottom = shapely.bounds(shape)
        if max(right - left, bottom - top) > masks.MAX_METRES:
            raise Refusal("bad_request", "huge_region", length=masks.MAX_METRES)
        stencil = masks.Stencil((left, top, right, bottom))
        stencil.fill_shape(shape)
        draft.edit_level(**{table: stencil.onto(getattr(draft.level, table), not self.cover)})
        draft.tell(GroundCovered() if self.cover else GroundRevealed())


class CoverAll(Do, frozen=True, tag="cover_all"):
    def apply(self, draft: Draft) -> None:
        draft.edit_level(**{_table(draft): {}}, visited=False)
        # The map starts afresh, and so do the numbers of those who are under the fog.
        unseen = [
            id
            for id, token in draft.tokens.items()
            if token.seen and not token.initiative and not draft.is_in_sight(id)
        ]
        for id in unseen:
            draft.edit(id, seen=False)
        numbering.follow_sight(draft, unseen)
        draft.tell(GroundCovered())


def _glances(draft: Draft) -> list[Eye]:
    """Points along the party's routes in this command, from which it also saw the ground."""
    walks = [each for each in draft.party_walks if each.level == draft.level_id and each.id in draft.tokens]
    longest = max((sum(starmap(math.dist, pairwise(each.points))) for each in walks), default=0)
    stride, eyes = min(1.5, (draft.level.sight_range or math.inf) / 2), list[Eye]()
    passed = set[tuple[Point, float]]()
    apart = max(stride, longest / GLANCES, min(longest / 4, IN_A_PARTY) if len(walks) > 2 else 0)
    for id, _, path in walks:
        own, token = draft.sight.eye_of(id, path[0]), draft.tokens[id]
        # It must not stride past all that it sees.
        sees = min(draft.level.sight_range or math.inf, own.near if draft.level.light == "dark" else math.inf)
        legs = [(a, b, math.ceil(math.dist(a, b) / stride)) for a, b in pairwise(path)]
        way = [between(a, b, (step + 1) / steps) for a, b, steps in legs for step in range(steps)]
        for at in (
            each for each in way[:: math.ceil(len(way) / MOST_GLANCES) or 1] if (each, own.near) not in passed
        ):
            passed.add((at, own.near))
            eye = Eye(at, max(draft.ground_height(at), token.height * token.aloft), own.near)
            if not _is_looked_from(draft, eye, eyes, min(apart, max(stride, sees / 2)) - 0.6):
                eyes.append(eye)
    return eyes


def _is_looked_from(draft: Draft, eye: Eye, others: list[Eye], metres: float) -> bool:
    """Whether one who sees as well has stood so near, with no wall between."""
    near = [each for each in others if math.dist(each.at, eye.at) < metres]
    near.sort(key=lambda each: math.dist(each.at, eye.at))
    return any(
        each.height == eye.height and each.near >= eye.near and not draft.walls.hide(each.at, eye.at)
        for each in near
    )


def _notice_doors(draft: Draft, seen: Fog | None) -> None:
    walls = draft.level.walls
    ways = shapely.MultiLineString(
        [each.points for each in draft.party_walks if each.level == draft.level_id]
    )
    noticed = {
        id: replace(walls[id], last_seen_open=None)
        for id in draft.walls.misremembered
        if seen is None
        or seen.shows(walls[id].sides()).any()
        or ways.intersects(shapely.LineString(walls[id].points))
    }
    if noticed:
        draft.edit_level(walls=walls | noticed)


def _look_round(draft: Draft, before: Battlefield | None) -> None:
    """Remember what is seen of a level."""
    id, level, seen = draft.level_id, draft.level, None
    heroes = (draft.tokens[each] for each in draft.token_index.party - draft.token_index.hidden)
    is_visited = any(each.at and each.level == id for each in heroes) or any(
        each.level == id for each in draft.party_walks
    )
    if is_visited and not level.visited and len(draft.battle.levels) > 1:
        draft.edit_level(visited=True)
    if (fog := draft.fog) and fog.by_sight:
        then = before.on(id) if before and id in before.battle.levels else None
        old = then.fog if then and then.level.explored is level.explored else None
        glances = _glances(draft)
        seen = draft.sight.seen_from(id, [*draft.sight.eyes(id), *glances]) if glances else fog
        draft.edit_level(explored=newly_remembered(level.explored, seen, old))
    _notice_doors(draft, seen)


def _notice_creatures(draft: Draft, before: Battlefield) -> None:
    """Those whom the party walks away from, or shuts a door on, keep the numbers that it saw."""
    if draft.party_walks or any(
        each == DoorSet(open=False) or isinstance(each, VANISHINGS) for each in draft.events
    ):
        for id in draft.fogged_otherwise(before) | draft.token_index.hidden:
            if id in draft.tokens and before.is_known_to("players", id) and not draft.is_in_sight(id):
                draft.edit(id, seen=True)


def _hides_nobody(field: Battlefield) -> bool:
    tokens = [each for each in field.tokens.values() if each.conditions]
    return field.is_in_plain_view and not (tokens and any(is_invisible(field.rules, each) for each in tokens))


def follow_sight(draft: Draft, campaign: Campaign) -> None:
    """Remember the ground that was seen, and let those who came into sight be numbered and fight."""
    before = Battlefield(campaign, draft.battle.id) if draft.battle.id in campaign.battles else None
    if _hides_nobody(draft) and _hides_nobody(before or draft):
        return
    for _ in draft.each_level():
        _look_round(draft, before)
    if before is None:
        return
    _notice_creatures(draft, before)
    changed = sorted(
        (
            id
            for id in draft.fogged_otherwise(before)
            if all(id in each.tokens and not each.tokens[id].hidden for each in (draft, before))
        ),
        key=lambda id: (draft.tokens[id].number or 0, id),
    )
    numbering.follow_sight(draft, changed)
    for id in filter(draft.is_in_sight, changed):
        turns.join(draft, id)
