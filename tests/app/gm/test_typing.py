"""What is typed into a box is read whole, or refused with a reason."""

import pytest
from msgspec.structs import replace
from PySide6.QtWidgets import QApplication, QLineEdit

from battlemat_core.commands.sheets import EditCreature
from support.hands import Hands


@pytest.fixture
def pair(table):
    table.board("square")
    table.guard("ann", (2.5, 2.5), side="party", name="Ann")
    table.guard("orc", (3.5, 2.5), name="Orc")
    for id, health in (("ann", 9), ("orc", 70)):
        table.game.submit(EditCreature(id, sheet=replace(table[id].sheet, max_health=health)))
    return table


def paste(gm, text):
    QApplication.clipboard().setText(text)
    gm.keys("Ctrl+V")


def texts(table):
    return [each.ink.text for each in table.known.drawings.values()]


@pytest.mark.parametrize("typed", ["1d", "2d6+", "d6 + luck", "3 4"])
def test_dice_that_are_no_number_or_formula_are_not_rolled(gm, pair, typed):
    head = pair.game.file.head
    gm.keys("Shift+D")
    gm.type(typed + "\n")
    assert gm.window.side.tray.dice.text() == typed
    assert f"“{typed}”" in gm.stage.bubble.text
    assert pair.game.file.head == head


def test_the_tray_rolls_a_formula(gm, pair):
    gm.keys("Shift+D")
    gm.type("3d1 + 4\n")
    assert "The GM rolls 3d1 + 4: 7" in gm.window.side.tray.result.toPlainText()


def test_a_tape_reading_that_is_no_length_rolls_no_attack(gm, pair):
    pair.do("set_miniatures", on=True)
    pair.fight("ann", "orc")
    head = pair.game.file.head
    QApplication.processEvents()
    gm.click(gm.row(gm.window.side.order.list, "Orc"))
    gm.type("1x5")
    gm.click(gm.window.side.attack.roll)
    assert "“1x5”" in gm.stage.bubble.text
    assert pair.game.file.head == head


@pytest.mark.parametrize("typed", ["goblin 14", "0 goblin", "goblin king", "2d6 goblin", "1000000003 goblin"])
def test_a_search_that_is_not_understood_places_nobody(gm, table, typed):
    gm.keys("Ctrl+F")
    gm.type(typed + "\n")
    assert gm.stage.bubble.text
    assert not table.known.figures


@pytest.mark.parametrize("typed", ["2d6", "2.5", "=", "=-3"])
def test_damage_that_is_not_understood_is_asked_again_with_the_reason(gm, pair, typed):
    gm.click("ann")
    gm.type(f"d{typed}\n")
    assert "is not a whole number" in gm.stage.bubble.text
    assert gm.stage.bubble.findChildren(QLineEdit)[-1].text() == typed
    assert pair["ann"].health == 9


@pytest.mark.parametrize("opening", ["F2", "M", "Ctrl+T", "Ctrl+Shift+P"])
def test_a_name_that_is_too_long_is_not_cut_short(gm, pair, opening):
    head = pair.game.file.head
    gm.keys(opening)
    QApplication.focusWidget().setText("x" * 101)
    Hands(window := QApplication.activeWindow(), gm.stage).keys(
        "Ctrl+Return" if opening.endswith("P") else "Return"
    )
    problem = gm.stage.bubble.text if window is gm.window else window.problem.text()
    assert "100 characters at most" in problem
    assert pair.game.file.head == head


def test_a_sheet_says_why_it_keeps_the_old_name(gm, pair):
    gm.double_click("ann")
    for text, reason in (("x" * 101, "100 characters at most"), (" ", "needs a name")):
        gm.click(gm.window.side.sheet.name)
        gm.keys("Ctrl+A")
        paste(gm, text)
        gm.keys("Return")
        assert reason in gm.stage.bubble.text
        assert pair["ann"].name == "Ann"


def test_a_number_typed_over_one_that_changes_meanwhile_is_not_added_to_it(gm, pair):
    gm.double_click("orc")
    gm.click(gm.window.side.sheet.health)
    pair.do("change_health", id="orc", by=-65)
    gm.type("7\n")
    assert pair["orc"].health == 7


def test_an_answer_is_typed_to_its_end_while_players_play(gm, pair):
    pair.fight("ann", "orc")
    gm.click("ann")
    gm.type("d=")
    pair.do("end_turn", actor="players")
    gm.type("4\n")
    assert pair["ann"].health == 4


def test_typing_goes_to_the_creature_it_was_typed_for(gm, pair):
    gm.double_click("ann")
    gm.click(gm.window.side.sheet.health)
    gm.type("4")
    rows = gm.window.side.order.list
    rows.customContextMenuRequested.emit(rows.viewport().mapFrom(gm.window, gm.row(rows, "Orc")))
    gm.keys("Esc", "Return")
    assert (pair["ann"].health, pair["orc"].health) == (4, 70)


class TestMoreThanFullHealth:
    def test_the_sheet_offers_to_raise_it_as_one_step(self, gm, pair):
        gm.double_click("ann")
        gm.click(gm.window.side.sheet.health)
        gm.type("59\n")
        assert pair["ann"].health == 9
        assert "Raise full health to 59" in gm.buttons()
        gm.keys("Return")
        assert (pair["ann"].health, pair["ann"].max_health) == (59, 59)
        gm.keys("Ctrl+Z")
        assert (pair["ann"].health, pair["ann"].max_health) == (9, 9)

    def test_the_offer_outlasts_the_click_that_leaves_the_box(self, gm, pair):
        gm.double_click("ann")
        gm.click(gm.window.side.sheet.health)
        gm.type("59")
        gm.click((8.5, 6.5))
        gm.press_button("Raise full health to 59")
        assert pair["ann"].health == 59

    @pytest.mark.parametrize(("choice", "ann"), [("Raise full health to 59", 59), ("Only heal to full", 9)])
    def test_among_several_only_those_who_fall_short_are_raised(self, gm, pair, choice, ann):
        gm.keys("Ctrl+A")
        gm.type("d=59\n")
        gm.press_button(choice)
        assert [(pair[id].health, pair[id].max_health) for id in ("ann", "orc")] == [(ann, ann), (59, 70)]


class TestText:
    def test_shift_and_enter_start_a_new_line(self, gm, pair):
        gm.keys("T")
        gm.click((6, 6))
        gm.type("inn")
        gm.keys("Shift+Return")
        gm.type("fire\n")
        assert texts(pair) == ["inn\nfire"]
        assert pair.known.fight is None
        (item,) = gm.stage.battle_scene.inks.values()
        assert item.path.boundingRect().height() > item.path.boundingRect().width()

    def test_one_that_is_too_long_stays_to_be_shortened(self, gm, pair):
        gm.keys("T")
        gm.click((6, 6))
        paste(gm, "x" * 501)
        gm.keys("Return")
        assert "500 characters at most" in gm.stage.bubble.text
        assert not texts(pair)
        gm.keys("Backspace", "Return")
        assert texts(pair) == ["x" * 500]
