"""Changing health, and what follows when a creature falls or gets up."""

from battlemat_core.commands import placement
from battlemat_core.commands.draft import Draft
from battlemat_core.rules import sheets


def change_health(draft: Draft, id: str, health: int) -> None:
    """Wounds belong to the creature, so it falls or gets up in every battle that it is in."""
    was_down = draft.is_down(id)
    draft.edit_creature(id, health=health)
    if was_down == draft.is_down(id):
        return
    for _ in draft.each_battle_of(id):
        if was_down:
            placement.relocate(draft, {id})
            continue
        # One who is down cannot roll to keep a condition, such as concentration.
        kept = {key for key, each in draft.conditions(id).items() if each.roll == "keeps"}
        draft.edit(
            id, conditions={key: each for key, each in draft.tokens[id].conditions.items() if key not in kept}
        )
        placement.break_holds(draft, id)
        if draft.tokens[id].aloft and not draft.tokens[id].rides:
            draft.edit(id, aloft=False)
        if len(pair := draft.pair(id)) > 1:
            placement.unseat(draft, pair[-1])


def heal(draft: Draft, id: str, amount: int) -> None:
    most = sheets.max_health(draft.rules, draft.sheet(id))
    change_health(draft, id, min(most, draft.creatures[id].health + amount))


def healing_told(draft: Draft, id: str, amount: int, damage: int = 0) -> int:
    """What a hero gains after `damage`. A foe's is told as rolled, or it would give its health away."""
    missing = sheets.max_health(draft.rules, draft.sheet(id)) - draft.creatures[id].health + damage
    return min(amount, missing) if draft.is_played(id) else amount
