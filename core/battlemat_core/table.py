"""What the table sees and may do at this moment. None of it is history, and none outlives the program."""

from typing import NamedTuple

from battlemat_core.geometry import Point
from battlemat_core.model.campaign import Campaign
from battlemat_core.model.events import Event


class Table(NamedTuple):
    shown: str | None = None  # the battle that the players see
    blank: bool = False
    frozen: Campaign | None = None  # what they go on seeing while the GM arranges things
    locked: bool = False  # they may look but not act
    past: Campaign | None = None  # an earlier moment that the GM is showing them
    retold: tuple[Event, ...] = ()  # what led to it, while that is being announced

    @property
    def still(self) -> Campaign | None:
        """What they see in place of the game."""
        return self.past or self.frozen


class Pointing(NamedTuple):
    """A finger on the map; with several points a ruler, and with none the end of one."""

    battle: str
    points: tuple[Point, ...]
    name: str | None = None  # of the creature whose player points, or None for the GM
