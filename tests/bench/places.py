"""Built places, in CPU time: the brush, a new place, and a large forest beside a plain picture."""

import math
import os
import statistics
import tempfile
from contextlib import closing
from pathlib import Path
from random import Random
from typing import get_args

import scenes
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtTest import QTest
from timing import MIDDLE, SETTLED, Paints, cpu, frame, mouse, rest, until

from battlemat.canvas.view import Camera
from battlemat.main import start_qt
from battlemat.wording import Wording
from battlemat_core.building.scatter import varied
from battlemat_core.commands import Together
from battlemat_core.commands.generating import Generate
from battlemat_core.commands.map import SetMap
from battlemat_core.commands.objects import command_for
from battlemat_core.commands.surfaces import PaintSurface, SetPlace
from battlemat_core.game import Game
from battlemat_core.importers.shipped import new_campaign
from battlemat_core.model.drawing import Background, picture_hash
from battlemat_core.model.surfaces import Region
from battlemat_core.places import PlaceKind
from battlemat_core.storage.file import CampaignFile

PROPS, STEPS, FRAMES = 2000, 600, 21


def write_forest(path):
    random = Random(1)
    kinds = ["tree"] * 4 + ["fir", "bush", "bush", "fern", "boulder", "flowers"]
    props = (
        varied(random.choice(kinds), (random.uniform(0, 100), random.uniform(0, 100)), random)
        for _ in range(PROPS)
    )

    def winding(across):
        return tuple((50 + 9 * math.sin(step / 9), step)[::across] for step in range(-10, 111))

    with closing(Game(CampaignFile.create(path, new_campaign()), random)) as game:
        game.submit(SetMap(board="hex"))
        game.submit(PaintSurface("road", (Region(winding(-1), 1.3),)))
        game.submit(PaintSurface("shallows", (Region(winding(1), 2),)))
        game.submit(Together(tuple(map(command_for, props))))
        game.submit(SetPlace(base="grass", frame=((0, 0), (100, 100))))
    return path


def write_picture(path):
    data = scenes.picture()
    with closing(Game(CampaignFile.create(path, new_campaign(), [data]))) as game:
        game.submit(SetMap(Background(picture_hash(data), (8192, 8192), (0, 0), (100, 100)), board="hex"))
    return path


def settle(*stages):
    until(lambda: all(stage.battle_scene.scenery.is_sharp for stage in stages))


def frames(window, zoom):
    """Medians: a repaint, a frame painted afresh, a step of a pan, and a notch of the wheel."""
    stage = window.stage
    paints = Paints(stage.viewport())
    stage.look(Camera((50, 50), zoom))
    rest(SETTLED)
    settle(stage)

    def median(work):
        return statistics.median(frame(lambda step=step: work(step), paints) for step in range(FRAMES))

    times = {"repaint": median(lambda step: stage.viewport().update())}
    times["afresh"] = median(lambda step: stage.battle_scene.light_grid(False))
    times["pan"] = median(lambda step: stage.pan(QPointF(20, 7)))
    settle(stage)
    times["zoom"] = median(lambda step: stage.zoom_by(1.2 if step // 3 % 2 else 1 / 1.2))
    rest(SETTLED)
    return times


def brush(window):
    """Each step of a long stroke, its release until both windows are sharp, and what it adds to the file."""
    stage, projector, left = window.stage, scenes.open_projector(window).stage, Qt.MouseButton.LeftButton
    for each in (stage, projector):
        each.look(Camera((50, 50), 60))
    window.desk.toolbox.take("paint")
    settle(stage, projector)
    paints, path = Paints(stage.viewport()), window.desk.game.file.path
    size, strokes = path.stat().st_size, len(stage.knowledge.surfaces)
    way = [
        MIDDLE + QPoint(round(step * 2.6 - 780), round(300 * math.sin(step / 25))) for step in range(STEPS)
    ]
    mouse(stage, QTest.mousePress, way[0], left)
    mouse(stage, QTest.mouseMove, way[5])
    steps = [frame(lambda at=at: mouse(stage, QTest.mouseMove, at), paints) for at in way[6:]]
    release = cpu(lambda: (mouse(stage, QTest.mouseRelease, way[-1], left), settle(stage, projector)))
    assert len(stage.knowledge.surfaces) == strokes + 1
    return steps, release, path.stat().st_size - size


def new_places(window):
    """For each kind: until it is on the screen, and until it is sharp."""
    stage, paints = window.stage, Paints(window.stage.viewport())
    for kind in get_args(PlaceKind):
        for size in ("medium", "large"):
            shown = frame(
                lambda kind=kind, size=size: stage.seat.submit(Generate(kind, 1, size=size)),
                paints,
                whole=True,
            )
            yield size, shown, shown + cpu(lambda: settle(stage))


def spread(times):
    return f"{statistics.median(times):.1f} ms, at worst {max(times):.1f}"


def main():
    with tempfile.TemporaryDirectory() as name:
        os.environ |= {"BATTLEMAT_HOME": name, "QT_QPA_PLATFORM": "offscreen", "LANGUAGE": "en"}
        start_qt(wording := Wording(), with_display=False)
        with scenes.gm_window(write_picture(Path(name) / "picture.battlemat"), wording) as window:
            plain = {zoom: frames(window, zoom) for zoom in (10.8, 60)}
            places = list(new_places(window))
        with scenes.gm_window(write_forest(Path(name) / "forest.battlemat"), wording) as window:
            for zoom, theirs in plain.items():
                for key, ours in frames(window, zoom).items():
                    times = f"{ours:.1f} ms, picture {theirs[key]:.1f}, {ours / theirs[key]:.2f}×"
                    print(f"Forest at {zoom} px/m, {key}: {times}")
            steps, release, added = brush(window)
        print(f"A brush step: {spread(steps)}")
        print(f"Its release, until both windows are sharp: {release:.0f} ms, and {added / 1000:.0f} kB")
        for size in ("medium", "large"):
            shown, sharp = ([each[column] for each in places if each[0] == size] for column in (1, 2))
            print(f"A new {size} place: on screen in {spread(shown)}; sharp in {spread(sharp)}")


if __name__ == "__main__":
    main()
