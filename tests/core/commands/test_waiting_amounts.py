"""While an action waits for its real dice."""

import pytest

from battlemat_core.rules.questions import usual_answers


@pytest.fixture
def burning(table):
    def burn(damage):
        table.board("square")
        blast = {"name": "blast", "target": "circle", "range": 20, "size": 2, "damage": damage}
        table.add("mage", (0.5, 0.5), side="party", actions=[blast])
        table.guard("orc", (8.5, 0.5))
        table.do("set_own_dice", sides=["party"])
        table.do("use", id="mage", action="blast", target="orc", wait=True)

    return burn


@pytest.mark.parametrize(("damage", "buttons"), [("d4 + 4", range(5, 9)), ("8d6", range(18, 38))])
def test_the_totals_on_offer_are_those_that_the_dice_are_likely_to_give(table, burning, damage, buttons):
    burning(damage)
    assert usual_answers(table.known.rules.die, table.players.question, 0) == buttons


def test_its_area_stays_on_the_map_unless_its_user_is_hidden(table, burning):
    burning("2d6")
    assert max(x for x, _ in table.players.knowledge.area_in_play.outlines[0]) == pytest.approx(
        10.5, abs=0.01
    )
    table.do("set_hidden", id="mage", hidden=True)
    assert table.players.knowledge.area_in_play is None and table.known.area_in_play
    table.do("answer", id="mage")
    assert table.known.area_in_play is None
