"""Heading for a place that cannot be got to in this turn: by doors, by stairs, or on the wing."""

import heapq
import math
from random import Random

from msgspec.structs import replace

from battlemat_core import commands
from battlemat_core.commands.draft import Command
from battlemat_core.commands.heights import SetHeight
from battlemat_core.commands.movement import Move
from battlemat_core.geometry import Point
from battlemat_core.model.campaign import Campaign
from battlemat_core.model.values import MAX_HEIGHT
from battlemat_core.refusal import Refusal
from battlemat_core.rules.battlefield import Battlefield
from battlemat_core.rules.objects import sort_objects
from battlemat_core.rules.walk import Walk
from battlemat_core.tactics.intent import Intent, Why
from battlemat_core.tactics.legs import Goal, Legs
from battlemat_core.tactics.situation import Situation
from battlemat_core.tactics.ways import Way

Place = tuple[str, Point]  # a level, and a point on it


def is_allowed(field: Battlefield, command: Command) -> bool:
    """For the rare commands whose every condition is not worth foreseeing."""
    # The field may be a draft, whose tables go on changing.
    battle = replace(field.battle, tokens=dict(field.tokens))
    campaign = Campaign(field.rules, {}, dict(field.creatures), {battle.id: battle})
    try:
        commands.apply(campaign, field.battle.id, command, "gm", Random(0), field.level_id)
    except Refusal:
        return False
    return True


class Travel:
    def __init__(self, situation: Situation, legs: Legs) -> None:
        self._situation, self._legs, self._me, self._field = situation, legs, situation.me, situation.field

    def along(self, way: Way, hastes: int, why: Why, target: str | None) -> Intent:
        deeds = self._legs.along(way, hastes)
        if way.door and deeds and not isinstance(deeds[-1], Move):
            return Intent("opens_door", deeds, target)
        if deeds:
            return Intent(why, deeds, target)
        return Intent(
            "holds_back" if len(way.points) == 1 else "is_spent" if way.free else "is_blocked", (), target
        )

    def goal_at(self, level: str, at: Point, distance: float = 1) -> Goal:
        field, width = self._field, self._me.width
        walls, height = field.on(level).walls, field.on(level).ground_height(at)

        def suits(place: Point, own: float) -> bool:
            is_near = (
                math.dist(place, at) <= distance * 1.5 + (width - 1) * 0.71 + 0.25 or not field.board.measures
            )
            return is_near and not walls.above(own if own > height else 0).part(place, at)

        return Goal(at, 1, distance + 0.5, suits)

    def _is_joined(self, level: str, start: Point, end: Point) -> bool:
        if not self._field.board.measures:
            return True
        ways, goal = self._legs.ways(level, 0), self.goal_at(level, end)
        key = self._field.board.snap(start, self._me.width), end
        if key not in ways.joined:
            places = ways.search(key[0], {}, ways.bounds(start, end), {}, end)
            ways.joined[key] = any(goal.suits(at, 0) for at, _ in places)
        return ways.joined[key]

    def _first_stairs(self, level: str, mark: Point) -> Point | None:
        """Of the shortest way there that takes any. Straight lines stand in for the walks between stairs."""
        levels, start, done = self._field.battle.levels, (self._me.level, self._legs.start), set[Place]()
        # Each entry is a walk that is still to be checked, and where it leads.
        queue: list[tuple[float, Place, Point, Place, tuple[Point, ...]]] = []

        def go_on(cost: float, place: Place, first: tuple[Point, ...]) -> None:
            done.add(place)
            if first and place[0] == level:
                heapq.heappush(queue, (cost + math.dist(place[1], mark), place, mark, ("", mark), first))
            for id, stairs in sort_objects(levels[place[0]].objects).stairs.items():
                if stairs.leads_to and not stairs.hidden:
                    end = stairs.leads_to, levels[stairs.leads_to].objects[id].at
                    heapq.heappush(
                        queue,
                        (
                            cost + math.dist(place[1], stairs.at) + 1,
                            place,
                            stairs.at,
                            end,
                            first or (stairs.at,),
                        ),
                    )

        go_on(0, start, ())
        while queue:
            cost, place, to, end, first = heapq.heappop(queue)
            if end not in done and self._is_joined(*place, to):
                if not end[0]:
                    return first[0]
                go_on(cost, end, first)
        return None

    def by_stairs(self, level: str, mark: Point, why: Why, target: str | None) -> Intent | None:
        is_needless = level == self._me.level and not self._field.board.measures
        if (
            is_needless
            or len(self._field.battle.levels) == 1
            or (stairs := self._first_stairs(level, mark)) is None
        ):
            return None
        if (way := self._legs.way_to(self.goal_at(self._me.level, stairs, 0.5))) is None:
            return None
        if way.is_free or (not way.door and way.free + 2 == len(way.points)):
            move = self._legs.move(way, way.free)
            via = (*move.via, move.to) if move and self._field.board.uses_tape else ()
            for climb in (
                Move(self._me.id, stairs, via, climb=True),
                Move(self._me.id, way.points[way.free], via[:-1], climb=True),
            ):
                if is_allowed(self._field, climb) and Walk(self._field, self._me.id, "gm").stairs_at(
                    climb.to
                ):
                    return Intent("takes_stairs", (climb,), target)
        return self.along(way, 0, why, target)

    def on_the_wing(self, goal: Goal, height: float, target: str | None) -> Intent | None:
        """Rising or sinking towards a height from which there is a way to the goal, whose own is `height`."""
        field, legs, me = self._field, self._legs, self._me
        if not (field.sheet(field.carrier(me.id)).flies and field.board.measures):
            return None
        ground = field.ground_height(legs.start)
        for wanted in (max(ground, min(MAX_HEIGHT, height + rise)) for rise in (0, 1, 2)):
            if wanted != me.height and legs.way_to(goal, wanted * (wanted > ground)):
                metres = math.floor(legs.metres)
                lift = SetHeight(me.id, me.height + max(-metres, min(metres, wanted - me.height)))
                if not metres:
                    return Intent("is_spent", (), target)
                if is_allowed(field, lift):
                    return Intent("flies", (lift,), target)
        return None
