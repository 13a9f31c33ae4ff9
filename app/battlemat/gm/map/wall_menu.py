"""What a right click on a wall or a door offers."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QMenu

from battlemat.gm.objects.breaking import add_breaking
from battlemat.stage.stage import Stage
from battlemat.stage.tool import Pointer
from battlemat.tools.room_changes import remove_room
from battlemat.tools.walls import change_piece
from battlemat.widgets.plain import menu_item
from battlemat_core.building.doors import with_its_openings
from battlemat_core.building.rooms import inside_room_near, wall_between_rooms
from battlemat_core.commands import Together
from battlemat_core.commands.surfaces import JoinRooms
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
            add_breaking(self, stage, [id], pointer.pixel)
            self.addSeparator()
        if wall.kind == "wall" and wall.is_closed:
            toggle = partial(do, EditWall(id, is_object=not wall.is_object))
            menu_item(self, self.tr("An object: players see its inside"), toggle, wall.is_object)
            self.addSeparator()
        for kind, name in stage.wording.terms.wall_kinds().items():
            menu_item(self, name, partial(change_piece, stage, id, pointer, kind), kind == wall.kind)
        self.addSeparator()
        menu_item(
            self,
            self.tr("Height…"),
            partial(
                self._ask_height, stage, id, pointer, self.tr("The wall's height, {unit}. Empty is endless.")
            ),
        )
        if wall.material or not stage.knowledge.background:
            self._offer_materials(stage, id)
        strokes = stage.knowledge.surfaces
        if wall_between_rooms(strokes, pointer.at, stage.slack + 0.12):
            menu_item(self, self.tr("Join the rooms"), partial(do, JoinRooms(pointer.at)))
        elif inside := inside_room_near(strokes, pointer.at):
            menu_item(self, self.tr("Remove the room"), partial(remove_room, stage, inside, pointer.pixel))
        menu_item(self, self.tr("Remove"), partial(change_piece, stage, id, pointer, None))
        self._stage, self._id, self._wall = stage, id, wall
        stage.changed.connect(self._close_if_outdated)
        self.popup(stage.viewport().mapToGlobal(pointer.pixel))

    @staticmethod
    def _ask_height(stage: Stage, id: str, pointer: Pointer, question: str) -> None:
        """With the openings in it. The menu is gone by the time that this is answered."""
        walls, terms = stage.knowledge.walls, stage.wording.terms
        ids, now = sorted(with_its_openings(walls, id)), walls[id].height

        def answered(typed: str) -> None:
            height = terms.read_height(typed)
            stage.commands.attempt(
                Together(tuple(EditWall(each, height=height) for each in ids)), pointer.pixel
            )

        stage.commands.ask(
            question.format(unit=terms.unit), pointer.pixel, answered, terms.length(now, 2) if now else ""
        )

    def _offer_materials(self, stage: Stage, id: str) -> None:
        """With the openings in it, or a secret door would stand out."""
        walls, menu = stage.knowledge.walls, self.addMenu(self.tr("Material"))
        ids = sorted(with_its_openings(walls, id))
        for material, name in stage.wording.places.materials().items():
            change = Together(tuple(EditWall(each, material=material) for each in ids))
            menu_item(menu, name, partial(stage.commands.attempt, change), material == walls[id].material)

    def _close_if_outdated(self) -> None:
        if self._stage.knowledge.walls.get(self._id) != self._wall:
            self.close()
