"""Rolling an attack and bearing its consequences."""

from typing import Literal

from battlemat_core.commands import seating
from battlemat_core.commands.draft import Draft, Reply
from battlemat_core.dice import Roll
from battlemat_core.model.aim import NO_DEFENCE, Aim
from battlemat_core.model.events import Exchange
from battlemat_core.model.values import Record, Successes
from battlemat_core.refusal import Refusal
from battlemat_core.rules.attack import Assessment, assess


class Rolls(Record, frozen=True):
    """Successes on real dice. The program rolls whatever is left out."""

    attack: Successes | None = None
    defence: Successes | None = None


def roll_pool(draft: Draft, id: str, dice: int, told: int | None) -> Roll:
    if told is None:
        return draft.rules.die.roll(dice, draft.random)
    if not draft.rules.die.can_roll(dice, told):
        raise Refusal("bad_roll", name=draft.name(id), dice=dice, successes=told)
    return Roll(dice, told)


def resolve(draft: Draft, aim: Aim, attack: Assessment, rolls: Rolls) -> Exchange:
    """The one place where an attack's dice are rolled."""
    attack_roll = roll_pool(draft, aim.id, attack.attack.dice, rolls.attack)
    defence_roll = roll_pool(draft, aim.target, attack.defence_pool.dice, rolls.defence)
    margin = attack_roll.successes - defence_roll.successes
    _pay(draft, aim, attack)
    result: Literal["miss", "hit", "hold", "escape"] = "miss"
    if margin >= draft.rules.hits.margin:
        result = _grapple(draft, aim) if attack.holds else "hit"
    damage = attack.damage(margin) if result == "hit" else 0
    exchange = Exchange(
        attack.weapon.attack, attack.weapon.name, attack.defence, attack_roll, defence_roll, result, damage,
        damage >= attack.health > 0, attack.attack, attack.defence_pool, attack.weapon.damage, attack.armour,
    )  # fmt: skip
    draft.tell("attack", aim.id, aim.target, public=True, overruled=aim.overrule, exchange=exchange)
    seating.change_health(draft, aim.target, max(0, attack.health - damage))
    return exchange


def _pay(draft: Draft, aim: Aim, attack: Assessment) -> None:
    price, token = draft.rules.penalties, draft.tokens[aim.id]
    if attack.hastens:
        draft.edit(aim.id, hastes=token.hastes + 1, penalties=token.penalties + price.for_haste)
    elif draft.is_rationed and draft.is_turn_of(aim.id):
        draft.edit(aim.id, actions=token.actions + 1)
    draft.edit(aim.id, ambushing=False)
    if attack.defence != NO_DEFENCE:
        draft.edit(aim.target, penalties=draft.tokens[aim.target].penalties + price.for_defence)
    for id in (aim.id, aim.target):
        if draft.is_in_sight(id):
            draft.edit(id, seen=True)


def _grapple(draft: Draft, aim: Aim) -> Literal["hit", "hold", "escape"]:
    theirs = draft.tokens[aim.target].holds
    if aim.id in theirs:
        draft.edit(aim.target, holds=tuple(id for id in theirs if id != aim.id))
        return "escape"
    if draft.is_down(aim.target) or draft.is_down(aim.id):
        return "hit"
    draft.edit(aim.id, holds=tuple(sorted({*draft.tokens[aim.id].holds, aim.target})))
    return "hold"


class Attack(Aim, frozen=True, tag="attack", tag_field="do"):
    rolls: Rolls = Rolls()

    def apply(self, draft: Draft) -> Reply:
        attack = assess(draft, self)
        if attack.refusal:
            raise attack.refusal
        exchange = resolve(draft, self, attack, self.rolls)
        return {
            "attack_dice": attack.attack.dice,
            "defence_dice": attack.defence_pool.dice,
            "defence": attack.defence,
            "hit": exchange.result != "miss",
            "damage": exchange.damage,
        }
