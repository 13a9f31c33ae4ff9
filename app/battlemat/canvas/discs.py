"""Where each token is drawn: riders on their mounts, sharers fanned out, and flyers clear of those below."""

import math
from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping
from typing import NamedTuple

from battlemat_core.geometry import Point, shifted
from battlemat_core.knowledge.figures import Figure
from battlemat_core.rules.token_index import BUCKET, Bucket, bucket_of

# Centres closer than this would leave one token hidden under another.
HUDDLE = 0.3
ABOVE = 1  # metres of height, from which one token is over another and not beside it
RIDERS = 0.81  # they are drawn over all who stand, and under all who are higher
SMALLEST_FLYER = 0.3  # its radius
# To the upper right first, since names are under a token and its conditions on the left.
WAYS = [(math.cos(turn), math.sin(turn)) for turn in map(math.radians, (-45, -135, 0, 180, 45, 135, -90, 90))]

Spot = tuple[Point, float]  # a point that is to stay in view, and how much round it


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
            may_cover = (wider > 1 and figure.down != other.down) or abs(
                figure.height - other.height
            ) >= ABOVE
            if other.at and math.dist(at, other.at) < (wider + 1 if may_cover else HUDDLE):
                yield other


def discs_of(figures: Mapping[str, Figure]) -> dict[str, Disc]:
    discs: dict[str, Disc] = {}
    for at, huddle in _huddles(figures):
        discs |= _fanned(at, huddle)
    # The fallen lie on top of a wider creature, or it would hide them, and so are drawn small.
    wide = [id for id, each in figures.items() if id in discs and each.width > 1 and not each.down]
    for id in (id for id in discs if figures[id].down and figures[id].width == 1):
        beside = (discs[each] for each in wide if abs(figures[each].height - figures[id].height) < ABOVE)
        if any(math.dist(discs[id].centre, disc.centre) < disc.radius for disc in beside):
            discs[id] = discs[id]._replace(radius=0.2)
    if any(figures[id].height for id in discs):
        _unstack(discs, figures)
    for _, rider in sorted(figures.items()):
        if rider.rides and (under := discs.get(rider.rides)):
            discs[rider.id] = _riding(rider, under)
    return discs


def _riding(rider: Figure, under: Disc) -> Disc:
    radius, aside = min(full_radius(rider), under.radius * 0.55), under.radius * 0.68
    return Disc(shifted(under.centre, (-aside, -aside)), radius, max(RIDERS, under.height + 0.01))


def _unstack(discs: dict[str, Disc], figures: Mapping[str, Figure]) -> None:
    """From the lowest up, each is drawn over those below it, and gives way so that it hides none."""
    riders = {each.rides: each for each in figures.values() if each.rides}
    side = max(figures[id].width for id in discs) + 1
    filed: dict[tuple[int, int], list[Figure]] = defaultdict(list)
    for figure in sorted((figures[id] for id in discs), key=lambda each: (each.height, each.id)):
        assert figure.at
        x, y = (int(c // side) for c in figure.at)
        if height := figure.height:
            disc = discs[figure.id]
            near = (
                each for dx in (-1, 0, 1) for dy in (-1, 0, 1) for each in filed.get((x + dx, y + dy), ())
            )
            below = [
                each
                for each in near
                if height - each.height >= ABOVE
                and each.at
                and math.dist(each.at, figure.at) < max(each.width, figure.width) + 1
            ]
            hidden = [discs[each.id] for each in below]
            hidden += [_riding(riders[each.id], discs[each.id]) for each in below if each.id in riders]
            badges = [_top_of(discs[each.id]) for each in below if each.height]
            disc = disc._replace(height=0.82 + 0.16 * height / (height + 10) + disc.height / 1000)
            discs[figure.id] = _clear_of(disc, riders.get(figure.id), hidden, badges)
        filed[x, y].append(figure)


def _top_of(disc: Disc) -> Spot:
    """Where its height is written."""
    return shifted(disc.centre, (0, -disc.radius)), 0.25


def _clear_of(disc: Disc, rider: Figure | None, below: list[Disc], badges: list[Spot]) -> Disc:
    """As large and as near its place as it can be, with the middle of each that is below in view."""

    def clearance(each: Disc, spots: list[Spot]) -> float:
        parts = (each, _riding(rider, each)) if rider else (each,)
        gaps = (math.dist(part.centre, at) - part.radius - room for part in parts for at, room in spots)
        return min(gaps, default=0)

    middles = [(each.centre, min(0.18, 0.45 * each.radius)) for each in below]
    if clearance(disc, middles) >= 0:
        return disc
    tried, spots = [], middles + badges
    for share in (0.85, 0.7, 0.55, 0.4, 0.25, 0):
        radius = max(disc.radius * share, min(disc.radius, SMALLEST_FLYER))
        for away in (part * (disc.radius - radius + 0.45) for part in (0, 0.4, 0.7, 1)):
            for x, y in WAYS:
                tried.append(Disc(shifted(disc.centre, (x * away, y * away)), radius, disc.height))
                if clearance(tried[-1], spots) >= 0:
                    return tried[-1]
    return max(tried, key=lambda each: (min(0, clearance(each, middles)), round(clearance(each, spots), 6)))


def _huddles(figures: Mapping[str, Figure]) -> list[tuple[Point, list[Figure]]]:
    tiles: dict[tuple[int, int], list[tuple[Point, list[Figure]]]] = defaultdict(list)
    for _, figure in sorted(figures.items()):
        if (at := figure.at) is None or figure.rides:
            continue
        xs, ys = ({math.floor(c - HUDDLE), math.floor(c + HUDDLE)} for c in at)
        near = (each for x in xs for y in ys for each in tiles.get((x, y), ()))
        alike = (
            each
            for centre, each in near
            if math.dist(centre, at) < HUDDLE
            and each[0].width == figure.width
            and abs(each[0].height - figure.height) < ABOVE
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
