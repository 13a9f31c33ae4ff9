"""An area that a phone is aiming, before it is confirmed."""

import math
from typing import NamedTuple

import shapely

from battlemat.phones.options import action_data, caught_data, use_data
from battlemat.phones.view import Data, PhoneView, rounded
from battlemat.wording import Wording
from battlemat_core.geometry import Point
from battlemat_core.knowledge.battle import Knowledge
from battlemat_core.model.areas import Area
from battlemat_core.refusal import Refusal
from battlemat_core.seat import Seat


class Aiming(NamedTuple):
    moment: str
    creature: str
    action: str  # or with a target, a weapon that has a blast
    at: Point | None  # None until the map is touched
    target: str | None = None


def snapped(known: Knowledge, at: Point) -> Point:
    """On a grid, the nearest middle or corner of a cell."""
    return min((known.board.snap(at, width) for width in (1, 2)), key=lambda each: math.dist(each, at))


def outlines_of(seat: Seat, area: Area) -> list[list[Point]]:
    rings = shapely.get_rings(shapely.get_parts(seat.area(area)[0]))
    return [rounded((x, y) for x, y in ring.coords) for ring in rings]


def blast_area(view: PhoneView, seat: Seat, aiming: Aiming) -> Area | None:
    """For all to see, while the weapon can be used on the target. Its phone has the circle already."""
    if aiming.target is None or aiming.target not in view.known.figures:
        return None
    try:
        options = seat.abilities(aiming.creature).attacks_on(aiming.target)
    except Refusal:
        return None
    usable = (each for each in options if each.aim.weapon == aiming.action and each.is_usable)
    return next((each.blast[0] for each in usable if each.blast), None)


def aim_data(view: PhoneView, seat: Seat, aiming: Aiming, words: Wording) -> tuple[Data | None, Area | None]:
    """What its phone is told, and the area for all to see. Neither, if there is no such area to aim."""
    can = seat.abilities(aiming.creature)
    action = can.actions.get(aiming.action)
    if action is None or not action.is_area:
        return None, None
    at = snapped(view.known, aiming.at) if aiming.at and action.needs_a_point else None
    data = action_data(view, can, action, words) | {
        "at": at,
        "moves": action.needs_a_point,
        "range": (action.range or 0) + action.size,
        "harms": action.is_hostile,
    }
    if action.needs_a_point and at is None:
        return data, None
    try:
        option = can.use(aiming.action, at=at)
    except Refusal as refusal:
        return data | {"note": words.refusals.message(refusal)}, None
    data |= use_data(view, can, option, words) | caught_data(view, can, option.targets, words)
    return data | {"outlines": outlines_of(seat, option.area) if option.area else []}, option.area
