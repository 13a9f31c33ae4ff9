"""A creature: what it is wherever it fights. Its wounds go with it from battle to battle."""

from typing import Annotated, Literal

from msgspec import Meta, field
from msgspec.structs import replace

from battlemat_core.model.actions import Action
from battlemat_core.model.values import (
    Amount,
    Amounts,
    FullHealth,
    Id,
    Metres,
    Modifier,
    Name,
    Notes,
    Rating,
    Record,
    Size,
    Speed,
    Words,
)

Side = Literal["party", "ally", "neutral", "foe"]
Temper = Literal["bold", "cautious", "flees"]
Share = Annotated[float, Meta(ge=0, le=1)]
Strikes = Annotated[int, Meta(ge=1, le=10)]
Resistances = Annotated[dict[Id, Literal["half", "none", "double"]], Meta(max_length=50)]


def are_friends(ours: Side, theirs: Side) -> bool:
    return ours == theirs or {ours, theirs} == {"party", "ally"}


class Weapon(Record, frozen=True):
    name: Name
    attack: Id
    type: Id | None = None
    damage: Amount = 0
    range: Metres | None = None
    reach: Metres | None = None
    blast: Metres | None = None  # its radius
    inflicts: Id | None = None  # a condition, on a hit
    bonus: Modifier = 0  # to the attack's roll
    damage_type: Id | None = None
    strikes: Strikes = 1  # at one target, for one action
    spends: Amounts = field(default_factory=dict)


Weapons = Annotated[tuple[Weapon, ...], Meta(max_length=50)]
Actions = Annotated[tuple[Action, ...], Meta(max_length=50)]


class Crop(Record, frozen=True):
    """A square of a picture."""

    middle: tuple[Share, Share]  # of its width and its height
    side: Annotated[float, Meta(ge=0.02, le=1)] = 1  # of its shorter side


class Sheet(Record, frozen=True):
    size: Size
    # Below 0 only where the ruleset's die adds them.
    attributes: dict[Id, Modifier] = field(default_factory=dict)
    skills: dict[Id, Modifier] = field(default_factory=dict)
    weapons: Weapons = ()
    armour: Amount = 0
    icon: Id | None = None
    portrait: Id | None = None  # the hash of a picture in the campaign's file
    # Each of these, if given, stands in for what the rules would derive.
    speed: Speed | None = None
    max_health: FullHealth | None = None
    initiative: Modifier | None = None
    attack_dice: Rating | None = None
    defence_dice: Rating | None = None
    actions: Actions = ()
    resources: Amounts = field(default_factory=dict)  # when full
    resists: Resistances = field(default_factory=dict)  # how much it takes of each type of damage
    attacks: Strikes = 1  # for one action, each at any target
    dark_sight: Speed = 0  # metres
    flies: bool = False
    saves: dict[Id, Modifier] = field(default_factory=dict)  # in place of an attribute, when it resists
    crop: Crop | None = None  # of the portrait; by default, where a face is likely
    stands_free: bool = False  # the portrait is a view from above, which is drawn whole and without a disc
    temper: Temper = "bold"  # how the program plays it

    def with_art(self, portrait: str | None, stands_free: bool = False) -> "Sheet":
        """A crop belongs to its picture."""
        crop = self.crop if portrait == self.portrait else None
        return replace(self, portrait=portrait, stands_free=stands_free, crop=crop)


class Creature(Record, frozen=True):
    id: str
    name: str
    side: Side
    sheet: Sheet
    health: int
    notes: str = ""  # the GM's alone, unlike the sheet
    conditions: tuple[str, ...] = ()  # those without a length, while it is in no battle
    temporary: int = 0  # health that is lost first, and that no healing brings back
    spent: dict[str, int] = field(default_factory=dict)  # of each resource
    player: str | None = None  # the hero whose player has been given this ally

    @property
    def is_played(self) -> bool:
        """By a player: it is of the party, or an ally that one of them has been given."""
        return self.side == "party" or (self.side == "ally" and self.player is not None)


class Species(Record, frozen=True):
    """An entry of the bestiary, from which creatures are made."""

    name: Words
    side: Side
    sheet: Sheet
    notes: Notes = ""
