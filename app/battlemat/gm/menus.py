"""Everything the GM can do, as one table: text, key, icon, work, and when it applies."""

from collections.abc import Callable
from functools import partial
from typing import get_args

from PySide6.QtCore import QObject

from battlemat.gm import language_menu
from battlemat.gm.actions import Entry, Listing, Row
from battlemat.gm.desk import Desk
from battlemat.gm.file_menus import FileMenus
from battlemat.gm.language_menu import LanguageMenu
from battlemat.gm.table_menu import TableMenu
from battlemat.tools.key_pointer import KeyPointer
from battlemat_core.boards import BoardKind
from battlemat_core.commands.battles import AddBattle, DeleteBattle, SetBoard
from battlemat_core.commands.fight import EndFight, SetRationing, StartFight
from battlemat_core.commands.fog import SetFog
from battlemat_core.commands.map import RemoveBackground
from battlemat_core.commands.order import Delay
from battlemat_core.model.terrain import FogKind

LONGEST_STEP_NAME = 60


class Menus(QObject):
    def __init__(self, desk: Desk, languages: LanguageMenu, key_pointer: KeyPointer) -> None:
        super().__init__(desk)
        self._desk, self._stage = desk, desk.stage
        self._languages, self._key_pointer = languages, key_pointer

    def table(self) -> dict[str, list[Entry]]:
        files = FileMenus(self._desk)
        return {
            self.tr("&File"): files.file(),
            self.tr("&Edit"): self._edit(),
            self.tr("&Battle"): self._battle(),
            self.tr("F&ight"): self._fight(),
            self.tr("&Creatures"): self._creatures(),
            self.tr("T&ools"): self._tools(),
            self.tr("&View"): self._view(),
            self.tr("&Table"): TableMenu(self._desk).entries(),
            self.tr("&History"): files.history(),
        }

    def _travel(self, name: str, plain: str, named: str, keys: str) -> Row:
        step = partial(self._desk.history.step_name, name == "redo")

        def text() -> str:
            return named.format(step=what[:LONGEST_STEP_NAME]) if (what := step()) else plain

        return Row(
            name,
            text,
            partial(self._desk.history.travel, name == "redo"),
            keys,
            name,
            lambda: step() is not None,
        )

    def _edit(self) -> list[Entry]:
        stage, selection, clipboard = self._stage, self._desk.selection, self._desk.clipboard

        def anything() -> object:
            return stage.selected or stage.selected_drawings

        return [
            self._travel("undo", self.tr("Undo"), self.tr("Undo: {step}"), "Ctrl+Z"),
            self._travel("redo", self.tr("Redo"), self.tr("Redo: {step}"), "Ctrl+Shift+Z Ctrl+Y"),
            None,
            Row("copy", self.tr("Copy"), clipboard.copy, "Ctrl+C", enabled=anything),
            Row("paste", self.tr("Paste"), clipboard.paste, "Ctrl+V"),
            Row("duplicate", self.tr("Duplicate"), clipboard.duplicate, "Ctrl+D", enabled=anything),
            Row("delete", self.tr("Remove"), selection.delete, "Del Backspace", enabled=anything),
            None,
            Row("select_all", self.tr("Select everyone"), selection.select_all, "Ctrl+A"),
        ]

    def _battle(self) -> list[Entry]:
        stage, battles, do = self._stage, self._desk.battles, self._stage.attempt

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

        return [
            Listing(self.tr("Go to battle"), battles.list_battles),
            Row("new_battle", self.tr("New battle"), partial(do, AddBattle()), "Ctrl+N"),
            Row("rename_battle", self.tr("Rename battle…"), battles.rename, "F2"),
            Row("duplicate_battle", self.tr("Duplicate battle"), battles.duplicate),
            Row("delete_battle", self.tr("Delete battle"), partial(do, DeleteBattle())),
            None,
            *(board(kind) for kind in get_args(BoardKind)),
            None,
            *(fog(kind, text) for kind, text in stage.wording.terms.fog_kinds().items()),
            None,
            Row(
                "picture",
                self.tr("Add a picture or a map…"),
                self._desk.incoming.choose,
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

    def _fight(self) -> list[Entry]:
        stage, selection, do = self._stage, self._desk.selection, self._stage.attempt

        def fighter(name: str, text: str, run: Callable[[], object], keys: str = "") -> Row:
            return Row(name, text, run, keys, enabled=lambda: stage.selected and stage.knowledge.fight)

        return [
            Row(
                "start_fight",
                self.tr("Start fight"),
                partial(do, StartFight(wait=True)),
                "F",
                enabled=lambda: stage.knowledge.figures and not stage.knowledge.fight,
            ),
            Row(
                "end_turn",
                self.tr("End turn"),
                stage.end_turn,
                "N",
                enabled=lambda: stage.knowledge.turn,
            ),
            Row(
                "delay",
                self.tr("Delay: let the next one go first"),
                partial(do, Delay()),
                "Shift+N",
                enabled=lambda: stage.knowledge.turn,
            ),
            Row(
                "end_fight",
                self.tr("End fight"),
                partial(do, EndFight()),
                "Shift+F",
                enabled=lambda: stage.knowledge.fight,
            ),
            Row(
                "rationing",
                self.tr("Count turns and movement"),
                lambda: do(SetRationing(not stage.knowledge.rationed)),
                checked=lambda: stage.knowledge.rationed,
            ),
            None,
            self._selected("ambush", self.tr("Spring ambush"), partial(selection.ambush, False), "U"),
            self._selected(
                "surprise",
                self.tr("Spring ambush, denying a defence"),
                partial(selection.ambush, True),
                "Shift+U",
            ),
            None,
            fighter("set_initiative", self.tr("Type initiative…"), selection.ask_initiative, "I"),
            fighter("roll_initiative", self.tr("Roll initiative"), selection.roll_initiative, "Shift+I"),
            fighter(
                "earlier", self.tr("Earlier in the order"), partial(selection.shift_in_order, -1), "Ctrl+Up"
            ),
            fighter(
                "later", self.tr("Later in the order"), partial(selection.shift_in_order, 1), "Ctrl+Down"
            ),
            self._selected(
                "bystander",
                self.tr("Stays out of the fight"),
                selection.toggle_bystander,
                "",
                lambda: selection.all(lambda each: each.bystander),
            ),
            Row(
                "group",
                self.tr("One initiative and one row"),
                selection.toggle_group,
                "G",
                "",
                lambda: len(stage.selected) > 1 or selection.is_one_group,
                lambda: selection.is_one_group,
            ),
        ]

    def _selected(
        self,
        name: str,
        text: str | Callable[[], str],
        run: Callable[[], object],
        keys: str = "",
        checked: Callable[[], object] | None = None,
    ) -> Row:
        return Row(name, text, run, keys, "", lambda: self._stage.selected, checked)

    def _creatures(self) -> list[Entry]:
        desk, selection = self._desk, self._desk.selection
        return [
            Row("new_party", self.tr("New party…"), desk.new_party, "Ctrl+Shift+P"),
            Row("stranger", self.tr("New stranger…"), desk.new_stranger, "Ctrl+T"),
            Row(
                "bring_party",
                self.tr("Bring the party"),
                desk.battles.bring,
                "Ctrl+B",
                enabled=desk.battles.absent_party,
            ),
            Listing(self.tr("Bring one of the party"), desk.battles.list_party),
            Row("borrow", self.tr("Bring in from another campaign…"), desk.borrow),
            None,
            self._selected("damage", self.tr("Damage or heal…"), selection.ask_damage, "D"),
            self._selected(
                "penalty_more", self.tr("Give a penalty token"), partial(selection.add_penalties, 1), "X"
            ),
            self._selected(
                "penalty_less",
                self.tr("Take a penalty token away"),
                partial(selection.add_penalties, -1),
                "Shift+X",
            ),
            Listing(self.tr("Conditions"), selection.list_conditions),
            None,
            Row(
                "hide",
                lambda: self.tr("Reveal") if selection.is_hidden else self.tr("Hide"),
                selection.toggle_hidden,
                "H",
                enabled=lambda: self._stage.selected or self._stage.selected_drawings,
            ),
            self._selected(
                "on_map",
                lambda: (
                    self.tr("Take off the map")
                    if selection.all(lambda each: each.at)
                    else self.tr("Put on the map")
                ),
                selection.toggle_on_map,
            ),
            Row(
                "share",
                self.tr("Let them share a position"),
                selection.share,
                enabled=lambda: len(selection.ids) > 1 and selection.all(lambda each: each.at),
            ),
            self._selected("save_species", self.tr("Save to the bestiary"), selection.save_to_bestiary),
        ]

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

    def _tools(self) -> list[Entry]:
        return [
            self._tool("select", self.tr("Select and move"), "V", "cursor-default"),
            self._tool("attack", self.tr("Attack"), "A", "sword-cross"),
            self._tool("ruler", self.tr("Ruler"), "R", "tape-measure"),
            self._tool("point", self.tr("Point"), "Z", "target"),
            self._tool("area", self.tr("Area template"), "Q", "circle-double"),
            None,
            self._tool("pen", self.tr("Pen"), "P", "draw"),
            self._tool("line", self.tr("Line"), "L", "vector-line"),
            self._tool("arrow", self.tr("Arrow"), "Shift+L", "arrow-top-right"),
            self._tool("rectangle", self.tr("Rectangle"), "B", "rectangle-outline"),
            self._tool("ellipse", self.tr("Ellipse"), "O", "ellipse-outline"),
            self._tool("text", self.tr("Text"), "T", "format-text"),
            self._tool("eraser", self.tr("Eraser"), "E", "eraser"),
            None,
            self._tool("walls", self.tr("Walls and doors"), "W", "wall"),
            self._tool("ground", self.tr("Difficult and impassable ground"), "Shift+W", "texture-box"),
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

    def _view(self) -> list[Entry]:
        stage, tab, view = self._stage, self._desk.tab_wanted.emit, self._desk.players_view
        return [
            Row("zoom_in", self.tr("Zoom in"), partial(stage.zoom_by, 1.3), "Ctrl++ Ctrl+="),
            Row("zoom_out", self.tr("Zoom out"), partial(stage.zoom_by, 1 / 1.3), "Ctrl+-"),
            Row("fit", self.tr("Fit the battle"), stage.fit, "Ctrl+0", "fit-to-screen-outline"),
            Row(
                "as_players",
                self.tr("See as the players do"),
                view.toggle,
                "Shift+V",
                "account-eye",
                checked=lambda: view.stage,
            ),
            Row(
                "wall_lines",
                self.tr("Walls over the picture"),
                self._desk.toggle_wall_lines,
                checked=lambda: stage.map.shows_wall_lines,
            ),
            None,
            Row("log", self.tr("Log"), partial(tab, "log"), "Ctrl+L"),
            Row("sheet", self.tr("Sheet"), partial(tab, "sheet"), "S"),
            Row("bestiary", self.tr("Search the bestiary"), partial(tab, "bestiary"), "Ctrl+F"),
            Row("tray", self.tr("Dice tray"), partial(tab, "tray"), "Shift+D"),
            None,
            Listing(language_menu.TITLE, self._languages.fill),
        ]
