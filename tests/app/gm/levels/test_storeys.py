"""Levels and stairs in the GM's window and on the projector."""

import json

import pytest
from PySide6.QtCore import QMimeData, QPoint, Qt, QUrl
from PySide6.QtWidgets import QApplication

from support.hands import Hands
from support.phones import until
from support.secret_things import picture_file
from support.storeys import STAIRS, house, orc_upstairs, room


@pytest.fixture
def storeys(table):
    house(table)
    orc_upstairs(table)


def level_of(hands):
    QApplication.processEvents()
    return hands.stage.battle_scene.knowledge.level


def test_stairs_make_a_level_that_says_what_to_do_over_the_walls_below(gm, table):
    table.board("square")
    room(table)
    levels = gm.window.desk.levels
    assert levels.switcher is None
    gm.window.acts["stairs_up"].trigger()
    gm.click((3.4, 2.6))
    upper = level_of(gm)
    assert [(each.at, each.descends) for each in gm.stage.knowledge.objects.values()] == [(STAIRS, True)]
    assert levels.aids.notice.isVisible() and levels.aids.outline.path().boundingRect().width() == 8 * 64
    gm.window.acts["rename_level"].trigger()
    gm.type("<b>Loft\n")
    gm.keys("PgDown")
    assert level_of(gm) == "ground" and not (levels.aids.notice.isVisible() or gm.stage.selection.things)
    gm.click(gm.row(levels.switcher, "<b>Loft"))
    assert level_of(gm) == upper
    gm.window.acts["delete_level"].trigger()
    assert not (gm.stage.knowledge.objects or levels.switcher.isVisible())


def test_a_fight_goes_up_the_stairs_and_both_maps_follow_the_turn(gm, projector, table, storeys):
    table.fight("ann", "bob", "orc")
    players = projector()
    players.hold("ann", (2.5, 2.5), STAIRS)
    assert [each for each in players.readings() if each.startswith("Up the stairs · 3 ")]
    players.release(STAIRS)
    assert table["ann"].level == level_of(gm) == level_of(players) == "attic"
    gm.keys("N")
    assert level_of(gm) == level_of(players) == "ground"
    gm.click(gm.row(gm.window.side.order.list, "Orc"))
    assert gm.stage.bubble.text == "That is on another level."
    gm.press_button("Go there")
    assert (level_of(gm), level_of(players)) == ("attic", "ground")
    assert not gm.window.desk.frame.isVisible()
    gm.window.desk.projection.toggle_view_lock()
    gm.keys("N")
    assert level_of(players) == "ground"
    gm.window.desk.projection.toggle_view_lock()
    assert level_of(players) == "attic"
    gm.keys("N")
    players.click("ann")
    players.press_button("Take the stairs")
    assert table["ann"].level == "ground"


def test_one_who_is_down_is_named_when_the_others_climb_and_can_be_carried(gm, table, storeys):
    table.do("set_health", id="bob", health=0)
    gm.stage.selection.set(["ann", "bob"])
    gm.drag("ann", STAIRS)
    assert (table["ann"].level, table["bob"].level) == ("attic", "ground")
    assert gm.stage.bubble.text == "Down, and left behind: Bob"
    gm.press_button("Carry them along")
    assert table["bob"].level == "attic"


def test_the_map_waits_for_the_last_hero_and_a_selection_climbs_together(gm, table, storeys):
    gm.drag("ann", STAIRS)
    assert (table["ann"].level, level_of(gm)) == ("attic", "ground") and "Go there" in gm.buttons()
    gm.keys("Ctrl+Z", "Ctrl+A")
    assert gm.stage.selection.creatures == ["ann", "bob"]
    gm.drag("ann", STAIRS)
    assert table["ann"].level == table["bob"].level == level_of(gm) == "attic"
    gm.keys("PgDown", "Del")
    assert len(table.known.figures) == 3
    gm.click(gm.row(gm.window.side.order.list, "Ann"))
    gm.click("ann", Qt.MouseButton.RightButton)
    gm.choose("Take the stairs")
    assert table["ann"].level == "ground"


def test_stairs_under_fog_are_not_offered(gm, projector, table, storeys):
    table.do("set_fog", fog="hand")
    table.do("reveal", region={"points": [(0, 0), (3, 0), (3, 6), (0, 6)]})
    players = projector()
    players.stage.zoom_by(0.5)
    players.hold("ann", (2.5, 2.5), STAIRS)
    assert players.readings() and "stairs" not in " ".join(players.readings())
    players.release(STAIRS)
    assert table["ann"].level == "ground"


def test_the_timeline_and_the_notes_reach_another_level(gm, table, storeys):
    table.game.switch_level("attic")
    table.do("add_pin", at=(1, 1), text="A loose board")
    gm.keys("PgDown", "F3")
    past = Hands(gm.window, gm.window.desk.looking_back.stage)
    assert level_of(past) == "ground"
    gm.click(gm.row(past.stage.findChild(type(gm.window.desk.levels.switcher)), "Attic"))
    assert level_of(past) == "attic" and table.game.level == "ground"
    gm.keys("F3")
    gm.window.acts["find_note"].trigger()
    Hands(gm.window.desk.objects.finder, gm.stage).type("loose\n")
    assert level_of(gm) == "attic" and gm.stage.selection.things


def test_files_become_floors_in_the_order_of_their_names(gm, table, tmp_path):
    sizes = {"lair 10": (90, 30), "lair 2": (80, 30), "lair 1": (70, 30)}
    for name, size in sizes.items():
        (tmp_path / f"{name}.png").write_bytes(picture_file("red", size))
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(tmp_path / f"{name}.png") for name in sizes])
    gm.window.desk.map_import.take(data, QPoint(9, 9))
    gm.wait_for_files()
    gm.press_button("Make them the floors of one building")
    gm.wait_for_files()
    (battle,) = table.game.campaign.battles.values()
    assert [battle.levels[id].background.pixels[0] for id in battle.levels_in_order()] == [70, 80, 90]
    assert level_of(gm) == "ground" and "lair" not in repr(table.players)


def test_the_export_dialog_offers_the_players_only_their_levels(gm, table, storeys):
    gm.keys("PgUp")
    gm.window.acts["print"].trigger()
    dialog = gm.window.desk.snapshots.dialog
    assert dialog.form.level.isVisible() and dialog.form.level.count() == 1
    assert dialog.form.level.findText("Attic") < 0 and "do not know the level" in dialog.note.text()
    gm.pick(dialog.form.version, "The GM's, with secrets")
    assert [each.level for each in dialog.form.levels()] == ["attic"]
    gm.pick(dialog.form.level, "All levels")
    until(lambda: dialog.page.findText("Attic: All pages") > 0)
    dialog.reject()


def test_a_map_dropped_on_an_empty_level_becomes_that_levels(gm, table, tmp_path):
    house(table)
    gm.keys("PgUp")
    resolution = {"map_origin": {"x": 0, "y": 0}, "map_size": {"x": 4, "y": 4}, "pixels_per_grid": 50}
    walls = [[{"x": 0, "y": 0}, {"x": 4, "y": 0}]]
    (path := tmp_path / "loft.dd2vtt").write_text(
        json.dumps({"resolution": resolution, "line_of_sight": walls})
    )
    gm.drop(path, STAIRS)
    assert (len(table.game.campaign.battles), level_of(gm), len(gm.stage.knowledge.walls)) == (1, "attic", 1)
