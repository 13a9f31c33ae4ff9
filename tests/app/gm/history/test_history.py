"""The timeline, and trouble with the file, from the window."""

import json
import subprocess
import sys
import threading
import time
from contextlib import closing
from random import Random

import pytest
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication, QFileDialog, QLineEdit, QMenu

from battlemat.gm.shell.unexpected_errors import UnexpectedErrors
from battlemat.script import protocol
from battlemat_core.storage.backups import backups_of
from battlemat_core.storage.file import CampaignFile


@pytest.fixture
def fought(gm, projector, table):
    """Gives the players' hands. Ann walks east, a metre a round, and Bob stands still."""
    table.board("square")
    table.guard("ann", (0.5, 0.5), side="party", name="Ann")
    table.guard("bob", (6.5, 0.5), name="Bob")
    players = projector()
    table.fight("ann", "bob")
    for x in (1.5, 2.5, 3.5):
        table.do("move", id="ann", to=(x, 0.5))
        table.do("end_turn")
        table.do("end_turn")
    return players


def past(gm):
    return gm.window.desk.looking_back.stage


def save_in_dialog(gm, path):
    dialog = gm.window.findChildren(QFileDialog)[-1]
    dialog.findChild(QLineEdit).setText(str(path))
    dialog.accept()


def test_the_timeline_takes_the_side_panels_place_and_no_more(gm, fought):
    before = gm.stage.size(), gm.window.side.size()
    gm.keys("Ctrl+H")
    QApplication.processEvents()
    assert (gm.stage.size(), gm.window.timeline.size()) == before


def test_looking_back_changes_nothing_and_is_shown_only_on_purpose(gm, fought, table):
    file = table.game.file.path.read_bytes()
    gm.keys("Ctrl+H", "PgUp", "PgUp")
    assert (gm.window.timeline.title.text(), past(gm).battle_scene.discs["ann"].centre) == (
        "Round 2 · Ann",
        (1.5, 0.5),
    )
    assert fought.stage.battle_scene.discs["ann"].centre == (3.5, 0.5)
    gm.press_button("For the players too")
    gm.keys("Right", "N", "Ctrl+Z", "Ctrl+A", "Del")
    assert fought.stage.battle_scene.discs["ann"].centre == (2.5, 0.5)
    fought.drag("ann", (2.5, 2.5))
    gm.keys("Shift+Right")
    assert (gm.window.timeline.title.text(), fought.stage.knowledge.turn) == ("Round 2 · Bob", "bob")
    gm.keys("Esc")
    assert (past(gm), fought.stage.battle_scene.discs["ann"].centre) == (None, (3.5, 0.5))
    assert table.game.file.path.read_bytes() == file


def test_a_named_moment_on_an_abandoned_line_is_found_again(gm, fought, table):
    end = table.game.campaign
    gm.keys("M")
    gm.type("<b>Before the bridge\n")
    gm.keys("Ctrl+H", "PgUp", "PgUp")
    gm.press_button("Take the game to this moment")
    gm.drag("ann", (1.5, 3.5))
    assert (table["ann"].at, table.known.fight.round) == ((1.5, 3.5), 2)
    gm.keys("Ctrl+H")
    panel = gm.window.timeline
    assert panel.line.itemText(1).startswith("Round 2 · Set aside, 6 actions: Ann")
    gm.pick(panel.named, "<b>Before the bridge")
    assert "★ <b>Before the bridge" in panel.list.currentIndex().data()
    gm.press_button("Take the game to this moment")
    assert table.game.campaign == end


def test_going_back_into_preparation_freezes_the_table_first(gm, projector, table):
    table.add("lurker", (2, 2))
    table.do("set_hidden", id="lurker", hidden=True)
    players = projector()
    gm.keys("Ctrl+H", "Left")
    gm.press_button("For the players too")
    assert (list(past(gm).battle_scene.discs), players.stage.battle_scene.discs) == (["lurker"], {})
    gm.press_button("Take the game to this moment")
    assert (table["lurker"].hidden, players.stage.battle_scene.discs) == (False, {})
    assert "Frozen" in gm.buttons()


def test_a_snapshot_keeps_to_the_freeze(gm, fought, table, qtbot):
    def copied():
        QApplication.clipboard().clear()
        gm.keys("Ctrl+Shift+C")
        qtbot.waitUntil(lambda: not QApplication.clipboard().image().isNull())
        return QApplication.clipboard().image()

    before = copied()
    gm.keys("F9")
    table.add("dragon", (3.5, 3.5))
    assert copied() == before
    gm.keys("F9")
    assert copied() != before


def test_going_back_asks_before_it_undoes_work_in_another_battle(gm, table):
    first = table.game.current
    table.add("ann")
    table.do("add_battle")
    table.game.switch_to(first)
    gm.keys("Ctrl+H", "Left")
    gm.press_button("Take the game to this moment")
    assert len(table.game.campaign.battles) == 2
    gm.press_button("Go all the same")
    assert (len(table.game.campaign.battles), table.known.figures) == (1, {})


@pytest.mark.parametrize("lose", [lambda table: table.do("delete_battle"), lambda table: table.game.go_to(0)])
def test_a_deleted_or_undone_battle_is_found_again(gm, table, lose):
    table.do("add_battle", name="The lair")
    table.add("dragon")
    lose(table)
    table.add("ann")
    gm.window.desk.history.list_lost_battles(menu := QMenu())
    (action,) = menu.actions()
    action.trigger()
    gm.press_button("Go there")
    assert (action.text(), table.known.name, list(table.known.figures)) == (
        "The lair",
        "The lair",
        ["dragon"],
    )


def test_a_vanished_file_gives_a_warning_that_stays_until_save_as(gm, fought, table, tmp_path):
    table.game.file.path.unlink()
    fought.drag("ann", (4.5, 0.5))
    gm.keys("N", "Esc", "F8", "F8")
    assert (gm.window.warning.isVisible(), gm.window.status.saved.text()) == (True, "Cannot save")
    assert (table["ann"].at, table.known.turn) == ((3.5, 0.5), "ann")
    gm.press_button("Save as…")
    save_in_dialog(gm, tmp_path / "rescued.battlemat")
    fought.drag("ann", (4.5, 0.5))
    assert (gm.window.warning.isVisible(), table["ann"].at) == (False, (4.5, 0.5))


@pytest.mark.parametrize(
    ("spoil", "words"),
    [
        (lambda data: data[:-100], "is damaged"),
        (lambda data: data[:63] + b"\x63" + data[64:], "by a newer Battlemat"),
    ],
)
def test_a_bad_file_is_left_alone_and_its_backup_offered(gm, table, spoil, words):
    table.add("ann")
    path, good = table.game.file.path, table.game.campaign
    gm.keys("Ctrl+Shift+N", "Return")
    path.write_bytes(spoilt := spoil(path.read_bytes()))
    gm.window.desk.files.open_path(path)
    assert path.name in gm.stage.bubble.text and words in gm.stage.bubble.text
    gm.keys("Return")
    assert (table.game.campaign, path.read_bytes()) == (good, spoilt)


def test_the_backup_catches_up_in_a_pause_and_opens_from_the_menu(gm, table, qtbot):
    table.add("ann", (40, 40))
    path = table.game.file.path
    backup = backups_of(path)[0]
    qtbot.waitUntil(lambda: b'"ann"' in backup.read_bytes())
    gm.window.desk.files.list_backups(menu := QMenu())
    menu.actions()[0].trigger()
    assert (table.game.file.path.stem, table["ann"].at) == (f"{path.stem} (backup)", (40, 40))
    assert gm.stage.visible_rect().contains(gm.stage.battle_scene.token_bounds())


def test_a_script_names_a_moment_leaves_it_and_returns(game, wording):
    def ask(**request):
        return protocol.reply_to(game, wording, json.dumps(request).encode())

    ask(do="add", id="scout")
    moment = ask(do="name_moment", name="Alone")["moment"]
    ask(do="go_to", moment=0)
    ask(do="add", id="ogre")
    assert ask(ask="moments")["set_aside"] == [moment]
    assert [each["name"] for each in ask(ask="moments", through=moment)["moments"]] == [None, "Alone"]
    ask(do="go_to", moment=moment)
    assert (list(ask(ask="state")["creatures"]), ask(do="go_to", moment=99)["reason"]) == (
        ["scout"],
        "unknown",
    )


def test_a_clean_copy_is_saved_from_the_menu_and_play_stays_put(gm, table, tmp_path):
    table.add("ann")
    gm.window.acts["clean_copy"].trigger()
    save_in_dialog(gm, tmp_path / "clean.battlemat")
    with closing(CampaignFile(tmp_path / "clean.battlemat")) as clean:
        assert (clean.campaign, clean.head, table.game.file.head) == (table.game.campaign, 0, 1)


def test_an_unexpected_error_is_logged_and_shown_once(gm, table, monkeypatch, qtbot):
    for module in (sys, threading):
        monkeypatch.setattr(module, "excepthook", module.excepthook)
    mishaps, shown = UnexpectedErrors(gm.stage), []
    mishaps.catch_all()
    for _ in range(2):
        QTimer.singleShot(0, lambda: 1 / 0)
        qtbot.wait(20)
        shown.append(str(mishaps.path) in gm.stage.bubble.text)
        gm.keys("Esc")
    assert (shown, mishaps.path.read_text().count("ZeroDivisionError")) == ([True, False], 1)
    gm.keys("Ctrl+N")
    assert len(table.game.campaign.battles) == 2


def test_killed_at_fifty_random_moments_it_loses_nothing_confirmed(tmp_path):
    path, random, confirmed = tmp_path / "killed.battlemat", Random(6), set()
    for run in range(50):
        ids = [f"c{run}-{index}" for index in range(150)]
        lines = tmp_path / "script.jsonl"
        lines.write_text("".join(json.dumps({"do": "add", "id": id}) + "\n" for id in ids))
        with lines.open() as requests:
            program = [sys.executable, "-m", "battlemat", "script", path]
            game = subprocess.Popen(program, stdin=requests, stdout=subprocess.PIPE)
        replies = [game.stdout.readline() for _ in range(random.randint(1, 15))]
        time.sleep(random.uniform(0, 0.01))
        game.kill()
        replies += game.stdout.readlines()
        game.communicate()
        assert all(json.loads(reply)["ok"] for reply in replies)
        confirmed |= set(ids[: len(replies)])
        with closing(CampaignFile(path, read_only=True)) as file:
            found = file.campaign.creatures.keys()
            assert confirmed <= found and len(found - confirmed) <= 1 and file.head == len(found)
            confirmed = set(found)
