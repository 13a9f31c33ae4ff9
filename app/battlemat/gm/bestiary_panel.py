"""Creatures to drag onto the map."""

from PySide6.QtCore import QPointF, QSize, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QCheckBox, QListWidget, QListWidgetItem, QWidget

from battlemat import theme
from battlemat.canvas.marks import Marks
from battlemat.canvas.token import Look
from battlemat.tools.stage import Stage
from battlemat.widgets.emblem import emblem_icon, symbol
from battlemat.widgets.plain import Choice, column, row
from battlemat_core.commands.creatures import Summon
from battlemat_core.game import Game
from battlemat_core.geometry import Point
from battlemat_core.model.creature import Side, Species

KEY = Qt.ItemDataRole.UserRole


class _Shelf(QListWidget):
    """It follows the mouse itself rather than start a system drag, so the token can snap as it comes."""

    def __init__(self, panel: "BestiaryPanel", stage: Stage) -> None:
        super().__init__()
        self._panel, self._stage = panel, stage
        self._carried: str | None = None
        self._marks = Marks(stage.map)
        self.setViewMode(QListWidget.ViewMode.ListMode)
        self.setFlow(QListWidget.Flow.LeftToRight)
        self.setWrapping(True)
        self.setResizeMode(QListWidget.ResizeMode.Adjust)
        self.setGridSize(QSize(150, 30))
        self.setIconSize(QSize(24, 24))
        self.setAutoScroll(False)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.viewport().setCursor(Qt.CursorShape.OpenHandCursor)

    def _on_map(self, event: QMouseEvent) -> Point | None:
        position = self._stage.viewport().mapFromGlobal(event.globalPosition())
        return self._stage.to_world(position) if self._stage.rect().contains(position.toPoint()) else None

    def mousePressEvent(self, event: QMouseEvent) -> None:
        super().mousePressEvent(event)
        item = self.itemAt(event.position().toPoint())
        self._carried = item.data(KEY) if item and event.button() == Qt.MouseButton.LeftButton else None

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._marks.clear()
        if self._carried and (at := self._on_map(event)):
            look, width = self._panel.look_of(self._carried)
            self._marks.ghost(look, self._stage.knowledge.board.snap(at, width))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        carried, self._carried = self._carried, None
        self._marks.clear()
        super().mouseReleaseEvent(event)
        if carried and (at := self._on_map(event)):
            self._panel.summon(carried, at)
            self._stage.setFocus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self._carried = None
            self._marks.clear()
        super().keyPressEvent(event)


class BestiaryPanel(QWidget):
    def __init__(self, game: Game, stage: Stage) -> None:
        super().__init__()
        self._game, self._stage = game, stage
        self._listed: dict[str, Species] = {}
        self.list = _Shelf(self, stage)
        self.list.setAccessibleName(self.tr("Bestiary"))
        self.list.itemActivated.connect(self._summon_to_middle)
        self.side = Choice(self.tr("Side of new creatures"), lambda key: self._fill())
        self.side.offer(
            {"": self.tr("Usual side")} | {side: stage.wording.terms.side(side) for side in theme.SIDES}
        )
        self.hidden = QCheckBox(self.tr("Place hidden"))
        self.hidden.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setLayout(column(row(self.side, self.hidden, gap=12, margin=(4, 0)), self.list, margin=(8, 2)))
        stage.changed.connect(self._follow)
        self._follow()

    def _side_of(self, key: str) -> Side:
        return self.side.currentData() or self._listed[key].side

    def _follow(self) -> None:
        if self._listed != self._game.campaign.bestiary:
            self._listed = self._game.campaign.bestiary
            self._fill()

    def _fill(self) -> None:
        self.list.clear()
        terms, sides = self._stage.wording.terms, list(theme.SIDES)

        def place(key: str) -> tuple[int, int, str]:
            species = self._listed[key]
            return sides.index(species.side), species.sheet.size, terms.name(species.name)

        for key in sorted(self._listed, key=place):
            species, name = self._listed[key], terms.name(self._listed[key].name)
            item = QListWidgetItem(emblem_icon(self._side_of(key), symbol(species.sheet.icon, name)), name)
            item.setData(KEY, key)
            item.setSizeHint(self.list.gridSize())
            item.setToolTip(
                self.tr("Size {size}. Drag it onto the map, or double-click.").format(size=species.sheet.size)
            )
            self.list.addItem(item)

    def look_of(self, key: str) -> tuple[Look, int]:
        species = self._listed[key]
        width = self._stage.knowledge.rules.size_row(species.sheet.size).width
        name = self._stage.wording.terms.name(species.name)
        return Look(name, self._side_of(key), species.sheet.icon, 0.44 * width), width

    def summon(self, key: str, at: Point) -> None:
        name = self._stage.wording.terms.name(self._listed[key].name)
        self._stage.attempt(Summon(key, name, at, self._side_of(key), self.hidden.isChecked()))

    def _summon_to_middle(self, item: QListWidgetItem) -> None:
        self.summon(item.data(KEY), self._stage.to_world(QPointF(self._stage.rect().center())))
