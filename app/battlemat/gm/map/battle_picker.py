"""The campaign's battles as thumbnails, at the head of a menu."""

import hashlib
from collections.abc import Callable
from functools import partial

import msgspec
from PySide6.QtCore import QModelIndex, QSize, Qt
from PySide6.QtGui import QKeyEvent, QShowEvent
from PySide6.QtWidgets import QApplication, QMenu, QStyle, QWidgetAction

from battlemat.gm.thumbnails.gallery import Card, Gallery
from battlemat.gm.thumbnails.recipes import as_pictured, of_level
from battlemat.stage.stage import Stage
from battlemat_core.game import Game
from battlemat_core.model.level import FIRST_LEVEL, Level

CELL = QSize(172, 134)
COLUMNS, ROWS = 4, 3


class BattlePicker(Gallery):
    def __init__(self, game: Game, stage: Stage, chosen: Callable[[str], object]) -> None:
        super().__init__(self.tr("Battles"), CELL, self._card_of)
        self._game, self._stage, self._chosen = game, stage, chosen
        self._battles = game.campaign.battles_in_order()
        self._keys: dict[str, tuple[Level, str]] = {}
        # The action owns the list, and outlives each filling of the menu.
        self._action = QWidgetAction(stage)
        self._action.setDefaultWidget(self)
        self.clicked.connect(self._choose)

    def join(self, menu: QMenu) -> None:
        self._battles = battles = self._game.campaign.battles_in_order()
        self.present([self._stage.wording.terms.battle(each.gms_name, each.number) for each in battles])
        rows, bar = (
            -(-len(battles) // COLUMNS),
            self.style().pixelMetric(QStyle.PixelMetric.PM_ScrollBarExtent),
        )
        self.setFixedSize(
            CELL.width() * min(COLUMNS, len(battles)) + bar + 6, CELL.height() * min(ROWS, rows) + 4
        )
        menu.addAction(self._action)
        self.setCurrentIndex(self.names.index([each.id for each in battles].index(self._game.current)))

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self.setFocus()
        self.scrollTo(self.currentIndex())

    def _card_of(self, row: int) -> Card:
        battle, game = self._battles[row], self._game
        level = battle.levels[FIRST_LEVEL]
        if battle.id not in self._keys or self._keys[battle.id][0] is not level:
            digest = hashlib.sha256(msgspec.json.encode(as_pictured(level), order="deterministic"))
            self._keys[battle.id] = level, f"level {digest.hexdigest()}"
        recipe = partial(of_level, level, game.campaign.ruleset, game.file.picture, self._stage.wording)
        mark = self.tr("Players see this") if battle.id == game.screens.shown else ""
        return Card(self.thumbnails.get(self._keys[battle.id][1], recipe), self.names.index(row).data(), mark)

    def _choose(self, index: QModelIndex) -> None:
        if menu := QApplication.activePopupWidget():
            menu.close()
        self._chosen(self._battles[index.row()].id)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and self.currentIndex().isValid():
            self._choose(self.currentIndex())
        else:
            super().keyPressEvent(event)
