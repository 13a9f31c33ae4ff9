"""The GM's hold on the projector."""

from PySide6.QtCore import QObject, Qt, Signal

from battlemat.canvas.pictures import Pictures
from battlemat.canvas.view import Camera
from battlemat.projector.window import ProjectorWindow
from battlemat.tools.stage import Stage
from battlemat_core.game import Game
from battlemat_core.seat import Seat


class Projection(QObject):
    changed = Signal()

    def __init__(self, game: Game, pictures: Pictures, stage: Stage) -> None:
        super().__init__(stage)
        self._game, self._pictures, self._stage = game, pictures, stage
        self.window: ProjectorWindow | None = None

    @property
    def is_on(self) -> bool:
        return self.window is not None

    @property
    def shows_current(self) -> bool:
        return self._game.shown == self._game.current

    def toggle(self) -> None:
        if self.window:
            self.window.close()
        else:
            self.show_current()

    def show_current(self) -> None:
        self._game.show(self._game.current)
        if self.window is None:
            self.window = ProjectorWindow(Seat(self._game, "players"), self._pictures, self._stage.wording)
            self.window.closed.connect(self._closed)
            self.window.stage.write_failed.connect(self._stage.write_failed)
            self.window.open_beside(self._stage.screen())
        self.changed.emit()

    def send_view(self) -> None:
        if self.window and self.shows_current:
            ours, theirs = self._stage, self.window.stage
            share = min(theirs.width() / ours.width(), theirs.height() / ours.height())
            theirs.look(Camera(ours.camera.centre, ours.camera.zoom * share))

    def fit(self) -> None:
        if self.window:
            self.window.stage.fit()

    def toggle_full_screen(self) -> None:
        if self.window:
            self.window.setWindowState(self.window.windowState() ^ Qt.WindowState.WindowFullScreen)

    def _closed(self) -> None:
        if self.window:
            self.window.stage.stop_following()
            self.window.deleteLater()
            self.window = None
            self._game.show(None)
            self.changed.emit()
