"""Dice outside an attack, and who at the table rolls their own."""

from typing import Annotated

from msgspec import Meta

from battlemat_core.commands.dice import ask_for, rolls_at_the_table
from battlemat_core.commands.draft import Do, Draft, Reply
from battlemat_core.dice import MAX_POOL
from battlemat_core.formulas.rolling import Roller
from battlemat_core.model.battle import WantedRoll
from battlemat_core.model.creature import Sheet, Side
from battlemat_core.model.events.attacks import FormulaRolled, Rolled
from battlemat_core.model.events.preparation import OwnDiceSet
from battlemat_core.model.values import Id
from battlemat_core.refusal import Refusal
from battlemat_core.rules import sheets
from battlemat_core.rules.pools import check_pool, free_formula, free_pool


class RollDice(Do, frozen=True, tag="roll"):
    """A creature's attribute + skill + `dice`, or with no creature just so many dice; or else a `formula`."""

    id: Id | None = None
    attribute: Id | None = None
    skill: Id | None = None
    dice: Annotated[int, Meta(ge=-MAX_POOL, le=MAX_POOL)] = 0
    secret: bool = False
    wait: bool = False  # for a creature whose side rolls real dice
    formula: str | None = None

    def apply(self, draft: Draft) -> Reply:
        if self.formula is not None:
            return self._roll_formula(draft, self.formula)
        if self.id is None and (self.attribute or self.skill):
            raise Refusal("bad_request", "whose_roll")
        named = Sheet(
            1, dict.fromkeys(filter(None, [self.attribute]), 0), dict.fromkeys(filter(None, [self.skill]), 0)
        )
        draft.require(*filter(None, [self.id]))
        sheets.check_sheet(draft.rules, named)
        pool = check_pool(free_pool(draft, self.id, self.attribute, self.skill, self.dice))
        if self.wait and self.id and rolls_at_the_table(draft, self.id, pool):
            ask_for(draft, WantedRoll(self.id, pool, self.secret))
            return {"dice": pool.dice}
        roll = draft.rules.die.roll(pool.dice, draft.random)
        draft.tell(Rolled(roll, pool, draft.mention(self.id) if self.id else None, self.secret))
        return {"dice": roll.dice, "successes": roll.successes}

    def _roll_formula(self, draft: Draft, text: str) -> Reply:
        if self.attribute or self.skill or self.dice:
            raise Refusal("bad_request", "formula_alone")
        total, pieces = Roller(draft.rules.die, draft.new_seed(), {}).roll(free_formula(draft, self.id, text))
        who = draft.mention(self.id) if self.id else None
        draft.tell(FormulaRolled(text.strip(), total, pieces, who, self.secret))
        return {"total": total}


class SetOwnDice(Do, frozen=True, tag="set_own_dice"):
    sides: tuple[Side, ...]

    def apply(self, draft: Draft) -> None:
        draft.own_dice = tuple(sorted(set(self.sides)))
        draft.tell(OwnDiceSet())
