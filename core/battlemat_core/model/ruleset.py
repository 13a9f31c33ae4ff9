"""Every number, table and formula of the game. The TOML in the assets explains each."""

from typing import Annotated

from msgspec import Meta, field

from battlemat_core.dice import Die
from battlemat_core.model.creature import Weapon
from battlemat_core.model.values import Id, Metres, Modifier, Rating, Record, Size, Words

Count = Annotated[int, Meta(ge=0, le=10)]
Formula = dict[Id, Annotated[float, Meta(ge=-1000, le=1000)]]
FORMULA_TERMS = ("base", "size", "size_bonus")


class Named(Record, frozen=True):
    name: Words


class Ordinary(Record, frozen=True):
    size: Size
    attribute: Rating


class Positions(Record, frozen=True):
    threshold: Size
    capacity: Annotated[int, Meta(ge=1, le=100)]
    party_passes_in_fights: bool


class SizeRow(Record, frozen=True):
    size: Size
    bonus: Modifier
    width: Annotated[int, Meta(ge=1, le=10)]


class Distances(Record, frozen=True):
    diagonal: Annotated[float, Meta(ge=1, le=2)]
    route_limit: Annotated[float, Meta(ge=1, le=200)]
    reach: Metres
    mount_reach: Metres
    tape_slack: Annotated[float, Meta(ge=0, le=10)]


class Formulas(Record, frozen=True):
    health: Formula
    speed: Formula
    initiative: Formula


class Turn(Record, frozen=True):
    actions: Annotated[int, Meta(ge=1, le=10)]
    hastes: Count


class Penalties(Record, frozen=True):
    dice: Annotated[int, Meta(ge=-10, le=0)]
    for_haste: Count
    for_defence: Count
    dropped: Count  # 0 drops them all


class Hits(Record, frozen=True):
    margin: Modifier
    range_steps: Annotated[int, Meta(ge=1, le=10)]
    range_dice: Modifier


class Technique(Record, frozen=True):
    """What a roll is made of. Without a `speciality` of its own, the weapon's type is taken."""

    name: Words
    attribute: Id
    skill: Id
    speciality: Id | None = None


class AttackKind(Technique, frozen=True):
    defences: tuple[Id, ...] = ()
    ranged: bool = False
    holds: bool = False


class DefenceKind(Technique, frozen=True):
    needs: Id | None = None  # a carried weapon with this attack


class Arms(Record, frozen=True):
    """An entry of the armoury."""

    name: Words
    attack: Id
    type: Id | None = None
    damage: Rating = 0
    range: Metres | None = None
    reach: Metres | None = None
    innate: bool = False

    def as_weapon(self, key: str) -> Weapon:
        return Weapon(key, self.attack, self.type, self.damage, self.range, self.reach)


class Ruleset(Record, frozen=True):
    name: Words
    die: Die
    ordinary: Ordinary
    positions: Positions
    sizes: Annotated[tuple[SizeRow, ...], Meta(min_length=1)]
    distances: Distances
    formulas: Formulas
    turn: Turn
    penalties: Penalties
    hits: Hits
    attributes: dict[Id, Named]
    skills: dict[Id, Named]
    attacks: dict[Id, AttackKind]
    defences: dict[Id, DefenceKind]
    specialities: dict[Id, Named] = field(default_factory=dict)
    weapons: dict[Id, Arms] = field(default_factory=dict)

    def size_row(self, size: int) -> SizeRow:
        return next((row for row in reversed(self.sizes) if row.size <= size), self.sizes[0])
