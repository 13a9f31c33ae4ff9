"""What a creature means to do next, and why."""

from typing import Literal, NamedTuple

from battlemat_core.commands.actions import Use
from battlemat_core.commands.heights import SetHeight
from battlemat_core.commands.movement import Move
from battlemat_core.commands.states import SetCondition
from battlemat_core.commands.walls import SetDoor
from battlemat_core.geometry import Point
from battlemat_core.model.aim import Aim

Deed = Move | SetDoor | SetHeight | SetCondition | Use | Aim
Why = Literal[
    # Attacks and actions.
    "only_target", "finishes", "gangs_up", "most_dangerous", "best_odds", "catches_most",
    "heals", "revives", "helps", "guards",
    # Moves.
    "closes_in", "takes_aim", "opens_door", "takes_stairs", "flies", "follows", "searches",
    "gets_up", "keeps_back", "takes_cover", "leaves_area", "flees", "gets_away",
    # Staying put.
    "is_blocked", "holds_back", "cannot_reach", "cannot_hurt", "cannot_move", "sees_nobody", "is_neutral",
    "is_spent", "is_off_the_map",
]  # fmt: skip


class Intent(NamedTuple):
    why: Why
    deeds: tuple[Deed, ...] = ()
    target: str | None = None
    is_last: bool = False  # if all goes as meant, nothing is left to decide in this turn


class SoFar(NamedTuple):
    """What a creature has done in this turn, as far as its token does not tell."""

    has_attacked: bool = False  # as often as it meant to
    has_moved: bool = False  # as far as it meant to
    used: frozenset[str] = frozenset()  # no action is used twice, since a free one would never end

    stops: tuple[Point, ...] = ()  # of a search, which goes on while there are metres left

    def after(self, intent: Intent) -> "SoFar":
        return SoFar(
            self.has_attacked or any(isinstance(deed, Aim) for deed in intent.deeds),
            self.has_moved or intent.why in ("closes_in", "takes_aim", "follows", "flees", "gets_up"),
            self.used.union([deed.action for deed in intent.deeds if isinstance(deed, Use)]),
            (*self.stops, *[deed.to for deed in intent.deeds if isinstance(deed, Move)]),
        )
