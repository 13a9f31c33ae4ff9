"""Whether the players have come upon any painted ground."""

from collections.abc import Mapping
from functools import lru_cache

import numpy as np
import shapely

from battlemat_core import masks
from battlemat_core.model.surfaces import Stroke
from battlemat_core.rules.ground import shape_of_stroke


@lru_cache(maxsize=4096)
def _lies_on(stroke: Stroke, column: int, row: int, tile: bytes) -> bool:
    rows, columns = np.nonzero(masks.bits_of(tile))
    x, y = ((at + 0.5) / masks.GRAIN + first * masks.TILE for at, first in ((columns, column), (rows, row)))
    return bool(shapely.intersects_xy(shape_of_stroke(stroke), x, y).any())


def is_any_known(surfaces: Mapping[str, Stroke], tiles: masks.Tiles) -> bool:
    return any(
        _lies_on(stroke, *place)
        for stroke in surfaces.values()
        if not shape_of_stroke(stroke).is_empty
        for place in masks.within(tiles, shape_of_stroke(stroke).bounds)
    )
