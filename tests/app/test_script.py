import io
import json
import math
from contextlib import closing
from pathlib import Path
from random import Random

import pytest

from battlemat.script import protocol
from battlemat.wording import Wording
from battlemat_core.game import Game
from battlemat_core.storage.file import CampaignFile


def replies(game, data):
    sink = io.BytesIO()
    protocol.run(game, Wording(), io.BytesIO(data), sink)
    return [json.loads(line) for line in sink.getvalue().splitlines()]


def scenarios():
    found = []
    for path in sorted((Path(__file__).parent.parent / "scenarios").glob("*.jsonl")):
        for step in map(json.loads, path.read_text(encoding="utf-8").splitlines()):
            if "scenario" in step:
                found.append(pytest.param([], id=step["scenario"]))
            else:
                found[-1].values[0].append(step)
    return found


def has(got, expected):
    if isinstance(expected, dict):
        return all(key in got and has(got[key], value) for key, value in expected.items())
    if isinstance(expected, list):
        return len(got) == len(expected) and all(map(has, got, expected))
    return math.isclose(got, expected, abs_tol=1e-3) if isinstance(expected, float) else got == expected


@pytest.mark.parametrize("steps", scenarios())
def test_scenario(game, steps):
    for step in steps:
        if "restart" in step:
            game.close()
            game.open(CampaignFile(game.file.path))
            continue
        request = {key: value for key, value in step.items() if key not in ("expect", "absent", "only")}
        (reply,) = replies(game, json.dumps(request).encode())
        expected = step.get("expect", {})
        assert has(reply, {"ok": "reason" not in expected, **expected}), (request, reply)
        assert not any(word in json.dumps(reply) for word in step.get("absent", ()))
        assert "only" not in step or list(reply["creatures"]) == step["only"]


@pytest.mark.parametrize(
    "line",
    [
        b"not json",
        b"[1]",
        b"{}",
        b'{"do": "undo", "ask": "state"}',
        b'{"do": "add", "id": "a", "colour": "red"}',
        b'{"do": "add", "id": "a", "size": true}',
        b'{"do": "add", "id": "a", "at": [1e999, 0]}',
        b'{"do": "add", "id": "a", "at": [10001, 0]}',
        b'{"do": "add", "id": "a", "armour": 51}',
        b'{"do": "add", "id": "\\ud800"}',
        b'{"do": "add", "id": "\xff"}',
        b'{"ask": "state", "as": "anyone"}',
        pytest.param(b"[" * 100_000, id="deep"),
        pytest.param(b'{"ask": "state"}' + b" " * 2**21, id="long"),
    ],
)
def test_a_malformed_line_gets_one_refusal_and_the_run_goes_on(game, line):
    refused, answered = replies(game, line + b'\n{"ask": "state"}\n')
    assert (refused["reason"], answered["creatures"]) == ("bad_request", {})
    assert refused["message"]


def test_a_file_saved_by_notepad_reads_the_same(game):
    added, state = replies(game, '\ufeff{"do": "add", "id": "Аня"}\r\n\r\n{"ask": "state"}\r\n\r\n'.encode())
    assert (added, list(state["creatures"])) == ({"ok": True}, ["Аня"])


def test_one_seed_on_two_runs_makes_no_id_twice(game):
    game.close()
    for _ in range(2):
        with closing(Game(CampaignFile(game.file.path), Random(1))) as again:
            replies(again, b'{"do": "summon", "species": "rat", "name": "Rat"}')
    assert len(again.campaign.creatures) == 2
