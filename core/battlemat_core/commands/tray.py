"""Dice outside an attack, and who at the table rolls their own."""

from typing import Annotated

from msgspec import Meta

from battlemat_core.commands.draft import Do, Draft, Reply
from battlemat_core.dice import MAX_POOL
from battlemat_core.model.creature import Side
from battlemat_core.model.events import Event
from battlemat_core.model.values import Id
from battlemat_core.refusal import Refusal
from battlemat_core.rules.pools import check_pool, free_pool


class RollDice(Do, frozen=True, tag="roll"):
    """A creature's attribute + skill + `dice`, or with no creature just so many dice."""

    id: Id | None = None
    attribute: Id | None = None
    skill: Id | None = None
    dice: Annotated[int, Meta(ge=-MAX_POOL, le=MAX_POOL)] = 0
    secret: bool = False

    def apply(self, draft: Draft) -> Reply:
        if self.id is None and (self.attribute or self.skill):
            raise Refusal("bad_request", "whose_roll")
        pool = check_pool(free_pool(draft, self.id, self.attribute, self.skill, self.dice))
        roll = draft.rules.die.roll(pool.dice, draft.random)
        who = draft.mention(self.id) if self.id else None
        draft.events.append(Event("roll", who, public=not self.secret, roll=roll, pool=pool))
        return {"dice": roll.dice, "successes": roll.successes}


class SetOwnDice(Do, frozen=True, tag="set_own_dice"):
    sides: tuple[Side, ...]

    def apply(self, draft: Draft) -> None:
        draft.own_dice = tuple(sorted(set(self.sides)))
        draft.tell("own_dice")
