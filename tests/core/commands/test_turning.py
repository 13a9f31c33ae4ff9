import pytest

from battlemat_core import masks
from support.table import BOARDS


@pytest.mark.parametrize("board", BOARDS)
def test_a_turned_map_plays_as_it_did_and_four_turns_bring_it_back(table, board):
    party, foes = (
        table.do("generate", place="tavern", seed=1, size="small", board=board)[key]
        for key in ("party", "foes")
    )
    table.do("set_fog", fog="hand")
    table.do("reveal", region={"points": [[1, 2], [9.5, 2], [1, 5]]})
    table.do("raise_ground", regions=[{"points": [[-5, -9], [-2, -9], [-2, -4]]}], height=3)
    table.guard("ann", party, side="party")
    table.guard("orc", foes)
    table.add("ogre", (-6, 3), size=10)
    table.add("archer", (-2.6, -7.6))

    def facts():
        field = table.field
        distances = [round(field.distance("ann", id), 6) for id in ("orc", "ogre", "archer")]
        return distances, table.assess("ann", "orc", "bow").cover.kind, table["archer"].height

    before, level = facts(), table.field.level
    table.do("turn_map")
    assert facts() == before
    tiles = table.field.level.revealed
    assert [masks.has(tiles, at) for at in ((-2.1, 9), (-4, 9), (9, 2.1))] == [True, False, False]
    table.do("turn_map", quarters=3)
    after = table.field.level
    assert (after.walls, after.revealed, after.frame, facts()) == (
        level.walls,
        level.revealed,
        level.frame,
        before,
    )
    assert {id: each.at for id, each in after.objects.items()} == {
        id: pytest.approx(each.at) for id, each in level.objects.items()
    }


def test_a_save_stands_in_for_its_attribute_when_resisting(table):
    gust = {"name": "gust", "against": "strength", "needs": 1, "damage": 1}
    table.add("mage", actions=[gust])
    table.add("orc")
    table.do("edit", id="orc", sheet={"size": 5, "saves": {"strength": 7}})
    table.do("use", id="mage", action="gust", target="orc")
    assert table.game.file.last_step().events[1].roll.dice == 7
