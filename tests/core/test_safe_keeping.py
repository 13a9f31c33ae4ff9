"""Nothing confirmed is lost: to a full disk, a vanished file or a damaged one."""

import resource
import signal
import sqlite3
from contextlib import closing, contextmanager
from random import Random

import pytest

from battlemat_core.refusal import Refusal
from battlemat_core.storage import backups
from battlemat_core.storage.backups import backups_of
from battlemat_core.storage.file import CampaignFile


@contextmanager
def quota(size):
    """No file of this process may grow past it, the backup included."""
    handler, limits = signal.signal(signal.SIGXFSZ, signal.SIG_IGN), resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, limits[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
        signal.signal(signal.SIGXFSZ, handler)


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
    "mishap", [lambda path: path.unlink(), _scribble, lambda path: path.write_bytes(b"")]
)
def test_a_lost_file_is_rebuilt_from_the_backup_and_the_steps_since(table, game, tmp_path, mishap):
    hash, confirmed = game.file.keep_picture(b"a picture"), play(table)
    mishap(game.file.path)
    game.save_as(tmp_path / "other.battlemat")
    assert (game.campaign, game.file.picture(hash), undo_all(game)) == (confirmed, b"a picture", 23)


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
    with closing(CampaignFile(backups_of(path)[0], read_only=True)) as backup:
        assert (caught.value.case, backup.campaign) == ("damaged", confirmed)


def test_backups_roll(table, game, monkeypatch):
    monkeypatch.setattr(backups, "SECONDS_APART", -1)
    for index in range(8):
        table.add(f"c{index}")
        game.close()
        game.open(CampaignFile(game.file.path))
    sizes = []
    for each in backups_of(game.file.path):
        with closing(CampaignFile(each, read_only=True)) as backup:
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
