"""Clearings in a wood, and the paths between them."""

import math
from itertools import pairwise

from battlemat_core.building.curves import curve_through
from battlemat_core.geometry import Point
from battlemat_core.places.land import Land, blob, running_out, winding
from battlemat_core.places.site import Site, around, disc


def build(site: Site) -> None:
    land, random = Land(site), site.random
    west, east = site.spot(0.14, 0.25, 0.2, 0.75), site.spot(0.8, 0.25, 0.86, 0.75)
    spans = [(0.35, 0.65)] if site.width < 36 else [(0.3, 0.42), (0.58, 0.7)]
    upper, lower = (
        [site.spot(left, top, right, top + 0.12) for left, right in spans] for top in (0.22, 0.68)
    )
    site.set_sides(west, east)
    glades = {at: random.uniform(2.6, 3.4) + site.by_size(0, 1, 2) for at in (west, east, *upper, *lower)}
    for a, b in pairwise([west, *lower, east]):
        site.keep_clear(winding(site, a, b))
    path = [at for a, b in pairwise([(-7, west[1]), west, *upper, east]) for at in winding(site, a, b)[:-1]]
    water, bridge = site.layout(("none", "stream", "pond")), upper[0]
    if water == "stream":
        # The path runs straight on to the bridge and off it.
        ends = [around(bridge, metres, 0) for metres in (-2.4, -1.2, 1.2, 2.4)]
        before, after = ([at for at in path[::3] if (at[0] - bridge[0]) * side > 3.6] for side in (-1, 1))
        path = list(curve_through([*before, *ends, *after], 1))
    land.road(running_out([*path, *winding(site, east, (site.width + 7, east[1]))]), 0.6)
    if water == "stream":
        knots = [
            (bridge[0] + random.uniform(-1, 1) * min(1.8, abs(step)), bridge[1] + step * 4)
            for step in range(-5, 8)
        ]
        land.stream(running_out(curve_through(knots, 1)), random.uniform(0.75, 1.1))
        site.add(site.prop("bridge", bridge, size=(3.6, 1.6)))
        site.keep_clear(ends, 1.5)
    elif water == "pond":
        land.pond(at := lower.pop(), radius := site.by_size(18, 24, 36) / 10)
        glades[at] = radius + 2.5
    for at, sight in zip([*lower, east], random.sample((_stones, _woodcutters, _den), 3), strict=False):
        sight(land, at)

    def openness(at: Point) -> float:
        inside = max(radius - math.dist(at, middle) for middle, radius in glades.items())
        return min(inside + 1.2 * site.noise(at), site.depth(at))

    for at in site.everywhere(5, 0):
        is_free = not (site.taken.meet(disc(at, 2.2)) or site.ways.meet(disc(at, 1.3)))
        if is_free and not land.is_snowy and openness(at) < 2.5:
            site.paint("undergrowth", blob(site, at, 2, 1.6))
    for _ in range(site.by_size(2, 4, 8)):
        if lone := land.open_spot(1.2, 3):
            site.grow(land.trees[0], lone, 0.8)
    land.cover(site.by_size(4, 6, 14))
    land.overgrow(openness)


def _stones(land: Land, at: Point) -> None:
    site = land.site
    for turn in range(site.random.randrange(45), 360, 45):
        site.put("standing_stone", around(at, 2.8, turn), turn, size=(0.65, 1.2))
    site.put_near("candles", at, 1)
    site.bare.add(disc(at, 2.6))


def _woodcutters(land: Land, at: Point) -> None:
    site = land.site
    for prop in ("log", "campfire", "firewood", "log", "firewood"):
        site.put_near(prop, at, 3.6)
    for _ in range(8):
        site.grow("stump", site.near(at, 4))


def _den(land: Land, at: Point) -> None:
    site = land.site
    for variant in (2, 1):
        site.put_near("bones", at, 2.5, variant=variant)
    for _ in range(5):
        land.rocks(around(at, 3, site.random.uniform(0, 360)), "crag")
    site.grow("dead_tree", site.near(at, 3.5))
