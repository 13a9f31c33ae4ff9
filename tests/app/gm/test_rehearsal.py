import multiprocessing
import sys
from pathlib import Path

import msgspec
import pytest
from msgspec.structs import replace
from PySide6.QtCore import Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QApplication

from battlemat.gm.creatures.sheet_form import SheetForm
from battlemat.gm.rehearsal.words import percent
from battlemat.gm.rehearsal.workers import Workers
from battlemat_core.rehearsal import trial
from battlemat_core.seat import Seat

KEY, WAIT = "Shift+Y", 60_000


@pytest.fixture
def panel(gm, table, qtbot, monkeypatch):
    monkeypatch.setattr(trial, "ROUGH", (1, 30, 60))
    monkeypatch.setattr(trial, "PRECISE", (1, 30, 60))
    table.board("square")
    table.guard("hero", (1.5, 4.5), side="party")
    table.do("summon", species="bandit", name="Bandit", count=2, at=(3.5, 4.5))
    yield gm.window.desk.rehearsal
    gm.window.close()
    qtbot.waitUntil(lambda: not multiprocessing.active_children(), timeout=WAIT)


def finish(qtbot, panel):
    qtbot.waitUntil(lambda: not panel.rehearsal.playing, timeout=WAIT)
    assert panel.rehearsal.failure is None


def test_a_rehearsal_is_the_gms_alone_and_follows_the_battle(
    gm, table, game, panel, projector, export, qtbot
):
    players = projector()
    game.screens.show(game.current)
    before, step = game.campaign, game.file.last_step()
    shown, exported = players.stage.battle_scene.items(), export("before.png").read_bytes()
    heard = []
    game.subscribe(lambda battle, events: heard.append(events))
    gm.keys(KEY)
    finish(qtbot, panel)
    assert not heard  # phones and screens learn only what the game announces
    first = panel.rehearsal.trial
    assert panel.chance.text() == percent(first.tally.wins)
    assert panel.bars.rows == [("hero", first.tally.down("hero"))]
    assert panel.heat.spots
    assert game.campaign is before
    assert game.file.last_step() == step
    assert players.stage.battle_scene.items() == shown
    assert export("after.png").read_bytes() == exported
    if sys.platform == "linux":
        for worker in multiprocessing.active_children():
            assert "libQt" not in Path(f"/proc/{worker.pid}/maps").read_text()

    table.do("set_fog", fog="sight")
    panel.rehearsal.start()
    assert panel.rehearsal.trial is first
    table.do("summon", species="wolf", name="Wolf", at=(3.5, 6.5))
    qtbot.waitUntil(lambda: panel.rehearsal.trial is not first, timeout=WAIT)

    gm.keys("Shift+V")
    assert not panel.isVisible()
    assert not panel.heat.spots
    gm.keys("Shift+V")
    assert panel.isVisible()
    gm.window.desk.one_screen.enter()
    assert not panel.isVisible()
    assert not panel.rehearsal.playing


def test_a_proposal_changes_nothing_until_it_is_applied_and_is_one_step(gm, table, game, panel, qtbot):
    table.do("summon", species="bandit", name="Bandit", count=2, at=(3.5, 4.5))
    table.do("edit", id="hero", sheet=msgspec.to_builtins(game.campaign.bestiary["hero"].sheet))
    before = game.campaign
    gm.keys(KEY)
    finish(qtbot, panel)
    gm.press_button("Make it easier")
    finish(qtbot, panel)
    assert game.campaign is before
    by = panel.rehearsal.search.found.by
    assert panel.proposal.text() == f"Bandit: {-by} fewer"
    gm.press_button("Apply")
    assert len(game.campaign.creatures) == 5 + by
    gm.keys("Ctrl+Z")
    assert game.campaign == before


def test_a_dead_worker_and_a_fight_that_cannot_end_are_told(gm, table, panel, qtbot):
    table.do("add_wall", points=[(1, 4), (2, 4), (2, 5), (1, 5), (1, 4)])
    gm.keys(KEY)
    qtbot.waitUntil(lambda: bool(multiprocessing.active_children()), timeout=WAIT)
    multiprocessing.active_children()[0].kill()
    qtbot.waitUntil(panel.trouble.isVisible, timeout=WAIT)
    assert "ended from outside" in panel.trouble.text()
    gm.press_button("Go on")
    qtbot.waitUntil(lambda: panel.rehearsal.trial.tally.fights > 0, timeout=WAIT)
    assert (panel.chance.text(), panel.verdict.text()) == ("—", "This fight cannot end")


def test_what_a_worker_raises_is_told(gm, panel, qtbot):
    gm.keys(KEY)
    panel.rehearsal.stop()
    panel.rehearsal.start()
    panel.rehearsal.trial.setting = replace(panel.rehearsal.trial.setting, ruleset=None)
    with qtbot.waitSignal(panel.rehearsal.findChild(Workers).failed, timeout=WAIT):
        pass
    assert panel.trouble.text().startswith("The rehearsal failed")


def test_with_nobody_to_fight_it_says_so_and_starts_nothing(gm):
    gm.keys(KEY)
    assert gm.window.desk.rehearsal.trouble.isVisible()
    assert not gm.window.desk.rehearsal.rehearsal.playing


def test_a_temper_is_set_for_all_selected_and_is_a_secret(gm, table, game):
    table.board("square")
    for id, x in (("a", 2.5), ("b", 4.5)):
        table.guard(id, (x, 4.5))
    gm.stage.selection.set(["a", "b"])
    gm.click("a", Qt.MouseButton.RightButton)
    menu = QApplication.activePopupWidget()
    (cautious,) = (each for each in menu.findChildren(QAction) if each.text() == "Cautious")
    cautious.trigger()
    menu.close()
    assert {each.sheet.temper for each in game.campaign.creatures.values()} == {"cautious"}
    assert "cautious" not in repr(Seat(game, "players", game.current).knowledge.figures)
    gm.stage.selection.set(["a"])
    gm.keys("S")
    gm.pick(gm.window.findChild(SheetForm).temper, "Flees when hurt")
    assert game.campaign.creatures["a"].sheet.temper == "flees"
