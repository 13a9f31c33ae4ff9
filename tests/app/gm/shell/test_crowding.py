"""The window on a laptop: how much it shows at once, and how soon a fight is under way."""

import pytest
from PySide6.QtWidgets import QAbstractButton, QApplication, QMenu

from battlemat_core.model.events.attacks import Attacked
from support.tour import visible

LONGEST_MENU = 16  # rows


@pytest.mark.parametrize("language", ["en", "ru"])
def test_buttons_are_few_menus_short_and_bars_one_line(gm):
    window = gm.window
    for part, most in ((window.rail, 19), (window.top, 12)):
        assert sum(part.isAncestorOf(each) for each in visible(window, QAbstractButton)) <= most
    for menu in window.menuBar().findChildren(QMenu):
        assert sum(each.isVisible() and not each.isSeparator() for each in menu.actions()) <= LONGEST_MENU
    window.acts["handouts"].trigger()
    for tool in ("pen", "area", "paint", "room", "door", "walls", "ground", "fog"):
        window.acts[tool].trigger()
        QApplication.processEvents()
        bar = window.desk.toolbox.bar
        assert bar.height() < 50, tool
        assert not bar.geometry().intersects(window.desk.handouts.panel.geometry()), tool


def test_a_first_fight_takes_ten_actions(gm, table):
    """The manual's first section is nine, and a tenth if the hero is the one attacked."""
    window = gm.window
    gm.click(window.top.boards["square"])
    for species, at in (("Hero", (2.5, 3.5)), ("Bandit", (6.5, 3.5))):
        gm.drag(gm.row(window.side.bestiary.list, species), at)
    gm.keys("F5", "F")
    hero, bandit = sorted(table.known.figures, key=lambda id: table[id].side != "party")
    assert table.known.turn == hero and "Y plans" not in window.status.hint.text()
    gm.drag(hero, (5.5, 3.5))
    gm.click(bandit)
    gm.keys("Return")
    assert any(isinstance(each, Attacked) for each in table.game.file.last_step().events)
    gm.keys("N")
    assert table.known.turn == bandit and window.desk.projection.is_on
    assert window.status.hint.text().startswith("Y plans this turn")

    gm.click(hero)
    gm.keys("Return", "Return")
    assert any(isinstance(each, Attacked) for each in table.game.file.last_step().events)
