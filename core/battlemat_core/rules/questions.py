"""What the game is waiting to be told: a choice of defence, or what real dice have shown."""

from typing import Literal

from battlemat_core.formulas.rolling import Sum, written
from battlemat_core.model.aim import PendingAttack
from battlemat_core.model.battle import WantedRoll
from battlemat_core.model.rolls import Pool
from battlemat_core.model.values import Record
from battlemat_core.rules.attack import Assessment, assess
from battlemat_core.rules.battlefield import Battlefield
from battlemat_core.rules.pools import initiative_dice


class Question(Record, frozen=True):
    kind: Literal["defence", "attack", "damage", "initiative", "roll"]
    id: str  # who is asked
    dice: dict[str, int]  # for each defence on offer; a plain roll has one entry, under ""
    best: str = ""
    real: bool = True  # whether successes are wanted, or only the choice
    other: str | None = None  # the other fighter
    weapon: str | None = None
    pool: Pool | None = None  # of a roll from the dice tray
    secret: bool = False  # so that only the GM is asked
    sum: Sum = ()  # of the damage that is asked for

    @property
    def is_of_attack(self) -> bool:
        return self.kind in ("defence", "attack", "damage")


def question_of(field: Battlefield) -> Question | None:
    battle = field.battle
    if battle.waiting:
        return attack_question(field, battle.waiting, assess(field, battle.waiting.aims[0]))
    if battle.fight and battle.fight.pending:
        id = battle.fight.pending[0]
        return Question("initiative", id, {"": initiative_dice(field, id)})
    if battle.wanted_rolls:
        wanted = next_wanted_roll(field)
        return Question("roll", wanted.id, {"": wanted.pool.dice}, pool=wanted.pool, secret=wanted.secret)
    return None


def next_wanted_roll(field: Battlefield) -> WantedRoll:
    """The players' own come first, so that they never wait for one that they do not know of."""

    def is_the_gms(roll: WantedRoll) -> tuple[bool, bool]:
        return roll.secret or not field.is_in_sight(roll.id), field.creatures[roll.id].side != "party"

    return min(field.battle.wanted_rolls, key=is_the_gms)


def attack_question(field: Battlefield, waiting: PendingAttack, attack: Assessment) -> Question | None:
    """The defence comes first, so that it is chosen without knowing the attack's dice."""
    aim = waiting.aims[0]
    if hit := waiting.hit:
        damage = written(attack.damage.formula, attack.damage.names_after(hit.margin, hit.critical))
        return Question("damage", aim.id, {"": 0}, other=aim.target, weapon=aim.weapon, sum=damage)
    if aim.target and not waiting.defended:
        real = waiting.real or field.rolls_own_dice(aim.target)
        chooses = aim.defence is None and (real or field.creatures[aim.target].side == "party")
        dice = {key: pool.dice for key, pool in attack.defences.items() if chooses or key == attack.defence}
        if (chooses or real) and any(dice.values()):
            return Question("defence", aim.target, dice, attack.defence, real, aim.id, aim.weapon)
    if waiting.first is None and attack.attack.dice and (waiting.real or field.rolls_own_dice(aim.id)):
        return Question(
            "attack",
            aim.id,
            {"": attack.attack.dice},
            other=None if aim.at else aim.target,
            weapon=aim.weapon,
        )
    return None
