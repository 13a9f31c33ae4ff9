"""Props strewn as they would grow."""

import math
from collections.abc import Iterable, Sequence
from random import Random

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from battlemat_core.geometry import Point, to_millimetres
from battlemat_core.model.objects import MapObject, new_prop
from battlemat_core.model.props import PROPS

MOST_TRIES = 20_000


def varied(prop: str, at: Point, random: Random, scale: float = 1) -> MapObject:
    """Plants and rocks differ in size, and anything else in how it is turned."""
    kind = PROPS[prop]
    scale *= random.uniform(0.75, 1.25) if kind.is_wild else 1
    size = to_millimetres((kind.size[0] * scale, kind.size[1] * scale))
    turn = 0 if kind.is_wild else random.randrange(360)
    return new_prop(prop, to_millimetres(at), size, turn, random.randrange(kind.variants))


def _room(thing: MapObject) -> float:
    """Crowns may overlap, and furniture may not."""
    is_wild = thing.prop in PROPS and PROPS[thing.prop].is_wild
    return max(thing.size) * (0.34 if is_wild else 0.55)


def scattered(
    props: Sequence[str],
    area: BaseGeometry,
    random: Random,
    among: Iterable[MapObject] = (),
    density: float = 1,
) -> list[MapObject]:
    """With their middles in `area`, and clear of one another and of `among`. Density 1 is a closed wood."""
    if area.is_empty:
        return []
    left, top, right, bottom = area.bounds
    spacing = sum(max(PROPS[each].size) for each in props) / len(props) * 0.7
    tries = min(MOST_TRIES, math.ceil((right - left) * (bottom - top) / spacing**2 * 1.6 * density))
    wishes = np.array([(random.uniform(left, right), random.uniform(top, bottom)) for _ in range(tries)])
    wishes = wishes[shapely.intersects_xy(area, wishes)]
    others = [(*each.at, _room(each)) for each in among if each.is_scenery and not each.hidden]
    taken, count = np.vstack([np.reshape(others, (-1, 3)), np.zeros((len(wishes), 3))]), len(others)
    made = []
    for x, y in wishes.tolist():
        thing = varied(random.choice(props), (x, y), random)
        near = taken[:count]
        if not (np.hypot(near[:, 0] - x, near[:, 1] - y) < near[:, 2] + _room(thing)).any():
            taken[count], count = (x, y, _room(thing)), count + 1
            made.append(thing)
    return made
