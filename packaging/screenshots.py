"""Play a few moves of the sample in the real windows, and save the manual's pictures of them."""

import io
import os
import tempfile
from contextlib import closing
from pathlib import Path
from random import Random

from PIL import Image
from PySide6.QtCore import QBuffer
from PySide6.QtGui import QImageWriter
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QWidget

from battlemat.campaigns import Campaigns
from battlemat.gm.window import GmWindow
from battlemat.main import start_qt
from battlemat.wording import Wording
from battlemat_core.commands.attack import Attack
from battlemat_core.commands.fight import EndTurn
from battlemat_core.commands.movement import Move
from battlemat_core.game import Game

PICTURES = Path(__file__).resolve().parent.parent / "docs" / "pictures"


def save(widget: QWidget, name: str) -> None:
    QTest.qWait(900)  # for tokens to finish gliding
    QImageWriter(encoded := QBuffer(), b"png").write(widget.grab().toImage())
    Image.open(io.BytesIO(encoded.data().data())).save(PICTURES / f"{name}.webp", quality=88)


def play(game: Game, window: GmWindow) -> None:
    window.showNormal()
    window.resize(1600, 900)
    window.desk.projection.show_current()
    projector = window.desk.projection.window
    assert projector
    projector.resize(1600, 900)
    QTest.qWait(100)
    game.submit(Move("ann", (13, 8.7)))
    game.submit(Attack(id="ann", target="captain", weapon="sword"))
    save(projector, "projector")
    window.desk.toolbox.aiming.aim_at("captain")
    window.desk.toolbox.aiming.adjust(haste=True)
    save(window, "gm-window")
    window.desk.toolbox.aiming.drop()
    for _ in range(9):
        game.submit(EndTurn())
    window.desk.looking_back.toggle()
    window.desk.looking_back.look_at(2)
    save(window, "timeline")
    game.switch_to(game.campaign.battles_in_order()[-1].id)
    window.desk.toolbox.take("pen")
    save(window, "sketch")
    window.close()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ["BATTLEMAT_HOME"] = home
        wording = Wording()
        app = start_qt(wording, with_display=False)
        campaigns = Campaigns(wording.language)
        with closing(Game(campaigns.sample(), Random(4))) as game:
            play(game, GmWindow(game, campaigns, wording))
