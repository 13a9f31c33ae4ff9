"""A town's street, with a market square, alleys, and a house or two that can be entered."""

import math
from collections.abc import Iterator
from itertools import pairwise

import shapely

from battlemat_core.building.curves import box
from battlemat_core.places.land import Land
from battlemat_core.places.plan import Plan, Rect, middle_of
from battlemat_core.places.room import Room
from battlemat_core.places.site import BEYOND, FAR, Site, disc


def build(site: Site) -> None:
    land, plan, random = Land(site, 0), Plan(site, "timber"), site.random
    wide, deep = site.by_size(4, 5, 6), site.by_size(4, 5, 5)
    top = (site.height - wide + 1) // 2
    street = Rect(-FAR, top, site.width + FAR, top + wide)
    span = site.by_size(8, 10, 15) + random.randrange(3)
    left = random.randint(site.by_size(2, 3, 8), site.width - span - site.by_size(7, 8, 10))
    north, south = random.choice(((deep - 1, 0), (deep - 1, deep - 2), (deep, 2)))
    square = Rect(left, street.top - north, left + span, street.bottom + south)
    crossing = site.layout(("none", "street", "canal"))
    x = square.right if crossing == "canal" else square.left + random.choice((0, span - 4))
    cross = Rect(x, -FAR, x + (5 if crossing == "canal" else 4), site.height + FAR)
    paved = [street, square] + [cross] * (crossing != "none")
    line = street.middle[1]
    site.set_sides((2.5, line), (site.width - 1.5, line))
    site.keep_clear([(-BEYOND, line), (site.width + BEYOND, line)], 0.9)

    houses = _houses(site, street, paved, deep)
    for house in houses:
        site.paint("earth", box((house.left - 1.1, house.top - 0.7), (house.right + 1.1, house.bottom + 0.7)))
    for rect in paved:
        site.paint("cobbles", box(rect[:2], rect[2:]))
        site.bare.add(shapely.box(*rect))
    if crossing == "canal":
        _canal(site, cross, line)
    in_frame = [each for each in houses if site.depth(each[:2]) > 0 and site.depth(each[2:]) > 0]
    by_street = [each for each in in_frame if each.bottom == street.top or each.top == street.bottom]
    on_street = [each for each in by_street if each.width > 4] or [
        each for each in by_street if each.width > 3
    ]
    entered = random.sample(on_street, min(len(on_street), site.by_size(1, 2, 3)))
    for house in entered:
        _open_house(plan, house, line)
    for house in houses:
        if house not in entered:
            size, turn = (house.width - 0.1, house.height - 0.1), 0
            if house.height > house.width:
                size, turn = size[::-1], 90
            roof = "roof" if size[0] > 5.5 else "small_roof"
            if not site.put(roof, house.middle, turn, random.choice((0, 1, 1, 2, 2)), size):
                site.pile(["crate", "barrel", "firewood", "sacks"], house.middle)
    plan.build_walls()
    for number, house in enumerate(entered):
        (_shop if number % 2 == 0 else _home)(Room(plan, house))
    _market(site, square, street)
    _clutter(site, houses, street)
    for x in range(3, site.width, 6):
        site.stain("cracks", site.near((x, line), wide / 2 - 0.8))
    land.overgrow(lambda at: 3 * site.noise(at) if site.depth(at) > 0 else -1)


def _canal(site: Site, cross: Rect, street_y: float) -> None:
    """Between stone quays, whose parapets leave room for the bridge."""
    x = cross.middle[0]
    site.paint("stone", box(cross[:2], cross[2:]))
    site.paint("deep", [(x, cross.top), (x, cross.bottom)], 1.4)
    for side in (-1.5, 1.5):
        for start, end in ((-0.5, street_y - 1.5), (street_y + 1.5, site.height + 0.5)):
            site.wall([(x + side, start), (x + side, end)], "stone", "low")
        site.put("lamp_post", (x + side * 1.4, street_y + side * 1.3))
    site.add(site.prop("bridge", (x, street_y), size=(4.4, 3)))
    site.add(site.prop("boat", (x, site.height - 3), 90, size=(3.4, 1.3)))


def _houses(site: Site, street: Rect, paved: list[Rect], deep: int) -> list[Rect]:
    """In rows on both sides. Each stands as near to the street as the square allows."""
    random, houses = site.random, list[Rect]()
    for way in (-1, 1):
        gaps = [each for each in paved if (each.top < street.top if way < 0 else each.bottom > street.bottom)]
        cuts = sorted({-BEYOND - 4, site.width + BEYOND + 4, *(x for each in gaps for x in each[::2])})
        for start, end in pairwise(cuts):
            over = [each for each in paved if each.left <= start and each.right >= end]
            front = min(each.top for each in over) if way < 0 else max(each.bottom for each in over)
            while -BEYOND < front < site.height + BEYOND:
                for left, width in _plots(site, start, end):
                    back = front + way * (deep - (random.randrange(2) if deep > 4 else 0))
                    houses.append(Rect(left, min(front, back), left + width, max(front, back)))

                front += way * (deep + random.randint(2, 3))
    return houses


def _plots(site: Site, left: int, right: int) -> Iterator[tuple[int, int]]:
    """Where each house of a row begins, and its width. Most have an alley between them."""
    while (rest := right - left) >= 3:
        width = rest if rest < 8 else site.random.randint(4, min(7, rest - 4))
        yield left, width
        left += width + (2 if rest - width >= 6 and site.chance(0.75) else 0)


def _open_house(plan: Plan, house: Rect, street_y: float) -> None:
    plan.floor(house.cells(), "planks")
    level = [
        each
        for each in house.edges()
        if each[0][1] == each[1][1] and house.left < each[0][0] < house.right - 1
    ]
    plan.site.random.shuffle(level)
    level.sort(key=lambda edge: abs(middle_of(edge)[1] - street_y))
    plan.entrance(level[:1])
    plan.entrance(level[-1:])
    for edge in level[1:-1]:
        if (
            all(math.dist(middle_of(edge), middle_of(each)) > 1.5 for each in plan.entrances)
            and edge[0][0] % 2
        ):
            plan.edges[edge] = "window"


def _shop(room: Room) -> None:
    room.rug(room.rect.middle, room.facing, (2.2, 1.5))
    room.put("counter", 1.6, 0, 90, size=(2, 0.7))
    room.line_walls(["shelf", "shelf", "crate", "barrel", "chest", "sacks", "candles"], cornered=True)


def _home(room: Room) -> None:
    room.line_walls(["bed", "hearth", "chest"], cornered=True)
    if not room.table_anywhere(True, 1):
        room.line_walls(["table", "chair"])
    room.line_walls(["shelf", "barrel"])


def _market(site: Site, square: Rect, street: Rect) -> None:
    x, y = square.middle[0], street.top - 0.2
    if not (site.width > 24 and site.chance(0.65) and site.put("fountain", (x, y))):
        site.put_near("well", (x, y), 2, 0)
    for row, turn in ((square.top + 1.2, 90), (square.bottom - 1.2, 270)):
        for column in range(square.left + 2, square.right - 1, 4):
            if site.put("stall", (column - 0.3, row), turn, (column // 4 + turn // 270) % 3, (1.8, 2.7)):
                site.pile([site.random.choice(("crate", "barrel", "sacks"))], (column + 1.6, row), 1)
    for side in (-1, 1):
        site.put("bench", (x + side * 2.6, y - 0.5), 90)
    for _ in range(site.by_size(1, 3, 6)):
        site.pile(
            ["crate", "barrel", "sacks"], (site.random.uniform(2, site.width - 2), street.top + 0.8), 1.3
        )
    for corner in ((square.left + 0.5, street.top + 0.4), (square.right - 0.5, street.bottom - 0.4)):
        site.put("lamp_post", corner)
    for _ in range(12):
        at = site.random.uniform(3, site.width - 3), street.bottom - 0.85
        if site.put("cart", at, site.random.uniform(-4, 4), 1, (2.2, 1.4)):
            site.taken.add(disc((at[0] + 1.6, at[1]), 0.5))
            break


def _clutter(site: Site, houses: list[Rect], street: Rect) -> None:
    random = site.random
    for house in houses:
        if site.depth(house.middle) < -3:
            continue
        front, way = (house.bottom, 1) if house.top < street.top else (house.top, -1)
        x = random.randrange(house.left, house.right - 2) + 0.5
        props = random.choice(
            (
                ["barrel", "barrel"],
                ["crate", "sacks"],
                ["bench"],
                ["trough"],
                ["lamp_post"],
                ["pots", "barrel"],
            )
        )
        for number, prop in enumerate(props):
            site.put(prop, (x + number, front + way * 0.6), random.uniform(-5, 5))
        back = house.top if way > 0 else house.bottom
        site.put(random.choice(("firewood", "barrel", "crate")), (house.right - 1.5, back - way * 0.6))
