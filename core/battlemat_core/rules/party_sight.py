"""What the party sees, on every level at once."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from functools import cached_property
from typing import NamedTuple

import numpy as np
import shapely
from msgspec.structs import replace

from battlemat_core.boards import Board
from battlemat_core.geometry import Point
from battlemat_core.model.battle import Battle
from battlemat_core.model.level import FIRST_LEVEL
from battlemat_core.model.light import Brightness
from battlemat_core.rules.cover import stances
from battlemat_core.rules.gaze import Gaze
from battlemat_core.rules.heights import relief_of
from battlemat_core.rules.light import (
    Glow,
    Lamps,
    Source,
    brightness,
    falls_in_sight,
    glow_of,
    lamps_of,
    shortened,
    up_to,
)
from battlemat_core.rules.objects import obstacles_of, sort_objects
from battlemat_core.rules.sight import Eye, Fog, seen_among, sight_from
from battlemat_core.rules.token_index import TokenIndex
from battlemat_core.rules.walls import Walls

NEIGHBOURS = 1.5  # metres from the middle of a position, within which a hero makes out all


class Looked(NamedTuple):
    fog: Fog
    walls: list[Walls]  # that count for each of its gazes


class PartySight:
    """For one state of a battle. Each part is worked out when it is first asked for."""

    def __init__(self, battle: Battle, board: Board, index: TokenIndex) -> None:
        self._battle, self._board, self._index = battle, board, index
        self._tokens, self._watchers = index.tokens, sorted(index.watchers())
        self._obstacles: dict[str, Walls] = {}
        self._looks: dict[tuple[str, float], Looked | None] = {}

    @cached_property
    def watched(self) -> frozenset[str]:
        """The levels on which anyone can be seen. With no hero on the map, that is the first."""
        return frozenset(self._tokens[id].level for id in self._watchers) or frozenset([FIRST_LEVEL])

    def _walls(self, level: str) -> Walls:
        if level not in self._obstacles:
            climb = self._index.rules.distances.climb
            self._obstacles[level] = obstacles_of(self._battle.levels[level], climb)
        return self._obstacles[level]

    def _width(self, id: str) -> int:
        return self._index.rules.size_row(
            self._index.creatures[self._tokens[id].rides or id].sheet.size
        ).width

    def altitude(self, id: str) -> float:
        """Above the ground."""
        token = self._tokens[id]
        if not (token.aloft and token.at):
            return 0
        return token.height - relief_of(self._battle.levels[token.level].heights).at(token.at)

    def _source(self, id: str) -> Source | None:
        token, altitude = self._tokens[id], self.altitude(id)
        if not (token.light and token.at):
            return None
        bright, dim = (shortened(each, altitude) for each in (token.light.bright, token.light.dim))
        return (
            Source(token.at, token.height, replace(token.light, bright=bright, dim=dim))
            if bright or dim
            else None
        )

    def lamps(self, level: str) -> Lamps:
        there = self._battle.levels[level]
        shining = sort_objects(there.objects).shining
        return lamps_of((self._battle.id, level), shining, self._walls(level), relief_of(there.heights))

    def carried(
        self, level: str, for_players: bool, but: Callable[[str], bool] = lambda id: False
    ) -> list[Glow]:
        """A secret creature's light does not shine for players."""
        index = self._index
        if for_players and level not in self.watched:
            return []
        ids = index.lit - index.hidden - index.invisible if for_players else index.lit
        sources = (self._source(id) for id in ids if self._tokens[id].level == level and not but(id))
        return [glow_of(self._walls(level), each) for each in sorted(filter(None, sources), key=repr)]

    def light_at(
        self, level: str, at: Point, for_players: bool, width: int = 1, altitude: float = 0, height: float = 0
    ) -> Brightness:
        if (own := self._battle.levels[level].light) == "bright":
            return own
        glows = self.lamps(level).near([shapely.Point(at).buffer(width, quad_segs=1)])
        glows = up_to(height, (*glows, *self.carried(level, for_players)), self._walls(level))
        return brightness(own, glows, at, width, altitude)

    def _sees_all_it_lights(self, id: str) -> bool:
        token = self._tokens[id]
        range = self._battle.levels[token.level].sight_range
        return id in self._watchers and token.light is not None and token.light.reach <= (range or np.inf)

    def eye_of(self, id: str, at: Point) -> Eye:
        """At the middle of a creature that is there."""
        altitude, source = self.altitude(id), self._source(id)
        dark_sight = shortened(self._index.creatures[id].sheet.dark_sight, altitude)
        neighbours = NEIGHBOURS + (self._width(id) - 1) * 0.71
        return Eye(
            at, self._tokens[id].height, max(neighbours, dark_sight, source.light.reach if source else 0)
        )

    def eyes(self, level: str) -> Iterator[Eye]:
        for id in self._watchers:
            if (token := self._tokens[id]).level == level and token.at:
                middle, *others = stances(
                    self._board, self._walls(level).above(token.height), token.at, self._width(id)
                )
                yield self.eye_of(id, middle)
                yield from (Eye(at, token.height, NEIGHBOURS) for at in others)

    def glows_in(
        self, level: str, gazes: Sequence[Gaze], with_own: bool = True, height: float = 0
    ) -> list[Glow]:
        """Those that shine for players, and fall within these."""
        carried = self.carried(level, True, lambda id: not with_own and self._sees_all_it_lights(id))
        lamps = self.lamps(level).near([each.polygon for each in gazes])
        return [
            glow
            for glow in up_to(height, (*lamps, *carried), self._walls(level))
            if falls_in_sight(glow, gazes)
        ]

    def seen_from(self, level: str, eyes: Sequence[Eye], height: float = 0) -> Fog:
        there = self._battle.levels[level]
        return sight_from(
            eyes,
            self._walls(level),
            there,
            lambda gazes: self.glows_in(level, gazes, bool(height), height),
            height,
        )

    def _look(self, level: str, height: float) -> Looked | None:
        if (level, height) not in self._looks:
            there, looked = self._battle.levels[level], None
            if there.fog == "sight":
                eyes = sorted(set(self.eyes(level)))
                walls = [self._walls(level).above(max(eye.height, height)) for eye in eyes]
                looked = Looked(self.seen_from(level, eyes, height), walls)
            elif there.fog == "hand":
                looked = Looked(Fog(False, there.revealed), [])
            self._looks[level, height] = looked
        return self._looks[level, height]

    def fog(self, level: str, height: float = 0) -> Fog | None:
        looked = self._look(level, height)
        return looked.fog if looked else None

    @cached_property
    def unseen(self) -> frozenset[str]:
        """Those under the fog, in the dark, or on a level where no hero is."""
        index, first = self._index, self._look(FIRST_LEVEL, 0) if FIRST_LEVEL in self.watched else None
        under = (
            index.under(*first)
            if first
            else frozenset()
            if FIRST_LEVEL in self.watched
            else index.on_the_floor()
        )
        groups = defaultdict[tuple[str, float, float], list[str]](list)
        for id in index.above - index.hidden - index.with_the_party() if index.above else ():
            groups[self._tokens[id].level, self._tokens[id].height, self.altitude(id)].append(id)
        for (level, height, altitude), ids in groups.items():
            if level not in self.watched:
                under = under.union(ids)
            elif looked := self._look(level, height):
                centres = np.array([self._tokens[id].at for id in ids], np.float64)
                seen = seen_among(
                    *looked, centres, np.array(list(map(self._width, ids)), np.float64), altitude
                )
                under = under.union(id for id, is_seen in zip(ids, seen.tolist(), strict=True) if not is_seen)
        return under
