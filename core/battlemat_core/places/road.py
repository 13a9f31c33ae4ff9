"""A country road, with a river, a fork, a farm or rocks beside it."""

from itertools import product

import shapely

from battlemat_core.building.curves import curve_through, points_of
from battlemat_core.geometry import Point
from battlemat_core.places.land import Land, along, running_out, winding
from battlemat_core.places.site import Site, around, band, disc


def build(site: Site) -> None:
    land, random, width = Land(site), site.random, site.width
    middle, slope = site.spot(0.42, 0.4, 0.58, 0.6), random.uniform(-18, 18)
    west, east = site.spot(0.1, 0.25, 0.1, 0.75), site.spot(0.9, 0.25, 0.9, 0.75)
    straight = [around(middle, metres, slope) for metres in (-2.5, 2.5)]
    road = running_out(curve_through([(-7, west[1]), west, *straight, east, (width + 7, east[1])], 1))
    site.set_sides(along(road, west, 1)[0], along(road, east, -1)[0])
    first = site.layout(("farm", "river", "rocks", "fork"))
    sights = [first, *random.sample(["river", "fork", "farm", "rocks"], site.by_size(0, 1, 3))]
    has_river = "river" in sights
    if "fork" in sights:
        _fork(land, along(road, middle, width * 0.22 if has_river else 0)[0])
    land.road(road)
    if has_river:
        _river(land, middle, slope)
    elif site.chance(0.6) and (at := land.open_spot(3)):
        land.pond(at, 2.4)
    if "farm" in sights:
        _farm(land, road)
    for metres, side in product((1.5, 4, 12), random.sample((-90, 90), 2)):
        at, turn = along(road, site.party, metres)
        if site.put("cart", cart := around(at, 2.4, turn + side), turn + random.uniform(-9, 9), 1):
            site.bare.add(disc(around(cart, 2, turn), 0.8))
            site.pile(["crate", "sacks"][: random.randrange(3)], around(cart, -2.3, turn))
            break
    if "rocks" in sights:
        for _ in range(site.by_size(7, 10, 18)):
            at, turn = along(road, site.spot(0.35, 0.5, 0.95, 0.5))
            land.rocks(around(at, random.choice((-1, 1)) * random.uniform(2.6, 5), turn + 90), "crag")
    land.cover(site.by_size(4, 7, 16))
    land.overgrow()


def _river(land: Land, bridge: Point, slope: float) -> None:
    site, radius = land.site, land.site.random.uniform(1.4, 1.8)
    knots = [
        around(around(bridge, step * 4, slope + 90), site.random.uniform(-1, 1) * min(1.4, abs(step)), slope)
        for step in range(-6, 7)
    ]
    river = running_out(curve_through(knots, 1))
    land.stream(river, radius)
    ford, turn = along(river, bridge, site.height * (0.3 if bridge[1] < site.height / 2 else -0.3))
    site.keep_clear([around(ford, metres, turn + 90) for metres in (-3.5, 3.5)], 1)
    if not land.is_snowy:
        for part in shapely.get_parts(shapely.LineString(river) - disc(ford, radius + 0.7)):
            site.paint("deep", points_of(part), radius - 0.7)
    site.add(site.prop("bridge", bridge, slope, size=(2 * radius + 1.8, 2.6)))
    site.put("lamp_post", around(around(bridge, radius + 1.3, slope), 1.7, slope + 90))


def _fork(land: Land, at: Point) -> None:
    site = land.site
    way = 1 if at[1] < site.height / 2 else -1
    end = at[0] + site.random.uniform(3, 9), site.height / 2 + way * (site.height / 2 + 7)
    land.road(running_out(winding(site, at, end, 0.8), both=False), 0.95)
    site.put("signpost", (at[0] - 1.6, at[1] + way * 2), site.random.randrange(360))
    site.put_near("lamp_post", (at[0], at[1] - way * 1.8), 0.6)


def _farm(land: Land, road: tuple[Point, ...]) -> None:
    site = land.site
    for _ in range(12):
        gate, turn = along(road, site.spot(0.15, 0.5, 0.85, 0.5))
        side = turn + site.random.choice((-90, 90))
        yard = around(gate, 3.9, side)
        if site.taken.meet(disc(yard, 3.6)) or not site.put(
            "roof", around(gate, 7, side), turn, 2 if land.is_snowy else 0, (6, 4.2)
        ):
            continue
        land.yard(yard, 2.8, 1.8)
        land.road([gate, yard], 0.6)
        site.bare.add(band([around(yard, metres, turn) for metres in (-4, 4)], 1.6))
        for metres in (-5.5, -2.5, 2.5, 5.5):
            at, heading = along(road, gate, metres)
            site.put("fence", around(at, 1.9, heading + side - turn), heading, size=(2.7, 0.3))
        site.put_near("lamp_post", around(yard, 1.3, turn), 1)
        site.put_near("haystack", around(yard, 4, turn), 1.5)
        site.put_near("well", around(yard, -3, turn), 1.5)
        site.pile(["firewood", "barrel"], around(around(yard, 2, turn), 0.5, side))
        return
