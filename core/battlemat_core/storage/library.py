"""The library's file. Each call is a transaction on its own connection, so programs can share it."""

import hashlib
import os
import secrets
import sqlite3
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import NamedTuple

import msgspec

from battlemat_core.model.drawing import picture_hash
from battlemat_core.model.library import Kept, Kind, kind_of, pictures_of
from battlemat_core.refusal import Refusal
from battlemat_core.storage.database import is_busy, journal_of, reading
from battlemat_core.storage.places import cannot_write, data_folder

VERSION = 1
PATIENCE = 3  # seconds, for another program's write
UNDO_SECONDS = 24 * 3600  # for which a removed entry stays in the file
SCHEMA = (
    "CREATE TABLE entries (id INTEGER PRIMARY KEY AUTOINCREMENT, kind TEXT NOT NULL, name TEXT NOT NULL,"
    " digest TEXT NOT NULL, origin TEXT NOT NULL, removed REAL, body BLOB NOT NULL)",
    "CREATE INDEX by_digest ON entries (digest)",
    "CREATE INDEX by_origin ON entries (origin)",
    "CREATE TABLE pictures (hash TEXT PRIMARY KEY, bytes BLOB NOT NULL)",
    "CREATE TABLE uses (entry INTEGER REFERENCES entries ON DELETE CASCADE, hash TEXT,"
    " PRIMARY KEY (entry, hash))",
    "CREATE TABLE folders (kind TEXT NOT NULL, path BLOB NOT NULL, PRIMARY KEY (kind, path))",
    f"PRAGMA user_version = {VERSION}",
)


class Entry(NamedTuple):
    id: int
    kind: Kind
    name: str
    digest: str  # of all that it holds


class Newcomer(NamedTuple):
    name: str
    kept: Kept
    origin: str  # what it is a copy of; a later copy of the same takes its place


class Folder(NamedTuple):
    kind: Kind
    path: Path


class Library:
    def __init__(self) -> None:
        self.path = data_folder() / "library" / "library.sqlite"

    def _connect(self) -> sqlite3.Connection:
        self.path.parent.mkdir(parents=True, exist_ok=True)
        return sqlite3.connect(self.path, PATIENCE, isolation_level=None)

    def _prepare(self, db: sqlite3.Connection) -> None:
        for pragma in ("trusted_schema = OFF", "foreign_keys = ON", "fullfsync = ON", "synchronous = EXTRA"):
            db.execute(f"PRAGMA {pragma}")
        version = db.execute("PRAGMA user_version").fetchone()[0]
        if version > VERSION:
            raise Refusal("bad_file", "newer", path=str(self.path))
        if not version:
            db.execute("PRAGMA auto_vacuum = FULL")
            db.execute("BEGIN IMMEDIATE")
            # Another program may have got there first.
            for statement in () if db.execute("PRAGMA user_version").fetchone()[0] else SCHEMA:
                db.execute(statement)
            db.execute("COMMIT")

    @contextmanager
    def _open(self, to_write: bool = False) -> Iterator[sqlite3.Connection]:
        with reading(self.path), closing(self._connect()) as db:
            try:
                self._prepare(db)
                db.execute("BEGIN IMMEDIATE" if to_write else "BEGIN")
                yield db
                db.execute("COMMIT")
            except sqlite3.OperationalError as error:
                # A full disk or a folder that may not be written is no damage.
                if (
                    is_busy(error)
                    or getattr(error, "sqlite_errorcode", sqlite3.SQLITE_ERROR) == sqlite3.SQLITE_ERROR
                ):
                    raise
                raise cannot_write(self.path, error) from error

    def entries(self) -> list[Entry]:
        with self._open() as db:
            rows = db.execute("SELECT id, kind, name, digest FROM entries WHERE removed IS NULL").fetchall()
            return msgspec.convert(rows, list[Entry])

    def read(self, id: int) -> Kept:
        with self._open() as db:
            row = db.execute("SELECT body FROM entries WHERE id = ?", (id,)).fetchone()
            if row is None:
                raise Refusal("unknown", "entry")
            kept: Kept = msgspec.json.decode(row[0], type=Kept)
            return kept

    def picture(self, hash: str) -> bytes:
        with self._open() as db:
            data = bytes(db.execute("SELECT bytes FROM pictures WHERE hash = ?", (hash,)).fetchone()[0])
            if picture_hash(data) != hash:
                raise ValueError("another picture")
            return data

    def keep(self, newcomers: Iterable[Newcomer], picture: Callable[[str], bytes]) -> None:
        """All of them or none. What is there already, under any name, is not kept twice."""
        with self._open(to_write=True) as db:
            for name, kept, origin in newcomers:
                digest = hashlib.sha256(body := msgspec.json.encode(kept, order="deterministic")).hexdigest()
                if db.execute(
                    "SELECT 1 FROM entries WHERE digest = ? AND removed IS NULL", (digest,)
                ).fetchone():
                    continue
                (id,) = db.execute(
                    "SELECT max(id) FROM entries WHERE origin = ? AND removed IS NULL", (origin,)
                ).fetchone()
                if id is None:
                    row = kind_of(kept), name, digest, origin, body
                    id = db.execute("INSERT INTO entries VALUES (NULL, ?, ?, ?, ?, NULL, ?)", row).lastrowid
                else:
                    db.execute("UPDATE entries SET digest = ?, body = ? WHERE id = ?", (digest, body, id))
                    db.execute("DELETE FROM uses WHERE entry = ?", (id,))
                for hash in pictures_of(kept):
                    db.execute("INSERT INTO uses VALUES (?, ?)", (id, hash))
                    if not db.execute("SELECT 1 FROM pictures WHERE hash = ?", (hash,)).fetchone():
                        db.execute("INSERT INTO pictures VALUES (?, ?)", (hash, picture(hash)))
            _sweep(db)

    def rename(self, id: int, name: str) -> None:
        with self._open(to_write=True) as db:
            db.execute("UPDATE entries SET name = ? WHERE id = ?", (name, id))

    def set_removed(self, ids: Iterable[int], is_removed: bool) -> None:
        with self._open(to_write=True) as db:
            when = time.time() if is_removed else None
            db.executemany("UPDATE entries SET removed = ? WHERE id = ?", ((when, id) for id in ids))
            _sweep(db)

    def folders(self) -> list[Folder]:
        with self._open() as db:
            rows = msgspec.convert(db.execute("SELECT * FROM folders").fetchall(), list[tuple[Kind, bytes]])
            return [Folder(kind, Path(os.fsdecode(path))) for kind, path in rows]

    def set_watched(self, folder: Folder, is_watched: bool) -> None:
        add, drop = (
            "INSERT OR IGNORE INTO folders VALUES (?, ?)",
            "DELETE FROM folders WHERE kind = ? AND path = ?",
        )
        with self._open(to_write=True) as db:
            db.execute(add if is_watched else drop, (folder.kind, os.fsencode(folder.path)))

    def set_aside(self) -> Path:
        """A damaged file gets another name, and an empty library takes its place."""
        aside = self.path.with_name(f"damaged-{secrets.token_hex(4)}.sqlite")
        try:
            if journal_of(self.path).exists():
                journal_of(self.path).rename(journal_of(aside))
            self.path.rename(aside)
        except OSError as error:
            raise cannot_write(aside, error) from error
        return aside


def _sweep(db: sqlite3.Connection) -> None:
    db.execute("DELETE FROM entries WHERE removed < ?", (time.time() - UNDO_SECONDS,))
    db.execute("DELETE FROM pictures WHERE hash NOT IN (SELECT hash FROM uses)")
