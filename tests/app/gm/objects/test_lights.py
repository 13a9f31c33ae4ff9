import pytest
from msgspec.structs import replace
from PySide6.QtWidgets import QApplication, QCheckBox

from battlemat.canvas.view import Camera
from battlemat.gm.creatures.sheet_form import SheetForm
from battlemat_core.commands.ruleset import SetRules
from battlemat_core.model.light import Light
from support.hands import RIGHT, pixels


def choose_within(gm, submenu, text):
    menu = QApplication.activePopupWidget()
    menu.setActiveAction(next(each for each in menu.actions() if each.text() == submenu))
    gm.choose(text)


def answer(gm, text):
    gm.keys("Ctrl+A")
    gm.type(text)
    gm.keys("Return")


@pytest.fixture(autouse=True)
def two(table, window):
    table.board("square")
    table.guard("ann", (2.5, 2.5), side="party")
    table.guard("orc", (5.5, 2.5))
    window.stage.look(Camera((4, 4), 40))


def set_time(gm, time):
    gm.click(gm.window.rail.buttons["daylight"])
    gm.choose(time)


def test_night_offers_fog_and_then_torches(gm, table):
    set_time(gm, "Night")
    assert "orc" in table.players.knowledge.figures
    gm.press_button("Players see only what is lit")
    assert "orc" not in table.players.knowledge.figures
    gm.press_button("Light their torches")
    assert "orc" in table.players.knowledge.figures and gm.stage.battle_scene.tokens["ann"].look.flame
    set_time(gm, "Night")
    assert gm.window.acts["light_dark"].isChecked() and not gm.stage.bubble.text
    set_time(gm, "Day")
    assert table.known.lighting.own == "bright"


def test_a_light_is_placed_changed_put_out_moved_and_copied(gm, table):
    gm.keys("J")
    palette = gm.window.desk.objects.palette
    gm.click(palette.buttons["Light"])
    gm.pick(palette.lights, "Candle")
    gm.double_click((6.0, 6.0))
    (id,) = table.known.objects
    assert (table.known.objects[id].light, table.players.knowledge.objects) == (Light(1, 3), {})
    gm.keys("V")
    gm.click((6.0, 6.0), RIGHT)
    gm.choose("Radii of the light…")
    answer(gm, "2 900")
    assert "900" in gm.stage.bubble.text
    answer(gm, "2 5")
    gm.click((6.0, 6.0), RIGHT)
    choose_within(gm, "Colour of the light", "Blue")
    for row, shines in (("Put it out", False), ("Light it", True)):
        gm.click((6.0, 6.0), RIGHT)
        gm.choose(row)
        assert table.known.objects[id].shines == shines
    gm.drag((6.0, 6.0), (8.0, 6.0))
    assert table.known.objects[id].at == pytest.approx((8, 6), abs=0.1)
    gm.keys("Ctrl+D")
    assert [each.light for each in table.known.objects.values()] == [Light(2, 5, "#8fb8ff")] * 2
    gm.keys("Del")
    assert list(table.known.objects) == [id]


def test_a_campfire_is_put_out_and_lit_again(gm, table):
    table.do("add_prop", id="fire", prop="campfire", at=(6.5, 6.5))
    for row, light in (("Put it out", None), ("Light it", table.known.objects["fire"].light)):
        gm.click((6.5, 6.5), RIGHT)
        gm.choose(row)
        assert table.known.objects["fire"].light == light


def test_the_gm_and_the_table_light_a_torch(gm, table, projector):
    gm.click("ann")
    gm.keys("Shift+B")
    assert table.known.figures["ann"].light == Light(4, 8)
    gm.click("ann", RIGHT)
    choose_within(gm, "Carry a light", "Other radii…")
    answer(gm, "1 2")
    assert table.known.figures["ann"].light == Light(1, 2)
    players = projector()
    players.click("ann")
    players.press_button("Put the light out")
    players.click("ann")
    assert "Light a torch" not in players.buttons()
    table.do("set_light", light="dim")
    players.click("ann")
    players.press_button("Light a torch")
    assert table.known.figures["ann"].light == Light(4, 8)


def test_rules_without_invisibility_gain_it_in_the_same_step(gm, table):
    rules = table.known.rules
    old = replace(
        rules, conditions={key: each for key, each in rules.conditions.items() if not each.invisible}
    )
    table.game.submit(SetRules(old))
    gm.click("orc", RIGHT)
    choose_within(gm, "Conditions", "Invisible")
    assert gm.stage.battle_scene.tokens["orc"].look.hidden
    gm.keys("Ctrl+D")
    assert (len(table.known.figures), list(table.players.knowledge.figures)) == (3, ["ann"])
    gm.keys("Ctrl+Z", "Ctrl+Z")
    assert table.known.rules == old and "orc" in table.players.knowledge.figures


def test_an_invisible_hero_is_a_ghost_for_everyone(gm, table, projector):
    players = projector()
    before = pixels(players.window)
    table.do("set_condition", id="ann", condition="invisible")
    assert pixels(players.window) != before
    assert all(each.stage.battle_scene.tokens["ann"].look.ghost for each in (gm, players))


def test_a_sheet_keeps_dark_sight_and_flight_through_edits_and_copies(gm, table):
    gm.click("orc")
    gm.keys("S")
    form = gm.window.findChild(SheetForm)
    form.flies.setFocus()
    gm.keys("Space")
    for field, typed in (("dark_sight", "7.5"), ("attacks", "2")):
        form.rest.boxes[field].setFocus()
        answer(gm, typed)
    gm.click("orc")
    gm.keys("Ctrl+D")
    sheets = [each.sheet for each in table.known.figures.values() if each.side == "foe"]
    assert [(each.dark_sight, each.flies, each.attacks) for each in sheets] == [(7.5, True, 2)] * 2


def test_darkness_is_a_line_of_the_attack_that_can_be_switched_off(gm, table, projector):
    table.do("move", id="orc", to=(3.5, 2.5))
    table.do("set_light", light="dark")
    table.fight("ann", "orc")
    players = projector()
    players.click("orc")
    assert "Darkness −3" in players.stage.bubble.text
    gm.click("orc")
    pool = gm.window.side.attack.attack_pool
    in_the_dark = pool.total.text()
    gm.click(next(each for each in pool.findChildren(QCheckBox) if each.accessibleName() == "Darkness"))
    assert pool.total.text() != in_the_dark
    heard = []
    table.game.subscribe(lambda battle, events: heard.extend(events))
    gm.keys("Return")
    if table.known.question:
        table.do("answer", id="orc", defence="none")
    sums = [line for event in heard for line in gm.stage.wording.log.sums(table.known.rules, event)]
    assert "Darkness −3 (switched off)" in sums[0]


def test_a_fight_starts_without_an_invisible_foe_and_offers_to_roll_it_in(gm, table):
    table.do("set_condition", id="orc", condition="invisible")
    gm.keys("F")
    assert table["orc"].initiative is None
    gm.press_button("Roll their initiative")
    assert table["orc"].initiative is not None and "orc" not in table.players.knowledge.figures
