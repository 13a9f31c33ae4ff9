"""Walls as straight legs, which are the same however the walls were cut into pieces."""

import math
from collections import defaultdict
from collections.abc import Iterable
from itertools import combinations, pairwise

from battlemat_core.geometry import Point, along

STRAIGHT = 3e-6  # metres; a cut is rounded to a micrometre
MOST_MEETING = 8


def straight_legs(chains: Iterable[tuple[Point, ...]]) -> list[tuple[Point, Point]]:
    """Legs that go on in one line are one, so that nothing shows where a secret door begins."""
    joined = defaultdict[Point, set[Point]](set)
    for a, b in (leg for chain in chains for leg in pairwise(chain) if leg[0] != leg[1]):
        joined[a].add(b)
        joined[b].add(a)
    for at, others in sorted(joined.items()):
        for a, b in combinations(sorted(others), 2) if len(others) <= MOST_MEETING else ():
            ahead, aside = along(a, b, at)
            if aside < STRAIGHT and 0 < ahead < math.dist(a, b) and {a, b} <= others:
                others -= {a, b}
                joined[a].remove(at)
                joined[b].remove(at)
                joined[a].add(b)
                joined[b].add(a)
    return sorted((a, b) for a, others in joined.items() for b in others if a < b)
