"""The grid of props in the palette. A thumbnail is painted when it first comes into view."""

from msgspec.structs import replace
from PySide6.QtCore import QEvent, QModelIndex, QPersistentModelIndex, QRect, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QPixmap
from PySide6.QtWidgets import QListView, QListWidget, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from battlemat import theme
from battlemat.canvas.scenery.props import paint_prop
from battlemat.stage.stage import Stage
from battlemat.widgets.plain import takes_letters
from battlemat_core.model.objects import MapObject
from battlemat_core.model.props import PROPS
from battlemat_core.model.surfaces import Look

CELL, PICTURE = QSize(68, 68), QSize(62, 48)
COLUMNS = 3
BACKINGS = {"painted": "#8d8a78", "ink": theme.PAPER}
Index = QModelIndex | QPersistentModelIndex


class _Thumbnail(QStyledItemDelegate):
    def __init__(self, grid: "PropGrid", stage: Stage) -> None:
        super().__init__(grid)
        self._grid, self._stage = grid, stage
        self._made: dict[tuple[MapObject, Look, float], QPixmap] = {}

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return CELL

    def _picture(self, thing: MapObject, look: Look, ratio: float) -> QPixmap:
        made = QPixmap(PICTURE * ratio)
        made.fill(Qt.GlobalColor.transparent)
        overhang = PROPS[thing.prop].overhang if thing.prop else 1
        # Small things are drawn smaller, so that a stool does not look like a round table.
        width, height = (max(1.1, side * overhang) for side in thing.size)
        scale = 0.88 * min(made.width() / width, made.height() / height)
        with QPainter(made) as painter:
            painter.setRenderHints(
                QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform
            )
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(BACKINGS[look]))
            painter.drawRoundedRect(made.rect(), 5 * ratio, 5 * ratio)
            painter.translate(made.width() / 2, made.height() / 2)
            painter.scale(scale, scale)
            paint_prop(painter, replace(thing, at=(0, 0)), look, scale, self._stage.battle_scene.pictures)
        made.setDevicePixelRatio(ratio)
        return made

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        key = self._grid.things[index.row()], self._stage.knowledge.look, self._grid.devicePixelRatioF()
        if key not in self._made:
            self._made[key] = self._picture(*key)
        cell, state = option.rect, option.state  # type: ignore[attr-defined]
        box, is_chosen = (
            QRect(cell.topLeft(), PICTURE).translated(3, 3),
            state & QStyle.StateFlag.State_Selected,
        )
        painter.save()
        painter.drawPixmap(box.topLeft(), self._made[key])
        if is_chosen or state & (QStyle.StateFlag.State_MouseOver | QStyle.StateFlag.State_HasFocus):
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(QColor(theme.ACCENT if is_chosen else theme.TEXT), 3 if is_chosen else 1.5))
            painter.drawRoundedRect(box, 5, 5)
        painter.setFont(theme.font(10))
        painter.setPen(QColor(theme.ACCENT if is_chosen else theme.TEXT))
        name = painter.fontMetrics().elidedText(index.data(), Qt.TextElideMode.ElideRight, cell.width() - 2)
        painter.drawText(cell.adjusted(0, PICTURE.height() + 4, 0, 0), Qt.AlignmentFlag.AlignCenter, name)
        painter.restore()


class PropGrid(QListWidget):
    def __init__(self, stage: Stage) -> None:
        super().__init__()
        self.things: list[MapObject] = []  # one for each row
        self.setViewMode(QListView.ViewMode.IconMode)
        self.setMovement(QListView.Movement.Static)
        self.setResizeMode(QListView.ResizeMode.Adjust)
        self.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setSelectionRectVisible(False)
        self.setUniformItemSizes(True)
        self.setGridSize(CELL)
        self.setFixedWidth(COLUMNS * CELL.width() + 12)
        self.setMinimumHeight(CELL.height())
        self.setItemDelegate(_Thumbnail(self, stage))
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # a click leaves the keys with the map
        self.setMouseTracking(True)
        self.setAccessibleName(self.tr("Props"))

    def event(self, event: QEvent) -> bool:
        return takes_letters(event) or super().event(event)
