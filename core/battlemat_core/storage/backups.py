"""Copies of a campaign in the user's data folder: one that keeps step with it, and a few older ones."""

import shutil
import sqlite3
import time
from contextlib import closing, suppress
from pathlib import Path

from battlemat_core.refusal import Refusal
from battlemat_core.storage import database, places
from battlemat_core.storage.database import Statement

BATCH = 10  # writes that the latest copy may be behind
OLDER_COPIES = 4
SECONDS_APART = 3600
CAMPAIGNS = 30  # those played last keep their backups


def _folder(campaign: Path) -> Path:
    return places.data_folder() / "backups" / places.key_of(campaign)


def _newest_first(folder: Path, pattern: str) -> list[Path]:
    return sorted(folder.glob(pattern), key=lambda each: each.stat().st_mtime_ns, reverse=True)


def backups_of(campaign: Path) -> list[Path]:
    """Newest first."""
    return _newest_first(_folder(campaign), "*.battlemat")


class Backup:
    """It repeats the campaign's writes, so that opening a long campaign need not copy it.

    Trouble with a backup never stops play: the writes wait in memory for the next try.
    """

    def __init__(self, campaign: Path, stamp: str) -> None:
        self._folder = _folder(campaign)
        self._latest = self._folder / "latest.battlemat"
        self._since: list[Statement] = []
        self._writes = 0
        self._exists = self._is_at(stamp) or self._start_afresh(campaign, stamp)

    def _is_at(self, stamp: str) -> bool:
        with suppress(Refusal), closing(database.connect(self._latest)) as db, database.reading(self._latest):
            return database.stamp_of(db) == stamp
        return False

    def _older(self) -> list[Path]:
        return _newest_first(self._folder, "older-*.battlemat")

    def _next_older(self) -> Path:
        return self._folder / f"older-{time.time_ns()}.battlemat"

    def _start_afresh(self, campaign: Path, stamp: str) -> bool:
        """Refuses a campaign that turns out to be damaged, which must not push a good copy out."""
        fresh = self._folder / "fresh"
        try:
            self._folder.mkdir(parents=True, exist_ok=True)
            database.copy(campaign, fresh, stamp)
            if self._latest.exists():
                self._latest.rename(self._next_older())
            fresh.rename(self._latest)
        except (OSError, Refusal) as error:
            if isinstance(error, Refusal) and error.reason == "bad_file":
                raise
            return False
        self._thin_out()
        return True

    def _thin_out(self) -> None:
        """What another program holds open, as Windows lets it, goes next time."""
        with suppress(OSError):
            for each in (*self._older()[OLDER_COPIES:], *self._folder.glob(".*.part")):
                each.unlink()
            for each in _newest_first(self._folder.parent, "*")[CAMPAIGNS:]:
                shutil.rmtree(each)

    def follow(self, statements: list[Statement], at_once: bool) -> None:
        if self._exists:
            self._since += statements
            self._writes += 1
            if at_once or self._writes % BATCH == 0:
                self.catch_up()

    def catch_up(self) -> None:
        if not self._since:
            return
        with suppress(Refusal, sqlite3.Error), closing(database.connect(self._latest)) as db:
            with db:
                database.execute(db, self._since)
            self._since = []

    def rebuild(self, to: Path, stamp: str) -> None:
        database.copy(self._latest, to, stamp, self._since)

    def close(self) -> None:
        if not self._writes:
            return
        self.catch_up()
        self._writes = 0
        with suppress(OSError, Refusal):
            if all(time.time() - each.stat().st_mtime > SECONDS_APART for each in self._older()):
                database.copy(self._latest, older := self._next_older())
                shutil.copystat(self._latest, older)
                self._thin_out()
