"""The turn order: joining it, leaving it, and passing the turn on. A group is one row, with one turn."""

from collections.abc import Collection, Iterable, Sequence
from itertools import takewhile

from msgspec.structs import replace

from battlemat_core.commands import lasting_areas
from battlemat_core.commands.conditions import call_for_rolls, hurt_and_heal
from battlemat_core.commands.draft import Draft
from battlemat_core.model.battle import Duration, Initiative
from battlemat_core.model.events.creatures import ConditionEnded
from battlemat_core.model.events.turns import InitiativeSet, RoundBegan, TurnBegan
from battlemat_core.rules.pools import initiative_pool


def roll_initiative(draft: Draft, id: str, successes: int | None = None) -> Initiative:
    dice = initiative_pool(draft, id).dice
    if successes is None:
        successes = draft.rules.die.roll(dice, draft.random).successes
    return Initiative(successes, dice, round(draft.random.random(), 6))


def tell_initiative(draft: Draft, id: str) -> None:
    if initiative := draft.tokens[id].initiative:
        who = draft.mention(id)
        names = [draft.creatures[each].name for each in draft.group_of(id) if draft.tokens[each].initiative]
        if len(names) > 1 and len(set(names)) == 1:
            who = replace(who, name=names[0])  # the roll is the whole group's
        draft.tell(InitiativeSet(who, initiative.successes, initiative.base))


def join(draft: Draft, id: str) -> None:
    """A latecomer takes its group's place, or rolls, or is asked to roll."""
    fight = draft.battle.fight
    if fight is None or draft.tokens[id].bystander or draft.tokens[id].initiative or id in fight.pending:
        return
    if mates := [mate for mate in draft.group_of(id) if draft.tokens[mate].initiative]:
        draft.edit(id, initiative=draft.tokens[mates[0]].initiative)
        put_after(draft, [id], max(mates, key=fight.order.index))
        _note_latecomers(draft, [id])
    elif kept := draft.tokens[id].kept_roll:
        _take_place(draft, id, kept)
    elif draft.rolls_own_dice(id):
        draft.edit_fight(pending=(*fight.pending, id))
    else:
        slot_in(draft, id)


def slot_in(draft: Draft, id: str, successes: int | None = None) -> None:
    _take_place(draft, id, roll_initiative(draft, id, successes))


def _take_place(draft: Draft, id: str, initiative: Initiative) -> None:
    """Give a creature and its group an initiative, and the place before the first whom that beats."""
    fight = draft.fight
    row = [
        each
        for each in draft.group_of(id)
        if each == id or draft.tokens[each].initiative or each in fight.pending
    ]
    for each in row:
        draft.edit(each, initiative=initiative, kept_roll=None, bystander=False)
    others = [each for each in fight.order if each not in row]
    rivals = (draft.tokens[each].initiative or initiative for each in others)
    slower = (i for i, rival in enumerate(rivals) if rival < initiative and not rival.leads)
    index = next(slower, len(others))
    pending = tuple(each for each in fight.pending if each not in row)
    draft.edit_fight(order=(*others[:index], *row, *others[index:]), pending=pending)
    _note_latecomers(draft, [each for each in row if each not in fight.order])


def _note_latecomers(draft: Draft, ids: list[str]) -> None:
    fight, acting = draft.fight, draft.acting()
    if not ids or fight.turn is None or fight.opening:
        return
    if ids[0] in acting:
        draft.edit_fight(finished=(*fight.finished, *(id for id in ids if id in fight.had_turn)))
        return
    draft.edit_fight(joined=(*fight.joined, *(id for id in ids if id not in fight.owed_turn)))


def _too_late(draft: Draft) -> list[str]:
    """Latecomers whose place the round has passed. Not decided on joining: the GM may retype the roll."""
    if not (fight := draft.fight).joined:
        return []
    acting = draft.acting()
    passed = set(fight.had_turn).union(fight.joined).difference(acting)
    return [id for id in takewhile(passed.__contains__, fight.order) if id in fight.joined]


def _note_turn_had(draft: Draft, ids: Sequence[str]) -> None:
    if ids:
        draft.edit_fight(had_turn=tuple(dict.fromkeys((*draft.fight.had_turn, *ids))))


def grant_turn(draft: Draft, ids: Collection[str]) -> None:
    """By the GM's leave they have a turn to come in this round, even if they have had one."""
    fight = draft.fight
    had_turn, joined = (tuple(id for id in each if id not in ids) for each in (fight.had_turn, fight.joined))
    draft.edit_fight(had_turn=had_turn, joined=joined)


def note_action(draft: Draft) -> None:
    """From now on, a change of the order leaves the turn where it is."""
    if draft.battle.fight and draft.fight.opening and draft.fight.turn:
        draft.edit_fight(opening=False)
        # One who was briefly first in the order has not had its turn, so its conditions are not `fresh`.
        for id in set(draft.fight.order).difference(draft.acting()):
            if conditions := draft.tokens[id].conditions:
                draft.edit(id, conditions={key: Duration(each.rounds) for key, each in conditions.items()})


def leads(draft: Draft, id: str) -> bool:
    initiative = draft.tokens[id].initiative
    return initiative is not None and initiative.leads


def put_after(draft: Draft, ids: Sequence[str], after: str | None) -> None:
    """Behind the whole row of `after`, or first."""
    others = [id for id in draft.fight.order if id not in ids]
    row = set(draft.group_of(after)) if after else set()
    index = max((i + 1 for i, id in enumerate(others) if id in row), default=0)
    draft.edit_fight(order=(*others[:index], *ids, *others[index:]))


def leave(draft: Draft, ids: Collection[str]) -> None:
    if draft.battle.fight is None:
        return
    if draft.fight.turn in ids:
        if mates := [id for id in draft.acting() if id not in ids]:
            draft.edit_fight(turn=mates[0])
        elif draft.fight.opening:
            start_next_turn(draft, without=ids)
        else:
            pass_turn(draft, without=ids)
    fight = draft.fight
    owed = (id for id in fight.order if id in ids and id not in fight.had_turn)
    order, pending = (tuple(id for id in each if id not in ids) for each in (fight.order, fight.pending))
    draft.edit_fight(order=order, pending=pending, owed_turn=tuple(sorted({*fight.owed_turn, *owed})))
    for id in ids:
        draft.edit(id, initiative=None, delayed=False)


def able_to_act(draft: Draft, without: Collection[str] = ()) -> set[str]:
    tokens, creatures = draft.tokens, draft.creatures
    ridden = {
        token.rides for id, token in tokens.items() if token.rides and token.initiative and id not in without
    }
    standing = {id for id in draft.fight.order if creatures[id].health}.difference(without, ridden)
    return standing.difference([id for id in standing if tokens[id].conditions and draft.is_out(id)])


def rows_to_come(draft: Draft) -> list[list[str]]:
    """Those that have yet to get this round's turn, in order."""
    had, acting, ambushers = (
        {*draft.fight.had_turn, *_too_late(draft)},
        draft.acting(),
        set(draft.fight.ambushers),
    )
    rows = [row for row in draft.rows() if row != acting and not had.issuperset(row)]
    return sorted(rows, key=ambushers.isdisjoint) if ambushers else rows


def close_order(draft: Draft) -> None:
    """As the turn leaves a row, it is settled which latecomers wait for the next round."""
    if draft.fight.joined:
        _note_turn_had(draft, _too_late(draft))
        draft.edit_fight(joined=())


def pass_turn(draft: Draft, without: Collection[str] = ()) -> None:
    close_order(draft)
    _end_turns(draft, draft.acting())
    start_next_turn(draft, without)


def interrupt_turn(draft: Draft, ids: Iterable[str]) -> None:
    """They carry on later in the round, with what they have left."""
    fight = draft.fight
    for id in ids:
        if id in fight.finished:
            _end_turns(draft, [id])
        else:
            draft.edit(id, delayed=True)


def begin_turns(draft: Draft, ids: Sequence[str]) -> None:
    """For members of the row that acts. One that has had its turn in another row gets no second."""
    fight, had = draft.fight, set(draft.fight.had_turn)
    if not had.isdisjoint(ids):
        draft.edit_fight(finished=(*fight.finished, *(id for id in ids if id in had)))
    for id in ids:
        if id not in had:
            _begin_turn_of(draft, id)


def _end_turns(draft: Draft, ids: Sequence[str]) -> None:
    ended = set(draft.fight.had_turn).intersection(draft.fight.finished)
    for id in ids:
        if id not in ended:
            _end_turn_of(draft, id)
    _note_turn_had(draft, ids)


def start_turn(draft: Draft, row: Sequence[str], leader: str) -> None:
    close_order(draft)
    ambushers = tuple(id for id in draft.fight.ambushers if id not in row)
    draft.edit_fight(turn=leader, finished=(), ambushers=ambushers)
    draft.tell(TurnBegan(draft.mention(leader)))
    begin_turns(draft, row)


def start_next_turn(draft: Draft, without: Collection[str] = ()) -> None:
    """Give the turn to the first row that has not had one and can act, in this round or the next."""
    close_order(draft)
    draft.edit_fight(turn=None, finished=())
    while able := able_to_act(draft, without):
        had, skipped = set(draft.fight.had_turn), list[str]()
        for row in rows_to_come(draft):
            due = [id for id in row if id not in had]
            if leader := next((id for id in due if id in able), None):
                _note_turn_had(draft, skipped)
                start_turn(draft, row, leader)
                if not all(map(draft.is_down, row)):
                    return
                # Its conditions have dropped it, and nobody should have to end its turn.
                _end_turns(draft, row)
                draft.edit_fight(turn=None, finished=())
                break
            if draft.fight.opening:
                continue  # the order is still being made
            # A skipped turn begins and ends too, or a ridden horse would collect penalty tokens for ever.
            for id in due:
                _begin_turn_of(draft, id)
                _end_turn_of(draft, id)
            skipped += due
        else:
            _start_round(draft)


def next_up(draft: Draft, among: Collection[str]) -> tuple[list[str], bool]:
    """Those to whom `start_next_turn` would come first, and whether in a new round. Use a spare draft."""
    if draft.fight.pending:
        return [], False
    close_order(draft)
    able = able_to_act(draft).intersection(among)
    due = able.difference(draft.fight.had_turn, draft.acting())
    rows = (
        [id for id in row if id in (due or able)] for row in (rows_to_come(draft) if due else draft.rows())
    )
    return next(filter(None, rows), []), not due


def settle_turn(draft: Draft) -> None:
    """Move the turn on if nobody has it, its group has finished, or the opening order has a new leader."""
    fight = draft.battle.fight
    if fight is None:
        return
    if fight.turn is None and not fight.pending:
        start_next_turn(draft)
    elif fight.finished and able_to_act(draft).isdisjoint(draft.still_acting()):
        pass_turn(draft)
    elif fight.turn and fight.opening:
        acting = draft.acting()
        able = able_to_act(draft).union(acting)
        leader = next(id for id in fight.order if id in able)
        if leader not in acting:
            row = next(row for row in draft.rows() if leader in row)
            grant_turn(draft, row)
            start_turn(draft, row, leader)


def _start_round(draft: Draft) -> None:
    draft.edit_fight(
        round=draft.fight.round + 1,
        opening=False,
        had_turn=(),
        owed_turn=(),
        ambushers=(),
        conditions_acted=(),
    )
    draft.tell(RoundBegan(draft.fight.round))
    for id, token in draft.tokens.items():
        if token.metres or token.extra_moves:
            draft.edit(id, metres=0.0, extra_moves=0)
        if token.initiative is None:
            _begin_turn_of(draft, id)
            _end_turn_of(draft, id)


def _begin_turn_of(draft: Draft, id: str) -> None:
    token = draft.tokens[id]
    if token.delayed:
        draft.edit(id, delayed=False)
        return
    if token.penalties:
        draft.edit(id, penalties=max(0, token.penalties - (draft.rules.penalties.dropped or token.penalties)))
    # Once a round, even if the order is changed and its turn starts again.
    if (token.conditions or draft.battle.areas) and id not in draft.fight.conditions_acted:
        draft.edit_fight(conditions_acted=(*draft.fight.conditions_acted, id))
        hurt_and_heal(draft, id)
        lasting_areas.start_turn_of(draft, id)


def _end_turn_of(draft: Draft, id: str) -> None:
    conditions, token = {}, draft.tokens[id]
    if not (token.actions or token.hastes or token.attacks_left or token.ambushing or token.conditions):
        return
    for key, lasting in token.conditions.items():
        if lasting.rounds is None or lasting.fresh:
            conditions[key] = Duration(lasting.rounds)
        elif lasting.rounds > 1:
            conditions[key] = Duration(lasting.rounds - 1)
        else:
            draft.tell(ConditionEnded(draft.mention(id), key))
    draft.edit(id, actions=0, hastes=0, attacks_left=0, ambushing=False, conditions=conditions)
    call_for_rolls(draft, id, "ends")
