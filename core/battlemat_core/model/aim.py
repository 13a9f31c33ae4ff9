"""An attack as it is asked for, and as it waits for answers from the table."""

from typing import Annotated

from msgspec import Meta

from battlemat_core.dice import Roll
from battlemat_core.geometry import WorldPoint
from battlemat_core.model.rolls import Exchange
from battlemat_core.model.values import Id, Modifier, Record, Speed

NO_DEFENCE = "none"
# Modifiers that the GM has switched off, each by its `Term.name`.
Switches = Annotated[tuple[str, ...], Meta(max_length=100)]


class Aim(Record, frozen=True, kw_only=True):
    """Who attacks whom, and how."""

    id: Id
    target: Id | None = None
    at: WorldPoint | None = None  # where a blast is aimed; by default, at the target
    weapon: Id
    defence: Id | None = None  # None leaves it to the defender, or to the rules
    haste: bool = False
    band: Annotated[int, Meta(ge=0, le=9)] | None = None
    distance: Speed | None = None  # as a real tape reads it, among miniatures
    attack_modifier: Modifier = 0
    defence_modifier: Modifier = 0
    attack_off: Switches = ()
    defence_off: Switches = ()
    overrule: bool = False
    edge: Annotated[int, Meta(ge=-1, le=1)] | None = None  # by default, as conditions have it

    def without_extras(self) -> "Aim":
        """A command that is an aim has fields of its own, which no record keeps."""
        return Aim(**{key: getattr(self, key) for key in Aim.__struct_fields__})


class Hit(Record, frozen=True):
    """An attack's dice, before its damage."""

    attack_roll: Roll
    defence_roll: Roll
    critical: bool = False
    seed: int = 0  # of the dice in its damage
    dealt: int | None = None  # before armour, where the table has rolled that

    @property
    def margin(self) -> int:
        return self.attack_roll.successes - self.defence_roll.successes


class PendingAttack(Record, frozen=True):
    """Declared attacks, of which the first waits for its defence or for real dice."""

    aims: tuple[Aim, ...]
    real: bool = False  # both sides roll real dice, whatever the table's habit
    defended: bool = False
    defence_roll: int | None = None
    hit: Hit | None = None  # it has hit, and waits for the damage that the table rolls
    # A blast: who else is in it, and how it went for the first, whose attack roll stands for all.
    caught: tuple[str, ...] = ()
    first: Exchange | None = None
    struck: int = 0  # how many strikes of a burst have been made
