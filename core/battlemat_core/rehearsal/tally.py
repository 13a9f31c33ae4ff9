"""Many fights, and what they add up to."""

import math
from collections import Counter
from collections.abc import Iterable, Iterator
from random import Random

from battlemat_core.model.campaign import Campaign
from battlemat_core.rehearsal.fight import Ending, Fall, Fight, Outcome
from battlemat_core.tactics.tactician import Tactician

SURE = 1.96  # standard errors, for 95 in 100


def outcomes_of(setting: Campaign, seed: int, numbers: Iterable[int]) -> Iterator[Outcome]:
    """Each fight has dice of its own, so it falls the same whichever process plays it."""
    tactician = Tactician(events=None)
    return (Fight(setting, Random(f"{seed} {number}"), tactician).play() for number in numbers)


class Tally:
    def __init__(self, outcomes: Iterable[Outcome] = ()) -> None:
        self.fights = self._rounds = 0
        self.endings = Counter[Ending]()
        self.falls = Counter[Fall]()
        self._downs = Counter[str]()
        self.add(outcomes)

    def add(self, outcomes: Iterable[Outcome]) -> None:
        for ending, rounds, falls in outcomes:
            self.fights += 1
            self.endings[ending] += 1
            self._rounds += rounds * (ending in ("won", "lost"))
            self.falls.update(falls)
            self._downs.update(each.id for each in falls)

    @property
    def wins(self) -> float:
        return self.endings["won"] / self.fights

    @property
    def error(self) -> float:
        """How far `wins` may be out: the longer arm of Wilson's interval, which is never 0."""
        count, wins = self.fights, self.wins
        middle = (count * wins + SURE**2 / 2) / (count + SURE**2)
        return abs(middle - wins) + SURE * math.sqrt(count * wins * (1 - wins) + SURE**2 / 4) / (
            count + SURE**2
        )

    @property
    def unfinished(self) -> float:
        return (self.endings["stuck"] + self.endings["endless"]) / self.fights

    @property
    def rounds(self) -> float | None:
        """The mean of the fights that ended."""
        ended = self.endings["won"] + self.endings["lost"]
        return self._rounds / ended if ended else None

    def down(self, id: str) -> float:
        return self._downs[id] / self.fights
