"""What lies on a level besides its ground, walls and drawings: props, pins, traps, lights and stairs."""

import math
from typing import Annotated, Literal

from msgspec import Meta
from msgspec.structs import replace

from battlemat_core.geometry import Point, shifted, turned
from battlemat_core.model.light import Light
from battlemat_core.model.props import LIGHTS, PROPS, Hindrance
from battlemat_core.model.values import Record

MAX_OBJECTS = 20_000  # on a level
SMALLEST, LARGEST = 0.05, 1000  # metres along a side

Side = Annotated[float, Meta(ge=SMALLEST, le=LARGEST)]
Degrees = Annotated[float, Meta(ge=-3600, le=3600)]
BOX = ((-0.5, -0.5), (0.5, -0.5), (0.5, 0.5), (-0.5, 0.5))
ROUND = tuple((math.cos(step * math.pi / 4) / 2, math.sin(step * math.pi / 4) / 2) for step in range(8))


class MapObject(Record, frozen=True, cache_hash=True):
    kind: Literal["prop", "picture", "pin", "trap", "light", "stairs"]
    at: Point  # its middle
    size: Point = (1, 1)
    turn: float = 0  # degrees, clockwise
    hidden: bool = False  # players do not know of it, and a prop then hinders nobody
    layer: int = 0  # higher lies on top; on one layer, the taller does
    prop: str = ""
    variant: int = 0
    picture: str | None = None  # its hash
    hindrance: Hindrance = "none"
    health: int | None = None  # None for what cannot be broken
    carries: bool = False
    hitched: str | None = None  # the creature that pulls it
    text: str = ""  # the GM's alone
    outline: tuple[Point, ...] = ()  # of a trap, in a box of side 1 round the origin
    sprung: bool = False
    light: Light | None = None
    leads_to: str | None = None  # of stairs: the level on which their other end has the same id
    descends: bool = False

    @property
    def is_scenery(self) -> bool:
        return self.kind in ("prop", "picture")

    @property
    def is_point(self) -> bool:
        """It has no size to change and no way to face."""
        return self.kind in ("pin", "light")

    @property
    def shines(self) -> bool:
        return bool(self.light and self.light.reach and not (self.hidden or self.is_broken))

    @property
    def is_broken(self) -> bool:
        return self.health == 0

    @property
    def does(self) -> Hindrance:
        """Its hindrance as things stand. What is broken leaves wreckage."""
        if self.hidden or (self.is_broken and self.hindrance == "bridges"):
            return "none"
        return "slows" if self.is_broken and self.hindrance != "none" else self.hindrance

    @property
    def is_vehicle(self) -> bool:
        return self.carries and not (self.hidden or self.is_broken)

    def _placed(self, outline: tuple[Point, ...], share: float = 1) -> tuple[Point, ...]:
        width, height = (side * share for side in self.size)
        return tuple(shifted(self.at, turned((x * width, y * height), self.turn)) for x, y in outline)

    def corners(self) -> tuple[Point, ...]:
        return self._placed(BOX)

    def footprint(self) -> tuple[Point, ...]:
        """The outline of the part that hinders."""
        if prop := PROPS.get(self.prop):
            return self._placed(ROUND if prop.is_round else BOX, prop.core)
        return self._placed(self.outline or BOX)

    @property
    def as_players_know_it(self) -> "MapObject":
        if not (self.text or self.health or self.hitched or self.leads_to):
            return self
        return replace(self, text="", health=0 if self.is_broken else None, hitched=None, leads_to=None)


def new_prop(
    prop: str, at: Point, size: Point | None = None, turn: float = 0, variant: int | None = None
) -> MapObject:
    """Left to itself, a plant or a rock takes its variant from where it stands."""
    kind = PROPS[prop]
    if variant is None:
        variant = round(at[0] * 137 + at[1] * 311) if kind.is_wild else 0
    return MapObject(
        "prop", at, size or kind.size, turn % 360,
        prop=prop, variant=variant % kind.variants, hindrance=kind.hindrance, carries=kind.carries,
        light=LIGHTS.get(prop),
    )  # fmt: skip


def new_trap(points: tuple[Point, ...], text: str) -> MapObject:
    (left, right), (top, bottom) = ((min(axis), max(axis)) for axis in zip(*points, strict=True))
    x, y = (left + right) / 2, (top + bottom) / 2
    width, height = max(SMALLEST, right - left), max(SMALLEST, bottom - top)
    outline = tuple(((px - x) / width, (py - y) / height) for px, py in points)
    return MapObject("trap", (x, y), (width, height), hidden=True, text=text, outline=outline)
