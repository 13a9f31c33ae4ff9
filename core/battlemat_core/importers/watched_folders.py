"""What is in a folder that the library watches. Nothing there is written."""

import os
from collections.abc import Collection
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from battlemat_core.importers.art_files import SUFFIXES
from battlemat_core.importers.map_files import DOCUMENTS, map_files

MAX_FILES = 50_000
MAX_LOOKED_AT = 10 * MAX_FILES  # files of all kinds, and folders
PICTURES = SUFFIXES
MAPS = (*PICTURES, *DOCUMENTS, ".json")


class Found(NamedTuple):
    path: str
    name: str  # without its ending
    folders: str  # from the watched one down
    size: int
    time: int
    picture: str = ""  # of a scene, whose size and time are then the picture's


class Scan(NamedTuple):
    files: list[Found]
    is_whole: bool


def scan(folder: Path, suffixes: Collection[str]) -> Scan | None:
    """None if it cannot be reached. Hidden things, and links to folders, are passed over."""
    files: list[Found] = []
    waiting, looked_at = [(str(folder), folder.name)], 0
    while waiting:
        path, folders = waiting.pop()
        try:
            with os.scandir(path) as listing:
                inside = [each for each in listing if not each.name.startswith(".")]
        except OSError:
            if path == str(folder):
                return None
            continue
        for each in inside:
            if len(files) >= MAX_FILES or (looked_at := looked_at + 1) > MAX_LOOKED_AT:
                return Scan(files, False)
            name, dot, suffix = each.name.rpartition(".")
            with suppress(OSError):
                if each.is_dir(follow_symlinks=False):
                    waiting.append((each.path, f"{folders}/{each.name}"))
                elif dot + suffix.lower() in suffixes and each.is_file():
                    facts = each.stat()
                    files.append(Found(each.path, name, folders, facts.st_size, facts.st_mtime_ns))
    return Scan(files, True)


def with_scenes_paired(files: list[Found]) -> list[Found]:
    """A Foundry scene and the picture beside it are one map."""
    by_path = {each.path.casefold(): each for each in files}
    stems = {(each.folders, each.name) for each in files if each.path.lower().endswith(PICTURES)}
    paired = {each.path: each for each in files}
    for each in files:
        if each.path.lower().endswith(".json") and (each.folders, each.name) in stems:
            (scene,) = map_files([Path(each.path)])
            if picture := by_path.get(str(scene.picture).casefold()):
                paired[each.path] = picture._replace(path=each.path, picture=picture.path)
                paired.pop(picture.path, None)
    return list(paired.values())
