"""The turn order: joining it, leaving it, and passing the turn on."""

from collections.abc import Collection

from battlemat_core.commands.draft import Draft
from battlemat_core.model.battle import Initiative
from battlemat_core.refusal import Refusal
from battlemat_core.rules import sheets


def roll_initiative(draft: Draft, id: str, successes: int | None = None) -> Initiative:
    dice = sheets.initiative_dice(draft.rules, draft.sheet(id))
    if successes is None:
        successes = draft.rules.die.roll(dice, draft.random).successes
    elif not draft.rules.die.can_roll(dice, successes):
        raise Refusal("bad_roll", name=draft.name(id), dice=dice, successes=successes)
    initiative = Initiative(successes, dice, round(draft.random.random(), 6))
    draft.edit(id, initiative=initiative)
    return initiative


def join(draft: Draft, id: str) -> None:
    """A latecomer rolls and slots in. Outside a fight, or if it is in the order already, nothing happens."""
    if draft.battle.fight is None or id in draft.fight.order:
        return
    initiative = roll_initiative(draft, id)
    order = list(draft.fight.order)
    slower = (
        i for i, other in enumerate(order) if (draft.tokens[other].initiative or initiative) < initiative
    )
    order.insert(next(slower, len(order)), id)
    draft.edit_fight(order=tuple(order))


def leave(draft: Draft, ids: Collection[str]) -> None:
    if draft.battle.fight is None:
        return
    if draft.fight.turn in ids:
        pass_turn(draft, without=ids)
    draft.edit_fight(order=tuple(id for id in draft.fight.order if id not in ids))
    for id in ids:
        draft.edit(id, initiative=None)


def pass_turn(draft: Draft, without: Collection[str] = ()) -> None:
    """Start the turn of the next creature that can act, if there is one."""
    order, turn = draft.fight.order, draft.fight.turn
    ridden = {token.rides for id, token in draft.tokens.items() if id not in without}
    able = {id for id in order if id not in without and id not in ridden and not draft.is_down(id)}
    if turn is not None:
        draft.edit(turn, actions=0, hastes=0)
    draft.edit_fight(turn=None)
    if not able:
        return
    first = 0 if turn is None else order.index(turn) + 1
    for index in range(first, first + len(order)):
        if index == len(order):
            _start_round(draft)
        id = order[index % len(order)]
        # A skipped turn clears penalty tokens too, or a ridden horse would collect them for ever.
        _drop_penalties(draft, id)
        if id in able:
            draft.edit_fight(turn=id)
            draft.tell("turn", id, public=True)
            return


def resume_turn(draft: Draft) -> None:
    """When it was nobody's turn, the first to be able to act takes it."""
    if draft.battle.fight and draft.fight.turn is None:
        pass_turn(draft)


def _start_round(draft: Draft) -> None:
    draft.edit_fight(round=draft.fight.round + 1)
    draft.tell("round", public=True, round=draft.fight.round)
    for id, token in draft.tokens.items():
        if token.metres or token.extra_moves:
            draft.edit(id, metres=0.0, extra_moves=0)
        if token.initiative is None:
            _drop_penalties(draft, id)


def _drop_penalties(draft: Draft, id: str) -> None:
    if penalties := draft.tokens[id].penalties:
        draft.edit(id, penalties=max(0, penalties - (draft.rules.penalties.dropped or penalties)))
