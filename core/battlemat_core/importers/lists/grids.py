"""From a file's bytes, or pasted text, to rows of text."""

import csv
import io
import re
import zipfile
from datetime import datetime

from battlemat_core.importers.lists.columns import Vocabulary, fields_in, vocabulary
from battlemat_core.refusal import Refusal

MAX_ROWS, MAX_COLUMNS, MAX_UNPACKED = 5_000, 200, 50 * 10**6
TITLE_ROWS = 40  # that may stand above the headings
SEPARATORS = "\t|;,"
ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "cp1251", "cp1252")
NO_NAME = re.compile("[a-zA-Z][Ѐ-џ]|[Ѐ-џ][a-zA-Z]|^[¨¸À-ÿ]{2,}$")
Grid = list[list[str]]


def too_large() -> Refusal:
    return Refusal("bad_file", "huge_list", rows=MAX_ROWS, columns=MAX_COLUMNS)


def text_of(data: bytes) -> str:
    import chardet

    encoding = chardet.detect(data, include_encodings=ENCODINGS, max_bytes=len(data) + 1)["encoding"]
    if encoding is None or "\0" in (text := data.decode(encoding, "replace")):
        raise Refusal("bad_file", "not_a_list")
    return text.lstrip("\ufeff")


def check_letters(data: bytes, text: str) -> None:
    """With a byte to a letter, a few names can be Russian or Western alike: "Zoë" is also "Zoл"."""
    words = [each for each in re.findall(r"[\w¨¸]+", text[:20_000]) if not each.isascii()]
    if len(data) == len(text) and 2 * sum(bool(NO_NAME.search(each)) for each in words) > len(words):
        raise Refusal("bad_file", "unsure_letters")


def _headings_in(known: Vocabulary, line: str) -> set[str]:
    return fields_in(known, re.split(f"[{SEPARATORS}]", line[:10_000]))


def has_headings(start: bytes) -> bool:
    try:
        lines = text_of(start if len(start) < 2**16 else start[: start.rfind(b"\n")]).splitlines()
    except Refusal:
        return False
    known = vocabulary(None)
    return any("name" in _headings_in(known, line) for line in lines[:TITLE_ROWS])


def grid_of_text(text: str, known: Vocabulary) -> Grid:
    # The separator is that of the headings, since a title or a note may have commas of its own.
    sample = (
        max(
            text[:200_000].splitlines()[:TITLE_ROWS],
            key=lambda line: (len(_headings_in(known, line)), "\t" in line),
            default="",
        )[:2000]
        .replace('"', "")
        .replace("'", "")
    )
    sniffer = csv.Sniffer()
    sniffer.preferred = list(SEPARATORS)
    grid: Grid = []
    try:
        separator = sniffer.sniff(sample, SEPARATORS).delimiter if set(sample) & set(SEPARATORS) else "\t"
        lines = io.StringIO(text, newline=None)
        is_markdown = separator == "|" and re.search(r"\| ?:?--", text)
        rows = (
            map(_markdown_row, lines)
            if is_markdown
            else csv.reader(lines, delimiter=separator, skipinitialspace=True)
        )
        for number, row in enumerate(rows):
            while row and not row[-1].strip() and len(row) > MAX_COLUMNS:
                row.pop()
            if number < MAX_ROWS + TITLE_ROWS and len(row) <= MAX_COLUMNS:
                grid.append(row)
            elif any(row):
                raise too_large()
    except csv.Error as error:
        raise Refusal("bad_file", "not_a_list") from error
    return grid


def _markdown_row(line: str) -> list[str]:
    if "|" not in line or not line.strip("|:- \n"):
        return []
    cells = re.split(r"(?<!\\)\|", line.strip().removeprefix("|").removesuffix("|"))
    plain = (re.sub(r"\[([^][]*)\]\([^()]*\)|\*\*|`", r"\1", cell) for cell in cells)
    return [cell.replace("\\|", "|").replace("<br>", "\n").strip() for cell in plain]


def grids_of_workbook(data: bytes) -> dict[str, Grid]:
    """By the names of the sheets."""
    from python_calamine import CalamineWorkbook

    try:
        if data.startswith(b"PK"):
            _check_extent(data)
        book, grids = CalamineWorkbook.from_filelike(io.BytesIO(data)), {}
        for name in book.sheet_names[:50]:
            sheet = book.get_sheet_by_name(name, load_merged_cells=False)
            last_row, last_column = sheet.end or (0, 0)
            if last_row >= MAX_ROWS + TITLE_ROWS or last_column >= MAX_COLUMNS:
                raise too_large()
            grids[name] = [list(map(_as_text, row)) for row in sheet.to_python(skip_empty_area=False)]
        return grids
    except (Refusal, KeyboardInterrupt):
        raise
    except BaseException as error:  # a panic in the library is no Exception
        raise Refusal("bad_file", "not_a_list") from error


def _check_extent(data: bytes) -> None:
    """The library makes room for every cell up to the farthest, and aborts the program if it cannot."""
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        parts = [each for each in archive.infolist() if "media/" not in each.filename]
        if sum(each.file_size for each in parts) > MAX_UNPACKED:
            raise too_large()
        for xml in map(archive.read, parts):
            if re.search(rb'[<:]c [^<>]*\br="([A-Z]{3,}\d+|[A-Z]+\d{5,})"[^<>]*(?<!/)>', xml):
                raise too_large()
            for table in xml.split(b"</table:table>")[:-1]:
                filled = _to_last_value(table)
                if sum(map(int, re.findall(rb'number-rows-repeated="(\d+)"', filled))) > MAX_ROWS:
                    raise too_large()
                for row in table.split(b"</table:table-row>"):
                    if (
                        sum(map(int, re.findall(rb'number-columns-repeated="(\d+)"', _to_last_value(row))))
                        > MAX_COLUMNS
                    ):
                        raise too_large()


def _to_last_value(xml: bytes) -> bytes:
    """Empty rows and cells after it cost nothing, and there are often a million of them."""
    return xml[: max(0, xml.rfind(b"office:value-type"))]


def _as_text(value: object) -> str:
    if isinstance(value, float):
        return f"{value:.15g}"
    return value.isoformat(" ") if isinstance(value, datetime) else str(value)
