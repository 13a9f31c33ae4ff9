"""The Props tool: stamping a prop, scattering many, and placing pins, traps and lights."""

import math
from collections.abc import Callable
from dataclasses import dataclass, field
from random import Random
from typing import Literal

from msgspec.structs import replace
from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QWheelEvent

from battlemat import theme
from battlemat.canvas.light_rings import mark_radii
from battlemat.canvas.markers import ObjectItem
from battlemat.canvas.marks import Marks
from battlemat.canvas.scenery.props import tallness
from battlemat.canvas.units import Layer
from battlemat.stage.pointers import Click
from battlemat.stage.stage import Stage
from battlemat.stage.tool import Gesture, Pointer, Tool
from battlemat.tools.arranging import TURN_STEP
from battlemat_core.building.furnishing import Strewing, cells_between, snapped
from battlemat_core.building.raising import across_an_edge
from battlemat_core.building.scatter import varied
from battlemat_core.commands import Together
from battlemat_core.commands.objects import command_for
from battlemat_core.geometry import Point, between, heading, to_millimetres
from battlemat_core.model.objects import MapObject, new_prop, new_trap
from battlemat_core.model.props import PROPS
from battlemat_core.rules.light_kinds import usual_lights

Mode = Literal["stamp", "scatter", "pin", "trap", "light"]
NOTCH = 120  # of a mouse's wheel
LEAST_PULL = 14  # pixels; a shorter drag is a hasty click, and turns nothing
MOST_STREWN = 1500  # in one stroke


@dataclass
class PropOptions:
    mode: Mode = "stamp"
    chosen: list[MapObject] = field(
        default_factory=lambda: [new_prop("table", (0, 0))]
    )  # the last is stamped
    turn: float = 0
    radius: float = 3
    density: float = 0.7
    light: str = "torch"  # which of the usual ones


def _ghost(stage: Stage, marks: Marks, thing: MapObject, opacity: float = 0.75) -> None:
    item = ObjectItem(thing, stage.knowledge.look, stage.battle_scene.pictures)
    marks.add(item, Layer.ROUTE + tallness(thing) / 10).setOpacity(opacity)


class _Stamp(Gesture):
    """A drag turns it to face the pointer."""

    def __init__(self, tool: "PropsTool", stage: Stage, pointer: Pointer) -> None:
        self._tool, self._stage, self._start = tool, stage, pointer
        self._marks = Marks(stage.battle_scene)
        self._show(tool.next_prop(pointer))

    def _show(self, thing: MapObject) -> None:
        self._marks.clear()
        _ghost(self._stage, self._marks, thing, 1)

    def _turn(self, pointer: Pointer) -> float | None:
        if (pointer.pixel - self._start.pixel).manhattanLength() < LEAST_PULL:
            return None
        step = 1 if pointer.shift else TURN_STEP
        return round(heading(self._start.at, pointer.at) / step) * step % 360

    def drag(self, pointer: Pointer) -> None:
        self._show(thing := self._tool.next_prop(self._start, self._turn(pointer)))
        self._marks.line([thing.at, pointer.at], theme.ACCENT, layer=Layer.MARKS, pixels=1.5)
        self._marks.pill(pointer.at, f"{thing.turn:.0f}°")

    def clear(self) -> None:
        self._marks.clear()

    def release(self, pointer: Pointer) -> None:
        self._tool.put(self._tool.next_prop(self._start, self._turn(pointer)), pointer)

    click = release


class _Scatter(Gesture):
    def __init__(self, tool: "PropsTool", stage: Stage, pointer: Pointer, props: list[str]) -> None:
        self._tool, self._stage, self._last, self._radius = tool, stage, pointer.at, tool.options.radius
        known = stage.knowledge
        self._stroke = Strewing(
            props, tool.options.density, tool.random, known.base, known.surfaces, known.walls, known.objects
        )
        self._marks, self._ring = Marks(stage.battle_scene), Marks(stage.battle_scene)
        self._sweep(pointer.at)

    def _sweep(self, to: Point) -> None:
        start, count = self._last, max(1, math.ceil(math.dist(self._last, to) / (2 * self._radius)))
        for step in range(min(count, MOST_STREWN)):
            if len(self._stroke.made) >= MOST_STREWN:
                break
            end = between(start, to, (step + 1) / count)
            for thing in self._stroke.sweep(self._last, end, self._radius):
                _ghost(self._stage, self._marks, thing, 1)
            self._last = end

    def drag(self, pointer: Pointer) -> None:
        # Every sweep tries at least once, so tiny ones would make a slow hand strew more thickly.
        if math.dist(self._last, pointer.at) > self._radius / 3:
            self._sweep(pointer.at)
        self._ring.clear()
        self._ring.ring(pointer.at, self._radius, theme.ACCENT)

    def clear(self) -> None:
        self._marks.clear()
        self._ring.clear()

    def release(self, pointer: Pointer) -> None:
        self._sweep(pointer.at)
        self.clear()
        if self._stroke.made:
            self._stage.commands.attempt(Together(tuple(map(command_for, self._stroke.made))), pointer.pixel)
        else:
            self._stage.say(self._tool.no_room(), near=pointer.pixel)

    click = release


class _TrapBox(Gesture):
    def __init__(self, tool: "PropsTool", stage: Stage, pointer: Pointer) -> None:
        self._tool, self._stage, self._start = tool, stage, pointer
        self._marks = Marks(stage.battle_scene)
        self.drag(pointer)

    def _trap(self, pointer: Pointer) -> MapObject:
        return new_trap(cells_between(self._stage.knowledge.board, self._start.at, pointer.at), "")

    def drag(self, pointer: Pointer) -> None:
        self._marks.clear()
        _ghost(self._stage, self._marks, self._trap(pointer), 1)

    def clear(self) -> None:
        self._marks.clear()

    def release(self, pointer: Pointer) -> None:
        self._tool.note_begun.emit(self._trap(pointer))

    def click(self, pointer: Pointer) -> None:
        self._tool.note_begun.emit(self._trap(self._start))


class PropsTool(Tool):
    note_begun = Signal(object)  # with a pin or a trap that is not yet on the map
    note_opened = Signal(str)

    def __init__(self, stage: Stage, options: PropOptions, is_writing: Callable[[], bool]) -> None:
        """While a note `is_writing`, a click on the map only ends that."""
        super().__init__(stage)
        self._stage, self.options, self._is_writing = stage, options, is_writing
        self._marks, self.random = Marks(stage.battle_scene), Random()
        self._pointer: Pointer | None = None
        self._seed, self._wheel = self.random.random(), 0
        stage.viewport().installEventFilter(self)

    def hint(self) -> str:
        return {
            "stamp": self.tr(
                "Click to put it down, or drag to turn it as you do. "
                "Ctrl and the wheel turn it. Shift: off the grid."
            ),
            "scatter": self.tr("Drag to strew the prop. Ctrl and a click in the palette mixes in another."),
            "pin": self.tr("Click to pin a note. Players never see pins."),
            "trap": self.tr("Drag a box. It stops the first hero who walks in, and tells you."),
            "light": self.tr(
                "Click to put a light there. It shows at dusk and at night. Players never see its marker."
            ),
        }[self.options.mode]

    def no_room(self) -> str:
        return self.tr("No room for it there. The brush keeps off other props, water, roads and floors.")

    def next_prop(self, pointer: Pointer, turn: float | None = None) -> MapObject:
        """The ghost and the stamp are the same, even of a plant that is varied."""
        thing = self.options.chosen[-1]
        if thing.prop in PROPS and PROPS[thing.prop].is_wild:
            thing = varied(thing.prop, pointer.at, Random(self._seed))
        thing = replace(
            thing, at=to_millimetres(pointer.at), turn=self.options.turn if turn is None else turn
        )
        if pointer.shift:
            return thing
        known = self._stage.knowledge
        laid = across_an_edge(known.board, known.heights, thing) if turn is None else None
        return laid or snapped(known.board, thing)

    def _next_light(self, pointer: Pointer) -> MapObject:
        light = usual_lights(self._stage.knowledge.rules)[self.options.light]
        return MapObject("light", to_millimetres(pointer.at), light=light)

    def put(self, thing: MapObject, pointer: Pointer) -> None:
        self._stage.commands.attempt(command_for(thing), pointer.pixel)
        self._seed = self.random.random()

    def turn_by(self, degrees: float) -> None:
        self.options.turn = (self.options.turn + degrees) % 360
        self.hover(self._pointer)

    def hover(self, pointer: Pointer | None) -> None:
        stage, mode, self._pointer = self._stage, self.options.mode, pointer
        self._marks.clear()
        if pointer is None or self._is_writing():
            return
        if mode == "stamp":
            _ghost(stage, self._marks, self.next_prop(pointer))
        elif mode == "scatter":
            self._marks.ring(pointer.at, self.options.radius, theme.ACCENT)
        elif mode == "light":
            _ghost(stage, self._marks, thing := self._next_light(pointer))
            if thing.light:
                mark_radii(self._marks, thing.at, thing.light)
        elif not self._note_at(pointer):
            cell = cells_between(stage.knowledge.board, pointer.at, pointer.at)
            _ghost(
                stage, self._marks, MapObject("pin", pointer.at) if mode == "pin" else new_trap(cell, ""), 0.6
            )

    def _note_at(self, pointer: Pointer) -> str | None:
        id = self._stage.battle_scene.object_at(pointer.at)
        return id if id and self._stage.knowledge.objects[id].kind == self.options.mode else None

    def press(self, pointer: Pointer) -> Gesture | None:
        stage, mode = self._stage, self.options.mode
        self.hover(None)
        if self._is_writing():
            return None
        if stage.selection.things:
            stage.selection.set()
        if mode == "light":
            if there := self._note_at(pointer):
                return Click(lambda _: stage.selection.set(things=[there]))
            return Click(lambda _: self.put(self._next_light(pointer), pointer))
        if id := self._note_at(pointer):
            return Click(lambda pointer: self.note_opened.emit(id))
        if mode == "pin":
            return Click(
                lambda _: self.note_begun.emit(MapObject("pin", to_millimetres(pointer.at), hidden=True))
            )
        if mode == "trap":
            return _TrapBox(self, stage, pointer)
        if mode == "stamp":
            return _Stamp(self, stage, pointer)
        if props := [each.prop for each in self.options.chosen if each.prop]:
            return _Scatter(self, stage, pointer, props)
        stage.say(self.tr("Your own pictures are put down one at a time."), near=pointer.pixel)
        return None

    def double_click(self, pointer: Pointer) -> bool:
        """A second prop would hide under the first."""
        return self.options.mode == "stamp" and self._stage.battle_scene.object_at(pointer.at) is not None

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not (isinstance(event, QWheelEvent) and self._stage.tool is self and self.options.mode == "stamp"):
            return False
        # With Alt, Qt gives the turn as a sideways one. A pinch may come as a fine wheel with Ctrl.
        held, delta = event.modifiers(), event.angleDelta().y() or event.angleDelta().x()
        with_control = held & Qt.KeyboardModifier.ControlModifier and not delta % NOTCH
        if not (with_control or held & Qt.KeyboardModifier.AltModifier):
            return False
        notches, self._wheel = divmod(self._wheel + delta, NOTCH)
        self.turn_by(-notches * TURN_STEP)
        return True
