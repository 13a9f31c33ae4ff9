"""A bubble, a menu or a dialog does not act on what has changed under it."""

import pytest
from msgspec.structs import replace
from PySide6.QtWidgets import QApplication, QDialog

from battlemat_core.commands.ruleset import SetRules
from battlemat_core.storage.file import CampaignFile
from support.hands import RIGHT, Hands


@pytest.fixture
def trio(table):
    table.board("square")
    table.guard("ann", (2.5, 2.5), side="party", name="Ann")
    table.guard("orc", (3.5, 2.5), name="Orc")
    table.guard("rat", (2.5, 3.5), name="Rat")
    return table


def dialog_of(gm):
    QApplication.processEvents()
    return next(each for each in gm.window.findChildren(QDialog) if each.isVisible())


def test_a_question_about_the_selected_closes_when_a_rubber_band_selects_others(gm, trio):
    gm.click("ann")
    gm.hold((7, 6), (9, 7))
    gm.keys("D")
    assert "OK" in gm.buttons()
    gm.release((9, 7))
    assert "OK" not in gm.buttons()


def test_a_template_does_not_hurt_those_selected_afterwards(gm, trio):
    gm.keys("Q")
    gm.drag((4.5, 2.5), (5.5, 2.5))
    assert "Damage…" in gm.buttons()
    gm.keys("Ctrl+A")
    assert "Damage…" not in gm.buttons()


def test_an_offer_of_haste_is_not_taken_for_the_target_before(gm, trio):
    trio.fight("ann", "orc", "rat")
    trio.do("attack", id="ann", target="orc", weapon="sword", rolls={"attack": 0})
    gm.click("orc")
    gm.keys("Return")
    assert gm.stage.bubble.has_offers
    gm.click(gm.row(gm.window.side.order.list, "Rat"))
    assert not gm.stage.bubble.has_offers


@pytest.mark.parametrize("change", [{"do": "remove", "id": "orc"}, {"do": "end_turn"}, {"do": "add_battle"}])
def test_the_menu_of_a_creature_closes(gm, trio, change):
    trio.fight("ann", "orc", "rat")
    gm.click("orc", RIGHT)
    assert QApplication.activePopupWidget()
    trio.do(**change)
    assert not QApplication.activePopupWidget()


def test_a_question_does_not_pass_to_a_copy_of_the_campaign(gm, trio, tmp_path):
    trio.game.file.write_clean_copy(tmp_path / "copy.battlemat")
    gm.keys("F2")
    trio.game.open(CampaignFile(tmp_path / "copy.battlemat"))
    assert "OK" not in gm.buttons()


@pytest.mark.parametrize(("opening", "adding"), [("Ctrl+T", "Return"), ("Ctrl+Shift+P", "Ctrl+Return")])
def test_newcomers_get_the_weapon_of_the_rules_as_they_are_now(gm, table, opening, adding):
    gm.keys(opening)
    hands, rules = Hands(dialog := dialog_of(gm), gm.stage), table.known.rules
    hands.type("Eve")
    hands.pick(dialog.weapon if opening == "Ctrl+T" else dialog.rows[0].weapons[0], "Sword")
    sword = replace(rules.weapons["sword"], damage=11)
    table.game.submit(SetRules(replace(rules, weapons=rules.weapons | {"sword": sword})))
    hands.keys(adding)
    (eve,) = table.known.figures.values()
    assert (eve.name, eve.sheet.weapons[0].damage) == ("Eve", 11)


def test_a_party_that_was_given_no_place_waits_off_the_map(gm, trio):
    trio.do("set_fog", fog="hand")
    gm.keys("Ctrl+Shift+P")
    hands = Hands(dialog_of(gm), gm.stage)
    hands.type("Eve")
    hands.keys("Ctrl+Return")
    trio.do("move", id="ann", to=(1.5, 1.5))
    assert [each.at for each in trio.known.figures.values() if each.name == "Eve"] == [None]
    gm.keys("Ctrl+B")
    gm.click((4.5, 4.5))
    assert [each.at for each in trio.known.figures.values() if each.name == "Eve"] == [(4.5, 4.5)]
    gm.keys("Ctrl+Shift+P")
    assert dialog_of(gm).rows[0].name.text() == ""


def test_a_drag_on_the_projector_ends_when_miniatures_take_the_tokens_away(projector, trio):
    players = projector()
    start, end = players.spot("ann"), players.spot((1.5, 2.5))
    players.hold(start, end)
    trio.do("set_miniatures", on=True)
    players.hover(start)
    players.release(end)
    assert trio["ann"].at == (2.5, 2.5)
