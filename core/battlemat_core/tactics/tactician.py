"""What a creature does next: the best attack or action if it has one, and otherwise a move."""

from collections.abc import Iterator, Sequence
from itertools import chain, islice

from battlemat_core.model.events import Event
from battlemat_core.rules.attack import Reach
from battlemat_core.rules.battlefield import Battlefield
from battlemat_core.tactics.attacking import Attacking, goal_within
from battlemat_core.tactics.choices import best_of
from battlemat_core.tactics.fighter import Fighter, Roster, is_routed
from battlemat_core.tactics.intent import Intent, SoFar, Why
from battlemat_core.tactics.legs import Legs
from battlemat_core.tactics.memory import Memory
from battlemat_core.tactics.situation import Situation
from battlemat_core.tactics.travel import Place, Travel
from battlemat_core.tactics.using import Using
from battlemat_core.tactics.ways import Way
from battlemat_core.tactics.withdrawing import Withdrawing

MOST_TRIED = 6  # enemies or places that a way is searched to
HURRY = 0.02  # of a side's worth, for a haste that brings the first blow nearer


class Tactician:
    def __init__(self, events: Sequence[Event] | None = ()) -> None:
        """`events` are this fight's, the newest first. With None, a side is told where to look."""
        self.events, self.roster = events, Roster()
        self.promised: dict[str, float] = {}  # the mean damage that others of a group have planned for each

    def choose(self, field: Battlefield, id: str, so_far: SoFar) -> Intent:
        """Without deeds, its turn is over."""
        situation = Situation(field, self.roster.of(field), id, so_far)
        me, legs = situation.me, Legs(situation)
        if me.team == "neutral":
            return Intent("is_neutral")
        if me.at is None and situation.board.measures and not field.battle.miniatures:
            return Intent("is_off_the_map")
        if (
            is_routed(field, id)
            and not so_far.has_attacked
            and (flight := Withdrawing(situation, legs).flee())
        ):
            return flight
        attacking, sheet = Attacking(situation, legs, self.promised), me.creature.sheet
        has_more = sheet.actions or sheet.temper == "cautious" or any(each.blast for each in sheet.weapons)
        if not so_far.has_attacked:
            uses = Using(situation, legs).choices() if has_more else ()
            if intent := best_of(chain(attacking.choices(), uses)):
                return intent
        intent = self._move(situation, legs, attacking)
        if not intent.deeds and has_more and situation.actions and situation.losses_here[-1]:
            return best_of(Using(situation, legs).choices(is_idle=True)) or intent
        return (
            intent._replace(is_last=True)
            if intent.why == "closes_in" and not (has_more or me.kind.powers[1])
            else intent
        )

    def _move(self, situation: Situation, legs: Legs, attacking: Attacking) -> Intent:
        me, has_acted = situation.me, situation.so_far.has_attacked or not situation.attacks
        if not legs.can_move:
            return Intent(
                "cannot_move"
                if situation.is_placed
                else "cannot_hurt"
                if situation.enemies
                else "sees_nobody"
            )
        if situation.so_far.has_moved or (has_acted and not legs.has_metres):
            return Intent("is_spent")
        withdrawing, is_measured = Withdrawing(situation, legs), situation.board.measures
        if is_measured and (intent := withdrawing.leave_area()):
            return intent
        if (
            has_acted
            and situation.here
            and me.keeps_back
            and (attacking.has_a_shot() or me.creature.sheet.actions)
        ):
            return (is_measured and (withdrawing.keep_back() or withdrawing.take_cover())) or Intent(
                "holds_back"
            )
        if has_acted and any(
            not each.keeps_back and situation.distances[each.id] < legs.allowance.speed
            for each in situation.here
        ):
            return Intent("is_spent")
        prey = self._prey(situation, attacking)
        travel, stuck = Travel(situation, legs), None
        for enemy, reach, distance in islice(prey, MOST_TRIED):
            assert enemy.at
            is_here = enemy.level == me.level
            way = attacking.way_to(enemy, reach, distance) if is_here else None
            intent = (
                travel.along(
                    self._short_of_a_charge(situation, legs, way),
                    self._hurry(situation, legs, way),
                    "closes_in",
                    enemy.id,
                )
                if way
                else (
                    is_here
                    and travel.on_the_wing(
                        goal_within(situation, enemy, reach, distance), enemy.height, enemy.id
                    )
                )
                or travel.by_stairs(enemy.level, enemy.at, "closes_in", enemy.id)
            )
            if intent:
                return intent
            stuck = enemy.id
        for (level, at), why, target in islice(self._places_to_look(situation), MOST_TRIED):
            way = legs.way_to(travel.goal_at(level, at)) if level == me.level else None
            intent = travel.along(way, 0, why, target) if way else travel.by_stairs(level, at, why, target)
            if intent and intent.why != "holds_back":
                return intent
        return Intent(
            "cannot_reach" if stuck else "cannot_hurt" if situation.enemies else "sees_nobody", (), stuck
        )

    def _prey(self, situation: Situation, attacking: Attacking) -> Iterator[tuple[Fighter, Reach, float]]:
        """Those whom it could hurt, the nearest first, with how near it wants to be for each means."""
        me = situation.me
        spells = [
            Reach(each.range or (each.size if each.is_area else situation.rules.distances.reach))
            for each in me.creature.sheet.actions
            if each.damage and situation.affords(each.spends)
        ]
        for enemy in sorted(
            situation.enemies, key=lambda each: (each.level != me.level, situation.distance(each))
        ):
            weapons = [each for each in me.kind.weapons_against(enemy.kind) if situation.affords(each.spends)]
            reaches = [situation.reach(each) for each in weapons]
            for reach in (spells + reaches if me.keeps_back else reaches + spells) if enemy.at else ():
                yield enemy, reach, reach.step or reach.limit

    def _short_of_a_charge(self, situation: Situation, legs: Legs, way: Way) -> Way:
        """Whoever walks up and cannot strike is struck first. So it stops outside that move, once."""
        chasers = [(each.at, each.kind.charge) for each in situation.here if each.at and not each.keeps_back]
        board, width, index = situation.board, situation.me.width, legs.furthest(way, 0)
        end = index
        while index and any(
            board.distance(way.points[index], width, at, 1) <= reach for at, reach in chasers
        ):
            index -= 1
        return way._replace(free=index, door=None) if index < end and way.costs[index] >= 2 else way

    def _hurry(self, situation: Situation, legs: Legs, way: Way) -> int:
        """The hastes that bring it within a move of its goal, if their tokens cost it little."""
        speed, hastes = legs.allowance.speed, 0
        while hastes < legs.hastes and situation.me.creature.sheet.temper == "bold":
            index = legs.furthest(way, hastes)
            if way.costs[-1] - way.costs[index] <= speed or index == way.free:
                break
            further = way.points[legs.furthest(way, hastes + 1)]
            away = [(each, situation.distance(each, further)) for each in situation.here]
            # It does not run into the arms of those who could then strike first.
            if any(not each.keeps_back and distance <= each.kind.charge for each, distance in away):
                break
            losses = [situation.losses(*each) for each in away]
            if max(each[hastes + 1] - each[0] for each in losses) > HURRY * (hastes + 1):
                break
            hastes += 1
        return hastes

    def _places_to_look(self, situation: Situation) -> Iterator[tuple[Place, Why, str | None]]:
        me = situation.me
        if self.events is None:
            unseen = [each for each in situation.opponents if each not in situation.enemies]
            for each in sorted(unseen, key=lambda each: (each.level != me.level, situation.distance(each))):
                if each.at:
                    yield (each.level, each.at), "follows", each.id
            return
        memory = Memory(situation, self.events)
        yield from ((place, "follows", id) for place, id in memory.leads())
        if me.creature.sheet.temper == "bold" and situation.opponents and not situation.enemies:
            yield from ((place, "searches", None) for place in memory.lookouts())
