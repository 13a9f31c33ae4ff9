"""What one creature has before it as it decides: who is there, and what is left of its turn."""

import math
from functools import cached_property

from battlemat_core.geometry import Point
from battlemat_core.model.creature import Weapon
from battlemat_core.model.rolls import Term
from battlemat_core.rules.attack import Reach, light_term, reach_of
from battlemat_core.rules.attack_pools import NO_LIGHT, Line
from battlemat_core.rules.battlefield import Battlefield
from battlemat_core.rules.costs import resources_left
from battlemat_core.rules.cover import cover_without_slits
from battlemat_core.tactics.blows import MOST_STRIKES, Kind
from battlemat_core.tactics.fighter import Fighter
from battlemat_core.tactics.intent import SoFar
from battlemat_core.tactics.senses import seen_by

# How much harm to itself counts, beside the same harm to an enemy.
CAUTION = {"bold": 1.0, "flees": 1.5, "cautious": 2.0}
CLEAR = Line()
OPPONENTS = {"party": "foe", "foe": "party"}


class Situation:
    def __init__(self, field: Battlefield, fighters: dict[str, Fighter], id: str, so_far: SoFar) -> None:
        self.field = field = field.around(id)
        self.fighters, self.me, self.so_far = fighters, (me := fighters[id]), so_far
        self.rules, self.board, self.walls = field.rules, field.board, field.walls
        self.is_placed = me.at is not None and not field.battle.miniatures
        self._uses_tape, self._losses = self.board.uses_tape, dict[tuple[object, float], list[float]]()
        self.is_bright = field.level.light == "bright"
        self._lights: dict[str, Term] = {}
        self.friends = [
            each for each in fighters.values() if each.team == me.team and each.fights and each is not me
        ]
        # On a board that measures, one without a token is not there yet.
        is_anywhere, team = field.battle.miniatures or not self.board.measures, OPPONENTS.get(me.team)
        self.opponents = [
            each
            for each in fighters.values()
            if each.team == team and each.fights and (each.at or is_anywhere)
        ]
        self.enemies = seen_by(field, self.walls, me, self.friends, self.opponents)
        self.here = [each for each in self.enemies if each.level == me.level or not (me.at and each.at)]
        self.distances = {each.id: self.distance(each) for each in self.here}
        token, turn = me.token, self.rules.turn
        self.actions, self.hastes = max(0, turn.actions - token.actions), max(0, turn.hastes - token.hastes)
        self.attacks = token.attacks_left + self.actions * me.creature.sheet.attacks
        self.their_power = sum([each.power for each in self.enemies])
        self.own_power = me.power + sum([each.power for each in self.friends])
        outnumbered = min(2.0, max(0.5, len(self.enemies) / (1 + len(self.friends))))
        self._stake = CAUTION[me.creature.sheet.temper] * outnumbered * me.power / self.own_power

    def worth(self, fighter: Fighter) -> float:
        """Its share of its side's power, so that a lone ogre is worth as much as all whom it fights."""
        return fighter.power / (self.own_power if fighter.team == self.me.team else self.their_power)

    def distance(self, other: Fighter, at: Point | None = None, height: float | None = None) -> float:
        """As the rules count it, from where it stands or from another place."""
        me = self.me
        if not (self.is_placed and me.at and other.at):
            return 1.0
        span = self.board.span(at or me.at, me.width, other.at, other.width)
        rise = other.height - (me.height if height is None else height)
        return self.board.rounded(math.hypot(span, rise) if rise else span)

    def cover(self, other: Fighter, at: Point | None = None, height: float | None = None) -> str:
        """That the other has."""
        me = self.me
        if not (self.walls and self.is_placed and me.at and other.at):
            return ""
        height = max(other.height, me.height if height is None else height)
        return cover_without_slits(self.walls.above(height), at or me.at, other.at, other.width).kind

    def line(self, other: Fighter, band: int = 0, cover: str = "") -> Line:
        if self.is_bright and not (band or cover):
            return CLEAR
        if not (self.is_bright or other.id in self._lights):
            self._lights[other.id] = light_term(self.field, self.me.id, other.id)
        return Line(band, cover, self._lights.get(other.id, NO_LIGHT))

    def reach(self, weapon: Weapon) -> Reach:
        return reach_of(self.rules, weapon, self._uses_tape)

    def affords(self, spends: dict[str, int]) -> int:
        """How many times."""
        left = resources_left(self.me.creature) if spends else {}
        return min([MOST_STRIKES, *(left.get(key, 0) // count for key, count in spends.items() if count)])

    def losses(self, enemy: Fighter, distance: float) -> list[float]:
        """What that enemy's next turn would cost it from so far off, by its own hastes from 0 up."""
        if (key := (enemy.kind, distance)) not in self._losses:
            self._losses[key] = self._count_losses(enemy.kind, distance)
        return self._losses[key]

    def _count_losses(self, kind: Kind, distance: float) -> list[float]:
        me, rules = self.me, self.rules
        for weapon in kind.weapons_against(me.kind):
            reach = self.reach(weapon)
            closer = distance - kind.speed * (1 if reach.step else 1 + (rules.turn.hastes > 1))
            if closer <= reach.limit or not self.board.measures:
                shares = kind.against_tokens(
                    weapon.name, me.kind, reach.band(max(0, closer)), me.token.penalties
                )
                return [self._stake * each[me.vigour] for each in shares]
        return [0.0] * (1 + rules.turn.hastes)

    @cached_property
    def losses_here(self) -> list[float]:
        """From the nearest enemy that can get at it."""
        for enemy in sorted(self.here, key=lambda each: self.distances[each.id]):
            if (losses := self.losses(enemy, self.distances[enemy.id]))[-1]:
                return losses
        return [0.0] * (1 + self.rules.turn.hastes)
