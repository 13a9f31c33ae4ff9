"""The GM's control of the projector: which battle it shows, and which part of the map."""

from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtCore import QObject, QSettings, Signal
from PySide6.QtGui import QImage

from battlemat.canvas.view import Camera
from battlemat.gm.table.awake import Awake
from battlemat.gm.table.monitors import Monitors
from battlemat.projector.display import Displays
from battlemat.settings import note, recall
from battlemat.stage.stage import Stage
from battlemat_core.game import Game
from battlemat_core.geometry import Point
from battlemat_core.model.actor import Actor
from battlemat_core.seat import Seat

if TYPE_CHECKING:
    from battlemat.projector.window import ProjectorWindow


class NotedView(NamedTuple):
    campaign: str
    battle: str
    centre: Point
    zoom: float
    is_locked: bool


class Projection(QObject):
    changed = Signal()
    view_moved = Signal()

    def __init__(self, game: Game, stage: Stage, settings: QSettings) -> None:
        super().__init__(stage)
        self._game, self._stage, self._settings = game, stage, settings
        self.displays, self.monitors = Displays(settings), Monitors(stage, settings)
        self.window: ProjectorWindow | None = None
        self.has_phones = False  # phones keep a battle shown even with the projector off
        self._awake = Awake()
        self.changed.connect(self._keep_awake)
        self.changed.connect(self._hold_level)
        self.view_moved.connect(self._note_view)

    def _hold_level(self) -> None:
        self._game.screens.hold_level(self.window is not None and self.window.view.is_locked)

    def _keep_awake(self) -> None:
        self._awake.keep(self.is_on or self.has_phones)

    @property
    def _campaign(self) -> str:
        return str(self._game.file.path.resolve())

    def _note_view(self) -> None:
        if self.window and self.window.isVisible() and (known := self.window.stage.battle_scene.knowledge):
            view = NotedView(
                self._campaign, known.battle, *self.window.stage.camera, self.window.view.is_locked
            )
            note(self._settings, "view", view)

    def _restore_view(self, window: "ProjectorWindow", noted: NotedView | None) -> None:
        """Restore a locked or fixed view of this battle, since real miniatures may still stand on it."""
        is_of_this = noted and (noted.campaign, noted.battle) == (self._campaign, self._game.screens.shown)
        if noted and is_of_this and (noted.is_locked or window.stage.holds_still):
            window.view.set_locked(noted.is_locked)
            window.stage.look(Camera(noted.centre, noted.zoom))

    @property
    def is_on(self) -> bool:
        return self.window is not None

    @property
    def shows_current(self) -> bool:
        return self._game.screens.shown == self._game.current

    @property
    def can_steer(self) -> bool:
        is_live = self.shows_current and not (
            self._game.screens.state.blank or self._game.screens.state.frozen
        )
        return self.window is not None and is_live and not self.window.view.is_locked

    def toggle(self) -> None:
        if self.window:
            self.window.close()
        else:
            self.open("players")

    def show_current(self) -> None:
        self._game.screens.show(self._game.current)
        if self.window or self.has_phones:
            self.changed.emit()
        else:
            self.open("players")

    def set_phones(self, on: bool) -> None:
        if on != self.has_phones:
            self.has_phones = on
            if not self.window:
                self._game.screens.switch(on)
        self.changed.emit()

    def open(self, actor: Actor) -> "ProjectorWindow":
        from battlemat.projector.window import ProjectorWindow

        if not self.has_phones:
            self._game.screens.switch(True)
        stage, noted = self._stage, recall(self._settings, "view", NotedView, None)
        self.window = window = ProjectorWindow(
            Seat(self._game, actor), stage.battle_scene.pictures, stage.wording, self.displays
        )
        window.closed.connect(self._closed)
        window.stage.moved.connect(self.view_moved)
        window.view.level_changed.connect(self.view_moved)
        self.monitors.open_view(window)
        self._restore_view(window, noted)
        self.changed.emit()
        return window

    def send_view(self) -> None:
        if self.window and self.can_steer:
            ours, theirs = self._stage, self.window.stage
            share = min(theirs.width() / ours.width(), theirs.height() / ours.height())
            self.window.view.follows_turn = False
            theirs.look(Camera(ours.camera.centre, ours.camera.zoom * share))

    def fit(self) -> None:
        if self.window and self.can_steer:
            self.window.view.follows_turn = False
            self.window.stage.fit()

    def toggle_following(self) -> None:
        if self.window:
            self.window.view.follows_turn ^= True
            self.window.view.follow_turn()

    def toggle_view_lock(self) -> None:
        if self.window:
            self.window.view.set_locked(not self.window.view.is_locked)
            self._note_view()
            self.changed.emit()

    def toggle_table(self, setting: str) -> None:
        """`blank`, `frozen` or `locked`."""
        self._game.screens.set(**{setting: not getattr(self._game.screens.state, setting)})
        self.changed.emit()

    def show_code(self, code: QImage | None) -> None:
        if self.window:
            self.window.view.overlay.code = code
            self.window.view.overlay.refresh()

    def _closed(self) -> None:
        if self.window:
            self.window.deleteLater()
            self.window = None
            if not self.has_phones:
                self._game.screens.switch(False)
            self.changed.emit()
