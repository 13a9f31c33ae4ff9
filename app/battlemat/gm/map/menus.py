"""The menus about the battle's map, and the tools that work on it."""

from functools import partial
from typing import get_args

from PySide6.QtCore import QObject

from battlemat.canvas.units import to_world
from battlemat.gm.actions import Entry, Listing, Row, Submenu
from battlemat.gm.desk import Desk
from battlemat.gm.levels.menu import LevelsMenu
from battlemat.gm.map.daylight import Daylight
from battlemat.stage.key_pointer import KeyPointer
from battlemat_core.boards import BoardKind
from battlemat_core.commands.battles import AddBattle, SetBoard
from battlemat_core.commands.fog import SetFog
from battlemat_core.commands.map import RemoveBackground
from battlemat_core.commands.surfaces import SetPlace
from battlemat_core.commands.turning import TurnMap
from battlemat_core.model.surfaces import Look
from battlemat_core.model.terrain import FogKind


class MapMenus(QObject):
    def __init__(self, desk: Desk, key_pointer: KeyPointer) -> None:
        super().__init__(desk)
        self._desk, self._stage, self._key_pointer = desk, desk.stage, key_pointer

    def battle(self) -> list[Entry]:
        stage, battles, do = self._stage, self._desk.battles, self._stage.commands.attempt

        def fog(kind: FogKind, text: str) -> Row:
            return Row(
                f"fog_{kind}",
                text,
                lambda: do(SetFog(kind, stage.knowledge.sight_range)),
                checked=lambda: stage.knowledge.fog_kind == kind,
            )

        def board(kind: BoardKind) -> Row:
            return Row(
                kind,
                stage.wording.terms.board(kind),
                partial(do, SetBoard(kind)),
                checked=lambda: stage.knowledge.board_kind == kind,
            )

        def look(look: Look, text: str) -> Row:
            return Row(
                f"look_{look}",
                text,
                partial(do, SetPlace(look)),
                checked=lambda: stage.knowledge.look == look,
            )

        return [
            Listing(self.tr("Go to battle"), battles.list_battles),
            Row("new_battle", self.tr("New battle"), partial(do, AddBattle()), "Ctrl+N"),
            Row("new_place", self.tr("New place…"), self._desk.choose_place, "Ctrl+G"),
            Row("rename_battle", self.tr("Rename battle…"), battles.rename, "F2"),
            Row("duplicate_battle", self.tr("Duplicate battle"), battles.duplicate),
            Row("delete_battle", self.tr("Delete battle"), battles.delete),
            LevelsMenu(self._desk).entry(),
            Submenu(
                self.tr("Turn the map"),
                [
                    Row("turn_map_left", self.tr("To the left"), partial(do, TurnMap(-1))),
                    Row("turn_map_right", self.tr("To the right"), partial(do, TurnMap(1))),
                ],
            ),
            None,
            Submenu(self.tr("Board"), [board(kind) for kind in get_args(BoardKind)]),
            Submenu(self.tr("Fog"), [fog(*each) for each in stage.wording.terms.fog_kinds().items()]),
            Daylight(stage).entry(self._desk.objects.light_entry()),
            Submenu(
                self.tr("Look"),
                [
                    look("painted", self.tr("Painted")),
                    look("ink", self.tr("Ink on paper")),
                    Row(
                        "frame",
                        self.tr("Frame the place as the view is now"),
                        self._frame,
                        enabled=lambda: stage.knowledge.background is None,
                    ),
                    Row(
                        "no_frame",
                        self.tr("Remove the frame"),
                        partial(do, SetPlace(frame="none")),
                        visible=lambda: stage.knowledge.frame,
                    ),
                ],
            ),
            None,
            Row(
                "picture",
                self.tr("Add a picture or a map…"),
                self._desk.map_import.choose,
                "Ctrl+I",
                "image-plus",
            ),
            self._tool("align", self.tr("Scale and align the picture"), "Shift+G", "ruler-square"),
            Row(
                "no_picture",
                self.tr("Remove the picture"),
                partial(do, RemoveBackground()),
                enabled=lambda: stage.knowledge.background,
            ),
        ]

    def _frame(self) -> None:
        """To whole cells."""
        shown = self._stage.visible_rect()
        (left, top), (right, bottom) = to_world(shown.topLeft()), to_world(shown.bottomRight())
        corners = (round(left), round(top)), (round(right), round(bottom))
        self._stage.commands.attempt(SetPlace(frame=corners))

    def _tool(self, name: str, text: str, key: str, icon: str) -> Row:
        box = self._desk.toolbox
        return Row(
            name,
            text,
            partial(box.take, name),
            key,
            icon,
            partial(box.can_take, name),
            lambda: box.in_hand == name,
        )

    def tools(self) -> list[Entry]:
        return [
            self._tool("select", self.tr("Select and move"), "V", "cursor-default"),
            self._tool("attack", self.tr("Attack"), "A", "sword-cross"),
            self._tool("ruler", self.tr("Ruler"), "R", "tape-measure"),
            self._tool("point", self.tr("Point"), "Z", "target"),
            self._tool("area", self.tr("Area template"), "Q", "circle-double"),
            None,
            Submenu(
                self.tr("Draw"),
                [
                    self._tool("pen", self.tr("Pen"), "P", "draw"),
                    self._tool("line", self.tr("Line"), "L", "vector-line"),
                    self._tool("arrow", self.tr("Arrow"), "Shift+L", "arrow-top-right"),
                    self._tool("rectangle", self.tr("Rectangle"), "B", "rectangle-outline"),
                    self._tool("ellipse", self.tr("Ellipse"), "O", "ellipse-outline"),
                    self._tool("text", self.tr("Text"), "T", "format-text"),
                    self._tool("eraser", self.tr("Eraser"), "E", "eraser"),
                ],
            ),
            Submenu(
                self.tr("Build"),
                [
                    self._tool("paint", self.tr("Paint the ground"), "Shift+P", "brush-variant"),
                    self._tool("room", self.tr("Rooms"), "Shift+R", "floor-plan"),
                    self._tool("door", self.tr("Doors and windows"), "Shift+O", "door"),
                    self._tool("walls", self.tr("Walls"), "W", "wall"),
                    self._tool(
                        "ground", self.tr("Difficult and impassable ground"), "Shift+W", "texture-box"
                    ),
                ],
            ),
            *self._desk.objects.tool_entries(),
            self._tool("fog", self.tr("Fog"), "C", "weather-fog"),
            None,
            Row(
                "key_pointer",
                self.tr("Pointer on the keyboard"),
                self._key_pointer.toggle,
                "K",
                checked=self._key_pointer.isVisible,
            ),
        ]
