"""Everything the GM can do, as one table: text, key, icon, work, and when it applies."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple, get_args

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction, QGuiApplication, QKeySequence
from PySide6.QtWidgets import QMenu, QMenuBar, QWidget

from battlemat import theme
from battlemat.gm.editing import Editing
from battlemat.gm.files import Files
from battlemat.gm.projection import Projection
from battlemat.gm.toolbox import Toolbox
from battlemat.tools.stage import Stage
from battlemat.widgets.plain import caption, tooltip
from battlemat_core.boards import BoardKind
from battlemat_core.commands.battles import SetBoard
from battlemat_core.commands.fight import EndFight, EndTurn, StartFight
from battlemat_core.commands.map import RemoveBackground

Question = Callable[[], object]
LONGEST_STEP_NAME = 60


class Row(NamedTuple):
    name: str
    text: str
    run: Callable[[], object]
    keys: str = ""  # separated by spaces
    icon: str = ""
    enabled: Question | None = None
    checked: Question | None = None


class Listing(NamedTuple):
    """A submenu that is filled as it opens."""

    text: str
    fill: Callable[[QMenu], object]


Entry = Row | Listing | None


def refill_on_show(menu: QMenu, fill: Callable[[QMenu], object]) -> QMenu:
    def refill() -> None:
        menu.clear()
        fill(menu)

    menu.aboutToShow.connect(refill)
    return menu


class Actions(QObject):
    def __init__(
        self,
        window: QWidget,
        stage: Stage,
        toolbox: Toolbox,
        editing: Editing,
        files: Files,
        projection: Projection,
    ) -> None:
        super().__init__(window)
        self._window, self._stage, self._toolbox = window, stage, toolbox
        self._editing, self._files, self._projection = editing, files, projection
        self._made: dict[str, tuple[Row, QAction]] = {}
        for signal in (stage.changed, stage.selection_changed, toolbox.changed, projection.changed):
            signal.connect(self.refresh)

    def __getitem__(self, name: str) -> QAction:
        return self._made[name][1]

    def fill(self, bar: QMenuBar) -> None:
        menus = {
            self.tr("&File"): self._file(),
            self.tr("&Edit"): self._edit(),
            self.tr("&Battle"): self._battle(),
            self.tr("T&ools"): self._tools(),
            self.tr("&View"): self._view(),
            self.tr("&Table"): self._table(),
        }
        for title, entries in menus.items():
            menu = bar.addMenu(title)
            for entry in entries:
                if entry is None:
                    menu.addSeparator()
                elif isinstance(entry, Listing):
                    refill_on_show(menu.addMenu(entry.text), entry.fill)
                else:
                    menu.addAction(self._make(entry))
        self.refresh()

    def _make(self, row: Row) -> QAction:
        action = QAction(row.text, self)
        action.setShortcuts([QKeySequence(key) for key in row.keys.split()])
        action.setCheckable(row.checked is not None)
        action.setIconVisibleInMenu(False)
        if row.icon:
            action.setIcon(theme.icon(row.icon))
        if row.keys:
            action.setToolTip(
                f"{action.iconText()} ({action.shortcut().toString(QKeySequence.SequenceFormat.NativeText)})"
            )
        action.triggered.connect(lambda: row.run())
        # Qt has ticked or unticked it by now, whether or not the work was refused.
        action.triggered.connect(self.refresh)
        self._made[row.name] = row, action
        return action

    def refresh(self) -> None:
        for row, action in self._made.values():
            action.setEnabled(row.enabled is None or bool(row.enabled()))
            action.setChecked(row.checked is not None and bool(row.checked()))
        for name, named in (("undo", self.tr("Undo: {step}")), ("redo", self.tr("Redo: {step}"))):
            if name in self._made:
                row, action = self._made[name]
                step = self._editing.step_name(redo=name == "redo")
                text = named.format(step=step[:LONGEST_STEP_NAME]) if step else row.text
                action.setEnabled(step is not None)
                action.setText(caption(text))
                action.setToolTip(tooltip(text))

    def _file(self) -> list[Entry]:
        files = self._files
        return [
            Row("new", self.tr("New campaign"), files.new_campaign, "Ctrl+Shift+N"),
            Row("open", self.tr("Open…"), files.open, "Ctrl+O"),
            Listing(self.tr("Open recent"), files.list_recent),
            Row("sample", self.tr("New sample campaign"), files.open_sample),
            Row("save_as", self.tr("Save as…"), files.save_as, "Ctrl+Shift+S Ctrl+S"),
            None,
            Row("snapshot", self.tr("Snapshot"), files.snapshot, "Ctrl+E", "camera"),
            Row(
                "export",
                self.tr("Export the players' view…"),
                partial(files.snapshot_as, "players"),
                "Ctrl+Shift+E",
            ),
            Row("export_gm", self.tr("Export the GM's view…"), partial(files.snapshot_as, "gm")),
            None,
            Row("quit", self.tr("Quit"), self._window.close, "Ctrl+Q"),
        ]

    def _edit(self) -> list[Entry]:
        stage, editing = self._stage, self._editing
        return [
            Row("undo", self.tr("Undo"), partial(editing.travel, False), "Ctrl+Z", "undo"),
            Row("redo", self.tr("Redo"), partial(editing.travel, True), "Ctrl+Shift+Z Ctrl+Y", "redo"),
            None,
            Row(
                "paste",
                self.tr("Paste"),
                lambda: self._files.take(QGuiApplication.clipboard().mimeData()),
                "Ctrl+V",
            ),
            Row("select_all", self.tr("Select everyone"), editing.select_all, "Ctrl+A"),
            Row("hide", self.tr("Hide or reveal"), editing.set_hidden, "H", enabled=lambda: stage.selected),
            Row(
                "delete",
                self.tr("Remove"),
                editing.delete,
                "Del Backspace",
                enabled=lambda: stage.selected or stage.selected_drawings,
            ),
        ]

    def _battle(self) -> list[Entry]:
        stage, editing, do = self._stage, self._editing, self._stage.attempt

        def board(kind: BoardKind) -> Row:
            return Row(
                kind,
                stage.wording.terms.board(kind),
                partial(do, SetBoard(kind)),
                checked=lambda: stage.knowledge.board_kind == kind,
            )

        return [
            Row(
                "start_fight",
                self.tr("Start fight"),
                partial(do, StartFight()),
                "F",
                enabled=lambda: stage.knowledge.figures and not stage.knowledge.fight,
            ),
            Row(
                "end_turn",
                self.tr("End turn"),
                partial(do, EndTurn()),
                "N",
                enabled=lambda: stage.knowledge.turn,
            ),
            Row(
                "end_fight",
                self.tr("End fight"),
                partial(do, EndFight()),
                "Shift+F",
                "flag-checkered",
                lambda: stage.knowledge.fight,
            ),
            None,
            *(board(kind) for kind in get_args(BoardKind)),
            None,
            Row("picture", self.tr("Add a picture…"), self._files.choose_picture, "Ctrl+I", "image-plus"),
            self._tool("scale_picture", self.tr("Set the picture's scale"), "", "ruler-square"),
            Row(
                "no_picture",
                self.tr("Remove the picture"),
                partial(do, RemoveBackground()),
                enabled=lambda: stage.knowledge.background,
            ),
            None,
            Listing(self.tr("Go to battle"), editing.list_battles),
            Row("new_battle", self.tr("New battle"), editing.new_battle, "Ctrl+N"),
            Row("rename_battle", self.tr("Rename battle…"), editing.rename_battle, "F2"),
        ]

    def _tool(self, name: str, text: str, key: str, icon: str) -> Row:
        box = self._toolbox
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
            None,
            self._tool("pen", self.tr("Pen"), "P", "draw"),
            self._tool("line", self.tr("Line"), "L", "vector-line"),
            self._tool("arrow", self.tr("Arrow"), "Shift+L", "arrow-top-right"),
            self._tool("rectangle", self.tr("Rectangle"), "B", "rectangle-outline"),
            self._tool("ellipse", self.tr("Ellipse"), "O", "ellipse-outline"),
            self._tool("text", self.tr("Text"), "T", "format-text"),
            self._tool("eraser", self.tr("Eraser"), "E", "eraser"),
        ]

    def _view(self) -> list[Entry]:
        stage = self._stage
        return [
            Row("zoom_in", self.tr("Zoom in"), partial(stage.zoom_by, 1.3), "Ctrl++ Ctrl+="),
            Row("zoom_out", self.tr("Zoom out"), partial(stage.zoom_by, 1 / 1.3), "Ctrl+-"),
            Row("fit", self.tr("Fit the battle"), stage.fit, "Ctrl+0", "fit-to-screen-outline"),
        ]

    def _table(self) -> list[Entry]:
        table = self._projection
        return [
            Row(
                "projector",
                self.tr("Projector"),
                table.toggle,
                "F5",
                "projector",
                checked=lambda: table.is_on,
            ),
            Row(
                "show",
                self.tr("Show this battle"),
                table.show_current,
                "F6",
                "eye",
                lambda: not table.shows_current,
            ),
            None,
            Row(
                "send_view",
                self.tr("Send my view to the projector"),
                table.send_view,
                "F7",
                enabled=lambda: table.shows_current,
            ),
            Row(
                "fit_projector",
                self.tr("Fit the battle on the projector"),
                table.fit,
                "Shift+F7",
                enabled=lambda: table.is_on,
            ),
            Row(
                "full_screen",
                self.tr("Projector in full screen or a window"),
                table.toggle_full_screen,
                "F11",
                enabled=lambda: table.is_on,
            ),
        ]
