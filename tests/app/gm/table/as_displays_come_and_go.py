"""Run by test_table.py. The GM has the laptop, F5 fills the television, and the projector is a spare."""

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QApplication, QDialog, QMenu

from battlemat.campaigns import Campaigns
from battlemat.gm.table.hidden_notice import HiddenNotice
from battlemat.gm.window import GmWindow
from support.hands import Hands


class Cables:
    """Does what Qt does when a display goes or comes."""

    def __init__(self, app, monkeypatch):
        self._app, self._all, self._out = app, app.screens, set()
        monkeypatch.setattr(QGuiApplication, "screens", lambda *app: self._present)

    @property
    def screens(self):
        return {each.name(): each for each in self._all()}

    @property
    def _present(self):
        return [each for each in self._all() if each.name() not in self._out]

    def move_windows_off(self, name):
        others = [each for each in self._present if each.name() != name]
        for window in QApplication.topLevelWidgets():
            if others and window.isVisible() and window.screen().name() == name:
                window.move(others[0].geometry().topLeft())
                window.windowHandle().setScreen(others[0])

    def unplug(self, *names):
        for name in names:
            self._out.add(name)
            self._app.screenRemoved.emit(self.screens[name])
            self.move_windows_off(name)
        QApplication.processEvents()

    def plug(self, name):
        self._out.remove(name)
        self._app.screenAdded.emit(self.screens[name])
        QApplication.processEvents()


@pytest.fixture
def cables(qapp, monkeypatch):
    return Cables(qapp, monkeypatch)


@pytest.fixture
def view(cables, gm):
    gm.window.desk.projection.monitors.show_gm()
    gm.keys("F5")
    return gm.window.desk.projection.window


@pytest.fixture
def restart(gm, game, wording):
    windows = []

    def start():
        windows.append(window := GmWindow(game, Campaigns("en"), wording))
        window.desk.projection.monitors.show_gm()
        QApplication.processEvents()
        return window

    yield start
    for window in windows:
        window.close()
        window.stage.stop_following()
        window.deleteLater()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


def in_sight():
    """The display of each window, by its class."""
    windows = (each for each in QApplication.topLevelWidgets() if each.isVisible() and not each.isMinimized())
    return {type(each).__name__: each.screen().name() for each in windows}


def notice():
    (found,) = (w for w in QApplication.topLevelWidgets() if isinstance(w, HiddenNotice) and w.isVisible())
    return found


def test_with_the_lid_closed_the_gms_window_and_dialogs_wait_for_it_to_open(cables, gm, view):
    cables.unplug("projector")
    gm.keys("Ctrl+R")
    before = in_sight()
    assert before == {"GmWindow": "laptop", "RulesEditor": "laptop", "ProjectorWindow": "television"}
    gm.window.findChild(QMenu).popup(gm.window.pos())
    cables.unplug("laptop")
    assert in_sight() == {"ProjectorWindow": "television"}
    cables.plug("laptop")
    assert in_sight() == before


def test_a_system_that_moves_windows_first_puts_them_under_the_view_and_they_hide_at_once(cables, gm, view):
    cables.unplug("projector")
    assert view.windowFlags() & Qt.WindowType.WindowStaysOnTopHint
    cables.move_windows_off("laptop")
    assert not gm.window.isVisible()
    cables.unplug("laptop")
    assert in_sight() == {"ProjectorWindow": "television"}


def test_a_dialog_that_closed_meanwhile_stays_closed(cables, gm, view):
    gm.window.acts["calibrate"].trigger()
    cables.unplug("projector", "laptop")
    view.close()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    cables.plug("laptop")
    assert [each for each in gm.window.findChildren(QDialog) if each.isVisible()] == []
    assert in_sight() == {"GmWindow": "laptop"}


def test_the_players_display_stays_theirs_while_the_view_is_off(cables, gm, view):
    gm.keys("F5")
    cables.unplug("projector", "laptop")
    assert in_sight() == {"HiddenNotice": "television"}


def test_a_spare_display_gets_the_gms_window_only_when_asked(cables, gm, view):
    cables.unplug("laptop")
    assert in_sight() == {"ProjectorWindow": "television", "HiddenNotice": "projector"}
    Hands(notice(), gm.stage).press_button("Show my window here")
    assert in_sight() == {"ProjectorWindow": "television", "GmWindow": "projector"}


def test_a_start_with_only_the_players_display_asks_once(cables, gm, view, restart):
    gm.window.move(cables.screens["television"].geometry().topLeft())
    cables.unplug("projector", "laptop")
    gm.window.close()
    window = restart()
    assert in_sight() == {"HiddenNotice": "television"}
    hands = Hands(notice(), window.stage)
    hands.keys("Return", "Space")
    assert in_sight() == {"HiddenNotice": "television"}
    hands.press_button("Show my window here")
    assert in_sight() == {"GmWindow": "television"}
    window.close()
    restart()
    assert list(in_sight()) == ["GmWindow"]


def test_a_system_that_opens_the_gms_window_on_the_players_display_is_overruled(
    cables, gm, view, restart, monkeypatch
):
    monkeypatch.setattr("battlemat.gm.table.monitors.SETTLE_MS", 600_000)
    cables.unplug("projector")
    gm.window.close()
    window = restart()
    cables.move_windows_off("laptop")
    QApplication.processEvents()
    assert in_sight() == {"HiddenNotice": "laptop"}
    Hands(notice(), window.stage).press_button("Show my window here")
    assert in_sight() == {"GmWindow": "laptop"}


def test_the_view_never_fills_the_gms_display(cables, gm, view):
    cables.unplug("projector", "television", "laptop")
    cables.plug("laptop")
    assert in_sight() == {"GmWindow": "laptop"}
    cables.plug("television")
    assert in_sight() == {"GmWindow": "laptop", "ProjectorWindow": "television"}


def test_another_display_gets_the_view_only_when_asked(cables, gm, view):
    cables.unplug("projector", "television")
    cables.plug("projector")
    assert in_sight() == {"GmWindow": "laptop"}
    gm.press_button("Put the players' view on it")
    assert in_sight() == {"GmWindow": "laptop", "ProjectorWindow": "projector"}


def test_one_screen_is_left_as_it_is(cables, gm):
    gm.keys("F5", "F4")
    cables.unplug("projector", "laptop")
    cables.plug("laptop")
    assert list(in_sight()) == ["ProjectorWindow"]
