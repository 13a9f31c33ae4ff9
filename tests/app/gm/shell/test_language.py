"""Choosing the language, and playing in Russian."""

import gc
import sys
import weakref

import pytest
from PySide6.QtCore import QEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QFileDialog, QPushButton

from battlemat import settings
from battlemat.main import Program
from support.hands import Hands
from support.table import Table


@pytest.fixture
def program(furnished, game, wording, monkeypatch):
    monkeypatch.setattr(sys, "excepthook", sys.excepthook)
    monkeypatch.setattr("threading.excepthook", None)
    program = Program(furnished, game.file, wording)
    program.window.show()
    yield program
    program.window.close()
    program.window.deleteLater()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


def choose_language(window, name):
    hands = Hands(window)
    hands.keys("Alt+V", "Up", "Right")
    hands.choose(name)
    QTest.qWait(10)


def test_the_switch_rebuilds_the_window_on_the_same_campaign_and_is_remembered(program):
    Table(program.game).add("Ann", (0, 0))
    choose_language(program.window, "Русский")
    gm = Hands(program.window)
    assert gm.window.acts["undo"].text() == "Отменить: Ann появляется в сцене"
    assert settings.language() == "ru"
    gm.keys("Ctrl+Z", "Ctrl+O")
    assert gm.stage.knowledge.figures == {}
    assert "Отмена" in [each.text() for each in gm.window.findChild(QFileDialog).findChildren(QPushButton)]
    gm.keys("Escape")


def test_the_switch_asks_before_it_takes_the_projector_down(program):
    window = program.window
    Hands(window).keys("F5", "F9")
    choose_language(window, "Русский")
    assert program.window is window and window.desk.projection.is_on
    question = QApplication.activeModalWidget()
    Hands(question, window.stage).press_button("Now")
    QTest.qWait(10)
    assert program.window.stage.wording.language == "ru"
    Hands(program.window).keys("F5")
    assert program.window.desk.projection.window.stage.battle_scene.knowledge is None


def test_a_switch_leaves_nothing_of_the_old_window(program, qtbot):
    def open_everything(window):
        for name in ("projector", "rules", "phones", "timeline"):
            window.acts[name].trigger()
        return [weakref.ref(each) for each in (window, window.desk.game, window.stage.battle_scene.pictures)]

    gc.disable()
    try:
        widgets = []
        for code in ("ru", "en", "ru"):
            old = open_everything(program.window)
            settings.choose_language(code)
            program.window.languages.changed.emit()
            qtbot.waitUntil(lambda old=old: all(each() is None for each in old))
            widgets.append(len(QApplication.allWidgets()))
    finally:
        gc.enable()
    assert widgets[2] <= widgets[0]


@pytest.mark.parametrize("language", ["ru"])
def test_a_fight_is_told_in_the_books_words(gm, table):
    table.board("square")
    table.guard("a", (0.5, 0.5), name="Анна")
    table.guard("b", (1.5, 0.5), name="Огр")
    table.fight("a", "b")
    table.do("attack", id="a", target="b", weapon="sword", rolls={"attack": 3, "defence": 1})
    assert "Анна → Огр, атака: попадание, урон 4" in gm.window.side.log.toPlainText()
    gm.drag("a", (0.5, 8.5))
    assert gm.stage.bubble.text == "Слишком далеко: нужно 8 м, а осталось 7."
    assert "Ускориться за 1 штрафной жетон" in gm.buttons()
