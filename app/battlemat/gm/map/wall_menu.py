"""What a right click on a wall or a door offers."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QMenu

from battlemat.stage.stage import Stage
from battlemat.stage.tool import Pointer
from battlemat.tools.walls import change_piece
from battlemat.widgets.plain import menu_item
from battlemat_core.commands.walls import EditWall, SetDoor


class WallMenu(QMenu):
    def __init__(self, stage: Stage, id: str, pointer: Pointer) -> None:
        super().__init__(stage)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        wall, do = stage.knowledge.walls[id], stage.commands.attempt
        if wall.is_door:
            menu_item(self, self.tr("Open"), partial(do, SetDoor(id, not wall.open)), wall.open)
            menu_item(self, self.tr("Locked"), partial(do, EditWall(id, locked=not wall.locked)), wall.locked)
            self.addSeparator()
        if wall.kind == "wall" and wall.is_closed:
            toggle = partial(do, EditWall(id, is_object=not wall.is_object))
            menu_item(self, self.tr("An object: players see its inside"), toggle, wall.is_object)
            self.addSeparator()
        for kind, name in stage.wording.terms.wall_kinds().items():
            menu_item(self, name, partial(change_piece, stage, id, pointer, kind), kind == wall.kind)
        self.addSeparator()
        menu_item(self, self.tr("Remove"), partial(change_piece, stage, id, pointer, None))
        self._stage, self._id, self._wall = stage, id, wall
        stage.changed.connect(self._close_if_outdated)
        self.popup(stage.viewport().mapToGlobal(pointer.pixel))

    def _close_if_outdated(self) -> None:
        if self._stage.knowledge.walls.get(self._id) != self._wall:
            self.close()
