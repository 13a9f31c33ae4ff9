"""The pictures of one campaign's backups, each kept once, in a file that is named by its hash."""

import re
from collections.abc import Collection, Iterable
from contextlib import suppress
from pathlib import Path

from battlemat_core.model.drawing import picture_hash
from battlemat_core.storage import places


class PictureStore:
    def __init__(self, backups: Path) -> None:
        self._folder = backups / "pictures"

    def _path(self, hash: str) -> Path:
        if not re.fullmatch("[0-9a-f]{64}", hash):
            raise ValueError("not a hash")
        return self._folder / hash

    def has_all(self, hashes: Iterable[str]) -> bool:
        return all(self._path(hash).is_file() for hash in hashes)

    def read(self, hash: str) -> bytes | None:
        """None if it is missing or damaged."""
        with suppress(OSError):
            if picture_hash(data := self._path(hash).read_bytes()) == hash:
                return data
        return None

    def keep(self, hash: str, data: bytes) -> None:
        self._folder.mkdir(exist_ok=True)
        with places.written_whole(self._path(hash), one_writer=True) as partial:
            partial.write_bytes(data)

    def keep_only(self, hashes: Collection[str]) -> None:
        for each in self._folder.glob("*"):
            if each.name not in hashes:
                each.unlink()
