"""A battle's creatures, indexed: who stands where, and who is under the fog."""

import math
from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from battlemat_core.geometry import Point
from battlemat_core.model.battle import Token
from battlemat_core.model.creature import Creature
from battlemat_core.model.level import FIRST_LEVEL
from battlemat_core.model.ruleset import Ruleset
from battlemat_core.model.tables import differing
from battlemat_core.recent import Recent
from battlemat_core.rules.sight import Fog, seen_among
from battlemat_core.rules.walls import Walls

BUCKET = 4  # metres; bodies are filed by squares of this size, to find those nearby
KEPT = 4  # indexes: the GM's battle and the players', before and after a change

Bucket = tuple[int, int]


class Body(NamedTuple):
    """A creature as far as room goes."""

    id: str
    at: Point
    size: int
    width: int
    shares: str | None = None
    level: str = FIRST_LEVEL
    height: float = 0
    aloft: bool = False


def bucket_of(at: Point) -> Bucket:
    return int(at[0] // BUCKET), int(at[1] // BUCKET)


def is_invisible(rules: Ruleset, token: Token) -> bool:
    return any(key in rules.conditions and rules.conditions[key].invisible for key in token.conditions)


class TokenIndex:
    """Never changed once made. One made from another costs only what differs, and some copying."""

    def __init__(
        self,
        rules: Ruleset,
        tokens: Mapping[str, Token],
        creatures: Mapping[str, Creature],
        like: "TokenIndex | None" = None,
        changed: Collection[str] = (),
    ) -> None:
        self.rules, self.tokens, self.creatures = rules, tokens, creatures
        self.buckets: dict[Bucket, tuple[Body, ...]] = dict(like.buckets) if like else {}
        self.widest: int = like.widest if like else 1  # nobody is wider
        self.hidden: set[str] = set(like.hidden if like else ())
        self.party: set[str] = set(like.party if like else ())
        self.riders: set[str] = set(like.riders if like else ())
        self.holders: set[str] = set(like.holders if like else ())
        self.sharers: set[str] = set(like.sharers if like else ())
        self.invisible: set[str] = set(like.invisible if like else ())  # to the players
        self.lit: set[str] = set(like.lit if like else ())  # they carry lights
        self.above: set[str] = set(like.above if like else ())  # on the map, but off the first level's floor
        self._rows: dict[str, int] = dict(like._rows) if like else {}
        ids = changed if like else tokens
        for id in ids:
            self._rows.setdefault(id, len(self._rows))
        # Rows of x, y and width, which are NaN for the hidden and for all but those on that floor.
        self._places: NDArray[np.float64] = np.full((len(self._rows), 3), math.nan)
        if like:
            self._places[: len(like._places)] = like._places
        for id in ids:
            if like and id in like.tokens:
                self._strike_off(id, like.tokens[id])
            if id in tokens:
                self._enrol(id, tokens[id], creatures[id])
        # The last answer of `under`, and those of whom it may no longer be true.
        self._last_look: tuple[object, frozenset[str], Collection[str]] | None = None
        if like and (last := like._last_look):
            self._last_look = last[0], last[1], {*last[2], *changed, *like._pairs(), *self._pairs()}

    def _pairs(self) -> list[str]:
        return [each for id in self.riders for each in (id, self.tokens[id].rides or id)]

    def _strike_off(self, id: str, token: Token) -> None:
        for ids in (
            self.hidden,
            self.party,
            self.riders,
            self.holders,
            self.sharers,
            self.invisible,
            self.lit,
            self.above,
        ):
            ids.discard(id)
        self._places[self._rows[id]] = math.nan
        if token.at:
            bucket = bucket_of(token.at)
            if others := tuple(body for body in self.buckets.pop(bucket, ()) if body.id != id):
                self.buckets[bucket] = others

    def _enrol(self, id: str, token: Token, creature: Creature) -> None:
        if token.hidden:
            self.hidden.add(id)
        if creature.is_played:
            self.party.add(id)
        if token.rides:
            self.riders.add(id)
        if token.holds:
            self.holders.add(id)
        if token.shares:
            self.sharers.add(id)
        if token.conditions and is_invisible(self.rules, token) and not creature.is_played:
            self.invisible.add(id)
        if token.at is None:
            return
        if token.light:
            self.lit.add(id)
        size, bucket = creature.sheet.size, bucket_of(token.at)
        body = Body(
            id,
            token.at,
            size,
            self.rules.size_row(size).width,
            token.shares,
            token.level,
            token.height,
            token.aloft,
        )
        if token.height or token.level != FIRST_LEVEL:
            self.above.add(id)
        elif not token.hidden:
            self._places[self._rows[id]] = (*body.at, body.width)
        if token.rides is None and creature.health:
            self.buckets[bucket] = (*self.buckets.get(bucket, ()), body)
            self.widest = max(self.widest, body.width)

    def after(
        self, tokens: Mapping[str, Token], creatures: Mapping[str, Creature], changed: Collection[str]
    ) -> "TokenIndex":
        return _recent.keep(TokenIndex(self.rules, tokens, creatures, self, changed))

    def _party_on_the_map(self) -> dict[str, Point]:
        return {id: at for id in self.party - self.hidden if (at := self.tokens[id].at)}

    def watchers(self) -> list[str]:
        """The party members whose sight lifts the fog: those standing, or all of them if all are down."""
        party = self._party_on_the_map()
        return [id for id in party if self.creatures[id].health] or list(party)

    def with_the_party(self) -> set[str]:
        """It never is under the fog, nor is whoever rides with one of it."""
        ours = {self.tokens[id].rides or id for id in self._party_on_the_map()}
        return ours | {id for id in self.riders if self.tokens[id].rides in ours}

    def on_the_floor(self) -> frozenset[str]:
        """Of the first level, and neither hidden nor with the party."""
        ids = list(self._rows)
        rows = np.flatnonzero(~np.isnan(self._places[:, 0])).tolist()
        return frozenset(map(ids.__getitem__, rows)) - self.with_the_party()

    def under(self, fog: Fog, walls: Sequence[Walls]) -> frozenset[str]:
        """Of those on the floor."""
        look = (fog.gazes, fog.darkness, walls) if fog.by_sight else fog.tiles
        last = self._last_look
        if last is None or last[0] != look:
            under = self._under_among(list(self._rows), self._places.copy(), self._rows, fog, walls)
        elif ids := [id for id in last[2] if id in self._rows]:
            rows = {id: row for row, id in enumerate(ids)}
            found = self._under_among(ids, self._places[[self._rows[id] for id in ids]], rows, fog, walls)
            under = last[1] if found == last[1].intersection(ids) else last[1].difference(ids) | found
        else:
            under = last[1]
        self._last_look = look, under, ()
        return under

    def _under_among(
        self,
        ids: list[str],
        places: NDArray[np.float64],
        rows: Mapping[str, int],
        fog: Fog,
        walls: Sequence[Walls],
    ) -> frozenset[str]:
        for id in self.riders:
            mount = self.tokens[id].rides or id
            places[rows[id], 2] = self.rules.size_row(self.creatures[mount].sheet.size).width
        places[[rows[id] for id in self.with_the_party() if id in rows]] = math.nan
        others = np.flatnonzero(~np.isnan(places[:, 0]))
        if not len(others):
            return frozenset()
        unseen = others[~seen_among(fog, walls, places[others, :2], places[others, 2])]
        return frozenset(map(ids.__getitem__, unseen.tolist()))


_recent = Recent[TokenIndex](KEPT)


def token_index_of(
    rules: Ruleset, tokens: Mapping[str, Token], creatures: Mapping[str, Creature]
) -> TokenIndex:
    """Most steps change a creature or two, however many there are. The tables must never change again."""
    alike = [each for each in _recent if each.rules is rules]
    for each in alike:
        if each.tokens is tokens and each.creatures is creatures:
            return _recent.keep(each)
    for each in alike:
        if each.tokens == tokens and each.creatures == creatures:
            each.tokens, each.creatures = tokens, creatures
            return _recent.keep(each)
    for each in alike:
        changed = {id for id in differing(each.creatures, creatures) if id in tokens}
        changed.update(differing(each.tokens, tokens))
        if 2 * len(changed) < len(tokens):
            return each.after(tokens, creatures, changed)
    return _recent.keep(TokenIndex(rules, tokens, creatures))
