"""Flying, raised ground and walls with a height, in the windows and on a phone."""

import pytest

from battlemat_core.model.objects import new_prop
from battlemat_core.rules.heights import relief_of
from support.hands import RIGHT, pixels


def take(gm, tool, *choices, height=None):
    gm.window.acts[tool].trigger()
    bar = gm.window.desk.toolbox.bar
    for name in choices:
        gm.click(bar.buttons[name])
    if height is not None:
        gm.click(bar.height_box)
        bar.height_box.selectAll()
        gm.type(f"{height}\n")


def ground_at(table, at):
    return relief_of(table.known.heights).at(at)


def raise_box(table, left, top, right, bottom, height):
    corners = [(left, top), (right, top), (right, bottom), (left, bottom)]
    table.do("raise_ground", regions=[{"points": corners}], height=height)


def test_the_gm_lifts_anyone_by_keys_and_by_typing(gm, table):
    table.add("ann", (8.5, 6.5))
    gm.click("ann")
    gm.keys("Alt+Up", "Alt+Up", "Alt+Up", "Alt+Down")
    look = gm.stage.battle_scene.tokens["ann"].look
    assert (table["ann"].height, look.height, look.aloft) == (4, "4 m", True)
    gm.keys("Shift+H")
    gm.type("high\n")
    assert table["ann"].height == 4
    gm.keys("Ctrl+A")
    gm.type("0\n")
    assert (table["ann"].height, table["ann"].aloft) == (0, False)


@pytest.mark.parametrize("sizes", [(4, 7), (7, 4), (5, 5, 5), (5, 9, 7)])
def test_each_of_a_stack_can_be_clicked(gm, table, sizes):
    ids = [f"c{number}" for number in range(len(sizes))]
    for number, (id, size) in enumerate(zip(ids, sizes, strict=True)):
        table.add(id, (3.5, 3.5) if number else (9.5, 6.5), size=size)
        table.do("set_height", id=id, height=3 * number)
        table.do("move", id=id, to=(9.5, 6.5))
    for id in ids:
        gm.keys("Esc")
        gm.click(id)
        assert list(gm.stage.selection.creatures) == [id]
    drawn = [gm.stage.battle_scene.tokens[id].zValue() for id in ids]
    assert drawn == sorted(set(drawn))


def test_one_dragged_under_a_flying_mount_does_not_mount_it(gm, table):
    table.add("ann", (5.5, 6.5))
    table.add("griffin", (10, 7), size=7)
    table.do("set_height", id="griffin", height=4)
    gm.drag("ann", (9.7, 6.7))
    assert (table["ann"].rides, table["ann"].height) == (None, 0)
    assert table["ann"].at != (5.5, 6.5)


def test_a_player_flies_on_the_projector_and_one_who_was_lifted_only_comes_down(gm, table, projector):
    table.add("owl", (6.5, 6.5), side="party", flies=True)
    table.add("ann", (10.5, 6.5), side="party")
    table.do("set_height", id="ann", height=4)
    players = projector()
    players.click("owl")
    players.press_button("Fly up to 2 m")
    players.click("ann")
    assert [each for each in players.buttons() if each.startswith("Fly")] == ["Fly down to 2 m"]
    players.press_button("Land")
    assert (table["owl"].height, table["ann"].height) == (2, 0)


def test_a_tower_is_climbed_only_by_its_ladder_which_leads_over_the_parapet(gm, table):
    table.board("square")
    table.add("ann", (14.5, 7.5), side="party")
    take(gm, "ground", "Ellipse", height=6)
    gm.drag((5, 4), (11, 10))
    assert (ground_at(table, (8, 7)), ground_at(table, (5.2, 4.2))) == (6, 0)
    take(gm, "walls", "Circle", "Low wall")
    gm.drag((8, 7), (11, 7))
    gm.window.acts["select"].trigger()
    gm.drag("ann", (9.5, 7.5))
    assert "Too high to climb" in gm.stage.bubble.text
    gm.keys("Esc")
    gm.window.acts["props"].trigger()
    gm.stage.tool.options.chosen = [new_prop("ladder", (0, 0))]
    gm.click((11.4, 7.3))
    (ladder,) = table.known.objects.values()
    assert (ladder.at, ladder.turn) == (pytest.approx((10.95, 7.5), abs=0.03), 180)
    table.do("set_fog", fog="sight")
    fog = table.players.knowledge.fog
    assert fog.knows((9.5, 7.5)) and not fog.knows((3.5, 7.5))
    gm.window.acts["select"].trigger()
    gm.drag("ann", (9.5, 7.5))
    look = gm.stage.battle_scene.tokens["ann"].look
    assert (table["ann"].at, look.height, look.aloft) == ((9.5, 7.5), "6 m", False)


def test_a_room_gets_a_roof_at_which_its_walls_end_and_loses_it_again(gm, table):
    table.do("add_room", points=[(5, 5), (10, 5), (10, 9), (5, 9)])
    for typed, ground, tops in (("4", 4, {4}), ("x", 4, {4}), ("0", 0, {None})):
        take(gm, "ground", "Whole room", height=typed)
        gm.click((7, 7))
        assert ground_at(table, (5.01, 5.01)) == ground
        assert {each.height for each in table.known.walls.values()} == tops


def test_a_wall_keeps_its_height_when_split_and_is_made_endless_in_its_menu(gm, table):
    table.board("square")
    take(gm, "walls", "Rectangle", height=3)
    gm.drag((5, 5), (10, 9))
    take(gm, "walls", "Remove")
    gm.click((10, 7))
    assert [each.height for each in table.known.walls.values()] == [3, 3]
    gm.window.acts["select"].trigger()
    gm.click((7, 5), RIGHT)
    gm.choose("Height…")
    gm.keys("Ctrl+A", "Backspace", "Return")
    assert None in [each.height for each in table.known.walls.values()]


def test_raised_ground_under_fog_casts_no_shadow_out_of_it(gm, table, projector):
    table.add("ann", (12.5, 6.5))
    table.do("set_fog", fog="hand")
    table.do("reveal", region={"points": [(10, 2), (18, 2), (18, 11), (10, 11)]})
    players = projector()
    before = pixels(players.window)
    raise_box(table, 4, 3, 9.5, 9, 20)
    assert pixels(players.window) == before
    raise_box(table, 4, 3, 10, 9, 20)
    foot = players.spot((10.6, 4.4))
    assert pixels(players.window).pixelColor(foot).lightness() < before.pixelColor(foot).lightness() - 30
