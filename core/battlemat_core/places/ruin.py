"""What is left of a temple, a keep or a hamlet, and of its tower."""

import math
from itertools import groupby, pairwise

import shapely

from battlemat_core.building.curves import circle
from battlemat_core.building.scatter import varied
from battlemat_core.geometry import Point, between, heading
from battlemat_core.model.terrain import WallKind
from battlemat_core.places.land import Land, blob, running_out, winding
from battlemat_core.places.plan import Plan, Rect, middle_of
from battlemat_core.places.room import Room
from battlemat_core.places.site import Site, around, disc


def build(site: Site) -> None:
    land, plan, random = Land(site), Plan(site, "stone"), site.random
    style = site.layout(("hamlet", "temple", "keep"))
    left, top = site.by_size(5, 7, 11) + random.randrange(2), site.by_size(2, 3, 5)
    grounds = Rect(left, top, site.width - site.by_size(3, 4, 7), site.height - top)
    middle_y = site.height / 2
    radius = site.by_size(21, 26, 36) / 10
    tower = grounds.right - 0.5, grounds.top + site.by_size(1, 1, 0) + 0.5
    party, foes = site.spot(0.1, 0.3, 0.12, 0.7), (grounds.right - 3.5, middle_y + 1)
    site.set_sides(party, foes)
    gate = grounds.left - 1, middle_y
    land.road(running_out([*winding(site, gate, party, 0.3), (-7, party[1])], both=False), 0.7)
    site.keep_clear([gate, (foes[0], middle_y), foes])
    breach = grounds.left + random.randint(3, grounds.width - 6)
    site.keep_clear(
        [party, (grounds.left - 2, grounds.bottom + 1.3), (breach, grounds.bottom + 1.3), (breach, middle_y)]
    )
    site.keep_clear([foes, tower], 0.7)

    rooms = {"temple": _temple, "keep": _keep, "hamlet": _hamlet}[style](land, plan, grounds)
    overgrown = [
        site.near(middle_of(random.choice(rect.edges())), 2)
        for rect in rooms
        for _ in range(rect.width * rect.height // 18 + 1)
    ]
    for at in overgrown:
        site.paint(site.base, blob(site, at, random.uniform(0.8, 2), random.uniform(0.8, 1.6)))
    for x, y in random.sample(sorted(cells := rooms[0].cells(-1)), len(cells) // 22):
        site.paint(site.base, blob(site, (x, y), random.uniform(0.4, 0.9), random.uniform(0.4, 0.7)))
        site.stain("stones" if land.is_snowy else "moss", site.near((x, y), 0.7))
    fallen = _tower(site, tower, radius)
    for edge in list(plan.edges):
        at = middle_of(edge)
        kind = _what_stands(site, edge)
        if kind and math.dist(at, tower) > radius:
            plan.edges[edge] = kind
        else:
            del plan.edges[edge]
            fallen.append(at)
    plan.build_walls()
    for edge, kind in plan.edges.items():
        if kind == "wall" and site.chance(0.4):
            site.add(site.prop("masonry", middle_of(edge), heading(*edge), size=(1.05, 0.7)))
    for number, rect in enumerate(rooms):
        room = Room(plan, rect, 180)
        room.age()
        if style == "temple" and not number:
            _nave(room)
        else:
            room.line_walls(random.sample(["fallen_pillar", "barrel", "crate", "sarcophagus", "chest"], 2))
            room.litter(["splinters", "rubble", "bones"][: random.randint(1, 3)])
    if style != "temple":
        site.put_near("well", (grounds.middle[0], middle_y - 2), 4, 0)
        for prop in ("fallen_pillar", "splinters", "statue", "bones", "fallen_pillar"):
            site.put_near(prop, grounds.middle, grounds.width / 2)
    site.pile(["campfire", "chest", "bones"], tower, radius - 0.6)
    for at in fallen:
        heap = any(site.grow("rubble", site.near(at, 1.2), 1.05, anywhere=True) for _ in range(2))
        if not heap or site.chance(0.4):
            site.add(varied("stones", site.near(at, 0.6), random, 1.2))
    for at in [] if land.is_snowy else overgrown:
        for plant in ("bush", "fern", "flowers", "fern"):
            site.grow(plant, site.near(at, 1.2), 0.85, anywhere=True)
    for edge in plan.edges:
        plants = ("stones", "rubble") if land.is_snowy else ("bush", "bush", "fern", "fern", "rubble")
        site.grow(random.choice(plants), site.near(middle_of(edge), 1.4), 0.8, anywhere=True)
    land.cover(site.by_size(2, 4, 10))
    land.overgrow()


def _what_stands(site: Site, piece: tuple[Point, Point], strength: float = 0) -> WallKind | None:
    x, y = between(*piece, 0.5)
    soundness = site.noise((x * 2.3, y * 2.3)) + strength
    if soundness < -0.42 or site.ways.meet(shapely.LineString(piece)):
        return None
    return "low" if soundness < -0.02 else "wall"


def _tower(site: Site, at: Point, radius: float) -> list[Point]:
    """Says where its wall has fallen."""
    ring, fallen = circle(at, radius), list[Point]()
    site.add(site.prop("paving", at, size=(2 * radius, 2 * radius)))
    site.bare.add(disc(at, radius))
    for kind, group in groupby(pairwise((*ring, ring[0])), lambda piece: _what_stands(site, piece, 0.45)):
        pieces = list(group)
        if kind:
            site.wall([pieces[0][0], *(end for _, end in pieces)], "stone", kind)
        if kind == "wall":
            for piece in pieces[:: max(1, round(0.9 / math.dist(*pieces[0])))]:
                site.add(site.prop("masonry", between(*piece, 0.5), heading(*piece), size=(1.2, 0.95)))
        else:
            fallen += [start for start, _ in pieces]
    return fallen + [around(at, radius + 1, turn) for turn in range(0, 360, 50)]


def _temple(land: Land, plan: Plan, grounds: Rect) -> list[Rect]:
    site = land.site
    aisle = site.by_size(1, 1, 3)
    nave = grounds._replace(top=grounds.top + aisle, bottom=grounds.bottom - aisle)
    left = nave.left + site.random.randint(1, 4)
    rooms = [nave, Rect(left, nave.top - site.by_size(2, 3, 5), left + site.by_size(4, 5, 8), nave.top)]
    if site.width > 24:
        rooms.append(
            Rect(nave.right - site.by_size(0, 5, 8), nave.bottom, nave.right - 1, nave.bottom + aisle + 2)
        )
    for room in rooms:
        plan.floor(room.cells(), "stone")
    for room in rooms[1:]:
        y = nave.top if room.top < nave.top else nave.bottom
        plan.entrance([((room.left + 1, y), (room.left + 2, y))], None)
    return rooms


def _nave(room: Room) -> None:
    site = room.site
    any(room.put("altar", out, aside, variant=1) for out, aside in ((1.3, 0), (1.3, -1), (6.5, 2), (6.5, -2)))
    for out in range(2, room.length - 1, 3):
        for side in (-1, 1):
            aside = side * (room.breadth / 2 - (1.5 if room.breadth < 11 else 2.5))
            if site.chance(0.7) or not room.put(
                "fallen_pillar", out + 0.5, aside, site.random.uniform(-40, 40)
            ):
                room.put("pillar", out + 0.5, aside)
    room.line_walls(["statue", "sarcophagus", "candles"], cornered=True)
    room.litter(["rubble", "stones", "bones", "rubble", "stones"])


def _keep(land: Land, plan: Plan, grounds: Rect) -> list[Rect]:
    site = land.site
    land.yard(grounds.middle, grounds.width / 2.6, grounds.height / 3)
    plan.edges |= dict.fromkeys(grounds.edges(), "wall")
    deep, long = site.by_size(3, 4, 6), site.by_size(5, 7, 11) + site.random.randrange(2)
    rooms = [
        Rect(grounds.left, grounds.top, grounds.left + long, grounds.top + deep),
        Rect(grounds.right - long, grounds.bottom - deep + 1, grounds.right, grounds.bottom),
    ]
    _houses(plan, rooms, grounds)
    site.bare.add(shapely.box(*grounds).buffer(-3))
    return rooms


def _hamlet(land: Land, plan: Plan, grounds: Rect) -> list[Rect]:
    site, rooms = land.site, []
    lane = site.height // 2
    land.road(winding(site, (grounds.left - 1, lane + 0.5), (grounds.right, lane + 0.5), 0.4), 0.8)
    for is_north in (True, False):
        left = grounds.left - site.random.randrange(3)
        while (right := left + site.random.randint(4, site.by_size(5, 6, 8))) < grounds.right + (
            -3 if is_north else 2
        ):
            deep, back = (
                site.by_size(3, 4, 5) + site.random.randrange(2),
                site.random.randint(1, site.by_size(1, 2, 4)),
            )
            top = lane - back - deep if is_north else lane + 1 + back
            rooms.append(Rect(left, top, right, top + deep))
            left = right + site.random.randint(2, 3)
    _houses(plan, rooms, grounds)
    return rooms


def _houses(plan: Plan, rooms: list[Rect], grounds: Rect) -> None:
    for room in rooms:
        plan.floor(room.cells(), plan.site.random.choice(("stone", "stone", "cobbles")))
        plan.entrance(
            [
                min(
                    room.edges(),
                    key=lambda edge: math.dist(middle_of(edge), (room.middle[0], grounds.middle[1])),
                )
            ],
            None,
        )
