"""How long a move takes: from a phone's request to all 12 phones and the repainted projector.

Run it with the project's Python. It prints wall-clock time. The phones are clients in this process, so
their reading is counted, and neither Wi-Fi nor a browser's drawing is.
"""

import os
import statistics
import sys
import tempfile
import time
from pathlib import Path

from PySide6.QtCore import QEvent, QObject

from battlemat.campaigns import Campaigns
from battlemat.gm.window import GmWindow
from battlemat.main import start_qt
from battlemat.sample import write_sample
from battlemat.wording import Wording
from battlemat_core.commands.creatures import Add
from battlemat_core.commands.fight import EndFight
from battlemat_core.commands.fog import SetFog
from battlemat_core.game import Game

sys.path.insert(0, str(Path(__file__).parents[1]))
from support.phones import Wire, until

PHONES, MOVES = 12, 60


class Frames(QObject):
    """Notes which step of the game a window last repainted."""

    def __init__(self, window, game):
        super().__init__()
        self._game, self.head = game, None
        window.installEventFilter(self)

    def eventFilter(self, watched, event):
        if event.type() == QEvent.Type.UpdateRequest:
            self.head = self._game.file.head
        return False


def measure(game, desk, frames, wires, left, index):
    """Seconds until the move is everywhere, and until any new ground is too."""
    until(lambda: not (desk.phones.is_busy or desk.projection.window.stage.battle_scene.is_gliding))
    wire, name, head = wires[index % PHONES], f"Hero {index % PHONES}", game.file.head
    (x, y), number = wire.figure(name)["token"]["at"], wire.state["done"] + 1
    # There and back, since only the place that it has left is sure to be free of the sample's props.
    to, left[name] = left.get(name, (x, y + 1.73)), (x, y)
    start = time.perf_counter()
    wire.send("move", to=to, number=number, moment=wire.state["table"]["moment"])
    until(lambda: frames.head == game.file.head != head)
    for each in wires:
        until(lambda each=each: each.figure(name)["token"]["at"] != [x, y])
    moved, ground = time.perf_counter() - start, wire.last("ground")
    until(lambda: wire.last("ground") != ground or not desk.phones.is_busy)
    return moved, time.perf_counter() - start if wire.last("ground") != ground else None


def report(title, times):
    if len(times) > 1:
        high = statistics.quantiles(times, n=20, method="inclusive")[-1]
        print(
            f"{title}: median {1000 * statistics.median(times):.0f} ms, 95th percentile {1000 * high:.0f} ms"
        )


def main(folder):
    os.environ["BATTLEMAT_HOME"] = folder
    start_qt(wording := Wording(), with_display=False)
    game = Game(write_sample(Path(folder) / "bench.battlemat", "en"))
    game.submit(EndFight())
    for index in range(PHONES):
        game.submit(Add(f"hero{index}", f"Hero {index}", at=(1 + 2 * index, 0.1), side="party"))
    window = GmWindow(game, Campaigns("en"), wording)
    window.showNormal()
    desk = window.desk
    desk.projection.show_current()
    for each in (window, desk.projection.window):
        each.resize(1920, 1080)
    frames, url = Frames(desk.projection.window, game), desk.phones.start("127.0.0.1", 0)
    crowd = len(game.campaign.battles[game.current].tokens)
    wires = [Wire(url).sit(desk.phones, f"Hero {index}") for index in range(PHONES)]
    print(f"{PHONES} phones, {crowd} creatures, two windows of 1920×1080")
    left = {}
    for title in ("a move", "a move under fog by sight"):
        times = [measure(game, desk, frames, wires, left, index) for index in range(MOVES)]
        report(title, [moved for moved, _ in times])
        report("  news of the ground that it changed", [ground for _, ground in times if ground])
        game.submit(SetFog("sight", 6))
    window.close()
    game.close()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        main(folder)
