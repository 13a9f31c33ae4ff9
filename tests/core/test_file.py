import os
import shutil
import sqlite3
from contextlib import closing

import pytest

from battlemat_core.commands.movement import Place
from battlemat_core.refusal import Refusal
from battlemat_core.storage.file import CampaignFile


def refusal_of(work, *arguments):
    with pytest.raises(Refusal) as caught:
        work(*arguments)
    return caught.value.reason, caught.value.case


def test_undo_all_and_redo_all_restore_each_step_and_roll_nothing_again(table, game):
    states = [game.campaign]
    for play in (
        lambda: table.guard("ann", (0, 0)),
        lambda: table.guard("bob", (1, 0)),
        lambda: table.do("start_fight"),
        lambda: table.do("attack", id="ann", target="bob", weapon="sword", overrule=True),
        lambda: table.do("remove", id="bob"),
        lambda: table.do("end_turn"),
        lambda: table.do("add_battle"),
    ):
        play()
        states.append(game.campaign)
    for state in states[-2::-1]:
        game.undo()
        assert game.campaign == state
    assert refusal_of(game.undo)[0] == "nothing_to_undo"
    for state in states[1:]:
        game.redo()
        assert game.campaign == state


def test_a_removed_creature_can_be_reached_after_a_restart(table, game):
    table.guard("ann", (0, 0))
    table.do("remove", id="ann")
    table.add("bob")
    game.close()
    game.open(CampaignFile(game.file.path))
    game.undo(), game.undo()
    assert table["ann"].sheet.armour == 1


def test_the_log_follows_undo_and_a_new_line_of_play(table, game):
    table.add("ann")
    table.add("bob")
    game.undo()
    table.add("cid")
    assert [step.events[0].who.id for step in game.file.journal.log(game.current, 9)] == ["cid", "ann"]
    assert refusal_of(game.redo)[0] == "nothing_to_redo"


def test_what_changes_nothing_is_no_step(table, game):
    table.add("ann", (0, 0))
    head = game.file.head
    table.board("sketch")
    table.do("move", id="ann", to=(0, 0))
    table.do("set_health", id="ann", health=9)
    assert game.file.head == head


def test_several_commands_are_one_step_or_none(table, game):
    parts = [{"do": "add", "id": id, "at": (0, 0)} for id in ("ann", "bob")]
    assert table.reason("together", commands=parts) == "occupied"
    parts[1]["at"] = (1, 0)
    table.do("together", commands=parts)
    game.undo()
    assert table.known.figures == {}


@pytest.mark.parametrize("x", [float("nan"), float("inf"), 10_001])
def test_the_windows_commands_are_held_to_the_same_limits(table, game, x):
    table.add("ann")
    assert refusal_of(game.submit, Place("ann", (x, 0)))[0] == "bad_request"


def test_the_open_file_can_be_copied_whole(table, game, tmp_path):
    table.add("ann")
    assert [path.name for path in tmp_path.iterdir() if path.is_file()] == ["test.battlemat"]
    with closing(CampaignFile(shutil.copy(game.file.path, tmp_path / "copy.battlemat"))) as copy:
        assert copy.campaign == game.campaign


def test_save_as_carries_history_on_and_leaves_the_old_file(table, game, tmp_path):
    table.add("ann")
    old = game.file.path
    game.save_as(tmp_path / ("Кампания #2?.battlemat" if os.name == "posix" else "Кампания #2.battlemat"))
    game.undo()
    with closing(CampaignFile(old)) as left:
        assert (list(left.campaign.creatures), game.campaign.creatures) == (["ann"], {})


def test_a_second_writer_is_told_and_a_reader_is_not_stopped(game, tmp_path):
    assert refusal_of(CampaignFile, game.file.path) == ("bad_file", "in_use")
    with closing(CampaignFile(game.file.path, read_only=True)) as reader:
        assert reader.campaign == game.campaign


def test_a_writer_that_got_past_the_lock_is_noticed(table, game):
    with closing(sqlite3.connect(game.file.path)) as db, db:
        db.execute("UPDATE desk SET head = 7")
    assert table.reason("add", id="ann") == "not_saved"


def _newer(path):
    with closing(sqlite3.connect(path)) as db:
        db.execute("PRAGMA user_version = 99")


@pytest.mark.parametrize(
    ("spoil", "case"),
    [
        (lambda path: path.write_bytes(path.read_bytes()[:9000]), "damaged"),
        (lambda path: path.write_text("my notes " * 100), "foreign"),
        (lambda path: path.write_bytes(b""), "foreign"),
        (_newer, "newer"),
    ],
)
def test_a_bad_file_is_named_and_left_untouched(game, spoil, case):
    game.close()
    spoil(game.file.path)
    before = game.file.path.read_bytes()
    assert refusal_of(CampaignFile, game.file.path) == ("bad_file", case)
    assert game.file.path.read_bytes() == before


def test_undoing_a_new_battle_goes_back_to_the_one_played_before(table, game):
    first = game.current
    table.do("add_battle")
    game.switch_to(first)
    table.add("ann")
    table.do("add_battle")
    game.undo()
    assert game.current == first
