"""The tools, down the left of the map."""

import math
from collections.abc import Sequence

from PySide6.QtCore import QPoint, QSize, Qt
from PySide6.QtGui import QAction, QColor, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QFrame, QMenu, QSizePolicy, QToolButton

from battlemat import theme
from battlemat.gm.actions import Actions
from battlemat.widgets.plain import action_button, rule, styled, tooltip, when

GROUPS = (
    ("select", "attack", "ruler", "point", "area"),
    ("pen", "line", "text", "eraser"),
    ("paint", "room", "props", "walls", "fog", "daylight", "picture", "align"),
    ("as_players", "fit"),
)
# Each of these has one button, which is for the one last taken.
SHARED = {
    "line": ("line", "arrow", "rectangle", "ellipse"),
    "paint": ("paint", "ground"),
    "room": ("room", "door"),
    "daylight": ("light_bright", "light_dim", "light_dark"),
}
SIDE, LOWEST, MARGIN, GAP, ICON = 31, 26, 7, 5, 19  # pixels


class SharedButton(QToolButton):
    """A click takes its tool. A second one, or a right click, lists the others."""

    def __init__(self, actions: Sequence[QAction], is_setting: bool) -> None:
        """For a setting, of which one choice always holds, the first click lists them."""
        super().__init__()
        styled(self, "flat")
        self._actions, self._shown, self._is_setting = actions, actions[0], is_setting
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setIconSize(QSize(ICON, ICON))
        self.setCheckable(not is_setting)
        self.setAccessibleName(", ".join(each.text() for each in actions))
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        when(self.customContextMenuRequested, self._list)
        when(self.clicked, self._press)
        for each in actions:
            each.changed.connect(self._follow)
        self._follow()

    def _follow(self) -> None:
        self._shown = next((each for each in self._actions if each.isChecked()), self._shown)
        self.setIcon(self._shown.icon())
        self.setChecked(self._shown.isChecked())
        self.setEnabled(self._shown.isEnabled())
        more = "" if self._is_setting else tooltip(self.tr("Click again for the others"))
        self.setToolTip(
            (tooltip(self.accessibleName()) if self._is_setting else self._shown.toolTip()) + more
        )

    def _press(self) -> None:
        self._list() if self._shown.isChecked() else self._shown.trigger()
        self._follow()

    def _list(self) -> None:
        menu = QMenu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        menu.addActions(self._actions)
        menu.popup(self.mapToGlobal(QPoint(self.width() + MARGIN, 0)))

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        corner = self.rect().bottomRight() - QPoint(1, 1)
        with QPainter(self) as painter:
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(theme.MUTED))
            painter.drawPolygon([corner, corner - QPoint(5, 0), corner - QPoint(0, 5)])


class ToolRail(QFrame):
    def __init__(self, actions: Actions) -> None:
        super().__init__()
        styled(self, "panel")
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Ignored)
        self.buttons = {
            name: SharedButton([actions[each] for each in SHARED[name]], name == "daylight")
            if name in SHARED
            else action_button(actions[name], icon=ICON)
            for group in GROUPS
            for name in group
        }
        self._rules = [rule() for _ in GROUPS]
        for each in (*self.buttons.values(), *self._rules):
            each.setParent(self)
            each.setMinimumHeight(0)
        self.setFixedWidth(SIDE + 2 * MARGIN)

    def resizeEvent(self, event: QResizeEvent) -> None:
        """On a low screen the buttons close up, and then take a second column, rather than hide a tool."""
        fitting = (self.height() - (len(GROUPS) + 1) * GAP) // len(self.buttons)
        across, high = (1, min(SIDE, fitting)) if fitting >= LOWEST else (2, SIDE)
        self.setFixedWidth(across * SIDE + 2 * MARGIN)
        top = GAP
        for group, line in zip(GROUPS, self._rules, strict=True):
            for index, name in enumerate(group):
                row, place = divmod(index, across)
                self.buttons[name].setGeometry(MARGIN + place * SIDE, top + row * high, SIDE, high - 1)
            top += math.ceil(len(group) / across) * high + GAP
            line.setGeometry(MARGIN, top - 3, across * SIDE, 1)
