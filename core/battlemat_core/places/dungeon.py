"""Rooms with a purpose, cut in rock and joined by corridors that make loops."""

import math
from collections.abc import Callable
from itertools import combinations, cycle, product

from battlemat_core.building.curves import box
from battlemat_core.model.surfaces import Surface
from battlemat_core.places.links import has_two_ways
from battlemat_core.places.plan import Cell, Plan, Rect, outline_of
from battlemat_core.places.room import Room, store
from battlemat_core.places.site import APART, Site

Use = tuple[Callable[[Room], None], Surface]
Corridor = tuple[Rect, Rect, set[Cell]]


def build(site: Site) -> None:
    site.base, plan, random = "rock", Plan(site, "stone"), site.random
    while True:
        rooms = _rooms(site, Rect(0, 0, site.width, site.height))
        rooms.sort(key=lambda each: -each.width * each.height)
        # Solid rock in place of some makes for longer corridors.
        for _ in range(site.layout((0, 1, 1)) * (len(rooms) // 6)):
            rooms.remove(random.choice(rooms[1:]))
        hall = rooms[0]
        entry = max(rooms, key=lambda each: math.dist(each.middle, hall.middle))
        is_stately = min(hall.width, hall.height) >= site.by_size(4, 6, 7)
        if not is_stately or math.dist(entry.middle, hall.middle) < APART:
            continue
        corridors = _corridors(site, rooms)
        if corridors and has_two_ways([each[:2] for each in corridors], entry, hall):
            break
    common: list[Use] = [(_crypt, "stone"), (_guard_room, "planks"), (_prison, "earth")]
    rare: list[Use] = [(_cistern, "stone"), (_study, "planks"), (_vault, "stone"), (store, "cobbles")]
    common, rare = random.sample(common, 3), random.sample(rare, 4)
    main, lesser = site.layout(((_shrine, _crypt), (_throne_hall, _shrine)))
    mixed = [common[0], rare[0], common[1], rare[1], (lesser, "stone"), common[2], *rare[2:]]
    uses = dict(zip((each for each in rooms[1:] if each != entry), cycle(mixed)))
    uses |= {hall: (main, "stone"), entry: (_entry, "stone")}
    for rect, (_, surface) in uses.items():
        plan.floor(rect.cells(), surface)
    for corridor in corridors:
        _join(plan, corridor, hall, is_secret=corridor is corridors[-1])
    plan.build_walls()
    site.party, site.foes = entry.middle, hall.middle
    for at in (site.party, site.foes):
        site.keep_clear([at], 0.9)
    for rect, (furnish, surface) in uses.items():
        furnish(room := Room(plan, rect))
        room.light(2 if furnish in (_guard_room, _throne_hall) else int(rect == entry))
        if surface != "planks":
            room.age()
        room.line_walls(random.sample(["pots", "pots", "web", "rubble"], 2), cornered=True)
        room.litter([random.choice(("rubble", "stones", "stones", "splinters"))])
    for *_, cells in corridors:
        for x, y in random.sample(sorted(cells), len(cells) // 7):
            site.grow("stones", (x + 0.5, y + 0.5), 0.6, anywhere=True)
        for x, y in random.sample(sorted(cells), (len(cells) + 2) // 5):
            site.stain(random.choice(("moss", "cracks")), (x + 0.5, y + 0.5), 0.55)


def _join(plan: Plan, corridor: Corridor, hall: Rect, is_secret: bool) -> None:
    first, second, cells = corridor
    plan.floor(cells, "cobbles")
    for room in (first, second):
        edges = sorted(set(outline_of(cells)) & set(room.edges()))
        # A short corridor has a door at one end only.
        may_have_door = room == first or len(cells) > 4
        if is_secret and may_have_door:
            plan.entrance(edges[:1], "secret")
        elif may_have_door and (room == hall or plan.site.chance(0.8)):
            plan.entrance(edges if room == hall or plan.site.chance(0.4) else edges[1:])
        else:
            plan.entrance(edges, None)


def _rooms(site: Site, part: Rect) -> list[Rect]:
    """One in each piece of the frame, which is cut in two again and again."""
    random, (left, top, right, bottom) = site.random, part
    least = site.by_size(6, 6, 7)
    is_hall = part.width * part.height <= site.by_size(90, 150, 160) and site.chance(0.5)
    if (
        not is_hall
        and part.width >= 2 * least
        and (part.width > part.height * 1.2 or part.height < 2 * least)
    ):
        cut = random.randint(left + least, right - least)
        return _rooms(site, part._replace(right=cut)) + _rooms(site, part._replace(left=cut))
    if not is_hall and part.height >= 2 * least:
        cut = random.randint(top + least, bottom - least)
        return _rooms(site, part._replace(bottom=cut)) + _rooms(site, part._replace(top=cut))
    width, height = (
        side - 2 - (random.randrange(3) if side > 8 else 0) for side in (part.width, part.height)
    )
    width, height = min(width, 2 * height), min(height, 2 * width)
    left, top = random.randint(left + 1, right - 1 - width), random.randint(top + 1, bottom - 1 - height)
    return [Rect(left, top, left + width, top + height)]


def _dug(site: Site, a: Rect, b: Rect) -> set[Cell]:
    """Two squares wide: straight if the rooms face each other, or else with one bend."""
    random = site.random
    left, top, right, bottom = (
        max(a.left, b.left),
        max(a.top, b.top),
        min(a.right, b.right),
        min(a.bottom, b.bottom),
    )
    if right - left >= 2:
        x = (left + right) // 2 - 1
        return Rect(x, bottom, x + 2, top).cells()
    if bottom - top >= 2:
        y = (top + bottom) // 2 - 1
        return Rect(right, y, left, y + 2).cells()
    a, b = random.sample((a, b), 2)
    x, y = random.randint(b.left, b.right - 2), random.randint(a.top, a.bottom - 2)
    level = Rect(min(x, a.right), y, max(x + 2, a.left), y + 2)
    upright = Rect(x, min(y, b.bottom), x + 2, max(y + 2, b.top))
    return (level.cells() | upright.cells()) - a.cells() - b.cells()


def _corridors(site: Site, rooms: list[Rect]) -> list[Corridor] | None:
    """Those that reach every room, then those that close loops. None if this plan allows no such."""
    group, surround = {room: room for room in rooms}, {room: room.cells(1) for room in rooms}
    pairs = sorted(combinations(rooms, 2), key=lambda pair: math.dist(pair[0].middle, pair[1].middle))
    tree, loops, used = list[Corridor](), list[Corridor](), set[Cell]()
    for a, b in pairs[: 3 * len(rooms)]:
        if group[a] == group[b] and len(loops) >= site.by_size(2, 2, 5):
            continue
        cells = _dug(site, a, b)
        if cells & used or any(cells & surround[each] for each in rooms if each not in (a, b)):
            continue
        sides = set(outline_of(cells))
        if any(len(sides.intersection(each.edges())) != 2 for each in (a, b)):
            continue
        used |= {(x + dx, y + dy) for x, y in cells for dx, dy in product((-1, 0, 1), repeat=2)}
        (loops if (old := group[a]) == group[b] else tree).append((a, b, cells))
        group = {room: group[b] if each == old else each for room, each in group.items()}
    return tree + loops if len(tree) == len(rooms) - 1 and len(loops) >= site.by_size(1, 2, 3) else None


def _in_pairs(room: Room, prop: str, out: float, aside: float, turn: float = 0) -> None:
    for side in (-1, 1):
        room.put(prop, out, side * aside, -side * turn)


def _colonnade(room: Room) -> None:
    if room.breadth >= 6:
        for out in range(2, room.length - 1, 3 if room.length > 8 else 2):
            _in_pairs(room, "pillar", out + 0.5, room.breadth / 2 - 1.5)


def _entry(room: Room) -> None:
    room.put("steps", 1.2, 0, 180, 1, (2, 2))
    _in_pairs(room, "brazier", 0.65, 1.5)
    _in_pairs(room, "statue", room.length - 0.8, room.breadth / 2 - 0.8, 90)
    _colonnade(room)
    room.litter(["rubble", "bones", "stones"])


def _throne_hall(room: Room) -> None:
    for out in range(2, room.length - 2, 3):
        room.rug(room.at(out + 1.2), room.facing, (3, 1.8), 0)
    any(room.put("throne", out) for out in (0.75, 2))
    _in_pairs(room, "brazier", 0.65, 1.5)
    _colonnade(room)
    room.line_walls(["statue", "statue", "chest", "treasure", "weapon_rack"], cornered=True)


def _shrine(room: Room) -> None:
    room.put("statue", 0.8)
    room.rug(room.at(room.length / 2 + 0.8), room.facing, (2.6, 1.7), 1)
    if not room.put("altar", 2.5 if room.length > 7 else 1.95, variant=0):
        room.by_wall("altar")
    _in_pairs(room, "brazier", 0.65, 1.5)
    _in_pairs(room, "candles", 2.2, 1.5)
    if room.breadth >= 9:
        _colonnade(room)
    for out in range(4, room.length - 1):
        for side in (-1, 1):
            room.put("bench", out + 0.5, side * 1.7, 90 + room.site.random.uniform(-7, 7), size=(1.5, 0.4))


def _crypt(room: Room) -> None:
    for out in range(1, room.length - 1, 2):
        if room.breadth >= 6:
            _in_pairs(room, "sarcophagus", out + 0.5, room.breadth / 2 - 1.3, 90)
        else:
            any(
                room.put("sarcophagus", out + 0.5, side * (room.breadth / 2 - 1.3), -90 * side)
                for side in (1, -1)
            )
    room.line_walls(["sarcophagus", "sarcophagus", "statue", "web", "candles"], cornered=True)
    room.litter(["bones", "bones"])


def _guard_room(room: Room) -> None:
    for number in range(1 + room.length * room.breadth // 40):
        room.table_anywhere(number % 2 == 0, 2 - number % 2)
    room.line_walls(["bed"] * (room.length // 3) + ["barrel", "chest"], cornered=True)
    room.line_walls(["weapon_rack", "weapon_rack", "crate"])


def _prison(room: Room) -> None:
    room.line_walls(["cage"] * (room.length * room.breadth // 9 + 1), cornered=True)
    room.line_walls(["brazier", "table", "stool"])
    room.litter(["bones", "trapdoor"])


def _cistern(room: Room) -> None:
    if room.breadth >= 6 and room.site.chance(0.7):
        room.site.paint(
            "shallows",
            box(room.at(1.5, 1.5 - room.breadth / 2), room.at(room.length - 1.5, room.breadth / 2 - 1.5)),
        )
    elif not room.put("fountain", room.length / 2):
        room.by_wall("well")
    room.line_walls(["statue", "statue", "barrel"], cornered=True)


def _study(room: Room) -> None:
    room.rug(room.rect.middle, room.facing, variant=1)
    if not room.table_anywhere(False, 2):
        room.by_wall("table", 2)
    for _ in range(room.length // 2 + 1):
        room.by_wall("shelf", 1)
    room.line_walls(["cauldron", "chest", "candles"], cornered=True)


def _vault(room: Room) -> None:
    room.line_walls(["statue", "web"] + ["chest", "crate"] * (room.length // 2))
    room.litter(["treasure", "treasure", "treasure", "bones"])
