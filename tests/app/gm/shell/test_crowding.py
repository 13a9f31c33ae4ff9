"""The window on a laptop: how much it shows at once, and how soon a fight is under way."""

from random import Random

import pytest
from PySide6.QtWidgets import QAbstractButton, QApplication, QMenu

from battlemat_core.game import Game
from battlemat_core.importers.shipped import new_campaign
from battlemat_core.storage.file import CampaignFile
from support.tour import visible

LONGEST_MENU = 16  # rows


@pytest.fixture
def seed():
    return 1


@pytest.fixture
def game(tmp_path, seed):
    game = Game(CampaignFile.create(tmp_path / "test.battlemat", new_campaign()), Random(seed))
    yield game
    game.close()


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


@pytest.mark.parametrize(("seed", "first"), [(1, "party"), (2, "foe")])
def test_a_first_fight_takes_ten_actions(gm, table, first):
    """The steps of the manual's first section."""
    window = gm.window
    gm.click(window.top.boards["square"])
    for species, at in (("Hero", (2.5, 3.5)), ("Bandit", (6.5, 3.5))):
        gm.drag(gm.row(window.side.bestiary.list, species), at)
    gm.keys("F5", "F")
    active = table.known.turn
    (other,) = table.known.figures.keys() - {active}
    assert table[active].side == first
    assert window.status.hint.text().startswith("Y plans this turn") == (first == "foe")
    gm.drag(active, (table[other].at[0] + (1 if first == "foe" else -1), 3.5))
    gm.click(other)
    gm.keys("Return")
    if first == "foe":
        gm.keys("Return")  # the hero's defence
    assert table.game.file.last_step().events[0].exchange
    gm.keys("N")
    assert table.known.turn == other and window.desk.projection.is_on
