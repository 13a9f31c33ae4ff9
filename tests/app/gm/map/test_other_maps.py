"""Hexes, PDF pages, scenes and turned maps, in the window and on the command line."""

import json
from contextlib import closing

import pytest
from PySide6.QtCore import QMimeData, QUrl

from battlemat.cli import main
from battlemat.gm.map.page_dialog import PageDialog
from battlemat.phones.view import PhoneView
from battlemat_core.game import Game
from battlemat_core.storage.file import CampaignFile
from support.hands import LEFT
from support.map_files import as_file, dungeon, file_of, ground, pdf, scene, with_hexes


def written(path, data):
    path.write_bytes(data)
    return path


def test_hexes_set_the_board_and_are_found_again_on_the_turned_map(gm, table, tmp_path):
    image, _ = with_hexes(ground((400, 640)), 50, "hex")
    gm.drop(written(tmp_path / "cave.png", file_of(image)), (1.0, 1.0))
    assert table.known.board_kind == "hex"
    gm.press_button("Turn it to fit a wide screen")
    turned = table.known.background
    assert (turned.pixels, table.known.board_kind) == ((640, 400), "hex-flat")
    table.do("stretch", scale=(1.3, 1.3), shift=(0.3, 0.1))
    table.board("square")
    gm.press_button("Find the grid")
    gm.wait_for_files()
    known = table.known
    assert known.board_kind == "hex-flat"
    assert known.background.metres == pytest.approx(turned.metres, rel=0.003)
    moved = tuple(new - old for new, old in zip(known.background.corner, turned.corner, strict=True))
    assert known.board.whole_steps(moved) == pytest.approx(moved, abs=0.04)
    assert max(map(abs, moved)) < 5

    gm.drop(written(tmp_path / "night.png", file_of(ground((200, 320)))), (-8.0, 5.0))
    gm.press_button("Replace the map")
    night = table.known.background
    assert (night.quarters, night.pixels, night.metres) == (1, (320, 200), known.background.metres)


def test_views_follow_a_turn_and_its_undoing(gm, table, tmp_path):
    gm.drop(written(tmp_path / "tomb.json", as_file(dungeon())), (1.0, 1.0))
    stage, scenes = gm.window.desk.stage, [PhoneView(table.players, "").scene]
    for change in (lambda: table.do("turn_map", quarters=-1), table.game.undo):
        change()
        assert stage.visible_rect().contains(stage.battle_scene.map_rect().adjusted(9, 9, -9, -9))
        scenes.append(PhoneView(table.players, "").scene)
    assert scenes[0] == scenes[2] != scenes[1]


def test_scenes_dropped_with_their_pictures_become_floors(gm, table, tmp_path):
    files = [written(tmp_path / f"inn {floor}.json", as_file(scene())) for floor in (1, 2)]
    files += [written(tmp_path / f"inn {floor}.gif", file_of(ground((50, 30)), "GIF")) for floor in (1, 2)]
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(path) for path in files])
    gm.window.desk.map_import.take(data, None)
    gm.press_button("Make them the floors of one building")
    gm.wait_for_files()
    levels = table.game.campaign.battles[table.game.current].levels.values()
    assert [(each.background.metres, len(each.walls)) for each in levels] == [((10, 6), 5)] * 2


def test_a_picture_that_comes_after_its_scene_takes_the_place_kept_for_it(gm, table, tmp_path):
    gm.drop(written(tmp_path / "inn.json", as_file(scene(shiftX=30))), (1.0, 1.0))
    assert "no picture" in gm.window.desk.stage.bubble.text
    gm.drop(written(tmp_path / "other.avif", file_of(ground((50, 30)), "AVIF")), (5.0, 5.0))
    picture = table.known.background
    assert (*picture.corner, *picture.metres) == pytest.approx((-0.3, 0, 10, 6))


def test_a_page_is_chosen_by_its_picture(gm, table, tmp_path, qtbot):
    gm.drop(written(tmp_path / "book.pdf", pdf("red", "blue", "lime")), (1.0, 1.0))
    dialog = gm.window.findChild(PageDialog)
    qtbot.waitUntil(lambda: dialog.job is None)
    assert dialog.pages.item(1).icon().pixmap(60).toImage().pixelColor(5, 5).blue() > 250
    dialog.pages.setCurrentRow(1)
    qtbot.mouseClick(gm.buttons(dialog)["Bring it in"], LEFT)
    gm.wait_for_files()
    assert (table.known.file_name, table.known.background.pixels) == ("book (2)", (2000, 500))


def test_a_refusal_among_many_maps_is_told_first(gm, tmp_path):
    files = [written(tmp_path / f"{number}.json", as_file(scene())) for number in range(7)]
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(path) for path in (*files, written(tmp_path / "9.psd", b""))])
    gm.window.desk.map_import.take(data, None)
    gm.press_button("Make each a new battle")
    gm.wait_for_files()
    total, refused, remark = gm.window.desk.stage.bubble.text.split("\n\n")[:3]
    assert (total, "Photoshop" in refused) == ("Maps brought in: 7 of 8.", True)
    assert remark.startswith("0.json, 1.json, 2.json and 4 more:")


def test_a_video_is_refused_with_what_to_do(gm, tmp_path):
    gm.drop(written(tmp_path / "river.webm", b""), (1.0, 1.0))
    assert "one frame as PNG" in gm.window.desk.stage.bubble.text


def test_the_command_line_takes_a_page(tmp_path, capsys):
    book, file = written(tmp_path / "book.pdf", pdf("red", "blue")), tmp_path / "new.battlemat"
    assert main(["import", str(file), str(book), "--page", "3"]) == 1
    assert "no page 3" in capsys.readouterr().err
    assert main(["import", str(file), str(book), "--page", "2"]) == 0
    with closing(Game(CampaignFile(file))) as game:
        assert game.campaign.battles[game.current].file_name == "book (2)"


def test_a_folder_of_maps_is_taken_as_its_files_are(gm, table, tmp_path):
    (folder := tmp_path / "maps").mkdir()
    written(folder / "inn.json", as_file(scene()))
    written(folder / "inn.gif", file_of(ground((50, 30)), "GIF"))
    written(folder / "tomb.json", as_file(dungeon()))
    written(folder / "module.json", b'{"title": "Maps"}')
    gm.drop(folder, (1.0, 1.0))
    assert "Make them art for creatures" not in gm.buttons(gm.stage.bubble)
    gm.press_button("Make them the floors of one building")
    gm.wait_for_files()
    inn, tomb = table.game.campaign.battles[table.game.current].levels.values()
    assert (inn.background.metres, len(inn.walls)) == ((10, 6), 5) and tomb.walls
    assert "module" not in gm.stage.bubble.text


def test_a_map_that_comes_in_offers_to_bring_the_party(gm, table, tmp_path):
    table.guard("ann", (1, 1), side="party")
    path = tmp_path / "Crypt.json"
    path.write_text(json.dumps({"rects": [{"x": 0, "y": 0, "w": 6, "h": 6}], "doors": []}))
    gm.drop(path, (9, 6))
    assert "ann" not in table.known.figures
    gm.press_button("Bring the party")
    gm.click((4.5, 4.5))
    assert table["ann"].at == (4.5, 4.5)
