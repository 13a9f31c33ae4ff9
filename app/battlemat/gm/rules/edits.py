"""Changes to a ruleset's table, each with whatever else must change for the rules to stay whole."""

import re
from typing import Any

from battlemat.gm.rules.damage_choices import DamageChoices
from battlemat_core.importers.rulesets import KeyPath, default_at, value_at
from battlemat_core.model.aim import NO_DEFENCE
from battlemat_core.model.ruleset import FORMULA_TERMS
from battlemat_core.model.values import MAX_NAME, MAX_SIZE
from battlemat_core.rules.damage import RESULTS

Table = dict[str, Any]
NEW_RANGE = 10
TAKEN_KEYS = ("", *FORMULA_TERMS, *RESULTS, NO_DEFENCE, "successes", "damage", "pool", "min", "max")


def put(table: Table, path: KeyPath, value: Any) -> None:
    """None takes the key out."""
    if path == ("die", "sides"):
        _set_sides(table, value)
    elif path == ("die", "adds"):
        _set_adds(table, value)
    elif path[0] == "hits" and path[1] in DamageChoices._fields:
        _choose_damage(table, str(path[1]), value)
    elif value is not None:
        if len(path) == 4:
            value_at(table, path[:2]).setdefault(path[2], {})
        value_at(table, path[:-1])[path[-1]] = value
    elif value_at(table, path) is not None:
        del value_at(table, path[:-1])[path[-1]]
    if path[-1] in ("attack", "ranged"):
        _give_ranges(table)


def _set_sides(table: Table, sides: int) -> None:
    die, hits = table["die"], table["hits"]
    was = len(die["faces"])
    if sides == was:
        return
    kept = (die["faces"] + die["faces"][-1:] * sides)[:sides]
    die["faces"] = list(range(1, sides + 1)) if die.get("adds") else kept
    die["again"] = [face for face in die.get("again", []) if face <= sides]
    if hits.get("always_hits", 0) >= min(was, sides):
        hits["always_hits"] = sides
    if hits.get("critical") == f"natural = {was}":
        hits["critical"] = f"natural = {sides}"


def _set_adds(table: Table, adds: bool) -> None:
    """A die that adds is worth its face. In a pool, the upper half of the faces succeed."""
    die, hits = table["die"], table["hits"]
    if adds == die.get("adds", False):
        return
    faces = range(1, len(die["faces"]) + 1)
    table["die"] = {"adds": adds, "faces": [face if adds else int(2 * face > len(faces)) for face in faces]}
    for key in ("always_hits", "always_misses", *["critical"] * ("natural" in str(hits.get("critical")))):
        hits.pop(key, None)


def _choose_damage(table: Table, choice: str, is_on: bool) -> None:
    hits = table["hits"]
    choices = DamageChoices.of(hits.get("damage", default_at(("hits", "damage")))) or DamageChoices()
    hits["damage"] = choices._replace(**{choice: is_on}).formula
    if choice == "doubled" and is_on and not hits.get("critical"):
        die = table["die"]
        hits["critical"] = f"natural = {len(die['faces'])}" if die.get("adds") else "margin >= 3"


def _give_ranges(table: Table) -> None:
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


def add_row(table: Table, section: str, name: str) -> str | int:
    """With whatever a row needs beside its name. Returns its key, or its place where rows have none."""
    if section in ("wounds", "sizes"):
        return (_add_wound if section == "wounds" else _add_size)(table.setdefault(section, []))
    rows = table.setdefault(section, {})
    key = "_".join(re.findall(r"\w+", name.lower()))[: MAX_NAME // 2]
    if section in ("attributes", "skills") and not re.match(r"[^\W\d]{2}", key):
        key = f"rating_{key}"  # a formula must be able to name it
    while key in (*TAKEN_KEYS, *rows, *table["attributes"], *table["skills"]):
        key += "_"
    attack = min(table["attacks"], key=lambda key: any(map(table["attacks"][key].get, ("ranged", "holds"))))
    needed: dict[str, Table] = {"weapons": {"attack": attack}, "armours": {"armour": 0}}
    rows[key] = {"name": name} | needed.get(section, {})
    _give_ranges(table)
    return key
