"""Thumbnails in rows, each over its name. Only those in view cost anything."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import QEvent, QModelIndex, QPersistentModelIndex, QRect, QSize, QStringListModel, Qt
from PySide6.QtGui import QColor, QFont, QHelpEvent, QHideEvent, QPainter, QPixmap, QTextLayout, QTextOption
from PySide6.QtWidgets import QListView, QStyle, QStyledItemDelegate, QStyleOptionViewItem, QToolTip

from battlemat import theme
from battlemat.gm.thumbnails.queue import Thumbnails
from battlemat.widgets.plain import tooltip

Index = QModelIndex | QPersistentModelIndex
LINE = 20  # pixels


class Card(NamedTuple):
    picture: QPixmap | None  # None while it is on its way, and null if there is none
    tip: str
    mark: str = ""  # a word or two over the picture


def in_two_lines(name: str, font: QFont, width: int) -> list[str]:
    """The first fits the width, and the second has all the rest."""
    layout, option = QTextLayout(name, font), QTextOption()
    option.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
    layout.setTextOption(option)
    layout.beginLayout()
    (line := layout.createLine()).setLineWidth(width)
    layout.endLayout()
    return [part.strip() for part in (name[: line.textLength()], name[line.textLength() :]) if part]


class _Cards(QStyledItemDelegate):
    def __init__(self, gallery: QListView, card: Callable[[int], Card], cell: QSize, wraps: bool) -> None:
        super().__init__(gallery)
        self._card, self._cell, self._wraps = card, cell, wraps

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return self._cell

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        card, centred = self._card(index.row()), Qt.AlignmentFlag.AlignCenter
        box, state = option.rect.adjusted(2, 2, -2, -2), option.state  # type: ignore[attr-defined]
        metrics = painter.fontMetrics()
        foot = LINE + (metrics.height() if self._wraps else 0)
        room = box.adjusted(3, 3, -3, -foot)
        painter.save()
        painter.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform)
        is_selected = state & QStyle.StateFlag.State_Selected
        painter.setPen(QColor(theme.ACCENT if is_selected else theme.CONTROL))
        is_lit = is_selected or state & QStyle.StateFlag.State_MouseOver
        painter.setBrush(QColor(theme.RAISED if is_lit else theme.CONTROL))
        painter.drawRoundedRect(box, 5, 5)
        if card.picture:
            fitted = QRect(
                room.topLeft(), card.picture.size().scaled(room.size(), Qt.AspectRatioMode.KeepAspectRatio)
            )
            fitted.moveCenter(room.center())
            painter.drawPixmap(fitted, card.picture)
        elif card.picture is not None:
            theme.icon("image-off-outline", theme.MUTED).paint(painter, room.adjusted(24, 24, -24, -24))
        if card.mark:
            painter.fillRect(band := QRect(room.x(), room.y(), room.width(), LINE), QColor(theme.GOOD))
            painter.setPen(QColor(theme.GROUND))
            painter.drawText(band, centred, card.mark)
        lines = in_two_lines(index.data(), painter.font(), room.width()) if self._wraps else [index.data()]
        name = "\n".join(
            metrics.elidedText(each, Qt.TextElideMode.ElideMiddle, room.width()) for each in lines
        )
        painter.setPen(QColor(theme.TEXT))
        painter.drawText(QRect(room.x(), room.bottom() + 1, room.width(), foot), centred, name)
        painter.restore()


class Gallery(QListView):
    def __init__(self, name: str, cell: QSize, card: Callable[[int], Card], wraps: bool = False) -> None:
        super().__init__()
        self.thumbnails, self._card = Thumbnails(self), card
        # A model written in Python would be called once for each row at every layout.
        self.names = QStringListModel(self)
        self.setModel(self.names)
        self.setItemDelegate(_Cards(self, card, cell, wraps))
        self.setAccessibleName(name)
        self.setFlow(QListView.Flow.LeftToRight)
        self.setWrapping(True)
        self.setUniformItemSizes(True)
        self.setGridSize(cell)
        self.setResizeMode(QListView.ResizeMode.Adjust)
        self.setEditTriggers(QListView.EditTrigger.NoEditTriggers)
        self.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.verticalScrollBar().setSingleStep(cell.height() // 3)
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.thumbnails.arrived.connect(self.viewport().update)

    def present(self, names: list[str]) -> None:
        self.thumbnails.forget_wishes()
        self.names.setStringList(names)

    def scrollContentsBy(self, dx: int, dy: int) -> None:
        self.thumbnails.forget_wishes()
        super().scrollContentsBy(dx, dy)
        self.viewport().update()

    def hideEvent(self, event: QHideEvent) -> None:
        self.thumbnails.forget_wishes()

    def viewportEvent(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent) and (index := self.indexAt(event.pos())).isValid():
            QToolTip.showText(event.globalPos(), tooltip(self._card(index.row()).tip), self)
            return True
        return super().viewportEvent(event)
