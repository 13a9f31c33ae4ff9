import math

import pytest
import shapely
from PIL import Image
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QWheelEvent
from PySide6.QtWidgets import QApplication, QFileDialog

from battlemat.canvas.view import Camera
from support.hands import LEFT, RIGHT, SHIFT, pixels

CONTROL = Qt.KeyboardModifier.ControlModifier


def things(table):
    return sorted(table.known.objects.values(), key=lambda each: (each.prop, each.at))


def choose_within(gm, submenu, words):
    menu = QApplication.activePopupWidget()
    menu.setActiveAction(next(each for each in menu.actions() if each.text() == submenu))
    rows = (each.text() for each in QApplication.activePopupWidget().actions())
    gm.choose(next(text for text in rows if words in text.lower()))


def handle(gm, place):
    return gm.window.desk.toolbox.select.handles.places[place]


def pick_file(gm, qtbot, path):
    gm.press_button("Your own picture…")
    dialog = gm.window.findChildren(QFileDialog)[-1]
    dialog.reject()
    dialog.fileSelected.emit(str(path))
    qtbot.waitUntil(lambda: gm.window.desk.objects.pictures.jobs.job is None)


@pytest.fixture(autouse=True)
def squares(table, window):
    table.board("square")
    window.stage.look(Camera((4, 4), 40))


def test_furniture_is_stamped_on_whole_cells_and_turned_as_it_is_put_down(gm, table):
    gm.click(gm.window.rail.buttons["props"])
    before = pixels(gm.stage)
    gm.hover((2.2, 2.3))
    assert pixels(gm.stage) != before and not things(table)
    gm.click((2.2, 2.3))
    gm.drag((5.3, 2.2), (5.4, 4.0))
    gm.click((8.2, 2.3), LEFT, SHIFT)
    at = QPointF(gm.stage.to_view((2.2, 6.2)))
    wheel = QWheelEvent(
        at,
        at,
        QPoint(),
        QPoint(0, -360),
        Qt.MouseButton.NoButton,
        CONTROL,
        Qt.ScrollPhase.NoScrollPhase,
        False,
    )
    QApplication.sendEvent(gm.stage.viewport(), wheel)
    gm.keys("Ctrl+Right")
    gm.click((2.2, 6.2))
    assert [(each.at, each.turn) for each in things(table)] == [
        ((2, 2.5), 0),
        ((2.5, 6), 90),
        ((5.5, 2), 90),
        ((8.2, 2.3), 0),
    ]


@pytest.mark.parametrize("language", ["ru"])
def test_the_palette_is_searched_in_both_languages_and_filtered_by_place(gm, table):
    gm.keys("J", "J")
    palette = gm.window.desk.objects.palette
    gm.type("barr\n")
    gm.click((2.2, 2.2))
    palette.search.setText("ТЕЛЕГ")
    palette.search.textEdited.emit("")
    gm.click((6.2, 2.2))
    assert [each.prop for each in things(table)] == ["barrel", "cart"]
    palette.search.clear()
    gm.pick(palette.place, "Пещера")
    found = {each.prop for each in palette.grid.things}
    assert "stalagmite" in found and "table" not in found


def test_a_scattered_wood_keeps_off_water_roads_and_rooms_and_is_one_step(gm, table):
    table.do("paint_surface", surface="road", regions=[{"points": [(3, -9), (5, -9), (5, 20), (3, 20)]}])
    table.do("paint_surface", surface="deep", regions=[{"points": [(7, -9), (9, -9), (9, 20), (7, 20)]}])
    table.do("add_room", points=[(10, 0), (14, 0), (14, 8), (10, 8)], surface="earth")
    gm.keys("J")
    objects = gm.window.desk.objects
    objects.tool.random.seed(1)
    gm.press_button("Scatter")
    gm.click(gm.row(objects.palette.grid, "Bush"))
    gm.click(gm.row(objects.palette.grid, "Fern"), LEFT, CONTROL)
    gm.hold((0.0, 4.0), (6.0, 4.0), (13.0, 4.0))
    assert not things(table)
    gm.release((13.0, 4.0))
    wood = things(table)
    assert {each.prop for each in wood} == {"bush", "fern"} and len({each.size for each in wood}) > 10
    clear = shapely.union_all(
        [shapely.box(3, -9, 5, 20), shapely.box(7, -9, 9, 20), shapely.box(10, 0, 14, 8)]
    )
    assert not any(clear.intersects(shapely.Point(each.at)) for each in wood)
    gm.keys("E")
    gm.drag(wood[0].at, wood[-1].at)
    assert 0 < len(things(table)) <= len(wood) - 2
    gm.keys("Ctrl+Z", "Ctrl+Z")
    assert not things(table) and table.known.surfaces


def test_a_picture_becomes_a_prop_and_goes_hidden_to_another_campaign(gm, table, qtbot, tmp_path):
    Image.new("RGB", (400, 100), "red").save(tmp_path / "banner.png")
    (tmp_path / "bad.png").write_text("no picture")
    gm.keys("J")
    pick_file(gm, qtbot, tmp_path / "bad.png")
    assert "picture" in gm.stage.bubble.text
    pick_file(gm, qtbot, tmp_path / "banner.png")
    gm.click((4.0, 6.0))
    (banner,) = things(table)
    assert (banner.size, gm.window.desk.objects.palette.grid.things[0].picture) == ((3, 0.75), banner.picture)
    gm.keys("V")
    gm.click((4.0, 6.0))
    gm.keys("H", "Ctrl+C")
    gm.window.acts["sample"].trigger()
    before = set(table.known.objects)
    gm.keys("Ctrl+V")
    QApplication.clipboard().clear()
    (id,) = set(table.known.objects) - before
    assert table.game.file.picture(table.known.objects[id].picture) == (tmp_path / "banner.png").read_bytes()
    assert id not in table.players.knowledge.objects


def test_handles_move_stretch_and_turn_a_prop_and_a_drawing(gm, table):
    table.do("add_prop", id="t", prop="table", at=(2, 2.5))
    gm.drag((2.0, 2.5), (4.2, 3.3))
    assert table.known.objects["t"].at == (4, 3.5)
    x, y = handle(gm, (0.5, 0))
    gm.drag((x, y), (x + 1.9, y))
    assert (table.known.objects["t"].at, table.known.objects["t"].size) == ((5, 3.5), (4, 1))
    gm.drag(handle(gm, (0, 0)), (9.0, 3.7))
    assert table.known.objects["t"].turn == 90
    gm.keys("Ctrl+D")
    assert len(things(table)) == 2
    gm.keys("Del", "B")
    gm.drag((8.0, 6.0), (10.0, 7.0))
    gm.keys("V")
    gm.click((9.0, 6.0))
    x, y = handle(gm, (0.5, 0.5))
    gm.drag((x, y), (x + 2, y + 0.2))
    assert [each.ink.points for each in table.known.drawings.values()] == [((8, 6), (12, 8))]
    gm.drag((0.0, 0.0), (13.0, 9.0))
    gm.keys("H")
    assert (table.players.knowledge.objects, table.players.knowledge.drawings) == ({}, {})


def test_in_a_fight_a_drag_from_a_prop_is_a_rubber_band_until_the_prop_is_clicked(gm, table):
    table.do("add_prop", id="t", prop="table", at=(2, 2.5))
    table.guard("ann", (4.5, 4.5), side="party")
    table.guard("orc", (9.5, 4.5))
    table.fight("ann", "orc")
    gm.drag((2.0, 2.5), (6.0, 5.5))
    assert (table.known.objects["t"].at, gm.stage.selection.creatures) == ((2, 2.5), ["ann"])
    gm.click((2.0, 2.5))
    gm.drag((2.3, 2.5), (6.3, 6.5))
    assert table.known.objects["t"].at == (6, 6.5)


def test_a_cart_is_hitched_from_its_menu_and_takes_its_passenger_along(gm, table):
    table.do("add_prop", id="cart", prop="cart", at=(1.5, 3))
    table.guard("ann", (8.5, 8.5), side="party")
    table.guard("horse", (4.5, 2.5), side="ally", name="Horse")
    gm.drag("ann", (1.5, 2.5))
    gm.click((0.5, 3.7), RIGHT)
    choose_within(gm, "Hitch to", "horse")
    gm.drag("horse", (9.5, 2.5))
    cart = table.known.objects["cart"]
    assert cart.at[0] > 6 and math.dist(table["ann"].at, cart.at) < 1.5


def test_a_door_is_given_health_struck_with_real_dice_and_mended(gm, table):
    table.do("add_wall", id="door", points=[(4, 2), (4, 3)], kind="door")
    table.guard("ann", (2.5, 2.5), side="party", name="Ann")
    table.do("set_own_dice", sides=["party"])
    gm.click("ann")
    gm.click((4.0, 2.5), RIGHT)
    gm.choose("Give it health…")
    gm.type("2\n")
    gm.click((4.0, 2.5), RIGHT)
    choose_within(gm, "Strike it with", "sword")
    gm.press_button("Do it anyway")
    gm.type("x\n")
    assert gm.stage.bubble.is_asking and table.known.walls["door"].health == 2
    gm.type("3\n")
    assert (table.known.walls["door"].health, table.known.walls["door"].open) == (0, True)
    table.do("move", id="ann", to=(3.5, 2.5))
    gm.click((4.0, 2.5), RIGHT)
    gm.choose("Mend…")
    gm.type("7\n")
    assert table.known.walls["door"].health == 7


def test_a_lasting_area_is_moved_and_removed_but_never_lost_to_a_cut(gm, table):
    cloud = {"name": "cloud", "target": "circle", "range": 10, "size": 1.5, "damage": 1, "lasts": 2}
    table.guard("ann", (0.5, 0.5), side="party", actions=[cloud])
    table.do("use", id="ann", action="cloud", at=(4.5, 4.5))

    def middles():
        return [shapely.Polygon(each.outlines[0]).centroid.coords[0] for each in table.known.areas.values()]

    gm.click((4.5, 4.5))
    gm.drag((4.6, 4.6), (7.5, 4.7))
    gm.keys("Ctrl+X")
    assert middles() == [pytest.approx((7.5, 4.5))] and "cannot be copied" in gm.stage.bubble.text
    gm.click((7.0, 4.0))
    gm.keys("Del")
    assert not middles()


def test_passengers_keep_clear_of_a_carts_edge_round_a_bend(table):
    table.do("add_prop", id="cart", prop="cart", at=(1.5, 3))
    for id, at in (("ann", (2.5, 2.5)), ("bo", (2.5, 3.5)), ("horse", (4.5, 2.5))):
        table.guard(id, at, side="party")
    table.do("hitch", id="cart", to="horse")
    for to in ((8.5, 2.5), (11.5, 4.5), (12.5, 8.5), (10.5, 11.5), (6.5, 12.5)):
        table.do("move", id="horse", to=to)
        inside = shapely.Polygon(table.known.objects["cart"].footprint()).buffer(-0.29)
        assert all(inside.contains(shapely.Point(table[id].at)) for id in ("ann", "bo"))


def test_the_attack_tool_offers_a_door_health_and_the_hero_beside_it_strikes(gm, table):
    table.do("add_wall", id="door", points=[(4, 2), (4, 3)], kind="door")
    table.guard("ann", (3.5, 2.5), side="party", name="Ann")
    gm.window.acts["attack"].trigger()
    gm.click((4.1, 2.95))
    gm.press_button("Give it health…")
    gm.type("90\n")
    gm.click((4.1, 2.95))
    text = gm.stage.bubble.text
    assert "ann: sword" in text.lower() and "dice" in text
    assert f"Health left: {table.known.walls['door'].health}" in text


def test_a_cart_dragged_from_its_horse_is_unhitched(gm, table):
    table.do("add_prop", id="cart", prop="cart", at=(1.5, 3))
    table.guard("horse", (4.5, 2.5), side="ally")
    table.do("hitch", id="cart", to="horse")
    gm.drag(table.known.objects["cart"].at, (2.0, 9.0))
    assert table.known.objects["cart"].hitched is None and "Unhitched" in gm.stage.bubble.text


def test_a_whole_word_is_found_first_and_the_palette_shrinks_to_what_is_found(gm, table):
    gm.keys("J", "J")
    palette = gm.window.desk.objects.palette
    full = palette.height()
    gm.type("bar")
    assert palette.grid.item(0).text() == "Bar counter" and palette.height() < full / 2
    assert palette.grid.verticalScrollBar().maximum() == 0
