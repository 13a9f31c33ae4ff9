"""Where a change of sight shows at night. In a party, most of what one hero sees is seen by another too."""

from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache

import shapely
from PySide6.QtCore import QRectF
from shapely.geometry.base import BaseGeometry

from battlemat.canvas.gazes import clear_part
from battlemat.canvas.units import to_scene
from battlemat_core.rules.gaze import Gaze

LIT_FADE = 0.7  # metres over which the fog closes at the end of a light's reach
SLIVER = 1e-3  # metres

# All that a gaze clears at all, and the part that it clears wholly.
Extent = Callable[[Gaze], tuple[BaseGeometry, BaseGeometry]]


@lru_cache(maxsize=512)
def hard_extent(gaze: Gaze) -> tuple[BaseGeometry, BaseGeometry]:
    whole = clear_part(gaze, False)
    if gaze.range is None:
        return whole, whole
    middle, inner = shapely.Point(gaze.at), max(0, 0.94 * gaze.range - LIT_FADE - 0.2)
    return whole & middle.buffer(gaze.range * 1.03, quad_segs=4), whole & middle.buffer(inner, quad_segs=4)


@lru_cache(maxsize=128)
def soft_extent(gaze: Gaze) -> tuple[BaseGeometry, BaseGeometry]:
    whole, solid = hard_extent(gaze)
    core = clear_part(gaze, True)
    return whole, core & solid if gaze.range else core


@lru_cache(maxsize=16)
def _cleared(gazes: frozenset[Gaze], extent: Extent) -> BaseGeometry:
    """A little larger, so that no sliver is left along a wall."""
    return shapely.union_all([extent(each)[1] for each in gazes]).buffer(SLIVER, quad_segs=1)


def changes(old: Sequence[Gaze], new: Sequence[Gaze], extent: Extent) -> Iterator[QRectF]:
    before, now = frozenset(old), frozenset(new)
    if before == now:
        return
    changed = shapely.union_all([extent(each)[0] for each in before ^ now]) - _cleared(before & now, extent)
    if not changed.is_empty:
        changed -= _cleared(before - now, extent) & _cleared(now - before, extent)
    for part in shapely.get_parts(changed):
        if not part.is_empty:
            yield QRectF(to_scene(part.bounds[:2]), to_scene(part.bounds[2:]))
