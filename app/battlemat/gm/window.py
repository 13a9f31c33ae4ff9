"""The GM's window: the layout, and the wires between its parts."""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QHideEvent, QKeyEvent
from PySide6.QtWidgets import QLineEdit, QMainWindow, QPlainTextEdit, QToolButton

from battlemat import theme
from battlemat.campaigns import Campaigns
from battlemat.gm.actions import Actions, abandon_typing, finish_typing
from battlemat.gm.creatures.token_menu import TokenMenu
from battlemat.gm.desk import Desk
from battlemat.gm.files.warning_bar import WarningBar
from battlemat.gm.help.menu import HelpMenu
from battlemat.gm.history.menu import STRIDES
from battlemat.gm.map.tool_rail import ToolRail
from battlemat.gm.shell.language_menu import LanguageMenu
from battlemat.gm.shell.menus import Menus
from battlemat.gm.shell.side_panel import WIDTH, SidePanel
from battlemat.gm.shell.status_bar import StatusBar
from battlemat.gm.shell.top_bar import TopBar
from battlemat.gm.shell.welcome import Welcome
from battlemat.settings import note, recall
from battlemat.stage.key_pointer import KeyPointer
from battlemat.stage.tool import Pointer
from battlemat.tools.select import figure_for_menu
from battlemat.tools.walls import wall_at
from battlemat.widgets.bubble import Offer
from battlemat.widgets.on_demand import OnDemand
from battlemat.widgets.plain import action_button, column, frame, row, rule, tooltip
from battlemat.wording import Wording
from battlemat_core.commands.creatures import SetHidden
from battlemat_core.game import Game
from battlemat_core.model.events import Event
from battlemat_core.model.events.creatures import Met
from battlemat_core.refusal import Refusal

if TYPE_CHECKING:
    from battlemat.gm.history.timeline_panel import TimelinePanel

FOR_THINGS = ("hide", "cut", "copy", "duplicate", "keep", "delete")
# The map shows the past then, so nothing that acts on the present may be done.
WHILE_LOOKING_BACK = (
    *STRIDES, "timeline", "name_moment", "begin_play", "strike_out", "replay", "go_back",
    "snapshot", "copy_picture", "export", "print",
    "report", "zoom_in", "zoom_out", "fit", "projector", "show", "blank", "locked", "send_view",
    "fit_projector", "new", "open", "save_as", "quit", "manual", "keys", "find_action",
)  # fmt: skip


class GmWindow(QMainWindow):
    def __init__(self, game: Game, campaigns: Campaigns, wording: Wording) -> None:
        super().__init__()
        self._settings = campaigns.settings
        self.desk = desk = Desk(game, campaigns, wording, self)
        self.stage = stage = desk.stage
        self.languages, self.key_pointer = LanguageMenu(stage, desk.projection), KeyPointer(stage)
        self.help = HelpMenu(self, wording.language)
        menus = Menus(desk, self.languages, self.key_pointer).table()
        self.acts = Actions(self.menuBar(), menus | {self.tr("Hel&p"): self.help.entries()})
        # Or Ctrl would open it while Space is held for a drag.
        self.acts["find_action"].setAutoRepeat(False)
        self.find_action = action_button(self.acts["find_action"], with_text=True, icon=14)
        self.find_action.setStyleSheet(f"background: transparent; color: {theme.MUTED}; padding: 1px 8px")
        self.menuBar().setCornerWidget(self.find_action)
        for signal in (
            stage.selection.changed,
            desk.toolbox.changed,
            desk.projection.changed,
            desk.players_view.changed,
        ):
            signal.connect(self.acts.refresh)
        self.top, self.side = TopBar(desk, self.acts), SidePanel(desk, self.acts)
        self._timeline = OnDemand(self._make_timeline)
        self._timeline.setFixedWidth(WIDTH)
        self._timeline.hide()
        self.warning = WarningBar(game, desk.files, wording)
        self.status = StatusBar(stage, desk.toolbox, self.key_pointer)
        self.welcome = Welcome(stage, desk.choose_place)
        self.rail = ToolRail(self.acts)
        middle = row(self.rail, stage, self.side, self._timeline, gap=0)
        self.setCentralWidget(frame(layout := column(self.top, rule(), self.warning, middle, gap=0)))
        layout.setStretchFactor(middle, 1)
        self.setStatusBar(self.status)

        stage.setAcceptDrops(False)
        self.setAcceptDrops(True)
        stage.changed.connect(self._tell_of_meetings)
        stage.menu_wanted.connect(self._map_menu)
        self.side.order.menu_wanted.connect(self._token_menu)
        desk.token_menu_wanted.connect(self._token_menu)
        self.side.log.amend_wanted.connect(desk.amend)
        self.desk.files.moved_on.connect(self._follow_file)
        desk.looking_back.changed.connect(self._follow_timeline)
        game.subscribe(lambda battle, events: self.status.set_saved(game.file.failure is None))
        desk.files.refused.connect(self.warn)
        self._follow_file()
        if not self.restoreGeometry(recall(self._settings, "window", bytes, b"")):
            self.resize(self.screen().availableSize() * 0.9)
            self.setWindowState(Qt.WindowState.WindowMaximized)
        stage.setFocus()

    def _make_timeline(self) -> "TimelinePanel":
        from battlemat.gm.history.timeline_panel import TimelinePanel

        return TimelinePanel(self.desk, self.acts)

    @property
    def timeline(self) -> "TimelinePanel":
        return self._timeline.panel

    def warn(self, refusal: Refusal, at_start: bool = False) -> None:
        """Why a campaign did not open, with its backup if there is one."""
        files, text = self.desk.files, self.stage.wording.refusals.message(refusal)
        if at_start:
            text = self.tr("{trouble} This is a new, empty campaign.").format(trouble=text)
        offers = [*files.offer_backup(refusal), Offer(self.tr("Open another…"), files.open)]
        self.stage.say(text, offers, QPoint(40, 20))

    def _follow_timeline(self) -> None:
        is_open = self.desk.looking_back.timeline is not None
        self.side.setVisible(not is_open)
        self._timeline.setVisible(is_open)
        self.acts.only = WHILE_LOOKING_BACK if is_open else None
        self.acts.refresh()
        self.status.set_looking_back(is_open)

    def _follow_file(self) -> None:
        self.setWindowTitle(f"{self.desk.game.file.path.stem} — Battlemat")
        self.status.set_saved(self.desk.game.file.failure is None)
        self.status.saved.setToolTip(tooltip(str(self.desk.game.file.path)))
        self.acts.refresh()
        self.desk.projection.changed.emit()

    def _tell_of_meetings(self, events: tuple[Event, ...]) -> None:
        stage = self.stage
        for event in events:
            if isinstance(event, Met):
                disc = stage.battle_scene.discs.get(event.whom.id)
                near = stage.to_view(disc.centre) if disc else None
                reveal = Offer(
                    self.tr("Reveal"), partial(stage.commands.attempt, SetHidden(event.whom.id, False))
                )
                stage.say(stage.wording.log.line(stage.knowledge.rules, event), [reveal], near)

    def _map_menu(self, pointer: Pointer) -> None:
        if id := figure_for_menu(self.stage, pointer):
            self._token_menu([id], self.stage.viewport().mapToGlobal(pointer.pixel))
        elif id := wall_at(self.stage, pointer.at):
            from battlemat.gm.map.wall_menu import WallMenu

            WallMenu(self.stage, id, pointer)
        else:
            self.desk.objects.open_menu(pointer, [self.acts[name] for name in FOR_THINGS])

    def _token_menu(self, ids: list[str], position: QPoint) -> None:
        TokenMenu(self.stage, self.desk.toolbox, self.desk.selection, self.acts, ids, position)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Keys that nothing in focus wanted."""
        is_enter = event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and not event.isAutoRepeat()
        focus = self.focusWidget()
        if is_enter and isinstance(focus, QToolButton):
            focus.click()
        elif past := self.desk.looking_back.stage:
            if event.key() == Qt.Key.Key_Escape:
                past.escape()
        elif isinstance(focus, QLineEdit | QPlainTextEdit):
            if event.key() == Qt.Key.Key_Escape:
                abandon_typing()
                self.stage.setFocus()
        elif (is_enter and self.stage.bubble.take_first()) or self.desk.prompt.take_key(event):
            return
        elif is_enter and self.desk.planner and self.desk.planner.takes_enter:
            self.desk.planner.play()
        elif is_enter and self.desk.toolbox.aiming.shots:
            self.desk.toolbox.aiming.roll()
        elif event.key() == Qt.Key.Key_Escape:
            self.stage.escape()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if not self.desk.looking_back.timeline and self.desk.map_import.can_take(event.mimeData()):
            event.setDropAction(Qt.DropAction.CopyAction)
            event.accept()

    def dropEvent(self, event: QDropEvent) -> None:
        event.setDropAction(Qt.DropAction.CopyAction)
        event.accept()
        self.desk.map_import.take(event.mimeData(), self.stage.mapFrom(self, event.position()).toPoint())

    def hideEvent(self, event: QHideEvent) -> None:
        """As when the GM goes over to one screen."""
        if self.desk.planner and not event.spontaneous():
            self.desk.planner.stop()

    def closeEvent(self, event: QCloseEvent) -> None:
        finish_typing()
        self.stage.tool.cancel()
        self.desk.phones.stop()
        self.desk.projection.monitors.finish()
        if self.desk.projection.window:
            self.desk.projection.window.guards_secrets = False
            self.desk.projection.toggle()
        note(self._settings, "window", self.saveGeometry())
