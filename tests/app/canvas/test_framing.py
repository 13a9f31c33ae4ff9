"""What the players' view frames under fog by sight, on a battle with no picture."""

import pytest

from battlemat.canvas.units import UNIT, to_scene
from battlemat.export.choices import Framing
from battlemat.export.renderer import SceneRenderer
from support.hands import pixels


def open_country(table):
    table.do("add_battle")
    table.board("square")


def send_a_hero_in(table):
    table.do("set_fog", fog="sight")
    table.do("create", name="Ann", side="party", sheet={"size": 5}, at=(0.5, 0.5))


def line(*points):
    return {"shape": "line", "points": points, "colour": "#000000", "weight": 0.1}


@pytest.mark.parametrize(
    "build",
    [
        {"do": "add_wall", "points": [(30, -3), (30, 3)]},
        {"do": "add_wall", "points": [(27, 3), (30, 0)], "kind": "door"},
        {"do": "draw", "ink": line((28, 0), (30, 0))},
        {"do": "paint_ground", "kind": "difficult", "regions": [{"points": [(29, 0)], "radius": 1}]},
    ],
)
def test_it_frames_the_creatures_and_what_is_built(gm, projector, table, build):
    players = projector()
    open_country(table)
    table.do(build["do"], **{key: value for key, value in build.items() if key != "do"})
    send_a_hero_in(table)
    gm.keys("F6")
    shown = players.stage.visible_rect()
    assert shown.contains(to_scene((0, 0))) and shown.contains(to_scene((30, 0)))
    assert shown.width() < 40 * UNIT


@pytest.mark.parametrize("in_print", [False, True])
def test_so_do_exports(gm, projector, table, wording, in_print):
    open_country(table)
    table.do("add_wall", points=[(30, -3), (30, 3)])
    send_a_hero_in(table)
    scene = projector().stage.battle_scene
    bounds = SceneRenderer(scene.knowledge, scene.pictures, wording, Framing(), in_print).bounds
    assert 30 * UNIT < bounds.width() < 40 * UNIT


def test_what_goes_on_under_the_fog_moves_no_edge(gm, projector, table):
    players, seen = projector(), []
    for end in (20, 47.3):
        open_country(table)
        table.do("add_wall", points=[(10, -4), (10, 4)])
        table.do("add_wall", points=[(5, 1), (end, 1)])
        table.do("draw", ink=line((end, -1), (3, -1)))
        table.do("add_wall", points=[(end, 0), (end + 9, -2)], kind="door")
        send_a_hero_in(table)
        gm.keys("F6")
        seen.append((players.stage.camera, pixels(players.window)))
    assert seen[0] == seen[1]
