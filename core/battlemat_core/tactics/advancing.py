"""Going for an enemy who cannot be attacked in this turn, or looking for one."""

import math
from collections.abc import Iterator, Sequence
from itertools import islice, pairwise

from battlemat_core.commands.walls import SetDoor
from battlemat_core.geometry import Point, distance_to_leg
from battlemat_core.model.events import Event
from battlemat_core.rules.attack import Reach
from battlemat_core.tactics.attacking import Attacking, goal_within
from battlemat_core.tactics.fighter import Fighter
from battlemat_core.tactics.intent import Intent, Why
from battlemat_core.tactics.legs import Legs
from battlemat_core.tactics.memory import Memory
from battlemat_core.tactics.situation import Situation
from battlemat_core.tactics.travel import Place, Travel
from battlemat_core.tactics.ways import Way

MOST_TRIED = 16  # enemies, or places, that a way is searched to
HURRY = 0.02  # of a side's worth, for a haste that brings the first blow nearer


class Advancing:
    def __init__(self, situation: Situation, legs: Legs, attacking: Attacking) -> None:
        self._situation, self._legs, self._attacking, self._me = situation, legs, attacking, situation.me
        self._travel = Travel(situation, legs)

    def advance(self, events: Sequence[Event] | None) -> Intent:
        travel = self._travel
        beyond_reach: Fighter | None = None
        for enemy, reach in islice(self._prey(), MOST_TRIED):
            if intent := self._towards(enemy, reach):
                return intent
            beyond_reach = beyond_reach or enemy
        # A sketch counts no metres, so one move is all that a search gets.
        is_spent = self._situation.so_far.stops and not (
            self._situation.board.measures and self._legs.has_metres
        )
        for (level, at), why, target in () if is_spent else islice(self._places_to_look(events), MOST_TRIED):
            way = self._legs.way_to(travel.goal_at(level, at)) if level == self._me.level else None
            intent = travel.along(way, 0, why, target) if way else travel.by_stairs(level, at, why, target)
            if not intent and level == self._me.level and self._is_by_a_door(at):
                intent = self._as_near_as_it_gets(at, why, target)
            if intent and intent.why != "holds_back":
                return intent
            if not intent and target and (lost := self._situation.fighters[target]).at == at:
                beyond_reach = beyond_reach or lost
        if beyond_reach and beyond_reach.at:
            is_here = beyond_reach.level == self._me.level
            intent = (
                self._as_near_as_it_gets(beyond_reach.at, "closes_in", beyond_reach.id) if is_here else None
            )
            return intent or Intent("cannot_reach", (), beyond_reach.id)
        return Intent("cannot_hurt" if self._situation.enemies else "sees_nobody")

    def _is_by_a_door(self, at: Point) -> bool:
        return any(
            distance_to_leg(at, *leg) < 1
            for door in self._legs.ways().doors.values()
            for leg in pairwise(door.points)
        )

    def _as_near_as_it_gets(self, mark: Point, why: Why, target: str | None) -> Intent | None:
        """An ogre goes up to a door that is too narrow for it, and opens that."""
        legs, me = self._legs, self._me
        if not self._situation.board.measures:
            return None
        near = me.width / 2 + 0.6
        for id, door in legs.ways().doors.items():
            is_at_hand = any(distance_to_leg(legs.start, *leg) <= near for leg in pairwise(door.points))
            if is_at_hand and any(distance_to_leg(at, legs.start, mark) <= near for at in door.points):
                return Intent("opens_door", (SetDoor(id, True),), target)
        at, way = legs.climb(lambda at: -math.dist(at, mark))[-1]
        deeds = legs.along(way(), 0) if math.dist(at, mark) <= math.dist(legs.start, mark) - 0.5 else ()
        return Intent(why, deeds, target) if deeds else None

    def _nearest_first(self, fighters: list[Fighter]) -> list[Fighter]:
        placed = (each for each in fighters if each.at)
        return sorted(placed, key=lambda each: (each.level != self._me.level, self._situation.distance(each)))

    def _prey(self) -> Iterator[tuple[Fighter, Reach]]:
        """Those whom it could hurt, with the reach of each means of doing so."""
        situation, me = self._situation, self._me
        spells = [
            Reach(each.range or (each.size if each.is_area else situation.rules.distances.reach))
            for each in me.creature.sheet.actions
            if each.damage and situation.affords(each.spends)
        ]
        for enemy in self._nearest_first(situation.enemies):
            weapons = (each for each in me.kind.weapons_against(enemy.kind) if situation.affords(each.spends))
            reaches = list(map(situation.reach, weapons))
            yield from ((enemy, each) for each in (spells + reaches if me.keeps_back else reaches + spells))

    def _towards(self, enemy: Fighter, reach: Reach) -> Intent | None:
        goal = goal_within(self._situation, enemy, reach, reach.step or reach.limit)
        if enemy.level == self._me.level:
            if way := self._attacking.way_to(enemy, reach, goal.distance):
                way = self._short_of_a_charge(self._legs.without_a_long_detour(goal, way))
                return self._travel.along(way, self._hurry(way), "closes_in", enemy.id)
            if intent := self._travel.on_the_wing(goal, enemy.height, enemy.id):
                return intent
        return self._travel.by_stairs(enemy.level, goal.mark, "closes_in", enemy.id)

    def _is_open_to_a_charge(self, way: Way, index: int) -> bool:
        situation = self._situation
        chasers = (each for each in situation.here if not each.keeps_back)
        return any(situation.distance(each, way.points[index]) <= each.kind.charge for each in chasers)

    def _short_of_a_charge(self, way: Way) -> Way:
        """Whoever walks up and cannot strike is struck first. So it stops outside that move, once."""
        index = end = self._legs.furthest(way, 0)
        while index and self._is_open_to_a_charge(way, index):
            index -= 1
        return way._replace(free=index, door=None) if index < end and way.costs[index] >= 2 else way

    def _hurry(self, way: Way) -> int:
        """The hastes that bring it within a move of its goal, if their tokens would cost it little."""
        situation, legs, hastes = self._situation, self._legs, 0
        while hastes < legs.hastes and self._me.creature.sheet.temper == "bold":
            index, further = legs.furthest(way, hastes), legs.furthest(way, hastes + 1)
            if index == way.free or way.costs[-1] - way.costs[index] <= legs.allowance.speed:
                break
            losses = [
                situation.losses(each, situation.distance(each, way.points[further]))
                for each in situation.here
            ]
            loss = max(each[hastes + 1] - each[0] for each in losses)
            if loss > HURRY * (hastes + 1) or self._is_open_to_a_charge(way, further):
                break
            hastes += 1
        return hastes

    def _places_to_look(self, events: Sequence[Event] | None) -> Iterator[tuple[Place, Why, str | None]]:
        situation = self._situation
        if events is None:
            for each in self._nearest_first(
                [each for each in situation.opponents if each not in situation.enemies]
            ):
                assert each.at
                yield (each.level, each.at), "follows", each.id
            return
        memory = Memory(situation, events)
        yield from ((place, "follows", id) for place, id in memory.leads())
        if self._me.creature.sheet.temper == "bold" and situation.opponents and not situation.enemies:
            yield from ((place, "searches", None) for place in memory.lookouts())
