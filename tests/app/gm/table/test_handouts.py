"""Handouts, from the GM's list to the projector and the report."""

import io

import pytest
from PIL import Image
from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QApplication, QDialog

from support.hands import Fingers, Hands, pixels
from support.phones import skirmish, until
from support.reports import Report, texts
from support.secret_things import picture_file

MARKUP = "<b>Come</b> alone"


@pytest.fixture
def letter(table):
    skirmish(table)
    table.do("save_handout", id="letter", handout={"text": MARKUP, "name": "The forgery"})


@pytest.fixture
def seal(tmp_path):
    (path := tmp_path / "traitor.png").write_bytes(picture_file("red"))
    return path


def show(gm, id):
    gm.keys("Shift+K")
    gm.click(gm.window.desk.handouts.panel.cards[id])


def test_two_actions_show_it_over_the_players_battle_and_one_puts_it_away(gm, projector, table, letter):
    players, shown = projector(), table.game.current
    bare, ann = pixels(players.window), players.spot("ann")
    table.do("add_battle")
    show(gm, "letter")
    assert players.window.view.handout.accessibleName() == MARKUP
    assert pixels(players.window) != bare and table.known.handout is None
    for hands in (players, Fingers(players.window)):
        hands.drag(ann, ann + QPoint(0, 90))
    assert table.game.campaign.battles[shown].tokens["ann"].at == (0.5, 0.5)
    gm.press_button("Put away")
    assert pixels(players.window) == bare and table.game.current != shown
    assert "Put away" not in gm.buttons()


@pytest.mark.parametrize("state", ["off", "blank", "frozen"])
def test_the_gm_is_told_when_the_players_would_not_see_it(gm, projector, table, letter, state):
    if state != "off":
        projector()
        table.game.screens.set(**{state: True})
    show(gm, "letter")
    assert (gm.stage.bubble.text, table.known.handout) == (
        f"Not shown: the players' screens are {state}.",
        None,
    )
    gm.click(*gm.buttons(gm.stage.bubble).values())
    assert gm.window.desk.projection.window.view.handout.isVisible()
    gm.keys("Ctrl+Shift+K")
    assert table.known.handout is None


def test_a_question_is_answered_over_it_and_a_long_text_has_pages(gm, projector, table, letter):
    table.do("save_handout", id="book", handout={"text": "Line\n" * 60 + "W" * 900})
    players = projector()
    table.do("declare", aims=[{"id": "orc", "target": "bob", "weapon": "sword"}], overrule=True)
    show(gm, "book")
    sheet, pages = players.window.view.handout, []
    players.click(next(iter(players.buttons(players.window.view.prompt).values())))
    assert table.known.question is None
    players.window.view.banner.hide()
    for _ in range(sheet.block.pages + 1):
        pages.append(pixels(sheet))
        players.click(QPoint(30 + 70 * len(pages), 300))
    assert pages[0] == pages[-1] != pages[-2]
    assert sheet.block.size.width() < sheet.width() and sheet.block.size.height() < sheet.height()


def test_a_text_is_written_changed_and_deleted_in_the_list(gm, table):
    def write(words):
        (dialog,) = (each for each in gm.window.findChildren(QDialog) if each.isVisible())
        hands = Hands(dialog, gm.stage)
        hands.type(words)
        hands.press_button("Save")
        return dialog

    gm.keys("Shift+K")
    gm.press_button("Text…")
    assert write(" ").fault.text() == "A handout needs a text or a picture."
    write("north")
    gm.press_button("Edit", gm.window.desk.handouts.panel)
    write("Go")
    assert [each.text for each in table.game.campaign.handouts.values()] == ["Go north"]
    gm.press_button("Delete", gm.window.desk.handouts.panel)
    assert not table.game.campaign.handouts
    gm.keys("Ctrl+Z")
    assert len(gm.window.desk.handouts.panel.cards) == 1


@pytest.mark.parametrize("is_built", [False, True])
@pytest.mark.parametrize("use", ["prop", "handout"])
def test_a_dropped_picture_can_be_a_prop_or_a_handout(gm, table, seal, use, is_built):
    if is_built:
        table.do("set_place", base="grass")
    gm.drop(seal, (3.0, 2.0))
    assert bool(table.known.background) != is_built
    gm.press_button(f"Make it a {use}")
    props = [each.at for each in table.known.objects.values()]
    names = [each.name for each in table.game.campaign.handouts.values()]
    assert (props, names) == (([pytest.approx((3, 2), abs=0.1)], []) if use == "prop" else ([], ["traitor"]))
    assert table.known.background is None


def test_a_picture_dropped_on_the_list_shows_in_the_players_view_and_the_report(
    gm, projector, table, letter, seal, wording
):
    players = projector()
    gm.keys("Shift+K")
    panel = gm.window.desk.handouts.panel
    gm.drop(seal, panel)
    until(lambda: len(panel.cards) == 2)
    gm.press_button(" 2. traitor", panel)
    until(lambda: not players.window.view.handout.picture.is_busy)
    assert players.stage.grab().toImage().pixelColor(players.stage.rect().center()).name() == "#ff0000"
    gm.window.desk.players_view.toggle()
    until(lambda: gm.stage.grab().toImage().pixelColor(gm.stage.rect().center()).name() == "#ff0000")
    show(gm, "letter")
    report = Report(table.game, wording)
    assert texts("blockquote", report.sections["Round 1"]) == [MARKUP] and MARKUP not in report.html
    red, green, _ = Image.open(io.BytesIO(report.pictures("Round 1")[-1])).getpixel((5, 5))
    assert red - green > 240 and "traitor" not in report.html and "forgery" not in report.html


def test_on_one_screen_it_is_asked_for_by_number(gm, table, letter):
    gm.keys("F4")
    host = Hands(gm.window.desk.projection.window)
    host.keys("Shift+K", "2", "Return")
    assert host.stage.bubble.text == "No handout has that number."
    host.keys("Shift+K", "1", "Return")
    assert host.window.view.handout.isVisible()
    host.press_button("Put away")
    assert not host.window.view.handout.isVisible()
    host.keys("Ctrl+Z")
    QApplication.processEvents()
    assert host.window.view.handout.isVisible()


def test_a_blow_at_a_prop_is_announced_with_its_dice(projector, table, letter, wording):
    table.do("add_prop", id="barrel", prop="barrel", at=(1.5, 0.5), health=50)
    banner = projector().window.view.banner
    table.do("strike_object", id="ann", object="barrel", weapon="sword")
    assert banner.isVisible() and banner.accessibleName().startswith("Ann → Barrel")
    assert '<span class="roll">' in Report(table.game, wording).sections["Round 1"].partition("Barrel")[2]
