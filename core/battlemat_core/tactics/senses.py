"""Whom a side can see."""

import math

from battlemat_core.geometry import HAIR, Point
from battlemat_core.rules.battlefield import Battlefield
from battlemat_core.rules.cover import cover_without_slits
from battlemat_core.rules.objects import obstacles_of
from battlemat_core.rules.party_sight import NEIGHBOURS
from battlemat_core.rules.token_index import is_invisible
from battlemat_core.rules.walls import MOST_KEPT, Walls
from battlemat_core.tactics.fighter import Fighter


def seen_by(
    field: Battlefield, walls: Walls, me: Fighter, friends: list[Fighter], others: list[Fighter]
) -> list[Fighter]:
    """Those whom it or any of its friends sees. `walls` are those of its own level."""
    level = field.level
    is_plain = not (walls or level.sight_range or level.light == "dark")
    # What a hero does must tell the players nothing, even under a fog that the GM lifts by hand.
    is_fogged = me.team == "party" and level.fog != "none"
    return [
        other
        for other in others
        if not (other.token.hidden or (is_fogged and not field.is_in_sight(other.id)))
        if (is_plain and other.level == me.level and not other.token.conditions)
        or _sees(field, walls, me, other, True)
        or any(
            _sees(field, walls if each.level == me.level else None, each, other, False) for each in friends
        )
    ]


def _sees(field: Battlefield, walls: Walls | None, one: Fighter, other: Fighter, looks_closely: bool) -> bool:
    """A friend tells only of those whose middle it sees."""
    is_unseen = bool(other.token.conditions) and is_invisible(field.rules, other.token)
    if one.at is None or other.at is None or field.battle.miniatures:
        return not is_unseen
    if one.level != other.level:
        return False
    level = field.battle.levels[one.level]
    walls = obstacles_of(level, field.rules.distances.climb) if walls is None else walls
    if one.height or other.height:
        walls = walls.above(max(one.height, other.height))
    if looks_closely:
        if cover_without_slits(walls, one.at, other.at, other.width).kind == "total":
            return False
    elif is_hidden(walls, one.at, other.at):
        return False
    if not (is_unseen or level.sight_range or level.light == "dark"):
        return True
    away = math.dist(one.at, other.at) - (one.width + other.width - 2) * 0.71
    if away <= NEIGHBOURS:
        return True
    if is_unseen or away > (level.sight_range or math.inf):
        return False
    if level.light != "dark" or away <= one.creature.sheet.dark_sight + HAIR:
        return True
    sight = field.sight
    light = sight.light_at(
        other.level, other.at, one.team == "party", other.width, sight.altitude(other.id), other.height
    )
    return light != "dark"


def is_hidden(walls: Walls, eye: Point, mark: Point) -> bool:
    """Everyone of a side asks the same, for as long as nobody moves."""
    known: dict[tuple[Point, Point], bool] = walls.answers.setdefault(is_hidden, {})
    if (found := known.get((eye, mark))) is None:
        if len(known) >= MOST_KEPT:
            known.clear()
        found = known[eye, mark] = walls.hide(eye, mark)
    return found
