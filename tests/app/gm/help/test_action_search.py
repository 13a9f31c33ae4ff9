import pytest
from PySide6.QtCore import Qt

from battlemat.gm.help.matching import matching
from battlemat.gm.help.menu_rows import menu_rows


def listed(search):
    items = (search.results.topLevelItem(at) for at in range(search.results.topLevelItemCount()))
    return [tuple(item.text(place) for place in range(3)) for item in items]


def test_a_tool_in_a_submenu_is_shown_with_its_key_and_taken(gm):
    gm.keys("Ctrl+Space")
    gm.type("elli")
    search = gm.window.help.search
    assert listed(search)[0] == ("Draw: Ellipse", "Tools", "O")
    assert gm.window.desk.toolbox.in_hand == "select"  # E, L and I are keys too
    gm.keys("Return")
    assert (gm.window.desk.toolbox.in_hand, search.isVisible()) == ("ellipse", False)


def test_what_cannot_be_done_says_so_and_is_not_run(gm, table):
    gm.click(gm.window.find_action)
    gm.type("end fight\n")
    search = gm.window.help.search
    assert (search.isVisible(), search.hint.text()) == (True, "This cannot be done now.")
    gm.type("?zzz")
    gm.keys("Down", "Return")
    assert listed(search) == []
    gm.keys("Esc", "F12")
    gm.type("hexes")
    gm.keys("Down", "Return")
    assert table.known.board_kind == "hex-flat"


def test_a_row_of_a_list_that_is_filled_as_it_opens_is_run(gm, table):
    table.add("ann", (2, 2), side="party")
    gm.stage.selection.set(["ann"])
    gm.keys("F12")
    gm.type("prone\n")
    assert list(table["ann"].conditions) == ["prone"]


@pytest.mark.parametrize("language", ["en", "ru"])
def test_either_language_on_either_layout_finds_it(window):
    rows = list(menu_rows(window.menuBar()))
    for typed in ("new place", "НОВОЕ МЕСТО", "yjdjt vtcnj", "туц здфсу"):
        assert matching(typed, rows)[0].action is window.acts["new_place"], typed


def test_a_switch_shows_whether_it_is_on(gm, table):
    for state in (Qt.CheckState.Unchecked, Qt.CheckState.Checked):
        gm.keys("F12")
        gm.type("miniatures for everyone")
        assert gm.window.help.search.results.topLevelItem(0).checkState(0) == state
        gm.keys("Return")
