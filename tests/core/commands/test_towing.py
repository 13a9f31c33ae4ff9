from random import Random

import pytest
import shapely

from battlemat_core.refusal import Refusal
from support.occupancy import crowded

RIDERS = ("ann", "bob", "cid")


@pytest.mark.parametrize("board", ["square", "hex", "scale"])
@pytest.mark.parametrize("wide", [2, 4])
def test_a_cart_and_its_passengers_stay_in_a_passage_round_its_corner(table, board, wide):
    corners = [(0, 0), (12, 0), (12, 12), (12 - wide, 12), (12 - wide, wide), (0, wide)]
    passage, middle, dice = shapely.Polygon(corners), wide / 2, Random(wide)
    table.board(board)
    table.do("add_wall", points=[*corners, corners[0]])
    table.do("add_prop", id="cart", prop="cart", at=(2.5, middle))
    for id, at in zip(RIDERS, ((1.5, -0.5), (2.5, 0.5), (3.5, -0.5)), strict=True):
        table.add(id, (at[0], middle + at[1]))
    table.add("mule", (5.5, middle))
    table.add("outsider", (11.5 - wide, wide + 0.7))
    outside, moves = table["outsider"].at, 0
    table.do("hitch", id="cart", to="mule")
    for _ in range(40):
        along, aside = dice.uniform(1, 11), middle + dice.uniform(-0.3, 0.3) * wide
        try:
            table.do("move", id="mule", to=dice.choice([(along, aside), (12 - aside, along)]))
        except Refusal:
            continue
        moves += 1
        places = [table.known.objects["cart"].at, *(table[id].at for id in RIDERS)]
        assert all(shapely.contains_xy(passage, *at) for at in places)
        assert (table["outsider"].at, crowded(table.known)) == (outside, [])
    assert moves >= 5
