"""Giving and ending conditions, and what they do by themselves: damage, healing and rolls."""

from battlemat_core.commands.dice import ask_for, roll_pool, rolls_at_the_table
from battlemat_core.commands.draft import Draft
from battlemat_core.commands.health import change_health, heal, healing_told
from battlemat_core.dice import Roll
from battlemat_core.formulas.rolling import Roller
from battlemat_core.formulas.tree import Number
from battlemat_core.model.battle import Duration, WantedRoll
from battlemat_core.model.events.actions import ConditionRolled
from battlemat_core.model.events.creatures import (
    ConditionEnded,
    ConditionGained,
    ConditionHealed,
    ConditionHurt,
)
from battlemat_core.rules import sheets
from battlemat_core.rules.damage import within_limits
from battlemat_core.rules.pools import saving_pool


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


def hurt(draft: Draft, id: str, damage: int) -> None:
    """Temporary health goes first. A condition such as concentration then calls for its roll."""
    if not damage:
        return
    creature = draft.creatures[id]
    if soaked := min(damage, creature.temporary):
        draft.edit_creature(id, temporary=creature.temporary - soaked)
    change_health(draft, id, max(0, creature.health - damage + soaked))
    call_for_rolls(draft, id, "keeps", damage)


def call_for_rolls(draft: Draft, id: str, kind: str, damage: int = 0) -> None:
    for key, condition in draft.conditions(id).items() if draft.tokens[id].conditions else ():
        if condition.roll != kind or draft.is_down(id):
            continue
        formula = sheets.formula_for(draft.rules, draft.sheet(id), condition.needs, beside=("damage",))
        needs, _ = Roller(draft.rules.die, draft.new_seed(), {"damage": Number(damage)}).roll(formula)
        pool = saving_pool(draft, id, condition.attribute, condition.skill)
        wanted = WantedRoll(id, pool, purpose="condition", condition=key, needs=needs)
        if rolls_at_the_table(draft, id, pool):
            ask_for(draft, wanted)
        else:
            settle_roll(draft, wanted, roll_pool(draft, id, pool))


def settle_roll(draft: Draft, wanted: WantedRoll, roll: Roll) -> None:
    id, key, failed = wanted.id, wanted.condition, roll.successes < wanted.needs
    draft.tell(ConditionRolled(draft.mention(id), key, roll, failed, wanted.pool, wanted.needs))
    condition = draft.conditions(id).get(key)
    if condition and failed == (condition.roll == "keeps"):
        set_condition(draft, id, key, on=False)


def hurt_and_heal(draft: Draft, id: str) -> None:
    active = {key: each for key, each in draft.conditions(id).items() if each.damage or each.heal}
    sheet, roller = draft.sheet(id), Roller(draft.rules.die, draft.new_seed(), {})
    for key, condition in active.items():
        if condition.damage and not draft.is_down(id):
            total, pieces = roller.roll(sheets.formula_for(draft.rules, sheet, condition.damage))
            damage, health = within_limits(total), draft.creatures[id].health + draft.creatures[id].temporary
            draft.tell(ConditionHurt(draft.mention(id), key, damage, damage >= health, pieces))
            hurt(draft, id, damage)
        if condition.heal and not draft.is_down(id):
            total, pieces = roller.roll(sheets.formula_for(draft.rules, sheet, condition.heal))
            healed = healing_told(draft, id, within_limits(total))
            draft.tell(ConditionHealed(draft.mention(id), key, healed, pieces))
            heal(draft, id, healed)
