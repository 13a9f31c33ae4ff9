"""Whether a long history slows a campaign down: opening it and making a move, after 500 actions and 50,000.

Run it with the project's Python. It prints medians of the time on the clock, waiting for the disk included.
"""

import os
import statistics
import tempfile
import time
from contextlib import closing
from pathlib import Path

from battlemat_core.commands.creatures import Add
from battlemat_core.commands.fight import StartFight
from battlemat_core.commands.movement import Move
from battlemat_core.game import Game
from battlemat_core.importers.shipped import new_campaign
from battlemat_core.storage.file import CampaignFile
from battlemat_core.timeline import Timeline

CREATURES, ROUNDS = 20, 41


def move(game):
    count = game.file.head
    id = count % CREATURES
    game.submit(Move(f"c{id}", (2 * id, count // CREATURES % 2 + 1), overrule=True))


def played(path, actions):
    with closing(Game(CampaignFile.create(path, new_campaign()))) as game:
        for id in range(CREATURES):
            game.submit(Add(f"c{id}", at=(2 * id, 0)))
        game.submit(StartFight())
        size, head = path.stat().st_size, game.file.head
        while game.file.head < actions:
            move(game)
    print(f"{actions} actions: {(path.stat().st_size - size) / (actions - head):.0f} bytes a move")
    return path


def measure(path):
    marks = [time.perf_counter()]
    with closing(Game(CampaignFile(path))) as game:
        marks.append(time.perf_counter())
        move(game)
        game.file.journal.log(game.current, 80)
        marks.append(time.perf_counter())
        Timeline(game, game.current)
        marks.append(time.perf_counter())
    return [1000 * (marks[index + 1] - marks[index]) for index in range(3)]


def main(folder):
    os.environ["BATTLEMAT_HOME"] = folder
    paths = [played(Path(folder) / f"{actions}.battlemat", actions) for actions in (500, 50_000)]
    rounds = [[measure(path) for path in paths] for _ in range(ROUNDS)]
    for index, title in enumerate(("opening", "a move and the log", "opening the timeline")):
        short, long = (statistics.median(each[which][index] for each in rounds) for which in (0, 1))
        print(f"{title}: {short:.1f} ms, then {long:.1f} ms; {long / short:.2f} times")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        main(folder)
