"""Starting a fight, taking turns and ending it."""

from collections.abc import Mapping
from typing import Annotated

from msgspec import Meta, field
from msgspec.structs import replace

from battlemat_core.commands import turns
from battlemat_core.commands.creatures import SetHidden
from battlemat_core.commands.dice import roll_pool
from battlemat_core.commands.draft import Do, Draft
from battlemat_core.model.battle import Fight, Initiative
from battlemat_core.model.events.turns import AmbushSprung, FightEnded, FightStarted, RationingSet, TurnEnded
from battlemat_core.model.values import Id, Ids, Successes
from battlemat_core.refusal import Refusal
from battlemat_core.rules.pools import initiative_pool


def _clear_tallies(draft: Draft) -> None:
    for id in draft.tokens:
        draft.edit(
            id, penalties=0, initiative=None, metres=0.0, extra_moves=0, actions=0, hastes=0, delayed=False,
            ambushing=False, kept_roll=None, attacks_left=0,
        )  # fmt: skip


def _begin(draft: Draft, rolls: Mapping[str, int], ask: bool) -> None:
    _clear_tallies(draft)
    rows: dict[tuple[bool, str], list[str]] = {}
    for id in sorted(
        draft.tokens, key=lambda id: (draft.creatures[id].name, draft.tokens[id].number or 0, id)
    ):
        token = draft.tokens[id]
        if id in rolls or (draft.is_in_sight(id) and not token.bystander):
            rows.setdefault((token.group is None, token.group or id), []).append(id)
    rolled: list[tuple[Initiative, list[str]]] = []
    pending: list[str] = []
    for row in rows.values():
        leader = next((id for id in row if id in rolls), row[0])
        if ask and leader not in rolls and draft.rolls_own_dice(leader):
            pending += row
            continue
        rolled.append((turns.roll_initiative(draft, leader, rolls.get(leader)), row))
        for id in row:
            draft.edit(id, initiative=rolled[-1][0], bystander=False)
    order = tuple(id for _, row in sorted(rolled, reverse=True) for id in row)
    draft.edit_battle(fight=Fight(order, 1, None, tuple(pending), opening=True))
    draft.tell(FightStarted())
    for _, row in sorted(rolled):
        turns.tell_initiative(draft, row[0])


class StartFight(Do, frozen=True, tag="start_fight"):
    rolls: dict[Id, Successes] = field(default_factory=dict)
    wait: bool = False  # for those who roll their own dice
    # As the GM has typed them, whether or not the dice could give them.
    initiatives: dict[Id, Annotated[int, Meta(ge=-1000, le=1000)]] = field(default_factory=dict)

    def apply(self, draft: Draft) -> None:
        draft.require(*self.rolls, *self.initiatives)
        if draft.battle.fight:
            raise Refusal("not_now", "fight_is_on")
        for id, successes in self.rolls.items():
            roll_pool(draft, id, initiative_pool(draft, id), successes)
        _begin(draft, self.rolls | self.initiatives, self.wait)


class Ambush(Do, frozen=True, tag="ambush"):
    """Reveal these creatures and let them act next, starting a fight if there is none."""

    ids: Ids
    deny_defence: bool = False  # against the first attack of each, in its first turn

    def apply(self, draft: Draft) -> None:
        draft.require(*self.ids)
        draft.tell(AmbushSprung())
        for id in self.ids:
            draft.edit(id, bystander=False)
            SetHidden(id, False).apply(draft)
        if draft.battle.fight is None:
            _begin(draft, {}, ask=True)
        for id in self.ids:
            turns.join(draft, id)
            if id in draft.fight.pending:
                turns.slot_in(draft, id)
            draft.edit(id, ambushing=self.deny_defence)
        acting = draft.acting()
        ambushers = [id for row in draft.rows() if row != acting and set(row) & set(self.ids) for id in row]
        turns.put_after(draft, ambushers, draft.fight.turn)
        draft.edit_fight(ambushers=(*draft.fight.ambushers, *ambushers))
        turns.grant_turn(draft, ambushers)
        # The ambush does not wait for its victims to roll initiative.
        if draft.fight.turn is None:
            for id in ambushers:
                if initiative := draft.tokens[id].initiative:
                    draft.edit(id, initiative=replace(initiative, leads=True))
            turns.start_next_turn(draft)
        turns.note_action(draft)


def _check_all_rolled(draft: Draft) -> None:
    """Once the ambushers have acted, the turn cannot pass over someone who may be next."""
    fight = draft.fight
    if fight.pending and fight.round == 1 and fight.turn and turns.leads(draft, fight.turn):
        later = {id for row in turns.rows_to_come(draft) for id in row}
        if not any(turns.leads(draft, id) for id in later & turns.able_to_act(draft)):
            raise Refusal("not_now", "initiative_wanted", name=draft.name(fight.pending[0]))


def _end_part(draft: Draft, id: str) -> bool:
    """Returns whether the turn goes on. Waiting for a hidden member of the group would betray it."""
    draft.require(id)
    ours = [each for each in draft.pair(id) if each in draft.still_acting()]
    if not ours:
        raise Refusal("not_your_turn", name=draft.name(id))
    draft.tell(TurnEnded(draft.mention(id)))
    draft.edit_fight(finished=(*draft.fight.finished, *ours))
    return any(map(draft.is_in_sight, turns.able_to_act(draft).intersection(draft.still_acting())))


class EndTurn(Do, frozen=True, tag="end_turn"):
    id: Id | None = None  # ends only its part of a group's turn, which passes once all have ended theirs

    def apply(self, draft: Draft) -> None:
        if draft.fight.turn is None:
            raise Refusal("not_now", "nobody_can_act")
        turns.note_action(draft)
        if self.id is None:
            draft.tell(TurnEnded(draft.mention(draft.fight.turn)))
        elif _end_part(draft, self.id):
            return
        _check_all_rolled(draft)
        for id in draft.fight.order:
            if not draft.tokens[id].seen and draft.is_in_sight(id):
                draft.edit(id, seen=True)
        turns.pass_turn(draft)


class EndFight(Do, frozen=True, tag="end_fight"):
    def apply(self, draft: Draft) -> None:
        draft.tell(FightEnded(draft.fight.round))
        _clear_tallies(draft)
        for id, token in draft.tokens.items():
            draft.edit(
                id, conditions={key: each for key, each in token.conditions.items() if not each.rounds}
            )
        draft.edit_battle(fight=None, areas={})


class SetRationing(Do, frozen=True, tag="set_rationing"):
    """Off, the order still turns, but anyone may move any distance and act at any time."""

    on: bool

    def apply(self, draft: Draft) -> None:
        draft.edit_battle(unrationed=not self.on)
        draft.tell(RationingSet(self.on))
