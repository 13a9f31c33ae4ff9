"""Pictures for creatures, from files and folders."""

import os
import stat
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

from PIL import Image

from battlemat_core.importers.art_names import LABELS, Owner, match_files
from battlemat_core.importers.files import read_file
from battlemat_core.importers.order import in_natural_order
from battlemat_core.importers.pictures import picture_size, read_picture
from battlemat_core.refusal import Refusal

SUFFIXES = (".png", ".jpg", ".jpeg", ".webp", ".gif", ".avif")
MAX_PICTURES = 500
MAX_LOOKED_AT = 20_000  # files and folders
MAX_ART_MEGABYTES = 50
SAMPLE = 7
LARGEST_TOKEN = 2048  # pixels


def is_picture(path: Path) -> bool:
    return path.suffix.lower() in SUFFIXES


def _inside(folder: Path) -> Iterator[Path]:
    for parent, folders, files in os.walk(folder):
        folders[:] = [
            name
            for name in folders
            if not name.startswith((".", "__MACOSX"))
            # A junction on Windows is no link to `os.walk`.
            and Path(os.path.realpath(Path(parent, name))).is_relative_to(os.path.realpath(folder))
        ]
        yield from (Path(parent, name) for name in (*sorted(files), *folders))


def _is_plain_file(path: Path) -> bool:
    try:
        return stat.S_ISREG(path.lstat().st_mode)
    except OSError:
        return True  # so that reading it names it


def pictures_in(paths: Sequence[Path], also: Callable[[Path], bool] = lambda path: False) -> list[Path]:
    """The files that are given, and the pictures in the folders. No link in a folder is followed."""
    found = [path for path in paths if not path.is_dir()]
    inside = (each for path in paths if path.is_dir() for each in _inside(path))
    for count, path in enumerate(inside):
        if count >= MAX_LOOKED_AT:
            raise Refusal("bad_file", "huge_folder", limit=MAX_LOOKED_AT)
        if path.name[0] != "." and _is_plain_file(path) and (is_picture(path) or also(path)):
            found.append(path)
    found = list(dict.fromkeys(found))
    if len(found) > MAX_PICTURES:
        raise Refusal("bad_file", "many_pictures", limit=MAX_PICTURES)
    if not found:
        raise Refusal("bad_file", "no_pictures")
    return in_natural_order(found)


def _has_clear_corners(image: Image.Image) -> bool:
    alpha = image.getchannel("A")
    return not any(alpha.getpixel((x, 0)) for x in (0, image.width - 1))


def are_plainly_art(
    paths: Sequence[Path], owners: Sequence[Owner], progress: Callable[[float], object]
) -> bool:
    """Rather than maps: a third are named after creatures or as tokens, or most are small and cut out."""
    named = [
        match.owner is not None
        or any(map(LABELS.fullmatch, (*path.stem.lower().split("_"), path.parent.name.lower())))
        for path, match in zip(paths, match_files(paths, owners), strict=True)
    ]
    if 3 * sum(named) > len(paths):
        return True
    votes = []
    for path in paths[:: max(1, len(paths) // SAMPLE)]:
        progress(0)
        try:
            data = read_file(path, MAX_ART_MEGABYTES)
            is_small = max(picture_size(data)) <= LARGEST_TOKEN
            votes.append(is_small and _has_clear_corners(read_picture(data).working))
        except Refusal:
            continue
    return 2 * sum(votes) > len(votes)
