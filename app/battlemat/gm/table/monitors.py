"""Which display is the players' and which the GM's. As displays come and go, each window keeps to its own."""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QDeadlineTimer, QObject, QRect, QSettings, Qt, QTimer
from PySide6.QtGui import QGuiApplication, QScreen
from PySide6.QtWidgets import QApplication, QDialog, QToolTip, QWidget

from battlemat.gm.table.hidden_notice import HiddenNotice
from battlemat.projector.display import name_of
from battlemat.settings import note, recall
from battlemat.stage.stage import Stage
from battlemat.widgets.bubble import Offer

if TYPE_CHECKING:
    from battlemat.projector.window import ProjectorWindow

PLAYERS, GM = "projector", "own_display"  # the settings that name the two displays
SETTLE_MS = 1000  # by then the system has put a new window in its place


def _name_with_socket(screen: QScreen) -> str:
    return f"{name_of(screen)} {screen.name()}"


def _move(window: QWidget, screen: QScreen) -> None:
    state, room = window.windowState(), screen.availableGeometry()
    window.setWindowState(Qt.WindowState.WindowNoState)
    window.setScreen(screen)
    place = QRect(room.topLeft(), window.size().boundedTo(room.size() * 0.9))
    place.moveCenter(room.center())
    window.setGeometry(place)
    window.setWindowState(state)


class Monitors(QObject):
    def __init__(self, stage: Stage, settings: QSettings) -> None:
        super().__init__(stage)
        self._stage, self._settings = stage, settings
        self._names = {whose: recall(settings, whose, str, "") for whose in (PLAYERS, GM)}
        self._gone: list[QScreen] = []
        self._view: ProjectorWindow | None = None
        self._fills = False  # whether the view belongs on the players' display
        self._hidden: list[QWidget] = []  # the GM's window and dialogs, while they wait for a display
        self._notice: HiddenNotice | None = None
        self._just_shown = QDeadlineTimer()
        app = QGuiApplication.instance()
        assert isinstance(app, QGuiApplication)
        app.screenAdded.connect(self._plugged)
        app.screenRemoved.connect(self._unplugged)
        for each in app.screens():
            self._watch(each)

    @property
    def _present(self) -> list[QScreen]:
        """Never kept: PySide takes a `QScreen` for deleted along with the last widget that named it."""
        return [each for each in QGuiApplication.screens() if each not in self._gone]

    def _find(self, whose: str) -> QScreen | None:
        name = self._names[whose]
        return next(
            (each for each in self._present if name and name in (name_of(each), _name_with_socket(each))),
            None,
        )

    def _assign(self, whose: str, screen: QScreen) -> None:
        """Two displays of one model may give the same serial number."""
        has_twin = sum(name_of(each) == name_of(screen) for each in self._present) > 1
        self._names |= {each: "" for each in self._names if self._find(each) is screen}
        self._names[whose] = _name_with_socket(screen) if has_twin else name_of(screen)
        for each, name in self._names.items():
            note(self._settings, each, name)

    def _all_but(self, screen: QScreen | None) -> list[QScreen]:
        others = (each for each in self._present if each is not screen)
        return sorted(others, key=lambda each: (each.geometry().x(), each.geometry().y()))

    def _beside_gm(self) -> list[QScreen]:
        """A display that mirrors the GM's is in the same place, and the view would cover the GM's window."""
        own = self._stage.screen()
        return [each for each in self._all_but(own) if each.geometry().topLeft() != own.geometry().topLeft()]

    def open_view(self, view: "ProjectorWindow") -> None:
        """On another display, or in a window if there is only the GM's. One screen takes the GM's."""
        self._view, own = view, self._stage.screen()
        view.closed.connect(self._view_closed)
        if view.guards_secrets or not (others := self._beside_gm()):
            view.open_on(own, full=view.guards_secrets)
        else:
            last = self._find(PLAYERS)
            self._fill(last if last and last in others else others[0])

    def _view_closed(self) -> None:
        self._view, self._fills = None, False
        if self._notice:
            self._notice.showNormal()

    def _fill(self, screen: QScreen) -> None:
        if self._view:
            self._assign(GM, self._stage.screen())
            self._assign(PLAYERS, screen)
            self._fills = True
            self._view.open_on(screen, full=True, on_top=True)

    def _fill_named(self, name: str) -> None:
        if found := [each for each in self._beside_gm() if name_of(each) == name]:
            self._fill(found[0])

    def next_display(self) -> None:
        if others := self._beside_gm():
            now = self._find(PLAYERS) if self._fills else None
            self._fill(others[(others.index(now) + 1) % len(others) if now and now in others else 0])

    def toggle_full_screen(self) -> None:
        if not (view := self._view) or not view.isVisible():
            return
        if view.is_full or view.screen() not in self._beside_gm():
            self._fills = False
            view.open_on(view.screen(), full=not view.is_full)
        else:
            self._fill(view.screen())

    def show_gm(self, even_to_players: bool = False) -> None:
        """Show the GM's window, unless the players' display is the only place for it."""
        window = self._stage.window()
        window.winId()
        window.windowHandle().screenChanged.connect(self._gm_moved, Qt.ConnectionType.UniqueConnection)
        if even_to_players or not self._find(PLAYERS):
            window.show()
        elif self._is_exposed(window):
            self._hidden = [window]
            self._bring_back()
        else:
            # A window that has no place yet would be put wherever the pointer is.
            if not window.testAttribute(Qt.WidgetAttribute.WA_Moved):
                _move(window, window.screen())
            self._just_shown = QDeadlineTimer(SETTLE_MS)
            window.show()

    def finish(self) -> None:
        """As the GM's window closes. If the GM took it to the players' display, that is now the GM's."""
        if self._stage.isVisible() and self._stage.screen() is self._find(PLAYERS):
            self._assign(GM, self._stage.screen())
        self._hidden = []
        self._drop_notice()

    def _watch(self, screen: QScreen) -> None:
        # Under X11 the last display is never removed: it turns into the next one that is plugged in.
        screen.geometryChanged.connect(self._arrange, Qt.ConnectionType.UniqueConnection)

    def _plugged(self, screen: QScreen) -> None:
        self._gone = [each for each in self._gone if each is not screen]
        self._watch(screen)
        self._arrange()
        if self._view and not self._view.isVisible() and screen is not self._find(GM):
            words = self.tr("Another display is plugged in: {name}.").format(name=name_of(screen))
            offer = Offer(self.tr("Put the players' view on it"), partial(self._fill_named, name_of(screen)))
            self._stage.say(words, [offer], by_click=True)

    def _unplugged(self, screen: QScreen) -> None:
        self._gone.append(screen)
        self._arrange()

    def _gm_moved(self, screen: QScreen) -> None:
        """Some systems move a window before they say that its display has gone."""
        is_settled = self._just_shown.hasExpired()
        if (self._fills or not is_settled) and screen is self._find(PLAYERS) and self._stage.isVisible():
            self._hide_gm()
            # Wayland puts a window where it likes, so a second try at once would end the same way.
            QTimer.singleShot(0, self, self._bring_back if is_settled else self._show_notice)

    def _arrange(self) -> None:
        players = self._find(PLAYERS)
        if any(map(self._is_exposed, self._gm_windows())):
            self._hide_gm()
        if (view := self._view) and self._fills:
            if players and not (view.isVisible() and view.geometry() == players.geometry()):
                view.open_on(players, full=True, on_top=True)
            elif not players and view.isVisible():
                # Or the system would move it, full screen, on top of the GM's window.
                view.hide()
                self._stage.say(
                    self.tr("The projector is unplugged. The players' view will come back with it.")
                )
        self._bring_back()

    def _is_exposed(self, window: QWidget) -> bool:
        """Whether it is on the players' display, or has lost its own and may be moved there."""
        players = self._find(PLAYERS)
        return players is not None and window.screen() not in self._all_but(players)

    def _gm_windows(self) -> list[QWidget]:
        window = self._stage.window()
        return [each for each in (window, *window.findChildren(QDialog)) if each.isVisible()]

    def _hide_gm(self) -> None:
        QToolTip.hideText()
        while popup := QApplication.activePopupWidget():
            popup.hide()
        for each in self._gm_windows():
            self._hidden.append(each)
            each.hide()

    def _bring_back(self) -> None:
        if not self._hidden:
            return
        if (own := self._find(GM)) is None:
            self._show_notice()
            return
        hidden, self._hidden = self._hidden, []
        self._just_shown = QDeadlineTimer(SETTLE_MS)
        window = self._stage.window()
        # A dialog may have closed itself meanwhile.
        for each in (each for each in (window, *window.findChildren(QDialog)) if each in hidden):
            _move(each, own)
            each.show()
        self._drop_notice()

    def _show_notice(self) -> None:
        self._drop_notice()
        players = self._find(PLAYERS)
        if not self._hidden or not (screen := next(iter(self._all_but(players)), players)):
            return
        self._notice = notice = HiddenNotice()
        notice.show_wanted.connect(self._show_at_notice)
        notice.quit_wanted.connect(self._quit)
        _move(notice, screen)
        # Play may go on at the projector, where nobody should be able to tap the GM's window open.
        notice.showMinimized() if self._fills and screen is players else notice.show()

    def _drop_notice(self) -> None:
        if self._notice:
            self._notice.hide()
            self._notice.deleteLater()
            self._notice = None

    def _show_at_notice(self) -> None:
        assert self._notice
        screen = self._notice.screen()
        if self._view and screen is self._find(PLAYERS):
            self._view.close()
        self._assign(GM, screen)
        self._bring_back()

    def _quit(self) -> None:
        self._stage.window().close()
        QApplication.quit()
