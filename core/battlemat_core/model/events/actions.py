"""Actions other than attacks, and what they do."""

from msgspec.structs import replace

from battlemat_core.dice import Roll
from battlemat_core.formulas.rolling import Sum
from battlemat_core.model.actions import Effect
from battlemat_core.model.events.base import BaseEvent, Mention, OfOne, Told
from battlemat_core.model.rolls import Pool


def _open_roll(who: Mention, roll: Roll | None) -> Roll | None:
    """The dice with which a foe resists would give its ratings away."""
    return roll if who.side in ("party", "ally") else None


class ActionSpent(OfOne, frozen=True, tag="action_spent"):
    """On something that the rules do not know."""

    told = Told.NEWS
    public = True
    is_a_step = True
    on: str = ""
    overruled: bool = False


class Used(OfOne, frozen=True, tag="used"):
    told = Told.HEADLINE
    is_a_step = True
    action: str
    whom: Mention | None = None
    roll: Roll | None = None
    failed: bool = False
    overruled: bool = False
    # The GM's alone.
    pool: Pool | None = None
    needs: int | None = None
    effect: Effect | None = None

    @property
    def mentions(self) -> tuple[Mention, ...]:
        return (self.who, self.whom) if self.whom else (self.who,)

    def for_players(self) -> BaseEvent | None:
        whom = self.whom if self.whom and self.whom.in_sight else None
        return (
            Used(self.who, self.action, whom, self.roll, self.failed, self.overruled)
            if self.who.in_sight
            else None
        )


class Affected(OfOne, frozen=True, tag="affected"):
    """What an action did to one target. Amounts are as rolled, or they would give a foe's health away."""

    told = Told.HEADLINE
    action: str  # empty for players who do not see its user
    by: Mention | None = None
    roll: Roll | None = None
    resisted: bool = False
    damage: int | None = None
    dropped: bool = False
    healed: int | None = None
    temporary: int | None = None
    pushed: float = 0
    is_lasting: bool = False
    # The GM's alone.
    pool: Pool | None = None
    needs: int | None = None
    sums: tuple[Sum, ...] = ()
    told_amount: int | None = None

    def for_players(self) -> BaseEvent | None:
        if not self.is_in_sight:
            return None
        heard = replace(
            self, roll=_open_roll(self.who, self.roll), pool=None, needs=None, sums=(), told_amount=None
        )
        if self.by and self.by.in_sight:
            return heard
        return replace(heard, by=None, action=self.action if self.is_lasting else "")


class ConditionRolled(OfOne, frozen=True, tag="condition_roll"):
    told = Told.HEADLINE
    is_a_step = True
    condition: str
    roll: Roll | None
    failed: bool
    pool: Pool | None = None
    needs: int | None = None

    def for_players(self) -> BaseEvent | None:
        return (
            ConditionRolled(self.who, self.condition, _open_roll(self.who, self.roll), self.failed)
            if self.is_in_sight
            else None
        )


class AreaEnded(BaseEvent, frozen=True, tag="area_ended"):
    told = Told.NEWS
    action: str
    was_seen: bool = False

    def for_players(self) -> BaseEvent | None:
        return self if self.was_seen else None


class Amended(OfOne, frozen=True, tag="amended"):
    told = Told.LOG | Told.PHONES
    public = True


class Rested(OfOne, frozen=True, tag="rested"):
    told = Told.NEWS
    public = True


class ResourceSet(OfOne, frozen=True, tag="resource"):
    told = Told.LOG
    resource: str
    count: int


class TemporarySet(OfOne, frozen=True, tag="temporary"):
    told = Told.LOG
    count: int


class Given(OfOne, frozen=True, tag="given"):
    """An ally, to the player of a hero or back to the GM."""

    told = Told.LOG
    whom: Mention | None = None
