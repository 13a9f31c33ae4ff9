"""How a row of the turn order looks."""

from typing import NamedTuple

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QStyle, QStyledItemDelegate, QStyleOptionViewItem, QWidget

from battlemat import theme
from battlemat.stage.stage import Stage
from battlemat.widgets.emblem import paint_emblem, paint_symbol, symbol
from battlemat.widgets.names import shortened
from battlemat_core.knowledge.figures import Figure

Index = QModelIndex | QPersistentModelIndex
MIDDLE = Qt.AlignmentFlag.AlignVCenter
FOLD_WIDTH = 22  # the end of a group's row, where a click folds and unfolds it
MOST_MARKS = 4
LEAST_NAME = 70  # pixels that a name keeps beside its level


class Entry(NamedTuple):
    figures: list[Figure]
    in_order: bool
    unfolded: bool = False
    is_member: bool = False  # listed under its unfolded group

    @property
    def ids(self) -> list[str]:
        return [figure.id for figure in self.figures]


class OrderRows(QStyledItemDelegate):
    def __init__(self, stage: Stage, parent: QWidget) -> None:
        super().__init__(parent)
        self._stage = stage
        self.entries: list[Entry] = []
        self.size = QSize(300, 26)
        self.drop_before: int | None = None

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return self.size

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        entry = self.entries[index.row()]
        box = QRectF(option.rect).adjusted(0, 0, -2, 0)  # type: ignore[attr-defined]
        state: QStyle.StateFlag = option.state  # type: ignore[attr-defined]
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(Qt.PenStyle.NoPen)
        if state & QStyle.StateFlag.State_MouseOver or set(entry.ids) <= set(self._stage.selection.creatures):
            painter.setBrush(QColor(theme.CONTROL))
            painter.drawRoundedRect(box, 5, 5)
        active = entry.ids[0] in self._stage.knowledge.acting and not entry.is_member
        if active:
            painter.setBrush(theme.translucent(theme.ACCENT, 0.17))
            painter.drawRoundedRect(box, 5, 5)
            painter.fillRect(QRectF(box.left(), box.top() + 2, 3, box.height() - 4), QColor(theme.ACCENT))
        if state & QStyle.StateFlag.State_HasFocus:
            painter.setPen(QColor(theme.MUTED))
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.drawRoundedRect(box.adjusted(0.5, 0.5, -0.5, -0.5), 5, 5)
        for row, edge in ((index.row(), box.top()), (index.row() + 1, box.bottom() - 2)):
            if row == self.drop_before:
                painter.fillRect(QRectF(box.left(), edge, box.width(), 2), QColor(theme.TEXT))
        self._paint_entry(painter, box, entry, index.data(), active)
        painter.restore()

    def _paint_entry(self, painter: QPainter, box: QRectF, entry: Entry, name: str, active: bool) -> None:
        face, down = entry.figures[0], all(figure.down for figure in entry.figures)
        narrow, middle = box.width() < 200, box.center().y()
        painter.setOpacity(0.55 if down or face.unseen or face.bystander else 1)
        left = box.left() + (20 if narrow else 26) + 10 * entry.is_member
        if entry.in_order and not entry.is_member:
            painter.setPen(QColor(theme.MUTED))
            painter.setFont(theme.font(12))
            painter.drawText(
                QRectF(box.left() + 3, box.top(), left - box.left() - 4, box.height()),
                Qt.AlignmentFlag.AlignCenter,
                str(face.initiative),
            )
        radius = min(10, box.height() / 2 - 1.5)
        portrait = None if down else self._stage.battle_scene.pictures.portrait(face, 40)
        shape = symbol("skull" if down else face.icon, face.name)
        paint_emblem(painter, QPointF(left + radius, middle), radius, face.side, shape, portrait=portrait)
        room = QRectF(box)
        room.setLeft(left + 2 * radius + 6)
        self._paint_health(painter, room, entry, narrow)
        if len(entry.figures) == 1:
            self._paint_marks(painter, room, face, 2 if narrow else MOST_MARKS)
        self._paint_level(painter, room, face, name)
        painter.setFont(theme.font(12 if narrow else 13, 700 if active else 400))
        painter.setPen(QColor(theme.TEXT))
        painter.drawText(
            room.translated(0, -1 if narrow else 0),
            MIDDLE,
            shortened(name, painter.font(), room.width()),
        )

    def _paint_level(self, painter: QPainter, room: QRectF, figure: Figure, name: str) -> None:
        """Of one who is not on the level in view, from the right of `room`."""
        known, places = self._stage.knowledge, self._stage.wording.places
        if words := places.elsewhere(figure, known).strip():
            painter.setFont(theme.font(11, 600))
            metrics = painter.fontMetrics()
            whole = f"{words} {places.level_of(figure, known)}"
            # If the level's name does not fit, the arrow is enough. The tooltip has it.
            if (
                metrics.horizontalAdvance(whole) + min(metrics.horizontalAdvance(name) + 12, LEAST_NAME)
                <= room.width()
            ):
                words = whole
            painter.setPen(QColor(theme.MUTED))
            painter.drawText(room, MIDDLE | Qt.AlignmentFlag.AlignRight, words)
            room.setRight(room.right() - metrics.horizontalAdvance(words) - 4)

    def _paint_health(self, painter: QPainter, room: QRectF, entry: Entry, narrow: bool) -> None:
        """It takes its place from the right of `room`. In a narrow row the bar runs under the name."""
        face, vigour = entry.figures[0], sum(figure.vigour for figure in entry.figures) / len(entry.figures)
        health = str(face.health) if narrow else f"{face.health}/{face.max_health}"
        health = f"{face.health}+{face.temporary}" if face.temporary else health
        painter.setFont(theme.font(12))
        taken = painter.fontMetrics().horizontalAdvance(health) + 9 if len(entry.figures) == 1 else 0
        if narrow:
            bar = QRectF(room.left(), room.bottom() - 3, room.width() - 4, 2)
        else:
            bar = QRectF(room.right() - 98, room.center().y() - 2.5, min(50, 98 - taken), 5)
        for colour, share in ((theme.RAISED, 1), (theme.health_colour(vigour), vigour)):
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(colour))
            painter.drawRoundedRect(QRectF(bar.left(), bar.top(), bar.width() * share, bar.height()), 2, 2)
        if len(entry.figures) > 1:
            arrow = QRectF(room.right() - 16, room.center().y() - 5, 10, 10)
            paint_symbol(
                painter, arrow, symbol("chevron-down" if entry.unfolded else "chevron-right", ""), theme.MUTED
            )
        else:
            painter.setPen(QColor(theme.MUTED))
            painter.drawText(room.adjusted(0, 0, -4, 0), MIDDLE | Qt.AlignmentFlag.AlignRight, health)
        room.setRight(room.right() - max(FOLD_WIDTH, taken) if narrow else bar.left() - 4)

    def _paint_marks(self, painter: QPainter, room: QRectF, figure: Figure, most: int) -> None:
        """Penalty tokens and conditions, also from the right of `room`."""
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(theme.ACCENT))
        if figure.penalties > most:
            painter.setPen(QColor(theme.ACCENT))
            painter.drawText(room, MIDDLE | Qt.AlignmentFlag.AlignRight, f"{figure.penalties}●")
            room.setRight(room.right() - 24)
        for _ in range(figure.penalties if figure.penalties <= most else 0):
            painter.drawEllipse(QPointF(room.right() - 5, room.center().y()), 3.7, 3.7)
            room.setRight(room.right() - 9)
        known, terms = self._stage.knowledge, self._stage.wording.terms
        for key in list(figure.conditions)[:most]:
            mark = symbol(known.rules.conditions[key].icon, terms.condition(known.rules, key))
            paint_symbol(
                painter, QRectF(room.right() - 13, room.center().y() - 5.5, 11, 11), mark, theme.CONDITION
            )
            room.setRight(room.right() - 14)
