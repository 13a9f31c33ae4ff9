"""A camp in a clearing: a band's ring of tents, a caravan's carts, or soldiers' rows."""

import math
from itertools import groupby

import shapely

from battlemat_core.geometry import Point, heading, shifted
from battlemat_core.model.objects import MapObject
from battlemat_core.places.land import Land, running_out, winding
from battlemat_core.places.site import Site, around, disc


def build(site: Site) -> None:
    land, random = Land(site), site.random
    x, y = site.spot(0.56, 0.46, 0.62, 0.54)
    fire, radius = (math.floor(x) + 0.5, math.floor(y) + 0.5), site.by_size(44, 54, 80) / 10
    party, foes = site.spot(0.11, 0.25, 0.13, 0.75), shifted(fire, (2.6, 0))
    site.set_sides(party, foes)
    gate = shifted(fire, (-3, 0))
    land.road(running_out([*winding(site, gate, party, 0.7), (-7, party[1])], both=False), 0.7)
    back = around(fire, site.height, random.choice((-1, 1)) * random.uniform(42, 70))
    land.road(running_out(winding(site, foes, back, 0.5), both=False), 0.5)
    site.keep_clear([gate, *(around(fire, 2, turn) for turn in (200, 235, 270, 305, 340)), foes])
    land.yard(fire, radius * 0.85, radius * 0.65)
    _fireside(site, fire)
    style = site.layout(("soldiers", "band", "caravan"))
    if style == "soldiers":
        _rows(site, fire, radius)
    else:
        _ring(site, fire, radius, style == "caravan")
    extras = {
        "band": ["cage", "chest", "weapon_rack"],
        "caravan": ["trough", "haystack", "chest"],
        "soldiers": ["weapon_rack", "weapon_rack", "table"],
    }[style]
    for prop in [*extras, "firewood"] * site.by_size(1, 1, 2):
        turn = random.randrange(360)
        site.put_near(prop, around(fire, radius * 0.7, turn), 3, turn + 180)
    for _ in range(site.by_size(1, 2, 4)):
        site.pile(
            ["crate", "barrel", "crate", "sacks", "barrel"], around(fire, radius, random.randrange(360))
        )
    if style != "caravan":
        _fence(site, fire, radius + 3.2)
    if site.chance(0.6) and (at := land.open_spot(2.8, 1)):
        land.pond(at, 2.3)
    site.bare.add(disc(fire, radius))
    land.cover(site.by_size(3, 6, 14))
    land.overgrow()


def _fireside(site: Site, fire: Point) -> None:
    site.put("campfire", fire)
    site.put("cauldron", shifted(fire, (-1, 1)))
    site.put("log", shifted(fire, (0.3, 2)), site.random.uniform(-15, 5), size=(2.3, 0.55))
    for turn in (200, 255, 310):
        site.put("stool", around(fire, 1.4, turn + site.random.uniform(-12, 12)))
    if site.width > 36:
        for turn in range(20, 360, 50):
            _bedroll(site, around(fire, 4.2, turn), turn + 180)


def _bedroll(site: Site, at: Point, turn: float) -> None:
    if not site.ways.meet(disc(at, 0.4)):
        site.put("bedroll", at, turn)


def _ring(site: Site, fire: Point, radius: float, has_carts: bool) -> None:
    first, count = site.random.randrange(360), round(radius * 1.7)
    for number in range(count):
        turn = first + 360 * number / count + site.random.uniform(-5, 5)
        at = shifted(around(fire, radius, turn), (math.cos(math.radians(turn)) * 1.2, 0))
        if has_carts and number % 2:
            if site.put("cart", at, turn + 90, 1):
                site.taken.add(disc(around(at, 2, turn + 90), 0.5))
        elif number % 4 == 3 or not site.put("tent", at, heading(at, fire)):
            for aside in (-7, 7):
                _bedroll(site, around(fire, radius - 0.8, turn + aside), turn + aside + 180)


def _rows(site: Site, fire: Point, radius: float) -> None:
    site.put("tent", shifted(fire, (radius + 1.8, 0)), 180, 1, (3.6, 3.2))
    for side in (-1, 1):
        for column in range(-int(radius // 2.6), int(radius // 2.6) + 1):
            at = site.near(shifted(fire, (column * 3.2, side * (radius - 0.1))), 0.3)
            if site.chance(0.15):
                site.pile(["crate", "barrel", "sacks"], at, 1.2)
            else:
                scale, turn = site.random.uniform(0.88, 1.05), site.random.uniform(-8, 8) - 90 * side
                site.put("tent", at, turn, (0, 3, 2, 4)[(column + side) % 4], (2.6 * scale, 2.2 * scale))
        site.put_near("brazier", shifted(fire, (radius - 0.8, side * 2)), 1)


def _fence(site: Site, fire: Point, radius: float) -> None:
    """On the side that the path comes from."""
    step = math.degrees(2 * math.atan(1.45 / radius))
    turns = (180 + number * step for number in range(-3, 4))
    pieces = [site.prop("palisade", around(fire, radius, turn), turn + 90, size=(2.7, 0.5)) for turn in turns]

    def has_room(piece: MapObject) -> bool:
        shape = shapely.Polygon(piece.corners())
        return not (site.taken.meet(shape) or site.ways.meet(shape))

    # One piece alone would be no fence.
    for run in [list(group) for fits, group in groupby(pieces, has_room) if fits]:
        for piece in run if len(run) > 1 else ():
            site.fit(piece)
