"""A battle: its levels, who is on them, and the fight if there is one."""

from typing import Literal

from msgspec import field

from battlemat_core.boards import BoardKind
from battlemat_core.formulas.rolling import Sum
from battlemat_core.geometry import Point
from battlemat_core.model.actions import Effect, LastingArea
from battlemat_core.model.aim import PendingAttack
from battlemat_core.model.handouts import Handout
from battlemat_core.model.level import FIRST_LEVEL, Level
from battlemat_core.model.light import Light
from battlemat_core.model.rolls import Pool
from battlemat_core.model.values import Record


class Initiative(Record, frozen=True, order=True):
    """Ordered as the rules order it: the greater goes first."""

    successes: int
    base: int
    lot: float
    leads: bool = False  # it opened the fight from ambush, so no later roll goes before it


class Duration(Record, frozen=True):
    """How long a condition has to go. It counts down at the end of its bearer's turns."""

    rounds: int | None = None
    fresh: bool = False  # gained in the turn under way, which does not count


class Token(Record, frozen=True):
    """A creature's part in one battle. In a fight of words alone it is nowhere on the map."""

    at: Point | None = None
    level: str = FIRST_LEVEL
    height: float = 0  # that of the ground under it, or more if it is aloft
    aloft: bool = False
    turn: float = 0  # degrees clockwise, of art that stands free; no rule looks at it
    light: Light | None = None  # that it carries
    number: int | None = None  # tells the creatures of one name apart
    hidden: bool = False
    seen: bool = False  # the players have watched it fight, so hiding it keeps nothing from them
    rides: str | None = None
    holds: tuple[str, ...] = ()
    penalties: int = 0
    conditions: dict[str, Duration] = field(default_factory=dict)
    shares: str | None = None  # those with one key may share a position, by the GM's leave
    group: str | None = None  # those with one key have one initiative and one turn
    bystander: bool = False
    initiative: Initiative | None = None  # it has one just when it is in the order
    kept_roll: Initiative | None = None  # from before it was hidden, for when it comes back
    delayed: bool = False  # its turn has begun once already
    ambushing: bool = False  # its next attack cannot be defended against
    last_weapon: str | None = None
    # Spent in this round. Metres are not rounded, so that half a diagonal carries over.
    metres: float = 0.0
    extra_moves: int = 0
    actions: int = 0
    hastes: int = 0
    attacks_left: int = 0  # of the action that it has spent on attacking

    @property
    def endless_conditions(self) -> list[str]:
        """Those without a length, which go with the creature from battle to battle."""
        return [key for key, each in self.conditions.items() if not each.rounds]


class Fight(Record, frozen=True):
    order: tuple[str, ...]
    round: int
    turn: str | None
    pending: tuple[str, ...] = ()  # asked to roll initiative with real dice
    opening: bool = False  # nobody has acted yet, so the turn follows whoever leads the order
    # The order can be edited at any time, so a place in it does not say who has had this round's turn.
    had_turn: tuple[str, ...] = ()
    owed_turn: tuple[str, ...] = ()  # left the order before their turn, and get it if they come back
    joined: tuple[str, ...] = ()  # came in during this turn, and may have missed their place in the round
    ambushers: tuple[str, ...] = ()  # they act next, wherever they stand
    finished: tuple[str, ...] = ()  # members of the acting group who have no more part in its turn
    conditions_acted: tuple[str, ...] = ()  # those on whom conditions and areas have acted in this round


class WantedRoll(Record, frozen=True):
    """A roll outside an attack that waits for real dice. One from the dice tray has no purpose."""

    id: str
    pool: Pool
    secret: bool = False
    purpose: Literal["action", "amount", "resist", "condition"] | None = None
    effect: Effect | None = None
    sum: Sum = ()  # of an amount
    condition: str = ""
    needs: int = 0  # of a roll for a condition


class Battle(Record, frozen=True):
    id: str
    number: int  # its place in the campaign's list
    name: str = ""  # the app names a nameless battle by its number
    file_name: str = ""  # of its map; it may give the plot away, so players never get it
    board: BoardKind = "sketch"
    fight: Fight | None = None
    unrationed: bool = False
    miniatures: bool = False  # real figures stand on the picture, so where tokens are counts for nothing
    waiting: PendingAttack | None = None
    wanted_rolls: tuple[WantedRoll, ...] = ()
    areas: dict[str, LastingArea] = field(default_factory=dict)
    handout: Handout | None = None  # that is shown over the map
    tokens: dict[str, Token] = field(default_factory=dict)
    levels: dict[str, Level] = field(default_factory=dict)
    hero_miniatures: bool = False  # only the heroes are real figures, and their tokens are kept under them
    quarters: int = 0  # by which it has been turned, so that a view can tell when to fit it again

    @classmethod
    def empty(cls, id: str, number: int, name: str = "") -> "Battle":
        return cls(id, number, name, levels={FIRST_LEVEL: Level()})

    def levels_in_order(self) -> list[str]:
        """From the lowest up."""
        return sorted(self.levels, key=lambda id: (self.levels[id].number, id))

    @property
    def gms_name(self) -> str:
        return self.name or self.file_name
