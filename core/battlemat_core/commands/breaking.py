"""Props and doors that have health, and breaking them."""

from contextlib import suppress
from typing import Literal, NamedTuple

from msgspec import field
from msgspec.structs import replace

from battlemat_core.commands.attack import Rolls, damage_done, with_critical
from battlemat_core.commands.costs import pay
from battlemat_core.commands.dice import roll_pool
from battlemat_core.commands.draft import Do, Draft, Reply
from battlemat_core.commands.objects import object_of, set_objects
from battlemat_core.commands.walls import SetDoor
from battlemat_core.dice import Roll
from battlemat_core.geometry import Point
from battlemat_core.model.aim import Aim, Hit
from battlemat_core.model.events.places import ObjectChanged, ObjectDamaged
from battlemat_core.model.events.preparation import DoorSet
from battlemat_core.model.objects import MapObject
from battlemat_core.model.terrain import Wall
from battlemat_core.model.values import Health, Id
from battlemat_core.refusal import Refusal
from battlemat_core.rules.attack import Assessment, assess_on_object, is_hit
from battlemat_core.rules.odds import odds_of_all
from battlemat_core.rules.sheets import weapons


def _breakable(draft: Draft, id: str) -> Wall | MapObject:
    wall = draft.level.walls.get(id)
    thing = wall or object_of(draft, id)
    if not (thing.is_door if isinstance(thing, Wall) else thing.is_scenery):
        raise Refusal("not_now", "unbreakable")
    return thing


def _name(thing: Wall | MapObject) -> str:
    return "door" if isinstance(thing, Wall) else thing.prop or thing.kind


def _outline(thing: Wall | MapObject) -> tuple[Point, ...]:
    return thing.points if isinstance(thing, Wall) else (*thing.footprint(), thing.footprint()[0])


def _is_seen(draft: Draft, thing: Wall | MapObject) -> bool:
    if thing.kind == "secret" or (isinstance(thing, MapObject) and thing.hidden):
        return False
    return draft.fog is None or bool(draft.fog.shows(Wall(_outline(thing)).sides()).any())


def _set_health(draft: Draft, id: str, health: int | None) -> None:
    thing = _breakable(draft, id)
    if isinstance(thing, MapObject):
        set_objects(draft, {id: replace(thing, health=health)})
        return
    if health == 0 and not thing.open:
        SetDoor(id, True).apply(draft)
        draft.events.remove(DoorSet(True))
    door = draft.level.walls[id]
    draft.edit_level(
        walls=draft.level.walls | {id: replace(door, health=health, locked=door.locked and health != 0)}
    )


def _damage(draft: Draft, id: str, damage: int, who: str | None = None, roll: Roll | None = None) -> Reply:
    thing = _breakable(draft, id)
    if not thing.health:
        raise Refusal("not_now", "unbreakable" if thing.health is None else "broken")
    seen, health = _is_seen(draft, thing), max(0, thing.health - damage)
    _set_health(draft, id, health)
    draft.tell(
        ObjectDamaged(_name(thing), damage, not health, seen, draft.mention(who) if who else None, roll)
    )
    return {"damage": damage, "health": health}


class SetObjectHealth(Do, frozen=True, tag="set_object_health"):
    """Of a prop or a door. At 0 it is broken, and with none it cannot be."""

    id: Id
    health: Health | None = None

    def apply(self, draft: Draft) -> None:
        _set_health(draft, self.id, self.health)
        draft.tell(ObjectChanged(_name(_breakable(draft, self.id))))


class DamageObject(Do, frozen=True, tag="damage_object"):
    id: Id
    damage: Health

    def apply(self, draft: Draft) -> Reply:
        return _damage(draft, self.id, self.damage)


class Outlook(NamedTuple):
    attack: Assessment
    wanted: Literal["attack", "damage"] | None  # the next roll to ask of a side that has real dice


class StrikeObject(Do, frozen=True, tag="strike_object"):
    """An attack, at its usual price."""

    id: Id
    object: Id
    weapon: Id
    haste: bool = False
    overrule: bool = False
    rolls: Rolls = field(default_factory=Rolls)

    def _assess(self, draft: Draft) -> tuple[Aim, Assessment]:
        aim = Aim(id=self.id, weapon=self.weapon, haste=self.haste, overrule=self.overrule)
        return aim, assess_on_object(draft, aim, _outline(_breakable(draft, self.object)))

    def outlook(self, draft: Draft) -> Outlook:
        _, attack = self._assess(draft)
        wanted: Literal["attack", "damage"] | None = None
        if draft.rolls_own_dice(self.id):
            if attack.attack.is_rolled and self.rolls.attack is None:
                wanted = "attack"
            elif self.rolls.damage is None and attack.damage.has_dice(attack.damage.rolled):
                roll = roll_pool(draft, self.id, attack.attack, self.rolls.attack)
                wanted = (
                    "damage" if is_hit(draft.rules, roll.successes, draft.rules.die.natural(roll)) else None
                )
        return Outlook(attack, wanted)

    def apply(self, draft: Draft) -> Reply:
        aim, attack = self._assess(draft)
        draft.insist(attack.objections, self.overrule)
        roll, damage = roll_pool(draft, self.id, attack.attack, self.rolls.attack), 0
        natural = draft.rules.die.natural(roll)
        if is_hit(draft.rules, roll.successes, natural):
            hit = with_critical(
                draft, replace(aim, target=self.id), attack, Hit(roll, Roll(0, 0), seed=draft.new_seed())
            )
            damage, _ = damage_done(draft, attack, hit, self.rolls.damage)
        pay(draft, self.id, attack.price)
        return _damage(draft, self.object, damage, self.id, roll)


def best_strike(draft: Draft, id: str, thing: str) -> StrikeObject:
    """With a weapon that reaches, is no blast, uses nothing up, and hurts most."""
    health, merits = _breakable(draft, thing).health or 1, {}
    for key in weapons(draft.rules, draft.sheet(id)):
        # A hold is no way to break anything.
        with suppress(Refusal):
            attack = StrikeObject(id, thing, key).outlook(draft).attack
            usable = not attack.obstacle and not any(each.reason == "spent" for each in attack.objections)
            harm = odds_of_all(draft.rules, [attack._replace(health=health)]).damage
            merits[key] = usable, not attack.weapon.blast, harm > 0, not attack.weapon.spends, harm
    if not merits:
        raise Refusal("not_now", "unbreakable")
    return StrikeObject(id, thing, max(merits, key=merits.__getitem__))
