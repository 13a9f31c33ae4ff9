"""Taking stairs from a menu."""

from battlemat_core.commands.movement import Move
from battlemat_core.seat import Seat


def taking_stairs(seat: Seat, id: str) -> Move:
    """Those that the creature stands on."""
    walk = seat.abilities(id).walk
    return Move(id, walk.body.at, overrule=walk.is_placed_by_hand, climb=True)
