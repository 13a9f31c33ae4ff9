"""Backups share their pictures, and each still gives a whole campaign."""

import shutil
import subprocess
import sys
from contextlib import closing
from pathlib import Path
from random import Random

import pytest

from battlemat_core.importers.shipped import new_campaign
from battlemat_core.model.drawing import picture_hash
from battlemat_core.refusal import Refusal
from battlemat_core.storage import backups, places
from battlemat_core.storage.backups import backups_of, restore
from battlemat_core.storage.file import CampaignFile
from support.files import posix_only, quota, restored

MAP, OTHER = (Random(seed).randbytes(600_000) for seed in (1, 2))


@pytest.fixture(autouse=True)
def every_closing_is_kept(monkeypatch):
    monkeypatch.setattr(backups, "SECONDS_APART", -1)


def evening(path, *pictures):
    with closing(CampaignFile(path)) as file:
        file.set_battle(file.battle)
        for each in pictures:
            file.keep_picture(each)


@pytest.fixture
def path(tmp_path):
    CampaignFile.create(path := tmp_path / "tomb.battlemat", new_campaign(), [MAP]).close()
    return path


def folder_of(path):
    return places.data_folder() / "backups" / places.key_of(path)


def stored(path, picture=MAP):
    return folder_of(path) / "pictures" / picture_hash(picture)


def pictures_in(backup):
    with restored(backup) as file:
        return [file.picture(hash) for hash in map(picture_hash, (MAP, OTHER)) if file.has_picture(hash)]


def test_five_backups_hold_a_picture_once_and_need_neither_the_campaign_nor_each_other(path):
    for _ in range(5):
        evening(path, OTHER)
    path.unlink()
    assert sum(each.stat().st_size for each in folder_of(path).rglob("*")) < 1.5 * len(MAP + OTHER)
    assert len(backups_of(path)) == 5
    for each in backups_of(path):
        assert pictures_in(each) == [MAP, OTHER]
        each.unlink()


def test_a_picture_stays_for_as_long_as_a_backup_has_it(path):
    path.unlink()
    CampaignFile.create(path, new_campaign(), [OTHER]).close()
    for _ in range(backups.OLDER_COPIES):
        assert pictures_in(backups_of(path)[-1]) == [MAP]
        evening(path)
    assert not stored(path).exists()
    assert [pictures_in(each) for each in backups_of(path)] == [[OTHER]] * 5


@pytest.mark.parametrize("mishap", [Path.unlink, lambda file: file.write_bytes(MAP[::-1])])
def test_a_spoilt_picture_is_taken_from_the_campaign_and_mended(path, mishap):
    mishap(stored(path))
    assert pictures_in(backups_of(path)[0]) == [MAP]
    evening(path)
    path.unlink()
    assert {each for backup in backups_of(path) for each in pictures_in(backup)} == {MAP}


def test_a_picture_that_is_nowhere_is_counted_and_the_rest_is_restored(path, tmp_path):
    evening(path, OTHER)
    path.unlink()
    stored(path).write_bytes(b"spoilt")
    assert restore(backups_of(path)[0], tmp_path / "new.battlemat") == 1
    with closing(CampaignFile(tmp_path / "new.battlemat")) as file:
        assert file.picture(picture_hash(OTHER)) == OTHER


def test_a_backup_copied_by_itself_does_not_pass_for_the_campaign(path):
    shutil.copy(backups_of(path)[0], path)
    with pytest.raises(Refusal) as caught:
        CampaignFile(path)
    assert caught.value.case == "backup"


@posix_only
def test_a_full_disk_leaves_the_backups_as_they_were(path, tmp_path):
    CampaignFile.create(new := tmp_path / "new.battlemat", new_campaign(), [b"small", OTHER]).close()
    new.replace(path)
    with quota(300_000), closing(CampaignFile(path)) as file:
        assert file.backup_trouble.case == "backup"
    assert [pictures_in(each) for each in backups_of(path)] == [[MAP]]
    assert list(stored(path).parent.iterdir()) == [stored(path)]
    evening(path)
    assert pictures_in(backups_of(path)[0]) == [OTHER]


@posix_only
def test_after_a_kill_at_any_change_to_the_folder_every_backup_is_whole(path, tmp_path):
    for _ in range(4):
        evening(path)
    CampaignFile.create(new := tmp_path / "new.battlemat", new_campaign(), [OTHER]).close()
    shutil.copytree(folder_of(path), start := tmp_path / "start")
    program = f"""
import itertools, os, pathlib, shutil, sys
from battlemat_core.storage import backups
from battlemat_core.storage.file import CampaignFile
backups.SECONDS_APART, backups.OLDER_COPIES = -1, 1
path, folder = pathlib.Path({str(path)!r}), {str(folder_of(path))!r}
for count in itertools.count():
    shutil.rmtree(folder)
    shutil.copytree({str(start)!r}, folder)
    shutil.copy({str(new)!r}, path)
    if not os.fork():
        left = iter(range(count))
        changes = "os.rename", "os.remove"
        sys.addaudithook(lambda event, _: event in changes and next(left, None) is None and os._exit(9))
        file = CampaignFile(path)
        file.keep_picture(b"one more")
        file.close()
        os._exit(0)
    if not os.wait()[1]:
        break
    shutil.copytree(folder, {str(tmp_path)!r} + f"/killed {{count}}")
path.unlink()
"""
    subprocess.run([sys.executable, "-c", program], check=True)
    killed = list(tmp_path.glob("killed *"))
    assert len(killed) > 15 and not stored(path).exists()
    for folder in killed:
        found = [pictures_in(each) for each in folder.glob("*.battlemat")]
        assert found and all(each in ([MAP], [OTHER]) for each in found)


def test_no_command_slips_in_while_the_file_is_copied(table, game, tmp_path):
    refused = []
    game.wait_with(lambda work: (work(), refused.append(table.refusal("add", id="late").case))[0])
    game.save_as(tmp_path / "other.battlemat")
    table.add("ann")
    assert (set(refused), list(game.campaign.creatures)) == ({"held"}, ["ann"])
