"""Open country: roads, water, woods and meadows, in summer or in snow."""

import math
from collections.abc import Callable, Sequence

import shapely
from shapely.geometry.base import BaseGeometry

from battlemat_core.building.curves import curve_through, points_of
from battlemat_core.building.scatter import varied
from battlemat_core.geometry import Point, between, heading
from battlemat_core.places.site import BEYOND, FAR, Site, around, band, disc


def blob(site: Site, at: Point, across: float, down: float | None = None) -> tuple[Point, ...]:
    """A rounded outline with about these radii."""
    rim = [around((0, 0), site.random.uniform(0.8, 1.15), turn) for turn in range(0, 360, 45)]
    knots = [(at[0] + x * across, at[1] + y * (down or across)) for x, y in rim]
    return curve_through([*knots, knots[0]], 0.8)[:-1]


def winding(site: Site, start: Point, end: Point, sway: float = 1.2) -> tuple[Point, ...]:
    legs, aside = max(2, round(math.dist(start, end) / 5)), heading(start, end) + 90
    bends = (
        around(between(start, end, leg / legs), site.random.uniform(-sway, sway), aside)
        for leg in range(1, legs)
    )
    return curve_through([start, *bends, end], 1)


def running_out(points: Sequence[Point], both: bool = True) -> tuple[Point, ...]:
    """The line, carried on far out of sight."""
    first, last = points[0], points[-1]
    before = [around(first, FAR, heading(last, first))] if both else []
    return (*before, *points, around(last, FAR, heading(first, last)))


def along(points: Sequence[Point], near: Point, further: float = 0) -> tuple[Point, float]:
    """The closest point of a line, or one further along it, and the line's heading there."""
    line = shapely.LineString(points)
    metres = max(0.5, min(line.length - 0.5, line.project(shapely.Point(near)) + further))
    before, at, after = (points_of(line.interpolate(metres + each))[0] for each in (-0.5, 0, 0.5))
    return at, heading(before, after)


class Land:
    def __init__(self, site: Site, snow: float = 0.17) -> None:
        self.site, self.is_snowy = site, site.chance(snow)
        site.base = "snow" if self.is_snowy else "grass"
        woods = [["tree"], ["tree"], ["tree"] * 3 + ["fir"], ["fir", "fir", "tree"]]
        self.trees = ["snowy_fir"] * 7 + ["dead_tree"] if self.is_snowy else site.random.choice(woods)
        self._shores: list[BaseGeometry] = []

    def road(self, points: Sequence[Point], radius: float = 1.15) -> None:
        site = self.site
        site.paint("road", points, radius)
        site.keep_clear(points, max(0.8, radius - 0.1))
        site.bare.add(band(points, radius - 0.2))

    def yard(self, at: Point, across: float, down: float | None = None) -> None:
        outline = blob(self.site, at, across, down)
        self.site.paint("road" if self.is_snowy else "earth", outline)
        self.site.bare.add(shapely.Polygon(outline).buffer(-0.3))

    def stream(self, points: Sequence[Point], radius: float) -> None:
        self.site.paint("ice" if self.is_snowy else "shallows", points, radius)
        self._shores.append(band(points, radius))

    def pond(self, at: Point, radius: float) -> None:
        outline = blob(self.site, at, radius * 1.2, radius * 0.9)
        shape = shapely.Polygon(outline).buffer(0)
        self.site.paint("ice" if self.is_snowy else "shallows", outline)
        if not self.is_snowy:
            self.site.paint_off_the_ways("deep", shape.buffer(-0.8))
        self._shores.append(shape)

    def open_spot(self, radius: float, inside: float = 1.5) -> Point | None:
        site = self.site
        for at in site.everywhere(2, -inside):
            shape = disc(at, radius)
            if site.depth(at) >= inside and not any(
                each.meet(shape) for each in (site.taken, site.ways, site.bare)
            ):
                return at
        return None

    def rocks(self, at: Point, prop: str = "boulder") -> None:
        site = self.site
        if site.grow(prop, at):
            site.grow(
                "boulder", around(at, 1.5 if prop == "crag" else 0.9, site.random.uniform(0, 360)), 0.45
            )
            site.add(varied("stones", site.near(at, 0.7), site.random, 1.5))

    def thicket(self, at: Point) -> None:
        for attempt in range(9):
            self.site.grow("bush", self.site.near(at, 0.5 + attempt * 0.17), 1.2 - attempt * 0.05)

    def cover(self, count: int) -> None:
        """Things to hide behind, on open ground."""
        site = self.site
        for number in range(count):
            # Trees do not stop sight, so some of these must.
            is_tall = number % 4 == 0
            if (at := (is_tall and self.open_spot(1.7, 2.5)) or self.open_spot(1.3, 2)) is None:
                return
            if number % 4 == 1:
                site.put("log", at, site.random.randrange(180))
            elif number % 4 == 2 and not self.is_snowy:
                self.thicket(at)
            else:
                self.rocks(at, "crag" if is_tall or site.chance(0.25) else "boulder")
            site.bare.add(disc(at, 0.5))

    def edge(self, at: Point) -> float:
        """Metres out of a wood that stands round the frame."""
        site = self.site
        corner = math.hypot(min(at[0], site.width - at[0]), min(at[1], site.height - at[1]))
        return min(site.depth(at) - 0.4, corner - site.height / 3) + 3 * site.noise(at)

    def overgrow(self, openness: Callable[[Point], float] | None = None) -> None:
        """Trees where `openness` is under 0, bushes along their edge, and small things in the open."""
        site, random, openness = self.site, self.site.random, openness or self.edge
        for at in site.everywhere(1.9 if self.trees[0] == "tree" else 1.6):
            if openness(at) < 0:
                site.grow(random.choice(self.trees), at, 1.1 if site.depth(at) < 0 else 0.95)
        low = ["stones", "stones", "boulder", "stump"] if self.is_snowy else ["bush"] * 5 + ["fern"] * 3
        for at in site.everywhere(2.6 if self.is_snowy else 1.5, 2):
            if -1.5 < openness(at) < 1.9 and site.chance(0.6):
                site.grow(random.choice(low), at, 0.9)
        for shore in self._shores:
            self._line_the_shore(shore)
        for at in site.everywhere(2.6, 1):
            if openness(at) > 0.5:
                self._strew_small_things(at, openness(at))

    def _strew_small_things(self, at: Point, openness: float) -> None:
        site = self.site
        if self.is_snowy or site.chance(0.22):
            if site.chance(0.5):
                site.grow("stones", at, 0.75)
        elif openness < 2.5 and site.chance(0.3):
            site.grow("mushrooms", at, 0.7, site.random.randrange(2))
        elif site.chance(0.65):
            colour = site.random.choice((0, 0, 1, 1, 2, 3))
            for _ in range(site.random.randint(1, 3)):
                site.grow("flowers", site.near(at, 1.1), variant=colour)

    def _line_the_shore(self, water: BaseGeometry) -> None:
        site = self.site
        for at in points_of(water.boundary.segmentize(1)):
            if site.depth(at) > -BEYOND and not site.ways.meet(disc(at, 0.9)):
                if site.noise((at[0] * 3, at[1] * 3)) > 0.2 and not self.is_snowy:
                    site.add(varied("reeds", site.near(at, 0.25), site.random))
                elif site.chance(0.2):
                    site.add(varied("stones", at, site.random))
