"""The cheapest way to another level."""

import heapq
import math

from battlemat_core.geometry import Point
from battlemat_core.model.actor import Actor
from battlemat_core.refusal import Refusal
from battlemat_core.rules.battlefield import Battlefield
from battlemat_core.rules.objects import sort_objects
from battlemat_core.rules.walk import Walk


def stairs_to(field: Battlefield, id: str, actor: Actor, level: str, to: Point) -> tuple[str, ...]:
    """The stairs to take, in order. A way that stays on one level is always preferred."""
    levels, done = field.battle.levels, set[tuple[str, Point]]()
    queue: list[tuple[float, tuple[str, ...], tuple[str, Point] | None]] = [
        (0, (), (field.tokens[id].level, field.position(id)))
    ]
    while queue:
        cost, taken, place = heapq.heappop(queue)
        if place is None:
            return taken
        if place in done:
            continue
        done.add(place)
        walk = Walk(field, id, actor, place)
        if place[0] == level and (rest := walk.cost_to(to)) < math.inf:
            if not taken:
                return taken
            heapq.heappush(queue, (cost + rest, taken, None))
        for key, stairs in sort_objects(levels[place[0]].objects).stairs.items():
            if stairs.leads_to and not stairs.hidden and (way := walk.cost_to(stairs.at)) < math.inf:
                end = field.board.snap(levels[stairs.leads_to].objects[key].at, walk.body.width)
                heapq.heappush(
                    queue, (cost + way + field.rules.distances.stairs, (*taken, key), (stairs.leads_to, end))
                )
    raise Refusal("no_path")
