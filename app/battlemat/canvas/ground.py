"""What lies under everything: paper or a picture, and the grid."""

import math
from collections.abc import Callable, Iterable
from functools import lru_cache

from PySide6.QtCore import QLineF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen

from battlemat import theme
from battlemat.canvas.doorways import paint_doorways
from battlemat.canvas.pictures import Artwork
from battlemat.canvas.units import UNIT, to_scene
from battlemat_core.boards import Grid
from battlemat_core.geometry import shifted
from battlemat_core.model.drawing import Background
from battlemat_core.model.terrain import Chain

TABLE = "#232830"  # around a picture
WHITE = "#ffffff"  # in print, wherever there is no map
LIT = "#19f0ff"  # while the grid is being fitted to the picture
FINEST_GRID = 7  # pixels to a cell, under which the grid would be a grey wash


def picture_rect(background: Background) -> QRectF:
    return QRectF(to_scene(background.corner), to_scene(shifted(background.corner, background.metres)))


def paint_ground(
    painter: QPainter,
    exposed: QRectF,
    grid: Grid | None,
    background: Background | None,
    artwork: Artwork | None,
    is_lit: bool,
    is_fogged: bool,
    in_print: bool,
    paint_scenery: Callable[[], None],
    is_painted: bool,
    doorways: Iterable[Chain],
) -> None:
    scale = painter.deviceTransform().m11()
    paper, table = (WHITE, WHITE) if in_print else (theme.PAPER, TABLE)
    if background is None or artwork is None:
        painter.fillRect(exposed, QColor(paper))
        paint_scenery()
        on_paper = theme.translucent("#5a4a2f", 0.5 if in_print else 0.26)
        _paint_grid(painter, exposed, grid, theme.translucent("#000000", 0.25) if is_painted else on_paper)
        return
    box = picture_rect(background)
    if not box.contains(exposed):
        painter.fillRect(exposed, QColor(table))
        _paint_grid(painter, exposed, grid, theme.translucent("#ffffff", 0.09))
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
    image = artwork.at_least(box.width() * scale)
    if image.hasAlphaChannel() or not box.contains(exposed):
        painter.fillRect(box & exposed, QColor(paper))
    painter.drawImage(box, image)
    paint_doorways(painter, exposed, doorways, box, image)
    painter.restore()
    paint_scenery()
    painter.save()
    painter.setClipRect(box, Qt.ClipOperation.IntersectClip)
    if is_lit:
        _paint_grid(painter, box & exposed, grid, QColor(LIT))
    elif is_fogged:
        # A colour chosen to suit the whole picture would tell of the part under the fog.
        dark, light = theme.translucent("#000000", 0.4), theme.translucent("#ffffff", 0.15)
        _paint_grid(painter, box & exposed, grid, dark, light)
    else:
        ink = theme.translucent("#ffffff" if artwork.is_dark else "#000000", 0.3)
        _paint_grid(painter, box & exposed, grid, ink)
    painter.restore()


def _paint_grid(painter: QPainter, exposed: QRectF, grid: Grid | None, *colours: QColor) -> None:
    """The line of each further colour lies beside the one before, and under it."""
    cell = painter.worldTransform().m11() * UNIT
    if grid is None or cell < FINEST_GRID or exposed.isEmpty():
        return
    width = max(1, round(cell / 50))
    across, down = (length * UNIT for length in grid.period)
    columns = range(math.floor(exposed.left() / across) - 1, math.ceil(exposed.right() / across) + 2)
    rows = range(math.floor(exposed.top() / down) - 1, math.ceil(exposed.bottom() / down) + 2)
    strip = _strip(grid, len(columns))
    for index, colour in reversed(list(enumerate(colours))):
        colour.setAlphaF(colour.alphaF() * min(1, cell / (3 * FINEST_GRID)))
        pen = QPen(colour, width * painter.device().devicePixelRatioF())
        pen.setCosmetic(True)
        pen.setCapStyle(Qt.PenCapStyle.FlatCap)
        aside = index * width * UNIT / cell
        for row in rows:
            painter.strokePath(strip.translated(columns[0] * across + aside, row * down + aside), pen)


@lru_cache(maxsize=64)
def _strip(grid: Grid, columns: int) -> QPainterPath:
    """One row is built and then stamped, so Python's share of the work grows with a side, not the area."""
    strip, across = QPainterPath(), grid.period[0] * UNIT
    for start, end in grid.lines():
        line = QLineF(to_scene(start), to_scene(end))
        for column in range(columns):
            moved = line.translated(column * across, 0)
            strip.moveTo(moved.p1())
            strip.lineTo(moved.p2())
    return strip
