"""Whom to attack, with what, from where, and with how much haste."""

import math
from collections.abc import Iterator, Mapping
from functools import partial

from battlemat_core.geometry import Point
from battlemat_core.model.aim import Aim
from battlemat_core.model.creature import Weapon
from battlemat_core.rules.attack import Reach
from battlemat_core.tactics.blows import MOST_STRIKES, Blows
from battlemat_core.tactics.choices import Choice
from battlemat_core.tactics.fighter import Fighter
from battlemat_core.tactics.intent import Deed, Intent, Why
from battlemat_core.tactics.legs import Goal, Legs
from battlemat_core.tactics.situation import Situation
from battlemat_core.tactics.ways import Way

STEP = 0.01  # of an attack's worth, for each metre walked: of two equal targets it takes the nearer
SPENDING = 0.9  # of the worth of what uses up a resource
NEAR = 6  # metres, within which a friend can help and an enemy can join in
ALONE = 0.15  # of an enemy's turn, for each enemy too many that a charge leads it among
SPOKEN_FOR = 0.3  # of a target that others of the group are likely to have felled


def goal_within(situation: Situation, other: Fighter, reach: Reach, distance: float) -> Goal:
    """A place within that distance from which the other can be reached."""
    is_measured = situation.board.measures

    def suits(at: Point, height: float) -> bool:
        is_near = not is_measured or situation.distance(other, at, height) <= distance + reach.slack + 1e-7
        return is_near and situation.cover(other, at, height) != "total"

    assert other.at
    return Goal(other.at, other.width, distance, suits, (other.height, reach.slack))


class Attacking:
    def __init__(self, situation: Situation, legs: Legs, promised: Mapping[str, float]) -> None:
        self._situation, self._legs, self._promised, self._me = situation, legs, promised, situation.me
        self._may_move = legs.can_move and not situation.so_far.has_moved
        self._ways: dict[tuple[str, float], Way | None] = {}

    def way_to(self, enemy: Fighter, reach: Reach, distance: float) -> Way | None:
        if (key := (enemy.id, distance)) not in self._ways:
            situation, me = self._situation, self._me
            highest = max([me.height, *(each.height for each in situation.field.level.heights.values())])
            is_overhead = situation.board.measures and enemy.height - highest >= distance + 1
            self._ways[key] = (
                None if is_overhead else self._legs.way_to(goal_within(situation, enemy, reach, distance))
            )
        return self._ways[key]

    def choices(self) -> Iterator[Choice]:
        situation, legs, kind = self._situation, self._legs, self._me.kind
        is_measured, metres = situation.board.measures or not situation.is_placed, legs.metres
        stays_back = self._me.keeps_back and self.has_a_shot()
        # One who is in a close fight does not dash off to another.
        most_hastes = 0 if min(situation.distances.values(), default=math.inf) <= 1.5 else legs.hastes
        for enemy in situation.here if situation.attacks or situation.hastes else ():
            distance, cover = situation.distances[enemy.id], situation.cover(enemy)
            can_walk = self._may_move and enemy.at is not None
            for weapon in kind.weapons_against(enemy.kind):
                if weapon.blast and situation.is_placed and enemy.at:
                    continue
                reach = situation.reach(weapon)
                # Nothing is out of reach on a sketch, but it looks wrong to strike from across the page.
                is_near = (
                    reach.covers(distance)
                    if is_measured
                    else bool(reach.step) or not can_walk or distance <= reach.limit + 1
                )
                band = reach.band(distance) if is_measured else 0
                if is_open := is_near and cover != "total":
                    worth, blows = self._weigh(enemy, weapon, reach, band, cover, 0, 0)
                    yield Choice(worth, partial(self._from_here, worth, enemy, weapon, blows))
                # An archer does not go looking for a fight with its knife.
                if not can_walk or (is_open and not band) or (stays_back and not reach.step):
                    continue
                closer = reach.band(max(0.0, distance - metres)) if is_measured else 0
                if not (is_open and closer >= band):
                    wanted = (closer + 1) * reach.step if reach.step else reach.limit
                    walk = max(1.0, distance - wanted - reach.slack)
                    if (hastes := legs.hastes_for(walk)) <= most_hastes:
                        worth, _ = self._weigh(enemy, weapon, reach, closer, "", hastes, walk)
                        yield Choice(worth, partial(self._after_a_move, enemy, weapon, reach, wanted))

    def _weigh(
        self, enemy: Fighter, weapon: Weapon, reach: Reach, band: int, cover: str, hastes: int, walk: float
    ) -> tuple[float, Blows | None]:
        """The best number of attacks, and their worth less that of the penalty tokens that they bring."""
        situation, me = self._situation, self._me
        worth, vigour = situation.worth(enemy) * (1 - STEP * min(walk, 30)), enemy.vigour
        if enemy.id in self._promised:
            left = enemy.creature.health + enemy.creature.temporary - round(self._promised[enemy.id])
            worth, vigour = (worth, enemy.kind.level_of(left)) if left > 0 else (worth * SPOKEN_FOR, vigour)
        most = MOST_STRIKES
        if weapon.spends:
            worth, most = worth * SPENDING, situation.affords(weapon.spends)
        losses = situation.losses_here if reach.step else situation.losses(enemy, 1)
        tokens = me.token.penalties + hastes * situation.rules.penalties.for_haste
        best, chosen = 0.0, None
        for blows in me.kind.blows(
            weapon.name, enemy.kind, situation.line(enemy, band, cover), tokens, enemy.token.penalties,
            situation.attacks, situation.hastes - hastes, most, me.token.ambushing,
        ):  # fmt: skip
            gain = worth * blows.harm.share[vigour] - losses[hastes + blows.hastes] + losses[0]
            if gain > best * 1.02:
                best, chosen = gain, blows
        return best, chosen

    def has_a_shot(self) -> bool:
        """Whether it has anything left to hurt with from afar."""
        sheet, situation = self._me.creature.sheet, self._situation
        if any(each.range and not each.spends for each in sheet.weapons):
            return True
        spends = [each.spends for each in sheet.weapons if each.range] + [
            each.spends for each in sheet.actions if each.range and each.damage
        ]
        return any(map(situation.affords, spends))

    def _from_here(
        self, worth: float, enemy: Fighter, weapon: Weapon, blows: Blows | None, *first: Deed
    ) -> tuple[float, Intent] | None:
        if blows is None:
            return None
        paid = self._situation.attacks
        aims = [
            Aim(id=self._me.id, target=enemy.id, weapon=weapon.name, haste=index >= paid)
            for index in range(blows.attacks)
        ]
        is_last = not (weapon.range or self._me.keeps_back or self._situation.field.battle.areas)
        return worth, Intent(self._why(enemy, blows), (*first, *aims), enemy.id, is_last)

    def _after_a_move(
        self, enemy: Fighter, weapon: Weapon, reach: Reach, wanted: float
    ) -> tuple[float, Intent] | None:
        situation, legs = self._situation, self._legs
        way = self.way_to(enemy, reach, wanted)
        if (
            way is None
            or (hastes := legs.hastes_for(way.costs[-1])) > legs.hastes
            or not (way.is_free or way.door)
        ):
            return None
        end = way.points[-1]
        height = legs.ways().height_at(end)
        band = reach.band(situation.distance(enemy, end, height)) if situation.board.measures else 0
        worth, blows = self._weigh(
            enemy, weapon, reach, band, situation.cover(enemy, end, height), hastes, way.costs[-1]
        )
        if not reach.step:
            worth -= (
                ALONE
                * max(0, self._odds_against(end) - max(0, self._odds_against(legs.start)))
                * situation.losses(enemy, 1)[0]
            )
        if way.door:
            deeds = legs.along(way, hastes)
            return (worth, Intent("opens_door", deeds, enemy.id)) if deeds else None
        move = legs.move(way, way.free) if legs.furthest(way, hastes) == way.free else None
        return self._from_here(worth, enemy, weapon, blows, move) if move else None

    def _odds_against(self, at: Point) -> int:
        """By how many it would be outnumbered there."""
        enemies, friends = (
            len(
                [
                    each
                    for each in side
                    if each.at and math.dist(at, each.at) <= NEAR and each.level == self._me.level
                ]
            )
            for side in (self._situation.here, self._situation.friends)
        )
        return enemies - friends - 1

    def _why(self, enemy: Fighter, blows: Blows) -> Why:
        situation = self._situation
        if len(situation.enemies) == 1:
            return "only_target"
        if enemy.id not in self._promised and blows.harm.falls[enemy.vigour] >= 0.5:
            return "finishes"
        if (
            enemy.id in self._promised
            or enemy.token.penalties
            or enemy.creature.health < enemy.kind.max_health
        ):
            return "gangs_up"
        return "most_dangerous" if situation.worth(enemy) * len(situation.enemies) > 1.3 else "best_odds"
