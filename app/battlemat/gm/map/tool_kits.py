"""Each family of tools with its bar. They are imported here, when one of them is first taken."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import SignalInstance
from PySide6.QtWidgets import QWidget

from battlemat.stage.stage import Stage
from battlemat.stage.tool import Tool
from battlemat_core.model.drawing import Shape

SHAPES: tuple[Shape, ...] = ("pen", "line", "arrow", "rectangle", "ellipse")


class Kit(NamedTuple):
    tools: dict[str, Tool]
    bar: QWidget | None = None
    tool_wanted: SignalInstance | None = None  # by the bar, with the name of another tool


def _drawing(stage: Stage) -> Kit:
    from battlemat.gm.map.option_bars import PenBar
    from battlemat.tools.draw import DrawTool, PenOptions, TextTool

    pen = PenOptions()
    shapes: dict[str, Tool] = {shape: DrawTool(stage, pen, shape) for shape in SHAPES}
    return Kit(shapes | {"text": TextTool(stage, pen)}, PenBar(stage, pen))


def _eraser(stage: Stage) -> Kit:
    from battlemat.tools.eraser import EraserTool

    return Kit({"eraser": EraserTool(stage)})


def _ruler(stage: Stage) -> Kit:
    from battlemat.gm.map.option_bars import RulerBar
    from battlemat.tools.ruler import RulerOptions, RulerTool

    tape = RulerOptions()
    return Kit({"ruler": RulerTool(stage, tape)}, RulerBar(stage, tape))


def _area(stage: Stage) -> Kit:
    from battlemat.gm.map.option_bars import AreaBar
    from battlemat.tools.area import AreaTool, Template

    template = Template()
    return Kit({"area": AreaTool(stage, template)}, AreaBar(stage, template))


def _walls(stage: Stage) -> Kit:
    from battlemat.gm.map.option_bars import WallBar
    from battlemat.tools.walls import WallOptions, WallTool

    options = WallOptions()
    return Kit({"walls": WallTool(stage, options)}, WallBar(stage, options))


def _ground(stage: Stage) -> Kit:
    from battlemat.gm.map.option_bars import GroundBar
    from battlemat.tools.regions import Brush, GroundTool

    brush = Brush(size=0)
    bar = GroundBar(stage, brush)
    return Kit({"ground": GroundTool(stage, brush)}, bar, bar.tool_wanted)


def _paint(stage: Stage) -> Kit:
    from battlemat.gm.map.building_bars import PaintBar
    from battlemat.tools.paint import PaintOptions, PaintTool

    options = PaintOptions()
    bar = PaintBar(stage, options)
    return Kit({"paint": PaintTool(stage, options)}, bar, bar.tool_wanted)


def _room(stage: Stage) -> Kit:
    from battlemat.gm.map.building_bars import RoomBar
    from battlemat.tools.rooms import RoomOptions, RoomTool

    options = RoomOptions()
    return Kit({"room": RoomTool(stage, options)}, RoomBar(stage, options))


def _door(stage: Stage) -> Kit:
    from battlemat.gm.map.building_bars import DoorBar
    from battlemat.tools.doors import DoorOptions, DoorTool

    options = DoorOptions()
    return Kit({"door": DoorTool(stage, options)}, DoorBar(stage, options))


def _fog(stage: Stage) -> Kit:
    from battlemat.gm.map.option_bars import FogBar
    from battlemat.tools.regions import Brush, FogTool

    brush = Brush()
    return Kit({"fog": FogTool(stage, brush)}, FogBar(stage, brush))


def _align(stage: Stage) -> Kit:
    from battlemat.gm.map.align_panel import AlignPanel
    from battlemat.tools.ruler import ScaleTool

    panel = AlignPanel(stage)
    return Kit({"align": ScaleTool(stage, panel.alone.isChecked)}, panel)


KITS: dict[str, Callable[[Stage], Kit]] = {
    **dict.fromkeys((*SHAPES, "text"), _drawing),
    "eraser": _eraser,
    "ruler": _ruler,
    "area": _area,
    "walls": _walls,
    "ground": _ground,
    "paint": _paint,
    "room": _room,
    "door": _door,
    "fog": _fog,
    "align": _align,
}
