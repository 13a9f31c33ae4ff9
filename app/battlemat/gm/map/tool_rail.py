"""The tools, down the left of the map."""

import math

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QFrame, QSizePolicy

from battlemat.gm.actions import Actions
from battlemat.gm.map.tool_kits import SHAPES
from battlemat.widgets.plain import action_button, rule, styled

GROUPS = (
    ("select", "attack", "ruler", "point", "area"),
    (*SHAPES, "text", "eraser"),
    ("walls", "ground", "fog", "picture", "align"),
    ("as_players", "fit"),
)
SIDE, MARGIN, GAP = 31, 7, 5  # pixels


class ToolRail(QFrame):
    def __init__(self, actions: Actions) -> None:
        super().__init__()
        styled(self, "panel")
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Ignored)
        self.buttons = {name: action_button(actions[name], icon=19) for group in GROUPS for name in group}
        self._rules = [rule() for _ in GROUPS]
        for each in (*self.buttons.values(), *self._rules):
            each.setParent(self)
        self.setFixedWidth(SIDE + 2 * MARGIN)

    def resizeEvent(self, event: QResizeEvent) -> None:
        """On a low screen it takes a second column, rather than hide a tool."""
        across = 1 if len(self.buttons) * SIDE + (len(GROUPS) + 1) * GAP <= self.height() else 2
        self.setFixedWidth(across * SIDE + 2 * MARGIN)
        top = GAP
        for group, line in zip(GROUPS, self._rules, strict=True):
            for index, name in enumerate(group):
                row, place = divmod(index, across)
                self.buttons[name].setGeometry(MARGIN + place * SIDE, top + row * SIDE, SIDE, SIDE - 1)
            top += math.ceil(len(group) / across) * SIDE + GAP
            line.setGeometry(MARGIN, top - 3, across * SIDE, 1)
