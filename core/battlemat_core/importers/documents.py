"""Taking values of the right type from a map's JSON, or refusing it."""

import json
from collections.abc import Mapping

from battlemat_core.refusal import Refusal

Document = Mapping[str, object]
LARGEST = 10**7


def read_document(data: bytes) -> Document:
    """Empty unless it is a JSON object. All its numbers are floats."""
    try:
        document = json.loads(data, parse_int=float)
    except (ValueError, RecursionError):
        return {}
    return document if isinstance(document, dict) else {}


def damaged(problem: str) -> Refusal:
    return Refusal("bad_file", "damaged_map", problem=problem)


def part(document: Document, key: str) -> Document:
    value = document.get(key)
    return value if isinstance(value, dict) else {}


def number(document: Document, key: str, default: float | None = None) -> float:
    value = document.get(key)
    if value is None and default is not None:
        return default
    if not (isinstance(value, float) and abs(value) <= LARGEST):  # NaN fails this too
        raise damaged(key)
    return value


def entries(document: Document, key: str) -> list[Document]:
    value = document.get(key) or []
    if not (isinstance(value, list) and all(isinstance(each, dict) for each in value)):
        raise damaged(key)
    return value


def text(document: Document, key: str) -> str:
    """JSON can hold half of a character, which no campaign can."""
    value = document.get(key)
    return value.encode(errors="replace").decode().strip() if isinstance(value, str) else ""
