"""The limits that the manual states. Those on walls and exports are tested beside their kind."""

import pytest

from battlemat_core.importers.files import read_file
from battlemat_core.importers.pictures import MAX_MEGABYTES
from battlemat_core.refusal import Refusal


def test_a_battle_holds_five_thousand_creatures(table):
    crowd = {"do": "summon", "species": "goblin", "name": "Goblin", "count": 200}
    table.do("together", commands=[crowd] * 25)
    assert len(table.field.tokens) == 5000
    assert table.refusal("add", id="one more").facts["limit"] == 5000


def test_a_pool_holds_two_hundred_dice(table):
    assert table.do("roll", dice=200)["dice"] == 200
    table.add("ann")
    assert table.refusal("roll", id="ann", attribute="agility", dice=200).facts["limit"] == 200


def test_a_map_file_past_500_megabytes_is_not_read(tmp_path):
    with (tmp_path / "vast.png").open("wb") as file:
        file.truncate(501 * 2**20)
    with pytest.raises(Refusal) as caught:
        read_file(tmp_path / "vast.png", MAX_MEGABYTES)
    assert (caught.value.case, caught.value.facts["limit"]) == ("huge_file", 500)
