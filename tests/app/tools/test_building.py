import msgspec
import pytest
import shapely
from PIL import Image
from PySide6.QtWidgets import QApplication, QMenu

from battlemat.canvas.doors import leaf_lines
from battlemat.tools import draw
from battlemat.widgets.bubble import CORNER
from battlemat_core.geometry import between
from battlemat_core.rules.ground import in_order
from support.hands import RIGHT, SHIFT, pixels


def take(gm, tool, *choices):
    gm.window.acts[tool].trigger()
    bar = gm.window.desk.toolbox.bar
    for name in choices:
        gm.click(bar.buttons[name])
    return bar


def click_along(gm, *points):
    for point in points[:-1]:
        gm.click(point)
    gm.double_click(points[-1])


def surface_at(table, at):
    over = [
        each for each in in_order(table.known.surfaces) if shapely.intersects_xy(each.region.shape(), *at)
    ]
    return over[-1].surface if over else table.known.base


def walls(table, kind="wall"):
    return [each for each in table.known.walls.values() if each.kind == kind]


def length(table, kind="wall"):
    return pytest.approx(sum(shapely.LineString(each.points).length for each in walls(table, kind)), abs=0.02)


def test_a_brush_stroke_shows_at_once_and_is_one_small_step(gm, table):
    take(gm, "paint", "Grass")
    gm.hold(*[(step / 10, 4.0) for step in range(80)])
    shown = pixels(gm.window)
    on, off = (shown.pixelColor(gm.spot((3.0, y))) for y in (4.5, 5.5))
    assert on.green() > on.blue() + 20 and on.lightness() < 150 < off.lightness() and not table.known.surfaces
    gm.release((8.0, 4.0))
    (stroke,) = table.known.surfaces.values()
    assert len(msgspec.json.encode(stroke)) < 200
    take(gm, "paint", "Take paint away")
    gm.click((4.0, 4.0))
    assert [surface_at(table, (x, 4)) for x in (1, 4)] == ["grass", None]
    gm.keys("Ctrl+Z", "Ctrl+Z")
    assert not table.known.surfaces


def test_shapes_are_painted_and_built_floors_keep_to_cells(gm, table):
    table.board("square")
    take(gm, "paint", "Snow")
    gm.press_button("Fill everything")
    take(gm, "paint", "Ice", "Ellipse")
    gm.drag((0.0, 2.0), (4.0, 5.0))
    take(gm, "paint", "Sand", "Polygon")
    click_along(gm, (5.0, 2.0), (9.0, 2.0), (9.0, 6.0))
    spots = (2, 3.5), (0.2, 2.2), (8, 3), (6, 5)
    assert [surface_at(table, at) for at in spots] == ["ice", "snow", "sand", "snow"]
    bar = take(gm, "paint", "Planks", "Brush")
    gm.pick(bar.widths, "1 m")
    gm.drag((0.3, 6.4), (3.6, 6.4), (3.6, 9.3), (0.3, 9.3), (0.3, 6.4))
    planks = [each.region.shape() for each in table.known.surfaces.values() if each.surface == "planks"]
    assert shapely.union_all(planks).equals(shapely.box(0, 6, 4, 10) - shapely.box(1, 7, 3, 9))


def test_a_river_has_shallow_margins_but_no_ford_where_another_joins_it(gm, table):
    take(gm, "paint", "Deep water: impassable", "Road or river")
    click_along(gm, (0.0, 3.0), (6.0, 3.0), (12.0, 3.0))
    click_along(gm, (6.0, 10.0), (6.0, 3.0))
    spots = (2, 3), (2, 4.5), (2, 5.5), (7.5, 3), (7.5, 8)
    assert [surface_at(table, at) for at in spots] == ["deep", "shallows", None, "deep", "shallows"]


def test_paint_and_ground_share_a_button(gm):
    button, toolbox = gm.window.rail.buttons["paint"], gm.window.desk.toolbox
    gm.click(button)
    gm.click(toolbox.bar.buttons["Only mark ground as difficult or impassable"])
    assert (toolbox.in_hand, button.isChecked()) == ("ground", True)
    gm.click(toolbox.bar.buttons["Paint the ground"])
    assert (toolbox.in_hand, button.isChecked()) == ("paint", True)


def test_rooms_snap_show_their_size_and_are_joined_and_removed(gm, table):
    table.board("square")
    take(gm, "room", "Planks")
    gm.hold((0.2, 1.8), (4.1, 5.2))
    assert gm.readings() == ["4 × 3 m"]
    gm.release((4.1, 5.2))
    gm.drag((4.0, 2.0), (7.0, 5.0))
    assert (length(table), {each.material for each in walls(table)}) == (23, {"timber"})
    gm.click((4.0, 3.5), RIGHT)
    gm.choose("Join the rooms")
    assert length(table) == 20
    take(gm, "room", "Join")
    gm.drag((7.0, 3.0), (10.0, 4.0))
    assert length(table) == 26
    gm.click((10.05, 3.5), RIGHT)
    gm.choose("Remove the room")
    take(gm, "room", "Remove a room")
    gm.click((5.5, 3.5))
    assert length(table) == 14


def test_round_many_sided_and_rough_rooms(gm, table):
    take(gm, "room", "Circle")
    gm.drag((0.1, 4.1), (1.5, 5.5))
    take(gm, "room", "Rough cave")
    gm.drag((3.0, 2.0), (7.0, 2.0), (7.0, 4.0), (5.0, 4.0), (5.0, 8.0), (3.0, 8.0))
    gm.drag((8.0, 7.0), (12.0, 10.0))
    take(gm, "room", "Polygon")
    for corner in ((9.0, 2.0), (13.0, 2.0), (13.0, 5.0)):
        gm.click(corner)
    gm.click((9.1, 2.1), modifiers=SHIFT)
    rooms = in_order(table.known.surfaces)
    assert rooms[0].region.shape().bounds == (-2, 2, 2, 6)
    assert [each.surface for each in rooms] == ["stone", "cave", "cave", "stone"]
    assert [each.region.shape().area for each in rooms] == pytest.approx([12.4, 16, 12, 6], rel=0.15)
    assert [each.material for each in walls(table)] == ["stone", "rock", "rock", "stone"]


def test_doors_are_cut_fill_gaps_and_are_drawn(gm, table):
    table.board("square")
    table.do("add_room", points=[(0, 2), (4, 2), (4, 6), (0, 6)])
    table.do("add_room", points=[(4, 3), (8, 3), (8, 5), (4, 5)], join=True)
    take(gm, "door")
    before = pixels(gm.stage)
    gm.hover((1.4, 2.2))
    assert pixels(gm.stage) != before
    gm.click((1.4, 2.2))
    gm.click((4.1, 3.8))
    gm.click((1.0, 4.0))
    gm.drag((10.4, 4.5), (11.6, 4.65))
    doors = [sorted(each.points) for each in walls(table, "door")]
    assert doors == [[(1, 2), (2, 2)], [(4, 3), (4, 5)], [(10.4, 4.5), (11.6, 4.5)]]
    gm.pick(take(gm, "door", "Window").widths, "2 m")
    gm.click((0.0, 4.1))
    assert (length(table, "window"), length(table)) == (2, 21)


def test_a_click_on_its_leaf_shuts_a_door(gm, projector, table):
    table.add("ann", (2.2, 4.7), side="party")
    table.do("add_wall", id="door", kind="door", points=[(1, 4), (2.5, 4)])
    for hands in (gm, projector()):
        table.do("set_door", id="door", open=True)
        hands.click(between(*leaf_lines(table.known.walls["door"])[0], 0.8))
        assert not table.known.walls["door"].open


def test_round_and_curved_walls_keep_their_material_with_their_secret_doors(gm, table):
    take(gm, "walls", "Curve")
    click_along(gm, (7.0, 2.0), (10.0, 4.0), (7.0, 6.0))
    assert len(walls(table)[0].points) > 8
    gm.keys("Ctrl+Z")
    take(gm, "walls", "Circle")
    gm.drag((3.0, 5.0), (6.0, 5.0))
    assert walls(table)[0].is_closed
    take(gm, "door", "Secret door")
    gm.click((3.0, 2.0))
    gm.click((3.0, 8.0))
    gm.click((0.0, 5.0), RIGHT)
    materials = QApplication.activePopupWidget().findChild(QMenu)
    next(each for each in materials.actions() if each.text() == "Timber").trigger()
    take(gm, "walls", "Remove")
    gm.click((6.0, 5.2))
    assert [each.material for each in table.known.walls.values()] == ["timber"] * 5


def test_the_look_and_the_frame_are_set_from_the_menu_and_ink_is_exported_apart(gm, table, export):
    table.do("add_room", points=[(0, 2), (4, 2), (4, 6), (0, 6)])
    painted, inked = (export(f"{len(more)}.png", "--resolution", 12, *more) for more in ((), ("--ink",)))
    assert table.known.look == "painted"
    gm.window.acts["look_ink"].trigger()
    assert (
        painted.read_bytes()
        != inked.read_bytes()
        == export("ink.png", "--resolution", 12, "--ink").read_bytes()
    )
    assert table.known.look == "ink"
    with Image.open(inked) as image:
        assert {image.convert("RGB").getpixel((3, y)) for y in (3, image.height - 2)} == {(255, 255, 255)}
    gm.window.acts["frame"].trigger()
    assert shapely.box(*table.known.frame).centroid.distance(shapely.Point(6, 4)) < 1
    gm.window.acts["no_frame"].trigger()
    assert table.known.frame is None


def test_a_resting_pen_tidies_its_stroke_until_it_moves_on(gm, table, qtbot, monkeypatch):
    monkeypatch.setattr(draw, "REST_MS", 1)
    gm.keys("P")
    for further, shape in (((), "rectangle"), (((3.0, 4.0),), "pen")):
        gm.hold((1.0, 2.0), (6.0, 2.1), (6.1, 6.0), (0.9, 5.9), (1.0, 2.2))
        qtbot.waitUntil(
            lambda: any(
                item.ink.shape == "rectangle"
                for item in gm.stage.battle_scene.items()
                if hasattr(item, "ink")
            )
        )
        for point in further:
            gm.hover(point)
        gm.release((*further, (1.0, 2.2))[0])
        assert [each.ink.shape for each in table.known.drawings.values()] == [shape]
        gm.keys("Ctrl+Z")


def furnished_room(table):
    table.board("square")
    table.do("add_room", points=[(1, 1), (5, 1), (5, 5), (1, 5)])
    table.do("add_opening", id="door", at=(5, 2.5))
    table.do("add_prop", id="barrel", prop="barrel", at=(2.5, 2.5))


def test_a_room_is_moved_resized_rebuilt_and_removed_with_what_is_in_it(gm, table):
    furnished_room(table)
    table.do("edit_wall", id="door", locked=True)
    take(gm, "room", "Move or resize a room")
    gm.drag((3.5, 3.5), (5.6, 4.4))
    assert table.known.objects["barrel"].at == (4.5, 3.5) and length(table) == 15
    assert sorted(table.known.walls["door"].points) == [(7, 3), (7, 4)]
    gm.drag((7.0, 5.0), (9.1, 5.0))
    door = table.known.walls["door"]
    assert (sorted(door.points), door.locked, length(table)) == ([(9, 3), (9, 4)], True, 19)
    table.do("add_room", points=[(3, 2), (9, 2), (9, 6), (3, 6)], surface="planks")
    assert {each.material for each in table.known.walls.values()} == {"timber"}
    take(gm, "room", "Remove a room")
    gm.click((5.5, 4.5))
    gm.press_button("Remove the furniture too")
    assert not (table.known.objects or table.known.walls)


def test_a_round_room_keeps_its_door_and_an_inner_room_as_it_moves(table):
    table.do("add_room", points=shapely.Point(0, 0).buffer(4).exterior.coords[:-1])
    table.do("add_room", points=[(-1, -1), (1, -1), (1, 1), (-1, 1)], surface="planks")
    table.do("add_opening", at=(2.8, 2.8))
    before = length(table), length(table, "door")
    table.do("move_room", at=(3, 0), by=(3, 1))
    assert (length(table).expected, length(table, "door").expected) == before
    assert [surface_at(table, at) for at in ((3, 1), (0, 0), (-3, 0))] == ["planks", "stone", None]


def test_the_door_in_the_way_is_offered_unless_it_is_locked(gm, table):
    furnished_room(table)
    table.guard("ann", (3.5, 3.5), side="party")
    table.fight("ann")
    table.do("edit_wall", id="door", locked=True)
    gm.drag("ann", (5.5, 3.5))
    assert "no way" in gm.stage.bubble.text and "Open the door and go" not in gm.buttons()
    table.do("edit_wall", id="door", locked=False)
    gm.drag("ann", (5.5, 2.5))
    gm.press_button("Open the door and go")
    assert table["ann"].at == (5.5, 2.5)


def test_the_party_comes_in_outside_a_tower(gm, table):
    table.guard("ann", (0.5, 0.5), side="party")
    table.do("add_battle")
    table.do("set_place", base="grass")
    tower = shapely.Point(gm.stage.camera.centre).buffer(3)
    table.do("add_room", points=tower.exterior.coords[:-1])
    gm.keys("Ctrl+B")
    assert not shapely.intersects_xy(tower, *table["ann"].at)


def test_a_bubble_keeps_off_the_bar_and_the_hint_names_the_surface(gm):
    bar = take(gm, "paint", "Sand")
    assert gm.stage.tool.hint().startswith("Sand")
    gm.stage.say("New battle", near=CORNER)
    assert not gm.stage.bubble.geometry().intersects(bar.geometry())
