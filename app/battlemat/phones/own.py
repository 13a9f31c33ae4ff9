"""What one phone alone is told: its creature's sheet, its question, and what it can do."""

from collections.abc import Collection
from itertools import pairwise

from battlemat.phones.options import own_actions, target_data
from battlemat.phones.play import PhonePlayer, doors_near
from battlemat.phones.question import question_data
from battlemat.phones.sheet import health_of, sheet_data
from battlemat.phones.view import Data, PhoneView, rounded
from battlemat.wording import Wording
from battlemat_core.knowledge.battle import Knowledge
from battlemat_core.knowledge.figures import Figure
from battlemat_core.permissions import DOOR_REACH

LEAST_STEP = 0.5  # metres that are worth a hint to move


def own_data(view: PhoneView, play: PhonePlayer, me: Figure, target: str | None, words: Wording) -> Data:
    known, seat, can = view.known, play.seat, play.seat.abilities(me.id)
    is_free, is_up = not seat.table.locked, me.id in known.acting and me.id not in known.finished
    question, aimed = seat.question if is_free else None, None
    if target and target in known.figures and target != me.id:
        plays = words.phone.play(known.figures[target].name) if target in play.creatures(known) else ""
        aimed = target_data(view, can, target, words) | {"plays": plays}
    return {
        "id": view.handles[me.id],
        "hero": view.handles[play.hero],
        "instead": words.phone.playing(me.name) if me.id != play.hero else "",
        "health": health_of(me),
        "turn": is_up,
        "acts": is_free and me.id not in known.finished,
        "allowance": _allowance(known, me, words),
        "hint": words.phone.hint(_hint_for(view, me, is_free)),
        "moves": is_free and me.at is not None and not known.miniatures,
        "ends": is_free and is_up and seat.may_end_turn,
        "takes_back": is_free and seat.offers_take_back(known),
        "stairs": words.places.take_stairs()
        if is_free and not known.miniatures and can.can_take_stairs
        else "",
        "doors": _doors(known, me),
        "sheet": sheet_data(known.rules, me, words),
        "actions": own_actions(view, can, words),
        "lifts": [(words.terms.lift(lift, height), height) for lift, height in can.lifts.items()],
        "spends": words.actions.spend() if is_up else "",
        "torch": {"text": words.light.torch(me.light is not None), "lit": not me.light}
        if is_free and can.can_use_torch
        else None,
        "question": question and question_data(view, question, me.id, words),
        "target": aimed,
    }


def status(known: Knowledge, me: str | None, is_asked: bool, words: Wording) -> str:
    phrases = words.phone
    if known.question and not is_asked:
        return phrases.waiting_for(known.figures[known.question.id].name)
    acting = [known.figures[id] for id in known.acting if id not in known.finished]
    names = words.terms.row([each for each in acting if not each.down] or acting) if acting else None
    if names and me in known.finished:
        return phrases.waiting_for_group(names)
    return phrases.turn(names, me in known.acting, len(acting) > 1)


def next_turn(view: PhoneView, mine: Collection[str], words: Wording) -> Data | None:
    if not view.next_up:
        return None
    is_mine = any(id in mine for id in view.next_up)
    name = None if is_mine else words.terms.row([view.known.figures[id] for id in view.next_up])
    return {"text": words.phone.next_turn(name, view.is_last_turn), "yours": is_mine}


def _allowance(known: Knowledge, me: Figure, words: Wording) -> str:
    if (left := known.allowances.get(me.id)) is None:
        return ""
    return words.phone.left(None if left.metres is None else words.terms.metres(left.metres), left.actions)


def _hint_for(view: PhoneView, me: Figure, is_free: bool) -> str:
    known, left = view.known, view.known.allowances.get(me.id)
    drags = view.has_map and me.at is not None
    if me.down:
        return "down"
    if not is_free:
        return "locked"
    if known.fight and known.rationed and (me.id not in known.acting or me.id in known.finished):
        return "wait_on_map" if view.has_map else "wait"
    drags = drags and not (left and left.metres is not None and left.metres < LEAST_STEP)
    if left and not left.actions:
        return "move" if drags else "end"
    return "move_or_act" if drags else "act"


def _doors(known: Knowledge, me: Figure) -> list[Data]:
    """Those beside the creature, so that the page can tell a tap on one from a tap on a token."""
    if me.at is None or known.miniatures:
        return []
    reach = known.figures[me.rides or me.id].width / 2 + DOOR_REACH
    doors = (known.walls[id] for id in doors_near(known, me.at, reach))
    return [{"line": rounded(line), "open": door.open} for door in doors for line in pairwise(door.points)]
