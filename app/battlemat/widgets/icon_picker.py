"""A button that shows an icon, and opens a grid of others to choose from."""

from collections.abc import Callable

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QListView

from battlemat import theme
from battlemat.widgets.plain import Choice

ICONS = """
arrow-down-bold arrow-up-bold star-four-points crosshairs shield shield-off shield-sun wall eye eye-remove
eye-off ear-hearing-off volume-off spider-web link-variant handcuffs lock anchor weight ghost
emoticon-angry emoticon-sad emoticon-confused emoticon-sick emoticon-dead emoticon-devil sleep head-lightbulb
head-question brain heart heart-broken heart-plus heart-pulse blood-bag water bandage bone skull
skull-crossbones biohazard virus bottle-tonic flask glass-mug-variant food-drumstick fire snowflake
lightning-bolt weather-windy weather-fog waves white-balance-sunny moon-waning-crescent leaf paw feather
run-fast snail timer-sand arm-flex sword sword-cross bow-arrow target auto-fix creation music crown
hands-pray incognito flag-variant
"""
CELL, COLUMNS = 36, 9


class IconPicker(Choice):
    def __init__(self, name: str, chosen: Callable[[str | None], object]) -> None:
        super().__init__(name, chosen)
        self.setView(grid := QListView())
        grid.setViewMode(QListView.ViewMode.IconMode)
        grid.setMovement(QListView.Movement.Static)
        grid.setGridSize(QSize(CELL, CELL))
        grid.setFixedSize(CELL * COLUMNS + 16, CELL * COLUMNS + 8)
        self.setIconSize(QSize(24, 24))
        self.setFixedWidth(64)
        self.setMaxVisibleItems(COLUMNS)
        self._add(None)
        for icon in ICONS.split():
            self._add(icon)

    def _add(self, icon: str | None) -> None:
        if icon and theme.glyph(icon):
            self.addItem(theme.icon(icon), "", icon)
        else:
            self.addItem(QIcon(), "?" if icon else "—", icon)
        last = self.count() - 1
        self.setItemData(last, QSize(CELL - 2, CELL - 2), Qt.ItemDataRole.SizeHintRole)
        self.setItemData(last, icon, Qt.ItemDataRole.AccessibleTextRole)

    def present(self, icon: str | None) -> None:
        """A ruleset's file may name an icon that the grid does not offer."""
        if icon and self.findData(icon) < 0:
            self._add(icon)
        self.setCurrentIndex(self.findData(icon) if icon else 0)
