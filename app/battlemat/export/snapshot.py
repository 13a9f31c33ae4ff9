"""A battle as one picture, over its caption."""

from collections.abc import Iterator, Sequence
from functools import partial

from PySide6.QtCore import QPointF, QRectF, QSize
from PySide6.QtGui import QColor, QImage, QPainter

from battlemat import theme
from battlemat.canvas.pictures import Pictures
from battlemat.canvas.units import UNIT
from battlemat.export.caption import Caption
from battlemat.export.choices import Framing, Progress, unwatched
from battlemat.export.renderer import SMOOTH, SceneRenderer
from battlemat.wording import Wording
from battlemat_core.knowledge.battle import Knowledge
from battlemat_core.refusal import Refusal

PIXELS_A_METRE = 80
SIDE_LIMITS = (1600, 4096)  # of the longer side, unless a resolution is chosen
MOST_MEGAPIXELS = 250
LONGEST_SIDE = 32_000  # Qt paints no further
STRIP = 8_000_000  # pixels; fog needs a second picture as large as the one that it is laid on
WHOLE = Framing()


def _allowed(width: int, height: int) -> QSize:
    if width * height > MOST_MEGAPIXELS * 10**6 or max(width, height) > LONGEST_SIDE:
        raise Refusal(
            "bad_request", "huge_export",
            width=width, height=height, limit=MOST_MEGAPIXELS, side=LONGEST_SIDE,
        )  # fmt: skip
    return QSize(width, height)


class Snapshot:
    """Making one settles its size, or refuses it, and paints nothing yet."""

    def __init__(self, known: Knowledge, pictures: Pictures, wording: Wording, framing: Framing) -> None:
        self._renderer, self._pictures = SceneRenderer(known, pictures, wording, framing), pictures
        bounds = self._renderer.bounds
        longer = max(bounds.width(), bounds.height()) / UNIT
        usual = max(SIDE_LIMITS[0], min(SIDE_LIMITS[1], longer * PIXELS_A_METRE)) / longer
        self.zoom = zoom = framing.resolution or usual
        # Every resolution gives the same picture, only finer or coarser.
        self._letters = max(14, min(22, usual / 4.5)) * zoom / usual
        across, down = bounds.width() / UNIT, bounds.height() / UNIT
        if framing.caption and not framing.area:
            # The caption needs its room, however narrow the battle.
            across, down = max(across, SIDE_LIMITS[0] / usual), max(down, SIDE_LIMITS[0] / 4 / usual)
        self._source = QRectF(0, 0, across * UNIT, down * UNIT)
        self._source.moveCenter(bounds.center())
        width, self._map_height = (max(1, round(side * zoom)) for side in (across, down))

        room = max(SIDE_LIMITS[0], round(across * usual))
        self._stretch = width / room
        self._caption = (
            Caption(known, wording, room, zoom / self._stretch, framing.ink) if framing.caption else None
        )
        height = self._map_height + (int(self._caption.height * self._stretch) if self._caption else 0)
        self.size = _allowed(width, height)

    def strips(self, progress: Progress) -> Iterator[tuple[int, QImage]]:
        """From the top down, each with the row that it begins at."""
        width, height, rows = self.size.width(), self.size.height(), STRIP // self.size.width()
        for top in range(0, height, rows):
            progress(top, height)
            corner = self._source.topLeft() + QPointF(0, top / self.zoom * UNIT)
            strip = self._renderer.part(
                corner, QSize(width, min(rows, height - top)), self.zoom, self._letters
            )
            if self._caption and top + rows > self._map_height:
                with QPainter(strip) as painter:
                    painter.setRenderHints(SMOOTH)
                    painter.translate(0, self._map_height - top)
                    painter.scale(self._stretch, self._stretch)
                    self._caption.paint(painter, self._pictures)
            yield top, strip

    def image(self, progress: Progress = unwatched) -> QImage:
        return image_of(self, progress)


class Stack:
    """Levels as one picture, at one scale, with the highest at the top. `levels` go from the lowest up."""

    def __init__(
        self, levels: Sequence[Knowledge], pictures: Pictures, wording: Wording, framing: Framing
    ) -> None:
        self._parts = [Snapshot(known, pictures, wording, framing) for known in reversed(levels)]
        self.zoom = min(each.zoom for each in self._parts)
        if any(each.zoom != self.zoom for each in self._parts):
            alike = framing._replace(resolution=self.zoom)
            self._parts = [Snapshot(known, pictures, wording, alike) for known in reversed(levels)]
        sizes = [each.size for each in self._parts]
        self.size = _allowed(max(each.width() for each in sizes), sum(each.height() for each in sizes))

    def strips(self, progress: Progress) -> Iterator[tuple[int, QImage]]:
        above = 0
        for part in self._parts:
            for top, strip in part.strips(partial(self._report, progress, above)):
                yield above + top, self._widened(strip)
            above += part.size.height()

    def _report(self, progress: Progress, above: int, done: int, total: int) -> None:
        progress(above + done, self.size.height())

    def _widened(self, strip: QImage) -> QImage:
        if strip.width() == self.size.width():
            return strip
        wide = QImage(self.size.width(), strip.height(), QImage.Format.Format_RGB32)
        wide.fill(QColor(theme.GROUND))
        with QPainter(wide) as painter:
            painter.drawImage((wide.width() - strip.width()) // 2, 0, strip)
        return wide


def image_of(picture: Snapshot | Stack, progress: Progress = unwatched) -> QImage:
    image = QImage(picture.size, QImage.Format.Format_RGB32)
    with QPainter(image) as painter:
        for top, strip in picture.strips(progress):
            painter.drawImage(0, top, strip)
    return image


def render_snapshot(
    knowledge: Knowledge, pictures: Pictures, wording: Wording, framing: Framing = WHOLE
) -> QImage:
    return Snapshot(knowledge, pictures, wording, framing).image()
