"""Rolling a creature's pool, or asking the table for it."""

from battlemat_core.commands.draft import Draft
from battlemat_core.dice import Roll
from battlemat_core.formulas.chances import spread_of
from battlemat_core.formulas.tree import Formula, Names
from battlemat_core.model.battle import WantedRoll
from battlemat_core.model.events.attacks import RollWanted
from battlemat_core.model.rolls import Pool
from battlemat_core.refusal import Refusal


def roll_pool(draft: Draft, id: str, pool: Pool, told: int | None = None) -> Roll:
    """`told` is what real dice have shown."""
    die = draft.rules.die
    if pool.kind == "fixed":
        return Roll(0, pool.dice)
    if not pool.is_rolled and not told:
        return Roll(0, 0, None if told == 0 else ())
    if told is None:
        return die.roll(pool.dice, draft.random, pool.edge)
    if pool.kind == "bonus" and not die.can_roll(pool.dice, told):
        low, high = (max(0, pool.dice + end(die.faces)) for end in (min, max))
        raise Refusal("bad_roll", "total", name=draft.name(id), low=low, high=high, successes=told)
    if not (pool.is_rolled and die.can_roll(pool.dice, told)):
        raise Refusal("bad_roll", name=draft.name(id), dice=pool.dice, successes=told)
    return Roll(pool.dice, told, adds=die.adds)


def ask_for(draft: Draft, wanted: WantedRoll) -> None:
    draft.edit_battle(wanted_rolls=(*draft.battle.wanted_rolls, wanted))
    draft.tell(RollWanted(draft.mention(wanted.id)))


def rolls_at_the_table(draft: Draft, id: str, pool: Pool) -> bool:
    return pool.is_rolled and draft.rolls_own_dice(id)


def check_total(draft: Draft, formula: Formula, names: Names, total: int | None) -> None:
    """Refuse what those dice cannot give, since that is a slip of the finger."""
    if total is not None and (spread := spread_of(formula, draft.rules.die, names)).is_exact:
        low, high = (max(0, int(each)) for each in (spread.values.min(), spread.values.max()))
        if not low <= total <= high:
            raise Refusal("bad_roll", "amount", low=low, high=high, total=total)
