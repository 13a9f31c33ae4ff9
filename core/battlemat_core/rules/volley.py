"""Lining up an attack, by one creature or by many, before anything is rolled."""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from typing import Any, NamedTuple

from msgspec.structs import replace

from battlemat_core.geometry import Point
from battlemat_core.model.aim import Aim, PendingAttack
from battlemat_core.model.areas import Area
from battlemat_core.refusal import Refusal
from battlemat_core.rules.attack import Assessment, assess, blast_of
from battlemat_core.rules.attack_pools import best_defence
from battlemat_core.rules.battlefield import Battlefield
from battlemat_core.rules.odds import Odds, odds_of_all
from battlemat_core.rules.questions import attack_question
from battlemat_core.rules.sheets import weapons

Target = str | Point  # a creature, or the point for a blast
Choices = Mapping[str, Any]  # the fields of an `Aim` that the GM has set


class Shot(NamedTuple):
    aim: Aim
    attack: Assessment


class Volley(NamedTuple):
    """What would happen on a roll. All but `shots` and `odds` are about the first shot."""

    shots: list[Shot]
    odds: Odds
    blast: tuple[Area, list[str]] | None
    defender_chooses: bool  # unless the GM chooses for it
    waits: bool  # for a defence, or for real dice


def line_up(field: Battlefield, attackers: Iterable[str], target: Target, choices: Choices) -> Volley | None:
    """Shots for those who can attack. If none can, the least hindered, so that the panel can say why."""
    # Assume haste unless the GM overrules, so one with no action left gets the odds of a hasty attack.
    choices = {**choices, "haste": not choices.get("overrule") or bool(choices.get("haste"))}
    shots = [shot for id in attackers if id != target and (shot := _shot(field, id, target, choices))]
    in_range = [shot for shot in shots if shot.attack.obstacle is None]
    allowed = [shot for shot in in_range if shot.attack.refusal is None]
    shots = [shot for shot in allowed if not shot.attack.hastens] or allowed or in_range or shots
    if not shots:
        return None
    (aim, first), attacks = shots[0], [shot.attack for shot in shots]
    odds = odds_of_all(field.rules, attacks, aim.defence)
    open_choice = attack_question(field, PendingAttack((replace(aim, defence=None),)), first)
    chooses = open_choice is not None and open_choice.kind == "defence"
    waits = attack_question(field, PendingAttack((aim,)), first) is not None
    return Volley(shots, odds, blast_of(field, aim), chooses, waits)


def _shot(field: Battlefield, id: str, target: Target, choices: Choices) -> Shot | None:
    """A weapon or a defence chosen for the first of a crowd may not be open to the others."""
    own = {key: value for key, value in choices.items() if key not in ("weapon", "defence")}
    carried = weapons(field.rules, field.sheet(id))
    place: dict[str, Any] = {"target": target} if isinstance(target, str) else {"at": target}
    usable = [key for key, weapon in carried.items() if isinstance(target, str) or weapon.blast]
    aims = {key: Aim(id=id, weapon=key, **place, **own) for key in usable}
    if choices.get("weapon") in aims:
        aim = replace(aims[choices["weapon"]], defence=choices.get("defence"))
        if (shot := _assessed(field, aim)) and aim.defence in (None, *shot.attack.defences):
            return shot
    shots = [shot for aim in aims.values() if (shot := _assessed(field, aim))]
    if not (shots and isinstance(target, str)):
        return next(iter(shots), None)
    best = max(shots, key=lambda shot: _merit(field, shot, target))
    if "weapon" not in choices and choices.get("defence") in best.attack.defences:
        return _assessed(field, replace(best.aim, defence=choices["defence"]))
    return best


def _assessed(field: Battlefield, aim: Aim) -> Shot | None:
    with suppress(Refusal):
        return Shot(aim, assess(field, aim))
    return None


def _is_trained(field: Battlefield, shot: Shot) -> bool:
    """In the attack's own speciality, if it has one: an athlete is not thereby a wrestler."""
    kind = field.rules.attacks[shot.attack.weapon.attack]
    key = ".".join(filter(None, (kind.skill, kind.speciality)))
    return field.sheet(shot.aim.id).skills.get(key, 0) > 0


def _merit(field: Battlefield, shot: Shot, target: str) -> tuple[float, ...]:
    """What a player would reach for: it is in range, suits the distance, was used last, or hurts most."""
    id, attack = shot.aim.id, shot.attack
    # Ignore the GM's changes to the dice, or editing them could switch the chosen weapon.
    pools = {key: pool.as_the_rules_give() for key, pool in attack.defences.items()}
    plain = attack._replace(
        attack=attack.attack.as_the_rules_give(), defences=pools, defence=best_defence(pools)
    )
    odds, carried = odds_of_all(field.rules, [plain]), attack.weapon in field.sheet(id).weapons
    # A sketch has no ranges, so the distance between the tokens chooses between melee and ranged.
    placed = field.tokens[id].at is not None and field.tokens[target].at is not None
    reach = attack.weapon.reach or field.rules.distances.reach
    drawn = field.distance(id, target) if placed else 0
    close = (drawn if attack.distance is None else attack.distance) <= reach + 1
    suits = field.rules.attacks[attack.weapon.attack].ranged != close
    breaks_free = attack.holds and id in field.tokens[target].holds
    # Unarmed attacks are ranked by the chance to hit, so that a trained wrestler picks the hold.
    worth = odds.damage if carried else odds.hit
    if attack.holds and not carried and (target in field.tokens[id].holds or not _is_trained(field, shot)):
        worth = -1
    can_reach = not any(
        each.reason in ("out_of_range", "no_line", "not_now", "spent") for each in attack.objections
    )
    # A blast or a hold is rarely wanted twice, so it is not picked for having been used last.
    is_plain = not (attack.weapon.blast or attack.holds)
    again = is_plain and suits and attack.weapon.name == field.tokens[id].last_weapon
    # A blast weapon ranks below other carried weapons, so that it is not picked by default.
    return can_reach, breaks_free, again, carried and not attack.weapon.blast, suits, worth, odds.damage
