"""Moving away: an archer keeps back or takes cover, and one who is routed flees."""

import math
from collections.abc import Callable
from functools import partial

from battlemat_core.commands.states import SetCondition
from battlemat_core.commands.walls import SetDoor
from battlemat_core.geometry import Point
from battlemat_core.rules.cover import cover_without_slits
from battlemat_core.tactics.fighter import Fighter
from battlemat_core.tactics.intent import Intent, Why
from battlemat_core.tactics.legs import Legs
from battlemat_core.tactics.situation import Situation
from battlemat_core.tactics.ways import Way

TOO_CLOSE = 3.0  # metres; a bold archer backs away only from this near, or it would be chased for ever
SAFE = 12.0  # metres from every enemy in sight, at which one who flees has got away
MOST_NOOKS = 12  # that are tried for cover
MOST_METRES = 20  # of one flight that are searched


def _nearest(enemies: list[Point], at: Point) -> float:
    return min([math.dist(at, each) for each in enemies], default=math.inf)


class Withdrawing:
    def __init__(self, situation: Situation, legs: Legs) -> None:
        self._situation, self._legs, self._me = situation, legs, situation.me
        self._enemies = [each for each in situation.here if each.at]

    def _go(
        self, why: Why, way: Callable[[], Way] | None, hastes: int = 0, target: Fighter | None = None
    ) -> Intent | None:
        deeds = self._legs.along(way(), hastes) if way else ()
        if deeds and isinstance(deeds[-1], SetDoor):
            return Intent("opens_door", deeds) if why == "flees" else None
        return Intent(why, deeds, target.id if target else None, is_last=True) if deeds else None

    def flee(self) -> Intent | None:
        """None if it is cornered, and so fights on."""
        situation, legs = self._situation, self._legs
        enemies = [each.at for each in self._enemies if each.at and situation.cover(each) != "total"]
        outs = sorted(
            (key for key, each in situation.rules.conditions.items() if each.out), key="has_fled".__ne__
        )
        leave = Intent("gets_away", tuple(SetCondition(self._me.id, key) for key in outs[:1]), is_last=True)
        if not (situation.is_placed and situation.board.measures) or _nearest(enemies, legs.start) >= SAFE:
            return leave
        if not legs.can_move or situation.so_far.has_moved:
            return None
        if self._is_at_the_edge() and _nearest(enemies, legs.start) > 2:
            return leave
        enemies = [each.at for each in self._enemies if each.at]
        hastes = min(legs.hastes, int(MOST_METRES // legs.allowance.speed))
        at, way = legs.climb(partial(_nearest, enemies), hastes)[-1]
        # Running straight away may lead into a corner, with a door beside it.
        if _nearest(enemies, at) < min(SAFE, _nearest(enemies, legs.start) + 0.7 * legs.allowance.speed):
            at, way = max(
                [(at, way), *legs.places(hastes, MOST_METRES)], key=lambda each: _nearest(enemies, each[0])
            )
        return (
            self._go("flees", way, hastes)
            if _nearest(enemies, at) >= _nearest(enemies, legs.start) + 2
            else None
        )

    def _is_at_the_edge(self) -> bool:
        frame, (x, y) = self._legs.ways().frame, self._legs.start
        return (
            frame is not None
            and min(x - frame[0], y - frame[1], frame[2] - x, frame[3] - y) <= self._me.width
        )

    def leave_area(self) -> Intent | None:
        legs = self._legs
        if not (self._situation.field.battle.areas and legs.stands_in_harm):
            return None
        return self._go("leaves_area", next((way for _, way in legs.places(0)), None))

    def keep_back(self) -> Intent | None:
        """Away from those who fight hand to hand, to a place from which it still sees an enemy."""
        situation, legs = self._situation, self._legs
        chasers = [each for each in self._enemies if not each.keeps_back]
        if not chasers:
            return None
        chaser = min(chasers, key=lambda each: situation.distances[each.id])
        is_bold = self._me.creature.sheet.temper == "bold"
        if situation.distances[chaser.id] > (TOO_CLOSE if is_bold else chaser.kind.charge):
            return None
        near = [each.at for each in chasers if each.at and situation.distances[each.id] < 20]
        away = partial(_nearest, near)
        for at, way in reversed(legs.climb(away)):
            if (
                away(at) >= away(legs.start) + 1
                and situation.cover(chaser, at, legs.ways().height_at(at)) != "total"
            ):
                return self._go("keeps_back", way, target=chaser)
        return None

    def take_cover(self) -> Intent | None:
        """From the nearest enemy who shoots, to a place from which it can shoot back."""
        situation, legs, me = self._situation, self._legs, self._me
        shooters = [each for each in self._enemies if each.keeps_back and situation.cover(each) != "total"]
        if not (shooters and situation.walls and situation.rules.hits.cover_dice):
            return None
        shooter, ways = min(shooters, key=lambda each: situation.distances[each.id]), legs.ways()
        chasers = [each.at for each in self._enemies if each.at and not each.keeps_back]

        def shelters(at: Point) -> bool:
            assert shooter.at
            walls = situation.walls.above(max(shooter.height, height := ways.height_at(at)))
            own = cover_without_slits(walls, shooter.at, at, me.width).kind
            return own not in ("", "total") and situation.cover(shooter, at, height) != "total"

        if shelters(legs.start):
            return None
        safe = min(_nearest(chasers, legs.start), 2 * TOO_CLOSE)
        for at in ways.nooks(legs.start, legs.metres)[:MOST_NOOKS]:
            if (
                at not in legs.taken
                and at not in legs.harmful
                and shelters(at)
                and _nearest(chasers, at) >= safe
            ):
                way = legs.way_to_place(at)
                if way and way.is_free and not legs.hastes_for(way.costs[-1]):
                    return self._go("takes_cover", partial(Way, *way), target=shooter)
        return None
