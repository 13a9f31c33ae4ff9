"""How long the GM waits for the odds of an attack, under plain and awkward damage formulas."""

import statistics
import time
from random import Random

from battlemat_core import commands
from battlemat_core.commands.creatures import Add
from battlemat_core.commands.ruleset import SetRules
from battlemat_core.importers import rulesets
from battlemat_core.importers.shipped import new_campaign
from battlemat_core.model.creature import Weapon
from battlemat_core.rules.battlefield import Battlefield
from battlemat_core.rules.volley import line_up

CASES = {
    "The book's rules": ({}, 3, 1),
    "Rolled damage and armour": ({"hits": {"damage": "pool(weapon + margin) - pool(armour)"}}, 3, 1),
    "d20, with 8d6": ({"based_on": "d20"}, "8d6", 1),
    "A volley of 200, with 2d6": ({}, "2d6", 200),
    "A name used twice": ({"hits": {"damage": "weapon * weapon / (1 + margin)"}}, "20d20", 1),
    "100d100kh50": ({}, "100d100kh50", 1),
    "200d1000": ({}, "200d1000", 1),
}


def once(changes, damage, attackers, run):
    """Each run has its own ratings, so that no odds are remembered from the last."""
    campaign = new_campaign()
    steps = [SetRules(rulesets.from_table({"based_on": "standard", **changes})), Add("target", armour=run)]
    skills = {"melee": 3 + run} if "based_on" not in changes else {}
    steps += [
        Add(str(n), skills=skills, weapons=(Weapon("axe", "melee", damage=damage),)) for n in range(attackers)
    ]
    for step in steps:
        campaign = commands.apply(campaign, "first", step, "gm", Random(1)).campaign
    start = time.perf_counter()
    volley = line_up(Battlefield(campaign, "first"), map(str, range(attackers)), "target", {})
    return 1000 * (time.perf_counter() - start), volley.odds.is_exact


if __name__ == "__main__":
    for name, case in CASES.items():
        times, exact = zip(*(once(*case, run) for run in range(5)), strict=True)
        print(f"{name}: {statistics.median(times):.1f} ms, {'exact' if all(exact) else 'sampled'}")
