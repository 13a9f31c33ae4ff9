"""Using an action: paying for it, the user's roll, and then its effects."""

from collections.abc import Mapping
from typing import Annotated

from msgspec import Meta
from msgspec.structs import asdict, replace

from battlemat_core.commands import effects, lasting_areas
from battlemat_core.commands.conditions import set_condition
from battlemat_core.commands.costs import pay
from battlemat_core.commands.dice import ask_for, roll_pool, rolls_at_the_table
from battlemat_core.commands.draft import Do, Draft, Reply
from battlemat_core.dice import Roll
from battlemat_core.formulas.rolling import to_be_rolled
from battlemat_core.model.actions import Effect, Usage
from battlemat_core.model.battle import WantedRoll
from battlemat_core.model.events.actions import ActionSpent, Affected, Used
from battlemat_core.model.rolls import Pool
from battlemat_core.model.values import MAX_NAME, Health, Id, Successes
from battlemat_core.refusal import Refusal
from battlemat_core.rules.actions import Preview, preview
from battlemat_core.rules.costs import price_of


class Use(Usage, frozen=True, tag="use", tag_field="do"):
    successes: Successes | None = None  # the user's, on real dice
    amount: Health | None = None  # its damage or healing, on real dice
    wait: bool = False  # for those who roll real dice; at the table it always does

    def apply(self, draft: Draft) -> Reply:
        usage = Usage(**{key: value for key, value in asdict(self).items() if key in Usage.__struct_fields__})
        seen, effect = begin(draft, usage, draft.new_seed())
        effect, asks = replace(effect, amount=self.amount), self.wait or draft.actor != "gm"
        if seen.pool and asks and self.successes is None and rolls_at_the_table(draft, self.id, seen.pool):
            ask_for(draft, WantedRoll(self.id, seen.pool, purpose="action", effect=effect))
            return {}
        roll = roll_pool(draft, self.id, seen.pool, self.successes) if seen.pool else None
        return carry_out(draft, effect, roll, seen.pool, asks)


def begin(draft: Draft, usage: Usage, seed: int) -> tuple[Preview, Effect]:
    if draft.battle.waiting:
        raise Refusal("not_now", "attack_waits")
    seen = preview(draft, usage)
    draft.insist(seen.objections, usage.overrule)
    pay(draft, usage.id, seen.price)
    if draft.battle.fight and draft.is_in_sight(usage.id):
        draft.edit(usage.id, seen=True)
    return seen, Effect(usage, seen.action, seed, seen.targets, seen.area)


def carry_out(
    draft: Draft, effect: Effect, roll: Roll | None, pool: Pool | None, asks: bool,
    rolls: Mapping[str, Roll] | None = None,
) -> Reply:  # fmt: skip
    """From the user's roll on. `rolls` are those of targets that are known already."""
    action, usage, first_event = effect.action, effect.usage, len(draft.events)
    needs = effects.needs_of(draft, effect) if roll and not action.targets_roll else None
    failed = roll is not None and needs is not None and roll.successes < needs
    effect = replace(effect, successes=roll.successes if roll else 0)
    is_aimed = usage.target not in (None, usage.id) and not effect.area and usage.target in draft.tokens
    whom = draft.mention(usage.target or "") if is_aimed else None
    draft.tell(
        Used(draft.mention(usage.id), action.name, whom, roll, failed, usage.overrule, pool, needs, effect)
    )
    if failed:
        return {"success": False}
    if action.keeps and action.keeps in draft.rules.conditions:
        lasting_areas.end_kept_by(draft, usage.id, action.keeps)
        set_condition(draft, usage.id, action.keeps, rounds=action.lasts)
    lasting_areas.make(draft, effect)
    is_real = asks and effect.amount is None and draft.rolls_own_dice(usage.id) and rolls is None
    if is_real and effect.targets and effects.is_rolled_once(draft, effect):
        formula = to_be_rolled(*effects.rolled_amount(draft, effect))
        ask_for(draft, WantedRoll(usage.id, Pool(), purpose="amount", effect=effect, sum=formula))
    else:
        effects.reach(draft, effect, asks, rolls)
    met = [event for event in draft.events[first_event:] if isinstance(event, Affected)]
    return {"success": not (met and all(event.resisted for event in met))}


class SpendAction(Do, frozen=True, tag="spend_action"):
    """On anything that the rules do not know, such as barring a door."""

    id: Id
    on: Annotated[str, Meta(max_length=MAX_NAME)] = ""
    haste: bool = False
    overrule: bool = False

    def apply(self, draft: Draft) -> None:
        draft.require(self.id)
        price = price_of(draft, self.id, "action", {}, self.haste)
        hindrances = (*draft.unless_standing(self.id), *draft.unless_its_turn(self.id))
        draft.insist((*hindrances, *price.objections), self.overrule)
        pay(draft, self.id, price)
        draft.tell(ActionSpent(draft.mention(self.id), self.on.strip(), self.overrule))
