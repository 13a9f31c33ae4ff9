"""A map's picture, windows and walls after it has come in, and files that arrive at awkward moments."""

import base64
import io
import json
import threading

import pytest
from PIL import Image
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QApplication

from battlemat.cli import main
from battlemat.gm.map import map_reading
from support.hands import LEFT, PLAIN, RIGHT, SHIFT

ROOM = [(0, 0), (10, 0), (10, 6), (0, 6), (0, 0)]


def vtt(path, walls=(ROOM,), portals=(), with_picture=True):
    def line(points):
        return [{"x": x, "y": y} for x, y in points]

    Image.new("RGB", (500, 300), "tan").save(data := io.BytesIO(), "PNG")
    content = {
        "resolution": {"map_origin": {"x": 0, "y": 0}, "map_size": {"x": 10, "y": 6}},
        "line_of_sight": [line(each) for each in walls],
        "portals": [{"bounds": line(each), "closed": False} for each in portals],
        "image": base64.b64encode(data.getvalue()).decode() if with_picture else "",
    }
    path.write_text(json.dumps(content))
    return path


def png(path, size=(1000, 600)):
    Image.new("RGB", size, "navy").save(path)
    return path


def start_dropping(gm, *paths, on=(1.0, 1.0)):
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(path) for path in paths])
    at, copy = gm.spot(on), Qt.DropAction.CopyAction
    QApplication.sendEvent(gm.window.windowHandle(), QDragEnterEvent(at, copy, data, LEFT, PLAIN))
    QApplication.sendEvent(gm.window.windowHandle(), QDropEvent(QPointF(at), copy, data, LEFT, PLAIN))


@pytest.fixture
def finish_reading(monkeypatch, qtbot):
    """No file is read until this is called."""
    ready, read_file, threads = threading.Event(), map_reading.read_file, threading.active_count()
    monkeypatch.setattr(map_reading, "read_file", lambda *given: ready.wait(30) and read_file(*given))

    def finish():
        ready.set()
        qtbot.waitUntil(lambda: threading.active_count() <= threads)
        QApplication.processEvents()

    return finish


def test_a_picture_of_the_same_shape_takes_the_old_ones_place(gm, table, tmp_path):
    gm.drop(vtt(tmp_path / "day.uvtt"), (1.0, 1.0))
    table.do("stretch", scale=(1.5, 1.5), shift=(1, 0), cell=1.5)
    walls = table.known.walls
    gm.drop(png(tmp_path / "night.png"), (8.0, 4.0))
    gm.press_button("Replace the map")
    new = table.known.background
    assert (new.pixels, new.corner, new.metres, new.cell) == ((1000, 600), (1, 0), (15, 9), 1.5)
    assert table.known.walls == walls


@pytest.mark.parametrize("room", [ROOM, [(1, 1), (8, 1), (8, 5), (1, 5)], [(-1, 2), (11, 2), (11, 7)]])
def test_a_picture_is_fitted_to_walls_that_came_without_one(gm, table, tmp_path, room):
    gm.drop(vtt(tmp_path / "bare.uvtt", [room], with_picture=False), (1.0, 1.0))
    gm.drop(png(tmp_path / "night.png"), (5.0, 3.0))
    assert (table.known.background.corner, table.known.background.metres) == ((0, 0), (10, 6))
    assert "fitted to the walls" in gm.window.desk.toolbox.align.note.text()


def test_a_picture_laid_under_walls_is_aligned_alone_until_the_gm_says_otherwise(gm, table, tmp_path):
    gm.drop(vtt(tmp_path / "day.uvtt"), (1.0, 1.0))
    panel, walls = gm.window.desk.toolbox.align, table.known.walls
    assert not panel.alone.isChecked()
    table.add("ann", (2.5, 2.5))
    gm.drop(png(tmp_path / "wider.png", (1200, 600)), (8.0, 4.0))
    assert "can have only one" in gm.stage.bubble.text
    gm.press_button("Replace the map")
    gm.click(panel.cells[0])
    gm.type("12\n")
    assert table.known.background.metres == pytest.approx((12, 6))
    gm.drag((6.0, 5.0), (8.0, 5.0))
    gm.type("4\n")
    assert table.known.background.metres == pytest.approx((24, 12), rel=0.02)
    assert (table.known.walls, table["ann"].at) == (walls, (2.5, 2.5))
    gm.click(panel.alone)
    gm.click(panel.cell)
    gm.type("2\n")
    assert [wall.points[2] for wall in table.known.walls.values()] == [(20, 12)]


def test_windows_and_openings_are_counted_and_a_click_changes_one(gm, table, tmp_path, capsys):
    portals = [((5, 0.61), (5, 1.39)), ((5, 3), (5, 5))]
    path = vtt(tmp_path / "inn.uvtt", [ROOM, [(5, 0), (5, 6)]], portals)
    main(["import", str(tmp_path / "other.battlemat"), str(path)])
    gm.drop(path, (1.0, 1.0))
    for told in (capsys.readouterr().out, gm.window.desk.toolbox.align.note.text()):
        assert "Doors: 0. Windows: 1. Openings: 1." in told
    walls = table.field.walls
    assert [(walls.hide((4, y), (6, y)), walls.part((4, y), (6, y))) for y in (1, 4)] == [
        (False, True),
        (False, False),
    ]
    gm.keys("W")
    for name in ("Change the kind", "Door"):
        gm.click(gm.window.desk.toolbox.bar.buttons[name])
    for at in ((5.0, 1.0), (5.0, 4.0)):
        gm.click(at)
    assert [tuple(sorted(wall.points)) for wall in table.known.walls.values() if wall.is_door] == portals


def test_the_walls_tool_closes_gaps_when_it_draws_and_when_it_moves_a_corner(gm, table):
    table.board("scale")
    table.do("add_wall", points=[(2, 2.02), (8, 2.02)])
    table.do("add_wall", points=[(5.02, 5), (5.02, 7)])
    gm.keys("W")
    for at in ((3.0, 6.0), (3.0, 2.05)):
        gm.click(at, modifiers=SHIFT)
    gm.keys("Esc")
    assert table.field.walls.hide((2.5, 2.03), (3.5, 2.03))
    table.do("add_wall", points=[(2, 4.97), (4, 4.97), (7, 3)], id="bent")
    table.do("add_wall", points=[(9, 4.97), (9, 8)])
    gm.click(gm.window.desk.toolbox.bar.buttons["Move corners"])
    gm.drag((7.0, 3.0), (9.0, 4.97))
    assert table.field.walls.hide((4.9, 4.985), (5.1, 4.985))


def test_a_corner_drag_and_a_walls_menu_end_when_their_wall_is_gone(gm, table):
    table.do("add_wall", points=[(2, 2), (8, 2)], id="wall")
    gm.click((5.0, 2.0), RIGHT)
    table.do("edit_wall", id="wall", points=[(2, 3), (8, 3)])
    assert QApplication.activePopupWidget() is None
    gm.keys("W")
    gm.click(gm.window.desk.toolbox.bar.buttons["Move corners"])
    gm.hold((8.0, 3.0), (9.0, 6.0))
    table.game.undo()
    gm.release((9.0, 6.0))
    assert table.known.walls["wall"].points == ((2, 2), (8, 2))


@pytest.mark.parametrize("tool", ["select", "walls", "picture"])
def test_taking_a_tool_withdraws_the_question_about_two_marks(gm, tmp_path, tool):
    gm.drop(png(tmp_path / "map.png"), (1.0, 1.0))
    gm.drag((15.0, 15.0), (25.0, 15.0))
    assert "How far apart" in gm.stage.bubble.text
    gm.window.desk.toolbox.take("align" if tool == "picture" else tool)
    assert "OK" not in gm.buttons()


def test_several_files_each_become_a_battle_and_a_bad_one_is_named(gm, table, tmp_path):
    (tmp_path / "notes.doc").write_text("hello")
    start_dropping(gm, png(tmp_path / "a.png"), tmp_path / "notes.doc", vtt(tmp_path / "b.uvtt"))
    gm.press_button("Make each a new battle")
    gm.wait_for_files()
    battles = table.game.campaign.battles.values()
    assert sorted(battle.levels["ground"].background.pixels for battle in battles) == [
        (500, 300),
        (1000, 600),
    ]
    assert "notes.doc:\nThat is not" in gm.stage.bubble.text


def test_a_picture_is_not_laid_unasked_in_a_battle_that_it_was_not_dropped_on(
    gm, table, tmp_path, finish_reading
):
    start_dropping(gm, png(tmp_path / "map.png"))
    table.do("add_battle")
    finish_reading()
    assert (table.known.background, "another battle" in gm.stage.bubble.text) == (None, True)


def test_a_portrait_whose_creature_has_gone_says_so(gm, table, tmp_path, finish_reading):
    table.add("ann", (2, 2))
    start_dropping(gm, png(tmp_path / "face.png"), on="ann")
    table.game.undo()
    finish_reading()
    assert "portrait was not set" in gm.stage.bubble.text


def test_an_offer_is_made_again_if_the_players_have_begun_to_look(gm, table, tmp_path):
    gm.drop(vtt(tmp_path / "day.uvtt"), (1.0, 1.0))
    gm.drop(png(tmp_path / "night.png"), (8.0, 4.0))
    table.game.screens.show(table.game.current)
    gm.press_button("Replace the map")
    assert table.known.background.pixels == (500, 300)
    assert "players are looking" in gm.stage.bubble.text


def test_closing_the_window_as_a_change_of_language_does_calls_the_reading_off(
    gm, table, tmp_path, finish_reading
):
    start_dropping(gm, png(tmp_path / "map.png"))
    gm.window.close()
    finish_reading()
    assert table.known.background is None
