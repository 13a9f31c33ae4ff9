"""The GM's changes to the turn order."""

from collections.abc import Sequence
from typing import Annotated

from msgspec import Meta

from battlemat_core.commands import turns
from battlemat_core.commands.draft import Do, Draft
from battlemat_core.model.events.turns import Delayed, Grouped, Joined, Reordered, StoodBy, Ungrouped
from battlemat_core.model.values import Id, Ids
from battlemat_core.refusal import Refusal


def _row_of(draft: Draft, id: str) -> list[str]:
    draft.require(id)
    if id not in draft.fight.order:
        raise Refusal("not_now", "not_in_order", name=draft.name(id))
    return next(row for row in draft.rows() if id in row)


class SetInitiative(Do, frozen=True, tag="set_initiative"):
    """Any number, or a roll. This is also how a hidden creature or a bystander enters the order."""

    id: Id
    successes: Annotated[int, Meta(ge=-1000, le=1000)] | None = None

    def apply(self, draft: Draft) -> None:
        draft.require(self.id)
        turns.slot_in(draft, self.id, self.successes)
        turns.tell_initiative(draft, self.id)


class Reorder(Do, frozen=True, tag="reorder"):
    id: Id
    after: Id | None = None  # None puts it first

    def apply(self, draft: Draft) -> None:
        row = _row_of(draft, self.id)
        if self.after is None or _row_of(draft, self.after) != row:
            turns.put_after(draft, row, self.after)
            draft.tell(Reordered(draft.mention(self.id)))


class Delay(Do, frozen=True, tag="delay"):
    """Whoever has the turn lets the next one go first, and then carries on with what it has left."""

    def apply(self, draft: Draft) -> None:
        acting, able = draft.acting(), turns.able_to_act(draft).difference(draft.fight.had_turn)
        if not acting:
            raise Refusal("not_now", "nobody_can_act")
        later = next((row for row in turns.rows_to_come(draft) if able & set(row)), None)
        if later is None:
            raise Refusal("not_now", "already_last", name=draft.name(acting[0]))
        draft.tell(Delayed(draft.mention(acting[0])))
        turns.note_action(draft)
        turns.interrupt_turn(draft, acting)
        turns.close_order(draft)
        if draft.fight.order.index(acting[0]) < draft.fight.order.index(later[0]):
            turns.put_after(draft, acting, later[0])
        turns.start_next_turn(draft)


class GiveTurn(Do, frozen=True, tag="give_turn"):
    """Whoever had the turn carries on afterwards, so nobody loses one."""

    id: Id

    def apply(self, draft: Draft) -> None:
        draft.require(self.id)
        if self.id not in draft.fight.order:
            turns.slot_in(draft, self.id)
        row, acting = _row_of(draft, self.id), draft.acting()
        turns.grant_turn(draft, [self.id] if row == acting else row)
        if row == acting:
            draft.edit_fight(finished=tuple(id for id in draft.fight.finished if id != self.id))
        else:
            turns.interrupt_turn(draft, acting)
            turns.start_turn(draft, row, self.id)
        turns.note_action(draft)


class SetBystander(Do, frozen=True, tag="set_bystander"):
    id: Id
    bystander: bool

    def apply(self, draft: Draft) -> None:
        draft.require(self.id)
        draft.edit(self.id, bystander=self.bystander)
        draft.tell((StoodBy if self.bystander else Joined)(draft.mention(self.id)))
        if self.bystander:
            turns.leave(draft, {self.id})
        elif draft.is_in_sight(self.id):
            turns.join(draft, self.id)


class Group(Do, frozen=True, tag="group"):
    """One initiative, one turn and one row: that of whichever of them acts now, or else goes first."""

    ids: Ids

    def apply(self, draft: Draft) -> None:
        draft.require(*self.ids)
        draft.tell(Grouped(draft.mention(self.ids[0]), len(set(self.ids))))
        fight, key = draft.battle.fight, draft.new_id()
        row = [id for id in fight.order if id in self.ids] if fight else []
        if fight and row:
            anchor = fight.turn if fight.turn in row else row[0]
            assert anchor
            _step_out(draft, row)
            order = [id for id in draft.fight.order if id == anchor or id not in row]
            place = order.index(anchor)
            draft.edit_fight(order=(*order[:place], *row, *order[place + 1 :]))
            for id in row:
                draft.edit(id, initiative=draft.tokens[anchor].initiative)
        for id in self.ids:
            draft.edit(id, group=key)
        if fight and fight.turn in row:
            turns.begin_turns(draft, [id for id in row if id != fight.turn and id not in fight.finished])


class Ungroup(Do, frozen=True, tag="ungroup"):
    ids: Ids

    def apply(self, draft: Draft) -> None:
        draft.require(*self.ids)
        draft.tell(Ungrouped(draft.mention(self.ids[0])))
        _step_out(draft, self.ids)


def _step_out(draft: Draft, ids: Sequence[str]) -> None:
    """Leave one's group and stand just behind it, so that the rest stay one row."""
    were_acting = draft.acting()
    for id in reversed(ids):
        mates = [mate for mate in draft.group_of(id) if mate != id and draft.tokens[mate].initiative]
        draft.edit(id, group=None)
        if mates and draft.tokens[id].initiative:
            turns.put_after(draft, [id], mates[0])
    if were_acting:
        acting = set(draft.acting())
        turns.interrupt_turn(draft, [id for id in were_acting if id not in acting])
