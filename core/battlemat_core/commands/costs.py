"""Paying for an attack or an action."""

from battlemat_core.commands import turns
from battlemat_core.commands.draft import Draft
from battlemat_core.rules.costs import Price


def pay(draft: Draft, id: str, price: Price) -> None:
    turns.note_action(draft)
    token, creature = draft.tokens[id], draft.creatures[id]
    if price.spends:
        full = creature.sheet.resources
        spent = {
            key: min(full[key], creature.spent.get(key, 0) + count)
            for key, count in price.spends.items()
            if key in full
        }
        draft.edit_creature(id, spent=creature.spent | spent)
    if price.cost == "free" or not (draft.is_rationed and draft.is_turn_of(id)):
        return
    if price.cost == "attack" and token.attacks_left:
        draft.edit(id, attacks_left=token.attacks_left - 1)
        return
    if price.hastens:
        draft.edit(id, hastes=token.hastes + 1, penalties=token.penalties + draft.rules.penalties.for_haste)
    elif price.cost != "haste":
        draft.edit(id, actions=token.actions + 1)
    if price.cost == "attack":
        draft.edit(id, attacks_left=creature.sheet.attacks - 1)
