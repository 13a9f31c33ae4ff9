"""Actions, resources, lasting areas and the d20 ruleset."""

from random import Random

import icepool
import msgspec
import pytest

from battlemat_core import commands
from battlemat_core.importers import rulesets
from battlemat_core.knowledge.tally import tally_of
from battlemat_core.model.events.actions import Affected, AreaEnded, ConditionRolled, Used
from battlemat_core.model.events.attacks import Attacked
from battlemat_core.refusal import Refusal
from battlemat_core.rules.odds import odds_of, odds_of_all
from battlemat_core.seat import Seat
from support.table import SWORD, command

BALL = {"name": "ball", "target": "circle", "range": 10, "size": 1.5, "against": "dexterity", "needs": 12,
        "resisted": "half", "damage": "2d6", "damage_type": "fire"}  # fmt: skip
CLOUD = {"name": "cloud", "target": "circle", "range": 10, "size": 1, "damage": 2, "lasts": 2}
AXE = {"name": "axe", "attack": "melee", "bonus": 5, "damage": "d8 + 3"}


def heard(seat, kind=object):
    return [event for step in reversed(seat.log(99)) for event in step.events if isinstance(event, kind)]


@pytest.fixture
def d20(table):
    table.do("set_rules", rules=rulesets.as_table(rulesets.shipped_ruleset("d20")))
    table.board("square")
    return table


def mage(table, *actions, **fields):
    table.add("mage", (0.5, 0.5), side="party", max_health=30, actions=actions, **fields)


def orcs(table, *places, **fields):
    for index, at in enumerate(places, 1):
        table.add(f"orc{index}", at, max_health=20, **fields)


class TestChecks:
    def test_an_opposed_roll_pushes_until_a_wall_and_its_chance_matches_icepool(self, table):
        table.board("square")
        table.guard("ann", (0.5, 0.5), attributes={"strength": 4})
        table.guard("orc", (1.5, 0.5))
        table.do("add_wall", points=[(3, -2), (3, 2)])
        die = icepool.Die([0, 1])
        chance = Seat(table.game, "gm").abilities("ann").use("shove", "orc").chance
        assert chance == pytest.approx(float((4 @ die - 2 @ die).probability(">=", 1)))
        assert table.do("use", id="ann", action="shove", target="orc", successes=0) == {"success": False}
        assert table["orc"].at == (1.5, 0.5)
        assert table.do("use", id="ann", action="shove", target="orc", successes=4) == {"success": True}
        assert table["orc"].at == (2.5, 0.5)

    def test_first_aid_gets_the_fallen_up_and_stops_bleeding_within_reach_alone(self, table):
        table.board("square")
        table.guard("ann", (0.5, 0.5), side="party")
        table.guard("bob", (3.5, 0.5), side="party")
        table.do("set_condition", id="bob", condition="bleeds")
        table.do("set_health", id="bob", health=0)
        aid = {"id": "ann", "action": "first_aid", "target": "bob"}
        assert table.reason("use", **aid) == "out_of_range"
        table.do("move", id="ann", to=(2.5, 0.5))
        assert table.reason("use", **aid, successes=3) == "bad_roll"
        table.do("use", **aid, successes=2)
        assert (table["bob"].health, table["bob"].conditions) == (2, {})

    def test_friendly_fire_is_taken_but_is_to_nobodys_credit(self, d20):
        mage(d20, BALL)
        for id, y, side in (("ann", 0.5, "party"), ("orc", 1.5, "foe")):
            d20.add(id, (5.5, y), side=side, max_health=1)
        d20.do("use", id="mage", action="ball", at=(5.5, 0.5))
        tally = tally_of(heard(d20.players))
        caster, friend, foe = (tally.scores[id] for id in ("mage", "ann", "orc"))
        assert d20["ann"].down and d20["orc"].down
        assert (caster.dealt, caster.felled, tally.by_friends) == (foe.taken, 1, friend.taken)

    def test_each_target_saves_for_half_in_any_order_and_resistance_halves_again(self, d20):
        mage(d20, BALL)
        for id, y, resists in (("ann", 0.5, {}), ("bob", 1.5, {}), ("cat", -0.5, {"fire": "half"})):
            d20.add(id, (5.5, y), side="party", max_health=20, resists=resists)
        d20.do("set_own_dice", sides=["party"])
        d20.do("use", id="mage", action="ball", at=(5.5, 0.5), wait=True)
        assert d20.known.question.kind == "amount"
        d20.do("answer", "players", id="mage", successes=9)
        assert Seat(d20.game, "players", "first", "cat").question.id == "cat"
        for id, total in (("cat", 12), ("ann", 11), ("bob", 12)):
            d20.game.submit(command("answer", id=id, successes=total), actor="players", creature=id)
        assert [d20[id].health for id in ("ann", "bob", "cat")] == [11, 16, 18]
        assert tally_of(heard(d20.players)).by_friends == 15
        d20.game.undo()
        assert [d20[id].health for id in ("ann", "bob", "cat")] + [d20.known.question] == [20, 20, 20, None]

    @pytest.mark.parametrize(
        ("shape", "size", "caught"),
        [
            ("line", 3, ["orc1", "orc2"]),
            ("cone", 3, ["orc1", "orc2", "orc3"]),
            ("square", 3, ["orc2", "orc3", "orc4"]),
        ],
    )
    def test_shapes(self, d20, shape, size, caught):
        mage(d20, BALL | {"target": shape, "size": size})
        orcs(d20, (1.5, 0.5), (3.5, 0.5), (3.5, 1.5), (4.5, 0.5))
        assert Seat(d20.game, "gm").abilities("mage").use("ball", at=(3.5, 0.5)).targets == caught


class TestCosts:
    def test_an_action_haste_or_nothing(self, table):
        costs = [{"name": cost, "cost": cost, "target": "self"} for cost in ("action", "haste", "free")]
        table.guard("ann", actions=costs)
        table.fight("ann")
        for key in ("free", "haste", "free", "action"):
            table.do("use", id="ann", action=key)
        assert table["ann"].penalties == 1
        assert table.refusal("spend_action", id="ann", on="bar the door").case == "haste"
        table.do("spend_action", id="ann", haste=True)
        assert table.reason("use", id="ann", action="haste") == "too_hasty"

    def test_several_attacks_are_one_action_and_a_burst_is_one_price(self, d20):
        rays = AXE | {"name": "rays", "strikes": 3, "spends": {"spells": 1}}
        mage(d20, weapons=[AXE, rays], attacks=2, resources={"spells": 2})
        d20.add("orc", (1.5, 0.5), max_health=200)
        d20.do("start_fight", rolls={"mage": 9, "orc": 1})
        burst, one = (
            odds_of_all(d20.known.rules, [d20.assess("mage", "orc", key)]) for key in ("rays", "axe")
        )
        assert burst.damage == pytest.approx(3 * one.damage)
        d20.do("attack", id="mage", target="orc", weapon="rays")
        assert (len(heard(d20.players, Attacked)), d20["mage"].resources) == (3, {"spells": 1})
        assert d20.reason("spend_action", id="mage") == "no_action_left"
        d20.do("attack", id="mage", target="orc", weapon="axe")
        assert d20.reason("attack", id="mage", target="orc", weapon="axe") == "no_action_left"

    def test_a_misspelt_resource_is_refused(self, table):
        assert (
            table.refusal("add", id="x", actions=[{"name": "zap", "spends": {"manna": 1}}]).case
            == "no_resource"
        )

    def test_temporary_health_goes_first_and_does_not_add_up(self, table):
        table.guard("ann", actions=[{"name": "ward", "temporary": 3}])
        table.guard("orc")
        for _ in range(2):
            table.do("use", id="ann", action="ward")
        table.do("change_health", id="ann", by=-1)
        assert (table["ann"].health, table["ann"].temporary) == (9, 2)
        assert table.assess("orc", "ann").health == 11
        table.do("attack", id="orc", target="ann", weapon="sword", rolls={"attack": 3, "defence": 0})
        assert (table["ann"].health, table["ann"].temporary) == (6, 0)


class TestLastingAreas:
    def test_it_acts_on_entering_and_at_each_turns_start_until_its_rounds_are_over(self, d20):
        mage(d20, CLOUD)
        orcs(d20, (5.5, 0.5), (5.5, 3.5))
        d20.do("start_fight", rolls={"mage": 9, "orc1": 5, "orc2": 1})
        d20.do("use", id="mage", action="cloud", at=(5.5, 0.5))
        d20.do("end_turn")
        d20.do("end_turn")
        d20.do("move", id="orc2", to=(6.5, -1.5), via=[(6.5, 0.5)])
        assert (d20["orc1"].health, d20["orc2"].health) == (16, 18)
        assert [each.rounds for each in d20.players.knowledge.areas.values()] == [2]
        for _ in range(5):
            d20.do("end_turn")
        assert (d20["orc1"].health, d20.known.areas, len(heard(d20.players, AreaEnded))) == (14, {}, 1)

    def test_concentration_is_rolled_when_hurt_and_its_loss_ends_the_area(self, d20):
        mage(d20, CLOUD | {"keeps": "concentrating"})
        d20.do("set_own_dice", sides=["party"])
        for at in ((5.5, 0.5), (8.5, 0.5)):
            d20.do("use", id="mage", action="cloud", at=at)
        for damage, total, areas in ((2, 10, 1), (24, 11, 0)):
            d20.do("change_health", id="mage", by=-damage)
            assert d20.players.knowledge.question.condition == "concentrating"
            d20.do("answer", "players", id="mage", successes=total)
            assert len(d20.known.areas) == len(d20["mage"].conditions) == areas
        d20.game.undo()
        assert (d20["mage"].health, len(d20.known.areas), d20.reason("cancel_attack")) == (4, 1, "not_now")

    @pytest.mark.parametrize("how", ["remove", "fall"])
    def test_it_ends_with_its_owner(self, d20, how):
        mage(d20, CLOUD | {"keeps": "concentrating"})
        d20.do("use", id="mage", action="cloud", at=(5.5, 0.5))
        d20.do("remove", id="mage") if how == "remove" else d20.do("set_health", id="mage", health=0)
        assert d20.known.areas == {}


class TestConditions:
    def test_a_roll_at_the_end_of_a_turn_ends_it(self, d20):
        mage(d20)
        d20.do("set_condition", id="mage", condition="poisoned")
        d20.do("start_fight")
        d20.do("set_own_dice", sides=["party"])
        for total, left in ((11, 1), (12, 0)):
            d20.do("end_turn")
            d20.do("answer", id="mage", successes=total)
            assert len(d20["mage"].conditions) == left
        assert [each.failed for each in heard(d20.players, ConditionRolled)] == [True, False]

    def test_a_shield_changes_one_defence(self, table):
        shield = {"name": "Shield", "defence": 2, "defends": "block"}
        rules = rulesets.from_table({"based_on": "standard", "conditions": {"shield": shield}})
        table.do("set_rules", rules=rulesets.as_table(rules))
        table.guard("ann")
        table.guard("orc")
        table.do("set_condition", id="orc", condition="shield")
        assert {key: pool.dice for key, pool in table.assess("ann", "orc").defences.items()} == {
            "dodge": 4,
            "block": 7,
            "none": 0,
        }

    def test_one_who_has_surrendered_gets_no_turn_and_is_no_enemy(self, table):
        table.guard("ann", side="party")
        table.guard("orc")
        table.fight("ann", "orc")
        table.do("set_condition", id="orc", condition="has_surrendered")
        table.do("end_turn")
        assert (table.known.turn, table.players.abilities("ann").is_enemy("orc")) == ("ann", False)


class TestD20:
    @pytest.mark.parametrize("edge", [-1, 0, 1])
    @pytest.mark.parametrize(("bonus", "armour"), [(5, 15), (-3, 2), (0, 30), (12, 5)])
    def test_odds_match_icepool(self, d20, edge, bonus, armour):
        mage(d20, weapons=[AXE | {"bonus": bonus, "damage_type": "cutting"}])
        d20.add("orc", (1.5, 0.5), armour=armour, max_health=6, resists={"cutting": "half"})
        die = [icepool.d20.lowest(2), icepool.d20, icepool.d20.highest(2)][edge + 1]
        hits = die.map(lambda face: 2 if face == 20 else int(face > 1 and max(0, face + bonus) >= armour))
        damage = hits.map(lambda times: (times @ icepool.d8 + 3) // 2 if times else 0)
        odds = odds_of(d20.known.rules, d20.assess("mage", "orc", "axe", edge=edge))
        expected = hits.probability(">", 0), damage.mean(), damage.probability(">=", 6)
        assert (odds.hit, odds.damage, odds.drop) == pytest.approx([float(each) for each in expected])

    def test_seeded_attacks_match_the_odds(self, d20):
        mage(d20, weapons=[AXE])
        d20.add("orc", (1.5, 0.5), armour=15)
        blow, random = command("attack", id="mage", target="orc", weapon="axe", edge=1), Random(5)
        replies = [commands.apply(d20.game.campaign, "first", blow, "gm", random).reply for _ in range(3000)]
        odds = odds_of(d20.known.rules, d20.assess("mage", "orc", "axe", edge=1))
        assert sum(each["hit"] for each in replies) / 3000 == pytest.approx(odds.hit, abs=0.025)
        assert sum(each["damage"] for each in replies) / 3000 == pytest.approx(odds.damage, abs=0.3)

    def test_a_typed_total_tells_the_natural_face(self, d20):
        mage(d20, weapons=[AXE | {"damage": "d1 + 3"}])
        d20.add("orc", (1.5, 0.5), armour=40, max_health=50)
        blow = {"id": "mage", "target": "orc", "weapon": "axe"}
        assert [d20.do("attack", **blow, rolls={"attack": total})["damage"] for total in (24, 25)] == [0, 5]
        assert d20.refusal("attack", **blow, rolls={"attack": 5}).case == "total"

    def test_a_player_types_real_damage_and_is_not_told_of_the_resistance(self, d20):
        mage(d20, weapons=[AXE | {"damage_type": "fire"}])
        d20.add("orc", (1.5, 0.5), max_health=20, resists={"fire": "half"})
        d20.do("set_own_dice", sides=["party"])
        d20.do("declare", "players", aims=[{"id": "mage", "target": "orc", "weapon": "axe"}])
        d20.do("answer", "players", id="mage", successes=25)
        asked = "".join(piece.text for piece in d20.players.knowledge.question.sum)
        d20.do("answer", "players", id="mage", successes=9)
        assert (asked, d20["orc"].health) == ("2d8+3", 16)

    def test_conditions_give_an_edge_and_opposite_ones_cancel(self, d20):
        mage(d20, weapons=[AXE])
        d20.add("orc", (1.5, 0.5))
        edges = []
        for id, key in (("orc", "blinded"), ("orc", "entangled"), ("mage", "prone")):
            d20.do("set_condition", id=id, condition=key)
            edges.append(d20.assess("mage", "orc", "axe").attack.edge)
        assert edges == [1, 1, 0]

    def test_only_these_rules_take_a_negative_rating(self, table):
        assert table.refusal("add", id="x", attributes={"strength": -1}).case == "negative"


class TestPlayers:
    def test_they_hear_nothing_of_the_hidden_nor_of_a_foes_numbers(self, d20):
        mage(d20, BALL, weapons=[AXE])
        d20.add("orc", (1.5, 0.5), armour=37, resources={"Xyzzy": 3})
        d20.add(
            "Xyzzy",
            (2.5, 0.5),
            hidden=True,
            actions=[BALL | {"name": "Xyzzy-ball", "needs": 43}],
            max_health=99,
        )
        assert d20.players.abilities("mage").use("ball", at=(2.5, 0.5)).targets == ["orc"]
        d20.do("use", "players", id="mage", action="ball", at=(2.5, 0.5))
        d20.do("attack", id="mage", target="orc", weapon="axe")
        d20.do("use", id="Xyzzy", action="Xyzzy-ball", at=(-0.5, 0.5))
        told = heard(d20.players, Used | Affected | Attacked)
        assert [type(each) for each in told] == [Used, Affected, Attacked, Affected]
        text = msgspec.json.encode([told, d20.players.knowledge.figures]).decode()
        assert [secret for secret in ("Xyzzy", ":37", ":43") if secret in text] == []

    def test_they_cannot_aim_under_the_fog_nor_type_their_own_success(self, d20):
        mage(d20, BALL)
        d20.do("set_fog", fog="sight", range=3)
        assert d20.refusal("use", "players", id="mage", action="ball", at=(8.5, 0.5)).case == "fog"
        assert (
            d20.reason("use", "players", id="mage", action="ball", at=(2.5, 0.5), amount=99) == "not_allowed"
        )

    def test_an_ally_obeys_the_phone_that_it_was_given_to(self, table):
        for id in ("ann", "bob"):
            table.guard(id, side="party")
        table.guard("wolf", side="ally", weapons=[SWORD])
        table.fight("wolf", "ann", "bob")
        ann, bob = (Seat(table.game, "players", "first", id) for id in ("ann", "bob"))
        assert (ann.may_end_turn, ann.knowledge.figures["wolf"].sheet) == (False, None)
        table.do("give_ally", id="wolf", to="ann")
        with pytest.raises(Refusal):
            bob.submit(command("end_turn", id="wolf"))
        ann.submit(command("spend_action", id="wolf"))
        ann.submit(command("end_turn", id="wolf"))
        assert table.known.turn == "ann"

    def test_a_given_ally_sees_for_the_party(self, table):
        table.guard("ann", (0, 0), side="party")
        table.guard("wolf", (9, 0), side="ally")
        table.do("set_fog", fog="sight", range=3)
        table.do("give_ally", id="wolf", to="ann")
        assert "wolf" in table.players.knowledge.figures

    def test_every_phone_answers_its_initiative_at_once(self, table):
        for id in ("ann", "bob"):
            table.guard(id, side="party")
        table.do("set_own_dice", sides=["party"])
        table.do("start_fight", wait=True)
        for id, successes in (("bob", 3), ("ann", 1)):
            Seat(table.game, "players", "first", id).submit(command("answer", id=id, successes=successes))
        assert table.known.fight.order == ("bob", "ann")
