"""A notch of the wheel until the view is sharp again, and one token's step, among 500 that all differ."""

import io
import os
import statistics
import tempfile
import time
from contextlib import closing
from functools import partial
from itertools import cycle, product
from pathlib import Path
from random import Random

import numpy as np
from msgspec.structs import replace
from PIL import Image
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QWheelEvent
from PySide6.QtWidgets import QApplication
from scenes import CAMERA, IN_VIEW, METRES, gm_window, places
from timing import Paints, cpu, flush, frame, until

from battlemat.canvas.view import SETTLE_MS
from battlemat.main import start_qt
from battlemat.wording import Wording
from battlemat_core.commands import Together
from battlemat_core.commands.creatures import Add
from battlemat_core.commands.map import SetMap
from battlemat_core.commands.movement import Place
from battlemat_core.commands.sheets import EditCreature
from battlemat_core.commands.states import SetHealth
from battlemat_core.game import Game
from battlemat_core.importers.shipped import new_campaign
from battlemat_core.model.drawing import Background, picture_hash
from battlemat_core.storage.file import CampaignFile

NOTCHES, FACES, PIXELS = 16, 50, 4096
SYLLABLES = ("an", "bor", "cal", "dru", "eg", "fen", "gor", "hild", "is", "mar", "os", "tha")


def _blotches(seed, pixels):
    small = Image.fromarray(np.random.default_rng(seed).integers(60, 200, (24, 24, 3), np.uint8))
    small.resize((pixels, pixels), Image.Resampling.BILINEAR).save(out := io.BytesIO(), "JPEG")
    return out.getvalue()


def write_crowd(path):
    """No two have the same name. Sides, icons and health are mixed, and every tenth has its own portrait."""
    random, ground, faces = Random(1), _blotches(0, PIXELS), [_blotches(n + 1, 256) for n in range(FACES)]
    names = random.sample(["".join(each).title() for each in product(SYLLABLES, repeat=3)], IN_VIEW)
    with closing(Game(CampaignFile.create(path, new_campaign(), [ground, *faces]), Random(1))) as game:
        game.submit(
            SetMap(Background(picture_hash(ground), (PIXELS,) * 2, (0, 0), (METRES,) * 2), board="hex")
        )
        icons = [None, *sorted({each.sheet.icon for each in game.campaign.bestiary.values()} - {None})]
        steps = []
        for n, (name, at) in enumerate(zip(names, places(IN_VIEW), strict=True)):
            side = random.choice(("party", "ally", "neutral", "foe", "foe"))
            steps.append(Add(f"t{n}", name, at, side, max_health=40, icon=random.choice(icons)))
            steps.append(SetHealth(f"t{n}", random.randint(1, 40)))
        game.submit(Together(tuple(steps)))
        sheets = {
            f"t{10 * n}": replace(game.campaign.creatures[f"t{10 * n}"].sheet, portrait=picture_hash(face))
            for n, face in enumerate(faces)
        }
        game.submit(Together(tuple(EditCreature(id, sheet=sheet) for id, sheet in sheets.items())))
    return path


def notches(window):
    """Milliseconds of CPU for each: two out and nearly two in, so that no scale comes twice.

    The first two are the slowest, since later ones come near a size that has been painted before.
    """
    port, times = window.stage.viewport(), []
    paints, at = Paints(port), QPointF(port.mapTo(window, port.rect().center()))

    def turn(angle):
        wheel = QWheelEvent(
            at, window.mapToGlobal(at), QPoint(), QPoint(0, angle), Qt.MouseButton.NoButton,
            Qt.KeyboardModifier.NoModifier, Qt.ScrollPhase.NoScrollPhase, False,
        )  # fmt: skip
        QApplication.sendEvent(window.windowHandle(), wheel)
        flush()
        time.sleep(1.5 * SETTLE_MS / 1000)
        flush()

    for _, angle in zip(range(NOTCHES), cycle((-120, -120, 119, 112))):
        paints.forget()
        times.append(cpu(lambda angle=angle: turn(angle)))
        assert paints.is_whole and window.stage.is_sharp
    return times


def steps(window, commands):
    """From each command to its first repaint. A glide is left out."""
    stage, paints = window.stage, Paints(window.stage.viewport())
    stage.look(CAMERA)
    times = []
    for command in commands:
        times.append(frame(partial(stage.seat.submit, command)))
        until(lambda: not stage.battle_scene.is_gliding)
    assert not paints.region.isEmpty()
    return times


def moves(window):
    x, y = window.stage.battle_scene.discs["t0"].centre
    return steps(window, [Place("t0", (x + step % 2, y)) for step in range(1, 16)])


def wounds(window):
    return steps(
        window,
        [SetHealth(f"t{n}", window.stage.knowledge.figures[f"t{n}"].health % 40 + 1) for n in range(15)],
    )


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        os.environ |= {"BATTLEMAT_HOME": folder, "QT_QPA_PLATFORM": "offscreen", "LANGUAGE": "en"}
        start_qt(wording := Wording(), with_display=False)
        with gm_window(write_crowd(Path(folder) / "crowd.battlemat"), wording) as window:
            for measure in (notches, wounds, moves):
                times = measure(window)
                median, worst = statistics.median(times), max(times)
                print(f"{measure.__name__}: median {median:.1f} ms, worst {worst:.1f}")
