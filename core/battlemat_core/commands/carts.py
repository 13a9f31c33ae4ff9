"""Carts and boats: they take along whoever is on them, and follow whoever they are hitched to."""

import math
from collections.abc import Sequence
from itertools import chain

import shapely
from msgspec.structs import replace

from battlemat_core.commands.draft import Do, Draft
from battlemat_core.commands.objects import object_of, set_objects
from battlemat_core.geometry import Point, offset, shifted, towards, turned
from battlemat_core.model.campaign import Campaign
from battlemat_core.model.events.creatures import Moved
from battlemat_core.model.events.places import ObjectChanged
from battlemat_core.model.events.preparation import MapTurned, PictureScaled
from battlemat_core.model.objects import MapObject
from battlemat_core.model.values import Id
from battlemat_core.refusal import Refusal
from battlemat_core.rules.ground import footprint_of
from battlemat_core.rules.objects import is_on, sort_objects
from battlemat_core.rules.occupancy import Occupancy, body_of
from battlemat_core.rules.towing import towed

SEARCH = 12  # metres round a creature that has to make way
SLACK = 1.5  # metres between a cart and its horse, beyond which a cart put there by hand is unhitched
RAIL = 0.3  # metres from a cart's edge; a passenger there would look half off it


def _is_aboard(draft: Draft, cart: MapObject, at: Point) -> bool:
    """In a narrow place, a cart's edge may lie beyond a wall."""
    return is_on(cart, at) and not draft.built_walls.part(cart.at, at)


def _on(draft: Draft, cart: MapObject) -> list[str]:
    horse = draft.carrier(cart.hitched) if cart.hitched and cart.hitched in draft.tokens else None
    near = max(cart.size)
    return [
        id
        for id, token in draft.tokens.items()
        if token.at
        and draft.is_here(id)
        and not token.aloft
        and not token.rides
        and id != horse
        and math.dist(token.at, cart.at) <= near
        and _is_aboard(draft, cart, token.at)
    ]


def _put_near(draft: Draft, id: str, wish: Point, cart: MapObject, aboard: bool) -> None:
    """As near as there is room, on the cart or off it if that can be. Only built walls bar the search."""
    walls = draft.built_walls
    if aboard and walls and len(walls.solid_near(shapely.LineString([cart.at, wish]), RAIL)):
        wish = cart.at
    occupancy, body = Occupancy.of(draft, walls=walls), body_of(draft, id, wish)
    places = occupancy.free_places(body, max(cart.size) if aboard else SEARCH)
    if draft.is_down(id) and aboard and _is_aboard(draft, cart, at := draft.board.snap(wish, body.width)):
        draft.put(id, at)
    else:
        suited = (at for at in places if _is_aboard(draft, cart, at) == aboard)
        found = next(suited, None)
        if found and aboard and draft.board.grid:
            # Rounding to cells at every move would otherwise walk passengers out to the edge.
            inside = footprint_of(cart).buffer(-RAIL)
            found = next((at for at in chain([found], suited) if shapely.intersects_xy(inside, *at)), found)
        draft.put(id, found or occupancy.nearest_free(body))


def carry(draft: Draft, moves: Sequence[tuple[MapObject, MapObject]]) -> None:
    """Each pair is a cart before and after. Whoever stood where it now is steps aside."""
    seats: dict[str, tuple[Point, MapObject, bool]] = {}
    for _, new in moves:
        for id in _on(draft, new) if new.does != "bridges" else ():
            seats.setdefault(id, (draft.position(id), new, False))
    for old, new in moves:
        for id in _on(draft, old):
            seat = shifted(new.at, turned(offset(old.at, draft.position(id)), new.turn - old.turn))
            seats[id] = seat, new, True
    for id in seats:
        draft.put(id, None)
    # Those in sight choose first, so that nobody is seen to make way for a hidden creature.
    for id in sorted(seats, key=lambda id: (draft.tokens[id].hidden, not seats[id][2], seats[id][0], id)):
        _put_near(draft, id, *seats[id])


def unhitched_if_far(draft: Draft, cart: MapObject) -> MapObject:
    horse = draft.tokens.get(cart.hitched or "")
    if horse is None or horse.at is None:
        return cart
    length = cart.size[0] / 2 + draft.width(draft.carrier(cart.hitched or "")) / 2 + SLACK
    return replace(cart, hitched=None) if math.dist(horse.at, cart.at) > length else cart


def follow(draft: Draft, before: Campaign) -> None:
    """After any command. A cart whose horse has left the level is unhitched."""
    if not any(sort_objects(each.objects).hitched for each in draft.battle.levels.values() if each.objects):
        return
    if MapTurned() in draft.events or PictureScaled() in draft.events:
        return
    for _ in draft.each_level():
        if sort_objects(draft.level.objects).hitched:
            _follow(draft, before)


def _follow(draft: Draft, before: Campaign) -> None:
    was = before.battles.get(draft.battle.id)
    paths = {
        draft.carrier(each.who.id): each.path
        for each in draft.events
        if isinstance(each, Moved) and each.who.id in draft.tokens
    }
    for id, cart in sort_objects(draft.level.objects).hitched.items():
        horse = draft.tokens.get(cart.hitched or "")
        if horse is None or horse.at is None or horse.level != draft.level_id or cart.is_broken:
            set_objects(draft, {id: replace(cart, hitched=None)})
            continue
        feet = draft.carrier(cart.hitched or "")
        start = was.tokens[feet].at if was and feet in was.tokens else None
        if start and (start != horse.at or feet in paths):
            path = paths.get(feet, (start, horse.at))
            _roll(draft, id, towed(cart, path, draft.width(feet), draft.built_walls))


def _roll(draft: Draft, id: str, cart: MapObject) -> None:
    old = draft.level.objects[id]
    set_objects(draft, {id: cart})
    if cart.is_vehicle and cart != old:
        carry(draft, [(old, cart)])


class Hitch(Do, frozen=True, tag="hitch"):
    """The cart comes up behind the creature. With nobody to hitch it to, it is let go."""

    id: Id
    to: Id | None = None

    def apply(self, draft: Draft) -> None:
        cart = replace(object_of(draft, self.id), hitched=self.to)
        if not cart.is_scenery or cart.is_broken:
            raise Refusal("not_now", "cannot_hitch")
        if self.to:
            draft.require(self.to)
            horse = draft.position(self.to)
            if not draft.is_here(self.to):
                raise Refusal("no_line", "level")
            far = (
                towards(horse, cart.at, 1000)
                if horse != cart.at
                else shifted(horse, turned((-1000, 0), cart.turn))
            )
            cart = towed(replace(cart, at=far), (horse, horse), draft.width(self.to), draft.built_walls)
        _roll(draft, self.id, cart)
        draft.tell(ObjectChanged(cart.prop or cart.kind))
