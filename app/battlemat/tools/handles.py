"""The box round what is selected, with the handles that resize and turn it."""

import math
from collections.abc import Callable

from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QColor, QPen
from PySide6.QtWidgets import QGraphicsEllipseItem, QGraphicsItem, QGraphicsRectItem

from battlemat import theme
from battlemat.canvas.light_rings import mark_radii
from battlemat.canvas.marks import Marks
from battlemat.canvas.units import Layer, to_scene
from battlemat.stage.stage import Stage
from battlemat.stage.tool import Gesture, Pointer, Tool
from battlemat.tools.arranging import MOST_GHOSTS, Moving, Resizing, Turning
from battlemat.tools.things import Frame, frame_of, frame_round
from battlemat_core.geometry import Point, heading, shifted, turned
from battlemat_core.model.objects import BOX

MARGIN, REACH, STALK = 5, 8, 24  # pixels
ROOM_FOR_A_SIDE = 10  # pixels; a shorter side has no handle of its own
SIDES = ((0, -0.5), (0.5, 0), (0, 0.5), (-0.5, 0))
TURNER = (0.0, 0.0)  # the round handle, among the places of the others
Cursor = Qt.CursorShape
RESIZERS = (Cursor.SizeHorCursor, Cursor.SizeFDiagCursor, Cursor.SizeVerCursor, Cursor.SizeBDiagCursor)


class Handles(QObject):
    """With another tool than `tool` in hand, only the box is shown."""

    def __init__(self, stage: Stage, tool: Tool) -> None:
        super().__init__(stage)
        self._stage, self._tool, self._marks = stage, tool, Marks(stage.battle_scene)
        self._frame: Frame | None = None
        self._is_shown, self._zoom = True, 0.0
        self.places: dict[Point, Point] = {}  # where each handle is on the map, by its place on the box
        stage.selection.changed.connect(self._draw)
        stage.hint_changed.connect(self._draw)
        stage.moved.connect(self._follow_zoom)
        self._draw()

    def _follow_zoom(self) -> None:
        if self._frame and self._zoom != self._stage.camera.zoom:
            self._draw()

    def _show(self, shown: bool) -> None:
        if shown != self._is_shown:
            self._is_shown = shown
            self._draw()

    def _outline(self, frame: Frame, margin: float, pixels: float) -> None:
        corners = frame.corners(margin)
        self._marks.line([*corners, corners[0]], theme.SIDES["party"], layer=Layer.MARKS, pixels=pixels)

    def _draw(self) -> None:
        stage, known = self._stage, self._stage.knowledge
        self._marks.clear()
        self._frame, self._zoom, self.places = None, stage.camera.zoom, {}
        # A change of battle moves the camera before it empties the selection.
        ids = [
            id
            for id in stage.selection.things
            if id in known.objects or id in known.drawings or id in known.areas
        ]
        if not (ids and self._is_shown):
            return
        self._frame = frame = frame_round(stage, ids)
        margin = MARGIN / self._zoom
        for id in ids if 1 < len(ids) <= MOST_GHOSTS else ():
            self._outline(frame_of(stage, id), 0, 0.8)
        self._outline(frame, margin, 1.5)
        for id in ids[:MOST_GHOSTS]:
            if (lit := known.objects.get(id)) and lit.light:
                mark_radii(self._marks, lit.at, lit.light)
        thing, drawing = known.objects.get(ids[0]), known.drawings.get(ids[0])
        if stage.tool is not self._tool or (len(ids) == 1 and thing and thing.is_point):
            return
        stretches = len(ids) == 1 and not (drawing and drawing.ink.shape == "text")
        sides = (
            place
            for place in SIDES
            if stretches
            and frame.size[bool(place[0])] * self._zoom > ROOM_FOR_A_SIDE
            and frame.size[not place[0]] > 1e-3
        )
        self.places = {place: frame.point(place, margin) for place in (*BOX, *sides)}
        top = frame.point(SIDES[0], margin)
        self.places[TURNER] = shifted(top, turned((0, -STALK / self._zoom), frame.turn))
        self._marks.line([top, self.places[TURNER]], theme.SIDES["party"], layer=Layer.MARKS, pixels=1.5)
        for place, at in self.places.items():
            item = (
                QGraphicsEllipseItem(-6, -6, 12, 12) if place == TURNER else QGraphicsRectItem(-4, -4, 8, 8)
            )
            item.setPen(QPen(QColor(theme.GROUND), 1.3))
            item.setBrush(QColor(theme.ACCENT if place == TURNER else "white"))
            item.setFlag(QGraphicsItem.GraphicsItemFlag.ItemIgnoresTransformations)
            self._marks.add(item, Layer.PILLS).setPos(to_scene(at))

    def _handle_at(self, pointer: Pointer) -> Point | None:
        """The inside of the box is for moving, however small it is."""
        if not (self._frame and self.places) or self._frame.holds(pointer.at):
            return None
        place = min(self.places, key=lambda place: math.dist(self.places[place], pointer.at))
        pixels = math.dist(self.places[place], pointer.at) * self._zoom
        return place if pixels <= REACH * (2 if pointer.is_finger else 1) else None

    def cursor_at(self, pointer: Pointer) -> Cursor | None:
        if (place := self._handle_at(pointer)) is None or self._frame is None:
            return None
        way = heading((0, 0), place) + self._frame.turn
        return Cursor.PointingHandCursor if place == TURNER else RESIZERS[round(way / 45) % 4]

    def press(self, pointer: Pointer) -> Gesture | None:
        """If it is on a handle."""
        if (place := self._handle_at(pointer)) is None:
            return None
        if place == TURNER:
            return Turning(self._stage, pointer, self._show)
        return Resizing(self._stage, pointer, self._show, place)

    def move(self, pointer: Pointer, clicked: Callable[[Pointer], object]) -> Gesture:
        return Moving(self._stage, pointer, self._show, clicked)
