"""Thumbnails on disk. Any of them can be made again, so trouble with one is never told."""

import hashlib
import os
from contextlib import suppress
from pathlib import Path

from PIL import Image, WebPImagePlugin

from battlemat_core.storage.places import data_folder

FORMAT = str(WebPImagePlugin.WebPImageFile.format)
MOST = 30_000


class ThumbnailCache:
    def __init__(self) -> None:
        self._folder = data_folder() / "thumbnails"

    def _path(self, key: str) -> Path:
        return self._folder / f"{hashlib.sha256(os.fsencode(key)).hexdigest()[:32]}.webp"

    def get(self, key: str) -> Image.Image | None:
        with suppress(OSError, ValueError, EOFError), Image.open(self._path(key), formats=[FORMAT]) as image:
            return image.convert("RGBA")
        return None

    def put(self, key: str, image: Image.Image) -> None:
        """Half a file, as a kill leaves it, does not decode and is written again."""
        with suppress(OSError):
            self._folder.mkdir(parents=True, exist_ok=True)
            image.save(self._path(key), FORMAT, quality=85, method=0)

    def prune(self) -> None:
        with suppress(OSError):
            if len(files := list(self._folder.iterdir())) > MOST:
                for file in sorted(files, key=lambda each: each.stat().st_mtime)[: len(files) - MOST]:
                    file.unlink()
