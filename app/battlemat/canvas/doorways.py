"""Open doors on a picture that has them shut: the floor on each side is drawn over the painted door."""

import math
from collections.abc import Iterable

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QImage, QPainter, QTransform

from battlemat.canvas.units import UNIT, polygon, to_scene
from battlemat_core.geometry import heading
from battlemat_core.knowledge.battle import Knowledge
from battlemat_core.model.terrain import Chain

DEPTH = 0.2 * UNIT  # covered on each side of a door's line


def open_doorways(known: Knowledge | None) -> set[Chain]:
    """A door with a material was built here, and is not in the picture."""
    walls = known.walls.values() if known and known.background else ()
    return {each.points for each in walls if each.open and each.is_door and not each.material}


def doorway_rect(door: Chain) -> QRectF:
    return polygon(door).boundingRect().adjusted(-DEPTH, -DEPTH, DEPTH, DEPTH)


def paint_doorways(
    painter: QPainter, exposed: QRectF, doors: Iterable[Chain], box: QRectF, image: QImage
) -> None:
    """Each side mirrors its own floor, so that nothing of one room shows in the other."""
    for door in sorted(each for each in doors if doorway_rect(each).intersects(exposed)):
        start, width = to_scene(door[0]), math.dist(door[0], door[-1]) * UNIT
        along = QTransform().translate(start.x(), start.y()).rotate(heading(door[0], door[-1]))
        for side in (-DEPTH, DEPTH):
            painter.save()
            painter.setTransform(along, True)
            painter.setClipRect(QRectF(0, 0, width, side).normalized(), Qt.ClipOperation.IntersectClip)
            painter.setTransform(along.inverted()[0] * QTransform(1, 0, 0, -1, 0, 2 * side), True)
            painter.drawImage(box, image)
            painter.restore()
