"""How one display lies on the table: its true scale, its turn, and the slant of its projector."""

import hashlib
import math

import msgspec
from PySide6.QtCore import QPointF, QRectF, QSettings, QSize
from PySide6.QtGui import QPolygonF, QScreen, QTransform

from battlemat_core.geometry import INCH, Point

SQUARE = ((0.0, 0.0), (1.0, 0.0), (1.0, 1.0), (0.0, 1.0))


class Display(msgspec.Struct, frozen=True):
    position_mm: float | None = None  # how long a position is on the table; None is no true scale
    pixels_an_inch: float | None = None  # device pixels; None trusts what the display says of itself
    quarter_turns: int = 0
    corners: tuple[Point, ...] = SQUARE  # where the picture's go, in shares of the screen, clockwise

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
        try:
            return msgspec.json.decode(str(self._settings.value(self._key(screen), "{}")), type=Display)
        except msgspec.MsgspecError:
            return Display()

    def __setitem__(self, screen: QScreen, display: Display) -> None:
        self._settings.setValue(self._key(screen), msgspec.json.encode(display).decode())
