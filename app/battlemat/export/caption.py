"""The strip under a snapshot: the battle's name, the round, the turn order and the scale."""

from PySide6.QtCore import QCoreApplication, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter

from battlemat import theme
from battlemat.canvas.pictures import Pictures
from battlemat.canvas.scale_bar import paint_scale_bar
from battlemat.widgets.lineup import Chip, chip_of
from battlemat.wording import Wording
from battlemat_core.knowledge.battle import Knowledge

MOST_ROWS = 6


class Caption:
    def __init__(
        self, knowledge: Knowledge, wording: Wording, width: int, zoom: float, on_white: bool
    ) -> None:
        self._ground, self._text, self._muted = (
            ("white", theme.INK, theme.DIM) if on_white else (theme.GROUND, theme.TEXT, theme.MUTED)
        )
        self._known, self._wording, self._width, self._zoom = knowledge, wording, width, zoom
        self._letters = letters = max(16, width / 90)
        self._chips: list[tuple[Chip, QRectF]] = []
        # Without tokens, as in a fight of words or among miniatures, everyone is listed.
        listed = knowledge.lineup() or [
            [each]
            for _, each in sorted(knowledge.figures.items())
            if each.place is None or knowledge.miniatures
        ]
        x, y = letters, 3.7 * letters
        for row in listed:
            chip = chip_of(row, knowledge, wording)
            across = chip.width(letters)
            if x + across > width - 4 * letters:
                x, y = letters, y + 2.2 * letters
            if y > (3.7 + 2.2 * (MOST_ROWS - 0.5)) * letters:
                break
            self._chips.append((chip, QRectF(x, y, across, 2 * letters)))
            x += across + 0.3 * letters
        self._left_out = len(listed) - len(self._chips)
        self.height = round(self._chips[-1][1].bottom() + 0.9 * letters if self._chips else 4 * letters)

    def _heading(self) -> list[str]:
        terms, known = self._wording.terms, self._known
        parts = [terms.round(known.fight.round)] if known.fight else []
        parts.append(terms.scale(known.board_kind))
        if known.viewer == "gm":
            parts.append(QCoreApplication.translate("Caption", "GM's view"))
        return parts

    def paint(self, painter: QPainter, pictures: Pictures) -> None:
        known, letters = self._known, self._letters
        painter.fillRect(QRectF(0, 0, self._width, self.height), QColor(self._ground))
        line = QRectF(1.3 * letters, 0.7 * letters, self._width - 2.6 * letters, 2.6 * letters)
        if known.board.measures:
            bar = QRectF(line)
            bar.setLeft(line.right() - 22 * letters)
            paint_scale_bar(painter, bar, self._zoom, letters, self._wording, self._text)
        font = theme.font(1.5 * letters, 700)
        name = " ".join(self._wording.terms.battle(known.name, known.number).split())
        name = " · ".join(filter(None, (name, self._wording.places.level_shown(known))))
        name = QFontMetricsF(font).elidedText(
            name,
            Qt.TextElideMode.ElideMiddle if len(known.levels) > 1 else Qt.TextElideMode.ElideRight,
            line.width() * 0.42,
        )
        painter.setFont(font)
        painter.setPen(QColor(self._text))
        painter.drawText(line, Qt.AlignmentFlag.AlignVCenter, name)
        line.setLeft(line.left() + QFontMetricsF(font).horizontalAdvance(name) + 1.2 * letters)
        painter.setFont(theme.font(1.1 * letters))
        painter.setPen(QColor(self._muted))
        painter.drawText(
            line.translated(0, 0.15 * letters), Qt.AlignmentFlag.AlignVCenter, "  ·  ".join(self._heading())
        )
        for chip, box in self._chips:
            chip.paint(painter, box, letters, pictures.portrait(chip.face, 2 * letters), self._text)
        if self._left_out:
            last = self._chips[-1][1]
            painter.drawText(
                last.translated(last.width(), 0), Qt.AlignmentFlag.AlignVCenter, f"+{self._left_out}"
            )
