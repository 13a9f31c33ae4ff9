"""Light, height and levels."""

from battlemat_core.model.events.base import BaseEvent, OfOne, Told
from battlemat_core.model.light import Brightness


class LightSet(BaseEvent, frozen=True, tag="light_set"):
    told = Told.LOG
    light: Brightness


class LightCarried(OfOne, frozen=True, tag="light_carried"):
    told = Told.NEWS
    public = True
    on: bool


class HeightSet(OfOne, frozen=True, tag="height_set"):
    told = Told.NEWS
    public = True
    metres: float
    aloft: bool


class GroundRaised(BaseEvent, frozen=True, tag="ground_raised"):
    pass


class LevelAdded(BaseEvent, frozen=True, tag="level_added"):
    pass


class LevelChanged(BaseEvent, frozen=True, tag="level_changed"):
    pass


class LevelRemoved(BaseEvent, frozen=True, tag="level_removed"):
    pass


class TookStairs(OfOne, frozen=True, tag="took_stairs"):
    told = Told.NEWS
    public = True
    descends: bool
