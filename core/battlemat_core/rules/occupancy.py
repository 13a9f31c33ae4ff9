"""One creature a position: who has room where."""

import heapq
import math
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations

import shapely
from msgspec.structs import replace
from shapely.geometry.base import BaseGeometry

from battlemat_core.boards import Board, Cell, Grid, Spot
from battlemat_core.boards.hexes import HexGrid
from battlemat_core.geometry import HAIR, Point, circle_crossings, is_in_world, towards
from battlemat_core.model.level import FIRST_LEVEL
from battlemat_core.model.ruleset import Positions
from battlemat_core.refusal import Refusal
from battlemat_core.rules.battlefield import Battlefield
from battlemat_core.rules.clearances import core_of
from battlemat_core.rules.gaps import keeps_apart
from battlemat_core.rules.ground import ground_of
from battlemat_core.rules.heights import FLAT, relief_of
from battlemat_core.rules.terrain_costs import CLEARANCE, hull
from battlemat_core.rules.token_index import BUCKET, Body, Bucket, bucket_of
from battlemat_core.rules.walls import Walls

PACKING = HexGrid(flat=False)
FEW = 30  # buckets, whose cells are all worked out at once
WALLED_SEARCH = 40  # metres; among walls, there is no free place if there is none this near


def body_of(field: Battlefield, id: str, at: Point | None = None) -> Body:
    size, token = field.sheet(id).size, field.tokens[id]
    width = field.rules.size_row(size).width
    return Body(
        id, at or field.position(id), size, width, token.shares, token.level, token.height, token.aloft
    )


def holds_position(field: Battlefield, id: str) -> bool:
    token = field.tokens[id]
    return token.at is not None and token.rides is None and not field.is_down(id)


def are_together(board: Board, a: Body, b: Body) -> bool:
    """Whether they have a position in common."""
    if a.level != b.level:
        return False
    if grid := board.grid:
        return not set(grid.cells(a.at, a.width)).isdisjoint(grid.cells(b.at, b.width))
    return math.dist(a.at, b.at) < (a.width + b.width) / 2 - HAIR


class Occupancy:
    """The bodies on a board. A body never gets in its own way, so it can be asked about other places."""

    def __init__(
        self,
        board: Board,
        rule: Positions,
        bodies: Iterable[Body] = (),
        walls: Walls | None = None,
        impassable: BaseGeometry | None = None,
    ) -> None:
        self.board = board
        self._walls, self._impassable = walls, impassable
        self._rule = rule
        self._buckets: dict[Bucket, tuple[Body, ...]] = {}
        self._cells: dict[Cell, list[Body]] = defaultdict(list)
        self._unmarked: dict[Bucket, tuple[Body, ...]] = {}
        self._widest = 1
        self._level, self._relief, self._headroom = FIRST_LEVEL, FLAT, math.inf
        for body in bodies:
            self.add(body)

    @classmethod
    def of(
        cls, field: Battlefield, without: Iterable[str] = (), strict: bool = False, walls: Walls | None = None
    ) -> "Occupancy":
        rule = replace(field.rules.positions, threshold=1) if strict else field.rules.positions
        occupancy = cls(
            field.board, rule, (), field.walls if walls is None else walls, ground_of(field.level).impassable
        )
        occupancy._level, occupancy._relief = field.level_id, relief_of(field.level.heights)
        occupancy._headroom, token_index = field.rules.distances.headroom, field.token_index
        occupancy._buckets, occupancy._widest, absent = (
            dict(token_index.buckets),
            token_index.widest,
            frozenset(without),
        )
        for bucket in {
            bucket_of(at) for id in absent if (at := field.tokens[id].at)
        } & token_index.buckets.keys():
            occupancy._buckets[bucket] = tuple(
                body for body in token_index.buckets[bucket] if body.id not in absent
            )
        occupancy._unmarked = dict(occupancy._buckets)
        return occupancy

    def _height_of(self, body: Body, at: Point) -> float:
        return max(self._relief.at(at), body.height * body.aloft)

    def _abreast(self, height: float, others: Iterable[Body], id: str) -> list[Body]:
        return [
            each for each in others if each.id != id and abs(each.height - height) < self._headroom - HAIR
        ]

    def add(self, body: Body) -> None:
        body = body._replace(level=self._level, height=self._height_of(body, body.at))
        bucket = bucket_of(body.at)
        for buckets in (self._buckets, self._unmarked):
            buckets[bucket] = (*buckets.get(bucket, ()), body)
        self._widest = max(self._widest, body.width)

    def _buckets_near(self, at: Point, metres: float) -> Iterator[Bucket]:
        metres += self._widest / 2
        xs, ys = (range(int((c - metres) // BUCKET), int((c + metres) // BUCKET) + 1) for c in at)
        if len(xs) * len(ys) > len(self._buckets):
            return (key for key in self._buckets if key[0] in xs and key[1] in ys)
        return ((x, y) for x in xs for y in ys if (x, y) in self._buckets)

    def near(self, at: Point, metres: float) -> list[Body]:
        """Those whose base comes closer to a point than `metres`."""
        return sorted(
            body
            for bucket in self._buckets_near(at, metres)
            for body in self._buckets[bucket]
            if body.level == self._level and math.dist(at, body.at) < metres + body.width / 2 - HAIR
        )

    def _can_share(self, bodies: Sequence[Body]) -> bool:
        rule = self._rule
        # Those whom the GM lets share count as the largest of them.
        largest = {
            body.shares or (body.id,): body.size for body in sorted(bodies, key=lambda body: body.size)
        }
        sizes = largest.values()
        return len(sizes) < 2 or (
            sum(size >= rule.threshold for size in sizes) < 2
            and sum(min(size, rule.threshold) for size in sizes) <= rule.capacity
        )

    def blocker(self, body: Body) -> Body | None:
        """Who leaves no room for it, if anyone."""
        if grid := self.board.grid:
            return self.blocker_on(grid, grid.spot(body.at, body.width), body)
        others = self._abreast(self._height_of(body, body.at), self.near(body.at, body.width / 2), body.id)
        return self._largest_if_crowded(body, _overlaps(body, others))

    def blocker_on(self, grid: Grid, spot: Spot, body: Body) -> Body | None:
        # Cells are worked out only around the places that are asked about: most of a crowd is far away.
        if self._unmarked:
            is_few = len(self._unmarked) <= FEW
            for bucket in (
                list(self._unmarked)
                if is_few
                else self._buckets_near(grid.centre(spot, body.width), body.width)
            ):
                for other in self._unmarked.pop(bucket, ()):
                    for cell in grid.cells(other.at, other.width) if other.level == self._level else ():
                        self._cells[cell].append(other)
        if self._cells.keys().isdisjoint(cells := grid.footprint(spot, body.width)):
            return None
        taken = [self._cells[cell] for cell in cells if cell in self._cells]
        height = self._height_of(body, grid.centre(spot, body.width))
        return self._largest_if_crowded(body, (self._abreast(height, there, body.id) for there in taken))

    def _largest_if_crowded(self, body: Body, positions: Iterable[list[Body]]) -> Body | None:
        for others in positions:
            if not self._can_share([body, *others]):
                return max(others, key=lambda other: (other.size, other.id))
        return None

    def fits(self, body: Body) -> bool:
        return self.blocker(body) is None

    def is_clear_of_walls(self, body: Body) -> bool:
        if not (walls := self._walls):
            return True
        if grid := self.board.grid:
            core = hull(core_of(grid, grid.spot(body.at, body.width), body.width))
            return not len(walls.solid_near(core, HAIR))
        middle = shapely.Point(body.at)
        if not len(near := walls.solid_near(middle, body.width / 2 - HAIR)):
            return True
        # In a passage narrower than the base, it is enough to stand near the middle.
        way = shapely.shortest_line(shapely.union_all(near), middle)
        (x, y), _ = way.coords
        is_passage = walls.part(body.at, towards((x, y), body.at, body.width))
        return is_passage and way.length >= CLEARANCE * body.width

    def free_places(self, body: Body, within: float = math.inf) -> Iterator[Point]:
        """Where it would fit without being put through a wall, the nearest to where it is first."""
        grid, walls = self.board.grid, self._walls or None
        within = min(within, WALLED_SEARCH) if walls else within
        for at in _spots_outwards(grid, body, walls) if grid else self._gaps_outwards(body):
            if math.dist(at, body.at) > within:
                return
            if self._can_be_sent(body, at) and (
                grid or not (walls and keeps_apart(self.board, walls, body.at, at, 1))
            ):
                yield at

    def packed_places(self, body: Body) -> Iterator[Point]:
        """Room for a crowd like it, outwards from where it is. Round bases are packed as hexes are."""
        if self.board.grid:
            yield from self.free_places(body)
            return
        walls, queue, queued = self._walls or None, [(0.0, (0, 0))], {(0, 0)}

        def place(spot: Spot) -> Point:
            x, y = PACKING.centre(spot, 1)
            return body.at[0] + x * body.width, body.at[1] + y * body.width

        while queue:
            at = place(spot := heapq.heappop(queue)[1])
            if self._can_be_sent(body, at):
                yield at
            for other, _ in PACKING.neighbours(spot, 1):
                away = round(math.dist(body.at, there := place(other)), 9)
                if other in queued or (walls and away > WALLED_SEARCH):
                    continue
                if not (walls and keeps_apart(self.board, walls, at, there, 1)):
                    queued.add(other)
                    heapq.heappush(queue, (away, other))

    def _can_be_sent(self, body: Body, at: Point) -> bool:
        """Whoever was put on a wall or on impassable ground may stay there; nobody else is sent there."""
        there, ground = body._replace(at=at), self._impassable
        if ground and shapely.intersects_xy(ground, *at) and not shapely.intersects_xy(ground, *body.at):
            return False
        return is_in_world(at) and self.fits(there) and (at == body.at or self.is_clear_of_walls(there))

    def nearest_free(self, body: Body) -> Point:
        if (at := next(self.free_places(body), None)) is None:
            raise Refusal("occupied", "no_room")
        return at

    def _gaps_outwards(self, body: Body) -> Iterator[Point]:
        """The nearest free place touches one base on the way straight out of it, or touches two."""
        yield body.at
        inner, outer = -1.0, 0.5
        while True:
            rings = [
                (other.at, (other.width + body.width) / 2)
                for other in self.near(body.at, outer + body.width)
                if other.id != body.id
            ]
            places = [towards(centre, body.at, radius) for centre, radius in rings]
            for centre, radius in rings:
                for other in self.near(centre, radius + body.width / 2 + 2 * HAIR):
                    if other.at > centre and other.id != body.id:
                        places += circle_crossings(centre, radius, other.at, (other.width + body.width) / 2)
            # Beside a wall, or at the world's edge, the nearest place need not touch any base.
            turns = (step * math.tau / 24 for step in range(24))
            places += [
                (body.at[0] + outer * math.cos(turn), body.at[1] + outer * math.sin(turn)) for turn in turns
            ]
            ranked = sorted((round(math.dist(body.at, at), 9), at[1], at) for at in places)
            yield from (at for away, _, at in ranked if inner < away <= outer + HAIR)
            inner, outer = outer, outer * 1.3


def _overlaps(body: Body, others: list[Body]) -> Iterator[list[Body]]:
    """The sets of bases that have an inner point in common with `body`.

    Wherever discs overlap, the overlap holds a centre or a point where two rims cross.
    """
    yield from ([other] for other in others)
    if len(others) < 2:
        return
    discs = [(each.at, each.width / 2 - HAIR) for each in (body, *others)]
    points = [centre for centre, _ in discs]
    points += [point for a, b in combinations(discs, 2) for point in circle_crossings(*a, *b)]
    for point in points:
        inside = [math.dist(point, centre) <= radius + HAIR / 100 for centre, radius in discs]
        if inside[0]:
            yield [other for other, is_in in zip(others, inside[1:], strict=True) if is_in]


def _spots_outwards(grid: Grid, body: Body, walls: Walls | None) -> Iterator[Point]:
    """It spreads round corners as water would, and ends where walls enclose it."""
    queue: list[tuple[float, Spot]] = []
    queued = set()

    def spread(start: Point, spots: Iterable[Spot]) -> None:
        for spot in spots:
            centre = grid.centre(spot, body.width)
            if spot not in queued and not (walls and keeps_apart(grid, walls, start, centre, 1)):
                queued.add(spot)
                heapq.heappush(queue, (round(math.dist(body.at, centre), 9), spot))

    first = grid.spot(body.at, body.width)
    spread(body.at, [first, *(spot for spot, _ in grid.neighbours(first, body.width))])
    while queue:
        _, spot = heapq.heappop(queue)
        yield (centre := grid.centre(spot, body.width))
        spread(centre, (other for other, _ in grid.neighbours(spot, body.width)))
