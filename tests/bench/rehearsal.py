"""Rounds that the tactician plays in a CPU second, from a cold start, and the wait for a plan."""

import subprocess
import sys
import tempfile
import time
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1]))

from battlemat_core.game import Game
from battlemat_core.played_turn import PlayedTurn
from battlemat_core.rehearsal.setting import setting_of
from battlemat_core.rehearsal.tally import outcomes_of
from battlemat_core.storage.file import CampaignFile
from support.skirmish import five_against_eight

SECONDS = 8
CASTERS = ["hero", "hero", "ranger", "healer", "mage"]
SCENES = {
    "Open squares": {},
    "Among walls": {"walls": True},
    "Among walls, on hexes": {"walls": True, "board": "hex"},
    "Among walls, to scale": {"walls": True, "board": "scale"},
    "Among walls, with a healer and a mage": {"walls": True, "party": CASTERS},
    "Open squares, d20": {
        "rules": "d20",
        "party": ["fighter"] * 3 + ["healer", "mage"],
        "foes": ["bandit", "goblin"] * 4,
    },
}


def rounds_a_second(scene):
    setting, rounds = setting_of(five_against_eight(**SCENES[scene]).campaign, "first"), 0
    start = time.process_time()
    for outcome in outcomes_of(setting, 1, range(10**6)):
        rounds += outcome.rounds
        if (spent := time.process_time() - start) > SECONDS:
            return f"{rounds / spent:.0f} rounds a second"
    raise AssertionError


def plan_for_twenty():
    skirmish = five_against_eight(walls=True, party=[*CASTERS, "hero"], foes=["bandit"] * 14 + ["archer"] * 6)
    skirmish.do("group", ids=(foes := [id for id in skirmish.field.tokens if id.startswith("foe")]))
    skirmish.do("start_fight", initiatives={foes[0]: 100})
    skirmish.do("place", id="party-0", to=(1.5, 0.5))
    with tempfile.TemporaryDirectory() as folder:
        game = Game(CampaignFile.create(Path(folder) / "bench.battlemat", skirmish.campaign))
        start = time.process_time()
        assert len(PlayedTurn(game).plans()) == 20
        spent = time.process_time() - start
        game.close()
    return f"{spent * 1000:.0f} ms"


if __name__ == "__main__":
    if sys.argv[1:]:
        name = sys.argv[1]
        print(f"{name}: {rounds_a_second(name) if name in SCENES else plan_for_twenty()}")
    else:
        for name in (*SCENES, "The first plan for a group of twenty"):
            subprocess.run([sys.executable, __file__, name], check=True)
