"""Where one creature can go in this turn, and the commands that take it there."""

import math
from collections.abc import Callable, Iterator
from functools import cached_property, partial
from itertools import pairwise
from typing import NamedTuple

from battlemat_core.commands.movement import MAX_WAYPOINTS, Move
from battlemat_core.commands.walls import SetDoor
from battlemat_core.geometry import HAIR, Point, distance_to_leg, offset, shifted, towards, turned
from battlemat_core.rules.allowance import allowance_of
from battlemat_core.rules.objects import is_on, outline_key, sort_objects
from battlemat_core.rules.walk import Walk
from battlemat_core.tactics.intent import Deed
from battlemat_core.tactics.mesh import PITCH, places_on, taken_by
from battlemat_core.tactics.situation import Situation
from battlemat_core.tactics.ways import Way, Ways, ways_of

# Metres that it will go out of its way, sooner than wait for a place or cross a harmful area.
TAKEN = 5.0
HARMFUL = 8.0
WAITING = 0.3
DETOUR = 6.0  # metres in all, of a way that takes several turns
MOST_DEAD_ENDS = 50


class Goal(NamedTuple):
    """Any place within some distance of a mark from which `suits` holds, given that place and its height."""

    mark: Point
    width: int
    distance: float
    suits: Callable[[Point, float], bool]
    key: object = None  # with the fields above, all that `suits` depends on


class Legs:
    def __init__(self, situation: Situation) -> None:
        field, me, board = situation.field, situation.me, situation.board
        self._field, self._me, self._board, self._fighters = field, me, board, situation.fighters
        self._pair = pair = field.pair(me.id)
        self.allowance = allowance_of(field, pair)
        self.metres = self.allowance.metres_left
        self.hastes = situation.hastes if pair[-1] == me.id and board.measures else 0
        self.can_move = (
            situation.is_placed
            and self.allowance.speed > 0
            and not (any(map(field.is_in_a_hold, pair)) or field.is_down(pair[-1]))
        )
        self._ways: Ways | None = None
        self.start = me.at or (0.0, 0.0)

    @property
    def has_metres(self) -> bool:
        return self.can_move and not self.hastes_for(1)

    def hastes_for(self, cost: float) -> int:
        return self.allowance.hastes_for(cost) if cost > self.metres and self._board.measures else 0

    def ways(self, level: str | None = None, aloft: float | None = None) -> Ways:
        me, field = self._me, self._field
        if level is None and aloft is None:
            self._ways = self._ways or self.ways(None, me.height * me.token.aloft)
            return self._ways
        there = field.battle.levels[level or me.level]
        vehicles = sort_objects(there.objects).vehicles.items() if there.objects and not level else ()
        carts = frozenset(
            outline_key(id)
            for id, cart in vehicles
            if cart.does == "low" and (cart.hitched in self._pair or is_on(cart, self.start))
        )
        return ways_of(field.rules, there, self._board, me.width, aloft or 0, carts)

    @cached_property
    def _others(self) -> list[tuple[Point, int]]:
        level, pair = self._me.level, self._pair
        return [
            (each.at, each.width)
            for each in self._fighters.values()
            if each.at and each.stands and each.level == level and each.id not in pair
        ]

    @cached_property
    def taken(self) -> frozenset[Point]:
        board, width = self._board, self._me.width
        return frozenset().union(*[taken_by(board, *each, width) for each in self._others])

    @cached_property
    def harmful(self) -> frozenset[Point]:
        me = self._me
        areas = [
            each
            for each in self._field.battle.areas.values()
            if each.level == me.level and each.effect.action.is_hostile
        ]
        return frozenset().union(*(places_on(self._board, each.outlines, me.width) for each in areas))

    @cached_property
    def _tolls(self) -> dict[Point, float]:
        share = PITCH**2 if self._board.uses_tape else 1
        tolls = dict.fromkeys(self.taken, TAKEN * share)
        for at in self.harmful if self._field.battle.areas else ():
            tolls[at] = tolls.get(at, 0) + HARMFUL * share
        if self._board.uses_tape:
            # It may stand right against another, so that even its first step would brush that one.
            first = (at for at, _ in self.ways().mesh.steps(self.start) if self._brushes(self.start, at))
            tolls |= dict.fromkeys(first, 100 * TAKEN)
        return tolls

    def _brushes(self, start: Point, end: Point) -> bool:
        """Whether a round base would meet another between these. It may leave one that it overlaps."""
        width = self._me.width
        return any(
            distance_to_leg(at, start, end) < min((width + theirs) / 2, math.dist(at, start)) - HAIR
            for at, theirs in self._others
        )

    def way_to(self, goal: Goal, aloft: float | None = None, waits: bool = False) -> Way | None:
        """It may lead through creatures, since they may have moved by the time that it gets there."""
        if not self._board.measures:
            return self._way_on_a_sketch(goal)
        ways, before = self.ways(aloft=aloft), dict[Point, tuple[Point, float]]()
        board, width, (mark, theirs, distance, suits, key) = self._board, self._me.width, goal
        key = mark, theirs, distance, key
        if any(self.start in each for each in ways.dead_ends.get(key, ())):
            return None
        tolls = self._tolls | dict.fromkeys(self.taken - self.harmful, WAITING) if waits else self._tolls
        # No place further from the mark's middle is within that distance of it.
        near = (distance + (width + theirs) / 2 - 1) * (1.42 if board.grid else 1) + (
            0.6 if board.grid else 0.75
        )
        for at, _ in ways.search(self.start, tolls, ways.bounds(self.start, mark), before, mark, distance):
            if math.dist(at, mark) > near:
                continue
            if board.uses_tape and (end := self._last_step(ways, at, goal)):
                before[end] = at, ways.mesh.terrain.cost((at, end))
                return ways.way(end, before, (self.taken - {end}).__contains__)
            if suits(at, ways.height_at(at)):
                return ways.way(at, before, self.taken.__contains__)
        if len(ways.dead_ends) >= MOST_DEAD_ENDS:
            ways.dead_ends.clear()
        # A search that was cut short might get there from further on.
        ways.dead_ends.setdefault(key, []).append({self.start, *(before if len(before) < ways.most else ())})
        return None

    def without_a_long_detour(self, goal: Goal, way: Way) -> Way:
        """Sooner than go round the house, it waits for the rank in front to move on."""
        if way.costs[-1] < math.dist(self.start, way.points[-1]) + DETOUR:
            return way
        direct = self.way_to(goal, waits=True)
        return direct if direct and direct.costs[-1] + DETOUR < way.costs[-1] else way

    def _last_step(self, ways: Ways, at: Point, goal: Goal) -> Point | None:
        """Off a grid it goes right up to its mark, which the places of the mesh do not."""
        apart = goal.distance + (self._me.width + goal.width) / 2 - 1
        if math.dist(at, goal.mark) <= apart + HAIR or at in self.taken:
            return None
        end = towards(goal.mark, at, apart + HAIR / 10)
        is_barred = self._brushes(at, end) or ways.mesh.terrain.blocks(self._board, at, end)
        return end if not is_barred and goal.suits(end, ways.height_at(end)) else None

    def _way_on_a_sketch(self, goal: Goal) -> Way | None:
        walk, apart = (
            Walk(self._field, self._me.id, "gm"),
            offset(goal.mark, towards(goal.mark, self.start, (self._me.width + goal.width) / 2)),
        )
        for turn in (0, 90, -90, 180):
            end = walk.destination(shifted(goal.mark, turned(apart, turn)))
            if goal.suits(end, self.ways().height_at(end)):
                return Way([self.start, end], [0, 0], 1)
        return None

    def way_to_place(self, place: Point) -> Way | None:
        return self.way_to(Goal(place, self._me.width, 0.01, lambda at, height: at == place))

    @property
    def stands_in_harm(self) -> bool:
        return self.start in self.harmful or (
            self._board.uses_tape and any(at in self.harmful for at, _ in self.ways().mesh.steps(self.start))
        )

    def climb(
        self, score: Callable[[Point], float], hastes: int = 0
    ) -> list[tuple[Point, Callable[[], Way]]]:
        """The places along a walk, each of whose steps raises a score as much as any could."""
        ways, tolls = self.ways(), self._tolls
        steps, (left, top, right, bottom) = ways.mesh.steps, ways.bounds(self.start, margin=MAX_WAYPOINTS)
        points, costs, best = [self.start], [0.0], score(self.start)
        while len(points) < MAX_WAYPOINTS:
            gain, to, cost = max(
                [((score(to) - best) / cost, to, cost) for to, cost in steps(points[-1]) if to not in tolls],
                default=(0, self.start, 0),
            )
            if (
                gain <= HAIR
                or self.hastes_for(costs[-1] + cost) > hastes
                or not (left < to[0] < right and top < to[1] < bottom)
            ):
                break
            points.append(to)
            costs.append(costs[-1] + cost)
            best += gain * cost
        return [(at, partial(Way, points[: n + 1], costs[: n + 1], n)) for n, at in enumerate(points)]

    def places(self, hastes: int, most: float = math.inf) -> Iterator[tuple[Point, Callable[[], Way]]]:
        """The free and harmless ones within this turn's move, the nearest first, each with its way."""
        ways, before = self.ways(), dict[Point, tuple[Point, float]]()
        metres = min(most, self.metres + hastes * self.allowance.speed)
        tolls = dict.fromkeys(self.harmful, 1.0) | dict.fromkeys(
            self._tolls.keys() - self.harmful | self.taken, math.inf
        )
        for at, cost in ways.search(self.start, tolls, ways.bounds(self.start, margin=metres), before):
            if cost > metres + (1 if self._board.grid else 0) + HARMFUL * self.stands_in_harm:
                return
            if at not in tolls:
                yield at, partial(ways.way, at, before, self.taken.__contains__)

    def furthest(self, way: Way, hastes: int) -> int:
        """The last of its points that can be walked to now."""
        index = min(way.free, MAX_WAYPOINTS) if self._field.battle.areas else way.free
        while index and self.hastes_for(way.costs[index]) > hastes:
            index -= 1
        return index

    def along(self, way: Way, hastes: int) -> tuple[Deed, ...]:
        """As far as it gets, and if that is to a door, opening it."""
        index = self.furthest(way, hastes)
        move = self.move(way, index)
        while index and move is None:
            move = self.move(way, index := index // 2)
        door = way.door if index == way.free else None
        return (*([move] if move else []), *([SetDoor(door, True)] if door else []))

    def move(self, way: Way, index: int) -> Move | None:
        """On a grid the command finds its own route, which is no dearer. Off one, the rules are asked."""
        points, hastes = way.points[: index + 1], self.hastes_for(way.costs[index])
        if math.dist(points[0], points[-1]) < HAIR:
            return None
        if self._board.grid:
            return Move(
                self._me.id, points[-1], tuple(points[1:-1]) if self._field.battle.areas else (), hastes > 0
            )
        walk = Walk(self._field, self._me.id, "gm")
        for via in self._shortcuts(points):
            plan = walk.plan(points[-1], via, hastes > 0)
            if plan.refusal is None and plan.hastes <= hastes and len(via) <= MAX_WAYPOINTS:
                return Move(self._me.id, points[-1], via, hastes > 0)
        return None

    def _shortcuts(self, points: list[Point]) -> Iterator[tuple[Point, ...]]:
        """The waypoints of ever less direct lines along a way."""
        if not self.harmful:
            yield ()
            terrain, corners, start = self.ways().mesh.terrain, list[Point](), points[0]
            for at, to in pairwise(points[1:]):
                if self._brushes(start, to) or terrain.blocks(self._board, start, to):
                    corners.append(start := at)
            yield tuple(corners)
        yield tuple(
            at
            for before, at, after in zip(points, points[1:], points[2:], strict=False)
            if distance_to_leg(at, before, after) > HAIR
        )
