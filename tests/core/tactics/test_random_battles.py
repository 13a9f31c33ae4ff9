"""The tactician plays random battles on every board and ruleset, and nothing that it sends is refused."""

import os
from contextlib import suppress
from random import Random

import pytest

from battlemat_core.game import Game
from battlemat_core.importers.rulesets import SHIPPED
from battlemat_core.played_turn import PlayedTurn
from battlemat_core.refusal import Refusal
from battlemat_core.rehearsal.setting import fighters_of, setting_of
from battlemat_core.rehearsal.tally import outcomes_of
from battlemat_core.storage.file import CampaignFile
from support.occupancy import crowded
from support.skirmish import Skirmish
from support.table import BOARDS, Table

BATTLES = int(os.environ.get("TACTICIAN_BATTLES", 1))
TURNS = 14


def random_battle(board, rules, seed):
    random, skirmish = Random(f"{board} {rules} {seed}"), Skirmish(board, rules, seed)
    ruleset, levels = skirmish.campaign.ruleset, ["ground"]

    def point():
        return round(random.uniform(-7, 7), 1), round(random.uniform(-7, 7), 1)

    def box():
        (x, y), side = point(), random.randint(2, 5)
        return [(x, y), (x + side, y), (x + side, y + side), (x, y + side)]

    def attempt(chance, do, level=None, /, **fields):
        if random.random() < chance:
            with suppress(Refusal):
                skirmish.do(do, level, **fields)

    if random.random() < 0.3:
        skirmish.do("add_level", id="loft")
        skirmish.do("add_stairs", "loft", at=point(), level="ground")
        levels.append("loft")
    for kind in random.choices(["wall", "wall", "door", "window", "low", "secret"], k=random.randint(0, 6)):
        attempt(1, "add_wall", random.choice(levels), points=[point(), point()], kind=kind)
    attempt(0.3, "add_wall", points=(room := box()))
    attempt(0.3, "add_wall", points=[room[-1], room[0]], kind="door")
    for kind in ("difficult", "impassable"):
        attempt(0.3, "paint_ground", regions=[{"points": box()}], kind=kind)
    attempt(0.3, "raise_ground", regions=[{"points": box()}], height=random.choice([1, 3]))
    for prop in ("cart", "pillar", "table"):
        attempt(0.3, "add_prop", prop=prop, at=point())
    attempt(0.3, "add_trap", region={"points": box()})
    attempt(0.3, "set_light", light=random.choice(["dim", "dark"]))
    attempt(0.3, "set_fog", fog=random.choice(["hand", "sight"]))
    for side in (
        "party",
        "foe",
        *random.choices(["party", "foe", "foe", "ally", "neutral"], k=random.randint(2, 6)),
    ):
        species = random.choice(list(skirmish.campaign.bestiary))
        sheet = skirmish.campaign.bestiary[species].sheet
        weapons = {each.name: each for each in sheet.weapons}
        weapons |= {
            key: ruleset.weapons[key].as_weapon(key) for key in random.sample(list(ruleset.weapons), 1)
        }
        actions = {
            key: ruleset.actions[key].as_action(key)
            for key in random.sample(list(ruleset.actions), random.choice([0, 0, 2]))
        }
        with suppress(Refusal):
            id = skirmish.add(
                species, side, None if random.random() < 0.05 else point(), on=random.choice(levels),
                weapons=tuple(weapons.values()), actions=tuple(actions.values()),
                resources=dict.fromkeys(ruleset.resources, 3), attacks=random.choice([1, 1, 2]),
                temper=random.choice(["bold", "cautious", "flees"]),
            )  # fmt: skip
            attempt(0.2, "set_condition", id=id, condition=random.choice(list(ruleset.conditions)))
            attempt(0.3, "set_health", id=id, health=random.randint(0, 4))
            attempt(0.1, "set_height", id=id, height=random.randint(1, 5))
    ids = list(skirmish.field.tokens)
    attempt(0.5, "mount", id=random.choice(ids), on=random.choice(ids), overrule=True)
    attempt(
        0.3,
        "attack",
        id=ids[0],
        target=ids[-1],
        weapon="wrestle",
        rolls={"attack": 2, "defence": 0},
        overrule=True,
    )
    attempt(0.1, "set_hidden", id=random.choice(ids), hidden=True)
    attempt(0.5, "group", ids=[id for id in ids if skirmish.campaign.creatures[id].side == "foe"] or ids)
    attempt(0.15, "set_miniatures", on=True, heroes_only=seed % 2 == 1)
    attempt(0.15, "set_rationing", on=False)
    skirmish.do("start_fight")
    attempt(0.3, "set_own_dice", sides=["party"])
    return skirmish


@pytest.mark.parametrize("rules", SHIPPED)
@pytest.mark.parametrize("board", BOARDS)
@pytest.mark.parametrize("seed", range(BATTLES))
def test_no_command_is_refused(tmp_path, board, rules, seed):
    skirmish = random_battle(board, rules, seed)
    if all(fighters_of(skirmish.field, team) for team in ("party", "foe")):
        assert next(outcomes_of(setting_of(skirmish.campaign, "first"), seed, [0])).rounds
    game = Game(CampaignFile.create(tmp_path / "random.battlemat", skirmish.campaign), Random(seed))
    table = Table(game)
    for number in range(TURNS):
        while question := table.known.question:
            table.do("answer", id=question.id)
        if not table.known.turn:
            break
        before, turn = game.campaign, PlayedTurn(game)
        if number % 2:
            assert [plan.parts for plan in turn.plans() if not plan.parts] == [] and game.campaign is before
        while not turn.play():
            table.do("answer", id=table.known.question.id)
            turn = turn if number % 2 else PlayedTurn(game)
        after = game.campaign
        assert not crowded(table.known)
        game.undo()
        assert game.campaign == before
        game.redo()
        assert game.campaign == after
    game.close()
