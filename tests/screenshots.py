"""Play the sample in the real windows and a real browser, and save the manual's pictures of them."""

import io
import os
import tempfile
from contextlib import closing, contextmanager
from pathlib import Path
from random import Random

from PIL import Image
from PySide6.QtCore import QBuffer
from PySide6.QtGui import QImageWriter
from PySide6.QtTest import QTest

from battlemat.campaigns import Campaigns
from battlemat.export.choices import unwatched
from battlemat.export.report import report_html
from battlemat.gm.window import GmWindow
from battlemat.main import speak, start_qt
from battlemat.wording import Wording
from battlemat_core.game import Game
from battlemat_core.timeline import Timeline
from support.phones import Handset, in_browser
from support.table import Table

PICTURES = Path(__file__).resolve().parent.parent / "docs" / "pictures"
CRYPT = {
    "wall": [
        [[0, 2], [7, 2], [7, 9], [0, 9], [0, 2]], [[7, 5], [11, 5]], [[7, 7], [11, 7]],
        [[11, 0], [20, 0], [20, 11], [11, 11], [11, 0]], [[14, 3], [15, 3], [15, 4], [14, 4], [14, 3]],
        [[14, 7], [15, 7], [15, 8], [14, 8], [14, 7]], [[2, 9], [2, 12], [11, 12], [11, 11]],
        [[4, 9], [4, 10], [11, 10]],
    ],
    "door": [[[7, 5], [7, 7]], [[11, 5], [11, 7]]],
    "secret": [[[2, 9], [4, 9]]],
    "low": [[[17, 4], [17, 7]]],
}  # fmt: skip


def keep(name, *pngs):
    """Side by side, if there are several."""
    parts = [Image.open(io.BytesIO(png)) for png in pngs]
    whole = Image.new("RGB", (sum(part.width + 24 for part in parts) - 24, parts[0].height), "#39434f")
    for index, part in enumerate(parts):
        whole.paste(part, (index * (part.width + 24), 0))
    whole.save(PICTURES / f"{name}.webp", quality=80)


def save(widget, name, size=None):
    widget.resize(*size or widget.size().toTuple())
    QTest.qWait(900)  # for tokens to finish gliding
    QImageWriter(encoded := QBuffer(), b"png").write(widget.grab().toImage())
    keep(name, encoded.data().data())


@contextmanager
def sample(app, language):
    """With Ann's first blow struck, and the projector on."""
    speak(app, wording := Wording(language))
    campaigns = Campaigns(language)
    with closing(Game(campaigns.sample(), Random(1))) as game:
        window, table = GmWindow(game, campaigns, wording), Table(game)
        window.showNormal()
        window.resize(1366, 768)
        window.desk.projection.show_current()
        window.desk.projection.window.resize(1366, 768)
        QTest.qWait(100)
        table.do("move", id="ann", to=(13, 8.7))
        table.do("attack", id="ann", target="captain", weapon="sword")
        yield window, table
        window.close()


def attack(window, name):
    aiming = window.desk.toolbox.aiming
    aiming.aim_at("captain")
    aiming.adjust(haste=True)
    save(window, name)
    aiming.drop()


def phone(window, table):
    while table.known.turn != "mira":
        table.do("end_turn")
    phones = window.desk.phones
    url = phones.start("127.0.0.1", 0)

    def story(browser, at_desk):
        mira, shots = Handset(browser, url, (360, 700), scale=1.25), []

        def shoot():
            mira.page.wait_for_timeout(700)
            shots.append(mira.page.screenshot())

        mira.wait("page.map?.ground")
        mira.press("Mira", "#drawer")
        mira.wait("page.state.wish")
        at_desk(lambda: phones.accept(phones.entries()[0].id))
        mira.wait("page.me")
        at = at_desk(lambda: table["mira"].at)
        mira.carry(at, (at[0] + 2, at[1] - 1.7))
        shoot()
        mira.touch("End")
        mira.press("Captain", "#order")
        shoot()
        aim = {"id": "captain", "target": "mira", "weapon": "axe"}
        at_desk(lambda: table.do("declare", aims=[aim], overrule=True))
        shoot()
        keep("phone", *shots)

    in_browser(story)
    table.do("cancel_attack")
    phones.stop()


def report(window, game):
    stage = window.stage
    html = report_html(
        Timeline(game, game.current), "players", stage.battle_scene.pictures, stage.wording, unwatched
    )

    def story(browser, at_desk):
        page = browser.new_page(viewport={"width": 900, "height": 1000})
        page.set_content(html)
        keep("report", page.screenshot())

    in_browser(story)


def dialogs(window):
    window.acts["print"].trigger()
    save(window.desk.snapshots.dialog, "print", (940, 520))
    window.desk.snapshots.dialog.reject()
    window.acts["rules"].trigger()
    editor = window.desk.rules_editor
    editor.open_at("hits")
    save(editor, "rules", (1260, 640))
    editor.reject()


def crypt(window, table):
    table.do("add_battle", name="The crypt")
    table.board("square")
    for kind, chains in CRYPT.items():
        for index, points in enumerate(chains):
            table.do("add_wall", id=f"{kind}{index}", points=points, kind=kind, inset=kind != "wall")
    table.do("set_fog", fog="sight")
    table.do("bring", id="mira", at=(3.5, 5.5))
    table.do("bring", id="ann", at=(10.5, 5.5))
    for at in ((16.5, 5.5), (13.5, 1.5), (18.5, 9.5)):
        table.do("summon", species="skeleton", name="Skeleton", at=at)
    for door in ("door0", "door1"):
        table.do("set_door", id=door, open=True)
    window.stage.fit()
    window.desk.toolbox.take("walls")
    save(window, "walls")
    window.desk.projection.show_current()
    save(window.desk.projection.window, "fog")


def co_gm(window, table):
    camp = table.do("generate", place="camp", seed=2, size="small", name="The camp")
    for hero in ("ann", "mira", "oleg"):
        table.do("bring", id=hero, at=camp["party"])
    table.do("summon", species="bandit", name="Bandit", count=6, at=(7.5, 6.5))
    table.do("start_fight")
    while table.known.turn in ("ann", "mira", "oleg"):
        table.do("end_turn")
    window.desk.toolbox.take("select")
    window.desk.projection.show_current()
    window.stage.fit()
    window.acts["plan"].trigger()
    save(window, "plan")
    window.acts["plan"].trigger()
    window.acts["rehearse"].trigger()
    QTest.qWait(1000)
    while window.desk.rehearsal.rehearsal.playing:
        QTest.qWait(200)
    save(window, "rehearsal")
    window.acts["rehearse"].trigger()


def play(window, table):
    desk, game = window.desk, table.game
    save(desk.projection.window, "projector")
    attack(window, "gm-window")
    phone(window, table)
    for _ in range(8):
        table.do("end_turn")
    report(window, game)
    dialogs(window)
    desk.looking_back.toggle()
    desk.looking_back.look_at(2)
    save(window, "timeline")
    game.switch_to(game.campaign.battles_in_order()[1].id)
    window.stage.selection.set(["oleg"])
    window.acts["sheet"].trigger()
    save(window, "sheet")
    game.switch_to(game.campaign.battles_in_order()[2].id)
    desk.toolbox.take("pen")
    save(window, "sketch")
    crypt(window, table)
    co_gm(window, table)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ["BATTLEMAT_HOME"] = home
        app = start_qt(Wording(), with_display=False)
        with sample(app, "en") as (window, table):
            play(window, table)
        with sample(app, "ru") as (window, table):
            attack(window, "gm-window-ru")
