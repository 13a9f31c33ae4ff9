"""The library with 5,000 pictures in a watched folder, and the chooser with 100 battles."""

import os
import statistics
import tempfile
import time
from pathlib import Path
from random import Random

import scenes
from PIL import Image
from PySide6.QtTest import QTest
from timing import Paints, flush, until

from battlemat.main import start_qt
from battlemat.wording import Wording
from battlemat_core.commands.generating import Generate
from battlemat_core.importers.shipped import new_campaign
from battlemat_core.storage.file import CampaignFile
from battlemat_core.storage.library import Folder, Library

PICTURES, BATTLES = 5000, 100
WORDS = ["goblin", "orc", "wolf", "ghoul", "knight", "spider", "dragon", "bandit"]


def write_pictures(folder):
    """They are links to one picture, which the library cannot tell."""
    random = Random(1)
    Image.frombytes("RGBA", (50, 50), random.randbytes(10_000)).resize((400, 400)).save(
        one := folder / "one.png"
    )
    for number in range(PICTURES):
        (inside := folder / "art" / f"pack {number % 50}").mkdir(parents=True, exist_ok=True)
        (inside / f"{random.choice(WORDS)} {number}.png").hardlink_to(one)
    return folder / "art"


def timed(work, widget=None):
    """On the clock, and in the CPU time of the main thread alone."""
    paints = Paints(widget) if widget else None
    clock, own = time.perf_counter(), time.thread_time()
    work()
    flush()
    assert paints is None or not paints.region.isEmpty(), "nothing was painted"
    if paints:
        widget.removeEventFilter(paints)
    return 1000 * (time.perf_counter() - clock), 1000 * (time.thread_time() - own)


def tell(name, *runs):
    clock, own = (statistics.median(each) for each in zip(*runs, strict=True))
    print(f"{name}: {clock:.1f} ms, {own:.1f} ms of the main thread's CPU")


def measure_library(desk):
    tell("Opening", timed(desk.open_library))
    shelf, search, bar = desk.library.shelf, desk.library.search, desk.library.shelf.verticalScrollBar()
    tell("Then, until all are listed", timed(lambda: until(lambda: len(shelf.items) == PICTURES)))
    tell(
        "Then, until those in view have thumbnails",
        timed(lambda: until(lambda: not shelf.thumbnails.is_busy)),
    )
    tell(
        "A scroll step",
        *(timed(lambda: bar.setValue(bar.value() + 120), shelf.viewport()) for _ in range(61)),
    )
    keys = [key for word in WORDS for key in word + "\b" * len(word)]
    tell(
        "A search key",
        *(timed(lambda key=key: QTest.keyClick(search, key), shelf.viewport()) for key in keys),
    )
    desk.library.hide()
    until(lambda: not shelf.thumbnails.is_busy)


def measure_chooser(window):
    game = window.desk.game
    for seed in range(BATTLES - 1):
        game.submit(Generate("tavern", seed, size="small"))
    flush()
    tell("Opening the chooser", timed(lambda: window.top.battles.menu().popup(window.pos())))
    picker = window.desk.battles.picker
    tell("Then, until those in view are painted", timed(lambda: until(lambda: not picker.thumbnails.is_busy)))
    window.top.battles.menu().close()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as name:
        os.environ |= {"BATTLEMAT_HOME": name, "QT_QPA_PLATFORM": "offscreen", "LANGUAGE": "en"}
        start_qt(wording := Wording(), with_display=False)
        Library().set_watched(Folder("creature", write_pictures(Path(name))), True)
        CampaignFile.create(path := Path(name) / "bench.battlemat", new_campaign()).close()
        with scenes.gm_window(path, wording) as window:
            measure_library(window.desk)
            measure_chooser(window)
