"""The GM's tools, and which one is in hand."""

from collections.abc import Callable, Sequence
from functools import cache, cached_property, partial

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from battlemat.gm.map.align_panel import AlignPanel
from battlemat.gm.map.option_bars import AreaBar, FogBar, GroundBar, PenBar, RulerBar, WallBar
from battlemat.stage.stage import Stage
from battlemat.stage.tool import Tool
from battlemat.tools.aiming import Aiming
from battlemat.tools.area import AreaTool, Template
from battlemat.tools.attack import AttackTool
from battlemat.tools.draw import DrawTool, PenOptions, TextTool
from battlemat.tools.eraser import EraserTool
from battlemat.tools.pointing import PointingMarks, PointTool
from battlemat.tools.regions import Brush, FogTool, GroundTool
from battlemat.tools.ruler import RulerOptions, RulerTool, ScaleTool
from battlemat.tools.select import SelectTool
from battlemat.tools.walls import WallOptions, WallTool
from battlemat.widgets.on_demand import tab_after
from battlemat_core.model.drawing import Shape

SHAPES: tuple[Shape, ...] = ("pen", "line", "arrow", "rectangle", "ellipse")


class Toolbox(QObject):
    changed = Signal()

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self._stage = stage
        self.aiming = Aiming(stage)
        pen, wall_options, template, fog, ground = (
            PenOptions(),
            WallOptions(),
            Template(),
            Brush(),
            Brush(size=0),
        )
        tape, self.pointing = RulerOptions(), PointingMarks(stage)
        self.area = AreaTool(stage, template)
        # Each is built when its tool is first taken.
        self._bars: dict[str, Callable[[], QWidget]] = {
            **dict.fromkeys((*SHAPES, "text"), cache(partial(PenBar, stage, pen))),
            "ruler": cache(partial(RulerBar, stage, tape)),
            "walls": cache(partial(WallBar, stage, wall_options)),
            "ground": cache(partial(GroundBar, stage, ground)),
            "fog": cache(partial(FogBar, stage, fog)),
            "area": cache(partial(AreaBar, stage, template)),
            "align": lambda: self.align,
        }
        self.bar: QWidget | None = None  # of the tool in hand
        self.select, self._attack = SelectTool(stage, self.aiming), AttackTool(stage, self.aiming)
        text = TextTool(stage, pen)
        self._tools: dict[str, Tool] = {
            "select": self.select,
            "attack": self._attack,
            "ruler": RulerTool(stage, tape),
            "point": PointTool(stage),
            **{shape: DrawTool(stage, pen, shape) for shape in SHAPES},
            "text": text,
            "eraser": EraserTool(stage),
            "area": self.area,
            "walls": WallTool(stage, wall_options),
            "ground": GroundTool(stage, ground),
            "fog": FogTool(stage, fog),
            "align": ScaleTool(stage, lambda: self.align.alone.isChecked()),
        }
        self.in_hand, self._battle = "", stage.knowledge.battle
        self.select.text_opened.connect(text.edit)
        stage.escaped.connect(self._escape)
        stage.changed.connect(self._follow)
        self.take("select")

    @cached_property
    def align(self) -> AlignPanel:
        panel = AlignPanel(self._stage)
        panel.done.connect(lambda: self.take("select"))
        return panel

    def can_take(self, name: str) -> bool:
        known = self._stage.knowledge
        return {"ruler": known.board.measures, "align": known.background is not None}.get(name, True)

    def take(self, name: str) -> None:
        self.in_hand = name
        self._stage.use(self._tools[name])
        self._stage.setFocus()
        self._show_bar(self._bars[name]() if name in self._bars else None)
        self.changed.emit()

    def _show_bar(self, bar: QWidget | None) -> None:
        if self.bar and self.bar is not bar:
            self.bar.hide()
        self.bar = bar
        if bar:
            bar.raise_()
            tab_after(self._stage, bar)
            bar.show()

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
            self._stage.selection.set()
        self.take("select")

    def _follow(self) -> None:
        battle, self._battle = self._battle, self._stage.knowledge.battle
        if not self.can_take(self.in_hand) or (self.in_hand == "align" and battle != self._battle):
            self.take("select")
