"""The ruleset and the bestiary that a new campaign starts with."""

from importlib.resources import files
from typing import Any

import msgspec

from battlemat_core.importers.rulesets import shipped_ruleset
from battlemat_core.model.battle import Battle
from battlemat_core.model.campaign import Campaign
from battlemat_core.model.creature import Sheet, Species
from battlemat_core.model.ruleset import Ruleset

ASSETS = files("battlemat_assets")


def from_armoury(rules: Ruleset, keys: list[str]) -> list[Any]:
    """The assets name their weapons; commands and sheets spell them out."""
    return [msgspec.to_builtins(rules.weapons[key].as_weapon(key)) for key in keys]


def _sheet(rules: Ruleset, table: dict[str, Any]) -> Sheet:
    weapons = from_armoury(rules, table.get("weapons", []))
    return msgspec.convert({"size": rules.ordinary.size, **table, "weapons": weapons}, Sheet)


def new_campaign() -> Campaign:
    rules = shipped_ruleset("standard")
    bestiary = {
        key: Species(table.pop("name"), table.pop("side"), _sheet(rules, table))
        for key, table in msgspec.toml.decode((ASSETS / "bestiary.toml").read_bytes()).items()
    }
    return Campaign(rules, bestiary, {}, {"first": Battle.empty("first", 1)})
