"""The fight, its order and its turns."""

from battlemat_core.model.events.base import BaseEvent, OfOne, Told


class FightStarted(BaseEvent, frozen=True, tag="fight_started"):
    told = Told.NEWS
    public = True


class FightEnded(BaseEvent, frozen=True, tag="fight_ended"):
    told = Told.NEWS
    public = True
    rounds: int


class AmbushSprung(BaseEvent, frozen=True, tag="ambush"):
    told = Told.NEWS
    public = True


class RoundBegan(BaseEvent, frozen=True, tag="round"):
    told = Told.LOG
    public = True
    round: int


class TurnBegan(OfOne, frozen=True, tag="turn"):
    public = True


class TurnEnded(OfOne, frozen=True, tag="turn_ended"):
    pass


class TurnPlayed(OfOne, frozen=True, tag="turn_played"):
    """The last event of each step that the tactician has sent."""

    goes_on: bool = False  # from its step before, so that undo takes both back
    ends: bool = False


class InitiativeSet(OfOne, frozen=True, tag="initiative"):
    told = Told.STORY
    successes: int
    dice: int


class Reordered(OfOne, frozen=True, tag="reordered"):
    told = Told.LOG


class Delayed(OfOne, frozen=True, tag="delayed"):
    told = Told.NEWS
    public = True


class StoodBy(OfOne, frozen=True, tag="stood_by"):
    told = Told.LOG


class Joined(OfOne, frozen=True, tag="joined"):
    told = Told.STORY


class Grouped(OfOne, frozen=True, tag="grouped"):
    told = Told.LOG
    count: int


class Ungrouped(OfOne, frozen=True, tag="ungrouped"):
    told = Told.LOG


class RationingSet(BaseEvent, frozen=True, tag="rationing"):
    told = Told.LOG
    on: bool
