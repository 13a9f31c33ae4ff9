"""An open campaign file: its present state, and every write to it."""

import errno
import os
import sqlite3
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

import msgspec
from filelock import BaseFileLock

from battlemat_core.model.actor import Actor
from battlemat_core.model.campaign import Campaign, LastShown
from battlemat_core.model.drawing import picture_hash
from battlemat_core.model.events import Event, Step
from battlemat_core.model.level import FIRST_LEVEL
from battlemat_core.refusal import Refusal
from battlemat_core.storage import backup_file, backups, database, migration, places
from battlemat_core.storage.backups import Backup
from battlemat_core.storage.database import KEEP_PICTURE, Statement, reading
from battlemat_core.storage.journal import SET_ASIDE, STANDS, UNDONE, Audience, Journal, Mark, Way, clock_of
from battlemat_core.storage.records import ABSENT, Change, changes_between, with_changes


class CampaignFile:
    """Step 0 is the campaign as it was created. `head` is the step that the records show."""

    def __init__(self, path: Path, read_only: bool = False, lock: BaseFileLock | None = None) -> None:
        """`lock` is the one that this program already holds on the path."""
        self.path = path
        self.failure: Refusal | None = None  # of a write, after which the file is trusted with no more
        self.on_trouble: Callable[[], object] = lambda: None  # as file or backup trouble begins or ends
        self.is_held = False  # another thread is copying it, so it takes no write and tells of no trouble
        self.backs_up_in_pauses = False  # so a write need not wait for a backup that is made afresh
        self._backup: Backup | None = None
        self.backups_ahead: list[Path] = []  # those with steps that this file lacks, newest first
        self._lock = lock
        with ExitStack() as resources:
            if not read_only:
                self._lock = lock.acquire().lock if lock else places.lock(path)
                resources.callback(self._lock.release)
            if database.journal_of(path).exists() and not (
                read_only and places.is_locked(places.key_of(path))
            ):
                database.drop_foreign_journal(path)
            self._use(migration.read_up_to_date(path))
            resources.callback(lambda: self._db.close())
            with reading(path):
                self._load()
            self.sitting = self.journal.last_sitting() + 1
            if read_only:
                self._db.execute("PRAGMA query_only = ON")
            else:
                self._replace_old_format()
                self._backup = Backup(path, self._stamp, self._write_backup)
                self._backup.on_trouble = lambda: self.is_held or self.on_trouble()
                resources.callback(self._backup.close)
                self.backups_ahead = backups.backups_ahead_of(path)
            self._resources = resources.pop_all()

    def _use(self, db: sqlite3.Connection) -> None:
        self._db, self.journal = db, Journal(db, self.path)
        with reading(self.path):
            self._identity = _identity_of(self.path)

    def _replace_old_format(self) -> None:
        """If that cannot be done, the campaign is open all the same, as after a write that failed."""
        if not migration.is_copy(self._db):
            return
        try:
            if not os.access(self.path, os.W_OK):
                raise places.cannot_write(self.path, PermissionError(errno.EACCES, os.strerror(errno.EACCES)))
            backups.keep_original(self.path)
            self._copy_open_file(self.path)
            self._reconnect()
        except Refusal as refusal:
            self._fail("stopped", problem=str(refusal.facts.get("problem", "")))

    def _reconnect(self) -> None:
        """Only to a file that holds what this one held."""
        db = database.connect(self.path)
        with ExitStack() as unwanted, reading(self.path):
            unwanted.callback(db.close)
            if database.stamp_of(db) != self._stamp:
                raise Refusal("not_saved", "changed")
            unwanted.pop_all()
        self._db.close()
        self._use(db)

    @property
    def backup_trouble(self) -> Refusal | None:
        return self._backup.trouble if self._backup else None

    @classmethod
    def create(cls, path: Path, campaign: Campaign, pictures: Iterable[bytes] = ()) -> "CampaignFile":
        if path.exists():
            raise Refusal("bad_file", "exists", path=str(path))
        _write_afresh(path, campaign, campaign.battles_in_order()[0].id, pictures, LastShown())
        return cls(path)

    def reopen(self) -> "CampaignFile":
        """The file as it is on the disk now. Steps that it lacks are in a backup by then."""
        if self._backup:
            self._backup.catch_up()
            self._backup.close()
        if self.backup_trouble and not self.is_on_disk():
            raise self.backup_trouble
        return CampaignFile(self.path, lock=self._lock)

    def is_on_disk(self) -> bool:
        """Whether the file at the path holds what is in memory."""
        return database.stamp_at(self.path) == self._stamp

    def copy_to(self, path: Path) -> "CampaignFile":
        """The same campaign in another file, which is replaced, or under its own vanished name."""
        if self.is_at(path) and not path.exists():
            self._write_whole(path)
            return CampaignFile(path, lock=self._lock)
        with self._another(path):
            self._write_whole(path)
        known, copy = backups.backups_ahead_of(path), CampaignFile(path)
        # The GM chose to replace whatever was there.
        for each in set(copy.backups_ahead).difference(known):
            copy.mark_as_seen(each)
        return copy

    def mark_as_seen(self, backup: Path) -> None:
        backups.mark_as_seen(backup)
        self.backups_ahead.remove(backup)

    def _write_backup(self, path: Path) -> None:
        backup_file.write(self._db, self.path, self._stamp, path)

    def _copy_open_file(self, path: Path) -> None:
        # If the file was overwritten, the pages still cached must not be mixed with the new ones.
        with reading(self.path):
            self._db.execute("PRAGMA shrink_memory")
        database.copy(self._db, self.path, path, self._stamp)

    def _write_whole(self, path: Path) -> None:
        """With its history if the file or the backup still has that, and else as it is in memory."""
        for copy in (self._copy_open_file, *([self._backup.rebuild] if self._backup else [])):
            try:
                copy(path)
                return
            except Refusal as refusal:
                if refusal.reason != "bad_file":
                    raise
        _write_afresh(path, self.campaign, self.battle, self._pictures_left(), self.last_shown)

    def _pictures_left(self) -> Iterator[bytes]:
        for hash in self.campaign.pictures():
            with suppress(Refusal):
                yield self.picture(hash)

    def write_clean_copy(self, path: Path) -> None:
        """Without the history, or the pictures that only it needs."""
        with self._another(path):
            _write_afresh(
                path, self.campaign, self.battle, map(self.picture, self.campaign.pictures()), self.last_shown
            )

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

    @property
    def is_slow_to_back_up(self) -> bool:
        return self._backup is not None and self._backup.is_due and self._backup.must_start_afresh

    def back_up(self) -> None:
        if self._backup and self._backup.is_due:
            self._backup.catch_up()

    def finish_backup(self) -> None:
        """The slow part of closing."""
        if self._backup:
            self._backup.close()

    def close(self) -> None:
        self._resources.close()

    def _load(self) -> None:
        with self._db:
            self._db.execute("BEGIN")
            desk = self._db.execute("SELECT head, battle, stamp, screens FROM desk").fetchone()
            self.head, self.battle, self._stamp, screens = msgspec.convert(desk, tuple[int, str, str, str])
            self.last_shown = msgspec.json.decode(screens, type=LastShown)
            self._newest: int = self._db.execute("SELECT ifnull(max(id), 0) FROM steps").fetchone()[0]
            rows = self._db.execute("SELECT kind, battle, id, body FROM records").fetchall()
        self.campaign = campaign = with_changes(
            None, (Change(k, b, id, ABSENT, msgspec.Raw(body)) for k, b, id, body in rows)
        )
        placed = {id for each in campaign.battles.values() for id in each.tokens}
        has_maps = all(FIRST_LEVEL in each.levels for each in campaign.battles.values())
        if not (has_maps and self.battle in campaign.battles and placed <= campaign.creatures.keys()):
            raise LookupError("a record is missing")

    def _fail(self, case: str, problem: str = "") -> Refusal:
        self.failure = Refusal("not_saved", case, path=str(self.path), problem=problem)
        self.on_trouble()
        return self.failure

    def _follow_replacement(self) -> None:
        """A sync tool replaces or overwrites the file, often with the very same contents."""
        try:
            if _identity_of(self.path) == self._identity:
                return
        except OSError as error:
            raise self._fail("stopped", problem=str(error.strerror)) from error
        try:
            self._reconnect()
        except Refusal as refusal:
            if refusal.case == "in_use":
                raise
            raise self._fail("changed") from refusal

    def _write(self, statements: list[Statement], head: int, battle: str, is_large: bool = False) -> None:
        if self.failure:
            raise self.failure
        if self.is_held:
            raise Refusal("not_saved", "held")
        self._follow_replacement()
        stamp = database.next_stamp(self._stamp)
        gm_battle = (head, battle, stamp, _text(self.last_shown))
        statements.insert(0, ("UPDATE desk SET head = ?, battle = ?, stamp = ?, screens = ?", gm_battle))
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
        with suppress(OSError):
            self._identity = _identity_of(self.path)
        if self._backup:
            self._backup.follow(statements, stamp, is_large, may_be_slow=not self.backs_up_in_pauses)

    def commit(
        self,
        campaign: Campaign,
        battle: str,
        actor: Actor,
        events: Sequence[Event],
        gm_battle: str,
        audience: Audience,
    ) -> bool:
        """Record a step in `battle`, and make battle `desk` current. False if there is nothing to record."""
        changes = changes_between(self.campaign, campaign)
        if not changes and not any(event.is_a_step for event in events):
            return False
        id, clock = self._newest + 1, clock_of(campaign.battles[battle])
        step = (
            id,
            self.head,
            STANDS,
            battle,
            actor,
            *clock,
            audience,
            _text(events),
            _text(changes),
            self.sitting,
        )
        insert = ("INSERT INTO steps VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", step)
        deleted = [
            _mark(each, Mark("last", self.head))
            for each in self.campaign.battles.keys() - campaign.battles.keys()
        ]
        self._write([insert, _set_siblings_aside(id), *deleted, *_records(changes)], id, gm_battle)
        self.campaign, self._newest = campaign, id
        return True

    def travel(self, way: Way, gm_battle: str) -> None:
        """Along a way from the head, whose end becomes the head. Nothing is deleted, and no rule runs."""
        changes = self.journal.changes_along(way)
        with reading(self.path):
            campaign = with_changes(self.campaign, changes)
            before = self.journal.step(way.end)
            remaining = (
                gm_battle,
                self.battle,
                before.battle if before else gm_battle,
                campaign.battles_in_order()[-1].id,
            )
        mark = "UPDATE steps SET live = ? WHERE id = ?"
        statements: list[Statement] = [(mark, (UNDONE, id)) for id in way.back]
        for id in way.forward:
            statements += [(mark, (STANDS, id)), _set_siblings_aside(id)]
        self._write(
            [*statements, *_records(changes)], way.end, next(id for id in remaining if id in campaign.battles)
        )
        self.campaign = campaign

    def campaign_at(self, step: int) -> Campaign:
        changes = self.journal.changes_along(self.journal.way(self.head, step))
        with reading(self.path):
            return with_changes(self.campaign, changes) if changes else self.campaign

    def set_battle(self, battle: str) -> None:
        self._write([], self.head, battle)

    def mark(self, battle: str, marks: Iterable[Mark] = (), instead_of: Iterable[Mark] = ()) -> None:
        delete = "DELETE FROM marks WHERE battle = ? AND kind = ? AND step = ?"
        statements: list[Statement] = [(delete, (battle, each.kind, each.step)) for each in instead_of]
        self._write([*statements, *(_mark(battle, each) for each in marks)], self.head, self.battle)

    def set_last_shown(self, shown: LastShown) -> None:
        """The screens obey even if this cannot be written; it then goes with the next write."""
        if shown != self.last_shown:
            self.last_shown = shown
            with suppress(Refusal):
                self._write([], self.head, self.battle)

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
        self._write([(KEEP_PICTURE, (hash, data))], self.head, self.battle, is_large=True)
        return hash

    def has_picture(self, hash: str) -> bool:
        with reading(self.path):
            return bool(self._db.execute("SELECT 1 FROM pictures WHERE hash = ?", (hash,)).fetchone())

    def picture(self, hash: str) -> bytes:
        with reading(self.path):
            return bytes(self._db.execute("SELECT bytes FROM pictures WHERE hash = ?", (hash,)).fetchone()[0])


def _write_afresh(
    path: Path, campaign: Campaign, battle: str, pictures: Iterable[bytes], shown: LastShown
) -> None:
    with database.new_database(path) as db, db:
        db.executescript(f"BEGIN; {database.SCHEMA}")
        shown = msgspec.structs.replace(shown, frozen=None)  # the new file has no such step
        db.execute("INSERT INTO desk VALUES (0, ?, ?, ?)", (battle, database.next_stamp(), _text(shown)))
        db.executemany("INSERT INTO pictures VALUES (?, ?)", ((picture_hash(p), p) for p in pictures))
        database.execute(db, _records(changes_between(None, campaign)))


def _identity_of(path: Path) -> tuple[int, ...]:
    """SQLite alone misses an overwrite by a file that has been written just as many times."""
    stat = path.stat()
    return stat.st_dev, stat.st_ino, stat.st_size, stat.st_mtime_ns, stat.st_ctime_ns


def _text(value: object) -> str:
    return msgspec.json.encode(value).decode()


def _mark(battle: str, mark: Mark) -> Statement:
    return "INSERT OR REPLACE INTO marks VALUES (?, ?, ?, ?, ?)", (battle, *mark)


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
