"""Floors of whole squares, with the walls, doors and windows along their sides."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import product
from typing import NamedTuple

import shapely

from battlemat_core.building.curves import points_of
from battlemat_core.geometry import Point, between
from battlemat_core.model.surfaces import Surface
from battlemat_core.model.terrain import Material, WallKind
from battlemat_core.places.site import Site

Cell = tuple[int, int]
Edge = tuple[Cell, Cell]  # the corners at its two ends, the lesser first


class Rect(NamedTuple):
    left: int
    top: int
    right: int
    bottom: int

    @property
    def width(self) -> int:
        return self.right - self.left

    @property
    def height(self) -> int:
        return self.bottom - self.top

    @property
    def middle(self) -> Point:
        return (self.left + self.right) / 2, (self.top + self.bottom) / 2

    def cells(self, margin: int = 0) -> set[Cell]:
        across = range(self.left - margin, self.right + margin)
        return set(product(across, range(self.top - margin, self.bottom + margin)))

    def edges(self) -> list[Edge]:
        return outline_of(self.cells())


def outline_of(cells: set[Cell]) -> list[Edge]:
    edges: set[Edge] = set()
    for x, y in cells:
        a, b, c, d = (x, y), (x + 1, y), (x, y + 1), (x + 1, y + 1)
        edges ^= {(a, b), (a, c), (b, d), (c, d)}
    return sorted(edges)


def middle_of(edge: Edge) -> Point:
    return between(*edge, 0.5)


def shared(a: Rect, b: Rect) -> list[Edge]:
    return sorted(set(a.edges()) & set(b.edges()))


class Plan:
    def __init__(self, site: Site, material: Material) -> None:
        self.site, self._material = site, material
        self.edges: dict[Edge, WallKind] = {}
        self.entrances: list[Edge] = []
        self._floors_beside = defaultdict[Edge, int](int)

    def floor(self, cells: set[Cell], surface: Surface) -> None:
        edges = outline_of(cells)
        shape = shapely.build_area(shapely.multilinestrings(edges)).simplify(0)
        self.site.paint(surface, points_of(shape.boundary.normalize())[:-1], is_room=True)
        self.site.bare.add(shape)
        for edge in edges:
            self.edges.setdefault(edge, "wall")
            self._floors_beside[edge] += 1

    def outer(self, edges: Iterable[Edge]) -> list[Edge]:
        """Those that are plain wall with nothing built behind."""
        return [each for each in edges if self._floors_beside[each] == 1 and self.edges.get(each) == "wall"]

    def entrance(self, edges: list[Edge], kind: WallKind | None = "door") -> None:
        """One edge, or two in line. With no kind it is an open arch."""
        for edge in edges:
            del self.edges[edge]
            self.entrances.append(edge)
            (x, y), is_level = middle_of(edge), edge[0][1] == edge[1][1]
            across, down = (0.49, 1.3) if is_level else (1.3, 0.49)
            self.site.ways.add(shapely.box(x - across, y - down, x + across, y + down))
        if kind:
            self.site.wall((edges[0][0], edges[-1][1]), self._material, kind)

    def windows(self, rect: Rect, spacing: int = 3) -> None:
        corners = set(product((rect.left, rect.right), (rect.top, rect.bottom)))
        jambs = {end for edge in self.entrances for end in edge}
        for edge in self.outer(rect.edges()):
            (x, y), _ = edge
            metres = x - rect.left if y == edge[1][1] else y - rect.top
            if metres % spacing == 1 and (corners | jambs).isdisjoint(edge):
                self.edges[edge] = "window"

    def _runs(self) -> Iterator[tuple[Cell, Cell, WallKind]]:
        left = dict(self.edges)
        for start, end in sorted(self.edges):
            if kind := left.pop((start, end), None):
                dx, dy = end[0] - start[0], end[1] - start[1]
                while left.get(onward := (end, (end[0] + dx, end[1] + dy))) == kind:
                    del left[onward]
                    end = onward[1]
                yield start, end, kind

    def build_walls(self) -> None:
        for start, end, kind in self._runs():
            self.site.wall((start, end), self._material, kind)
