"""The GM's tools, and which one is in hand."""

from collections.abc import Sequence

from PySide6.QtCore import QObject, Signal

from battlemat.gm.nib_bar import NibBar
from battlemat.tools.aiming import Aiming
from battlemat.tools.attack import AttackTool
from battlemat.tools.draw import DrawTool, Nib, TextTool
from battlemat.tools.eraser import EraserTool
from battlemat.tools.ruler import RulerTool, ScaleTool
from battlemat.tools.select import SelectTool
from battlemat.tools.stage import Stage
from battlemat.tools.tool import Tool
from battlemat_core.model.drawing import Shape

SHAPES: tuple[Shape, ...] = ("pen", "line", "arrow", "rectangle", "ellipse")


class Toolbox(QObject):
    changed = Signal()

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self._stage = stage
        self.aiming = Aiming(stage)
        nib = Nib()
        self.nib_bar = NibBar(nib, stage)
        self.select, self._attack = SelectTool(stage, self.aiming), AttackTool(stage, self.aiming)
        text, scale = TextTool(stage, nib), ScaleTool(stage)
        self._tools: dict[str, Tool] = {
            "select": self.select,
            "attack": self._attack,
            "ruler": RulerTool(stage),
            **{shape: DrawTool(stage, nib, shape) for shape in SHAPES},
            "text": text,
            "eraser": EraserTool(stage),
            "scale_picture": scale,
        }
        self.in_hand = ""
        self.select.text_opened.connect(text.edit)
        scale.done.connect(lambda: self.take("select"))
        stage.escaped.connect(self._escape)
        stage.changed.connect(self._follow)
        self.take("select")

    def can_take(self, name: str) -> bool:
        known = self._stage.knowledge
        return {"ruler": known.board.measures, "scale_picture": known.background is not None}.get(name, True)

    def take(self, name: str) -> None:
        self.in_hand = name
        self._stage.use(self._tools[name])
        self._stage.setFocus()
        self.nib_bar.setVisible(name in (*SHAPES, "text"))
        self.changed.emit()

    def pick(self, ids: list[str], shift: bool) -> None:
        """A click on a creature's name does what a click on its token would."""
        (self._attack if self.in_hand == "attack" else self.select).pick(ids, shift)

    def attack_with(self, ids: Sequence[str]) -> None:
        self.take("attack")
        self.aiming.choose_attackers(ids)

    def _escape(self) -> None:
        if self.aiming.drop():
            return
        if self.in_hand == "select":
            self._stage.select()
        self.take("select")

    def _follow(self) -> None:
        if not self.can_take(self.in_hand):
            self.take("select")
