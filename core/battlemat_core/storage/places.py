"""The user's data folder, the lock on a campaign, and writing a file whole or not at all."""

import hashlib
import os
import secrets
import sys
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import filelock
import platformdirs

from battlemat_core.refusal import Refusal


def data_folder() -> Path:
    return Path(os.environ.get("BATTLEMAT_HOME") or platformdirs.user_data_dir("battlemat", appauthor=False))


def campaigns_folder() -> Path:
    """Where new campaigns go. The Microsoft Store's Python takes its AppData along when it is removed."""
    if sys.platform == "win32" and not os.environ.get("BATTLEMAT_HOME"):
        return Path(platformdirs.user_documents_dir()) / "Battlemat"
    return data_folder() / "campaigns"


def key_of(path: Path) -> str:
    name = str(path.resolve())
    # There, names that differ in case are one file, and on a Mac so are the two ways to encode an й.
    if sys.platform in ("darwin", "win32"):
        name = unicodedata.normalize("NFC", name).lower()
    return hashlib.sha256(os.fsencode(name)).hexdigest()[:32]


def lock(path: Path) -> filelock.BaseFileLock:
    """SQLite admits a second writer. The lock is not beside the campaign, whose folder people sync."""
    held = filelock.FileLock(data_folder() / "locks" / key_of(path), timeout=0, thread_local=False)
    try:
        held.acquire()
    except filelock.Timeout:
        raise Refusal("bad_file", "in_use", path=str(path)) from None
    except OSError as error:
        raise cannot_write(data_folder(), error) from error
    return held


def cannot_write(path: Path, error: Exception) -> Refusal:
    return Refusal("not_saved", path=str(path), problem=getattr(error, "strerror", None) or str(error))


def is_locked(key: str) -> bool:
    """Whether the campaign with this key is open, in any Battlemat."""
    try:
        with filelock.FileLock(data_folder() / "locks" / key, timeout=0):
            return False
    except filelock.Timeout:
        return True


def _flush(path: Path, flags: int) -> None:
    descriptor = os.open(path, flags)
    try:
        os.fsync(descriptor)
        if sys.platform == "darwin":
            import fcntl

            # There, `fsync` leaves the data in the drive's cache. Network drives lack this call.
            with suppress(OSError):
                fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)
    finally:
        os.close(descriptor)


def move_into_place(source: Path, path: Path) -> None:
    """A rename that outlasts a power cut."""
    source.replace(path)
    # Windows, and some network drives, cannot flush a folder.
    with suppress(OSError):
        _flush(path.parent, os.O_RDONLY)


@contextmanager
def written_whole(path: Path, one_writer: bool = False) -> Iterator[Path]:
    """Yields an empty file beside `path`, which takes its place only if all goes well.

    With one writer it always has the same name, so that what a killed program left is not left for ever.
    """
    name = hashlib.sha256(os.fsencode(path.name)).hexdigest()[:8] if one_writer else secrets.token_hex(4)
    partial = path.parent / f".battlemat-{name}.part"
    try:
        partial.unlink(missing_ok=True)
        partial.touch(exist_ok=False)
        try:
            yield partial
            _flush(partial, os.O_RDWR)
            move_into_place(partial, path)
        finally:
            partial.unlink(missing_ok=True)
    except OSError as error:
        raise cannot_write(path, error) from error
