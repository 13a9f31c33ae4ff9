"""A battle: one map, who is on it, and the fight if there is one."""

from msgspec import field

from battlemat_core.boards import BoardKind
from battlemat_core.geometry import Point
from battlemat_core.model.drawing import Background, Drawing
from battlemat_core.model.values import Record


class Initiative(Record, frozen=True, order=True):
    """Ordered as the rules order it: the greater goes first."""

    successes: int
    base: int
    lot: float


class Token(Record, frozen=True):
    """A creature's part in one battle. In a fight of words alone it is nowhere on the map."""

    at: Point | None = None
    number: int | None = None  # tells the creatures of one name apart
    hidden: bool = False
    seen: bool = False  # the players have watched it fight, so hiding it keeps nothing from them
    rides: str | None = None
    holds: tuple[str, ...] = ()
    penalties: int = 0
    initiative: Initiative | None = None
    # Spent in this round. Metres are not rounded, so that half a diagonal carries over.
    metres: float = 0.0
    extra_moves: int = 0
    actions: int = 0
    hastes: int = 0


class Fight(Record, frozen=True):
    order: tuple[str, ...]
    round: int
    turn: str | None


class Battle(Record, frozen=True):
    id: str
    number: int  # its place in the campaign's list
    name: str = ""  # the app names a nameless battle by its number
    board: BoardKind = "sketch"
    background: Background | None = None
    fight: Fight | None = None
    tokens: dict[str, Token] = field(default_factory=dict)
    drawings: dict[str, Drawing] = field(default_factory=dict)
