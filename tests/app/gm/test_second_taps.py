"""A second tap does not do what was not meant, and quick play stays quick."""

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from battlemat.projector.display import Display
from support.hands import LEFT, PLAIN, RIGHT, Fingers, Hands


@pytest.fixture
def fight(table):
    table.board("square")
    table.guard("ann", (2.5, 2.5), side="party", name="Ann", armour=20)
    table.guard("bea", (6.5, 4.5), side="party", name="Bea")
    table.guard("orc", (1.5, 2.5), name="Orc")
    table.guard("rat", (2.5, 1.5), name="Rat")
    table.do("add_wall", id="door", points=[(3, 2), (3, 3)], kind="door")
    table.fight("ann", "bea", "orc", "rat")
    return table


@pytest.fixture(params=["desktop", "mouse", "touch", "turned mouse", "turned touch"])
def hands(request, gm, projector, fight):
    if request.param == "desktop":
        return gm
    window = projector().window
    if "turned" in request.param:
        gm.window.desk.projection.displays[window.screen()] = Display(quarter_turns=1)
        window.calibrate()
    return (Fingers if "touch" in request.param else Hands)(window)


def test_end_turn_acts_once(hands, fight):
    hands.click_twice(hands.buttons().get("End turn") or hands.buttons()["End turn   N"])
    assert fight.known.turn == "bea"


def test_a_door_acts_once(hands, fight):
    hands.click_twice((3, 2.5))
    assert fight.known.walls["door"].open
    assert not hands.stage.selection.creatures
    hands.click((3, 2.5))
    assert not fight.known.walls["door"].open


@pytest.mark.parametrize("real", [False, True])
def test_one_attack_of_a_volley_is_answered(hands, fight, real):
    fight.do("end_fight")
    fight.do("set_own_dice", sides=["party"] * real)
    fight.do("declare", aims=[{"id": id, "target": "ann", "weapon": "sword"} for id in ("orc", "rat")])
    QApplication.processEvents()
    head = fight.game.file.head
    buttons = hands.buttons()
    hands.click_twice(buttons["1" if real else next(text for text in buttons if "Dodge" in text)])
    assert fight.game.file.head == head + 1
    assert fight.known.question


@pytest.mark.parametrize("kind", [Hands, Fingers])
def test_a_tap_on_the_rim_of_a_token_beside_a_door_works_the_door(projector, fight, kind):
    players = kind(projector().window)
    players.click((2.6, 2.5))
    assert "Ann" in players.stage.bubble.text
    players.click((2.9, 2.5))
    assert fight.known.walls["door"].open


def test_turns_can_be_ended_twice_a_second(gm, fight):
    gm.click_twice(gm.window.side.order.advance, gap=510)
    assert fight.known.turn == "orc"


def test_undo_and_steppers_take_every_click(gm, fight):
    gm.keys("N", "N")
    gm.click_twice(gm.window.top.undo)
    assert fight.known.turn == "ann"
    gm.click("orc")
    gm.click_twice(gm.window.side.attack.attack_pool.more)
    assert gm.window.desk.toolbox.aiming.aim.attack_modifier == 2


def test_a_quick_click_on_another_control_counts(gm, fight):
    gm.click_twice("orc", then=gm.window.side.order.advance)
    assert fight.known.turn == "bea"


@pytest.mark.parametrize("where", ["token", "order"])
def test_a_double_click_on_an_enemy_opens_its_sheet(gm, fight, where):
    gm.click_twice("orc" if where == "token" else gm.row(gm.window.side.order.list, "Orc"))
    assert gm.window.side.sheet.isVisible()


def test_the_map_does_not_get_the_second_click_on_a_bubble(gm, fight):
    gm.click("bea")
    gm.type("d3")
    gm.click_twice(gm.buttons()["OK"])
    assert gm.stage.selection.creatures == ["bea"]


def test_the_map_does_not_get_the_second_click_on_a_menu(gm, fight):
    gm.click("bea", RIGHT)
    QApplication.processEvents()
    menu = QApplication.activePopupWidget()
    at = menu.actionGeometry(gm.window.acts["penalty_more"]).center()
    on_map = gm.window.mapFromGlobal(menu.mapToGlobal(at))
    QTest.mouseClick(menu.windowHandle(), LEFT, PLAIN, at, 1)
    QTest.mouseClick(gm.window.windowHandle(), LEFT, PLAIN, on_map, 150)
    assert (fight["bea"].penalties, gm.stage.selection.creatures) == (1, ["bea"])


def test_the_side_tabs_keep_their_places(gm, fight):
    bar, places = gm.window.side.tabs.tabBar(), set()
    for key in ("Ctrl+L", "S", "Ctrl+F", "Ctrl+L", "Shift+D", "Ctrl+L"):
        gm.keys(key)
        places.add(gm.spot(bar).toTuple())
    gm.click("orc")
    assert places == {gm.spot(bar).toTuple()}


def test_no_control_takes_the_place_of_back_to_now(gm, fight):
    gm.keys("F3")
    back, head = gm.buttons()["Back to now"], fight.game.file.head
    middle, side = gm.spot(back), QPoint(back.width() // 2 - 2, 0)
    for at in (middle, middle, middle - side, middle + side):
        gm.click(at)
    assert fight.game.file.head == head
    assert not QApplication.activePopupWidget()
