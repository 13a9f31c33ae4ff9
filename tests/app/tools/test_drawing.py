import math

import pytest

from support.hands import pixels
from support.table import BOARDS


def inks(table):
    return [each.ink for each in sorted(table.known.drawings.values(), key=lambda each: each.layer)]


@pytest.mark.parametrize("board", BOARDS)
def test_every_shape_is_drawn_on_every_board_and_reaches_the_projector(gm, projector, table, board):
    table.board(board)
    players = projector()
    shapes = ["pen", "line", "arrow", "rectangle", "ellipse"]
    for index, shape in enumerate(shapes):
        before = pixels(players.window)
        gm.click(gm.window.rail.buttons["line" if index else "pen"])
        if index > 1:
            gm.choose(shape.title())
        gm.click(gm.window.desk.toolbox.bar.buttons["Red"])
        gm.drag((2.0 * index, 1.0), (2.0 * index + 1, 2.0), (2.0 * index + 1.5, 5.0))
        assert pixels(players.window) != before
    assert [(ink.shape, ink.colour) for ink in inks(table)] == [(shape, "#c8402f") for shape in shapes]
    assert inks(table)[3].points == ((6, 1), (7.5, 5))


def test_the_pen_smooths_a_shaky_hand(gm, table):
    gm.keys("P")
    gm.drag(*[(step / 10, 2 + step % 2 / 20) for step in range(61)])
    points = inks(table)[0].points
    assert sum(map(math.dist, points, points[1:])) < 6.05


def test_text_is_typed_without_starting_tools_and_can_be_changed(gm, table):
    gm.keys("T")
    gm.click((2.0, 2.0))
    gm.type("<b>pit & trap")
    gm.keys("Return")
    assert (inks(table)[0].text, gm.window.desk.toolbox.in_hand) == ("<b>pit & trap", "text")
    gm.keys("V")
    gm.double_click((2.5, 2.0))
    gm.type("s")
    gm.click((8.0, 8.0))
    assert [ink.text for ink in inks(table)] == ["<b>pit & traps"]


def test_a_drawing_is_moved_and_deleted_with_the_select_tool(gm, table):
    gm.keys("B")
    gm.drag((1.0, 1.0), (5.0, 4.0))
    gm.keys("Esc")
    gm.drag((3.0, 1.0), (4.0, 3.0))
    assert inks(table)[0].points == ((2, 3), (6, 6))
    gm.keys("Del")
    assert inks(table) == []


def test_the_eraser_rubs_a_door_into_a_wall_or_takes_it_all(gm, table):
    gm.keys("L")
    gm.drag((0.0, 2.0), (8.0, 2.0))
    gm.keys("E")
    gm.drag((3.0, 2.0), (4.0, 2.0))
    ends = sorted(x for ink in inks(table) for x, _ in ink.points)
    assert ends == pytest.approx([0, 2.7, 4.3, 8], abs=0.05)
    gm.keys("Ctrl+Z")
    gm.click((6.0, 2.0))
    assert inks(table) == []
