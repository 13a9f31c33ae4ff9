"""The rule of one creature a position, checked without the code that enforces it."""

import math
from collections import defaultdict
from itertools import combinations

import shapely
from msgspec.structs import replace


def may_share(sizes):
    return len(sizes) < 2 or (
        sum(size >= 5 for size in sizes) < 2 and sum(min(size, 5) for size in sizes) <= 9
    )


def crowded(known):
    """The groups that are on one position, at one height of one level, and may not be."""
    standing = [each for each in known.figures.values() if each.place and not each.down and not each.rides]
    layers = {
        tuple(
            each.id
            for each in standing
            if each.level == lowest.level and 0 <= each.height - lowest.height < 2 - 1e-6
        )
        for lowest in standing
    }
    figures = {each.id: replace(each, at=each.place[1]) for each in standing}
    return [group for ids in sorted(layers) for group in _crowded(known, [figures[id] for id in ids])]


def _crowded(known, standing):
    if grid := known.board.grid:
        cells = defaultdict(list)
        for each in standing:
            assert math.dist(grid.snap(each.at, each.width), each.at) < 1e-9
            for cell in grid.cells(each.at, each.width):
                cells[cell].append(each)
        groups = list(cells.values())
    else:
        bases = {each.id: shapely.Point(each.at).buffer(each.width / 2 - 1e-4) for each in standing}
        groups = [
            group
            for count in (2, 3, 4)
            for group in combinations(standing, count)
            if all(math.dist(a.at, b.at) < (a.width + b.width) / 2 for a, b in combinations(group, 2))
            and not shapely.intersection_all([bases[each.id] for each in group]).is_empty
        ]
    return [[each.id for each in group] for group in groups if not may_share([each.size for each in group])]
