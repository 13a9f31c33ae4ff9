"""Telling a list of creatures from a map."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

MAX_MEGABYTES = 20
PLAINLY_TABLES = (".csv", ".tsv", ".tab", ".xlsx", ".xlsm", ".xls", ".ods")
SUFFIXES = (*PLAINLY_TABLES, ".txt", ".md")
ZIP, OLD_EXCEL = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
UTF_16 = (b"\xff\xfe", b"\xfe\xff")


def is_json(data: bytes) -> bool:
    start = data[:400].translate(None, b"\xef\xbb\xbf\xff\xfe\0 \t\r\n")
    return start.startswith((b'{"', b"[{", b"[]", b"{}"))


def lists_among(paths: Sequence[Path]) -> list[Path]:
    """Also those at the top of a folder. Among pictures, a text without headings may be their licence."""
    if len(paths) == 1 and is_list(paths[0]):
        return [paths[0]]
    inside: list[Path] = []
    for folder in paths:
        with suppress(OSError):
            inside += sorted(each for each in folder.iterdir() if each.suffix.lower() in (*SUFFIXES, ".json"))
    # Excel leaves a file named ~$… beside a workbook that is open.
    inside = [each for each in inside if not each.name.startswith((".", "~$"))]
    return [each for each in dict.fromkeys((*paths, *inside)) if is_list(each, PLAINLY_TABLES)]


def is_list(path: Path, suffixes: Sequence[str] = SUFFIXES) -> bool:
    """By its content, or where that says nothing, by its suffix."""
    try:
        if not path.is_file():
            return False
        with path.open("rb") as file:
            head = file.read(2**16)
    except OSError:
        return False
    if is_json(head):
        head = head.replace(b"\0", b"")
        return b'"hit_points"' in head or b'"armor_class"' in head
    if path.suffix.lower() in suffixes:
        return True
    if head.startswith(ZIP):
        return b"xl/" in head or b"opendocument.spreadsheet" in head
    if b"\0" in head and not head.startswith(UTF_16):
        return False
    from battlemat_core.importers.lists.grids import has_headings  # pictures have no need of it

    return has_headings(head)
