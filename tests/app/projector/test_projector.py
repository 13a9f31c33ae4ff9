import pytest
from PySide6.QtGui import QPainter

from battlemat import theme
from battlemat.canvas.pictures import Pictures
from battlemat.canvas.units import to_world
from battlemat.canvas.view import Camera
from battlemat.export.snapshot import render_snapshot
from battlemat_core.dice import Roll
from battlemat_core.model.events import Mention
from battlemat_core.model.events.actions import Affected
from support.hands import RIGHT, pixels
from support.table import BOARDS


def snapshot(seat, wording):
    return render_snapshot(seat.knowledge, Pictures(seat.picture), wording)


@pytest.mark.parametrize("board", BOARDS)
def test_nothing_the_gm_does_with_a_hidden_creature_shows(gm, projector, table, wording, board):
    table.board(board)
    table.guard("ann", (0.2, 0.2), side="party")
    table.do("summon", species="goblin", name="Goblin", at=(3, 3))
    table.do("start_fight")
    players = projector()
    screen, exported = pixels(players.window), snapshot(table.players, wording)

    gm.click(gm.window.side.tabs.tabBar().mapTo(gm.window, gm.window.side.tabs.tabBar().tabRect(2).center()))
    gm.click(gm.window.side.bestiary.hidden)
    gm.drag(gm.row(gm.window.side.bestiary.list, "Goblin"), (8.0, 4.0))
    (lurker,) = (id for id, figure in table.known.figures.items() if figure.hidden)
    gm.click(lurker)
    gm.hold(lurker, (17.0, 10.0))
    assert pixels(players.window) == screen
    gm.release((17.0, 10.0))
    assert table[lurker].at[0] > 16
    if board != "sketch":
        gm.keys("R")
        gm.drag(lurker, "ann")
    assert pixels(players.window) == screen
    assert snapshot(table.players, wording) == exported

    gm.keys("V")
    gm.click(lurker, RIGHT)
    gm.choose("Reveal")
    assert pixels(players.window) != screen


def test_only_show_this_changes_what_the_players_see(gm, projector, table):
    table.add("ann", (0, 0))
    players = projector()
    screen = pixels(players.window)
    gm.window.activateWindow()  # offscreen, the projector has the keyboard that it would refuse on a desktop
    gm.click(gm.window.top.battles)
    gm.choose("New battle")
    table.add("ogre", (2, 2), size=10)
    assert pixels(players.window) == screen
    gm.click(gm.window.top.show_this)
    assert list(players.stage.battle_scene.discs) == ["ogre"]
    gm.keys("Ctrl+Shift+N", "Return")
    assert players.stage.battle_scene.knowledge is None


def test_the_result_stays_up_while_the_gm_works_in_secret(projector, table):
    table.guard("ann", (0, 0))
    table.guard("bob", (1, 0))
    players = projector()
    table.do("attack", id="ann", target="bob", weapon="sword")
    table.add("lurker", hidden=True)
    assert players.window.view.banner.isVisible()
    table.game.undo(), table.game.undo()
    assert not players.window.view.banner.isVisible()


def test_a_token_glides_along_its_route_and_the_scene_comes_to_rest(projector, table, qtbot):
    table.board("square")
    table.add("ann", (0.5, 0.5))
    scene = projector().stage.battle_scene
    start = scene.tokens["ann"].pos()
    table.do("move", id="ann", to=(4.5, 0.5))
    assert scene.tokens["ann"].pos() == start
    qtbot.waitUntil(lambda: not scene.is_gliding)
    assert to_world(scene.tokens["ann"].pos()) == (4.5, 0.5)


def test_snapshots_at_any_zoom_are_equal_and_leave_the_view_alone(gm, qtbot, table, home):
    table.add("ann", (0, 0))
    gm.click("ann")
    for _ in range(3):
        gm.keys("Ctrl+-")
        camera = gm.stage.camera
        gm.keys("Ctrl+E")
        assert gm.stage.camera == camera
    qtbot.waitUntil(lambda: len(list(home.rglob("*.png"))) == 3)
    pictures = [path.read_bytes() for path in home.rglob("*.png")]
    assert (len(pictures), len(set(pictures))) == (3, 1)


def test_what_was_staged_behind_a_freeze_is_not_shown_by_switching_off_and_on(gm, table, projector):
    projector()
    gm.keys("F9")
    table.add("dragon", (3, 3))
    gm.keys("F5", "F5")
    stage = gm.window.desk.projection.window.stage
    assert stage.battle_scene.knowledge is None
    gm.press_button("Blank")
    assert list(stage.battle_scene.knowledge.figures) == ["dragon"]


def test_filling_the_screen_cuts_no_wall_of_a_built_place_off(projector, table):
    table.do("set_place", base="grass", frame=[(0, 0), (25, 16)])
    table.do("add_room", points=[(1, 0.6), (7, 0.6), (7, 5), (1, 5)])
    table.add("ann", (12, 8))
    stage = projector().stage
    assert stage.rect().contains(stage.to_view((1, 0.6)))


@pytest.mark.parametrize("language", ["ru"])
def test_a_killing_blow_is_written_whole(projector, table, wording, monkeypatch):
    table.guard("ann", (0, 0), side="party")
    table.add("rat", (1, 0), max_health=1)
    banner, written = projector().window.view.banner, {}

    class Watched(QPainter):
        def drawText(self, box, flags, text):
            written[text] = self.boundingRect(box, flags, text).width() <= box.width()

    monkeypatch.setattr("battlemat.projector.banner.QPainter", Watched)
    table.do("attack", id="ann", target="rat", weapon="sword", defence="none", rolls={"attack": 4})
    banner.grab()
    (verdict,) = (text for text in written if text.startswith("Попадание"))
    assert "урон" in verdict and verdict.endswith("цель выбывает") and all(written.values())


def test_the_question_keeps_clear_of_the_fighters_and_of_the_party(projector, table):
    table.board("square")
    table.guard("ann", (0.5, 0.5), side="party")
    table.guard("orc", (1.5, 0.5))
    table.guard("bob", (0.5, 7.5), side="party")
    table.guard("eve", (0.5, -6.5), side="party")
    players = projector()
    players.stage.look(Camera((0.5, 0.5), 40))
    table.do("declare", aims=[{"id": "orc", "target": "ann", "weapon": "sword"}])
    prompt = players.window.view.prompt
    assert prompt.isVisible() and players.stage.rect().contains(prompt.geometry())
    for disc in players.stage.battle_scene.discs.values():
        assert not prompt.geometry().adjusted(-20, -20, 20, 20).contains(players.stage.to_view(disc.centre))


def test_a_far_glimpse_does_not_shrink_the_party_and_the_view_holds_while_they_stay_in_it(table, projector):
    table.board("square")
    table.do("add_room", points=[(0, 0), (150, 0), (150, 4), (0, 4)])
    table.do("set_fog", fog="sight", range=200)
    table.guard("ann", (1.5, 1.5), side="party")
    stage = projector().stage
    camera = stage.camera
    assert stage.viewport().height() / camera.zoom < 25
    table.do("place", id="ann", to=(4.5, 1.5))
    assert stage.camera == camera
    table.do("place", id="ann", to=(60.5, 1.5))
    assert stage.viewport().rect().contains(stage.to_view((60.5, 1.5)))


@pytest.mark.parametrize("resisted", [False, True])
def test_only_a_failed_saves_total_is_red(projector, table, resisted):
    table.guard("ann", (0, 0), side="party")
    banner = projector().window.view.banner
    save = Affected(
        Mention("ann", "Ann", "party", True), "", roll=Roll(3, 6, adds=True), resisted=resisted, damage=3
    )
    banner.announce(table.known.rules, [save], lambda box: 0)
    image = pixels(banner)
    colours = {image.pixelColor(x, y).name() for x in range(image.width()) for y in range(image.height())}
    assert theme.GOOD not in colours and (theme.BAD in colours) != resisted
