"""One creature's move: where it can get to, by what route, and at what price."""

import math
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

import shapely

from battlemat_core.boards import Cell, Grid
from battlemat_core.geometry import HAIR, Point, towards
from battlemat_core.model.actor import Actor
from battlemat_core.refusal import Refusal
from battlemat_core.rules.allowance import NEVER, allowance_of
from battlemat_core.rules.battlefield import Battlefield
from battlemat_core.rules.ground import OPEN, footprint_of, ground_of
from battlemat_core.rules.heights import opened_by, relief_of
from battlemat_core.rules.objects import is_on, outline_key, sort_objects
from battlemat_core.rules.occupancy import Occupancy, body_of
from battlemat_core.rules.routes import Search, footsteps
from battlemat_core.rules.terrain_costs import TerrainCosts, terrain_of
from battlemat_core.rules.traps import first_trap
from battlemat_core.rules.walls import walls_of

MAX_SHOWN_REACH = 40  # metres; lighting more cells than that would stall the start of a drag


class Route(NamedTuple):
    points: tuple[Point, ...]
    cost: float  # not rounded


class Plan(NamedTuple):
    route: Route
    metres: float  # as the rules count them
    hastes: int = 0
    refusal: Refusal | None = None
    waived: tuple[Refusal, ...] = ()  # by the GM


class Walk:
    """Only what `actor` knows of stands in the way, so neither a plan nor a refusal tells a secret."""

    def __init__(
        self, field: Battlefield, id: str, actor: Actor, start: tuple[str, Point] | None = None
    ) -> None:
        """With a `start` on some level, it is planned as if the creature stood there."""
        field.require(id)
        field = field.on(start[0]) if start else field.around(id)
        self.level = field.level_id
        self._field, self._actor = field, actor
        self.board = field.board
        self.pair = field.pair(id)
        self.walker = self.pair[-1]
        self.body = body_of(field, self.pair[0], start[1] if start else field.position(id))
        if start and start != (self.body.level, field.position(id)):
            self.body = self.body._replace(level=start[0], height=field.ground_height(start[1]))
        self._occupancy = Occupancy.of(field, field.unknown_to(actor))
        self._way = self._without_friends(actor, self._occupancy)
        fog = field.fog if actor != "gm" else None
        # Players plan by the doors as they last saw them.
        walls = (
            walls_of(field.walls.as_players_see_them) if fog and field.walls.misremembered else field.walls
        )
        self._walls = walls.above(self.body.height) if self.body.aloft else walls
        self._ground = OPEN if self.body.aloft else ground_of(field.level)
        self._is_known = fog.knows if fog else None
        self._vehicles = sort_objects(field.level.objects).vehicles
        self._terrains: dict[frozenset[str], tuple[TerrainCosts, dict[Point, Search]]] = {}
        self._head_for(self.body.at)
        self.is_rationed = field.is_rationed and self.board.measures and field.may_move_now(id)
        self._allowance = allowance_of(field, self.pair)
        self.speed, self._spent = self._allowance.speed, self._allowance.spent if self.is_rationed else 0.0
        self.metres_left = self._allowance.metres_left if self.is_rationed else None
        hindrances = [
            *field.unless_standing(self.walker),
            *([] if field.may_move_now(id) else field.unless_its_turn(self.walker)),
            *field.unless_free(*self.pair),
        ]
        if not all(field.is_known_to(actor, each) for each in self.pair):
            hindrances = [Refusal(each.reason, name=field.name(id)) for each in hindrances]
        self._hindrances = hindrances
        self.hindrance = next(iter(hindrances), None)  # why it may not move at all

    def _head_for(self, to: Point) -> None:
        """A cart is no obstacle to whoever gets on it, gets off it or pulls it."""
        field = self._field
        carts = frozenset(
            outline_key(id)
            for id, cart in self._vehicles.items()
            if cart.does == "low"
            and (cart.hitched in self.pair or is_on(cart, self.body.at) or is_on(cart, to))
        )
        if carts not in self._terrains:
            walls, factor = self._walls.without(carts), field.rules.distances.difficult
            terrain = terrain_of(walls, self._ground, factor, self.body.width)
            self._terrains[carts] = terrain.on_known_ground(self._is_known) if self._is_known else terrain, {}
        self._terrain, self._searches = self._terrains[carts]

    def _without_friends(self, actor: Actor, occupancy: Occupancy) -> Occupancy:
        """The occupancy along a route, without the party if its members may pass one another."""
        field = self._field
        may_pass = field.battle.fight is None or field.rules.positions.party_passes_in_fights
        if not (may_pass and field.is_played(self.walker)):
            return occupancy
        unknown = field.unknown_to(actor)
        return Occupancy.of(field, unknown | {field.carrier(id) for id in field.token_index.party - unknown})

    def _search(self, grid: Grid, start: Point) -> Search:
        if start not in self._searches:
            limit = self._field.rules.distances.route_limit
            self._searches[start] = Search(
                grid, self._way, self.body._replace(at=start), self._terrain, limit
            )
        return self._searches[start]

    @property
    def is_placed_by_hand(self) -> bool:
        """One who waits outside the order has no turn to move in, so the GM just puts it."""
        field = self._field
        return self._actor == "gm" and field.is_rationed and field.tokens[self.walker].initiative is None

    def metres(self, cost: float) -> float:
        return self.board.rounded(self._spent + cost) - self.board.rounded(self._spent)

    def reach(self) -> set[Cell]:
        """The cells that it can stand on with the metres left, without haste."""
        grid, cells = self.board.grid, set[Cell]()
        if grid is None or self.metres_left is None or self.hindrance:
            return cells
        for spot, cost in self._search(grid, self.body.at).outwards():
            if self.metres(cost) > min(self.metres_left, MAX_SHOWN_REACH):
                break
            if not self._occupancy.blocker_on(grid, spot, self.body):
                cells.update(grid.footprint(spot, self.body.width))
        return cells

    def has_room(self, to: Point) -> bool:
        at = self.board.snap(to, self.body.width)
        return self._field.is_down(self.body.id) or self._occupancy.fits(self.body._replace(at=at))

    def nearest_free(self, to: Point) -> Point:
        """Or the place itself, if walls leave no room anywhere near."""
        return next(self._occupancy.free_places(self.body._replace(at=to)), to)

    def destination(self, to: Point) -> Point:
        """Where a drag to this point ends. On a sketch, that is the nearest place that it has to itself."""
        if self.board.measures:
            return self.board.snap(to, self.body.width)
        occupancy = Occupancy.of(self._field, self._field.unknown_to(self._actor), strict=True)
        return next(occupancy.free_places(self.body._replace(at=to, shares=None)), to)

    def beside(self, other: str) -> Point:
        """The cheapest place from which it can climb onto `other`."""
        field, board, body = self._field, self.board, self.body
        mount, reach = body_of(field, field.carrier(other)), field.rules.distances.mount_reach
        if (
            board.measures
            and field.is_within(field.distance(body.id, other), reach)
            and not field.walls.part(body.at, mount.at)
        ):
            return body.at
        if (grid := board.grid) and math.dist(body.at, mount.at) <= field.rules.distances.route_limit:
            for spot, _ in self._search(grid, body.at).outwards():
                at = grid.centre(spot, body.width)
                close = math.dist(at, mount.at) <= reach + mount.width + body.width
                near = close and board.distance(at, body.width, mount.at, mount.width) <= reach
                if near and self.has_room(at) and not field.walls.part(at, mount.at):
                    return at
        return self.nearest_free(towards(mount.at, body.at, (mount.width + body.width) / 2))

    def plan(
        self,
        to: Point,
        via: Sequence[Point] = (),
        haste: bool = False,
        overrule: bool = False,
        climb: bool = False,
    ) -> Plan:
        """The move as it would go. A refused plan still has a route, to draw in red."""
        stops = (self.body.at, *(self.board.snap(point, self.body.width) for point in (*via, to)))
        self._head_for(stops[-1])
        route = Route(stops, sum(self.board.span(a, 1, b, 1) for a, b in pairwise(stops)))
        occupied = self._occupied(stops[-1])
        obstacles = [occupied] if occupied else []
        if not occupied:
            route, obstacles = self._route(route)
        if climb:
            route = route._replace(cost=route.cost + self._field.rules.distances.stairs)
        metres, hastes = self.metres(route.cost), self._hastes_for(route.cost)
        excess = self._excess(metres, hastes, haste and not overrule)
        objections = (*self._hindrances, *obstacles, *([excess] if excess else []))
        if overrule:
            return Plan(route, metres, 0, occupied, objections)
        return Plan(route, metres, hastes, next(iter(objections), None))

    def on_the_spot(self, cost: float, haste: bool = False, overrule: bool = False) -> Plan:
        """Metres that are spent without a step along the ground: on stairs, or flying up or down."""
        route, metres, hastes = Route((self.body.at,), cost), self.metres(cost), self._hastes_for(cost)
        excess = self._excess(metres, hastes, haste and not overrule)
        objections = (*self._hindrances, *([excess] if excess else []))
        if overrule:
            return Plan(route, metres, 0, None, objections)
        return Plan(route, metres, hastes, next(iter(objections), None))

    def cost_to(self, to: Point) -> float:
        """Whatever is left of the turn. Infinite if there is no way."""
        stops = (self.body.at, self.board.snap(to, self.body.width))
        self._head_for(stops[1])
        route, obstacles = self._route(Route(stops, math.dist(*stops)))
        return math.inf if obstacles else route.cost

    def stairs_at(self, to: Point) -> str | None:
        """Those that it would stand on there."""
        at, stairs = self.board.snap(to, self.body.width), sort_objects(self._field.level.objects).stairs
        base = shapely.Point(at).buffer((self.body.width - 1) * 0.71 + 0.1, quad_segs=2)
        fog = self._field.fog
        usable = (
            id
            for id, each in stairs.items()
            if self._actor == "gm" or not (each.hidden or (fog and not fog.knows(each.at)))
        )
        found = [
            id
            for id in usable
            if footprint_of(stairs[id]).intersects(base)
            or self.board.snap(stairs[id].at, self.body.width) == at
        ]
        return min(found, key=lambda id: (math.dist(stairs[id].at, to), stairs[id].at), default=None)

    def _occupied(self, at: Point) -> Refusal | None:
        blocker = self._occupancy.blocker(self.body._replace(at=at))
        if blocker is None or self._field.is_down(self.body.id):
            return None
        return Refusal("occupied", name=self._field.name(blocker.id), id=blocker.id)

    def _route(self, straight: Route) -> tuple[Route, list[Refusal]]:
        """The route, and a refusal for each thing that blocks it."""
        if not self._terrain.is_known(straight.points[-1]):
            return straight, [Refusal("no_path", "fog")]
        if not self.board.measures:
            return straight, []
        if self.board.grid is None:
            return Route(straight.points, self._terrain.cost(straight.points)), self._in_the_way(
                straight.points
            )
        try:
            return self._cheapest(self.board.grid, straight), []
        except Refusal as refusal:
            return straight, [refusal]

    def _in_the_way(self, points: Sequence[Point]) -> list[Refusal]:
        is_walled = any(self._terrain.blocks(self.board, *leg) for leg in pairwise(points))
        met = (
            self._way.blocker(self.body._replace(at=at)) for _, at in footsteps(self._way, self.body, points)
        )
        names = dict.fromkeys(self._field.name(body.id) for body in met if body)
        walled = [self._no_way(points[0], points[-1])] if is_walled else []
        return walled + [Refusal("no_path", "blocked", name=name) for name in names]

    def _no_way(self, start: Point, end: Point) -> Refusal:
        """It names the height if a cliff lies between, and no steps or ladder that would do instead."""
        level, climb = self._field.level, self._field.rules.distances.climb
        relief, ways_up = relief_of(level.heights), sort_objects(level.objects).ways_up
        if self.body.aloft or abs(relief.at(start) - relief.at(end)) <= climb + HAIR:
            return Refusal("no_path")
        line, top = shapely.LineString((start, end)), relief.plateau_at(max(start, end, key=relief.at))
        cliffs = shapely.MultiLineString(
            [each.points for each in relief.edges(climb, ways_up) if each.stops_feet]
        )
        known = opened_by(each for each in ways_up if self._terrain.is_known(each.at))
        has_way = self.board.grid is not None and known.intersects(top.boundary)
        return Refusal("no_path", "climb" if line.intersects(cliffs) and not has_way else "")

    def _cheapest(self, grid: Grid, straight: Route) -> Route:
        limit = self._field.rules.distances.route_limit
        points, cost = [self.body.at], 0.0
        for start, end in pairwise(straight.points):
            if self.board.rounded(cost + self.board.span(start, 1, end, 1)) > limit + 1:
                raise Refusal("no_path", "limit", length=limit)
            leg = self._search(grid, start).route(end)
            if leg is None:
                raise self._no_way(start, end)
            points, cost = points + leg[0][1:], cost + leg[1]
        if self.board.rounded(cost) > limit:
            raise Refusal("no_path", "limit", length=limit)
        return Route(tuple(points), cost)

    def _hastes_for(self, cost: float) -> int:
        if not self.is_rationed:
            return 0
        hastes = self._allowance.hastes_for(cost)
        return self._field.rules.turn.hastes + 1 if hastes == NEVER else hastes

    def _excess(self, metres: float, hastes: int, haste: bool) -> Refusal | None:
        rules = self._field.rules
        hastes_left = rules.turn.hastes - self._field.tokens[self.walker].hastes
        if not hastes or (haste and hastes <= hastes_left):
            return None
        if haste and hastes_left <= 0:
            return Refusal("too_hasty", name=self._field.name(self.walker), limit=rules.turn.hastes)
        case = "haste" if hastes <= hastes_left else ""
        price = hastes * rules.penalties.for_haste
        return Refusal("too_far", case, metres=metres, left=self.metres_left or 0, penalties=price)

    def carry_out(self, plan: Plan) -> tuple[Plan, str | None]:
        """How far a plan gets among all who are really there, and whom it runs into."""
        if self._actor == "gm":
            return plan, None
        occupancy = Occupancy.of(self._field)
        way = self._without_friends("gm", occupancy)
        points = plan.route.points
        if not self.board.measures:
            # A sketch has no routes, so the creature stops beside whoever is at the destination.
            met = occupancy.blocker(arrival := self.body._replace(at=points[-1]))
            if met is None:
                return plan, None
            return Plan(Route((points[0], next(occupancy.free_places(arrival), points[0])), 0), 0), met.id
        steps = footsteps(occupancy, self.body, points)
        walked, walls = points[:1], self._field.walls.above(self.body.height * self.body.aloft)
        for index, (leg, at) in enumerate(steps):
            here = self.body._replace(at=at)
            met = (occupancy if index == len(steps) - 1 else way).blocker(here)
            if met or (self._field.walls.misremembered and walls.part(points[leg], at)):
                cost = self._cost(walked)
                return Plan(
                    Route(walked, cost), self.metres(cost), self._hastes_for(cost)
                ), met.id if met else None
            if occupancy.fits(here):
                walked = (*points[: leg + 1], at)
        return plan, None

    def _passengers(self) -> list[Point]:
        """Where the heroes are whom it pulls."""
        field, carts = self._field, [each for each in self._vehicles.values() if each.hitched in self.pair]
        heroes = filter(field.is_here, field.token_index.party)
        return [at for at in map(field.position, heroes) if any(is_on(cart, at) for cart in carts)]

    def as_far_as_a_trap(self, plan: Plan) -> tuple[Plan, str | None]:
        """With the trap that cuts it short, if one does."""
        is_hero = self._field.is_played(self.walker)
        passengers = [] if is_hero else self._passengers()
        if self.body.aloft or not (is_hero or passengers):
            return plan, None
        if not sort_objects(self._field.level.objects).traps:
            return plan, None
        occupancy = Occupancy.of(self._field)
        found = first_trap(
            self._field,
            plan.route.points,
            self.body.width,
            lambda at: occupancy.fits(self.body._replace(at=at)),
            passengers,
        )
        if found is None:
            return plan, None
        cost = self._cost(found[1])
        hastes = min(plan.hastes, self._hastes_for(cost))
        return Plan(Route(found[1], cost), self.metres(cost), hastes), found[0]

    def _cost(self, points: Sequence[Point]) -> float:
        grid, width = self.board.grid, self.body.width
        if grid is None:
            return self._terrain.cost(points)
        spots = [grid.spot(point, width) for point in points]
        return sum(dict(self._terrain.steps(grid, a))[b] for a, b in pairwise(spots))
