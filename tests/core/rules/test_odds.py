from collections import Counter
from random import Random

import icepool
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from battlemat_core import commands
from battlemat_core.commands.attack import Attack
from battlemat_core.commands.draft import Draft
from battlemat_core.importers.rulesets import shipped_ruleset
from battlemat_core.importers.shipped import new_campaign
from battlemat_core.rules.attack import assess
from battlemat_core.rules.battlefield import Battlefield
from battlemat_core.rules.odds import odds_of, odds_of_volley
from support.table import SWORD, command

# Sixteen tens in a row are as far as the oracle goes, which is off by less than 1e-15.
ORACLE = {
    "standard": icepool.Die([0, 0, 0, 1, 1, 1]),
    "d10": icepool.Die([0] * 7 + [1, 1, 1 + icepool.Again], again_depth=16, again_end=0),
}
ATTACK = Attack(id="ann", target="bob", weapon="sword", defence="dodge")


def duel(rules, attack, defence, armour):
    campaign = replace(new_campaign(), ruleset=shipped_ruleset(rules))
    for fields in (
        {"id": "ann", "attributes": {"agility": attack}, "weapons": [SWORD]},
        {"id": "bob", "attributes": {"reaction": defence, "endurance": 0}, "armour": armour},
    ):
        campaign = commands.apply(campaign, "first", command("add", **fields), "gm", Random(0)).campaign
    return campaign


@pytest.mark.parametrize("rules", ORACLE)
@settings(max_examples=25)
@given(attack=st.integers(0, 14), defence=st.integers(0, 14), armour=st.integers(0, 8))
def test_odds_match_icepool(rules, attack, defence, armour):
    campaign = duel(rules, attack, defence, armour)
    odds = odds_of(campaign.ruleset, assess(Battlefield(campaign, "first"), ATTACK))
    margin = attack @ ORACLE[rules] - defence @ ORACLE[rules]
    damage = margin.map(lambda won: max(0, 3 + won - armour) if won >= 1 else 0)
    expected = (
        margin.probability(">=", 1),
        damage.probability(">=", 5),
        damage.mean(),
        damage.probability(4),
    )
    got = (odds.hit, odds.drop, odds.damage, odds.spread.get(4, 0))
    assert got == pytest.approx([float(each) for each in expected], abs=1e-11)


@pytest.mark.parametrize("rules", ORACLE)
def test_twenty_thousand_rolls_agree_with_the_forecast(rules):
    campaign, random, rolls = duel(rules, 6, 4, 1), Random(7), 20_000
    odds = odds_of(campaign.ruleset, assess(Battlefield(campaign, "first"), ATTACK))
    dealt = Counter(ATTACK.apply(Draft(campaign, "first", "gm", random))["damage"] for _ in range(rolls))
    for damage, chance in {0: 1 - odds.hit, **odds.spread}.items():
        assert abs(dealt[damage] - rolls * chance) <= 4 * (rolls * chance * (1 - chance)) ** 0.5 + 2


def test_a_volleys_odds_count_the_tokens_that_each_defence_costs():
    campaign = duel("standard", 3, 3, 3)
    odds = odds_of_volley(
        campaign.ruleset, [assess(Battlefield(campaign, "first"), replace(ATTACK, defence=None))] * 3
    )
    die = ORACLE["standard"]
    total = sum((3 @ die - defence @ die).map(lambda won: max(0, won)) for defence in (3, 1, 0))
    expected = (total.probability(">", 0), total.probability(">=", 5), total.mean())
    assert (odds.hit, odds.drop, odds.damage) == pytest.approx([float(each) for each in expected], abs=1e-12)


def test_the_largest_volleys_odds_are_exact():
    campaign = duel("standard", 9, 3, 0)
    attack = assess(Battlefield(campaign, "first"), ATTACK)
    one, volley = (odds_of_volley(campaign.ruleset, [attack] * count, "none") for count in (1, 200))
    assert (volley.is_exact, volley.damage) == (True, pytest.approx(200 * one.damage))
