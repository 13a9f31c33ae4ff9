"""Which foes to add or remove, and the search for the smallest change that moves the party's odds."""

import math
from collections import Counter
from itertools import cycle, islice, zip_longest
from random import Random
from typing import NamedTuple

from battlemat_core import commands
from battlemat_core.commands import Together
from battlemat_core.commands.creatures import Create, Remove
from battlemat_core.model.campaign import Campaign
from battlemat_core.refusal import Refusal
from battlemat_core.rehearsal.setting import MAX_FIGHTERS, fighters_of, setting_of
from battlemat_core.rehearsal.tally import Tally
from battlemat_core.rehearsal.trial import Trial
from battlemat_core.rules import sheets
from battlemat_core.rules.battlefield import Battlefield

MOST_ADDED = 40
SHIFT = 0.1  # of the chance to win, which counts as a real change
FEWEST_FIGHTS = 20


class Change(NamedTuple):
    command: Together
    level: str | None  # on which to submit it
    counts: dict[str, int]  # by name, and negative for those who go


def _kinds(field: Battlefield) -> list[list[str]]:
    """The foes by name: the most numerous first, then the weakest. In each, the foremost first."""
    party = [at for id in fighters_of(field, "party") if (at := field.tokens[id].at)]

    def distance(id: str) -> float:
        at = field.tokens[id].at
        return min((math.dist(at, each) for each in party if at), default=0)

    kinds: dict[str, list[str]] = {}
    for id in sorted(fighters_of(field, "foe"), key=lambda id: (distance(id), id)):
        kinds.setdefault(field.creatures[id].name, []).append(id)
    return sorted(
        kinds.values(), key=lambda ids: (-len(ids), sheets.max_health(field.rules, field.sheet(ids[0])))
    )


def _to_remove(field: Battlefield) -> list[str]:
    """The largest kind is thinned from the rear. The strongest of those left alone always stays."""
    kinds = _kinds(field)
    spare = [(-place, rank, id) for rank, ids in enumerate(kinds) for place, id in enumerate(ids) if place]
    last = sorted((ids[0] for ids in kinds), key=lambda id: sheets.max_health(field.rules, field.sheet(id)))
    return [id for _, _, id in sorted(spare)] + last[:-1]


def _to_copy(field: Battlefield) -> list[str]:
    """The rank and file in turn, or else the weakest. They are of one level, as a step is."""
    kinds = _kinds(field)
    kinds = [ids for ids in kinds if not all(map(field.rider_of, ids))] or kinds
    common = [ids[::-1] for ids in kinds if len(ids) > 1] or kinds[:1]
    ids = [id for rank in zip_longest(*common) for id in rank if id]
    room = MAX_FIGHTERS - sum(len(fighters_of(field, team)) for team in ("party", "foe"))
    alike = [id for id in ids if field.tokens[id].level == field.tokens[ids[0]].level]
    return list(islice(cycle(alike), max(0, min(room, MOST_ADDED))))


def _copy(field: Battlefield, id: str) -> Create:
    creature, token = field.creatures[id], field.tokens[id]
    return Create(
        creature.name, "foe", creature.sheet, token.at, token.hidden, True, token.group,
        notes=creature.notes, as_is=True,
    )  # fmt: skip


def change_of(campaign: Campaign, battle: str, by: int) -> Change:
    """That many more foes, or fewer if it is negative, as far as there can be."""
    field = Battlefield(campaign, battle)
    ids = (_to_copy if by > 0 else _to_remove)(field)[: abs(by)]
    names = Counter(field.creatures[id].name for id in ids)
    return Change(
        Together(tuple(_copy(field, id) if by > 0 else Remove(id) for id in ids)),
        field.tokens[ids[0]].level if ids and by > 0 else None,
        {name: count if by > 0 else -count for name, count in names.items()},
    )


class Proposal(NamedTuple):
    by: int
    counts: dict[str, int]
    trial: Trial


class Search:
    """It doubles the change until the odds move, then halves its way back to the least that will do."""

    def __init__(self, setting: Campaign, now: Tally, harder: bool) -> None:
        self._setting, self._now, self.harder = setting, now, harder
        self._battle = next(iter(setting.battles))
        self._too_few = 0
        self._most = len((_to_copy if harder else _to_remove)(Battlefield(setting, self._battle)))
        self.is_needless = self._room < SHIFT / 2
        self.found: Proposal | None = None
        self.failed: Proposal | None = None  # the largest change that was not enough
        self.trying = None if self.is_needless else self._next()

    @property
    def _room(self) -> float:
        return self._now.wins if self.harder else 1 - self._now.wins

    def _next(self) -> Proposal | None:
        while self._too_few < self._most:
            few, most = self._too_few, self._most
            size = (few + most + 1) // 2 if self.found else min(most, max(1, 2 * few))
            change = change_of(self._setting, self._battle, by := size if self.harder else -size)
            try:
                after = commands.apply(
                    self._setting, self._battle, change.command, "gm", Random(0), change.level
                )
                return Proposal(by, change.counts, Trial(setting_of(after.campaign, self._battle)))
            except Refusal:  # there is no room for so many
                self._most = size - 1
        return None

    def go_on(self) -> None:
        """Judge the change that is being tried, once enough of its fights are in."""
        if not (tried := self.trying) or not (tally := tried.trial.tally).fights:
            return
        shift, wanted = (tally.wins - self._now.wins) * (-1 if self.harder else 1), min(SHIFT, self._room / 2)
        error = math.hypot(tally.error, self._now.error)
        is_clear = tally.fights >= FEWEST_FIGHTS and (
            abs(shift - wanted) > error or (self._room == 1 and shift == 0)
        )
        # Judged on a handful of slow fights, a change that is enough would seem too small.
        has_enough = tally.fights >= FEWEST_FIGHTS or tried.trial.is_done
        if not (is_clear or (tried.trial.is_rough and has_enough)):
            return
        if shift >= max(wanted, min(error, self._room * 0.9)):
            self.found, self._most = tried, abs(tried.by) - 1
        else:
            self.failed, self._too_few = tried, abs(tried.by)
        self.trying = self._next()
