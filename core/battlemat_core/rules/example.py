"""Two ordinary fighters side by side, by which a ruleset is tried out before anyone plays by it."""

import math
from typing import NamedTuple

from msgspec.structs import replace

from battlemat_core.formulas.rolling import Sum, written
from battlemat_core.formulas.tree import Number
from battlemat_core.model.actions import Usage
from battlemat_core.model.aim import Aim
from battlemat_core.model.battle import Battle, Duration, Token
from battlemat_core.model.campaign import Campaign
from battlemat_core.model.creature import Creature, Sheet
from battlemat_core.model.ruleset import Ruleset
from battlemat_core.rules import sheets
from battlemat_core.rules.actions import chance_of, preview
from battlemat_core.rules.attack import Assessment, assess
from battlemat_core.rules.battlefield import Battlefield
from battlemat_core.rules.odds import Odds, odds_of_all


class Fighter(NamedTuple):
    health: float = 1  # a share of the full amount
    condition: str | None = None


FRESH = Fighter()


class Example(NamedTuple):
    attack: Assessment
    odds: Odds
    sum: Sum  # of the damage of the least hit


def _field(rules: Ruleset, sheet: Sheet, attacker: Fighter, target: Fighter) -> Battlefield:
    """Every skill is as high as an ordinary attribute."""
    sheet = sheets.with_supplies(
        rules, replace(sheet, skills=dict.fromkeys(rules.skills, rules.ordinary.attribute))
    )
    full, creatures, tokens = sheets.max_health(rules, sheet), {}, {}
    for id, fighter in (("attacker", attacker), ("target", target)):
        creatures[id] = Creature(id, id, "foe", sheet, max(1, math.floor(full * fighter.health)))
        tokens[id] = Token(conditions={fighter.condition: Duration()} if fighter.condition else {})
    battle = replace(Battle.empty("example", 1), tokens=tokens, miniatures=True)
    return Battlefield(Campaign(rules, {}, creatures, {battle.id: battle}), battle.id)


def usual_weapon(rules: Ruleset) -> str:
    carried = (key for key, arms in rules.weapons.items() if not arms.innate)
    return "sword" if "sword" in rules.weapons else next(carried, next(iter(rules.weapons)))


def attack_example(
    rules: Ruleset, weapon: str, armour: str | None, attacker: Fighter = FRESH, target: Fighter = FRESH
) -> Example:
    """Both carry this weapon and wear this armour."""
    sheet = Sheet(
        rules.ordinary.size,
        weapons=(rules.weapons[weapon].as_weapon(weapon),),
        armour=rules.armours[armour].armour if armour else 0,
    )
    attack = assess(
        _field(rules, sheet, attacker, target), Aim(id="attacker", target="target", weapon=weapon)
    )
    names = attack.damage.names_after(rules.hits.margin, len(rules.die.faces) // 2, False)
    total = written(Number(0) if attack.holds else attack.damage.formula, names)
    return Example(attack, odds_of_all(rules, [attack]), total)


def action_chance(rules: Ruleset, key: str) -> float | None:
    """That it takes full effect. None if nobody rolls."""
    # The roll is the same wherever it is aimed.
    action = replace(rules.actions[key].as_action(key), target="creature")
    field = _field(rules, Sheet(rules.ordinary.size, actions=(action,)), FRESH, FRESH)
    return chance_of(field, "attacker", preview(field, Usage(id="attacker", action=key, target="target")))
