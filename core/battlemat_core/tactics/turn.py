"""A creature's turn, deed by deed. Whoever asks carries out each deed before asking for the next."""

import math
from collections.abc import Callable, Iterator

from battlemat_core.commands.movement import Move
from battlemat_core.model.aim import Aim
from battlemat_core.rules.battlefield import Battlefield
from battlemat_core.tactics.intent import Deed, Intent, SoFar
from battlemat_core.tactics.situation import Situation
from battlemat_core.tactics.tactician import Tactician

MOST_INTENTS = 40  # in one turn
NOTHING = SoFar()
ON_THE_WAY = ("opens_door", "takes_stairs", "closes_in", "follows", "searches")
Choose = Callable[[Battlefield, str, SoFar], Intent]


def can_act(field: Battlefield, id: str) -> bool:
    """A ridden mount only carries its rider."""
    if id not in field.tokens or field.is_down(id) or field.is_out(id):
        return False
    rider = field.rider_of(id)
    return rider is None or field.tokens[rider].initiative is None


def members(tactician: Tactician, field: Battlefield) -> list[str]:
    """Those whose turn it is. The front rank goes first, so that it is not in the others' way."""
    ids = [id for id in field.still_acting() if can_act(field, id)]
    if len(ids) < 2:
        return ids
    marks = [
        each.at for each in Situation(field, tactician.roster.of(field), ids[0], NOTHING).enemies if each.at
    ]

    def nearest(id: str) -> float:
        at = field.tokens[id].at
        return min([math.dist(at, each) for each in marks], default=0) if at else 0

    # Among walls the front is where their way leads, which may be a door behind them.
    if field.walls and (intent := tactician.choose(field, min(ids, key=nearest), NOTHING)).why in ON_THE_WAY:
        marks = [deed.to for deed in intent.deeds if isinstance(deed, Move)] or marks
    return sorted(ids, key=nearest)


def is_upset(field: Battlefield, deed: Deed) -> bool:
    """Whether a deed has turned out so that the rest of the intent makes no sense."""
    if isinstance(deed, Aim):
        return deed.target is not None and (field.is_down(deed.target) or field.is_out(deed.target))
    if isinstance(deed, Move) and not deed.climb:
        at = field.tokens[deed.id].at
        return at is None or math.dist(at, deed.to) > 0.01
    return False


def turn_of(
    choose: Choose, now: Callable[[], Battlefield], id: str, so_far: SoFar = NOTHING
) -> Iterator[tuple[Intent, Deed | None]]:
    """It ends with an intent that has no deed, unless the last one left nothing to decide."""
    for _ in range(MOST_INTENTS):
        intent = choose(now(), id, so_far)
        if not intent.deeds:
            yield intent, None
            return
        for deed in intent.deeds:
            yield intent, deed
            field = now()
            if id not in field.tokens or field.is_down(id) or field.is_out(id):
                return
            if is_upset(field, deed):
                break
        else:
            if intent.is_last:
                return
            so_far = so_far.after(intent)
