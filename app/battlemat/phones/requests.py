"""All that a phone may send. None of it says who acts: that is the phone's seat."""

from typing import Annotated

import msgspec
from msgspec import Meta, Struct

from battlemat.phones.roster import MOST_NUMBER
from battlemat_core.geometry import WorldPoint
from battlemat_core.model.values import Height, Id, Speed, Successes


class Request(Struct, frozen=True, forbid_unknown_fields=True, tag_field="do", kw_only=True):
    pass


class Hello(Request, frozen=True, tag="hello"):
    key: Annotated[str, Meta(pattern="^[0-9a-f]{32}$")]
    language: Id = "en"


class Here(Request, frozen=True, tag="here"):
    """The answer to a heartbeat."""


class Sit(Request, frozen=True, tag="sit"):
    creature: Id


class Grab(Request, frozen=True, tag="grab"):
    """Asks how far the phone's creature can get."""


class Drag(Request, frozen=True, tag="drag"):
    to: WorldPoint


class Inspect(Request, frozen=True, tag="inspect"):
    """Asks to be kept told what can be done to a creature, or with None no longer."""

    target: Id | None


class PointAt(Request, frozen=True, tag="point"):
    at: WorldPoint


class AimAt(Request, frozen=True, tag="aim"):
    """Asks to be kept told what an area would cover, or without an action no longer."""

    action: Id | None
    at: WorldPoint | None = None


class AimBlast(Request, frozen=True, tag="aim_blast"):
    """Shows the table where a weapon's blast would fall, or with None no longer."""

    weapon: Id | None
    target: Id | None


class Pick(Request, frozen=True, tag="pick"):
    """Between the phone's hero and the allies that it has been given."""

    creature: Id


class Act(Request, frozen=True, kw_only=True):
    """It changes the game, so it must be applied once at most, and only when it was meant."""

    number: Annotated[int, Meta(ge=1, le=MOST_NUMBER)]
    moment: Id
    playing: Id | None = None  # whom the page showed, so that an ally's command never falls to the hero


class Go(Act, frozen=True, tag="move"):
    to: WorldPoint
    haste: bool = False


class Strike(Act, frozen=True, tag="attack"):
    target: Id
    weapon: Id
    haste: bool = False
    distance: Speed | None = None


class UseAction(Act, frozen=True, tag="use"):
    action: Id
    target: Id | None = None
    at: WorldPoint | None = None
    haste: bool = False


class Spend(Act, frozen=True, tag="spend_action"):
    haste: bool = False


class Respond(Act, frozen=True, tag="answer"):
    question: Id
    defence: Id | None = None
    successes: Successes | None = None


class Ride(Act, frozen=True, tag="mount"):
    target: Id
    haste: bool = False


class TryDoor(Act, frozen=True, tag="door"):
    at: WorldPoint
    open: bool = True  # not a toggle, which two players at one door would work twice


class TakeStairs(Act, frozen=True, tag="stairs"):
    haste: bool = False


class Alight(Act, frozen=True, tag="dismount"):
    pass


class Fly(Act, frozen=True, tag="set_height"):
    height: Height
    haste: bool = False


class LetGo(Act, frozen=True, tag="release"):
    pass


class Torch(Act, frozen=True, tag="torch"):
    lit: bool


class Finish(Act, frozen=True, tag="end_turn"):
    pass


class TakeBack(Act, frozen=True, tag="take_back"):
    pass


AnyRequest = (
    Hello | Here | Sit | Grab | Drag | Inspect | PointAt | AimAt | Pick | TakeStairs
    | Go | Strike | UseAction | Spend | Respond | Ride | TryDoor | Alight | LetGo | Finish | TakeBack
    | Torch | Fly | AimBlast
)  # fmt: skip
_DECODER: msgspec.json.Decoder[AnyRequest] = msgspec.json.Decoder(AnyRequest)


def read_request(body: bytes) -> Request | None:
    try:
        return _DECODER.decode(body)
    except (msgspec.MsgspecError, UnicodeError, RecursionError):
        return None
