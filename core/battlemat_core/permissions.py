"""What each actor may ask for. The GM may ask for anything; players, only for what is listed here."""

import shapely
from msgspec.structs import fields

from battlemat_core.commands import AnyCommand
from battlemat_core.commands.declare import Answer
from battlemat_core.commands.fight import EndTurn
from battlemat_core.commands.movement import Dismount, Mount, Move, Release
from battlemat_core.commands.walls import SetDoor
from battlemat_core.geometry import towards
from battlemat_core.model.events import Actor
from battlemat_core.refusal import Refusal
from battlemat_core.rules.field import Field
from battlemat_core.rules.questions import question_of

DOOR_REACH = 0.75  # from the edge of a base
# Any other field must keep its default.
PLAYERS_MAY_SEND: dict[type, set[str]] = {
    Move: {"id", "to", "via", "haste"},
    Mount: {"id", "on", "approach", "haste"},
    Dismount: {"id"},
    Release: {"id"},
    EndTurn: set(),
    SetDoor: {"id", "open"},
    Answer: {"id", "defence", "successes"},
}


def controls(field: Field, actor: Actor, id: str) -> bool:
    """A mount obeys its rider."""
    if actor == "gm" or not field.is_known_to(actor, id):
        return field.is_known_to(actor, id)
    master = field.pair(id)[-1]
    return field.is_in_sight(master) and field.creatures[master].side == "party"


def may_end_turn(field: Field, actor: Actor) -> bool:
    """Not while an attack waits: ending the turn would cancel it."""
    acting = [id for id in field.acting() if field.is_known_to(actor, id)]
    return bool(acting) and all(controls(field, actor, id) for id in acting) and field.battle.waiting is None


def check_control(field: Field, actor: Actor, id: str) -> None:
    check_known(field, actor, id)
    if not controls(field, actor, id):
        raise Refusal("not_allowed", "creature", name=field.name(id))


def check_known(field: Field, actor: Actor, id: str) -> None:
    # A hidden creature gets the same answer as one that does not exist.
    if not field.is_known_to(actor, id):
        raise Refusal("unknown", "creature", id=id)


def _check_door(field: Field, actor: Actor, id: str) -> None:
    """A secret door gets the same answer as a wall."""
    door = field.walls.as_players_see_them.get(id)
    if door is None or not door.is_door:
        raise Refusal("unknown", "door", id=id)
    if field.battle.waiting:
        raise Refusal("not_now", "attack_waits")
    line = shapely.LineString(door.points)

    def can_touch(id: str) -> bool:
        at = field.tokens[id].at
        if (
            at is None
            or field.is_down(id)
            or line.distance(shapely.Point(at)) > field.width(id) / 2 + DOOR_REACH
        ):
            return False
        middle = line.interpolate(0.5, normalized=True)
        return not field.walls.part(at, towards((middle.x, middle.y), at, 0.05))

    if not any(
        can_touch(each)
        for each in field.tokens
        if field.creatures[each].side == "party" and controls(field, actor, each)
    ):
        raise Refusal("out_of_range", "door")
    if field.battle.walls[id].locked and not door.open:
        raise Refusal("locked")


def _is_fighting(field: Field, id: str | None) -> bool:
    """Whether moving it would cancel the attack that waits, which a player must not get out of so."""
    aim = field.battle.waiting.aims[0] if field.battle.waiting else None
    return bool(
        aim and id and field.is_known_to("players", id) and {aim.id, aim.target} & set(field.pair(id))
    )


def check(field: Field, actor: Actor, command: AnyCommand) -> None:
    if actor == "gm":
        return
    allowed = PLAYERS_MAY_SEND.get(type(command))
    if allowed is None or any(
        each.name not in allowed and getattr(command, each.name) != each.default for each in fields(command)
    ):
        raise Refusal("not_allowed")
    if (
        field.battle.waiting
        and not isinstance(command, Answer)
        and _is_fighting(field, getattr(command, "id", None))
    ):
        raise Refusal("not_now", "attack_waits")
    match command:
        case EndTurn():
            if not may_end_turn(field, actor):
                raise Refusal("not_allowed", "turn")
        case Mount(id=id, on=mount):
            check_known(field, actor, mount)
            check_control(field, actor, id)
            field.check_turn(id)
        case Dismount(id=id):
            check_control(field, actor, id)
            field.check_turn(id)
        case Answer(id=id, successes=successes):
            check_known(field, actor, id)
            question = question_of(field)
            if field.creatures[id].side != "party" or (
                successes is not None and not (question and question.real)
            ):
                raise Refusal("not_allowed")
        case SetDoor(id=id):
            _check_door(field, actor, id)
        case Move(id=id) | Release(id=id):
            check_control(field, actor, id)
