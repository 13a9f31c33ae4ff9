"""What a phone's creature can do to itself and to another: its actions and its weapons."""

import math
from collections.abc import Mapping, Sequence

from battlemat.phones.view import Data, PhoneView, rounded
from battlemat.wording import Wording
from battlemat_core.abilities import Abilities, Option, UseOption
from battlemat_core.geometry import shifted
from battlemat_core.model.actions import Action
from battlemat_core.refusal import Refusal
from battlemat_core.rules import sheets

AHEAD = (0.25, 0)  # a point on one's own base, which gives a cone a direction and is never out of range


def own_actions(view: PhoneView, can: Abilities, words: Wording) -> list[Data]:
    """All of them. Those that need another creature come last, and say so."""
    at = view.known.figures[can.id].at if view.has_map else None
    on_self = {each.command.action: each for each in can.uses_on(can.id)}
    ready, others = [], []
    for key, action in can.actions.items():
        try:
            if action.needs_a_point and at:
                ready.append(use_data(view, can, can.use(key, at=shifted(at, AHEAD)), words))
            elif key in on_self:
                ready.append(use_data(view, can, on_self[key], words))
            else:
                is_for_others = action.needs_a_point or (action.target == "creature" and action.is_hostile)
                note = words.phone.needs_target() if is_for_others else ""
                others.append(action_data(view, can, action, words) | {"note": note})
        except Refusal:
            others.append(action_data(view, can, action, words))
    return ready + others


def action_data(view: PhoneView, can: Abilities, action: Action, words: Wording) -> Data:
    rules = view.known.rules
    return {
        "key": action.name,
        "name": words.terms.action(rules, action.name),
        "summary": words.actions.summary(rules, action),
        "left": _left(view, can, action.spends, words),
        "usable": False,
    }


def use_data(view: PhoneView, can: Abilities, option: UseOption, words: Wording) -> Data:
    terms, is_aimed = words.terms, option.area is not None and view.has_map
    odds = (
        option.dice is not None and terms.dice(option.dice),
        option.chance is not None and terms.chance(option.chance),
    )
    return action_data(view, can, option.action, words) | {
        "dice": " · ".join(each for each in odds if each),
        "note": words.refusals.message(option.refusal) if option.refusal else "",
        "usable": option.is_usable,
        "aimed": is_aimed,
    }


def _left(view: PhoneView, can: Abilities, spends: Mapping[str, int], words: Wording) -> str:
    """Of the resources that it spends."""
    me = view.known.figures[can.id]
    left, full = me.resources or {}, me.sheet.resources if me.sheet else {}
    return ", ".join(
        f"{words.terms.resource(view.known.rules, key)} {left.get(key, 0)}/{full.get(key, 0)}"
        for key in spends
    )


def target_data(view: PhoneView, can: Abilities, target: str, words: Wording) -> Data:
    me, other = view.known.figures[can.id], view.known.figures[target]
    try:
        attacks = can.attacks_on(target)
    except Refusal:
        attacks = []
    return {
        "id": view.handles[target],
        "friend": can.is_friend(target),
        "mounts": other.size > me.size and not me.rides and can.mount_refusal(target) is None,
        "actions": [use_data(view, can, each, words) for each in can.uses_on(target)],
        "weapons": [_attack(view, can, each, words) for each in attacks],
    }


def _attack(view: PhoneView, can: Abilities, option: Option, words: Wording) -> Data:
    rules, terms, aim, sheet = view.known.rules, words.terms, option.aim, view.known.figures[can.id].sheet
    assert sheet
    return {
        "key": aim.weapon,
        "distance": aim.distance,
        "name": ", ".join(filter(None, (terms.weapon(rules, aim.weapon), terms.within(aim.distance)))),
        "dice": "" if option.dice is None else terms.dice(option.dice),
        "left": _left(view, can, sheets.weapons(rules, sheet)[aim.weapon].spends, words),
        "note": words.refusals.message(option.refusal)
        if option.refusal
        else terms.modifier(rules, option.light),
        "usable": option.is_usable,
        "blast": _blast(view, can, option, words),
    }


def _blast(view: PhoneView, can: Abilities, option: Option, words: Wording) -> Data | None:
    """A whole circle: its outline among walls would show the walls under the fog."""
    if option.blast is None:
        return None
    area, caught = option.blast
    radius = round(math.dist(area.start, area.end), 3)
    return caught_data(view, can, caught, words) | {
        "centre": rounded([area.start])[0],
        "radius": radius,
        "size": words.phone.blast(words.terms.metres(radius)),
        "names": words.phone.caught([view.known.figures[id].name for id in caught]),
    }


def caught_data(view: PhoneView, can: Abilities, ids: Sequence[str], words: Wording) -> Data:
    figures, friends = view.known.figures, list(filter(can.is_friend, ids))
    return {
        "caught": [view.handles[id] for id in ids],
        "ours": [view.handles[id] for id in friends],
        "names": words.phone.in_area([figures[id].name for id in ids]),
        "friends": words.phone.friends_caught([figures[id].name for id in friends]),
    }
