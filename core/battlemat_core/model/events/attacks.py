"""Attacks and other rolls, from the question to the result."""

from battlemat_core.dice import Roll
from battlemat_core.formulas.rolling import Sum
from battlemat_core.model.aim import NO_DEFENCE, Aim
from battlemat_core.model.events.base import BaseEvent, Mention, OfOne, OfTwo, Told
from battlemat_core.model.rolls import Exchange, Pool


class Declared(OfOne, frozen=True, tag="declared"):
    """The attack waits for an answer."""


class Answered(OfOne, frozen=True, tag="answered"):
    pass


class AttackCancelled(BaseEvent, frozen=True, tag="attack_cancelled"):
    told = Told.STORY


class BlastSetOff(OfOne, frozen=True, tag="blast"):
    told = Told.HEADLINE
    public = True
    weapon: str
    overruled: bool = False


class Hurt(OfOne, frozen=True, tag="hurt"):
    """What players hear of an attack from out of their sight."""

    told = Told.HEADLINE
    public = True
    damage: int
    dropped: bool


class Unharmed(OfOne, frozen=True, tag="unharmed"):
    """What players hear of an attack from out of their sight that was defended against, and did no damage."""

    told = Told.HEADLINE
    public = True


class Attacked(OfTwo, frozen=True, tag="attack"):
    told = Told.HEADLINE
    is_a_step = True
    exchange: Exchange
    overruled: bool = False
    # The GM's alone, for amending it.
    aim: Aim | None = None
    seed: int = 0
    follows: bool = False  # it is a later part of a blast or a burst
    told_damage: int | None = None  # after armour
    dealt: int | None = None  # before armour, where the table rolled that

    def for_players(self) -> BaseEvent | None:
        exchange = self.exchange
        if self.is_in_sight:
            return Attacked(self.who, self.whom, exchange.without_sums(), self.overruled)
        if exchange.damage:
            return Hurt(self.whom, exchange.damage, exchange.dropped).for_players()
        # One who has not even defended knows of no attack.
        is_noticed = exchange.defence != NO_DEFENCE and exchange.result in ("miss", "hit")
        return Unharmed(self.whom).for_players() if is_noticed else None


class RollWanted(OfOne, frozen=True, tag="roll_wanted"):
    told = Told.LOG


class RollCancelled(BaseEvent, frozen=True, tag="roll_cancelled"):
    told = Told.LOG


class Rolled(BaseEvent, frozen=True, tag="roll"):
    """From the dice tray."""

    told = Told.HEADLINE
    is_a_step = True
    roll: Roll
    pool: Pool
    who: Mention | None = None  # None for the GM
    secret: bool = False

    @property
    def mentions(self) -> tuple[Mention, ...]:
        return (self.who,) if self.who else ()

    def for_players(self) -> BaseEvent | None:
        if self.secret or not self.is_in_sight:
            return None
        return Rolled(self.roll, self.pool.without_ratings(), self.who)


class FormulaRolled(BaseEvent, frozen=True, tag="formula_roll"):
    """From the dice tray."""

    told = Told.HEADLINE
    is_a_step = True
    formula: str
    total: int
    sum: Sum
    who: Mention | None = None  # None for the GM
    secret: bool = False

    @property
    def mentions(self) -> tuple[Mention, ...]:
        return (self.who,) if self.who else ()

    def for_players(self) -> BaseEvent | None:
        """The sum may hold ratings."""
        if self.secret or not self.is_in_sight:
            return None
        return FormulaRolled(self.formula, self.total, (), self.who)
