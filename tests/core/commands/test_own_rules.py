"""Rules that a table's own book may have: rolled damage, critical hits, wounds, conditions that act."""

from collections import Counter
from random import Random

import icepool
import pytest

from battlemat.wording import Wording
from battlemat_core import commands
from battlemat_core.commands.attack import Amendment
from battlemat_core.commands.ruleset import SetRules
from battlemat_core.importers import rulesets
from battlemat_core.importers.shipped import bestiary_changes
from battlemat_core.knowledge.tally import tally_of
from battlemat_core.model.events.attacks import Attacked, FormulaRolled
from battlemat_core.model.events.creatures import ConditionHurt
from battlemat_core.rules.odds import odds_of, odds_of_volley
from battlemat_core.rules.questions import question_of
from battlemat_core.seat import Seat
from support.table import SWORD, command

ROLLED = {"damage": "pool(weapon + margin) - pool(armour)"}
BLEEDING = {"bleeding": {"name": "Bleeding", "damage": 2, "rounds": 3}}
BLOW = {"id": "ann", "target": "orc", "weapon": "sword"}


def use(table, **changes):
    table.do("set_rules", rules=rulesets.as_table(rulesets.from_table({"based_on": "standard", **changes})))


def heard(seat, kind):
    return [event for step in reversed(seat.log(50)) for event in step.events if isinstance(event, kind)]


@pytest.fixture
def pair(table):
    table.board("square")
    table.guard("ann", (0.5, 0.5), side="party")
    table.guard("orc", (1.5, 0.5))
    return table


def test_odds_and_rolls_with_all_five_differences_match_icepool(table):
    faces = [-1, 0, 0, 1, 1, 1]
    hits = {
        "critical": "margin >= 3",
        "damage": "(weapon + strength / 2) * (1 + critical) + margin - pool(armour)",
    }
    use(table, die={"faces": faces}, hits=hits, wounds=[{"at": 0.5, "dice": -1}])
    table.guard("ann", (0.5, 0.5), weapons=[SWORD | {"damage": "d4 + agility"}])
    table.guard("orc", (1.5, 0.5), armour="d2 + endurance", max_health=20, attributes={"endurance": 1})
    table.do("set_health", id="orc", health=10)

    def pool(size):
        return (size @ icepool.Die(faces)).map(lambda total: max(0, total))

    def damage(margin, weapon, armour):
        return max(0, (weapon + 3 + 1) * (1 + (margin >= 3)) + margin - armour) if margin >= 1 else 0

    expected = icepool.map(damage, pool(6) - pool(4), icepool.d(4), (icepool.d(2) + 1).map(pool))
    odds = odds_of(table.known.rules, table.assess("ann", "orc"))
    assert (odds.damage, odds.drop) == pytest.approx(
        (float(expected.mean()), float(expected.probability(">=", 10)))
    )
    two = odds_of_volley(table.known.rules, [table.assess("ann", "orc")] * 2, "none")
    assert two.damage == pytest.approx(
        2 * odds_of(table.known.rules, table.assess("ann", "orc", defence="none")).damage
    )
    random, rolls, blow = Random(2), 3000, command("attack", **BLOW)
    dealt = Counter(
        commands.apply(table.game.campaign, "first", blow, "gm", random).reply["damage"] for _ in range(rolls)
    )
    for amount in range(25):
        chance = float(expected.probability(amount))
        assert abs(dealt[amount] - rolls * chance) <= 4 * (rolls * chance) ** 0.5 + 2


def test_players_hear_of_a_critical_hit_but_not_of_its_sum(pair):
    use(pair, hits={"critical": "margin >= 3"})
    pair.do("attack", **BLOW, rolls={"attack": 3, "defence": 0})
    pair.do("attack", **BLOW, rolls={"attack": 1, "defence": 0})
    told = [(each.exchange.critical, each.exchange.damage_sum) for each in heard(pair.players, Attacked)]
    assert told == [(True, ()), (False, ())]


def test_a_player_rolls_the_damage_and_the_program_the_foes_armour(pair):
    use(pair, hits={"damage": "pool(weapon + margin) - 2d1 * armour"})
    pair.do("set_own_dice", sides=["party"])
    pair.do("declare", aims=[BLOW | {"defence": "none"}])
    pair.do("answer", "players", id="ann", successes=2)
    assert Wording().formulas.sum(pair.known.rules, pair.players.knowledge.question.sum) == "5 dice"
    pair.do("answer", "players", id="ann", successes=5)
    assert pair["orc"].health == 6
    assert pair.game.amend(Amendment(attack=3))["damage"] == 3


def test_where_both_roll_real_dice_the_gm_is_asked_for_the_damage_after_armour(pair):
    use(pair, hits=ROLLED)
    pair.do("set_own_dice", sides=["party", "foe"])
    aim = BLOW | {"defence": "none"}
    pair.do("declare", aims=[aim])
    pair.do("answer", "players", id="ann", successes=0)
    assert question_of(pair.field) is None
    pair.do("declare", aims=[aim])
    pair.do("answer", "players", id="ann", successes=2)
    assert (pair.known.question.kind, pair.players.knowledge.question) == ("damage", None)
    asked = Seat(pair.game, "host", "first").knowledge.question.sum
    assert Wording().formulas.sum(pair.known.rules, asked) == "5 dice − 1 die"
    assert pair.refusal("answer", id="ann", successes=6).facts == {"low": 0, "high": 5, "total": 6}
    assert pair.reason("answer", "players", id="ann", successes=9) == "not_allowed"
    pair.do("answer", id="ann", successes=5)
    assert (pair["orc"].health, heard(pair.players, Attacked)[-1].exchange.attack_roll.successes) == (4, 2)


def test_damage_without_dice_is_never_asked_for(pair):
    pair.do("set_own_dice", sides=["party"])
    pair.do("declare", aims=[BLOW | {"defence": "none"}])
    pair.do("answer", id="ann", successes=2)
    assert (pair.known.question, pair["orc"].health) == (None, 5)


def test_the_worst_wound_counts_in_every_pool(pair):
    use(pair, wounds=[{"at": 0.25, "dice": -3}, {"at": 0.5, "dice": -1}])
    pair.do("set_health", id="ann", health=2)
    assert pair.assess("ann", "orc").attack.dice == 3
    assert pair.assess("ann", "orc", attack_off=["wounds"]).attack.dice == 6
    assert pair.assess("orc", "ann").defence_pool.dice == 2
    assert pair.do("roll", id="ann", attribute="agility", skill="melee")["dice"] == 3
    pair.fight("ann", "orc")
    assert pair.field.tokens["ann"].initiative.base == 1


def test_bleeding_acts_once_a_round_for_as_long_as_it_lasts(pair):
    use(pair, conditions=BLEEDING)
    pair.do("set_condition", id="orc", condition="bleeding")
    pair.fight("orc", "ann")
    for successes in (9, 0, 9):
        pair.do("set_initiative", id="ann", successes=successes)
    assert pair["orc"].health == 7
    for _ in range(10):
        pair.do("end_turn")
    assert (pair["orc"].health, pair["orc"].conditions) == (3, {})
    assert tally_of(heard(pair.players, ConditionHurt)).by_conditions == 6


def test_one_who_bleeds_out_is_passed_over(pair):
    use(pair, conditions=BLEEDING)
    pair.guard("bob", (5.5, 0.5))
    pair.fight("ann", "orc", "bob")
    pair.do("set_condition", id="orc", condition="bleeding")
    pair.do("set_health", id="orc", health=2)
    pair.do("end_turn")
    assert (pair["orc"].down, pair.known.turn, pair.known.fight.round) == (True, "bob", 1)
    for id in ("ann", "bob"):
        pair.do("set_condition", id=id, condition="bleeding")
        pair.do("set_health", id=id, health=1)
    pair.do("end_turn")
    assert (pair.known.turn, len(heard(pair.players, ConditionHurt))) == (None, 3)


def test_a_condition_heals_up_to_full_and_a_hidden_creatures_is_not_heard_of(pair):
    use(pair, conditions=BLEEDING | {"mending": {"name": "Mending", "heal": "endurance + 1"}})
    pair.guard("spy", (7.5, 0.5), hidden=True)
    pair.do("set_condition", id="spy", condition="bleeding")
    pair.do("set_condition", id="orc", condition="mending")
    pair.do("set_health", id="orc", health=5)
    pair.fight("ann", "orc")
    healths = [pair.do("end_turn") or pair["orc"].health for _ in range(3)]
    assert (healths, pair["spy"].health, heard(pair.players, ConditionHurt)) == ([8, 8, 9], 7, [])


def test_a_weapon_inflicts_its_condition_on_a_hit_alone(table):
    use(table, conditions=BLEEDING)
    table.guard("ann", weapons=[SWORD | {"inflicts": "bleeding"}])
    table.guard("orc")
    table.do("attack", **BLOW, rolls={"attack": 0})
    assert table["orc"].conditions == {}
    table.do("attack", **BLOW, rolls={"attack": 1, "defence": 0})
    assert table["orc"].conditions == {"bleeding": 3}
    assert table.refusal("add", id="x", weapons=[SWORD | {"inflicts": "itch"}]).case == "condition"


def test_a_formula_on_a_sheet_is_checked_and_outlives_its_rating(table):
    assert table.refusal("add", id="x", armour="d4 + luck").case == "formula_name"
    assert (
        table.refusal("create", name="x", side="foe", sheet={"size": 5, "armour": "d4 +"}, as_is=True).case
        == "formula_end"
    )
    use(table, attributes={"luck": {"name": "Luck"}})
    table.guard("ann", weapons=[SWORD | {"damage": "luck"}], attributes={"luck": 4})
    table.guard("orc")
    use(table)
    assert table.do("attack", **BLOW, rolls={"attack": 1, "defence": 0})["damage"] == 4


def test_the_tray_rolls_a_formula_with_a_creatures_ratings(pair):
    assert pair.do("roll", id="orc", formula="2d1 + Agility") == {"total": 5}
    assert [(each.total, each.sum) for each in heard(pair.players, FormulaRolled)] == [(5, ())]
    pair.do("roll", formula="d20", secret=True)
    assert len(heard(pair.players, FormulaRolled)) == 1
    assert pair.refusal("roll", formula="agility").case == "formula_no_names"


def test_the_default_weapon_is_the_last_used_where_it_suits(pair):
    def default():
        return Seat(pair.game, "gm").line_up(["ann"], "orc", {}).shots[0].aim.weapon

    assert default() == "sword"
    pair.do("attack", **BLOW | {"weapon": "fists"}, rolls={"attack": 0})
    assert default() == "fists"
    pair.do("place", id="orc", to=(8.5, 0.5))
    assert default() == "bow"
    pair.do("attack", **BLOW | {"weapon": "bow"}, rolls={"attack": 0})
    pair.do("place", id="orc", to=(1.5, 0.5))
    assert default() == "sword"


def test_changing_to_d20_and_back_keeps_armour_and_the_gms_own_bestiary(pair):
    def change_to(name):
        rules, changes = rulesets.shipped_ruleset(name), bestiary_changes(pair.game.campaign.bestiary, name)
        pair.game.submit(SetRules(rules, changes))
        return pair["orc"].sheet.armour, *(
            pair.game.campaign.bestiary[key].sheet.armour for key in ("wolf", "ogre")
        )

    pair.do(
        "save_species", key="wolf", species={"name": "Warg", "side": "foe", "sheet": {"size": 5, "armour": 3}}
    )
    before = pair.game.campaign.bestiary
    assert change_to("d20") == (11, 13, 11)
    assert change_to("standard")[0] == 1
    assert pair.game.campaign.bestiary == before
