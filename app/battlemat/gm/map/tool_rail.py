"""The tools, down the left of the map."""

import math
from functools import partial

from PySide6.QtGui import QAction, QResizeEvent
from PySide6.QtWidgets import QFrame, QSizePolicy

from battlemat.gm.actions import Actions
from battlemat.gm.map.tool_kits import SHAPES
from battlemat.widgets.plain import action_button, rule, styled

GROUPS = (
    ("select", "attack", "ruler", "point", "area"),
    (*SHAPES, "text", "eraser"),
    ("paint", "room", "door", "props", "walls", "fog", "picture", "align"),
    ("as_players", "fit"),
)
SIDE, LOWEST, MARGIN, GAP = 31, 26, 7, 5  # pixels


class ToolRail(QFrame):
    def __init__(self, actions: Actions) -> None:
        super().__init__()
        styled(self, "panel")
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Ignored)
        self.buttons = {name: action_button(actions[name], icon=19) for group in GROUPS for name in group}
        self._rules = [rule() for _ in GROUPS]
        for each in (*self.buttons.values(), *self._rules):
            each.setParent(self)
            each.setMinimumHeight(0)
        self.setFixedWidth(SIDE + 2 * MARGIN)
        for name in ("paint", "ground"):
            actions[name].toggled.connect(partial(self._share, actions[name]))

    def _share(self, action: QAction, is_taken: bool) -> None:
        """Paint and Ground have one button, which is for the one last taken."""
        button = self.buttons["paint"]
        if is_taken and (old := button.defaultAction()) is not action:
            button.removeAction(old)
            button.setDefaultAction(action)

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
