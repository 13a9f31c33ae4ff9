"""What a creature does next: the best attack or action if it has one, and otherwise a move."""

from collections.abc import Sequence
from itertools import chain

from battlemat_core.commands.states import SetCondition
from battlemat_core.model.events import Event
from battlemat_core.rules.battlefield import Battlefield
from battlemat_core.tactics.advancing import Advancing
from battlemat_core.tactics.attacking import Attacking
from battlemat_core.tactics.choices import best_of
from battlemat_core.tactics.fighter import Roster, is_routed
from battlemat_core.tactics.intent import Intent, SoFar
from battlemat_core.tactics.legs import Legs
from battlemat_core.tactics.situation import Situation
from battlemat_core.tactics.using import Using
from battlemat_core.tactics.withdrawing import Withdrawing

PRONE = "prone"


class Tactician:
    def __init__(self, events: Sequence[Event] | None = ()) -> None:
        """`events` are this fight's, the newest first. With None, a side is told where to look."""
        self._events, self.roster = events, Roster()
        self.promised: dict[str, float] = {}  # the mean damage that others of a group have planned for each

    def choose(self, field: Battlefield, id: str, so_far: SoFar) -> Intent:
        """Without deeds, its turn is over."""
        situation = Situation(field, self.roster.of(field), id, so_far)
        me, legs = situation.me, Legs(situation)
        if me.team == "neutral":
            return Intent("is_neutral")
        if me.at is None and situation.board.measures and not field.battle.miniatures:
            return Intent("is_off_the_map")
        # The rules put no price on getting up, so it gives up its move for that.
        if PRONE in me.token.conditions and PRONE in field.rules.conditions and legs.can_move:
            return Intent("gets_up", (SetCondition(id, PRONE, on=False),))
        if (
            is_routed(field, id)
            and not so_far.has_attacked
            and (flight := Withdrawing(situation, legs).flee())
        ):
            return flight
        attacking, sheet = Attacking(situation, legs, self.promised), me.creature.sheet
        has_actions = bool(sheet.actions or sheet.temper == "cautious" or me.kind.has_a_blast)
        if not so_far.has_attacked:
            uses = Using(situation, legs).choices() if has_actions else ()
            if intent := best_of(chain(attacking.choices(), uses)):
                return intent
        intent = self._move(situation, legs, attacking)
        if not intent.deeds and has_actions and situation.actions and situation.losses_here[-1]:
            return best_of(Using(situation, legs).choices(is_idle=True)) or intent
        # From its new place, one with more than a blade may have something to do after all.
        is_done = intent.why == "closes_in" and (
            so_far.has_attacked or not (has_actions or me.kind.powers[1])
        )
        return intent._replace(is_last=True) if is_done else intent

    def _move(self, situation: Situation, legs: Legs, attacking: Attacking) -> Intent:
        me, has_acted = situation.me, situation.so_far.has_attacked or not situation.attacks
        if not situation.is_placed:
            return Intent("cannot_hurt" if situation.enemies else "sees_nobody")
        if not legs.can_move:
            return Intent("cannot_move")
        if situation.so_far.has_moved or (has_acted and not legs.has_metres):
            return Intent("is_spent")
        withdrawing, is_measured = Withdrawing(situation, legs), situation.board.measures
        if is_measured and (intent := withdrawing.leave_area()):
            return intent
        if has_acted and situation.here:
            is_a_helper = me.creature.sheet.actions and not situation.so_far.has_attacked
            if me.keeps_back and (is_a_helper or attacking.has_a_shot()):
                intent = (withdrawing.keep_back() or withdrawing.take_cover()) if is_measured else None
                return intent or Intent("holds_back")
            chasers = (each for each in situation.here if not each.keeps_back)
            if any(situation.distances[each.id] < legs.allowance.speed for each in chasers):
                return Intent("is_spent")
        return Advancing(situation, legs, attacking).advance(self._events)
