"""A ruleset laid out as tables of cells, each of which is one key."""

from typing import Any, NamedTuple

from msgspec import inspect

from battlemat.wording import Wording
from battlemat_core.importers.rulesets import KeyPath, type_at, value_at
from battlemat_core.model.aim import NO_DEFENCE
from battlemat_core.model.ruleset import FORMULA_TERMS
from battlemat_core.model.values import in_language

Table = dict[str, Any]
# The sections that are lists of single rules, by the parts of the ruleset that each gathers.
LISTS = {
    "die": ("die", "unit"),
    "positions": ("ordinary", "positions", "distances"),
    "turn": ("turn", "penalties", "hits", "areas"),
}
# Columns that name a row of another table.
REFERENCES = {"attribute": "attributes", "skill": "skills", "needs": "attacks", "attack": "attacks"}


class Line(NamedTuple):
    title: str
    paths: list[KeyPath]


class Page(NamedTuple):
    columns: list[str]
    lines: list[Line]
    can_grow: bool = False


def _fields(path: KeyPath) -> list[str]:
    kind = type_at(path)
    assert isinstance(kind, inspect.StructType)
    return [each.name for each in kind.fields]


def page_of(section: str, table: Table, wording: Wording) -> Page:
    book = wording.rulebook
    if section in LISTS:
        paths: list[KeyPath] = [("name",)] if section == "die" else []
        paths += [(part, key) for part in LISTS[section] for key in _fields((part,))]
        return Page([book.value()], [Line(book.rule(".".join(map(str, path))), [path]) for path in paths])
    if section == "formulas":
        keys = _fields((section,))
        terms = {term: book.column(section, term) for term in FORMULA_TERMS}
        terms |= names_in(table, "attributes", wording) | names_in(table, "skills", wording)
        lines = [Line(title, [(section, key, term) for key in keys]) for term, title in terms.items()]
        return Page([book.column(section, key) for key in keys], lines)
    keys, rows = _fields((section, 0)), table.get(section, {})
    lines = [
        Line("" if isinstance(row, int) else row, [(section, row, key) for key in keys])
        for row in (range(len(rows)) if isinstance(rows, list) else rows)
    ]
    return Page([book.column(section, key) for key in keys], lines, can_grow=True)


def names_in(table: Table, section: str, wording: Wording) -> dict[str, str]:
    return {key: wording.terms.name(row["name"]) for key, row in table.get(section, {}).items()}


def plain_type(path: KeyPath) -> inspect.Type:
    kind = type_at(path)
    return kind.types[0] if isinstance(kind, inspect.UnionType) else kind


def choices_for(path: KeyPath, table: Table, wording: Wording) -> dict[str, str] | None:
    if len(path) < 3 or path[-1] not in REFERENCES or not isinstance(plain_type(path), inspect.StrType):
        return None
    return ({"": ""} if path[-1] == "needs" else {}) | names_in(table, REFERENCES[str(path[-1])], wording)


def shown(path: KeyPath, table: Table, wording: Wording) -> str:
    value = value_at(table, path)
    if choices := choices_for(path, table, wording):
        return choices.get(value, "")
    if isinstance(value, dict):
        return in_language(value, wording.language)
    if isinstance(value, list):
        return ", ".join(map(str, value))
    return (
        "" if value is None else wording.terms.number(value, 4) if isinstance(value, int | float) else value
    )


def typed(path: KeyPath, text: str, wording: Wording) -> Any:
    """What is no number stays text, so that the ruleset's own check can say what is allowed."""

    def read(text: str, kind: inspect.Type) -> Any:
        number = wording.terms.read_number(text)
        if number is None or isinstance(kind, inspect.StrType):
            return text.strip()
        return int(number) if number.is_integer() else number

    kind = plain_type(path)
    if isinstance(kind, inspect.VarTupleType):
        return [read(part, kind.item_type) for part in text.replace(",", " ").split()]
    return read(text, kind) if text.strip() else None


def put(table: Table, path: KeyPath, value: Any) -> None:
    """None takes the key out."""
    parent: Any = value_at(table, path[:-1])
    if value is not None:
        parent[path[-1]] = value
    elif value_at(table, path) is not None:
        del parent[path[-1]]


def add_row(table: Table, section: str, name: str) -> None:
    """It starts as a copy of the last row where a row needs more than a name."""
    rows = table.setdefault(section, {})
    if isinstance(rows, list):
        rows.append(rows[-1] | {"size": rows[-1]["size"] + 1})
        return
    key = "_".join(name.lower().replace(".", " ").split())
    while key in (*rows, *FORMULA_TERMS, *table["attributes"], *table["skills"], NO_DEFENCE):
        key += "_"
    kind = type_at((section, key))
    assert isinstance(kind, inspect.StructType)
    needed = [each.name for each in kind.fields if each.required and each.name != "name"]
    rows[key] = {"name": name} | {
        field: next(iter(table[REFERENCES[field]]), "") if field in REFERENCES else 0 for field in needed
    }
