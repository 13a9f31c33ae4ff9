"""Every number, table and formula of the game. The TOML in the assets explains each."""

from typing import Annotated, Literal, TypeVar

from msgspec import Meta, field
from msgspec.structs import asdict

from battlemat_core.dice import Die
from battlemat_core.model.actions import Action, ActionRules
from battlemat_core.model.creature import Strikes, Weapon
from battlemat_core.model.light import Radius
from battlemat_core.model.values import (
    Amount,
    Amounts,
    Health,
    Id,
    Metres,
    Modifier,
    Rating,
    Record,
    Rounds,
    Size,
    Words,
)

Row = TypeVar("Row")
Rows = Annotated[dict[Id, Row], Meta(max_length=500)]
Count = Annotated[int, Meta(ge=0, le=10)]
Weights = dict[Id, Annotated[float, Meta(ge=-1000, le=1000)]]
Edge = Annotated[int, Meta(ge=-1, le=1)]  # 1 for the better of two dice, and -1 for the worse
Face = Annotated[int, Meta(ge=1, le=20)]
FORMULA_TERMS = ("base", "size", "size_bonus")


class Named(Record, frozen=True):
    name: Words


class Unit(Record, frozen=True):
    """What one position is called. It changes labels only: the rules go on counting positions."""

    length: Metres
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
    difficult: Annotated[float, Meta(ge=1, le=10)]
    route_limit: Annotated[float, Meta(ge=1, le=200)]
    reach: Metres
    mount_reach: Metres
    tape_slack: Annotated[float, Meta(ge=0, le=10)]
    climb: Annotated[float, Meta(ge=0, le=100)] = 1  # the highest step that can be walked up or down
    headroom: Metres = 2  # two that are so far apart in height may be over one spot
    stairs: Annotated[float, Meta(ge=0, le=100)] = 1  # what it costs to take them


class LightRules(Record, frozen=True):
    # For an attack on a target in such light.
    dim_dice: Modifier = -1
    dark_dice: Modifier = -3
    torch_bright: Radius = 4
    torch_dim: Radius = 8


class Formulas(Record, frozen=True):
    health: Weights
    speed: Weights
    initiative: Weights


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
    cover_dice: Modifier
    damage: Amount = "weapon + margin - armour"
    critical: Amount = 0
    critical_dice: Annotated[int, Meta(ge=1, le=4)] = (
        1  # a critical hit rolls the weapon's dice so many times
    )
    against_armour: bool = False  # nobody defends, and the attack's roll is set against the target's armour
    # Of a die that adds.
    always_misses: Face | None = None
    always_hits: Face | None = None


class WoundRow(Record, frozen=True):
    at: Annotated[float, Meta(ge=0, le=1)]  # a share of full health
    dice: Modifier


class Areas(Record, frozen=True):
    cone_angle: Annotated[float, Meta(ge=1, le=180)]
    line_width: Metres


class Technique(Record, frozen=True):
    """What a roll is made of. Without a `speciality` of its own, the weapon's type is taken."""

    name: Words
    attribute: Id | None = None
    skill: Id | None = None
    speciality: Id | None = None


class AttackKind(Technique, frozen=True):
    defences: Annotated[tuple[Id, ...], Meta(max_length=8)] = ()
    ranged: bool = False
    holds: bool = False


class DefenceKind(Technique, frozen=True):
    needs: Id | None = None  # a carried weapon with this attack


class Arms(Record, frozen=True):
    """An entry of the armoury."""

    name: Words
    attack: Id
    type: Id | None = None
    damage: Amount = 0
    range: Metres | None = None
    reach: Metres | None = None
    blast: Metres | None = None
    innate: bool = False
    inflicts: Id | None = None
    bonus: Modifier = 0
    damage_type: Id | None = None
    strikes: Strikes = 1
    spends: Amounts = field(default_factory=dict)

    def as_weapon(self, key: str) -> Weapon:
        return Weapon(
            key, self.attack, self.type, self.damage, self.range, self.reach, self.blast, self.inflicts,
            self.bonus, self.damage_type, self.strikes, self.spends,
        )  # fmt: skip


class ListedAction(ActionRules, frozen=True, kw_only=True):
    name: Words
    innate: bool = False

    def as_action(self, key: str) -> Action:
        return Action(
            name=key, **{name: each for name, each in asdict(self).items() if name not in ("name", "innate")}
        )


class Resource(Record, frozen=True):
    name: Words
    full: Health = 1  # what a sheet gets with its first weapon or action that spends it


class Armour(Record, frozen=True):
    name: Words
    armour: Amount


class Condition(Record, frozen=True):
    name: Words
    icon: Id | None = None
    attack: Modifier = 0
    defence: Modifier = 0
    attacked: Modifier = 0  # for those who attack the creature
    speed: Annotated[float, Meta(ge=0, le=10)] = 1.0
    rounds: Rounds | None = None
    # At the start of its bearer's turn.
    damage: Amount = 0
    heal: Amount = 0
    defends: Id | None = None  # the one defence that `defence` counts in
    edge: Edge = 0
    attacked_edge: Edge = 0
    out: bool = False  # its bearer takes no turns, and is no enemy
    invisible: bool = False  # players see a hero as a ghost, and nothing of anyone else
    # Success ends it at the end of a turn, or keeps it when its bearer is hurt.
    roll: Literal["ends", "keeps"] | None = None
    attribute: Id | None = None
    skill: Id | None = None
    needs: Amount = 1


class Ruleset(Record, frozen=True):
    name: Words
    die: Die
    unit: Unit
    ordinary: Ordinary
    positions: Positions
    sizes: Annotated[tuple[SizeRow, ...], Meta(min_length=1, max_length=100)]
    distances: Distances
    formulas: Formulas
    turn: Turn
    penalties: Penalties
    hits: Hits
    areas: Areas
    attributes: Rows[Named]
    skills: Rows[Named]
    attacks: Rows[AttackKind]
    defences: Rows[DefenceKind]
    specialities: Rows[Named] = field(default_factory=dict)
    weapons: Rows[Arms] = field(default_factory=dict)
    armours: Rows[Armour] = field(default_factory=dict)
    conditions: Rows[Condition] = field(default_factory=dict)
    wounds: Annotated[tuple[WoundRow, ...], Meta(max_length=20)] = ()
    actions: Rows[ListedAction] = field(default_factory=dict)
    resources: Rows[Resource] = field(default_factory=dict)
    damage_types: Rows[Named] = field(default_factory=dict)
    light: LightRules = LightRules()

    @property
    def has_penalties(self) -> bool:
        return self.penalties.dice != 0

    def size_row(self, size: int) -> SizeRow:
        return next((row for row in reversed(self.sizes) if row.size <= size), self.sizes[0])
