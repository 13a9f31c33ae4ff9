import pytest

from battlemat_core.rules.battlefield import Battlefield
from battlemat_core.rules.volley import line_up
from support.storeys import STAIRS, house


@pytest.mark.parametrize(
    ("skills", "weapon"),
    [({}, "fists"), ({"athletics": 2}, "fists"), ({"athletics.wrestling": 3}, "wrestle")],
)
def test_only_a_trained_wrestler_takes_hold_unasked(table, skills, weapon):
    table.add("ann", (1, 1), side="party", attributes={"strength": 4}, skills=skills)
    table.guard("orc", (2, 1))
    volley = line_up(Battlefield(table.game.campaign, table.game.current), ["ann"], "orc", {})
    assert volley.shots[0].aim.weapon == weapon


def test_undo_and_redo_of_a_climb_show_the_climbers_level(table):
    house(table)
    table.do("move", id="ann", to=STAIRS, level="attic")
    table.game.switch_level("attic")
    table.game.undo()
    assert table.game.level == "ground"
    table.game.redo()
    assert table.game.level == "attic"
