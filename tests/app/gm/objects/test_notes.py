import pytest
from PySide6.QtWidgets import QApplication, QLabel

from battlemat.canvas.view import Camera
from battlemat_core.model.values import MAX_NOTES
from support.hands import RIGHT, Hands


def texts(table):
    return [each.text for each in table.known.objects.values()]


@pytest.fixture(autouse=True)
def squares(table, window):
    table.board("square")
    window.stage.look(Camera((4, 4), 40))


def test_a_pin_keeps_what_was_typed_shows_it_as_text_and_is_found_from_another_battle(gm, table):
    objects, first = gm.window.desk.objects, table.game.current
    gm.keys("Shift+J")
    gm.click((8.0, 8.0))
    gm.keys("Esc")
    gm.click((2.0, 2.0))
    gm.type("<b>key\nunder the hearth")
    gm.click((0.0, 7.0))
    assert (texts(table), objects.editor.isVisible()) == (["<b>key\nunder the hearth"], False)
    gm.keys("V")
    gm.hover((2.0, 2.0))
    assert objects.card.isVisible() and objects.card.toPlainText() == texts(table)[0]
    gm.double_click((2.0, 2.0))
    gm.type("stone")
    gm.keys("Ctrl+N")
    assert table.game.current != first
    gm.keys("Ctrl+J")
    finder = Hands(objects.finder, gm.stage)
    finder.type("HEARTHST")
    finder.keys("Return")
    assert (table.game.current, gm.stage.camera.centre, objects.card.isVisible()) == (first, (2, 2), True)
    gm.keys("Shift+V")
    assert not gm.window.desk.players_view.stage.battle_scene.markers.items and not objects.card.isVisible()


def test_a_note_that_is_too_long_stays_in_its_box(gm, table):
    editor = gm.window.desk.objects.editor
    gm.keys("Shift+J")
    gm.click((2.0, 2.0))
    editor.box.insertPlainText("a " * MAX_NOTES)
    gm.click((0.0, 7.0))
    gm.click((1.0, 8.0))
    assert (texts(table), editor.isVisible(), len(editor.box.toPlainText())) == ([], True, 2 * MAX_NOTES)


def lay_trap(gm, table):
    table.guard("ann", (1.5, 2.5), side="party", name="Ann")
    gm.keys("Ctrl+Shift+J")
    gm.drag((4.3, 0.4), (5.2, 4.6))
    gm.type("spikes")
    gm.keys("Esc", "V")
    ((id, trap),) = table.known.objects.items()
    assert (trap.at, trap.size, trap.text) == ((5, 2.5), (2, 5), "spikes")
    return id


def test_a_sprung_trap_waits_for_the_gm_who_shows_it_and_sets_it_again(gm, table, projector):
    id, players = lay_trap(gm, table), projector()
    players.drag("ann", (7.5, 2.5))
    table.guard("orc", (9.5, 9.5))
    gm.click((0.0, 8.0))
    bubble = gm.window.desk.objects.alerts.bubble
    assert table["ann"].at == (4.5, 2.5) and "Ann" in bubble.text and "spikes" in bubble.text
    gm.press_button("Show it to the players")
    assert not bubble.isVisible() and table.players.knowledge.objects[id].text == ""
    gm.click((5.5, 0.5), RIGHT)
    gm.choose("Set the trap again")
    assert not table.known.objects[id].sprung and id not in table.players.knowledge.objects


def test_on_one_screen_the_news_of_a_trap_waits_in_the_gms_window(gm, table):
    lay_trap(gm, table)
    gm.keys("F4")
    shown = gm.window.desk.projection.window
    host = Hands(shown)
    host.drag("ann", (7.5, 2.5))
    assert table["ann"].at == (4.5, 2.5)
    assert not [
        each
        for each in QApplication.allWidgets()
        if isinstance(each, QLabel) and each.isVisible() and "spikes" in each.text()
    ]
    host.press_button("GM…")
    host.press_button("My own window…")
    host.press_button("Show my window")
    bubble = gm.window.desk.objects.alerts.bubble
    assert bubble.isVisible() and "spikes" in bubble.text
    gm.keys("Ctrl+Z")
    assert not bubble.isVisible()
