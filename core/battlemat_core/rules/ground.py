"""Where the going is hard: by what is marked, what is painted and what stands there."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from operator import is_
from typing import NamedTuple

import shapely
from shapely.geometry.base import BaseGeometry

from battlemat_core.geometry import WORLD
from battlemat_core.model.level import Level
from battlemat_core.model.objects import MapObject
from battlemat_core.model.props import PROPS
from battlemat_core.model.surfaces import HARD_GOING, Stroke, Surface
from battlemat_core.model.terrain import Patch, RaisedGround
from battlemat_core.recent import Recent

KEPT = 4
NOWHERE: BaseGeometry = shapely.Polygon()
EVERYWHERE: BaseGeometry = shapely.box(-2 * WORLD, -2 * WORLD, 2 * WORLD, 2 * WORLD)


class Ground(NamedTuple):
    difficult: BaseGeometry = NOWHERE
    impassable: BaseGeometry = NOWHERE

    @property
    def is_open(self) -> bool:
        return bool(self.difficult.is_empty and self.impassable.is_empty)


OPEN = Ground()


def shape_of(patch: Patch | RaisedGround) -> shapely.Polygon:
    return shapely.Polygon(patch.rings[0], patch.rings[1:])


@lru_cache(maxsize=8192)
def shape_of_stroke(stroke: Stroke) -> BaseGeometry:
    return stroke.region.shape()


@lru_cache(maxsize=32_768)
def footprint_of(thing: MapObject) -> BaseGeometry:
    return shapely.make_valid(shapely.Polygon(thing.footprint()), method="structure", keep_collapsed=False)


@lru_cache(maxsize=32_768)
def outline_of(thing: MapObject) -> BaseGeometry:
    """Of all of it, such as a tree's crown."""
    share = 1 / PROPS[thing.prop].core if thing.prop in PROPS else 1
    return shapely.transform(footprint_of(thing), lambda points: (points - thing.at) * share + thing.at)


def in_order(strokes: Mapping[str, Stroke]) -> list[Stroke]:
    return sorted(strokes.values(), key=lambda stroke: stroke.layer)


_painted = Recent[tuple[Surface | None, Sequence[Stroke], Ground]](KEPT)
_grounds = Recent[tuple[tuple[object, ...], Ground]](KEPT)


def _of_paint(base: Surface | None, strokes: Sequence[Stroke]) -> Ground:
    """Most changes are one more stroke, which is all that is then worked out."""
    done, ground = (
        0,
        Ground(*(EVERYWHERE if HARD_GOING.get(base) == kind else NOWHERE for kind in Ground._fields)),
    )
    for their_base, theirs, their_ground in _painted:
        if their_base == base and len(theirs) > done and strokes[: len(theirs)] == theirs:
            done, ground = len(theirs), their_ground
    for stroke in strokes[done:]:
        shape, painted = shape_of_stroke(stroke), HARD_GOING.get(stroke.surface)
        ground = Ground(
            *(
                old | shape if kind == painted else old - shape if old.intersects(shape) else old
                for kind, old in zip(Ground._fields, ground, strict=True)
            )
        )
    return _painted.keep((base, strokes, ground))[2]


def ground_of(level: Level) -> Ground:
    key = level.base, level.surfaces, level.ground, level.objects
    for entry in _grounds:
        if all(map(is_, key, entry[0])):
            return _grounds.keep(entry)[1]
    paint = _of_paint(level.base, in_order(level.surfaces))
    slowing, bridges = (
        [footprint_of(each) for each in level.objects.values() if each.does == does]
        for does in ("slows", "bridges")
    )
    shapes = []
    for kind, painted, props in zip(Ground._fields, paint, (slowing, []), strict=True):
        marked = [shapely.make_valid(shape_of(each)) for each in level.ground.values() if each.kind == kind]
        shape = shapely.union_all([painted, *marked]) if marked else painted
        shape = shape - shapely.union_all(bridges) if bridges else shape
        shapes.append(shapely.union_all([shape, *props]) if props else shape)
    shapely.prepare(shapes)
    ground = Ground(*shapes)
    # The very same ground if it can be, since routes are kept by it.
    ground = next((each for each in (OPEN, *(old for _, old in _grounds)) if each == ground), ground)
    return _grounds.keep((key, OPEN if ground.is_open else ground))[1]
