"""Moving, resizing and removing a room that is built."""

from functools import partial

from PySide6.QtCore import QCoreApplication, QPoint

from battlemat import theme
from battlemat.canvas.marks import Marks
from battlemat.stage.stage import Stage
from battlemat.stage.tool import Gesture, Pointer
from battlemat.tools.outlines import on_board, on_board_or_wall
from battlemat.widgets.bubble import Offer
from battlemat_core.building.moving_rooms import Box, furniture_at, stretching
from battlemat_core.building.rooms import inside_room_near, room_at
from battlemat_core.commands.objects import RemoveObjects
from battlemat_core.commands.surfaces import MoveRoom, RemoveRoom, ResizeRoom
from battlemat_core.geometry import Point, offset, to_millimetres
from battlemat_core.model.surfaces import Region

LEAST_SIDE = 1  # metres


def remove_room(stage: Stage, at: Point, near: QPoint) -> None:
    ids = furniture_at(stage.knowledge.surfaces, stage.knowledge.objects, at)
    if stage.commands.attempt(RemoveRoom(at), near) is not None and ids:
        remove = partial(stage.commands.attempt, RemoveObjects(ids), near)
        offer = Offer(QCoreApplication.translate("Rooms", "Remove the furniture too"), remove)
        words = QCoreApplication.translate("Rooms", "The room is gone, and its furniture is left.")
        stage.say(words, [offer], near, by_click=True)


class RoomDrag(Gesture):
    """By its floor a room moves, and by a side or a corner it stretches."""

    def __init__(self, stage: Stage, pointer: Pointer, inside: Point, region: Region) -> None:
        self._stage, self._start, self._inside, self._region = stage, pointer.at, inside, region
        self._box: Box = region.shape().bounds
        reach = min(stage.slack + 0.15, (self._box[2] - self._box[0]) / 4, (self._box[3] - self._box[1]) / 4)
        self._sides = [side for side in range(4) if abs(pointer.at[side % 2] - self._box[side]) <= reach]
        self._marks = Marks(stage.battle_scene)

    @classmethod
    def under(cls, stage: Stage, pointer: Pointer) -> "RoomDrag | None":
        strokes = stage.knowledge.surfaces
        for at in (pointer.at, inside_room_near(strokes, pointer.at, stage.slack + 0.15)):
            if at and (id := room_at(strokes, at)):
                return cls(stage, pointer, at, strokes[id].region)
        return None

    def _by(self, pointer: Pointer) -> Point:
        stage, by = self._stage, offset(self._start, pointer.at)
        if pointer.shift:
            return to_millimetres(by)
        return stage.knowledge.board.whole_steps(by) if stage.knowledge.board.grid else on_board(stage, by)

    def _new_box(self, pointer: Pointer) -> Box:
        box, at = list(self._box), on_board_or_wall(self._stage, pointer)
        for side in self._sides:
            limit = box[side - 2] - LEAST_SIDE if side < 2 else box[side - 2] + LEAST_SIDE
            box[side] = (min if side < 2 else max)(at[side % 2], limit)
        x, y = (0, 0) if self._sides else self._by(pointer)
        return box[0] + x, box[1] + y, box[2] + x, box[3] + y

    def show_grip(self, marks: Marks) -> None:
        """What a drag from here would take: the room, or those sides of it."""
        if not self._sides:
            marks.shape(self._region.shape(), theme.ACCENT)
        left, top, right, bottom = self._box
        corners = (left, bottom), (left, top), (right, top), (right, bottom), (left, bottom)
        for side in self._sides:
            marks.line(corners[side : side + 2], theme.ACCENT, pixels=5)

    def drag(self, pointer: Pointer) -> None:
        box = left, top, right, bottom = self._new_box(pointer)
        self._marks.clear()
        outline = tuple(map(stretching(self._box, box), self._region.points))
        self._marks.shape(Region(outline).shape(), theme.ACCENT)
        if self._sides:
            terms = self._stage.wording.terms
            size = f"{terms.length(right - left, 1)} × {terms.metres(bottom - top)}"
            self._marks.pill(((left + right) / 2, top), size)

    def clear(self) -> None:
        self._marks.clear()

    def release(self, pointer: Pointer) -> None:
        if (box := self._new_box(pointer)) != self._box:
            resize = ResizeRoom(self._inside, (box[:2], box[2:]))
            self._stage.commands.attempt(
                resize if self._sides else MoveRoom(self._inside, self._by(pointer)), pointer.pixel
            )
