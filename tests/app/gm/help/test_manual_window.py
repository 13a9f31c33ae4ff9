"""F1."""

import re

import pytest
from PySide6.QtCore import QPoint, QUrl
from PySide6.QtGui import QTextCursor, QTextDocument, QTextTable
from PySide6.QtWidgets import QApplication

from battlemat.gm.help.document import Page
from battlemat.gm.help.menu_rows import menu_rows
from battlemat.gm.help.pages import FOLDER, KEYS, contents
from support.hands import Hands


def opened(gm, key="F1"):
    gm.keys(key)
    manual = gm.window.help.manual
    assert manual.isVisible() and QApplication.activeModalWidget() is None
    return manual, Hands(manual, gm.stage)


def titles(manual):
    return [manual.list.item(at).text() for at in range(manual.list.count())]


def test_a_link_opens_its_page_at_its_heading_and_the_way_back_is_kept(gm):
    manual, hands = opened(gm)
    reader = manual.reader
    assert titles(manual)[:2] == ["Playing", "Keys"]
    cursor = QTextCursor(manual.page)
    while cursor.charFormat().anchorHref() != "rules.md#formulas":
        assert cursor.movePosition(QTextCursor.MoveOperation.NextCharacter)
    reader.scroll_to(cursor.position(), 100)
    assert cursor.block().layout().lineCount()
    left_at = reader.verticalScrollBar().value()
    hands.click(reader.viewport().mapTo(manual, reader.cursorRect(cursor).center()))
    assert reader.cursorForPosition(QPoint(40, 24)).block().text() == "Formulas"
    assert manual.list.currentItem().text() == "Rules"
    hands.click(manual.back)
    assert (manual.page.name, reader.verticalScrollBar().value()) == ("playing.md", left_at)


def test_words_are_found_on_every_page_in_turn(gm):
    manual, hands = opened(gm)
    hands.type("TEMPER")
    assert any(re.fullmatch(r"The co-GM  \(\d+\)", each) for each in titles(manual))
    assert "Installing" not in "".join(titles(manual))
    seen = set()
    for _ in range(sum(int(re.search(r"(\d+)\)$", each)[1]) for each in titles(manual))):
        marks = manual.reader.extraSelections()
        (mark,) = (each for each in marks if each.format.background().color().name() == "#f2b441")
        assert mark.cursor.selectedText().lower() == "temper"
        assert manual.reader.viewport().rect().intersects(manual.reader.cursorRect(mark.cursor))
        place = manual.page.name, mark.cursor.position()
        assert place not in seen
        seen.add(place)
        hands.keys("Return")
    hands.type("(*")
    assert (titles(manual), manual.found.text()) == ([], "No page has those words.")
    hands.keys("Return", "Esc")
    assert not manual.isVisible()


@pytest.mark.parametrize("language", ["ru"])
def test_russian_comes_first_and_the_keys_are_those_of_the_menus(gm, table):
    table.board("square")
    gm.window.acts["new_place"].setShortcut("Ctrl+9")
    manual, _ = opened(gm, "Shift+F1")
    assert titles(manual)[:4] == ["Быстрый старт", "Клавиши", "Правила", "Playing"]
    text = manual.reader.toPlainText()
    assert "Ctrl+9\nНовое место…" in text and "Ctrl+Z\nОтменить\n" in text
    assert "Рисование > Перо" in text


def test_every_page_shows_its_pictures_and_tables_and_its_links_arrive(furnished):
    pages = {name: Page(name, None) for name in contents("en") if name != KEYS}
    for name, page in pages.items():
        source = (FOLDER / name).read_text(encoding="utf-8")
        tables = [each for each in page.rootFrame().childFrames() if isinstance(each, QTextTable)]
        assert len(tables) == len(re.findall(r"^ *\|-", source, re.MULTILINE)), name
        page.fit_pictures(300, 1)
        for link in re.findall(r"\]\(([^)]*)\)", source):
            if link.endswith(".webp"):
                assert page.resource(QTextDocument.ResourceType.ImageResource, QUrl(link)).width() == 252
            elif (target := page.target(QUrl(link))) in pages and "#" in link:
                assert link.partition("#")[2] in pages[target].headings, (name, link)
    for outside in ("https://example.org/rules.md", "../README.md", "file:rules.md", "missing.md"):
        assert pages["playing.md"].target(QUrl(outside)) is None


def test_the_manual_names_rows_that_the_menus_have(window):
    rows = list(menu_rows(window.menuBar(), with_lists=True))
    inside = {}
    for path in ((*row.path, row.name) for row in rows):
        inside.setdefault(path[0], set()).add(re.split("[…:,]", path[1])[0])
    inside["Creatures"].add("Rest")  # with somebody selected
    wrong = [
        (path.name, menu, rest[:30])
        for path in FOLDER.glob("*.md")
        for menu, rest in re.findall(
            rf"(?<!> )\b({'|'.join(inside)}) > (?=(.*))", " ".join(path.read_text(encoding="utf-8").split())
        )
        if not rest.lstrip("*").startswith(tuple(inside[menu]))
    ]
    assert wrong == []
