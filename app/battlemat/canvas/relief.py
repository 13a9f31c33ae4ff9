"""Raised ground: its lit edge, its shadow and its height in figures. For the GM, the heights of walls too."""

import math
from collections.abc import Mapping
from itertools import pairwise

import numpy as np
import shapely
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QPainterPath, QPen, QTransform
from PySide6.QtWidgets import QGraphicsItem, QGraphicsScene
from shapely.geometry.base import BaseGeometry

from battlemat import theme
from battlemat.canvas.cliffs import Cliffs, cliffs_of
from battlemat.canvas.scenery.props import SUN
from battlemat.canvas.token import ON_HIGH_GROUND
from battlemat.canvas.units import UNIT, Layer, polygon, to_scene
from battlemat.wording import Wording
from battlemat_core import masks
from battlemat_core.geometry import Point, between
from battlemat_core.knowledge.battle import Knowledge
from battlemat_core.model.objects import MapObject
from battlemat_core.model.props import CLIMBED
from battlemat_core.model.terrain import Wall
from battlemat_core.rules.ground import footprint_of
from battlemat_core.rules.heights import FLAT, relief_of
from battlemat_core.rules.walls import walls_of

LONGEST_SHADOW = 4  # metres
LIP = 0.11  # metres from an edge to the middle of its lit line
WALL = 0.17  # metres from a wall's line, within which it hides an edge
INSET = 0.7  # metres from an edge to the figures


def _path(shape: BaseGeometry) -> QPainterPath:
    path = QPainterPath()
    for part in shapely.get_parts(shapely.get_parts(shape)):
        for line in shapely.get_rings(part) if isinstance(part, shapely.Polygon) else (part,):
            path.addPolygon(polygon(line.coords))
    return path


class ReliefLayer:
    """Under fog it draws only the edges that players know, so no shadow falls out of the fog."""

    def __init__(self, scene: QGraphicsScene, wording: Wording) -> None:
        self._scene, self._wording = scene, wording
        self._relief, self._whole = FLAT, cliffs_of(FLAT)
        self._asked: object = None
        self._shown: object = None
        self._walls: tuple[Mapping[str, Wall], object] = {}, None
        self._ground_items: list[QGraphicsItem] = []
        self._wall_items: list[QGraphicsItem] = []

    def bounds(self) -> QRectF:
        if not self._relief:
            return QRectF()
        left, top, right, bottom = shapely.total_bounds(list(self._relief.shapes.values())).tolist()
        return QRectF(to_scene((left, top)), to_scene((right, bottom)))

    def present(self, known: Knowledge | None) -> None:
        self._show_walls(known)
        if not (known and known.heights):
            self._relief, self._asked, self._shown = FLAT, None, None
            self._clear(self._ground_items)
            return
        tiles = known.fog.tiles if known.fog and known.viewer != "gm" else None
        ways = [each for each in known.objects.values() if each.prop in CLIMBED and not each.is_broken]
        walls = {} if known.background else known.walls
        built = known.heights, known.look, ways, walls, self._wording.terms.metres(1, 3)
        if (built, tiles) == self._asked:
            return
        self._asked = built, tiles
        if known.heights != self._relief.raised:
            self._relief = relief_of(known.heights)
            self._whole = cliffs_of(self._relief)
        cliffs = self._whole if tiles is None else self._whole.known_on(tiles)
        figures = self._figures(cliffs, tiles)
        if (shown := (built, cliffs.ends.tobytes(), figures)) != self._shown:
            self._shown = shown
            self._clear(self._ground_items)
            self._draw(cliffs, self._covered(ways, walls), known.look == "ink")
            for at, height in figures:
                self._ground_items += self._figure(at, height, ON_HIGH_GROUND, 0.3, Layer.WALLS + 0.9)

    def _covered(self, ways: list[MapObject], walls: Mapping[str, Wall]) -> BaseGeometry:
        """Where steps, a ladder or a wall are drawn on an edge, and stand for it."""
        index, edges = walls_of(walls), shapely.MultiLineString(self._whole.ends.tolist())
        lines = index.layout.lines[index.near(edges, WALL)]
        return shapely.union_all([*map(footprint_of, ways), *shapely.buffer(lines, WALL, quad_segs=2)])

    def _clear(self, items: list[QGraphicsItem]) -> None:
        while items:
            self._scene.removeItem(items.pop())

    def _add(self, path: QPainterPath, paint: QPen | QBrush, layer: float) -> QGraphicsItem:
        pen, brush = (paint, QBrush()) if isinstance(paint, QPen) else (QPen(Qt.PenStyle.NoPen), paint)
        item = self._scene.addPath(path, pen, brush)
        item.setZValue(layer)
        return item

    def _draw(self, cliffs: Cliffs, covered: BaseGeometry, in_ink: bool) -> None:
        def pen(colour: QColor, metres: float) -> QPen:
            return QPen(QBrush(colour), metres * UNIT, c=Qt.PenCapStyle.RoundCap, j=Qt.PenJoinStyle.RoundJoin)

        def lines(ends: masks.Ring) -> BaseGeometry:
            return shapely.MultiLineString(ends.tolist()) - covered

        shadow = self._shadow(cliffs)
        coats: list[tuple[BaseGeometry, QPen | QBrush]] = [
            (shape, QBrush(theme.translucent("#fff8e6", 0.08 + 0.14 * height / (height + 6))))
            for height, shape in self._relief.shapes.items()
        ]
        coats.append(
            (shadow, QBrush(theme.translucent(theme.INK if in_ink else "#05080f", 0.2 if in_ink else 0.32)))
        )
        coats.append(
            (lines(cliffs.ends + cliffs.upwards[:, None] * LIP), pen(theme.translucent("#fffaf0", 0.6), 0.12))
        )
        coats.append((lines(cliffs.ends), pen(QColor(theme.INK), 0.09)))
        for number, (shape, paint) in enumerate(coats):
            self._ground_items.append(
                self._add(_path(shape), paint, Layer.GROUND + 0.5 + 0.4 * number / len(coats))
            )

    def _shadow(self, cliffs: Cliffs) -> BaseGeometry:
        """Each edge that faces away from the sun casts one, on lower ground only."""
        shadows, faces_away = [], cliffs.upwards @ SUN < 0
        for height in np.unique(cliffs.tops).tolist():
            ours = faces_away & (cliffs.tops == height)
            ends, lengths = cliffs.ends[ours], np.minimum(LONGEST_SHADOW, 0.5 * cliffs.drops[ours] ** 0.6)
            swept = np.concatenate([ends, ends[:, ::-1] + np.outer(lengths, SUN)[:, None]], axis=1)
            higher = [shape for top, shape in self._relief.shapes.items() if top >= height]
            if len(swept):
                cast = shapely.union_all(shapely.make_valid(shapely.polygons(swept)))
                shadows.append(cast - shapely.union_all(higher))
        return shapely.union_all(shadows)

    def _figures(self, cliffs: Cliffs, tiles: masks.Tiles | None) -> list[tuple[Point, float]]:
        """One to a plateau, near its upper left: on top, or at its foot if players have seen only that."""
        middles, aside = cliffs.ends.mean(axis=1), cliffs.upwards * INSET
        places = np.concatenate([middles + aside, middles - aside])
        owners, tops = np.tile(middles + cliffs.upwards * 0.02, (2, 1)), np.tile(cliffs.tops, 2)
        is_known = (
            np.ones(len(places), bool) if tiles is None or not len(places) else masks.has_each(tiles, places)
        )
        order = np.lexsort((places.sum(axis=1).round(3), self._relief.at_each(places) != tops))
        order, figures = order[is_known[order]], []
        for height, shape in self._relief.shapes.items():
            ours = order[tops[order] == height]
            for part in shapely.get_parts(shape):
                for x, y in places[ours[shapely.intersects_xy(part, owners[ours])][:1]].tolist():
                    figures.append(((x, y), height))
        return figures

    def _figure(
        self, at: Point, height: float, colour: str, metres: float, layer: float
    ) -> list[QGraphicsItem]:
        text, plate, scale = QPainterPath(), QPainterPath(), metres * UNIT / 100
        text.setFillRule(Qt.FillRule.WindingFill)
        text.addText(0, 0, theme.font(100, 700), self._wording.terms.metres(height))
        text = QTransform.fromScale(scale, scale).map(text)
        text.translate(to_scene(at) - text.boundingRect().center())
        plate.addRoundedRect(text.boundingRect().adjusted(-5, -4, 5, 4), 3, 3)
        return [
            self._add(plate, QBrush(theme.translucent(theme.GROUND, 0.7)), layer),
            self._add(text, QBrush(QColor(colour)), layer + 0.01),
        ]

    def _show_walls(self, known: Knowledge | None) -> None:
        walls = known.walls if known and known.viewer == "gm" else {}
        unit = self._wording.terms.metres(1, 3) if walls else None
        if walls is self._walls[0] and unit == self._walls[1]:
            return
        self._walls = walls, unit
        self._clear(self._wall_items)
        for wall in walls.values():
            if wall.height and wall.kind in ("wall", "low"):
                # The last of the longest, which on a tower is far from its roof's figures.
                a, b = max(pairwise(wall.points), key=lambda leg: (round(math.dist(*leg), 1), sum(leg[0])))
                (x, y), scale = between(a, b, 0.5), 0.45 / (math.dist(a, b) or 1)
                at = x + (b[1] - a[1]) * scale, y - (b[0] - a[0]) * scale
                self._wall_items += self._figure(at, wall.height, theme.TEXT, 0.24, Layer.FOG + 0.8)
