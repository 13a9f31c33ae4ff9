"""Ground in flat colours, for the coarse tile that a window shows until the sharp one is ready."""

from collections.abc import Sequence

from PySide6.QtGui import QColor, QPainter, QPen

from battlemat.canvas.scenery.coats import WATER
from battlemat.canvas.scenery.edges import path_of
from battlemat.canvas.scenery.tile import FULL, Tile
from battlemat_core.model.surfaces import Stroke, Surface

# The means of their textures.
COLOURS: dict[Surface, str] = {
    "grass": "#7d9459", "earth": "#806b4a", "road": "#b29b75", "sand": "#d5bf8d", "snow": "#d2dbe6",
    "ice": "#a7c5d5", "stone": "#817c71", "cobbles": "#8c867b", "planks": "#8c6c4c", "cave": "#81796d",
    "undergrowth": "#566e3e", "shallows": "#6ca2a8", "deep": "#51839a", "chasm": "#0d0e13", "rock": "#2c2b2d",
}  # fmt: skip
BANK = QColor("#b3a888")


def paint_roughly(painter: QPainter, tile: Tile, base: Surface | None, strokes: Sequence[Stroke]) -> None:
    painter.save()
    painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_Source)
    if base:
        painter.fillRect(0, 0, FULL, FULL, QColor(COLOURS[base]))
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setTransform(tile.from_metres())
    for stroke in strokes if base == "grass" else ():
        if stroke.surface in WATER:
            painter.strokePath(path_of(stroke), QPen(BANK, 1.2))
    for stroke in strokes:
        painter.fillPath(
            path_of(stroke), QColor(COLOURS[stroke.surface]) if stroke.surface else QColor(0, 0, 0, 0)
        )
    painter.restore()
