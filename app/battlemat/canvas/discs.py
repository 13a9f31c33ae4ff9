"""Where each token is drawn: riders on their mounts, and those who share a position fanned out."""

import math
from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping
from typing import NamedTuple

from battlemat_core.geometry import Point, shifted
from battlemat_core.knowledge.battle import Figure
from battlemat_core.rules.token_index import BUCKET, Bucket, bucket_of

# Centres closer than this would leave one token hidden under another.
HUDDLE = 0.3


class Disc(NamedTuple):
    centre: Point
    radius: float
    height: float = 0  # higher is drawn on top


def full_radius(figure: Figure) -> float:
    return 0.45 * figure.width * min(1, 0.62 + 0.076 * figure.size) * (0.85 if figure.down else 1)


class Discs:
    """Keeps up with a battle's figures, and lays out again only the neighbours of those that changed."""

    def __init__(self) -> None:
        self.placed: dict[str, Disc] = {}
        self._figures: Mapping[str, Figure] = {}
        self._buckets: dict[Bucket, set[str]] = defaultdict(set)
        self._widest = 1

    def follow(self, figures: Mapping[str, Figure], changed: Collection[str]) -> list[str]:
        """Returns those whose disc has changed, come or gone."""
        before, self._figures = self._figures, figures
        for each, file in ((before, set.discard), (figures, set.add)):
            for figure in (each[id] for id in changed if id in each):
                self._widest = max(self._widest, figure.width)
                if figure.at:
                    file(self._buckets[bucket_of(figure.at)], figure.id)
        ids = set(changed)
        if 4 * len(ids) > len(figures):
            ids.update(figures)
        else:
            queue = [each[id] for each in (before, figures) for id in changed if id in each]
            while queue:
                found = {other.id: other for other in self._neighbours(queue.pop()) if other.id not in ids}
                ids.update(found)
                queue += found.values()
        was, fresh = self.placed, discs_of({id: figures[id] for id in ids if id in figures})
        self.placed = was | fresh
        for id in ids - fresh.keys():
            self.placed.pop(id, None)
        return [id for id in ids if was.get(id) != fresh.get(id)]

    def around(self, at: Point, metres: float) -> list[str]:
        """At least all whose disc comes this close to a point, fanned out or riding though they be."""
        far = metres + 1.2 * self._widest + 1
        xs, ys = (range(int((c - far) // BUCKET), int((c + far) // BUCKET) + 1) for c in at)
        if len(xs) * len(ys) > len(self._buckets):
            return [id for ids in self._buckets.values() for id in ids]
        return [id for x in xs for y in ys for id in self._buckets.get((x, y), ())]

    def _neighbours(self, figure: Figure) -> Iterator[Figure]:
        """Figures whose discs are laid out with this one's, since they ride together or may overlap."""
        if (at := figure.at) is None:
            return
        for other in map(self._figures.__getitem__, self.around(at, 0)):
            wider = max(figure.width, other.width)
            may_cover = wider > 1 and figure.down != other.down
            if other.at and math.dist(at, other.at) < (wider + 1 if may_cover else HUDDLE):
                yield other


def discs_of(figures: Mapping[str, Figure]) -> dict[str, Disc]:
    discs: dict[str, Disc] = {}
    for at, huddle in _huddles(figures):
        discs |= _fanned(at, huddle)
    # The fallen lie on top of a wider creature, or it would hide them, and so are drawn small.
    wide = [discs[id] for id, each in figures.items() if id in discs and each.width > 1 and not each.down]
    for id in (id for id in discs if figures[id].down and figures[id].width == 1):
        if any(math.dist(discs[id].centre, disc.centre) < disc.radius for disc in wide):
            discs[id] = discs[id]._replace(radius=0.2)
    for _, rider in sorted(figures.items()):
        if rider.rides and (under := discs.get(rider.rides)):
            radius = min(full_radius(rider), under.radius * 0.55)
            aside = under.radius * 0.68
            discs[rider.id] = Disc(shifted(under.centre, (-aside, -aside)), radius, under.height + 0.01)
    return discs


def _huddles(figures: Mapping[str, Figure]) -> list[tuple[Point, list[Figure]]]:
    tiles: dict[tuple[int, int], list[tuple[Point, list[Figure]]]] = defaultdict(list)
    for _, figure in sorted(figures.items()):
        if (at := figure.at) is None or figure.rides:
            continue
        xs, ys = ({math.floor(c - HUDDLE), math.floor(c + HUDDLE)} for c in at)
        near = (each for x in xs for y in ys for each in tiles.get((x, y), ()))
        alike = (
            each for centre, each in near if math.dist(centre, at) < HUDDLE and each[0].width == figure.width
        )
        if huddle := next(alike, None):
            huddle.append(figure)
        else:
            tiles[math.floor(at[0]), math.floor(at[1])].append((at, [figure]))
    return [huddle for tile in tiles.values() for huddle in tile]


def _fanned(at: Point, huddle: list[Figure]) -> dict[str, Disc]:
    def height(figure: Figure) -> float:
        # The fallen lie under the standing of their own width only: a wider token would hide them.
        return 0.8 / figure.width - figure.size / 10_000 - 0.02 * figure.down

    standing = [figure for figure in huddle if not figure.down]
    middle = huddle if len(huddle) == 1 else standing if len(standing) == 1 else []
    discs = {figure.id: Disc(at, full_radius(figure), height(figure)) for figure in middle}
    around = [figure for figure in huddle if figure.id not in discs]
    width = huddle[0].width
    radius = width * (0.22 if middle else min(0.31, 0.5 / math.sqrt(len(huddle))))
    away = width * 0.42 if middle else width * 0.55 - radius
    for index, figure in enumerate(around):
        turn = math.tau * (0.42 + index / len(around))
        centre = shifted(at, (away * math.cos(turn), away * math.sin(turn)))
        discs[figure.id] = Disc(centre, min(radius, full_radius(figure)), height(figure))
    return discs
