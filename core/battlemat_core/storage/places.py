"""The user's data folder, the lock on a campaign, and writing a file whole or not at all."""

import hashlib
import os
import secrets
import sys
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import filelock
import platformdirs

from battlemat_core.refusal import Refusal


def data_folder() -> Path:
    return Path(os.environ.get("BATTLEMAT_HOME") or platformdirs.user_data_dir("battlemat", appauthor=False))


def key_of(path: Path) -> str:
    name = str(path.resolve())
    # There, names that differ in case are one file, and on a Mac so are the two ways to encode an й.
    if sys.platform in ("darwin", "win32"):
        name = unicodedata.normalize("NFC", name).lower()
    return hashlib.sha256(os.fsencode(name)).hexdigest()[:32]


def lock(path: Path) -> filelock.BaseFileLock:
    """SQLite admits a second writer. The lock is not beside the campaign, whose folder people sync."""
    held = filelock.FileLock(data_folder() / "locks" / key_of(path), timeout=0)
    try:
        held.acquire()
    except filelock.Timeout:
        raise Refusal("bad_file", "in_use", path=str(path)) from None
    except OSError as error:
        raise cannot_write(data_folder(), error) from error
    return held


def cannot_write(path: Path, error: Exception) -> Refusal:
    return Refusal("not_saved", path=str(path), problem=getattr(error, "strerror", None) or str(error))


@contextmanager
def written_whole(path: Path) -> Iterator[Path]:
    """Yields an empty file beside `path`, which takes its place only if all goes well."""
    partial = path.parent / f".battlemat-{secrets.token_hex(4)}.part"
    try:
        partial.touch(exist_ok=False)
        try:
            yield partial
            with partial.open("r+b") as written:
                os.fsync(written.fileno())
            partial.replace(path)
        finally:
            partial.unlink(missing_ok=True)
    except OSError as error:
        raise cannot_write(path, error) from error
