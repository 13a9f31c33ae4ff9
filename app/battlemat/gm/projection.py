"""The GM's hold on what the table sees: which battle, on which display, and from where."""

from PySide6.QtCore import QObject, QSettings, Qt, Signal
from PySide6.QtGui import QGuiApplication, QImage, QScreen

from battlemat.canvas.view import Camera
from battlemat.projector.display import Displays, name_of
from battlemat.projector.window import ProjectorWindow
from battlemat.tools.stage import Stage
from battlemat_core.game import Game
from battlemat_core.model.events import Actor
from battlemat_core.seat import Seat


class Projection(QObject):
    changed = Signal()
    view_moved = Signal()

    def __init__(self, game: Game, stage: Stage, settings: QSettings) -> None:
        super().__init__(stage)
        self._game, self._stage, self._settings = game, stage, settings
        self.displays = Displays(settings)
        self.window: ProjectorWindow | None = None
        self.has_phones = False  # they too are the table, and keep a battle shown
        self._screen: QScreen | None = None  # that it fills
        self._is_unplugged = False
        app = QGuiApplication.instance()
        assert isinstance(app, QGuiApplication)
        app.screenRemoved.connect(self._unplugged)
        app.screenAdded.connect(self._plugged)

    @property
    def is_on(self) -> bool:
        return self.window is not None

    @property
    def shows_current(self) -> bool:
        return self._game.shown == self._game.current

    @property
    def can_steer(self) -> bool:
        return self.window is not None and self.shows_current and not self.window.view.is_locked

    def toggle(self) -> None:
        if self.window:
            self.window.close()
        else:
            self.open("players")

    def show_current(self) -> None:
        if self.window or self.has_phones:
            self._game.show(self._game.current)
            self.changed.emit()
        else:
            self.open("players")

    def set_phones(self, on: bool) -> None:
        if on != self.has_phones:
            self.has_phones = on
            if not self.window:
                self._game.show(self._game.current if on else None)
        self.changed.emit()

    def open(self, actor: Actor) -> ProjectorWindow:
        """For the players, full screen on another display, or in a window if there is only the GM's."""
        if actor == "host" or not self.has_phones:
            self._game.show(self._game.current)
        stage = self._stage
        self.window = window = ProjectorWindow(
            Seat(self._game, actor), stage.map.pictures, stage.wording, self.displays
        )
        window.closed.connect(self._closed)
        window.stage.write_failed.connect(stage.write_failed)
        window.stage.moved.connect(self.view_moved)
        others = [] if actor == "host" else self._other_screens()
        self._screen = next(
            (each for each in others if name_of(each) == self._settings.value("projector")),
            next(iter(others), None),
        )
        window.open_on(self._screen or stage.screen(), full=self._screen is not None or actor == "host")
        self.changed.emit()
        return window

    def _other_screens(self) -> list[QScreen]:
        others = (each for each in QGuiApplication.screens() if each is not self._stage.screen())
        return sorted(others, key=lambda each: (each.geometry().x(), each.geometry().y()))

    def _fill(self, screen: QScreen) -> None:
        if self.window:
            self._screen, self._is_unplugged = screen, False
            self._settings.setValue("projector", name_of(screen))
            self.window.open_on(screen, full=True)

    def next_display(self) -> None:
        if others := self._other_screens():
            self._fill(
                others[(others.index(self._screen) + 1) % len(others) if self._screen in others else 0]
            )

    def _unplugged(self, screen: QScreen) -> None:
        """Or the system would move the window, full screen, on top of the GM's."""
        if self.window and screen is self._screen:
            self._screen, self._is_unplugged = None, True
            self.window.hide()
            self._stage.say(self.tr("The projector is unplugged. The players' view will come back with it."))

    def _plugged(self, screen: QScreen) -> None:
        if self._is_unplugged:
            self._fill(screen)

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
            self.changed.emit()

    def toggle_table(self, setting: str) -> None:
        """`blank`, `frozen` or `locked`."""
        self._game.set_table(**{setting: not getattr(self._game.table, setting)})
        self.changed.emit()

    def toggle_full_screen(self) -> None:
        if self.window:
            self.window.setWindowState(self.window.windowState() ^ Qt.WindowState.WindowFullScreen)

    def show_code(self, code: QImage | None) -> None:
        if self.window:
            self.window.view.overlay.code = code
            self.window.view.overlay.refresh()

    def _closed(self) -> None:
        if self.window:
            self.window.deleteLater()
            self.window, self._is_unplugged = None, False
            if not self.has_phones:
                self._game.show(None)
                self._game.set_table(blank=False, frozen=False)
            self.changed.emit()
