"""How long new fog takes in a dungeon of 10,000 walls: from the command to both windows repainted.

Run it with the project's Python. It prints medians of CPU time.
"""

import os
import statistics
import tempfile
import time
from pathlib import Path
from random import Random

from PySide6.QtWidgets import QApplication

from battlemat.campaigns import Campaigns
from battlemat.canvas.view import Camera
from battlemat.gm.window import GmWindow
from battlemat.main import start_qt
from battlemat.wording import Wording
from battlemat_core.commands.creatures import Add
from battlemat_core.commands.fog import Reveal
from battlemat_core.commands.map import SetMap
from battlemat_core.commands.movement import Move
from battlemat_core.commands.walls import Region, SetDoor
from battlemat_core.game import Game
from battlemat_core.importers.shipped import new_campaign
from battlemat_core.model.terrain import Wall
from battlemat_core.storage.file import CampaignFile

ROOMS, SIDE = 41, 8  # 41 × 41 rooms, each with two sides of wall, door and wall


def dungeon():
    random = Random(1)
    for x in range(0, ROOMS * SIDE, SIDE):
        for y in range(0, ROOMS * SIDE, SIDE):
            for dx, dy in ((1, 0), (0, 1)):
                a, b, c, d = ((x + dx * step, y + dy * step) for step in (0.0, 3.0, 4.0, SIDE))
                yield from (Wall((a, b)), Wall((b, c), "door", random.random() < 0.5), Wall((c, d)))


def measure(game, command):
    times = []
    for index in range(40):
        start = time.process_time()
        game.submit(command(index))
        QApplication.processEvents()
        times.append(time.process_time() - start)
    return 1000 * statistics.median(times)


def main(folder):
    os.environ["BATTLEMAT_HOME"] = folder
    start_qt(wording := Wording(), with_display=False)
    game = Game(CampaignFile.create(Path(folder) / "bench.battlemat", new_campaign()))
    game.submit(SetMap(walls=tuple(dungeon()), board="square", fog="sight"))
    for index in range(6):
        game.submit(Add(str(index), at=(161.5 + index, 162.5 + index % 3), side="party"))
    walls = game.campaign.battles[game.current].walls
    door = next(id for id, wall in walls.items() if wall.points == ((168, 163), (168, 164)))
    window = GmWindow(game, Campaigns("en"), wording)
    window.showNormal()
    window.desk.projection.show_current()
    for each in (window, window.desk.projection.window):
        each.resize(1920, 1080)
        QApplication.processEvents()
        each.stage.look(Camera((164, 164), 40))
    print(f"{len(walls)} walls, six viewers, two windows of 1920×1080")
    for explored in ("a few rooms", "the whole dungeon"):
        opening = measure(
            game, lambda index: SetDoor(door, not game.campaign.battles[game.current].walls[door].open)
        )
        step = measure(game, lambda index: Move("0", (161.5, 161.5 + index % 2 * 4 + index % 3)))
        print(f"explored {explored}: a door {opening:.1f} ms, a step {step:.1f} ms")
        edge = ROOMS * SIDE
        game.submit(Reveal(Region(((0, 0), (edge, 0), (edge, edge), (0, edge)))))
    window.close()
    game.close()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        main(folder)
