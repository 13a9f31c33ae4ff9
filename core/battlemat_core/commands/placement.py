"""Finding room for creatures that arrive or are displaced, and parting those who were together."""

import math
from collections.abc import Collection, Iterator
from itertools import combinations

from battlemat_core.commands.draft import Draft
from battlemat_core.geometry import Point
from battlemat_core.refusal import Refusal
from battlemat_core.rules.battlefield import Battlefield
from battlemat_core.rules.objects import off_props
from battlemat_core.rules.occupancy import Occupancy, are_together, body_of, holds_position


def free_place(field: Battlefield, id: str, wish: Point, nearest: bool) -> Point:
    """Where `id` lands if it is put at `wish`: there, or if `nearest` allows, as near as there is room.

    The nearest is a position of its own, so that a crowd of goblins is not stacked two to a cell.
    """
    wish = off_props(field.level, wish) if nearest else wish
    at = field.board.snap(wish, field.width(id))
    if field.is_down(field.carrier(id)) and not nearest:
        return at
    body = body_of(field, field.carrier(id), at)
    if nearest and (fallen := _fallen(field, body.id)):
        occupancy = _counting(field, fallen)
        if occupancy.fits(body) and not field.walls.part(wish, at):
            return at
        # Only where there is no other room does anyone land on the fallen.
        if apart := next(occupancy.free_places(body._replace(at=wish)), None):
            return apart
    occupancy = Occupancy.of(field, strict=nearest)
    blocker = occupancy.blocker(body)
    if blocker and not nearest:
        raise Refusal("occupied", name=field.name(blocker.id), id=blocker.id)
    if blocker or (nearest and field.walls.part(wish, at)):
        return occupancy.nearest_free(body._replace(at=wish))
    return at


def _fallen(field: Battlefield, but: str) -> list[str]:
    return [
        id
        for id, token in field.tokens.items()
        if token.at and token.level == field.level_id and not token.rides and id != but and field.is_down(id)
    ]


def _counting(field: Battlefield, fallen: list[str]) -> Occupancy:
    """Those who are down hold no position, but a newcomer put on one would hide it."""
    occupancy = Occupancy.of(field, strict=True)
    for id in fallen:
        occupancy.add(body_of(field, id))
    return occupancy


def places_beside(draft: Draft, id: str, wish: Point) -> Iterator[Point]:
    """Where more like `id` would land if each were put at `wish`, found in one search."""
    wish = off_props(draft.level, wish)
    occupancy, body = _counting(draft, _fallen(draft, id)), body_of(draft, id, wish)._replace(id="")
    for at in occupancy.packed_places(body):
        yield at
        occupancy.add(body._replace(id=id, at=at))


def relocate(draft: Draft, ids: Collection[str]) -> None:
    """Move these creatures to the nearest places that the board and the other creatures allow."""
    for level in sorted({draft.tokens[id].level for id in ids}):
        with draft.visiting(level):
            _relocate(draft, {id for id in ids if draft.tokens[id].level == level})


def _relocate(draft: Draft, ids: Collection[str]) -> None:
    board = draft.board
    occupancy = Occupancy.of(draft, ids)
    wishes = [body_of(draft, id) for id in ids if draft.tokens[id].at and not draft.tokens[id].rides]
    # Where each would stand among the walls alone; one with no such place is refused when its turn comes.
    empty = Occupancy.of(draft, draft.tokens)
    seats = {
        body.id: next(empty.free_places(body), None) if draft.walls else board.snap(body.at, body.width)
        for body in wishes
    }
    bodies = [body for body in wishes if holds_position(draft, body.id)]
    bodies.sort(key=lambda body: (-body.size, math.dist(body.at, seats[body.id] or body.at), body.id))
    # Those in sight go first, so that nobody is seen to make way for a hidden creature.
    for in_sight in (True, False):
        displaced = []
        for body in (body for body in bodies if draft.is_in_sight(body.id) == in_sight):
            if (seat := seats[body.id]) and occupancy.fits(seated := body._replace(at=seat)):
                occupancy.add(seated)
            else:
                displaced.append(body)
        for body in displaced:
            seats[body.id] = seat = occupancy.nearest_free(body)
            occupancy.add(body._replace(at=seat))
    for id in draft.tokens:
        if (at := seats.get(draft.carrier(id))) and at != draft.tokens[id].at:
            draft.edit(id, at=at)


def unseat(draft: Draft, rider: str) -> None:
    """Take a rider off its mount, onto the nearest free position."""
    draft.edit(
        rider,
        rides=None,
        aloft=draft.tokens[rider].aloft and draft.sheet(rider).flies and not draft.is_down(rider),
    )
    if draft.tokens[rider].at is not None:
        occupancy, body = Occupancy.of(draft.around(rider)), body_of(draft, rider)
        fallen = draft.board.snap(body.at, body.width) if draft.is_down(rider) else None
        draft.edit(rider, at=next(occupancy.free_places(body), fallen) or occupancy.nearest_free(body))


def break_holds(draft: Draft, id: str) -> None:
    draft.edit(id, holds=())
    for holder, token in draft.tokens.items():
        if id in token.holds:
            draft.edit(holder, holds=tuple(held for held in token.holds if held != id))


def part_sharers(draft: Draft) -> None:
    """The GM's leave to share a position lasts until the creatures part."""
    if not (sharers := sorted([id for id, token in draft.tokens.items() if token.shares])):
        return
    bodies = [body_of(draft, id) for id in sharers if draft.tokens[id].at and not draft.tokens[id].rides]
    together = {
        body.id
        for a, b in combinations(bodies, 2)
        if a.shares == b.shares and are_together(draft.board, a, b)
        for body in (a, b)
    }
    for id in set(sharers) - together:
        draft.edit(id, shares=None)
