"""What the window does about files in trouble, and what the players find after a restart."""

import json
import shutil
import subprocess
import sys
import threading
from pathlib import Path

import pytest
from PIL import Image
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication

from battlemat import cli
from battlemat.campaigns import Campaigns
from battlemat.gm.window import GmWindow
from battlemat_core.game import Game
from battlemat_core.storage import backups, places
from battlemat_core.storage.file import CampaignFile
from support.files import replace_with
from support.hands import RIGHT, Hands


def take_the_evening_back(table):
    path = table.game.file.path
    yesterday = path.read_bytes()
    table.add("ann")
    replace_with(path, yesterday)


@pytest.mark.parametrize(("answer", "creatures"), [("Open the backup", ["ann"]), ("Keep this file", [])])
def test_the_red_bar_opens_the_file_again_and_offers_the_backup_that_is_ahead(gm, table, answer, creatures):
    take_the_evening_back(table)
    gm.keys("Ctrl+N")
    gm.press_button("Open it again")
    assert "has play that this file lacks" in gm.window.warning.text.text()
    gm.press_button(answer)
    assert (gm.window.warning.isVisible(), list(table.known.figures)) == (False, creatures)
    assert gm.window.status.saved.text() == "✓ Saved"


def test_a_script_is_told_of_a_backup_that_is_ahead(table, game):
    take_the_evening_back(table)
    game.close()
    words = [sys.executable, "-m", "battlemat", "script", game.file.path]
    done = subprocess.run(words, input='{"ask": "battles"}', capture_output=True, text=True)
    assert (done.returncode, done.stdout.count("\n")) == (0, 1)
    assert str(backups.backups_ahead_of(game.file.path)[0]) in done.stderr


def test_a_folder_of_backups_from_another_computer_opens_and_restores(gm, table, game, tmp_path):
    table.add("ann")
    hash = game.file.keep_picture(b"a map")
    moved = shutil.copytree(backups.backups_of(game.file.path)[0].parent, tmp_path / "moved")
    (moved / "path").write_text(r"C:\gone\Tomb.battlemat")
    gm.window.desk.files.open_path(latest := moved / backups.LATEST)
    assert (game.file.path.stem, game.file.picture(hash)) == ("Tomb (backup)", b"a map")
    words = ["restore", str(new := tmp_path / "new.battlemat"), str(latest)]
    assert (cli.main(words), cli.main(words)) == (0, 1)
    gm.window.desk.files.open_path(new)
    assert (game.file.path, game.file.picture(hash), list(table.known.figures)) == (new, b"a map", ["ann"])


def test_a_backup_of_the_first_release_opens_as_a_copy(gm, game, tmp_path):
    (folder := tmp_path / places.key_of(tmp_path)).mkdir()
    old = (Path(__file__).parents[3] / "campaigns" / "version-1.battlemat").read_bytes()
    (latest := folder / backups.LATEST).write_bytes(old)
    gm.window.desk.files.open_path(latest)
    assert ("bob" in game.campaign.creatures, latest.read_bytes()) == (True, old)


def test_the_window_handles_events_while_a_file_is_worked_on(gm, game):
    handled = threading.Event()
    QTimer.singleShot(0, handled.set)
    assert game.wait_for(lambda: handled.wait(5))


def test_a_backup_that_fails_is_shown_until_it_works_again(gm, table, game, qtbot):
    shutil.rmtree(folder := places.data_folder() / "backups")
    folder.touch()
    table.add("ann")
    qtbot.waitUntil(gm.window.warning.isVisible)
    assert "No backup can be kept" in gm.window.warning.text.text()
    folder.unlink()
    table.add("bob")
    qtbot.waitUntil(gm.window.warning.isHidden)


@pytest.fixture
def restart(gm, wording, qtbot):
    """Kills the program, starts it again and presses F5. It gives what the players then know."""

    def start(*keys):
        gm.window.desk.game.close()
        game = Game(CampaignFile(gm.window.desk.game.file.path))
        window = GmWindow(game, Campaigns("en"), wording)
        qtbot.addWidget(window, before_close_func=lambda window: window.stage.stop_following())
        window.show()
        Hands(window).keys(*keys)
        known = window.desk.projection.window.stage.battle_scene.knowledge
        window.close()
        game.close()
        return known

    return start


@pytest.mark.parametrize("key", ["F8", "F9"])
def test_what_was_staged_behind_a_blank_or_a_freeze_stays_unseen_after_a_restart(gm, table, restart, key):
    gm.keys("F5", key)
    table.add("dragon", (1, 1))
    assert restart("F5") is None
    assert list(restart("F5", "F8").figures) == ["dragon"]


def test_the_players_keep_their_battle_until_the_gm_shows_another(gm, game, restart):
    first = game.current
    gm.keys("F5", "Ctrl+N", "F5", "F5")
    assert game.screens.shown == first != game.current
    assert restart("F5").battle == first
    assert restart("F6").battle == game.current


def test_a_wounded_monster_is_cut_and_pasted_as_it_is(gm, table):
    table.add("orc", (2, 2), name="Orc")
    table.add("wolf", (3, 2), name="Wolf", size=6)
    table.do("mount", id="orc", on="wolf")
    table.do("set_health", id="orc", health=3)
    table.do("set_condition", id="orc", condition="poisoned", rounds=2)
    gm.keys("Ctrl+A", "Ctrl+X")
    assert table.known.figures == {}
    gm.keys("Ctrl+N", "Ctrl+V")
    orc, wolf = sorted(table.known.figures.values(), key=lambda each: each.name)
    assert (orc.name, orc.health, orc.conditions, orc.rides) == ("Orc", 3, {"poisoned": 2}, wolf.id)


def test_a_copy_in_another_battle_is_offered_its_wounds(gm, table):
    table.add("orc", (2, 2))
    table.do("set_health", id="orc", health=3)
    gm.keys("Ctrl+A", "Ctrl+C", "Ctrl+N", "Ctrl+V")
    (id,) = table.known.figures
    assert table[id].health == 9
    gm.press_button("Keep their wounds, conditions and resources")
    assert table[id].health == 3


def test_the_dice_tab_asks_a_side_that_rolls_real_dice(gm, table, game):
    table.add("ann", (2, 2), side="party")
    table.do("set_own_dice", sides=["party"])
    gm.click("ann")
    gm.keys("Shift+D")
    gm.type("4\n")
    assert gm.window.desk.prompt.title == "ann: roll 4 dice"
    gm.type("3\n")
    roll = game.file.last_step().events[0].roll
    assert (roll.dice, roll.successes, roll.faces) == (4, 3, None)


def test_the_gm_gives_the_turn_to_whoever_is_selected(gm, table):
    table.add("ann", (2, 2))
    table.add("bob", (4, 2))
    table.fight("ann", "bob")
    gm.click("bob")
    gm.keys("Shift+T")
    assert table.known.turn == "bob"


def test_players_never_get_the_name_of_a_maps_file(gm, qtbot, table, game, tmp_path, export, home):
    Image.new("RGB", (300, 200), "tan").save(path := tmp_path / "The_mayor_is_the_vampire.png")
    gm.drop(path, (3, 3))
    for _ in range(2):
        assert ("vampire" in table.known.name, table.players.knowledge.name) == (True, "")
        assert "vampire" not in export("report.html").read_text()
        gm.keys("Ctrl+E")
        qtbot.waitUntil(lambda: gm.stage.bubble.text.startswith("Saved as"))
        gm.window.acts["duplicate_battle"].trigger()
    assert (
        [each for each in home.rglob("*.png") if "vampire" not in each.name]
        == list(home.rglob("*.png"))
        != []
    )
    table.do("rename_battle", name="The town hall")
    assert table.players.knowledge.name == "The town hall"


def test_an_imported_object_of_any_size_is_seen_and_the_gm_can_mark_one(gm, table, tmp_path):
    ring = [{"x": x, "y": y} for x, y in ((4, 1), (8, 1), (8, 5), (4, 5), (4, 1))]
    size = {"map_origin": {"x": 0, "y": 0}, "map_size": {"x": 10, "y": 6}, "pixels_per_grid": 50}
    (path := tmp_path / "wagon.uvtt").write_text(
        json.dumps({"resolution": size, "objects_line_of_sight": [ring]})
    )
    gm.drop(path, (3, 3))
    table.add("ann", (1.5, 2.5), side="party")
    assert table.players.knowledge.fog.knows((7, 3))
    gm.keys("Esc", "V")
    gm.click((4.0, 3.0), RIGHT)
    gm.choose("An object: players see its inside")
    table.do("cover_all")
    assert not table.players.knowledge.fog.knows((7, 3))


def test_the_offer_to_overrule_names_all_that_it_waives(gm, table):
    table.board("scale")
    table.guard("ann", (1, 4), side="party")
    table.guard("bob", (4, 4), side="party")
    table.fight("ann", "bob")
    gm.drag("ann", (11.0, 4.0))
    assert gm.stage.bubble.text.splitlines() == ["bob is in the way.", "Too far: 10 of 7 m."]


def test_a_question_for_successes_refuses_what_is_not_a_number(gm, table):
    table.add("ann", (2, 2), side="party")
    table.do("set_own_dice", sides=["party"])
    gm.keys("F")
    gm.type("1d2\n")
    assert "“1d2” is not a whole number" in gm.stage.bubble.text and table.known.question


def test_a_file_opened_again_with_other_contents_is_not_shown_unasked(gm, table, projector):
    players = projector()
    gm.keys("F8")
    table.add("ogre", (1, 1))
    staged = table.game.file.path.read_bytes()
    table.do("set_hidden", id="ogre", hidden=True)
    gm.keys("F8")
    replace_with(table.game.file.path, staged)
    gm.keys("Ctrl+N")
    gm.press_button("Open it again")
    assert (table["ogre"].hidden, players.stage.battle_scene.knowledge) == (False, None)


def test_a_note_typed_while_the_file_is_in_trouble_is_saved_afterwards(gm, table, tmp_path):
    table.add("ann", (2, 2))
    gm.double_click("ann")
    gm.window.side.sheet.form.notes.setFocus()
    gm.type("cursed")
    table.game.file.path.unlink()
    gm.click((6.0, 6.0))
    table.game.save_as(tmp_path / "other.battlemat")
    QApplication.processEvents()
    assert table["ann"].notes == "cursed"


def test_deleting_a_battle_is_told_with_a_way_back(gm, table):
    table.add("ann")
    gm.window.acts["delete_battle"].trigger()
    gm.press_button("Undo", gm.stage.bubble)
    assert list(table.known.figures) == ["ann"]


def test_what_was_cut_outlasts_the_clipboard(gm, table):
    table.add("orc", (2, 2))
    gm.keys("Ctrl+A", "Ctrl+X")
    QApplication.clipboard().clear()
    gm.keys("Ctrl+V")
    assert [each.name for each in table.known.figures.values()] == ["orc"]
