"""An open campaign file: its present state, and every write to it."""

import secrets
import sqlite3
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from pathlib import Path

import msgspec

from battlemat_core.model.campaign import Campaign
from battlemat_core.model.drawing import picture_hash
from battlemat_core.model.events import Actor, Event, Step
from battlemat_core.refusal import Refusal
from battlemat_core.storage import database, places
from battlemat_core.storage.backups import Backup
from battlemat_core.storage.database import Statement, reading
from battlemat_core.storage.journal import SET_ASIDE, STANDS, UNDONE, Audience, Journal, Way, clock_of
from battlemat_core.storage.records import ABSENT, Change, changes_between, with_changes

# These change nothing, yet belong in the log: dice from the tray, and a move stopped before its first step.
WORTH_A_STEP = ("roll", "met")


class CampaignFile:
    """Step 0 is the campaign as it was created. `head` is the step that the records show."""

    def __init__(self, path: Path, read_only: bool = False) -> None:
        self.path = path
        self.failure: Refusal | None = None  # of a write, after which the file is trusted with no more
        self.on_failure: Callable[[], object] = lambda: None
        self._backup: Backup | None = None
        with ExitStack() as resources:
            if not read_only:
                resources.callback(places.lock(path).release)
            self._db = database.connect(path)
            resources.callback(self._db.close)
            with reading(path):
                self._db.execute(f"PRAGMA query_only = {read_only}")
                self._load()
            if not read_only:
                self._backup = Backup(path, self._stamp)
                resources.callback(self._backup.close)
            self._resources = resources.pop_all()
        self.journal = Journal(self._db, path)

    @classmethod
    def create(cls, path: Path, campaign: Campaign, pictures: Iterable[bytes] = ()) -> "CampaignFile":
        if path.exists():
            raise Refusal("bad_file", "exists", path=str(path))
        _write_afresh(path, campaign, campaign.battles_in_order()[0].id, pictures)
        return cls(path)

    def copy_to(self, path: Path) -> "CampaignFile":
        """The same campaign, history included, in another file. One that is there is replaced."""
        with self._another(path):
            try:
                database.copy(self.path, path, self._stamp)
            except Refusal as refusal:
                if refusal.reason != "bad_file" or self._backup is None:
                    raise
                self._backup.rebuild(path, self._stamp)
        return CampaignFile(path)

    def write_clean_copy(self, path: Path) -> None:
        """Without the history, or the pictures that only it needs."""
        with self._another(path):
            _write_afresh(path, self.campaign, self.battle, map(self.picture, self.campaign.pictures()))

    def is_at(self, path: Path) -> bool:
        both_exist = path.exists() and self.path.exists()
        return path.samefile(self.path) if both_exist else path.resolve() == self.path.resolve()

    @contextmanager
    def _another(self, path: Path) -> Iterator[None]:
        if self.is_at(path):
            raise Refusal("bad_file", "over_campaign", path=str(path))
        held = places.lock(path)
        try:
            yield
        finally:
            held.release()

    def back_up(self) -> None:
        if self._backup:
            self._backup.catch_up()

    def close(self) -> None:
        self._resources.close()

    def _load(self) -> None:
        with self._db:
            self._db.execute("BEGIN")
            desk = self._db.execute("SELECT head, battle, stamp FROM desk").fetchone()
            self.head, self.battle, self._stamp = msgspec.convert(desk, tuple[int, str, str])
            self._newest: int = self._db.execute("SELECT ifnull(max(id), 0) FROM steps").fetchone()[0]
            rows = self._db.execute("SELECT kind, battle, id, body FROM records").fetchall()
        self.campaign = campaign = with_changes(
            None, (Change(k, b, id, ABSENT, msgspec.Raw(body)) for k, b, id, body in rows)
        )
        placed = {id for each in campaign.battles.values() for id in each.tokens}
        if self.battle not in campaign.battles or not placed <= campaign.creatures.keys():
            raise LookupError("a record is missing")

    def _fail(self, case: str, problem: str = "") -> Refusal:
        self.failure = Refusal("not_saved", case, path=str(self.path), problem=problem)
        self.on_failure()
        return self.failure

    def _write(self, statements: list[Statement], head: int, battle: str, is_large: bool = False) -> None:
        if self.failure:
            raise self.failure
        stamp = secrets.token_hex(8)
        statements.append(("UPDATE desk SET head = ?, battle = ?, stamp = ?", (head, battle, stamp)))
        try:
            with self._db:
                self._db.execute("BEGIN IMMEDIATE")
                is_ours = self._db.execute("SELECT head, stamp FROM desk").fetchone() == (
                    self.head,
                    self._stamp,
                )
                database.execute(self._db, statements if is_ours else ())
        except sqlite3.Error as error:
            if database.is_busy(error):
                raise places.cannot_write(self.path, error) from error
            raise self._fail("stopped", problem=database.trouble_with(self.path, error)) from error
        if not is_ours:
            raise self._fail("changed")
        self.head, self.battle, self._stamp = head, battle, stamp
        if self._backup:
            self._backup.follow(statements, at_once=is_large)

    def commit(
        self,
        campaign: Campaign,
        battle: str,
        actor: Actor,
        events: Sequence[Event],
        desk: str,
        audience: Audience,
    ) -> bool:
        """Record one step in `battle`, leaving `desk` the current one. No change makes no step, as a rule."""
        changes = changes_between(self.campaign, campaign)
        if not changes and not any(event.kind in WORTH_A_STEP for event in events):
            return False
        id, clock = self._newest + 1, clock_of(campaign.battles[battle])
        contents = (msgspec.json.encode(each).decode() for each in (events, changes))
        step = (id, self.head, STANDS, battle, actor, *clock, audience, *contents)
        insert = ("INSERT INTO steps VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", step)
        self._write([insert, _set_siblings_aside(id), *_records(changes)], id, desk)
        self.campaign, self._newest = campaign, id
        return True

    def travel(self, way: Way, desk: str) -> None:
        """Along a way from the head, whose end becomes the head. Nothing is deleted, and no rule runs."""
        changes = self.journal.changes_along(way)
        with reading(self.path):
            campaign = with_changes(self.campaign, changes)
            remaining = (desk, self.battle, campaign.battles_in_order()[-1].id)
        mark = "UPDATE steps SET live = ? WHERE id = ?"
        statements: list[Statement] = [(mark, (UNDONE, id)) for id in way.back]
        for id in way.forward:
            statements += [(mark, (STANDS, id)), _set_siblings_aside(id)]
        self._write(
            [*statements, *_records(changes)], way.end, next(id for id in remaining if id in campaign.battles)
        )
        self.campaign = campaign

    def set_battle(self, battle: str) -> None:
        self._write([], self.head, battle)

    def name_moment(self, step: int, battle: str, name: str) -> None:
        statements: list[Statement] = [("DELETE FROM names WHERE step = ? AND battle = ?", (step, battle))]
        if name:
            statements.append(("INSERT INTO names VALUES (?, ?, ?)", (step, battle, name)))
        self._write(statements, self.head, self.battle)

    def last_step(self) -> Step | None:
        return self.journal.step(self.head)

    def next_step(self) -> Step | None:
        return self.journal.undone_after(self.head)

    def keep_picture(self, data: bytes) -> str:
        hash = picture_hash(data)
        insert = ("INSERT OR IGNORE INTO pictures VALUES (?, ?)", (hash, data))
        self._write([insert], self.head, self.battle, is_large=True)
        return hash

    def has_picture(self, hash: str) -> bool:
        with reading(self.path):
            return bool(self._db.execute("SELECT 1 FROM pictures WHERE hash = ?", (hash,)).fetchone())

    def picture(self, hash: str) -> bytes:
        with reading(self.path):
            return bytes(self._db.execute("SELECT bytes FROM pictures WHERE hash = ?", (hash,)).fetchone()[0])


def _write_afresh(path: Path, campaign: Campaign, battle: str, pictures: Iterable[bytes]) -> None:
    with database.new_database(path) as db, db:
        db.executescript(f"BEGIN; {database.SCHEMA}")
        db.execute("INSERT INTO desk VALUES (0, ?, ?)", (battle, secrets.token_hex(8)))
        db.executemany("INSERT INTO pictures VALUES (?, ?)", ((picture_hash(p), p) for p in pictures))
        database.execute(db, _records(changes_between(None, campaign)))


def _set_siblings_aside(id: int) -> Statement:
    siblings = "parent = (SELECT parent FROM steps WHERE id = ?) AND id != ?"
    return f"UPDATE steps SET live = {SET_ASIDE} WHERE {siblings} AND live = {UNDONE}", (id, id)


def _records(changes: Iterable[Change]) -> Iterator[Statement]:
    for change in changes:
        key = (change.kind, change.battle, change.id)
        if change.after == ABSENT:
            yield "DELETE FROM records WHERE kind = ? AND battle = ? AND id = ?", key
        else:
            yield "INSERT OR REPLACE INTO records VALUES (?, ?, ?, ?)", (*key, bytes(change.after).decode())
