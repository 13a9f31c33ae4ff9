"""A monkey at both windows raises no exception, shows no secret and loses nothing from the file.

For a longer run: MONKEY_STEPS=20000 MONKEY_SEED=7 pytest tests/app/gm/test_monkey.py
"""

import os
import sqlite3
from contextlib import closing

import pytest
from msgspec.structs import replace

from battlemat_core import seat
from support.monkey import Caught, Monkey

STEPS, SEED = int(os.environ.get("MONKEY_STEPS", 2000)), int(os.environ.get("MONKEY_SEED", 1))

# QTest says so of a drag that leaves its window.
pytestmark = pytest.mark.qt_log_ignore("Mouse event at .* occurs outside target window", extend=True)


@pytest.fixture
def monkey(window, table, tmp_path, monkeypatch):
    table.board("square")
    return Monkey(window, tmp_path / "monkey", SEED, monkeypatch)


def test_random_input_breaks_nothing(monkey):
    monkey.run(STEPS)
    assert monkey.window.desk.phones.url is None


def test_it_notices_an_exception_that_a_slot_swallows(monkey):
    monkey.window.stage.selection.changed.connect(lambda: 1 / 0)
    with pytest.raises(Caught, match="ZeroDivisionError"):
        monkey.run(100)


@pytest.mark.parametrize(
    ("leak", "found"),
    [
        (lambda known, all: {"figures": all.figures}, "a hidden creature"),
        (lambda known, all: {"figures": {id: all.figures[id] for id in known.figures}}, "Xyzzy-note"),
        (lambda known, all: {"drawings": all.drawings}, "a drawing of the GM's"),
        (lambda known, all: {"walls": all.walls}, "a secret door"),
    ],
)
def test_it_notices_a_secret(monkey, monkeypatch, leak, found):
    knowledge_of = seat.knowledge_of

    def leaking(field, viewer, *rest):
        known = knowledge_of(field, viewer)
        return replace(known, **leak(known, knowledge_of(field, "gm")))

    monkeypatch.setattr(seat, "knowledge_of", leaking)
    with pytest.raises(Caught, match=found):
        monkey.run(100)


def test_it_notices_a_file_that_differs(monkey, game):
    with closing(sqlite3.connect(game.file.path)) as db, db:
        db.execute("DELETE FROM records WHERE id = ?", list(monkey.window.stage.knowledge.drawings))
    with pytest.raises(Caught, match="differs from memory"):
        monkey.run(100)
