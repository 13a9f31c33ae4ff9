"""The SQLite side of a campaign file: its tables, and opening, copying and checking one."""

import re
import secrets
import shutil
import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path, PurePath

import msgspec

from battlemat_core.refusal import Refusal
from battlemat_core.storage import places

APPLICATION_ID = b"BMat"
BACKUP_ID = b"BMbk"  # a backup lacks its pictures, and must never pass for a campaign
FORMAT_VERSION = 2
PAGES_AT_ONCE = 1024  # of a copy, between which another thread may read
SCHEMA = f"""
PRAGMA application_id = {int.from_bytes(APPLICATION_ID)};
PRAGMA user_version = {FORMAT_VERSION};
CREATE TABLE records (kind TEXT, battle TEXT, id TEXT, body TEXT NOT NULL, PRIMARY KEY (kind, battle, id))
    WITHOUT ROWID;
CREATE TABLE steps (
    id INTEGER PRIMARY KEY, parent INTEGER NOT NULL, live INTEGER NOT NULL,
    battle TEXT NOT NULL, actor TEXT NOT NULL, round INTEGER NOT NULL, turn TEXT NOT NULL,
    audience TEXT NOT NULL, events TEXT NOT NULL, changes TEXT NOT NULL, sitting INTEGER NOT NULL
);
CREATE INDEX children ON steps (parent);
CREATE INDEX log ON steps (battle, live);
CREATE TABLE names (step INTEGER, battle TEXT, name TEXT NOT NULL, PRIMARY KEY (step, battle)) WITHOUT ROWID;
CREATE TABLE marks (battle TEXT, kind TEXT, step INTEGER, sitting INTEGER NOT NULL, newest INTEGER NOT NULL,
    PRIMARY KEY (battle, kind, step)) WITHOUT ROWID;
CREATE TABLE pictures (hash TEXT PRIMARY KEY, bytes BLOB NOT NULL);
CREATE TABLE desk (head INTEGER NOT NULL, battle TEXT NOT NULL, stamp TEXT NOT NULL, screens TEXT NOT NULL);
"""

Statement = tuple[str, tuple[object, ...]]
KEEP_PICTURE = "INSERT OR IGNORE INTO pictures VALUES (?, ?)"


def execute(db: sqlite3.Connection, statements: Iterable[Statement]) -> None:
    for statement in statements:
        db.execute(*statement)


def is_busy(error: Exception) -> bool:
    return getattr(error, "sqlite_errorname", "") == "SQLITE_BUSY"


def trouble_with(path: Path, error: sqlite3.Error) -> str:
    """SQLite calls a file that is gone read-only, so the system is asked first."""
    try:
        path.stat()
    except OSError as gone:
        return str(gone.strerror)
    return str(error)


@contextmanager
def reading(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise Refusal("bad_file", "unreadable", path=str(path)) from error
    except (sqlite3.Error, msgspec.MsgspecError, LookupError, TypeError, ValueError) as error:
        raise Refusal("bad_file", "in_use" if is_busy(error) else "damaged", path=str(path)) from error


def uri_of(path: PurePath) -> str:
    """SQLite takes no host, so that of a Windows share goes into the path."""
    return re.sub(r"^file://(?!/)", "file:////", path.as_uri())


def connect(path: Path, or_backup: bool = False) -> sqlite3.Connection:
    if not path.is_file():
        raise Refusal("bad_file", "missing", path=str(path))
    with reading(path):
        # The header is read first, since SQLite would tidy another program's journal into its database.
        with path.open("rb") as file:
            header = file.read(72)
        if not header.startswith(b"SQLite format 3") or header[68:] not in (APPLICATION_ID, BACKUP_ID):
            raise Refusal("bad_file", "foreign", path=str(path))
        if int.from_bytes(header[60:64]) > FORMAT_VERSION:
            raise Refusal("bad_file", "newer", path=str(path))
        if header[68:] == BACKUP_ID and not or_backup:
            raise Refusal("bad_file", "backup", path=str(path))
        # Even a reader opens it for writing, to roll back what a killed program left half done.
        db = sqlite3.connect(f"{uri_of(path.resolve())}?mode=rw", uri=True, check_same_thread=False)
        try:
            db.execute("PRAGMA trusted_schema = OFF")
            # A step must outlast a power cut. By default SQLite flushes neither the folder nor a Mac's drive.
            db.execute("PRAGMA fullfsync = ON")
            db.execute("PRAGMA synchronous = EXTRA")
            # Triggers, views and virtual tables are code, and they alone have no pages.
            if db.execute("SELECT 1 FROM sqlite_master WHERE NOT ifnull(rootpage, 0)").fetchone():
                raise ValueError("code in the schema")
            # SQLite notices a file that is cut short only if a whole page is missing.
            if path.stat().st_size % db.execute("PRAGMA page_size").fetchone()[0]:
                raise ValueError("part of a page")
        except BaseException:
            db.close()
            raise
        return db


def journal_of(path: Path) -> Path:
    return Path(f"{path}-journal")


def next_stamp(last: str = "") -> str:
    """It repeats the new half of the last one, which ties a half-written file to its journal."""
    return f"{last.rpartition('>')[2]}>{secrets.token_hex(8)}"


def drop_foreign_journal(path: Path) -> None:
    """After a crash, a sync tool may replace the file. The journal would then be applied to the wrong one.

    Every write changes the stamp first, so the file's own journal holds the stamp from before that write.
    Nobody may be writing the file.
    """
    with suppress(OSError, sqlite3.Error, TypeError):
        journal = journal_of(path).read_bytes()
        with closing(sqlite3.connect(f"{uri_of(path.resolve())}?immutable=1", uri=True)) as db:
            db.execute("PRAGMA trusted_schema = OFF")
            is_ours = db.execute("PRAGMA application_id").fetchone()[0] == int.from_bytes(APPLICATION_ID)
            halves = stamp_of(db).split(">") if is_ours and version_of(db) > 1 else []
        if halves and not any(half.encode() in journal for half in halves if half):
            journal_of(path).unlink()


def drop_journal(path: Path) -> None:
    """Before a file is replaced: SQLite would apply the journal of a killed write to the new one."""
    if (journal := journal_of(path)).exists():
        # Opening the old file rolls it back, so it is whole for as long as it is there.
        with suppress(Refusal):
            connect(path, or_backup=True).close()
        journal.unlink(missing_ok=True)


@contextmanager
def new_database(path: Path) -> Iterator[sqlite3.Connection]:
    path = path.resolve()
    try:
        with places.written_whole(path, one_writer=True) as partial:
            with closing(sqlite3.connect(partial)) as db:
                db.execute("PRAGMA journal_mode = MEMORY")
                yield db
            if path.exists():
                shutil.copymode(path, partial)
            drop_journal(path)
    except sqlite3.Error as error:
        raise places.cannot_write(path, error) from error


def version_of(db: sqlite3.Connection) -> int:
    return int(db.execute("PRAGMA user_version").fetchone()[0])


def is_backup(db: sqlite3.Connection) -> bool:
    return bool(db.execute("PRAGMA application_id").fetchone()[0] == int.from_bytes(BACKUP_ID))


def stamp_of(db: sqlite3.Connection) -> str:
    """New with every write, so two files with one stamp hold the same."""
    return str(db.execute("SELECT stamp FROM desk").fetchone()[0])


def stamp_at(path: Path, or_backup: bool = False) -> str | None:
    """None if the file cannot be read."""
    with suppress(Refusal), closing(connect(path, or_backup)) as db, reading(path):
        return stamp_of(db)
    return None


def check_pages(db: sqlite3.Connection, path: Path) -> None:
    with reading(path):
        if db.execute("PRAGMA quick_check(1)").fetchone() != ("ok",):
            raise ValueError("damaged pages")


def check_stamp(db: sqlite3.Connection, path: Path, stamp: str | None) -> None:
    with reading(path):
        if stamp not in (None, stamp_of(db)):
            raise ValueError("another state")


def copy(db: sqlite3.Connection, source: Path, to: Path, stamp: str | None = None) -> None:
    """Only if the source is sound, and has that stamp."""
    check_pages(db, source)
    with new_database(to) as new:
        db.backup(new, pages=PAGES_AT_ONCE)
        check_stamp(new, source, stamp)
