"""The list of levels on the edge of the GM's map."""

from collections.abc import Callable

from PySide6.QtCore import QRect, QSize, Qt, Signal
from PySide6.QtGui import QIcon, QPainter, QPixmap
from PySide6.QtWidgets import QListWidget, QListWidgetItem

from battlemat import theme
from battlemat.stage.stage import Stage
from battlemat.widgets.plain import tooltip

ROW, MARK, MARGIN = 26, 16, 10  # pixels
WIDEST = 230
Mark = tuple[str, str, str]  # an icon, its colour and its meaning


class LevelSwitcher(QListWidget):
    """It shows only while there are several. `projected` gives the level that the players' screens show."""

    chosen = Signal(str)

    def __init__(self, stage: Stage, projected: Callable[[], str | None] = lambda: None) -> None:
        super().__init__(stage)
        self._stage, self._projected = stage, projected
        self._rows: list[tuple[str, str, list[Mark | None]]] = []
        self.setAccessibleName(self.tr("Levels"))
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.ArrowCursor)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setIconSize(QSize(2 * MARK + 2, MARK))
        self.setStyleSheet(
            f"QListWidget {{ background: {theme.PANEL}; border: 1px solid {theme.RAISED};"
            " border-radius: 8px; padding: 3px }"
            f"QListWidget::item:selected {{ background: {theme.RAISED}; color: {theme.ACCENT};"
            " border-radius: 5px }"
        )
        for signal in (self.itemClicked, self.itemActivated):
            signal.connect(self._choose)
        self.lower()
        stage.viewport().lower()
        stage.changed.connect(self.refresh)
        stage.moved.connect(self._place)
        self.refresh()

    def _choose(self, item: QListWidgetItem) -> None:
        self.chosen.emit(self._rows[self.row(item)][0])

    def refresh(self) -> None:
        known, places = self._stage.knowledge, self._stage.wording.places
        self.setVisible(len(known.levels) > 1)
        if len(known.levels) == 1:
            return
        manned = {each.level for each in known.figures.values() if each.side == "party"}
        secret = "eye-off", theme.MUTED, self.tr("The players do not know of it")
        heroes = "account-multiple", theme.SIDES["party"], self.tr("Heroes are here")
        shown, projected = ("projector", theme.GOOD, self.tr("On the players' screen")), self._projected()
        rows = [
            (
                id,
                places.level(level),
                [
                    secret if level.is_secret else heroes if id in manned else None,
                    shown if id == projected else None,
                ],
            )
            for id, level in reversed(known.levels.items())
        ]
        if rows != self._rows:
            self._rows = rows
            self._fill()
        self.setCurrentRow([id for id, _, _ in rows].index(known.level))

    def _fill(self) -> None:
        while self.count() > len(self._rows):
            self.takeItem(self.count() - 1)
        self.addItems([""] * (len(self._rows) - self.count()))
        for index, (_, name, marks) in enumerate(self._rows):
            item, meanings = self.item(index), [each[2] for each in marks if each]
            item.setText(name)
            item.setIcon(self._icon(marks))
            item.setSizeHint(QSize(0, ROW))
            item.setToolTip(tooltip("\n".join([name, *meanings])))
            item.setData(Qt.ItemDataRole.AccessibleDescriptionRole, ". ".join(meanings))
        self._place()

    def _icon(self, marks: list[Mark | None]) -> QIcon:
        strip = QPixmap(self.iconSize() * self.devicePixelRatioF())
        strip.setDevicePixelRatio(self.devicePixelRatioF())
        strip.fill(Qt.GlobalColor.transparent)
        with QPainter(strip) as painter:
            for index, mark in enumerate(marks):
                if mark:
                    theme.icon(*mark[:2]).paint(painter, QRect(index * (MARK + 2), 0, MARK, MARK))
        icon = QIcon(strip)
        icon.addPixmap(strip, QIcon.Mode.Selected)
        return icon

    def _place(self) -> None:
        stage = self._stage
        longest = max((self.fontMetrics().horizontalAdvance(name) for _, name, _ in self._rows), default=0)
        width = min(WIDEST, longest + self.iconSize().width() + 36)
        height = min(stage.height() // 2, ROW * len(self._rows) + 8)
        self.setGeometry(stage.width() - width - MARGIN, stage.height() - height - MARGIN, width, height)
