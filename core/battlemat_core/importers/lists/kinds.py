"""Telling a list of creatures from a map."""

from pathlib import Path

MAX_MEGABYTES = 20
SUFFIXES = (".csv", ".tsv", ".tab", ".txt", ".md", ".xlsx", ".xlsm", ".xls", ".ods")
ZIP, OLD_EXCEL = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
UTF_16 = (b"\xff\xfe", b"\xfe\xff")


def is_json(data: bytes) -> bool:
    start = data[:400].translate(None, b"\xef\xbb\xbf\xff\xfe\0 \t\r\n")
    return start.startswith((b'{"', b"[{", b"[]", b"{}"))


def is_list(path: Path) -> bool:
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
    if path.suffix.lower() in SUFFIXES:
        return True
    if head.startswith(ZIP):
        return b"xl/" in head or b"opendocument.spreadsheet" in head
    if b"\0" in head and not head.startswith(UTF_16):
        return False
    from battlemat_core.importers.lists.grids import has_headings  # pictures have no need of it

    return has_headings(head)
