"""The ruleset and the bestiary that a new campaign starts with."""

from collections.abc import Mapping
from importlib.resources import files
from typing import Any

import msgspec

from battlemat_core.importers.rulesets import SHIPPED, shipped_ruleset
from battlemat_core.model.battle import Battle
from battlemat_core.model.campaign import Campaign
from battlemat_core.model.creature import Sheet, Species
from battlemat_core.model.ruleset import Condition, Ruleset
from battlemat_core.rules.sheets import with_supplies

ASSETS = files("battlemat_assets")


def from_armoury(rules: Ruleset, keys: list[str]) -> list[Any]:
    """The assets name their weapons; commands and sheets spell them out."""
    return [msgspec.to_builtins(rules.weapons[key].as_weapon(key)) for key in keys]


def _sheet(rules: Ruleset, table: dict[str, Any]) -> Sheet:
    weapons = from_armoury(rules, table.get("weapons", []))
    actions = [msgspec.to_builtins(rules.actions[key].as_action(key)) for key in table.get("actions", [])]
    sheet = msgspec.convert(
        {"size": rules.ordinary.size, **table, "weapons": weapons, "actions": actions}, Sheet
    )
    return with_supplies(rules, sheet)


def new_campaign(ruleset: str = "standard") -> Campaign:
    rules, file = shipped_ruleset(ruleset), "bestiary-d20.toml" if ruleset == "d20" else "bestiary.toml"
    bestiary = {
        key: Species(table.pop("name"), table.pop("side"), _sheet(rules, table))
        for key, table in msgspec.toml.decode((ASSETS / file).read_bytes()).items()
    }
    return Campaign(rules, bestiary, {}, {"first": Battle.empty("first", 1)})


def missing_conditions(rules: Ruleset) -> dict[str, Condition]:
    """Invisibility, for rules that have nothing of the kind."""
    if "invisible" in rules.conditions or any(each.invisible for each in rules.conditions.values()):
        return {}
    return {"invisible": shipped_ruleset("d20" if rules.die.adds else "standard").conditions["invisible"]}


def bestiary_changes(ours: Mapping[str, Species], ruleset: str) -> dict[str, Species | None]:
    """Entries that are as other shipped rules had them give way to these rules'. The GM's own stay."""
    theirs, others = new_campaign(ruleset).bestiary, [new_campaign(each).bestiary for each in SHIPPED]
    unaltered = [key for key, each in ours.items() if any(other.get(key) == each for other in others)]
    stale = [key for key in unaltered if theirs.get(key) != ours[key]]
    missing = [key for key in theirs if key not in ours] if stale else []
    return {key: theirs.get(key) for key in (*stale, *missing)}
