"""Areas that stay, and act on whoever enters one or starts a turn in it."""

import shapely
from msgspec.structs import replace

from battlemat_core.commands import effects
from battlemat_core.commands.conditions import set_condition
from battlemat_core.commands.draft import Do, Draft
from battlemat_core.geometry import offset, shifted
from battlemat_core.model.actions import Effect, LastingArea
from battlemat_core.model.areas import Area
from battlemat_core.model.campaign import Campaign
from battlemat_core.model.events.actions import AreaEnded
from battlemat_core.model.events.creatures import Moved
from battlemat_core.model.values import Id
from battlemat_core.refusal import Refusal
from battlemat_core.rules.areas import ground_of, is_level_with, is_seen, outlines_of, stands_on

MAX_AREAS = 50


def make(draft: Draft, effect: Effect) -> None:
    if not (effect.area and effect.action.lasts):
        return
    if len(draft.battle.areas) >= MAX_AREAS:
        raise Refusal("bad_request", "areas", limit=MAX_AREAS)
    field = draft.around(effect.usage.id)
    outlines = outlines_of(field, effect.area)
    lasting = replace(effect, is_lasting=True, amount=None, targets=())
    _set(
        draft,
        draft.new_id(),
        LastingArea(
            lasting,
            outlines,
            effect.action.lasts,
            effect.targets if draft.battle.fight else (),
            field.level_id,
        ),
    )


def _set(draft: Draft, key: str, area: LastingArea) -> None:
    draft.edit_battle(areas=draft.battle.areas | {key: area})


def end(draft: Draft, key: str) -> None:
    area = draft.battle.areas[key]
    draft.tell(AreaEnded(area.effect.action.name, is_seen(draft, area)))
    draft.edit_battle(areas={other: each for other, each in draft.battle.areas.items() if other != key})
    if (owner := area.effect.usage.id) in draft.tokens and (keeps := area.effect.action.keeps):
        set_condition(draft, owner, keeps, on=False)


def end_kept_by(draft: Draft, id: str, condition: str) -> None:
    for key, area in draft.battle.areas.items():
        if (area.effect.usage.id, area.effect.action.keeps) == (id, condition):
            end(draft, key)


def _as_it_lies(area: LastingArea) -> Area:
    """The GM may have moved it, so only its height and its reach upwards are as they were."""
    made = area.effect.area
    assert made
    middle = ground_of(area).centroid
    start = (middle.x, middle.y) if area.outlines else made.start
    return Area("square", start, shifted(start, offset(made.start, made.end)), made.height)


def _act(draft: Draft, key: str, id: str) -> None:
    area = draft.battle.areas[key]
    if area.effect.area and not is_level_with(draft.on(area.level), _as_it_lies(area), id):
        return
    if id in area.touched or (draft.is_down(id) and not area.effect.action.heal):
        return
    if draft.battle.fight:
        _set(draft, key, replace(area, touched=(*area.touched, id)))
    effects.reach(draft, replace(area.effect, targets=(id,), seed=draft.new_seed()), asks=True)


def start_turn_of(draft: Draft, id: str) -> None:
    """Its own areas count down, and those that it stands in act."""
    _end_ownerless(draft)
    for key, area in draft.battle.areas.items():
        is_own = area.effect.usage.id == id
        if is_own and area.rounds == 1:
            end(draft, key)
            continue
        _set(draft, key, replace(area, rounds=area.rounds - is_own, touched=()))
        if (at := draft.tokens[id].at) and stands_on(draft, ground_of(area), id, at):
            _act(draft, key, id)


def follow(draft: Draft, before: Campaign) -> None:
    """After any command: act on those who have walked, been pushed or been put into an area."""
    if not draft.battle.areas:
        return
    _end_ownerless(draft)
    was = before.battles.get(draft.battle.id)
    if not (was and draft.battle.areas and was.board == draft.battle.board):
        return
    moved = [(id, each, was.tokens[id]) for id, each in draft.tokens.items() if id in was.tokens]
    for key, area in draft.battle.areas.items():
        if key not in was.areas or was.areas[key].outlines != area.outlines:
            continue
        ground = ground_of(area)
        paths = {
            each.who.id: each.path
            for each in draft.events
            if isinstance(each, Moved) and each.level == area.level
        }
        for id, now, then in moved:
            path = paths.get(draft.pair(id)[-1]) or paths.get(draft.carrier(id)) if paths else None
            at, is_as_high = (
                now.at,
                (now.level, now.aloft and now.height) == (then.level, then.aloft and then.height),
            )
            if at is None or then.at is None:
                continue
            if is_as_high and ((at == then.at and not path) or stands_on(draft, ground, id, then.at)):
                continue
            if stands_on(draft, ground, id, at) or (path and ground.intersects(shapely.LineString(path))):
                _act(draft, key, id)
    _end_ownerless(draft)


def _end_ownerless(draft: Draft) -> None:
    for key, area in draft.battle.areas.items():
        owner, keeps = draft.tokens.get(area.effect.usage.id), area.effect.action.keeps
        if owner is None or (keeps and keeps not in owner.conditions):
            end(draft, key)


class EndArea(Do, frozen=True, tag="end_area"):
    id: Id

    def apply(self, draft: Draft) -> None:
        if self.id not in draft.battle.areas:
            raise Refusal("unknown", "area", id=self.id)
        end(draft, self.id)
