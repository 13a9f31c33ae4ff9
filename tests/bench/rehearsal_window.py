"""How long the GM waits for a rehearsal's first estimate, from a cold start. This one goes by the clock."""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

sys.path.append(str(Path(__file__).parents[1]))

import scenes
from timing import flush, until

from battlemat.main import start_qt
from battlemat.wording import Wording
from battlemat_core.storage.file import CampaignFile
from support.skirmish import five_against_eight

GOAL, RUNS = 2, 3


def first_estimate(folder, walls):
    """Seconds from the menu's row to a painted figure, with the panel's imports and a new process."""
    start_qt(wording := Wording(), with_display=False)
    CampaignFile.create(path := folder / "fight.battlemat", five_against_eight(walls=walls).campaign).close()
    with scenes.gm_window(path, wording) as window:
        flush()
        start = time.perf_counter()
        window.acts["rehearse"].trigger()
        until(lambda: "%" in window.desk.rehearsal.chance.text())
        flush()
        return time.perf_counter() - start


if __name__ == "__main__" and sys.argv[1:]:
    with tempfile.TemporaryDirectory() as name:
        os.environ |= {"BATTLEMAT_HOME": name, "QT_QPA_PLATFORM": "offscreen", "LANGUAGE": "en"}
        print(first_estimate(Path(name), sys.argv[1] == "among walls"))
elif __name__ == "__main__":
    for where in ("on open ground", "among walls"):
        runs = [float(subprocess.check_output([sys.executable, __file__, where])) for _ in range(RUNS)]
        print(f"First estimate on screen, {where}: {statistics.median(runs):.2f} s (goal: {GOAL})")
