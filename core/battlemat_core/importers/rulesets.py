"""Rulesets as TOML, as people type them. A fault is named by its key, with what is allowed there."""

import re
import tomllib
from functools import cache
from importlib.resources import files
from typing import Any

import msgspec
from msgspec import inspect

from battlemat_core.model.ruleset import Ruleset
from battlemat_core.refusal import Refusal
from battlemat_core.rules.coherence import check_ruleset

MAX_MEGABYTES = 1
FOLDER = files("battlemat_assets") / "rulesets"
SHIPPED = ("standard", "d10", "d20")
KeyPath = tuple[str | int, ...]


@cache
def shipped_ruleset(name: str) -> Ruleset:
    """Not checked key by key, which would slow every start. A test does that."""
    return msgspec.convert(
        _whole(tomllib.loads((FOLDER / f"{name}.toml").read_text(encoding="utf-8"))), Ruleset
    )


def read_ruleset(data: bytes) -> Ruleset:
    try:
        table = tomllib.loads(data.decode("utf-8-sig"))
    except UnicodeDecodeError:
        raise Refusal("bad_rules", "not_text") from None
    except (ValueError, RecursionError) as error:
        raise _syntax(str(error), data) from None
    return from_table(table)


def _syntax(problem: str, data: bytes) -> Refusal:
    if not (place := re.fullmatch(r"(.*) \(at line (\d+), column (\d+)\)", problem)):
        return Refusal("bad_rules", "syntax", problem=problem)
    line, column = data.decode("utf-8-sig").split("\n")[int(place[2]) - 1], int(place[3])
    is_comma = any(each.start() < column <= each.end() + 1 for each in re.finditer(r"\d,\d+", line))
    return Refusal(
        "bad_rules", "comma" if is_comma else "syntax_at", problem=place[1], line=place[2], column=column
    )


def write_ruleset(rules: Ruleset) -> bytes:
    return msgspec.toml.encode(rules)


def as_table(rules: Ruleset) -> dict[str, Any]:
    """Plain dicts and lists, as TOML gives them."""
    return msgspec.json.decode(msgspec.json.encode(rules), type=dict[str, Any])


def _whole(table: dict[str, Any]) -> dict[str, Any]:
    """A ruleset need hold only what differs from the shipped one that it is `based_on`."""
    if (base := table.get("based_on")) is None:
        return table
    if base not in SHIPPED:
        raise Refusal("bad_rules", "choice", key="based_on", value=str(base), known=", ".join(SHIPPED))
    changes = {key: value for key, value in table.items() if key != "based_on"}
    return _merged(as_table(shipped_ruleset(base)), changes)


def from_table(table: dict[str, Any]) -> Ruleset:
    table = _whole(table)
    _check(table, type_at(()), ())
    rules = msgspec.convert(table, Ruleset)
    check_ruleset(rules)
    return rules


def _merged(base: dict[str, Any], changes: dict[str, Any]) -> dict[str, Any]:
    merged = base | changes
    for key, value in changes.items():
        if key != "name" and isinstance(value, dict) and isinstance(base.get(key), dict):
            merged[key] = _merged(base[key], value)
    return merged


@cache
def type_at(path: KeyPath) -> inspect.Type:
    """What a key of a ruleset holds."""
    if not path:
        return inspect.type_info(Ruleset)
    parent = type_at(path[:-1])
    if isinstance(parent, inspect.StructType):
        return next(each.type for each in parent.fields if each.name == path[-1])
    if isinstance(parent, inspect.DictType):
        return parent.value_type
    assert isinstance(parent, inspect.VarTupleType)
    return parent.item_type


def default_at(path: KeyPath) -> Any:
    """What a key that is left out stands for."""
    parent = type_at(path[:-1])
    assert isinstance(parent, inspect.StructType)
    return next(None if each.required else each.default for each in parent.fields if each.name == path[-1])


def key_of(path: KeyPath) -> str:
    return "".join(f"[{part + 1}]" if isinstance(part, int) else f".{part}" for part in path).lstrip(".")


def _check(value: Any, kind: inspect.Type, path: KeyPath) -> None:
    """msgspec would refuse the same, but it names no key inside a table, nor what would do instead."""
    key = key_of(path)

    def fault(case: str, **facts: Any) -> Refusal:
        return Refusal("bad_rules", case, key=key, value=str(value)[:60], **facts)

    match kind:
        case inspect.UnionType(types=(inspect.IntType(), inspect.StrType())) if isinstance(value, str):
            if not value:
                raise fault("formula_end", formula="")
        case inspect.UnionType(types=types):
            tables = [
                each for each in types if isinstance(each, inspect.DictType) and isinstance(value, dict)
            ]
            _check(value, (tables or types)[0], path)
        case inspect.StructType() | inspect.DictType() if not isinstance(value, dict):
            raise fault("table")
        case inspect.StructType(fields=fields):
            known = {each.name: each for each in fields}
            prefix = f"{key}." if key else ""
            for name in value.keys() - known.keys():
                raise Refusal("bad_rules", "unknown", key=prefix + name, known=", ".join(known))
            for name, each in known.items():
                if name in value:
                    _check(value[name], each.type, (*path, name))
                elif each.required:
                    raise Refusal("bad_rules", "missing", key=prefix + name)
        case inspect.DictType(min_length=low, max_length=high):
            if not (low or 0) <= len(value) <= (high or len(value)):
                raise fault("entries", low=low or 0, high=high or 0)
            for name, item in value.items():
                _check(name, kind.key_type, (*path, name))
                _check(item, kind.value_type, (*path, name))
        case inspect.VarTupleType(min_length=low, max_length=high):
            if not isinstance(value, list) or not (low or 0) <= len(value) <= (high or len(value)):
                raise fault("list", low=low or 0, high=high or 0)
            for index, item in enumerate(value):
                _check(item, kind.item_type, (*path, index))
        case inspect.IntType(ge=int(least), le=int(most)):
            if type(value) is not int or not least <= value <= most:
                raise fault("whole", low=least, high=most)
        case inspect.FloatType(ge=smallest, le=largest) if smallest is not None and largest is not None:
            if type(value) not in (int, float) or not smallest <= value <= largest:
                raise fault("number", low=str(smallest), high=str(largest))
        case inspect.LiteralType(values=choices) if value not in choices:
            raise fault("choice", known=", ".join(map(str, choices)))
        case inspect.BoolType() if not isinstance(value, bool):
            raise fault("flag")
        case inspect.StrType(max_length=int(most)) if not (
            isinstance(value, str) and value.strip() and len(value) <= most
        ):
            raise fault("text", high=most)


def from_the_book(rules: Ruleset) -> set[KeyPath]:
    """A rule is the book's only where the book states it, and only while it has the book's value."""
    stated = tomllib.loads((FOLDER / "book.toml").read_text(encoding="utf-8"))["stated"]
    ours, books = as_table(rules), as_table(shipped_ruleset("standard"))
    paths = (tuple(key.split(".")) for key in stated)
    return {path for path in paths if value_at(ours, path) == value_at(books, path)}


def value_at(table: Any, path: KeyPath) -> Any:
    """None where the key is left out."""
    for part in path:
        table = table.get(part) if isinstance(table, dict) else table and table[part]
    return table
