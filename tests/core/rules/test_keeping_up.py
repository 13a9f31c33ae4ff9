"""What is worked out from the step before is what would be worked out afresh."""

import pytest

from battlemat_core.knowledge.battle import knowledge_of
from battlemat_core.model import tables
from battlemat_core.recent import Recent
from battlemat_core.rules import token_index
from battlemat_core.rules.battlefield import Battlefield
from battlemat_core.rules.occupancy import body_of, holds_position
from battlemat_core.seat import Seat
from support import melee


@pytest.mark.parametrize(("board", "fog"), [("hex", "sight"), ("square", "hand"), ("scale", "none")])
def test_knowledge_and_the_token_index_keep_up(table, monkeypatch, board, fog):
    monkeypatch.setattr(tables, "LARGE", 0)
    melee.token_index(table, board, fog)
    game, done = table.game, set()
    seats = [Seat(game, actor, game.current) for actor in ("gm", "players")]
    for do in melee.steps(table, 300):
        done.add(do)
        known, field = [seat.knowledge for seat in seats], Battlefield(game.campaign, game.current)
        bodies = sorted(body for there in field.token_index.buckets.values() for body in there)
        assert bodies == sorted(body_of(field, id) for id in field.tokens if holds_position(field, id))
        assert field.token_index.holders == {id for id, token in field.tokens.items() if token.holds}
        with monkeypatch.context() as afresh:
            afresh.setattr(token_index, "_recent", Recent(4))
            field = Battlefield(game.campaign, game.current)
            assert known == [knowledge_of(field, seat.actor) for seat in seats], do
    assert {"mount", "attack", "set_hidden", "set_door", "remove", "undo"} <= done


@pytest.mark.parametrize("board", ["square", "hex"])
@pytest.mark.parametrize("species", ["goblin", "ogre"])
def test_a_group_is_summoned_to_where_its_members_would_be_one_by_one(table, board, species):
    melee.token_index(table, board, "none")
    summon = {"do": "summon", "species": species, "name": "New", "at": (9.4, 3.2)}
    places = []
    for commands in ([summon | {"count": 25}], [summon] * 25):
        table.do("together", commands=commands)
        places.append({each.name: each.at for each in table.known.figures.values()})
        table.game.undo()
    assert places[0] == places[1]
