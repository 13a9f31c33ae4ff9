"""A campaign as flat records, and the difference between two campaigns as a list of them."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import Any

import msgspec
from msgspec.structs import replace

from battlemat_core.model.battle import Battle, Token
from battlemat_core.model.campaign import Campaign
from battlemat_core.model.creature import Creature, Side, Species
from battlemat_core.model.drawing import Drawing
from battlemat_core.model.handouts import Handout
from battlemat_core.model.level import Level
from battlemat_core.model.objects import MapObject
from battlemat_core.model.ruleset import Ruleset
from battlemat_core.model.surfaces import Stroke
from battlemat_core.model.tables import differing
from battlemat_core.model.terrain import Patch, RaisedGround, Wall

# Each name is a field of the campaign, a battle or a level, and the `kind` of its records in the file.
CAMPAIGN_TABLES: dict[str, type] = {
    "bestiary": Species,
    "creatures": Creature,
    "battles": Battle,
    "handouts": Handout,
}
BATTLE_TABLES: dict[str, type] = {"tokens": Token, "levels": Level}
LEVEL_TABLES: dict[str, type] = {
    "surfaces": Stroke,
    "objects": MapObject,
    "drawings": Drawing,
    "walls": Wall,
    "ground": Patch,
    "heights": RaisedGround,
    "revealed": bytes,
    "explored": bytes,
}
TYPES: dict[str, type] = {
    "ruleset": Ruleset,
    "own_dice": tuple[Side, ...],
    **CAMPAIGN_TABLES,
    **BATTLE_TABLES,
    **LEVEL_TABLES,
}
ABSENT = msgspec.Raw(b"null")


class Change(msgspec.Struct, frozen=True, array_like=True):
    """One record before and after a step, as JSON; null where it did not exist."""

    kind: str
    battle: str  # empty, a battle's id, or "battle/level"
    id: str
    before: msgspec.Raw
    after: msgspec.Raw

    def reversed(self) -> "Change":
        return replace(self, before=self.after, after=self.before)


def _tables(campaign: Campaign | None) -> Iterator[tuple[tuple[str, str], dict[str, Any]]]:
    if campaign is None:
        return
    yield ("ruleset", ""), {"": campaign.ruleset}
    yield ("own_dice", ""), {"": campaign.own_dice}
    yield ("bestiary", ""), campaign.bestiary
    yield ("creatures", ""), campaign.creatures
    yield ("handouts", ""), campaign.handouts
    yield ("battles", ""), _emptied(campaign.battles, BATTLE_TABLES)
    for id, battle in campaign.battles.items():
        yield ("tokens", id), battle.tokens
        yield ("levels", id), _emptied(battle.levels, LEVEL_TABLES)
        for key, level in battle.levels.items():
            for kind in LEVEL_TABLES:
                yield (kind, f"{id}/{key}"), getattr(level, kind)


def _emptied(records: dict[str, Any], tables: Iterable[str]) -> dict[str, Any]:
    """Without the tables inside them, which are records of their own."""
    empty: dict[str, Any] = {kind: {} for kind in tables}
    return {id: replace(record, **empty) for id, record in records.items()}


def changes_between(before: Campaign | None, after: Campaign) -> list[Change]:
    old_tables, new_tables = dict(_tables(before)), dict(_tables(after))
    changes = []
    for key in old_tables | new_tables:
        old, new = old_tables.get(key, {}), new_tables.get(key, {})
        for id in differing(old, new):
            changes.append(
                Change(*key, id, *(msgspec.Raw(msgspec.json.encode(x.get(id))) for x in (old, new)))
            )
    return changes


def with_changes(campaign: Campaign | None, changes: Iterable[Change]) -> Campaign:
    tables: dict[tuple[str, str], dict[str, Any]] = defaultdict(dict, _tables(campaign))
    copied = set()
    for change in changes:
        # A table that no change touches stays the same object, and so keeps what is cached about it.
        if (key := (change.kind, change.battle)) not in copied:
            copied.add(key)
            tables[key] = dict(tables[key])
        table = tables[key]
        if change.after == ABSENT:
            del table[change.id]
        else:
            table[change.id] = msgspec.json.decode(change.after, type=TYPES[change.kind])

    def levels_of(battle: str) -> dict[str, Level]:
        return {
            key: replace(level, **{kind: tables[kind, f"{battle}/{key}"] for kind in LEVEL_TABLES})
            for key, level in tables["levels", battle].items()
        }

    battles = {
        id: replace(battle, tokens=tables["tokens", id], levels=levels_of(id))
        for id, battle in tables["battles", ""].items()
    }
    rules, own_dice = (tables[kind, ""][""] for kind in ("ruleset", "own_dice"))
    return Campaign(
        rules, tables["bestiary", ""], tables["creatures", ""], battles, own_dice, tables["handouts", ""]
    )
