"""Everyone in the battle: the turn order in a fight, and under it those who wait outside."""

from collections.abc import Callable, Collection

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QPoint, QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QAction, QColor, QPainter
from PySide6.QtWidgets import (
    QApplication,
    QListWidget,
    QListWidgetItem,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QWidget,
)

from battlemat import theme
from battlemat.tools.stage import Stage
from battlemat.widgets.emblem import paint_emblem, symbol
from battlemat.widgets.plain import Elided, action_button, button, column, label, row, styled
from battlemat_core.knowledge.battle import Figure

ID = Qt.ItemDataRole.UserRole
Index = QModelIndex | QPersistentModelIndex
MIDDLE = Qt.AlignmentFlag.AlignVCenter


class _Rows(QStyledItemDelegate):
    def __init__(self, stage: Stage, parent: QWidget) -> None:
        super().__init__(parent)
        self._stage = stage
        self.height = 26
        self.ridden: Collection[str] = ()

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(100, self.height)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        known = self._stage.knowledge
        figure = known.figures.get(index.data(ID))
        if figure is None:
            return
        box, active = QRectF(option.rect), figure.id == known.turn  # type: ignore[attr-defined]
        state: QStyle.StateFlag = option.state  # type: ignore[attr-defined]
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(Qt.PenStyle.NoPen)
        if figure.id in self._stage.selected or state & (
            QStyle.StateFlag.State_MouseOver | QStyle.StateFlag.State_HasFocus
        ):
            painter.setBrush(QColor(theme.CONTROL))
            painter.drawRoundedRect(box, 5, 5)
        if active:
            painter.setBrush(theme.translucent(theme.ACCENT, 0.17))
            painter.drawRoundedRect(box, 5, 5)
            painter.setBrush(QColor(theme.ACCENT))
            painter.drawRoundedRect(QRectF(box.left(), box.top() + 2, 3, box.height() - 4), 1.5, 1.5)
        painter.setOpacity(0.55 if figure.down or figure.hidden else 1)
        shape = symbol("skull" if figure.down else figure.icon, figure.name)
        paint_emblem(
            painter,
            QPointF(box.left() + 37, box.center().y()),
            min(10, box.height() / 2 - 1.5),
            figure.side,
            shape,
        )
        right = self._paint_health(painter, box, figure)
        painter.setPen(QColor(theme.MUTED))
        if figure.initiative is not None and figure.id not in self.ridden:
            painter.drawText(
                QRectF(box.left() + 3, box.top(), 20, box.height()),
                Qt.AlignmentFlag.AlignCenter,
                str(figure.initiative),
            )
        painter.setFont(theme.font(13, 700 if active else 400))
        painter.setPen(QColor(theme.TEXT))
        room = QRectF(box.left() + 54, box.top(), right - box.left() - 58, box.height())
        text = painter.fontMetrics().elidedText(index.data(), Qt.TextElideMode.ElideMiddle, int(room.width()))
        painter.drawText(room, MIDDLE, text)
        painter.restore()

    def _paint_health(self, painter: QPainter, box: QRectF, figure: Figure) -> float:
        """Returns how far left it reaches."""
        bar = QRectF(box.right() - 100, box.center().y() - 2.5, 50, 5)
        for colour, share in ((theme.RAISED, 1), (theme.health_colour(figure.vigour), figure.vigour)):
            painter.setBrush(QColor(colour))
            painter.drawRoundedRect(QRectF(bar.left(), bar.top(), bar.width() * share, 5), 2.5, 2.5)
        painter.setBrush(QColor(theme.ACCENT))
        dots = min(figure.penalties, 6)
        for index in range(dots):
            painter.drawEllipse(QPointF(bar.left() - 10 - 10 * index, box.center().y()), 4, 4)
        painter.setPen(QColor(theme.MUTED))
        painter.setFont(theme.font(12))
        painter.drawText(
            box.adjusted(0, 0, -6, 0),
            MIDDLE | Qt.AlignmentFlag.AlignRight,
            f"{figure.health}/{figure.max_health}",
        )
        return bar.left() - 4 - 10 * dots


class OrderPanel(QWidget):
    menu_wanted = Signal(str, QPoint)

    def __init__(
        self, stage: Stage, pick: Callable[[str, bool], None], start: QAction, end_turn: QAction, end: QAction
    ) -> None:
        super().__init__()
        self._stage, self._pick, self._start, self._end_turn = stage, pick, start, end_turn
        self._title = Elided(role="heading")
        self.advance = button("", lambda: (end_turn if stage.knowledge.fight else start).trigger())
        self._end = action_button(end, icon=17)
        self._nobody = label(
            self.tr("Nobody is here yet. Drag creatures from the bestiary onto the map."), "muted", True
        )
        self.list = QListWidget()
        self.list.setAccessibleName(self.tr("Turn order"))
        self._rows = _Rows(stage, self.list)
        self.list.setItemDelegate(self._rows)
        self.list.setUniformItemSizes(True)
        self.list.setMouseTracking(True)
        self.list.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.list.setSelectionMode(QListWidget.SelectionMode.NoSelection)
        self.list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.list.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        self.list.customContextMenuRequested.connect(self._menu)
        self.list.itemClicked.connect(self._picked)
        self.list.itemActivated.connect(self._picked)
        self.setLayout(
            column(row(self._title, self._end, self.advance), self._nobody, self.list, margin=(12, 9))
        )
        self._room = 300
        stage.changed.connect(self._follow)
        stage.selection_changed.connect(self.list.viewport().update)
        self._follow()

    def set_room(self, pixels: int) -> None:
        """How tall the list may grow. Rows shrink before it scrolls."""
        self._room = pixels
        count = max(1, self.list.count())
        self._rows.height = max(20, min(26, pixels // count))
        self.list.setFixedHeight(min(count, max(2, pixels // self._rows.height)) * self._rows.height)
        self.list.doItemsLayout()
        if self.list.currentItem():
            self.list.scrollToItem(self.list.currentItem())

    def _follow(self) -> None:
        known, terms = self._stage.knowledge, self._stage.wording.terms
        lineup = known.lineup()
        self._rows.ridden = known.riders()
        listed = {figure.id for figure in lineup}
        sides = list(theme.SIDES)
        others = sorted(
            (each for each in known.figures.values() if each.id not in listed),
            key=lambda each: (
                sides.index(each.side),
                each.name.rstrip("0123456789"),
                each.number or 0,
                each.id,
            ),
        )
        rows = lineup + others
        while self.list.count() > len(rows):
            self.list.takeItem(self.list.count() - 1)
        self.list.addItems([""] * (len(rows) - self.list.count()))
        for index, figure in enumerate(rows):
            name, item = " ".join(terms.pair(figure, known).split()), self.list.item(index)
            item.setText(self.tr("{name} (hidden)").format(name=name) if figure.hidden else name)
            item.setData(ID, figure.id)
            if figure.id == known.turn:
                self.list.setCurrentItem(item)
        self._title.setText(
            (terms.round(known.fight.round) if known.fight else self.tr("No fight yet")).upper()
        )
        action = self._end_turn if known.fight else self._start
        self.advance.setText(f"{action.iconText()}   {action.shortcut().toString()}")
        self.advance.setAccessibleName(action.iconText())
        self.advance.setEnabled(bool(known.turn if known.fight else rows))
        styled(self.advance, "" if known.fight else "primary")
        self._end.setVisible(known.fight is not None)
        self._nobody.setVisible(not rows)
        self.list.setVisible(bool(rows))
        self.set_room(self._room)

    def _picked(self, item: QListWidgetItem) -> None:
        self._pick(item.data(ID), bool(QApplication.keyboardModifiers() & Qt.KeyboardModifier.ShiftModifier))

    def _menu(self, position: QPoint) -> None:
        if item := self.list.itemAt(position):
            self.menu_wanted.emit(item.data(ID), self.list.viewport().mapToGlobal(position))
