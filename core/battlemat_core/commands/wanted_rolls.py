"""What follows once the table has rolled what it was asked for."""

from msgspec.structs import replace

from battlemat_core.commands import actions, conditions, effects
from battlemat_core.commands.dice import check_total, roll_pool
from battlemat_core.commands.draft import Draft
from battlemat_core.model.battle import WantedRoll
from battlemat_core.model.events.attacks import Answered, Rolled


def answer(draft: Draft, wanted: WantedRoll, told: int | None) -> None:
    """The program rolls if nothing is `told`."""
    others = list(draft.battle.wanted_rolls)
    others.remove(wanted)
    draft.edit_battle(wanted_rolls=tuple(others))
    id, effect = wanted.id, wanted.effect
    if wanted.purpose:
        draft.tell(Answered(draft.mention(id)))
    if effect and wanted.purpose == "amount":
        check_total(draft, *effects.rolled_amount(draft, effect), told)
        effects.reach(draft, replace(effect, amount=told), asks=True)
        return
    roll = roll_pool(draft, id, wanted.pool, told)
    if effect and wanted.purpose == "action":
        actions.carry_out(draft, effect, roll, wanted.pool, asks=True)
    elif effect:
        effects.affect(draft, effect, id, roll, wanted.pool)
    elif wanted.purpose == "condition":
        conditions.settle_roll(draft, wanted, roll)
    else:
        draft.tell(Rolled(roll, wanted.pool, draft.mention(id), wanted.secret))


def drop_those_of(draft: Draft, id: str) -> None:
    """Its own, and those against its actions."""
    kept = (
        each
        for each in draft.battle.wanted_rolls
        if id not in (each.id, each.effect and each.effect.usage.id)
    )
    draft.edit_battle(wanted_rolls=tuple(kept))
