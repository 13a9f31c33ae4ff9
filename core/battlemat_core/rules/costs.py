"""What an attack or an action costs, and whether the creature can pay."""

from collections.abc import Mapping
from typing import Literal, NamedTuple

from battlemat_core.model.creature import Creature
from battlemat_core.refusal import Refusal
from battlemat_core.rules.battlefield import Battlefield

Cost = Literal["attack", "action", "haste", "free"]


class Price(NamedTuple):
    cost: Cost
    hastens: bool
    spends: Mapping[str, int]
    objections: tuple[Refusal, ...]


def resources_left(creature: Creature) -> dict[str, int]:
    return {key: max(0, full - creature.spent.get(key, 0)) for key, full in creature.sheet.resources.items()}


def price_of(field: Battlefield, id: str, cost: Cost, spends: Mapping[str, int], haste: bool) -> Price:
    """`haste` allows haste if there is no action left."""
    hastens, no_action = _time(field, id, cost, haste)
    left = resources_left(field.creatures[id]) if spends else {}
    lacking = [
        Refusal("spent", name=field.name(id), resource=key)
        for key, count in spends.items()
        if left.get(key, 0) < count
    ]
    return Price(cost, hastens, spends, (*([no_action] if no_action else []), *lacking))


def _time(field: Battlefield, id: str, cost: Cost, haste: bool) -> tuple[bool, Refusal | None]:
    token, rules = field.tokens[id], field.rules
    if not field.is_rationed or not field.is_turn_of(id) or cost == "free":
        return False, None
    if (cost != "haste" and token.actions < rules.turn.actions) or (cost == "attack" and token.attacks_left):
        return False, None
    can_hasten, wants_haste = token.hastes < rules.turn.hastes, haste or cost == "haste"
    if wants_haste and can_hasten:
        return True, None
    if wants_haste and rules.turn.hastes:
        return False, Refusal("too_hasty", name=field.name(id), limit=rules.turn.hastes)
    case = "haste" if can_hasten else ""
    return False, Refusal("no_action_left", case, name=field.name(id), penalties=rules.penalties.for_haste)
