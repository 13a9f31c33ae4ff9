"""The chances of an attack."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from battlemat_core.dice import NEGLIGIBLE
from battlemat_core.formulas.chances import spread_of
from battlemat_core.formulas.tree import Call, Number, Table
from battlemat_core.model.aim import NO_DEFENCE
from battlemat_core.model.rolls import Pool, Term
from battlemat_core.model.ruleset import Ruleset
from battlemat_core.model.values import MAX_HEALTH
from battlemat_core.rules.attack import Assessment, best_defence


class Odds(NamedTuple):
    hit: float
    drop: float
    damage: float  # the mean, not capped by health
    spread: dict[int, float]  # the chance of a hit with each amount of damage
    is_exact: bool = True  # else all but `hit` is sampled


def odds_of(rules: Ruleset, attack: Assessment) -> Odds:
    defence = rules.die.chances(attack.defence_pool.dice)
    margins = np.convolve(rules.die.chances(attack.attack.dice), defence[::-1])
    hits = {
        margin: chance
        for margin, chance in enumerate(margins.tolist(), 1 - len(defence))
        if margin >= rules.hits.margin and chance
    }
    hit = sum(hits.values(), 0.0)
    if attack.holds or not hits:
        return _odds(hit, {0: hit} if hits else {}, attack.health, True)
    margin = Table(tuple(hits), tuple(chance / hit for chance in hits.values()))
    limited = Call("min", (Call("max", (attack.damage.formula, Number(0))), Number(MAX_HEALTH)))
    on_a_hit = spread_of(limited, rules.die, attack.damage.names(margin))
    spread = {damage: chance * hit for damage, chance in on_a_hit.as_dict().items()}
    return _odds(hit, spread, attack.health, on_a_hit.is_exact)


def _odds(hit: float, spread: dict[int, float], health: int, is_exact: bool) -> Odds:
    drop = sum((chance for damage, chance in spread.items() if damage >= health > 0), 0.0)
    mean = sum((damage * chance for damage, chance in spread.items()), 0.0)
    return Odds(min(1.0, hit), min(1.0, drop), mean, spread, is_exact)


def odds_of_volley(rules: Ruleset, attacks: Sequence[Assessment], defence: str | None = None) -> Odds:
    """Of all together on one target, who uses `defence` or else its best, and pays a token each time.

    The damage is as if all struck, though those who come after the target has fallen will not.
    """
    damages, none_hit, defences, is_exact = list[Table](), 1.0, 0, True
    for attack in attacks:
        price = Term("penalties", defences * rules.penalties.for_defence * rules.penalties.dice)
        pools = {key: Pool((*pool.terms, price)) for key, pool in attack.defences.items()}
        chosen = defence if defence in pools else best_defence(pools)
        odds = odds_of(rules, attack._replace(defence=chosen or NO_DEFENCE, defences=pools))
        defences += chosen != NO_DEFENCE
        if odds.hit:
            damages.append(Table((0, *odds.spread), (1 - odds.hit, *odds.spread.values())))
        none_hit, is_exact = none_hit * (1 - odds.hit), is_exact and odds.is_exact
    total = spread_of(Call("+", (Number(0), *damages)), rules.die)
    spread = total.as_dict()
    spread[0] = spread.get(0, 0.0) - none_hit
    likely = {damage: chance for damage, chance in spread.items() if chance > NEGLIGIBLE}
    return _odds(1 - none_hit, likely, attacks[0].health, is_exact and total.is_exact)
