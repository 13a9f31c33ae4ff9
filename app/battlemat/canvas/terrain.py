"""Walls, doors and painted ground."""

from collections import defaultdict
from collections.abc import Mapping
from typing import Literal

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QPainter, QPainterPath, QPen
from PySide6.QtWidgets import (
    QGraphicsPathItem,
    QGraphicsRectItem,
    QGraphicsScene,
    QStyleOptionGraphicsItem,
    QWidget,
)

from battlemat import theme
from battlemat.canvas.units import UNIT, Layer, polygon
from battlemat_core.model.tables import differing
from battlemat_core.model.terrain import Patch, Wall

CHUNK = 12  # metres; walls that begin in one such square are one item, so a repaint skips most of them
INK = "#2b2622"
# On paper walls are the map. A picture has its own, so the GM gets thin lines and the players only doors.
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
GROUND_COLOURS = {"difficult": "#b57718", "impassable": "#8e2a1d"}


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
        return [pen(INK, width), pen(COLOURS[look], width - 0.08)]
    if look == "open":
        return [pen(INK, 0.11, (0.12, 0.1)), pen(COLOURS[look], 0.06, (0.12, 0.1))]
    if manner == "doors":
        return []
    width, dashes = 0.2 if manner == "paper" else 0.13, (0.3, 0.14) if look == "low" else ()
    inner = [] if look == "wall" and manner == "paper" else [pen(COLOURS[look], width / 2, dashes)]
    return [pen(INK, width, dashes), *inner]


class WallChunk(QGraphicsRectItem):
    def __init__(self, walls: list[Wall], manner: Manner) -> None:
        paths: dict[str, QPainterPath] = defaultdict(QPainterPath)
        # In an order that owes nothing to ids, so that a secret door is drawn exactly as a wall would be.
        for wall in sorted(walls, key=lambda wall: wall.points):
            paths[look_of(wall)].addPolygon(polygon(wall.points))
        self._strokes = [
            (paths[look], pen) for look in COLOURS if look in paths for pen in _pens(look, manner)
        ]
        bounds = QRectF()
        for path in paths.values():
            bounds |= path.boundingRect().adjusted(-12, -12, 12, 12)
        super().__init__(bounds)

    def paint(
        self, painter: QPainter, option: QStyleOptionGraphicsItem, widget: QWidget | None = None
    ) -> None:
        for path, pen in self._strokes:
            painter.strokePath(path, pen)


Place = tuple[int, int, bool]


def _place(wall: Wall) -> Place:
    return int(wall.points[0][0] // CHUNK), int(wall.points[0][1] // CHUNK), wall.is_door


class Terrain:
    def __init__(self, scene: QGraphicsScene) -> None:
        self._scene = scene
        self._walls: Mapping[str, Wall] = {}
        self._manner: Manner = "paper"
        self._members: dict[Place, set[str]] = defaultdict(set)
        self._chunks: dict[Place, WallChunk] = {}
        self._patches: dict[str, tuple[Patch, list[QGraphicsPathItem]]] = {}

    def bounds(self) -> QRectF:
        bounds = QRectF()
        for item in (*self._chunks.values(), *(items[0] for _, items in self._patches.values())):
            bounds |= item.boundingRect()
        return bounds

    def show_walls(self, walls: Mapping[str, Wall], manner: Manner, over_fog: bool) -> None:
        old, stale = self._walls, set(self._chunks) if manner != self._manner else set[Place]()
        for id in differing(old, walls):
            for each, file in ((old, set.discard), (walls, set.add)):
                if id in each:
                    file(self._members[_place(each[id])], id)
                    stale.add(_place(each[id]))
        self._walls, self._manner = walls, manner
        for place in sorted(stale):
            if place in self._chunks:
                self._scene.removeItem(self._chunks.pop(place))
            if self._members[place]:
                self._chunks[place] = chunk = WallChunk([walls[id] for id in self._members[place]], manner)
                chunk.setZValue(
                    (Layer.FOG if over_fog else Layer.WALLS)
                    + 0.2
                    + 0.5 * place[2]
                    + (place[0] * 2000 + place[1]) * 1e-8
                )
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
