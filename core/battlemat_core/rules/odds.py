"""The exact chances of an attack."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from battlemat_core.dice import NEGLIGIBLE
from battlemat_core.model.aim import NO_DEFENCE
from battlemat_core.model.rolls import Pool, Term
from battlemat_core.model.ruleset import Ruleset
from battlemat_core.rules.attack import Assessment, best_defence


class Odds(NamedTuple):
    hit: float
    drop: float
    damage: float  # the mean, not capped by health
    spread: dict[int, float]  # the chance of a hit with each amount of damage


def odds_of(rules: Ruleset, attack: Assessment) -> Odds:
    defence = rules.die.chances(attack.defence_pool.dice)
    margins = np.convolve(rules.die.chances(attack.attack.dice), defence[::-1])
    spread: dict[int, float] = defaultdict(float)
    for margin, chance in enumerate(margins.tolist(), 1 - len(defence)):
        if margin >= rules.hits.margin and chance:
            spread[attack.damage(margin)] += chance
    return Odds(
        hit=min(1.0, sum(spread.values(), 0.0)),
        drop=min(1.0, sum((chance for damage, chance in spread.items() if damage >= attack.health > 0), 0.0)),
        damage=sum((damage * chance for damage, chance in spread.items()), 0.0),
        spread=dict(spread),
    )


def odds_of_volley(rules: Ruleset, attacks: Sequence[Assessment], defence: str | None = None) -> Odds:
    """Of all together on one target, who uses `defence` or else its best, and pays a token each time.

    The damage is as if all struck, though those who come after the target has fallen will not.
    """
    total, none_hit, defences = np.ones(1), 1.0, 0
    for attack in attacks:
        price = Term("penalties", defences * rules.penalties.for_defence * rules.penalties.dice)
        pools = {key: Pool((*pool.terms, price)) for key, pool in attack.defences.items()}
        chosen = defence if defence in pools else best_defence(pools)
        odds = odds_of(rules, attack._replace(defence=chosen or NO_DEFENCE, defences=pools))
        defences += chosen != NO_DEFENCE
        chances = np.bincount([0, *odds.spread], [1 - odds.hit, *odds.spread.values()])
        total, none_hit = np.convolve(total, chances), none_hit * (1 - odds.hit)
    total[0] -= none_hit
    spread = {damage: chance for damage, chance in enumerate(total.tolist()) if chance > NEGLIGIBLE}
    drop = total[attacks[0].health :].sum() if attacks[0].health else 0
    return Odds(1 - none_hit, min(1.0, float(drop)), float(total @ np.arange(len(total))), spread)
