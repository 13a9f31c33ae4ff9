"""The GM's hold on what the table sees: which battle, on which display, and from where."""

import json
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QObject, QSettings, Qt, Signal
from PySide6.QtGui import QGuiApplication, QImage, QScreen

from battlemat.canvas.view import Camera
from battlemat.projector.display import Displays, name_of
from battlemat.tools.stage import Stage
from battlemat_core.game import Game
from battlemat_core.model.events import Actor
from battlemat_core.seat import Seat

if TYPE_CHECKING:
    from battlemat.projector.window import ProjectorWindow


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
        self._last_shown = self._recall("table")
        self.changed.connect(self._note_table)
        self.view_moved.connect(self._note_view)

    def _note(self, key: str, *values: object) -> None:
        self._settings.setValue(key, json.dumps([str(self._game.file.path.resolve()), *values]))

    def _recall(self, key: str) -> list[Any]:
        """What was noted while this campaign was open."""
        path, *values = json.loads(str(self._settings.value(key, '[""]')))
        return values if path == str(self._game.file.path.resolve()) else []

    @property
    def _is_withheld(self) -> bool:
        return self._game.table.blank or self._game.table.frozen is not None

    def _note_table(self) -> None:
        if self.has_phones:
            self._note("table", self._game.shown, self._is_withheld)
            self._settings.sync()

    def resume(self) -> None:
        """Phones come back by themselves after a restart, and must not see what the GM was preparing."""
        if self._last_shown:
            battle, is_withheld = self._last_shown
            self._game.show(battle)
            self._game.set_table(blank=is_withheld)
            self.changed.emit()

    def _note_view(self) -> None:
        if self.window and self.window.isVisible() and (known := self.window.stage.map.knowledge):
            self._note("view", known.battle, *self.window.stage.camera, self.window.view.is_locked)

    def _restore_view(self, window: "ProjectorWindow", noted: list[Any]) -> None:
        """Real figures may still be standing on it."""
        if noted and noted[0] == self._game.shown and (noted[3] or window.stage.holds_still):
            window.view.set_locked(noted[3])
            window.stage.look(Camera(tuple(noted[1]), noted[2]))

    @property
    def is_on(self) -> bool:
        return self.window is not None

    @property
    def shows_current(self) -> bool:
        return self._game.shown == self._game.current

    @property
    def can_steer(self) -> bool:
        is_live = self.shows_current and not (self._game.table.blank or self._game.table.frozen)
        return self.window is not None and is_live and not self.window.view.is_locked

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

    def open(self, actor: Actor) -> "ProjectorWindow":
        """For the players, full screen on another display, or in a window if there is only the GM's."""
        from battlemat.projector.window import ProjectorWindow

        if actor == "host" or not self.has_phones:
            self._game.show(self._game.current)
        stage, noted = self._stage, self._recall("view")
        self.window = window = ProjectorWindow(
            Seat(self._game, actor), stage.map.pictures, stage.wording, self.displays
        )
        window.closed.connect(self._closed)
        window.stage.moved.connect(self.view_moved)
        others = [] if actor == "host" else self._other_screens()
        self._screen = next(
            (each for each in others if name_of(each) == self._settings.value("projector")),
            next(iter(others), None),
        )
        window.open_on(self._screen or stage.screen(), full=self._screen is not None or actor == "host")
        self._restore_view(window, noted)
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
            self._note_view()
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
                # What was staged behind a freeze must not be there when the projector comes on again.
                self._game.set_table(blank=self._is_withheld, frozen=False)
                self._game.show(None)
            self.changed.emit()
