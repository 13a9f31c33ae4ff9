"""The chances of an attack."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

import numpy as np

from battlemat_core.dice import NEGLIGIBLE, Chances, Die
from battlemat_core.formulas.chances import spread_of
from battlemat_core.formulas.tree import Call, Number, Table
from battlemat_core.model.aim import NO_DEFENCE
from battlemat_core.model.rolls import Pool, Term
from battlemat_core.model.ruleset import Ruleset
from battlemat_core.model.values import MAX_HEALTH
from battlemat_core.recent import cached_for_records
from battlemat_core.rules.attack import Assessment, is_hit
from battlemat_core.rules.attack_pools import best_defence
from battlemat_core.rules.damage import Damage


class Odds(NamedTuple):
    hit: float
    drop: float
    damage: float  # the mean, not capped by health
    spread: dict[int, float]  # the chance of a hit with each amount of damage
    is_exact: bool = True  # else all but `hit` is sampled


class Strike(NamedTuple):
    hit: float
    spread: Mapping[int, float]
    is_exact: bool


def odds_of(rules: Ruleset, attack: Assessment) -> Odds:
    """Of one strike."""
    hit, spread, is_exact = strike_of(
        rules, attack.attack, attack.defence_pool, None if attack.holds else attack.damage
    )
    return _odds(hit, dict(spread), attack.health, is_exact)


def strike_of(rules: Ruleset, attack: Pool, defence: Pool, damage: Damage | None) -> Strike:
    """A hold has no damage."""
    # Only the sums count, so that many attacks share one answer.
    ours, theirs = (Pool((Term("flat", each.dice),), each.kind, each.edge) for each in (attack, defence))
    return _strike_of(rules, rules.die, ours, theirs, damage)


@cached_for_records
def _strike_of(rules: Ruleset, die: Die, attack: Pool, against: Pool, damage: Damage | None) -> Strike:
    defence, hit, is_exact = against.chances(die), 0.0, True
    limited = Call(
        "min", (Call("max", (damage.formula if damage else Number(0), Number(0))), Number(MAX_HEALTH))
    )
    spread: dict[int, float] = defaultdict(float)
    for natural, chances in _attack_rolls(die, attack):
        margins = enumerate(np.convolve(chances, defence[::-1]).tolist(), 1 - len(defence))
        hits = {margin: chance for margin, chance in margins if chance and is_hit(rules, margin, natural)}
        hit += (share := sum(hits.values(), 0.0))
        if hits and damage is None:
            spread[0] += share
        elif hits and damage:
            margin = Table(tuple(hits), tuple(chance / share for chance in hits.values()))
            on_a_hit = spread_of(limited, die, damage.names(margin, natural))
            is_exact &= on_a_hit.is_exact
            for amount, chance in on_a_hit.as_dict().items():
                spread[amount] += chance * share
    return Strike(hit, dict(spread), is_exact)


def _attack_rolls(die: Die, pool: Pool) -> Iterator[tuple[int, Chances]]:
    """Each natural face, with the chances of each total together with it. A pool has no natural face."""
    if pool.kind != "bonus":
        yield 0, pool.chances(die)
        return
    for face, chance in enumerate(die.naturals(pool.edge), 1):
        yield face, np.append(np.zeros(max(0, die.faces[face - 1] + pool.dice)), chance)


def odds_of_all(rules: Ruleset, attacks: Sequence[Assessment], defence: str | None = None) -> Odds:
    """Of every strike of these attacks."""
    strikes = [
        attack for attack in attacks for _ in range(1 if attack.weapon.blast else attack.weapon.strikes)
    ]
    return odds_of_volley(rules, strikes, defence) if strikes[1:] else odds_of(rules, strikes[0])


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
        pools = {
            key: pool if key == NO_DEFENCE else pool.plus(price) for key, pool in attack.defences.items()
        }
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
