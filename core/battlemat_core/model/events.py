"""What happened, as keys, numbers and names. The log is these, put into the reader's language."""

from typing import Literal

from msgspec import field

from battlemat_core.dice import Roll
from battlemat_core.geometry import Point
from battlemat_core.model.creature import Side
from battlemat_core.model.values import Record
from battlemat_core.refusal import Fact

# The host is the GM at a screen that the players see too: it knows what they know, and may do more.
Actor = Literal["gm", "host", "players"]
Source = Literal[
    "attribute", "skill", "flat", "size", "penalties", "range", "cover", "condition", "exposed", "gm"
]


class Mention(Record, frozen=True):
    """A creature as it was at the time."""

    id: str
    name: str
    side: Side
    in_sight: bool


class Term(Record, frozen=True):
    """One line of a pool: so many dice, for this reason."""

    source: Source
    dice: int
    key: str = ""  # which attribute, skill, cover or condition; "exposed" is a condition of the target
    count: int = 0  # how many penalty tokens or steps of range
    off: bool = False  # the GM has switched it off

    @property
    def name(self) -> str:
        return f"{self.source}.{self.key}" if self.key else self.source

    @property
    def is_base(self) -> bool:
        return self.source in ("attribute", "skill", "flat")


class Pool(Record, frozen=True):
    terms: tuple[Term, ...] = ()

    @property
    def dice(self) -> int:
        return max(0, sum(term.dice for term in self.terms if not term.off))


class Exchange(Record, frozen=True):
    """One attack, as it was rolled."""

    kind: str
    weapon: str
    defence: str
    attack_roll: Roll
    defence_roll: Roll
    result: Literal["miss", "hit", "hold", "escape"]
    damage: int
    dropped: bool
    # The sums behind the dice, which only the GM may know.
    attack_pool: Pool | None = None
    defence_pool: Pool | None = None
    weapon_damage: int = 0
    armour: int = 0


class Event(Record, frozen=True):
    kind: str
    who: Mention | None = None
    whom: Mention | None = None
    facts: dict[str, Fact] = field(default_factory=dict)
    path: tuple[Point, ...] = ()
    exchange: Exchange | None = None
    public: bool = False  # whether players may learn of it, as far as they see those involved
    overruled: bool = False
    roll: Roll | None = None  # from the dice tray
    pool: Pool | None = None


class Step(Record, frozen=True):
    """One accepted command: one line of undo."""

    id: int
    battle: str
    actor: Actor
    events: tuple[Event, ...]
