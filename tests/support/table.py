"""Plays a game through the scripting protocol's commands, in few words."""

import msgspec
import pytest

from battlemat_core.commands import AnyCommand
from battlemat_core.model.aim import Aim
from battlemat_core.refusal import Refusal
from battlemat_core.rules.battlefield import Battlefield
from battlemat_core.seat import Seat
from battlemat_core.timeline import Timeline

BOARDS = ["sketch", "square", "hex", "hex-flat", "scale"]
SWORD = {"name": "sword", "attack": "melee", "type": "swords", "damage": 3}
BOW = {"name": "bow", "attack": "shoot", "type": "bows", "damage": 2, "range": 10}
GUARD = {
    "armour": 1,
    "attributes": {"agility": 3},
    "skills": {"melee": 3, "acrobatics": 2, "shooting": 4},
    "weapons": [SWORD, BOW],
}


def command(do, **fields):
    return msgspec.convert({"do": do, **fields}, AnyCommand)


class Table:
    def __init__(self, game):
        self.game = game

    def do(self, do, actor="gm", **fields):
        return self.game.submit(command(do, **fields), actor=actor)

    def refusal(self, do, actor="gm", **fields):
        before = self.game.campaign
        with pytest.raises(Refusal) as caught:
            self.do(do, actor, **fields)
        assert self.game.campaign is before
        return caught.value

    def reason(self, do, actor="gm", **fields):
        return self.refusal(do, actor, **fields).reason

    def begin_play(self):
        timeline = Timeline(self.game, self.game.current)
        timeline.begin_play(timeline.present)

    def board(self, board):
        self.do("set_board", board=board)

    def add(self, id, at=None, **fields):
        self.do("add", id=id, at=at, **fields)

    def guard(self, id, at=None, **fields):
        self.add(id, at, **GUARD | fields)

    def fight(self, *order):
        self.do("start_fight", rolls={id: len(order) - 1 - index for index, id in enumerate(order)})

    def assess(self, id, target, weapon="sword", **fields):
        return Seat(self.game, "gm").assess(
            msgspec.convert({"id": id, "target": target, "weapon": weapon, **fields}, Aim)
        )

    @property
    def field(self):
        return Battlefield(self.game.campaign, self.game.current, self.game.level)

    @property
    def known(self):
        return Seat(self.game, "gm").knowledge

    @property
    def players(self):
        return Seat(self.game, "players", self.game.current)

    def __getitem__(self, id):
        return self.known.figures[id]
