"""How one display lies on the table: its true scale, its turn, and the slant of its projector."""

import hashlib
import math
from typing import Annotated

import msgspec
import shapely
from msgspec import Meta
from PySide6.QtCore import QPointF, QRectF, QSettings, QSize
from PySide6.QtGui import QPolygonF, QScreen, QTransform

from battlemat.settings import note, recall
from battlemat_core.geometry import INCH, Point

SQUARE = ((0.0, 0.0), (1.0, 0.0), (1.0, 1.0), (0.0, 1.0))
LEAST_DENSITY, MOST_DENSITY = 1, 2000  # pixels to an inch


def can_be_corners(corners: tuple[Point, ...]) -> bool:
    """No perspective takes a rectangle to a shape with a dent."""
    if len(corners) != 4 or not all(0 <= share <= 1 for corner in corners for share in corner):
        return False
    shape = shapely.Polygon(corners)
    return shape.is_valid and shape.area > 0.05 and len(shape.convex_hull.boundary.coords) == 5


class Display(msgspec.Struct, frozen=True):
    # How long a position is on the table; None is no true scale.
    position_mm: Annotated[float, Meta(ge=2, le=200)] | None = None
    # Device pixels; None trusts what the display says of itself.
    pixels_an_inch: Annotated[float, Meta(ge=LEAST_DENSITY, le=MOST_DENSITY)] | None = None
    quarter_turns: Annotated[int, Meta(ge=0, le=3)] = 0
    corners: tuple[Point, ...] = SQUARE  # where the picture's go, in shares of the screen, clockwise

    def __post_init__(self) -> None:
        if not can_be_corners(self.corners):
            raise ValueError("corners")

    def density(self, screen: QScreen) -> float:
        """Pixels to a millimetre, as Qt counts pixels under the system's scaling."""
        if self.pixels_an_inch is None:
            return screen.physicalDotsPerInch() / INCH
        return self.pixels_an_inch / screen.devicePixelRatio() / INCH

    def zoom(self, screen: QScreen) -> float | None:
        return self.position_mm and self.position_mm * self.density(screen)

    @property
    def is_warped(self) -> bool:
        return bool(self.quarter_turns) or self.corners != SQUARE

    def picture_size(self, window: QSize) -> QSize:
        return window.transposed() if self.quarter_turns % 2 else window

    def warp(self, window: QSize) -> QTransform:
        """From the flat picture to the window."""
        flat = QRectF(QPointF(), self.picture_size(window).toSizeF())
        turned = self.corners[self.quarter_turns :] + self.corners[: self.quarter_turns]
        source = QPolygonF([flat.topLeft(), flat.topRight(), flat.bottomRight(), flat.bottomLeft()])
        target = QPolygonF([QPointF(x * window.width(), y * window.height()) for x, y in turned])
        QTransform.quadToQuad(source, target, transform := QTransform())
        return transform


def diagonal_pixels(screen: QScreen) -> float:
    return math.hypot(screen.size().width(), screen.size().height()) * screen.devicePixelRatio()


def name_of(screen: QScreen) -> str:
    """The same whichever socket it is plugged into, if it has a serial number."""
    return " ".join(
        filter(None, (screen.manufacturer(), screen.model(), screen.serialNumber() or screen.name()))
    )


class Displays:
    """Each display's calibration, in the user's settings."""

    def __init__(self, settings: QSettings) -> None:
        self._settings = settings

    def _key(self, screen: QScreen) -> str:
        return f"displays/{hashlib.sha256(name_of(screen).encode()).hexdigest()[:16]}"

    def __getitem__(self, screen: QScreen) -> Display:
        return recall(self._settings, self._key(screen), Display, Display())

    def __setitem__(self, screen: QScreen, display: Display) -> None:
        note(self._settings, self._key(screen), display)
