"""Chambers in the rock, joined by tunnels that make loops."""

import math
from collections.abc import Sequence
from itertools import product

import shapely
from shapely.geometry.base import BaseGeometry

from battlemat_core.building.curves import points_of, roughened
from battlemat_core.geometry import Point, between, heading
from battlemat_core.places.land import along, blob, winding
from battlemat_core.places.links import has_two_ways
from battlemat_core.places.site import FAR, Site, around, band, disc

Slot = tuple[int, int]


def build(site: Site) -> None:
    site.base, random = "rock", site.random
    columns, rows = site.by_size(2, site.layout((3, 3, 4)), 4), site.by_size(2, 2, 3)
    across, down = (site.width - 1) / columns, (site.height - 1) / rows
    middles = {
        (x, y): (
            0.5 + (x + random.uniform(0.38, 0.62)) * across,
            0.5 + (y + random.uniform(0.42, 0.58)) * down,
        )
        for x, y in product(range(columns), range(rows))
    }
    first = 0, random.randrange(rows)
    last = max(middles, key=lambda slot: math.dist(middles[slot], middles[first]))
    entry, lair = middles[first], middles[last]
    if math.dist(entry, lair) < 10:
        lair = around(entry, 10, heading(entry, lair))
    site.set_sides(entry, lair)
    mouth = [*winding(site, entry, (-6, entry[1] + random.uniform(-2, 2))), (-FAR / 3, entry[1])]
    tunnels: list[Sequence[Point]] = [
        mouth,
        *(winding(site, middles[a], middles[b], 1.3) for a, b in _links(site, list(middles), first, last)),
    ]
    tunnels.append([lair, min(middles.values(), key=lambda at: math.dist(at, lair))])
    hollows = [band([at], 2.4) for at in (entry, lair)]
    for tunnel in tunnels:
        site.keep_clear(tunnel, 0.75)
        hollows.append(band(tunnel, random.uniform(1.25, 1.45)))
    for at in middles.values():
        share = 0.5 if at == lair else random.uniform(0.35, 0.5)
        hollows.append(shapely.Polygon(blob(site, at, across * share, down * share)).buffer(0))
    others = [at for at in middles.values() if math.dist(at, lair) > 3 and at != entry]
    random.shuffle(others)
    pools = [site.near(at, 1.5) for at in others[: site.by_size(1, 1, 3)]]
    floor = _hollow_out(site, shapely.union_all([*hollows, *(band([at], 3) for at in pools)]))
    inside = floor.buffer(-0.35)
    shapely.prepare(inside)
    for at in pools:
        pool = shapely.Polygon(blob(site, at, 2.7, 2.2)).buffer(0) & floor
        for part in shapely.get_parts(pool.buffer(-0.1)):
            if part.area > 2 and not part.interiors:
                site.paint("shallows", points_of(part.exterior.simplify(0.05))[:-1])
                site.paint_off_the_ways("deep", part.buffer(-0.7))
    _chasm(site, floor, tunnels)
    _furnish(site, inside, lair, others)


def _chasm(site: Site, floor: BaseGeometry, tunnels: list[Sequence[Point]]) -> None:
    """Across one tunnel, with a bridge."""
    for tunnel in site.random.sample(tunnels[1:-1], len(tunnels) - 2):
        at, turn = along(tunnel, between(tunnel[0], tunnel[-1], 0.5))
        crack = band([around(at, metres, turn + 90) for metres in (-3.5, 3.5)], 0.95) & floor.buffer(0.1)
        crack = min(shapely.get_parts(crack), key=shapely.Point(at).distance)
        others = [band(each, 1) for each in tunnels if each is not tunnel]
        near_a_side = min(math.dist(at, site.party), math.dist(at, site.foes)) < 3.4
        is_crowded = shapely.intersects(others, crack).any() or site.taken.meet(disc(at, 1.2))
        if crack.area > 5.7 and not (near_a_side or is_crowded):
            site.paint("chasm", points_of(crack.exterior)[:-1])
            site.add(site.prop("bridge", at, turn, size=(3, 1.4)))
            site.keep_clear([around(at, metres, turn) for metres in (-2, 2)], 1)
            return


def _links(site: Site, slots: list[Slot], first: Slot, last: Slot) -> list[tuple[Slot, Slot]]:
    """A tree that reaches every chamber, and then more until two ways lead from the first to the last."""
    pairs = [(a, b) for a in slots for b in slots if a < b and math.dist(a, b) == 1]
    site.random.shuffle(pairs)
    group, tree = {slot: slot for slot in slots}, []
    for a, b in pairs:
        if (old := group[a]) != group[b]:
            group = {slot: group[b] if each == old else each for slot, each in group.items()}
            tree.append((a, b))
    spare = [each for each in pairs if each not in tree]
    while not has_two_ways(tree, first, last):
        tree.append(spare.pop())
    return tree


def _hollow_out(site: Site, hollow: BaseGeometry) -> BaseGeometry:
    hollow = hollow.buffer(0.45, quad_segs=2).buffer(-0.45, quad_segs=2).simplify(0.08)
    whole = max(shapely.get_parts(hollow), key=lambda part: part.area)
    outline = roughened(points_of(whole.exterior))
    site.paint("cave", outline, is_room=True)
    islands = [roughened(points_of(each)) for each in whole.interiors if shapely.Polygon(each).area > 1.5]
    for ring in islands:
        site.paint("rock", ring)
    for ring in (outline, *islands):
        site.wall((*ring, ring[0]), "rock")
    rock = shapely.union_all([shapely.Polygon(each).buffer(0) for each in islands])
    return shapely.Polygon(outline).buffer(0) - rock


def _furnish(site: Site, floor: BaseGeometry, lair: Point, chambers: list[Point]) -> None:
    random, colour = site.random, site.random.randrange(3)

    def spots(at: Point, metres: float) -> list[Point]:
        return [each for _ in range(24) if shapely.contains_xy(floor, *(each := site.near(at, metres)))]

    dwellers = [
        ["campfire", "bedroll", "bedroll", "chest", "bedroll", "crate", "barrel", "sacks", "cauldron"],
        ["treasure", "chest", "bones", "treasure", "bones", "bones"],
        ["web", "web", "bones", "web", "bones", "chest"],
    ]
    for home, props in zip([lair, *chambers[1::3]], random.sample(dwellers, 3), strict=False):
        for prop in props:
            any(site.put(prop, at, random.randrange(360)) for at in spots(home, 3.8))
    growths = ["mushrooms", "crystals", "stalagmite"]
    for number, at in enumerate(chambers):
        prop = growths[(number + colour) % 3]
        for spot in spots(at, 4)[: 8 if prop == "mushrooms" else 20]:
            site.grow(prop, spot, random.uniform(0.7, 1.2), colour if prop == "crystals" else None)
    for at in site.everywhere(0.6, 0):
        if shapely.contains_xy(floor, *at) and site.noise((at[0] * 2, at[1] * 2)) > 0.25:
            site.grow("stalagmite", at, random.uniform(0.55, 0.9))
    common = ["stalagmite"] * 6 + ["stones"] * 2 + ["boulder", "rubble"]
    for at in site.everywhere(0.9, 2):
        if shapely.contains_xy(floor, *at) and site.chance(
            0.12 if site.ways.meet(shapely.Point(at)) else 0.6
        ):
            site.grow(random.choice(common), at, random.uniform(0.65, 1.2))
