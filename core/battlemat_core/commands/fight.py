"""Starting a fight, taking turns and ending it."""

from msgspec import field

from battlemat_core.commands import turns
from battlemat_core.commands.draft import Do, Draft
from battlemat_core.model.battle import Fight
from battlemat_core.model.values import Id, Successes
from battlemat_core.refusal import Refusal


def _clear_tallies(draft: Draft) -> None:
    for id in draft.tokens:
        draft.edit(id, penalties=0, initiative=None, metres=0.0, extra_moves=0, actions=0, hastes=0)


class StartFight(Do, frozen=True, tag="start_fight"):
    rolls: dict[Id, Successes] = field(default_factory=dict)

    def apply(self, draft: Draft) -> None:
        draft.require(*self.rolls)
        if draft.battle.fight:
            raise Refusal("not_now", "fight_is_on")
        _clear_tallies(draft)
        fighters = [id for id in sorted(draft.tokens) if draft.is_in_sight(id) or id in self.rolls]
        rolled = {id: turns.roll_initiative(draft, id, self.rolls.get(id)) for id in fighters}
        draft.edit_battle(fight=Fight(tuple(sorted(rolled, key=rolled.__getitem__, reverse=True)), 1, None))
        draft.tell("fight_started", public=True)
        turns.pass_turn(draft)


class EndTurn(Do, frozen=True, tag="end_turn"):
    def apply(self, draft: Draft) -> None:
        if draft.fight.turn is None:
            raise Refusal("not_now", "nobody_can_act")
        draft.tell("turn_ended", draft.fight.turn)
        for id in draft.fight.order:
            if draft.is_in_sight(id) and not draft.tokens[id].seen:
                draft.edit(id, seen=True)
        turns.pass_turn(draft)


class EndFight(Do, frozen=True, tag="end_fight"):
    def apply(self, draft: Draft) -> None:
        draft.tell("fight_ended", public=True, rounds=draft.fight.round)
        _clear_tallies(draft)
        draft.edit_battle(fight=None)
