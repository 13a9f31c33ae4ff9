"""Rolling an attack and applying its result."""

from itertools import dropwhile
from typing import Literal, NamedTuple

from msgspec.structs import replace

from battlemat_core.commands import turns
from battlemat_core.commands.draft import Draft, Reply
from battlemat_core.commands.health import change_health
from battlemat_core.dice import Roll
from battlemat_core.model.aim import NO_DEFENCE, Aim, PendingAttack
from battlemat_core.model.events.attacks import Attacked, BlastSetOff
from battlemat_core.model.rolls import Exchange
from battlemat_core.model.values import Record, Successes
from battlemat_core.refusal import Refusal
from battlemat_core.rules.attack import Assessment, assess, blast_of
from battlemat_core.rules.questions import attack_question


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


def begin(draft: Draft, aims: tuple[Aim, ...], real: bool = False) -> PendingAttack:
    """Take up the first of these attacks. A blast becomes an attack on each creature in it."""
    blast = blast_of(draft, aims[0])
    if blast is None:
        return PendingAttack(aims, real)
    area, caught = blast
    target = next(iter(caught), None)
    aim = replace(
        aims[0], at=area.start, target=target, defence=aims[0].defence if target == aims[0].target else None
    )
    return PendingAttack((aim, *aims[1:]), real, caught=tuple(caught[1:]))


def _next_in_blast(draft: Draft, waiting: PendingAttack, exchange: Exchange | None) -> PendingAttack | None:
    caught = [id for id in waiting.caught if id in draft.tokens]
    if not caught:
        return None
    aim = replace(waiting.aims[0], target=caught[0], defence=None)
    return PendingAttack(
        (aim, *waiting.aims[1:]), waiting.real, caught=tuple(caught[1:]), first=waiting.first or exchange
    )


def resolve(
    draft: Draft, aim: Aim, attack: Assessment, rolls: Rolls, first: Exchange | None = None
) -> Exchange | None:
    """The one place where an attack's dice are rolled. `first` is an earlier part of the same blast."""
    attack_roll = first.attack_roll if first else roll_pool(draft, aim.id, attack.attack.dice, rolls.attack)
    if first is None:
        _pay(draft, aim, attack)
        if aim.at:
            draft.tell(BlastSetOff(draft.mention(aim.id), aim.weapon, aim.overrule))
    if (target := aim.target) is None:
        return None
    defence_roll = roll_pool(draft, target, attack.defence_pool.dice, rolls.defence)
    if attack.defence != NO_DEFENCE:
        draft.edit(target, penalties=draft.tokens[target].penalties + draft.rules.penalties.for_defence)
    for id in filter(draft.is_in_sight, (aim.id, target)):
        draft.edit(id, seen=True)
    margin = attack_roll.successes - defence_roll.successes
    result: Literal["miss", "hit", "hold", "escape"] = "miss"
    if margin >= draft.rules.hits.margin:
        result = _grapple(draft, aim.id, target) if attack.holds else "hit"
    damage = attack.damage(margin) if result == "hit" else 0
    exchange = Exchange(
        attack.weapon.attack, attack.weapon.name, attack.defence, attack_roll, defence_roll, result, damage,
        damage >= attack.health > 0, first.attack_pool if first else attack.attack, attack.defence_pool,
        attack.damage_terms(margin) if result == "hit" else (),
    )  # fmt: skip
    draft.tell(Attacked(draft.mention(aim.id), draft.mention(target), exchange, aim.overrule))
    if damage:
        change_health(draft, target, max(0, attack.health - damage))
    return exchange


class Progress(NamedTuple):
    waiting: PendingAttack | None  # what is left, at its first question
    results: list[tuple[Assessment, Exchange | None]]


def _can_go_ahead(draft: Draft, aim: Aim) -> bool:
    try:
        return assess(draft, aim).refusal is None and not (aim.target and draft.is_down(aim.target))
    except Refusal:
        return False


def resolve_until_question(
    draft: Draft, waiting: PendingAttack | None, rolls: Rolls | None = None, asks: bool = True
) -> Progress:
    """Resolve a volley, and each blast in it, up to the first question.

    With `rolls`, the first attack has all its answers. Unless it `asks`, the program answers the others.
    """
    results = []
    while waiting:
        aim, *rest = waiting.aims
        attack = assess(draft, aim)
        if asks and rolls is None and attack_question(draft, waiting, attack):
            break
        exchange = resolve(draft, aim, attack, rolls or Rolls(None, waiting.defence_roll), waiting.first)
        results.append((attack, exchange))
        rolls, real, waiting = None, waiting.real, _next_in_blast(draft, waiting, exchange)
        # Those who have not struck yet keep their action if the target falls.
        if not waiting and (aims := tuple(dropwhile(lambda each: not _can_go_ahead(draft, each), rest))):
            waiting = begin(draft, aims, real)
    return Progress(waiting, results)


def _pay(draft: Draft, aim: Aim, attack: Assessment) -> None:
    turns.note_action(draft)
    token = draft.tokens[aim.id]
    if attack.hastens:
        draft.edit(
            aim.id, hastes=token.hastes + 1, penalties=token.penalties + draft.rules.penalties.for_haste
        )
    elif draft.is_rationed and draft.is_turn_of(aim.id):
        draft.edit(aim.id, actions=token.actions + 1)
    draft.edit(aim.id, ambushing=False)


def _grapple(draft: Draft, id: str, target: str) -> Literal["hit", "hold", "escape"]:
    theirs = draft.tokens[target].holds
    if id in theirs:
        draft.edit(target, holds=tuple(held for held in theirs if held != id))
        return "escape"
    if draft.is_down(target) or draft.is_down(id) or id == target:
        return "hit"
    draft.edit(id, holds=tuple(sorted({*draft.tokens[id].holds, target})))
    return "hold"


class Attack(Aim, frozen=True, tag="attack", tag_field="do"):
    rolls: Rolls = Rolls()

    def apply(self, draft: Draft) -> Reply:
        draft.insist(assess(draft, self).objections, self.overrule)
        attack, exchange = resolve_until_question(
            draft, begin(draft, (self,)), self.rolls, asks=False
        ).results[0]
        return {
            "attack_dice": attack.attack.dice,
            "defence_dice": attack.defence_pool.dice,
            "defence": attack.defence,
            "hit": exchange is not None and exchange.result != "miss",
            "damage": exchange.damage if exchange else 0,
        }
