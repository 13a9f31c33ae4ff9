"""Rolling an attack and applying its result."""

from itertools import dropwhile
from typing import Literal, NamedTuple

from msgspec import field
from msgspec.structs import replace

from battlemat_core.commands.conditions import hurt, set_condition
from battlemat_core.commands.costs import pay
from battlemat_core.commands.dice import roll_pool
from battlemat_core.commands.draft import Draft, Reply
from battlemat_core.dice import Roll
from battlemat_core.formulas.rolling import Roller, Sum
from battlemat_core.formulas.tree import Call, Formula, Number, has_dice
from battlemat_core.model.aim import NO_DEFENCE, Aim, Hit, PendingAttack
from battlemat_core.model.events.attacks import Attacked, BlastSetOff
from battlemat_core.model.rolls import Exchange
from battlemat_core.model.ruleset import Ruleset
from battlemat_core.model.values import Health, Id, Record, Successes
from battlemat_core.recent import cached_for_records
from battlemat_core.refusal import Refusal
from battlemat_core.rules.attack import Assessment, assess, blast_of, is_hit
from battlemat_core.rules.damage import Damage, share_of, within_limits
from battlemat_core.rules.questions import attack_question, damage_asked_for

NEVER = Number(0)


class Rolls(Record, frozen=True):
    """What real dice have shown. The program rolls whatever is left out."""

    attack: Successes | None = None
    defence: Successes | None = None
    damage: Health | None = None  # after armour


class Amendment(Rolls, frozen=True):
    """For an action, `attack` is its user's roll, and `damage` its damage or healing."""

    targets: dict[Id, Successes] = field(default_factory=dict)  # their rolls against an action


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


def next_strike(draft: Draft, waiting: PendingAttack, attack: Assessment) -> PendingAttack | None:
    aim, struck = waiting.aims[0], waiting.struck + 1
    if aim.at or aim.target is None or struck >= attack.weapon.strikes or draft.is_down(aim.target):
        return None
    return PendingAttack((replace(aim, haste=False), *waiting.aims[1:]), waiting.real, struck=struck)


def _roll(draft: Draft, waiting: PendingAttack, attack: Assessment, rolls: Rolls) -> Hit:
    """The one place where an attack's pools are rolled. All of a blast has one attack roll."""
    aim, first = waiting.aims[0], waiting.first
    attack_roll = first.attack_roll if first else roll_pool(draft, aim.id, attack.attack, rolls.attack)
    if aim.target is None:
        return Hit(attack_roll, Roll(0, 0))
    defence_roll = roll_pool(draft, aim.target, attack.defence_pool, rolls.defence)
    return with_critical(draft, aim, attack, Hit(attack_roll, defence_roll, seed=draft.new_seed()))


def with_critical(draft: Draft, aim: Aim, attack: Assessment, dice: Hit) -> Hit:
    if attack.damage.critical == NEVER or not _hurts(draft, aim, attack, dice):
        return dice
    names = attack.damage.names_after(dice.margin, draft.rules.die.natural(dice.attack_roll), False)
    is_critical, _ = Roller(draft.rules.die, f"{dice.seed} critical", names).roll(attack.damage.critical)
    return replace(dice, critical=bool(is_critical))


def _hits(draft: Draft, dice: Hit) -> bool:
    return is_hit(draft.rules, dice.margin, draft.rules.die.natural(dice.attack_roll))


def _hurts(draft: Draft, aim: Aim, attack: Assessment, dice: Hit) -> bool:
    return aim.target is not None and not attack.holds and _hits(draft, dice)


def conclude(
    draft: Draft, waiting: PendingAttack, attack: Assessment, dice: Hit, told_damage: int | None
) -> Exchange | None:
    """Pay for the first of the waiting attacks, and apply what its dice have shown."""
    aim, first = waiting.aims[0], waiting.first
    follows = first is not None or waiting.struck > 0
    if not follows:
        pay(draft, aim.id, attack.price)
        draft.edit(aim.id, ambushing=False, last_weapon=aim.weapon)
        if aim.at:
            draft.tell(BlastSetOff(draft.mention(aim.id), aim.weapon, aim.overrule))
    if (target := aim.target) is None:
        return None
    if attack.defence != NO_DEFENCE:
        draft.edit(target, penalties=draft.tokens[target].penalties + draft.rules.penalties.for_defence)
    for id in (aim.id, target):
        if not draft.tokens[id].seen and draft.is_in_sight(id):
            draft.edit(id, seen=True)
    result: Literal["miss", "hit", "hold", "escape"] = "miss"
    if _hits(draft, dice):
        result = _grapple(draft, aim.id, target) if attack.holds else "hit"
    damage, damage_sum = (
        damage_done(draft, attack, dice, told_damage) if _hurts(draft, aim, attack, dice) else (0, ())
    )
    exchange = Exchange(
        attack.weapon.attack, attack.weapon.name, attack.defence, dice.attack_roll, dice.defence_roll, result,
        damage, damage >= attack.health > 0, dice.critical, first.attack_pool if first else attack.attack,
        attack.defence_pool, damage_sum,
    )  # fmt: skip
    made = replace(aim.without_extras(), defence=attack.defence)
    draft.tell(
        Attacked(
            draft.mention(aim.id),
            draft.mention(target),
            exchange,
            aim.overrule,
            made,
            dice.seed,
            follows,
            told_damage,
            dice.dealt,
        )
    )
    hurt(draft, target, damage)
    inflicted = attack.weapon.inflicts or ""
    if inflicted in draft.rules.conditions and result in ("hit", "hold") and not draft.is_down(target):
        set_condition(draft, target, inflicted)
    return exchange


def damage_done(draft: Draft, attack: Assessment, dice: Hit, told: int | None) -> tuple[int, Sum]:
    if told is not None and attack.damage.share is None:
        return told, ()
    formula = attack.damage.rolled if told is None else Number(told)
    if told is None and dice.dealt is not None and (parts := attack.damage.parts):
        formula = Call("-", (Number(dice.dealt), parts[1]))
    formula = share_of(formula, attack.damage.share)
    die, natural = draft.rules.die, draft.rules.die.natural(dice.attack_roll)
    if found := _without_dice(draft.rules, attack.damage, formula, dice.margin, natural, dice.critical):
        return found
    total, pieces = Roller(
        die, dice.seed, attack.damage.names_after(dice.margin, natural, dice.critical)
    ).roll(formula)
    return within_limits(total), pieces


@cached_for_records
def _without_dice(
    rules: Ruleset, damage: Damage, formula: Formula, margin: int, natural: int, critical: bool
) -> tuple[int, Sum] | None:
    """Damage that is not rolled is the same every time, with the same sum."""
    if has_dice(formula, names := damage.names_after(margin, natural, critical)):
        return None
    total, pieces = Roller(rules.die, 0, names).roll(formula)
    return within_limits(total), pieces


class Progress(NamedTuple):
    waiting: PendingAttack | None  # what is left, at its first question
    results: list[tuple[Assessment, Exchange | None]]


def _can_go_ahead(draft: Draft, aim: Aim) -> bool:
    try:
        return assess(draft, aim).refusal is None and not (aim.target and draft.is_down(aim.target))
    except Refusal:
        return False


def resolve_until_question(
    draft: Draft,
    waiting: PendingAttack | None,
    rolls: Rolls | None = None,
    asks: bool = True,
    assessed: Assessment | None = None,
) -> Progress:
    """Resolve a volley, and each blast in it, up to the first question.

    With `rolls`, the first attack has all its answers. Unless it `asks`, the program answers the others.
    The first may have been `assessed` already.
    """
    results: list[tuple[Assessment, Exchange | None]] = []
    while waiting:
        aim, *rest = waiting.aims
        attack, assessed = assessed or assess(draft, aim), None
        if asks and rolls is None and attack_question(draft, waiting, attack):
            break
        rolls = rolls or Rolls(None, waiting.defence_roll)
        dice = waiting.hit or _roll(draft, waiting, attack, rolls)
        is_real = asks and damage_asked_for(draft, waiting, attack) is not None
        if is_real and waiting.hit is None and _hurts(draft, aim, attack, dice):
            return Progress(replace(waiting, hit=dice), results)
        exchange = conclude(draft, waiting, attack, dice, rolls.damage)
        results.append((attack, exchange))
        rolls, real = None, waiting.real
        waiting = _next_in_blast(draft, waiting, exchange) or next_strike(draft, waiting, attack)
        # Those who have not struck yet keep their action if the target falls.
        if not waiting and (aims := tuple(dropwhile(lambda each: not _can_go_ahead(draft, each), rest))):
            waiting = begin(draft, aims, real)
    return Progress(waiting, results)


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
        attack = assess(draft, self)
        draft.insist(attack.objections, self.overrule)
        # A blast is assessed afresh, against the first creature in it.
        waiting, assessed = begin(draft, (self,)), None if attack.weapon.blast else attack
        return reply_of(*resolve_until_question(draft, waiting, self.rolls, False, assessed).results[0])


def reply_of(attack: Assessment, exchange: Exchange | None) -> Reply:
    return {
        "attack_dice": attack.attack.dice,
        "defence_dice": attack.defence_pool.dice,
        "defence": attack.defence,
        "hit": exchange is not None and exchange.result != "miss",
        "damage": exchange.damage if exchange else 0,
    }
