"""Battles for the tactician, made without a file."""

from random import Random

from msgspec.structs import replace

from battlemat_core import commands
from battlemat_core.importers.shipped import new_campaign
from battlemat_core.rules.battlefield import Battlefield
from support.table import command

PARTY = ["hero", "hero", "guard", "ranger", "ranger"]
FOES = ["bandit"] * 5 + ["archer"] * 3


class Skirmish:
    def __init__(self, board="square", rules="standard", seed=0):
        self.campaign, self.random = new_campaign(rules), Random(seed)
        self.do("set_board", board=board)

    def do(self, do, level=None, /, **fields):
        applied = commands.apply(self.campaign, "first", command(do, **fields), "gm", self.random, level)
        self.campaign = applied.campaign
        return applied.reply

    def add(self, species, side, at, id=None, on=None, **changes):
        id = id or f"{side}-{len(self.campaign.creatures)}"
        sheet = replace(self.campaign.bestiary[species].sheet, **changes)
        self.do("create", on, id=id, name=id, side=side, sheet=sheet, at=at)
        return id

    def line_up(self, side, species, x):
        """Those listed last stand behind."""
        for index, each in enumerate(species):
            behind = 2 * (each in ("ranger", "archer", "mage", "healer"))
            self.add(each, side, (x + behind * (1 if x > 0 else -1), index - len(species) // 2 + 0.5))
        return self

    def with_walls(self):
        """A hall of 26 by 16 m with pillars and a low wall, cut by two walls with a door and a gap each."""
        self.do("add_wall", points=[(-13, -8), (13, -8), (13, 8), (-13, 8), (-13, -8)])
        for side in (1, -1):
            for a, b, kind in ((-8, -5, "wall"), (-5, -4, "door"), (-4, 1, "wall"), (4, 8, "wall")):
                self.do("add_wall", points=[(3 * side, a * side), (3 * side, b * side)], kind=kind)
            for y in (-4, 3):
                x = 6 * side
                self.do("add_wall", points=[(x, y), (x + side, y), (x + side, y + 1), (x, y + 1), (x, y)])
        self.do("add_wall", points=[(0, -2), (0, 2)], kind="low")
        return self

    @property
    def field(self):
        return Battlefield(self.campaign, "first")


def five_against_eight(board="square", walls=False, rules="standard", party=PARTY, foes=FOES):
    skirmish = Skirmish(board, rules)
    if walls:
        skirmish.with_walls()
    return skirmish.line_up("party", party, -8.5).line_up("foe", foes, 8.5)
