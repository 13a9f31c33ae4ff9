"""Whole fights: against a plain opponent, against itself, and against an exact calculation."""

import math
from contextlib import suppress
from functools import cache
from random import Random

import pytest

from battlemat_core.commands.movement import Move
from battlemat_core.model.aim import Aim
from battlemat_core.refusal import Refusal
from battlemat_core.rehearsal.fight import Fight
from battlemat_core.rehearsal.setting import omissions_of, setting_of
from battlemat_core.rehearsal.tally import Tally, outcomes_of
from battlemat_core.rules.volley import line_up
from battlemat_core.rules.walk import Walk
from battlemat_core.tactics.tactician import Tactician
from support.skirmish import Skirmish, five_against_eight

MIXED = ["guard", "guard", "guard", "archer", "archer"]


def rehearsed(skirmish, fights):
    return Tally(outcomes_of(setting_of(skirmish.campaign, "first"), 1, range(fights)))


class AgainstPlainFoes(Fight):
    """The foes strike the nearest, or else walk to it and strike if they then can."""

    def play_turn(self, id):
        draft = self.draft
        if draft.creatures[id].side != "foe":
            super().play_turn(id)
            return
        heroes = (each for each in draft.tokens if draft.is_played(each) and not draft.is_down(each))
        nearest = min(heroes, key=lambda each: draft.distance(id, each))
        if not self.strike(id, nearest):
            walk = Walk(draft, id, "gm")
            route = walk.plan(walk.beside(nearest), overrule=True).route.points
            with suppress(StopIteration):
                self.act(id, Move(id, next(at for at in reversed(route) if not walk.plan(at).refusal)))
            self.strike(id, nearest)

    def strike(self, id, target):
        aim, attack = line_up(self.draft, [id], target, {}).shots[0]
        if attack.refusal is None:
            self.act(id, Aim(id=id, target=target, weapon=aim.weapon))
        return attack.refusal is None


def test_it_beats_striking_the_nearest():
    setting = setting_of(five_against_eight(party=MIXED, foes=MIXED).campaign, "first")
    tally = Tally(AgainstPlainFoes(setting, Random(seed), Tactician(None)).play() for seed in range(40))
    assert tally.wins >= 0.8


@pytest.mark.parametrize("rules", ["standard", "d20"])
def test_a_mirror_match_is_even(rules):
    side = ["bandit", "bandit", "goblin"]
    tally = rehearsed(five_against_eight(rules=rules, party=side, foes=side), 100)
    assert abs(tally.wins - 0.5) <= tally.error < 0.11 and not tally.unfinished


def test_a_duel_agrees_with_an_exact_calculation():
    duel, blade = Skirmish(rules="d20"), {"name": "blade", "attack": "melee"}
    duel.do(
        "add",
        id="ann",
        side="party",
        at=(0.5, 0.5),
        max_health=12,
        armour=14,
        weapons=[blade | {"bonus": 5, "damage": "d8"}],
    )
    duel.do(
        "add",
        id="orc",
        at=(1.5, 0.5),
        max_health=15,
        armour=12,
        weapons=[blade | {"bonus": 3, "damage": "d6"}],
    )
    duel.do("start_fight", initiatives={"ann": 2, "orc": 1})

    def blow(sides, hits):
        """Of the twenty faces, so many hit, and one of those rolls the damage twice."""
        once = [(amount, (hits - 1) / 20 / sides) for amount in range(1, sides + 1)]
        return once + [(a + b, 1 / 20 / sides**2) for a, _ in once for b, _ in once], 1 - hits / 20

    (hers, she_misses), (his, he_misses) = blow(8, 14), blow(6, 10)

    @cache
    def from_her_turn(ann, orc):
        """Her chance to win, and the rounds to come."""
        wins, rounds = 0.0, 1.0
        for dealt, chance in [*hers, (0, she_misses)]:
            if dealt >= orc:
                wins += chance
                continue
            for taken, other in [*his, (0, he_misses)]:
                if taken < ann and (dealt or taken):
                    later = from_her_turn(ann - taken, orc - dealt)
                    wins, rounds = wins + chance * other * later[0], rounds + chance * other * later[1]
        return wins / (1 - she_misses * he_misses), rounds / (1 - she_misses * he_misses)

    wins, rounds = from_her_turn(12, 15)
    tally = rehearsed(duel, 600)
    assert abs(tally.wins - wins) <= tally.error < 0.04
    assert tally.rounds == pytest.approx(rounds, rel=0.06) and math.isclose(tally.down("ann"), 1 - tally.wins)
    assert {(fall.id, fall.at) for fall in tally.falls} == {("ann", (0.5, 0.5))}


def test_sides_that_cannot_reach_each_other_are_stuck():
    apart = Skirmish()
    apart.do("add_wall", points=[(0, 0), (4, 0), (4, 4), (0, 4), (0, 0)])
    apart.add("guard", "party", (2, 2)), apart.add("bandit", "foe", (9, 2))
    tally = rehearsed(apart, 3)
    assert (tally.endings, tally.unfinished, tally.rounds) == ({"stuck": 3}, 1, None)


def test_sides_that_cannot_hurt_each_other_are_stuck():
    proof = Skirmish()
    proof.add("guard", "party", (2, 2), armour=50), proof.add("bandit", "foe", (9, 2), armour=50)
    assert rehearsed(proof, 3).endings == {"stuck": 3}


def test_a_fight_that_goes_on_and_on_is_endless():
    long = Skirmish()
    (
        long.add("guard", "party", (2, 2), max_health=100_000),
        long.add("guard", "foe", (3, 2), max_health=100_000),
    )
    assert rehearsed(long, 1).endings == {"endless": 1}


def test_the_hidden_fight_even_from_behind_a_door_and_up_the_stairs():
    tower = Skirmish()
    tower.do("add_wall", points=[(0, 1), (0, 0), (4, 0), (4, 4), (0, 4), (0, 2)])
    tower.do("add_wall", points=[(0, 1), (0, 2)], kind="door")
    tower.do("add_level", id="loft")
    tower.do("add_stairs", "loft", at=(2.5, 2.5), level="ground")
    tower.add("villager", "party", (-6, 1), speed=0)
    tower.do("set_hidden", id=tower.add("ogre", "foe", (8, 8), on="loft", size=5), hidden=True)
    tally = rehearsed(tower, 5)
    assert tally.endings == {"lost": 5} and omissions_of(tower.campaign, "first") == ["unseen"]


def test_it_takes_two_sides_and_ignores_what_only_the_eye_needs():
    alone = Skirmish()
    alone.add("guard", "party", (2, 2))
    with pytest.raises(Refusal, match="no_foes"):
        setting_of(alone.campaign, "first")
    alone.add("wolf", "foe", (9, 2))
    before = setting_of(alone.campaign, "first")
    alone.do("set_fog", fog="sight")
    alone.do("draw", ink={"shape": "line", "points": [(0, 0), (1, 1)], "colour": "#ff0000", "weight": 0.2})
    assert setting_of(alone.campaign, "first") == before
