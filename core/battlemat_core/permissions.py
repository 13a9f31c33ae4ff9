"""What each actor may ask for. The GM may ask for anything; the others, only for what is listed here."""

from typing import NamedTuple

import shapely
from msgspec import Struct
from msgspec.structs import fields

from battlemat_core.commands import AnyCommand
from battlemat_core.commands.actions import SpendAction, Use
from battlemat_core.commands.declare import Answer, CancelAttack, Declare
from battlemat_core.commands.fight import EndFight, EndTurn, StartFight
from battlemat_core.commands.handouts import ShowHandout
from battlemat_core.commands.heights import SetHeight
from battlemat_core.commands.lights import CarryLight
from battlemat_core.commands.movement import Dismount, Mount, Move, Release
from battlemat_core.commands.states import ChangeHealth
from battlemat_core.commands.turning import TurnToken
from battlemat_core.commands.walls import SetDoor
from battlemat_core.geometry import towards
from battlemat_core.model.actions import Usage
from battlemat_core.model.actor import Actor
from battlemat_core.model.aim import Aim
from battlemat_core.refusal import Refusal
from battlemat_core.rules.battlefield import Battlefield
from battlemat_core.rules.questions import question_of

DOOR_REACH = 0.75  # from the edge of a base
# Any other field must keep its default.
PLAYERS_MAY_SEND: dict[type, set[str]] = {
    Move: {"id", "to", "via", "haste", "climb"},
    SetHeight: {"id", "height", "haste"},
    CarryLight: {"id", "bright", "dim"},
    Mount: {"id", "on", "approach", "haste"},
    Dismount: {"id"},
    Release: {"id"},
    TurnToken: {"id", "turn"},
    EndTurn: {"id"},
    SetDoor: {"id", "open"},
    Declare: {"aims", "haste"},
    Aim: {"id", "target", "weapon", "distance"},
    Use: {"id", "action", "target", "at", "haste", "wait"},
    SpendAction: {"id", "haste"},
    Answer: {"id", "defence", "successes"},
}
HOST_MAY_SEND: dict[type, set[str]] = {
    **{kind: allowed | {"overrule"} for kind, allowed in PLAYERS_MAY_SEND.items()},
    StartFight: {"wait", "rolls"},
    EndFight: set(),
    CancelAttack: set(),
    ShowHandout: {"id"},
    ChangeHealth: {"id", "by"},
}


class Asker(NamedTuple):
    actor: Actor
    creature: str | None = None  # a player on a phone has one; at the projector, the whole party


def controls(field: Battlefield, asker: Asker, id: str) -> bool:
    """A mount obeys its rider."""
    if asker.actor != "players" or not field.is_known_to(asker.actor, id):
        return field.is_known_to(asker.actor, id)
    return _speaks_for(field, asker, field.pair(id)[-1])


def _speaks_for(field: Battlefield, asker: Asker, id: str) -> bool:
    if asker.actor != "players" or not field.is_known_to(asker.actor, id):
        return field.is_known_to(asker.actor, id)
    return field.is_played(id) and asker.creature in (None, id, field.creatures[id].player)


def may_end_turn(field: Battlefield, asker: Asker) -> bool:
    """Not while an attack waits: ending the turn would cancel it."""
    acting = field.acting()
    if asker.actor != "players":
        return bool(acting)
    seen = [id for id in field.still_acting() if field.is_in_sight(id)]
    # A phone ends only its own part of a group's turn, and the projector the whole of it.
    ours = (any if asker.creature else all)(controls(field, asker, id) for id in seen)
    return bool(seen) and ours and field.battle.waiting is None


def may_answer(field: Battlefield, asker: Asker, asked: str | None = None) -> bool:
    question = question_of(field, asked)
    if question is None or not field.is_known_to(asker.actor, question.id):
        return False
    if question.secret:
        return asker.actor == "gm"
    if question.kind == "damage":
        return asker.actor != "players"
    # A rider answers for the party's horse.
    is_ours = asker.actor != "players" or field.is_played(question.id)
    return is_ours and (_speaks_for(field, asker, question.id) or controls(field, asker, question.id))


def check_control(field: Battlefield, asker: Asker, id: str) -> None:
    check_known(field, asker, id)
    if not controls(field, asker, id):
        raise Refusal("not_allowed", "creature", name=field.name(id))


def check_known(field: Battlefield, asker: Asker, id: str) -> None:
    # A hidden creature gets the same answer as one that does not exist.
    if not field.is_known_to(asker.actor, id):
        raise Refusal("unknown", "creature", id=id)


def check_aim(field: Battlefield, asker: Asker, id: str, target: str | None) -> None:
    check_known(field, asker, target or "")
    check_known(field, asker, id)
    if not _speaks_for(field, asker, id):
        raise Refusal("not_allowed", "creature", name=field.name(id))


def check_use(field: Battlefield, asker: Asker, usage: Usage) -> None:
    check_aim(field, asker, usage.id, usage.target or usage.id)
    fog = field.around(usage.id).fog
    if usage.at and asker.actor != "gm" and fog and not fog.knows(usage.at):
        raise Refusal("no_path", "fog")


def _check_door(field: Battlefield, asker: Asker, id: str) -> None:
    """A secret door gets the same answer as a wall."""
    door = field.walls.as_players_see_them.get(id)
    if door is None or not door.is_door:
        raise Refusal("unknown", "door", id=id)
    if asker.actor != "players":
        return
    line = shapely.LineString(door.points)
    middle = line.interpolate(0.5, normalized=True)

    def can_touch(id: str) -> bool:
        at = field.tokens[id].at
        if (
            at is None
            or not field.is_here(id)
            or field.sight.altitude(id) > field.rules.distances.headroom
            or field.is_down(id)
            or line.distance(shapely.Point(at)) > field.width(id) / 2 + DOOR_REACH
        ):
            return False
        return not field.walls.part(at, towards((middle.x, middle.y), at, 0.05))

    if not any(can_touch(each) for each in field.tokens if _speaks_for(field, asker, each)):
        raise Refusal("out_of_range", "door")
    if field.level.walls[id].locked and not door.open:
        raise Refusal("locked")


def _would_cancel_attack(field: Battlefield, command: AnyCommand) -> bool:
    """A player must not get out of an attack by moving, or by shutting a door."""
    if field.battle.waiting is None or isinstance(command, Answer):
        return False
    aim, id = field.battle.waiting.aims[0], getattr(command, "id", "")
    is_fighter = field.is_known_to("players", id) and bool({aim.id, aim.target} & set(field.pair(id)))
    return is_fighter or isinstance(command, SetDoor)


def _check_fields(asker: Asker, record: Struct) -> None:
    allowed = (PLAYERS_MAY_SEND if asker.actor == "players" else HOST_MAY_SEND).get(type(record))
    if allowed is None or any(
        each.name not in allowed and getattr(record, each.name) not in (each.default, {})
        for each in fields(record)
    ):
        raise Refusal("not_allowed")


def check(field: Battlefield, asker: Asker, command: AnyCommand) -> None:
    if asker.actor == "gm":
        return
    _check_fields(asker, command)
    is_player = asker.actor == "players"
    if is_player and _would_cancel_attack(field, command):
        raise Refusal("not_now", "attack_waits")
    match command:
        case EndTurn() if not may_end_turn(field, asker):
            raise Refusal("not_allowed", "turn")
        case EndTurn(id=id) if id != asker.creature and not (
            id and asker.creature and _speaks_for(field, asker, id)
        ):
            raise Refusal("not_allowed", "turn")
        case Mount(id=id) | Dismount(id=id):
            check_known(field, asker, getattr(command, "on", id))
            check_control(field, asker, id)
            for refusal in field.unless_its_turn(id) if is_player else ():
                raise refusal
        case Declare(aims=aims):
            if is_player and len(aims) > 1:
                raise Refusal("not_allowed")
            for aim in aims:
                _check_fields(asker, aim)
                check_aim(field, asker, aim.id, aim.target)
        case Use():
            check_use(field, asker, command)
        case SpendAction(id=id):
            check_aim(field, asker, id, id)
        case Answer(id=id, successes=successes):
            question = question_of(field, id if field.is_known_to(asker.actor, id) else None)
            if not (question and may_answer(field, asker, question.id)) or (
                successes is not None and not (question and question.real)
            ):
                raise Refusal("not_allowed")
        case SetDoor(id=id):
            _check_door(field, asker, id)
        case SetHeight(id=id, height=height):
            check_control(field, asker, id)
            if is_player and not field.sheet(field.carrier(id)).flies and height >= field.tokens[id].height:
                raise Refusal("not_allowed", "flying", name=field.name(id))
        case CarryLight(id=id, bright=bright, dim=dim):
            check_aim(field, asker, id, id)
            if is_player and (bright or dim):
                raise Refusal("not_allowed")
            for refusal in field.unless_standing(id) if is_player else ():
                raise refusal
        case Move(id=id) | TurnToken(id=id) | Release(id=id) | ChangeHealth(id=id):
            check_control(field, asker, id)
