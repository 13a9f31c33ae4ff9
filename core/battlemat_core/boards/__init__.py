"""The ways to model a fight. Other code asks a board what it can do, never which one it is."""

from functools import cache
from typing import Literal

from battlemat_core.boards.board import Board, Cell, Grid, Spot
from battlemat_core.boards.free import FreeBoard
from battlemat_core.boards.hexes import HexGrid
from battlemat_core.boards.squares import SquareGrid

__all__ = ["Board", "BoardKind", "Cell", "Grid", "Spot", "board_of"]

BoardKind = Literal["sketch", "square", "hex", "hex-flat", "scale"]


@cache
def board_of(kind: BoardKind, diagonal: float) -> Board:
    match kind:
        case "square":
            return SquareGrid(diagonal)
        case "hex" | "hex-flat":
            return HexGrid(flat=kind == "hex-flat")
        case "scale" | "sketch":
            return FreeBoard(measures=kind == "scale")
