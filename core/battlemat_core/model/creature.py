"""A creature: what it is wherever it fights. Its wounds go with it from battle to battle."""

from typing import Annotated, Literal

from msgspec import Meta, field

from battlemat_core.model.values import (
    Amount,
    FullHealth,
    Id,
    Metres,
    Name,
    Notes,
    Rating,
    Record,
    Size,
    Speed,
    Words,
)

Side = Literal["party", "ally", "neutral", "foe"]


class Weapon(Record, frozen=True):
    name: Name
    attack: Id
    type: Id | None = None
    damage: Amount = 0
    range: Metres | None = None
    reach: Metres | None = None
    blast: Metres | None = None  # its radius
    inflicts: Id | None = None  # a condition, on a hit


Weapons = Annotated[tuple[Weapon, ...], Meta(max_length=50)]


class Sheet(Record, frozen=True):
    size: Size
    attributes: dict[Id, Rating] = field(default_factory=dict)
    skills: dict[Id, Rating] = field(default_factory=dict)
    weapons: Weapons = ()
    armour: Amount = 0
    icon: Id | None = None
    portrait: Id | None = None  # the hash of a picture in the campaign's file
    # Each of these, if given, stands in for what the rules would derive.
    speed: Speed | None = None
    max_health: FullHealth | None = None
    initiative: Rating | None = None
    attack_dice: Rating | None = None
    defence_dice: Rating | None = None


class Creature(Record, frozen=True):
    id: str
    name: str
    side: Side
    sheet: Sheet
    health: int
    notes: str = ""  # the GM's alone, unlike the sheet
    conditions: tuple[str, ...] = ()  # those without a length, while it is in no battle


class Species(Record, frozen=True):
    """An entry of the bestiary, from which creatures are made."""

    name: Words
    side: Side
    sheet: Sheet
    notes: Notes = ""
