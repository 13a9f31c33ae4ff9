"""The GM's tools, and which one is in hand."""

from collections.abc import Sequence
from functools import cached_property
from typing import TYPE_CHECKING, cast

from PySide6.QtCore import QObject, QPoint, Signal
from PySide6.QtWidgets import QWidget

from battlemat.gm.map.tool_kits import KITS, Kit
from battlemat.stage.stage import Stage
from battlemat.stage.tool import Tool
from battlemat.tools.aiming import Aiming
from battlemat.tools.attack import AttackTool
from battlemat.tools.pointing import PointingMarks, PointTool
from battlemat.tools.select import SelectTool
from battlemat.widgets.on_demand import tab_after

if TYPE_CHECKING:
    from battlemat.gm.map.align_panel import AlignPanel
    from battlemat.tools.area import AreaTool
    from battlemat.tools.draw import TextTool


class Toolbox(QObject):
    changed = Signal()
    built = Signal(str)  # the name of a tool, before it is first used

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self._stage = stage
        self.aiming = Aiming(stage)
        self.pointing = PointingMarks(stage)
        self.bar: QWidget | None = None  # of the tool in hand
        self.select, self._attack = SelectTool(stage, self.aiming), AttackTool(stage, self.aiming)
        first = Kit({"select": self.select, "attack": self._attack, "point": PointTool(stage)})
        self.makers = dict(KITS)
        self._kits = dict.fromkeys(first.tools, first)
        self.in_hand, self._battle = "", stage.knowledge.battle
        self.select.text_opened.connect(lambda id: cast("TextTool", self.tool("text")).edit(id))
        self._attack.thing_clicked.connect(self._strike)
        stage.escaped.connect(self._escape)
        stage.changed.connect(self._follow)
        self.take("select")

    def tool(self, name: str) -> Tool:
        return self._kit(name).tools[name]

    def _kit(self, name: str) -> Kit:
        if name not in self._kits:
            kit = self.makers[name](self._stage)
            self._kits |= dict.fromkeys(kit.tools, kit)
            if kit.tool_wanted:
                kit.tool_wanted.connect(self.take)
            for each in kit.tools:
                self.built.emit(each)
        return self._kits[name]

    @property
    def area(self) -> "AreaTool":
        return cast("AreaTool", self.tool("area"))

    @cached_property
    def align(self) -> "AlignPanel":
        panel = cast("AlignPanel", self._kit("align").bar)
        panel.done.connect(lambda: self.take("select"))
        return panel

    def can_take(self, name: str) -> bool:
        known = self._stage.knowledge
        return {"ruler": known.board.measures, "align": known.background is not None}.get(name, True)

    def take(self, name: str) -> None:
        self.in_hand = name
        self._stage.use(self.tool(name))
        self._stage.setFocus()
        self._show_bar(self.align if name == "align" else self._kit(name).bar)
        self.changed.emit()

    def _show_bar(self, bar: QWidget | None) -> None:
        if self.bar and self.bar is not bar:
            self.bar.hide()
        self.bar = bar
        if bar:
            bar.raise_()
            tab_after(self._stage, bar)
            bar.show()
        self._stage.bubble.keep_clear_of(bar)

    def pick(self, ids: list[str], shift: bool) -> None:
        """A click on a creature's name does what a click on its token would."""
        (self._attack if self.in_hand == "attack" else self.select).pick(ids, shift)

    def attack_with(self, ids: Sequence[str]) -> None:
        self.take("attack")
        self.aiming.choose_attackers(ids)

    def _strike(self, id: str, near: QPoint) -> None:
        from battlemat.gm.objects.breaking import breaking_of

        breaking_of(self._stage).strike(id, self.aiming.attackers, near)

    def _escape(self) -> None:
        if self.aiming.drop():
            return
        if self.in_hand == "select":
            self._stage.selection.set()
        self.take("select")

    def _follow(self) -> None:
        battle, self._battle = self._battle, self._stage.knowledge.battle
        if not self.can_take(self.in_hand) or (self.in_hand == "align" and battle != self._battle):
            self.take("select")
