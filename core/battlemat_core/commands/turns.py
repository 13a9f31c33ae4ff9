"""The turn order: joining it, leaving it, and passing the turn on. A group is one row, with one turn."""

from collections.abc import Collection, Sequence

from battlemat_core.commands.draft import Draft
from battlemat_core.model.battle import Initiative, Lasting
from battlemat_core.rules import sheets


def roll_initiative(draft: Draft, id: str, successes: int | None = None) -> Initiative:
    dice = sheets.initiative_dice(draft.rules, draft.sheet(id))
    if successes is None:
        successes = draft.rules.die.roll(dice, draft.random).successes
    return Initiative(successes, dice, round(draft.random.random(), 6))


def tell_initiative(draft: Draft, id: str) -> None:
    if initiative := draft.tokens[id].initiative:
        draft.tell("initiative", id, successes=initiative.successes, dice=initiative.base)


def join(draft: Draft, id: str) -> None:
    """A latecomer takes its group's place, or rolls, or is asked to roll."""
    fight = draft.battle.fight
    if fight is None or draft.tokens[id].bystander or draft.tokens[id].initiative or id in fight.pending:
        return
    if mates := [mate for mate in draft.group_of(id) if draft.tokens[mate].initiative]:
        draft.edit(id, initiative=draft.tokens[mates[0]].initiative)
        put_after(draft, [id], max(mates, key=fight.order.index))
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
        else:
            pass_turn(draft, without=ids)
    order, pending = (
        [id for id in each if id not in ids] for each in (draft.fight.order, draft.fight.pending)
    )
    draft.edit_fight(order=tuple(order), pending=tuple(pending))
    for id in ids:
        draft.edit(id, initiative=None, delayed=False)


def able_to_act(draft: Draft, without: Collection[str] = ()) -> set[str]:
    ridden = {token.rides for id, token in draft.tokens.items() if id not in without and token.initiative}
    return {
        id for id in draft.fight.order if id not in without and id not in ridden and not draft.is_down(id)
    }


def pass_turn(draft: Draft, without: Collection[str] = ()) -> None:
    rows, acting = draft.rows(), draft.acting()
    for id in acting:
        _end_turn_of(draft, id)
    start_next_turn(draft, rows.index(acting) + 1 if acting else 0, without)


def start_next_turn(draft: Draft, first: int, without: Collection[str] = ()) -> None:
    """Give the turn to the first row from `first` on that can act, if there is one."""
    rows, able = draft.rows(), able_to_act(draft, without)
    draft.edit_fight(turn=None)
    for index in range(first, first + len(rows)) if able else ():
        if index == len(rows):
            _start_round(draft)
        row = rows[index % len(rows)]
        # A skipped turn begins and ends too, or a ridden horse would collect penalty tokens for ever.
        for id in row:
            _begin_turn_of(draft, id)
        if leader := next((id for id in row if id in able), None):
            draft.edit_fight(turn=leader)
            draft.tell("turn", leader, public=True)
            return
        for id in row:
            _end_turn_of(draft, id)


def resume_turn(draft: Draft) -> None:
    """When it was nobody's turn, the first to be able to act takes it, once all have rolled."""
    if draft.battle.fight and draft.fight.turn is None and not draft.fight.pending:
        start_next_turn(draft, 0)


def _start_round(draft: Draft) -> None:
    draft.edit_fight(round=draft.fight.round + 1)
    draft.tell("round", public=True, round=draft.fight.round)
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
    elif token.penalties:
        draft.edit(id, penalties=max(0, token.penalties - (draft.rules.penalties.dropped or token.penalties)))


def _end_turn_of(draft: Draft, id: str) -> None:
    conditions = {}
    for key, lasting in draft.tokens[id].conditions.items():
        if lasting.rounds is None or lasting.fresh:
            conditions[key] = Lasting(lasting.rounds)
        elif lasting.rounds > 1:
            conditions[key] = Lasting(lasting.rounds - 1)
        else:
            draft.tell("condition_ended", id, public=True, condition=key)
    draft.edit(id, actions=0, hastes=0, ambushing=False, conditions=conditions)
