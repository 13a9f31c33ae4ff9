"""How far a light reaches, as two rings."""

from battlemat import theme
from battlemat.canvas.marks import Marks
from battlemat_core.geometry import Point
from battlemat_core.model.light import Light


def mark_radii(marks: Marks, at: Point, light: Light) -> None:
    for radius, colour in ((light.dim, theme.MUTED), (light.bright, theme.ACCENT)):
        if radius:
            marks.ring(at, radius, colour)
