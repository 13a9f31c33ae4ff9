"""Chambers in the rock, joined by tunnels that make loops."""

import math
from collections.abc import Sequence
from functools import partial
from itertools import product

import shapely
from shapely.geometry.base import BaseGeometry

from battlemat_core.building.curves import points_of, roughened
from battlemat_core.geometry import Point, between, heading
from battlemat_core.places.land import along, blob, winding
from battlemat_core.places.links import has_two_ways
from battlemat_core.places.site import BEYOND, FAR, Site, around, band, disc

Slot = tuple[int, int]
PORCH = 3  # metres of the frame that lie outside the cave


def build(site: Site) -> None:
    site.base, random = "rock", site.random
    columns, rows = site.by_size(2, 3, 4), site.by_size(2, 2, 3)
    across, down = (site.width - 1 - PORCH) / columns, (site.height - 1) / rows
    middles = {
        (x, y): (
            0.5 + PORCH + (x + random.uniform(0.38, 0.62)) * across,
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
    mouth = winding(site, entry, (-1, (2 * entry[1] + site.height / 2) / 3), 0.4)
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
        share = 0.52 if at == lair else random.uniform(0.42, 0.52)
        hollows.append(shapely.Polygon(blob(site, at, across * share, down * share)).buffer(0))
    others = [at for at in middles.values() if math.dist(at, lair) > 3 and at != entry]
    random.shuffle(others)
    pools = [site.near(at, 1.5) for at in others[: site.by_size(1, 1, 3)]]
    hollow = shapely.union_all([*hollows, *(band([at], 3) for at in pools)])
    within = shapely.box(PORCH + 0.6, 0.3, site.width - 0.3, site.height - 0.3)
    outside = shapely.Polygon(blob(site, (-1.2, mouth[-1][1]), PORCH + 0.6, 5.5)).buffer(0)
    floor = _hollow_out(site, (hollow & within) | band(mouth, 1.4) | outside) - outside
    _outside(site, outside, mouth)
    inside = floor.buffer(-0.35)
    shapely.prepare(inside)
    for at in pools:
        pool = shapely.Polygon(blob(site, at, 2.7, 2.2)).buffer(0) & floor
        for part in shapely.get_parts(pool.buffer(-0.1)):
            if part.area > 2 and not part.interiors:
                site.paint("shallows", points_of(part.exterior.simplify(0.05))[:-1])
                for spot in points_of(part.buffer(0.2).exterior.simplify(0.1).segmentize(0.7)):
                    if shapely.contains_xy(inside, *spot) and site.chance(0.8):
                        site.stain(random.choice(("stones", "stones", "stones", "moss")), spot, 0.85)
                site.paint_off_the_ways("deep", part.buffer(-0.7))
    _chasm(site, floor, tunnels)
    _torches(site, floor, [entry, lair])
    _furnish(site, inside, lair, others)


def _outside(site: Site, ground: BaseGeometry, mouth: Sequence[Point]) -> None:
    """The grass before the mouth, which runs on past the frame."""
    y = mouth[-1][1]
    ground = ground.buffer(0.1) | shapely.Polygon(
        [(-1.5, y - 4), (-1.5, y + 4), (-FAR, y + FAR), (-FAR, y - FAR)]
    )
    site.paint("grass", points_of(ground.simplify(0.05).boundary)[:-1])
    site.paint("road", [(-FAR, y), mouth[-1], along(mouth, (PORCH, y))[0]], 0.6)
    site.keep_clear([(-BEYOND, y), mouth[-1]])
    for at in site.everywhere(1.1):
        if shapely.contains_xy(ground, *at):
            plants = ("tree", "fir") if at[0] < -2 else ("bush", "bush", "fern", "boulder")
            site.grow(site.random.choice(plants), at, 0.85)


def _torches(site: Site, floor: BaseGeometry, near: Sequence[Point]) -> None:
    """One on the wall nearest to each point that has room."""
    line = floor.buffer(-0.62).boundary.segmentize(0.5)
    for home in near:
        for at in sorted(points_of(line), key=partial(math.dist, home))[:12]:
            wall = points_of(shapely.shortest_line(floor.boundary, shapely.Point(at)))[0]
            if site.put("torch", at, heading(wall, at)):
                break


def _chasm(site: Site, floor: BaseGeometry, tunnels: list[Sequence[Point]]) -> None:
    """Across one tunnel, with a bridge."""
    for tunnel in site.random.sample(tunnels[1:-1], len(tunnels) - 2):
        at, turn = along(tunnel, between(tunnel[0], tunnel[-1], 0.5))
        bends = [site.near(around(at, step, turn + 90), 0.15 * abs(step)) for step in range(-6, 7)]
        jagged = [site.near(each, 0.25) for each in points_of(band(bends, 1.15).boundary.segmentize(0.6))]
        crack = shapely.Polygon(jagged).buffer(0) & floor.buffer(0.1)
        crack = min(shapely.get_parts(crack), key=shapely.Point(at).distance)
        others = [band(each, 1) for each in tunnels if each is not tunnel]
        near_a_side = min(math.dist(at, site.party), math.dist(at, site.foes)) < 3.4
        is_crowded = shapely.intersects(others, crack).any() or site.taken.meet(disc(at, 1.2))
        if (
            crack.area > 5.7
            and crack.distance(shapely.MultiPoint([site.party, site.foes])) > 1.5
            and not (near_a_side or is_crowded)
        ):
            site.paint("chasm", points_of(crack.exterior)[:-1])
            site.add(site.prop("bridge", at, turn, size=(3.6, 1.4)))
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
        in_frame = shapely.LineString((*ring, ring[0])) & shapely.box(-0.7, -FAR, FAR * 2, FAR * 2)
        for part in shapely.get_parts(shapely.line_merge(in_frame)):
            site.wall(points_of(part), "rock")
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
        if shapely.contains_xy(floor, *at) and site.noise((at[0] * 2, at[1] * 2)) > 0.4:
            site.grow("stalagmite", at, random.uniform(0.7, 1.15))
    for at in site.everywhere(2.6, 0):
        if shapely.contains_xy(floor, *at) and not site.taken.meet(disc(at, 0.7)):
            site.stain(random.choice(("moss", "cracks", "cracks")), at, 0.9)
    common = ["stalagmite"] * 3 + ["stones"] * 3 + ["boulder", "rubble"]
    for at in site.everywhere(0.9, 2):
        if shapely.contains_xy(floor, *at) and site.chance(
            0.12 if site.ways.meet(shapely.Point(at)) else 0.4
        ):
            site.grow(random.choice(common), at, random.uniform(0.65, 1.2))
