"""The campaign file: one SQLite database with the state, the journal and the pictures."""

import sqlite3
from collections.abc import Iterable, Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path

import msgspec

from battlemat_core.model.campaign import Campaign
from battlemat_core.model.drawing import picture_hash
from battlemat_core.model.events import Actor, Event, Step
from battlemat_core.refusal import Refusal
from battlemat_core.storage import places
from battlemat_core.storage.records import ABSENT, Change, changes_between, with_changes

APPLICATION_ID = int.from_bytes(b"BMat")
FORMAT_VERSION = 1
# These change nothing, yet belong in the log: dice from the tray, and a move stopped before its first step.
WORTH_A_STEP = ("roll", "met")
SCHEMA = f"""
PRAGMA application_id = {APPLICATION_ID};
PRAGMA user_version = {FORMAT_VERSION};
CREATE TABLE records (kind TEXT, battle TEXT, id TEXT, body TEXT NOT NULL, PRIMARY KEY (kind, battle, id))
    WITHOUT ROWID;
CREATE TABLE steps (
    id INTEGER PRIMARY KEY, parent INTEGER NOT NULL, live INTEGER NOT NULL,
    battle TEXT NOT NULL, actor TEXT NOT NULL, events TEXT NOT NULL, changes TEXT NOT NULL
);
CREATE INDEX children ON steps (parent);
CREATE INDEX log ON steps (battle, live);
CREATE TABLE pictures (hash TEXT PRIMARY KEY, bytes BLOB NOT NULL);
CREATE TABLE desk (head INTEGER NOT NULL, battle TEXT NOT NULL);
"""


class CampaignFile:
    """Step 0 is the campaign as it was created. `head` is the step that the records show."""

    def __init__(self, path: Path, read_only: bool = False) -> None:
        self.path = path
        if not path.is_file():
            raise Refusal("bad_file", "missing", path=str(path))
        with ExitStack() as resources:
            if not read_only:
                resources.callback(places.lock(path).release)
            with self._reading():
                # Even a reader opens it for writing, to roll back what a killed program left half done.
                self._db = sqlite3.connect(f"{path.resolve().as_uri()}?mode=rw", uri=True)
                resources.callback(self._db.close)
                self._db.execute("PRAGMA trusted_schema = OFF")
                self._db.execute(f"PRAGMA query_only = {read_only}")
                self._check_format()
                self.campaign, self.head, self.battle = self._load()
            self._resources = resources.pop_all()

    @classmethod
    def create(cls, path: Path, campaign: Campaign, pictures: Iterable[bytes] = ()) -> "CampaignFile":
        if path.exists():
            raise Refusal("bad_file", "exists", path=str(path))
        with _new_database(path) as db, db:
            db.executescript(SCHEMA)
            db.execute("INSERT INTO desk VALUES (0, ?)", (campaign.battles_in_order()[0].id,))
            db.executemany("INSERT INTO pictures VALUES (?, ?)", ((picture_hash(p), p) for p in pictures))
            _write_records(db, changes_between(None, campaign))
        return cls(path)

    def copy_to(self, path: Path) -> "CampaignFile":
        """The same campaign, history included, in another file. One that is there is replaced."""
        held = places.lock(path)
        try:
            with _new_database(path) as db:
                self._db.backup(db)
        finally:
            held.release()
        return CampaignFile(path)

    def close(self) -> None:
        self._resources.close()

    @contextmanager
    def _reading(self) -> Iterator[None]:
        try:
            yield
        except (sqlite3.Error, msgspec.MsgspecError, LookupError, TypeError, ValueError) as error:
            cases = {"SQLITE_NOTADB": "foreign", "SQLITE_BUSY": "in_use", "SQLITE_CANTOPEN": "unreadable"}
            case = cases.get(getattr(error, "sqlite_errorname", ""), "damaged")
            raise Refusal("bad_file", case, path=str(self.path)) from error

    def _check_format(self) -> None:
        if self._db.execute("PRAGMA application_id").fetchone()[0] != APPLICATION_ID:
            raise Refusal("bad_file", "foreign", path=str(self.path))
        if self._db.execute("PRAGMA user_version").fetchone()[0] > FORMAT_VERSION:
            raise Refusal("bad_file", "newer", path=str(self.path))

    def _load(self) -> tuple[Campaign, int, str]:
        with self._db:
            self._db.execute("BEGIN")
            head, battle = self._db.execute("SELECT head, battle FROM desk").fetchone()
            rows = self._db.execute("SELECT kind, battle, id, body FROM records").fetchall()
        campaign = with_changes(
            None, (Change(k, b, id, ABSENT, msgspec.Raw(body)) for k, b, id, body in rows)
        )
        placed = {id for each in campaign.battles.values() for id in each.tokens}
        if battle not in campaign.battles or not placed <= campaign.creatures.keys():
            raise LookupError("a record is missing")
        return campaign, head, battle

    @contextmanager
    def _writing(self) -> Iterator[sqlite3.Connection]:
        try:
            with self._db:
                self._db.execute("BEGIN IMMEDIATE")
                if self._db.execute("SELECT head FROM desk").fetchone() != (self.head,):
                    raise Refusal("not_saved", "changed", path=str(self.path))
                yield self._db
        except sqlite3.Error as error:
            raise places.cannot_write(self.path, error) from error

    def commit(
        self, campaign: Campaign, battle: str, actor: Actor, events: Sequence[Event], desk: str
    ) -> bool:
        """Record one step in `battle`, leaving `desk` the current one. No change makes no step, as a rule."""
        changes = changes_between(self.campaign, campaign)
        if not changes and not any(event.kind in WORTH_A_STEP for event in events):
            return False
        with self._writing() as db:
            head = db.execute(
                "INSERT INTO steps VALUES (NULL, ?, 1, ?, ?, ?, ?)",
                (self.head, battle, actor, *(msgspec.json.encode(x).decode() for x in (events, changes))),
            ).lastrowid
            assert head is not None
            _write_records(db, changes)
            db.execute("UPDATE desk SET head = ?, battle = ?", (head, desk))
        self.campaign, self.head, self.battle = campaign, head, desk
        return True

    def travel(self, step: Step, desk: str | None = None) -> None:
        """Undo the head, or redo one of its children. Nothing is deleted, and no rule runs."""
        forward = step.id != self.head
        with self._reading():
            parent, text = self._db.execute(
                "SELECT parent, changes FROM steps WHERE id = ?", (step.id,)
            ).fetchone()
            changes = msgspec.json.decode(text, type=list[Change])
            changes = changes if forward else [change.reversed() for change in changes]
            campaign = with_changes(self.campaign, changes)
        head = step.id if forward else parent
        remaining = (desk or step.battle, self.battle, campaign.battles_in_order()[-1].id)
        battle = next(id for id in remaining if id in campaign.battles)
        with self._writing() as db:
            _write_records(db, changes)
            db.execute("UPDATE steps SET live = ? WHERE id = ?", (forward, step.id))
            db.execute("UPDATE desk SET head = ?, battle = ?", (head, battle))
        self.campaign, self.head, self.battle = campaign, head, battle

    def set_battle(self, battle: str) -> None:
        with self._writing() as db:
            db.execute("UPDATE desk SET battle = ?", (battle,))
        self.battle = battle

    def _steps(self, where: str, value: str | int, limit: int) -> list[Step]:
        query = f"SELECT id, battle, actor, events FROM steps WHERE {where} ORDER BY id DESC LIMIT ?"
        with self._reading():
            return [
                Step(id, battle, actor, msgspec.json.decode(events, type=tuple[Event, ...]))
                for id, battle, actor, events in self._db.execute(query, (value, limit))
            ]

    def last_step(self) -> Step | None:
        return next(iter(self._steps("id = ?", self.head, 1)), None)

    def next_step(self) -> Step | None:
        return next(iter(self._steps("parent = ?", self.head, 1)), None)

    def log(self, battle: str, limit: int) -> list[Step]:
        """The latest steps that stand in a battle, newest first."""
        return self._steps("battle = ? AND live = 1", battle, limit)

    def keep_picture(self, data: bytes) -> str:
        hash = picture_hash(data)
        with self._writing() as db:
            db.execute("INSERT OR IGNORE INTO pictures VALUES (?, ?)", (hash, data))
        return hash

    def has_picture(self, hash: str) -> bool:
        with self._reading():
            return bool(self._db.execute("SELECT 1 FROM pictures WHERE hash = ?", (hash,)).fetchone())

    def picture(self, hash: str) -> bytes:
        with self._reading():
            return bytes(self._db.execute("SELECT bytes FROM pictures WHERE hash = ?", (hash,)).fetchone()[0])


@contextmanager
def _new_database(path: Path) -> Iterator[sqlite3.Connection]:
    try:
        with places.written_whole(path) as partial, closing(sqlite3.connect(partial)) as db:
            yield db
    except sqlite3.Error as error:
        raise places.cannot_write(path, error) from error


def _write_records(db: sqlite3.Connection, changes: Iterable[Change]) -> None:
    for change in changes:
        key = (change.kind, change.battle, change.id)
        if change.after == ABSENT:
            db.execute("DELETE FROM records WHERE kind = ? AND battle = ? AND id = ?", key)
        else:
            db.execute(
                "INSERT OR REPLACE INTO records VALUES (?, ?, ?, ?)", (*key, bytes(change.after).decode())
            )
