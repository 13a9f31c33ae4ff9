"""A battle as one picture, over its caption."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import product
from typing import NamedTuple, Protocol

from PySide6.QtCore import QPoint, QPointF, QRect, QRectF, QSize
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
PIECE = 512  # pixels a side; the windows get their events between two pieces
WHOLE = Framing()


Piece = tuple[QPoint, QImage]  # with its top left corner


class Picture(Protocol):
    @property
    def size(self) -> QSize: ...

    def pieces(self, progress: Progress) -> Iterator[Piece]: ...


class Painted(NamedTuple):
    """Only pixels, so any thread may have it."""

    size: QSize
    parts: list[Piece]

    def pieces(self, progress: Progress) -> Iterator[Piece]:
        return iter(self.parts)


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

    def pieces(self, progress: Progress) -> Iterator[Piece]:
        whole = QRect(QPoint(), self.size)
        for top, left in product(range(0, whole.height(), PIECE), range(0, whole.width(), PIECE)):
            progress(top, whole.height())
            box = QRect(left, top, PIECE, PIECE) & whole
            corner = self._source.topLeft() + QPointF(left, top) * (UNIT / self.zoom)
            piece = self._renderer.part(corner, box.size(), self.zoom, self._letters)
            if self._caption and top + PIECE > self._map_height:
                with QPainter(piece) as painter:
                    painter.setRenderHints(SMOOTH)
                    painter.translate(-left, self._map_height - top)
                    painter.scale(self._stretch, self._stretch)
                    self._caption.paint(painter, self._pictures)
            yield box.topLeft(), piece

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

    def pieces(self, progress: Progress) -> Iterator[Piece]:
        above = 0
        for part in self._parts:
            spare = self.size.width() - part.size.width()
            for left, width in ((0, spare // 2), (spare // 2 + part.size.width(), spare - spare // 2)):
                if width:
                    margin = QImage(width, part.size.height(), QImage.Format.Format_RGB32)
                    margin.fill(QColor(theme.GROUND))
                    yield QPoint(left, above), margin
            for corner, piece in part.pieces(partial(self._report, progress, above)):
                yield corner + QPoint(spare // 2, above), piece
            above += part.size.height()

    def _report(self, progress: Progress, above: int, done: int, total: int) -> None:
        progress(above + done, self.size.height())


def image_of(picture: Picture, progress: Progress = unwatched) -> QImage:
    image = QImage(picture.size, QImage.Format.Format_RGB32)
    with QPainter(image) as painter:
        for corner, piece in picture.pieces(progress):
            painter.drawImage(corner, piece)
    return image


def render_snapshot(
    knowledge: Knowledge, pictures: Pictures, wording: Wording, framing: Framing = WHOLE
) -> QImage:
    return Snapshot(knowledge, pictures, wording, framing).image()
