"""Building a place, and what happens to the things in it."""

from msgspec.structs import replace

from battlemat_core.dice import Roll
from battlemat_core.model.events.base import BaseEvent, Mention, OfOne, Told
from battlemat_core.model.handouts import Handout


class RoomAdded(BaseEvent, frozen=True, tag="room_added"):
    pass


class RoomChanged(BaseEvent, frozen=True, tag="room_changed"):
    pass


class PlaceChanged(BaseEvent, frozen=True, tag="place_changed"):
    pass


class ObjectAdded(BaseEvent, frozen=True, tag="object_added"):
    thing: str  # a prop's key, or the kind of another object


class ObjectChanged(BaseEvent, frozen=True, tag="object_changed"):
    thing: str


class ObjectRemoved(BaseEvent, frozen=True, tag="object_removed"):
    thing: str


class ObjectDamaged(BaseEvent, frozen=True, tag="object_damaged"):
    told = Told.HEADLINE
    is_a_step = True
    thing: str
    damage: int
    broken: bool
    seen: bool  # by the players
    who: Mention | None = None
    roll: Roll | None = None

    @property
    def mentions(self) -> tuple[Mention, ...]:
        return (self.who,) if self.who else ()

    def for_players(self) -> BaseEvent | None:
        return None if not self.seen else self if self.is_in_sight else replace(self, who=None, roll=None)


class TrapSprung(OfOne, frozen=True, tag="trap_sprung"):
    """Players see only that the hero has stopped. The rest is for the GM to tell."""

    told = Told.STORY
    trap: str
    text: str


class HandoutSaved(BaseEvent, frozen=True, tag="handout_saved"):
    pass


class HandoutRemoved(BaseEvent, frozen=True, tag="handout_removed"):
    pass


class HandoutShown(BaseEvent, frozen=True, tag="handout_shown"):
    told = Told.STORY
    public = True
    handout: Handout  # without its name


class HandoutPutAway(BaseEvent, frozen=True, tag="handout_put_away"):
    pass
