"""A roadside tavern: a common room with a bar, a kitchen and a store, guest rooms and a yard."""

import math
from itertools import pairwise, product

import shapely

from battlemat_core.building.curves import points_of
from battlemat_core.geometry import Point
from battlemat_core.places.land import Land, running_out, winding
from battlemat_core.places.plan import Plan, Rect, middle_of, shared
from battlemat_core.places.room import Room, bedroom, kitchen, store
from battlemat_core.places.site import Site, around, disc

WEST, NORTH, EAST = 0, 90, 180  # each is the way that the wall on that side of the hall faces


def build(site: Site) -> None:
    land, plan, random = Land(site, 0.12), Plan(site, "timber"), site.random
    service, *guests = site.layout(((NORTH, WEST), (EAST, NORTH), (EAST, WEST), (NORTH, EAST), (WEST, NORTH)))
    if site.width > 36:
        guests = [side for side in (WEST, NORTH, EAST) if side != service]
    sides, deep = [service, *guests], site.by_size(3, 4, 5)
    left = site.by_size(1, 2, 3) + deep * (WEST in sides)
    top = site.by_size(1, 1, 3) + (deep if NORTH in sides else site.by_size(1, 2, 0))
    width = site.by_size(10, 13, 18) + random.randrange(3) - (2 if NORTH not in sides else 0)
    hall = Rect(left, top, left + width, site.height - site.by_size(2, 3, 6))
    cooking, larder = _wing(site, hall, service, deep, 2)
    bedrooms = [room for side in guests for room in _wing(site, hall, side, deep, 0)]
    rooms = [hall, cooking, larder, *bedrooms]
    building = shapely.union_all([shapely.box(*each) for each in rooms]).simplify(0)

    front = [each for each in hall.edges() if each[0][1] == each[1][1] == hall.bottom]
    front = front[(first := random.randint(2, width - 4)) : first + 2]
    step = front[0][1]
    yard = (building.bounds[2] + site.width) / 2, hall.bottom - site.by_size(3, 4, 6)
    land.yard(yard, (site.width - building.bounds[2]) / 2 + 0.5, site.by_size(4, 5, 7))
    if not land.is_snowy:
        site.paint("earth", points_of(building.buffer(0.8, quad_segs=2).boundary)[:-1])
    road_y = hall.bottom + site.by_size(23, 26, 36) / 10
    site.paint("road", [step, (step[0], road_y)], 0.85)
    land.road(running_out(winding(site, (-7, road_y), (site.width + 7, road_y), 0.25)))
    site.keep_clear([step, (step[0], road_y)])
    site.keep_clear(points_of(building.buffer(1.9, quad_segs=2).boundary), 0.65)

    for room in rooms:
        plan.floor(room.cells(), "stone" if room in (cooking, larder) else "planks")
    plan.entrance(front)
    behind_bar = shared(hall, cooking)[1]
    plan.entrance([behind_bar])
    plan.entrance([shared(cooking, larder)[1]])
    outer = plan.outer(cooking.edges())
    back = max(
        outer, key=lambda edge: _beyond(hall, service, middle_of(edge)) - _off(cooking, middle_of(edge))
    )
    plan.entrance([back])
    for room in bedrooms:
        plan.entrance([random.choice(shared(hall, room)[1:-1])])
    # A small kitchen needs its walls for the hearth.
    for room in (hall, *bedrooms, *[cooking] * (deep > 3)):
        plan.windows(room)
    plan.build_walls()

    x, y = around(hall.middle, 1.1, service)
    foes = math.floor(x) + 0.5, math.floor(y) + 0.5
    site.party, site.foes = (min(site.width - 1.5, foes[0] + site.by_size(10, 11, 14)), road_y - 0.9), foes
    if math.dist(site.party, foes) < 9.6:
        site.party = foes[0] - 9.5, site.party[1]
    site.keep_clear([site.party], 1.4)
    site.keep_clear([foes], 0.8)
    _common_room(Room(plan, hall, service), middle_of(behind_bar))
    kitchen(Room(plan, cooking))
    store(Room(plan, larder))
    for room in bedrooms:
        bedroom(Room(plan, room))
    _yard(site, yard, step)
    site.bare.add(building.buffer(0.6))
    land.cover(site.by_size(0, 1, 4))
    land.overgrow()


def _beyond(hall: Rect, side: int, at: Point) -> float:
    return {WEST: hall.left - at[0], NORTH: hall.top - at[1], EAST: at[0] - hall.right}[side]


def _off(room: Rect, at: Point) -> float:
    return math.dist(room.middle, at) / 10


def _wing(site: Site, hall: Rect, side: int, deep: int, count: int) -> list[Rect]:
    """Rooms in a row along one side of the hall: a kitchen and a store, or as many as fit."""
    start, end = (hall.left, hall.right) if side == NORTH else (hall.top, hall.bottom)
    if count:
        cuts = [start, start + min(end - start - 3, site.by_size(5, 6, 8))]
        cuts.append(min(end, cuts[1] + site.by_size(4, 5, 6)))
    else:
        count = max(2, (end - start) // site.random.choice((3, 4) if deep < 5 else (4, 5)))
        cuts = [start + round((end - start) * number / count) for number in range(count + 1)]
    if side == NORTH:
        return [Rect(a, hall.top - deep, b, hall.top) for a, b in pairwise(cuts)]
    left = hall.left - deep if side == WEST else hall.right
    return [Rect(left, a, left + deep, b) for a, b in pairwise(cuts)]


def _common_room(room: Room, kitchen_door: Point) -> None:
    site, random, half = room.site, room.site.random, room.breadth / 2
    way = 1 if math.dist(room.at(0, -half), kitchen_door) < math.dist(room.at(0, half), kitchen_door) else -1
    # The bar begins past the kitchen's door, which is in the second square of the wall.
    start, length = 2 - half, min(room.breadth - 4, site.by_size(4, 5, 8))
    pieces = 2 if length > 5 else 1
    for piece in range(pieces):
        middle = start + length / pieces * (piece + 0.5)
        room.put("counter", 2.5, way * middle, 90, size=(length / pieces, 0.8))
    for step in range(length):
        room.put("stool", 3.3, way * (start + step + 0.5 + random.uniform(-0.1, 0.1)))
    room.put("shelf", 0.45, way * (start + 1.1), 90, 0)
    for step in range(2, length + 1):
        room.put("keg" if step < 5 else "barrel", 0.72, way * (start + step + 0.6), variant=0, size=(1, 0.8))
    site.ways.add(
        shapely.LineString([room.at(1.6, way * start), room.at(1.6, way * (start + length))]).buffer(0.3)
    )
    if hearth := room.by_wall("hearth"):
        at, facing = hearth
        room.rug(around(at, 1.7, facing), facing + 90, (2.4, 1.7))
        room.stand("firewood", around(at, 1.7, facing + 90), facing + 90)
        site.ways.add(disc(around(at, 1.6, facing), 1.1))
    room.light(site.by_size(2, 3, 5))
    tables: list[Point] = []
    for x, y in sorted(room.rect.cells(-1)):
        is_round, turn = random.choice(((True, 0), (True, 0), (False, 0), (False, 90)))
        at = (x + 0.5, y + 0.5) if is_round else (x + 0.5, y + 1) if turn else (x + 1, y + 0.5)
        has_room = all(math.dist(at, each) >= 2.8 for each in tables) and not site.taken.meet(disc(at, 1.2))
        if has_room and room.table(at, is_round, turn, random.choice((0, 1, 1, 2 if is_round else 1))):
            tables.append(at)
    room.line_walls(["barrel", "bench", "barrel", "bench"][: site.by_size(1, 3, 4)], cornered=True)


def _yard(site: Site, yard: Point, step: Point) -> None:
    x, y = yard
    if site.width > 36:
        site.put_near("roof", (x, y - 7), 3, 0, 0)
    site.put_near("well", (x + 0.5, y + 2), 3, 0)
    if cart := site.put_near("cart", (x + 1, y - 3), 3, 80):
        site.taken.add(disc(around(cart, 2.2, 80), 0.6))
    site.put_near("haystack", (x + 2.5, y - 5), 3)
    site.put_near("trough", (x + 2.5, y), 2.5, 90)
    site.pile(["barrel", "barrel", "crate", "firewood", "sacks"], (x - 2.5, y), 3)
    for side, (prop, away) in product((-1, 1), (("lamp_post", 1.5), ("bench", 3))):
        site.put(prop, (step[0] + side * away, step[1] + 0.55))
    for number in range(-2, 2):
        site.put("fence", (site.width - 0.5, y + 3 * number), 90)
