"""Walls, doors and painted ground."""

import math
from collections import defaultdict
from collections.abc import Mapping
from typing import Literal, NamedTuple

from PySide6.QtCore import QRectF, Qt, QVariantAnimation
from PySide6.QtGui import QBrush, QColor, QPainter, QPainterPath, QPen
from PySide6.QtWidgets import (
    QGraphicsPathItem,
    QGraphicsRectItem,
    QGraphicsScene,
    QStyleOptionGraphicsItem,
    QWidget,
)

from battlemat import theme
from battlemat.canvas.doors import LONGEST_LEAF, paint_door, paint_window, stamp_doors
from battlemat.canvas.units import UNIT, Layer, polygon, to_scene
from battlemat_core import masks
from battlemat_core.building.legs import straight_legs
from battlemat_core.geometry import towards
from battlemat_core.model.surfaces import Look
from battlemat_core.model.tables import differing
from battlemat_core.model.terrain import Chain, Patch, Wall

CHUNK = 12  # metres; walls that begin in one such square are one item, so a repaint skips most of them
SHORTER = 0.035  # metres
SWING_MS = 240
SMALLEST_DOOR = 10  # pixels to a metre, under which a door is a plain line
# On paper walls are the map. A picture has its own, so the GM gets thin lines and the players no plain walls.
Manner = Literal["paper", "lines", "doors"]
COLOURS = {
    "wall": "#f4f6fa",
    "low": "#a9a08c",
    "window": "#7cc7f0",
    "open": theme.GOOD,
    "door": "#d9932f",
    "locked": theme.BAD,
    "secret": "#b184f5",
}
GROUND_COLOURS = {"difficult": "#b57718", "impassable": "#8e2a1d", "raised": "#c9ad68"}


class Style(NamedTuple):
    manner: Manner = "paper"
    look: Look = "painted"
    all_solid: bool = False  # the scenery's tiles hold every wall, and not only those with a material


def look_of(wall: Wall) -> str:
    if wall.is_door and wall.open:
        return "open"
    return "locked" if wall.kind == "door" and wall.locked else wall.kind


def _pens(look: str, manner: Manner) -> list[QPen]:
    def pen(colour: str, metres: float, dashes: tuple[float, ...] = ()) -> QPen:
        cap = Qt.PenCapStyle.RoundCap if look == "wall" else Qt.PenCapStyle.FlatCap
        made = QPen(QBrush(QColor(colour)), metres * UNIT, c=cap, j=Qt.PenJoinStyle.RoundJoin)
        if dashes:
            made.setDashPattern([dash / metres for dash in dashes])
        return made

    if look in ("door", "locked", "secret"):
        width = 0.3 if manner == "paper" else 0.22
        return [pen(theme.INK, width), pen(COLOURS[look], width - 0.08)]
    if look == "open":
        return [pen(theme.INK, 0.11, (0.12, 0.1)), pen(COLOURS[look], 0.06, (0.12, 0.1))]
    if manner == "doors" and look == "wall":
        return []
    width, dashes = 0.2 if manner == "paper" else 0.13, (0.3, 0.14) if look == "low" else ()
    inner = [] if look == "wall" and manner == "paper" else [pen(COLOURS[look], width / 2, dashes)]
    return [pen(theme.INK, width, dashes), *inner]


def _drawn_back(wall: Wall) -> Chain:
    """Or the round end of a hidden passage's wall would show as a bump on the wall that it meets."""
    if wall.kind != "wall" or wall.is_closed:
        return wall.points
    first, last = (
        towards(end, other, min(SHORTER, math.dist(end, other) / 3))
        for end, other in (wall.points[:2], wall.points[:-3:-1])
    )
    return first, *wall.points[1:-1], last


class WallChunk(QGraphicsRectItem):
    def __init__(self, walls: list[Wall], style: Style, swings: Mapping[Chain, float]) -> None:
        """`swings` has how far open the doors are that are moving."""
        # In an order that owes nothing to ids, so that a secret door is drawn exactly as a wall would be.
        self._walls, self._style, self._swings = sorted(walls, key=lambda wall: wall.points), style, swings
        bounds = QRectF()
        for wall in walls:
            bounds |= polygon(wall.points).boundingRect().adjusted(-12, -12, 12, 12)
        swept = LONGEST_LEAF * UNIT * walls[0].is_door
        super().__init__(bounds.adjusted(-swept, -swept, swept, swept))
        self.bounds = bounds
        self._strokes: list[tuple[str, QPainterPath, QPen]] | None = None
        self._known: masks.Tiles | None = None
        self._painted: list[Wall] = []

    def show_only_on(self, known: masks.Tiles | None) -> None:
        """A door lies on the very edge of the fog, so it goes over it, if players know a side of it."""
        was_painted, self._known = self._strokes is not None, known
        if not was_painted or self._shown() != self._painted:
            self._strokes = None
            self.update()

    def change(self, was: Wall, now: Wall) -> None:
        self._walls[self._walls.index(was)], self._strokes = now, None

    def _shown(self) -> list[Wall]:
        if (known := self._known) is None:
            return self._walls
        return [wall for wall in self._walls if any(masks.has(known, side) for side in wall.sides())]

    def paint(
        self, painter: QPainter, option: QStyleOptionGraphicsItem, widget: QWidget | None = None
    ) -> None:
        if self._strokes is None:
            paths: dict[str, QPainterPath] = defaultdict(QPainterPath)
            self._painted = self._shown()
            for wall in self._painted:
                if wall.kind not in ("wall", "low") or not (wall.material or self._style.all_solid):
                    paths[look_of(wall)].addPolygon(polygon(_drawn_back(wall)))
            self._strokes = [
                (look, paths[look], pen)
                for look in COLOURS
                if look in paths
                for pen in _pens(look, self._style.manner)
            ]
        # Coloured lines would spoil a picture, however small they are.
        is_near = self._style.manner == "doors" or painter.worldTransform().m11() * UNIT >= SMALLEST_DOOR
        for look, path, pen in self._strokes:
            if not is_near or look in ("wall", "low", "secret"):
                painter.strokePath(path, pen)
        at_rest = []
        for wall in self._painted if is_near else ():
            if wall.kind == "window":
                paint_window(painter, wall, self._style.look)
            elif wall.kind == "door" or (wall.is_door and wall.open):
                if widget and wall.points not in self._swings:
                    at_rest.append(wall)
                else:
                    paint_door(painter, wall, self._swings.get(wall.points, wall.open), self._style.look)
        if at_rest:
            stamp_doors(painter, at_rest, self._style.look)


Place = tuple[int, int, bool]


def _place(wall: Wall) -> Place:
    return int(wall.points[0][0] // CHUNK), int(wall.points[0][1] // CHUNK), wall.is_door


class Terrain:
    def __init__(self, scene: QGraphicsScene) -> None:
        self._scene = scene
        self._walls: Mapping[str, Wall] = {}
        self._style = Style()
        self._plain: dict[str, Chain] = {}
        self._legs: dict[str, Wall] = {}
        self._swings: dict[Chain, float] = {}
        self._swinging: list[Wall] = []
        self._swing = QVariantAnimation(scene)
        self._swing.setStartValue(0.0)
        self._swing.setEndValue(1.0)
        self._swing.setDuration(SWING_MS)
        self._swing.valueChanged.connect(self._swing_to)
        self._known: masks.Tiles | None = None
        self._members: dict[Place, set[str]] = defaultdict(set)
        self._chunks: dict[Place, WallChunk] = {}
        self._patches: dict[str, tuple[Patch, list[QGraphicsPathItem]]] = {}

    def bounds(self) -> QRectF:
        bounds = QRectF()
        for chunk in self._chunks.values():
            bounds |= chunk.bounds
        for _, items in self._patches.values():
            bounds |= items[0].boundingRect()
        return bounds

    def limit_doors_to(self, known: masks.Tiles | None) -> None:
        """The ground that the players know, or None where everything shows."""
        old, self._known = self._known, known
        if old is known:
            return
        changed = QRectF()
        for key in differing(old, known) if old is not None and known is not None else ():
            column, row = masks.place_of(key)
            changed |= QRectF(
                to_scene((column * masks.TILE, row * masks.TILE)),
                to_scene(((column + 1) * masks.TILE, (row + 1) * masks.TILE)),
            )
        for place, chunk in self._chunks.items():
            if place[2] and (old is None or known is None or chunk.bounds.intersects(changed)):
                chunk.show_only_on(known)

    @property
    def is_swinging(self) -> bool:
        return bool(self._swings)

    def _swing_to(self, share: float) -> None:
        self._swings.clear()
        for door in self._swinging:
            if share < 1:
                self._swings[door.points] = share if door.open else 1 - share
            self._repaint(door)

    def _repaint(self, door: Wall) -> None:
        swept = LONGEST_LEAF * UNIT + 12
        self._scene.update(polygon(door.points).boundingRect().adjusted(-swept, -swept, swept, swept))

    def _without_seams(self, walls: Mapping[str, Wall]) -> Mapping[str, Wall]:
        """For players, to whom the ends of a secret door would show as faint marks on a line."""
        plain = {id: each.points for id, each in walls.items() if each.kind == "wall" and not each.material}
        if plain != self._plain:
            self._plain = plain
            self._legs = {repr(leg): Wall(leg) for leg in straight_legs(plain.values())}
        return {id: each for id, each in walls.items() if id not in plain} | self._legs

    def show_walls(
        self, walls: Mapping[str, Wall], style: Style, over_fog: bool, swing: bool = False
    ) -> None:
        if style.manner == "paper" and not style.all_solid and not over_fog:
            walls = self._without_seams(walls)
        old, stale = self._walls, set(self._chunks) if style != self._style else set[Place]()
        pairs = ((old.get(id), walls.get(id)) for id in differing(old, walls))
        if swing and (doors := [now for was, now in pairs if was and now and was.open != now.open]):
            self._swing.stop()
            self._swing_to(1)
            self._swinging = doors
            self._swing_to(0)
            self._swing.start()
        for id in differing(old, walls):
            was, now = old.get(id), walls.get(id)
            # A new item would repaint all its doors, in a second frame.
            if was and now and was.is_door and now.is_door and was.points == now.points:
                self._chunks[_place(now)].change(was, now)
                self._repaint(now)
                continue
            for each, file in ((old, set.discard), (walls, set.add)):
                if id in each:
                    file(self._members[_place(each[id])], id)
                    stale.add(_place(each[id]))
        self._walls, self._style = walls, style
        for place in sorted(stale):
            if place in self._chunks:
                self._scene.removeItem(self._chunks.pop(place))
            if self._members[place]:
                self._chunks[place] = chunk = WallChunk(
                    [walls[id] for id in self._members[place]], style, self._swings
                )
                chunk.setZValue(
                    (Layer.FOG if over_fog or place[2] else Layer.WALLS)
                    + 0.2
                    + 0.5 * place[2]
                    + (place[0] * 2000 + place[1]) * 1e-8
                )
                chunk.show_only_on(self._known if place[2] else None)
                self._scene.addItem(chunk)

    def show_ground(self, patches: Mapping[str, Patch]) -> None:
        for id in [id for id, (patch, _) in self._patches.items() if patches.get(id) != patch]:
            for item in self._patches.pop(id)[1]:
                self._scene.removeItem(item)
        for id in patches.keys() - self._patches.keys():
            patch, path = patches[id], QPainterPath()
            for ring in patch.rings:
                path.addPolygon(polygon(ring))
            colour = GROUND_COLOURS[patch.kind]
            hatch = (
                Qt.BrushStyle.BDiagPattern if patch.kind == "difficult" else Qt.BrushStyle.DiagCrossPattern
            )
            self._patches[id] = patch, []
            for brush in (
                QBrush(theme.translucent(colour, 0.22)),
                QBrush(theme.translucent(colour, 0.6), hatch),
            ):
                item = self._scene.addPath(path, QPen(Qt.PenStyle.NoPen), brush)
                item.setZValue(Layer.GROUND)
                self._patches[id][1].append(item)
