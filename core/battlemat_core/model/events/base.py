"""What every event says of itself: who may hear it, and where it is told."""

from enum import Flag, auto
from typing import ClassVar

from battlemat_core.model.creature import Side
from battlemat_core.model.values import Record


class Told(Flag):
    """Where an event is told. Undo and the timeline name every one."""

    NOWHERE = 0
    LOG = auto()
    REPORT = auto()
    PHONES = auto()
    BANNER = auto()  # large, on the projector

    STORY = LOG | REPORT
    NEWS = LOG | REPORT | PHONES
    HEADLINE = LOG | REPORT | PHONES | BANNER


class Mention(Record, frozen=True):
    """A creature as it was at the time."""

    id: str
    name: str
    side: Side
    in_sight: bool


class BaseEvent(Record, frozen=True, tag_field="kind"):
    """A new type is the GM's alone until it says otherwise."""

    told: ClassVar[Told] = Told.NOWHERE
    public: ClassVar[bool] = False  # players hear it whole, if they see all whom it names
    is_a_step: ClassVar[bool] = False  # even if nothing has changed

    @property
    def mentions(self) -> tuple[Mention, ...]:
        return ()

    @property
    def is_in_sight(self) -> bool:
        return all(each.in_sight for each in self.mentions)

    def for_players(self) -> "BaseEvent | None":
        return self if self.public and self.is_in_sight else None


class OfOne(BaseEvent, frozen=True):
    who: Mention

    @property
    def mentions(self) -> tuple[Mention, ...]:
        return (self.who,)


class OfTwo(BaseEvent, frozen=True):
    who: Mention
    whom: Mention

    @property
    def mentions(self) -> tuple[Mention, ...]:
        return self.who, self.whom
