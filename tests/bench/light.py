"""A torch-bearer in the tomb, by night and by day, in CPU time with both windows open.

Usage: light.py [FOLDER], the folder that holds the tomb's Universal VTT file.
"""

import math
import os
import statistics
import sys
import tempfile
from collections import defaultdict
from concurrent.futures import ProcessPoolExecutor
from contextlib import closing
from functools import partial
from pathlib import Path
from random import Random

import scenes
from msgspec.structs import replace
from PySide6.QtCore import QEventLoop, Qt, QTimer
from PySide6.QtTest import QTest
from shapely import Point
from timing import SETTLED, Paints, cpu, frame, mouse, rest, until

from battlemat.canvas.units import to_world
from battlemat.canvas.view import Camera
from battlemat.main import start_qt
from battlemat.wording import Wording
from battlemat_core.commands import Together
from battlemat_core.commands.creatures import Add
from battlemat_core.commands.fog import SetFog
from battlemat_core.commands.lights import CarryLight, SetLight
from battlemat_core.commands.objects import AddLight
from battlemat_core.commands.walls import SetDoor
from battlemat_core.game import Game
from battlemat_core.importers.maps import read_map
from battlemat_core.importers.shipped import new_campaign
from battlemat_core.rules.battlefield import Battlefield
from battlemat_core.storage.file import CampaignFile

TOMB = "dd03-tomb-webp.dd2vtt"
LIGHTS, ELSEWHERE, ROUNDS, ZOOM = 50, 500, 11, 40
LEFT = Qt.MouseButton.LeftButton


def write_tomb(path, data, light, elsewhere):
    """Returns the cells of the party's room that nobody stands on, and the nearest door."""
    read, random = read_map(data, "Tomb", 1), Random(1)
    with closing(Game(CampaignFile.create(path, new_campaign()), Random(1))) as game:
        game.file.keep_picture(read.data)
        game.submit(replace(read.command, new_battle=False, board="square"))
        field = Battlefield(game.campaign, game.current)
        level = field.level
        (left, top), (width, height) = level.background.corner, level.background.metres
        cells = [(left + x + 0.5, top + y + 0.5) for x in range(int(width)) for y in range(int(height))]
        views = {at: field.walls.view(at, 200) for at in cells}
        indoors = [at for at in cells if views[at].enclosed]
        middle = max(indoors, key=lambda at: views[at].shape.area)
        room = [at for at in indoors if views[middle].shape.contains(Point(at))]
        room.sort(key=partial(math.dist, middle))
        own = sum(each.light is not None for each in level.objects.values())
        spots = random.sample(indoors, LIGHTS - own)
        spots += [(left + width + 30 + 8 * (n % 25), top + 8 * (n // 25)) for n in range(elsewhere)]
        game.submit(Together(tuple(AddLight(at=at, bright=3, dim=6) for at in spots)))
        heroes = [Add(f"hero{n}", f"Hero {n}", room[3 * n], "party") for n in range(scenes.HEROES)]
        game.submit(Together((*heroes, CarryLight(scenes.HERO), SetLight(light), SetFog("sight"))))
        doors = (id for id, wall in level.walls.items() if wall.is_door)
        door = min(doors, key=lambda id: math.dist(level.walls[id].points[0], middle))
    return [at for at in room if at not in room[: 3 * scenes.HEROES : 3]][:40], door


class Crawl:
    def __init__(self, window, cells, door):
        self.stage, self.door, self.cells = window.stage, door, cells
        self.stages = window.stage, scenes.open_projector(window).stage
        for each in self.stages:
            each.look(Camera(to_world(self.stage.battle_scene.map_rect().center()), ZOOM))
        self.paints, self.times = [Paints(each.viewport()) for each in self.stages], defaultdict(list)
        rest(SETTLED)

    def _finish(self):
        until(lambda: not any(each.battle_scene.is_gliding for each in self.stages))

    def walk(self, seed):
        """The drop lasts until both windows show the new sight, and the token has begun to glide."""
        stage, start = self.stage, self.stage.knowledge.figures[scenes.HERO].at
        first, *way = Random(seed).sample([at for at in self.cells if math.dist(at, start) > 1.5], 7)
        mouse(stage, QTest.mousePress, stage.to_view(start), LEFT)
        mouse(stage, QTest.mouseMove, stage.to_view(first))
        for at in way:
            step = partial(mouse, stage, QTest.mouseMove, stage.to_view(at))
            self.times["drag step"].append(frame(step, self.paints[0]))
        drop = partial(mouse, stage, QTest.mouseRelease, stage.to_view(way[-1]), LEFT)
        self.times["drop"].append(frame(drop, *self.paints))
        assert all(each.knowledge.figures[scenes.HERO].at == way[-1] for each in self.stages)
        self._finish()

    def swing(self):
        command = SetDoor(self.door, not self.stage.knowledge.walls[self.door].open)
        self.times["door"].append(frame(partial(self.stage.seat.submit, command), self.paints[0]))
        self._finish()


def measure(tomb, light, elsewhere):
    with tempfile.TemporaryDirectory() as name:
        os.environ |= {"BATTLEMAT_HOME": name, "QT_QPA_PLATFORM": "offscreen", "LANGUAGE": "en"}
        start_qt(wording := Wording(), with_display=False)
        places = write_tomb(path := Path(name) / "tomb.battlemat", tomb.read_bytes(), light, elsewhere)
        with scenes.gm_window(path, wording) as window:
            crawl = Crawl(window, *places)
            for seed in range(ROUNDS):
                crawl.walk(seed)
                crawl.swing()
            rest(1)
            QTimer.singleShot(1000, (loop := QEventLoop()).quit)
            crawl.times["a still second"].append(cpu(loop.exec))
            return {key: statistics.median(each) for key, each in crawl.times.items()}


def main():
    tomb = Path(sys.argv[1] if sys.argv[1:] else Path(__file__).parents[3] / "shared" / "maps") / TOMB
    if not tomb.exists():
        print(f"Skipped: there is no {tomb}. Give its folder as an argument.")
        return
    # A process for each, or one would profit by what was worked out for another.
    with ProcessPoolExecutor(1, max_tasks_per_child=1) as pool:
        times = list(pool.map(partial(measure, tomb), ("bright", "dark", "dark"), (0, 0, ELSEWHERE)))
    for key in times[0]:
        day, night, more = (each[key] for each in times)
        print(
            f"{key}: day {day:.1f} ms; night {night:.1f} ms, {night / day:.2f}×; "
            f"with {ELSEWHERE} more {more:.1f} ms, {more / night:.2f}× the night's"
        )


if __name__ == "__main__":
    main()
