"""How far a creature may still move in this turn, and at what price in haste."""

import math
from typing import NamedTuple

from battlemat_core.boards import Board
from battlemat_core.geometry import HAIR
from battlemat_core.rules.battlefield import Battlefield

NEVER = 1000  # hastes


class Allowance(NamedTuple):
    board: Board
    speed: float
    spent: float  # not rounded, so that half a diagonal carries over
    moves: int  # that it has had or paid for

    @property
    def metres_left(self) -> float:
        return max(0, self.speed * self.moves - self.board.rounded(self.spent))

    def hastes_for(self, cost: float) -> int:
        total = self.board.rounded(self.spent + cost)
        if total - self.board.rounded(self.spent) <= self.metres_left + HAIR:
            return 0
        return math.ceil((total - HAIR) / self.speed) - self.moves if self.speed else NEVER


def allowance_of(field: Battlefield, pair: tuple[str, ...]) -> Allowance:
    """A rider has its mount's speed."""
    mount, walker = field.tokens[pair[0]], field.tokens[pair[-1]]
    return Allowance(
        field.board, field.speed(pair[0]), max(mount.metres, walker.metres), 1 + walker.extra_moves
    )


def metres_left(field: Battlefield, id: str) -> float:
    return allowance_of(field, field.pair(id)).metres_left
