"""A fight in words alone: the fighters, large, where the map would be."""

import math

from PySide6.QtCore import QPoint, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QFontMetricsF, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from battlemat import theme
from battlemat.stage.stage import Stage
from battlemat.stage.tool import Pointer
from battlemat.widgets.emblem import paint_emblem, symbol
from battlemat_core.knowledge.battle import Knowledge
from battlemat_core.knowledge.figures import Figure

SHAPE = 0.82  # a card's width to its height
MOST_CARDS = 60
# The share of the height under the cards, left for dice and questions.
FOOT = 0.3


def is_words_alone(known: Knowledge) -> bool:
    on_the_map = known.has_map or any(each.at for each in known.figures.values())
    return bool(known.figures) and not on_the_map and not known.miniatures


class Cards(QWidget):
    tapped = Signal(str, QPoint)

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self._stage = stage
        self._cards: list[tuple[QRectF, list[Figure]]] = []
        # Clicks and fingers go to the map under it, which asks here whose card they were on.
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        stage.ground_tapped.connect(self._tap)
        self.hide()
        stage.changed.connect(self._follow)
        stage.moved.connect(self._follow)

    def _follow(self) -> None:
        known = self._stage.battle_scene.knowledge
        self.setGeometry(self._stage.rect())
        self.setVisible(known is None or is_words_alone(known))
        self.update()

    def _tap(self, pointer: Pointer) -> None:
        for card, row in self._cards if self.isVisible() else ():
            if card.contains(pointer.pixel):
                self.tapped.emit(min(row, key=lambda each: each.down).id, pointer.pixel)

    def paintEvent(self, event: QPaintEvent) -> None:
        known, self._cards = self._stage.battle_scene.knowledge, []
        if known is None and self._stage.seat.table.blank:
            QPainter(self).fillRect(self.rect(), Qt.GlobalColor.black)
            return
        if known is None:
            with QPainter(self) as painter:
                painter.setFont(theme.font(self.height() / 24, 600))
                painter.setPen(QColor(theme.DIM))
                painter.drawText(
                    self.rect(), Qt.AlignmentFlag.AlignCenter, self.tr("The GM is getting a battle ready.")
                )
            return
        everyone = sorted(known.figures.values(), key=lambda each: (each.side != "party", each.name, each.id))
        rows = (known.lineup() or [[figure] for figure in everyone])[:MOST_CARDS]
        room = QRectF(self.rect()).adjusted(20, 14, -20, -FOOT * self.height())

        def height_with(lines: int) -> float:
            return min(room.height() / lines, room.width() / math.ceil(len(rows) / lines) / SHAPE)

        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.fillRect(self.rect(), QColor(theme.GROUND))
            if not rows:
                return
            lines = max(range(1, 7), key=height_with)
            height, across = height_with(lines), math.ceil(len(rows) / lines)
            for index, row in enumerate(rows):
                line, place = divmod(index, across)
                beside = min(across, len(rows) - line * across)
                corner = QPointF((place - beside / 2) * height * SHAPE, (line - lines / 2) * height)
                card = QRectF(0, 0, height * SHAPE, height).translated(room.center() + corner)
                self._cards.append((card, row))
                self._paint_card(painter, card.adjusted(5, 5, -5, -5), row, known)

    def _paint_card(self, painter: QPainter, card: QRectF, row: list[Figure], known: Knowledge) -> None:
        terms, face, tenth = self._stage.wording.terms, row[0], card.height() / 10
        down, vigour = all(each.down for each in row), sum(each.vigour for each in row) / len(row)
        painter.setOpacity(0.45 if down else 1)
        painter.setPen(
            QPen(QColor(theme.ACCENT if face.id in known.acting else theme.CONTROL), max(2, tenth / 7))
        )
        painter.setBrush(QColor(theme.PANEL))
        painter.drawRoundedRect(card, tenth / 2, tenth / 2)
        portrait = None if down else self._stage.battle_scene.pictures.portrait(face, 5 * tenth)
        centre, shape = (
            QPointF(card.center().x(), card.top() + 3 * tenth),
            symbol("skull" if down else face.icon, face.name),
        )
        paint_emblem(painter, centre, 2.2 * tenth, face.side, shape, 0.09, portrait)
        bar = QRectF(card.left() + tenth, card.top() + 7.1 * tenth, card.width() - 2 * tenth, 0.3 * tenth)
        painter.fillRect(bar, QColor(theme.RAISED))
        bar.setWidth(bar.width() * vigour)
        painter.fillRect(bar, QColor(theme.health_colour(vigour)))
        lines = [(terms.row(row), 6.2, 1.0, theme.TEXT)]
        if len(row) == 1:
            state = [f"{face.health}/{face.max_health}"] if face.health is not None else []
            state += [terms.penalties(face.penalties)] if face.penalties else []
            conditions = [terms.condition(known.rules, key) for key in face.conditions]
            conditions += [self.tr("holds {name}").format(name=known.figures[id].name) for id in face.holds]
            lines += [
                (" · ".join(state), 8.1, 0.7, theme.ACCENT),
                (", ".join(conditions), 9.1, 0.65, theme.CONDITION),
            ]
        for text, down_by, size, colour in lines:
            painter.setFont(font := theme.font(size * tenth, 700))
            painter.setPen(QColor(colour))
            text = QFontMetricsF(font).elidedText(
                " ".join(text.split()), Qt.TextElideMode.ElideMiddle, card.width() - 8
            )
            box = QRectF(card.left(), card.top() + (down_by - 1) * tenth, card.width(), 2 * tenth)
            painter.drawText(box, Qt.AlignmentFlag.AlignCenter, text)
