import os
from random import Random

import pytest
import shapely

from battlemat.canvas.pictures import Pictures
from battlemat.export.choices import Framing
from battlemat.export.snapshot import render_snapshot
from battlemat_core.building.curves import box, circle, roughened

OUTLINES = {
    "straight": box((10, 10), (14, 13)),
    "slanted": ((10, 10), (14.3, 10.7), (11.2, 13.9)),
    "round": circle((12, 12), 2),
    "rough": roughened(box((10, 10), (14, 14))),
}


@pytest.mark.parametrize("look", ["painted", "ink", "lines"])
@pytest.mark.parametrize("name", OUTLINES)
def test_a_secret_door_leaves_the_players_picture_as_it_was(table, wording, name, look):
    points, random = OUTLINES[name], Random(name)
    if look == "lines":
        table.do("add_wall", points=(*points, points[0]))
    else:
        table.do("set_place", look=look)
        table.do("add_room", points=points)
    pictures = Pictures(table.game.file.picture)

    def picture():
        return render_snapshot(
            table.players.knowledge, pictures, wording, Framing((9, 9, 15, 15), 32, caption=False)
        )

    plain = picture()
    for _ in range(int(os.environ.get("PLAY_EXAMPLES", 3))):
        at = shapely.LinearRing(points).interpolate(random.random(), normalized=True).coords[0]
        table.do("add_opening", at=at, kind="secret", width=random.choice((1, 1.5)))
        assert picture() == plain
        table.game.undo()


@pytest.mark.parametrize("look", ["lines", "painted", "ink"])
def test_the_passage_behind_a_secret_door_does_not_show_on_the_wall(table, wording, look):
    table.board("square")
    if look != "lines":
        table.do("set_place", look=look)
        table.do("add_room", points=[(10, 10), (15, 10), (15, 13), (10, 13)])
    else:
        table.do("add_wall", points=[(10, 10), (15, 10), (15, 13), (10, 13), (10, 10)])
    table.add("ann", (12.5, 11.5), side="party")
    table.do("set_fog", fog="sight")
    pictures, framing = Pictures(table.game.file.picture), Framing((9, 9, 16, 16), 57, caption=False)
    plain = render_snapshot(table.players.knowledge, pictures, wording, framing)
    table.do("add_wall", points=[(11, 13), (11, 16), (13, 16), (13, 13)])
    assert render_snapshot(table.players.knowledge, pictures, wording, framing) == plain
