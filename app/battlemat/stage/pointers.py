"""The mouse and each finger on a map, every one with a gesture of its own."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass

from PySide6.QtCore import QPoint, QPointF

from battlemat.canvas.view import MapView
from battlemat.stage.tool import Gesture, Pointer

TREMOR = 5  # pixels that a click may wander; a finger may wander three times as far


class Click(Gesture):
    def __init__(self, clicked: Callable[[Pointer], object] | None = None) -> None:
        self._clicked = clicked

    def click(self, pointer: Pointer) -> None:
        if self._clicked:
            self._clicked(pointer)


class Pan(Click):
    def __init__(
        self, view: MapView, pointer: Pointer, clicked: Callable[[Pointer], object] | None = None
    ) -> None:
        super().__init__(clicked)
        self._view, self._last = view, pointer.pixel

    def drag(self, pointer: Pointer) -> None:
        self._view.pan(QPointF(pointer.pixel - self._last))
        self._last = pointer.pixel


@dataclass
class _Grip:
    gesture: Gesture
    pointer: Pointer
    pressed_at: QPoint | None  # until the press becomes a drag


class Pointers:
    def __init__(self) -> None:
        self._grips: dict[Hashable, _Grip] = {}

    def gesture(self, key: Hashable) -> Gesture | None:
        return self._grips[key].gesture if key in self._grips else None

    def press(self, key: Hashable, pointer: Pointer, gesture: Gesture | None) -> None:
        self.drop(key)
        if gesture:
            self._grips[key] = _Grip(gesture, pointer, pointer.pixel)

    def move(self, key: Hashable, pointer: Pointer) -> None:
        if (grip := self._grips.get(key)) is None:
            return
        tremor = TREMOR * (3 if pointer.is_finger else 1)
        if grip.pressed_at is None or (pointer.pixel - grip.pressed_at).manhattanLength() > tremor:
            grip.pointer, grip.pressed_at = pointer, None
            grip.gesture.drag(pointer)

    def waypoint(self, key: Hashable) -> None:
        if grip := self._grips.get(key):
            grip.gesture.waypoint(grip.pointer)

    def release(self, key: Hashable, pointer: Pointer) -> None:
        if grip := self._grips.get(key):
            self.drop(key)
            (grip.gesture.release if grip.pressed_at is None else grip.gesture.click)(pointer)

    def drop(self, key: Hashable) -> None:
        if grip := self._grips.pop(key, None):
            grip.gesture.clear()

    def drop_all(self) -> bool:
        keys = list(self._grips)
        for key in keys:
            self.drop(key)
        return bool(keys)

    def carry_on(self) -> None:
        """The battle has changed under them."""
        for key in [key for key, grip in self._grips.items() if not grip.gesture.carry_on()]:
            self.drop(key)
