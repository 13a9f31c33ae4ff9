"""Where a side would look for enemies whom it does not see."""

import math
from collections.abc import Iterator, Sequence
from itertools import pairwise

from battlemat_core.geometry import Point, between, offset, shifted, towards
from battlemat_core.model.events import Event
from battlemat_core.model.events.attacks import Attacked
from battlemat_core.model.events.creatures import Moved
from battlemat_core.model.events.levels import TookStairs
from battlemat_core.rules.objects import sort_objects
from battlemat_core.rules.party_sight import NEIGHBOURS
from battlemat_core.rules.token_index import is_invisible
from battlemat_core.tactics.situation import Situation
from battlemat_core.tactics.travel import Place

FOUND = 2.0  # metres from a place, within which it has been looked at
SEARCHED = 30  # metres round it
STOREY = 10  # metres that stairs count for, so that the rooms at hand come first
GROPING = 2  # metres between the places that are searched in the dark
MOST_LOOKOUTS = 200


class Memory:
    """It is made of the events of this fight, so it is the same after an undo or on another evening."""

    def __init__(self, situation: Situation, events: Sequence[Event]) -> None:
        """`events` run from the newest back."""
        self._situation, self._events = situation, events
        self._ours = {
            each.id: (each.level, each.at) for each in (situation.me, *situation.friends) if each.at
        }

    def _sees(self, eye: Place, place: Place) -> bool:
        field = self._situation.field.on(place[0])
        is_near = eye[0] == place[0] and math.dist(eye[1], place[1]) <= (field.level.sight_range or math.inf)
        return is_near and not field.walls.hide(eye[1], place[1])

    def _makes_out(self, eye: Place, place: Place) -> bool:
        """Whether it would have seen someone who stood there without a light."""
        is_dark = self._situation.field.battle.levels[place[0]].light == "dark"
        near = max(NEIGHBOURS, self._situation.me.creature.sheet.dark_sight)
        return (not is_dark or math.dist(eye[1], place[1]) <= near) and self._sees(eye, place)

    def leads(self) -> Iterator[tuple[Place, str]]:
        """Where each enemy was last seen or attacked from, unless the side has been there since."""
        situation, ours = self._situation, dict(self._ours)
        lost = {
            each.id: each
            for each in situation.opponents
            if each not in situation.enemies and not each.token.hidden
        }
        places = {id: (each.level, each.at) for id, each in lost.items() if each.at}
        since = list(ours.values())
        for event in self._events if places else ():
            lead, id = None, event.who.id if isinstance(event, Moved | Attacked) else ""
            if isinstance(event, Moved) and id in ours:
                since.append(ours[id])
                ours[id] = event.level, event.path[0]
            elif isinstance(event, Moved) and id in places:
                places[id] = event.level, event.path[0]
                is_seen = (
                    not is_invisible(situation.rules, lost[id].token)
                    and situation.field.on(event.level).level.light != "dark"
                )
                way = [(event.level, at) for at in reversed(event.path) if is_seen]
                lead = next((at for at in way if any(self._sees(eye, at) for eye in ours.values())), None)
            elif isinstance(event, Attacked) and id in places and event.whom.id in ours:
                lead = places[id]
            if lead:
                del places[id]
                if not any(math.dist(eye[1], lead[1]) <= FOUND and self._sees(eye, lead) for eye in since):
                    yield lead, id

    def lookouts(self) -> Iterator[Place]:
        """Places that the side has not seen: in the dark, or beyond doors, stairs and corners."""
        situation = self._situation
        level, start = situation.me.level, situation.me.at
        assert start
        ours = (each for each in self._events if isinstance(each, Moved) and each.who.id in self._ours)
        eyes = [
            *self._ours.values(),
            *((each.level, at) for each in ours for at in (each.path[0], each.path[-1])),
        ]
        eyes += [(level, at) for at in situation.so_far.stops]
        levels, found = situation.field.battle.levels, list[tuple[float, Place]]()
        for wall in levels[level].walls.values():
            if (
                wall.is_object
                or wall.kind in ("low", "window")
                or math.dist(start, wall.points[0]) > SEARCHED + 4 * len(wall.points)
            ):
                continue
            weight = 0.5 if wall.kind == "door" else 1
            found += [
                (weight * math.dist(start, at), (level, at))
                for a, b in pairwise(wall.points)
                for at in _beside(a, b)
            ]
        has_climbed = any(isinstance(each, TookStairs) and each.who.id in self._ours for each in self._events)
        for id, stairs in sort_objects(levels[level].objects).stairs.items():
            # Taking stairs leaves no path on their far side, but one that ends at their foot.
            is_tried = has_climbed and any(
                each == level and math.dist(at, stairs.at) <= FOUND for each, at in eyes
            )
            if stairs.leads_to and not (stairs.hidden or is_tried):
                found.append(
                    (
                        min(SEARCHED, math.dist(start, stairs.at) + STOREY),
                        (stairs.leads_to, levels[stairs.leads_to].objects[id].at),
                    )
                )
        if levels[level].light == "dark":
            x, y = (round(each / GROPING) * GROPING + 0.5 for each in start)
            around = ((x + GROPING * dx, y + GROPING * dy) for dx in range(-5, 6) for dy in range(-5, 6))
            found += [
                (math.dist(start, at), (level, at))
                for at in around
                if self._sees((level, start), (level, at))
            ]
        for away, place in sorted(found)[:MOST_LOOKOUTS]:
            if away <= SEARCHED and not any(self._makes_out(eye, place) for eye in eyes):
                yield place


def _beside(a: Point, b: Point) -> list[Point]:
    dx, dy = offset(a, towards(a, b, 0.6))
    return [shifted(between(a, b, 0.5), (side * dy, -side * dx)) for side in (1, -1)]
