"""Giving and ending conditions, and what they do as their bearer's turn starts."""

from battlemat_core.commands.draft import Draft
from battlemat_core.commands.health import change_health
from battlemat_core.formulas.rolling import Roller
from battlemat_core.model.battle import Duration
from battlemat_core.model.events.creatures import (
    ConditionEnded,
    ConditionGained,
    ConditionHealed,
    ConditionHurt,
)
from battlemat_core.rules import sheets
from battlemat_core.rules.damage import within_limits


def set_condition(draft: Draft, id: str, key: str, on: bool = True, rounds: int | None = None) -> None:
    """Without `rounds`, for as long as the ruleset says."""
    had = draft.tokens[id].conditions
    conditions = {other: each for other, each in had.items() if other != key}
    if on:
        rounds = rounds or draft.rules.conditions[key].rounds
        conditions[key] = Duration(rounds, fresh=bool(rounds) and id in draft.acting())
    if conditions != had:
        draft.edit(id, conditions=conditions)
        draft.tell((ConditionGained if on else ConditionEnded)(draft.mention(id), key))
    _carry_to_other_battles(draft, id, key, key in draft.tokens[id].endless_conditions)


def _carry_to_other_battles(draft: Draft, id: str, key: str, is_endless: bool) -> None:
    """A condition without a length is the creature's, as its wounds are."""
    for _ in draft.each_battle_of(id) if draft.other_battles_of(id) else ():
        token = draft.tokens[id]
        if is_endless != (key in token.endless_conditions):
            others = {other: each for other, each in token.conditions.items() if other != key}
            draft.edit(id, conditions=others | ({key: Duration()} if is_endless else {}))


def hurt_and_heal(draft: Draft, id: str) -> None:
    """Once a round, even if the order is changed and the creature's turn starts again."""
    if not draft.tokens[id].conditions:
        return
    active = {key: each for key, each in draft.conditions(id).items() if each.damage or each.heal}
    if not active or id in draft.fight.conditions_acted:
        return
    draft.edit_fight(conditions_acted=(*draft.fight.conditions_acted, id))
    sheet, roller = draft.sheet(id), Roller(draft.rules.die, draft.random, {})
    for key, condition in active.items():
        if condition.damage and not draft.is_down(id):
            total, pieces = roller.roll(sheets.formula_for(draft.rules, sheet, condition.damage))
            damage, health = within_limits(total), draft.creatures[id].health
            draft.tell(ConditionHurt(draft.mention(id), key, damage, damage >= health, pieces))
            change_health(draft, id, max(0, health - damage))
        if condition.heal and not draft.is_down(id):
            total, pieces = roller.roll(sheets.formula_for(draft.rules, sheet, condition.heal))
            healed, most = within_limits(total), sheets.max_health(draft.rules, sheet)
            draft.tell(ConditionHealed(draft.mention(id), key, healed, pieces))
            change_health(draft, id, min(most, draft.creatures[id].health + healed))
