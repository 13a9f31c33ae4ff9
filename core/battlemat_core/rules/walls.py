"""A battle's walls, indexed: what they stop, and what can be seen among them."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from functools import cache, cached_property, lru_cache
from itertools import chain
from typing import Any

import numpy as np
import shapely
from msgspec.structs import replace
from numpy.typing import NDArray
from shapely.geometry.base import BaseGeometry

from battlemat_core.geometry import HAIR, WORLD, Point, distance_to_leg, legs_meet, towards
from battlemat_core.model.tables import differing
from battlemat_core.model.terrain import Wall
from battlemat_core.recent import Recent
from battlemat_core.sweep import Occluders, View

UNLIMITED = 3 * WORLD
KEPT = 12  # sets of walls: of two battles, as each side knows them, with and without props
# Imported walls do not quite meet; a crack up to twice this wide does not join two rooms.
CRACK = 0.12
BASE = 0.49  # of a creature's width: its radius, less a margin so that a grazing line does not count
# Square metres. A larger ring that is not marked as an object may be a sealed room, and stays dark.
LARGEST_PILLAR = 3.5
LOW = 1.0  # metres; the height of a low wall
MOST_PIECES = 9  # of a pillar: four secret doors cut it into so many

SQUARE = 2  # metres; the walls that may lie between two points are kept by the squares that these are in
MOST_KEPT = 30_000  # answers of each kind, about one layout

Indices = NDArray[np.intp]
Segment = tuple[int, Point, Point]  # with its number


class Layout:
    """Where the walls are, which a door's opening does not change."""

    def __init__(self, walls: Mapping[str, Wall]) -> None:
        self.ids, chains = list(walls), [wall.points for wall in walls.values()]
        self._walls = list(walls.values())
        self.numbers = {id: number for number, id in enumerate(self.ids)}
        points = np.array(list(chain.from_iterable(chains)), dtype=np.float64).reshape(-1, 2)
        owners = np.repeat(np.arange(len(chains)), [len(each) for each in chains])
        is_segment = (owners[:-1] == owners[1:]) & (points[:-1] != points[1:]).any(axis=1)
        self.segments = np.hstack([points[:-1], points[1:]])[is_segment]
        self.owners = owners[:-1][is_segment]
        self.lines = np.asarray(shapely.linestrings(self.segments.reshape(-1, 2, 2)))
        self.tree = shapely.STRtree(self.lines)
        self.between_squares = lru_cache(MOST_KEPT)(self._between_squares)
        self.answers: dict[object, Any] = {}  # of other rules, whatever the doors' states
        self.answers_while: Callable[[bytes], dict[object, Any]] = lru_cache(KEPT)(lambda states: {})

    def _between_squares(self, ax: float, ay: float, bx: float, by: float) -> list[Segment]:
        way = shapely.linestrings((np.array([(ax, ay), (bx, by + HAIR)]) + 0.5) * SQUARE)
        return list(map(self._segment, self.tree.query(way, "dwithin", 0.71 * SQUARE).tolist()))

    @cached_property
    def _segment(self) -> Callable[[int], Segment]:
        @cache
        def segment(number: int) -> Segment:
            ax, ay, bx, by = self.segments[number].tolist()
            return number, (ax, ay), (bx, by)

        return segment

    @cached_property
    def tops(self) -> NDArray[np.float64]:
        """Of each segment."""
        usual = {"low": LOW}
        tops = [usual.get(each.kind, np.inf) if each.height is None else each.height for each in self._walls]
        return np.asarray(np.take(tops, self.owners), np.float64)

    @cached_property
    def objects(self) -> tuple[Indices, NDArray[np.object_], shapely.STRtree]:
        """Closed outlines that are not rooms: their numbers, what they enclose, and an index of that."""
        numbers, found = list[int](), list[BaseGeometry]()
        for ring, points in self._rings():
            shape = shapely.make_valid(shapely.Polygon(points), method="structure")
            is_marked = any(self._walls[number].is_object for number in ring)
            if is_marked or (shape.area < LARGEST_PILLAR and not self._has_door(shape)):
                numbers += ring
                found.append(shape)
        shapes = np.array(found, dtype=np.object_)
        return np.array(numbers, dtype=np.intp), shapes, shapely.STRtree(shapes)

    def _rings(self) -> Iterator[tuple[list[int], Sequence[Point]]]:
        """Closed walls, and those that were closed until a secret door was set into them."""
        secrets, at_ends = [], defaultdict[Point, list[int]](list)
        for number, wall in enumerate(self._walls):
            if wall.kind == "wall" and wall.is_closed:
                yield [number], wall.points
            elif wall.kind in ("wall", "secret"):
                secrets += [number] * (wall.kind == "secret")
                for end in (wall.points[0], wall.points[-1]):
                    at_ends[end].append(number)
        for first in secrets:
            ring, points = [first], list(self._walls[first].points)
            while points[-1] != points[0] and len(ring) < MOST_PIECES:
                onward = [each for each in at_ends[points[-1]] if each not in ring]
                if len(onward) != 1:
                    break
                ring += onward
                piece = self._walls[onward[0]].points
                points += (piece if piece[0] == points[-1] else piece[::-1])[1:]
            if points[-1] == points[0] and len(points) > 3:
                yield ring, points

    def _has_door(self, shape: BaseGeometry) -> bool:
        """A secret one does not count, or a dark pillar among lit ones would give it away."""
        near = self.owners[self.tree.query(shape, "dwithin", CRACK)]
        return any(self._walls[number].kind == "door" for number in near.tolist())

    @cached_property
    def occluders(self) -> Occluders:
        return Occluders(self.segments)


class Walls:
    def __init__(
        self, walls: Mapping[str, Wall], like: "Walls | None" = None, changed: Sequence[str] = ()
    ) -> None:
        """`like` has the same walls in the same places, and differs only in the state of `changed`."""
        self.walls = walls
        self.layout: Layout = like.layout if like is not None else Layout(walls)
        self._states: NDArray[np.int8] = (
            like._states.copy() if like is not None else np.zeros(len(walls), np.int8)
        )
        self.misremembered: set[str] = set(like.misremembered if like is not None else ())
        self.as_players_see_them: dict[str, Wall] = dict(
            like.as_players_see_them if like is not None else walls
        )
        for id in changed if like is not None else walls:
            wall = walls[id]
            self._states[self.layout.numbers[id]] = 2 * wall.stops_feet + wall.stops_sight
            self.as_players_see_them[id] = wall.as_players_know_it
            (self.misremembered.discard if wall.last_seen_open is None else self.misremembered.add)(id)
        of_segments = self._states[self.layout.owners]
        self.stop_feet, self.stop_sight = of_segments >= 2, of_segments % 2 == 1
        self._has_any = len(self.layout.lines) > 0
        self.above = lru_cache(16)(self._above)
        self.view = lru_cache(256)(self._view)
        self.objects_seen = lru_cache(256)(self._objects_seen)

    def __bool__(self) -> bool:
        return self._has_any

    @cached_property
    def answers(self) -> dict[object, Any]:
        """Where other rules keep what they have worked out. A door that is shut again brings it back."""
        return self.layout.answers_while(np.packbits([self.stop_feet, self.stop_sight]).tobytes())

    def without(self, ids: Collection[str]) -> "Walls":
        """As if those were not there."""
        return (
            self._less(np.isin(self.layout.owners, [self.layout.numbers[id] for id in ids])) if ids else self
        )

    def _above(self, height: float) -> "Walls":
        """Those that rise above this height. The others stop nothing."""
        return self._less(self.layout.tops <= height + HAIR) if height else self

    def _less(self, segments: NDArray[np.bool_]) -> "Walls":
        if not segments.any():
            return self
        rest = Walls(self.walls, self)
        rest.stop_feet, rest.stop_sight = self.stop_feet & ~segments, self.stop_sight & ~segments
        return rest

    def _view(self, at: Point, limit: float = UNLIMITED) -> View:
        return self.layout.occluders.view(at, self.stop_sight, limit)

    def _objects_seen(self, at: Point, range: float | None) -> list[NDArray[np.float64]]:
        """The outlines of pillars and the like that stop sight from here, less what other walls hide."""
        _, shapes, tree = self.layout.objects
        if not len(shapes):
            return []
        outline = self.view(at, range or UNLIMITED).outline
        # An object that stops sight has a stretch of the outline, with its two corners.
        met = shapes[np.unique(tree.query(np.asarray(shapely.points(outline)), "dwithin", 100 * HAIR)[1])]
        met = met[shapely.dwithin(met, shapely.Point(at), range or UNLIMITED)]
        if not len(met):
            return []
        blocking = self._stop_sight_but_objects
        # Most have no other wall anywhere between them and the eye.
        cones = shapely.convex_hull(
            shapely.geometrycollections(np.column_stack([met, np.full(len(met), shapely.Point(at))]))
        )
        cone, segment = self.layout.tree.query(cones, "dwithin", 100 * HAIR)
        is_cut = np.isin(np.arange(len(met)), cone[blocking[segment]])
        parts = list(met)
        if range or is_cut.any():
            beyond = self.layout.occluders.view(at, blocking, range + 1 if range else UNLIMITED).shape
            is_cut = ~shapely.covers(beyond, met)
            parts = [*met[~is_cut], *shapely.intersection(met[is_cut], beyond)]
        pieces = shapely.get_parts(parts)
        return list(
            map(shapely.get_coordinates, shapely.get_exterior_ring(pieces[shapely.area(pieces) > 1e-4]))
        )

    @cached_property
    def _stop_sight_but_objects(self) -> NDArray[np.bool_]:
        return np.where(np.isin(self.layout.owners, self.layout.objects[0]), False, self.stop_sight)

    def near(self, shape: BaseGeometry, metres: float = HAIR) -> Indices:
        """The segments that come this close to a shape."""
        return self.layout.tree.query(shape, "dwithin", metres)

    def solid_near(self, shape: BaseGeometry, metres: float) -> NDArray[np.object_]:
        """The lines that stop feet, and come this close to a shape."""
        near = self.near(shape, metres)
        lines: NDArray[np.object_] = self.layout.lines[near[self.stop_feet[near]]]
        return lines

    def around_line(self, a: Point, b: Point) -> list[Segment]:
        """All that the line meets, and some that lie near it."""
        return self.layout.between_squares(a[0] // SQUARE, a[1] // SQUARE, b[0] // SQUARE, b[1] // SQUARE)

    def between(self, a: Point, b: Point) -> list[int]:
        return [number for number, c, d in self.around_line(a, b) if legs_meet(a, b, c, d)]

    def glimpse(self, eye: Point, centre: Point, width: float, range: float | None = None) -> Point | None:
        """A point of a round base that is in sight, and that no wall cuts off from the base's middle."""
        base = shapely.Point(centre).buffer(width * BASE)
        part = base & self.view(eye, range or UNLIMITED).shape
        if range:
            part &= shapely.Point(eye).buffer(range, quad_segs=64)
        if not part.is_empty and self.stop_sight[self.near(base)].any():
            # A middle that is right on a wall counts as on the eye's side of it.
            part &= self.view(towards(centre, eye, 100 * HAIR), width).shape
        if part.area < 1e-6:
            return None
        point = part.point_on_surface()
        return point.x, point.y

    def hide(self, a: Point, b: Point) -> bool:
        return any(legs_meet(a, b, c, d) and self.stop_sight[each] for each, c, d in self.around_line(a, b))

    def part(self, a: Point, b: Point) -> bool:
        """Whether one could not step straight from `a` to `b`. A wall that `a` is right on has no sides."""
        return any(
            legs_meet(a, b, c, d) and self.stop_feet[each] and distance_to_leg(a, c, d) > HAIR
            for each, c, d in self.around_line(a, b)
        )

    def wall_of(self, segment: int) -> str:
        return self.layout.ids[int(self.layout.owners[segment])]

    def room_around(self, at: Point) -> BaseGeometry | None:
        """Doors bound a room whether open or shut. None if the walls do not enclose the point."""
        point, radius = shapely.Point(at), 16.0
        bounding = np.array([each.kind != "low" for each in self.walls.values()], dtype=np.bool_)[
            self.layout.owners
        ]
        while radius <= 1024:
            frame = point.buffer(radius, cap_style="square")
            near = self.layout.tree.query(frame)
            thick = shapely.union_all(
                shapely.buffer(self.layout.lines[near[bounding[near]]], CRACK, cap_style="square")
            )
            room = next((part for part in shapely.get_parts(frame - thick) if part.intersects(point)), None)
            if room is None:
                return None
            if not room.intersects(frame.exterior):
                grown: BaseGeometry = room.buffer(CRACK, join_style="mitre")
                return grown
            radius *= 4
        return None


_recent = Recent[Walls](KEPT)


def _built(wall: Wall) -> Wall:
    """Without the state of a door, which leaves the layout as it is."""
    return replace(wall, open=False, locked=False, last_seen_open=None, health=None)


def walls_of(walls: Mapping[str, Wall]) -> Walls:
    """Indexing is the slow part, and most steps leave the walls as they were."""
    for each in _recent:
        if each.walls is walls:
            return _recent.keep(each)
    found = None
    for other in _recent:
        if list(walls) == other.layout.ids:
            changed = differing(other.walls, walls)
            if all(_built(walls[id]) == _built(other.walls[id]) for id in changed):
                found = Walls(walls, other, changed)
                break
    return _recent.keep(Walls(walls) if found is None else found)
