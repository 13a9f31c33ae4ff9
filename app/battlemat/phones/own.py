"""What one phone alone is told: its creature's sheet, its question, and what it can do."""

import math
from itertools import pairwise

from battlemat.phones.play import PhonePlayer, doors_near
from battlemat.phones.view import Data, PhoneView, rounded
from battlemat.wording import Wording
from battlemat.wording.phone import PhoneWords
from battlemat_core.abilities import Abilities, Option
from battlemat_core.knowledge.battle import Figure, Knowledge
from battlemat_core.model.aim import NO_DEFENCE
from battlemat_core.permissions import DOOR_REACH
from battlemat_core.refusal import Refusal
from battlemat_core.rules import sheets
from battlemat_core.seat import Seat

MOST_NUMBER_BUTTONS = 11


def own_data(view: PhoneView, play: PhonePlayer, me: Figure, target: str | None, words: Wording) -> Data:
    known, seat, phrases = view.known, play.seat, words.phone
    is_free, is_up = not seat.table.locked, me.id in known.acting and me.id not in known.finished
    # The seat's `may_` checks are not cached, so cheaper tests come first.
    is_asked = known.question is not None and seat.may_answer
    return {
        "id": view.handles[me.id],
        "health": f"{me.health}/{me.max_health}",
        "turn": is_up,
        "acts": is_free and me.id not in known.finished,
        "allowance": words.terms.allowance(known, [me.id]) if me.id in known.allowances else "",
        "moves": is_free and me.at is not None and not known.miniatures,
        "ends": is_free and is_up and seat.may_end_turn,
        "takes_back": is_free and seat.offers_take_back(known),
        "doors": _doors(known, me),
        "sheet": _sheet(known, me, words, phrases),
        "question": _question(view, me, words, phrases) if is_asked and is_free else None,
        "target": _target(view, seat, me, target, words) if target in known.figures and target else None,
    }


def status(known: Knowledge, me: str | None, words: Wording) -> str:
    phrases = words.phone
    if known.question and known.question.id != me:
        return phrases.waiting_for(known.figures[known.question.id].name)
    acting = [known.figures[id] for id in known.acting if id not in known.finished]
    names = words.terms.row([each for each in acting if not each.down] or acting) if acting else None
    if names and me in known.finished:
        return phrases.waiting_for_group(names)
    return phrases.turn(names, me in known.acting)


def _doors(known: Knowledge, me: Figure) -> list[Data]:
    """Those beside the creature, so that the page can tell a tap on one from a tap on a token."""
    if me.at is None or known.miniatures:
        return []
    reach = known.figures[me.rides or me.id].width / 2 + DOOR_REACH
    doors = (known.walls[id] for id in doors_near(known, me.at, reach))
    return [{"line": rounded(line), "open": door.open} for door in doors for line in pairwise(door.points)]


def _sheet(known: Knowledge, me: Figure, words: Wording, phrases: PhoneWords) -> Data | None:
    rules, terms, sheet, titles = known.rules, words.terms, me.sheet, phrases.sheet()
    if sheet is None:
        return None
    attributes = [
        (terms.name(each.name), sheets.attribute(rules, sheet, key)) for key, each in rules.attributes.items()
    ]
    skills = [
        (terms.skill(rules, key), sheet.skills[key])
        for key in sheets.skills_of(rules, sheet)
        if sheet.skills.get(key)
    ]
    weapons = [
        (
            terms.weapon(rules, key),
            phrases.weapon(
                words.formulas.shown(rules, each.damage), terms.metres(each.range) if each.range else None
            ),
        )
        for key, each in sheets.weapons(rules, sheet).items()
    ]
    return {
        "tiles": [
            (titles["health"], f"{me.health}/{me.max_health}"),
            (titles["armour"], words.formulas.shown(rules, sheet.armour)),
            (titles["speed"], terms.metres(sheets.speed(rules, sheet))),
            (titles["initiative"], sheets.initiative_dice(rules, sheet)),
        ],
        "lists": [
            {"title": titles[key], "rows": rows, "wide": key == "weapons"}
            for key, rows in (("attributes", attributes), ("skills", skills), ("weapons", weapons))
            if rows
        ],
    }


def _question(view: PhoneView, me: Figure, words: Wording, phrases: PhoneWords) -> Data:
    known, terms, question = view.known, words.terms, view.known.question
    assert question
    rules, other = known.rules, known.figures[question.other].name if question.other else None
    title = phrases.asked(question.kind == "defence", terms.dice(question.dice[question.best]))
    return {
        "id": view.question,
        "title": title if question.id == me.id else f"{known.figures[question.id].name}: {title}",
        "about": words.log.about(rules, question, other),
        "best": question.best,
        "choices": [
            {
                "key": key,
                "name": terms.defence(rules, key),
                "dice": "" if key == NO_DEFENCE else terms.dice(dice),
                # The most successes to offer a button for, where real dice are to be rolled.
                "most": min(MOST_NUMBER_BUTTONS, dice * max(rules.die.faces) + len(rules.die.again))
                if question.real and key != NO_DEFENCE
                else None,
                "more": bool(rules.die.again) or dice * max(rules.die.faces) > MOST_NUMBER_BUTTONS,
            }
            for key, dice in question.dice.items()
        ],
    }


def _target(view: PhoneView, seat: Seat, me: Figure, target: str, words: Wording) -> Data:
    known, can = view.known, seat.abilities(me.id)
    try:
        options = can.attacks_on(target)
    except Refusal:
        options = []
    is_bigger = known.figures[target].size > me.size and not me.rides
    return {
        "id": view.handles[target],
        "mounts": is_bigger and can.mount_refusal(target) is None,
        "weapons": [
            {
                "key": each.aim.weapon,
                "distance": each.aim.distance,
                "name": ", ".join(
                    filter(
                        None,
                        (
                            words.terms.weapon(known.rules, each.aim.weapon),
                            words.terms.within(each.aim.distance),
                        ),
                    )
                ),
                "dice": "" if each.dice is None else words.terms.dice(each.dice),
                "note": words.refusals.message(each.refusal) if each.refusal else "",
                "usable": each.is_usable,
                "blast": _blast(view, can, each, words),
            }
            for each in options
        ],
    }


def _blast(view: PhoneView, can: Abilities, option: Option, words: Wording) -> Data | None:
    """A whole circle: its outline among walls would show the walls under the fog."""
    if (blast := option.blast) is None:
        return None
    area, caught = blast[0], [view.known.figures[id] for id in blast[1]]
    radius = round(math.dist(area.start, area.end), 3)
    friends = [each.name for each in caught if can.is_friend(each.id)]
    return {
        "centre": rounded([area.start])[0],
        "radius": radius,
        "caught": [view.handles[each.id] for each in caught],
        "size": words.phone.blast(words.terms.metres(radius)),
        "names": words.phone.caught([each.name for each in caught]),
        "friends": words.phone.friends_caught(friends),
    }
