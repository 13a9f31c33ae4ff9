"""A battle at true scale on pages. The map reaches a page only as flat pixels, with the fog already laid."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QLineF, QObject, QPointF, QRectF, QSize, QSizeF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QImage, QPainter, QPen

from battlemat import theme
from battlemat.canvas.pictures import Pictures
from battlemat.canvas.units import UNIT
from battlemat.export.choices import Framing, Paper
from battlemat.export.cutouts import MM, lay_out
from battlemat.export.renderer import SMOOTH, SceneRenderer
from battlemat.export.tiling import FOOT, MARGIN, fewest_pages, fewest_pages_between
from battlemat.wording import Wording
from battlemat_core.knowledge.battle import Knowledge
from battlemat_core.refusal import Refusal

MOST_PAGES = 400
RULER_MM = 100
BLACK, GREY = QColor("black"), QColor("#555555")


def _blank(size: QSize) -> QImage:
    image = QImage(size, QImage.Format.Format_RGB32)
    image.fill(QColor("white"))
    return image


def _flat(painter: QPainter, box: QRectF, paint: Callable[[QPainter], object]) -> None:
    """For what holds users' names, since a PDF's fonts would lose their emoji."""
    image = _blank(box.size().toSize())
    with QPainter(image) as inner:
        inner.setRenderHints(SMOOTH)
        paint(inner)
    painter.drawImage(box.topLeft(), image)


class Printout(QObject):
    """Making one counts the pages, or refuses them, and paints nothing yet."""

    def __init__(
        self, known: Knowledge, pictures: Pictures, wording: Wording, framing: Framing, paper: Paper
    ) -> None:
        super().__init__()
        self._known, self._pictures, self._terms, self._paper = known, pictures, wording.terms, paper
        self._renderer = SceneRenderer(known, pictures, wording, framing, in_print=True)
        self.level = wording.places.level_shown(known)
        self._position = paper.scale * MM
        self._bounds = fewest_pages_between(
            self._renderer.bounds, self._renderer.least, self._position / UNIT, paper
        )
        self.tiling = tiling = fewest_pages(self._bounds.size() * (self._position / UNIT), paper)
        figures = list(known.figures.values()) if paper.cutouts else []
        self._sheets = lay_out(figures, self._position, tiling.window.size())
        self.too_large = len(figures) - sum(map(len, self._sheets))
        self.count = tiling.count + len(self._sheets)
        if self.count > MOST_PAGES:
            raise Refusal("bad_request", "many_pages", pages=self.count, limit=MOST_PAGES)

    def left_out(self) -> str:
        return self.tr("Tokens too large for a page, and left out: {count}.").format(count=self.too_large)

    def label(self, page: int) -> str:
        if page < self.tiling.count:
            return self.tiling.tile(page).label
        return self.tr("Tokens {number}").format(number=page - self.tiling.count + 1)

    def _map(self, part: QRectF, shrink: float = 1) -> QImage:
        corner = self._bounds.topLeft() + part.topLeft() * (UNIT / self._position)
        size = (part.size() * shrink).toSize().expandedTo(QSize(1, 1))
        letters = max(1.8 * MM, self._position / 7)
        return self._renderer.part(corner, size, self._position * shrink, letters * shrink)

    def paint(self, painter: QPainter, page: int) -> None:
        window = self.tiling.window
        if page < self.tiling.count:
            tile = self.tiling.tile(page)
            painter.drawImage(window.topLeft(), self._map(tile.shown))
            shift = window.topLeft() - tile.shown.topLeft()
            _paint_cut_marks(painter, tile.shown.translated(shift), tile.own.translated(shift))
        else:
            _flat(painter, window.adjusted(-MM, -MM, MM, MM), lambda inner: self._paint_sheet(inner, page))
        foot = QRectF(MARGIN, window.bottom() + 6 * MM, window.width(), FOOT - 4 * MM)
        words = foot.adjusted(0, 0, -(RULER_MM + 4) * MM, 0)
        self._paint_label(painter, words, page)
        self._paint_ruler(painter, QPointF(foot.right() - RULER_MM * MM, foot.top() + 5 * MM))

    def _paint_sheet(self, painter: QPainter, page: int) -> None:
        painter.translate(MM, MM)
        for cutout in self._sheets[page - self.tiling.count]:
            cutout.paint(painter, self._pictures)

    def _paint_label(self, painter: QPainter, box: QRectF, page: int) -> None:
        known, terms, font = self._known, self._terms, theme.font(5.5 * MM, 700)
        painter.setFont(font)
        painter.setPen(BLACK)
        painter.drawText(box.topLeft() + QPointF(0, 5 * MM), self.label(page))
        left = QFontMetricsF(font).horizontalAdvance(self.label(page)) + 3 * MM
        line = QRectF(0, 0, box.width() - left, 6 * MM)

        def paint_name(inner: QPainter) -> None:
            inner.setFont(theme.font(3.4 * MM, 600))
            inner.setPen(BLACK)
            name = " ".join(terms.battle(known.name, known.number).split())
            name = " · ".join(filter(None, (self.level, name)))
            name = inner.fontMetrics().elidedText(name, Qt.TextElideMode.ElideRight, int(line.width()))
            inner.drawText(line, Qt.AlignmentFlag.AlignVCenter, name)

        _flat(painter, line.translated(box.left() + left, box.top()), paint_name)
        facts = [
            self.tr("Page {page} of {pages}").format(page=page + 1, pages=self.count),
            self.tr("{length} is {mm} mm").format(
                length=terms.metres(1, 3), mm=terms.number(self._paper.scale, 2)
            ),
            *[self.tr("GM's view")] * (known.viewer == "gm"),
        ]
        painter.setFont(theme.font(2.6 * MM))
        painter.setPen(GREY)
        painter.drawText(box.topLeft() + QPointF(0, 9.5 * MM), "  ·  ".join(facts))

    def _paint_ruler(self, painter: QPainter, start: QPointF) -> None:
        painter.setPen(QPen(BLACK, 2, c=Qt.PenCapStyle.FlatCap))
        painter.drawLine(QLineF(start, start + QPointF(RULER_MM * MM, 0)))
        for mm in range(0, RULER_MM + 1, 5):
            foot = start + QPointF(mm * MM, 0)
            painter.drawLine(QLineF(foot, foot - QPointF(0, MM * (1.5 if mm % 10 else 3))))
        painter.setPen(GREY)
        words = self.tr("This ruler is 10 cm, or 3 15/16 in. If not, print again at actual size (100%).")
        painter.drawText(start + QPointF(0, 4.5 * MM), words)

    def page_image(self, page: int) -> QImage:
        image = _blank(self.tiling.page.toSize())
        with QPainter(image) as painter:
            painter.setRenderHints(SMOOTH)
            self.paint(painter, page)
        return image

    def overview(self, pixels: int) -> QImage:
        """The map as it lies on the table, with the cuts and the label of each page."""
        whole = self.tiling.whole
        shrink = pixels / max(whole.width(), whole.height())
        image = self._map(QRectF(QPointF(), whole), shrink)
        with QPainter(image) as painter:
            painter.setFont(theme.font(min(pixels / 35, self.tiling.window.width() * shrink / 4), 700))
            for tile in map(self.tiling.tile, range(self.tiling.count)):
                box = QRectF(tile.own.topLeft() * shrink, tile.own.size() * shrink)
                painter.setPen(QPen(QColor(theme.ACCENT), pixels / 400))
                painter.drawRect(box)
                tag = QRectF(box.topLeft(), QSizeF(painter.fontMetrics().size(0, f" {tile.label} ")))
                painter.fillRect(tag, QColor(theme.ACCENT))
                painter.setPen(BLACK)
                painter.drawText(tag, Qt.AlignmentFlag.AlignCenter, tile.label)
        return image


def _paint_cut_marks(painter: QPainter, shown: QRectF, own: QRectF) -> None:
    painter.setPen(QPen(BLACK, 2, c=Qt.PenCapStyle.FlatCap))
    for x in (own.left(), own.right()):
        for y, out in ((shown.top(), -MM), (shown.bottom(), MM)):
            painter.drawLine(QLineF(x, y + out / 2, x, y + 4.5 * out))
    for y in (own.top(), own.bottom()):
        for x, out in ((shown.left(), -MM), (shown.right(), MM)):
            painter.drawLine(QLineF(x + out / 2, y, x + 4.5 * out, y))


def printouts_of(
    levels: Sequence[Knowledge], pictures: Pictures, wording: Wording, framing: Framing, paper: Paper
) -> list[Printout]:
    """One for each level. The tokens to cut out come once, after the last."""
    printouts = [
        Printout(
            known, pictures, wording, framing, paper if known is levels[-1] else paper._replace(cutouts=False)
        )
        for known in levels
    ]
    if (count := sum(each.count for each in printouts)) > MOST_PAGES:
        raise Refusal("bad_request", "many_pages", pages=count, limit=MOST_PAGES)
    return printouts
