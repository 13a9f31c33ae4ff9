"""Each frozen campaign opens whole. The files are never changed; a new format adds one."""

import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from battlemat_core.storage.database import FORMAT_VERSION
from battlemat_core.storage.file import CampaignFile
from battlemat_core.storage.records import TYPES, changes_between
from battlemat_core.timeline import Timeline

FROZEN = Path(__file__).parents[1] / "campaigns"


@pytest.fixture(params=range(1, FORMAT_VERSION + 1))
def old(request, game, table, tmp_path):
    game.open(
        CampaignFile(shutil.copy(FROZEN / f"version-{request.param}.battlemat", tmp_path / "old.battlemat"))
    )
    return table


def test_no_field_of_any_record_is_dropped(old):
    with closing(sqlite3.connect(old.game.file.path)) as db:
        stored = {tuple(key): json.loads(body) for *key, body in db.execute("SELECT * FROM records")}
    loaded = {
        (each.kind, each.battle, each.id): json.loads(bytes(each.after))
        for each in changes_between(None, old.game.campaign)
    }
    assert loaded == stored
    assert {kind for kind, _, _ in stored} == TYPES.keys()


def test_play_is_where_it_stopped_and_goes_on(old):
    known = old.known
    assert (known.name, known.turn, known.question.id, known.fog_kind) == ("Склеп 🐉", "bob", "ann", "sight")
    assert (old["bob"].health, old["mira"].rides, old["lurker"].notes) == (5, "horse", "Waits for round 2")
    assert sorted(old.players.knowledge.figures) == ["ann", "bob", "horse", "mira"]
    assert [old.game.file.picture(hash)[1:4] for hash in old.game.campaign.pictures()] == [b"PNG"] * 2
    old.do("answer", id="ann", defence="none")
    assert old.known.question is None


def test_the_whole_history_can_be_travelled(old):
    game = old.game
    now, head, timeline = game.campaign, game.file.head, Timeline(game, game.current)
    assert (list(timeline.names.values()), len(timeline.lines_set_aside())) == (["First blood"], 1)
    for node in game.file.journal.nodes():
        game.go_to(node.id)
        assert game.file.last_step().id == node.id
    game.go_to(0)
    assert game.campaign.creatures == {}
    game.go_to(head)
    assert game.campaign == now
