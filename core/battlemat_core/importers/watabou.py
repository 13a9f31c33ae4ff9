"""A dungeon of watabou's One Page Dungeon, as a built place."""

import math
from collections.abc import Callable, Iterator
from itertools import count, product
from typing import NamedTuple

import shapely
from msgspec.structs import replace

from battlemat_core.building.rooms import with_room
from battlemat_core.commands.gaps import with_gaps_closed
from battlemat_core.commands.map import LayFloors, Piece, SetMap
from battlemat_core.commands.objects import AddPin, AddProp
from battlemat_core.commands.surfaces import PaintSurface, SetPlace
from battlemat_core.geometry import Point, shifted
from battlemat_core.importers.documents import Document, damaged, entries, number, part, text
from battlemat_core.model.level import Level
from battlemat_core.model.surfaces import Region
from battlemat_core.model.terrain import Wall, WallKind
from battlemat_core.model.values import MAX_NAME, MAX_NOTES
from battlemat_core.refusal import Refusal

MOST = {"rects": 400, "doors": 400, "notes": 400, "columns": 2000, "water": 5000}
MOST_CELLS = 300  # along a side
MARGIN = 2
PILLAR = 0.38  # of a cell; any wider, and nobody could pass between two on its corners
ENTRANCE, BARS = 3, 4
# By a door's type. The others are openings.
DOORS: dict[float, WallKind] = {1: "door", BARS: "window", 5: "door", 6: "secret", 7: "door"}
STEPS = (ENTRANCE, 8, 9)
AROUND = ((1, 0), (0, 1), (-1, 0), (0, -1))


class Rect(NamedTuple):
    x: int
    y: int
    w: int
    h: int
    is_round: bool


class Door(NamedTuple):
    cell: Point
    way: Point  # in which one goes through it, coming from the entrance
    type: float


def is_dungeon(document: Document) -> bool:
    return "rects" in document and "doors" in document


def read_dungeon(
    document: Document, name: str | None, cell: float, progress: Callable[[float], object]
) -> SetMap:
    for key, limit in MOST.items():
        if len(entries(document, key)) > limit:
            raise Refusal("bad_file", "huge_dungeon", rooms=MOST["rects"], cells=MOST_CELLS)
    return _Dungeon(document, cell).command(name, progress)


def _point(entry: Document) -> Point:
    return number(entry, "x"), number(entry, "y")


class _Dungeon:
    def __init__(self, document: Document, cell: float) -> None:
        self._document, self._cell = document, cell
        self._rects = rects = [
            Rect(x, y, w, h, each.get("rotunda") is True)
            for each in entries(document, "rects")
            for x, y, w, h in [(round(number(each, key)) for key in "xywh")]
        ]
        if not rects or any(min(each.w, each.h) < 1 for each in rects):
            raise damaged("rects")
        self._start = min(each.x for each in rects) - MARGIN, min(each.y for each in rects) - MARGIN
        self._end = max(r.x + r.w for r in rects) + MARGIN, max(r.y + r.h for r in rects) + MARGIN
        is_wide = max(self._end[axis] - self._start[axis] for axis in (0, 1)) > MOST_CELLS + 2 * MARGIN
        if is_wide or sum(each.w * each.h for each in rects) > MOST_CELLS**2:
            raise Refusal("bad_file", "huge_dungeon", rooms=MOST["rects"], cells=MOST_CELLS)
        self._floor: set[Point] = {
            each for r in rects for each in product(range(r.x, r.x + r.w), range(r.y, r.y + r.h))
        }
        self._doors = [
            Door(_point(each), _point(part(each, "dir")), number(each, "type", 0))
            for each in entries(document, "doors")
        ]
        if any(door.way not in AROUND or door.cell not in self._floor for door in self._doors):
            raise damaged("doors")

    def _built(self, progress: Callable[[float], object]) -> Level:
        level, new_id = Level(), map(str, count()).__next__
        for done, each in enumerate(self._rects):
            progress(done / len(self._rects))
            level = with_room(level, tuple(map(self._at, _outline(each))), "stone", new_id, "stone", True)
        return replace(level, walls=with_gaps_closed(level.walls, level.walls, new_id))

    def command(self, name: str | None, progress: Callable[[float], object]) -> SetMap:
        built = self._built(progress)
        floors = tuple(each.region for each in sorted(built.surfaces.values(), key=lambda each: each.layer))
        pieces: list[Piece] = [SetPlace(base="rock", frame=((0, 0), self._at(self._end)))]
        pieces += (LayFloors("stone", floors), *self._water(), *self._props(), *self._pins())
        title = " ".join(text(self._document, "title").split())[:MAX_NAME]
        return SetMap(
            None, (*built.walls.values(), *self._walls()), None, "square", "sight",
            new_battle=True, file_name=title or name, pieces=tuple(pieces),
        )  # fmt: skip

    def _at(self, point: Point) -> Point:
        if not all(self._start[axis] <= point[axis] <= self._end[axis] for axis in (0, 1)):
            raise damaged("x, y")
        x, y = (round((point[axis] - self._start[axis]) * self._cell, 4) for axis in (0, 1))
        return x, y

    def _walls(self) -> Iterator[Wall]:
        """Each stands on the near edge of its cell, so that a secret one is flush with the room's wall."""
        only_ways = self._bars_in_the_way()
        for door in self._doors:
            if kind := DOORS.get(door.type):
                dx, dy = door.way
                x, y = shifted(door.cell, (0.5 - dx / 2, 0.5 - dy / 2))
                ends = self._at((x - dy / 2, y - dx / 2)), self._at((x + dy / 2, y + dx / 2))
                is_gate = door.cell in only_ways
                yield Wall(ends, "door" if is_gate else kind, locked=is_gate, material="stone")

    def _bars_in_the_way(self) -> set[Point]:
        """Those that have to open, or a room could not be reached."""
        bars = {door.cell for door in self._doors if door.type == BARS}
        parts: dict[Point, Point] = {}
        for first in sorted(self._floor - bars):
            waiting = [first]
            while waiting:
                if (cell := waiting.pop()) in self._floor and cell not in bars and cell not in parts:
                    parts[cell] = first
                    waiting += (shifted(cell, way) for way in AROUND)
        joined, needed = {each: each for each in parts.values()}, set()
        for cell in sorted(bars):
            sides = {joined[parts[near]] for way in AROUND if (near := shifted(cell, way)) in parts}
            if len(sides) > 1:
                needed.add(cell)
                joined = {each: min(sides) if whole in sides else whole for each, whole in joined.items()}
        return needed

    def _water(self) -> Iterator[PaintSurface]:
        cells = self._floor & set(map(_point, entries(self._document, "water")))
        squares = [shapely.box(*self._at(each), *self._at(shifted(each, (1, 1)))) for each in sorted(cells)]
        rooms = shapely.union_all([shapely.Polygon(map(self._at, _outline(each))) for each in self._rects])
        pools = shapely.get_parts(shapely.union_all(squares) & rooms) if squares else ()
        # A region has no holes, so a pool round an island is painted in triangles.
        shapes = [
            shape
            for pool in pools
            if pool.area
            for shape in (
                shapely.get_parts(shapely.constrained_delaunay_triangles(pool)) if pool.interiors else [pool]
            )
        ]
        if shapes:
            regions = (Region(tuple(each.simplify(0).exterior.coords)[:-1]) for each in shapes)
            yield PaintSurface("shallows", tuple(regions))

    def _props(self) -> Iterator[AddProp]:
        for door in self._doors:
            if door.type in STEPS:
                at, turn = self._at(shifted(door.cell, (0.5, 0.5))), 90 * AROUND.index(door.way)
                yield AddProp(at, "steps", size=(self._cell, self._cell), turn=turn)
        for each in entries(self._document, "columns"):
            yield AddProp(self._at(_point(each)), "pillar", size=(self._cell * PILLAR,) * 2, variant=0)

    def _pins(self) -> Iterator[AddPin]:
        if story := text(self._document, "story"):
            ways_in = (door.cell for door in self._doors if door.type == ENTRANCE)
            at = shifted(next(ways_in, self._start), (0.5, 0.5))
            yield AddPin(self._at(at), f"{text(self._document, 'title')}\n{story}".strip()[:MAX_NOTES])
        for note in entries(self._document, "notes"):
            words = ". ".join(filter(None, (text(note, "ref"), text(note, "text"))))
            yield AddPin(self._at(_point(part(note, "pos"))), words[:MAX_NOTES])


def _outline(rect: Rect) -> list[Point]:
    x, y, w, h, is_round = rect
    if not is_round:
        return [(x, y), (x + w, y), (x + w, y + h), (x, y + h)]
    # It goes through the corners of a doorway in the middle of any side.
    jamb = math.atan2(1, min(w, h))
    across, down = w / 2 / math.cos(jamb), h / 2 / math.cos(jamb)
    turns = (
        side * math.pi / 2 + jamb + (math.pi / 2 - 2 * jamb) * step / 6
        for side in range(4)
        for step in range(7)
    )
    return [(x + w / 2 + across * math.cos(turn), y + h / 2 + down * math.sin(turn)) for turn in turns]
