"""Each frozen campaign opens whole. Beside it is what its own release answered at every step."""

import json
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

from battlemat.wording import Wording
from battlemat_core.refusal import Refusal
from battlemat_core.storage import places
from battlemat_core.storage.backups import backups_of, restore
from battlemat_core.storage.file import CampaignFile
from battlemat_core.timeline import Timeline
from support.files import posix_only, quota
from support.released import answers_at_every_step

FROZEN = Path(__file__).parents[1] / "campaigns"
NEWER_FIELDS = ("areas", "temporary", "resources", "level", "height")  # of the reply to `state`
ORIGINAL = (FROZEN / "version-1.battlemat").read_bytes()


@pytest.fixture
def path(tmp_path):
    (tmp_path / "sync").mkdir()
    return Path(shutil.copy(FROZEN / "version-1.battlemat", tmp_path / "sync" / "old.battlemat"))


@pytest.fixture
def old(game, table, path):
    game.open(CampaignFile(path))
    return table


def _leaves(value):
    if isinstance(value, dict | list):
        return {
            leaf for each in (value.values() if isinstance(value, dict) else value) for leaf in _leaves(each)
        }
    return {value}


def _without_newer_fields(value):
    if isinstance(value, dict):
        newer = NEWER_FIELDS if "creatures" in value or "side" in value else ()
        return {key: _without_newer_fields(each) for key, each in value.items() if key not in newer}
    return list(map(_without_newer_fields, value)) if isinstance(value, list) else value


def test_every_step_on_every_branch_answers_as_it_did(old):
    lines = (FROZEN / "version-1.answers.jsonl").read_text("utf-8").splitlines()
    answers = [_without_newer_fields(each) for each in answers_at_every_step(old.game, Wording("en"))]
    assert answers == [json.loads(line) for line in lines]


def test_a_campaign_of_version_2_goes_on_and_answers_as_it_did(game, table, tmp_path):
    game.open(CampaignFile(Path(shutil.copy(FROZEN / "version-2.battlemat", tmp_path))))
    known = table.known
    assert (known.name, known.turn, known.question.id, known.hero_miniatures) == (
        "Мельница 🌙",
        "ann",
        "mage",
        True,
    )
    assert (table["gob"].sheet.temper, table["owl"].level, table["horse"].player) == ("flees", "loft", "ann")
    assert (known.objects["cart"].hitched, known.objects["pin"].text) == ("horse", "The miller hid it here")
    assert [game.file.picture(hash)[1:4] for hash in game.campaign.pictures()] == [b"PNG"]
    assert known.areas and known.heights and known.surfaces and known.fog.darkness and game.campaign.handouts
    steps = [game.file.journal.step(node.id) for node in game.file.journal.nodes()]
    assert all(Wording("en").log.line(known.rules, event) for step in steps for event in step.events)
    lines = (FROZEN / "version-2.answers.jsonl").read_text("utf-8").splitlines()
    head, answers = game.file.head, list(answers_at_every_step(game, Wording("en")))
    assert answers == [json.loads(line) for line in lines]
    game.go_to(head)
    health = table["gob"].health
    table.do("answer", id="mage", successes=12)
    assert table["gob"].health < health


def test_no_value_of_any_record_is_dropped(old, tmp_path):
    def values(path):
        with closing(sqlite3.connect(path)) as db:
            return _leaves([json.loads(body) for (body,) in db.execute("SELECT body FROM records")])

    old.game.file.write_clean_copy(tmp_path / "rewritten.battlemat")
    assert values(backups_of(old.game.file.path)[-1]) <= values(tmp_path / "rewritten.battlemat")


def test_play_is_where_it_stopped_and_goes_on(old):
    known = old.known
    assert (known.name, known.turn, known.question.id, known.fog_kind) == ("Склеп 🐉", "bob", "ann", "sight")
    assert (old["bob"].health, old["mira"].rides, old["lurker"].notes) == (5, "horse", "Waits for round 2")
    assert [old.game.file.picture(hash)[1:4] for hash in old.game.campaign.pictures()] == [b"PNG"] * 2
    timeline = Timeline(old.game, old.game.current)
    assert (list(timeline.names.values()), len(timeline.lines_set_aside())) == (["First blood"], 1)
    old.do("answer", id="ann", defence="none")
    assert old.known.question is None
    turns = []
    while old.known.fight.round == 1:
        turns.append(old.known.turn)
        old.do("end_turn")
    assert "ann" not in turns and len(set(turns)) == len(turns)


def test_players_keep_the_moments_that_they_were_shown(old):
    timeline = Timeline(old.game, old.game.current)
    steps = [each.step for index, each in enumerate(timeline.moments) if timeline.is_public(index)]
    assert steps == [19, 20, 21, 22, 24, 25, 26, 27]


def test_every_event_is_worded_and_an_attack_still_opens_into_its_sum(old):
    log, rules = Wording("en").log, old.game.campaign.ruleset
    steps = [old.game.file.journal.step(id) for id in range(1, 32)]
    assert all(log.line(rules, event) for step in steps for event in step.events)
    assert log.sums(rules, steps[21].events[0])[-1].startswith("Damage: weapon 3 + margin")


def test_the_original_is_kept_and_opens_as_a_backup(old, path, tmp_path):
    (original,) = (each for each in backups_of(path) if each.read_bytes() == ORIGINAL)
    assert (list(path.parent.iterdir()), old.game.file.backups_ahead) == ([path], [])
    restore(original, tmp_path / "restored.battlemat")
    with closing(CampaignFile(tmp_path / "restored.battlemat")) as restored:
        assert restored.campaign == old.game.campaign


def test_a_reader_leaves_an_old_file_as_it_is(path):
    with closing(CampaignFile(path, read_only=True)) as file:
        assert file.campaign.creatures["bob"].health == 5
    assert (path.read_bytes(), backups_of(path)) == (ORIGINAL, [])


def test_an_old_file_put_back_after_more_play_is_noticed(old, path):
    old.do("cancel_attack")
    old.game.close()
    path.write_bytes(ORIGINAL)
    with closing(CampaignFile(path)) as file:
        assert len(file.backups_ahead) == 1


def test_an_evening_in_an_older_backup_of_the_old_release_is_offered(path):
    with closing(sqlite3.connect(path)) as db, db:
        db.execute("DELETE FROM steps WHERE id = 31")
    (folder := places.data_folder() / "backups" / places.key_of(path)).mkdir(parents=True)
    shutil.copy(path, folder / "latest.battlemat")
    (folder / "older-1.battlemat").write_bytes(ORIGINAL)
    with closing(CampaignFile(path)) as file:
        assert [each.read_bytes() for each in file.backups_ahead] == [ORIGINAL]


@posix_only
def test_on_a_full_disk_it_opens_unchanged_and_can_be_saved_elsewhere(table, game, path, tmp_path):
    with quota(1000):
        game.open(CampaignFile(path))
    assert (path.read_bytes(), table.reason("cancel_attack")) == (ORIGINAL, "not_saved")
    assert list(path.parent.iterdir()) == [path]
    game.save_as(tmp_path / "other.battlemat")
    table.do("cancel_attack")
    assert len(game.file.journal.nodes()) == 32


@pytest.mark.parametrize("renames", [0, 1, 2])
def test_a_kill_in_mid_migration_loses_nothing(path, renames):
    program = f"""
import os, pathlib
from battlemat_core.storage.file import CampaignFile
left, replace = iter(range({renames})), pathlib.Path.replace
pathlib.Path.replace = lambda *paths: os._exit(9) if next(left, None) is None else replace(*paths)
CampaignFile(pathlib.Path({str(path)!r}))
"""
    assert subprocess.run([sys.executable, "-c", program]).returncode == 9
    with closing(CampaignFile(path)) as file:
        assert (len(file.journal.nodes()), file.failure, list(path.parent.iterdir())) == (31, None, [path])
    assert [each.read_bytes() for each in backups_of(path)].count(ORIGINAL) == 1


def test_a_damaged_old_file_is_refused_and_left(path):
    with closing(sqlite3.connect(path)) as db, db:
        db.execute("UPDATE steps SET changes = '[[1' WHERE id = 7")
    before = path.read_bytes()
    with pytest.raises(Refusal) as caught:
        CampaignFile(path)
    assert (caught.value.case, path.read_bytes()) == ("damaged", before)
