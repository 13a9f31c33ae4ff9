"""A ruleset laid out as tables of cells, each of which is one key."""

from typing import Any, NamedTuple

from msgspec import inspect

from battlemat.gm.creatures.weapon_rows import NEW_RANGE
from battlemat.settings import LANGUAGES
from battlemat.wording import Wording
from battlemat_core.importers.rulesets import KeyPath, default_at, key_of, type_at, value_at
from battlemat_core.model.aim import NO_DEFENCE
from battlemat_core.model.ruleset import FORMULA_TERMS, Ruleset
from battlemat_core.model.values import MAX_NAME, MAX_SIZE, in_language
from battlemat_core.refusal import Refusal

Table = dict[str, Any]
# The sections that are lists of single rules, by the parts of the ruleset that each gathers.
LISTS = {
    "die": ("die", "unit"),
    "positions": ("ordinary", "positions", "distances"),
    "turn": ("turn", "penalties", "hits", "areas"),
}
# Columns that name a row of another table.
REFERENCES = {
    "attribute": "attributes",
    "skill": "skills",
    "needs": "attacks",
    "attack": "attacks",
    "inflicts": "conditions",
}
# Likewise, but typed: several at once, or one that the table does not list.
TYPED_REFERENCES = {"defences": "defences", "speciality": "specialities", "type": "specialities"}
FORMULAS = ("damage", "armour", "critical", "heal")


class Line(NamedTuple):
    title: str
    paths: list[KeyPath]


class Page(NamedTuple):
    columns: list[str]
    lines: list[Line]
    can_grow: bool = False
    languages: tuple[str, ...] = ()  # after the columns comes each row's name in each of these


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
    others = tuple(code for code in LANGUAGES if code != wording.language and "name" in keys)
    return Page([book.column(section, key) for key in keys], lines, True, others)


def in_words(refusal: Refusal, table: Table, wording: Wording) -> Refusal:
    """With what the editor shows in place of a file's keys. `table` is the ruleset before the change."""
    key, facts = str(refusal.facts.get("key", "")), dict(refusal.facts)
    for section, (title, _) in wording.rulebook.sections().items():
        page = page_of(section, table, wording)
        for line in page.lines:
            for column, path in zip(page.columns, line.paths, strict=True):
                if key not in (key_of(path), key_of(path) + key[key.rfind("[") :]):
                    continue
                row = names_in(table, section, wording).get(line.title, "") if page.languages else line.title
                facts["key"] = " › ".join(filter(None, (title, row, column))) if section not in LISTS else row
                names = choices_for(path, table, wording) or _names_for(path, table, wording)
                for fact in {"value", "known"} & facts.keys():
                    facts[fact] = ", ".join(names.get(each, each) for each in str(facts[fact]).split(", "))
    for fact in {"value", "low", "high"} & facts.keys():
        if (number := wording.terms.read_number(str(facts[fact]))) is not None:
            facts[fact] = wording.terms.number(number, 6)
    return Refusal(refusal.reason, refusal.case, **facts)


def names_in(table: Table, section: str, wording: Wording) -> dict[str, str]:
    return {key: wording.terms.name(row["name"]) for key, row in table.get(section, {}).items()}


def plain_type(path: KeyPath) -> inspect.Type:
    kind = type_at(path)
    return kind.types[0] if isinstance(kind, inspect.UnionType) else kind


def choices_for(path: KeyPath, table: Table, wording: Wording) -> dict[str, str] | None:
    if len(path) < 3 or path[-1] not in REFERENCES or not isinstance(plain_type(path), inspect.StrType):
        return None
    return ({"": ""} if path[-1] in ("needs", "inflicts") else {}) | names_in(
        table, REFERENCES[str(path[-1])], wording
    )


def _names_for(path: KeyPath, table: Table, wording: Wording) -> dict[str, str]:
    section = TYPED_REFERENCES.get(str(path[-1])) if len(path) == 3 else None
    return names_in(table, section, wording) if section and path[0] != "formulas" else {}


def _is_formula(path: KeyPath) -> bool:
    return path[-1] in FORMULAS and path[0] != "formulas"


def shown(path: KeyPath, rules: Ruleset, table: Table, wording: Wording) -> str:
    if _is_formula(path):
        amount = value_at(table, path)
        return wording.formulas.shown(rules, (default_at(path) or "") if amount is None else amount)
    value, names = value_at(table, path), _names_for(path, table, wording)
    if choices := choices_for(path, table, wording):
        return choices.get(value, "")
    if isinstance(value, dict):
        return in_language(value, wording.language)
    if isinstance(value, list):
        return ", ".join(names.get(each, str(each)) for each in value)
    if isinstance(value, int | float):
        return wording.terms.number(value, 4)
    return names.get(value, value or "")


def typed(path: KeyPath, text: str, rules: Ruleset, table: Table, wording: Wording) -> Any:
    """What is no number stays text, so that the ruleset's own check can say what is allowed."""
    keys = {name.casefold(): key for key, name in _names_for(path, table, wording).items()}

    def read(text: str, kind: inspect.Type) -> Any:
        number = wording.terms.read_number(text)
        if number is None or isinstance(kind, inspect.StrType):
            return keys.get(text.strip().casefold(), text.strip())
        return int(number) if number.is_integer() else number

    kind, old = plain_type(path), value_at(table, path)
    if isinstance(kind, inspect.VarTupleType):
        # A name may have a space in it; keys and numbers may be parted by spaces alone.
        parts = ([part] if part.strip().casefold() in keys else part.split() for part in text.split(","))
        return [read(word, kind.item_type) for part in parts for word in part]
    if not text.strip():
        return None
    if _is_formula(path) and wording.terms.read_number(text) is None:
        return wording.formulas.typed(rules, text)
    if isinstance(old, dict) and len(path) == 3:
        return old | {wording.language: text.strip()}
    return read(text, kind)


def translation(path: KeyPath, table: Table, language: str) -> str:
    name = value_at(table, path)
    return name.get(language, "") if isinstance(name, dict) else ""


def translated(path: KeyPath, table: Table, language: str, text: str, wording: Wording) -> dict[str, str]:
    """The name with this translation, or without one if the text is empty."""
    name = value_at(table, path)
    names = (name if isinstance(name, dict) else {}) | {wording.language: wording.terms.name(name)}
    return {code: each for code, each in (names | {language: text.strip()}).items() if each}


def put(table: Table, path: KeyPath, value: Any) -> None:
    """None takes the key out."""
    parent: Any = value_at(table, path[:-1])
    if value is not None:
        parent[path[-1]] = value
    elif value_at(table, path) is not None:
        del parent[path[-1]]
    if path[-1] in ("attack", "ranged"):
        give_ranges(table)


def give_ranges(table: Table) -> None:
    """A ranged weapon needs a range, so give the default to any that has none."""
    for arms in table.get("weapons", {}).values():
        if table["attacks"].get(arms.get("attack"), {}).get("ranged"):
            arms.setdefault("range", NEW_RANGE)


def _add_size(rows: list[Table]) -> int:
    """One larger than the largest, or else the largest that is free. It is like the size below it."""
    taken = [row["size"] for row in rows]
    free = [size for size in range(1, MAX_SIZE + 1) if size not in taken]
    size = taken[-1] + 1 if taken[-1] < MAX_SIZE or not free else free[-1]
    place = sum(each < size for each in taken)
    rows.insert(place, rows[max(0, place - 1)] | {"size": size})
    return place


def _add_wound(rows: list[Table]) -> int:
    """Half the health of the row before it, and one die worse."""
    last = rows[-1] if rows else {"at": 1, "dice": 0}
    rows.append({"at": last["at"] / 2, "dice": last["dice"] - 1})
    return len(rows) - 1


def add_row(table: Table, section: str, name: str) -> int:
    """With whatever a row needs beside its name. Returns its place."""
    if section == "wounds":
        return _add_wound(table.setdefault(section, []))
    rows = table.setdefault(section, {})
    if isinstance(rows, list):
        return _add_size(rows)
    key = "_".join(name.lower().replace(".", " ").split())[: MAX_NAME // 2]
    while key in ("", *rows, *FORMULA_TERMS, *table["attributes"], *table["skills"], NO_DEFENCE):
        key += "_"
    kind = type_at((section, key))
    assert isinstance(kind, inspect.StructType)
    needed = [each.name for each in kind.fields if each.required and each.name != "name"]
    rows[key] = {"name": name} | {
        field: next(iter(table[REFERENCES[field]])) if field in REFERENCES else 0 for field in needed
    }
    give_ranges(table)
    return len(rows) - 1
