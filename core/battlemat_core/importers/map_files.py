"""Which maps some files are: a Foundry scene goes with its picture, and a PDF has pages."""

import re
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from battlemat_core.importers.files import read_file
from battlemat_core.importers.maps import MAX_JSON_MEGABYTES, ReadMap, read_map
from battlemat_core.importers.pictures import MAX_MEGABYTES, SUFFIXES
from battlemat_core.refusal import Refusal

DOCUMENTS = (".dd2vtt", ".uvtt", ".df2vtt", ".pdf")


class MapFile(NamedTuple):
    path: Path
    picture: Path | None = None  # of a scene
    page: int | None = None  # of a PDF

    @property
    def name(self) -> str:
        return f"{self.path.stem} ({self.page})" if self.page else self.path.stem

    def read(self, cell: float = 1) -> ReadMap:
        picture = read_file(self.picture, MAX_MEGABYTES) if self.picture else None
        return read_map(
            read_file(self.path, MAX_MEGABYTES), self.name, cell, scene_picture=picture, page=self.page
        )


def map_files(paths: Sequence[Path]) -> list[MapFile]:
    """A scene takes the picture of its name from these, or from beside it. A lone pair always match."""
    pictures = [path for path in paths if path.suffix.lower() in SUFFIXES]
    scenes = {path: _picture_of(path, pictures) for path in paths if _is_scene(path)}
    if len(paths) == 2 and len(scenes) == len(pictures) == 1:
        scenes = dict.fromkeys(scenes, pictures[0])
    return [MapFile(path, scenes.get(path)) for path in paths if path not in scenes.values()]


def is_map_document(path: Path) -> bool:
    """A map that is no picture. A folder may also hold JSON of other kinds."""
    if path.suffix.lower() != ".json":
        return path.suffix.lower() in DOCUMENTS
    try:
        data = read_file(path, MAX_JSON_MEGABYTES)
    except Refusal:
        return True  # so that reading it names it
    return bool(re.search(rb'"(rects|walls|pixels_per_grid)"\s*:', data))


def _is_scene(path: Path) -> bool:
    """By a glance, as the window waits for the answer."""
    if path.suffix.lower() == ".json":
        with suppress(Refusal):
            data = read_file(path, MAX_JSON_MEGABYTES)
            return all(re.search(rb'"%b"\s*:' % key, data) for key in (b"grid", b"walls"))
    return False


def _picture_of(scene: Path, given: Sequence[Path]) -> Path | None:
    named = [path for path in given if path.stem.casefold() == scene.stem.casefold()]
    beside = (scene.with_suffix(each) for suffix in SUFFIXES for each in (suffix, suffix.upper()))
    return (
        min(named, key=lambda path: path.parent != scene.parent)
        if named
        else next(filter(Path.is_file, beside), None)
    )
