"""Cutting chains of points where they meet other chains, and telling which stretches run along those."""

import math
from collections.abc import Callable, Iterable, Iterator
from itertools import pairwise

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from battlemat_core.building.curves import points_of
from battlemat_core.geometry import Point, along, between, heading

Points = tuple[Point, ...]
Test = Callable[[Point, Point], bool]  # of a straight stretch
ALONG = 0.02  # metres; lines that are closer than this count as one
PARALLEL = 10  # degrees
SHORTEST = 1e-5


def rings_of(shapes: Iterable[BaseGeometry]) -> list[Points]:
    return [points_of(ring) for shape in shapes for ring in shapely.get_rings(shapely.get_parts(shape))]


class Lines:
    def __init__(self, chains: Iterable[Points]) -> None:
        self._legs = [leg for chain in chains for leg in pairwise(chain) if leg[0] != leg[1]]
        self._tree = shapely.STRtree(np.asarray(shapely.linestrings(np.reshape(self._legs, (-1, 2, 2)))))

    def _near(self, shape: BaseGeometry) -> list[tuple[Point, Point]]:
        return [self._legs[each] for each in self._tree.query(shape, "dwithin", ALONG).tolist()]

    def carry(self, a: Point, b: Point) -> bool:
        """Whether a stretch runs along them."""
        return any(
            abs((heading(c, d) - heading(a, b) + 90) % 180 - 90) < PARALLEL
            and max(along(c, d, a)[1], along(c, d, b)[1]) <= ALONG
            and 0 <= along(c, d, between(a, b, 0.5))[0] <= math.dist(c, d)
            for c, d in self._near(shapely.Point(between(a, b, 0.5)))
        )

    def stops(self, a: Point, b: Point) -> list[Point]:
        """From one end of a leg to the other, with each place where they cross it or bend beside it."""
        leg, length, places = shapely.LineString((a, b)), math.dist(a, b), []
        for other in self._near(leg):
            met = shapely.get_coordinates(leg & shapely.LineString(other)).tolist()
            places += [
                ahead for ahead, aside in (along(a, b, each) for each in (*other, *met)) if aside <= ALONG
            ]
        stops, reached = [a], 0.0
        for place in sorted(places):
            if reached + SHORTEST < place < length - SHORTEST:
                x, y = between(a, b, place / length)
                stops.append((round(x, 6), round(y, 6)))
                reached = place
        return [*stops, b]


def kept(chain: Points, lines: Lines, keeps: Test) -> list[Points]:
    """What is left of a chain that is cut at the lines. With nothing lost, it is the chain itself."""
    pieces: list[list[Point]] = []
    goes_on, is_whole = False, True
    for a, b in (leg for leg in pairwise(chain) if leg[0] != leg[1]):
        for start, end in pairwise(lines.stops(a, b)):
            if not keeps(start, end):
                goes_on = is_whole = False
            elif not goes_on:
                pieces.append([start, end])
                goes_on = True
            elif start == a:
                pieces[-1].append(end)
            else:
                pieces[-1][-1] = end
    if is_whole:
        return [chain]
    if len(pieces) > 1 and pieces[0][0] == pieces[-1][-1]:
        pieces[0] = pieces.pop() + pieces[0][1:]
    return [tuple(each) for each in pieces if sum(map(math.dist, each, each[1:])) > 1e-3]


def sides(a: Point, b: Point, metres: float) -> Iterator[Point]:
    """Of the middle of a stretch."""
    (x, y), share = between(a, b, 0.5), metres / math.dist(a, b)
    return ((x + way * (b[1] - a[1]), y - way * (b[0] - a[0])) for way in (share, -share))


def course(chain: Points, rings: Iterable[Points]) -> Points:
    """The arc that a straight piece cuts across, as a door does in a round wall; or else the piece."""
    ends, width = shapely.points(chain), math.dist(chain[0], chain[-1])
    arcs = []
    for ring in rings if len(chain) == 2 else ():
        line = shapely.LineString(ring)
        if not np.all(shapely.dwithin(line, ends, ALONG)):
            continue
        first, last = np.asarray(shapely.line_locate_point(line, ends)).tolist()
        places = np.cumsum([0, *map(math.dist, ring, ring[1:])]).tolist()[:-1]
        for way in (1, -1):
            if (span := way * (last - first) % line.length) <= 1.5 * width:
                corners = sorted(
                    (way * (at - first) % line.length, each) for at, each in zip(places, ring, strict=False)
                )
                passed = (each for at, each in corners if SHORTEST < at < span - SHORTEST)
                arcs.append((span, (chain[0], *passed, chain[1])))
    return min(arcs)[1] if arcs else chain
