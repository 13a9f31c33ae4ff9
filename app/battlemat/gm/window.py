"""The GM's window: the layout, and the wires between its parts."""

from functools import partial

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QKeyEvent
from PySide6.QtWidgets import QMainWindow

from battlemat.campaigns import Campaigns
from battlemat.canvas.pictures import Pictures
from battlemat.gm.actions import Actions
from battlemat.gm.editing import Editing
from battlemat.gm.files import Files
from battlemat.gm.projection import Projection
from battlemat.gm.side_panel import SidePanel
from battlemat.gm.status_bar import StatusBar
from battlemat.gm.token_menu import TokenMenu
from battlemat.gm.toolbox import SHAPES, Toolbox
from battlemat.gm.top_bar import TopBar
from battlemat.gm.welcome import Welcome
from battlemat.tools.stage import Stage
from battlemat.tools.tool import Pointer
from battlemat.widgets.bubble import Offer
from battlemat.widgets.plain import action_button, column, frame, row, rule, tooltip
from battlemat.wording import Wording
from battlemat_core.commands.creatures import SetHidden
from battlemat_core.game import Game
from battlemat_core.model.events import Event
from battlemat_core.refusal import Refusal
from battlemat_core.seat import Seat

RAIL = (("select", "attack", "ruler"), (*SHAPES, "text", "eraser"), ("picture", "scale_picture"))


class GmWindow(QMainWindow):
    def __init__(self, game: Game, campaigns: Campaigns, wording: Wording) -> None:
        super().__init__()
        self.game, self._settings = game, campaigns.settings
        pictures = Pictures(lambda hash: game.file.picture(hash))
        self.stage = stage = Stage(Seat(game, "gm"), pictures, wording)
        self.toolbox, self.editing = Toolbox(stage), Editing(game, stage)
        self.files = Files(game, campaigns, pictures, stage)
        self.projection = Projection(game, pictures, stage)
        self.acts = Actions(self, stage, self.toolbox, self.editing, self.files, self.projection)
        self.acts.fill(self.menuBar())
        self.top = TopBar(stage, self.acts, self.editing, self.projection)
        self.side = SidePanel(game, stage, self.toolbox, self.acts)
        self.status, self.welcome = StatusBar(stage), Welcome(stage)
        self.rail = {name: action_button(self.acts[name], icon=22) for group in RAIL for name in group}
        rail = column(gap=4, margin=(7, 8))
        for group in RAIL:
            for widget in (*(self.rail[name] for name in group), rule()):
                rail.addWidget(widget)
        rail.addStretch()
        rail.addWidget(action_button(self.acts["fit"], icon=22))
        self.setCentralWidget(
            frame(column(self.top, rule(), row(frame(rail, "panel"), stage, self.side, gap=0), gap=0))
        )
        self.setStatusBar(self.status)

        stage.setAcceptDrops(False)
        self.setAcceptDrops(True)
        stage.changed.connect(self._tell_of_meetings)
        stage.menu_wanted.connect(self._map_menu)
        self.side.order.menu_wanted.connect(self._token_menu)
        self.files.picture_set.connect(self._offer_scaling)
        self.files.moved_on.connect(self._follow_file)
        self._follow_file()
        if not self.restoreGeometry(self._settings.value("window", b"")):  # type: ignore[arg-type]
            self.resize(self.screen().availableSize() * 0.9)
            self.setWindowState(Qt.WindowState.WindowMaximized)
        stage.setFocus()

    def warn(self, refusal: Refusal) -> None:
        """Why the campaign that was played last is not the one that is open."""
        words = self.tr("{trouble} This is a new, empty campaign.")
        text = words.format(trouble=self.stage.wording.refusals.message(refusal))
        self.stage.say(text, [Offer(self.tr("Open another…"), self.files.open)], QPoint(40, 20))

    def _follow_file(self) -> None:
        self.setWindowTitle(f"{self.game.file.path.stem} — Battlemat")
        self.status.set_saved(True)
        self.status.saved.setToolTip(tooltip(str(self.game.file.path)))
        self.acts.refresh()
        self.projection.changed.emit()

    def _tell_of_meetings(self, events: tuple[Event, ...]) -> None:
        stage = self.stage
        for event in events:
            if event.kind == "met" and event.whom:
                near = stage.to_view(stage.map.discs[event.whom.id].centre)
                reveal = Offer(self.tr("Reveal"), partial(stage.attempt, SetHidden(event.whom.id, False)))
                stage.say(stage.wording.log.line(stage.knowledge.rules, event), [reveal], near)

    def _offer_scaling(self) -> None:
        if self.stage.knowledge.board.measures:
            self.toolbox.take("scale_picture")
            self.stage.say(self.stage.tool.hint(), near=QPoint(self.stage.width() // 2 - 190, -10))

    def _map_menu(self, pointer: Pointer) -> None:
        if id := self.stage.map.figure_at(pointer.at, self.stage.slack):
            self._token_menu(id, self.stage.viewport().mapToGlobal(pointer.pixel))

    def _token_menu(self, id: str, position: QPoint) -> None:
        TokenMenu(self.stage, self.toolbox, self.editing, id, position)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Keys that nothing in focus wanted."""
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and not event.isAutoRepeat():
            if not self.stage.bubble.take_first() and self.side.attack.isVisible():
                self.side.attack.roll.click()
        elif event.key() == Qt.Key.Key_Escape:
            self.stage.escape()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if self.files.can_take(event.mimeData()):
            event.setDropAction(Qt.DropAction.CopyAction)
            event.accept()

    def dropEvent(self, event: QDropEvent) -> None:
        event.setDropAction(Qt.DropAction.CopyAction)
        event.accept()
        self.files.take(event.mimeData())

    def closeEvent(self, event: QCloseEvent) -> None:
        self.stage.tool.cancel()
        if self.projection.is_on:
            self.projection.toggle()
        self._settings.setValue("window", self.saveGeometry())
