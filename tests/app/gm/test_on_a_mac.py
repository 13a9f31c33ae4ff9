"""What differs on macOS, as far as it can be tried anywhere."""

import sys

import pytest
from PySide6.QtCore import QSettings, Qt

from battlemat.gm.actions import Row, Submenu
from battlemat.gm.shell.menus import Menus

# As Qt names them: its Ctrl is ⌘.
RESERVED = {"Ctrl+H", "Ctrl+Alt+H", "Ctrl+M", "Ctrl+W", "Ctrl+Space", "Ctrl+Tab", "Ctrl+F5", "Ctrl+Shift+Q"}
TAKEN_BY_THE_DESKTOP = {"F11", "Shift+F11"}


def test_every_shortcut_is_one_that_the_system_leaves_alone(window, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", "darwin")
        menus = Menus(window.desk, window.languages, window.key_pointer).table()
        entries = [*window.help.entries(), *(entry for menu in menus.values() for entry in menu)]
    entries += [inner for each in entries if isinstance(each, Submenu) for inner in each.entries]
    keys = [set(row.keys.split()) for row in entries if isinstance(row, Row)]
    assert [each for each in keys if each & RESERVED or (each and each <= TAKEN_BY_THE_DESKTOP)] == []


@pytest.mark.parametrize("spans", [False, True])
def test_where_one_space_spans_the_displays_the_view_covers_its_own_without_full_screen(
    projector, monkeypatch, tmp_path, spans
):
    view, spaces = projector().window, QSettings(str(tmp_path / "spaces.ini"), QSettings.Format.IniFormat)
    spaces.setValue("spans-displays", spans)
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", "darwin")
        patch.setattr("battlemat.projector.window.QSettings", lambda *names: spaces)
        view.open_on(view.screen(), full=True)
    is_frameless = bool(view.windowFlags() & Qt.WindowType.FramelessWindowHint)
    assert (view.isFullScreen(), is_frameless, view.size()) == (not spans, spans, view.screen().size())
