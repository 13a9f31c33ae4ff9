"""Waits that grow with a campaign: its history of 50,000 actions, and its 300 MB of pictures.

Run it with the project's Python, with `timeline` or `files` for one part. It prints the median and the worst.
"""

import gc
import os
import shutil
import statistics
import sys
import tempfile
import time
from contextlib import closing, contextmanager
from functools import partial
from itertools import pairwise
from pathlib import Path
from random import Random

from PySide6.QtCore import QEvent, Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication
from timing import Paints, cpu, flush, rest

from battlemat import main
from battlemat.campaigns import Campaigns
from battlemat.gm.window import GmWindow
from battlemat.wording import Wording
from battlemat_core.commands.creatures import Add
from battlemat_core.commands.fight import StartFight
from battlemat_core.commands.movement import Move
from battlemat_core.game import Game
from battlemat_core.importers.shipped import new_campaign
from battlemat_core.storage import backups
from battlemat_core.storage.file import CampaignFile

CREATURES, ROUNDS = 20, 5
PICTURES, PICTURE_BYTES = 30, 10_000_000


def tell(title, times):
    print(f"{title}: {statistics.median(times):.1f} ms, at worst {max(times):.1f}", flush=True)


@contextmanager
def window_on(path):
    with closing(Game(CampaignFile(path))) as game:
        window = GmWindow(game, Campaigns("en"), Wording("en"))
        window.showNormal()
        window.resize(1920, 1080)
        window.activateWindow()
        rest(0.2)
        yield window
        window.close()
        window.stage.stop_following()
        window.deleteLater()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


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


def open_timeline(path):
    """From F3 to the panel's first frame, in a new window, so that nothing has been read before."""
    with window_on(path) as window:
        paints = Paints(window)
        spent = cpu(lambda: (QTest.keyClick(window.windowHandle(), Qt.Key.Key_F3), flush()))
        shown, game = window.timeline.list, window.desk.game
        assert shown.isVisible() and shown.model().rowCount() == game.file.head + 1
        assert shown.viewport().rect().intersects(shown.visualRect(shown.currentIndex()))
        assert paints.region.intersects(
            shown.geometry().translated(window.timeline.mapTo(window, shown.pos()))
        )
        return spent


def timeline(folder):
    for actions in (500, 50_000):
        path = played(folder / f"{actions}.battlemat", actions)
        tell("  opening the file", [cpu(lambda path=path: CampaignFile(path).close()) for _ in range(41)])
        with closing(Game(CampaignFile(path))) as game:
            log = partial(game.file.journal.log, game.current, 80)
            tell("  a move and the log", [cpu(lambda log=log: (move(game), log())) for _ in range(41)])
        tell("  opening the timeline", [open_timeline(path) for _ in range(ROUNDS)])


def longest_gap(work):
    """On the clock, between two ticks of a timer on the main thread."""
    ticks, timer = [time.perf_counter()], QTimer()
    timer.setTimerType(Qt.TimerType.PreciseTimer)
    timer.timeout.connect(lambda: ticks.append(time.perf_counter()))
    timer.start(2)
    work()
    rest(0.05)
    timer.stop()
    return 1000 * max(after - before for before, after in pairwise(ticks))


def files(folder):
    large, small, copy = (folder / f"{name}.battlemat" for name in ("large", "small", "copy"))
    pictures = (Random(seed).randbytes(PICTURE_BYTES) for seed in range(PICTURES))
    CampaignFile.create(large, new_campaign(), pictures).close()
    CampaignFile.create(small, new_campaign()).close()
    kept, gaps = backups.backups_of(large)[0].parent, {}
    backups.SECONDS_APART = -1  # every closing makes an older copy, which is the slow case

    def measure(title, work):
        gaps.setdefault(title, []).append(longest_gap(work))

    with window_on(small) as window:
        game, files = window.desk.game, window.desk.files
        for round in range(3):
            shutil.rmtree(kept)
            measure("opening with no backup", partial(files.open_path, large))
            picture = Random(-1 - round).randbytes(PICTURE_BYTES + 1)
            measure("one more picture of 10 MB", partial(game.file.keep_picture, picture))
            shutil.rmtree(kept)
            game.submit(Add(f"c{round}", at=(round, 0)))
            measure("backing it up afresh, in a pause", partial(rest, 1.2))
            assert backups.backups_of(large)
            measure("closing", partial(files.open_path, small))
            files.open_path(large)
            measure("Save as", partial(files._save_as, copy))
            assert game.file.path == copy
            files.open_path(small)
            shutil.rmtree(backups.backups_of(copy)[0].parent)
            copy.unlink()
    for title, times in gaps.items():
        tell(f"longest gap between events, {title}", times)
    for _ in range(backups.OLDER_COPIES):
        with closing(CampaignFile(large)) as file:
            file.set_battle(file.battle)
    size = sum(each.stat().st_size for each in kept.rglob("*"))
    count = len(backups.backups_of(large))
    print(f"{count} backups of {large.stat().st_size / 1e6:.0f} MB: {size / 1e6:.0f} MB")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as name:
        os.environ["BATTLEMAT_HOME"] = name
        app = main.start_qt(Wording("en"), with_display=False)
        gc.freeze()  # as the program does once it is imported
        for part in (timeline, files):
            if part.__name__ in (sys.argv[1:] or [part.__name__]):
                part(Path(name))
