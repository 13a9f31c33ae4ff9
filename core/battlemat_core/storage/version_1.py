"""Format 1 to format 2, as JSON to JSON. It uses no record type, since those go on changing."""

import sqlite3
from collections.abc import Iterator
from typing import Any

import msgspec

Json = Any
Key = tuple[str, str, str]  # kind, battle and id


def record(key: Key, body: Json) -> Iterator[tuple[Key, Json]]:
    """The records that one becomes."""
    if key[0] == "battles" and "fight" in body:
        body = body | {"fight": _fight(body["fight"])}
    yield key, body


def _fight(fight: Json) -> Json:
    """Those before the turn in the order had had theirs."""
    order, turn = fight["order"], fight["turn"]
    had_turn = order[: order.index(turn)] if turn in order else []
    return fight | {"had_turn": had_turn} if had_turn else fight


def event(body: Json) -> Json:
    return body


def tables(db: sqlite3.Connection) -> None:
    """The players' screens are left as the latest step that they were on for found them."""
    last = db.execute("SELECT battle, audience FROM steps WHERE audience != '' ORDER BY id DESC").fetchone()
    screens = {"battle": last[0], "blank": last[1] == "withheld"} if last else {}
    db.execute("ALTER TABLE desk ADD COLUMN screens TEXT NOT NULL DEFAULT ''")
    db.execute("UPDATE desk SET screens = ?", (msgspec.json.encode(screens).decode(),))
