import pytest
from PySide6.QtWidgets import QApplication

from battlemat_core.importers.shipped import new_campaign
from support.hands import Hands


def asked(gm):
    gm.keys("Ctrl+Shift+N")
    return Hands(QApplication.activeModalWidget(), gm.stage)


def test_enter_takes_a_free_name_and_the_standard_rules(gm, game):
    for name in ("Campaign", "Campaign 2"):
        asked(gm).keys("Return")
        assert (game.file.path.stem, game.campaign.ruleset) == (name, new_campaign().ruleset)


def test_the_rules_that_are_chosen_bring_their_bestiary(gm, game):
    dialog = asked(gm)
    dialog.type("Vol. 2")
    dialog.keys("Tab", "Down", "Down", "Return")
    d20 = new_campaign("d20")
    assert game.file.path.name == "Vol. 2.battlemat"
    assert (game.campaign.ruleset, game.campaign.bestiary) == (d20.ruleset, d20.bestiary)


@pytest.mark.parametrize(
    ("name", "words"),
    [("Mine", "already"), ("../up", "cannot have"), ("nul", "cannot be called"), ("я" * 120, "too long")],
    ids=["taken", "signs", "device", "long"],
)
def test_a_name_that_will_not_do_is_explained_and_nothing_is_written(gm, game, table, name, words):
    asked(gm).type("Mine\n")
    table.add("ann")
    dialog = asked(gm)
    dialog.window.name.setText(name)
    dialog.keys("Return")
    assert words in dialog.window.problem.text()
    dialog.keys("Esc")
    assert (game.file.path.stem, list(game.campaign.creatures)) == ("Mine", ["ann"])
    assert list(game.file.path.parent.glob("*.battlemat")) == [game.file.path]


def test_the_first_start_offers_a_campaign_of_ones_own(gm):
    gm.window.desk.files.offer_own_campaign()
    gm.press_button("New campaign…")
    assert QApplication.activeModalWidget().windowTitle() == "New campaign"
    gm.keys("Esc")
