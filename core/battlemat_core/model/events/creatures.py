"""Creatures coming, going, moving and changing."""

from battlemat_core.formulas.rolling import Sum
from battlemat_core.geometry import Point
from battlemat_core.model.events.base import BaseEvent, OfOne, OfTwo, Told
from battlemat_core.model.level import FIRST_LEVEL


class Added(OfOne, frozen=True, tag="added"):
    told = Told.STORY


class Removed(OfOne, frozen=True, tag="removed"):
    told = Told.STORY


class Forgotten(BaseEvent, frozen=True, tag="forgotten"):
    told = Told.LOG
    name: str


class Hidden(OfOne, frozen=True, tag="hidden"):
    told = Told.STORY


class Revealed(OfOne, frozen=True, tag="revealed"):
    told = Told.NEWS
    public = True


class Edited(OfOne, frozen=True, tag="edited"):
    pass


class HealthSet(OfOne, frozen=True, tag="health"):
    told = Told.NEWS
    health: int
    before: int
    by: int = 0  # the damage or healing as it was entered, if health was not set outright

    @property
    def dropped(self) -> bool:
        return self.health == 0 < self.before

    def for_players(self) -> BaseEvent | None:
        """They know the exact health of the party alone, and a step from or to 0 is all of a foe's."""
        if not self.is_in_sight:
            return None
        if self.who.side == "party":
            return self
        by = self.by or (self.health - self.before if self.health and self.before else 0)
        return HealthChanged(self.who, max(0, -by), max(0, by), self.dropped) if by or self.dropped else None


class HealthChanged(OfOne, frozen=True, tag="health_changed"):
    """What players hear of a change by hand outside the party."""

    told = Told.REPORT
    public = True
    damage: int
    healed: int
    dropped: bool


class PenaltiesSet(OfOne, frozen=True, tag="penalties"):
    told = Told.NEWS
    public = True
    count: int


class ConditionGained(OfOne, frozen=True, tag="condition"):
    told = Told.NEWS
    public = True
    condition: str


class ConditionEnded(OfOne, frozen=True, tag="condition_ended"):
    told = Told.NEWS
    public = True
    condition: str


class ConditionHurt(OfOne, frozen=True, tag="condition_hurt"):
    told = Told.HEADLINE
    condition: str
    damage: int
    dropped: bool
    sum: Sum = ()  # it may hold ratings, so it is the GM's alone

    def for_players(self) -> BaseEvent | None:
        return (
            ConditionHurt(self.who, self.condition, self.damage, self.dropped) if self.is_in_sight else None
        )


class ConditionHealed(OfOne, frozen=True, tag="condition_healed"):
    told = Told.NEWS
    condition: str
    healed: int
    sum: Sum = ()

    def for_players(self) -> BaseEvent | None:
        return ConditionHealed(self.who, self.condition, self.healed) if self.is_in_sight else None


class Moved(OfOne, frozen=True, tag="moved"):
    told = Told.STORY
    path: tuple[Point, ...]
    metres: float | None = None  # None on a board that does not measure
    hastes: int = 0
    overruled: bool = False
    watched: bool = False  # it was play, and all of its way was in view
    level: str = FIRST_LEVEL

    def for_players(self) -> BaseEvent | None:
        return self if self.watched and self.is_in_sight else None


class Met(OfTwo, frozen=True, tag="met"):
    """A player's move has run into a hidden creature."""

    told = Told.STORY
    is_a_step = True


class Placed(OfOne, frozen=True, tag="placed"):
    told = Told.STORY


class Lifted(OfOne, frozen=True, tag="lifted"):
    told = Told.LOG


class Shared(OfTwo, frozen=True, tag="shared"):
    told = Told.LOG | Told.PHONES
    public = True


class Mounted(OfTwo, frozen=True, tag="mounted"):
    told = Told.NEWS
    public = True
    overruled: bool = False


class Dismounted(OfTwo, frozen=True, tag="dismounted"):
    told = Told.NEWS
    public = True
    overruled: bool = False


class Released(OfTwo, frozen=True, tag="released"):
    told = Told.NEWS
    public = True


class Turned(OfOne, frozen=True, tag="turned"):
    pass
