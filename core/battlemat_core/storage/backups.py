"""Copies of a campaign in the user's data folder: one that keeps step with it, and a few older ones."""

import os
import re
import shutil
import sqlite3
import time
from collections.abc import Callable, Iterator
from contextlib import closing, suppress
from itertools import zip_longest
from pathlib import Path

from battlemat_core.refusal import Refusal
from battlemat_core.storage import backup_file, database, migration, places
from battlemat_core.storage.database import Statement, stamp_at
from battlemat_core.storage.picture_store import PictureStore

BATCH = 10  # writes that the latest copy may be behind
OLDER_COPIES = 4
SECONDS_APART = 3600
CAMPAIGNS = 30  # those played last keep their backups
ORPHANS_SECONDS = 366 * 24 * 3600  # for which backups outlive a campaign that cannot be found
PATIENCE = 20  # after a failure, the wait is this many times what the attempt took

LATEST = "latest.battlemat"
# The first words of the other copies' names. Only the older ones are ever deleted.
OLDER = "older"
AHEAD = "ahead"  # it has steps that the campaign's file lacks, and the GM has yet to hear of it
SEEN = "seen"  # in the name of an older one that was ahead
ORIGINAL = "original"  # the file as it was before its format was brought up to date


def _folder(campaign: Path) -> Path:
    return places.data_folder() / "backups" / places.key_of(campaign)


def _newest_first(folder: Path, pattern: str) -> list[Path]:
    return sorted(folder.glob(pattern), key=lambda each: each.stat().st_mtime_ns, reverse=True)


def _new_name(folder: Path, kind: str) -> Path:
    return folder / f"{kind}-{time.time_ns()}.battlemat"


def backups_of(campaign: Path) -> list[Path]:
    """Newest first."""
    return _newest_first(_folder(campaign), "*.battlemat")


def is_a_backup(path: Path) -> bool:
    """By its name and its folder, wherever that has been moved. Release 1 kept nothing else in one."""
    is_named = path.name == LATEST or path.name.startswith((f"{OLDER}-", f"{AHEAD}-", f"{ORIGINAL}-"))
    is_key = re.fullmatch("[0-9a-f]{32}", path.parent.name) is not None
    return is_named and (is_key or (path.parent / "path").is_file())


def campaign_of(backup: Path) -> Path | None:
    with suppress(OSError):
        return Path(os.fsdecode((backup.parent / "path").read_bytes()))
    return None


def restore(backup: Path, to: Path) -> int:
    """Write it as a whole campaign. Returns how many of its pictures could be found nowhere."""
    if to.exists():
        raise Refusal("bad_file", "exists", path=str(to))
    spares = [*filter(None, [campaign_of(backup)]), *backup.parent.glob("*.battlemat")]
    return backup_file.restore(backup, to, spares)


def backups_ahead_of(campaign: Path) -> list[Path]:
    return _newest_first(_folder(campaign), f"{AHEAD}-*.battlemat")


def mark_as_seen(backup: Path) -> None:
    """It becomes an older copy like the others, and in time makes way for newer ones."""
    with suppress(OSError):
        backup.rename(_new_name(backup.parent, OLDER).with_suffix(f".{SEEN}.battlemat"))


def keep_original(campaign: Path) -> None:
    """Byte for byte, so that an older Battlemat can still open it. Failing the data folder, beside it."""

    def keep(path: Path) -> None:
        with places.written_whole(path, one_writer=True) as partial:
            shutil.copy2(campaign, partial)

    # One name for one state, so that an interrupted upgrade does not keep it twice.
    name = f"{ORIGINAL}-{campaign.stat().st_mtime_ns}"
    try:
        _folder(campaign).mkdir(parents=True, exist_ok=True)
        keep(_folder(campaign) / f"{name}.battlemat")
    except (OSError, Refusal):
        keep(campaign.with_stem(f"{campaign.stem} {name}"))


def _steps_of(db: sqlite3.Connection) -> Iterator[object]:
    return db.execute("SELECT id, parent, battle, events, changes FROM steps ORDER BY id")


def _has_more_steps(backup: Path, than: Path) -> bool:
    """Raises if either cannot be read."""
    with (
        closing(migration.read_up_to_date(backup, or_backup=True)) as theirs,
        closing(migration.read_up_to_date(than, or_backup=True)) as ours,
        database.reading(backup),
    ):
        return any(step and step != our for step, our in zip_longest(_steps_of(theirs), _steps_of(ours)))


def _may_go(folder: Path) -> bool:
    """The backups of a campaign that has not been played for long, unless they alone hold something."""
    is_ancient = time.time() - folder.stat().st_mtime > ORPHANS_SECONDS
    try:
        campaign = Path(os.fsdecode((folder / "path").read_bytes()))
        campaign.stat()
    except FileNotFoundError:
        is_spare = is_ancient
    else:
        is_spare = not database.journal_of(campaign).exists() and stamp_at(campaign) == stamp_at(
            folder / LATEST, or_backup=True
        )
    if not is_spare or any(folder.glob(f"{AHEAD}-*")) or any(folder.glob(f"{ORIGINAL}-*")):
        return False
    return not places.is_locked(folder.name)


def _is_of_old_format(path: Path) -> bool:
    with closing(database.connect(path, or_backup=True)) as db:
        return database.version_of(db) < database.FORMAT_VERSION


class Backup:
    """It repeats the campaign's writes, so that opening a long campaign need not copy it.

    Trouble with a backup never stops play: it is kept in `trouble`, and the writes wait for the next try.
    """

    def __init__(self, campaign: Path, stamp: str, write_to: Callable[[Path], None]) -> None:
        """Refuses a campaign that turns out to be damaged, which must not push a good copy out."""
        self._campaign, self._write_to = campaign, write_to
        self._folder = _folder(campaign)
        self._latest = self._folder / LATEST
        is_level = backup_file.stamp_if_complete(self._latest) == stamp
        self._stamp: str | None = stamp if is_level else None  # of the latest
        self._newest = stamp
        self._since: list[Statement] = []
        self._writes, self._next_try = 0, 0.0
        self.trouble: Refusal | None = None
        self.on_trouble: Callable[[], object] = lambda: None  # called as it begins and as it ends
        self.catch_up()
        if self.trouble and self.trouble.case == "damaged":
            raise self.trouble

    @property
    def must_start_afresh(self) -> bool:
        """Which is slow, since the whole campaign is read."""
        return self._stamp is None or stamp_at(self._latest, or_backup=True) != self._stamp

    @property
    def is_due(self) -> bool:
        return time.monotonic() >= self._next_try

    def follow(self, statements: list[Statement], stamp: str, at_once: bool, may_be_slow: bool) -> None:
        self._newest = stamp
        self._since += statements if self._stamp else ()
        self._writes += 1
        is_wanted = (at_once or self._writes % BATCH == 0) and self.is_due
        if is_wanted and (may_be_slow or not self.must_start_afresh):
            self.catch_up()

    def catch_up(self) -> None:
        had_trouble, began = self.trouble is not None, time.monotonic()
        try:
            if self.must_start_afresh:
                self._start_afresh()
            elif self._since:
                backup_file.repeat(self._latest, self._since)
            self._stamp, self._since, self.trouble = self._newest, [], None
        except (OSError, sqlite3.Error, Refusal) as error:
            self._next_try = time.monotonic() + PATIENCE * (time.monotonic() - began)
            self.trouble = self._explained(error)
        if had_trouble != (self.trouble is not None):
            self.on_trouble()

    def _explained(self, error: Exception) -> Refusal:
        if isinstance(error, Refusal) and error.reason == "bad_file":
            return error
        facts = (error if isinstance(error, Refusal) else places.cannot_write(self._folder, error)).facts
        return Refusal("not_saved", "backup", path=str(self._folder.parent), problem=facts["problem"])

    def _start_afresh(self) -> None:
        self._folder.mkdir(parents=True, exist_ok=True)
        with places.written_whole(self._folder / "path", one_writer=True) as partial:
            partial.write_bytes(os.fsencode(self._campaign.resolve()))
        try:
            self._write_to(fresh := self._folder / "fresh")
        except (OSError, Refusal) as error:
            # Half of the pictures must not be left to fill the disk.
            if getattr(error, "reason", "") != "bad_file":
                self._drop_unused_pictures()
            raise
        database.drop_journal(self._latest)
        self._set_aside(fresh)
        places.move_into_place(fresh, self._latest)
        self._thin_out()

    def _set_aside(self, fresh: Path) -> None:
        """The newest copy that can be read says whether the file has lost steps.

        So does each of an old format, since the program that made it never compared them.
        """
        is_compared = False
        for each in (self._latest, *self._older()):
            with suppress(Refusal):
                if SEEN not in each.name and (not is_compared or _is_of_old_format(each)):
                    if _has_more_steps(each, than=fresh):
                        each.rename(_new_name(self._folder, AHEAD))
                    is_compared = True
        if self._latest.exists():
            self._latest.rename(_new_name(self._folder, OLDER))

    def _older(self) -> list[Path]:
        """By when they were set aside, which is in their names."""
        return sorted(self._folder.glob(f"{OLDER}-*.battlemat"), reverse=True)

    def _thin_out(self) -> None:
        """Delete old backups. One that another program has open on Windows is left until next time."""
        with suppress(OSError):
            for each in (*self._older()[OLDER_COPIES:], *self._folder.glob(".*.part")):
                each.unlink()
            for each in filter(_may_go, _newest_first(self._folder.parent, "*")[CAMPAIGNS:]):
                shutil.rmtree(each)
        self._drop_unused_pictures()

    def _drop_unused_pictures(self) -> None:
        """None goes while a backup cannot be read, since that may pass."""
        with suppress(OSError, Refusal):
            # Unlike a glob, this raises if the folder cannot be listed.
            kept = [each for each in self._folder.iterdir() if each.suffix == ".battlemat"]
            used = {hash for each in kept for hash in backup_file.pictures_wanted_by(each)}
            PictureStore(self._folder).keep_only(used)

    def rebuild(self, to: Path) -> None:
        backup_file.restore(self._latest, to, [self._campaign], self._newest, self._since)

    def _wants_an_older_copy(self) -> bool:
        with suppress(OSError):
            return all(time.time() - each.stat().st_mtime > SECONDS_APART for each in self._older())
        return False

    def close(self) -> None:
        if not self._writes:
            return
        is_complete = backup_file.stamp_if_complete(self._latest) is not None
        if not (is_complete and backup_file.is_sound(self._latest, self._wants_an_older_copy())):
            self._stamp = None
        self.catch_up()
        self._writes = 0
        with suppress(OSError, Refusal):
            if self._wants_an_older_copy():
                with closing(database.connect(self._latest, or_backup=True)) as db:
                    database.copy(db, self._latest, older := _new_name(self._folder, OLDER))
                shutil.copystat(self._latest, older)
                self._thin_out()
