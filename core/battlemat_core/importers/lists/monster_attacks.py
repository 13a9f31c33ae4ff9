"""What a 5e monster does, as weapons and actions. Its printed text counts before its fields."""

import re
from typing import Any

from battlemat_core.model.actions import Action
from battlemat_core.model.creature import Weapon

Json = dict[str, Any]
FEET = 5  # to a position
DAMAGE_TYPES = {"slashing": "cutting", "bludgeoning": "crushing"}
PLAIN_TYPES = (
    "slashing|bludgeoning|piercing|fire|cold|lightning|poison|acid|thunder|necrotic|radiant|psychic|force"
)
DAMAGE = rf"(\d+)(?: ?\(([\dd +-]+)\))? ({PLAIN_TYPES})(?: or \w+)? damage"
COUNTS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")


def damage_type(name: str) -> str:
    return DAMAGE_TYPES.get(name, name)


def name_of(value: Json | str) -> str:
    """A reference, or in older files the bare name."""
    return value if isinstance(value, str) else str(value["name"])


def _text(action: Json) -> str:
    return str(action.get("desc", ""))[:5000].replace("−", "-").replace("–", "-")


def _damage(action: Json) -> tuple[int | str, str | None]:
    """What every hit deals. It has no attribute in it, since the printed bonus already has."""
    hit = _text(action).partition("Hit:")[2].strip()
    if first := re.match(DAMAGE, hit):
        extra = re.findall(rf"plus {DAMAGE}", hit.partition(".")[0].partition(" must ")[0])[:1]
        parts = [(dice or flat).replace(" ", "") for flat, dice, _ in (first.groups(), *extra)]
        return " + ".join(parts), damage_type(first[3])
    if hit:
        return 0, None
    listed = [
        each for each in action.get("damage") or [action] if each.get("damage_dice") and "dc" not in each
    ]
    parts = [
        each["damage_dice"] + (f"{each['damage_bonus']:+d}" if each.get("damage_bonus") else "")
        for each in listed
    ]
    kind = listed[0].get("damage_type") if listed else None
    return " + ".join(parts) or 0, damage_type(name_of(kind).lower()) if kind else None


def weapons_of(action: Json) -> list[Weapon]:
    """One that is for melee or for throwing makes two."""
    text, name = _text(action), action["name"][:90]
    printed = re.search(r"Attack: ?([-+]\d+) to hit", text)
    if not (printed or action.get("attack_bonus")):
        return []
    bonus, (damage, kind) = int(printed[1]) if printed else action["attack_bonus"], _damage(action)
    reach, far = (re.search(rf"{word} (\d+)", text.partition("Hit:")[0]) for word in ("reach", "ranged?"))
    weapons = []
    if reach or not far:
        length = int(reach[1]) / FEET if reach and int(reach[1]) > FEET else None
        weapons.append(Weapon(name, "melee", damage=damage, reach=length, bonus=bonus, damage_type=kind))
    if far:
        name = f"{name} (ranged)" if weapons else name
        if weapons and (other := re.search(rf"in melee,? or {DAMAGE} at range", text)):
            damage = (other[2] or other[1]).replace(" ", "")
        weapons.append(
            Weapon(name, "ranged", damage=damage, range=int(far[1]) / FEET, bonus=bonus, damage_type=kind)
        )
    return weapons


def areas_of(action: Json) -> list[Action]:
    """Each cone or line that deals damage against a save. A choice of breaths has a paragraph for each."""
    made, paragraphs = [], _text(action).split("\n")
    for text in paragraphs:
        area = re.search(r"(\d+)[- ]+foot[- ](cone|line)", text)
        long = re.search(r"line\b[^.]{0,30}? (\d+) (?:ft\.|feet) long", text)
        save = re.search(
            rf"DC (\d+) (\w+) saving throw(?:, taking|\. On a failed save, \w+ \w* ?takes) {DAMAGE}", text
        )
        if not (save and (size := area or long)) or "to hit" in text:
            continue
        title = (
            re.match(r"([\w ]{1,40})\. ", text)
            if "options" in action or "following" in paragraphs[0]
            else None
        )
        made.append(
            Action(
                name=title[1] if title else action["name"],
                target="cone" if area and area[2] == "cone" else "line",
                size=int(size[1]) / FEET,
                against=save[2].lower(),
                needs=int(save[1]),
                resisted="half" if "half as much" in text else "none",
                damage=(save[4] or save[3]).replace(" ", ""),
                damage_type=damage_type(save[5]),
            )
        )
    return made


def attacks_in(multiattack: Json) -> int:
    """How many it makes for one action."""
    first_way = re.split(r"[.:]| or ", _text(multiattack))[0]
    if found := re.findall(rf"\b({'|'.join(COUNTS)}) (?:\w+ ){{0,2}}attacks?\b", first_way):
        return min(len(COUNTS), sum(COUNTS.index(each) + 1 for each in found))
    options = multiattack.get("action_options", {}).get("from", {}).get("options") or [{}]
    parts = multiattack.get("actions") or options[0].get("items") or options[:1]
    counts = [str(each.get("count")) for each in parts if each.get("type") in ("melee", "ranged")]
    return max(1, min(len(COUNTS), sum(int(each) for each in counts if each.isdecimal())))


def uses_of(action: Json) -> int | None:
    """One that recharges has one use, which the GM gives back."""
    if usage := action.get("usage"):
        return int(usage.get("times", 1))
    return 1 if "Recharge" in action["name"] else None
