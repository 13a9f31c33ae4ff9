"""A place while it is being made: what is on it, and where there is still room."""

import math
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from itertools import count, product
from random import Random
from typing import TypeVar

import shapely
from msgspec.structs import replace
from shapely.geometry.base import BaseGeometry

from battlemat_core.building.curves import points_of
from battlemat_core.building.rooms import painted
from battlemat_core.building.scatter import varied
from battlemat_core.geometry import Point, shifted, to_millimetres, turned
from battlemat_core.model.level import Level
from battlemat_core.model.objects import MapObject, new_prop
from battlemat_core.model.props import IN_SNOW, PROPS
from battlemat_core.model.surfaces import Region, Surface
from battlemat_core.model.terrain import Material, Wall, WallKind

BEYOND = 6  # metres past the frame that a window may show
FAR = 40  # metres past it that roads and rivers run
WAY = 0.8  # half the width of a way that a human can follow on any board
APART = 9.6  # metres between the two sides, so that 8 are left after snapping
NO_FOOTING = ("shallows", "deep", "chasm", "ice")
T = TypeVar("T")
Box = tuple[float, float, float, float]


def around(centre: Point, metres: float, turn: float) -> Point:
    return shifted(centre, turned((metres, 0), turn))


def band(points: Sequence[Point], radius: float) -> BaseGeometry:
    return shapely.LineString((points[0], *points)).buffer(radius, quad_segs=3)


def disc(at: Point, radius: float) -> BaseGeometry:
    return shapely.buffer(shapely.points(at), radius, quad_segs=2)


class Shapes:
    """A growing set, indexed by squares of the map."""

    def __init__(self) -> None:
        self.all: list[BaseGeometry] = []
        self._squares = defaultdict[tuple[int, int], list[BaseGeometry]](list)

    @staticmethod
    def _covering(box: Box) -> Iterator[tuple[int, int]]:
        left, top, right, bottom = (int(each // 4) for each in box)
        return product(range(left, right + 1), range(top, bottom + 1))

    def add(self, shape: BaseGeometry) -> None:
        if not shape.is_empty:
            shapely.prepare(shape)
            self.all.append(shape)
            for square in self._covering(shape.bounds):
                self._squares[square].append(shape)

    def _near(self, box: Box) -> list[BaseGeometry]:
        return [each for square in self._covering(box) for each in self._squares.get(square, ())]

    def meet(self, shape: BaseGeometry) -> bool:
        return bool((near := self._near(shape.bounds)) and shapely.intersects(near, shape).any())


class Site:
    def __init__(self, kind: str, seed: int, width: int, height: int) -> None:
        self.random, self.width, self.height = Random(f"{kind} {seed} {width}"), width, height
        self._seed = seed
        self.base: Surface = "grass"
        self.party: Point = (0, 0)
        self.foes: Point = (0, 0)
        self.ways = Shapes()  # where nothing may hinder
        self.taken = Shapes()  # by walls, water and furniture
        self.bare = Shapes()  # where nothing grows
        self._grown: list[tuple[float, float, float]] = []
        self._strokes: list[tuple[Surface, Region, bool]] = []
        self._walls: list[Wall] = []
        self._things: list[MapObject] = []
        self._used = Counter[tuple[str, int]]({("barrel", 1): 3})  # apples are for a kitchen
        self._waves = [
            (*turned((math.tau / length, 0), self.random.uniform(0, 360)), self.random.uniform(0, math.tau))
            for length in (7, 11, 17)
        ]

    def by_size(self, small: int, medium: int, large: int) -> int:
        return small if self.width < 24 else medium if self.width < 36 else large

    def layout(self, layouts: Sequence[T]) -> T:
        """In turn, so that the next seed never looks like this one."""
        return layouts[self._seed % len(layouts)]

    def chance(self, share: float) -> bool:
        return self.random.random() < share

    def spot(self, left: float, top: float, right: float, bottom: float) -> Point:
        """Anywhere in a part of the frame, given as shares of it."""
        return self.width * self.random.uniform(left, right), self.height * self.random.uniform(top, bottom)

    def near(self, at: Point, metres: float) -> Point:
        return around(at, metres * math.sqrt(self.random.random()), self.random.uniform(0, 360))

    def noise(self, at: Point) -> float:
        """Smooth, and between -1 and 1."""
        return sum(math.sin(at[0] * x + at[1] * y + phase) for x, y, phase in self._waves) / 3

    def depth(self, at: Point) -> float:
        """Metres inside the frame."""
        return min(at[0], at[1], self.width - at[0], self.height - at[1])

    def set_sides(self, party: Point, foes: Point) -> None:
        self.party, self.foes = party, foes
        for at in (party, foes):
            self.keep_clear([at], 1.5)

    def keep_clear(self, points: Sequence[Point], radius: float = WAY) -> None:
        self.ways.add(band(points, radius))

    def paint(
        self, surface: Surface, points: Sequence[Point], radius: float = 0, is_room: bool = False
    ) -> None:
        region = Region(tuple(points), round(radius, 2))
        self._strokes.append((surface, region, is_room))
        if surface in NO_FOOTING:
            self.taken.add(band(points, radius) if radius else region.shape())

    def paint_off_the_ways(self, surface: Surface, shape: BaseGeometry) -> None:
        ways = shapely.union_all([each for each in self.ways.all if each.intersects(shape)])
        for part in shapely.get_parts((shape - ways).buffer(-0.45, quad_segs=3).buffer(0.4, quad_segs=3)):
            if part.area > 1:
                self.paint(surface, points_of(part.exterior.simplify(0.04))[:-1])

    def wall(self, points: Sequence[Point], material: Material, kind: WallKind = "wall") -> None:
        self._walls.append(Wall(tuple(points), kind, material=material))
        self.taken.add(band(points, 0.3 if material == "rock" else 0.14))

    def prop(
        self, prop: str, at: Point, turn: float = 0, variant: int | None = None, size: Point | None = None
    ) -> MapObject:
        if variant is None:
            variants = range(PROPS[prop].variants)
            variant = min(variants, key=lambda each: self._used[prop, each] + self.random.random())
        return new_prop(prop, at, size, turn, variant)

    def add(self, thing: MapObject) -> None:
        """Whatever is there, and without taking room: a rug, or a bridge."""
        self._things.append(thing)
        self._used[thing.prop, thing.variant] += 1

    def stain(self, prop: str, at: Point, scale: float = 1) -> None:
        """Moss, cracks or pebbles, which lie under everything."""
        self.add(varied(prop, at, self.random, scale))

    def fit(self, thing: MapObject, allows: Callable[[BaseGeometry], bool] | None = None) -> bool:
        """Add it if there is room. If it stops feet, `allows` has the last word."""
        if PROPS[thing.prop].is_round:
            shape = disc(thing.at, max(thing.size) / 2 - 0.01)
        else:
            shape = shapely.polygons(replace(thing, size=shifted(thing.size, (-0.02, -0.02))).corners())
        if self.taken.meet(shape) or (thing.hindrance != "none" and self.ways.meet(shape)):
            return False
        if allows and thing.hindrance in ("low", "solid") and not allows(shape):
            return False
        self.taken.add(shape)
        self.add(thing)
        return True

    def put(
        self, prop: str, at: Point, turn: float = 0, variant: int | None = None, size: Point | None = None
    ) -> bool:
        return self.fit(self.prop(prop, at, turn, variant, size))

    def put_near(
        self, prop: str, at: Point, metres: float, turn: float | None = None, variant: int | None = None
    ) -> Point | None:
        """As close as there is room, and in the middle of a square if it fills one."""
        for attempt in range(14):
            x, y = self.near(at, metres * (attempt + 2) / 15)
            if PROPS[prop].hindrance == "low" and max(PROPS[prop].size) <= 1:
                x, y = (math.floor(each) + self.random.uniform(0.42, 0.58) for each in (x, y))
            if self.put(prop, (x, y), self.random.randrange(360) if turn is None else turn, variant):
                return x, y
        return None

    def pile(self, props: Sequence[str], at: Point, metres: float = 1.8) -> None:
        for prop in props:
            self.put_near(prop, at, metres, self.random.randint(-14, 14))

    def grow(
        self, prop: str, at: Point, scale: float = 1, variant: int | None = None, anywhere: bool = False
    ) -> bool:
        """A plant or a rock. They may overlap one another a little, so they come after the furniture."""
        thing = varied(prop, at, self.random, scale)
        (x, y), side = at, max(thing.size)
        room = side * (0.28 if PROPS[prop].tall > 0.2 else 0.2)
        for other_x, other_y, other_room in self._grown:
            if abs(other_x - x) < 3.5 and math.hypot(other_x - x, other_y - y) < other_room + room:
                return False
        shape = disc(at, side * 0.42)
        if self.taken.meet(shape) or (not anywhere and self.bare.meet(shape)):
            return False
        if thing.hindrance != "none" and self.ways.meet(shape):
            return False
        self._grown.append((x, y, room))
        self.add(thing if variant is None else replace(thing, variant=variant))
        return True

    def everywhere(self, spacing: float, margin: float = BEYOND) -> list[Point]:
        """Points about so far apart, in no order."""
        across, down = (range(math.ceil((side + 2 * margin) / spacing)) for side in (self.width, self.height))
        random = self.random.random
        points = [
            ((x + random()) * spacing - margin, (y + random()) * spacing - margin)
            for x in across
            for y in down
        ]
        self.random.shuffle(points)
        return points

    def finished(self) -> tuple[Level, Point, Point]:
        """The level, and where the two sides stand. It is mirrored by chance, either way."""
        across, down, ids = self.chance(0.5), self.chance(0.5), (f"p{number}" for number in count())

        def moved(at: Point) -> Point:
            x, y = self.width - at[0] if across else at[0], self.height - at[1] if down else at[1]
            return to_millimetres((float(x), float(y)))

        def placed(thing: MapObject) -> MapObject:
            turn = (180 - thing.turn if across else thing.turn) * (-1 if down else 1)
            # These are painted for the sun as they stand.
            turn = 0 if PROPS[thing.prop].is_wild else turn % 180 if thing.prop.endswith("roof") else turn
            size = to_millimetres((float(thing.size[0]), float(thing.size[1])))
            prop = IN_SNOW.get(thing.prop, thing.prop) if self.base == "snow" else thing.prop
            return replace(thing, prop=prop, at=moved(thing.at), size=size, turn=round(float(turn), 1) % 360)

        level = Level(
            base=self.base,
            frame=(0.0, 0.0, float(self.width), float(self.height)),
            walls={next(ids): replace(each, points=tuple(map(moved, each.points))) for each in self._walls},
            objects={next(ids): placed(each) for each in self._things},
        )
        for surface, region, is_room in self._strokes:
            outline = Region(tuple(map(moved, region.points)), region.radius)
            level = painted(level, surface, outline, next(ids), is_room)
        return level, moved(self.party), moved(self.foes)
