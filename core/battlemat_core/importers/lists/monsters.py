"""The 5e monsters' JSON, as the 5e API serves it now and as it used to."""

import re
from collections.abc import Iterator
from typing import Any

import msgspec
from msgspec.structs import replace

from battlemat_core.importers.lists import cells
from battlemat_core.importers.lists import monster_attacks as attacks
from battlemat_core.importers.lists.entries import Entry, Problem, Reading
from battlemat_core.importers.lists.grids import MAX_ROWS, too_large
from battlemat_core.importers.lists.monster_attacks import FEET, Json, name_of
from battlemat_core.importers.lists.words import folded
from battlemat_core.model.actions import Action
from battlemat_core.model.creature import Sheet, Species, Weapon
from battlemat_core.model.ruleset import Ruleset
from battlemat_core.model.values import MAX_NOTES
from battlemat_core.refusal import Refusal
from battlemat_core.rules.sheets import check_sheet

ABILITIES = ("strength", "dexterity", "constitution", "intelligence", "wisdom", "charisma")
ICONS = {
    "aberration": "eye", "beast": "paw", "celestial": "white-balance-sunny", "construct": "robot",
    "dragon": "fire", "elemental": "weather-windy", "fey": "creation", "fiend": "emoticon-devil",
    "giant": "arm-flex", "humanoid": "account", "monstrosity": "spider", "ooze": "water", "plant": "leaf",
    "swarm": "bee", "undead": "skull",
}  # fmt: skip
SHARES = {"damage_resistances": "half", "damage_vulnerabilities": "double", "damage_immunities": "none"}
# For the notes, which are in English as the monsters are.
FACTS = (
    "size", "type", "subtype", "alignment", "armor_class", "hit_points_roll", "hit_dice", "speed", *ABILITIES,
    "proficiencies", *SHARES, "condition_immunities", "senses", "languages", "challenge_rating", "xp",
)  # fmt: skip
SECTIONS = ("special_abilities", "actions", "bonus_actions", "reactions", "legendary_actions")
DAMAGED = (
    Refusal,
    msgspec.MsgspecError,
    ValueError,
    TypeError,
    LookupError,
    AttributeError,
    ArithmeticError,
    RecursionError,
)


def read_monsters(rules: Ruleset, text: str) -> Reading:
    try:
        found = msgspec.json.decode(text)
    except (msgspec.MsgspecError, RecursionError) as error:
        raise Refusal("bad_file", "not_a_list") from error
    found = found.get("results", [found]) if isinstance(found, dict) else found
    if not (
        isinstance(found, list) and any(isinstance(each, dict) and "hit_points" in each for each in found)
    ):
        raise Refusal("bad_file", "not_a_list")
    if len(found) > MAX_ROWS:
        raise too_large()
    fits = rules.die.adds and rules.hits.against_armour and {"melee", "ranged"} <= rules.attacks.keys()
    if not (fits and rules.attributes.keys() >= set(ABILITIES)):
        raise Refusal("bad_file", "needs_d20")
    entries: dict[str, Entry] = {}
    problems = []
    for number, monster in enumerate(found, 1):
        try:
            species = _species(rules, monster)
        except DAMAGED:
            name = monster.get("name") if isinstance(monster, dict) else None
            problems.append(Problem("monster", number, name=name if isinstance(name, str) else "?"))
            continue
        entry = Entry(str(species.name), notes=species.notes, whole=species)
        if entries.setdefault(folded(entry.name), entry) is not entry:
            problems.append(Problem("twice", number, name=entry.name))
    return Reading(list(entries.values()), problems)


def _species(rules: Ruleset, monster: Json) -> Species:
    armour, speeds, senses = monster["armor_class"], _feet(monster.get("speed")), _feet(monster.get("senses"))
    weapons: dict[str, Weapon] = {}
    actions: dict[str, Action] = {}
    resources, count = dict[str, int](), 1
    for action in monster.get("actions") or ():
        if action["name"].startswith("Multiattack"):
            count = max(count, attacks.attacks_in(action))
            continue
        spends = {action["name"]: 1} if (uses := attacks.uses_of(action)) else {}
        arms, areas = attacks.weapons_of(action), attacks.areas_of(action)
        weapons |= {each.name: replace(each, spends=spends) for each in arms}
        actions |= {each.name: replace(each, spends=spends) for each in areas}
        resources |= {action["name"]: uses} if uses and (arms or areas) else {}
    sheet = Sheet(
        cells.size(rules, monster["size"]),
        {key: (int(monster[key]) - 10) // 2 for key in ABILITIES if key in monster},
        weapons=tuple(weapons.values()),
        armour=cells.whole(
            cells.before_brackets(str(armour[0]["value"] if isinstance(armour, list) else armour)), 0, 50
        ),
        icon=ICONS.get(str(monster.get("type")).lower().partition(" ")[0]),
        speed=(speeds.get("walk") or max(speeds.values())) / FEET if speeds else None,
        max_health=cells.health(str(monster["hit_points"])),
        actions=tuple(actions.values()),
        resources=resources,
        attacks=count,
        dark_sight=max(senses.get(each, 0) for each in ("darkvision", "blindsight", "truesight")) / FEET,
        flies=bool(speeds.get("fly")),
        saves=_saves(monster),
    )
    made = msgspec.to_builtins(
        Species(monster["name"].strip(), "foe", sheet, "\n".join(_notes(monster))[:MAX_NOTES])
    )
    made["sheet"]["resists"] = _resists(monster)
    species = msgspec.convert(made, Species)  # which holds every number to its limits
    check_sheet(rules, species.sheet, since=species.sheet)
    return species


def _feet(value: Any) -> dict[str, int]:
    """From {"walk": "30 ft."}, or the older "30 ft., fly 60 ft."."""
    text = (
        ", ".join(f"{key} {each}" for key, each in value.items()) if isinstance(value, dict) else value or ""
    )
    found = re.findall(r"(?:^|,) ?(?:([a-z]+) )?(\d+)", text.lower())
    return {kind or "walk": int(feet) for kind, feet in reversed(found)}


def _saves(monster: Json) -> dict[str, int]:
    saves = {key: monster[f"{key}_save"] for key in ABILITIES if monster.get(f"{key}_save") is not None}
    for each in monster.get("proficiencies") or ():
        name = name_of(each.get("proficiency", each)).lower()
        saves |= {key: each["value"] for key in ABILITIES if name == f"saving throw: {key[:3]}"}
    return saves


def _resists(monster: Json) -> dict[str, str]:
    """Those with a proviso, such as "from nonmagical weapons", are left to the notes."""
    resists: dict[str, str] = {}
    for field, share in SHARES.items():
        given = monster.get(field) or []
        for group in given.split(";") if isinstance(given, str) else given:
            kinds = re.split(r",? and |, ?", name_of(group).strip().lower())
            if all(re.fullmatch(attacks.PLAIN_TYPES, each) for each in kinds):
                resists |= {attacks.damage_type(each): share for each in kinds}
    return resists


def _worded(value: Any) -> str:
    if isinstance(value, list):
        return "; ".join(map(_worded, value))
    if not isinstance(value, dict):
        return str(value)
    if "proficiency" in value:
        return f"{name_of(value['proficiency']).rpartition(': ')[2]} {value['value']:+d}"
    if "value" in value:
        details = ", ".join(_worded(each) for key, each in value.items() if key not in ("value", "url"))
        return f"{value['value']} ({details})"
    if "name" in value:
        return name_of(value)
    return ", ".join(
        key if each is True else f"{key.replace('_', ' ')} {each}" for key, each in value.items()
    )


def _usage(usage: Json) -> str:
    if "min_value" in usage:
        return f" (recharges on {usage['min_value']}+)"
    return f" ({usage.get('times', '')} {usage['type']})".replace("( ", "(") if usage else ""


def _notes(monster: Json) -> Iterator[str]:
    for key in FACTS:
        if monster.get(key) not in (None, "", [], {}):
            yield f"{key.replace('_', ' ').capitalize()}: {_worded(monster[key])}"
    for key in filter(monster.get, SECTIONS):
        yield f"\n{key.replace('_', ' ').upper()}"
        for each in monster[key]:
            yield f"{each['name']}{_usage(each.get('usage') or {})}. {each.get('desc', '').strip()}"
    if monster.get("desc"):
        yield f"\n{_worded(monster['desc'])}"
