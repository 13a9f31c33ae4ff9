"""Furnishing a rectangular room so that its doors stay joined."""

import math
from collections.abc import Sequence

import shapely
from shapely.geometry.base import BaseGeometry

from battlemat_core.geometry import Point, heading, shifted, turned
from battlemat_core.model.props import PROPS
from battlemat_core.places.plan import Plan, Rect, middle_of
from battlemat_core.places.site import around

SKIRT = 0.2  # metres from a wall's middle to what stands against it
ELBOW = 0.6  # half the width of a way between furniture
SIDEWAYS = ("shelf", "bench", "table", "counter", "firewood")  # their long side goes to the wall


def _blocks(a: Point, b: Point) -> float:
    return abs(a[0] - b[0]) + abs(a[1] - b[1])


class Room:
    """Places are given as metres out from the back wall, and metres to the side of the middle line."""

    def __init__(self, plan: Plan, rect: Rect, facing: int | None = None) -> None:
        self.site, self.rect, self._plan = plan.site, rect, plan
        edges = set(rect.edges())
        self._doors = [middle_of(each) for each in plan.entrances if each in edges]
        if facing is None:
            facings = (0, 180) if rect.width >= rect.height else (90, 270)
            facing = max(facings, key=self._distance_from_doors)
        self.facing = facing
        self.length, self.breadth = (rect.height, rect.width) if facing % 180 else (rect.width, rect.height)
        self._free: BaseGeometry = shapely.box(*rect).buffer(-ELBOW)
        self._kept = [self._within(at, (0.7, 0.7)) for at in self._doors]
        self._kept += [at for at in (self.site.party, self.site.foes) if shapely.contains_xy(self._free, *at)]

    def _distance_from_doors(self, facing: int) -> float:
        back = around(self.rect.middle, -max(self.rect.width, self.rect.height) / 2, facing)
        return round(min((_blocks(back, each) for each in self._doors), default=0), 3)

    def _within(self, at: Point, margins: Point) -> Point:
        left, top, right, bottom = self.rect
        x, y = margins
        return max(left + x, min(right - x, at[0])), max(top + y, min(bottom - y, at[1]))

    def at(self, out: float, aside: float = 0) -> Point:
        x, y = shifted(self.rect.middle, turned((out - self.length / 2, aside), self.facing))
        return round(x, 3), round(y, 3)

    def _leaves_a_way(self, shape: BaseGeometry) -> bool:
        free = self._free - shape.buffer(ELBOW, quad_segs=2)
        if self._kept and not any(
            shapely.intersects_xy(part, self._kept).all() for part in shapely.get_parts(free)
        ):
            return False
        self._free = free
        return True

    def stand(
        self, prop: str, at: Point, turn: float = 0, variant: int | None = None, size: Point | None = None
    ) -> bool:
        """At a point of the map."""
        return self.site.fit(self.site.prop(prop, at, turn, variant, size), self._leaves_a_way)

    def put(
        self, prop: str, out: float, aside: float = 0, turn: float = 0, variant: int | None = None,
        size: Point | None = None,
    ) -> bool:  # fmt: skip
        return self.stand(prop, self.at(out, aside), self.facing + turn, variant, size)

    def by_wall(
        self, prop: str, variant: int | None = None, cornered: bool = False
    ) -> tuple[Point, int] | None:
        """With its back to a wall. Says where it stands and which way it faces."""
        rect, random = self.rect, self.site.random
        depth, span = PROPS[prop].size[:: -1 if prop in SIDEWAYS else 1]
        half = max(1, round(span)) / 2
        options: list[tuple[Point, int]] = []
        for x in range(rect.left, rect.right + 1 - round(2 * half)):
            options += [((x + half, rect.top), 90), ((x + half, rect.bottom), 270)]
        for y in range(rect.top, rect.bottom + 1 - round(2 * half)):
            options += [((rect.left, y + half), 0), ((rect.right, y + half), 180)]
        random.shuffle(options)
        if cornered:
            options.sort(key=lambda each: -_blocks(each[0], rect.middle))
        windows = [middle_of(edge) for edge, kind in self._plan.edges.items() if kind == "window"]
        for spot, facing in options:
            if PROPS[prop].tall > 1.1 and any(_blocks(spot, each) < half for each in windows):
                continue
            margins = (depth / 2 + SKIRT, span / 2 + SKIRT)
            at = self._within(spot, margins[::-1] if facing % 180 else margins)
            if self.stand(prop, at, facing - 90 * (prop in SIDEWAYS), variant):
                return at, facing
        return None

    def line_walls(self, props: Sequence[str], cornered: bool = False) -> None:
        for prop in props:
            self.by_wall(prop, cornered=cornered)

    def light(self, count: int) -> None:
        """Torches on plain wall, as far from one another as may be."""
        walls = [middle_of(each) for each in self.rect.edges() if self._plan.edges.get(each) == "wall"]
        spots = [at for at in walls if math.dist(at, self._within(at, (1, 1))) < 1.01]
        self.site.random.shuffle(spots)
        lit: list[Point] = []
        while spots and len(lit) < count:
            spots.remove(spot := max(spots, key=lambda at: min((math.dist(at, b) for b in lit), default=0)))
            at = self._within(spot, (0.48, 0.48))
            if self.stand("torch", at, heading(spot, at)):
                lit.append(spot)

    def age(self) -> None:
        """Moss by the walls, and cracks in the floor."""
        site, edges = self.site, self.rect.edges()
        for edge in site.random.sample(edges, len(edges) // 7):
            site.stain("moss", self._within(middle_of(edge), (0.6, 0.6)), 0.8)
        for cell in site.random.sample(sorted(cells := self.rect.cells()), len(cells) // 14):
            site.stain("cracks", self._within(cell, (0.9, 0.9)), 0.9)

    def table(self, at: Point, is_round: bool, turn: int = 0, variant: int | None = None) -> bool:
        """With seats round it."""
        random = self.site.random
        if not self.stand("round_table" if is_round else "table", at, turn, variant):
            return False
        if is_round:
            seat, first = random.choice(("chair", "stool")), random.choice((0, 45))
            for side in range(first, 360, 90):
                side += random.randint(-10, 10)
                self.stand(seat, around(at, 1.02, side), side + 180 + random.randint(-15, 15))
        else:
            for side in (90, 270):
                self.stand("bench", around(at, 0.8, turn + side), turn + random.uniform(-3, 3))
        return True

    def table_anywhere(self, is_round: bool, variant: int | None = None) -> bool:
        cells, turn = sorted(self.rect.cells(-1)), self.facing % 180
        self.site.random.shuffle(cells)
        shift = (0.5, 0.5) if is_round else (0.5, 0) if turn else (0, 0.5)
        spots = sorted(
            (shifted(cell, shift) for cell in cells),
            key=lambda at: _blocks(at, self.rect.middle),
        )
        return any(self.table(at, is_round, turn, variant) for at in spots)

    def rug(self, at: Point, turn: float = 0, size: Point = (3, 2), variant: int | None = None) -> None:
        self.site.add(self.site.prop("rug", at, turn, variant, size))

    def litter(self, props: Sequence[str]) -> None:
        random = self.site.random
        for prop in props:
            for _ in range(5):
                at = self.at(
                    random.uniform(1, self.length - 1), random.uniform(-1, 1) * (self.breadth / 2 - 1)
                )
                square = math.floor(at[0]) + 0.5, math.floor(at[1]) + 0.5
                if (
                    self.stand(prop, square)
                    if prop == "trapdoor"
                    else self.stand(prop, at, random.randrange(360))
                ):
                    break


def bedroom(room: Room) -> None:
    area = room.length * room.breadth
    if room.site.chance(0.7):
        room.rug(room.rect.middle, room.facing, (1.9, 1.3))
    room.line_walls(["bed"] * (1 if area < 15 else 2), cornered=True)
    room.line_walls(["chest", "chair"][: 1 if area < 15 else 2])
    if area > 19:
        room.by_wall("shelf", 1)
    if room.site.chance(0.6):
        room.by_wall("candles")


def kitchen(room: Room) -> None:
    if hearth := room.by_wall("hearth"):
        at, facing = hearth
        any(room.stand("cauldron", around(around(at, 1.5, facing + side), 0.1, facing)) for side in (90, -90))
    else:
        room.by_wall("cauldron")
    room.by_wall("table", 1)
    room.by_wall("shelf", 0)
    room.by_wall("barrel", 1, cornered=True)
    room.line_walls(["sacks", "firewood", "stool", "pots"])


def store(room: Room) -> None:
    goods = ["keg", "barrel", "crate", "sacks", "pots", "barrel", "crate"] * 4
    room.line_walls(goods[: round(room.length * room.breadth / 2.6)], cornered=True)
    room.litter(["trapdoor"])
