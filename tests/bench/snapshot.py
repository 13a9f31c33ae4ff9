"""Whether the windows stay alive during a snapshot, in a campaign of 300 MB with a map of 8192 pixels.

Run it with the project's Python. It prints the longest gap between two events, in CPU time of the windows'
thread and on the clock. The clock counts waits for other threads, and on a busy machine for other programs.
"""

import os
import tempfile
import time
from contextlib import closing
from itertools import pairwise
from pathlib import Path

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")

from PySide6.QtCore import QEventLoop, QTimer
from scenes import IN_VIEW, picture, write_field
from timing import rest

from battlemat.campaigns import Campaigns
from battlemat.gm.window import GmWindow
from battlemat.main import start_qt
from battlemat.wording import Wording
from battlemat_core.commands.generating import Generate
from battlemat_core.commands.map import SetMap
from battlemat_core.game import Game
from battlemat_core.storage.file import CampaignFile

MEGABYTES, RUNS = 300, 3
CASES = {
    "the map under fog": SetMap(fog="hand"),
    "the whole map": SetMap(fog="none"),
    "a large built dungeon": Generate("dungeon", 1, size="large"),
}


def gaps(window, action):
    """From the key to the message that tells of the result, in milliseconds."""
    loop, timer, ticks, bubble = QEventLoop(), QTimer(), [], window.stage.bubble
    window.stage.say("")

    def tick():
        ticks.append((time.thread_time(), time.perf_counter()))
        if len(ticks) == 1:
            window.acts[action].trigger()
        elif bubble.text.startswith("Saved as") or bubble.text.endswith("copied."):
            loop.quit()

    timer.timeout.connect(tick)
    timer.start(2)
    loop.exec()
    timer.stop()
    longest = [max(b[clock] - a[clock] for a, b in pairwise(ticks)) for clock in (0, 1)]
    return [1000 * each for each in (*longest, ticks[-1][1] - ticks[0][1])]


def main(folder):
    os.environ["BATTLEMAT_HOME"] = os.environ["HOME"] = os.environ["XDG_CONFIG_HOME"] = folder
    start_qt(wording := Wording(), with_display=False)
    path = write_field(Path(folder) / "large.battlemat", picture(), IN_VIEW)
    with closing(Game(CampaignFile(path))) as game:
        while path.stat().st_size < MEGABYTES * 10**6:
            game.file.keep_picture(os.urandom(20 * 10**6))
        window = GmWindow(game, Campaigns("en"), wording)
        window.show()
        rest(3)
        for title, command in CASES.items():
            game.submit(command)
            rest(3)
            for action in ("snapshot", "copy_picture"):
                cpu, clock, whole = map(max, zip(*(gaps(window, action) for _ in range(RUNS)), strict=True))
                print(
                    f"{action}, {title}: at worst {cpu:.0f} ms of CPU and {clock:.0f} ms on the clock"
                    f" between events; done in {whole:.0f} ms"
                )
        window.close()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        main(folder)
