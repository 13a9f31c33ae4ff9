"""What can this creature do now? The GM's window, the projector and the phones all ask here."""

from collections.abc import Mapping
from contextlib import suppress
from functools import cached_property
from typing import NamedTuple

from msgspec.structs import replace

from battlemat_core import permissions
from battlemat_core.commands.actions import Use
from battlemat_core.geometry import Point
from battlemat_core.knowledge.figures import may_read_sheet
from battlemat_core.model.actions import Action
from battlemat_core.model.aim import Aim
from battlemat_core.model.areas import Area
from battlemat_core.model.creature import are_friends
from battlemat_core.model.rolls import Term
from battlemat_core.model.values import MAX_HEIGHT, Flight
from battlemat_core.permissions import Asker
from battlemat_core.refusal import Refusal
from battlemat_core.rules import mounts, sheets
from battlemat_core.rules.actions import chance_of, preview
from battlemat_core.rules.attack import assess, blast_of
from battlemat_core.rules.battlefield import Battlefield
from battlemat_core.rules.sheets import weapons
from battlemat_core.rules.walk import Walk


class Option(NamedTuple):
    """A way to attack a target."""

    aim: Aim  # among miniatures a ranged weapon is one option for each step of its range
    dice: int | None  # None where the asker may not read the attacker's sheet
    refusal: Refusal | None
    blast: tuple[Area, list[str]] | None  # with those in it whom the asker knows of
    light: Term | None = None  # what poor light adds to the dice, where those are known

    @property
    def is_usable(self) -> bool:
        """At once, or in haste."""
        return self.refusal is None or self.refusal.case == "haste"


class UseOption(NamedTuple):
    """A way to use an action."""

    command: Use
    action: Action
    dice: int | None  # None if its user does not roll, or where the asker may not read the sheet
    chance: float | None  # that it takes full effect on its first target
    refusal: Refusal | None
    in_range: bool
    area: Area | None
    targets: list[str]  # those whom the asker knows of

    @property
    def is_usable(self) -> bool:
        """At once, or in haste."""
        return self.refusal is None or self.refusal.case == "haste"


class Abilities:
    """As far as the asker may know and give orders. It holds for one state of the battle."""

    def __init__(self, field: Battlefield, asker: Asker, id: str) -> None:
        permissions.check_known(field, asker, id)
        self._field, self._asker, self.id = field, asker, id

    @property
    def obeys(self) -> bool:
        return permissions.controls(self._field, self._asker, self.id)

    @cached_property
    def walk(self) -> Walk:
        """Its route search is kept, so a drag pays for it once."""
        permissions.check_control(self._field, self._asker, self.id)
        return Walk(self._field, self.id, self._asker.actor)

    @property
    def can_dismount(self) -> bool:
        return self.obeys and self._field.tokens[self.id].rides is not None

    @property
    def can_fly(self) -> bool:
        """By its sheet, or its mount's. The GM can lift anyone all the same."""
        field = self._field
        return (
            self.obeys and field.tokens[self.id].at is not None and field.sheet(field.carrier(self.id)).flies
        )

    @property
    def can_use_torch(self) -> bool:
        """To light one where that would help, or to put out whatever it carries."""
        field = self._field
        matters = field.tokens[self.id].light is not None or field.around(self.id).level.light != "bright"
        return self.obeys and matters and not list(field.unless_standing(self.id))

    @property
    def lifts(self) -> dict[Flight, float]:
        """The heights that it can be offered. One who was lifted can come down, though it cannot fly."""
        token, heights = self._field.tokens[self.id], dict[Flight, float]()
        if self.can_fly:
            heights["up"] = self.height_after("up")
        if self.obeys and token.aloft and token.at:
            if self.height_after("down") > self.height_after("land"):
                heights["down"] = self.height_after("down")
            heights["land"] = self.height_after("land")
        return heights

    def height_after(self, lift: Flight) -> float:
        """A step is enough to pass over another creature."""
        field = self._field.around(self.id)
        step = max(1, field.rules.distances.headroom) * {"up": 1, "down": -1, "land": -MAX_HEIGHT}[lift]
        ground = field.ground_height(field.position(self.id))
        return min(MAX_HEIGHT, max(ground, field.tokens[self.id].height + step))

    @property
    def can_take_stairs(self) -> bool:
        """From where it stands."""
        at = self._field.tokens[self.id].at
        return self.obeys and at is not None and self.walk.stairs_at(at) is not None

    @property
    def can_let_go(self) -> bool:
        return self.obeys and any(map(self._knows_of, self._field.tokens[self.id].holds))

    def _knows_of(self, id: str) -> bool:
        return self._field.is_known_to(self._asker.actor, id)

    def mount_refusal(self, mount: str) -> Refusal | None:
        """Why it could not ride that one even side by side."""
        try:
            permissions.check_control(self._field, self._asker, self.id)
            permissions.check_known(self._field, self._asker, mount)
        except Refusal as refusal:
            return refusal
        return next(iter(mounts.unless_matched(self._field, self.id, mount)), None)

    def is_friend(self, other: str) -> bool:
        return are_friends(self._field.creatures[self.id].side, self._field.creatures[other].side)

    def is_enemy(self, other: str) -> bool:
        """Whether a plain click or tap on it means an attack. Anyone can be attacked on purpose."""
        field = self._field
        is_harmless = field.creatures[other].side == "neutral" or field.is_down(other) or field.is_out(other)
        return not (self.is_friend(other) or is_harmless)

    @property
    def actions(self) -> Mapping[str, Action]:
        """What it can do beside attacking. Nothing, unless the asker speaks for it."""
        try:
            permissions.check_aim(self._field, self._asker, self.id, self.id)
        except Refusal:
            return {}
        return sheets.actions(self._field.rules, self._field.sheet(self.id))

    def use(self, action: str, target: str | None = None, at: Point | None = None) -> UseOption:
        """What would come of it. Raises if the asker may not even try."""
        field, command = self._field, Use(id=self.id, action=action, target=target, at=at, wait=True)
        permissions.check_use(field, self._asker, command)
        seen = rolled = preview(field, command)
        refusal = next(iter(seen.objections), None)
        if refusal and refusal.case == "haste":
            rolled = preview(field, replace(command, haste=True))
        is_open = may_read_sheet(field, self._asker.actor, self.id)
        # The chance against a target's roll would give its sheet away.
        shows_chance = self._asker.actor == "gm" or (is_open and not seen.action.targets_roll)
        return UseOption(
            command, seen.action, rolled.pool.dice if rolled.pool and is_open else None,
            chance_of(field, self.id, rolled) if shows_chance else None, refusal, seen.obstacle is None,
            seen.area, list(filter(self._knows_of, seen.targets)),
        )  # fmt: skip

    def uses_on(self, target: str) -> list[UseOption]:
        """The actions that make sense for this target, which may be the creature itself."""
        is_own, is_friend, options = target == self.id, self.is_friend(target), []
        for key, action in self.actions.items():
            if is_own:
                suits = not action.needs_a_point and not (action.target == "creature" and action.is_hostile)
            else:
                suits = (
                    action.target == "creature" or action.needs_a_point
                ) and action.is_hostile != is_friend
            if suits:
                with suppress(Refusal):
                    options.append(self.use(key, target))
        return sorted(options, key=lambda each: not each.in_range)

    def attacks_on(self, target: str) -> list[Option]:
        """Those in range first, then in the sheet's order, which owes nothing to the target's numbers."""
        field = self._field
        permissions.check_aim(field, self._asker, self.id, target)
        is_open, found = may_read_sheet(field, self._asker.actor, self.id), []
        for key, weapon in weapons(field.rules, field.sheet(self.id)).items():
            is_taped = field.is_taped(self.id, target) and field.rules.attacks[weapon.attack].ranged
            steps = range(1, field.rules.hits.range_steps + 1)
            for distance in [step * weapon.range for step in steps] if is_taped and weapon.range else [None]:
                aim = Aim(id=self.id, target=target, weapon=key, distance=distance)
                attack = rolled = assess(field, aim)
                if attack.refusal and attack.refusal.case == "haste":
                    rolled = assess(field, replace(aim, haste=True))
                light = next(
                    (each for each in rolled.attack.terms if is_open and each.source == "light"), None
                )
                option = Option(
                    aim, rolled.attack.dice if is_open else None, attack.refusal, self._blast(aim), light
                )
                found.append((attack.obstacle is not None, option))
        return [option for _, option in sorted(found, key=lambda each: each[0])]

    def _blast(self, aim: Aim) -> tuple[Area, list[str]] | None:
        blast = blast_of(self._field, aim)
        return blast and (blast[0], list(filter(self._knows_of, blast[1])))
