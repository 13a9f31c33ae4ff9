"""Objects, drawings and lasting areas alike: which is under the pointer, and the box round some."""

from collections.abc import Sequence
from typing import NamedTuple

import shapely
from PySide6.QtCore import QRectF
from PySide6.QtGui import QTransform

from battlemat.canvas.markers import PIN
from battlemat.canvas.units import to_scene, to_world
from battlemat.stage.stage import Stage
from battlemat_core.building.furnishing import snapped
from battlemat_core.commands.arranging import Arrange
from battlemat_core.geometry import Point, offset, shifted, to_millimetres, turned
from battlemat_core.model.objects import BOX


class Frame(NamedTuple):
    centre: Point
    size: Point
    turn: float

    def point(self, place: Point, margin: float = 0) -> Point:
        """`place` goes from -0.5 to 0.5 along each side."""
        x, y = (share * (side + 2 * margin) for share, side in zip(place, self.size, strict=True))
        return shifted(self.centre, turned((x, y), self.turn))

    def corners(self, margin: float = 0) -> list[Point]:
        return [self.point(place, margin) for place in BOX]

    def holds(self, at: Point, margin: float = 0) -> bool:
        away = turned(offset(self.centre, at), -self.turn)
        return all(abs(far) <= side / 2 + margin for far, side in zip(away, self.size, strict=True))


def _round_points(points: Sequence[Point], turn: float = 0) -> Frame:
    (left, right), (top, bottom) = (
        (min(axis), max(axis)) for axis in zip(*(turned(each, -turn) for each in points), strict=True)
    )
    return Frame(turned(((left + right) / 2, (top + bottom) / 2), turn), (right - left, bottom - top), turn)


def frame_of(stage: Stage, id: str) -> Frame:
    scene = stage.battle_scene
    if item := scene.inks.get(id):
        box = QTransform().rotate(-item.ink.turn).map(item.path).boundingRect()
        return Frame(
            turned(to_world(box.center()), item.ink.turn),
            to_world(box.bottomRight() - box.topLeft()),
            item.ink.turn,
        )
    if area := scene.areas.get(id):
        return _round_points([point for outline in area.area.outlines for point in outline] or [(0, 0)])
    thing = stage.knowledge.objects[id]
    return Frame(thing.at, (2 * PIN, 2 * PIN) if thing.is_point else thing.size, thing.turn)


def frame_round(stage: Stage, ids: Sequence[str]) -> Frame:
    """It is turned as they are, if they are all turned alike."""
    frames = [frame_of(stage, id) for id in ids]
    turn = frames[0].turn if len({each.turn for each in frames}) == 1 else 0
    return _round_points([corner for each in frames for corner in each.corners()], turn)


def thing_at(stage: Stage, at: Point) -> str | None:
    """Small things win over what has a wide inside, and so a line wins over the prop that it crosses."""
    scene, known = stage.battle_scene, stage.knowledge
    id = scene.object_at(at) or scene.object_at(at, stage.slack)
    if id and known.objects[id].is_point:
        return id
    areas = (
        key
        for key, area in known.areas.items()
        if any(shapely.intersects_xy(shapely.Polygon(outline), *at) for outline in area.outlines)
    )
    return (
        scene.drawing_at(at, stage.slack)
        or id
        or next(areas, None)
        or scene.drawing_at(at, stage.slack, inside_too=True)
    )


def things_in(stage: Stage, rect: QRectF) -> list[str]:
    """Those that lie within it. A prop's corners may stick out, since few props fill theirs."""
    known = stage.knowledge

    def is_inside(id: str, share: float = 1) -> bool:
        frame = frame_of(stage, id)
        return all(rect.contains(to_scene(frame.point((x * share, y * share)))) for x, y in BOX)

    objects = (id for id, each in known.objects.items() if rect.contains(to_scene(each.at)))
    return [
        *(id for id in objects if is_inside(id, 0.5)),
        *filter(is_inside, (*known.drawings, *known.areas)),
    ]


def turning(stage: Stage, ids: Sequence[str], degrees: float, snaps: bool = True) -> Arrange:
    """About their middle. Furniture that stood on the grid still does after a quarter turn."""
    known, about = stage.knowledge, frame_round(stage, ids).centre
    arrange = Arrange(tuple(ids), about=about, turn=degrees)
    objects = (known.objects[id] for id in ids if id in known.objects)
    lead = max(
        objects, key=lambda each: (each.hindrance != "none", each.size[0] * each.size[1]), default=None
    )
    if snaps and lead and not degrees % 90 and snapped(known.board, lead) == lead:
        after = arrange.object(lead)
        by = to_millimetres(offset(after.at, snapped(known.board, after).at))
        return Arrange(tuple(ids), by, about, degrees)
    return arrange
