"""Nothing confirmed is lost: to a full disk, a vanished file or a damaged one."""

import os
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from random import Random
from types import SimpleNamespace

import pytest

from battlemat_core.game import Game
from battlemat_core.importers.shipped import new_campaign
from battlemat_core.refusal import Refusal
from battlemat_core.storage import backups, database, places
from battlemat_core.storage.backups import backups_of
from battlemat_core.storage.file import CampaignFile
from support.files import posix_only, quota, replace_with, restored
from support.table import Table


def play(table, count=23):
    for index in range(count):
        table.add(f"c{index}")
    return table.game.campaign


def undo_all(game):
    count = 0
    while game.file.last_step():
        game.undo()
        count += 1
    return count


@posix_only
def test_on_a_full_disk_nothing_is_confirmed_until_play_moves_to_another_file(table, game, tmp_path):
    with quota(game.file.path.stat().st_size + 20_000), pytest.raises(Refusal) as caught:
        play(table, 500)
    confirmed = game.campaign
    assert (caught.value.reason, table.reason("add", id="late")) == ("not_saved", "not_saved")
    with closing(CampaignFile(game.file.path, read_only=True)) as old:
        assert old.campaign == confirmed
    game.save_as(tmp_path / "other.battlemat")
    table.add("late")
    assert undo_all(game) == len(confirmed.creatures) + 1 > 10


def _scribble(path):
    with path.open("r+b") as file:
        file.seek(4096)
        file.write(Random(1).randbytes(path.stat().st_size - 4096))


@pytest.mark.parametrize(
    "mishap",
    [
        pytest.param(lambda path: path.unlink(), marks=posix_only),
        _scribble,
        lambda path: path.write_bytes(b""),
    ],
)
def test_a_lost_file_is_rebuilt_from_the_backup_and_the_steps_since(table, game, tmp_path, mishap):
    hash, confirmed = game.file.keep_picture(b"a picture"), play(table)
    mishap(game.file.path)
    game.save_as(tmp_path / "other.battlemat")
    assert (game.campaign, game.file.picture(hash), undo_all(game)) == (confirmed, b"a picture", 23)


@posix_only
def test_a_file_that_has_vanished_takes_no_more_actions(table, game):
    game.file.path.unlink()
    assert table.refusal("add", id="ann").facts["problem"] == "No such file or directory"


def test_a_damaged_file_does_not_push_its_backup_out(table, game):
    path = game.file.path
    confirmed = play(table, 60)
    game.close()
    with closing(sqlite3.connect(path)) as db, db:
        db.execute("UPDATE desk SET stamp = 'played elsewhere'")
        (page,) = db.execute("SELECT rootpage FROM sqlite_master WHERE name = 'children'").fetchone()
    with path.open("r+b") as file:
        file.seek((page - 1) * 4096)
        file.write(b"\xff" * 64)
    with pytest.raises(Refusal) as caught:
        CampaignFile(path)
    with restored(backups_of(path)[0]) as backup:
        assert (caught.value.case, backup.campaign) == ("damaged", confirmed)


def test_backups_roll(table, game, monkeypatch):
    monkeypatch.setattr(backups, "SECONDS_APART", -1)
    for index in range(8):
        table.add(f"c{index}")
        game.close()
        game.open(CampaignFile(game.file.path))
    sizes = []
    for each in backups_of(game.file.path):
        with restored(each) as backup:
            sizes.append(len(backup.campaign.creatures))
    assert sizes == [8, 8, 7, 6, 5]


@pytest.mark.parametrize(
    "code",
    ["CREATE TRIGGER t AFTER INSERT ON steps BEGIN DELETE FROM records; END", "CREATE VIEW v AS SELECT 1"],
)
def test_a_file_with_code_in_it_is_refused(game, code):
    game.close()
    with closing(sqlite3.connect(game.file.path)) as db:
        db.execute(code)
    with pytest.raises(Refusal) as caught:
        CampaignFile(game.file.path)
    assert caught.value.case == "damaged"


def test_a_clean_copy_has_the_present_and_nothing_else(table, game, tmp_path):
    old, kept = (game.file.keep_picture(data) for data in (b"old map", b"portrait"))
    table.do("set_map", background={"picture": old, "pixels": (9, 9), "corner": (0, 0), "metres": (9, 9)})
    table.do("remove_background")
    table.do("create", name="Ann", side="party", sheet={"size": 5, "portrait": kept})
    table.add("forgotten traitor")
    table.do("remove", id="forgotten traitor")
    game.file.write_clean_copy(path := tmp_path / "clean.battlemat")
    assert b"traitor" not in path.read_bytes() and b"old map" not in path.read_bytes()
    with closing(CampaignFile(path)) as clean:
        assert (clean.campaign, clean.last_step(), clean.picture(kept)) == (game.campaign, None, b"portrait")
    with pytest.raises(Refusal):
        game.file.write_clean_copy(game.file.path)


def test_a_move_adds_under_two_kilobytes(table, game):
    for index in range(20):
        table.guard(f"c{index}", (2 * index, 0))
    table.do("start_fight")
    before = game.file.path.stat().st_size
    for index in range(100):
        table.do("move", id="c0", to=(index % 2, 3), overrule=True)
    assert game.file.path.stat().st_size - before < 100 * 2000


def reopen(game):
    game.close()
    game.open(CampaignFile(game.file.path))


def open_others(tmp_path, monkeypatch):
    monkeypatch.setattr(backups, "CAMPAIGNS", 2)
    for index in range(4):
        CampaignFile.create(tmp_path / f"other {index}.battlemat", new_campaign()).close()


def test_an_evening_that_a_sync_tool_took_back_is_kept_until_the_gm_has_seen_it(
    table, game, tmp_path, monkeypatch
):
    table.add("ann")
    path = game.file.path
    yesterday, evening = path.read_bytes(), play(table, 5)
    for index in range(7):
        game.close()
        path.write_bytes(yesterday)
        if not index:
            open_others(tmp_path, monkeypatch)
        reopen(game)
        game.switch_to(game.current)
    (ahead,) = game.file.backups_ahead
    with restored(ahead) as backup:
        assert backup.campaign == evening
    game.file.mark_as_seen(ahead)
    reopen(game)
    assert game.file.backups_ahead == []


@pytest.mark.parametrize(("played_here", "is_offered"), [(0, False), (1, True)])
def test_a_file_played_on_elsewhere_is_in_doubt_only_if_it_was_played_here_too(
    table, game, tmp_path, played_here, is_offered
):
    path = game.file.path
    game.save_as(tmp_path / "laptop.battlemat")
    play(table, 3)
    game.open(CampaignFile(path))
    for _ in range(played_here):
        table.add("only here")
    game.close()
    shutil.copy(tmp_path / "laptop.battlemat", path)
    reopen(game)
    assert bool(game.file.backups_ahead) == is_offered


def test_an_open_campaign_keeps_its_backups_while_others_lose_theirs(game, tmp_path, monkeypatch):
    open_others(tmp_path, monkeypatch)
    assert backups_of(game.file.path) and not backups_of(tmp_path / "other 0.battlemat")


def block_backups():
    shutil.rmtree(folder := places.data_folder() / "backups")
    folder.touch()
    return folder


@pytest.mark.parametrize("at_opening", [True, False])
def test_a_backup_that_fails_is_known_and_tried_again(table, game, monkeypatch, at_opening):
    monkeypatch.setattr(backups, "PATIENCE", 0)
    blocker = block_backups()
    if at_opening:
        reopen(game)
    confirmed = play(table, 12)
    assert game.file.backup_trouble.case == "backup"
    blocker.unlink()
    game.file.back_up()
    with restored(backups_of(game.file.path)[0]) as backup:
        assert (backup.campaign, game.file.backup_trouble) == (confirmed, None)


@pytest.mark.parametrize(
    ("mishap", "steps"),
    [pytest.param(os.unlink, 5, marks=posix_only), (lambda path: path.write_bytes(b""), 0)],
)
def test_with_no_backup_save_as_still_writes_what_is_in_memory(table, game, tmp_path, mishap, steps):
    block_backups()
    confirmed = play(table, 5)
    mishap(game.file.path)
    game.save_as(tmp_path / "other.battlemat")
    assert (game.campaign, undo_all(game)) == (confirmed, steps)


@pytest.mark.parametrize("how", ["save_as", "clean", "sync", "nothing"])
def test_the_journal_of_a_killed_write_mends_its_own_file_and_ruins_no_other(table, game, tmp_path, how):
    CampaignFile.create(killed := tmp_path / "killed.battlemat", new_campaign()).close()
    program = f"""
import os, sqlite3
db = sqlite3.connect({str(killed)!r})
db.execute("PRAGMA cache_size = 1")
db.execute("UPDATE desk SET stamp = stamp || '>new'")
db.execute("UPDATE records SET body = zeroblob(50000)")
os._exit(9)
"""
    subprocess.run([sys.executable, "-c", program])
    assert (tmp_path / "killed.battlemat-journal").exists()
    confirmed = play(table, 30)
    if how == "sync":
        replace_with(killed, game.file.path.read_bytes())
    elif how == "nothing":
        confirmed = new_campaign()
    else:
        (game.save_as if how == "save_as" else game.file.write_clean_copy)(killed)
    with closing(CampaignFile(killed, read_only=True)) as file:
        assert file.campaign == confirmed


@posix_only
def test_play_goes_on_when_a_sync_tool_replaces_the_file_with_the_same_bytes(table, game):
    table.add("ann")
    replace_with(game.file.path, game.file.path.read_bytes())
    table.add("bob")
    with closing(CampaignFile(game.file.path, read_only=True)) as file:
        assert list(file.campaign.creatures) == ["ann", "bob"]


@posix_only
def test_a_file_replaced_by_an_older_one_is_opened_again_with_the_lost_steps_on_offer(table, game):
    yesterday, evening = game.file.path.read_bytes(), play(table, 3)
    replace_with(game.file.path, yesterday)
    assert table.refusal("add", id="late").case == "changed"
    game.reopen()
    table.add("late")
    with restored(game.file.backups_ahead[0]) as backup:
        assert (backup.campaign, list(game.campaign.creatures)) == (evening, ["late"])


@posix_only
def test_save_as_takes_the_name_of_the_file_that_vanished(table, game):
    play(table, 3)
    (path := game.file.path).unlink()
    assert table.reason("add", id="late") == "not_saved"
    game.save_as(path)
    table.add("late")
    assert (undo_all(game), game.file.backups_ahead) == (4, [])
    with pytest.raises(Refusal, match="in_use"):
        CampaignFile(path)


@posix_only
def test_writes_are_flushed_to_the_drive_and_renames_to_the_folder(game, tmp_path, monkeypatch):
    flushed, fsync = [], os.fsync
    monkeypatch.setattr(os, "fsync", lambda file: flushed.append(os.fstat(file).st_ino) or fsync(file))
    game.file.write_clean_copy(path := tmp_path / "clean.battlemat")
    assert flushed == [path.stat().st_ino, tmp_path.stat().st_ino]
    with closing(database.connect(path)) as db:
        assert [db.execute(f"PRAGMA {each}").fetchone()[0] for each in ("fullfsync", "synchronous")] == [1, 3]


def test_on_windows_new_campaigns_go_to_documents(tmp_path, monkeypatch):
    monkeypatch.setattr(places.platformdirs, "user_documents_dir", lambda: str(tmp_path / "Documents"))
    monkeypatch.setattr(places, "sys", SimpleNamespace(platform="win32"))
    assert places.campaigns_folder() == places.data_folder() / "campaigns"
    monkeypatch.delenv("BATTLEMAT_HOME")
    assert places.campaigns_folder() == tmp_path / "Documents" / "Battlemat"


@posix_only
def test_an_overwrite_by_a_file_with_as_many_writes_is_noticed(table, game, tmp_path):
    shutil.copy(game.file.path, theirs := tmp_path / "laptop.battlemat")
    with closing(Game(CampaignFile(theirs))) as other:
        Table(other).add("bob")
    table.add("ann")
    game.file.path.write_bytes(theirs.read_bytes())
    assert table.refusal("add", id="late").case == "changed"
    game.save_as(tmp_path / "ours.battlemat")
    assert list(game.campaign.creatures) == ["ann"]


def test_backups_outlive_a_campaign_that_cannot_be_found(table, game, tmp_path, monkeypatch):
    game.close()
    game.file.path.unlink()
    open_others(tmp_path, monkeypatch)
    assert backups_of(game.file.path)


def test_a_damaged_backup_is_made_afresh(table, game):
    confirmed = play(table, 30)
    (latest,) = backups_of(game.file.path)
    with closing(sqlite3.connect(latest)) as db:
        (page,) = db.execute("SELECT rootpage FROM sqlite_master WHERE name = 'names'").fetchone()
    with latest.open("r+b") as file:
        file.seek((page - 1) * 4096)
        file.write(bytes(4096))
    game.close()
    with restored(latest) as backup:
        assert backup.campaign == confirmed
