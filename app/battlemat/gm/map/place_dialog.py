"""Choosing a generated place by its picture."""

import random
from functools import partial

from msgspec.structs import replace
from PySide6.QtCore import QSize, Qt, QTimer, Signal
from PySide6.QtGui import QColor, QHideEvent, QIcon, QKeyEvent, QPixmap, QShowEvent
from PySide6.QtWidgets import QDialog, QGridLayout, QToolButton

from battlemat import theme
from battlemat.canvas.pictures import Pictures
from battlemat.gm.map.place_picture import picture_of
from battlemat.stage.stage import Stage
from battlemat.widgets.plain import STRETCH, Choice, button, column, label, row, when
from battlemat_core.boards import BoardKind
from battlemat_core.commands.generating import Generate
from battlemat_core.places import METRES, PlaceKind, PlaceSize, make_place

WIDEST = 300  # pixels of a picture
COLUMNS = 4
PAUSE_MS = 15  # between two pictures, for the user's input
BOARDS: tuple[BoardKind, ...] = ("square", "hex", "hex-flat", "scale", "sketch")


class PlaceDialog(QDialog):
    chosen = Signal(object)  # a `Generate`

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage.window())
        self.setWindowTitle(self.tr("New place"))
        self._stage, self._names = stage, stage.wording.places.kinds()
        self.seed = random.randrange(10**9)
        self._unpainted: list[PlaceKind] = []
        self._timer = QTimer(self)
        self._timer.timeout.connect(self._paint_next)
        width = min(WIDEST, (stage.window().width() - 200) // COLUMNS)
        self._picture = QSize(width, width * 5 // 8)
        self.tiles = {kind: self._tile(kind) for kind in self._names}
        grid = QGridLayout()
        for number, tile in enumerate(self.tiles.values()):
            grid.addWidget(tile, *divmod(number, COLUMNS))
        self.extent = Choice(self.tr("Size"), lambda key: self._paint_anew())
        self.board = Choice(self.tr("Board"))
        self.look = Choice(self.tr("Look"), lambda key: self._paint_anew())
        self.extent.offer(self._sizes(), "medium")
        self.board.offer({kind: stage.wording.terms.board(kind) for kind in BOARDS})
        self.look.offer({"painted": self.tr("Painted"), "ink": self.tr("Ink on paper")})
        choices = (self.extent, self.board, self.look)
        for choice in choices:
            choice.widen()
        hint = label(
            self.tr("Click a place to open it as a new battle. You can change anything in it."), "muted"
        )
        another = button(self.tr("Another one"), self._another)
        self._clear()
        self.setLayout(column(hint, grid, row(*choices, STRETCH, another), gap=10, margin=(14, 12)))

    def _sizes(self) -> dict[PlaceSize, str]:
        names: dict[PlaceSize, str] = {
            "small": self.tr("Small: {width} by {height}"),
            "medium": self.tr("Medium: {width} by {height}"),
            "large": self.tr("Large: {width} by {height}"),
        }
        length = self._stage.wording.terms.metres
        return {
            size: text.format(width=length(METRES[size][0]), height=length(METRES[size][1]))
            for size, text in names.items()
        }

    def _tile(self, kind: PlaceKind) -> QToolButton:
        tile = QToolButton()
        tile.setText(self._names[kind])
        tile.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextUnderIcon)
        tile.setIconSize(self._picture)
        tile.setStyleSheet("padding: 4px")
        when(tile.clicked, partial(self._choose, kind))
        return tile

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        if (board := self._stage.knowledge.board_kind) != "sketch":
            self.board.setCurrentIndex(self.board.findData(board))
        self.extent.offer(self._sizes(), self.extent.currentData())
        self._paint_anew()

    def hideEvent(self, event: QHideEvent) -> None:
        self._timer.stop()
        super().hideEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        tile = self.focusWidget()
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and isinstance(tile, QToolButton):
            tile.click()
        else:
            super().keyPressEvent(event)

    def _another(self) -> None:
        self.seed += 1
        self._paint_anew()

    def _clear(self) -> None:
        blank = QPixmap(self._picture)
        blank.fill(QColor(theme.GROUND))
        for tile in self.tiles.values():
            tile.setIcon(QIcon(blank))

    def _paint_anew(self) -> None:
        """The old pictures go at once, since a click would no longer make them."""
        self._clear()
        self._unpainted = list(self.tiles)
        self._timer.start(PAUSE_MS)

    def _paint_next(self) -> None:
        kind = self._unpainted.pop(0)
        if not self._unpainted:
            self._timer.stop()
        level = replace(
            make_place(kind, self.seed, self.extent.currentData()).level, look=self.look.currentData()
        )
        # Its own pictures, so that its tiles do not push the map's out of their cache.
        picture = picture_of(level, self._picture * self.devicePixelRatio(), Pictures(lambda hash: b""))
        picture.setDevicePixelRatio(self.devicePixelRatio())
        self.tiles[kind].setIcon(QIcon(picture))

    def _choose(self, kind: PlaceKind) -> None:
        board, size, look = (each.currentData() for each in (self.board, self.extent, self.look))
        command = Generate(kind, self.seed, board, size, look, self._names[kind])
        self.accept()
        self.chosen.emit(command)
