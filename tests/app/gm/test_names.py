"""What a user typed is shown as typed, and never taken for markup, a mnemonic or a placeholder."""

import os

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtGui import QPainter, Qt, QTextDocument
from PySide6.QtWidgets import QAbstractButton, QApplication, QLabel, QListWidget, QWidget

from battlemat import theme
from battlemat.canvas.pictures import Pictures
from battlemat.export.report import report_html
from battlemat.export.snapshot import render_snapshot
from battlemat.widgets.names import shortened
from battlemat_core.timeline import Timeline
from support.hands import pixels
from support.phones import BROWSER, in_browser
from support.table import SWORD


@pytest.fixture(params=["<img src=x>", "A & B", "Аня 🐉", "{who} &lt;"])
def name(request):
    return request.param


@pytest.fixture
def named(table, name):
    """A creature, its weapon, a species and the battle, told apart by a last letter."""
    table.board("square")
    table.do("rename_battle", name=f"{name} b")
    table.guard("ann", (2.5, 2.5), side="party", name=f"{name} c", weapons=[SWORD | {"name": f"{name} w"}])
    table.guard("orc", (3.5, 2.5), name=f"{name} o")
    table.do("save_species", key="own", species={"name": f"{name} s", "side": "foe", "sheet": {"size": 5}})
    table.fight("ann", "orc")
    return table


@pytest.fixture
def painted(monkeypatch):
    """Every text that the program's own code paints. A painter takes no markup."""
    texts, draw = [], QPainter.drawText

    def record(painter, *args):
        texts.extend(each for each in args if isinstance(each, str))
        return draw(painter, *args)

    monkeypatch.setattr(QPainter, "drawText", record)
    return texts


def as_read(text, format=Qt.TextFormat.AutoText):
    """What Qt makes of the text of a label or a tooltip."""
    if format == Qt.TextFormat.PlainText or (
        format == Qt.TextFormat.AutoText and not Qt.mightBeRichText(text)
    ):
        return text
    document = QTextDocument()
    document.setHtml(text)
    return document.toPlainText()


def without_mnemonic(text):
    return "&".join(part.replace("&", "") for part in text.split("&&")).strip()


def on_screen(window):
    """The labels, buttons and tooltips, as they read."""
    QApplication.processEvents()
    texts = []
    for widget in (each for each in window.findChildren(QWidget) if each.isVisible()):
        texts.append(as_read(widget.toolTip()))
        if isinstance(widget, QLabel):
            texts.append(as_read(widget.text(), widget.textFormat()))
        elif isinstance(widget, QAbstractButton):
            texts.append(without_mnemonic(widget.text()))
        elif isinstance(widget, QListWidget):
            texts += [as_read(widget.item(row).toolTip()) for row in range(widget.count())]
    return texts


def attack(table, name):
    table.do("attack", id="ann", target="orc", weapon=f"{name} w", defence="none", rolls={"attack": 1})


def test_in_the_gms_labels_and_tooltips(gm, named, name, painted):
    side = gm.window.side
    assert f"{name} b" in on_screen(gm.window.top)
    assert {f"{name} c", f"{name} o"} <= set(on_screen(side.order))
    gm.click("orc")
    assert side.attack.weapon.currentText() == f"{name} w"
    assert f"{name} c attacks {name} o".upper() in [each.upper() for each in on_screen(side.attack)]
    gm.keys("Escape")
    attack(named, name)
    gm.click("orc")
    gm.keys("Return")
    assert f"{name} c has no action left." in on_screen(gm.stage.bubble)


def test_on_the_map_the_projector_and_a_snapshots_caption(gm, named, name, painted, projector, wording):
    def names_painted(paint):
        painted.clear()
        paint()
        return {text.removeprefix(name) for text in painted if text.startswith(name)}

    assert names_painted(lambda: pixels(projector().window)) >= {" c", " o"}
    pictures = Pictures(named.game.file.picture)
    assert names_painted(lambda: render_snapshot(named.known, pictures, wording)) == {" b", " c", " o"}
    named.do("end_fight")  # which leaves only the labels of the tokens
    named.do("place", id="orc", to=(9.5, 2.5))
    assert names_painted(lambda: render_snapshot(named.known, pictures, wording)) == {" b", " c", " o"}


def test_in_the_log_and_its_sums_and_in_undo(gm, named, name):
    attack(named, name)
    log, line = gm.window.side.log, f"{name} c attacks {name} o: hit, 3 damage"
    QApplication.processEvents()
    gm.click(log.viewport().mapTo(gm.window, QPoint(30, 12)))
    assert line in log.toPlainText()
    assert f"{name} w: Agility 3" in log.toPlainText()
    undo = gm.window.top.findChildren(QAbstractButton)
    (action,) = (each.defaultAction() for each in undo if each.text().startswith("Undo"))
    assert line in without_mnemonic(action.text())
    assert line in as_read(action.toolTip())


def test_in_the_bestiary_the_sheet_and_the_menus(gm, named, name):
    side = gm.window.side
    gm.keys("Ctrl+F")
    side.bestiary.search.setText(name)
    QApplication.processEvents()
    assert side.bestiary.list.item(0).text() == f"{name} s"
    gm.keys("Return")
    assert f"{name} s 1" in on_screen(side.order)
    side.tabs.setCurrentIndex(1)
    gm.click("ann")
    assert side.sheet.name.text() == f"{name} c"
    side.tabs.setCurrentIndex(3)
    assert any(f"{name} c" in text for text in on_screen(side.tray))
    menu = gm.window.top.battles.menu()
    menu.aboutToShow.emit()
    assert f"{name} b" in gm.window.desk.battles.picker.names.stringList()
    gm.window.desk.battles.list_battles(menu)
    assert f"{name} b" in [without_mnemonic(action.text()) for action in menu.actions()]


@pytest.mark.skipif(not (BROWSER or os.environ.get("CI")), reason="needs Chromium or Chrome")
@pytest.mark.parametrize("name", ["<img src=x> A & B Аня 🐉 {who} &lt;</title>"])
def test_in_the_report(named, name, game, wording, tmp_path):
    attack(named, name)
    game.name_moment(game.file.head, f"{name} m")
    named.do("summon", species="own", name=f"{name} s", at=(8.5, 2.5))
    timeline, path = Timeline(game, game.current), tmp_path / "report.html"
    html = report_html(timeline, "gm", Pictures(game.file.picture), wording, lambda done, total: None)
    path.write_text(html, encoding="utf-8")

    def story(browser, at_desk):
        page = browser.new_page()
        page.goto(path.as_uri())
        page.click("summary")
        assert page.title() == page.inner_text("h1") == f"{name} b"
        assert page.locator("tbody th").all_inner_texts() == [f"{name} c", f"{name} o"]
        assert page.inner_text("summary").startswith(f"{name} w")
        log = page.locator(".log").last.inner_text()
        for text in (" c attacks", " o: hit", " w: Agility 3", " m", " s 1 enters"):
            assert name + text in log
        assert page.locator("img").count() == page.locator("figure").count() == 2

    in_browser(story)


@pytest.mark.parametrize(
    ("name", "ending"),
    [
        ("Giant hairy spider 12", "… 12"),
        ("Giant hairy spider ×2 (hidden)", "… ×2 (hidden)"),
        ("Brunhilde the very bold", "…"),
    ],
)
def test_a_long_name_loses_its_last_letters_and_keeps_its_number(wording, name, ending):
    short = shortened(name, theme.font(13), 125)
    assert short.startswith(name[:4]) and short.endswith(ending)
    assert shortened(name, theme.font(13), 400) == name
