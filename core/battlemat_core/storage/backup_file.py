"""One backup: a campaign's tables without the pictures' bytes, which are in the store beside it.

Those that release 1 made, and originals, are whole campaign files.
"""

import sqlite3
from collections.abc import Iterable, Sequence
from contextlib import closing, suppress
from pathlib import Path

from battlemat_core.model.drawing import picture_hash
from battlemat_core.refusal import Refusal
from battlemat_core.storage import database
from battlemat_core.storage.database import KEEP_PICTURE, Statement, reading
from battlemat_core.storage.picture_store import PictureStore


def _connect(backup: Path) -> closing[sqlite3.Connection]:
    return closing(database.connect(backup, or_backup=True))


def _hashes(db: sqlite3.Connection) -> list[str]:
    return [hash for (hash,) in db.execute("SELECT hash FROM pictures").fetchall()]


def _picture(db: sqlite3.Connection, hash: str) -> bytes:
    """Worded unlike the query in `CampaignFile.picture`, so that two threads never share one statement."""
    return bytes(db.execute("SELECT bytes FROM pictures WHERE ? = hash", (hash,)).fetchone()[0])


def write(db: sqlite3.Connection, campaign: Path, stamp: str, to: Path) -> None:
    """Only if the campaign is sound and has that stamp. The pictures are stored first."""
    store = PictureStore(to.parent)
    with reading(campaign):
        # If the file was overwritten, the pages still cached must not be mixed with the new ones.
        db.execute("PRAGMA shrink_memory")
        database.check_pages(db, campaign)
        hashes = _hashes(db)
        wanted = [hash for hash in hashes if store.read(hash) is None]
    for hash in wanted:
        with reading(campaign):
            data = _picture(db, hash)
        store.keep(hash, data)
    with database.new_database(to) as new, new:
        new.executescript(f"BEGIN; {database.SCHEMA}")
        new.execute(f"PRAGMA application_id = {int.from_bytes(database.BACKUP_ID)}")
        new.executemany(KEEP_PICTURE, ((hash, b"") for hash in hashes))
        tables = new.execute("SELECT name FROM sqlite_master WHERE type = 'table' AND name != 'pictures'")
        for (table,) in tables.fetchall():
            columns = [each[1] for each in new.execute(f"PRAGMA table_info({table})")]
            with reading(campaign):
                rows = db.execute(f"SELECT {', '.join(columns)} FROM {table}").fetchall()
            new.executemany(f"INSERT INTO {table} VALUES ({', '.join('?' * len(columns))})", rows)
        database.check_stamp(new, campaign, stamp)
        database.check_stamp(db, campaign, stamp)


def repeat(backup: Path, statements: Iterable[Statement]) -> None:
    """Make the campaign's writes in its backup too."""
    store = PictureStore(backup.parent)
    with _connect(backup) as db, db:
        for query, values in statements:
            match values:
                case (str(hash), bytes(data)) if query == KEEP_PICTURE:
                    if store.read(hash) is None:
                        store.keep(hash, data)
                    db.execute(query, (hash, b""))
                case _:
                    db.execute(query, values)


def pictures_wanted_by(backup: Path) -> list[str]:
    """From the store."""
    with _connect(backup) as db, reading(backup):
        return _hashes(db) if database.is_backup(db) else []


def stamp_if_complete(backup: Path) -> str | None:
    """None if it cannot be read, lacks a picture, or is a whole campaign file."""
    with suppress(Refusal), _connect(backup) as db, reading(backup):
        if database.is_backup(db) and PictureStore(backup.parent).has_all(_hashes(db)):
            return database.stamp_of(db)
    return None


def is_sound(backup: Path, pictures_too: bool) -> bool:
    with suppress(Refusal), _connect(backup) as db, reading(backup):
        database.check_pages(db, backup)
        store = PictureStore(backup.parent)
        return not pictures_too or all(store.read(hash) is not None for hash in _hashes(db))
    return False


def _picture_among(files: Iterable[Path], hash: str) -> bytes | None:
    for each in files:
        with suppress(Refusal), closing(database.connect(each)) as db, reading(each):
            if picture_hash(data := _picture(db, hash)) == hash:
                return data
    return None


def restore(
    backup: Path,
    to: Path,
    spares: Sequence[Path] = (),
    stamp: str | None = None,
    then: Iterable[Statement] = (),
) -> int:
    """Write a whole campaign file. Returns how many pictures neither the store nor a spare campaign had."""
    store, lost = PictureStore(backup.parent), 0
    with _connect(backup) as db:
        database.check_pages(db, backup)
        with database.new_database(to) as new:
            db.backup(new)
            with new:
                for hash in _hashes(new) if database.is_backup(new) else ():
                    with reading(backup):
                        data = store.read(hash)
                    data = _picture_among(spares, hash) if data is None else data
                    new.execute("DELETE FROM pictures WHERE hash = ?", (hash,))
                    if data is None:
                        lost += 1
                    else:
                        new.execute(KEEP_PICTURE, (hash, data))
                database.execute(new, then)
                new.execute(f"PRAGMA application_id = {int.from_bytes(database.APPLICATION_ID)}")
            database.check_stamp(new, backup, stamp)
    return lost
