"""The players' screen at a real table: the GM's hold on it, true scale, miniatures, touch and one screen."""

import json
import os
import subprocess
import sys
from pathlib import Path
from random import Random

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QApplication

from battlemat import theme
from battlemat.campaigns import Campaigns
from battlemat.canvas.view import Camera
from battlemat.gm.window import GmWindow
from battlemat.projector.display import Display
from support.hands import Fingers, Hands, pixels
from support.secret_things import keep_secret_things

SLANT = ((0.12, 0.05), (0.9, 0.14), (0.97, 0.93), (0.02, 0.85))


@pytest.fixture
def duel(table):
    table.board("square")
    table.guard("ann", (0.5, 0.5), side="party", name="Ann")
    table.guard("bob", (4.5, 0.5), name="Bob")
    table.fight("ann", "bob")
    return table


def calibrate(gm, **settings):
    projection = gm.window.desk.projection
    projection.displays[projection.window.screen()] = Display(**settings)
    projection.window.calibrate()


def test_the_frame_is_dragged_unless_the_view_is_locked(gm, projector, duel):
    players, frame = projector(), gm.window.desk.frame
    gm.keys("F7")
    (x, y), tab = players.stage.camera.centre, gm.spot(frame)
    gm.drag(tab, tab + QPoint(-80, 40))
    assert players.stage.camera.centre == pytest.approx((x - 2, y + 1))
    assert frame.outline.rect() == players.stage.visible_rect()
    gm.keys("Ctrl+F7")
    camera = players.stage.camera
    gm.drag(gm.spot(frame), gm.spot(frame) + QPoint(-80, 40))
    players.drag((2.5, 3.5), (6.5, 5.5))
    gm.keys("Shift+F7")
    assert players.stage.camera == camera


def test_the_view_follows_the_turn(gm, projector, duel):
    players = projector()
    gm.window.acts["follow"].trigger()
    gm.keys("N")
    assert players.stage.camera.centre == (4.5, 0.5)


def test_one_key_blanks_and_another_freezes(gm, projector, duel):
    players = projector()
    gm.keys("F8")
    assert set(bytes(pixels(players.window).constBits())) == {0, 255}
    gm.keys("F8")
    screen = pixels(players.window)
    assert players.stage.battle_scene.discs.keys() == {"ann", "bob"}
    gm.keys("F9")
    duel.do("move", id="ann", to=(3.5, 0.5))
    duel.do("attack", id="ann", target="bob", weapon="sword")
    gm.keys("Z")
    gm.click((2.0, 2.0))
    assert pixels(players.window) == screen
    players.drag("ann", (1.5, 3.5))
    assert (players.stage.bubble.text, duel["ann"].at) == ("The GM is arranging things.", (3.5, 0.5))
    gm.press_button("Frozen")
    assert players.stage.battle_scene.discs["ann"].centre == (3.5, 0.5)


def test_the_gm_points_and_shows_a_ruler_only_on_purpose(gm, projector, duel):
    players = projector()
    screen = pixels(players.window)
    gm.keys("R")
    gm.drag((0.5, 3.5), (4.5, 3.5))
    assert pixels(players.window) == screen
    gm.press_button("For the players too")
    gm.drag((0.5, 3.5), (4.5, 3.5))
    assert players.readings() == ["4 m"]
    gm.keys("Z")
    assert pixels(players.window) == screen
    gm.click((2.0, 2.0))
    assert pixels(players.window) != screen


@pytest.mark.parametrize("hands", [Hands, Fingers])
@pytest.mark.parametrize("turns", range(4))
def test_input_lands_where_the_light_falls_under_any_turn_and_slant(gm, projector, duel, hands, turns):
    players = hands(projector().window)
    calibrate(gm, quarter_turns=turns, corners=SLANT)
    players.stage.look(Camera((2, 2), 60))
    assert pixels(players.window).pixelColor(3, 3).name() == "#000000"
    rim = players.spot((0.5, 0.085))
    assert pixels(players.window).pixelColor(rim).blue() > 180 > pixels(players.window).pixelColor(rim).red()
    players.drag("ann", (-2.5, 4.5))
    assert duel["ann"].at == (-2.5, 4.5)
    players.press_button("End turn")
    assert duel.known.turn == "bob"


def test_a_quarter_turn_puts_the_top_of_the_picture_on_the_right(gm, projector, duel):
    players = projector()
    calibrate(gm, quarter_turns=1)
    assert players.spot(players.window.view.order).x() > 0.9 * players.window.width()


def test_a_bar_matched_to_a_ruler_gives_true_scale_that_is_remembered(gm, projector, duel):
    players = projector()
    gm.window.acts["calibrate"].trigger()
    QApplication.processEvents()
    dialog, drawn = Hands(QApplication.activeWindow(), gm.stage), players.window.view.overlay.density * 200
    dialog.click(dialog.window.bar)
    dialog.type("40\n")
    dialog.pick(dialog.window.scale, "1 cm")
    dialog.press_button("Done")
    gm.click(gm.window.top.projector)
    assert projector().stage.camera.zoom == pytest.approx(drawn / 40)


def test_with_miniatures_the_ground_stays_bare_and_distances_are_typed(gm, projector, duel):
    players = projector()
    gm.window.acts["miniatures"].trigger()
    duel.do("set_own_dice", sides=["party"])
    ground = pixels(players.stage)
    gm.click(gm.row(gm.window.side.order.list, "Bob"))
    gm.type("12\n")
    assert (players.window.view.news.text(), pixels(players.stage)) == ("Ann: roll 4 dice", ground)
    gm.type("4\n")
    assert players.window.view.news.text().startswith("Ann shoots Bob")
    gm.keys("N", "Shift+F")
    assert (pixels(players.stage), players.stage.battle_scene.tokens) == (ground, {})


def test_a_hero_who_is_a_miniature_is_a_ring_on_the_table_among_the_foes_tokens(gm, projector, duel):
    players = projector()

    def middles():
        return [pixels(players.stage).pixelColor(players.stage.to_view(duel[id].at)) for id in ("ann", "bob")]

    ann, bob = middles()
    ground = pixels(players.stage).pixelColor(
        players.stage.to_view((duel["ann"].at[0], duel["ann"].at[1] + 2))
    )
    gm.window.acts["hero_miniatures"].trigger()
    assert middles() == [ground, bob] and ann != ground and players.stage.holds_still
    assert not gm.stage.battle_scene.tokens["ann"].look.is_ring
    gm.click("bob")
    assert gm.window.side.attack.tape.isVisible() and not gm.window.side.attack.tape.hasFocus()


def test_a_fallen_miniatures_ring_is_crossed_out_beyond_its_base(projector, duel):
    duel.do("set_miniatures", on=True, heroes_only=True)
    stage = projector().stage

    def corner():
        disc = stage.battle_scene.discs["ann"]
        return (
            pixels(stage).pixelColor(stage.to_view([each + 0.9 * disc.radius for each in disc.centre])).name()
        )

    assert corner() != theme.BAD
    duel.do("set_health", id="ann", health=0)
    assert corner() == theme.BAD


def test_among_miniatures_one_enter_leaves_the_defence_to_the_player(gm, duel):
    duel.do("set_miniatures", on=True)
    gm.keys("N")
    gm.click(gm.row(gm.window.side.order.list, "Ann"))
    gm.type("\n")
    assert duel.known.question.id == "ann"
    gm.keys("N")
    assert (duel.known.question.id, duel.known.turn) == ("ann", "bob")
    gm.press_button("Call it off and end the turn")
    assert (duel.known.question, duel.known.turn) == (None, "ann")


def test_among_miniatures_the_table_attacks_from_the_order_and_says_how_far(projector, duel):
    duel.do("set_miniatures", on=True)
    fingers = Fingers(projector().window)
    pixels(fingers.window)
    fingers.click(QPoint(270, 28))
    fingers.press_button("Bow…")
    fingers.press_button("up to 20 m · 4 dice")
    assert duel.game.file.last_step().events[-1].exchange.attack_pool.dice == 4


def test_the_picture_comes_back_under_the_miniatures(gm, projector, duel):
    duel.do("set_miniatures", on=True)
    projector()
    gm.keys("F7", "Ctrl+F7")
    camera = gm.window.desk.projection.window.stage.camera
    gm.keys("F5")
    again = projector()
    assert (again.stage.camera, again.window.view.is_locked) == (camera, True)


def test_a_shown_ruler_never_starts_on_a_hidden_creature_and_is_private_next_time(gm, projector, duel):
    duel.add("lurker", (2.5, 3.5), hidden=True)
    players = projector()
    gm.keys("R")
    gm.press_button("For the players too")
    gm.drag("lurker", (4.5, 3.5))
    assert players.readings() == []
    gm.keys("V", "R")
    gm.drag((0.5, 3.5), (4.5, 3.5))
    assert (gm.readings(), players.readings()) == (["4 m"], [])


def test_one_screen_asks_before_it_shows_what_is_being_prepared(gm, projector, duel):
    projector()
    shown = duel.game.screens.shown
    gm.keys("Ctrl+N", "F4", "Return")
    assert (gm.window.isVisible(), duel.game.screens.shown) == (True, shown)
    gm.keys("F4")
    gm.press_button("Show it")
    assert (gm.window.isVisible(), duel.game.screens.shown) == (False, duel.game.current)


def test_phones_are_off_until_the_switch_and_resume_on_what_they_saw(gm, duel, wording):
    gm.keys("Ctrl+P")
    phones = gm.window.desk.phones
    assert phones.url is None
    gm.window.desk.phones_dialog.close()
    gm.window.activateWindow()
    phones.start("127.0.0.1", 0)
    shown = duel.game.screens.shown
    gm.keys("Ctrl+N", "F8")
    gm.window.close()
    again = GmWindow(duel.game, Campaigns("en"), wording)
    again.desk.phones.start("127.0.0.1", 0)
    table = duel.game.screens.state
    again.close()
    assert (table.shown, table.blank) == (shown, True) and shown != duel.game.current


def test_two_fingers_race_for_one_cell_while_a_third_rests(projector, table):
    table.board("square")
    table.add("ann", (0.5, 0.5), side="party")
    table.add("mira", (4.5, 0.5), side="party")
    fingers = Fingers(projector().window)
    camera, items = fingers.stage.camera, len(fingers.stage.battle_scene.items())
    for finger, what in (
        (2, (6.5, 4.5)),
        (0, "ann"),
        (2, (6.9, 4.8)),
        (1, "mira"),
        (0, (2.5, 2.5)),
        (1, (2.5, 2.6)),
    ):
        fingers.touch(finger, what)
    assert fingers.readings() == ["3 m", "3 m"]
    for finger, at in ((1, (2.5, 2.6)), (0, (2.5, 2.5)), (2, (6.9, 4.8))):
        fingers.touch(finger, at, lift=True)
    assert (table["mira"].at, table["ann"].at) == ((2.5, 2.5), (0.5, 0.5))
    assert (fingers.stage.camera, len(fingers.stage.battle_scene.items())) == (camera, items)


def test_two_fingers_on_bare_ground_pinch(projector, duel):
    fingers = Fingers(projector().window)
    zoom = fingers.stage.camera.zoom
    for finger, x in ((0, 500), (1, 600), (1, 700)):
        fingers.touch(finger, QPoint(x, 600))
    assert fingers.stage.camera.zoom == pytest.approx(2 * zoom)
    for finger in (0, 1):
        fingers.touch(finger, QPoint(600, 600), lift=True)


def test_a_whole_turn_is_played_by_touch(projector, duel):
    duel.do("set_own_dice", sides=["party"])
    fingers = Fingers(projector().window)
    fingers.drag("ann", (0.5, 4.5))
    fingers.click("ann")
    fingers.press_button("Take the move back")
    fingers.drag("ann", (3.5, 0.5))
    for offers in (["Sword · 6 dice", "0"], ["Sword · 4 dice", "Hasten for a penalty token", "0"]):
        fingers.click("bob")
        for text in offers:
            fingers.press_button(text)
    fingers.press_button("End turn")
    assert (duel["ann"].at, duel["ann"].penalties, duel.known.turn) == ((3.5, 0.5), 1, "bob")


def test_in_words_alone_a_card_is_tapped(projector, table):
    table.guard("ann", side="party")
    table.guard("bob")
    table.fight("ann", "bob")
    fingers = Fingers(projector().window)
    pixels(fingers.window)
    fingers.click(QPoint(800, 300))
    fingers.press_button("Sword · 6 dice")
    assert table["bob"].penalties == 1


def test_on_one_screen_the_gm_runs_the_foes_and_is_warned_before_secrets(gm, duel):
    duel.add("lurker", (2.5, 2.5), hidden=True)
    gm.keys("F4")
    host = Hands(gm.window.desk.projection.window)
    assert (gm.window.isVisible(), sorted(host.stage.battle_scene.discs)) == (False, ["ann", "bob"])
    host.keys("Ctrl+Z")
    assert "lurker" in duel.known.figures
    host.keys("N")
    calibrate(gm, position_mm=10)
    x = host.stage.camera.centre[0]
    host.keys("Left")
    assert host.stage.camera.centre[0] < x
    host.drag("bob", (1.5, 0.5))
    host.click("ann")
    host.press_button("Sword")
    host.keys("3", "Return")
    assert (duel["bob"].at, duel.game.file.last_step().events[-1].exchange.defence) == ((1.5, 0.5), "none")
    host.window.close()
    assert "every secret" in host.stage.bubble.text
    host.keys("Return")
    assert not gm.window.isVisible()
    assert gm.window.desk.one_screen.was_left_on
    host.keys("F4")
    host.press_button("Show my window")
    assert (gm.window.isVisible(), gm.window.desk.projection.is_on) == (True, False)


@pytest.mark.parametrize("seed", range(8))
def test_campaigns_that_differ_only_in_secrets_give_the_same_pixels(gm, projector, table, qtbot, seed):
    """The eastern room is under fog; `seed` stocks it, and the rest of the map, with secrets."""
    frames = []
    for secrets in (None, Random(seed)):
        table.do("add_battle")
        table.board(["square", "hex", "hex-flat", "scale"][seed % 4])
        table.do("add_wall", points=[(6, 2), (6, 0), (0, 0), (0, 6), (6, 6), (6, 3)])
        table.do("add_wall", points=[(6, 2), (6, 3)], kind="secret" if secrets else "wall")
        table.do("add_prop", id="barrel", prop="barrel", at=(1, 5))
        if seed % 2:
            table.do("set_place", base="grass", frame=[(-2, -2), (12, 8)] if seed % 4 == 1 else None)
        table.do("set_fog", fog="sight" if seed < 4 else "hand")
        table.do("reveal", room=(3, 3))
        hero = table.do("create", name="Ann", side="party", sheet={"size": 5}, at=(1.2, 1.2))["id"]
        for _ in range(4 if secrets else 0):
            x, y = secrets.uniform(7.5, 40), secrets.uniform(-9, 9)
            table.do("summon", species="goblin", name="Goblin", at=(x, y))
            table.do("summon", species="goblin", name="Goblin", at=(secrets.uniform(3, 5), 5), hidden=True)
            table.do("add_wall", points=[(x, y + 1), (x + 5, y + 1)], kind=secrets.choice(["wall", "door"]))
            table.do("paint_ground", kind="difficult", regions=[{"points": [(x, y)], "radius": 1}])
            for at, secret in (((x, y), False), ((2, 2), True)):
                table.do(
                    "draw",
                    ink={
                        "shape": "text",
                        "text": "trap",
                        "points": [at],
                        "colour": "#ff0000",
                        "weight": 1,
                        "secret": secret,
                    },
                )
        if secrets:
            keep_secret_things(table, secrets, (3, 3), (20, 3), "barrel")
            table.do("add_room", points=[(9, 1), (12, 1), (12, 4), (9, 4)])
        goblin = table.do("summon", species="goblin", name="Goblin", at=(4.2, 1.2))["id"]
        table.do("edit", id=goblin, notes=str(secrets), sheet={"size": 4, "armour": 3 * bool(secrets)})
        table.fight(hero, goblin)
        table.game.screens.show(table.game.current)
        shown = projector().window
        pixels(shown)
        qtbot.waitUntil(lambda shown=shown: shown.stage.battle_scene.scenery.is_sharp)
        # All in one go: smoothing rounds differently where a repainted part begins.
        shown.stage.battle_scene.light_grid(False)
        frames.append(pixels(shown))
        gm.click(gm.window.top.projector)
    assert frames[0] == frames[1]


@pytest.mark.parametrize(
    ("file", "scaling"),
    [*(("on_three_screens.py", each) for each in (1, 1.5, 2)), ("as_displays_come_and_go.py", 1)],
)
def test_on_simulated_screens(tmp_path, file, scaling):
    """Qt takes its screens once, as it starts, so these run in a process of their own."""
    sizes = {
        "laptop": (0, 1366, 768, 1),
        "television": (2000, 3840, 2160, scaling),
        "projector": (6000, 1280, 800, 1),
    }
    screens = [
        {
            "name": name,
            "x": x,
            "y": 0,
            "width": width,
            "height": height,
            "logicalDpi": 96 * scale,
            "logicalBaseDpi": 96,
        }
        for name, (x, width, height, scale) in sizes.items()
    ]
    (tmp_path / "screens.json").write_text(json.dumps({"screens": screens}))
    tests = Path(__file__).with_name(file)
    done = subprocess.run(
        [sys.executable, "-m", "pytest", "-q", "-p", "no:cacheprovider", tests],
        env=os.environ | {"BATTLEMAT_TEST_PLATFORM": "offscreen:configfile=screens.json"},
        cwd=tmp_path, capture_output=True, text=True,
    )  # fmt: skip
    assert done.returncode == 0, done.stdout
