"""Rooms with a purpose, cut in rock and joined by corridors that make loops."""

import math
from collections.abc import Callable
from itertools import combinations, cycle, product

from battlemat_core.building.curves import box
from battlemat_core.places.plan import Cell, Plan, Rect, outline_of
from battlemat_core.places.room import Room, store
from battlemat_core.places.site import APART, Site

Corridor = tuple[Rect, Rect, set[Cell]]


def build(site: Site) -> None:
    site.base, plan, random = "rock", Plan(site, "stone"), site.random
    while True:
        rooms = _rooms(site, Rect(0, 0, site.width, site.height))
        hall = max(rooms, key=lambda each: each.width * each.height)
        entry = max(rooms, key=lambda each: math.dist(each.middle, hall.middle))
        if math.dist(entry.middle, hall.middle) >= APART and (found := _corridors(site, rooms)):
            break
    tree, loops = found
    for room in rooms:
        plan.floor(room.cells(), "stone")
    for corridor in (*tree, *loops):
        *ends, cells = corridor
        plan.floor(cells, "cobbles")
        for room in (corridor[0], corridor[1]):
            edges = sorted(set(outline_of(cells)) & set(room.edges()))
            if corridor is loops[-1] and room == ends[0]:
                plan.entrance(edges[:1], "secret")
            elif room == hall or (len(cells) > 4 or room == ends[0]) and site.chance(0.75):
                plan.entrance(edges if room == hall or site.chance(0.4) else edges[1:])
            else:
                plan.entrance(edges, None)
    plan.build_walls()
    site.party, site.foes = entry.middle, hall.middle
    for at in (site.party, site.foes):
        site.keep_clear([at], 0.9)
    _entry(Room(plan, entry))
    random.choice((_throne_hall, _throne_hall, _shrine))(Room(plan, hall))
    uses: list[Callable[[Room], None]] = [
        _crypt,
        _guard_room,
        _prison,
        _shrine,
        _cistern,
        _study,
        _vault,
        store,
    ]
    uses = random.sample(uses[:3], 3) + random.sample(uses[3:], 5)
    uses.insert(1, uses.pop(3))
    others = sorted(
        (each for each in rooms if each not in (hall, entry)), key=lambda each: -each.width * each.height
    )
    for rect, use in zip(others, cycle(uses)):
        use(room_ := Room(plan, rect))
        room_.litter(random.sample(["rubble", "stones", "stones", "bones", "splinters"], 1))
    for *_, cells in (*tree, *loops):
        x, y = random.choice(sorted(cells))
        site.grow("stones", (x + 0.5, y + 0.5), 0.7, anywhere=True)


def _rooms(site: Site, part: Rect) -> list[Rect]:
    """One in each piece of the frame, which is cut in two again and again."""
    random, (left, top, right, bottom) = site.random, part
    least = site.by_size(6, 7, 7)
    is_hall = part.width <= site.by_size(10, 13, 14) and part.height <= 11 and site.chance(0.7)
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


def _corridors(site: Site, rooms: list[Rect]) -> tuple[list[Corridor], list[Corridor]] | None:
    """Those that reach every room, and those that close loops. None if this plan allows no such."""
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
    return (tree, loops) if len(tree) == len(rooms) - 1 and len(loops) >= site.by_size(1, 2, 2) else None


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
    if not room.put("altar", 2.5 if room.length > 7 else 1.95):
        room.by_wall("altar")
    _in_pairs(room, "brazier", 0.65, 1.5)
    _colonnade(room)
    for out in range(4, room.length - 1):
        _in_pairs(room, "bench", out + 0.5, 1.9, 90)


def _crypt(room: Room) -> None:
    for out in range(1, room.length - 1, 2):
        if room.breadth >= 6:
            _in_pairs(room, "sarcophagus", out + 0.5, room.breadth / 2 - 1.3, 90)
        else:
            room.put("sarcophagus", out + 0.5, room.breadth / 2 - 1.3, -90)
    room.line_walls(["sarcophagus", "web", "brazier"], cornered=True)
    room.litter(["bones", "bones"])


def _guard_room(room: Room) -> None:
    room.table_anywhere(True, 2)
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
    room.table_anywhere(False, 2)
    for _ in range(room.length // 2 + 1):
        room.by_wall("shelf", 1)
    room.line_walls(["cauldron", "chest"], cornered=True)


def _vault(room: Room) -> None:
    room.line_walls(["statue", "chest", "chest", "chest", "web"])
    room.litter(["treasure", "treasure", "treasure", "bones"])
