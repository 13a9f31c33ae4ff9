"""Format 1 to format 2, as JSON to JSON. It uses no record type, since those go on changing."""

import sqlite3
from collections.abc import Iterator
from typing import Any

import msgspec

Json = Any
Key = tuple[str, str, str]  # kind, battle and id

LEVEL = "ground"
LEVEL_FIELDS = ("background", "fog", "sight_range")
LEVEL_TABLES = ("drawings", "walls", "ground", "revealed", "explored")
# Kinds of event that differed only in one fact.
MERGED: dict[str, Json] = {
    "rationed": {"kind": "rationing", "on": True},
    "unrationed": {"kind": "rationing", "on": False},
    "miniatures": {"kind": "miniatures", "on": True},
    "no_miniatures": {"kind": "miniatures", "on": False},
    "door_opened": {"kind": "door", "open": True},
    "door_shut": {"kind": "door", "open": False},
    "covered_by_hand": {"kind": "covered"},
}


def record(key: Key, body: Json) -> Iterator[tuple[Key, Json]]:
    """The records that one becomes."""
    kind, battle, id = key
    if kind == "battles":
        yield key, _battle(body)
        yield ("levels", id, LEVEL), {name: body[name] for name in LEVEL_FIELDS if name in body}
    else:
        yield (kind, f"{battle}/{LEVEL}" if kind in LEVEL_TABLES else battle, id), body


def _battle(old: Json) -> Json:
    new = {name: value for name, value in old.items() if name not in LEVEL_FIELDS}
    if (fight := old.get("fight")) and fight["turn"]:
        # Those before the turn in the order had had theirs.
        had_turn = fight["order"][: fight["order"].index(fight["turn"])]
        new["fight"] = fight | ({"had_turn": had_turn} if had_turn else {})
    if first := old.get("waiting", {}).get("first"):
        new["waiting"] = old["waiting"] | {"first": _exchange(first)}
    return new


def _exchange(old: Json) -> Json:
    new = {name: value for name, value in old.items() if name not in ("weapon_damage", "armour")}
    if old["result"] == "hit":
        margin = old["attack_roll"]["successes"] - old["defence_roll"]["successes"]
        new["damage_sum"] = [
            {"kind": "name", "text": "weapon", "value": old.get("weapon_damage", 0)},
            {"kind": "text", "text": "+"},
            {"kind": "name", "text": "margin", "value": margin},
            {"kind": "text", "text": "-"},
            {"kind": "name", "text": "armour", "value": old.get("armour", 0)},
        ]
    return new


def event(old: Json) -> Json:
    """Its facts become fields, and its type now says who may hear it."""
    kind, is_public = old["kind"], old.get("public", False)
    new = {name: value for name, value in old.items() if name not in ("facts", "public")} | old.get(
        "facts", {}
    )
    if kind == "attack":
        return new | {"exchange": _exchange(old["exchange"])}
    if kind == "moved":
        return new | {"watched": is_public}
    if kind == "roll":
        return new | {"secret": not is_public}
    return new | MERGED.get(kind, {})


def tables(db: sqlite3.Connection) -> None:
    db.execute("ALTER TABLE steps ADD COLUMN sitting INTEGER NOT NULL DEFAULT 0")
    db.execute(
        """CREATE TABLE marks (battle TEXT, kind TEXT, step INTEGER, sitting INTEGER NOT NULL,
        newest INTEGER NOT NULL, PRIMARY KEY (battle, kind, step)) WITHOUT ROWID"""
    )
    # A step that was played on the screens was made from a moment that they showed.
    db.execute(
        """INSERT OR IGNORE INTO marks SELECT step.battle, 'shown', step.parent, 0, 0
        FROM steps AS step LEFT JOIN steps AS parent ON parent.id = step.parent
        WHERE step.audience = 'shown' AND (parent.audience IS NOT 'shown' OR parent.battle != step.battle)"""
    )
    db.execute(
        """INSERT OR IGNORE INTO marks SELECT json_extract(change.value, '$[2]'), 'last', steps.parent, 0, 0
        FROM steps, json_each(steps.changes) AS change
        WHERE json_extract(change.value, '$[0]') = 'battles' AND json_type(change.value, '$[4]') = 'null'"""
    )
    # The players' screens are left as they were for the latest step that was made with them on.
    last = db.execute("SELECT battle, audience FROM steps WHERE audience != '' ORDER BY id DESC").fetchone()
    screens = {"battle": last[0], "blank": last[1] == "withheld"} if last else {}
    db.execute("ALTER TABLE desk ADD COLUMN screens TEXT NOT NULL DEFAULT ''")
    db.execute("UPDATE desk SET screens = ?", (msgspec.json.encode(screens).decode(),))
