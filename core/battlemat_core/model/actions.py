"""What a creature can do beside attacking, and one use of that."""

from typing import Annotated, Literal

from msgspec import Meta, field

from battlemat_core.geometry import Point, WorldPoint
from battlemat_core.model.areas import Area
from battlemat_core.model.level import FIRST_LEVEL
from battlemat_core.model.values import Amount, Amounts, Id, Metres, Modifier, Name, Record, Rounds

AreaSize = Annotated[float, Meta(ge=0.01, le=200)]


class ActionRules(Record, frozen=True, kw_only=True):
    cost: Literal["action", "haste", "free"] = "action"
    spends: Amounts = field(default_factory=dict)
    target: Literal["creature", "self", "circle", "cone", "line", "square"] = "creature"
    range: Metres | None = None  # by default a creature is within reach, and an area is round the user
    size: AreaSize = 1  # a circle's radius, a square's side, or the length of a cone or a line
    # The user's roll, each target's, or both, which makes it opposed.
    attribute: Id | None = None
    skill: Id | None = None
    against: Id | None = None
    against_skill: Id | None = None
    needs: Amount = 1
    resisted: Literal["none", "half"] = "none"  # the damage that one who resists takes
    damage: Amount = 0
    damage_type: Id | None = None
    heal: Amount = 0
    temporary: Amount = 0
    inflicts: Id | None = None
    cures: Id | None = None
    push: Annotated[float, Meta(ge=0, le=100)] = 0
    lasts: Rounds | None = None  # the area stays, and acts by itself
    keeps: Id | None = None  # a condition that the user gains, without which the area ends

    @property
    def user_rolls(self) -> bool:
        return bool(self.attribute or self.skill)

    @property
    def targets_roll(self) -> bool:
        return bool(self.against or self.against_skill)

    @property
    def is_area(self) -> bool:
        return self.target not in ("creature", "self")

    @property
    def needs_a_point(self) -> bool:
        return self.target in ("cone", "line") or (self.is_area and self.range is not None)

    @property
    def is_hostile(self) -> bool:
        return bool(self.damage or self.push or self.targets_roll)


class Action(ActionRules, frozen=True, kw_only=True):
    name: Name


class Usage(Record, frozen=True, kw_only=True):
    """Who uses which action, and on whom."""

    id: Id
    action: Id
    target: Id | None = None  # by default, the user
    at: WorldPoint | None = None  # where an area is aimed; by default, at the target
    modifier: Modifier = 0  # the GM's own dice for the user's roll
    haste: bool = False
    overrule: bool = False


class Effect(Record, frozen=True):
    """An action that has been paid for, on its way to its targets."""

    usage: Usage
    action: Action
    seed: int  # of its formulas' dice, which are the same for every target
    targets: tuple[str, ...] = ()
    area: Area | None = None
    successes: int = 0  # the user's
    amount: int | None = None  # of its damage or healing, where the table has rolled that
    is_lasting: bool = False  # it comes from an area that has stayed


class LastingArea(Record, frozen=True):
    effect: Effect
    outlines: tuple[tuple[Point, ...], ...]  # as the walls cut it when it was made
    rounds: int  # it counts down as its owner's turn starts
    touched: tuple[str, ...] = ()  # those it has acted on in this turn
    level: str = FIRST_LEVEL
