"""What the game is waiting to be told: a choice of defence, or what real dice have shown."""

from typing import Literal

from battlemat_core.dice import Die
from battlemat_core.formulas.chances import Spread, spread_of
from battlemat_core.formulas.rolling import Sum, to_be_rolled
from battlemat_core.formulas.tree import Formula, Number, names_in
from battlemat_core.model.aim import PendingAttack
from battlemat_core.model.battle import WantedRoll
from battlemat_core.model.rolls import Pool
from battlemat_core.model.values import Record
from battlemat_core.rules.actions import amounts_of
from battlemat_core.rules.attack import Assessment, assess
from battlemat_core.rules.battlefield import Battlefield
from battlemat_core.rules.pools import initiative_pool

MOST_ANSWERS = 12
MOST_TOTALS = 20


class Question(Record, frozen=True):
    kind: Literal["defence", "attack", "damage", "initiative", "roll", "amount"]
    id: str  # who is asked
    dice: dict[str, int]  # for each defence on offer; a plain roll has one entry, under ""
    best: str = ""
    real: bool = True  # whether successes are wanted, or only the choice
    other: str | None = None  # the other fighter
    weapon: str | None = None
    pool: Pool | None = None  # of a roll from the dice tray
    secret: bool = False  # so that only the GM is asked
    sum: Sum = ()  # of the damage or the amount that is asked for
    action: str | None = None  # that a roll is for, or against
    resists: bool = False
    condition: str | None = None  # that a roll is for
    edge: int = 0
    of_a_hit: bool = False  # its damage is asked for
    likely: tuple[int, int] | None = None  # the least and the most of an amount that are worth a button

    @property
    def is_of_attack(self) -> bool:
        return self.kind in ("defence", "attack") or self.of_a_hit


def question_of(field: Battlefield, asked: str | None = None) -> Question | None:
    """Outside an attack several may be open at once. One to the creature `asked` then comes first."""
    battle = field.battle
    if battle.waiting:
        return attack_question(field, battle.waiting, assess(field, battle.waiting.aims[0]))
    if battle.fight and (pending := battle.fight.pending):
        id = asked if asked and asked in pending else pending[0]
        return Question("initiative", id, {"": initiative_pool(field, id).dice})
    if not battle.wanted_rolls:
        return None
    wanted = next_wanted_roll(field, asked)
    action = wanted.effect.action.name if wanted.effect else None
    if wanted.purpose == "amount":
        assert wanted.effect
        formula, successes = (
            next(iter(amounts_of(field, wanted.id, wanted.effect.action).values())),
            Number(wanted.effect.successes),
        )
        likely = _likely(spread_of(formula, field.rules.die, {"successes": successes, "margin": successes}))
        return Question("amount", wanted.id, {"": 0}, sum=wanted.sum, action=action, likely=likely)
    return Question(
        "roll", wanted.id, {"": wanted.pool.dice}, pool=wanted.pool, secret=wanted.secret, action=action,
        other=wanted.effect.usage.id if wanted.effect and wanted.purpose == "resist" else None,
        resists=wanted.purpose == "resist", condition=wanted.condition or None,
    )  # fmt: skip


def next_wanted_roll(field: Battlefield, asked: str | None = None) -> WantedRoll:
    """The players' own come first, so that they never wait for one that they do not know of."""

    def lateness(roll: WantedRoll) -> tuple[bool, ...]:
        return roll.id != asked, roll.secret or not field.is_in_sight(roll.id), not field.is_played(roll.id)

    return min(field.battle.wanted_rolls, key=lateness)


def damage_asked_for(field: Battlefield, waiting: PendingAttack, attack: Assessment) -> Formula | None:
    """What the table rolls of a hit's damage. The program rolls the armour, unless its wearer's side does."""
    aim, damage = waiting.aims[0], attack.damage
    if not (waiting.real or field.rolls_own_dice(aim.id)):
        return None
    asked = damage.rolled
    if parts := damage.parts:
        wearer_rolls = damage.has_dice(parts[1]) and (
            waiting.real or field.rolls_own_dice(aim.target or aim.id)
        )
        asked = asked if wearer_rolls else parts[0]
    return asked if damage.has_dice(asked) else None


def attack_question(field: Battlefield, waiting: PendingAttack, attack: Assessment) -> Question | None:
    """The defence comes first, so that it is chosen without knowing the attack's dice."""
    aim = waiting.aims[0]
    if (hit := waiting.hit) and (asked := damage_asked_for(field, waiting, attack)):
        names = attack.damage.names_after(hit.margin, field.rules.die.natural(hit.attack_roll), hit.critical)
        # Without armour in it, it is an amount that the attacker's player can be asked for.
        kind: Literal["damage", "amount"] = "damage" if "armour" in names_in(asked) else "amount"
        damage = to_be_rolled(asked, names)
        return Question(
            kind,
            aim.id,
            {"": 0},
            other=aim.target,
            weapon=aim.weapon,
            sum=damage,
            of_a_hit=True,
            likely=_likely(spread_of(asked, field.rules.die, names)),
        )
    if aim.target and not waiting.defended:
        real = waiting.real or field.rolls_own_dice(aim.target)
        chooses = aim.defence is None and (real or field.is_played(aim.target))
        dice = {key: pool.dice for key, pool in attack.defences.items() if chooses or key == attack.defence}
        if (chooses or real) and any(attack.defences[key].is_rolled for key in dice):
            return Question("defence", aim.target, dice, attack.defence, real, aim.id, aim.weapon)
    if waiting.first is None and attack.attack.is_rolled and (waiting.real or field.rolls_own_dice(aim.id)):
        return Question(
            "attack",
            aim.id,
            {"": attack.attack.dice},
            other=None if aim.at else aim.target,
            weapon=aim.weapon,
            edge=attack.attack.edge,
        )
    return None


def _likely(spread: Spread) -> tuple[int, int]:
    low, high = (max(0, int(each)) for each in (spread.values.min(), spread.values.max()))
    first = max(low, min(round(spread.mean) - MOST_TOTALS // 2, high - MOST_TOTALS + 1))
    return first, min(high, first + MOST_TOTALS - 1)


def usual_answers(die: Die, question: Question, dice: int) -> range:
    """The numbers that are worth a button. Any other can be typed."""
    if question.likely:
        return range(question.likely[0], question.likely[1] + 1)
    if die.adds:
        low = max(0, dice + min(die.faces))
        return range(low, min(low + len(die.faces), max(0, dice + max(die.faces)) + 1))
    return range(min(MOST_ANSWERS, dice * max(0, *die.faces) + len(die.again)) + 1)
