"""Reading a file that the user has chosen."""

from pathlib import Path

from battlemat_core.importers.unusable import refuse_by_name
from battlemat_core.refusal import Refusal


def read_file(path: Path, megabytes: int) -> bytes:
    refuse_by_name(path)
    try:
        if not path.is_file():
            raise Refusal("bad_file", "missing", path=str(path))
        if path.stat().st_size > megabytes * 10**6:
            raise Refusal("bad_file", "huge_file", limit=megabytes)
        return path.read_bytes()
    except OSError as error:
        raise Refusal("bad_file", "unreadable", path=str(path)) from error
