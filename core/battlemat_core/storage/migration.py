"""Bringing a campaign of an older format up to date, always in a copy."""

import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import closing
from pathlib import Path
from types import ModuleType

import msgspec

from battlemat_core.storage import database, version_1
from battlemat_core.storage.database import FORMAT_VERSION, reading
from battlemat_core.storage.version_1 import Json, Key

# For each older format, the module whose `record`, `event` and `tables` make it the next.
UPGRADES = {1: version_1}
STEPS_AT_ONCE = 1000


def is_copy(db: sqlite3.Connection) -> bool:
    """Whether `read_up_to_date` had to make one."""
    return not db.execute("PRAGMA database_list").fetchone()[2]


def read_up_to_date(path: Path, or_backup: bool = False) -> sqlite3.Connection:
    """The file is not changed: an old one is read through a copy."""
    db = database.connect(path, or_backup)
    if database.version_of(db) == FORMAT_VERSION:
        return db
    with closing(db), reading(path):
        database.check_pages(db, path)
        # In memory, so that a full disk cannot keep a campaign from being read and saved elsewhere.
        copy = sqlite3.connect(":memory:", check_same_thread=False)
        try:
            db.backup(copy)
            _upgrade(copy)
        except BaseException:
            copy.close()
            raise
        return copy


def _upgrade(db: sqlite3.Connection) -> None:
    for version in range(database.version_of(db), FORMAT_VERSION):
        with db:
            db.execute("BEGIN")
            _upgrade_records(db, UPGRADES[version])
            _upgrade_steps(db, UPGRADES[version])
            UPGRADES[version].tables(db)
            db.execute("UPDATE desk SET stamp = stamp || ?", (f"-{version + 1}",))
            db.execute(f"PRAGMA user_version = {version + 1}")


def _text(body: Json) -> str:
    return msgspec.json.encode(body).decode()


def _upgrade_records(db: sqlite3.Connection, upgrade: ModuleType) -> None:
    rows = db.execute("SELECT kind, battle, id, body FROM records").fetchall()
    db.execute("DELETE FROM records")
    for kind, battle, id, body in rows:
        for key, new in upgrade.record((kind, battle, id), msgspec.json.decode(body)):
            db.execute("INSERT INTO records VALUES (?, ?, ?, ?)", (*key, _text(new)))


def _upgrade_steps(db: sqlite3.Connection, upgrade: ModuleType) -> None:
    """On every branch."""
    query, last = "SELECT id, events, changes FROM steps WHERE id > ? ORDER BY id LIMIT ?", 0
    while rows := db.execute(query, (last, STEPS_AT_ONCE)).fetchall():
        for last, events, changes in rows:
            new_events = [upgrade.event(each) for each in msgspec.json.decode(events)]
            new_changes = list(_upgraded_changes(msgspec.json.decode(changes), upgrade))
            update = "UPDATE steps SET events = ?, changes = ? WHERE id = ?"
            db.execute(update, (_text(new_events), _text(new_changes), last))


def _upgraded_changes(changes: Iterable[Json], upgrade: ModuleType) -> Iterator[Json]:
    for kind, battle, id, *sides in changes:
        before: dict[Key, Json]
        before, after = (
            {} if side is None else dict(upgrade.record((kind, battle, id), side)) for side in sides
        )
        for key in before | after:
            if before.get(key) != after.get(key):
                yield *key, before.get(key), after.get(key)
